using System;
using System.Collections;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Linq.Expressions;
using System.Runtime.InteropServices;
using System.Threading;
using System.Threading.Tasks;
using Shade = Valid.Hue;

// Corners of the language that look like errors, and are none.
namespace Valid
{
    [Flags] public enum Hue : byte { None, Red = 1 << 1, All = byte.MaxValue, Rest = All & ~Red, Char = (byte)'a' }
    public enum Tint : short { Red = Hue.Red, Both = Hue.Rest | Red + 1 }
    public interface IHas { object Value { get; } }
    public interface IHasText : IHas { new string Value { get; } }
    public interface IBoth : IHas, IHasText { }
    public struct Text
    {
        public static implicit operator Text(string s) => default(Text);
        public static implicit operator Text(int n) => default(Text);
        public static explicit operator long(Text t) => 0;
        public static Text operator +(Text a, Text b) => a;
        public static bool operator true(Text a) => true;
        public static bool operator false(Text a) => false;
        public static Text operator &(Text a, Text b) => a;
        public static Text operator -(Text a) => a;
    }
    public class Named { public static implicit operator string(Named n) => ""; }
    public class Job { public static implicit operator Job(Action a) => null; }
    public class Bag : IEnumerable { public IEnumerator GetEnumerator() => null; }
    public class Duck { public Duck GetEnumerator() => this; public bool MoveNext() => false; public string Current => ""; }
    public static class Extras
    {
        public static void Add(this Bag bag, int a, params string[] rest) { }
        public static void Deconstruct<K, V>(this KeyValuePair<K, V> pair, out K key, out V value) { key = pair.Key; value = pair.Value; }
        public static int Size<T>(this T[,] grid) => 0;
        public static bool Has(this Enum all, Enum one) => true;
        public static void Each<T>(this IEnumerable<T> all, Action<T> act) { }
        public static void Each<T>(this IEnumerable<T> all, Action<int, T> act) { }
    }
    public abstract class Pool<T, TSelf> where T : class, IHas, new() where TSelf : Pool<T, TSelf>
    {
        protected T item;
        protected static int count;
        public virtual int Size { get; protected set; }
        public abstract U Make<U>(U from) where U : T;
        public T Take(TSelf other) => other.item ?? new T() ?? null;
        protected class Entry { public T Held; }
    }
    public class Thing : IHas { public object Value => null; }
    public class Things : Pool<Thing, Things>
    {
        public override int Size => 1;
        public override U Make<U>(U from) { Size = from.Value.GetHashCode() + count; return null; }
        class Helper { Thing Peek(Things things) => things.item ?? new Entry().Held; }
    }

    public class User
    {
        const long Wide = 5;
        const string None = null;
        const double Half = 1 / 2.0;
        const decimal Cost = 2m;
        const char Letter = (char)65;
        static readonly int[] table = { 1, 2 };
        static int seed = table.Length;
        Shade Shade { get; } = Shade.Red;
        event EventHandler Done;
        delegate ref int Finder(int[] all);
        [DllImport("x", CharSet = CharSet.Auto)] static extern int Native([Optional] int a, [In, Out] ref int b);
        static void Optional([Optional, DefaultParameterValue(1)] int a) { }
        User(out int n, Hue hue = 0, Text? text = null, long wide = Wide, CancellationToken token = new CancellationToken()) { n = 0; }
        User() : this(out var n) { seed = n; }
        ~User() { }

        static T Convert<T, U>(U value, object any, IHas has) where U : T
        {
            T same = value;
            var cast = (T)any;
            cast = (T)has;
            var other = (IHas)same;
            var back = (U)same;
            if (same == null || same is string || any is T) { return default; }
            return (T)(object)1;
        }

        void Numbers(byte small, ulong big, uint unsigned, Hue hue, Hue? maybe, int? count, decimal price, char letter, sbyte tiny)
        {
            const int few = 3;
            small = few * 2;
            big = Wide + big * 2 + unsigned + small + letter;
            long mixed = unsigned + tiny - -unsigned;
            unsigned = 0xFFFFFFFF & unsigned >> few;
            int min = -2147483648, wrapped = unchecked((int)0xFFFFFFFF + int.MinValue);
            unchecked { small = (byte)-1; }
            hue = 0.0 == 0 ? hue & ~Hue.Red : 0;
            hue = 1 + hue - 1;
            small = hue - Hue.Red;
            maybe = maybe | hue;
            maybe += 1;
            maybe = (Hue?)count ?? (Hue)price;
            count = null + count * -count;
            count++;
            price = -price * Cost + letter / 2m + (decimal)Half + (decimal)hue;
            price++;
            double? real = count ?? (double?)price;
            bool? three = null & (count > null | true);
            letter++;
            letter += 'a';
            small >>= few;
            small |= 1 << few;
            bool same = hue.Has(Hue.Red) && maybe == 0 && 0 != hue && (object)hue == null && None == null;
            switch (letter) { case Letter: case 'b' + 0 == 0 ? 'c' : 'd': break; }
            switch (count) { case null: case 1: break; }
            switch (big) { case 1: case Wide: break; }
        }

