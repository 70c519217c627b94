using System.Collections.ObjectModel;
using System.Runtime;

namespace System.Collections.Generic
{
    public partial class List<T> : IList<T>, IList, IReadOnlyList<T>
    {
        // shortcuts.go reads these fields, and the enumerator's, by position.
        internal T[] items;
        int size;
        internal int version;

        public List() { items = EmptyArray<T>.Value; }
        public List(int capacity) { items = capacity < 0 ? throw Faults.Negative("capacity") : new T[capacity]; }

        // A list over an array's own storage, through which Array shares the searches below.
        internal List(T[] items, int size) { this.items = items; this.size = size; }

        public List(IEnumerable<T> collection)
        {
            if (collection == null) throw new ArgumentNullException("collection");
            if (collection is ICollection<T> counted)
            {
                items = new T[counted.Count];
                if (items.Length > 0) counted.CopyTo(items, 0);
                size = items.Length;
                return;
            }
            items = EmptyArray<T>.Value;
            foreach (T item in collection) Add(item);
        }

        public int Count => size;

        public int Capacity
        {
            get => items.Length;
            set
            {
                if (value < size) throw new ArgumentOutOfRangeException("value", "capacity was less than the current size.");
                if (value == items.Length) return;
                var moved = new T[value];
                if (size > 0) Array.Copy(items, 0, moved, 0, size);
                items = moved;
            }
        }

        public T this[int index]
        {
            get => (uint)index < (uint)size ? items[index] : throw Faults.Index("index");
            set
            {
                if ((uint)index >= (uint)size) throw Faults.Index("index");
                items[index] = value;
                version++;
            }
        }

        public int EnsureCapacity(int capacity)
        {
            int room = items.Length;
            if (room >= capacity) return room;
            room = room == 0 ? 4 : room * 2;
            return Capacity = room < capacity ? capacity : room;
        }

        public void TrimExcess()
        {
            if (size < (int)(items.Length * 0.9)) Capacity = size;
        }

        public void Add(T item)
        {
            if (items.Length == 0) items = new T[4];
            else if (size == items.Length) Capacity = size * 2;
            items[size++] = item;
            version++;
        }

        public void AddRange(IEnumerable<T> collection) => InsertRange(size, collection);

        public void Insert(int index, T item)
        {
            if ((uint)index > (uint)size) throw new ArgumentOutOfRangeException("index", "Index must be within the bounds of the List.");
            Open(index, 1);
            items[index] = item;
        }

        public void InsertRange(int index, IEnumerable<T> collection)
        {
            if (collection == null) throw new ArgumentNullException("collection");
            if ((uint)index > (uint)size) throw Faults.Index("index");
            if (collection is ICollection<T>)
            {
                T[] added = new List<T>(collection).items;
                Open(index, added.Length);
                Array.Copy(added, 0, items, index, added.Length);
                return;
            }
            foreach (T item in collection) Insert(index++, item);
            version++;
        }

        void Open(int index, int count)
        {
            if (size + count > items.Length) EnsureCapacity(size + count);
            if (index < size) Array.Copy(items, index, items, index + count, size - index);
            size += count;
            version++;
        }

        public void Clear()
        {
            if (size > 0) Array.Clear(items, 0, size);
            size = 0;
            version++;
        }

        public bool Remove(T item)
        {
            int index = Array.IndexOf(items, item, 0, size);
            if (index >= 0) RemoveAt(index);
            return index >= 0;
        }

        public void RemoveAt(int index)
        {
            if ((uint)index >= (uint)size) throw Faults.Index("index");
            if (index < --size) Array.Copy(items, index + 1, items, index, size - index);
            items[size] = default(T);
            version++;
        }

        public void RemoveRange(int index, int count)
        {
            Faults.CheckRange(index, count, size);
            if (count == 0) return;
            size -= count;
            Array.Copy(items, index + count, items, index, size - index);
            Array.Clear(items, size, count);
            version++;
        }

        public int RemoveAll(Predicate<T> match)
        {
            if (match == null) throw new ArgumentNullException("match");
            int kept = 0;
            for (int i = 0; i < size; i++)
            {
                if (match(items[i])) continue;
                if (kept != i) items[kept] = items[i];
                kept++;
            }
            int removed = size - kept;
            RemoveRange(kept, removed);
            return removed;
        }

