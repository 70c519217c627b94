using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using static Out;

// Pitfalls holds the cases in which a plausible shortcut gives a quietly different answer.
public static class Pitfalls
{
    interface IBump { void Bump(); int Count { get; set; } }
    struct Counter : IBump
    {
        public int N, Other;
        public int Count { get { return N; } set { N = value; } }
        public void Bump() { N++; }
    }
    struct Nest { public Counter Inner; public int Tag; }
    class Holder
    {
        public readonly Counter Frozen;
        public readonly Nest Deep;
        public static readonly Counter Shared;
        public Counter Auto { get; set; }
        public Holder() { Frozen.Bump(); Shared.Bump(); }
        static Holder() { Shared.Bump(); }
    }
    static void BumpAny<T>(ref T x) where T : IBump { x.Bump(); x.Count += 10; }

    public static void TestReadonlyStructs()
    {
        var h = new Holder();
        h.Frozen.Bump(); h.Deep.Inner.Bump(); h.Auto.Bump(); Holder.Shared.Bump();
        P(h.Frozen.N, h.Deep.Inner.N, h.Auto.N, Holder.Shared.N);
    }

    public static void TestStructThis()
    {
        var c = new Counter();
        BumpAny(ref c);
        P(c.N);
        IBump boxed = c;
        boxed.Count++; ((Counter)boxed).Bump();
        P(boxed.Count, c.N);
    }

    enum Small : byte { A = 1, B = 255 }
    enum Kind { None, One, Two }
    [Flags] enum Wide : ulong { Low = 1, Top = 1UL << 63 }

    public static void TestEnums()
    {
        Small s = Small.B; s++;
        Kind? k = Kind.One;
        P(s, ~Id(Small.A), Id(Kind.Two) - 0, Id(Kind.Two) - 1, Id(Small.A) - Small.B, k + 1, k == 0, k & Kind.One);
        P(Id(Wide.Top) > Wide.Low, Wide.Top | Wide.Low, (Kind)Id(2.9), (double)Id(Wide.Top), (decimal)Id(Kind.Two), (Kind)Id(1m));
        P(Try(() => (Kind)(object)1), Try(() => (long)(object)1), (object)Kind.One is int, ((object)1).Equals(Kind.One));
        P(Try(() => ((int[])(object)new[] { Kind.Two })[0]), Try(() => Enum.GetValues(typeof(Kind)).Cast<int>().Sum()));
        P(Try(() => { int sum = 0; foreach (int n in (int[])Enum.GetValues(typeof(Kind))) sum += n; return sum; }));
    }

    static string Pick(object x) { return "object"; }
    static string Pick(long x) { return "long"; }
    static string Pick(Kind x) { return "kind"; }
    static string Real(float x) { return "float"; }
    static string Real(double x) { return "double"; }
    static string Many(params object[] xs) { return xs == null ? "null" : "" + xs.Length; }
    static string Any<T>(T x) { return "T " + typeof(T).Name; }
    static string Any(IEnumerable<int> x) { return "sequence"; }
    static string Opt(int a, long b = 5, Kind? c = Kind.Two, decimal d = 1.50m, object e = null, double f = 1) { return a + " " + b + c + d + e + f / 2; }
    class Animal { public virtual string Say(int n = 1) { return "animal" + n; } public string Own(int n) { return "int"; } public virtual string Name { get { return "a"; } set { } } }
    class Dog : Animal { public override string Say(int n = 2) { return "dog" + n; } public string Say(double d) { return "double"; } public string Own(object o) { return "object"; } }
    class Pup : Dog { public new virtual string Name { get { return "p"; } } }
    class Runt : Pup { public override string Name { get { return "r" + base.Name; } } }

