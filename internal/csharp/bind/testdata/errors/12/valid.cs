using System;
using System.Buffers;
using System.Collections.Generic;
using System.Collections.Immutable;
using System.Diagnostics;
using System.Linq;
using System.Numerics;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Text;
using System.Threading.Tasks;
using Pair = (int Left, int Right);

// Corners of the newer language that look like errors, and are none.
namespace Valid;

public interface IMade<T> where T : IMade<T> { static abstract T Make(); static int Count => 1; int Twice() => Count * 2; }
public readonly record struct Size(int Width, int Height) : IMade<Size> { public static Size Make() => new(); }
public record struct Spot(int X) { public int Y { get; set; } = X; }
public class Options { public required string Name { get; init; } public Options Inner { get; } = new() { Name = "" }; }
public ref struct Cursor(ref int start) { public ref int At = ref start; public readonly ref int Fixed = ref start; public void Set() { Fixed = 1; } }
public enum Hue { Red, Blue }
file static class Extras
{
    public static void Clear(this ref Spot spot) { }
    public static int Area(this in Size size) => 0;
    public static int Words(this ReadOnlySpan<char> text) => 0;
}

public class User
{
    const string Joined = $"{nameof(User)}s";
    static T Make<T>() where T : IMade<T> => T.Make();
    static T? Find<T>(T? value) where T : struct, Enum => value is { } known ? known : null;
    static T? Loose<T>(T? value) => value ?? default;
    static bool Less<T>(T a, T b) where T : IComparisonOperators<T, T, bool>, IIncrementOperators<T> => a++ < b;
    static void Take(ReadOnlySpan<int> all) { }
    static void Many(IReadOnlyList<long> all) { }
    static void Name(int n, [CallerArgumentExpression(nameof(n))] string text = "") { }

    unsafe void Low(byte[] bytes, Span<char> chars, nuint size, object any, Spot spot, string? text)
    {
        Span<byte> span = bytes.Length < 9 ? stackalloc byte[9] : bytes;
        Span<int> few = [1, 2];
        Take([1, .. few]);
        Take(stackalloc[] { 1 });
        Take(few);
        Many([1, 2L]);
        ImmutableArray<int> frozen = [1];
        Dictionary<int, int> none = [];
        chars.TryWrite($"{size}", out var written);
        Debug.Assert(written > 0, $"{written}");
        text = string.Create(null, $"{written}") + string.Create(1, 2, static (all, state) => all[0] = (char)state);
        ref var first = ref MemoryMarshal.GetReference(span);
        Unsafe.Add(ref first, 1) = Unsafe.As<byte, byte>(ref first)++;
        MemoryMarshal.Write(span, in written);
        span[^1] = span[1..^1].ToArray()[^2];
        written = chars.IndexOf('a') + text.AsSpan().Trim().Words() + chars.Slice(1).IndexOfAny("ab") + Size.Make().Area();
        chars.Sort();
        "x".CopyTo(chars);
        spot.Clear();
        spot.X = (spot with { Y = 1 }).Y;
        delegate*<int, string, void> call = &Name;
        call(1, text!);
        fixed (char* p = text) { text = new string(p, 0, 1); }
        nint offset = (nint)size + IntPtr.Zero - 1;
        long wide = offset * 2 + Marshal.AllocHGlobal(1) >>> 1;
        Int128 huge = 1 + (Int128)wide * 2;
        BigInteger larger = huge;
        Half half = (Half)1.5 + Half.One;
    }

    async IAsyncEnumerable<int> Stream() { await Task.Yield(); yield return 1; }
    async ValueTask<Hue?> Patterns(object any, Hue hue, int n, Pair pair, List<Options> all, byte small, int? maybe, Exception? cause)
    {
        (var a, n) = (pair.Left, 1) switch { (0, _) => (1, 2), var (x, y) when x > y => (x, y), _ => default };
        IEnumerable<int> numbers = n switch { 0 => new List<int>(), 1 => new int[0], _ => [] };
        float real = n switch { 0 => 1, _ => 2.5f };
        Action? act = n switch { 0 => () => { }, 1 => Console.WriteLine, _ => null };
        act = n > 0 ? Console.WriteLine : () => { };
        bool found = any is Hue.Red or > 1 or "x" or int[] { Length: 0 } or List<int> or Size(1, _) && small is > 1 and not 9;
        found = maybe is > 0 or null && hue is not (Hue.Red or Hue.Blue) && cause is ArgumentException { InnerException: not null };
        switch (any) { case int: case Size { Width: 1 }: case Hue.Red: case System.String: break; }
        switch (n, hue) { case (1, Hue.Red): break; }
        switch (n) { case > 1 and < 5: case 7: break; }
        all.Add(new() { Name = """x""" });
        all.Select((_, _) => 1).Chunk(2).MaxBy(c => c.Length)!.Reverse();
        var optional = (int x = 1) => x;
        var typed = object (bool b) => b ? 1 : "x";
        var group = Stream;
        n = optional() + optional(2);
        object method = Stream;
        maybe ??= n;
        n = maybe ??= 1;
        cause ??= new("x");
        static int Local(int n) => n;
        await using var cursor = Stream().GetAsyncEnumerator();
        await Parallel.ForEachAsync(all, async (each, token) => await Task.Delay(each.Name.Length, token));
        return found ? hue : n == default ? null : default;
    }
}
