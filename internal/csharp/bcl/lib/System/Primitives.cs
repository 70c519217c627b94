using System.Globalization;
using System.Runtime;

namespace System
{
    // A primitive has no fields: `this` is the value, and its operators are the interpreter's.

    //each Name type: SByte sbyte | Byte byte | Int16 short | UInt16 ushort | Int32 int | UInt32 uint | Int64 long | UInt64 ulong
    //  | Single float | Double double | Decimal decimal
    public partial struct $Name : IFormattable, Numerics.INumber<$type>
    {
        public override extern string ToString();
        public extern string ToString(string format);
        public string ToString(IFormatProvider provider) => Format(null, Culture.IsInvariant(provider));
        public string ToString(string format, IFormatProvider provider) => Format(format, Culture.IsInvariant(provider));
        extern string Format(string format, bool invariant);

        public static extern $type Parse(string s);
        public static extern $type Parse(string s, NumberStyles style);
        public static extern bool TryParse(string s, out $type result);
        static extern bool TryParse(string s, NumberStyles style, out $type result);
        public static $type Parse(string s, IFormatProvider provider) => Parse(Culture.Checked(s, provider));
        public static $type Parse(string s, NumberStyles style, IFormatProvider provider) => Parse(Culture.Checked(s, provider), style);
        public static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out $type result) => TryParse(Culture.Checked(s, provider), style, out result);
        public static bool TryParse(string s, IFormatProvider provider, out $type result) => TryParse(Culture.Checked(s, provider), out result);
        public static $type Parse(ReadOnlySpan<char> s) => Parse(s.ToString());
        public static bool TryParse(ReadOnlySpan<char> s, out $type result) => TryParse(s.ToString(), out result);
    }
    //end

    //each Name type min max hash order: SByte; sbyte; -128; 127; Host.Version > 0 ? this : this ^ this << 8; this - value
    //  | Byte; byte; 0; 255; this; this - value
    //  | Int16; short; -32768; 32767; Host.Version > 0 ? this : (ushort)this + (this << 16); this - value
    //  | UInt16; ushort; 0; 65535; this; this - value
    //  | Char; char; '\0'; '\uffff'; this + (this << 16); this - value
    //  | Int32; int; -2147483648; 2147483647; this; this < value ? -1 : this > value ? 1 : 0
    //  | UInt32; uint; 0; 4294967295; (int)this; this < value ? -1 : this > value ? 1 : 0
    //  | Int64; long; -9223372036854775808; 9223372036854775807; (int)this ^ (int)(this >> 32); this < value ? -1 : this > value ? 1 : 0
    //  | UInt64; ulong; 0; 18446744073709551615; (int)this ^ (int)(this >> 32); this < value ? -1 : this > value ? 1 : 0
    public partial struct $Name
    {
        public const $type MinValue = $min;
        public const $type MaxValue = $max;
        public int CompareTo($type value) => $order;
        public bool Equals($type obj) => this == obj;
        public override int GetHashCode() => $hash;
    }
    //end

    //each Name type max epsilon hash: Single; float; 3.40282347E+38f; 1.401298E-45f; BitConverter.SingleToInt32Bits(this)
    //  | Double; double; 1.7976931348623157E+308; 4.9406564584124654E-324; BitConverter.DoubleToInt64Bits(this).GetHashCode()
    public partial struct $Name
    {
        public const $type MinValue = -$max;
        public const $type MaxValue = $max;
        public const $type Epsilon = $epsilon;
        public const $type NaN = ($type)0 / ($type)0;
        public const $type PositiveInfinity = ($type)1 / ($type)0;
        public const $type NegativeInfinity = ($type)(-1) / ($type)0;
        public static bool IsNaN($type d) => d != d;
        public static bool IsInfinity($type d) => d == PositiveInfinity || d == NegativeInfinity;
        public static bool IsPositiveInfinity($type d) => d == PositiveInfinity;
        public static bool IsNegativeInfinity($type d) => d == NegativeInfinity;
        public static bool IsFinite($type d) => d - d == 0;
        public bool Equals($type obj) => this == obj || (IsNaN(this) && IsNaN(obj));
        public override int GetHashCode() => this == 0 ? 0 : $hash;
        public int CompareTo($type value) => this < value ? -1 : this > value ? 1 : Equals(value) ? 0 : IsNaN(this) ? -1 : 1;
    }
    //end

    public partial struct Boolean
    {
        public static string TrueString => "True";
        public static string FalseString => "False";
        public override string ToString() => this ? "True" : "False";
        public string ToString(IFormatProvider provider) => ToString();
        public bool Equals(bool obj) => this == obj;
        public override int GetHashCode() => this ? 1 : 0;
        public int CompareTo(bool value) => this == value ? 0 : this ? 1 : -1;

        public static bool Parse(string value)
        {
            if (value == null) throw new ArgumentNullException("value");
            if (!TryParse(value, out bool result)) throw new FormatException("String was not recognized as a valid Boolean.");
            return result;
        }

        public static bool TryParse(string value, out bool result)
        {
            string word = value == null ? "" : value.Trim().ToLowerInvariant();
            result = word == "true";
            return result || word == "false";
        }
    }

    public partial struct Char
    {
        public override extern string ToString();
        public string ToString(IFormatProvider provider) => ToString();
        public static string ToString(char c) => c.ToString();

        //each Class: Digit | Letter | LetterOrDigit | Upper | Lower | WhiteSpace | Number | Punctuation | Separator | Symbol | Control
        public static extern bool Is$Class(char c);
        public static bool Is$Class(string s, int index) => Is$Class(s[index]);
        //end

        //each Case: Upper | Lower
        public static extern char To$Case(char c);
        public static char To$CaseInvariant(char c) => c == 'İ' || c == 'ı' ? c : To$Case(c);
        public static char To$Case(char c, CultureInfo culture) => To$Case(c);
        //end

        public static bool IsAsciiDigit(char c) => c >= '0' && c <= '9';
        public static bool IsAsciiLetter(char c) => (c | 32) >= 'a' && (c | 32) <= 'z';
        public static bool IsSurrogate(char c) => c >= '\ud800' && c <= '\udfff';
        public static bool IsHighSurrogate(char c) => c >= '\ud800' && c <= '\udbff';
        public static bool IsLowSurrogate(char c) => c >= '\udc00' && c <= '\udfff';

        public static double GetNumericValue(char c)
        {
            if (c > 127) Host.MarkInexact("the numeric value of a character outside ASCII");
            return IsAsciiDigit(c) ? c - '0' : -1;
        }

        public static string ConvertFromUtf32(int utf32)
        {
            if (utf32 < 0 || utf32 > 0x10FFFF || (utf32 >= 0xD800 && utf32 <= 0xDFFF)) throw new ArgumentOutOfRangeException("utf32");
            if (utf32 < 0x10000) return ((char)utf32).ToString();
            return new string(new[] { (char)(0xD7C0 + (utf32 >> 10)), (char)(0xDC00 + (utf32 & 0x3FF)) });
        }

        public static char Parse(string s)
        {
            if (s == null) throw new ArgumentNullException("s");
            if (s.Length != 1) throw new FormatException("String must be exactly one character long.");
            return s[0];
        }

        public static bool TryParse(string s, out char result)
        {
            bool single = s != null && s.Length == 1;
            result = single ? s[0] : '\0';
            return single;
        }
    }

    //each Name type: SByte sbyte | Byte byte | Int16 short | UInt16 ushort | Int32 int | UInt32 uint | Int64 long | UInt64 ulong
    //  | Single float | Double double | Decimal decimal | Boolean bool | Char char | DateTime DateTime | TimeSpan TimeSpan
    //  | DateTimeOffset DateTimeOffset | Guid Guid
    public partial struct $Name : IComparable, IComparable<$type>, IEquatable<$type>
    {
        public override bool Equals(object obj) => obj is $type other && Equals(other);

        public int CompareTo(object value)
        {
            if (value is $type other) return CompareTo(other);
            if (value == null) return 1;
            throw new ArgumentException("Object must be of type $Name.");
        }
    }
    //end
}

namespace System.Numerics
{
    public interface INumber<TSelf> : IComparable, IComparable<TSelf>, IEquatable<TSelf> { }
}
