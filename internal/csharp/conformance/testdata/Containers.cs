using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using static Out;

public static class Containers
{
    public static void TestList()
    {
        var list = new List<int> { 5, 3, 8 };
        list.Insert(1, 9);
        list.AddRange(list);
        list.Remove(3);
        list.RemoveAt(0);
        P(list, list.Capacity, list.IndexOf(8), list.LastIndexOf(8), list.FindAll(n => n > 5), list.Find(n => n > 99), list.GetRange(1, 2), list.ConvertAll(n => "#" + n), list.TrueForAll(n => n > 0));
        P(list.RemoveAll(n => n == 9), list, Try(() => list[9]), Try(() => list.GetRange(2, 9)), Try(() => ((IList)list).Add("x")), list.AsReadOnly().Count);
        list.Reverse();
        list.TrimExcess();
        P(list, list.Capacity);
        Says(() => P(list[-1]));
        Says(() => { foreach (int n in list) list.Remove(n); });
        Says(() => list.ForEach(list.Add));
    }

    public static void TestSortKeepsNetsOrderOfEqualKeys()
    {
        foreach (int size in new[] { 2, 3, 9, 16, 17, 40, 100 })
        {
            List<int> list = Enumerable.Range(0, size).ToList();
            list.Sort((a, b) => (a * 7 % 5).CompareTo(b * 7 % 5));
            var untyped = new ArrayList(Enumerable.Range(0, size).ToArray());
            untyped.Sort(Comparer<int>.Create((a, b) => b % 3 - a % 3));
            P(string.Join(" ", list), string.Join(" ", untyped.ToArray()));
        }
        var spans = new List<TimeSpan> { TimeSpan.FromHours(2), TimeSpan.FromHours(-1), TimeSpan.Zero };
        var mixed = new List<ulong?> { ulong.MaxValue, null, 3 };
        var days = new[] { DayOfWeek.Friday, DayOfWeek.Monday };
        spans.Sort();
        mixed.Sort();
        Array.Sort(days);
        P(spans, spans.IndexOf(TimeSpan.Zero), mixed, days, new[] { 2.5, double.NaN, -1 }.OrderBy(x => x), new[] { "b", null, "A" }.OrderBy(x => x));
        Throws(() => new List<object> { new object(), new object() }.Sort());
    }

    public static void TestArrayHelpers()
    {
        int[] keys = { 3, 1, 2 };
        string[] items = { "c", "a", "b" };
        Array.Sort(keys, items);
        Array.Resize(ref keys, 5);
        Array.Copy(keys, 0, keys, 1, 3);
        var wide = new long[5];
        var boxed = new object[5];
        keys.CopyTo(wide, 0);
        keys.CopyTo(boxed, 0);
        Array.Reverse(items);
        Array.Clear(items, 0, 1);
        P(keys, items, wide, boxed, Array.IndexOf(items, "a"), Array.IndexOf((Array)keys, 2), Array.BinarySearch(new[] { 1, 3 }, 2), Array.Exists(keys, n => n == 3), Array.CreateInstance(typeof(string), 2).GetType());
        var bytes = new byte[6];
        Buffer.BlockCopy(new[] { 0x01020304, 5 }, 1, bytes, 1, 4);
        P(bytes);
        Throws(() => Array.Copy(keys, wide, 9));
        Throws(() => Array.Copy(keys, items, 1));
        Throws(() => Array.Copy(boxed, items, 1));
    }

    public static void TestDictionaryReusesFreedSlots()
    {
        var d = new Dictionary<string, int>();
        foreach (string key in "a b c d e f".Split()) d[key] = d.Count;
        d.Remove("b");
        d.Remove("e");
        d["x"] = d["y"] = d["z"] = 9;
        P(d, d.Keys, d.Values, d.ContainsValue(9), d.TryGetValue("b", out int gone), gone, Try(() => d["b"]), Try(() => d[null]), Try(() => d.Keys.Contains("a")));
        Throws(() => d.Add("a", 1));
        Says(() => { foreach (string key in d.Keys) d[key + "!"] = 0; });
        foreach (DictionaryEntry entry in (IDictionary)new Dictionary<int, int> { { 1, 2 } }) P(entry.Key, entry.Value);
        d.Clear();
        d["q"] = 1;
        P(d, new Dictionary<string, int>(StringComparer.OrdinalIgnoreCase) { { "Key", 1 } }["KEY"]);
    }

    class Id1 : IEquatable<Id1>
    {
        public int N;
        public bool Equals(Id1 other) { return other != null && N == other.N; }
        public override int GetHashCode() { return N % 2; }
    }

