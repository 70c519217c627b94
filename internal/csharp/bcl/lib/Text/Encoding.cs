namespace System.Text
{
    public abstract class Encoding
    {
        readonly bool marked;
        internal Encoding(int codePage, bool marked) { CodePage = codePage; this.marked = marked; }
        public int CodePage { get; }

        public static Encoding ASCII { get; } = new ASCIIEncoding();
        public static Encoding UTF8 { get; } = new UTF8Encoding(true);
        public static Encoding Unicode { get; } = new UnicodeEncoding();
        public static Encoding BigEndianUnicode { get; } = new UnicodeEncoding(true, true);
        public static Encoding UTF32 { get; } = new OtherEncoding(12000, true);
        public static Encoding UTF7 { get; } = new OtherEncoding(65000, false);
        public static Encoding Latin1 { get; } = new OtherEncoding(28591, false);
        static readonly Encoding western = new OtherEncoding(1252, false), plain = new UTF8Encoding();
        public static Encoding Default => Runtime.Host.Version > 0 ? plain : western;

        public static Encoding GetEncoding(int codepage)
        {
            foreach (Encoding known in new[] { ASCII, UTF8, Unicode, BigEndianUnicode, UTF32, Latin1, western })
                if (known.CodePage == codepage) return known;
            return new OtherEncoding(codepage, false);
        }

        public static Encoding GetEncoding(string name) => GetEncoding(CodePageOf(name));
        public static Encoding GetEncoding(string name, EncoderFallback encoderFallback, DecoderFallback decoderFallback)
        {
            Runtime.Host.MarkInexact("an encoding with its own fallback");
            return GetEncoding(name);
        }

        static extern int CodePageOf(string name);
        static extern string NameOf(int codePage);
        static extern byte[] Encode(int codePage, string s);
        static extern string Decode(int codePage, byte[] bytes, int index, int count);

        public string WebName => NameOf(CodePage);
        public byte[] GetPreamble() => GetBytes(marked ? "\ufeff" : "");
        public byte[] GetBytes(string s) => Encode(CodePage, s);
        public byte[] GetBytes(char[] chars) => GetBytes(new string(chars));
        public byte[] GetBytes(char[] chars, int index, int count) => GetBytes(new string(chars, index, count));
        public int GetBytes(char[] chars, int charIndex, int charCount, byte[] bytes, int byteIndex) => GetBytes(new string(chars), charIndex, charCount, bytes, byteIndex);
        public int GetByteCount(string s) => GetBytes(s).Length;
        public int GetByteCount(char[] chars) => GetBytes(chars).Length;
        public int GetMaxByteCount(int charCount) => (charCount + 1) * (CodePage == 65001 ? 3 : GetByteCount("a"));
        public string GetString(byte[] bytes) => Decode(CodePage, bytes, 0, bytes == null ? 0 : bytes.Length);
        public string GetString(byte[] bytes, int index, int count) => Decode(CodePage, bytes, index, count);
        public char[] GetChars(byte[] bytes) => GetString(bytes).ToCharArray();
        public char[] GetChars(byte[] bytes, int index, int count) => GetString(bytes, index, count).ToCharArray();
        public static byte[] Convert(Encoding srcEncoding, Encoding dstEncoding, byte[] bytes) => dstEncoding.GetBytes(srcEncoding.GetString(bytes));
        public override bool Equals(object value) => value is Encoding other && other.CodePage == CodePage && other.marked == marked;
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
        internal OtherEncoding(int codePage, bool marked) : base(codePage, marked) { }
    }

    public class ASCIIEncoding : Encoding
    {
        public ASCIIEncoding() : base(20127, false) { }
    }

    public class UTF8Encoding : Encoding
    {
        public UTF8Encoding() : this(false) { }
        public UTF8Encoding(bool encoderShouldEmitUTF8Identifier) : base(65001, encoderShouldEmitUTF8Identifier) { }
        public UTF8Encoding(bool encoderShouldEmitUTF8Identifier, bool throwOnInvalidBytes) : this(encoderShouldEmitUTF8Identifier) { }
    }

    public class UnicodeEncoding : Encoding
    {
        public UnicodeEncoding() : this(false, true) { }
        public UnicodeEncoding(bool bigEndian, bool byteOrderMark) : base(bigEndian ? 1201 : 1200, byteOrderMark) { }
    }
}

namespace System.Security.Cryptography
{
    public abstract class HashAlgorithm : IDisposable
    {
        readonly string name;
        protected int HashSizeValue;
        protected HashAlgorithm() { }
        internal HashAlgorithm(string name) { this.name = name; }
        public static HashAlgorithm Create(string hashName) => (HashAlgorithm)CryptoConfig.CreateFromName(hashName);
        static extern byte[] Digest(string name, byte[] buffer, int offset, int count);
        protected virtual void HashCore(byte[] array, int ibStart, int cbSize) => Hash = Digest(name, array, ibStart, cbSize);
        protected virtual byte[] HashFinal() => Hash;
        public virtual void Initialize() { }
        public virtual byte[] Hash { get; private set; }
        public byte[] ComputeHash(byte[] buffer) => ComputeHash(buffer, 0, buffer.Length);
        public byte[] ComputeHash(IO.Stream inputStream) => ComputeHash(inputStream.ReadRest());
        public void Clear() { }
        public void Dispose() { }

        public byte[] ComputeHash(byte[] buffer, int offset, int count)
        {
            HashCore(buffer, offset, count);
            Hash = HashFinal();
            Initialize();
            return Hash;
        }
    }

    public static class CryptoConfig
    {
        static readonly Collections.Generic.Dictionary<string, Type> added = new Collections.Generic.Dictionary<string, Type>(StringComparer.OrdinalIgnoreCase);
        public static void AddAlgorithm(Type algorithm, params string[] names) { foreach (string name in names) added[name] = algorithm; }

        public static object CreateFromName(string name)
        {
            if (added.TryGetValue(name, out Type type)) return Activator.CreateInstance(type);
            switch (name.ToUpper())
            {
                //each Name: MD5 | SHA1 | SHA256 | SHA384 | SHA512 | RIPEMD160
                case "$Name": return $Name.Create();
                //end
                default: return null;
            }
        }
    }

    //each Name: RIPEMD160 | MD5 | SHA1 | SHA256 | SHA384 | SHA512
    public abstract class $Name : HashAlgorithm
    {
        protected $Name() : base("$Name") { }
        public static $Name Create() => new $NameCryptoServiceProvider();
        public static byte[] HashData(byte[] source) => Create().ComputeHash(source);
    }

    public sealed class $NameCryptoServiceProvider : $Name { }
    public sealed class $NameManaged : $Name { }
    //end

    public abstract class RandomNumberGenerator : IDisposable
    {
        public static RandomNumberGenerator Create() => new RNGCryptoServiceProvider();
        public virtual void GetBytes(byte[] data) => Random.Shared.NextBytes(data);
        public void Dispose() { }
    }

    public sealed class RNGCryptoServiceProvider : RandomNumberGenerator { }
}
