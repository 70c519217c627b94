using System.Globalization;

namespace System
{
    public enum DateTimeKind
    {
        Unspecified,
        Utc,
        Local,
    }

    public enum DayOfWeek
    {
        Sunday,
        Monday,
        Tuesday,
        Wednesday,
        Thursday,
        Friday,
        Saturday,
    }

    // The local time zone is UTC.
    public struct DateTime : IFormattable, IConvertible, IComparable, IComparable<DateTime>, IEquatable<DateTime>
    {
        const long MaxTicks = 3155378975999999999;
        const long TicksMask = 0x3FFFFFFFFFFFFFFF;

        // Ticks, with the kind in the top two bits.
        readonly long data;

        public static readonly DateTime MinValue = default(DateTime);
        public static readonly DateTime MaxValue = new DateTime(MaxTicks);

        public DateTime(long ticks) : this(ticks, DateTimeKind.Unspecified) { }

        public DateTime(int year, int month, int day)
        {
            data = TicksOf(year, month, day, 0, 0, 0, 0);
        }

        public DateTime(int year, int month, int day, int hour, int minute, int second)
        {
            data = TicksOf(year, month, day, hour, minute, second, 0);
        }

        public DateTime(int year, int month, int day, int hour, int minute, int second, int millisecond)
        {
            data = TicksOf(year, month, day, hour, minute, second, millisecond);
        }

        public DateTime(int year, int month, int day, int hour, int minute, int second, DateTimeKind kind)
            : this(year, month, day, hour, minute, second, 0, kind)
        {
        }

        public DateTime(
            int year, int month, int day, int hour, int minute, int second, int millisecond, DateTimeKind kind)
            : this(TicksOf(year, month, day, hour, minute, second, millisecond), kind)
        {
        }

        public DateTime(long ticks, DateTimeKind kind)
        {
            if (ticks < 0 || ticks > MaxTicks)
            {
                throw new ArgumentOutOfRangeException(
                    "ticks", "Ticks must be between DateTime.MinValue.Ticks and DateTime.MaxValue.Ticks.");
            }

            data = ticks | (long)kind << 62;
        }

        static extern long TicksOf(int year, int month, int day, int hour, int minute, int second, int millisecond);

        public static DateTime UnixEpoch => new DateTime(621355968000000000, DateTimeKind.Utc);
        public static extern DateTime UtcNow { get; }
        public static DateTime Now => UtcNow.ToLocalTime();
        public static DateTime Today => Now.Date;

        public long Ticks => data & TicksMask;
        public DateTimeKind Kind => (DateTimeKind)(data >> 62 & 3);
        public extern int Year { get; }
        public extern int Month { get; }
        public extern int Day { get; }
        public extern int DayOfYear { get; }
        public int Hour => TimeOfDay.Hours;
        public int Minute => TimeOfDay.Minutes;
        public int Second => TimeOfDay.Seconds;
        public int Millisecond => TimeOfDay.Milliseconds;
        public DayOfWeek DayOfWeek => (DayOfWeek)((Ticks / TimeSpan.TicksPerDay + 1) % 7);
        public TimeSpan TimeOfDay => new TimeSpan(Ticks % TimeSpan.TicksPerDay);
        public DateTime Date => this - TimeOfDay;

        public static bool IsLeapYear(int year) =>
            year < 1 || year > 9999
                ? throw new ArgumentOutOfRangeException("year", "Year must be between 1 and 9999.")
                : year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);

        public static int DaysInMonth(int year, int month)
        {
            if (month < 1 || month > 12)
            {
                throw new ArgumentOutOfRangeException("month", "Month must be between one and twelve.");
            }

            return month == 2 ? (IsLeapYear(year) ? 29 : 28) : 30 + (month + month / 8) % 2;
        }

        public extern DateTime AddTicks(long value);
        public extern DateTime AddDays(double value);
        public extern DateTime AddHours(double value);
        public extern DateTime AddMinutes(double value);
        public extern DateTime AddSeconds(double value);
        public extern DateTime AddMilliseconds(double value);

