namespace System
{
    public static class BitConverter
    {
        public static readonly bool IsLittleEndian = true;

        public static extern long DoubleToInt64Bits(double value);
        public static extern double Int64BitsToDouble(long value);
        public static extern int SingleToInt32Bits(float value);
        public static extern float Int32BitsToSingle(int value);

        //each Name size: Int16 2 | UInt16 2 | Char 2 | Int32 4 | UInt32 4 | Int64 8 | UInt64 8
        public static byte[] GetBytes($Name value) => ToLittleEndian((long)value, $size);

        public static $Name To$Name(byte[] value, int startIndex) => ($Name)FromLittleEndian(value, startIndex, $size);
        //end

        public static byte[] GetBytes(bool value) => ToLittleEndian(value ? 1 : 0, 1);

        public static byte[] GetBytes(float value) => GetBytes(SingleToInt32Bits(value));

        public static byte[] GetBytes(double value) => GetBytes(DoubleToInt64Bits(value));

        public static bool ToBoolean(byte[] value, int startIndex) => FromLittleEndian(value, startIndex, 1) != 0;

        public static float ToSingle(byte[] value, int startIndex) => Int32BitsToSingle(ToInt32(value, startIndex));

        public static double ToDouble(byte[] value, int startIndex) => Int64BitsToDouble(ToInt64(value, startIndex));

        public static string ToString(byte[] value) => ToString(value, 0, value.Length);

        public static string ToString(byte[] value, int startIndex) =>
            ToString(value, startIndex, value.Length - startIndex);

        public static string ToString(byte[] value, int startIndex, int length)
        {
            var pairs = new string[length];
            for (int i = 0; i < length; i++)
            {
                pairs[i] = value[startIndex + i].ToString("X2");
            }

            return string.Join("-", pairs);
        }

        static byte[] ToLittleEndian(long bits, int size)
        {
            var bytes = new byte[size];
            for (int i = 0; i < size; i++)
            {
                bytes[i] = (byte)(bits >> (8 * i));
            }

            return bytes;
        }

        static long FromLittleEndian(byte[] value, int startIndex, int size)
        {
            if (value == null)
            {
                throw new ArgumentNullException("value");
            }

            if ((uint)startIndex >= (uint)value.Length)
            {
                throw Runtime.Errors.IndexOutOfRange("startIndex");
            }

            if (startIndex > value.Length - size)
            {
                throw new ArgumentException(
                    "Destination array is not long enough to copy all the items in the collection. "
                        + "Check array index and length.");
            }

            long bits = 0;
            for (int i = size - 1; i >= 0; i--)
            {
                bits = bits << 8 | value[startIndex + i];
            }

            return bits;
        }
    }
}
