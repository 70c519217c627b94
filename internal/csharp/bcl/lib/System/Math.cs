namespace System
{
    public enum MidpointRounding { ToEven, AwayFromZero, ToZero, ToNegativeInfinity, ToPositiveInfinity }

    public static class Math
    {
        public const double PI = 3.14159265358979323846;
        public const double E = 2.7182818284590452354;

        //each Name: Sqrt | Cbrt | Sin | Cos | Tan | Asin | Acos | Atan | Sinh | Cosh | Tanh | Exp | Log | Log2 | Log10 | Floor | Ceiling | Truncate | Round
        public static extern double $Name(double d);
        //end
        public static extern double Pow(double x, double y);
        public static extern double Atan2(double y, double x);
        public static extern double IEEERemainder(double x, double y);
        public static double Log(double a, double newBase) => newBase == 1 ? double.NaN : Log(a) / Log(newBase);
        public static extern double Round(double value, int digits, MidpointRounding mode);
        public static double Round(double value, int digits) => Round(value, digits, MidpointRounding.ToEven);
        public static double Round(double value, MidpointRounding mode) => Round(value, 0, mode);

        //each Name: Floor | Ceiling | Truncate | Round
        public static decimal $Name(decimal d) => decimal.$Name(d);
        //end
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
            val1 > val2 || val1 != val1 || val1 == val2 && 1 / val1 > 1 / val2 && Runtime.Host.Version > 0 ? val1 : val2;
        public static $type Min($type val1, $type val2) =>
            val1 < val2 || val1 != val1 || val1 == val2 && 1 / val1 < 1 / val2 && Runtime.Host.Version > 0 ? val1 : val2;
        public static $type Abs($type value) => value <= 0 ? 0 - value : value;
        public static int Sign($type value) => value < 0 ? -1 : value > 0 ? 1 : value == 0 ? 0 :
            throw new ArithmeticException("Function does not accept floating point Not-a-Number values.");
        //end

        //each type: sbyte | short | int | long
        public static $type Abs($type value) => value >= 0 ? value : value != $type.MinValue ? ($type)(-value) :
            throw new OverflowException("Negating the minimum value of a twos complement number is invalid.");
        public static int Sign($type value) => value < 0 ? -1 : value > 0 ? 1 : 0;
        //end
        public static decimal Abs(decimal value) => value < 0 ? -value : value;
        public static int Sign(decimal value) => value.CompareTo(0);

        //each type: sbyte | byte | short | ushort | int | uint | long | ulong | float | double | decimal
        public static $type Clamp($type value, $type min, $type max)
        {
            if (min > max) throw new ArgumentException("'" + min + "' cannot be greater than " + max + ".");
            return value < min ? min : value > max ? max : value;
        }
        //end

        //each type: int | long
        public static $type DivRem($type a, $type b, out $type result) { result = a % b; return a / b; }
        //end
        public static long BigMul(int a, int b) => (long)a * b;
    }

    public static class MathF
    {
        public const float PI = 3.14159265f;
        //each Name: Sqrt | Sin | Cos | Floor | Ceiling | Truncate | Round | Abs
        public static float $Name(float x) => (float)Math.$Name((double)x);
        //end
        //each Name: Min | Max | Pow | Atan2
        public static float $Name(float x, float y) => (float)Math.$Name((double)x, (double)y);
        //end
    }
}
