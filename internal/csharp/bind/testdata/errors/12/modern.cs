using System;
using System.Collections.Generic;
using System.Linq;
using System.Numerics;
using System.Runtime.CompilerServices;
using System.Text;
using System.Threading.Tasks;
using static System.Math;

namespace Modern;

public record Person(string Name, int Age) { public int Rank { get; init; } }
public record Knight(string Name, int Age) : Person(Name, Age) { protected Knight(Knight other) : base(other) { } }
public class Base { private int size; }
public class Sized(int size) : Base { int twice = size * 2; public int Size => size; public int Wrong => sise; } // CS0103@106
public class Broken(int size) : Sized(size, 1); // CS1729@38
[InlineArray(4)] public struct Four { int first; }
[InterpolatedStringHandler]
public ref struct Handler
{
    public Handler(int length, int count) { }
    public void AppendLiteral(string text) { }
    public void AppendFormatted<T>(T value) { }
}
public ref struct Lease { public void Dispose() { } }
public static class Extras
{
    public static void Bump(this ref int n) => n++;
    public static IEnumerator<int> GetEnumerator(this Range range) => null;
}

public class User
{
    void Log(ref Handler handler) { }
    void Say(Handler handler) { }
    void Peek(ref readonly int n) { }
    void Look(in int n) { }
    void Small(byte n) { }
    static T Sum<T>(T a, T b) where T : INumber<T> => -a + b * T.One;
    [Obsolete(nameof(given))] void Named(int given) { }

    async Task Fine(bool flag, int n, object any, int[] numbers, Person person, IAsyncEnumerable<int> stream, IAsyncDisposable owned)
    {
        byte small = flag ? 1 : 2; // CS0266@22
        Small(n switch { 1 => 2, _ => 3 });
        int? maybe = flag ? 1 : null;
        any = flag ? 1 : "x";
        var text = $"{(flag ? 1 : "x")}" + Abs(n);
        FormattableString format = $"{n}";
        Peek(in n);
        Look(ref n);
        n.Bump();
        foreach (var i in 1..3) { }
        await foreach (var each in stream) { n += each; }
        await using (owned) { }
        List<int> list = [1, .. numbers];
        list.ForEach(n => { int any = n; });
        Func<int, int, int> ignore = (_, _) => { _ = "x"; return 1; };
        var natural = (int a) => a + 1;
        Delegate general = Small;
        person = person with { Rank = 2 };
        person = new("x", 1) { Rank = 1 };
        var (name, age) = person;
        flag = any is Person { Age: > 1 and < 9, Name.Length: 2 } or int or null && numbers is [1, .., var last];
        nint native = n;
        IntPtr handle = 1;
        handle = handle * 2;
        text ??= numbers[^1].ToString() + numbers[1..].Length;
        n = any switch { int a => a, long a => (int)a, string => 1, _ => throw new() };
    }

    void Spans(Span<int> span, Four four, StringBuilder builder, Span<char> chars)
    {
        Log($"{1}");
        Say($"{1}");
        builder.Append($"{1}").Append('x');
        using var lease = new Lease();
        Span<byte> bytes = stackalloc byte[4];
        foreach (ref var each in span) { each = 1; }
        four[0] = span[1..][0];
        foreach (var each in four) { }
        if (chars is "abc") { }
        ReadOnlySpan<byte> utf8 = "abc"u8;
    }

    void Wrong(Person person, bool flag, object any)
    {
        person.Rank = 1; // CS8852@9
        person.Name = "x"; // CS8852@9
        person = new(1); // CS7036@18
        person = person with { Rnak = 1 }; // CS0117@32
        flag = any is Person { Aeg: 1 }; // CS0117@32
        flag = any is not Persn; // CS0103@27
        var mixed = flag ? 1 : "x"; // CS0173@21
        int n = flag ? 1 : "x"; // CS0029@28
        n = any switch { 1 => "x", _ => 2 }; // CS0029@31
        List<int> list = ["x"]; // CS0029@27
        using var first = (IDisposable)any;
        int twice = 1;
        int twice = 2; // CS0128@13
        throw "x"; // CS0029@15
    }
}