        public DateTime AddYears(int value) => AddMonths(value * 12);

        public DateTime Add(TimeSpan value) => AddTicks(value.ticks);

        public DateTime Subtract(TimeSpan value) => this - value;

        public TimeSpan Subtract(DateTime value) => this - value;

        public static DateTime operator +(DateTime d, TimeSpan t) => d.AddTicks(t.ticks);

        public static DateTime operator -(DateTime d, TimeSpan t) => d.AddTicks(-t.ticks);

        public static TimeSpan operator -(DateTime d1, DateTime d2) =>
            new TimeSpan((d1.data & TicksMask) - (d2.data & TicksMask));

        public static bool operator ==(DateTime t1, DateTime t2) => (t1.data & TicksMask) == (t2.data & TicksMask);

        public static bool operator !=(DateTime t1, DateTime t2) => (t1.data & TicksMask) != (t2.data & TicksMask);

        public static bool operator <(DateTime t1, DateTime t2) => (t1.data & TicksMask) < (t2.data & TicksMask);

        public static bool operator >(DateTime t1, DateTime t2) => (t1.data & TicksMask) > (t2.data & TicksMask);

        public static bool operator <=(DateTime t1, DateTime t2) => (t1.data & TicksMask) <= (t2.data & TicksMask);

        public static bool operator >=(DateTime t1, DateTime t2) => (t1.data & TicksMask) >= (t2.data & TicksMask);

        public DateTime AddMonths(int months)
        {
            int total = Year * 12 + Month - 1 + months;
            int year = total / 12;
            int month = total % 12 + 1;
            if (year < 1 || year > 9999)
            {
                throw new ArgumentOutOfRangeException(
                    "months", "The added or subtracted value results in an un-representable DateTime.");
            }

            return new DateTime(TicksOf(year, month, Math.Min(Day, DaysInMonth(year, month)), 0, 0, 0, 0), Kind)
                + TimeOfDay;
        }

        public static DateTime SpecifyKind(DateTime value, DateTimeKind kind) => new DateTime(value.Ticks, kind);

        public DateTime ToLocalTime() => new DateTime(Ticks, DateTimeKind.Local);

        public DateTime ToUniversalTime() => new DateTime(Ticks, DateTimeKind.Utc);

        public bool IsDaylightSavingTime() => false;

        public long ToBinary() => data;

        public static DateTime FromBinary(long dateData) =>
            new DateTime(dateData & TicksMask, (DateTimeKind)(dateData >> 62 & 3));

        public long ToFileTime() => Ticks - 504911232000000000;

        public long ToFileTimeUtc() => ToFileTime();

        extern string Format(string format, bool invariant);

        internal static extern string FormatWithOffset(long ticks, long offset, string format, bool invariant);

        public override string ToString() => Format(null, false);

        public string ToString(string format) => Format(format, false);

        public string ToString(IFormatProvider provider) => ToString(null, provider);

        public string ToString(string format, IFormatProvider provider) =>
            Conventions.DatePattern(format, provider) is string pattern
                ? Format(pattern, false)
                : Format(format, Culture.IsInvariant(provider));

        public string ToShortDateString() => Format("d", false);

        public string ToLongDateString() => Format("D", false);

        public string ToShortTimeString() => Format("t", false);

        public string ToLongTimeString() => Format("T", false);

        // Read gives the ticks as written, or -1. The offset is long.MinValue when the text has none.
        internal static extern long Read(string s, out long offset);

        public static DateTime Parse(string s) => Parse(s, null);

        public static DateTime Parse(string s, IFormatProvider provider) => Parse(s, provider, DateTimeStyles.None);

        public static bool TryParse(string s, out DateTime result) =>
            TryParse(s, null, DateTimeStyles.None, out result);

        public static DateTime Parse(string s, IFormatProvider provider, DateTimeStyles styles)
        {
            if (s == null)
            {
                throw new ArgumentNullException("s");
            }

            return TryParse(s, provider, styles, out DateTime result) ? result : throw DateTime.Unrecognized();
        }

