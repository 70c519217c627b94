using System.Globalization;

namespace System
{
    public struct DateTimeOffset : IFormattable, IComparable, IComparable<DateTimeOffset>, IEquatable<DateTimeOffset>
    {
        public DateTimeOffset(long ticks, TimeSpan offset)
        {
            DateTime = new DateTime(ticks);
            Offset = offset;
        }

        public DateTimeOffset(DateTime dateTime) : this(dateTime.Ticks, TimeSpan.Zero) { }

        public DateTimeOffset(DateTime dateTime, TimeSpan offset) : this(dateTime.Ticks, offset) { }

        public DateTimeOffset(int year, int month, int day, int hour, int minute, int second, TimeSpan offset)
            : this(new DateTime(year, month, day, hour, minute, second), offset)
        {
        }

        public static implicit operator DateTimeOffset(DateTime dateTime) => new DateTimeOffset(dateTime);

        public static DateTimeOffset Now => DateTime.Now;
        public static DateTimeOffset UtcNow => DateTime.UtcNow;
        public static DateTimeOffset MinValue => DateTime.MinValue;
        public static DateTimeOffset MaxValue => DateTime.MaxValue;
        public static DateTimeOffset UnixEpoch => DateTime.UnixEpoch;

        public DateTime DateTime { get; }
        public TimeSpan Offset { get; }
        public long UtcTicks => DateTime.Ticks - Offset.Ticks;
        public DateTime UtcDateTime => new DateTime(UtcTicks, DateTimeKind.Utc);
        public DateTime LocalDateTime => UtcDateTime.ToLocalTime();
        public long Ticks => DateTime.Ticks;
        public int Year => DateTime.Year;
        public int Month => DateTime.Month;
        public int Day => DateTime.Day;
        public int DayOfYear => DateTime.DayOfYear;
        public int Hour => DateTime.Hour;
        public int Minute => DateTime.Minute;
        public int Second => DateTime.Second;
        public int Millisecond => DateTime.Millisecond;
        public DateTime Date => DateTime.Date;
        public TimeSpan TimeOfDay => DateTime.TimeOfDay;
        public DayOfWeek DayOfWeek => DateTime.DayOfWeek;

        public DateTimeOffset AddDays(double value) => new DateTimeOffset(DateTime.AddDays(value), Offset);

        public DateTimeOffset AddHours(double value) => new DateTimeOffset(DateTime.AddHours(value), Offset);

        public DateTimeOffset AddMinutes(double value) => new DateTimeOffset(DateTime.AddMinutes(value), Offset);

        public DateTimeOffset AddSeconds(double value) => new DateTimeOffset(DateTime.AddSeconds(value), Offset);

        public long ToUnixTimeSeconds() => (UtcTicks - DateTime.UnixEpoch.Ticks) / TimeSpan.TicksPerSecond;

        public static DateTimeOffset FromUnixTimeSeconds(long value) =>
            DateTime.UnixEpoch.AddTicks(value * TimeSpan.TicksPerSecond);

        public long ToUnixTimeMilliseconds() => (UtcTicks - DateTime.UnixEpoch.Ticks) / TimeSpan.TicksPerMillisecond;

        public static DateTimeOffset FromUnixTimeMilliseconds(long value) =>
            DateTime.UnixEpoch.AddTicks(value * TimeSpan.TicksPerMillisecond);

        public DateTimeOffset Add(TimeSpan timeSpan) => this + timeSpan;

        public DateTimeOffset Subtract(TimeSpan value) => this - value;

        public TimeSpan Subtract(DateTimeOffset value) => this - value;

        public DateTimeOffset ToOffset(TimeSpan offset) => new DateTimeOffset(UtcTicks + offset.Ticks, offset);

        public DateTimeOffset ToUniversalTime() => UtcDateTime;

        public DateTimeOffset ToLocalTime() => LocalDateTime;

        public static DateTimeOffset operator +(DateTimeOffset left, TimeSpan right) =>
            new DateTimeOffset(left.DateTime + right, left.Offset);

        public static DateTimeOffset operator -(DateTimeOffset left, TimeSpan right) =>
            new DateTimeOffset(left.DateTime - right, left.Offset);

        public static TimeSpan operator -(DateTimeOffset left, DateTimeOffset right) =>
            left.UtcDateTime - right.UtcDateTime;

        public static bool operator ==(DateTimeOffset left, DateTimeOffset right) => left.UtcTicks == right.UtcTicks;

        public static bool operator !=(DateTimeOffset left, DateTimeOffset right) => left.UtcTicks != right.UtcTicks;

        public static bool operator <(DateTimeOffset left, DateTimeOffset right) => left.UtcTicks < right.UtcTicks;

        public static bool operator >(DateTimeOffset left, DateTimeOffset right) => left.UtcTicks > right.UtcTicks;

        public static bool operator <=(DateTimeOffset left, DateTimeOffset right) => left.UtcTicks <= right.UtcTicks;

        public static bool operator >=(DateTimeOffset left, DateTimeOffset right) => left.UtcTicks >= right.UtcTicks;

        public override string ToString() => ToString(null, null);

        public string ToString(string format) => ToString(format, null);

        public string ToString(string format, IFormatProvider formatProvider) =>
            DateTime.FormatWithOffset(Ticks, Offset.Ticks, format, Culture.IsInvariant(formatProvider));

        public static DateTimeOffset Parse(string input) =>
            TryParse(input, out var result) ? result : throw DateTime.Unrecognized();

        public static bool TryParse(string input, out DateTimeOffset result)
        {
            long ticks = DateTime.Read(input, out long offset);
            result = ticks < 0
                ? MinValue
                : new DateTimeOffset(ticks, new TimeSpan(offset == long.MinValue ? 0 : offset));
            return ticks >= 0;
        }

        public override bool Equals(object obj) => obj is DateTimeOffset other && Equals(other);

        public int CompareTo(object value)
        {
            if (value is DateTimeOffset other)
            {
                return CompareTo(other);
            }

            if (value == null)
            {
                return 1;
            }

            throw new ArgumentException("Object must be of type DateTimeOffset.");
        }

        public static int Compare(DateTimeOffset t1, DateTimeOffset t2) => t1.UtcTicks.CompareTo(t2.UtcTicks);

        public int CompareTo(DateTimeOffset value) => UtcTicks.CompareTo(value.UtcTicks);

        public static bool Equals(DateTimeOffset t1, DateTimeOffset t2) => t1 == t2;

        public bool Equals(DateTimeOffset other) => this == other;

        public override int GetHashCode() => UtcTicks.GetHashCode();
    }
}
