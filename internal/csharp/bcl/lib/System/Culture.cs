using System.Linq;
using System.Runtime;

namespace System.Globalization
{
    [Flags]
    public enum NumberStyles
    {
        None = 0,
        AllowLeadingWhite = 1,
        AllowTrailingWhite = 2,
        AllowLeadingSign = 4,
        AllowTrailingSign = 8,
        AllowParentheses = 16,
        AllowDecimalPoint = 32,
        AllowThousands = 64,
        AllowExponent = 128,
        AllowCurrencySymbol = 256,
        AllowHexSpecifier = 512,
        Integer = 7,
        Number = 111,
        Float = 167,
        Currency = 383,
        Any = 511,
        HexNumber = 515,
    }

    [Flags]
    public enum DateTimeStyles
    {
        None = 0,
        AllowLeadingWhite = 1,
        AllowTrailingWhite = 2,
        AllowInnerWhite = 4,
        AllowWhiteSpaces = 7,
        NoCurrentDateDefault = 8,
        AdjustToUniversal = 16,
        AssumeLocal = 32,
        AssumeUniversal = 64,
        RoundtripKind = 128,
    }

    // Only en-US and the invariant culture are known in full. Any other behaves as en-US where Conventions
    // does not know it, and the result is inexact.
    public abstract class Culture : IFormatProvider
    {
        internal readonly string name;

        internal Culture(string name)
        {
            this.name = name;
        }

        public object GetFormat(Type formatType) =>
            formatType == typeof(NumberFormatInfo) ? new NumberFormatInfo(name) : null;

        internal static bool IsInvariant(IFormatProvider provider)
        {
            if (!(provider is Culture culture) || culture.name == "en-US")
            {
                return false;
            }

            if (culture.name == "")
            {
                return true;
            }

            if (!culture.name.Equals("en-US", StringComparison.OrdinalIgnoreCase))
            {
                Host.MarkInexact("the conventions of the culture " + culture.name);
            }

            return false;
        }

        // Checked returns text unchanged, and marks the result inexact if the provider is an unknown culture.
        internal static string Checked(string text, IFormatProvider provider)
        {
            IsInvariant(provider);
            return text;
        }
    }

    public class CultureInfo : Culture
    {
        public CultureInfo(string name) : base(name ?? throw new ArgumentNullException("name")) { }

        public CultureInfo(string name, bool useUserOverride) : this(name) { }

        public static CultureInfo InvariantCulture { get; } = new CultureInfo("");

        static readonly CultureInfo english = new CultureInfo("en-US");

        public static CultureInfo CurrentCulture
        {
            get => english;
            set => SetCurrent(value);
        }

        public static CultureInfo CurrentUICulture
        {
            get => english;
            set => SetCurrent(value);
        }

        public static CultureInfo DefaultThreadCurrentCulture
        {
            get => english;
            set => SetCurrent(value);
        }

        public static CultureInfo DefaultThreadCurrentUICulture
        {
            get => english;
            set => SetCurrent(value);
        }

        static void SetCurrent(CultureInfo culture)
        {
            if (IsInvariant(culture))
            {
                Host.MarkInexact("a change of the current culture");
            }
        }

        public static CultureInfo GetCultureInfo(string name) => name == "en-US" ? english : new CultureInfo(name);

        public static CultureInfo CreateSpecificCulture(string name) => GetCultureInfo(name == "en" ? "en-US" : name);

        public string Name => name;
        public NumberFormatInfo NumberFormat => new NumberFormatInfo(name);
        public DateTimeFormatInfo DateTimeFormat => new DateTimeFormatInfo(name);
        public TextInfo TextInfo => new TextInfo(name);

        public override string ToString() => name;

        public override bool Equals(object value) => value is CultureInfo other && other.name == name;

        public override int GetHashCode() => name.GetHashCode();
    }

    public sealed class NumberFormatInfo : Culture
    {
        public NumberFormatInfo() : base("") { }

        internal NumberFormatInfo(string name) : base(name) { }

        public static NumberFormatInfo InvariantInfo => new NumberFormatInfo();
        public static NumberFormatInfo CurrentInfo => CultureInfo.CurrentCulture.NumberFormat;

        public string NumberDecimalSeparator
        {
            get => Checked(".", this);
            set
            {
                if (value != ".")
                {
                    Host.MarkInexact("a number format with its own NumberDecimalSeparator");
                }
            }
        }

        public string NumberGroupSeparator
        {
            get => Checked(",", this);
            set
            {
                if (value != ",")
                {
                    Host.MarkInexact("a number format with its own NumberGroupSeparator");
                }
            }
        }

        public string NegativeSign
        {
            get => Checked("-", this);
            set
            {
                if (value != "-")
                {
                    Host.MarkInexact("a number format with its own NegativeSign");
                }
            }
        }
    }

    public sealed class DateTimeFormatInfo : Culture
    {
        internal DateTimeFormatInfo(string name) : base(name) { }

        public static DateTimeFormatInfo InvariantInfo => new DateTimeFormatInfo("");
        public static DateTimeFormatInfo CurrentInfo => CultureInfo.CurrentCulture.DateTimeFormat;

        public string GetMonthName(int month) => new DateTime(2000, month, 1).ToString("MMMM", this);

        public string GetAbbreviatedMonthName(int month) => GetMonthName(month).Substring(0, 3);

        public string GetDayName(DayOfWeek dayofweek) => Checked(dayofweek.ToString(), this);

        public string GetAbbreviatedDayName(DayOfWeek dayofweek) => GetDayName(dayofweek).Substring(0, 3);

        // The thirteenth month is for other calendars.
        public string[] DayNames => Array.ConvertAll(Enum.GetValues<DayOfWeek>(), GetDayName);
        public string[] MonthNames => Enumerable.Range(1, 12).Select(GetMonthName).Append("").ToArray();
        public string[] AbbreviatedDayNames => Array.ConvertAll(Enum.GetValues<DayOfWeek>(), GetAbbreviatedDayName);

        public string[] AbbreviatedMonthNames =>
            Enumerable.Range(1, 12).Select(GetAbbreviatedMonthName).Append("").ToArray();
    }

    public sealed class TextInfo : Culture
    {
        internal TextInfo(string name) : base(name) { }

        public string ToUpper(string str) => (Checked(str, this) ?? throw new ArgumentNullException("str")).ToUpper();

        public string ToLower(string str) => (Checked(str, this) ?? throw new ArgumentNullException("str")).ToLower();

        public char ToUpper(char c) => ToUpper(c.ToString())[0];

        public char ToLower(char c) => ToLower(c.ToString())[0];

        public extern string ToTitleCase(string str);
    }
}
