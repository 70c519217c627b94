namespace System
{
    public enum TypeCode
    {
        Empty, Object, DBNull, Boolean, Char, SByte, Byte, Int16, UInt16, Int32, UInt32, Int64, UInt64, Single, Double, Decimal, DateTime, String = 18
    }

    public interface IConvertible
    {
        TypeCode GetTypeCode();
        object ToType(Type conversionType, IFormatProvider provider);
        //each Name: Boolean | Char | SByte | Byte | Int16 | UInt16 | Int32 | UInt32 | Int64 | UInt64 | Single | Double | Decimal | DateTime | String
        $Name To$Name(IFormatProvider provider);
        //end
    }

    //each kind Self: struct Boolean | struct Char | struct SByte | struct Byte | struct Int16 | struct UInt16 | struct Int32 | struct UInt32
    //  | struct Int64 | struct UInt64 | struct Single | struct Double | struct Decimal | struct DateTime | class String | class Enum
    public partial $kind $Self : IConvertible
    {
        public TypeCode GetTypeCode() => Type.GetTypeCode(GetType());
        object IConvertible.ToType(Type conversionType, IFormatProvider provider) => Convert.ChangeType(this, conversionType, provider);
        //each Name: Boolean | Char | SByte | Byte | Int16 | UInt16 | Int32 | UInt32 | Int64 | UInt64 | Single | Double | Decimal | DateTime
        $Name IConvertible.To$Name(IFormatProvider provider) => Convert.To$Name((object)this, provider);
        //end
    }
    //end

    public static class Convert
    {
        public static readonly object DBNull = System.DBNull.Value;

        //each Name noun: SByte; a signed byte | Byte; an unsigned byte | Int16; an Int16 | UInt16; a UInt16 | Int32; an Int32 | UInt32; a UInt32
        //  | Int64; an Int64 | UInt64; a UInt64
        static Exception Beyond$Name() => new OverflowException("Value was either too large or too small for $noun.");
        public static $Name To$Name(long value) => (value < 0 ? value >= (long)$Name.MinValue : (ulong)value <= (ulong)$Name.MaxValue) ? ($Name)value : throw Beyond$Name();
        public static $Name To$Name(ulong value) => value <= (ulong)$Name.MaxValue ? ($Name)value : throw Beyond$Name();
        public static $Name To$Name(float value) => To$Name((double)value);
        public static $Name To$Name(decimal value) => ($Name)decimal.Round(value);
        public static $Name To$Name(string value, int fromBase) => ($Name)ParseInBase(value, fromBase, TypeCode.$Name);

        public static $Name To$Name(double value)
        {
            value = Math.Round(value);
            return value >= $Name.MinValue && value < $Name.MaxValue + 1.0 ? ($Name)value : throw Beyond$Name();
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
        public static $Name To$Name(string value, IFormatProvider provider) => value == null ? ($Name)0 : $Name.Parse(value, provider);
        //end

        // A char converts only to and from the integers.
        //each Name: Single | Double | Decimal | Boolean
        public static $Name To$Name(char value) => Custom(value, "$Name").To$Name(null);
        public static char ToChar($Name value) => Custom(value, "Char").ToChar(null);
        //end

        public static bool ToBoolean(bool value) => value;
        public static bool ToBoolean(string value) => value != null && bool.Parse(value);
        public static bool ToBoolean(string value, IFormatProvider provider) => ToBoolean(value);

        //each Name: SByte | Byte | Int16 | UInt16 | Int32 | UInt32 | Int64 | UInt64 | Single | Double | Decimal | Boolean
        public static $Name To$Name(object value) => To$Name(value, null);

        public static $Name To$Name(object value, IFormatProvider provider)
        {
            if (value is $Name same) return same;
            if (value is char letter) return To$Name(letter);
            switch (Widen(value))
            {
                case long whole: return To$Name(whole);
                case ulong unsigned: return To$Name(unsigned);
                case float single: return To$Name(single);
                case double real: return To$Name(real);
                case decimal exact: return To$Name(exact);
                case string text: return To$Name(text, provider);
            }
            return Custom(value, "$Name").To$Name(provider);
        }
        //end

        // Widen gives null, an integer, a bool, a char or an enum as a long or ulong, and anything else as it is.
        static extern object Widen(object value);
        static extern long ParseInBase(string value, int fromBase, TypeCode type);

        static IConvertible Custom(object value, string target)
        {
            if (Type.GetTypeCode(value.GetType()) == TypeCode.Object) return (IConvertible)value;
            throw new InvalidCastException("Invalid cast from '" + value.GetType().Name + "' to '" + target + "'.");
        }

        //each type: sbyte | byte | short | ushort | int | uint | long | ulong | char
        public static char ToChar($type value) => (ulong)value <= 0xFFFF ? (char)value :
            throw new OverflowException("Value was either too large or too small for a character.");
        //end
        public static char ToChar(string value) => char.Parse(value);
        public static char ToChar(object value) => ToChar(value, null);
        public static char ToChar(object value, IFormatProvider provider) =>
            value is string text ? char.Parse(text) : !(value is bool) && Widen(value) is long code ? ToChar(code) : Custom(value, "Char").ToChar(provider);

        public static DateTime ToDateTime(DateTime value) => value;
        public static DateTime ToDateTime(string value) => ToDateTime(value, null);
        public static DateTime ToDateTime(string value, IFormatProvider provider) => value == null ? DateTime.MinValue : DateTime.Parse(value, provider);
        public static DateTime ToDateTime(object value) => ToDateTime(value, null);
        public static DateTime ToDateTime(object value, IFormatProvider provider) =>
            value is DateTime same ? same : value == null || value is string ? ToDateTime((string)value, provider) : Custom(value, "DateTime").ToDateTime(provider);

        //each type: sbyte | byte | short | ushort | int | uint | long | ulong | float | double | decimal | bool | char | DateTime
        public static string ToString($type value) => value.ToString();
        public static string ToString($type value, IFormatProvider provider) => value.ToString(provider);
        //end
        public static string ToString(string value) => value;
        public static string ToString(object value) => ToString(value, null);
        public static string ToString(object value, IFormatProvider provider) =>
            value == null ? "" : value is IFormattable formattable ? formattable.ToString(null, provider) : value.ToString();

        //each type unsigned: byte byte | short ushort | int uint | long ulong
        public static string ToString($type value, int toBase) => toBase == 10 ? value.ToString() : FormatInBase(($unsigned)value, toBase);
        //end
        static extern string FormatInBase(ulong value, int toBase);

        public static extern string ToBase64String(byte[] inArray);
        public static extern byte[] FromBase64String(string s);
        public static string ToHexString(byte[] inArray) => BitConverter.ToString(inArray).Replace("-", "");
        public static bool IsDBNull(object value) => value is System.DBNull;
        public static TypeCode GetTypeCode(object value) => value == null ? TypeCode.Empty : Type.GetTypeCode(value.GetType());

        public static object ChangeType(object value, Type conversionType) => ChangeType(value, conversionType, null);

        public static object ChangeType(object value, Type conversionType, IFormatProvider provider)
        {
            if (conversionType == null) throw new ArgumentNullException("conversionType");
            if (value == null) return conversionType.IsValueType ? throw new InvalidCastException("Null object cannot be converted to a value type.") : (object)null;
            if (value.GetType() == conversionType) return value;
            if (!(value is IConvertible)) throw new InvalidCastException("Object must implement IConvertible.");
            if (conversionType == typeof(object)) return value;
            TypeCode code = conversionType.IsEnum ? TypeCode.Object : Type.GetTypeCode(conversionType);
            if (code != TypeCode.Object) return ChangeType(value, code, provider);
            if (GetTypeCode(value) == TypeCode.Object) return ((IConvertible)value).ToType(conversionType, provider);
            throw new InvalidCastException("Invalid cast from '" + value.GetType().FullName + "' to '" + conversionType.FullName + "'.");
        }

        public static object ChangeType(object value, TypeCode typeCode) => ChangeType(value, typeCode, null);

        public static object ChangeType(object value, TypeCode typeCode, IFormatProvider provider)
        {
            if (value == null && typeCode > TypeCode.Object && typeCode != TypeCode.String) throw new InvalidCastException("Object must implement IConvertible.");
            switch (typeCode)
            {
                //each Name: Boolean | Char | SByte | Byte | Int16 | UInt16 | Int32 | UInt32 | Int64 | UInt64 | Single | Double | Decimal | DateTime | String
                case TypeCode.$Name: return To$Name(value, provider);
                //end
                default: return value;
            }
        }
    }

    public static class BitConverter
    {
        public static readonly bool IsLittleEndian = true;
        public static extern long DoubleToInt64Bits(double value);
        public static extern double Int64BitsToDouble(long value);
        public static extern int SingleToInt32Bits(float value);
        public static extern float Int32BitsToSingle(int value);

        //each Name size: Int16 2 | UInt16 2 | Char 2 | Int32 4 | UInt32 4 | Int64 8 | UInt64 8
        public static byte[] GetBytes($Name value) => Spread((long)value, $size);
        public static $Name To$Name(byte[] value, int startIndex) => ($Name)Gather(value, startIndex, $size);
        //end
        public static byte[] GetBytes(bool value) => Spread(value ? 1 : 0, 1);
        public static byte[] GetBytes(float value) => GetBytes(SingleToInt32Bits(value));
        public static byte[] GetBytes(double value) => GetBytes(DoubleToInt64Bits(value));
        public static bool ToBoolean(byte[] value, int startIndex) => Gather(value, startIndex, 1) != 0;
        public static float ToSingle(byte[] value, int startIndex) => Int32BitsToSingle(ToInt32(value, startIndex));
        public static double ToDouble(byte[] value, int startIndex) => Int64BitsToDouble(ToInt64(value, startIndex));
        public static string ToString(byte[] value) => ToString(value, 0, value.Length);
        public static string ToString(byte[] value, int startIndex) => ToString(value, startIndex, value.Length - startIndex);

        public static string ToString(byte[] value, int startIndex, int length)
        {
            var pairs = new string[length];
            for (int i = 0; i < length; i++) pairs[i] = value[startIndex + i].ToString("X2");
            return string.Join("-", pairs);
        }

        static byte[] Spread(long bits, int size)
        {
            var bytes = new byte[size];
            for (int i = 0; i < size; i++) bytes[i] = (byte)(bits >> (8 * i));
            return bytes;
        }

        static long Gather(byte[] value, int startIndex, int size)
        {
            if (value == null) throw new ArgumentNullException("value");
            if ((uint)startIndex >= (uint)value.Length) throw Runtime.Faults.Index("startIndex");
            if (startIndex > value.Length - size) throw new ArgumentException("Destination array is not long enough to copy all the items in the collection. Check array index and length.");
            long bits = 0;
            for (int i = size - 1; i >= 0; i--) bits = bits << 8 | value[startIndex + i];
            return bits;
        }
    }
}