        public bool Contains(T item) => Array.IndexOf(items, item, 0, size) >= 0;
        public int IndexOf(T item) => Array.IndexOf(items, item, 0, size);
        public int IndexOf(T item, int index) => IndexOf(item, index, size - index);
        public int IndexOf(T item, int index, int count) => index > size || count > size - index ? throw Faults.Index("index") : Array.IndexOf(items, item, index, count);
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
            if ((uint)startIndex > (uint)size) throw Faults.Index("startIndex");
            if (count < 0 || count > size - startIndex) throw Faults.Index("count");
            if (match == null) throw new ArgumentNullException("match");
            for (int i = startIndex; i < startIndex + count; i++)
                if (match(items[i])) return i;
            return -1;
        }

        public int FindLastIndex(int startIndex, Predicate<T> match)
        {
            if (match == null) throw new ArgumentNullException("match");
            if (startIndex >= size || startIndex < Math.Min(0, size - 1)) throw Faults.Index("startIndex");
            for (int i = startIndex; i >= 0; i--)
                if (match(items[i])) return i;
            return -1;
        }

        public List<T> FindAll(Predicate<T> match)
        {
            if (match == null) throw new ArgumentNullException("match");
            var found = new List<T>();
            for (int i = 0; i < size; i++)
                if (match(items[i])) found.Add(items[i]);
            return found;
        }

        public List<TOutput> ConvertAll<TOutput>(Converter<T, TOutput> converter)
        {
            if (converter == null) throw new ArgumentNullException("converter");
            var converted = new List<TOutput>(size);
            for (int i = 0; i < size; i++) converted.Add(converter(items[i]));
            return converted;
        }

        public void ForEach(Action<T> action)
        {
            if (action == null) throw new ArgumentNullException("action");
            int started = version;
            for (int i = 0; i < size && started == version; i++) action(items[i]);
            if (started != version) throw Faults.Modified();
        }

        public List<T> GetRange(int index, int count)
        {
            Faults.CheckRange(index, count, size);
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
        public void CopyTo(int index, T[] array, int arrayIndex, int count) => GetRange(index, count).CopyTo(array, arrayIndex);
        public ReadOnlyCollection<T> AsReadOnly() => new ReadOnlyCollection<T>(this);

        public void Reverse() => Reverse(0, size);

        public void Reverse(int index, int count)
        {
            Faults.CheckRange(index, count, size);
            Array.Reverse(items, index, count);
            version++;
        }

        public void Sort() { if (size > 1) Sort(0, size, null); else version++; }
        public void Sort(IComparer<T> comparer) { if (size > 1) Sort(0, size, comparer); else version++; }
        public void Sort(Comparison<T> comparison)
        {
            if (comparison == null) throw new ArgumentNullException("comparison");
            if (size > 1) Array.Sort(items, 0, size, Comparer<T>.Create(comparison));
            if (Host.Version > 0) version++;
        }

        public void Sort(int index, int count, IComparer<T> comparer)
        {
            Faults.CheckRange(index, count, size);
            if (count > 1) Array.Sort(items, index, count, comparer);
            version++;
        }

        internal Walker Start() => new Walker(this);
        IEnumerator<T> IEnumerable<T>.GetEnumerator() => new Walker(this);
        IEnumerator IEnumerable.GetEnumerator() => new Walker(this);

        bool ICollection<T>.IsReadOnly => false;
        bool IList.IsReadOnly => false;
        bool IList.IsFixedSize => false;
        bool ICollection.IsSynchronized => false;
        object ICollection.SyncRoot => this;
        void ICollection.CopyTo(Array array, int index) => Array.Copy(items, 0, array, index, size);
        object IList.this[int index] { get => this[index]; set => this[index] = Typed(value); }
        int IList.Add(object value) { Add(Typed(value)); return size - 1; }
        void IList.Insert(int index, object value) => Insert(index, Typed(value));
        bool IList.Contains(object value) => Fits(value) && Contains((T)value);
        int IList.IndexOf(object value) => Fits(value) ? IndexOf((T)value) : -1;
        void IList.Remove(object value) { if (Fits(value)) Remove((T)value); }
        static bool Fits(object value) => value is T || (value == null && default(T) == null);
        static T Typed(object value) => Fits(value) ? (T)value :
            throw new ArgumentException("The value \"" + value + "\" is not of type \"" + typeof(T) + "\" and cannot be used in this generic collection.", "value");

        internal sealed class Walker : IEnumerator<T>
        {
            readonly List<T> list;
            readonly int version;
            int index;
            T current;
            internal Walker(List<T> list) { this.list = list; version = list.version; }
            public T Current => current;
            object IEnumerator.Current => current;
            public void Reset() { index = 0; }
            public void Dispose() { }

            public bool MoveNext()
            {
                if (version != list.version) throw Faults.Modified();
                if (index >= list.size) { current = default(T); return false; }
                current = list.items[index++];
                return true;
            }
        }
    }
}
