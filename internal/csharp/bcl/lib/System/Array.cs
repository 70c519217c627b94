using System.Collections;
using System.Collections.Generic;
using System.Collections.ObjectModel;
using System.Runtime;

namespace System
{
    public abstract class Array : IList, ICloneable
    {
        public extern int Length { get; }

        public extern int Rank { get; }

        public extern int GetLength(int dimension);

        public long LongLength => Length;

        public int GetLowerBound(int dimension) => GetLength(dimension) * 0;

        public int GetUpperBound(int dimension) => GetLength(dimension) - 1;

        public extern object Clone();
        public static extern Array CreateInstance(Type elementType, params int[] lengths);
        public static extern void Clear(Array array, int index, int length);

        public static void Clear(Array array) => Clear(array, 0, array.Length);

        public static extern void Copy(
            Array sourceArray, int sourceIndex, Array destinationArray, int destinationIndex, int length);

        public static void Copy(Array sourceArray, Array destinationArray, int length) =>
            Copy(sourceArray, 0, destinationArray, 0, length);

        public static void Copy(Array sourceArray, Array destinationArray, long length) =>
            Copy(sourceArray, 0, destinationArray, 0, (int)length);

        public static void Copy(
            Array sourceArray, long sourceIndex, Array destinationArray, long destinationIndex, long length) =>
            Copy(sourceArray, (int)sourceIndex, destinationArray, (int)destinationIndex, (int)length);

        public void CopyTo(Array array, int index) => Copy(this, 0, array, index, Length);

        public static extern void Reverse(Array array, int index, int length);

        public static void Reverse(Array array) => Reverse(NotNull(array), 0, array.Length);

        // At and Put count elements in storage order, whatever the rank.
        internal extern object At(int offset);
        extern void Put(int offset, object value);

        public object GetValue(int index) => At(index);

        public object GetValue(params int[] indices) => At(Offset(indices));

        public void SetValue(object value, int index) => Put(index, value);

        public void SetValue(object value, params int[] indices) => Put(Offset(indices), value);

        int Offset(int[] indices)
        {
            if (indices.Length != Rank)
            {
                throw new ArgumentException("Indices length does not match the array rank.");
            }

            int offset = 0;
            for (int i = 0; i < indices.Length; i++)
            {
                if ((uint)indices[i] >= (uint)GetLength(i))
                {
                    throw new IndexOutOfRangeException();
                }

                offset = offset * GetLength(i) + indices[i];
            }

            return offset;
        }

        static A NotNull<A>(A array) where A : class => array ?? throw new ArgumentNullException("array");

        public static T[] Empty<T>() => EmptyArray<T>.Value;

        public static ReadOnlyCollection<T> AsReadOnly<T>(T[] array) => new ReadOnlyCollection<T>(array);

        public static void Resize<T>(ref T[] array, int newSize)
        {
            if (newSize < 0)
            {
                throw Errors.Negative("newSize");
            }

            if (array != null && array.Length == newSize)
            {
                return;
            }

            var resized = new T[newSize];
            if (array != null)
            {
                Copy(array, 0, resized, 0, Math.Min(array.Length, newSize));
            }

            array = resized;
        }

        public static void Fill<T>(T[] array, T value) => Fill(array, value, 0, array.Length);

        public static void Fill<T>(T[] array, T value, int startIndex, int count)
        {
            for (int i = 0; i < count; i++)
            {
                array[startIndex + i] = value;
            }
        }

        public static extern int IndexOf<T>(T[] array, T value, int startIndex, int count);

        public static int IndexOf<T>(T[] array, T value) => IndexOf(array, value, 0, array == null ? 0 : array.Length);

        public static int IndexOf<T>(T[] array, T value, int startIndex) =>
            IndexOf(NotNull(array), value, startIndex, array.Length - startIndex);

        public static int IndexOf(Array array, object value) => IndexOf(array, value, 0);

        public static int IndexOf(Array array, object value, int startIndex) =>
            IndexOf(Boxed(array), value, startIndex);

        public static int LastIndexOf(Array array, object value) => LastIndexOf(Boxed(array), value);

        public static int LastIndexOf<T>(T[] array, T value) => FindLastIndex(array, item => Keys.Same(item, value));

        public static int LastIndexOf<T>(T[] array, T value, int startIndex) =>
            FindLastIndex(array, startIndex, item => Keys.Same(item, value));

        public static bool Exists<T>(T[] array, Predicate<T> match) =>
            new List<T>(NotNull(array), array.Length).Exists(match);

        public static bool TrueForAll<T>(T[] array, Predicate<T> match) =>
            new List<T>(NotNull(array), array.Length).TrueForAll(match);

        public static T Find<T>(T[] array, Predicate<T> match) => new List<T>(NotNull(array), array.Length).Find(match);

        public static T FindLast<T>(T[] array, Predicate<T> match) =>
            new List<T>(NotNull(array), array.Length).FindLast(match);

        public static int FindIndex<T>(T[] array, Predicate<T> match) =>
            new List<T>(NotNull(array), array.Length).FindIndex(match);

        public static int FindLastIndex<T>(T[] array, Predicate<T> match) =>
            new List<T>(NotNull(array), array.Length).FindLastIndex(match);

        public static int FindIndex<T>(T[] array, int startIndex, Predicate<T> match) =>
            new List<T>(NotNull(array), array.Length).FindIndex(startIndex, match);

        public static int FindLastIndex<T>(T[] array, int startIndex, Predicate<T> match) =>
            new List<T>(NotNull(array), array.Length).FindLastIndex(startIndex, match);

        public static T[] FindAll<T>(T[] array, Predicate<T> match) =>
            new List<T>(NotNull(array), array.Length).FindAll(match).ToArray();

