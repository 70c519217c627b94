using System.Globalization;
using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using static Out;

public static class Formats
{
    static readonly string[] Standard = { "", "G", "G3", "g2", "N", "N0", "F0", "F1", "F3", "E", "e2", "P", "P0", "C", "C0", "Q" };
    static readonly string[] Custom =
    {
        "0", "#", "000", "#,0", "#,##0.00", "0.0#", "#.##", ".00", "0,", "#,,.0M", "0%", "0.0 'pc%'", "+0;-0;none", "0.0;(0.0)", "0;;z", "##-##", "0.00E+00", "0e0", "\\#0 gp", "00:00", "###,###,###", "no 0."
    };

    static void Table(string[] formats, params IFormattable[] values)
    {
        foreach (string format in formats) P(format, values.Select(value => Try(() => value.ToString(format, null))));
    }

    public static void TestIntegers()
    {
        Table(Standard.Concat(Custom).Concat(new[] { "D", "D5", "X", "x4" }).ToArray(), 0, 7, -45, 1234567, long.MinValue, ulong.MaxValue, (short)-1, (byte)200);
    }

    public static void TestFloats()
    {
        Table(Standard.Concat(Custom).Concat(new[] { "R", "G17", "D" }).ToArray(), 0.0, 0.5, 2.5, -0.004, 2.675, 99.995, -1234.5678, 1e15, 1.5e-7, 1.0 / 3, 0.1f, 16777216f, double.NaN, 12.50m);
    }

    public static void TestComposite()
    {
        P(string.Format("{0,5}|{0,-5}|{1:N0}|{{{0}}}|{2}|{0:X2}|{3,3:0.0}", 42, 1e6, null, 2.25f), $"{1,3}{"a"}{2.5:F2}{{}}{DayOfWeek.Friday:D}{true}{'c'}{(1 > 0 ? "y" : "n")}");
        foreach (string format in new[] { "{1}", "{", "}", "{a}", "{0:}", "{0 }", "{ 0}", "{0,}", "{0, 3}", null }) P(format, Try(() => string.Format(format, 1)));
        P(string.Format(CultureInfo.InvariantCulture, "{0:C} {0:N1} {1}", 1234.5, new DateTime(2020, 3, 4)), string.Format("{0}{1}", new[] { "a", "b" }), string.Format("{0}", new[] { 1 }));
    }

    public static void TestParsing()
    {
        foreach (string text in new[] { "12", " -7 ", "+3", "1,000", "1.50", "2.0", "1e3", "", "0x10", "ff", "(5)", "5-", "$4", "99999999999", "-0", ".5", "1 2", "NaN", null })
            P(text, Try(() => int.Parse(text)), Try(() => byte.Parse(text)), Try(() => double.Parse(text)), Try(() => int.Parse(text, NumberStyles.Any)),
                Try(() => short.Parse(text, NumberStyles.HexNumber)), Try(() => decimal.Parse(text)), long.TryParse(text, out long n), n);
        Says(() => int.Parse("x"));
        Says(() => int.Parse("3000000000"));
    }

    public static void TestConvert()
    {
        P(Convert.ToInt32(2.5), Convert.ToInt32(3.5), Convert.ToInt32("12"), Convert.ToInt32((string)null), Convert.ToInt32(true), Convert.ToInt32('a'), Convert.ToInt32(DayOfWeek.Friday));
        P(Convert.ToInt32("0xFFFFFFFF", 16), Convert.ToString(-2, 2), Convert.ToString(255, 16), Convert.ToDouble((object)3), Convert.ToBoolean("TRUE"), Convert.ToBoolean(2), Convert.ToChar(66));
        P(Try(() => Convert.ToByte(256)), Try(() => Convert.ToUInt32(-1)), Try(() => Convert.ToInt32(new object())), Try(() => Convert.ToInt32(DateTime.MinValue)), Convert.ToUInt64((object)ulong.MaxValue));
        P(Convert.ChangeType("5", typeof(long)).GetType(), Convert.ChangeType(1.5, typeof(string)), ((IConvertible)2.7).ToInt32(null), Convert.ToBase64String(new byte[] { 1, 2, 3, 4 }), Convert.FromBase64String("AQI="));
        P(BitConverter.GetBytes(258), BitConverter.ToString(BitConverter.GetBytes(1.5)), BitConverter.ToInt16(new byte[] { 0, 255, 255 }, 1));
    }

