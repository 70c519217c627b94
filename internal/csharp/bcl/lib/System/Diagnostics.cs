namespace System.Diagnostics
{
    // The clock stands still during a run, so a stopwatch always reads zero.
    public class Stopwatch
    {
        public static readonly long Frequency = TimeSpan.TicksPerSecond;
        public static readonly bool IsHighResolution = true;

        // An hour of uptime, plus the time of day so that it follows the clock input, plus the time let pass.
        public static long GetTimestamp()
        {
            long waited = Runtime.Host.TicksWaited;
            return TimeSpan.TicksPerHour + (Runtime.Host.UtcTicks - waited) % TimeSpan.TicksPerDay + waited;
        }

        public static Stopwatch StartNew() => new Stopwatch { IsRunning = true, started = Runtime.Host.TicksWaited };

        private long started, earlier;

        public bool IsRunning { get; private set; }
        public TimeSpan Elapsed => new TimeSpan(ElapsedTicks);
        public long ElapsedMilliseconds => ElapsedTicks / TimeSpan.TicksPerMillisecond;
        public long ElapsedTicks => earlier + (IsRunning ? Runtime.Host.TicksWaited - started : 0);

        public void Start()
        {
            Stop();
            started = Runtime.Host.TicksWaited;
            IsRunning = true;
        }

        public void Restart()
        {
            Reset();
            Start();
        }

        public void Stop()
        {
            earlier = ElapsedTicks;
            IsRunning = false;
        }

        public void Reset()
        {
            earlier = 0;
            IsRunning = false;
        }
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
