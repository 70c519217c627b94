namespace System
{
    public enum TypeCode
    {
        Empty,
        Object,
        DBNull,
        Boolean,
        Char,
        SByte,
        Byte,
        Int16,
        UInt16,
        Int32,
        UInt32,
        Int64,
        UInt64,
        Single,
        Double,
        Decimal,
        DateTime,
        String = 18,
    }

    public interface IConvertible
    {
        TypeCode GetTypeCode();
        object ToType(Type conversionType, IFormatProvider provider);
        Boolean ToBoolean(IFormatProvider provider);

        //each Name: Char | SByte | Byte | Int16 | UInt16 | Int32 | UInt32 | Int64 | UInt64 | Single | Double | Decimal
        $Name To$Name(IFormatProvider provider);
        //end

        DateTime ToDateTime(IFormatProvider provider);
        String ToString(IFormatProvider provider);
    }

    //each Self: Char | SByte | Byte | Int16 | UInt16 | Int32 | UInt32 | Int64 | UInt64 | Single | Double | Decimal
    public partial struct $Self : IConvertible
    {
        public TypeCode GetTypeCode() => Type.GetTypeCode(GetType());

        object IConvertible.ToType(Type conversionType, IFormatProvider provider) =>
            Convert.ChangeType(this, conversionType, provider);

        Boolean IConvertible.ToBoolean(IFormatProvider provider) => Convert.ToBoolean((object)this, provider);

        //each Name: Char | SByte | Byte | Int16 | UInt16 | Int32 | UInt32 | Int64 | UInt64 | Single | Double | Decimal
        $Name IConvertible.To$Name(IFormatProvider provider) => Convert.To$Name((object)this, provider);
        //end

        DateTime IConvertible.ToDateTime(IFormatProvider provider) => Convert.ToDateTime((object)this, provider);
    }
    //end
}
