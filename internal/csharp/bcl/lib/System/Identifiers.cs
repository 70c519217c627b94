using System.Globalization;

namespace System
{
    public partial struct Guid : IFormattable
    {
        // The two halves, in the order in which they are written.
        readonly ulong high, low;
        static ulong made;

        Guid(ulong high, ulong low) { this.high = high; this.low = low; }
        public Guid(string g) { this = Parse(g); }

        public Guid(byte[] b)
        {
            if (b.Length != 16) throw new ArgumentException("Byte array for GUID must be exactly 16 bytes long.");
            this = Parse(Convert.ToHexString(Reorder((byte[])b.Clone())));
        }

        public static readonly Guid Empty = default(Guid);

        // New values are distinct and repeatable. They are no random draw, since scripts use them only as names.
        public static Guid NewGuid() => new Guid((++made * 0x9E3779B97F4A7C15 & ~0xF000UL) | 0x4000, 0x8000000000000000 | made);

        static byte[] Reorder(byte[] bytes)
        {
            Array.Reverse(bytes, 0, 4);
            Array.Reverse(bytes, 4, 2);
            Array.Reverse(bytes, 6, 2);
            return bytes;
        }

        public byte[] ToByteArray()
        {
            var bytes = new byte[16];
            for (int i = 0; i < 16; i++) bytes[i] = (byte)((i < 8 ? high : low) >> (56 - i % 8 * 8));
            return Reorder(bytes);
        }

        public static Guid Parse(string input)
        {
            if (input == null) throw new ArgumentNullException("input");
            return TryParse(input, out Guid result) ? result : throw new FormatException("Guid should contain 32 digits with 4 dashes (xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx).");
        }

        public static bool TryParse(string input, out Guid result)
        {
            string digits = input == null ? "" : input.Trim().Trim('{', '}', '(', ')').Replace("-", "");
            ulong high = 0, low = 0;
            bool valid = digits.Length == 32 && ulong.TryParse(digits.Substring(0, 16), NumberStyles.AllowHexSpecifier, null, out high)
                && ulong.TryParse(digits.Substring(16), NumberStyles.AllowHexSpecifier, null, out low);
            result = valid ? new Guid(high, low) : default(Guid);
            return valid;
        }

        public override string ToString() => ToString("D");
        public string ToString(string format, IFormatProvider provider) => ToString(format);

        public string ToString(string format)
        {
            string digits = high.ToString("x16") + low.ToString("x16");
            string dashed = digits.Insert(20, "-").Insert(16, "-").Insert(12, "-").Insert(8, "-");
            switch (string.IsNullOrEmpty(format) ? "D" : format.ToUpper())
            {
                case "N": return digits;
                case "D": return dashed;
                case "B": return "{" + dashed + "}";
                case "P": return "(" + dashed + ")";
                default: throw new FormatException("Format String can be only \"D\", \"d\", \"N\", \"n\", \"P\", \"p\", \"B\", \"b\", \"X\" or \"x\".");
            }
        }

        public bool Equals(Guid g) => high == g.high && low == g.low;
        public int CompareTo(Guid value) => high != value.high ? high.CompareTo(value.high) : low.CompareTo(value.low);
        public override int GetHashCode() { Runtime.Host.DoubtHash(); return (high ^ low).GetHashCode(); }
        public static bool operator ==(Guid a, Guid b) => a.Equals(b);
        public static bool operator !=(Guid a, Guid b) => !a.Equals(b);
    }

    public sealed class Version : IComparable, IComparable<Version>, IEquatable<Version>, ICloneable
    {
        readonly int[] parts;

        Version(int[] parts)
        {
            if (Array.Exists(parts, part => part < 0)) throw new ArgumentOutOfRangeException("version", "Version's parameters must be greater than or equal to zero.");
            this.parts = parts;
        }

        public Version() : this(0, 0) { }
        public Version(int major, int minor) : this(new[] { major, minor }) { }
        public Version(int major, int minor, int build) : this(new[] { major, minor, build }) { }
        public Version(int major, int minor, int build, int revision) : this(new[] { major, minor, build, revision }) { }
        public Version(string version) : this(Parse(version).parts) { }

        int Part(int index) => index < parts.Length ? parts[index] : -1;
        //each Name index: Major 0 | Minor 1 | Build 2 | Revision 3
        public int $Name => Part($index);
        //end

        public static Version Parse(string input)
        {
            string[] words = (input ?? throw new ArgumentNullException("input")).Split('.');
            if (words.Length < 2 || words.Length > 4) throw new ArgumentException("Version string portion was too short or too long.");
            return new Version(Array.ConvertAll(words, word => int.Parse(word)));
        }

        public static bool TryParse(string input, out Version result)
        {
            try { result = Parse(input); }
            catch (SystemException) { result = null; }
            return (object)result != null;
        }

        static int Compare(Version a, Version b)
        {
            if ((object)a == null || (object)b == null) return (object)a != null ? 1 : (object)b != null ? -1 : 0;
            int index = 0;
            while (index < 3 && a.Part(index) == b.Part(index)) index++;
            return a.Part(index).CompareTo(b.Part(index));
        }

        //each op: == | != | < | > | <= | >=
        public static bool operator $op(Version v1, Version v2) => Compare(v1, v2) $op 0;
        //end
        public int CompareTo(Version value) => Compare(this, value);
        public int CompareTo(object version) => Compare(this, (Version)version);
        public bool Equals(Version obj) => this == obj;
        public override bool Equals(object obj) => this == obj as Version;
        public override int GetHashCode() => (Major & 15) << 28 | (Minor & 255) << 20 | (Build & 255) << 12 | Revision & 4095;
        public object Clone() => new Version(parts);
        public override string ToString() => string.Join(".", parts);
        public string ToString(int fieldCount) => string.Join(".", new Collections.Generic.List<int>(parts).GetRange(0, fieldCount));
    }
}
