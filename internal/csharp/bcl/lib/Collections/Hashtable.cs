using System.Collections.Generic;
using System.Runtime;

namespace System.Collections
{
    // A Hashtable enumerates its buckets from last to first, so the order shows its layout: open
    // addressing over a prime number of buckets, a step taken from the hash, and growth at 72% full.
    // Only numbers hash alike on every runtime; the order of any other keys is inexact.
    public class Hashtable : IDictionary, ICloneable
    {
        internal const string UnsureOrder = "the order of a Hashtable depends on hash codes that differ between runs";

        static readonly int[] Sizes =
        {
            3, 7, 11, 17, 23, 29, 37, 47, 59, 71, 89, 107, 131, 163, 197, 239, 293, 353, 431, 521, 631, 761, 919, 1103,
            1327, 1597, 1931, 2333, 2801, 3371, 4049, 4861, 5839, 7013, 8419, 10103, 12143, 14591, 17519, 21023, 25229,
            30293, 36353, 43627, 52361, 62851, 75431, 90523, 108631, 130363, 156437, 187751, 225307, 270371, 324449,
            389357, 467237, 560689, 672827, 807403, 968897, 1162687, 1395263, 1674319, 2009191
        };

        readonly IEqualityComparer comparer;
        readonly float load;
        object[] keys;
        object[] values;
        int[] hashes;
        bool[] collided; // whether some key has stepped over this bucket
        int size;
        int collisions;
        int version;

        public Hashtable() : this(0, 1f, null) { }

        public Hashtable(int capacity) : this(capacity, 1f, null) { }

        public Hashtable(int capacity, float loadFactor) : this(capacity, loadFactor, null) { }

        public Hashtable(IEqualityComparer equalityComparer) : this(0, 1f, equalityComparer) { }

        public Hashtable(int capacity, IEqualityComparer equalityComparer) : this(capacity, 1f, equalityComparer) { }

        public Hashtable(IHashCodeProvider hcp, IComparer comparer) : this(0, 1f, hcp, comparer) { }

        public Hashtable(int capacity, IHashCodeProvider hcp, IComparer comparer)
            : this(capacity, 1f, hcp, comparer)
        {
        }

        public Hashtable(int capacity, float loadFactor, IHashCodeProvider hcp, IComparer comparer)
            : this(capacity, loadFactor, new SplitComparer(hcp, comparer))
        {
        }

        public Hashtable(IDictionary d) : this(d, null) { }

        public Hashtable(IDictionary d, IEqualityComparer equalityComparer) : this(d.Count, 1f, equalityComparer)
        {
            Fill(d);
        }

        public Hashtable(int capacity, float loadFactor, IEqualityComparer equalityComparer)
        {
            if (capacity < 0)
            {
                throw Errors.Negative("capacity");
            }

            comparer = equalityComparer;
            load = 0.72f * loadFactor;
            Allocate((int)(capacity / load));
        }

        public static Hashtable Synchronized(Hashtable table) => table;

        public virtual int Count => size;
        public virtual bool IsReadOnly => false;
        public virtual bool IsFixedSize => false;
        public virtual bool IsSynchronized => false;

        public virtual object SyncRoot => this;

        public virtual ICollection Keys => new KeysOrValues(this, true);
        public virtual ICollection Values => new KeysOrValues(this, false);

        public virtual bool Contains(object key) => Find(key) >= 0;

        public virtual bool ContainsKey(object key) => Find(key) >= 0;

        public virtual bool ContainsValue(object value) => Array.Exists(Occupied(), at => Equals(values[at], value));

        public virtual object this[object key]
        {
            get
            {
                int at = Find(key);
                return at < 0 ? null : values[at];
            }
            set => Put(key, value, true);
        }

        public virtual void Add(object key, object value) => Put(key, value, false);

        public virtual void Remove(object key)
        {
            int at = Find(key);
            if (at < 0)
            {
                return;
            }

            keys[at] = values[at] = null;
            size--;
            version++;
        }

        public virtual void Clear()
        {
            if (size == 0 && collisions == 0)
            {
                return;
            }

            Allocate(keys.Length);
            size = 0;
            version++;
        }

        public virtual object Clone()
        {
            var clone = new Hashtable(size, comparer);
            clone.Fill(this);
            return clone;
        }

        void Fill(IDictionary source)
        {
            if (source is Hashtable table)
            {
                foreach (int at in table.Occupied())
                {
                    Add(table.keys[at], table.values[at]);
                }
            }
            else
            {
                foreach (DictionaryEntry entry in source)
                {
                    Add(entry.Key, entry.Value);
                }
            }
        }

