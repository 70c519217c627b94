using System.Globalization;

namespace System
{
    public struct TimeSpan : IFormattable, IComparable, IComparable<TimeSpan>, IEquatable<TimeSpan>
    {
        public const long TicksPerMillisecond = 10000;
        public const long TicksPerSecond = 10000000;
        public const long TicksPerMinute = 600000000;
        public const long TicksPerHour = 36000000000;
        public const long TicksPerDay = 864000000000;

        internal readonly long ticks;

        public static readonly TimeSpan Zero = default(TimeSpan);
        public static readonly TimeSpan MaxValue = new TimeSpan(long.MaxValue);
        public static readonly TimeSpan MinValue = new TimeSpan(long.MinValue);

        public TimeSpan(long ticks)
        {
            this.ticks = ticks;
        }

        public TimeSpan(int hours, int minutes, int seconds) : this(0, hours, minutes, seconds, 0) { }

        public TimeSpan(int days, int hours, int minutes, int seconds) : this(days, hours, minutes, seconds, 0) { }

        public TimeSpan(int days, int hours, int minutes, int seconds, int milliseconds)
        {
            long total = (((days * 24L + hours) * 60 + minutes) * 60 + seconds) * 1000 + milliseconds;
            if (Math.Abs(total) > long.MaxValue / TicksPerMillisecond)
            {
                throw new ArgumentOutOfRangeException(null, "TimeSpan overflowed because the duration is too long.");
            }

            ticks = total * TicksPerMillisecond;
        }

        public long Ticks => ticks;

        public static TimeSpan FromTicks(long value) => new TimeSpan(value);

        public static extern TimeSpan FromDays(double value);

        public extern double TotalDays { get; }
        public int Days => (int)(ticks / TicksPerDay);

        public static extern TimeSpan FromHours(double value);

        public extern double TotalHours { get; }
        public int Hours => (int)(ticks / TicksPerHour % 24);

        public static extern TimeSpan FromMinutes(double value);

        public extern double TotalMinutes { get; }
        public int Minutes => (int)(ticks / TicksPerMinute % 60);

        public static extern TimeSpan FromSeconds(double value);

        public extern double TotalSeconds { get; }
        public int Seconds => (int)(ticks / TicksPerSecond % 60);

        public static extern TimeSpan FromMilliseconds(double value);

        public extern double TotalMilliseconds { get; }
        public int Milliseconds => (int)(ticks / TicksPerMillisecond % 1000);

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

        public static TimeSpan operator *(TimeSpan timeSpan, double factor) =>
            new TimeSpan(Convert.ToInt64(timeSpan.ticks * factor));

        public static TimeSpan operator *(double factor, TimeSpan timeSpan) => timeSpan * factor;

        public static TimeSpan operator /(TimeSpan timeSpan, double divisor) =>
            new TimeSpan(Convert.ToInt64(timeSpan.ticks / divisor));

        public static double operator /(TimeSpan t1, TimeSpan t2) => t1.ticks / (double)t2.ticks;

        public TimeSpan Add(TimeSpan ts) => this + ts;

        public TimeSpan Subtract(TimeSpan ts) => this - ts;

        public TimeSpan Negate() => -this;

        public TimeSpan Duration() => ticks < 0 ? -this : this;

        public static bool operator ==(TimeSpan t1, TimeSpan t2) => t1.ticks == t2.ticks;

        public static bool operator !=(TimeSpan t1, TimeSpan t2) => t1.ticks != t2.ticks;

        public static bool operator <(TimeSpan t1, TimeSpan t2) => t1.ticks < t2.ticks;

        public static bool operator >(TimeSpan t1, TimeSpan t2) => t1.ticks > t2.ticks;

        public static bool operator <=(TimeSpan t1, TimeSpan t2) => t1.ticks <= t2.ticks;

        public static bool operator >=(TimeSpan t1, TimeSpan t2) => t1.ticks >= t2.ticks;

        public override string ToString() => ToString(null);

        public extern string ToString(string format);

        public string ToString(string format, IFormatProvider formatProvider) => ToString(format);

        public static extern TimeSpan Parse(string s);
        public static extern bool TryParse(string s, out TimeSpan result);

        public static TimeSpan Parse(string input, IFormatProvider formatProvider) =>
            Parse(Culture.Checked(input, formatProvider));

        public static bool TryParse(string input, IFormatProvider formatProvider, out TimeSpan result) =>
            TryParse(Culture.Checked(input, formatProvider), out result);

        public static int Compare(TimeSpan t1, TimeSpan t2) => t1.ticks.CompareTo(t2.ticks);

        public int CompareTo(TimeSpan value) => ticks.CompareTo(value.ticks);

        public static bool Equals(TimeSpan t1, TimeSpan t2) => t1 == t2;

        public bool Equals(TimeSpan other) => this == other;

        public override int GetHashCode() => ticks.GetHashCode();

        public override bool Equals(object obj) => obj is TimeSpan other && Equals(other);

        public int CompareTo(object value)
        {
            if (value is TimeSpan other)
            {
                return CompareTo(other);
            }

            if (value == null)
            {
                return 1;
            }

            throw new ArgumentException("Object must be of type TimeSpan.");
        }
    }
}