    public static void TestOverloads()
    {
        P(Pick(1), Pick('c'), Pick(1u), Pick(1UL), Real(1), Real(1L), Many(null), Many(new string[2]), Many(new int[2]), Many((object)null));
        P(Any(new List<int>()), Any(Enumerable.Empty<int>()), Any((byte)1 + (byte)1), Any(true ? 1 : 2L), Any(Id(true) ? (byte)1 : 2), Any(Id(true) ? 'a' : 2), Any(1u + -1), Any(Id(1u) + Id(1)), Any(-Id(1u)));
        P(Opt(1), new Dog().Say(), ((Animal)new Dog()).Say(), new Dog().Say(3), new Dog().Own(3), ((Animal)new Runt()).Name, ((Pup)new Runt()).Name);
    }

    interface IName { string Name(); }
    class First : IName { public string Name() { return "first"; } }
    class Hider : First { public new string Name() { return "hider"; } }
    class Explicit : IName { string IName.Name() { return "explicit"; } public virtual string Name() { return "public"; } }
    class Over : Explicit { public override string Name() { return "over"; } }
    class Private : First, IName { new string Name() { return "private"; } }

    public static void TestInterfaceMaps()
    {
        P(new IName[] { new Hider(), new Over(), new Private() }.Select(x => x.Name()));
        P(new List<string>() is IEnumerable<object>, (object)new List<int>() is IEnumerable<object>, (object)new string[0] is IList<object>, (object)(Action<object>)(x => { }) is Action<string>);
    }

    struct Maybe
    {
        public int N;
        public static bool operator true(Maybe m) { return m.N > 0; }
        public static bool operator false(Maybe m) { return m.N <= 0; }
        public static Maybe operator &(Maybe a, Maybe b) { return new Maybe { N = a.N * b.N }; }
        public static Maybe operator |(Maybe a, Maybe b) { return new Maybe { N = a.N + b.N }; }
        public static bool operator ==(Maybe a, Maybe b) { return a.N % 10 == b.N % 10; }
        public static bool operator !=(Maybe a, Maybe b) { return !(a == b); }
    }
    class Text
    {
        public string S;
        public static implicit operator Text(string s) { return new Text { S = "s" + s }; }
        public static implicit operator Text(int n) { return new Text { S = "n" + n }; }
        public static implicit operator string(Text t) { return t == null ? "none" : t.S; }
        public static implicit operator int(Text t) { return t == null ? -1 : t.S.Length; }
        public override string ToString() { return "text"; }
    }

    public static void TestUserOperators()
    {
        Maybe? one = new Maybe { N = 1 }, none = null;
        P(one == new Maybe { N = 11 }, none == one, none != null, (one | none).HasValue);
        Text a = "x", b = "x", nothing = null, fromNull = (string)null;
        P(a == b, fromNull.S, "<" + a, $"{a}", a == "sx", nothing > 0, a > 0, (nothing ?? "y").S, (long)a);
        object left = "ab", right = new string(new[] { 'a', 'b' });
        P(left == right, left == (object)("a" + "b"), Same("ab", (string)right));
    }
    static bool Same<T>(T a, T b) where T : class { return a == b; }

    public static void TestEvaluationOrder()
    {
        int i = 0; var a = new int[4];
        a[i++] = i++ + 10; i += i++ + ++i;
        P(a, i);
        int[] missing = null;
        P(Try(() => missing[0] = Log(1)));
        P(Try(() => a[9] = Log(2)));
        var old = a;
        a[0] = (a = new int[1]).Length;
        P(old[0], a[0]);
        int x = 1;
        P(Opt(b: x, a: x = 7), x + (x = 2) + x);
        string s = "a"; s += s += "b";
        P(s, 1 + 2 + "c" + 1 + 2, 'a' + 'b' + "c", s + null + 'd');
    }

    public static void TestCaptures()
    {
        var all = new List<Func<int>>();
        for (int i = 0; i < 2; i++) { int j = i; all.Add(() => i * 10 + j); }
        int n = 0;
        while (int.TryParse("" + n, out var read) && n++ < 2) all.Add(() => read);
        for (n = 0; (object)n is int held && n < 2; n++) all.Add(() => held);
        P(all.Select(f => f()));
        var c = new Counter();
        Action bump = c.Bump;
        bump(); bump();
        P(c.N);
    }

