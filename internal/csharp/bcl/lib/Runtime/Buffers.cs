namespace System.Buffers
{
    // The shared pool keeps nothing: every array that it lends is new.
    public abstract class ArrayPool<T>
    {
        public static ArrayPool<T> Shared { get; } = new AllocatingPool();

        public abstract T[] Rent(int minimumLength);
        public abstract void Return(T[] array, bool clearArray = false);

        sealed class AllocatingPool : ArrayPool<T>
        {
            public override T[] Rent(int minimumLength) =>
                new T[minimumLength == 0 ? 0 : 2 << Numerics.BitOperations.Log2((uint)(minimumLength - 1) | 15)];

            public override void Return(T[] array, bool clearArray = false) { }
        }
    }
}

namespace System.Numerics
{
    public static class BitOperations
    {
        //each type bits: uint 32 | ulong 64
        public static int Log2($type value) => value < 2 ? 0 : 1 + Log2(value >> 1);

        public static int PopCount($type value) => value == 0 ? 0 : 1 + PopCount(value & (value - 1));

        public static int LeadingZeroCount($type value) => value == 0 ? $bits : $bits - 1 - Log2(value);

        public static int TrailingZeroCount($type value) => PopCount(~value & (value - 1));
        //end

        public static int TrailingZeroCount(int value) => TrailingZeroCount((uint)value);
    }
}

namespace System.Runtime.ConstrainedExecution
{
    public abstract class CriticalFinalizerObject { }
}

namespace System.Runtime.InteropServices
{
    public static class CollectionsMarshal
    {
        public static Span<T> AsSpan<T>(Collections.Generic.List<T> list) =>
            list == null ? default(Span<T>) : new Span<T>(list.items, 0, list.Count);
    }
}
