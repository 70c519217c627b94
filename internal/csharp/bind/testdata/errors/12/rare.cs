using System;

namespace Rare
{
    public class Mobile { public int Hits { get; set; } }
    public record Loot<T>(T Value);

    public class Bodies
    {
        void Untyped(int n)
        {
            var made = new(); // CS8754@24
            var nothing = default; // CS8716@27
            var list = [1, 2]; // CS9176@24
            var same = x => x; // CS8917@24
            var mixed = n switch { 1 => "a", 2 => "b", _ => 3 }; // CS8506@27
            var wide = n switch { 1 => 1, 2 => 2.5, _ => throw new Exception() };
            var typed = (int x) => x;
        }

        static void Captures(Mobile from)
        {
            const int limit = 1;
            const string none = null;
            Func<int> hits = static () => from.Hits; // CS8820@43
            static int Hits() => from.Hits; // CS8421@34
            Func<string> name = static () => nameof(from) + limit + none;
            static Func<int> Own(int n) => () => n;
            Func<int> plain = () => from.Hits;
        }

        object Copy(Mobile item) => item with { Hits = 1 }; // CS8858@37
        object Copy(Loot<int> loot) => loot with { Value = 1 };
    }
}
