using System;
using System.Collections.Generic;
using static Out;

// Cases that a register machine can get wrong: operands read in place, constants held in instructions,
// locals that are not cleared, and jumps out of nested try blocks.
public static class Registers
{
    struct Pair
    {
        public int A, B;
        public int Bump() { return ++A; }
    }

    class Node
    {
        public int N;
        public Node Next;
        public int Sum(int other) { return N + other; }
    }

    static int Change(ref int n) { n += 100; return 1; }

    static int Fail() { throw new InvalidOperationException(); }

    public static void TestOperandsKeepTheirTurn()
    {
        int i = 1, j = 1;
        P(i + i++, i + (i = 10), j + Change(ref j), j < j++ + 1, j);
        var numbers = new[] { 0, 0, 0 };
        var first = numbers;
        i = 0;
        numbers[i] = i = 2;
        numbers[1] = (numbers = new[] { 7, 8, 9 })[0];
        P(first, numbers);
        Node node = new Node { N = 1 }, old = node;
        P(node.Sum((node = new Node { N = 20 }).N));
        node.Next = node = old;
        P(old.Next == null);
        var pair = new Pair();
        P(pair.A + pair.Bump() + pair.A);
    }

    public static void TestAFailedAssignmentLeavesTheLocal()
    {
        int n = 5;
        object text = "a";
        Node node = null;
        try { n = n + 1 + Fail(); } catch (InvalidOperationException) { }
        try { n = (int)text; } catch (InvalidCastException) { }
        try { node = new Node { N = Fail() }; } catch (InvalidOperationException) { }
        P(n, node == null);
    }

    static string Dirty() { string a = "a", b = a + a, c = b + b; return c + a; }

    static int FillByFields() { Pair pair; pair.B = 2; pair.A = 1; return pair.A * 10 + pair.B; }

    public static void TestAStructIsFilledFieldByField()
    {
        Dirty();
        int filled = FillByFields();
        P(filled);
    }

    static int Leave(int way, List<string> log)
    {
        for (int i = 0; i < 2; i++)
        {
            try
            {
                try
                {
                    if (way == 0) break;
                    if (way == 1) continue;
                    if (way == 2) goto end;
                    if (way == 3) return i;
                    Fail();
                }
                catch (InvalidOperationException) when (way == 4) { return 40; }
                finally { log.Add("inner"); i += 10; }
            }
            catch (InvalidOperationException) { log.Add("caught"); }
            finally { log.Add("outer"); }
        }
        log.Add("after");
        end: return -1;
    }

    public static void TestWaysOutOfNestedTryBlocks()
    {
        for (int way = 0; way < 6; way++)
        {
            var log = new List<string>();
            P(Leave(way, log), log);
        }
    }

    public static void TestOperatorsOnInt()
    {
        foreach (int n in new int[] { int.MinValue, -7, 0, 9, int.MaxValue })
        {
            P(n + 3, n - 3, n * 3, n / 3, n % 3);
            P(n & 3, n | 3, n ^ 3, n < 3, n <= 3, n > 3);
            P(n + -2, n - -2, n * -2, n / -2, n % -2);
            P(n & -2, n | -2, n ^ -2, n < -2, n <= -2, n > -2);
            P(n + int.MaxValue, n - int.MaxValue, n * int.MaxValue, n / int.MaxValue, n % int.MaxValue);
            P(n & int.MaxValue, n | int.MaxValue, n ^ int.MaxValue, n < int.MaxValue, n <= int.MaxValue, n > int.MaxValue);
            int k = 5;
            P(n + k, n - k, n * k, n / k, n % k);
            P(n & k, n | k, n ^ k, n < k, n <= k, n > k);
            P(n << 31, n << 33, n >> 1, n >> 65, n << (int)k, n >> (int)k, ~n, n >= 9, n == 9, n != k);
            P((sbyte)n, (byte)n, (short)n, (ushort)n, (int)n, (uint)n, (long)((float)n / 4), (double)n > 8.5);
        }
    }

    public static void TestOperatorsOnUint()
    {
        foreach (uint n in new uint[] { 0, 9, uint.MaxValue })
        {
            P(n + 3u, n - 3u, n * 3u, n / 3u, n % 3u);
            P(n & 3u, n | 3u, n ^ 3u, n < 3u, n <= 3u, n > 3u);
            P(n + uint.MaxValue, n - uint.MaxValue, n * uint.MaxValue, n / uint.MaxValue, n % uint.MaxValue);
            P(n & uint.MaxValue, n | uint.MaxValue, n ^ uint.MaxValue, n < uint.MaxValue, n <= uint.MaxValue, n > uint.MaxValue);
            uint k = 5;
            P(n + k, n - k, n * k, n / k, n % k);
            P(n & k, n | k, n ^ k, n < k, n <= k, n > k);
            P(n << 31, n << 33, n >> 1, n >> 65, n << (int)k, n >> (int)k, ~n, n >= 9, n == 9, n != k);
            P((sbyte)n, (byte)n, (short)n, (ushort)n, (int)n, (uint)n, (long)((float)n / 4), (double)n > 8.5);
        }
    }

    public static void TestOperatorsOnLong()
    {
        foreach (long n in new long[] { long.MinValue, -7, 9, long.MaxValue })
        {
            P(n + 3L, n - 3L, n * 3L, n / 3L, n % 3L);
            P(n & 3L, n | 3L, n ^ 3L, n < 3L, n <= 3L, n > 3L);
            P(n + -2L, n - -2L, n * -2L, n / -2L, n % -2L);
            P(n & -2L, n | -2L, n ^ -2L, n < -2L, n <= -2L, n > -2L);
            P(n + 5000000000, n - 5000000000, n * 5000000000, n / 5000000000, n % 5000000000);
            P(n & 5000000000, n | 5000000000, n ^ 5000000000, n < 5000000000, n <= 5000000000, n > 5000000000);
            long k = 5;
            P(n + k, n - k, n * k, n / k, n % k);
            P(n & k, n | k, n ^ k, n < k, n <= k, n > k);
            P(n << 31, n << 33, n >> 1, n >> 65, n << (int)k, n >> (int)k, ~n, n >= 9, n == 9, n != k);
            P((sbyte)n, (byte)n, (short)n, (ushort)n, (int)n, (uint)n, (long)((float)n / 4), (double)n > 8.5);
        }
    }

    public static void TestOperatorsOnUlong()
    {
        foreach (ulong n in new ulong[] { 0, 9, ulong.MaxValue })
        {
            P(n + 3ul, n - 3ul, n * 3ul, n / 3ul, n % 3ul);
            P(n & 3ul, n | 3ul, n ^ 3ul, n < 3ul, n <= 3ul, n > 3ul);
            P(n + ulong.MaxValue, n - ulong.MaxValue, n * ulong.MaxValue, n / ulong.MaxValue, n % ulong.MaxValue);
            P(n & ulong.MaxValue, n | ulong.MaxValue, n ^ ulong.MaxValue, n < ulong.MaxValue, n <= ulong.MaxValue, n > ulong.MaxValue);
            ulong k = 5;
            P(n + k, n - k, n * k, n / k, n % k);
            P(n & k, n | k, n ^ k, n < k, n <= k, n > k);
            P(n << 31, n << 33, n >> 1, n >> 65, n << (int)k, n >> (int)k, ~n, n >= 9, n == 9, n != k);
            P((sbyte)n, (byte)n, (short)n, (ushort)n, (int)n, (uint)n, (long)((float)n / 4), (double)n > 8.5);
        }
    }
}
