namespace System.Runtime
{
    // The services that the interpreter provides to the library.
    public static class Host
    {
        // MarkInexact says that the real runtime may answer differently, so the result is not exact.
        public static extern void MarkInexact(string why);

        // These two mark the result inexact only if the shard's own code asked for the message or the hash code.
        internal static extern string MarkMessageInexact(string message);
        internal static extern void MarkHashInexact();

        // Placeholder replaces the unknown part of a text. A result that shows it is inexact.
        internal static extern string Placeholder { get; }

        // Version is the major version of current .NET that the shard targets: 0 for the Framework, -1 if not known.
        internal static extern int Version { get; }

        // Since reports whether the shard targets this version or a later one. If its version is not known, the
        // result is marked inexact, so call it only where the answer changes the result.
        internal static extern bool Since(int version);
        internal static extern T Unknown<T>();
        internal static extern T Copy<T>(T original) where T : class;

        internal static extern long UtcTicks { get; }
        internal static extern long TicksWaited { get; }

        internal static extern long Draw(long count);
        internal static extern double DrawFraction();
        internal static extern void Print(string text);
    }
}
