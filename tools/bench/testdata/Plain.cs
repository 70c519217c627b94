using System;
using System.Collections.Generic;
using System.Text;

// Plain C# of several kinds. Each method returns a checksum, on which both runtimes must agree.
public static class Plain
{
    public static void Main(string[] args)
    {
        Console.WriteLine(typeof(Plain).GetMethod(args[0]).Invoke(null, null));
    }

    // Nothing measures the start of a process, which is taken off the others.
    public static long Nothing() { return 0; }

    static int Fibonacci(int n) { return n < 2 ? n : Fibonacci(n - 1) + Fibonacci(n - 2); }

    static int Clamp(int value, int low, int high)
    {
        if (value < low) return low;
        if (value > high) return high;
        return value;
    }

    static int Divisor(int a, int b) { return b == 0 ? a : Divisor(b, a % b); }

    public static long Calls()
    {
        long sum = Fibonacci(32);
        for (int i = 0; i < 2000000; i++) sum += Clamp(i % 300, 20, 250) + Divisor(i, 36);
        return sum;
    }

    static int Sieve(int limit)
    {
        var isComposite = new bool[limit];
        int primes = 0;
        for (int i = 2; i < limit; i++)
        {
            if (isComposite[i]) continue;
            primes++;
            for (int j = i + i; j < limit; j += i) isComposite[j] = true;
        }
        return primes;
    }

    static long InsertionSort(int count)
    {
        var numbers = new int[count];
        for (int i = 0; i < count; i++) numbers[i] = i * 7919 % 10007;
        for (int i = 1; i < numbers.Length; i++)
        {
            int moved = numbers[i], j = i - 1;
            for (; j >= 0 && numbers[j] > moved; j--) numbers[j + 1] = numbers[j];
            numbers[j + 1] = moved;
        }
        long sum = 0;
        foreach (int n in numbers) sum = sum * 31 + n;
        return sum;
    }

    static long Multiply(int side)
    {
        double[] a = new double[side * side], product = new double[side * side];
        for (int i = 0; i < a.Length; i++) a[i] = i % 17 * 0.5;
        for (int row = 0; row < side; row++)
            for (int column = 0; column < side; column++)
                for (int k = 0; k < side; k++)
                    product[row * side + column] += a[row * side + k] * a[k * side + column];
        return (long)product[side + 1];
    }

    static long Hash(int size, int rounds)
    {
        var bytes = new byte[size];
        int hash = 0;
        for (int round = 0; round < rounds; round++)
            for (int i = 0; i < bytes.Length; i++)
            {
                hash = (hash << 5) - hash + bytes[i];
                bytes[i] = (byte)(hash ^ i);
            }
        return hash;
    }

    public static long Arrays() { return Sieve(4000000) + InsertionSort(6000) + Multiply(160) + Hash(50000, 100); }

    interface IWeighed { int Weight { get; } }

    abstract class Thing : IWeighed
    {
        public Thing Next;
        public int Amount { get; set; }
        public virtual int Weight { get { return Amount; } }
        public abstract int Use(int times);
    }

    class Coin : Thing
    {
        public override int Use(int times) { return Amount += times & 3; }
    }

    class Sword : Thing
    {
        int hits = 50;
        public override int Weight { get { return base.Weight + 6; } }
        public override int Use(int times) { return hits > 0 ? hits-- : times; }
    }

    struct Place
    {
        public readonly int X, Y;
        public Place(int x, int y) { X = x; Y = y; }
    }

    public static long Objects()
    {
        long sum = 0;
        for (int round = 0; round < 2000; round++)
        {
            Thing first = null;
            for (int i = 0; i < 200; i++)
            {
                Thing made = i % 3 == 0 ? (Thing)new Sword() : new Coin();
                var place = new Place(i, round);
                made.Amount = place.X + place.Y;
                made.Next = first;
                first = made;
            }
            for (int times = 0; times < 10; times++)
                for (Thing each = first; each != null; each = each.Next)
                    sum += each.Use(times) + ((IWeighed)each).Weight + (each is Sword ? 1 : 0);
        }
        return sum;
    }

    public static long Dictionaries()
    {
        var names = new string[500];
        for (int i = 0; i < names.Length; i++) names[i] = "name" + i;
        long sum = 0;
        for (int round = 0; round < 40; round++)
        {
            var byNumber = new Dictionary<int, int>();
            var byName = new Dictionary<string, int>();
            for (int i = 0; i < 20000; i++)
            {
                int found;
                byNumber[i * 31] = i;
                if (byNumber.TryGetValue(i * 7, out found)) sum += found;
                if (i % 5 == 0) byNumber.Remove(i * 31 - 62);
                string name = names[i % names.Length];
                byName[name] = byName.ContainsKey(name) ? byName[name] + 1 : 0;
            }
            foreach (var pair in byNumber) sum += pair.Key - pair.Value;
            sum += byName[names[round]];
        }
        return sum;
    }

    public static long Strings()
    {
        long sum = 0;
        for (int round = 0; round < 3000; round++)
        {
            var builder = new StringBuilder();
            for (int i = 0; i < 20; i++) builder.Append("item ").Append(i + round).Append(',');
            string text = builder.ToString();
            for (int i = 0; i < text.Length; i++) sum += char.IsDigit(text[i]) ? 1 : 0;
            foreach (string part in text.TrimEnd(',').Split(','))
            {
                string line = string.Format("<b>{0}</b> x{1}", part.ToUpperInvariant(), round) + "!";
                sum += line.IndexOf('/') + line.Replace("<b>", "").Length + int.Parse(part.Substring(5));
            }
        }
        return sum;
    }
}
