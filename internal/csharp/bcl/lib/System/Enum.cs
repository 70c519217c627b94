namespace System
{
    public abstract class Enum : ValueType, IComparable, IFormattable, IConvertible
    {
        public override extern string ToString();

        public extern string ToString(string format);

        public string ToString(IFormatProvider provider) => ToString();

        public string ToString(string format, IFormatProvider provider) => ToString(format);

        public extern bool HasFlag(Enum flag);
        public extern int CompareTo(object target);

        public static extern Type GetUnderlyingType(Type enumType);
        public static extern Array GetValues(Type enumType);
        public static extern string[] GetNames(Type enumType);
        public static extern string GetName(Type enumType, object value);
        public static extern bool IsDefined(Type enumType, object value);
        public static extern object ToObject(Type enumType, object value);

        public static string Format(Type enumType, object value, string format) =>
            ((Enum)ToObject(enumType, value)).ToString(format);

        public static TEnum[] GetValues<TEnum>() where TEnum : struct => (TEnum[])GetValues(typeof(TEnum));

        public static string[] GetNames<TEnum>() where TEnum : struct => GetNames(typeof(TEnum));

        public static string GetName<TEnum>(TEnum value) where TEnum : struct => GetName(typeof(TEnum), value);

        public static bool IsDefined<TEnum>(TEnum value) where TEnum : struct => IsDefined(typeof(TEnum), value);

        // Read gives null when the text names no value.
        static extern object Read(Type enumType, string value, bool ignoreCase);

        public static object Parse(Type enumType, string value) => Parse(enumType, value, false);

        public static TEnum Parse<TEnum>(string value) where TEnum : struct =>
            (TEnum)Parse(typeof(TEnum), value, false);

        public static TEnum Parse<TEnum>(string value, bool ignoreCase) where TEnum : struct =>
            (TEnum)Parse(typeof(TEnum), value, ignoreCase);

        public static object Parse(Type enumType, string value, bool ignoreCase)
        {
            object parsed = Read(enumType, value, ignoreCase);
            if (parsed != null)
            {
                return parsed;
            }

            if (value == null)
            {
                throw new ArgumentNullException("value");
            }

            if (value.Trim() == "")
            {
                throw new ArgumentException("Must specify valid information for parsing in the string.");
            }

            throw new ArgumentException("Requested value '" + value.Trim() + "' was not found.");
        }

        public static bool TryParse(Type enumType, string value, out object result) =>
            TryParse(enumType, value, false, out result);

        public static bool TryParse(Type enumType, string value, bool ignoreCase, out object result) =>
            (result = Read(enumType, value, ignoreCase)) != null;

        public static bool TryParse<TEnum>(string value, out TEnum result) where TEnum : struct =>
            TryParse(value, false, out result);

        public static bool TryParse<TEnum>(string value, bool ignoreCase, out TEnum result) where TEnum : struct
        {
            object parsed = Read(typeof(TEnum), value, ignoreCase);
            result = parsed == null ? default(TEnum) : (TEnum)parsed;
            return parsed != null;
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
