namespace System
{
    public static class Convert
    {
        public static readonly object DBNull = System.DBNull.Value;

        //each Name noun: SByte a signed byte | Byte an unsigned byte | Int16 an Int16 | UInt16 a UInt16
        //  | Int32 an Int32 | UInt32 a UInt32 | Int64 an Int64 | UInt64 a UInt64
        static Exception $NameOverflow() => new OverflowException("Value was either too large or too small for $noun.");

        public static $Name To$Name(long value) =>
            (value < 0 ? value >= (long)$Name.MinValue : (ulong)value <= (ulong)$Name.MaxValue)
                ? ($Name)value
                : throw $NameOverflow();

        public static $Name To$Name(ulong value) =>
            value <= (ulong)$Name.MaxValue ? ($Name)value : throw $NameOverflow();

        public static $Name To$Name(float value) => To$Name((double)value);

        public static $Name To$Name(decimal value) => ($Name)decimal.Round(value);

        public static $Name To$Name(string value, int fromBase) => ($Name)ParseInBase(value, fromBase, TypeCode.$Name);

        public static $Name To$Name(double value)
        {
            value = Math.Round(value);
            return value >= $Name.MinValue && value < $Name.MaxValue + 1.0 ? ($Name)value : throw $NameOverflow();
        }

        //each type: sbyte | byte | short | ushort | int | uint | char
        public static $Name To$Name($type value) => To$Name((long)value);
        //end
        //end

        //each type: sbyte | byte | short | ushort | int | uint | long | ulong | float | double | decimal
        public static float ToSingle($type value) => (float)value;

        public static double ToDouble($type value) => (double)value;

        public static decimal ToDecimal($type value) => (decimal)value;

        public static bool ToBoolean($type value) => value != 0;
        //end

        //each Name: SByte | Byte | Int16 | UInt16 | Int32 | UInt32 | Int64 | UInt64 | Single | Double | Decimal
        public static $Name To$Name(bool value) => ($Name)(value ? 1 : 0);

        public static $Name To$Name(string value) => value == null ? ($Name)0 : $Name.Parse(value);

        public static $Name To$Name(string value, IFormatProvider provider) =>
            value == null ? ($Name)0 : $Name.Parse(value, provider);
        //end

        // A char converts only to and from the integers.
        //each Name: Single | Double | Decimal
        public static $Name To$Name(char value) => AsConvertible(value, "$Name").To$Name(null);

        public static char ToChar($Name value) => AsConvertible(value, "Char").ToChar(null);
        //end

        public static Boolean ToBoolean(char value) => AsConvertible(value, "Boolean").ToBoolean(null);

        public static char ToChar(Boolean value) => AsConvertible(value, "Char").ToChar(null);

        public static bool ToBoolean(bool value) => value;

        public static bool ToBoolean(string value) => value != null && bool.Parse(value);

        public static bool ToBoolean(string value, IFormatProvider provider) => ToBoolean(value);

        //each Name: SByte | Byte | Int16 | UInt16 | Int32 | UInt32 | Int64 | UInt64 | Single | Double | Decimal
        public static $Name To$Name(object value) => To$Name(value, null);

        public static $Name To$Name(object value, IFormatProvider provider)
        {
            if (value is $Name same)
            {
                return same;
            }

            if (value is char letter)
            {
                return To$Name(letter);
            }

            switch (Widen(value))
            {
                case long whole:
                    return To$Name(whole);
                case ulong unsigned:
                    return To$Name(unsigned);
                case float single:
                    return To$Name(single);
                case double real:
                    return To$Name(real);
                case decimal exact:
                    return To$Name(exact);
                case string text:
                    return To$Name(text, provider);
            }

            return AsConvertible(value, "$Name").To$Name(provider);
        }
        //end

        public static Boolean ToBoolean(object value) => ToBoolean(value, null);

        public static Boolean ToBoolean(object value, IFormatProvider provider)
        {
            if (value is Boolean same)
            {
                return same;
            }

            if (value is char letter)
            {
                return ToBoolean(letter);
            }

            switch (Widen(value))
            {
                case long whole:
                    return ToBoolean(whole);
                case ulong unsigned:
                    return ToBoolean(unsigned);
                case float single:
                    return ToBoolean(single);
                case double real:
                    return ToBoolean(real);
                case decimal exact:
                    return ToBoolean(exact);
                case string text:
                    return ToBoolean(text, provider);
            }

            return AsConvertible(value, "Boolean").ToBoolean(provider);
        }

        // Widen gives null, an integer, a bool, a char or an enum as a long or ulong, and anything else as it is.
        static extern object Widen(object value);
        static extern long ParseInBase(string value, int fromBase, TypeCode type);

        static IConvertible AsConvertible(object value, string target)
        {
            if (Type.GetTypeCode(value.GetType()) == TypeCode.Object)
            {
                return (IConvertible)value;
            }

            throw new InvalidCastException("Invalid cast from '" + value.GetType().Name + "' to '" + target + "'.");
        }

