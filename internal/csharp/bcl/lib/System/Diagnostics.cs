namespace System.Diagnostics
{
    // The clock stands still during a run, so a stopwatch always reads zero.
    public class Stopwatch
    {
        public static readonly long Frequency = TimeSpan.TicksPerSecond;
        public static readonly bool IsHighResolution = true;

        // An hour of uptime, plus the time of day so that the tick count follows the clock input.
        public static long GetTimestamp() => TimeSpan.TicksPerHour + Runtime.Host.UtcTicks % TimeSpan.TicksPerDay;

        public static Stopwatch StartNew() => new Stopwatch { IsRunning = true };

        public bool IsRunning { get; private set; }
        public TimeSpan Elapsed => default(TimeSpan);
        public long ElapsedMilliseconds => 0;
        public long ElapsedTicks => 0;

        public void Start() => IsRunning = true;

        public void Restart() => IsRunning = true;

        public void Stop() => IsRunning = false;

        public void Reset() => IsRunning = false;
    }

    public static class Debug
    {
        [Conditional("DEBUG")]
        public static void Assert(bool condition)
        {
            if (!condition)
            {
                Runtime.Host.MarkInexact("an assertion failed");
            }
        }

        [Conditional("DEBUG")]
        public static void Assert(bool condition, string message)
        {
            if (!condition)
            {
                Runtime.Host.MarkInexact("an assertion failed: " + message);
            }
        }

        [Conditional("DEBUG")]
        public static void Write(object value) { }

        [Conditional("DEBUG")]
        public static void WriteLine(object value) { }

        [Conditional("DEBUG")]
        public static void WriteLine(string format, params object[] args) { }
    }

    public static class Trace
    {
        [Conditional("TRACE")]
        public static void Assert(bool condition)
        {
            if (!condition)
            {
                Runtime.Host.MarkInexact("an assertion failed");
            }
        }

        [Conditional("TRACE")]
        public static void Assert(bool condition, string message)
        {
            if (!condition)
            {
                Runtime.Host.MarkInexact("an assertion failed: " + message);
            }
        }

        [Conditional("TRACE")]
        public static void Write(object value) { }

        [Conditional("TRACE")]
        public static void WriteLine(object value) { }

        [Conditional("TRACE")]
        public static void WriteLine(string format, params object[] args) { }
    }

    public static class Debugger
    {
        public static bool IsAttached => false;
    }
}