    static IEnumerable<int> Nested(int n)
    {
        try
        {
            foreach (var x in new List<int> { 1, 2 })
                try { switch (x) { case 1: yield return n++; goto case 2; case 2: yield return n++; break; } }
                finally { Log("in"); }
        }
        finally { Log("out"); }
    }

    public static void TestIterators()
    {
        var twice = Nested(5);
        P(twice.First(), twice.ToList(), twice.Zip(twice, (a, b) => a + b).Take(2).ToList());
        var e = twice.GetEnumerator();
        while (e.MoveNext()) { }
        P(e.Current, e.MoveNext());
    }

    static int Finish() { int n = 1; try { try { return n; } finally { n++; foreach (var x in Nested(0)) break; } } finally { Log(n); } }

    public static void TestFinally()
    {
        P(Finish());
        for (int i = 0; i < 2; i++) try { if (i == 0) continue; throw new ArgumentException(); } catch (ArgumentException) when (Log(i) == 1) { } finally { Log("f"); }
        P(Try(() => { try { throw new FormatException(); } catch { try { throw new OverflowException(); } catch { } throw; } }));
    }

    public static void TestNumbers()
    {
        byte b = 250; b += 10; short s = -1; s >>= 20; char c = 'a'; c += (char)1; int i = 7; i *= (int)1.5; uint u = 1; u -= 2; long l = 1 << Id(33);
        float f = 0.1f; f += 0.2f; double d = f;
        P(b, s, c, i, u, l, f, d, Id(-7) % 3, Id(-7.5) % 2, (int)Id(-0.9), (byte)Id(300), (float)Id(16777217), Id(16777217) == 16777216f, (long)Id(uint.MaxValue) + 1);
        double nan = Id(double.NaN);
        P(!(nan < 1), nan != nan, nan.Equals(nan), Id(0.0) == -0.0, 1 / Id(-0.0), Id(1UL << 63) / 3, (double)Id(ulong.MaxValue), Id(5m) / 2, Id(1.10m) + 1);
        int? none = null; int? two = 2; two++; none++;
        P(none < 1, !(none >= 1), none + two, none ?? 1.5, two?.CompareTo(1), none.ToString() == "", none.Equals(null), two.GetHashCode(), (long?)two, Try(() => (int)none), Try(() => none.GetType()));
        P(Try(() => checked(Id(int.MaxValue) + 1)), Try(() => { checked { byte x = 255; x++; return x; } }), Try(() => checked(-Id(int.MinValue))));
    }

    class Early { public static int A = Late.B + 1; static Early() { } }
    class Late { public static int B = Early.A + 10; static Late() { } }
    class Base { public static string Order; static Base() { Order += "Base"; } public int F = Log(2); public Base() { Log(Show()); } protected virtual int Show() { return 0; } public static void Touch() { } }
    class Derived : Base { static Derived() { Order += "Derived"; } int g = Log(1), h; public Derived() { h = 5; } protected override int Show() { return g + h; } }
    class Each<T> { public static int N; public class Inner { public static int M; } }

    public static void TestInitialisers()
    {
        P(Early.A, Late.B);
        Derived.Touch(); Log(Base.Order); new Derived(); Log(Base.Order);
        Each<int>.N++; Each<string>.N += 2; Each<object>.Inner.M += 3;
        P(Each<int>.N, Each<string>.N, Each<object>.N, Each<string>.Inner.M, Each<object>.Inner.M);
    }

    public static void TestPatterns()
    {
        int? n = null;
        switch (n) { case 0: Log("zero"); break; case null: Log("none"); break; }
        P(new { A = 1, B = "x" }.Equals(new { A = 1, B = "x" }), (1, "x"));
    }
}