        public static void ForEach<T>(T[] array, Action<T> action) =>
            new List<T>(NotNull(array), array.Length).ForEach(action);

        public static TOutput[] ConvertAll<TInput, TOutput>(TInput[] array, Converter<TInput, TOutput> converter) =>
            new List<TInput>(NotNull(array), array.Length).ConvertAll(converter).ToArray();

        public static void Sort<T>(T[] array) => Sort(NotNull(array), 0, array.Length, (IComparer<T>)null);

        public static void Sort<T>(T[] array, IComparer<T> comparer) => Sort(NotNull(array), 0, array.Length, comparer);

        public static void Sort<T>(T[] array, Comparison<T> comparison) => Sort(array, Comparer<T>.Create(comparison));

        public static void Sort<T>(T[] array, int index, int length) => Sort(array, index, length, (IComparer<T>)null);

        public static void Sort<T>(T[] array, int index, int length, IComparer<T> comparer)
        {
            if (comparer != null || !Keys.SortNumbers(array, index, length))
            {
                new Introsort<T, T>(NotNull(array), null, comparer).Sort(index, length);
            }
        }

        public static void Sort<TKey, TValue>(TKey[] keys, TValue[] items) => Sort(keys, items, (IComparer<TKey>)null);

        public static void Sort<TKey, TValue>(TKey[] keys, TValue[] items, IComparer<TKey> comparer) =>
            Sort(NotNull(keys), items, 0, keys.Length, comparer);

        public static void Sort<TKey, TValue>(TKey[] keys, TValue[] items, int index, int length) =>
            Sort(keys, items, index, length, (IComparer<TKey>)null);

        public static void Sort<TKey, TValue>(
            TKey[] keys, TValue[] items, int index, int length, IComparer<TKey> comparer)
        {
            Errors.CheckRange(index, length, (items ?? (Array)NotNull(keys)).Length);
            new Introsort<TKey, TValue>(NotNull(keys), items, comparer).Sort(index, length);
        }

        public static void Sort(Array array) => Sort(array, (IComparer)null);

        public static void Sort(Array array, IComparer comparer) => Sort(NotNull(array), 0, array.Length, comparer);

        public static void Sort(Array array, int index, int length) => Sort(array, index, length, (IComparer)null);

        public static void Sort(Array keys, Array items) => Sort(keys, items, (IComparer)null);

        public static void Sort(Array keys, Array items, IComparer comparer) =>
            Sort(NotNull(keys), items, 0, keys.Length, comparer);

        public static void Sort(Array keys, Array items, int index, int length) =>
            Sort(keys, items, index, length, (IComparer)null);

        public static void Sort(Array keys, Array items, int index, int length, IComparer comparer)
        {
            object[] boxedKeys = Boxed(keys);
            object[] boxedItems = items == null ? null : Boxed(items);
            Sort<object, object>(boxedKeys, boxedItems, index, length, Comparer.AsGeneric(comparer));
            boxedKeys.CopyTo(keys, 0);
            boxedItems?.CopyTo(items, 0);
        }

        public static void Sort(Array array, int index, int length, IComparer comparer)
        {
            object[] boxed = Boxed(array);
            Sort<object>(boxed, index, length, Comparer.AsGeneric(comparer));
            if (boxed != array)
            {
                boxed.CopyTo(array, 0);
            }
        }

        static object[] Boxed(Array array)
        {
            if (NotNull(array) is object[] references)
            {
                return references;
            }

            var boxed = new object[array.Length];
            array.CopyTo(boxed, 0);
            return boxed;
        }

        public static int BinarySearch<T>(T[] array, T value) => BinarySearch(array, value, (IComparer<T>)null);

        public static int BinarySearch<T>(T[] array, T value, IComparer<T> comparer) =>
            BinarySearch(NotNull(array), 0, array.Length, value, comparer);

        public static int BinarySearch(Array array, object value) => BinarySearch(array, value, (IComparer)null);

        public static int BinarySearch(Array array, object value, IComparer comparer) =>
            BinarySearch<object>(Boxed(array), value, Comparer.AsGeneric(comparer));

        public static int BinarySearch<T>(T[] array, int index, int length, T value, IComparer<T> comparer)
        {
            comparer = comparer ?? Comparer<T>.Default;
            int low = index;
            int high = index + length - 1;
            while (low <= high)
            {
                int middle = low + (high - low) / 2;
                int order = comparer.Compare(array[middle], value);
                if (order == 0)
                {
                    return middle;
                }

                if (order < 0)
                {
                    low = middle + 1;
                }
                else
                {
                    high = middle - 1;
                }
            }

            return ~low;
        }

        public IEnumerator GetEnumerator()
        {
            for (int i = 0; i < Length; i++)
            {
                yield return At(i);
            }
        }

        public object SyncRoot => this;
        public bool IsSynchronized => false;

        public bool IsReadOnly => false;
        public bool IsFixedSize => true;
        int ICollection.Count => Length;

        object IList.this[int index]
        {
            get => At(index);
            set => Put(index, value);
        }

        bool IList.Contains(object value) => IndexOf(this, value) >= 0;

        int IList.IndexOf(object value) => IndexOf(this, value);

        void IList.Clear() => Clear(this);

        int IList.Add(object value) => throw Errors.FixedSize();

        void IList.Insert(int index, object value) => throw Errors.FixedSize();

        void IList.Remove(object value) => throw Errors.FixedSize();

        void IList.RemoveAt(int index) => throw Errors.FixedSize();
    }

    public static class Buffer
    {
        public static extern void BlockCopy(Array src, int srcOffset, Array dst, int dstOffset, int count);
    }
}
