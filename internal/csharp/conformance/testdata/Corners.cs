using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using Table = System.Collections.Generic.Dictionary<string, int>;
using static Out;

// The odd corners of the language that long-lived shards have found.
public static class Corners
{
    struct Pair
    {
        public int A, B;
        public static int Made;
        public Pair(int a) { A = a; B = A + Made++; }
        public Pair(int a, int b) : this(a) { B += b; }
        public Pair(Pair other) { this = other; A = -A; }
        public int this[int i] { get { return i == 0 ? A : B; } set { if (i == 0) A = value; else B = value; } }
        public Func<int> Later() { Pair copy = this; return () => copy.A; }
        public IEnumerable<int> Both() { yield return A++; yield return A; }
        public override string ToString() { return A + "/" + B; }
    }

    struct Outer
    {
        public Pair First, Second;
        public Outer(int n) { First = new Pair(n); Second = First; Second.A++; int.TryParse("7", out First.B); Second[1] = 3; }
    }

    public static void TestStructConstructors()
    {
        Pair one = new Pair(1), two = new Pair(2, 10), three = new Pair(two);
        var outer = new Outer(5);
        one = new Pair(one.B + one.A);
        one[1] += 100;
        var table = new Dictionary<int, Pair[]> { { 0, new[] { one } } };
        table[0][0].A = 42;
        Pair unset;
        unset.A = unset.B = 4;
        P(one, two, three, outer.First, outer.Second, table[0][0], unset, two.Both(), two, two.Later()());
    }

    public static void TestCompoundAssignment()
    {
        int n = 10; double d = 1; long wide = 1; string s = null; object o = "o"; float f = 1; bool b = true; uint u = 1;
        n *= 1 + 2; n /= 4; n %= 5; n ^= 7; n -= n++ - --n; d /= 3; d++; wide <<= 40; wide |= 1; s += 1; s += null; s += 'c'; o += "x"; f *= 0.1f; f += 1; b &= n > 0; b ^= true; u -= 2;
        var table = new Table { { "k", 1 } };
        table[Log("k")] += table["k"]++;
        int a, c;
        a = c = table["j"] = 5;
        P(n, d, wide, s, o, f, b, u, table, a + c, (int)(f * 100), f == 1.1, (double)f);
    }

    public static void TestConstantsAndLiterals()
    {
        const byte small = 200;
        const long big = 1L << 40;
        const double third = 1 / 3;
        const char letter = (char)('a' + 2);
        P(small + small, big, third, letter, 0x7FFFFFFF + 1L, 0xFFFFFFFF, -2147483648, (-2147483648).GetType(), 0xFF00FF00u >> 8, 1e3, 5.ToString(), 1.0.Equals(1), .5f, sizeof(long), '\x41', "\u00e9\t".Length, @"a""\n");
        P(1 == 1.0, 'a' == 97, 10 / 4 * 1.0, 10 / 4f, -7 / 2, int.MinValue / Id(2), (true ? 1 : 'c').GetType(), (Id(true) ? small : 1).GetType(), (Id(false) ? null : "s"), 7 & -2 | 1 ^ 3, 1 + 2 << 3, Id(-1) < 1u);
    }

    class Name
    {
        readonly string text;
        Name(string text) { this.text = text; }
        public static implicit operator Name(string text) { return new Name(text); }
        public static implicit operator Name(int number) { return new Name("#" + number); }
        public static implicit operator string(Name name) { return name == null ? "nobody" : name.text; }
        public static implicit operator int(Name name) { return name.text.Length; }
        public override string ToString() { return "Name(" + text + ")"; }
    }

    class Money
    {
        public int Amount;
        public static bool operator ==(Money a, Money b) { return ReferenceEquals(a, b) || (object)a != null && (object)b != null && a.Amount == b.Amount; }
        public static bool operator !=(Money a, Money b) { return !(a == b); }
        public static Money operator +(Money a, int n) { return new Money { Amount = a.Amount + n }; }
        public static bool operator !(Money a) { return a.Amount == 0; }
    }

    static string Take(int n) { return "int"; }
    static string Take(object o) { return "object"; }
    static bool Same<T>(T a, T b) where T : class { return a == b; }

    public static void TestUserConversions()
    {
        Name[] names = { "a", 5, (short)6, null };
        string text = names[3];
        object boxed = names[0];
        P(names, text, Take(names[0]), string.Format("{0}", names[1]), $"{names[1]}", (long)names[1], boxed is string, Try(() => (string)boxed), names[3] ?? "else");
        Money a = new Money(), b = new Money();
        P(a == b, (object)a == b, Same(a, b), a.Equals(b), new List<Money> { a }.Contains(b), !a, (a += 2).Amount, a != null);
    }

