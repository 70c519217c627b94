namespace System
{
    public static class GC
    {
        public static T[] AllocateUninitializedArray<T>(int length, bool pinned = false) => new T[length];

        public static void Collect() { }

        public static void Collect(int generation) { }

        public static long GetTotalMemory(bool forceFullCollection) => 256 << 20;

        public static void KeepAlive(object obj) { }

        public static void SuppressFinalize(object obj) { }

        public static void WaitForPendingFinalizers() { }
    }

    public static class Environment
    {
        public static string NewLine => "\n";
        public static bool Is64BitProcess => true;
        public static bool Is64BitOperatingSystem => true;
        public static bool UserInteractive => true;
        public static int CurrentManagedThreadId => 1;
        public static int TickCount => (int)TickCount64;
        public static long TickCount64 => Diagnostics.Stopwatch.GetTimestamp() / TimeSpan.TicksPerMillisecond;
        public static string CurrentDirectory => IO.Directory.GetCurrentDirectory();

        public static void Exit(int exitCode) => Runtime.Host.MarkInexact("the server would exit here");
    }
}
