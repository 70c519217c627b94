using System.Collections;
using System.Collections.Generic;

namespace System.Runtime
{
    // ArrayOf supplies the generic interfaces of every T[]. Inside it, `this` is the array.
    public sealed class ArrayOf<T> : Array, IList<T>, IReadOnlyList<T>
    {
        public int Count => Length;

        public T this[int index]
        {
            get => (uint)index < (uint)Length ? ((T[])(object)this)[index] : throw Errors.IndexOutOfRange("index");
            set =>
                ((T[])(object)this)[index] = (uint)index < (uint)Length ? value : throw Errors.IndexOutOfRange("index");
        }

        bool ICollection<T>.IsReadOnly => true;

        public int IndexOf(T item) => IndexOf((T[])(object)this, item, 0, Length);

        public bool Contains(T item) => IndexOf((T[])(object)this, item, 0, Length) >= 0;

        void ICollection<T>.CopyTo(T[] array, int arrayIndex) => Copy(this, 0, array, arrayIndex, Length);

        IEnumerator<T> IEnumerable<T>.GetEnumerator() => new ArrayEnumerator<T>((T[])(object)this, 0, Length);

        public void Add(T item) => throw Errors.FixedSize();

        public void Insert(int index, T item) => throw Errors.FixedSize();

        public bool Remove(T item) => throw Errors.FixedSize();

        public void RemoveAt(int index) => throw Errors.FixedSize();

        public void Clear() => throw Errors.ReadOnly();
    }

    public sealed class ArrayEnumerator<T> : IEnumerator<T>
    {
        readonly T[] items;
        readonly int start;
        readonly int end;
        int index;

        internal ArrayEnumerator(T[] items, int start, int end)
        {
            this.items = items;
            this.start = start;
            this.end = end;
            index = start - 1;
        }

        public T Current => items[index];
        object IEnumerator.Current => items[index];

        public bool MoveNext() => ++index < end;

        public void Reset()
        {
            index = start - 1;
        }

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
