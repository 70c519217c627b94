namespace System
{
    public sealed class Version : IComparable, IComparable<Version>, IEquatable<Version>, ICloneable
    {
        readonly int[] parts;

        Version(int[] parts)
        {
            if (Array.Exists(parts, part => part < 0))
            {
                throw new ArgumentOutOfRangeException(
                    "version", "Version's parameters must be greater than or equal to zero.");
            }

            this.parts = parts;
        }

        public Version() : this(0, 0) { }

        public Version(int major, int minor) : this(new[] { major, minor }) { }

        public Version(int major, int minor, int build) : this(new[] { major, minor, build }) { }

        public Version(int major, int minor, int build, int revision)
            : this(new[] { major, minor, build, revision })
        {
        }

        public Version(string version) : this(Parse(version).parts) { }

        int Part(int index) => index < parts.Length ? parts[index] : -1;

        public int Major => Part(0);
        public int Minor => Part(1);
        public int Build => Part(2);
        public int Revision => Part(3);

        public static Version Parse(string input)
        {
            string[] words = (input ?? throw new ArgumentNullException("input")).Split('.');
            if (words.Length < 2 || words.Length > 4)
            {
                throw new ArgumentException("Version string portion was too short or too long.");
            }

            return new Version(Array.ConvertAll(words, word => int.Parse(word)));
        }

        public static bool TryParse(string input, out Version result)
        {
            try
            {
                result = Parse(input);
            }
            catch (SystemException)
            {
                result = null;
            }

            return (object)result != null;
        }

        static int Compare(Version a, Version b)
        {
            if ((object)a == null || (object)b == null)
            {
                return (object)a != null ? 1 : (object)b != null ? -1 : 0;
            }

            int index = 0;
            while (index < 3 && a.Part(index) == b.Part(index))
            {
                index++;
            }

            return a.Part(index).CompareTo(b.Part(index));
        }

        public static bool operator ==(Version v1, Version v2) => Compare(v1, v2) == 0;

        public static bool operator !=(Version v1, Version v2) => Compare(v1, v2) != 0;

        public static bool operator <(Version v1, Version v2) => Compare(v1, v2) < 0;

        public static bool operator >(Version v1, Version v2) => Compare(v1, v2) > 0;

        public static bool operator <=(Version v1, Version v2) => Compare(v1, v2) <= 0;

        public static bool operator >=(Version v1, Version v2) => Compare(v1, v2) >= 0;

        public int CompareTo(Version value) => Compare(this, value);

        public int CompareTo(object version) => Compare(this, (Version)version);

        public bool Equals(Version obj) => this == obj;

        public override bool Equals(object obj) => this == obj as Version;

        public override int GetHashCode() =>
            (Major & 15) << 28 | (Minor & 255) << 20 | (Build & 255) << 12 | Revision & 4095;

        public object Clone() => new Version(parts);

        public override string ToString() => string.Join(".", parts);

        public string ToString(int fieldCount) =>
            string.Join(".", new Collections.Generic.List<int>(parts).GetRange(0, fieldCount));
    }
}
