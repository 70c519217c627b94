// Sample.dll is this file, compiled by the .NET 8 SDK's csc with -target:library -unsafe -deterministic.
using System;
using System.Collections.Generic;
using System.Diagnostics;

public delegate TOut Recipe<in TIn, out TOut>(TIn input, ref int cost) where TIn : class;

namespace Forge.@fixed
{
    public interface IAnvil<T> : IDisposable where T : struct, IComparable<T>
    {
        T Weight { get; }
        event Action Struck;
        void Ring() { }
        static abstract IAnvil<T> Make();
    }

    internal interface ISecret { }

    public enum Metal : short { Iron = -1, @double = 2, [Obsolete("gone", true)] Tin }

    [AttributeUsage(AttributeTargets.Class, AllowMultiple = true)]
    public sealed class MarkAttribute : Attribute { internal MarkAttribute() { } }

    public readonly ref struct Tongs { private readonly int grip; }

    public abstract class Smith<T> : List<T>, ISecret where T : new()
    {
        public const decimal Fee = -1.25m;
        public const double Never = double.NaN;
        public const string Motto = "\"hot\" é";
        public const Metal Usual = Metal.Iron;
        protected static readonly int[][,] Racks;
        internal int hidden;

        protected Smith(int heat = 5, Metal metal = Metal.Iron, string name = null, char mark = 'x') { }

        public required string Name { get; init; }
        public int Heat { protected get; set; }
        public int Age { get; private set; }
        public virtual string this[string slot, int n] => slot;
        public ref readonly int Peek => ref hidden;
        public (int Low, (string Word, int) Tail) Range { get; }
        public dynamic Anything;
        public static event EventHandler Lit;

        public abstract void Work(out int made, in long fuel, params object[] tools);
        public sealed override string ToString() => "";
        protected internal Dictionary<T, U>.KeyCollection Keys<U>(U @class) where U : T => null;
        private protected void Rest() { }
        public unsafe void Point(byte* at, delegate*<int, void> call) { }
        [Conditional("DEBUG")] public void Log() { }
        [Obsolete("old")] public void Warned() { }
        [Obsolete("older", true)] public void Refused() { }

        public static Smith<T> operator -(Smith<T> smith) => smith;
        public static implicit operator int(Smith<T> smith) => 0;

        protected class Apprentice<U> where U : new() { public Smith<U>.Apprentice<T> Twin; }
        private class Ghost { }
    }

    public static class Tools
    {
        public static int? Polish(this string text) => null;
        public static void Plain() { }
    }
}
