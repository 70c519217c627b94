using System.Runtime;

namespace System.Collections.Generic
{
    public partial class Dictionary<TKey, TValue>
        : HashSlots<TKey>, IDictionary<TKey, TValue>, IDictionary, IReadOnlyDictionary<TKey, TValue>
    {
        TValue[] values;

        public Dictionary() : base(null) { }

        public Dictionary(int capacity) : this(capacity, null) { }

        public Dictionary(IEqualityComparer<TKey> comparer) : base(comparer) { }

        public Dictionary(int capacity, IEqualityComparer<TKey> comparer) : base(comparer)
        {
            if (capacity < 0)
            {
                throw new ArgumentOutOfRangeException("capacity");
            }
        }

        public Dictionary(IDictionary<TKey, TValue> dictionary) : this(dictionary, null) { }

        public Dictionary(IEnumerable<KeyValuePair<TKey, TValue>> collection) : base(null)
        {
            foreach (var pair in collection)
            {
                Add(pair.Key, pair.Value);
            }
        }

        public Dictionary(IDictionary<TKey, TValue> dictionary, IEqualityComparer<TKey> comparer) : base(comparer)
        {
            if (dictionary == null)
            {
                throw new ArgumentNullException("dictionary");
            }

            foreach (var pair in dictionary)
            {
                Add(pair.Key, pair.Value);
            }
        }

        // Find is Probe or ProbeWithComparer, and refuses a null key.
        extern int Find(TKey key);

        internal override void Grow(int room)
        {
            base.Grow(room);
            Array.Resize(ref values, room);
        }

        public TValue this[TKey key]
        {
            get
            {
                int slot = Find(key);
                return slot >= 0 ? values[slot] : throw Errors.KeyNotFound(key);
            }
            set
            {
                int slot = Find(key);
                if (slot < 0)
                {
                    slot = InsertKey(key, ~slot);
                }
                else
                {
                    version++;
                }

                values[slot] = value;
            }
        }

        public bool ContainsKey(TKey key) => Find(key) >= 0;

        public bool ContainsValue(TValue value) => Linq.Enumerable.Contains(Values, value, null);

        public bool TryGetValue(TKey key, out TValue value)
        {
            int slot = Find(key);
            value = slot >= 0 ? values[slot] : default(TValue);
            return slot >= 0;
        }

        public void Add(TKey key, TValue value)
        {
            if (!TryAdd(key, value))
            {
                throw Errors.DuplicateKey(key);
            }
        }

        public bool TryAdd(TKey key, TValue value)
        {
            int slot = Find(key);
            if (slot >= 0)
            {
                return false;
            }

            slot = InsertKey(key, ~slot);
            values[slot] = value;
            return true;
        }

        public bool Remove(TKey key)
        {
            int slot = Find(key);
            if (slot >= 0)
            {
                RemoveSlot(slot);
            }

            return slot >= 0;
        }

        public bool Remove(TKey key, out TValue value) => TryGetValue(key, out value) && Remove(key);

        public void TrimExcess()
        {
            if (used == size)
            {
                return;
            }

            var kept = new List<KeyValuePair<TKey, TValue>>(this);
            Clear();
            foreach (var pair in kept)
            {
                Add(pair.Key, pair.Value);
            }
        }

        public KeyCollection Keys => new KeyCollection(this);
        public ValueCollection Values => new ValueCollection(this);

        internal Walker Start() => new Walker(this);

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

        public Enumerator GetEnumerator() => new Enumerator(Start());

        internal sealed class Walker : Cursor, IEnumerator<KeyValuePair<TKey, TValue>>
        {
            readonly Dictionary<TKey, TValue> owner;
            KeyValuePair<TKey, TValue> current;

            internal Walker(Dictionary<TKey, TValue> owner) : base(owner)
            {
                this.owner = owner;
            }

            public KeyValuePair<TKey, TValue> Current => current;
            object IEnumerator.Current => current;

            public bool MoveNext()
            {
                if (!Advance())
                {
                    return false;
                }

                current = new KeyValuePair<TKey, TValue>(owner.keys[slot], owner.values[slot]);
                return true;
            }
        }

        public struct Enumerator : IEnumerator<KeyValuePair<TKey, TValue>>
        {
            Walker walker;

            internal Enumerator(Walker walker)
            {
                this.walker = walker;
            }

            public KeyValuePair<TKey, TValue> Current =>
                walker == null ? default(KeyValuePair<TKey, TValue>) : walker.Current;

            object IEnumerator.Current => Current;

            public bool MoveNext() => (walker = Host.Copy(walker)).MoveNext();

            void IEnumerator.Reset() => (walker = Host.Copy(walker)).Reset();

            public void Dispose() { }
        }
    }
}
