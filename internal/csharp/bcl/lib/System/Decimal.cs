namespace System
{
    public partial struct Decimal
    {
        // The number as plain text, which keeps its scale ("1.50"). Null is zero.
        readonly string text;

        public Decimal(int value)
        {
            text = value.ToString();
        }

        public Decimal(uint value)
        {
            text = value.ToString();
        }

        public Decimal(long value)
        {
            text = value.ToString();
        }

        public Decimal(ulong value)
        {
            text = value.ToString();
        }

        public Decimal(float value)
        {
            text = Nearest(value, 7);
        }

        public Decimal(double value)
        {
            text = Nearest(value, 15);
        }

        public Decimal(int[] bits) : this(bits[0], bits[1], bits[2], bits[3] < 0, (byte)(bits[3] >> 16)) { }

        public Decimal(int lo, int mid, int hi, bool isNegative, byte scale)
        {
            text = Compose(lo, mid, hi, isNegative, scale);
        }

        static extern string Nearest(double value, int digits);
        static extern string Compose(int lo, int mid, int hi, bool isNegative, byte scale);
        public static extern int[] GetBits(decimal d);

        public static decimal Zero => new decimal(0);
        public static decimal One => new decimal(1);
        public static decimal MinusOne => new decimal(-1);
        public static decimal MaxValue => new decimal(-1, -1, -1, false, 0);
        public static decimal MinValue => new decimal(-1, -1, -1, true, 0);

        public static extern decimal Add(decimal d1, decimal d2);

        public static decimal operator +(decimal d1, decimal d2) => Add(d1, d2);

        public static extern decimal Subtract(decimal d1, decimal d2);

        public static decimal operator -(decimal d1, decimal d2) => Subtract(d1, d2);

        public static extern decimal Multiply(decimal d1, decimal d2);

        public static decimal operator *(decimal d1, decimal d2) => Multiply(d1, d2);

        public static extern decimal Divide(decimal d1, decimal d2);

        public static decimal operator /(decimal d1, decimal d2) => Divide(d1, d2);

        public static extern decimal Remainder(decimal d1, decimal d2);

        public static decimal operator %(decimal d1, decimal d2) => Remainder(d1, d2);

        public static bool operator ==(decimal d1, decimal d2) => Compare(d1, d2) == 0;

        public static bool operator !=(decimal d1, decimal d2) => Compare(d1, d2) != 0;

        public static bool operator <(decimal d1, decimal d2) => Compare(d1, d2) < 0;

        public static bool operator >(decimal d1, decimal d2) => Compare(d1, d2) > 0;

        public static bool operator <=(decimal d1, decimal d2) => Compare(d1, d2) <= 0;

        public static bool operator >=(decimal d1, decimal d2) => Compare(d1, d2) >= 0;

        public static decimal Negate(decimal d) => Subtract(Zero, d);

        public static decimal operator -(decimal d) => Negate(d);

        public static decimal operator +(decimal d) => d;

        public static decimal operator ++(decimal d) => Add(d, One);

        public static decimal operator --(decimal d) => Subtract(d, One);

        public static extern int Compare(decimal d1, decimal d2);

        public int CompareTo(decimal value) => Compare(this, value);

        public bool Equals(decimal value) => Compare(this, value) == 0;

        public static bool Equals(decimal d1, decimal d2) => Compare(d1, d2) == 0;

        public override int GetHashCode()
        {
            Runtime.Host.MarkHashInexact();
            return ToDouble(this).GetHashCode();
        }

        public static extern decimal Round(decimal d, int decimals, MidpointRounding mode);

        public static decimal Round(decimal d) => Round(d, 0, MidpointRounding.ToEven);

        public static decimal Round(decimal d, int decimals) => Round(d, decimals, MidpointRounding.ToEven);

        public static decimal Round(decimal d, MidpointRounding mode) => Round(d, 0, mode);

        public static decimal Truncate(decimal d) => Round(d, 0, MidpointRounding.ToZero);

        public static decimal Floor(decimal d) => Round(d, 0, MidpointRounding.ToNegativeInfinity);

        public static decimal Ceiling(decimal d) => Round(d, 0, MidpointRounding.ToPositiveInfinity);

        //each Name type: SByte sbyte | Byte byte | Int16 short | UInt16 ushort | Int32 int | UInt32 uint | Int64 long
        //  | UInt64 ulong
        public static implicit operator decimal($type value) => new decimal(value);

        public static explicit operator $type(decimal value) => To$Name(value);

        public static $type To$Name(decimal d) => $type.Parse(Truncate(d).ToString());
        //end

        public static explicit operator decimal(float value) => new decimal(value);

        public static explicit operator float(decimal value) => ToSingle(value);

        public static explicit operator decimal(double value) => new decimal(value);

        public static explicit operator double(decimal value) => ToDouble(value);

        public static extern double ToDouble(decimal d);

        public static float ToSingle(decimal d) => (float)ToDouble(d);

        public static implicit operator decimal(char value) => new decimal((int)value);

        public static explicit operator char(decimal value) => (char)ToUInt16(value);
    }
}
