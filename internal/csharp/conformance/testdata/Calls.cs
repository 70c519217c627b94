using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using static Out;

public static class Calls
{
    static string F(int x) { return "int"; }
    static string F(long x) { return "long"; }
    static string F(uint x) { return "uint"; }
    static string F(double x) { return "double"; }
    static string F(string x) { return "string"; }
    static string F(object x) { return "object"; }
    static string G<T>(T x) { return "T=" + typeof(T).Name; }
    static string G(int x) { return "plain"; }
    static string G<T>(List<T> x) { return "list of " + typeof(T).Name; }
    static string H(int a, params int[] rest) { return "params " + (rest == null ? -1 : rest.Length); }
    static string H(int a, int b) { return "two"; }
    static string Opt(int a, int b = 2, string c = "c", DayOfWeek d = DayOfWeek.Friday, TimeSpan e = default(TimeSpan)) { return a + " " + b + c + d + e; }
    static string L(Func<int> f) { return "Func<int>"; }
    static string L(Func<double> f) { return "Func<double>"; }
    static string L(Action f) { return "Action"; }
    static string Both<T>(T a, T b) { return typeof(T).Name; }

    public static void TestOverloads()
    {
        P(F(1), F((byte)1), F('c'), F(1u), F(1L), F(1UL), F(1f), F(1m), F(null), F(DayOfWeek.Monday), F(3000000000), F((int?)1));
        P(G(1), G(1L), G("s"), G(new List<char>()), G<int>(1), H(1), H(1, 2), H(1, 2, 3), H(1, null), H(1, new int[5]));
        P(L(() => 1), L(() => 1.0), L(() => { }), Both(1, 2.0), Both("a", new object()), Both(null, "s"));
    }

    public static void TestOptionalAndNamed()
    {
        P(Opt(1), Opt(1, c: "x"), Opt(c: Log("z"), a: Log(5)), Opt(0, 1, null, 0));
    }

    static void Swap<T>(ref T a, ref T b) { T held = a; a = b; b = held; }
    static void Split(int n, out int tens, out int ones) { tens = n / 10; ones = n % 10; }
    static ref int Second(int[] items) { return ref items[1]; }
    static int counter;
    class Cell { public int Value; }

    public static void TestByReference()
    {
        int a = 1;
        int[] items = { 7, 8 };
        var cell = new Cell { Value = 3 };
        Swap(ref a, ref items[0]);
        Swap(ref cell.Value, ref counter);
        Split(42, out int tens, out _);
        ref int second = ref Second(items);
        second += 10;
        P(a, items, cell.Value, counter, tens);
    }

    class Animal
    {
        public Animal() { Console.WriteLine("Animal sees " + Sound); }
        public virtual string Sound { get { return "..."; } }
        public string Hidden() { return "animal"; }
        public virtual string Meet(int x) { return "animal int"; }
        public virtual string Greet(string name = "base") { return name; }
    }

    class Dog : Animal, IComparable, ICloneable
    {
        string sound = Log("woof");
        public Dog() : this(Log(1)) { }
        Dog(int n) { sound += "!"; }
        public override string Sound { get { return sound + base.Sound; } }
        public new string Hidden() { return "dog"; }
        public override string Meet(int x) { return "dog int"; }
        public string Meet(double x) { return "dog double"; }
        public override string Greet(string name = "derived") { return "dog " + name; }
        int IComparable.CompareTo(object other) { return 7; }
        public virtual object Clone() { return "dog clone"; }
    }

    class Puppy : Dog { public override object Clone() { return MemberwiseClone(); } }

    public static void TestInheritance()
    {
        Dog dog = new Puppy();
        Animal animal = dog;
        P(animal.Sound, animal.Hidden(), dog.Hidden(), animal.Meet(1), dog.Meet(1), animal.Greet(), dog.Greet(), ((IComparable)dog).CompareTo(null), ((ICloneable)dog).Clone());
    }

    struct Serial
    {
        readonly int value;
        Serial(int value) { this.value = value; }
        public static implicit operator int(Serial s) { return s.value; }
        public static implicit operator Serial(int n) { return new Serial(n); }
        public static explicit operator Serial(string s) { return s.Length; }
        public static Serial operator ++(Serial s) { return s.value + 100; }
        public static bool operator true(Serial s) { return s.value != 0; }
        public static bool operator false(Serial s) { return s.value == 0; }
        public override string ToString() { return "#" + value; }
    }

    public static void TestUserOperators()
    {
        Serial s = (byte)5;
        long wide = s;
        s += 1;
        Serial? lifted = 3;
        P(s, wide, s + 1, s++, s, (Serial)"abc", (short)s, F(s), s ? "yes" : "no", s == 106, lifted, new[] { 1, 2, 3, 4 }[(Serial)2], "s" + s);
    }

    class Grid : IEnumerable
    {
        readonly Dictionary<string, int> cells = new Dictionary<string, int>();
        public List<int> Tags = new List<int>();
        public Cell Corner { get; } = new Cell();
        public int this[int x, int y] { get { return cells[x + "," + y]; } set { cells[x + "," + y] = value; } }
        public void Add(int x, int y) { this[x, y] = x * y; }
        public IEnumerator GetEnumerator() { return cells.GetEnumerator(); }
    }

    public static void TestInitialisers()
    {
        var grid = new Grid { [1, 1] = 5, Tags = { 1, 2 }, Corner = { Value = 9 } };
        grid[1, 1]++;
        var anonymous = new { grid.Tags.Count, Name = "n" };
        P(grid, grid.Tags, grid.Corner.Value, new Grid { { 2, 3 }, { 4, 5 } }, anonymous.Count, anonymous.Name, anonymous.Equals(new { Count = 2, Name = "n" }));
    }

    static string Describe(this IEnumerable<object> items) { return "objects"; }
    static string Describe(this string text) { return text ?? "no text"; }

    public static void TestExtensions()
    {
        Func<string> bound = "bound".Describe;
        P(new[] { "a" }.Describe(), ((string)null).Describe(), bound(), nameof(Describe), nameof(Cell.Value));
    }

    class Early { public static int A = B + 1, B = 10; static Early() { A += B; counter++; } }
    class Broken { public static int Value = 1 / Id(0); static Broken() { } }
    class PerType<T> { public static int Count; public static string Name = typeof(T).Name; }

    public static void TestStatics()
    {
        int before = counter;
        PerType<int>.Count += 2;
        PerType<string>.Count++;
        P(counter - before, Early.A, Early.B, counter - before, PerType<int>.Count, PerType<string>.Count, PerType<Cell>.Count, PerType<Cell>.Name);
        Throws(() => P(Broken.Value));
        Throws(() => P(Broken.Value));
    }

    class Mask
    {
        public int Bits;
        public static bool operator true(Mask mask) { return mask.Bits != 0; }
        public static bool operator false(Mask mask) { return mask.Bits == 0; }
        public static Mask operator &(Mask a, Mask b) { return new Mask { Bits = a.Bits & b.Bits }; }
        public static Mask operator |(Mask a, Mask b) { return new Mask { Bits = a.Bits | b.Bits }; }
    }

    public static void TestOwnShortCircuits()
    {
        Mask none = new Mask(), one = new Mask { Bits = 1 }, two = new Mask { Bits = 2 };
        P(one && two ? "yes" : "no", (one || two).Bits, (none || two).Bits, (none && null).Bits);
    }

    static int Line([System.Runtime.CompilerServices.CallerLineNumber] int line = 0) { return line; }

    public static void TestCallerLine()
    {
        int first = Line();
        P(Line() - first);
    }
}
