global using System.Text; // 10
using System;
using System.Collections.Generic;
using System.Threading.Tasks;
using static System.Math; // 6
using Pair = (int, int); // 12
using Numbers = int[]; // 12
#nullable enable // 8
namespace Realm; // 10
record Entry(int Id); // 9
record struct Spot(int X); // 10
file class Hidden { } // 11
class Primary(int id) { } // 12
class Empty; // 12
readonly struct Frozen { } // 7.2
ref struct Cursor { ref int at; } // 11
class Mark<T> { }
[Mark<int>] class Marked { } // 11
struct Counter
{
    int count = 1; // 10
    public Counter() { } // 10
    public readonly int Get() { return count; } // 8
}
interface IShape
{
    int Sides() { return 3; } // 8
    int Corners { get { return 3; } } // 8
    public void Draw(); // 8
    static int Count; // 8
    static abstract int Make(); // 11
}
partial class Members
{
    int Value { get; set; } = 1; // 6
    int Fixed { get; } // 6
    int Once { get; init; } // 9
    int Twice => 2; // 6
    int this[int i] => 2; // 6
    int Thrice() => 3; // 6
    int Pair { get => 1; } // 7
    Members() => Thrice(); // 7
    ~Members() => Thrice(); // 7
    private protected int shared; // 7.2
    public required int Needed; // 11
    [field: NonSerialized] int Kept { get; set; }
    (int, int) tuple; // 7
    string? maybe; // 8
    ref int Place() { return ref shared; } // 7
    ref readonly int Look() { return ref shared; } // 7.2
    void Take(in int x) { } // 7.2
    void Peek(ref readonly int x) { } // 12
    void Keep(scoped ref int x) { } // 11
    public partial int Part(); // 9
    public partial int Part() { return 1; } // 9
    unsafe delegate*<int> pointer; // 9
    public static Members operator checked +(Members a, Members b) { return a; } // 11
    public static Members operator +(Members a, Members b) { return a; }
    public static Members operator >>>(Members a, int b) { return a; } // 11
    void Two(int a, int b) { }
    async Task Body(object o, string s, int[] a, int n, Entry entry, List<int> list)
    {
        s = $"{n}"; // 6
        s = s?.Trim(); // 6
        try { } catch (Exception) when (n > 0) { } // 6
        try { } catch { await Task.Delay(1); }
        o = new Dictionary<int, int> { [1] = 2 }; // 6
        n = 0b11; // 7
        n = 1_000; // 7
        n = 0x_FF; // 7.2
        o = (1, 2); // 7
        var (x, y) = tuple; // 7
        int.TryParse(s, out var parsed); // 7
        if (o is string text) { } // 7
        if (o is null) { } // 7
        if (o is var any) { } // 7
        if (n is 3) { } // 7
        switch (o) { case int i: break; } // 7
        switch (n) { case 1 when n > 0: break; } // 7
        s = s ?? throw new Exception(); // 7
        int Local() { return 1; } // 7
        n = default; // 7.1
        n = n switch { 1 => 2, _ => 3 }; // 8
        o = a[1..2]; // 8
        n = a[^1]; // 8
        s ??= ""; // 8
        using var held = (IDisposable)o; // 8
        await using (var other = (IDisposable)o) { } // 8
        await foreach (var each in list) { } // 8
        if (o is string { Length: 1 }) { } // 8
        if (o is { }) { } // 8
        if (tuple is (1, 2)) { } // 8
        if (o is string _) { } // 7
        s = @$"{n}"; // 8
        s = s!; // 8
        static void Still() { } // 8
        if (n is > 1) { } // 9
        if (o is not null) { } // 9
        if (n is 1 or 2) { } // 9
        if (n is 1 and 1) { } // 9
        if (n is (1)) { } // 7
        switch (o) { case int: break; } // 9
        list = new(); // 9
        entry = entry with { Id = 1 }; // 9
        Func<int> still = static () => 1; // 9
        Func<int> quiet = static delegate { return 1; }; // 9
        Func<int, int, int> drop = (_, _) => 1; // 9
        [Obsolete] void Old() { } // 9
        if (o is Exception { Message.Length: 1 }) { } // 10
        Func<int> typed = int () => 1; // 10
        Func<int> marked = [Obsolete] () => 1; // 10
        (n, var z) = tuple; // 10
        if (a is [1, ..]) { } // 11
        s = """raw"""; // 11
        o = "utf"u8.Length; // 11
        n = n >>> 1; // 11
        n >>>= 1; // 11
        s = $"{n // 6
            }"; // 11
        a = [1, 2]; // 12
        var optional = (int p = 1) => p; // 12
        var many = (params int[] p) => p; // 12
    }
    public partial int Size { get; set; } // 13
    public void operator +=(Members other) { } // 14
    void Open<T>() where T : allows ref struct { } // 13
    unsafe void Refs(int[] a, bool c)
    {
        ref int r = ref a[0]; // 7
        ref readonly int q = ref a[0]; // 7.2
        r = ref a[1]; // 7.3
        r = c ? ref a[0] : ref a[1]; // 7.2
        Take(in r); // 7.2
        for (ref int e = ref a[0]; c;) { } // 7.3
        int* p = stackalloc int[] { 1 }; // 7.3
        int* u = stackalloc[] { 1 }; // 7.3
        scoped ref int kept = ref a[0]; // 11
        char escape = '\e'; // 13
        string path = "\\e" + @"\e";
        Parse parse = (text, out result) => true; // 14
        this?.shared = 1; // 14
    }
}
