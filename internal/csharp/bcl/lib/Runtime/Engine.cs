using System.Collections;
using System.Collections.Generic;

namespace System.Runtime
{
    // What the library asks of the program that runs it.
    public static class Host
    {
        // MarkInexact says that the real runtime may answer differently, so the result is not exact.
        public static extern void MarkInexact(string why);
        // These two doubt only if it is the shard's code that wants the message or the hash code.
        internal static extern string DoubtMessage(string message);
        internal static extern void DoubtHash();
        // Placeholder stands in a text for a part that is not known. A result that shows it is in doubt.
        internal static extern string Placeholder { get; }
        // Version is the major version of current .NET that the shard targets: 0 for the Framework, -1 if not known.
        internal static extern int Version { get; }
        // Since compares the version, and is in doubt if that is not known. Ask only where it changes the result.
        internal static extern bool Since(int version);
        internal static extern T Copy<T>(T original) where T : class;
        internal static extern long UtcTicks { get; }
        internal static extern long Draw(long count);
        internal static extern double DrawFraction();
        internal static extern void Print(string text);
    }

    // ArrayOf supplies the generic interfaces of every T[]. Inside it, `this` is the array.
    public sealed class ArrayOf<T> : Array, IList<T>, IReadOnlyList<T>
    {
        public int Count => Length;

        public T this[int index]
        {
            get => (uint)index < (uint)Length ? ((T[])(object)this)[index] : throw Faults.Index("index");
            set => ((T[])(object)this)[index] = (uint)index < (uint)Length ? value : throw Faults.Index("index");
        }

        bool ICollection<T>.IsReadOnly => true;
        public int IndexOf(T item) => IndexOf((T[])(object)this, item, 0, Length);
        public bool Contains(T item) => IndexOf((T[])(object)this, item, 0, Length) >= 0;
        void ICollection<T>.CopyTo(T[] array, int arrayIndex) => Copy(this, 0, array, arrayIndex, Length);
        IEnumerator<T> IEnumerable<T>.GetEnumerator() => new ArrayEnumerator<T>((T[])(object)this, 0, Length);
        public void Add(T item) => throw Faults.FixedSize();
        public void Insert(int index, T item) => throw Faults.FixedSize();
        public bool Remove(T item) => throw Faults.FixedSize();
        public void RemoveAt(int index) => throw Faults.FixedSize();
        public void Clear() => throw Faults.ReadOnly();
    }

    public sealed class ArrayEnumerator<T> : IEnumerator<T>
    {
        readonly T[] items;
        readonly int start, end;
        int index;
        internal ArrayEnumerator(T[] items, int start, int end) { this.items = items; this.start = start; this.end = end; index = start - 1; }
        public T Current => items[index];
        object IEnumerator.Current => items[index];
        public bool MoveNext() => ++index < end;
        public void Reset() { index = start - 1; }
        public void Dispose() { }
    }

    // Iterator is what a method with `yield` returns. The interpreter supplies its extern members.
    public sealed class Iterator<T> : IEnumerable<T>, IEnumerator<T>
    {
        T current;
        public extern bool MoveNext();
        public extern void Dispose();
        public extern IEnumerator<T> GetEnumerator();
        public T Current => current;
        object IEnumerator.Current => current;
        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
        public void Reset() => throw new NotSupportedException();
    }

    static class EmptyArray<T>
    {
        internal static readonly T[] Value = new T[0];
    }

    // Keys compares and hashes as the default comparers do, without boxing or a call where the type allows.
    static class Keys
    {
        internal static extern bool Same<T>(T x, T y);
        internal static extern int Hash<T>(T key);
        internal static extern int Compare<T>(T x, T y);
        // SortNumbers gives false, and does nothing, for any other kind of element.
        internal static extern bool SortNumbers<T>(T[] array, int index, int length);
    }

    // Faults makes the exceptions that many members share.
    static class Faults
    {
        internal static Exception Index(string name) =>
            new ArgumentOutOfRangeException(name, "Index was out of range. Must be non-negative and less than the size of the collection.");
        internal static Exception Negative(string name) => new ArgumentOutOfRangeException(name, "Non-negative number required.");
        internal static Exception Modified() => new InvalidOperationException("Collection was modified; enumeration operation may not execute.");
        internal static Exception NoKey(object key) =>
            Host.Version > 0 ? new KeyNotFoundException("The given key '" + key + "' was not present in the dictionary.") : new KeyNotFoundException();
        internal static Exception SameKey(object key) => new ArgumentException(SameKeyMessage + (Host.Version > 0 ? " Key: " + key : ""));
        internal const string SameKeyMessage = "An item with the same key has already been added.";
        internal static Exception FixedSize() => new NotSupportedException("Collection was of a fixed size.");
        internal static Exception ReadOnly() => new NotSupportedException("Collection is read-only.");

        internal static void CheckRange(int index, int count, int size)
        {
            if (index < 0) throw Negative("index");
            if (count < 0) throw Negative("count");
            if (size - index < count)
                throw new ArgumentException("Offset and length were out of bounds for the array or count is greater than the number of elements from index to the end of the source collection.");
        }
    }
}

namespace System.Runtime.CompilerServices
{
    public static class RuntimeHelpers
    {
        public static extern int GetHashCode(object o);
        public static new bool Equals(object o1, object o2) => o1 == o2 || (o1 is ValueType && o1.Equals(o2));

        public static T[] GetSubArray<T>(T[] array, Range range)
        {
            var (offset, length) = range.GetOffsetAndLength(array.Length);
            return new Span<T>(array, offset, length).ToArray();
        }
    }
}