        //each type: sbyte | byte | short | ushort | int | uint | long | ulong | char
        public static char ToChar($type value) =>
            (ulong)value <= 0xFFFF
                ? (char)value
                : throw new OverflowException("Value was either too large or too small for a character.");
        //end

        public static char ToChar(string value) => char.Parse(value);

        public static char ToChar(object value) => ToChar(value, null);

        public static char ToChar(object value, IFormatProvider provider) =>
            value is string text ? char.Parse(text)
            : !(value is bool) && Widen(value) is long code ? ToChar(code)
            : AsConvertible(value, "Char").ToChar(provider);

        public static DateTime ToDateTime(DateTime value) => value;

        public static DateTime ToDateTime(string value) => ToDateTime(value, null);

        public static DateTime ToDateTime(string value, IFormatProvider provider) =>
            value == null ? DateTime.MinValue : DateTime.Parse(value, provider);

        public static DateTime ToDateTime(object value) => ToDateTime(value, null);

        public static DateTime ToDateTime(object value, IFormatProvider provider) =>
            value is DateTime same ? same
            : value == null || value is string ? ToDateTime((string)value, provider)
            : AsConvertible(value, "DateTime").ToDateTime(provider);

        //each type: sbyte | byte | short | ushort | int | uint | long | ulong | float | double | decimal | char
        public static string ToString($type value) => value.ToString();

        public static string ToString($type value, IFormatProvider provider) => value.ToString(provider);
        //end

        public static string ToString(bool value) => value.ToString();

        public static string ToString(bool value, IFormatProvider provider) => value.ToString(provider);

        public static string ToString(DateTime value) => value.ToString();

        public static string ToString(DateTime value, IFormatProvider provider) => value.ToString(provider);

        public static string ToString(string value) => value;

        public static string ToString(object value) => ToString(value, null);

        public static string ToString(object value, IFormatProvider provider) =>
            value == null ? ""
            : value is IFormattable formattable ? formattable.ToString(null, provider)
            : value.ToString();

        public static string ToString(byte value, int toBase) =>
            toBase == 10 ? value.ToString() : FormatInBase((byte)value, toBase);

        public static string ToString(short value, int toBase) =>
            toBase == 10 ? value.ToString() : FormatInBase((ushort)value, toBase);

        public static string ToString(int value, int toBase) =>
            toBase == 10 ? value.ToString() : FormatInBase((uint)value, toBase);

        public static string ToString(long value, int toBase) =>
            toBase == 10 ? value.ToString() : FormatInBase((ulong)value, toBase);

        static extern string FormatInBase(ulong value, int toBase);

        public static extern string ToBase64String(byte[] inArray);
        public static extern byte[] FromBase64String(string s);

        public static string ToHexString(byte[] inArray) => BitConverter.ToString(inArray).Replace("-", "");

        public static bool IsDBNull(object value) => value is System.DBNull;

        public static TypeCode GetTypeCode(object value) =>
            value == null ? TypeCode.Empty : Type.GetTypeCode(value.GetType());

        public static object ChangeType(object value, Type conversionType) => ChangeType(value, conversionType, null);

        public static object ChangeType(object value, Type conversionType, IFormatProvider provider)
        {
            if (conversionType == null)
            {
                throw new ArgumentNullException("conversionType");
            }

            if (value == null)
            {
                return conversionType.IsValueType
                    ? throw new InvalidCastException("Null object cannot be converted to a value type.")
                    : (object)null;
            }

            if (value.GetType() == conversionType)
            {
                return value;
            }

            if (!(value is IConvertible))
            {
                throw new InvalidCastException("Object must implement IConvertible.");
            }

            if (conversionType == typeof(object))
            {
                return value;
            }

            TypeCode code = conversionType.IsEnum ? TypeCode.Object : Type.GetTypeCode(conversionType);
            if (code != TypeCode.Object)
            {
                return ChangeType(value, code, provider);
            }

            if (GetTypeCode(value) == TypeCode.Object)
            {
                return ((IConvertible)value).ToType(conversionType, provider);
            }

            throw new InvalidCastException(
                "Invalid cast from '" + value.GetType().FullName + "' to '" + conversionType.FullName + "'.");
        }

        public static object ChangeType(object value, TypeCode typeCode) => ChangeType(value, typeCode, null);

        public static object ChangeType(object value, TypeCode typeCode, IFormatProvider provider)
        {
            if (value == null && typeCode > TypeCode.Object && typeCode != TypeCode.String)
            {
                throw new InvalidCastException("Object must implement IConvertible.");
            }

            switch (typeCode)
            {
                case TypeCode.Boolean:
                    return ToBoolean(value, provider);
                //each Name: Char | SByte | Byte | Int16 | UInt16 | Int32 | UInt32 | Int64 | UInt64 | Single | Double
                //  | Decimal
                case TypeCode.$Name:
                    return To$Name(value, provider);
                //end
                case TypeCode.DateTime:
                    return ToDateTime(value, provider);
                case TypeCode.String:
                    return ToString(value, provider);
                default:
                    return value;
            }
        }
    }
}
