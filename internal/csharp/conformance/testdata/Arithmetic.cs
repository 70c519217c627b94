using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using static Out;

public static class Arithmetic
{
    enum Small : byte { A = 1, B = 200 }
    [Flags] enum Bits { None = 0, X = 1, Y = 2, Z = 4 }
    const int Folded = 7 / 2 * 3 + (1 << 4) % 5;
    const string Joined = "a" + "b";

    public static void TestIntegers()
    {
        int a = Id(-7), b = Id(2), max = int.MaxValue;
        P(a / b, a % b, a >> 1, a << 33, (uint)a >> 1, ~a, -a, a & 0xFF, a | b, a ^ b, Folded, Joined);
        P(max + 1, max * 2, (long)max + 1, 1L << Id(65), Id(5u) - 6u, Id(5u) - 6L, Id(ulong.MaxValue) / 3, Id(ulong.MaxValue) > 1, Id(uint.MaxValue) + a);
        P(Try(() => a / Id(0)), Try(() => a % Id(0)), Try(() => Id(1L) / Id(0L)));
    }

    public static void TestSmallTypes()
    {
        byte b = 250; sbyte s = -128; short h = 32767; ushort u = 0; char c = 'a';
        b += 10; s--; h++; u--; c++; c += (char)1;
        P(b, s, h, u, c, c + 1, (char)(c + 1), (b + b).GetType(), (h * 1f).GetType(), (c + 1u).GetType(), -Id(1u), 'a' + 'b', "" + 'a' + 'b');
        b <<= 7; h /= 2; u >>= 4;
        P(b, h, u);
    }

    public static void TestChecked()
    {
        int max = int.MaxValue;
        P(Try(() => checked(max + 1)), Try(() => checked((byte)Id(256))), Try(() => checked((uint)Id(-1))), Try(() => checked(Id(long.MaxValue) * 2)));
        P(Try(() => checked((int)Id(3e10))), Try(() => checked(Id(0u) - 1u)), Try(() => checked(-Id(int.MinValue))), unchecked((int)0xFFFF0000), unchecked((short)70000));
        Says(() => { checked { byte b = 255; b++; } });
    }

    public static void TestConversions()
    {
        P((int)Id(3.99), (int)Id(-3.99), (byte)Id(300), (sbyte)Id(200), (short)Id(70000), (uint)Id(-1), (ulong)Id(-1), (long)Id(uint.MaxValue), (char)Id(65));
        P((float)Id(16777217), (double)Id(0.1f), (float)Id(0.1), (double)Id(ulong.MaxValue), (long)Id(1e15), (int)Id('A'), (int)Id(1e20), (int)Id(double.NaN));
    }

    public static void TestFloats()
    {
        double zero = Id(0.0), nan = zero / zero;
        P(Id(0.1) + 0.2, Id(0.1) + 0.2 == 0.3, 1 / zero, -1 / zero, nan, nan == nan, nan != nan, nan < 1, !(nan >= 1), nan.Equals(nan), zero == -zero);
        P(Id(7.5) % 2, Id(-7.5) % 2, Id(1f) / 3, Id(1) / 3.0, Id(1) / 3, Id(1e15), Id(1e14), Id(1e-5), Id(123456789f), Id(100) * 1.1, (int)(Id(100) * 0.29));
    }

    public static void TestDecimals()
    {
        decimal d = 1.10m;
        P(d + 2.205m, d * 3, d * d, 1m / 3, 2m / 3, 10m / 4, 10.00m / 5, 7.5m % 2, -d, d == 1.1m, d > 1, (int)2.9m, (double)d, (decimal)Id(0.1), (decimal)Id(1.5f), default(decimal));
        P(Math.Round(2.5m), Math.Round(2.345m, 2), Math.Round(2.345m, 2, MidpointRounding.AwayFromZero), Math.Floor(-1.5m), Math.Ceiling(1.2m), d.ToString("N3"), decimal.GetBits(-1.25m));
        d++;
        P(d, decimal.MaxValue, Try(() => decimal.MaxValue + d), Try(() => d / Id(0m)), decimal.Parse("1,234.50"), new decimal(125, 0, 0, true, 2));
    }

