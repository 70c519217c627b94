namespace System.Collections.Generic
{
    public class SortedList<TKey, TValue> : IDictionary<TKey, TValue>, IDictionary, IReadOnlyDictionary<TKey, TValue>
    {
        readonly List<TKey> keys = new List<TKey>();
        readonly List<TValue> values = new List<TValue>();

        public SortedList() : this((IComparer<TKey>)null) { }

        public SortedList(int capacity) : this() { }

        public SortedList(IComparer<TKey> comparer)
        {
            Comparer = comparer ?? Comparer<TKey>.Default;
        }

        public SortedList(int capacity, IComparer<TKey> comparer) : this(comparer) { }

        public SortedList(IDictionary<TKey, TValue> dictionary) : this(dictionary, null) { }

        public SortedList(IDictionary<TKey, TValue> dictionary, IComparer<TKey> comparer) : this(comparer)
        {
            foreach (var pair in dictionary)
            {
                Add(pair.Key, pair.Value);
            }
        }

        public IComparer<TKey> Comparer { get; }
        public int Count => keys.Count;
        public IList<TKey> Keys => new SortedListView<TKey>(keys);
        public IList<TValue> Values => new SortedListView<TValue>(values);

        int Find(TKey key) => key == null ? throw new ArgumentNullException("key") : keys.BinarySearch(key, Comparer);

        public int IndexOfKey(TKey key) => Math.Max(-1, Find(key));

        public int IndexOfValue(TValue value) => values.IndexOf(value);

        public bool ContainsKey(TKey key) => Find(key) >= 0;

        public bool ContainsValue(TValue value) => values.Contains(value);

        public void Clear()
        {
            keys.Clear();
            values.Clear();
        }

        public void RemoveAt(int index)
        {
            keys.RemoveAt(index);
            values.RemoveAt(index);
        }

        public TValue this[TKey key]
        {
            get => TryGetValue(key, out TValue value) ? value : throw new KeyNotFoundException();
            set
            {
                int at = Find(key);
                if (at < 0)
                {
                    Add(key, value);
                }
                else
                {
                    values[at] = value;
                    keys.version++;
                }
            }
        }

        public void Add(TKey key, TValue value)
        {
            int at = Find(key);
            if (at >= 0)
            {
                throw new ArgumentException("An entry with the same key already exists.");
            }

            keys.Insert(~at, key);
            values.Insert(~at, value);
        }

        public bool TryGetValue(TKey key, out TValue value)
        {
            int at = Find(key);
            value = at >= 0 ? values[at] : default(TValue);
            return at >= 0;
        }

        public bool Remove(TKey key)
        {
            int at = Find(key);
            if (at >= 0)
            {
                RemoveAt(at);
            }

            return at >= 0;
        }

        public IEnumerator<KeyValuePair<TKey, TValue>> GetEnumerator() => Start();

        IEnumerator<KeyValuePair<TKey, TValue>> Start()
        {
            int index = 0;
            foreach (TValue value in values)
            {
                yield return new KeyValuePair<TKey, TValue>(keys[index++], value);
            }
        }

        ICollection<TKey> IDictionary<TKey, TValue>.Keys => Keys;
        IEnumerable<TKey> IReadOnlyDictionary<TKey, TValue>.Keys => Keys;
        ICollection IDictionary.Keys => (ICollection)Keys;
        ICollection<TValue> IDictionary<TKey, TValue>.Values => Values;
        IEnumerable<TValue> IReadOnlyDictionary<TKey, TValue>.Values => Values;
        ICollection IDictionary.Values => (ICollection)Values;
        bool ICollection<KeyValuePair<TKey, TValue>>.IsReadOnly => false;

        void ICollection<KeyValuePair<TKey, TValue>>.Add(KeyValuePair<TKey, TValue> item) => Add(item.Key, item.Value);

        bool ICollection<KeyValuePair<TKey, TValue>>.Contains(KeyValuePair<TKey, TValue> item) => Holds(item);

        bool ICollection<KeyValuePair<TKey, TValue>>.Remove(KeyValuePair<TKey, TValue> item) =>
            Holds(item) && Remove(item.Key);

        void ICollection<KeyValuePair<TKey, TValue>>.CopyTo(KeyValuePair<TKey, TValue>[] array, int arrayIndex)
        {
            foreach (var pair in this)
            {
                array[arrayIndex++] = pair;
            }
        }

        bool Holds(KeyValuePair<TKey, TValue> pair) =>
            TryGetValue(pair.Key, out TValue value) && Runtime.Keys.Same(value, pair.Value);

        IEnumerator<KeyValuePair<TKey, TValue>> IEnumerable<KeyValuePair<TKey, TValue>>.GetEnumerator() => Start();

        IEnumerator IEnumerable.GetEnumerator() => Start();

        IDictionaryEnumerator IDictionary.GetEnumerator() => new EntryEnumerator<TKey, TValue>(Start());

        bool IDictionary.IsReadOnly => false;
        bool IDictionary.IsFixedSize => false;
        bool ICollection.IsSynchronized => false;
        object ICollection.SyncRoot => this;

        void ICollection.CopyTo(Array array, int index)
        {
            foreach (var pair in this)
            {
                array.SetValue(pair, index++);
            }
        }

        bool IDictionary.Contains(object key) => key is TKey typed && ContainsKey(typed);

        void IDictionary.Add(object key, object value) => Add((TKey)key, (TValue)value);

        void IDictionary.Remove(object key)
        {
            if (key is TKey typed)
            {
                Remove(typed);
            }
        }

        object IDictionary.this[object key]
        {
            get => key is TKey typed && TryGetValue(typed, out TValue value) ? (object)value : null;
            set => this[(TKey)key] = (TValue)value;
        }
    }

    sealed class SortedListView<T> : ObjectModel.ReadOnlyCollection<T>
    {
        internal SortedListView(List<T> items) : base(items) { }
    }

    public class SortedDictionary<TKey, TValue> : SortedList<TKey, TValue>
    {
        public SortedDictionary() { }

        public SortedDictionary(IComparer<TKey> comparer) : base(comparer) { }

        public SortedDictionary(IDictionary<TKey, TValue> dictionary) : base(dictionary) { }

        public SortedDictionary(IDictionary<TKey, TValue> dictionary, IComparer<TKey> comparer)
            : base(dictionary, comparer)
        {
        }
    }
}

namespace System.Collections
{
    public class SortedList : Generic.SortedList<object, object>, IEnumerable
    {
        public SortedList() : this((IComparer)null) { }

        public SortedList(int initialCapacity) : this() { }

        public SortedList(IComparer comparer) : base(Collections.Comparer.AsGeneric(comparer)) { }

        public new object this[object key]
        {
            get => TryGetValue(key, out object value) ? value : null;
            set => base[key] = value;
        }

        public new ICollection Keys => (ICollection)base.Keys;
        public new ICollection Values => (ICollection)base.Values;

        public bool Contains(object key) => ContainsKey(key);

        public object GetKey(int index) => base.Keys[index];

        public object GetByIndex(int index) => base.Values[index];

        public void SetByIndex(int index, object value) => this[GetKey(index)] = value;

        public IList GetKeyList() => (IList)base.Keys;

        public IList GetValueList() => (IList)base.Values;

        public static SortedList Synchronized(SortedList list) => list;

        public new IDictionaryEnumerator GetEnumerator() => ((IDictionary)this).GetEnumerator();

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    }
}
