using System;
using System.Collections.Generic;

namespace Values
{
    public enum Hue { Red, Blue = Red + 1, Both = Hue.Red | Blue, Text = "x", Real = 1.5 } // CS0029@74 CS0266@86
    public enum Small : byte { Big = 300 } // CS0031@38
    public struct Point { public int X; public int Y { get; set; } }
    public struct Serial { public static implicit operator int(Serial s) => 0; public static implicit operator Serial(int n) => new Serial(); }
    public class Item { public readonly int Id; public int Mass { get; private set; } public int Size => 1; public Point At { get; set; } }
    public sealed class Mobile { }
    public class Sword : Item { }

    public class User
    {
        static int counter;
        const int Fixed = counter; // CS0133@27
        const string Joined = "a" + "b";
        const decimal Price = 1.5m * 2;
        readonly int own;
        readonly Point origin;
        static readonly int shared;
        int Auto { get; }
        string field = 1; // CS0029@24
        int Property { get; } = "x"; // CS0029@33

        User() { own = 1; Auto = 2; origin.X = 1; shared = 1; Action later = () => own = 2; } // CS0198@51 CS0191@84

        void Conversions<T>(object any, Item item, Mobile mobile, Hue hue, int? maybe, double real, T open, bool flag)
        {
            int n = "x"; // CS0029@21
            n = real; // CS0266@17
            n = any; // CS0266@17
            n = null; // CS0037@17
            n = maybe; // CS0266@17
            n = hue; // CS0266@17
            n = Assignments(null, null); // CS0029@17
            hue = 1; // CS0266@19
            hue = 0;
            byte small = 300; // CS0031@26
            small = n; // CS0266@21
            small = flag ? 1 : 2; // CS0266@21
            uint positive = -1; // CS0031@29
            float single = 1.5; // CS0664@28
            decimal price = 1.5; // CS0664@29
            char letter = "x"; // CS0029@27
            string text = 'x'; // CS0029@27
            Sword sword = item; // CS0266@27
            mobile = item; // CS0029@22
            List<Item> items = new List<Sword>(); // CS0029@32
            IEnumerable<Item> fine = new List<Sword>();
            open = null; // CS0403@20
            n = open; // CS0029@17
            if (n) { } // CS0029@17
            while (item) { } // CS0029@20
            if (n = 1) { } // CS0029@17
            mobile = (Mobile)item; // CS0030@22
            n = (int)"x"; // CS0030@17
            n = (int)null; // CS0037@17
            n = (int)open; // CS0030@17
            flag = (bool)n; // CS0030@20
            text = (string)n; // CS0030@20
            var disposable = (IDisposable)mobile; // CS0030@30
            disposable = (IDisposable)item;
            small = (byte)300; // CS0221@21
            small = unchecked((byte)300);
            n = int.MaxValue + 1; // CS0220@17
            n = n / 0;
            n = 1 / 0; // CS0020@17
            mobile = item as Mobile; // CS0039@22
            n = any as int; // CS0077@17
            open = any as T; // CS0413@20
            if (item is Mobile named) { } // CS8121@25
            if (n is "x") { } // CS0029@22
            maybe = flag ? 1 : null; // CS8957@21
            var mixed = flag ? 1 : "x"; // CS0173@25
            any = flag ? item : mobile; // CS8957@19
            text = "a" + (flag ? 1 : "x"); // CS8957@27
            n = flag ? 1 : "x"; // CS0029@28
            var nothing = null; // CS0815@17
            var empty = Assignments(null, null); // CS0815@17
            var unset; // CS0818@17
            var braces = { 1 }; // CS0820@17
            const int local = n; // CS0133@31
            Math tools; // CS0723@13
        }

        void Operators(Item item, Mobile mobile, Hue hue, Point point, Serial serial, ulong big, int n, string text, bool flag, int? maybe)
        {
            flag = item == mobile; // CS0019@20
            flag = text == 1; // CS0019@20
            flag = hue == 1; // CS0019@20
            flag = hue == 0;
            flag = point == point; // CS0019@20
            flag = point == null; // CS0019@20
            flag = n == null;
            flag = text < text; // CS0019@20
            flag = n && flag; // CS0019@20
            flag = item = null || flag; // CS0019@27
            flag = maybe > 1 && serial == 1 && serial > serial;
            flag = !n; // CS0023@20
            flag = !item; // CS0023@20
            n = -text; // CS0023@17
            n = ~1.5; // CS0023@17
            n = n << 1L; // CS0019@17
            n = n & flag; // CS0019@17
            n = text - 1; // CS0019@17
            big = big + n; // CS0034@19
            hue = hue + hue; // CS0019@19
            hue = hue * 2; // CS0019@19
            hue |= Hue.Red;
            hue += 1;
            n += 1.5; // CS0266@13
            n *= 0.5; // CS0266@13
            n += "x"; // CS0029@13
            text -= "x"; // CS0019@13
            text += n;
            text++; // CS0023@13
            flag++; // CS0023@13
            hue++;
            serial++;
            byte small = 0;
            small += 1;
            small += n; // CS0266@13
            small <<= n;
            n = n ?? 1; // CS0019@17
            item = item ?? mobile; // CS0019@20
            n = maybe ?? 0;
            text = n?.ToString(); // CS0023@21
            n = item?.Size; // CS0266@17
            flag = n == 1 == 2; // CS0019@20
            flag = (1, 2) == (n, n);
        }

        void Assignments(Item item, List<Point> points)
        {
            item.Id = 1; // CS0191@13
            item.Mass = 1; // CS0272@13
            item.Size = 1; // CS0200@13
            item.Size++; // CS0200@13
            item.Size += 1; // CS0200@13
            item.At.X = 1; // CS1612@13
            item.At.Y = 1; // CS1612@13
            points[0].X = 1; // CS1612@13
            own = 1; // CS0191@13
            shared = 1; // CS0198@13
            Auto = 1; // CS0200@13
            origin.X = 1; // CS1648@13
            Joined = "x"; // CS0131@13
            Joined.Length = 1; // CS0200@13
            "abc"[0] = 'x'; // CS0200@13
            item.ToString() = "x"; // CS0131@13
            item.GetHashCode()++; // CS1059@13
            item.ToString = null; // CS1656@13
            this = null; // CS1604@13
            Item = null; // CS0118@13
            int.TryParse("1", out own); // CS0192@35
            new Item { Id = 1, Size = 2 }; // CS0191@24 CS0200@32
            var anonymous = new { A = 1 };
            anonymous.A = 2; // CS0200@13
            foreach (var point in points) { point = new Point(); } // CS1656@45
            foreach (var point in points) { point.X = 1; } // CS1654@45
            using (IDisposable held = null) { held = null; } // CS1656@47
        }
    }
}
