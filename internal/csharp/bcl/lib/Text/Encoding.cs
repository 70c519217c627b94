namespace System.Text
{
    public abstract class Encoding
    {
        readonly bool hasPreamble;

        internal Encoding(int codePage, bool hasPreamble)
        {
            CodePage = codePage;
            this.hasPreamble = hasPreamble;
        }

        public int CodePage { get; }

        public static Encoding ASCII { get; } = new ASCIIEncoding();
        public static Encoding UTF8 { get; } = new UTF8Encoding(true);
        public static Encoding Unicode { get; } = new UnicodeEncoding();
        public static Encoding BigEndianUnicode { get; } = new UnicodeEncoding(true, true);
        public static Encoding UTF32 { get; } = new OtherEncoding(12000, true);
        public static Encoding UTF7 { get; } = new OtherEncoding(65000, false);
        public static Encoding Latin1 { get; } = new OtherEncoding(28591, false);

        static readonly Encoding windows1252 = new OtherEncoding(1252, false);
        static readonly Encoding utf8WithoutPreamble = new UTF8Encoding();

        public static Encoding Default => Runtime.Host.Version > 0 ? utf8WithoutPreamble : windows1252;

        public static Encoding GetEncoding(int codepage)
        {
            foreach (Encoding known in new[] { ASCII, UTF8, Unicode, BigEndianUnicode, UTF32, Latin1, windows1252 })
            {
                if (known.CodePage == codepage)
                {
                    return known;
                }
            }

            return new OtherEncoding(codepage, false);
        }

        public static Encoding GetEncoding(string name) => GetEncoding(CodePageOf(name));

        public static Encoding GetEncoding(
            string name, EncoderFallback encoderFallback, DecoderFallback decoderFallback)
        {
            Runtime.Host.MarkInexact("an encoding with its own fallback");
            return GetEncoding(name);
        }

        static extern int CodePageOf(string name);
        static extern string NameOf(int codePage);
        static extern byte[] Encode(int codePage, string s);
        static extern string Decode(int codePage, byte[] bytes, int index, int count);

        public string WebName => NameOf(CodePage);

        public byte[] GetPreamble() => GetBytes(hasPreamble ? "\ufeff" : "");

        public byte[] GetBytes(string s) => Encode(CodePage, s);

        public byte[] GetBytes(char[] chars) => GetBytes(new string(chars));

        public byte[] GetBytes(char[] chars, int index, int count) => GetBytes(new string(chars, index, count));

        public int GetBytes(char[] chars, int charIndex, int charCount, byte[] bytes, int byteIndex) =>
            GetBytes(new string(chars), charIndex, charCount, bytes, byteIndex);

        public int GetByteCount(string s) => GetBytes(s).Length;

        public int GetByteCount(char[] chars) => GetBytes(chars).Length;

        public int GetMaxByteCount(int charCount) => (charCount + 1) * (CodePage == 65001 ? 3 : GetByteCount("a"));

        public string GetString(byte[] bytes) => Decode(CodePage, bytes, 0, bytes == null ? 0 : bytes.Length);

        public string GetString(byte[] bytes, int index, int count) => Decode(CodePage, bytes, index, count);

        public char[] GetChars(byte[] bytes) => GetString(bytes).ToCharArray();

        public char[] GetChars(byte[] bytes, int index, int count) => GetString(bytes, index, count).ToCharArray();

        public static byte[] Convert(Encoding srcEncoding, Encoding dstEncoding, byte[] bytes) =>
            dstEncoding.GetBytes(srcEncoding.GetString(bytes));

        public override bool Equals(object value) =>
            value is Encoding other && other.CodePage == CodePage && other.hasPreamble == hasPreamble;

        public override int GetHashCode() => CodePage;

        public int GetBytes(string s, int charIndex, int charCount, byte[] bytes, int byteIndex)
        {
            byte[] encoded = GetBytes(s.Substring(charIndex, charCount));
            encoded.CopyTo(bytes, byteIndex);
            return encoded.Length;
        }
    }

    public abstract class EncoderFallback { }

    public abstract class DecoderFallback { }

    sealed class OtherEncoding : Encoding
    {
        internal OtherEncoding(int codePage, bool hasPreamble) : base(codePage, hasPreamble) { }
    }

    public class ASCIIEncoding : Encoding
    {
        public ASCIIEncoding() : base(20127, false) { }
    }

    public class UTF8Encoding : Encoding
    {
        public UTF8Encoding() : this(false) { }

        public UTF8Encoding(bool encoderShouldEmitUTF8Identifier) : base(65001, encoderShouldEmitUTF8Identifier) { }

        public UTF8Encoding(bool encoderShouldEmitUTF8Identifier, bool throwOnInvalidBytes)
            : this(encoderShouldEmitUTF8Identifier)
        {
        }
    }

    public class UnicodeEncoding : Encoding
    {
        public UnicodeEncoding() : this(false, true) { }

        public UnicodeEncoding(bool bigEndian, bool byteOrderMark) : base(bigEndian ? 1201 : 1200, byteOrderMark) { }
    }
}
