using System;
using System.Collections.Generic;
using System.Linq;
using System.Text;
using static Out;

// Where current .NET answers otherwise than the Framework.
public static class Current
{
    public static void TestNumberFormats()
    {
        double[] numbers = { -0.0, -0.001, 0.5, 2.5, 0.125, 0.375, 2.675, 0.1 + 0.2, 1e15, 1e23, 5e-324 };
        foreach (string format in new[] { "", "G17", "F0", "F2", "N1", "E2", "0.00", "#.##", "+0.0;-0.0", "0‰" })
            P(numbers.Select(n => n.ToString(format)));
        P(1f / 3, -0f, 1e9f, 2.675f.ToString("F2"), (double)(1m / 3), Math.Max(Id(0.0), -0.0), Math.Round(-0.4));
        P(string.Format("{{{0:N0}}}", 42), double.IsInfinity(double.Parse("1e999")));
    }

    public static void TestTimes()
    {
        var hour = new TimeSpan(1, 1, 0);
        P(hour.TotalDays, TimeSpan.FromHours(5).TotalDays, TimeSpan.FromDays(2.675).Ticks, TimeSpan.FromSeconds(1e-4).Ticks);
        P(new DateTime(2020, 1, 1).AddHours(4.35).Ticks, DateTime.Parse("1/2/49").Year, TimeSpan.FromDays(TimeSpan.MaxValue.TotalDays));
    }

    enum Slot { None, First = 1, Hand = 1, Grip = 1, Last }

    public static void TestLibrary()
    {
        P(Slot.Grip, "abc".LastIndexOf(""), "abc".Remove(3), Encoding.Default.WebName, new ArgumentException("Bad.", "name").Message);
        var list = new List<int> { 1, 2, 3, 4 };
        foreach (int n in list.Skip(1)) list.Remove(n);
        P(list, list.Last(n => Log(n) > 0));
    }

    record Price(int Gold) { public int Double => 2 * Gold; public string Note = "n"; int hidden = Gold; }
    record Sale(int Gold, int Off) : Price(Gold);
    record Loose(int A, int B) { public virtual bool Equals(Loose other) => other?.A == A; public override int GetHashCode() => A; }
    record Terse(int A) { protected virtual bool PrintMembers(StringBuilder text) { text.Append("terse"); return true; } }

    public static void TestRecords()
    {
        P(new Sale(1, 2), new Terse(1), new Loose(1, 2) == new Loose(1, 3), new Price(1) is IEquatable<Price>);
        P(new Price(1) == new Sale(1, 2), Id<Price>(new Sale(1, 2)).Equals(new Sale(1, 3)), new Sale(1, 2) == new Sale(1, 2));
    }

    class Pair { public void Deconstruct(out int a, out int b) { a = b = Log(7); } }

    public static void TestTargetsOfADeconstructionComeFirst()
    {
        int[] slots = new int[2];
        int i = 0;
        (slots[Log(0)], slots[Log(1)]) = new Pair();
        (slots[i], i) = (++i, 5);
        P(slots, i);
    }
}
