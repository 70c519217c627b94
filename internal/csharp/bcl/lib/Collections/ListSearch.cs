using System.Runtime;

namespace System.Collections.Generic
{
    // The members that search a list.
    public partial class List<T>
    {
        public bool Contains(T item) => Array.IndexOf(items, item, 0, size) >= 0;

        public int IndexOf(T item) => Array.IndexOf(items, item, 0, size);

        public int IndexOf(T item, int index) => IndexOf(item, index, size - index);

        public int IndexOf(T item, int index, int count) =>
            index > size || count > size - index
                ? throw Errors.IndexOutOfRange("index")
                : Array.IndexOf(items, item, index, count);

        public int LastIndexOf(T item) => FindLastIndex(other => Keys.Same(other, item));

        public int LastIndexOf(T item, int index) => FindLastIndex(index, other => Keys.Same(other, item));

        public int BinarySearch(T item) => Array.BinarySearch(items, 0, size, item, null);

        public int BinarySearch(T item, IComparer<T> comparer) => Array.BinarySearch(items, 0, size, item, comparer);

        public bool Exists(Predicate<T> match) => FindIndex(0, size, match) >= 0;

        public bool TrueForAll(Predicate<T> match) => !Exists(item => !match(item));

        public T Find(Predicate<T> match) => OrDefault(FindIndex(0, size, match));

        public T FindLast(Predicate<T> match) => OrDefault(FindLastIndex(match));

        T OrDefault(int index) => index < 0 ? default(T) : items[index];

        public int FindIndex(Predicate<T> match) => FindIndex(0, size, match);

        public int FindIndex(int startIndex, Predicate<T> match) => FindIndex(startIndex, size - startIndex, match);

        public int FindLastIndex(Predicate<T> match) => FindLastIndex(size - 1, match);

        public int FindIndex(int startIndex, int count, Predicate<T> match)
        {
            if ((uint)startIndex > (uint)size)
            {
                throw Errors.IndexOutOfRange("startIndex");
            }

            if (count < 0 || count > size - startIndex)
            {
                throw Errors.IndexOutOfRange("count");
            }

            if (match == null)
            {
                throw new ArgumentNullException("match");
            }

            for (int i = startIndex; i < startIndex + count; i++)
            {
                if (match(items[i]))
                {
                    return i;
                }
            }

            return -1;
        }

        public int FindLastIndex(int startIndex, Predicate<T> match)
        {
            if (match == null)
            {
                throw new ArgumentNullException("match");
            }

            if (startIndex >= size || startIndex < Math.Min(0, size - 1))
            {
                throw Errors.IndexOutOfRange("startIndex");
            }

            for (int i = startIndex; i >= 0; i--)
            {
                if (match(items[i]))
                {
                    return i;
                }
            }

            return -1;
        }

        public List<T> FindAll(Predicate<T> match)
        {
            if (match == null)
            {
                throw new ArgumentNullException("match");
            }

            var found = new List<T>();
            for (int i = 0; i < size; i++)
            {
                if (match(items[i]))
                {
                    found.Add(items[i]);
                }
            }

            return found;
        }

        bool IList.Contains(object value) => IsCompatible(value) && Contains((T)value);

        int IList.IndexOf(object value) => IsCompatible(value) ? IndexOf((T)value) : -1;
    }
}
