using System.Runtime;

namespace System.Collections.Generic
{
    // HashSlots is the table under Dictionary and HashSet. Keys sit in slots, which enumeration
    // visits in order; a new key takes the slot freed last, or else the next unused one. That
    // order is .NET's, and does not depend on hashes.
    public abstract class HashSlots<TKey>
    {
        // keys.go and shortcuts.go read these fields, and the cursor's, by position.
        // Buckets and links hold a slot plus one, so that zero ends a chain. A free slot's hash is -1.
        int[] buckets;
        int[] links;
        internal int[] hashes;
        internal TKey[] keys;
        internal readonly IEqualityComparer<TKey> comparer;
        internal int used;
        internal int size;
        internal int version;

        int freed;

        // Counts the changes that current .NET still forbids during enumeration.
        internal int additions;

        internal HashSlots(IEqualityComparer<TKey> comparer)
        {
            this.comparer = comparer;
        }

        public int Count => size;

        public IEqualityComparer<TKey> Comparer => comparer ?? EqualityComparer<TKey>.Default;

        // Probe finds a key's slot under the default equality, or gives the complement of its hash.
        internal extern int Probe(TKey key);

        internal int ProbeWithComparer(TKey key)
        {
            int hash = key == null ? 0 : comparer.GetHashCode(key) & int.MaxValue;
            if (size == 0)
            {
                return ~hash;
            }

            for (int slot = buckets[hash & (buckets.Length - 1)] - 1; slot >= 0; slot = links[slot] - 1)
            {
                if (hashes[slot] == hash && comparer.Equals(keys[slot], key))
                {
                    return slot;
                }
            }

            return ~hash;
        }

        internal int InsertKey(TKey key, int hash)
        {
            int slot = freed - 1;
            if (slot >= 0)
            {
                freed = links[slot];
            }
            else
            {
                if (keys == null || used == keys.Length)
                {
                    Grow(used == 0 ? 4 : used * 2);
                }

                slot = used++;
            }

            int bucket = hash & (buckets.Length - 1);
            keys[slot] = key;
            hashes[slot] = hash;
            links[slot] = buckets[bucket];
            buckets[bucket] = slot + 1;
            size++;
            version++;
            additions++;
            return slot;
        }

        internal virtual void Grow(int room)
        {
            Array.Resize(ref keys, room);
            Array.Resize(ref hashes, room);
            buckets = new int[room];
            links = new int[room];
            Rehash(hashes, used, buckets, links);
        }

        static extern void Rehash(int[] hashes, int count, int[] buckets, int[] links);

        internal void RemoveSlot(int slot)
        {
            int bucket = hashes[slot] & (buckets.Length - 1);
            int before = buckets[bucket] - 1;
            if (before == slot)
            {
                buckets[bucket] = links[slot];
            }
            else
            {
                while (links[before] != slot + 1)
                {
                    before = links[before] - 1;
                }

                links[before] = links[slot];
            }

            keys[slot] = default(TKey);
            hashes[slot] = -1;
            links[slot] = freed;
            freed = slot + 1;
            size--;
            version++;
        }

        public int EnsureCapacity(int capacity) => Math.Max(capacity, used);

        public void Clear()
        {
            if (used == 0)
            {
                return;
            }

            Array.Clear(buckets, 0, buckets.Length);
            used = size = freed = 0;
            version++;
        }

        public abstract class Cursor
        {
            readonly HashSlots<TKey> table;
            readonly int version;
            readonly int additions;
            internal int slot = -1;

            internal Cursor(HashSlots<TKey> table)
            {
                this.table = table;
                version = table.version;
                additions = table.additions;
            }

            public void Reset()
            {
                slot = -1;
            }

            public void Dispose() { }

            internal bool Advance()
            {
                if (version != table.version && (additions != table.additions || !Host.Since(3)))
                {
                    throw Errors.Modified();
                }

                while (++slot < table.used)
                {
                    if (table.hashes[slot] >= 0)
                    {
                        return true;
                    }
                }

                return false;
            }
        }
    }
}