        void Own(Text text, Text? maybe, Named named, IBoth both, Func<int> read, Array any, IList<object> objects)
        {
            text = -(text + 1 + "x") && text;
            maybe = 1;
            maybe = maybe + text;
            text += 2;
            int n = (int)(long)text + (int)text + both.Value.Length;
            long? wide = (long?)maybe;
            if (text) { }
            string joined = named + "x" + null + 1 + read + (named + named);
            switch (named) { case "x": break; }
            bool same = named == "x" || read == null || read != Get || Get == read;
            Job job = (Action)Run;
            var strings = (string[])objects;
            objects = strings;
            strings = (string[])any;
            var wider = (IEnumerable<IHas>)new List<Thing>();
            var narrower = (Func<Thing>)(Func<IHas>)null;
            Enum boxed = Hue.Red;
            n = (int)(ValueType)n + (int)(Hue)boxed + (int)(IComparable)n;
            int? held = boxed as object as int?;
            IFormattable format = $"{n}";
            Done += delegate { };
            Done -= (sender, e) => Run();
            Done?.Invoke(this, EventArgs.Empty);
            Done = null;
            lock (typeof(User)) { }
            using (null) { }
            using (new MemoryStream()) using (TextReader a = null, b = null) { }
        }

        static int Get() => 0;
        static void Run() { }
        static void Take(Func<int> f) { }
        static void Take(Func<string> f) { }
        static void Take(Action<int> f) { }
        static void Sum(params int[] all) { }
        static void Sum(int first, params long[] all) { }

        void Functions(List<string> names, Dictionary<int, List<Thing>> map, Finder find, int[,] grid)
        {
            Take(() => { while (true) { } return 1; });
            Take(() => "x");
            Take(Get);
            Func<int> forever = () => { for (;;) { } };
            Func<int> fails = () => throw new Exception();
            Func<int, Func<int, long>> curried = a => b => a + b;
            Expression<Func<string, object>> tree = s => s.Length;
            Converter<string, int> parse = int.Parse;
            Func<string, int> convert = System.Convert.ToInt32;
            Action<string> print = Console.WriteLine;
            Func<IEnumerable<string>> lazy = names.Distinct;
            new Thread(Run).Start();
            new Thread(() => Run()).Start();
            Task.Run(() => Get()).ContinueWith(t => t.Result + 1).Result.ToString();
            Task.Factory.StartNew(Run).Wait();
            names.Sort(string.CompareOrdinal);
            names.Sort((a, b) => a.Length - b.Length);
            names.Each((i, s) => s.Trim());
            names.Select(int.Parse).Sum().CompareTo(names.Max(s => s.Length * 1.5));
            names.Select(s => new { s, s.Length }).OrderBy(x => x.Length).ThenBy(x => x.s, StringComparer.Ordinal).ToDictionary(x => x.s)[""].s.Trim();
            names.Aggregate(0L, (sum, s) => sum + s.Length, sum => sum.ToString()).Trim();
            names.GroupBy(s => s[0], (key, all) => (key, count: all.Count())).First().count.ToString();
            names.Zip(names, string.Concat).ToList();
            map.SelectMany(pair => pair.Value, (pair, thing) => thing.Value).Concat(names).Cast<IHas>();
            var query = from name in names join pair in map on name.Length equals pair.Key into pairs
                        from pair in pairs.DefaultIfEmpty() orderby name descending group pair by name into all select all.Key.Trim();
            foreach (var (key, things) in map) { things[key].Value.ToString(); }
            foreach (var each in new Duck()) { each.Trim(); }
            foreach (var cell in grid) { seed += cell + grid.Size(); }
            foreach (Hue hue in Enum.GetValues(typeof(Hue))) { }
            var bag = new Bag { 1, { 2, "a", "b" } };
            var nested = new Dictionary<int, List<int>> { [1] = { 1 }, [2] = new List<int> { Capacity = 1 } };
            find(table) = 1;
            ref int Local(int[] all) => ref all[0];
            Local(table)++;
            T Same<T>(T value) => value;
            Same("x").Trim();
            Sum();
            Sum(1, 2L);
            Sum(all: 1);
            Optional();
            (int a, string b) tuple = (1, null);
            (long, object) widened = tuple;
            (seed, _) = tuple;
            int.TryParse("1", out _);
            string.Join(",", names).Split(',', ';').Contains("x");
            Interlocked.Exchange(ref names, null).Clear();
        }

        IEnumerator<int> Numbers() { try { yield return 1; } finally { } yield break; }
        async Task Later()
        {
            async Task<int> Inner() => await Task.FromResult(1);
            seed = await Inner() + (await Task.WhenAll(Inner(), Inner()))[0];
            await await Task.WhenAny(Task.Delay(1));
        }
    }
}
