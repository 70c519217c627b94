using System.Globalization;

namespace System
{
    public struct Guid : IFormattable, IComparable, IComparable<Guid>, IEquatable<Guid>
    {
        // The two halves, in the order in which they are written.
        readonly ulong high;
        readonly ulong low;
        static ulong createdCount;

        public static readonly Guid Empty = default(Guid);

        Guid(ulong high, ulong low)
        {
            this.high = high;
            this.low = low;
        }

        public Guid(string g)
        {
            this = Parse(g);
        }

        public Guid(byte[] b)
        {
            if (b.Length != 16)
            {
                throw new ArgumentException("Byte array for GUID must be exactly 16 bytes long.");
            }

            this = Parse(Convert.ToHexString(Reorder((byte[])b.Clone())));
        }

        // New values come from a counter and not from the random input, since scripts use them only as names.
        public static Guid NewGuid() =>
            new Guid((++createdCount * 0x9E3779B97F4A7C15 & ~0xF000UL) | 0x4000, 0x8000000000000000 | createdCount);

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
            for (int i = 0; i < 16; i++)
            {
                bytes[i] = (byte)((i < 8 ? high : low) >> (56 - i % 8 * 8));
            }

            return Reorder(bytes);
        }

        public static Guid Parse(string input)
        {
            if (input == null)
            {
                throw new ArgumentNullException("input");
            }

            return TryParse(input, out Guid result)
                ? result
                : throw new FormatException(
                    "Guid should contain 32 digits with 4 dashes (xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx).");
        }

        public static bool TryParse(string input, out Guid result)
        {
            string digits = input == null ? "" : input.Trim().Trim('{', '}', '(', ')').Replace("-", "");
            ulong high = 0;
            ulong low = 0;
            bool valid = digits.Length == 32
                && ulong.TryParse(digits.Substring(0, 16), NumberStyles.AllowHexSpecifier, null, out high)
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
                case "N":
                    return digits;
                case "D":
                    return dashed;
                case "B":
                    return "{" + dashed + "}";
                case "P":
                    return "(" + dashed + ")";
                default:
                    throw new FormatException(
                        "Format String can be only \"D\", \"d\", \"N\", \"n\", "
                            + "\"P\", \"p\", \"B\", \"b\", \"X\" or \"x\".");
            }
        }

        public bool Equals(Guid g) => high == g.high && low == g.low;

        public int CompareTo(Guid value) => high != value.high ? high.CompareTo(value.high) : low.CompareTo(value.low);

        public override int GetHashCode()
        {
            Runtime.Host.MarkHashInexact();
            return (high ^ low).GetHashCode();
        }

        public static bool operator ==(Guid a, Guid b) => a.Equals(b);

        public static bool operator !=(Guid a, Guid b) => !a.Equals(b);

        public override bool Equals(object obj) => obj is Guid other && Equals(other);

        public int CompareTo(object value)
        {
            if (value is Guid other)
            {
                return CompareTo(other);
            }

            if (value == null)
            {
                return 1;
            }

            throw new ArgumentException("Object must be of type Guid.");
        }
    }
}
