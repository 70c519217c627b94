using System.Globalization;

namespace System
{
    public partial struct TimeSpan : IFormattable
    {
        public const long TicksPerMillisecond = 10000, TicksPerSecond = 10000000, TicksPerMinute = 600000000, TicksPerHour = 36000000000, TicksPerDay = 864000000000;

        internal readonly long ticks;

        public TimeSpan(long ticks) { this.ticks = ticks; }
        public TimeSpan(int hours, int minutes, int seconds) : this(0, hours, minutes, seconds, 0) { }
        public TimeSpan(int days, int hours, int minutes, int seconds) : this(days, hours, minutes, seconds, 0) { }

        public TimeSpan(int days, int hours, int minutes, int seconds, int milliseconds)
        {
            long total = (((days * 24L + hours) * 60 + minutes) * 60 + seconds) * 1000 + milliseconds;
            if (Math.Abs(total) > long.MaxValue / TicksPerMillisecond) throw new ArgumentOutOfRangeException(null, "TimeSpan overflowed because the duration is too long.");
            ticks = total * TicksPerMillisecond;
        }

        public static readonly TimeSpan Zero = default(TimeSpan);
        public static readonly TimeSpan MaxValue = new TimeSpan(long.MaxValue);
        public static readonly TimeSpan MinValue = new TimeSpan(long.MinValue);

        public long Ticks => ticks;
        public static TimeSpan FromTicks(long value) => new TimeSpan(value);

        //each Unit wrap: Day; | Hour; % 24 | Minute; % 60 | Second; % 60 | Millisecond; % 1000
        public static extern TimeSpan From$Units(double value);
        public extern double Total$Units { get; }
        public int $Units => (int)(ticks / TicksPer$Unit $wrap);
        //end

        public static TimeSpan operator +(TimeSpan t1, TimeSpan t2)
        {
            long sum = t1.ticks + t2.ticks;
            return ((t1.ticks ^ sum) & (t2.ticks ^ sum)) < 0 ? throw TooLong() : new TimeSpan(sum);
        }

        public static TimeSpan operator -(TimeSpan t1, TimeSpan t2)
        {
            long rest = t1.ticks - t2.ticks;
            return ((t1.ticks ^ t2.ticks) & (t1.ticks ^ rest)) < 0 ? throw TooLong() : new TimeSpan(rest);
        }

        static Exception TooLong() => new OverflowException("TimeSpan overflowed because the duration is too long.");
        public static TimeSpan operator -(TimeSpan t) => default(TimeSpan) - t;
        public static TimeSpan operator +(TimeSpan t) => t;
        public static TimeSpan operator *(TimeSpan timeSpan, double factor) => new TimeSpan(Convert.ToInt64(timeSpan.ticks * factor));
        public static TimeSpan operator *(double factor, TimeSpan timeSpan) => timeSpan * factor;
        public static TimeSpan operator /(TimeSpan timeSpan, double divisor) => new TimeSpan(Convert.ToInt64(timeSpan.ticks / divisor));
        public static double operator /(TimeSpan t1, TimeSpan t2) => t1.ticks / (double)t2.ticks;
        public TimeSpan Add(TimeSpan ts) => this + ts;
        public TimeSpan Subtract(TimeSpan ts) => this - ts;
        public TimeSpan Negate() => -this;
        public TimeSpan Duration() => ticks < 0 ? -this : this;

        //each op: == | != | < | > | <= | >=
        public static bool operator $op(TimeSpan t1, TimeSpan t2) => t1.ticks $op t2.ticks;
        //end

        public override string ToString() => ToString(null);
        public extern string ToString(string format);
        public string ToString(string format, IFormatProvider formatProvider) => ToString(format);

        public static extern TimeSpan Parse(string s);
        public static extern bool TryParse(string s, out TimeSpan result);
        public static TimeSpan Parse(string input, IFormatProvider formatProvider) => Parse(Culture.Checked(input, formatProvider));
        public static bool TryParse(string input, IFormatProvider formatProvider, out TimeSpan result) => TryParse(Culture.Checked(input, formatProvider), out result);
    }

    //each Time ticks: TimeSpan ticks | DateTime Ticks | DateTimeOffset UtcTicks
    public partial struct $Time
    {
        public static int Compare($Time t1, $Time t2) => t1.$ticks.CompareTo(t2.$ticks);
        public int CompareTo($Time value) => $ticks.CompareTo(value.$ticks);
        public static bool Equals($Time t1, $Time t2) => t1 == t2;
        public bool Equals($Time other) => this == other;
        public override int GetHashCode() => $ticks.GetHashCode();
    }
    //end
}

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
        //each Name running: Start true | Restart true | Stop false | Reset false
        public void $Name() => IsRunning = $running;
        //end
    }

    //each Log symbol: Debug DEBUG | Trace TRACE
    public static class $Log
    {
        [Conditional("$symbol")] public static void Assert(bool condition) { if (!condition) Runtime.Host.MarkInexact("an assertion failed"); }
        [Conditional("$symbol")] public static void Assert(bool condition, string message) { if (!condition) Runtime.Host.MarkInexact("an assertion failed: " + message); }
        [Conditional("$symbol")] public static void Write(object value) { }
        [Conditional("$symbol")] public static void WriteLine(object value) { }
        [Conditional("$symbol")] public static void WriteLine(string format, params object[] args) { }
    }
    //end

    public static class Debugger
    {
        public static bool IsAttached => false;
    }
}
