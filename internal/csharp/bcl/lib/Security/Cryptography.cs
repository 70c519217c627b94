namespace System.Security.Cryptography
{
    public abstract class HashAlgorithm : IDisposable
    {
        readonly string name;
        protected int HashSizeValue;

        protected HashAlgorithm() { }

        internal HashAlgorithm(string name)
        {
            this.name = name;
        }

        public static HashAlgorithm Create(string hashName) => (HashAlgorithm)CryptoConfig.CreateFromName(hashName);

        static extern byte[] Digest(string name, byte[] buffer, int offset, int count);

        protected virtual void HashCore(byte[] array, int ibStart, int cbSize) =>
            Hash = Digest(name, array, ibStart, cbSize);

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
        static readonly Collections.Generic.Dictionary<string, Type> added =
            new Collections.Generic.Dictionary<string, Type>(StringComparer.OrdinalIgnoreCase);

        public static void AddAlgorithm(Type algorithm, params string[] names)
        {
            foreach (string name in names)
            {
                added[name] = algorithm;
            }
        }

        public static object CreateFromName(string name)
        {
            if (added.TryGetValue(name, out Type type))
            {
                return Activator.CreateInstance(type);
            }

            switch (name.ToUpper())
            {
                case "MD5":
                    return MD5.Create();
                case "SHA1":
                    return SHA1.Create();
                case "SHA256":
                    return SHA256.Create();
                case "SHA384":
                    return SHA384.Create();
                case "SHA512":
                    return SHA512.Create();
                case "RIPEMD160":
                    return RIPEMD160.Create();
                default:
                    return null;
            }
        }
    }

    public abstract class RIPEMD160 : HashAlgorithm
    {
        protected RIPEMD160() : base("RIPEMD160") { }

        public static RIPEMD160 Create() => new RIPEMD160CryptoServiceProvider();

        public static byte[] HashData(byte[] source) => Create().ComputeHash(source);
    }

    public sealed class RIPEMD160CryptoServiceProvider : RIPEMD160 { }

    public sealed class RIPEMD160Managed : RIPEMD160 { }

    public abstract class MD5 : HashAlgorithm
    {
        protected MD5() : base("MD5") { }

        public static MD5 Create() => new MD5CryptoServiceProvider();

        public static byte[] HashData(byte[] source) => Create().ComputeHash(source);
    }

    public sealed class MD5CryptoServiceProvider : MD5 { }

    public sealed class MD5Managed : MD5 { }

    public abstract class SHA1 : HashAlgorithm
    {
        protected SHA1() : base("SHA1") { }

        public static SHA1 Create() => new SHA1CryptoServiceProvider();

        public static byte[] HashData(byte[] source) => Create().ComputeHash(source);
    }

    public sealed class SHA1CryptoServiceProvider : SHA1 { }

    public sealed class SHA1Managed : SHA1 { }

    public abstract class SHA256 : HashAlgorithm
    {
        protected SHA256() : base("SHA256") { }

        public static SHA256 Create() => new SHA256CryptoServiceProvider();

        public static byte[] HashData(byte[] source) => Create().ComputeHash(source);
    }

    public sealed class SHA256CryptoServiceProvider : SHA256 { }

    public sealed class SHA256Managed : SHA256 { }

    public abstract class SHA384 : HashAlgorithm
    {
        protected SHA384() : base("SHA384") { }

        public static SHA384 Create() => new SHA384CryptoServiceProvider();

        public static byte[] HashData(byte[] source) => Create().ComputeHash(source);
    }

    public sealed class SHA384CryptoServiceProvider : SHA384 { }

    public sealed class SHA384Managed : SHA384 { }

    public abstract class SHA512 : HashAlgorithm
    {
        protected SHA512() : base("SHA512") { }

        public static SHA512 Create() => new SHA512CryptoServiceProvider();

        public static byte[] HashData(byte[] source) => Create().ComputeHash(source);
    }

    public sealed class SHA512CryptoServiceProvider : SHA512 { }

    public sealed class SHA512Managed : SHA512 { }

    public abstract class RandomNumberGenerator : IDisposable
    {
        public static RandomNumberGenerator Create() => new RNGCryptoServiceProvider();

        public virtual void GetBytes(byte[] data) => Random.Shared.NextBytes(data);

        public void Dispose() { }
    }

    public sealed class RNGCryptoServiceProvider : RandomNumberGenerator { }
}