    public static void TestMath()
    {
        P(Math.Round(Id(2.5)), Math.Round(Id(3.5)), Math.Round(Id(-0.5)), Math.Round(Id(2.675), 2), Math.Round(Id(2.5), MidpointRounding.AwayFromZero), Math.Round(Id(1234.5678), 1));
        P(Math.Max(1, 2L), Math.Min(1.5, 1), Math.Max((byte)1, (byte)2).GetType(), Math.Abs(-3), Math.Abs(-2.5), Math.Sign(-9), Math.Pow(2, 10), Math.Sqrt(2), Math.Floor(-1.5), Math.Truncate(-1.5));
        P(Math.Log10(1000), Math.Log(8, 2), Math.Atan2(1, 1), Math.Ceiling(Id(7) / 2.0), (int)Math.Log10(Id(1000.0)), (int)Math.Pow(10, Id(2)), Try(() => Math.Abs(int.MinValue)));
    }

    public static void TestEnums()
    {
        Bits bits = Bits.X | Bits.Z;
        Small small = Small.B;
        small += 100;
        P(bits, bits & ~Bits.X, (Bits)8, (Bits)9, (Bits)0, bits.HasFlag(Bits.Z), bits > Bits.Y, Bits.Z - Bits.X, Bits.X + 1, small, (int)Small.B, default(Small), bits == 0);
        object boxed = bits;
        P(boxed is Bits, boxed is int, (int)boxed, boxed.Equals(5), boxed.Equals(bits), bits.CompareTo(Bits.Y), bits.ToString("D"), bits.ToString("X"), bits.GetHashCode());
    }

    public static void TestEvaluationOrder()
    {
        int i = 1;
        int[] a = { 0, 0, 0, 0 };
        a[i++] = i++;
        i += i++ + ++i;
        P(a, i, Log(1) + Log(2) * Log(3), Log(false) && Log(true), Log(true) || Log(false), Log(false) & Log(true), Log(true) ^ Log(true));
        a[Log(2)] += Log(5);
        P(a, 1 + 2 + "3" + 4 + 5, null + "x" + (object)null, i > 0 ? 1 : 2.5);
    }

    public static void TestNullable()
    {
        int? none = null, two = 2;
        bool? maybe = null;
        P(none + 1, two * two, none > 0, none <= 0, none == null, two == 2, none != two, none ?? 9, two.Value, none.HasValue, none.GetValueOrDefault(), none.GetValueOrDefault(4), none.ToString());
        P(maybe & false, maybe | true, maybe & true, !maybe, (double?)two, (int)two, ((object)two).GetType(), (int?)(object)3, (object)"s" as int?, two.Equals(2));
        two++;
        DateTime? when = null;
        string text = null;
        P(two, -two, when - DateTime.MinValue, text?.Length, text?.Length ?? -1, "ab"?.Length, text?.Trim().Length);
        Says(() => P(none.Value));
    }

    public static void TestUnboxing()
    {
        object n = 5;
        P((int)n, Try(() => (long)n), Try(() => (int)Id<object>(null)), Try(() => (string)n), n as string, n is IComparable, n == (object)5, n.Equals(5), n.Equals(5L), (Bits)n);
    }

    public static void TestPowersThatAreWhole()
    {
        P(Enumerable.Range(1, 30).Select(level => (int)Math.Pow(level * level, 1.5)), Enumerable.Range(1, 9).Select(n => (int)Math.Pow(n * n * n * n, 0.25)));
    }

    public static void TestNullOperand()
    {
        int? n = Id(3);
        P(n + null, n > null);
    }

    public static void TestCharsConvertOnlyToIntegers()
    {
        P(Convert.ToInt32('7'), Try(() => Convert.ToDouble('7')), Try(() => Convert.ToBoolean((object)'7')), Try(() => Convert.ToChar(true)), Convert.ToInt64((object)'7'));
    }
}
