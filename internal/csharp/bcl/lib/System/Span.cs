using System.Runtime;

namespace System
{
    public struct Span<T>
    {
        internal readonly T[] array;
        internal readonly int start;

        readonly int length;

        // A span over one variable has no array, and can only be indexed.
        readonly object variable;

        public Span(T[] array) : this()
        {
            this.array = array;
            length = array == null ? 0 : array.Length;
        }

        public Span(T[] array, int start, int length) : this()
        {
            if (start < 0 || length < 0 || length > (array == null ? 0 : array.Length) - start)
            {
                throw new ArgumentOutOfRangeException();
            }

            this.array = array;
            this.start = start;
            this.length = length;
        }

        public Span(ref T reference) : this()
        {
            variable = WrapVariable(ref reference);
            length = 1;
        }

        public static Span<T> Empty => default(Span<T>);

        public static implicit operator Span<T>(T[] array) => new Span<T>(array);

        public int Length => length;
        public bool IsEmpty => length == 0;

        public Span<T> Slice(int start) => Slice(start, length - start);

        public Span<T> Slice(int start, int length) =>
            start < 0 || length > this.length - start
                ? throw new ArgumentOutOfRangeException()
                : new Span<T>(array, this.start + start, length);

        public ArrayEnumerator<T> GetEnumerator() => new ArrayEnumerator<T>(array, start, start + length);

        public override string ToString() =>
            typeof(T) == typeof(char)
                ? new string((char[])(object)ToArray())
                : "System.Span<" + typeof(T).Name + ">[" + length + "]";

        public void CopyTo(Span<T> destination)
        {
            if (!TryCopyTo(destination))
            {
                throw new ArgumentException("Destination is too short.", "destination");
            }
        }

        public bool TryCopyTo(Span<T> destination)
        {
            if (length > destination.Length)
            {
                return false;
            }

            if (length > 0)
            {
                Array.Copy(array, start, destination.array, destination.start, length);
            }

            return true;
        }

        public T[] ToArray()
        {
            var copy = new T[length];
            CopyTo(new Span<T>(copy));
            return copy;
        }

        int At(int index) => (uint)index < (uint)length ? start + index : throw new IndexOutOfRangeException();

        static extern object WrapVariable(ref T reference);
        static extern ref T UnwrapVariable(object variable, int index);

        public ref T this[int index] =>
            ref variable == null ? ref array[At(index)] : ref UnwrapVariable(variable, At(index));

        public static implicit operator ReadOnlySpan<T>(Span<T> span) =>
            new ReadOnlySpan<T>(span.array, span.start, span.length);

        public void Fill(T value) => Array.Fill(array, value, start, length);

        public void Clear() => Fill(default(T));
    }

    public static class MemoryExtensions
    {
        public static int IndexOf<T>(this Span<T> span, T value) =>
            span.IsEmpty ? -1 : Math.Max(-1, Array.IndexOf(span.array, value, span.start, span.Length) - span.start);

        public static bool Contains<T>(this Span<T> span, T value) => IndexOf(span, value) >= 0;

        public static bool SequenceEqual<T>(this Span<T> span, ReadOnlySpan<T> other) =>
            Linq.Enumerable.SequenceEqual(span.ToArray(), other.ToArray());

        public static int IndexOf<T>(this ReadOnlySpan<T> span, T value) =>
            span.IsEmpty ? -1 : Math.Max(-1, Array.IndexOf(span.array, value, span.start, span.Length) - span.start);

        public static bool Contains<T>(this ReadOnlySpan<T> span, T value) => IndexOf(span, value) >= 0;

        public static bool SequenceEqual<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> other) =>
            Linq.Enumerable.SequenceEqual(span.ToArray(), other.ToArray());

        public static Span<T> AsSpan<T>(this T[] array) => new Span<T>(array);

        public static Span<T> AsSpan<T>(this T[] array, int start) => new Span<T>(array).Slice(start);