        public static bool TryParse(string s, IFormatProvider provider, DateTimeStyles styles, out DateTime result) =>
            ApplyStyles(Read(Culture.Checked(s, provider), out long offset), offset, styles, out result);

        static extern long ReadExact(string s, string format, bool invariant, out long offset);

        public static DateTime ParseExact(string s, string format, IFormatProvider provider) =>
            ParseExact(s, format, provider, DateTimeStyles.None);

        public static bool TryParseExact(
            string s, string format, IFormatProvider provider, DateTimeStyles style, out DateTime result) =>
            ApplyStyles(
                ReadExact(
                    (style & DateTimeStyles.AllowWhiteSpaces) != 0 ? s?.Trim() : s,
                    format,
                    Culture.IsInvariant(provider),
                    out long offset),
                offset,
                style,
                out result);

        public static bool TryParseExact(
            string s, string[] formats, IFormatProvider provider, DateTimeStyles style, out DateTime result)
        {
            foreach (string format in formats)
            {
                if (TryParseExact(s, format, provider, style, out result))
                {
                    return true;
                }
            }

            result = MinValue;
            return false;
        }

        public static DateTime ParseExact(string s, string format, IFormatProvider provider, DateTimeStyles style) =>
            TryParseExact(s ?? throw new ArgumentNullException("s"), format, provider, style, out DateTime result)
                ? result
                : throw Unrecognized();

        public static DateTime ParseExact(string s, string[] format, IFormatProvider provider, DateTimeStyles style) =>
            TryParseExact(s ?? throw new ArgumentNullException("s"), format, provider, style, out DateTime result)
                ? result
                : throw Unrecognized();

        internal static Exception Unrecognized() =>
            new FormatException("String was not recognized as a valid DateTime.");

        static bool ApplyStyles(long ticks, long offset, DateTimeStyles styles, out DateTime result)
        {
            result = ticks < 0 ? MinValue : new DateTime(ticks);
            if (ticks < 0)
            {
                return false;
            }

            if (offset == long.MinValue
                && (styles & (DateTimeStyles.AssumeLocal | DateTimeStyles.AssumeUniversal)) == 0)
            {
                return true;
            }

            if (offset != long.MinValue)
            {
                result = result.AddTicks(-offset);
            }

            result = (styles & (DateTimeStyles.AdjustToUniversal | DateTimeStyles.RoundtripKind)) != 0
                ? result.ToUniversalTime()
                : result.ToLocalTime();
            return true;
        }

        public TypeCode GetTypeCode() => Type.GetTypeCode(GetType());

        object IConvertible.ToType(Type conversionType, IFormatProvider provider) =>
            Convert.ChangeType(this, conversionType, provider);

        Boolean IConvertible.ToBoolean(IFormatProvider provider) => Convert.ToBoolean((object)this, provider);

        //each Name: Char | SByte | Byte | Int16 | UInt16 | Int32 | UInt32 | Int64 | UInt64 | Single | Double | Decimal
        $Name IConvertible.To$Name(IFormatProvider provider) => Convert.To$Name((object)this, provider);
        //end

        DateTime IConvertible.ToDateTime(IFormatProvider provider) => Convert.ToDateTime((object)this, provider);

        public override bool Equals(object obj) => obj is DateTime other && Equals(other);

        public int CompareTo(object value)
        {
            if (value is DateTime other)
            {
                return CompareTo(other);
            }

            if (value == null)
            {
                return 1;
            }

            throw new ArgumentException("Object must be of type DateTime.");
        }

        public static int Compare(DateTime t1, DateTime t2) => t1.Ticks.CompareTo(t2.Ticks);

        public int CompareTo(DateTime value) => Ticks.CompareTo(value.Ticks);

        public static bool Equals(DateTime t1, DateTime t2) => t1 == t2;

        public bool Equals(DateTime other) => this == other;

        public override int GetHashCode() => Ticks.GetHashCode();
    }
}
