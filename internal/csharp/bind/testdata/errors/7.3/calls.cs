using System;
using System.Collections.Generic;
using System.Linq;
using System.Linq.Expressions;

namespace Calls
{
    public delegate void Callback(int state);
    public abstract class Shape { protected Shape(int sides) { } public abstract void Draw(); public virtual void Move(int x, int y = 0) { } }
    public static class Tools { }
    public class Locked { private Locked() { } public Locked(int a, int b) { } protected Locked(string s) { } }
    public class Square : Shape
    {
        public Square() { } // CS7036@16
        public Square(int a) : base(a, a) { } // CS1729@32
        public Square(string a) : base(a) { } // CS1503@40
        public Square(long a) : this(1, 2, 3) { } // CS1729@33
        public override void Draw() { base.Draw(); } // CS0205@39
        public override void Move(int left = 0, int top = 0) { }
    }
    public class Implied : Locked { } // CS0122@18
    public class Circle : Shape { public override void Draw() { } public override void Move(int x, int y) { } } // CS7036@18

    [AttributeUsage(AttributeTargets.All)]
    public class LevelAttribute : Attribute { public LevelAttribute(int level) { } public bool Open { get; set; } public int Fixed => 1; }

    [Level("high")] // CS1503@12
    public class Caller
    {
        static int level = 1;
        [Level] int a; // CS7036@10
        [Level(1, Opne = true)] int b; // CS0246@19
        [Level(level)] int c; // CS0182@16
        [Level(Nope.High)] int d; // CS0103@16
        [Level(1, Open = 2)] int e; // CS0029@26
        [Level(1, Fixed = 2)] int f; // CS0617@19
        [Level(1 + 2, Open = true)] int g;
        void Defaults(int a = "x", int b = level, string c = null, DateTime d = default(DateTime), decimal e = 1.5m, int f = nope) { } // CS1750@27 CS1736@44 CS0103@126

        void One(int a) { }
        void Two(int a, string b) { }
        void Many(int a) { }
        void Many(int a, int b, int c) { }
        void Many(int a, int b, int c, int d) { }
        void Rest(string a, params int[] b) { }
        void Swap(ref int a, out int b) { b = 0; }
        void Tie(int a, double b) { }
        void Tie(double a, int b) { }
        void Text(string a) { }
        void Text(int[] a) { }
        T Make<T>() where T : new() => new T();
        T Bare<T>() => new T(); // CS0304@24
        void Same<T>(T a, T b) { }
        void Shaped<T>(T a) where T : Shape { }
        void Later(Callback callback) { }
        void Tree(Expression<Func<int, bool>> test) { }
        int Number(int a) => a;
        void Named(string a) { }

        void Arguments(Square square, Circle circle, Callback callback, List<int> list)
        {
            int n = 0;
            long wide = 0;
            One(); // CS7036@13
            One(1, 2); // CS1501@13
            One("x"); // CS1503@17
            One(1.5); // CS1503@17
            One(null); // CS1503@17
            One(One); // CS1503@17
            One(() => 1); // CS1660@20
            One(One(1)); // CS1503@17
            Two("x", // CS1503@17
                2); // CS1503@17
            Many(1, 2); // CS1501@13
            Many(); // CS1501@13
            Many(1, 2, 3, 4, 5); // CS1501@13
            Rest("x", 1, "y"); // CS1503@26
            Rest(); // CS7036@13
            One(b: 1); // CS1739@17
            Two(1, a: 2); // CS1744@20
            Swap(n, out n); // CS1620@18
            Swap(ref n, ref n); // CS1620@29
            Swap(ref wide, out n); // CS1503@22
            Swap(ref list.Count, out n); // CS0206@22
            Swap(ref 1, out n); // CS1510@22
            One(ref n); // CS1615@21
            One(missing, 2); // CS0103@17
            Tie(1, 1); // CS0121@13
            Text(null); // CS0121@13
            Math.Round(n); // CS0121@18
            Make(); // CS0411@13
            Make<Square, int>(); // CS0305@13
            Make<Locked>(); // CS0310@13
            One<int>(1); // CS0308@13
            Same(1, "x"); // CS0411@13
            Shaped("x"); // CS0311@13
            square.Move();
            square.Move(left: 1);
            circle.Move(1); // CS7036@20
            callback(); // CS7036@13
            callback(1, 2); // CS1593@13
            callback("x"); // CS1503@22
            callback.BeginInvoke(1, null, null);
            list.Add("x"); // CS1503@22
            list.Take("x"); // CS1503@23
            list.Take(); // CS1501@18
            list.First(1, 2, 3); // CS1501@18
            n = list["x"]; // CS1503@22
            n = list[1, 2]; // CS1501@17
            n = n[0]; // CS0021@17
            n = (new int[1])[0, 0]; // CS0022@17
            n = (new int[1])[1.5]; // CS0266@30
            void Local(int a) { }
            Local("x"); // CS1503@19
            Local(); // CS7036@13
            Console.WriteLine(Number); // CS1503@31
            new string('a'); // CS1503@24
        }