    public static void TestStringIdentity()
    {
        string built = new string('a', 1) + "b";
        object literal = "ab";
        P(built == "ab", literal == (object)"ab", literal == (object)built, literal.Equals(built), (object)string.Empty == (object)"", new Hashtable { { "ab", 1 } }[built], new ArrayList { "ab" }.Contains(built));
    }

    enum Layer : byte { Invalid, One, Two = 0x10, Last = Two }
    enum Huge : long { Far = 1L << 40 }
    class Color { public static Color Red = new Color(); public string Tag = "instance"; }
    class Painter { public Color Color = new Color(); public Layer Layer = Layer.One; public string Both() { return Color.Red.Tag + Color.Tag + Layer.Two + Layer.ToString(); } }

    public static void TestEnumCorners()
    {
        Layer layer = 0;
        layer++;
        object boxed = (byte)16;
        P(layer, (Layer)Id(257), ~Layer.One, (Layer)boxed, (int)(Layer)Id(2.9), (double)Huge.Far, Layer.Two - 1, "" + layer + 1, (Enum)layer, ((IConvertible)layer).ToInt32(null), Convert.ToInt64(Huge.Far), new Painter().Both());
        foreach (int number in Enum.GetValues(typeof(DayOfWeek))) Log(number);
        foreach (Layer each in new byte[] { 1 }) Log(each);
        P(Try(() => (int)(object)layer), new int[20][(int)Layer.Two], (Layer?)null == layer, string.Format("{0:X} {0,5} {0:D}", layer));
    }

    interface IShape { string Name { get; } string Draw(); }
    class Shape : IShape { public string Name { get { return "shape"; } } public virtual string Draw() { return "shape"; } }
    class Circle : Shape { public new string Name { get { return "circle"; } } public new virtual string Draw() { return "circle"; } }
    class Ring : Circle { public override string Draw() { return "ring " + base.Draw(); } }
    abstract class Plan { public virtual int Size { get; set; } public abstract override string ToString(); protected static string Kind = "plan"; }
    class Small : Plan { public override int Size { set { base.Size = value / 2; } } public override string ToString() { return Kind + Size; } }

    public static void TestHidingAndInterfaces()
    {
        foreach (Shape shape in new[] { new Shape(), new Circle(), new Ring() }) P(shape.Name, shape.Draw(), ((IShape)shape).Name, ((IShape)shape).Draw(), (shape as Circle)?.Draw());
        var small = new Small { Size = 20 };
        small.Size += 4;
        P(small);
    }

    class Base { public static string Trail = "b"; static Base() { } }
    class Derived : Base { static Derived() { Trail += "d"; } public static void Touch() { } }
    class Tables { public static int[] Early = Make(); public static List<int> Late = new List<int>(); static int[] Make() { return new int[Late == null ? 1 : 2]; } }

    public static void TestStaticOrder()
    {
        P(Derived.Trail, Tables.Early.Length);
        Derived.Touch();
        P(Base.Trail);
    }

    static string Many(params object[] items) { return items == null ? "null" : items.Length.ToString(); }
    static void Alias(ref int a, ref int b) { a++; b *= 2; a++; }
    static int field;
    static int Bump() { return ++field; }

    public static void TestArguments()
    {
        int n = 1;
        Alias(ref n, ref n);
        P(Many(), Many(null), Many((object)null), Many(new string[2]), Many(new int[2]), Many(null, null), n, field + Bump() + field, Math.Max(n++, n++), n);
        field += Bump();
        var list = new List<int> { 1 };
        list[0] = list.Count + (list = new List<int> { 7, 8 })[0];
        P(field, list);
    }

    public static void TestScopesAndLoops()
    {
        var seen = new List<Func<int>>();
        int round = 0;
        while (round < 2)
        {
            int fresh;
            switch (round++) { case 0: int shared = 1; fresh = shared; break; default: shared = 2; fresh = shared; break; }
            seen.Add(() => fresh++);
        }
        for (;;) { try { try { break; } finally { round += 10; } } finally { round *= 2; } }
        int[] items = { 1, 2, 3 };
        foreach (int item in items) { items[2] = 9; Log(item); items = new int[3]; }
        do { if (round > 0) continue; round = -1; } while (false);
        P(seen[0](), seen[0](), seen[1](), round);
    }

    public static void TestLongTables()
    {
        var big = new Dictionary<int, int>();
        for (int i = 0; i < 600; i++) big[i] = i;
        var zeros = new List<int>(new int[1000]);
        int sum = 0;
        foreach (int zero in zeros) sum += zero + 1;
        foreach (var pair in big) sum += pair.Value;
        P(sum, zeros[999], zeros.IndexOf(0), big.Keys.Last(), big.ContainsKey(599), new int[1000].Sum(), new string[500].Length, new bool[30, 30][29, 29]);
    }
}
