// Every construct of the grammar, and its ambiguous corners. It need not make sense.
#define LOCAL
#nullable enable
#pragma warning disable 1, 2
extern alias Other;
global using static System.Math;
using System;
using Pair = (int Left, int Right);
using unsafe Raw = byte*;
using Map = global::System.Collections.Generic.Dictionary<int, string[]>;

[assembly: Version("1.0"), Other]

namespace Realm.Items
{
    public delegate ref T Pick<in A, out T>(A from) where T : class?, new();
    [Flags] enum Kind : byte { None, [Old] A = 1 << 0, B = A | 2, }
    public record Point(int X, int Y = 0) : Shape(X), IPoint;
    readonly record struct Size(int W) { }
    file ref partial struct Cursor<T> where T : unmanaged, allows ref struct { ref readonly int at; fixed byte raw[4]; };
    interface IRing<T> where T : notnull { static abstract T Zero { get; } void Turn() { } event Action Turned; }

    static class Helpers
    {
        public static void Configure() { }
        public static int Twice(this int x) => x * 2;
        extension<T>(List<T> list) where T : struct { public T Last() => list[^1]; public bool IsEmpty => list.Count == 0; }
    }

    [Flipable(0x13B2, -1, Name = "bow", Kind = typeof(Bow))]
    public sealed unsafe partial class Bow<T>(int weight) : Item, IList<T> where T : Item, IPoint
    {
        const int A = 1, B = 2;
        static Dictionary<int, List<int>> table = new Dictionary<int, List<int>>(), other = new();
        int[][,] grid = { new int[1, 2], new[,] { { 1 }, { 2 } } };
        delegate* unmanaged[Cdecl]<int, ref int, void> native;
        public required string? Name { get; init; } = "}";
        public int Count { get => 1; private set { } }
        (int a, string) Both => (1, "x");
        async async;
        int @class, \u0061b, größe;
        T IList<T>.this[int i, params int[] rest] { get { return default; } }
        void global::System.IDisposable.Dispose() { }
        public event Action Drawn, Loosed = null;
        event Action IRing<T>.Turned { add { } remove { } }
        static Bow() { }
        public Bow() : this(1) => Draw();
        ~Bow() { }
        public static Bow<T> operator -(Bow<T> a) => a;
        public static Bow<T> operator checked -(Bow<T> a, Bow<T> b) => a;
        public static Bow<T> operator >>>(Bow<T> a, int n) => a;
        public static bool operator true(Bow<T> a) => true;
        public static implicit operator int(Bow<T> a) => 0;
        [return: NotNull] extern static int Native(scoped ref readonly int x, out int y, in int z, __arglist);
        partial void Draw();

        async Task<int> Statements<[Mark] U>(Mobile from) where U : struct
        {
            const int c = 1;
            int* p = stackalloc int[3], q = &c;
            scoped Span<int> s = stackalloc[] { 1 };
            ref readonly var r = ref c > 0 ? ref p[0] : ref *q;
            int? n = null; List<List<int>>[] lists = { };
            (int a, var b) = (1, 2); var (d, (e, _)) = x; (a, b) = (b, a); (int, int) pair = default;
            await Task.Delay(1); await task; await (task);
            await using var held = Open(); using (Open()) using (var f = Open(), g = f) ;
            await foreach (var (k, v) in map) continue;
            foreach ((int k, int v) in map) break;
            foreach (Mobile from in from.Friends) { }
            for (int i = 0, j = 1; ; i++, j--) { } for (a = 0, b = 1; a < b;) { }
            do a++; while (a < 3);
            switch (a, b) { case (1, _) when c > 0: case (int)Kind.A: default: goto case 1; case (1 + 2) * 3: goto default; case A | B: goto end; }
            try { throw new(); } catch (Oops e) when (e != null) { throw; } catch { } finally { }
            lock (this) checked { unsafe { fixed (int* z = &a) z->Next++; } }
            [Pure] static async Task<V> Local<V>(V v) where V : new() => v;
            yield return 1; yield break;
#if LOCAL && !(MISSING || false) == true // chosen
            if (a) {
#elif OTHER
            it's not code {{{
  #if NESTED
  #endif
#else
            if (b) { {
#endif
            }
            #region it's { a region
            end: return '}' + '\'' + "\"}" + @"\""}" /* } */; // }
            #endregion
        }

        void Expressions()
        {
            x = a?.b?[1]!.c ?? (c ? [1, .. d] : []) ?? throw new Oops { A = { 1, { 2, 3 } }, [0] = 1 };
            x = async static (int a, ref int b = 1) => { }; x = [Pure] int? () => 1; x = async a => a; x = delegate { };
            x = static delegate (int a) { return a; }; x = c ? (a) => 1 : b => 2;
            x = $"{a,-3:0.0} {{ {(c ? "}" : $@"{b}""")} {global::A.B}"; x = $$"""{{{a}}} "q" """; x = "a"u8;
            x = y is not null and { Length: > 0, A.B: [1, .., var z] } or (int or long) or Point(1, Y: _) p;
            x = y switch { 1 or 2 when (ok) => 1, List<int> => 2, int[] { } all => 3, var (a, b) when b => 4, _ => 5, };
            x = y with { A = 1 }; x = new { A = 1, y.B }; x = new (int, int)[2]; x = new int?[2][];
            x = typeof(Dictionary<,>).Name + sizeof(int) + default(T) + nameof(x) + unchecked((int)1u) + a[1..^2] + a[..];
            x = from a in b join int c in d on a equals c into g let e = (a) where e orderby a descending, e
                group a by e into h from i in (h) select i;
            x >>= 1; x >>>= 1; x <<= 1; x ??= 1_000 + 0b1 + .5 + 1e-3f + 1m + 1.ToString();
        }
    }
}
