using System.Globalization;
using System.Runtime;

namespace System
{
    public enum DateTimeKind { Unspecified, Utc, Local }
    public enum DayOfWeek { Sunday, Monday, Tuesday, Wednesday, Thursday, Friday, Saturday }

    // The local time zone is UTC.
    public partial struct DateTime : IFormattable
    {
        const long MaxTicks = 3155378975999999999, TicksMask = 0x3FFFFFFFFFFFFFFF;

        // Ticks, with the kind in the top two bits.
        readonly long data;

        public DateTime(long ticks) : this(ticks, DateTimeKind.Unspecified) { }
        public DateTime(int year, int month, int day) { data = TicksOf(year, month, day, 0, 0, 0, 0); }
        public DateTime(int year, int month, int day, int hour, int minute, int second) { data = TicksOf(year, month, day, hour, minute, second, 0); }
        public DateTime(int year, int month, int day, int hour, int minute, int second, int millisecond) { data = TicksOf(year, month, day, hour, minute, second, millisecond); }
        public DateTime(int year, int month, int day, int hour, int minute, int second, DateTimeKind kind) : this(year, month, day, hour, minute, second, 0, kind) { }
        public DateTime(int year, int month, int day, int hour, int minute, int second, int millisecond, DateTimeKind kind)
            : this(TicksOf(year, month, day, hour, minute, second, millisecond), kind) { }

        public DateTime(long ticks, DateTimeKind kind)
        {
            if (ticks < 0 || ticks > MaxTicks) throw new ArgumentOutOfRangeException("ticks", "Ticks must be between DateTime.MinValue.Ticks and DateTime.MaxValue.Ticks.");
            data = ticks | (long)kind << 62;
        }

        static extern long TicksOf(int year, int month, int day, int hour, int minute, int second, int millisecond);

        public static readonly DateTime MinValue = default(DateTime);
        public static readonly DateTime MaxValue = new DateTime(MaxTicks);
        public static DateTime UnixEpoch => new DateTime(621355968000000000, DateTimeKind.Utc);
        public static extern DateTime UtcNow { get; }
        public static DateTime Now => UtcNow.ToLocalTime();
        public static DateTime Today => Now.Date;

        public long Ticks => data & TicksMask;
        public DateTimeKind Kind => (DateTimeKind)(data >> 62 & 3);
        //each Part: Year | Month | Day | DayOfYear
        public extern int $Part { get; }
        //end
        //each Part: Hour | Minute | Second | Millisecond
        public int $Part => TimeOfDay.$Parts;
        //end
        public DayOfWeek DayOfWeek => (DayOfWeek)((Ticks / TimeSpan.TicksPerDay + 1) % 7);
        public TimeSpan TimeOfDay => new TimeSpan(Ticks % TimeSpan.TicksPerDay);
        public DateTime Date => this - TimeOfDay;
        public static bool IsLeapYear(int year) => year < 1 || year > 9999 ? throw new ArgumentOutOfRangeException("year", "Year must be between 1 and 9999.") :
            year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);

        public static int DaysInMonth(int year, int month)
        {
            if (month < 1 || month > 12) throw new ArgumentOutOfRangeException("month", "Month must be between one and twelve.");
            return month == 2 ? (IsLeapYear(year) ? 29 : 28) : 30 + (month + month / 8) % 2;
        }

        public extern DateTime AddTicks(long value);
        //each Unit: Day | Hour | Minute | Second | Millisecond
        public extern DateTime Add$Units(double value);
        //end
        public DateTime AddYears(int value) => AddMonths(value * 12);
        public DateTime Add(TimeSpan value) => AddTicks(value.ticks);
        public DateTime Subtract(TimeSpan value) => this - value;
        public TimeSpan Subtract(DateTime value) => this - value;
        public static DateTime operator +(DateTime d, TimeSpan t) => d.AddTicks(t.ticks);
        public static DateTime operator -(DateTime d, TimeSpan t) => d.AddTicks(-t.ticks);
        public static TimeSpan operator -(DateTime d1, DateTime d2) => new TimeSpan((d1.data & TicksMask) - (d2.data & TicksMask));
        //each op: == | != | < | > | <= | >=
        public static bool operator $op(DateTime t1, DateTime t2) => (t1.data & TicksMask) $op (t2.data & TicksMask);
        //end

        public DateTime AddMonths(int months)
        {
            int total = Year * 12 + Month - 1 + months, year = total / 12, month = total % 12 + 1;
            if (year < 1 || year > 9999) throw new ArgumentOutOfRangeException("months", "The added or subtracted value results in an un-representable DateTime.");
            return new DateTime(TicksOf(year, month, Math.Min(Day, DaysInMonth(year, month)), 0, 0, 0, 0), Kind) + TimeOfDay;
        }

