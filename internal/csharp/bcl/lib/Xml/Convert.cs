namespace System.Xml
{
    public enum XmlDateTimeSerializationMode
    {
        Local,
        Utc,
        Unspecified,
        RoundtripKind,
    }

    public static class XmlConvert
    {
        //each Name: SByte | Byte | Int16 | UInt16 | Int32 | UInt32 | Int64 | UInt64 | Decimal | Char
        public static $Name To$Name(string s) => $Name.Parse(s);

        public static string ToString($Name value) => value.ToString();
        //end

        public static Guid ToGuid(string s) => Guid.Parse(s);

        public static string ToString(Guid value) => value.ToString();

        public static Single ToSingle(string s) =>
            Single.Parse(s.Replace("INF", "Infinity"), Globalization.NumberStyles.Float);

        public static string ToString(Single value) => value.ToString("R").Replace("Infinity", "INF");

        public static Double ToDouble(string s) =>
            Double.Parse(s.Replace("INF", "Infinity"), Globalization.NumberStyles.Float);

        public static string ToString(Double value) => value.ToString("R").Replace("Infinity", "INF");

        public static string ToString(bool value) => value ? "true" : "false";

        public static bool ToBoolean(string s)
        {
            string word = s.Trim();
            if (word == "true" || word == "1")
            {
                return true;
            }

            if (word == "false" || word == "0")
            {
                return false;
            }

            throw new FormatException("The string '" + word + "' is not a valid Boolean value.");
        }

        public static extern TimeSpan ToTimeSpan(string s);
        public static extern string ToString(TimeSpan value);

        public static DateTimeOffset ToDateTimeOffset(string s) => DateTimeOffset.Parse(s);

        public static DateTime ToDateTime(string s, XmlDateTimeSerializationMode dateTimeOption) =>
            InMode(DateTime.Parse(s, null, Globalization.DateTimeStyles.RoundtripKind), dateTimeOption);

        public static string ToString(DateTime value, XmlDateTimeSerializationMode dateTimeOption) =>
            InMode(value, dateTimeOption).ToString("yyyy-MM-ddTHH:mm:ss.FFFFFFFK");

        static DateTime InMode(DateTime time, XmlDateTimeSerializationMode mode) =>
            mode == XmlDateTimeSerializationMode.RoundtripKind
                ? time
                : DateTime.SpecifyKind(time, (DateTimeKind)(2 - (int)mode));
    }
}
