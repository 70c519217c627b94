namespace Microsoft.Win32
{
    // Scripts see a Unix machine, whose registry is empty.
    public static class Registry
    {
        public static readonly RegistryKey CurrentUser = new RegistryKey();
        public static readonly RegistryKey LocalMachine = new RegistryKey();
    }

    public sealed class RegistryKey : System.IDisposable
    {
        internal RegistryKey() { }

        public RegistryKey OpenSubKey(string name) => null;

        public object GetValue(string name) => null;

        public void Close() { }

        public void Dispose() { }
    }
}
