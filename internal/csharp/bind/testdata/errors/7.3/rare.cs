using System;
using System.Collections.Generic;
using PackOne;
using PackTwo;

namespace PackOne
{
    public static class Tools
    {
        public static int Twice(this int n) => n;
        public static void Shuffle<T>(this List<T> list) { }
        public static void Greet(this string name) { }
        public static void Mark(this string name) { }
    }
}

namespace PackTwo
{
    public static class Tools
    {
        public static int Twice(this int n) => n;
        public static void Shuffle<T>(this List<T> list) { }
        public static void Greet(this object name) { }
    }
}

namespace Rare
{
    using PackOne;

    public static class Own { public static void Mark(this string name) { } }
    public enum Layer { Ring, Talisman = Ring + 1 }
    public enum Loop { First = Second, Second } // CS0110@24
    public class Mobile { }
    public class Player : Mobile { public bool IsYoung; }

    public class Marks { void F(string name) { name.Mark(); name.Greet(); } }

    public class Constants
    {
        const int Self = Self; // CS0110@19
        const int Width = Height + 1; // CS0110@19
        const int Height = Width;
        const int Area = Width * Height;
        const string Own = nameof(Own);
        const Type Kind = typeof(int); // CS0133@27
    }

    public class Chains
    {
        Chains() : this() { } // CS0516@20
        Chains(int a) : this(a, 1) { }
        Chains(int a, int b) { base(a); } // CS0175@32
    }

    public class Bodies
    {
        void Arrays(int count)
        {
            int[][] jagged = { { 1 }, new[] { 2 } }; // CS0623@32
            int[,] ragged = { { 1, 2 }, { 3 } }; // CS0847@41
            int[,] flat = { { 1 }, 2 }; // CS0846@36
            int[,] sound = { { 1, 2 }, { 3, 4 } };
            var sized = new int[count] { 1, 2 }; // CS0150@33
            var negative = new int[-1]; // CS0248@36
        }

        void Locals()
        {
            static int calls = 0; // CS0106@13
            readonly int limit = 1; // CS0106@13
            var x = 1, y = 2; // CS0819@13
        }

        void Cases(object target, Layer Layer)
        {
            switch (target) { case Mobile m: break; case Player p: break; } // CS8120@58
            switch (target) { case Mobile m when m != null: break; case Player p: break; case Mobile m: break; }
            switch (target) { case Player: break; } // CS8370@36
            switch (target.GetType()) { case typeof(Player): break; } // CS9135@46
            if (new Mobile() is typeof(Player) || target is Player) { } // CS0029@33
        }

        void Catches()
        {
            try { } catch { } catch (Exception) { } // CS1017@31
            try { } catch when (true) { } catch (Exception) { } catch { }
        }

        void Lambdas(List<Player> players, ref int count)
        {
            players.RemoveAll(p => { p.IsYoung = true; }); // CS1643@33
            players.RemoveAll(p => { while (true) { } });
            players.RemoveAll(p => { throw new Exception(); });
            players.ForEach(p => count++); // CS1628@34
            players.ForEach(p => Console.Write(nameof(count)));
        }
    }
}

namespace Twins
{
    public class Calls
    {
        void F(List<int> list)
        {
            3.Twice(); // CS0121@15
            list.Shuffle(); // CS0121@18
            PackOne.Tools.Twice(3);
        }
    }
}
