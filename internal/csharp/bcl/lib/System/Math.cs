namespace System
{
    public enum MidpointRounding
    {
        ToEven,
        AwayFromZero,
        ToZero,
        ToNegativeInfinity,
        ToPositiveInfinity,
    }

    public static class Math
    {
        public const double PI = 3.14159265358979323846;
        public const double E = 2.7182818284590452354;

        public static extern double Sqrt(double d);
        public static extern double Cbrt(double d);
        public static extern double Sin(double d);
        public static extern double Cos(double d);
        public static extern double Tan(double d);
        public static extern double Asin(double d);
        public static extern double Acos(double d);
        public static extern double Atan(double d);
        public static extern double Sinh(double d);
        public static extern double Cosh(double d);
        public static extern double Tanh(double d);
        public static extern double Exp(double d);
        public static extern double Log(double d);
        public static extern double Log2(double d);
        public static extern double Log10(double d);
        public static extern double Floor(double d);
        public static extern double Ceiling(double d);
        public static extern double Truncate(double d);
        public static extern double Round(double d);
        public static extern double Pow(double x, double y);
        public static extern double Atan2(double y, double x);
        public static extern double IEEERemainder(double x, double y);

        public static double Log(double a, double newBase) => newBase == 1 ? double.NaN : Log(a) / Log(newBase);

        public static extern double Round(double value, int digits, MidpointRounding mode);

        public static double Round(double value, int digits) => Round(value, digits, MidpointRounding.ToEven);

        public static double Round(double value, MidpointRounding mode) => Round(value, 0, mode);

        public static decimal Floor(decimal d) => decimal.Floor(d);

        public static decimal Ceiling(decimal d) => decimal.Ceiling(d);

        public static decimal Truncate(decimal d) => decimal.Truncate(d);

        public static decimal Round(decimal d) => decimal.Round(d);

        public static decimal Round(decimal d, int decimals) => decimal.Round(d, decimals);

        public static decimal Round(decimal d, MidpointRounding mode) => decimal.Round(d, mode);

        public static decimal Round(decimal d, int decimals, MidpointRounding mode) => decimal.Round(d, decimals, mode);

        //each type: sbyte | byte | short | ushort | int | uint | long | ulong | decimal
        public static $type Max($type val1, $type val2) => val1 >= val2 ? val1 : val2;

        public static $type Min($type val1, $type val2) => val1 <= val2 ? val1 : val2;
        //end

        //each type: float | double
        // Of two zeros, current .NET takes the negative one as the lesser. Dividing by a zero shows its sign.
        public static $type Max($type val1, $type val2) =>
            val1 > val2 || val1 != val1 || val1 == val2 && 1 / val1 > 1 / val2 && Runtime.Host.Version > 0
                ? val1
                : val2;

        public static $type Min($type val1, $type val2) =>
            val1 < val2 || val1 != val1 || val1 == val2 && 1 / val1 < 1 / val2 && Runtime.Host.Version > 0
                ? val1
                : val2;

        public static $type Abs($type value) => value <= 0 ? 0 - value : value;

        public static int Sign($type value) =>
            value < 0 ? -1
            : value > 0 ? 1
            : value == 0 ? 0
            : throw new ArithmeticException("Function does not accept floating point Not-a-Number values.");
        //end

        //each type: sbyte | short | int | long
        public static $type Abs($type value) =>
            value >= 0 ? value
            : value != $type.MinValue ? ($type)(-value)
            : throw new OverflowException("Negating the minimum value of a twos complement number is invalid.");

        public static int Sign($type value) => value < 0 ? -1 : value > 0 ? 1 : 0;
        //end

        public static decimal Abs(decimal value) => value < 0 ? -value : value;

        public static int Sign(decimal value) => value.CompareTo(0);

        //each type: sbyte | byte | short | ushort | int | uint | long | ulong | float | double | decimal
        public static $type Clamp($type value, $type min, $type max)
        {
            if (min > max)
            {
                throw new ArgumentException("'" + min + "' cannot be greater than " + max + ".");
            }

            return value < min ? min : value > max ? max : value;
        }
        //end

        public static int DivRem(int a, int b, out int result)
        {
            result = a % b;
            return a / b;
        }

        public static long DivRem(long a, long b, out long result)
        {
            result = a % b;
            return a / b;
        }

        public static long BigMul(int a, int b) => (long)a * b;
    }

    public static class MathF
    {
        public const float PI = 3.14159265f;

        public static float Sqrt(float x) => (float)Math.Sqrt((double)x);

        public static float Sin(float x) => (float)Math.Sin((double)x);

        public static float Cos(float x) => (float)Math.Cos((double)x);

        public static float Floor(float x) => (float)Math.Floor((double)x);

        public static float Ceiling(float x) => (float)Math.Ceiling((double)x);

        public static float Truncate(float x) => (float)Math.Truncate((double)x);

        public static float Round(float x) => (float)Math.Round((double)x);

        public static float Abs(float x) => (float)Math.Abs((double)x);

        public static float Min(float x, float y) => (float)Math.Min((double)x, (double)y);

        public static float Max(float x, float y) => (float)Math.Max((double)x, (double)y);

        public static float Pow(float x, float y) => (float)Math.Pow((double)x, (double)y);

        public static float Atan2(float x, float y) => (float)Math.Atan2((double)x, (double)y);
    }
}
