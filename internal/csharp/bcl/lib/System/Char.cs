using System.Globalization;
using System.Runtime;

namespace System
{
    public partial struct Char
    {
        public override int GetHashCode() => this + (this << 16);

        public override extern string ToString();

        public string ToString(IFormatProvider provider) => ToString();

        public static string ToString(char c) => c.ToString();

        public static extern bool IsDigit(char c);

        public static bool IsDigit(string s, int index) => IsDigit(s[index]);

        public static extern bool IsLetter(char c);

        public static bool IsLetter(string s, int index) => IsLetter(s[index]);

        public static extern bool IsLetterOrDigit(char c);

        public static bool IsLetterOrDigit(string s, int index) => IsLetterOrDigit(s[index]);

        public static extern bool IsUpper(char c);

        public static bool IsUpper(string s, int index) => IsUpper(s[index]);

        public static extern bool IsLower(char c);

        public static bool IsLower(string s, int index) => IsLower(s[index]);

        public static extern bool IsWhiteSpace(char c);

        public static bool IsWhiteSpace(string s, int index) => IsWhiteSpace(s[index]);

        public static extern bool IsNumber(char c);

        public static bool IsNumber(string s, int index) => IsNumber(s[index]);

        public static extern bool IsPunctuation(char c);

        public static bool IsPunctuation(string s, int index) => IsPunctuation(s[index]);

        public static extern bool IsSeparator(char c);

        public static bool IsSeparator(string s, int index) => IsSeparator(s[index]);

        public static extern bool IsSymbol(char c);

        public static bool IsSymbol(string s, int index) => IsSymbol(s[index]);

        public static extern bool IsControl(char c);

        public static bool IsControl(string s, int index) => IsControl(s[index]);

        public static extern char ToUpper(char c);

        public static char ToUpperInvariant(char c) => c == 'İ' || c == 'ı' ? c : ToUpper(c);

        public static char ToUpper(char c, CultureInfo culture) => ToUpper(c);

        public static extern char ToLower(char c);

        public static char ToLowerInvariant(char c) => c == 'İ' || c == 'ı' ? c : ToLower(c);

        public static char ToLower(char c, CultureInfo culture) => ToLower(c);

        public static bool IsAsciiDigit(char c) => c >= '0' && c <= '9';

        public static bool IsAsciiLetter(char c) => (c | 32) >= 'a' && (c | 32) <= 'z';

        public static bool IsSurrogate(char c) => c >= '\ud800' && c <= '\udfff';

        public static bool IsHighSurrogate(char c) => c >= '\ud800' && c <= '\udbff';

        public static bool IsLowSurrogate(char c) => c >= '\udc00' && c <= '\udfff';

        public static double GetNumericValue(char c)
        {
            if (c > 127)
            {
                Host.MarkInexact("the numeric value of a character outside ASCII");
            }

            return IsAsciiDigit(c) ? c - '0' : -1;
        }

        public static string ConvertFromUtf32(int utf32)
        {
            if (utf32 < 0 || utf32 > 0x10FFFF || (utf32 >= 0xD800 && utf32 <= 0xDFFF))
            {
                throw new ArgumentOutOfRangeException("utf32");
            }

            if (utf32 < 0x10000)
            {
                return ((char)utf32).ToString();
            }

            return new string(new[] { (char)(0xD7C0 + (utf32 >> 10)), (char)(0xDC00 + (utf32 & 0x3FF)) });
        }

        public static char Parse(string s)
        {
            if (s == null)
            {
                throw new ArgumentNullException("s");
            }

            if (s.Length != 1)
            {
                throw new FormatException("String must be exactly one character long.");
            }

            return s[0];
        }

        public static bool TryParse(string s, out char result)
        {
            bool single = s != null && s.Length == 1;
            result = single ? s[0] : '\0';
            return single;
        }
    }
}
