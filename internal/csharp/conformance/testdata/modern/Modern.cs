using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using static Out;

public static partial class Modern
{
    record Pet(string Name, int Age) { public string Owner { get; init; } = "none"; }
    record struct Spot(int X, int Y);
    class Counter(int start) { public int Next() => start++; }
    interface IGreeter { string Greet() => "hello"; }
    class Greeter : IGreeter { }

    static string Describe(object value) => value switch
    {
        null => "nothing",
        int and (< 0 or > 99) => "far",
        int n => "near " + n,
        string { Length: 0 } => "empty",
        Pet { Age: >= 10, Name.Length: var size } => "old " + size,
        Pet(var name, _) => name,
        int[] and [1, .., var last] => "ends " + last,
        not string => "other",
        _ => "text"
    };

    static string Kind(object value)
    {
        switch (value)
        {
            case null: return "nothing";
            case int n when n < 0: return "negative";
            case int n: return "int " + n;
            case "a": return "the letter";
            case string s: return "text of " + s.Length;
            case IEnumerable<int> many: return "ints " + many.Sum();
            default: return "other";
        }
    }

    public static void TestPatterns()
    {
        P(Kind(null), Kind(-1), Kind(2), Kind("a"), Kind("bc"), Kind(new[] { 1, 2 }), Kind(1.5));
        P(new object[] { null, -1, 5, "", "s", new Pet("Rex", 11), new Pet("Ace", 1), new[] { 1, 2, 3 }, 2.5 }.Select(Describe));
        P((1, "a") switch { (0, _) => "zero", (_, "a") => "a", _ => "else" }, Id('q') is >= 'a' and <= 'z', Id<object>(null) is not null, Try(() => Id(3) switch { 1 => 1 }));
    }

    public static void TestRecords()
    {
        Pet pet = new("Rex", 3) { Owner = "Ann" }, older = pet with { Age = 4 };
        var (name, age) = older;
        P(name, age, older.Owner, pet == older, pet == older with { Age = 3 }, new Spot(1, 2) == new Spot(1, 2), new HashSet<Spot> { new(1, 2), new(1, 2) }.Count);
        var counter = new Counter(5);
        P(counter.Next(), counter.Next(), ((IGreeter)new Greeter()).Greet());
    }

    public static void TestRecordText()
    {
        P(new Pet("Rex", 3), new Spot(1, 2));
    }

    public static void TestRangesAndSpans()
    {
        int[] items = [1, 2, 3, 4, 5];
        List<int> list = [0, .. items[1..^2], 9];
        Span<int> span = items.AsSpan(1, 3);
        span[0] = 20;
        span[^1]++;
        int sum = 0;
        foreach (int n in span[1..]) sum += n;
        new Span<int>(ref sum)[0] += 100;
        ReadOnlySpan<char> text = "hello world".AsSpan(6);
        P(items, list, list[^1], "hello"[1..^1], "hello"[^1], sum, span.Length, text.ToString(), text[0], Try(() => items[3..1]));
    }

    public static void TestLocalFunctions()
    {
        int total = 0;
        void Add(int n) { total += n; if (n > 1) Add(n - 1); }
        string Twice(Func<string, string> f, string x) => f(f(x));
        Add(3);
        P(total, Twice(s => s + "!", "hi"));
    }

    static string Paired<A>(A first)
    {
        string With<B>(B second)
        {
            Func<string> names = () => typeof(A).Name + typeof(B).Name + First();
            return second is int ? With(1.5) + names() : names();
        }
        A First() => first;
        return With(2) + With<object>("s");
    }

    public static void TestGenericLocalFunctions()
    {
        int calls = 0;
        T Same<T>(T x) { calls++; return x; }
        IEnumerable<R> Each<T, R>(Func<T, R> map, params T[] items) where T : struct { foreach (T item in items) yield return map(item); }
        P(Same(1) + 1, Same("a").Length, Each(n => n / 2.0, 1, 2), new[] { 'x' }.Select(Same), calls, Paired('c'));
    }

    static T Smaller<T>(T a, T b) where T : System.Numerics.INumber<T> => a > b ? b : a;

    public static void TestSyntax()
    {
        string text = null;
        text ??= "set";
        int a = 1, b = 2;
        (a, b) = (b, a);
        using var nothing = default(IDisposable);
        static int Square(int n) => n * n;
        var lambda = (int n) => n + 1;
        P(text, a, b, (a, b) == (2, 1), Square(3), lambda(1), -8 >>> 28, 1_000 + 0b11, """raw "text" """, Smaller(2.5, 1.5), Smaller(3, 4));
    }

    public static void TestNewerLibrary()
    {
        var d = new Dictionary<string, int> { ["a"] = 1, ["b"] = 2 };
        foreach (var (key, value) in d)
            if (value == 1) d.Remove(key); else d[key] = 5;
        P(d, d.TryAdd("b", 0), d.GetValueOrDefault("z", 7), Math.Clamp(12, 0, 9), " a, b ,".Split(',', StringSplitOptions.TrimEntries | StringSplitOptions.RemoveEmptyEntries), "abc".Contains('b'), Enum.Parse<DayOfWeek>("Friday"));
        P(new string("span".AsSpan(1)), new System.Text.StringBuilder().Append("ab".AsSpan()).Append("c"), System.IO.Path.Join("/a", "/b", "c"), new int[0].FirstOrDefault(-1));
        P(Id(0.1) + 0.2, 1f / 3, 2.675.ToString("F2"), 1e15, 1e21, -0.0, new[] { "bb", "a" }.MinBy(s => s.Length), TimeSpan.FromMinutes(1) * 1.5);
    }

    struct Tally
    {
        public int Count;
        public void Add() => Count++;
        public readonly int Peek() { Add(); return Count; }
    }

    static int AddTo(in Tally tally) { tally.Add(); return tally.Count; }

    public static void TestCopiesOfStructs()
    {
        var tally = new Tally();
        ((Tally)tally).Add();
        (true ? tally : tally).Add();
        P(AddTo(tally), tally.Peek(), tally.Count);
    }

    public static void TestReferences()
    {
        Span<Tally> tallies = new Tally[1];
        tallies[0].Count = 4;
        tallies[0].Add();
        int a = 1, b = 2;
        (Id(true) ? ref a : ref b) = 7;
        ref int chosen = ref Id(false) ? ref a : ref b;
        chosen++;
        P(tallies[0].Count, a, b);
    }

    static partial void OnCounted(int count);

    public static void TestAnEmptyHookEvaluatesNothing()
    {
        int count = 0;
        OnCounted(count++);
        P(count);
    }

    public static void TestEachArmHasItsOwnNames()
    {
        Func<int> size = Id<object>(2) switch { string x => () => x.Length, int x => x > 0 ? () => x : null, _ => null };
        P(size(), Id(double.NaN) is double.NaN, Id<object>(1) is double.NaN);
    }
}