        public static DateTime SpecifyKind(DateTime value, DateTimeKind kind) => new DateTime(value.Ticks, kind);
        public DateTime ToLocalTime() => new DateTime(Ticks, DateTimeKind.Local);
        public DateTime ToUniversalTime() => new DateTime(Ticks, DateTimeKind.Utc);
        public bool IsDaylightSavingTime() => false;
        public long ToBinary() => data;
        public static DateTime FromBinary(long dateData) => new DateTime(dateData & TicksMask, (DateTimeKind)(dateData >> 62 & 3));
        public long ToFileTime() => Ticks - 504911232000000000;
        public long ToFileTimeUtc() => ToFileTime();

        extern string Format(string format, bool invariant);
        internal static extern string FormatWithOffset(long ticks, long offset, string format, bool invariant);
        public override string ToString() => Format(null, false);
        public string ToString(string format) => Format(format, false);
        public string ToString(IFormatProvider provider) => ToString(null, provider);
        public string ToString(string format, IFormatProvider provider) => Format(format, Culture.IsInvariant(provider));
        //each Name format: ShortDate d | LongDate D | ShortTime t | LongTime T
        public string To$NameString() => Format("$format", false);
        //end

        // Read gives the ticks as written, or -1. The offset is long.MinValue when the text has none.
        internal static extern long Read(string s, out long offset);

        public static DateTime Parse(string s) => Parse(s, null);
        public static DateTime Parse(string s, IFormatProvider provider) => Parse(s, provider, DateTimeStyles.None);
        public static bool TryParse(string s, out DateTime result) => TryParse(s, null, DateTimeStyles.None, out result);

        public static DateTime Parse(string s, IFormatProvider provider, DateTimeStyles styles)
        {
            if (s == null) throw new ArgumentNullException("s");
            return TryParse(s, provider, styles, out DateTime result) ? result : throw DateTime.Unrecognized();
        }

        public static bool TryParse(string s, IFormatProvider provider, DateTimeStyles styles, out DateTime result) =>
            Settle(Read(Culture.Checked(s, provider), out long offset), offset, styles, out result);

        static extern long ReadExact(string s, string format, bool invariant, out long offset);
        public static DateTime ParseExact(string s, string format, IFormatProvider provider) => ParseExact(s, format, provider, DateTimeStyles.None);
        public static bool TryParseExact(string s, string format, IFormatProvider provider, DateTimeStyles style, out DateTime result) =>
            Settle(ReadExact((style & DateTimeStyles.AllowWhiteSpaces) != 0 ? s?.Trim() : s, format, Culture.IsInvariant(provider), out long offset), offset, style, out result);

        public static bool TryParseExact(string s, string[] formats, IFormatProvider provider, DateTimeStyles style, out DateTime result)
        {
            foreach (string format in formats)
                if (TryParseExact(s, format, provider, style, out result)) return true;
            result = MinValue;
            return false;
        }

        //each Formats: string | string[]
        public static DateTime ParseExact(string s, $Formats format, IFormatProvider provider, DateTimeStyles style) =>
            TryParseExact(s ?? throw new ArgumentNullException("s"), format, provider, style, out DateTime result) ? result : throw Unrecognized();
        //end

        internal static Exception Unrecognized() => new FormatException("String was not recognized as a valid DateTime.");