        public static Span<T> AsSpan<T>(this T[] array, int start, int length) => new Span<T>(array, start, length);

        public static ReadOnlySpan<char> AsSpan(this string text) => text;

        public static ReadOnlySpan<char> AsSpan(this string text, int start) => AsSpan(text).Slice(start);

        public static ReadOnlySpan<char> AsSpan(this string text, int start, int length) =>
            AsSpan(text).Slice(start, length);

        public static ReadOnlySpan<char> Trim(this ReadOnlySpan<char> span) => span.ToString().Trim();

        public static bool Equals(
            this ReadOnlySpan<char> span, ReadOnlySpan<char> value, StringComparison comparisonType) =>
            span.ToString().Equals(value.ToString(), comparisonType);

        public static bool StartsWith(
            this ReadOnlySpan<char> span, ReadOnlySpan<char> value, StringComparison comparisonType) =>
            span.ToString().StartsWith(value.ToString(), comparisonType);

        public static bool EndsWith(
            this ReadOnlySpan<char> span, ReadOnlySpan<char> value, StringComparison comparisonType) =>
            span.ToString().EndsWith(value.ToString(), comparisonType);

        public static bool Contains(
            this ReadOnlySpan<char> span, ReadOnlySpan<char> value, StringComparison comparisonType) =>
            span.ToString().Contains(value.ToString(), comparisonType);

        public static void Sort<T>(this Span<T> span)
        {
            if (!span.IsEmpty)
            {
                Array.Sort(span.array, span.start, span.Length);
            }
        }

        public static void Reverse<T>(this Span<T> span)
        {
            if (!span.IsEmpty)
            {
                Array.Reverse(span.array, span.start, span.Length);
            }
        }
    }

    public struct ReadOnlySpan<T>
    {
        internal readonly T[] array;
        internal readonly int start;

        readonly int length;

        public ReadOnlySpan(T[] array) : this()
        {
            this.array = array;
            length = array == null ? 0 : array.Length;
        }

        public ReadOnlySpan(T[] array, int start, int length) : this()
        {
            if (start < 0 || length < 0 || length > (array == null ? 0 : array.Length) - start)
            {
                throw new ArgumentOutOfRangeException();
            }

            this.array = array;
            this.start = start;
            this.length = length;
        }

        public static ReadOnlySpan<T> Empty => default(ReadOnlySpan<T>);

        public static implicit operator ReadOnlySpan<T>(T[] array) => new ReadOnlySpan<T>(array);

        public int Length => length;
        public bool IsEmpty => length == 0;

        public ReadOnlySpan<T> Slice(int start) => Slice(start, length - start);

        public ReadOnlySpan<T> Slice(int start, int length) =>
            start < 0 || length > this.length - start
                ? throw new ArgumentOutOfRangeException()
                : new ReadOnlySpan<T>(array, this.start + start, length);

        public ArrayEnumerator<T> GetEnumerator() => new ArrayEnumerator<T>(array, start, start + length);

        public override string ToString() =>
            typeof(T) == typeof(char)
                ? new string((char[])(object)ToArray())
                : "System.ReadOnlySpan<" + typeof(T).Name + ">[" + length + "]";

        public void CopyTo(Span<T> destination)
        {
            if (!TryCopyTo(destination))
            {
                throw new ArgumentException("Destination is too short.", "destination");
            }
        }

        public bool TryCopyTo(Span<T> destination)
        {
            if (length > destination.Length)
            {
                return false;
            }

            if (length > 0)
            {
                Array.Copy(array, start, destination.array, destination.start, length);
            }

            return true;
        }

        public T[] ToArray()
        {
            var copy = new T[length];
            CopyTo(new Span<T>(copy));
            return copy;
        }

        int At(int index) => (uint)index < (uint)length ? start + index : throw new IndexOutOfRangeException();

        public T this[int index] => array[At(index)];
    }
}