    public static void TestDateFormats()
    {
        Table("|d|D|t|T|f|F|g|M|Y|s|u|o|R|yy-M-d|ddd MMM|dddd, MMMM dd yyyy|hh:mm:ss tt|H'h' m\\m|%d|ss.fff|ss.FFF|t z|k".Split('|'),
            new DateTime(2026, 1, 5, 0, 7, 9, DateTimeKind.Utc), new DateTime(1999, 12, 31, 23, 59, 58, 120), DateTime.MinValue);
        Table("|c|g|G|hh\\:mm|%h|d\\.hh|mm':'ss\\.ff|hh:mm|h".Split('|'), TimeSpan.Zero, new TimeSpan(1, 2, 3, 4, 50), TimeSpan.FromMinutes(-90), TimeSpan.MaxValue);
    }

    public static void TestDateParsing()
    {
        foreach (string text in "12/25/2026|2026-12-25|1/2/26 3:04 PM|1/2/2026 12:00:05 AM|2026-12-25T15:04:05.25|2026-12-25T15:04:05+02:00|25 Dec 2026|Friday, December 25, 2026 10:00|13/1/2026|2/30/2026|soon|5|".Split('|'))
            P(text, Try(() => DateTime.Parse(text).ToString("o")));
        foreach (string text in "5|1:30|01:02:03|1.02:03:04.5|-0:00:30|1:2:3:4|24:00:00|25:00|0:60|x|1.5|".Split('|')) P(text, Try(() => TimeSpan.Parse(text)));
    }

    public static void TestExactDateParsing()
    {
        string[] formats = { "dd/MM/yyyy", "M/d/yy h:mm tt", "yyyyMMddHHmmss", "ddd d MMMM yyyy 'at' HH:mm:ss.fff", "yyyy-MM-ddTHH:mmzzz", "MMM yyyy", "s" };
        foreach (string text in "25/12/2026|5/12/2026|1/2/30 12:05 am|20261225235960|20261225010203|Fri 25 December 2026 at 13:04:05.120|2026-12-25T01:00-02:30|dec 2026|2026-12-25T15:04:05".Split('|'))
            P(text, Try(() => DateTime.ParseExact(text, formats, CultureInfo.InvariantCulture, DateTimeStyles.None).ToString("o")));
    }

    public static void TestTime()
    {
        var day = new DateTime(2024, 1, 31, 10, 0, 0);
        TimeSpan span = day.AddMonths(1).AddHours(1.5) - day;
        P(day.AddMonths(1), day.AddYears(-1), day.AddDays(-31.25), day.DayOfWeek, day.DayOfYear, day.Date, day.TimeOfDay, day.Ticks, DateTime.DaysInMonth(2024, 2), DateTime.DaysInMonth(2023, 8), day < day.AddTicks(1));
        P(span, span.Days, span.Hours, span.TotalHours, span.TotalMinutes, (-span).Minutes, TimeSpan.FromSeconds(0.0004), TimeSpan.FromSeconds(1.2345), TimeSpan.FromDays(1.5), span.CompareTo(TimeSpan.Zero));
        P(Try(() => DateTime.MinValue - span), Try(() => DateTime.MaxValue + span), Try(() => TimeSpan.MaxValue + span), Try(() => new DateTime(2023, 2, 29)), Try(() => TimeSpan.FromDays(1e10)), Try(() => TimeSpan.FromDays(double.NaN)));
        P(new DateTimeOffset(day, TimeSpan.FromHours(-5)), new DateTimeOffset(day, TimeSpan.FromHours(-5)).UtcDateTime);
    }

    enum Sign { Minus = -1, Zero, Plus }
    [Flags] enum Access : ulong { Read = 1, Write = 2, Both = 3, Top = 1UL << 63 }
    enum Twins { A, B = 1, AlsoB = 1, C, D = 3, AlsoD = 3, E }

    public static void TestEnums()
    {
        P(Enum.GetValues(typeof(Sign)), Enum.GetNames(typeof(Access)), (Access)0, Access.Read | Access.Write, Access.Top | Access.Read, (Sign)5, Sign.Minus.ToString("X"), Enum.GetValues(typeof(Twins)));
        P(Enum.Parse(typeof(Sign), " plus ", true), Enum.Parse(typeof(Access), "Read, Top"), Enum.Parse(typeof(Sign), "-1"), Enum.TryParse("zero", out Sign sign), Enum.TryParse("7", out sign), sign);
        P(Enum.IsDefined(typeof(Sign), 1), Enum.IsDefined(typeof(Sign), "Plus"), Enum.IsDefined(typeof(Sign), (Sign)4), Enum.GetName(typeof(Sign), -1), Enum.GetName(typeof(Sign), 9), Enum.ToObject(typeof(Sign), 1L));
        P(Enum.GetUnderlyingType(typeof(Access)), Try(() => Enum.GetValues(typeof(int))), Try(() => Enum.IsDefined(typeof(Sign), 1L)), ((int[])Enum.GetValues(typeof(Sign))).Length);
        Says(() => Enum.Parse(typeof(Sign), "Nope"));
    }
}
