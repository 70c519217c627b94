namespace System
{
    public struct Boolean : IComparable, IComparable<bool>, IEquatable<bool>, IConvertible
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
            if (value == null)
            {
                throw new ArgumentNullException("value");
            }

            if (!TryParse(value, out bool result))
            {
                throw new FormatException("String was not recognized as a valid Boolean.");
            }

            return result;
        }

        public static bool TryParse(string value, out bool result)
        {
            string word = value == null ? "" : value.Trim().ToLowerInvariant();
            result = word == "true";
            return result || word == "false";
        }

        public override bool Equals(object obj) => obj is bool other && Equals(other);

        public int CompareTo(object value)
        {
            if (value is bool other)
            {
                return CompareTo(other);
            }

            if (value == null)
            {
                return 1;
            }

            throw new ArgumentException("Object must be of type Boolean.");
        }

        public TypeCode GetTypeCode() => Type.GetTypeCode(GetType());

        object IConvertible.ToType(Type conversionType, IFormatProvider provider) =>
            Convert.ChangeType(this, conversionType, provider);

        Boolean IConvertible.ToBoolean(IFormatProvider provider) => Convert.ToBoolean((object)this, provider);

        //each Name: Char | SByte | Byte | Int16 | UInt16 | Int32 | UInt32 | Int64 | UInt64 | Single | Double | Decimal
        $Name IConvertible.To$Name(IFormatProvider provider) => Convert.To$Name((object)this, provider);
        //end

        DateTime IConvertible.ToDateTime(IFormatProvider provider) => Convert.ToDateTime((object)this, provider);
    }
}
