using System;
using System.Collections.Generic;
using System.Linq;

namespace Names
{
    public enum Hue { Red, Blue }
    public class Map { public static Map Internal; public int Width; public static int Size(int a) => a; public int Size() => 0; }
    public static class Extras { public static int Twice(this string text) => 2; }

    public class Item
    {
        private int secret;
        protected int guarded;
        public static int Count;
        public const int Most = 3;
        public int Amount { get; set; }
        public int State { get; set; }
        public int Hidden { private get; set; }
        public int Sink { set { } }
        public event Action Moved;
        public event Action Custom { add { } remove { } }
        public Map Map { get; set; }
        private void Tidy() { }
        protected void Guard() { }
        public void Delete() { }
        public static void Sweep() { }
        public class Part { }
        [Obsolete("use Delete", true)] public void Remove() { }
        [Obsolete("gone", true)] public int Old;
        [Obsolete] void Older() { Remove(); }
    }

    public class Sword : Item
    {
        new enum State { Sharp }
        int edge = 1;
        int other = edge; // CS0236@21
        int third = this.edge; // CS0027@21
        Action later = () => Delete(); // CS0236@30
        Map home = Map.Internal;
        Sword(int a) { }
        Sword() : this(edge) { } // CS0120@24
        Sword(long a) : this(this.edge) { } // CS0027@30

        void Unknown(Item item, List<int> list, IEnumerable<int> numbers)
        {
            missing = 1; // CS0103@13
            Missing(); // CS0103@13
            Missing.Call(1); // CS0103@13
            item.Wieght = 2; // CS1061@18
            item.Delet(); // CS1061@18
            Item.Cuont = 1; // CS0117@18
            Hue hue = Hue.Green; // CS0117@27
            int n = "abc".Lenght; // CS1061@27
            "abc".Normalize();
            System.Consol.WriteLine(); // CS0234@13
            base.Nothing(); // CS0117@18
            new Item { Wieght = 1 }; // CS0117@24
            Weapon weapon = new Weapon(nothing) { Damage = none }; // CS0246@13 CS0246@33 CS0103@40 CS0103@60
            weapon.Anything(1).More = 2;
            if (item is Weapon) { } // CS0246@25
            if (item is Weapon named) { } // CS0246@25
            var name = nameof(Nope) + nameof(Amount) + nameof(Item.Amount) + nameof(System.Linq) + nameof(Delete); // CS0103@31
            item.Where(x => true); // CS1061@18
            item.Twice(); // CS1929@13
            n = item.Count2; // CS1061@22
            n = numbers.Count; // CS0428@25
            n = Map.Nothing; // CS1061@21
            var sharp = State.Sharp;
            list.ForEach(x => x.Nope()); // CS1061@33
            list.Select(x => x.Nope).First().More(); // CS1061@32
            Missing(x => nope); // CS0103@13
            item.Missing(() => { nope(); }); // CS1061@18
            weapon.Use(() => nope);
            item.Delete(missing, () => nope); // CS0103@25 CS0103@40
            new Weapon(() => nope); // CS0246@17
            weapon.Used += () => nope;
            Weapon made = () => nope; // CS0246@13
            item.Delete(() => nope); // CS1501@18
            var anonymous = new { A = 1 };
            n = anonymous.B; // CS1061@27
            var pair = (left: 1, right: 2);
            n = pair.middle; // CS1061@22
            Console.WriteLine($"{item.Wieght}"); // CS1061@39
            var query = from x in list where x.Nope select x; // CS1061@48
        }

        void Misused(Item item, Sword sword)
        {
            item.Amount(); // CS1955@18
            Amount(); // CS1955@13
            Item(); // CS1955@13
            int n = Item; // CS0119@21
            n = System; // CS0118@17
            Console.WriteLine(Item); // CS0119@31
            n = item.Delete.Length; // CS0119@22
            n = item.Count; // CS0176@17
            n = item.Most; // CS0176@17
            item.Sweep(); // CS0176@13
            n = Item.Amount; // CS0120@17
            Item.Delete(); // CS0120@13
            n = item.secret; // CS0122@22
            n = secret; // CS0122@17
            item.Tidy(); // CS0122@18
            Tidy(); // CS0122@13
            n = item.guarded + sword.guarded + base.guarded; // CS1540@22
            item.Guard(); // CS1540@18
            n = item.Hidden; // CS0271@17
            n = item.Sink; // CS0154@17
            item.Sink = item.Hidden = 1;
            item.Moved(); // CS0070@18
            item.Moved = null; // CS0070@18
            item.Moved += Delete;
            item.Custom(); // CS0079@18
            item.Remove(); // CS0619@13
            n = item.Old; // CS0619@17
            n(); // CS0149@13
            n = item.Amount<int>; // CS0307@22
            List.Equals(1, 2); // CS0305@13
            n = item.Delete().Length; // CS0023@30
        }

        static void Static()
        {
            edge = 2; // CS0120@13
            Delete(); // CS0120@13
            this.Delete(); // CS0026@13
            base.Delete(); // CS1511@13
            Map other = Map.Internal;
            int n = Map.Size(1);
            n = Map.Width; // CS0120@17
            Action act = Delete; // CS0120@26
        }

        class Inner { int Read() => edge; } // CS0120@37
    }

    public class Merged
    {
        int hue;
        int hue; // CS0102@13
        const int none; // CS0145@19
        int Read() => this.hue + hue + none; // CS0229@28 CS0229@34
    }

    public class Orphan : Lost // CS0246@27
    {
        public Orphan() : base(1) { Name = "x"; } // CS1729@27 CS0103@37
        public Orphan(int a) { }
        public Orphan(long a) : base() { } // CS1729@33
        void Use(Item item, Lost lost) // CS0246@29
        {
            base.Use();
            this.Name = "x"; // CS1061@18
            GetType(); // CS0120@13
            item = this; // CS0029@20
            item = (Item)this; // CS0030@20
            object any = this;
            Take(this); // CS1503@18
            Keep(1); // CS1503@18
            Keep(null);
            Keep(this); // CS1503@18
            Keep(lost);
            Keep(1, 2); // CS1501@13
            lost = 1;
            if (item == this) { } // CS0019@17
            item = this as Item; // CS0039@20
            List<Lost> all = new List<Lost>(); // CS0246@18 CS0246@39
            all.Add(1); // CS1503@21
            all.Nope(); // CS1061@17
            item = all;
        }
        void Take(Item item) { }
        void Keep(Lost lost) { } // CS0246@19
    }
}