        void Creation()
        {
            new Shape(1); // CS0144@13
            new IDisposable(); // CS0144@13
            new Tools(); // CS0712@13
            new Locked(); // CS0122@17
            new Locked("x"); // CS0122@17
            new Locked(1); // CS7036@17
            new Locked(1, "x"); // CS1503@27
            new Locked(missing, 1, 2); // CS1729@17 CS0103@24
            new Locked(missing, "x"); // CS0103@24 CS1503@33
            new Square(1, 2); // CS1729@17
            new DateTime(1, 2); // CS1503@29
            new Caller(1); // CS1729@17
            new Callback(1); // CS0149@26
            Callback made = new Callback(One);
            new Callback(); // CS1729@13
            new List<int> { "x" }; // CS1503@29 CS1950@29
            new Dictionary<int, int> { 1 }; // CS7036@40
            new Dictionary<int, int> { { 1, "x" } }; // CS1950@40 CS1503@45
            new Caller { 1 }; // CS1922@24
            new Caller { a = 1, a = 2 }; // CS1912@33
            new Caller { level = 1 }; // CS1914@26
            var mixed = new[] { 1, "x" }; // CS0826@25
            int[] sized = new int[2] { 1, 2, 3 }; // CS0847@38
            int single = { 1 }; // CS0622@26
        }

        void Delegates(List<int> list)
        {
            Callback c = Named; // CS0123@26
            c = Number; // CS0407@17
            c = () => { }; // CS1593@20
            c = (string s) => { }; // CS1678@25 CS1661@28
            c = s => { return 1; }; // CS8030@24
            c = s => s + 1; // CS0201@22
            c += Named; // CS0123@18
            c += s => nope(); // CS0103@23
            c = delegate { };
            Func<int> f = () => "x"; // CS0029@33 CS1662@33
            f = () => { return; }; // CS0126@25
            int n = () => 1; // CS1660@24
            n = Number; // CS0428@17
            object any = Number; // CS0428@26
            any = () => 1; // CS1660@22
            var inferred = Number; // CS8370@28
            var lambda = () => 1; // CS8370@26
            Later(Named); // CS1503@19
            Later(Number); // CS0407@19
            Later(() => { }); // CS1593@22
            Later((string s) => { }); // CS1678@27 CS1661@30
            Later(s => { return 1; }); // CS8030@26
            Later(One(1)); // CS1503@19
            list.Where(x => x + 1); // CS0029@29 CS1662@29
            list.Find(x => "x"); // CS0029@28 CS1662@28
            Tree(x => x > 1);
            Tree(x => x.Nope); // CS1061@25
            list.AsQueryable().Where(x => x > 1).Select(x => x.ToString()).First().Trim();
            if (Number) { } // CS0428@17
            if (!Number) { } // CS0023@17
            if (Number == 1) { } // CS0019@17
            string text = "x" + Number; // CS0019@27
            foreach (var each in Number) { } // CS0446@34
            n = Number[0]; // CS0021@17
        }
    }
}
