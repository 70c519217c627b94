using System.Globalization;
using System.Runtime;

namespace System
{
    // A primitive has no fields: `this` is the value, and its operators are the interpreter's.

    //each Name type: SByte sbyte | Byte byte | Int16 short | UInt16 ushort | Int32 int | UInt32 uint | Int64 long
    //  | UInt64 ulong | Single float | Double double | Decimal decimal
    public partial struct $Name : IFormattable, Numerics.INumber<$type>
    {
        public override extern string ToString();
        public extern string ToString(string format);

        public string ToString(IFormatProvider provider) => ToString(null, provider);

        public string ToString(string format, IFormatProvider provider) =>
            (provider == null ? null : Conventions.Written(this, format, provider))
            ?? Format(format, Culture.IsInvariant(provider));

        extern string Format(string format, bool invariant);

        public static extern $type Parse(string s);
        public static extern $type Parse(string s, NumberStyles style);
        public static extern bool TryParse(string s, out $type result);
        static extern bool TryParse(string s, NumberStyles style, out $type result);

        public static $type Parse(string s, IFormatProvider provider) => Parse(Conventions.Read(s, provider));

        public static $type Parse(string s, NumberStyles style, IFormatProvider provider) =>
            Parse(Conventions.Read(s, provider), style);

        public static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out $type result) =>
            TryParse(Conventions.Read(s, provider), style, out result);

        public static bool TryParse(string s, IFormatProvider provider, out $type result) =>
            TryParse(Conventions.Read(s, provider), out result);

        public static $type Parse(ReadOnlySpan<char> s) => Parse(s.ToString());

        public static bool TryParse(ReadOnlySpan<char> s, out $type result) => TryParse(s.ToString(), out result);
    }
    //end

    //each Name type min max: SByte sbyte -128 127 | Byte byte 0 255 | Int16 short -32768 32767 | UInt16 ushort 0 65535
    //  | Char char '\0' '\uffff' | Int32 int -2147483648 2147483647 | UInt32 uint 0 4294967295
    //  | Int64 long -9223372036854775808 9223372036854775807 | UInt64 ulong 0 18446744073709551615
    public partial struct $Name
    {
        public const $type MinValue = $min;
        public const $type MaxValue = $max;

        public bool Equals($type obj) => this == obj;
    }
    //end

    //each Name type: SByte sbyte | Byte byte | Int16 short | UInt16 ushort | Char char
    public partial struct $Name
    {
        public int CompareTo($type value) => this - value;
    }
    //end

    public partial struct Int32
    {
        public int CompareTo(int value) => this < value ? -1 : this > value ? 1 : 0;

        public override int GetHashCode() => this;
    }

    public partial struct UInt32
    {
        public int CompareTo(uint value) => this < value ? -1 : this > value ? 1 : 0;

        public override int GetHashCode() => (int)this;
    }

    public partial struct Int64
    {
        public int CompareTo(long value) => this < value ? -1 : this > value ? 1 : 0;

        public override int GetHashCode() => (int)this ^ (int)(this >> 32);
    }

    public partial struct UInt64
    {
        public int CompareTo(ulong value) => this < value ? -1 : this > value ? 1 : 0;

        public override int GetHashCode() => (int)this ^ (int)(this >> 32);
    }

    public partial struct SByte
    {
        public override int GetHashCode() => Host.Version > 0 ? this : this ^ this << 8;
    }

    public partial struct Byte
    {
        public override int GetHashCode() => this;
    }

    public partial struct Int16
    {
        public override int GetHashCode() => Host.Version > 0 ? this : (ushort)this + (this << 16);
    }

    public partial struct UInt16
    {
        public override int GetHashCode() => this;
    }

    //each Name type max epsilon: Single float 3.40282347E+38f 1.401298E-45f
    //  | Double double 1.7976931348623157E+308 4.9406564584124654E-324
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

        public int CompareTo($type value) =>
            this < value ? -1 : this > value ? 1 : Equals(value) ? 0 : IsNaN(this) ? -1 : 1;
    }
    //end

    public partial struct Single
    {
        public override int GetHashCode() => this == 0 ? 0 : BitConverter.SingleToInt32Bits(this);
    }

    public partial struct Double
    {
        public override int GetHashCode() => this == 0 ? 0 : BitConverter.DoubleToInt64Bits(this).GetHashCode();
    }

    //each Name type: SByte sbyte | Byte byte | Int16 short | UInt16 ushort | Int32 int | UInt32 uint | Int64 long
    //  | UInt64 ulong | Single float | Double double | Decimal decimal | Char char
    public partial struct $Name : IComparable, IComparable<$type>, IEquatable<$type>
    {
        public override bool Equals(object obj) => obj is $type other && Equals(other);

        public int CompareTo(object value)
        {
            if (value is $type other)
            {
                return CompareTo(other);
            }

            if (value == null)
            {
                return 1;
            }

            throw new ArgumentException("Object must be of type $Name.");
        }
    }
    //end
}

namespace System.Numerics
{
    public interface INumber<TSelf> : IComparable, IComparable<TSelf>, IEquatable<TSelf> { }
}
