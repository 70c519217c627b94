using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using static Out;

public static class Values
{
    interface ICounter { void Bump(); int Count { get; } }

    struct Point : ICounter
    {
        public int X, Y;
        public Point(int x) : this() { X = x; }
        public int Count { get { return X; } set { X = value; } }
        public void Bump() { X++; }
        public void Reset() { this = new Point(-1); }
        public override string ToString() { return "(" + X + "," + Y + ")"; }
    }

    struct Line { public Point From, To; public string Name; }
    struct Single1 { public double Only; public void Double() { Only *= 2; } }
    class Holder { public Point Field; public readonly Point Fixed; public Point Property { get; set; } public static Line Shared; }

    static void Change(Point p) { p.X = 99; }
    static void Change(ref Point p) { p.Y = 99; }
    static int BumpTwice<T>(T counter) where T : ICounter { counter.Bump(); counter.Bump(); return counter.Count; }

    public static void TestStructCopies()
    {
        Point a = new Point(1), b = a;
        b.X = 2;
        Change(a);
        Change(ref b);
        Line line = new Line { From = a }, other = line;
        other.From.X = 5;
        other.To.Bump();
        other.To.Count += 3;
        Holder.Shared.To.Y = 4;
        P(a, b, line.From, other.From, other.To, other.Name, Holder.Shared.To, BumpTwice(a), a);
        a.Reset();
        var one = new Single1 { Only = 1.5 };
        one.Double();
        P(a, one.Only, default(Single1).Only, one);
    }

    public static void TestStructPlaces()
    {
        var holder = new Holder();
        holder.Field.Bump();
        holder.Fixed.Bump();
        holder.Property.Bump();
        var array = new Point[2];
        array[0].Bump();
        array[1].Y += 7;
        var list = new List<Point>(array);
        list[0].Bump();
        foreach (Point p in array) p.Bump();
        P(holder.Field, holder.Fixed, holder.Property, array, list);
    }

    public static void TestBoxedStructs()
    {
        var p = new Point(1);
        ICounter boxed = p, same = boxed;
        boxed.Bump();
        P(p, same, (Point)boxed, p.Equals(new Point(1)), p.Equals(boxed), new Line { Name = "a" }.Equals(new Line { Name = "A".ToLower() }));
        P(new Dictionary<Point, int> { { p, 4 } }[new Point(1)], new List<Point> { p }.Contains(new Point(1)));
    }

    public static void TestArrays()
    {
        int[,] grid = { { 1, 2, 3 }, { 4, 5, 6 } };
        int[][] jagged = { new[] { 1 }, new int[2], null };
        object[] covariant = new string[1];
        grid[1, 2] *= 2;
        P(grid, grid.Length, grid.Rank, grid.GetLength(1), grid.GetUpperBound(0), grid.GetValue(1, 0), jagged, new[] { 1, 2.5 }.GetType(), grid.GetType(), new bool[1], new string[1]);
        P(Try(() => grid[0, 3]), Try(() => jagged[-1 + Id(0)]), Try(() => jagged[2][0]), Try(() => new int[Id(-1)]), Try(() => covariant[0] = 1), covariant is string[], jagged[0] is IList<int>);
        IList<int> list = jagged[1];
        list[1] = 8;
        P(list.Count, list.IndexOf(8), list.Contains(3), ((IList)list)[1], Try(() => list.Remove(8)), ((int[])jagged[1].Clone())[1]);
    }

    class Box<T> where T : new()
    {
        public T Item = new T();
        public class Inner<U> { public string Names() { return typeof(T).Name + typeof(U).Name; } }
        public virtual string Map<U>(U other) { return "box " + typeof(U).Name; }
    }

    class IntBox : Box<int> { public override string Map<U>(U other) { return "ints " + default(U) + base.Map(new[] { other }); } }
    static T Largest<T>(params T[] items) where T : IComparable<T> { T best = items[0]; foreach (T item in items) if (item.CompareTo(best) > 0) best = item; return best; }
    static string Test<T>(object value) { return (value is T) + "/" + (default(T) == null); }

    public static void TestGenerics()
    {
        Box<int> box = new IntBox();
        IEnumerable<object> objects = new List<string> { "v" };
        Func<string, object> variant = (Func<object, string>)(o => "got " + o);
        P(box.Item, box.Map(2.5), new Box<List<int>>().Item, new Box<Point>.Inner<string>().Names(), Largest(3, 9, 4), Largest("a", "C", "b"), objects, variant("x"));
        P(Test<int>(1), Test<int?>(1), Test<string>(null), Test<IEnumerable<object>>(new int[0]), Test<ICounter>(new Point()));
    }

    static (int Low, int High) Bounds(int[] items) { return (items.Min(), items.Max()); }

    public static void TestTuples()
    {
        var bounds = Bounds(new[] { 4, 1, 9 });
        bounds.Low--;
        ValueTuple<long, string> wide = (1, null);
        var keyed = new Dictionary<(int, string), int> { { (1, "a"), 5 } };
        P(bounds, bounds.Item2, wide, keyed[(1, "a")], Tuple.Create(1, "b"), Tuple.Create(1, 2).Equals(Tuple.Create(1, 2)), (1, 2).CompareTo((1, 3)));
    }
}