        static bool Settle(long ticks, long offset, DateTimeStyles styles, out DateTime result)
        {
            result = ticks < 0 ? MinValue : new DateTime(ticks);
            if (ticks < 0) return false;
            if (offset == long.MinValue && (styles & (DateTimeStyles.AssumeLocal | DateTimeStyles.AssumeUniversal)) == 0) return true;
            if (offset != long.MinValue) result = result.AddTicks(-offset);
            result = (styles & (DateTimeStyles.AdjustToUniversal | DateTimeStyles.RoundtripKind)) != 0 ? result.ToUniversalTime() : result.ToLocalTime();
            return true;
        }
    }

    public partial struct DateTimeOffset : IFormattable
    {
        public DateTimeOffset(long ticks, TimeSpan offset) { DateTime = new DateTime(ticks); Offset = offset; }
        public DateTimeOffset(DateTime dateTime) : this(dateTime.Ticks, TimeSpan.Zero) { }
        public DateTimeOffset(DateTime dateTime, TimeSpan offset) : this(dateTime.Ticks, offset) { }
        public DateTimeOffset(int year, int month, int day, int hour, int minute, int second, TimeSpan offset) : this(new DateTime(year, month, day, hour, minute, second), offset) { }
        public static implicit operator DateTimeOffset(DateTime dateTime) => new DateTimeOffset(dateTime);
        //each Moment: Now | UtcNow | MinValue | MaxValue | UnixEpoch
        public static DateTimeOffset $Moment => DateTime.$Moment;
        //end

        public DateTime DateTime { get; }
        public TimeSpan Offset { get; }
        public long UtcTicks => DateTime.Ticks - Offset.Ticks;
        public DateTime UtcDateTime => new DateTime(UtcTicks, DateTimeKind.Utc);
        public DateTime LocalDateTime => UtcDateTime.ToLocalTime();
        //each Type Part: long Ticks | int Year | int Month | int Day | int DayOfYear | int Hour | int Minute | int Second | int Millisecond
        //  | DateTime Date | TimeSpan TimeOfDay | DayOfWeek DayOfWeek
        public $Type $Part => DateTime.$Part;
        //end
        //each Unit: Days | Hours | Minutes | Seconds
        public DateTimeOffset Add$Unit(double value) => new DateTimeOffset(DateTime.Add$Unit(value), Offset);
        //end
        //each Unit: Second | Millisecond
        public long ToUnixTime$Units() => (UtcTicks - DateTime.UnixEpoch.Ticks) / TimeSpan.TicksPer$Unit;
        public static DateTimeOffset FromUnixTime$Units(long value) => DateTime.UnixEpoch.AddTicks(value * TimeSpan.TicksPer$Unit);
        //end
        public DateTimeOffset Add(TimeSpan timeSpan) => this + timeSpan;
        public DateTimeOffset Subtract(TimeSpan value) => this - value;
        public TimeSpan Subtract(DateTimeOffset value) => this - value;
        public DateTimeOffset ToOffset(TimeSpan offset) => new DateTimeOffset(UtcTicks + offset.Ticks, offset);
        public DateTimeOffset ToUniversalTime() => UtcDateTime;
        public DateTimeOffset ToLocalTime() => LocalDateTime;
        //each op: + | -
        public static DateTimeOffset operator $op(DateTimeOffset left, TimeSpan right) => new DateTimeOffset(left.DateTime $op right, left.Offset);
        //end
        public static TimeSpan operator -(DateTimeOffset left, DateTimeOffset right) => left.UtcDateTime - right.UtcDateTime;
        //each op: == | != | < | > | <= | >=
        public static bool operator $op(DateTimeOffset left, DateTimeOffset right) => left.UtcTicks $op right.UtcTicks;
        //end

        public override string ToString() => ToString(null, null);
        public string ToString(string format) => ToString(format, null);
        public string ToString(string format, IFormatProvider formatProvider) => DateTime.FormatWithOffset(Ticks, Offset.Ticks, format, Culture.IsInvariant(formatProvider));
        public static DateTimeOffset Parse(string input) => TryParse(input, out var result) ? result : throw DateTime.Unrecognized();

        public static bool TryParse(string input, out DateTimeOffset result)
        {
            long ticks = DateTime.Read(input, out long offset);
            result = ticks < 0 ? MinValue : new DateTimeOffset(ticks, new TimeSpan(offset == long.MinValue ? 0 : offset));
            return ticks >= 0;
        }
    }

    public sealed class TimeZoneInfo
    {
        TimeZoneInfo() { }
        public static TimeZoneInfo Utc { get; } = new TimeZoneInfo();
        public static TimeZoneInfo Local { get; } = new TimeZoneInfo();
        public string Id => "UTC";
        public string DisplayName => Id;
        public string StandardName => Id;
        public string DaylightName => Id;
        public TimeSpan BaseUtcOffset => TimeSpan.Zero;
        public TimeSpan GetUtcOffset(DateTime dateTime) => TimeSpan.Zero;
        public bool IsDaylightSavingTime(DateTime dateTime) => false;
        public static DateTime ConvertTimeToUtc(DateTime dateTime) => dateTime.ToUniversalTime();
        public static DateTime ConvertTimeFromUtc(DateTime dateTime, TimeZoneInfo destinationTimeZone) => destinationTimeZone == Utc ? dateTime.ToUniversalTime() : dateTime.ToLocalTime();
    }

    public sealed class TimeZone
    {
        public static TimeZone CurrentTimeZone { get; } = new TimeZone();
        public string StandardName => "UTC";
        public TimeSpan GetUtcOffset(DateTime time) => TimeSpan.Zero;
        public bool IsDaylightSavingTime(DateTime time) => false;
    }
}
