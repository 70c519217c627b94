using System.Runtime;

namespace System.Collections.Generic
{
    public class HashSet<T> : HashSlots<T>, ISet<T>, IReadOnlySet<T>
    {
        // .NET may copy a set with its free slots, depending on a capacity that this one does not share.
        bool mayHaveFreeSlots;

        public HashSet() : base(null) { }

        public HashSet(int capacity) : base(null) { }

        public HashSet(IEqualityComparer<T> comparer) : base(comparer) { }

        public HashSet(int capacity, IEqualityComparer<T> comparer) : base(comparer) { }

        public HashSet(IEnumerable<T> collection) : this(collection, null) { }

        public HashSet(IEnumerable<T> collection, IEqualityComparer<T> comparer) : base(comparer)
        {
            UnionWith(collection ?? throw new ArgumentNullException("collection"));
            mayHaveFreeSlots = collection is HashSet<T> source && source.used > source.size && size > 0;
        }

        internal int Find(T item) => comparer == null ? Probe(item) : ProbeWithComparer(item);

        HashSet<T> NewSet(IEnumerable<T> other) => new HashSet<T>(other, comparer);

        public bool Contains(T item) => Find(item) >= 0;

        public bool Add(T item)
        {
            int slot = Find(item);
            if (slot < 0 && mayHaveFreeSlots)
            {
                Runtime.Host.MarkInexact("the order of a set that was copied after a removal");
            }

            if (slot < 0)
            {
                InsertKey(item, ~slot);
            }

            return slot < 0;
        }

        public bool Remove(T item)
        {
            int slot = Find(item);
            if (slot < 0)
            {
                return false;
            }

            RemoveSlot(slot);
            // The Framework starts an emptied set afresh, which shows in the order of later items.
            if (size == 0 && used > 1 && !Runtime.Host.Since(3))
            {
                Clear();
            }

            return true;
        }

        public bool TryGetValue(T equalValue, out T actualValue)
        {
            int slot = Find(equalValue);
            actualValue = slot >= 0 ? keys[slot] : default(T);
            return slot >= 0;
        }

        public void TrimExcess()
        {
            if (used == size)
            {
                return;
            }

            var kept = new List<T>(this);
            Clear();
            UnionWith(kept);
        }

        internal Walker Start() => new Walker(this);

        public void UnionWith(IEnumerable<T> other)
        {
            foreach (T item in other)
            {
                Add(item);
            }
        }

        public void ExceptWith(IEnumerable<T> other)
        {
            foreach (T item in new List<T>(other))
            {
                Remove(item);
            }
        }

        public void SymmetricExceptWith(IEnumerable<T> other)
        {
            foreach (T item in NewSet(other))
            {
                if (!Remove(item))
                {
                    Add(item);
                }
            }
        }

        public bool IsSupersetOf(IEnumerable<T> other) => Linq.Enumerable.All(other, Contains);

        public bool IsSubsetOf(IEnumerable<T> other) => NewSet(other).IsSupersetOf(this);

        public bool IsProperSupersetOf(IEnumerable<T> other) => IsSupersetOf(other) && !IsSubsetOf(other);

        public bool IsProperSubsetOf(IEnumerable<T> other) => NewSet(other).IsProperSupersetOf(this);

        public bool SetEquals(IEnumerable<T> other) => IsSupersetOf(other) && IsSubsetOf(other);

        public bool Overlaps(IEnumerable<T> other) => Linq.Enumerable.Any(other, Contains);

        public void IntersectWith(IEnumerable<T> other)
        {
            var kept = NewSet(other);
            RemoveWhere(item => !kept.Contains(item));
        }

        public int RemoveWhere(Predicate<T> match)
        {
            int before = Count;
            foreach (T item in new List<T>(this))
            {
                if (match(item))
                {
                    Remove(item);
                }
            }

            return before - Count;
        }

        public void CopyTo(T[] array) => CopyTo(array, 0);

        public void CopyTo(T[] array, int arrayIndex)
        {
            foreach (T item in this)
            {
                array[arrayIndex++] = item;
            }
        }

        void ICollection<T>.Add(T item) => Add(item);

        bool ICollection<T>.IsReadOnly => false;

        public Enumerator GetEnumerator() => new Enumerator(Start());

        IEnumerator<T> IEnumerable<T>.GetEnumerator() => Start();

        IEnumerator IEnumerable.GetEnumerator() => Start();

        internal sealed class Walker : Cursor, IEnumerator<T>
        {
            readonly HashSet<T> owner;
            T current;

            internal Walker(HashSet<T> owner) : base(owner)
            {
                this.owner = owner;
            }

            public T Current => current;
            object IEnumerator.Current => current;

            public bool MoveNext()
            {
                if (!Advance())
                {
                    return false;
                }

                current = owner.keys[slot];
                return true;
            }
        }

        public struct Enumerator : IEnumerator<T>
        {
            Walker walker;

            internal Enumerator(Walker walker)
            {
                this.walker = walker;
            }

            public T Current => walker == null ? default(T) : walker.Current;
            object IEnumerator.Current => Current;

            public bool MoveNext() => (walker = Host.Copy(walker)).MoveNext();

            void IEnumerator.Reset() => (walker = Host.Copy(walker)).Reset();

            public void Dispose() { }
        }
    }
}