        void Allocate(int atLeast)
        {
            int index = 0;
            while (index < Sizes.Length - 1 && Sizes[index] < atLeast)
            {
                index++;
            }

            int length = Sizes[index];
            keys = new object[length];
            values = new object[length];
            hashes = new int[length];
            collided = new bool[length];
            collisions = 0;
        }

        int Hash(object key) =>
            key == null
                ? throw new ArgumentNullException("key", "Key cannot be null.")
                : (comparer == null ? key.GetHashCode() : comparer.GetHashCode(key)) & int.MaxValue;

        int Next(int at, int hash) => (int)((at + 1 + (uint)hash * 101 % (uint)(keys.Length - 1)) % keys.Length);

        int Find(object key)
        {
            int hash = Hash(key);
            int at = hash % keys.Length;
            for (int tries = keys.Length; tries > 0; tries--)
            {
                object held = keys[at];
                if (held != null
                    && hashes[at] == hash
                    && (held == key || (comparer == null ? held.Equals(key) : comparer.Equals(held, key))))
                {
                    return at;
                }

                if (!collided[at])
                {
                    break;
                }

                at = Next(at, hash);
            }

            return -1;
        }

        void Put(object key, object value, bool replace)
        {
            int limit = (int)(load * keys.Length);
            if (size >= limit)
            {
                Rebuild(2 * keys.Length);
            }
            else if (collisions > limit && size > 100)
            {
                Rebuild(keys.Length);
            }

            int at = Find(key);
            if (at >= 0 && !replace)
            {
                throw new ArgumentException(
                    "Item has already been added. Key in dictionary: '" + keys[at] + "'  Key being added: '" + key
                        + "'");
            }

            if (at >= 0)
            {
                values[at] = value;
            }
            else
            {
                Place(key, value, Hash(key));
                size++;
            }

            version++;
        }

        void Place(object key, object value, int hash)
        {
            int at = hash % keys.Length;
            for (; keys[at] != null; at = Next(at, hash))
            {
                if (!collided[at])
                {
                    collisions++;
                }

                collided[at] = true;
            }

            keys[at] = key;
            values[at] = value;
            hashes[at] = hash;
        }

        void Rebuild(int atLeast)
        {
            object[] oldKeys = keys;
            object[] oldValues = values;
            int[] oldHashes = hashes;
            Allocate(atLeast);
            for (int i = 0; i < oldKeys.Length; i++)
            {
                if (oldKeys[i] != null)
                {
                    Place(oldKeys[i], oldValues[i], oldHashes[i]);
                }
            }
        }

        int[] Occupied()
        {
            var order = new int[size];
            for (int at = keys.Length - 1, n = 0; n < size; at--)
            {
                if (keys[at] != null)
                {
                    order[n++] = at;
                }
            }

            return order;
        }

        bool IsUnsure(int[] order) =>
            size > 1 && Array.Exists(order, at => !(keys[at] is Enum || keys[at].GetType().IsPrimitive));

        // Entries leaves it to the caller to say that their order is not exact.
        internal List<object> Entries(out bool isOrderUnsure)
        {
            int[] order = Occupied();
            isOrderUnsure = IsUnsure(order);
            var entries = new List<object>(size);
            foreach (int at in order)
            {
                entries.Add(new DictionaryEntry(keys[at], values[at]));
            }

            return entries;
        }

        IEnumerator<KeyValuePair<object, object>> Pairs()
        {
            int started = version;
            int[] order = Occupied();
            if (IsUnsure(order))
            {
                Host.MarkInexact(UnsureOrder);
            }

            foreach (int at in order)
            {
                yield return new KeyValuePair<object, object>(keys[at], values[at]);
                if (started != version)
                {
                    throw Errors.Modified();
                }
            }
        }

        public virtual IDictionaryEnumerator GetEnumerator() => new EntryEnumerator<object, object>(Pairs());

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        public virtual void CopyTo(Array array, int arrayIndex)
        {
            foreach (object entry in this)
            {
                array.SetValue(entry, arrayIndex++);
            }
        }

        sealed class KeysOrValues : View<object>
        {
            readonly Hashtable table;
            readonly bool ofKeys;

            internal KeysOrValues(Hashtable table, bool ofKeys)
            {
                this.table = table;
                this.ofKeys = ofKeys;
            }

            public override int Count => table.size;

            internal override bool Has(object item) => ofKeys ? table.ContainsKey(item) : table.ContainsValue(item);

            internal override IEnumerator<object> Walk()
            {
                for (var pairs = table.Pairs(); pairs.MoveNext();)
                {
                    yield return ofKeys ? pairs.Current.Key : pairs.Current.Value;
                }
            }
        }
    }
}
