using System.Collections.ObjectModel;
using System.Runtime;

namespace System.Collections.Generic
{
    // Each collection's Enumerator is a struct that wraps the Walker which Start returns. It copies the walker before
    // each move, so that copies of the struct are independent. A foreach skips the struct and calls Start directly.
    public partial class List<T> : IList<T>, IList, IReadOnlyList<T>
    {
        // shortcuts.go reads these fields, and those of Walker, by position.
        internal T[] items;
        int size;
        internal int version;

        public List()
        {
            items = EmptyArray<T>.Value;
        }

        public List(int capacity)
        {
            items = capacity < 0 ? throw Errors.Negative("capacity") : new T[capacity];
        }

        // A list over an array's own storage, through which Array shares the searches below.
        internal List(T[] items, int size)
        {
            this.items = items;
            this.size = size;
        }

        public List(IEnumerable<T> collection)
        {
            if (collection == null)
            {
                throw new ArgumentNullException("collection");
            }

            if (collection is ICollection<T> counted)
            {
                items = new T[counted.Count];
                if (items.Length > 0)
                {
                    counted.CopyTo(items, 0);
                }

                size = items.Length;
                return;
            }

            items = EmptyArray<T>.Value;
            foreach (T item in collection)
            {
                Add(item);
            }
        }

        public int Count => size;

        public int Capacity
        {
            get => items.Length;
            set
            {
                if (value < size)
                {
                    throw new ArgumentOutOfRangeException("value", "capacity was less than the current size.");
                }

                if (value == items.Length)
                {
                    return;
                }

                var moved = new T[value];
                if (size > 0)
                {
                    Array.Copy(items, 0, moved, 0, size);
                }

                items = moved;
            }
        }

        public T this[int index]
        {
            get => (uint)index < (uint)size ? items[index] : throw Errors.IndexOutOfRange("index");
            set
            {
                if ((uint)index >= (uint)size)
                {
                    throw Errors.IndexOutOfRange("index");
                }

                items[index] = value;
                version++;
            }
        }

        public int EnsureCapacity(int capacity)
        {
            int room = items.Length;
            if (room >= capacity)
            {
                return room;
            }

            room = room == 0 ? 4 : room * 2;
            return Capacity = room < capacity ? capacity : room;
        }

        public void TrimExcess()
        {
            if (size < (int)(items.Length * 0.9))
            {
                Capacity = size;
            }
        }

        public void Add(T item)
        {
            if (items.Length == 0)
            {
                items = new T[4];
            }
            else if (size == items.Length)
            {
                Capacity = size * 2;
            }

            items[size++] = item;
            version++;
        }

        public void AddRange(IEnumerable<T> collection) => InsertRange(size, collection);

        public void Insert(int index, T item)
        {
            if ((uint)index > (uint)size)
            {
                throw new ArgumentOutOfRangeException("index", "Index must be within the bounds of the List.");
            }

            InsertGap(index, 1);
            items[index] = item;
        }

        public void InsertRange(int index, IEnumerable<T> collection)
        {
            if (collection == null)
            {
                throw new ArgumentNullException("collection");
            }

            if ((uint)index > (uint)size)
            {
                throw Errors.IndexOutOfRange("index");
            }

            if (collection is ICollection<T>)
            {
                T[] added = new List<T>(collection).items;
                InsertGap(index, added.Length);
                Array.Copy(added, 0, items, index, added.Length);
                return;
            }

            foreach (T item in collection)
            {
                Insert(index++, item);
            }

            version++;
        }

        void InsertGap(int index, int count)
        {
            if (size + count > items.Length)
            {
                EnsureCapacity(size + count);
            }

            if (index < size)
            {
                Array.Copy(items, index, items, index + count, size - index);
            }

            size += count;
            version++;
        }

        public void Clear()
        {
            if (size > 0)
            {
                Array.Clear(items, 0, size);
            }

            size = 0;
            version++;
        }

        public bool Remove(T item)
        {
            int index = Array.IndexOf(items, item, 0, size);
            if (index >= 0)
            {
                RemoveAt(index);
            }

            return index >= 0;
        }

        public void RemoveAt(int index)
        {
            if ((uint)index >= (uint)size)
            {
                throw Errors.IndexOutOfRange("index");
            }

            if (index < --size)
            {
                Array.Copy(items, index + 1, items, index, size - index);
            }

            items[size] = default(T);
            version++;
        }

        public void RemoveRange(int index, int count)
        {
            Errors.CheckRange(index, count, size);
            if (count == 0)
            {
                return;
            }

            size -= count;
            Array.Copy(items, index + count, items, index, size - index);
            Array.Clear(items, size, count);
            version++;
        }

        public int RemoveAll(Predicate<T> match)
        {
            if (match == null)
            {
                throw new ArgumentNullException("match");
            }

            int kept = 0;
            for (int i = 0; i < size; i++)
            {
                if (match(items[i]))
                {
                    continue;
                }

                if (kept != i)
                {
                    items[kept] = items[i];
                }

                kept++;
            }

            int removed = size - kept;
            RemoveRange(kept, removed);
            return removed;
        }

        public List<TOutput> ConvertAll<TOutput>(Converter<T, TOutput> converter)
        {
            if (converter == null)
            {
                throw new ArgumentNullException("converter");
            }

            var converted = new List<TOutput>(size);
            for (int i = 0; i < size; i++)
            {
                converted.Add(converter(items[i]));
            }

            return converted;
        }

        public void ForEach(Action<T> action)
        {
            if (action == null)
            {
                throw new ArgumentNullException("action");
            }

            int started = version;
            for (int i = 0; i < size && started == version; i++)
            {
                action(items[i]);
            }

            if (started != version)
            {
                throw Errors.Modified();
            }
        }

        public List<T> GetRange(int index, int count)
        {
            Errors.CheckRange(index, count, size);
            var range = new T[count];
            Array.Copy(items, index, range, 0, count);
            return new List<T>(range, count);
        }

        public List<T> Slice(int start, int length) => GetRange(start, length);

        public T[] ToArray()
        {
            var array = new T[size];
            Array.Copy(items, 0, array, 0, size);
            return array;
        }

        public void CopyTo(T[] array) => Array.Copy(items, 0, array, 0, size);

        public void CopyTo(T[] array, int arrayIndex) => Array.Copy(items, 0, array, arrayIndex, size);

        public void CopyTo(int index, T[] array, int arrayIndex, int count) =>
            GetRange(index, count).CopyTo(array, arrayIndex);

        public ReadOnlyCollection<T> AsReadOnly() => new ReadOnlyCollection<T>(this);

        public void Reverse() => Reverse(0, size);

        public void Reverse(int index, int count)
        {
            Errors.CheckRange(index, count, size);
            Array.Reverse(items, index, count);
            version++;
        }

        public void Sort()
        {
            if (size > 1)
            {
                Sort(0, size, null);
            }
            else
            {
                version++;
            }
        }

        public void Sort(IComparer<T> comparer)
        {
            if (size > 1)
            {
                Sort(0, size, comparer);
            }
            else
            {
                version++;
            }
        }

        public void Sort(Comparison<T> comparison)
        {
            if (comparison == null)
            {
                throw new ArgumentNullException("comparison");
            }

            if (size > 1)
            {
                Array.Sort(items, 0, size, Comparer<T>.Create(comparison));
            }

            if (Host.Version > 0)
            {
                version++;
            }
        }

        public void Sort(int index, int count, IComparer<T> comparer)
        {
            Errors.CheckRange(index, count, size);
            if (count > 1)
            {
                Array.Sort(items, index, count, comparer);
            }

            version++;
        }
    }
}