    public static void TestKeys()
    {
        var many = new Dictionary<long, int>();
        for (int i = 0; i < 500; i++) many[i * 1024L] = i;
        for (int i = 0; i < 500; i += 2) many.Remove(i * 1024L);
        var mixed = new Dictionary<object, string> { { 1, "int" }, { 1L, "long" }, { "1", "text" }, { typeof(int), "type" }, { DayOfWeek.Monday, "enum" }, { 1.0, "double" } };
        P(many.Count, many[499 * 1024], many.ContainsKey(2048), mixed[1], mixed[1L], mixed[1.ToString()], mixed[1.GetType()], mixed[DayOfWeek.Monday], mixed[1.0]);
        P(new HashSet<Id1> { new Id1 { N = 1 }, new Id1 { N = 3 }, new Id1 { N = 1 } }.Count, new List<Id1> { new Id1() }.Contains(new Id1()), new HashSet<int?> { null, 0, null, 0 }, new HashSet<double> { 0.5, double.NaN, double.NaN });
    }

    public static void TestSets()
    {
        var set = new HashSet<int> { 1, 2, 3, 4 };
        set.Remove(2);
        P(set.Add(9), set.Add(9), set.ToArray(), set.IsSupersetOf(new[] { 1, 9 }), set.Overlaps(new[] { 7 }), set.RemoveWhere(n => n > 0));
        set.UnionWith(new[] { 5, 6, 7 });
        set.IntersectWith(new[] { 7, 5 });
        P(set, new SortedSet<string> { "b", "a", "b" }, new SortedDictionary<int, string> { { 2, "b" }, { 1, "a" } }, new SortedList<string, int> { { "z", 1 }, { "y", 2 } }.Keys[0]);
    }

    public static void TestHashtableOrder()
    {
        var table = new Hashtable();
        for (int i = 0; i < 30; i++)
        {
            table[i * 37 - 100] = i;
            if (i % 4 == 3) table.Remove((i - 2) * 37 - 100);
            if (i % 9 == 2) P(table.Keys);
        }
        P(table.Values, table[12345], table.Contains(-100), new Hashtable(20) { { DayOfWeek.Friday, 1 }, { DayOfWeek.Monday, 2 } }.Keys, new Hashtable { { "one", 1 } }.Keys);
        Throws(() => { foreach (DictionaryEntry entry in table) table.Remove(entry.Key); });
    }

    public static void TestOldCollections()
    {
        var table = new Hashtable(CaseInsensitiveHashCodeProvider.Default, CaseInsensitiveComparer.Default) { { "Key", 1 } };
        var names = new System.Collections.Specialized.NameValueCollection { { "a", "1" }, { "b", "2" }, { "A", "3" } };
        var words = new System.Collections.Specialized.StringCollection { "x" };
        var view = new System.Collections.ObjectModel.ReadOnlyDictionary<int, int>(new Dictionary<int, int> { { 1, 2 } });
        P(table["KEY"], names, names["a"], names[1], names["c"], words.Add("y"), words, view, view.Keys, ArrayList.Repeat(7, 2), new SortedList { { 2, "b" }, { 1, "a" } }.GetByIndex(0));
    }

    public static void TestQueuesAndOthers()
    {
        var queue = new Queue<int>(new[] { 1, 2, 3 });
        for (int i = 0; i < 5; i++) { queue.Enqueue(queue.Dequeue()); queue.Enqueue(i * 10); }
        var stack = new Stack<string>(new[] { "a", "b" });
        var linked = new LinkedList<int>(new[] { 1, 3 });
        linked.AddAfter(linked.First, 2);
        linked.RemoveFirst();
        var bits = new BitArray(35);
        bits[33] = true;
        P(queue, queue.Peek(), stack.ToArray(), stack.Pop(), linked, bits[33], bits[1], Try(() => new Queue().Dequeue()), new ArrayList { "a", "b" }.ToArray(typeof(string)).GetType());
    }

    public static void TestNumbersAreBoxedForUntypedReaders()
    {
        P(((IList)new List<int> { 4 })[0], Array.AsReadOnly(new[] { 1, 2 }));
    }

    public static void TestChangesDuringEnumeration()
    {
        var queue = new System.Collections.Concurrent.ConcurrentQueue<int>(new[] { 1 });
        foreach (int n in queue) queue.Enqueue(n + 1);
        P(queue);
        var sorted = new SortedDictionary<int, int> { { 1, 1 }, { 2, 2 } };
        Throws(() => { foreach (int key in sorted.Keys) sorted[key] = 0; });
    }

    public static void TestRarerOverloads()
    {
        Array keys = new[] { 3, 1, 2 }, items = new[] { "c", "a", "b" };
        Array.Sort(keys, items);
        var sorted = new SortedList { { "b", 1 }, { "a", 2 } };
        sorted.SetByIndex(0, 5);
        P(keys, items, sorted.GetKeyList(), sorted.GetValueList(), Array.LastIndexOf(new[] { 1, 2, 1 }, 1, 1), new List<int> { 1, 2, 1 }.LastIndexOf(1, 1));
        P(new int?[] { 1, null, 2 }.Average(), new int?[0].Average(), new[] { "bb", "a", "cc" }.GroupBy(s => s.Length, s => s[0], (length, letters) => string.Concat(letters)));
    }
}
