using System;
using System.Collections.Generic;
using System.Linq;

// The work that servers give the library most, for the benchmarks. Each does about a thousand rounds.
public static class Workloads
{
    struct Serial : IEquatable<Serial>
    {
        readonly int value;
        public Serial(int value) { this.value = value; }
        public bool Equals(Serial other) { return value == other.value; }
        public override int GetHashCode() { return value; }
    }

    public static void List()
    {
        var list = new List<object>();
        for (int i = 0; i < 1000; i++) list.Add(list);
        for (int i = 0; i < list.Count; i++) list[i] = list[list.Count - 1 - i];
        foreach (object item in list) list.Contains(item);
    }

    public static void Dictionary()
    {
        var bySerial = new Dictionary<Serial, Type>();
        var byType = new Dictionary<Type, int> { { typeof(Serial), 0 } };
        for (int i = 0; i < 1000; i++)
        {
            bySerial[new Serial(i)] = typeof(Serial);
            if (bySerial.TryGetValue(new Serial(i / 2), out Type type)) byType[type]++;
        }
    }

    public static void Text()
    {
        for (int i = 0; i < 1000; i++) string.Format("<{0}>{1:N0}", "b", i).ToLower().Split('>')[1].Trim().StartsWith("1");
    }

    public static void Linq()
    {
        Enumerable.Range(0, 1000).Where(n => n % 3 != 0).Select(n => n * 7 % 100).OrderBy(n => n).ToList();
    }

    public static void Time()
    {
        DateTime due = DateTime.UtcNow;
        for (int i = 0; i < 1000; i++)
            if (DateTime.UtcNow + TimeSpan.FromSeconds(i) > due) due += TimeSpan.FromMilliseconds(Math.Max(i, 50));
    }
}
