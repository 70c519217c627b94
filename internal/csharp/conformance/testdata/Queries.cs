using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using Backports;
using static Out;

namespace Backports
{
    public static class Extensions
    {
        public static string Chunk<T>(this IEnumerable<T> source, int size) { return "the shard's own"; }
    }
}

public static class Queries
{
    class Pet { public string Name, Kind; public int Age; public override string ToString() { return Name; } }

    static readonly Pet[] Pets =
    {
        new Pet { Name = "Rex", Kind = "dog", Age = 5 }, new Pet { Name = "Tom", Kind = "cat", Age = 3 },
        new Pet { Name = "Ace", Kind = "dog", Age = 3 }, new Pet { Name = "Blob", Age = 9 }
    };

    public static void TestOperators()
    {
        int[] n = { 3, 1, 4, 1, 5 };
        P(n.Where((x, i) => i > 0 && x > 1), n.Select((x, i) => x * i), n.Skip(1).Take(2), n.SkipWhile(x => x != 4), n.TakeWhile(x => x != 4), n.Distinct(), n.Reverse(), n.Concat(n).Count());
        P(n.Union(new[] { 9, 3 }), n.Except(new[] { 3 }), n.Intersect(new[] { 5, 1 }), n.Zip("abc", (x, c) => c + "" + x), n.SelectMany(x => Enumerable.Repeat(x, x % 3)), n.Take(0).DefaultIfEmpty());
        P(new object[] { 1, "a", null }.OfType<string>(), new ArrayList { 1 }.Cast<int>(), Try(() => n.Cast<long>()), n.SequenceEqual(n.ToList()), n.Contains(4), n.ElementAtOrDefault(9), n.Last(x => x < 5));
    }

    public static void TestAggregates()
    {
        P(Pets.Sum(p => p.Age), Pets.Sum(p => p.Age / 2.0), Pets.Average(p => p.Age), Pets.Max(p => p.Name), Pets.Min(p => (long)p.Age), Pets.Count(p => p.Age == 3), Pets.Max(p => TimeSpan.FromDays(p.Age)));
        P(Pets.Aggregate("", (text, p) => text + p.Age), new[] { 1, 2, 3 }.Aggregate((a, b) => a * 10 + b), new int?[] { 1, null }.Sum(), new string[0].Max(), Pets.Any(), Pets.All(p => p.Age > 3));
        Says(() => new int[0].Max());
        Says(() => Pets.First(p => p.Age > 10));
        Says(() => Pets.Single(p => p.Age == 3));
        Says(() => Id<int[]>(null).Where(x => true));
        Throws(() => new[] { int.MaxValue, 1 }.Sum());
        Throws(() => new[] { int.MaxValue, 1, -1 }.Sum());
    }

    public static void TestOrderingAndGroups()
    {
        P(Pets.OrderBy(p => p.Age), Pets.OrderByDescending(p => p.Age), Pets.OrderBy(p => p.Kind).ThenByDescending(p => p.Name), Pets.OrderBy(p => p.Age > 3));
        P(Pets.GroupBy(p => p.Kind).Select(g => g.Key + ":" + g.Count()), Pets.ToLookup(p => p.Age, p => p.Name)[3], Pets.ToLookup(p => p.Age)[0], Pets.ToDictionary(p => p.Name, p => p.Age));
    }

    public static void TestOwnVersionOfANewerOperator()
    {
        P(Pets.Chunk(2));
    }

    public static void TestLaziness()
    {
        IEnumerable<int> query = new[] { 1, 2, 3 }.Select(Log).Where(x => x > 1);
        P("built", query.First(), query.Any(), query.Take(1).ToList());
    }

    public static void TestQuerySyntax()
    {
        P(from p in Pets where p.Age < 9 let twice = p.Age * 2 orderby twice descending, p.Name select p.Name + twice);
        P(from p in Pets group p.Name by p.Age into g select g.Key + "=" + string.Join("+", g));
        P(from a in new[] { 1, 2 } from b in "xy" select a + "" + b, from int n in new ArrayList { 4 } select n + 1);
        P(from kind in new[] { "dog", "eel" } join p in Pets on kind equals p.Kind select kind + p, from kind in new[] { "dog", "eel" } join p in Pets on kind equals p.Kind into all select all.Count());
    }
}
