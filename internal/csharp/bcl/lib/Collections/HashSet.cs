namespace System.Collections.Generic
{
    public partial class HashSet<T> : HashSlots<T>
    {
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

        // .NET may copy a set with its free slots, depending on a capacity that this one does not share.
        bool mayHaveFreeSlots;

        internal int Find(T item) => comparer == null ? Probe(item) : ProbeWithComparer(item);
        HashSet<T> Like(IEnumerable<T> other) => new HashSet<T>(other, comparer);
        public bool Contains(T item) => Find(item) >= 0;

        public bool Add(T item)
        {
            int slot = Find(item);
            if (slot < 0 && mayHaveFreeSlots) Runtime.Host.MarkInexact("the order of a set that was copied after a removal");
            if (slot < 0) Occupy(item, ~slot);
            return slot < 0;
        }

        public bool Remove(T item)
        {
            int slot = Find(item);
            if (slot < 0) return false;
            Vacate(slot);
            // The Framework starts an emptied set afresh, which shows in the order of later items.
            if (size == 0 && used > 1 && !Runtime.Host.Since(3)) Clear();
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
            if (used == size) return;
            var kept = new List<T>(this);
            Clear();
            UnionWith(kept);
        }

        internal Walker Start() => new Walker(this);

        internal sealed class Walker : Cursor, IEnumerator<T>
        {
            readonly HashSet<T> owner;
            T current;
            internal Walker(HashSet<T> owner) : base(owner) { this.owner = owner; }
            public T Current => current;
            object IEnumerator.Current => current;

            public bool MoveNext()
            {
                if (!Advance()) return false;
                current = owner.keys[slot];
                return true;
            }
        }
    }

    public partial class SortedSet<T>
    {
        readonly List<T> items = new List<T>();
        public SortedSet() : this((IComparer<T>)null) { }
        public SortedSet(IComparer<T> comparer) { Comparer = comparer ?? Comparer<T>.Default; }
        public SortedSet(IEnumerable<T> collection) : this(collection, null) { }
        public SortedSet(IEnumerable<T> collection, IComparer<T> comparer) : this(comparer) { UnionWith(collection); }
        SortedSet<T> Like(IEnumerable<T> other) => new SortedSet<T>(other, Comparer);
        public IComparer<T> Comparer { get; }
        public int Count => items.Count;
        public T Min => Count == 0 ? default(T) : items[0];
        public T Max => Count == 0 ? default(T) : items[Count - 1];
        public void Clear() => items.Clear();
        public bool Contains(T item) => items.BinarySearch(item, Comparer) >= 0;
        public IEnumerable<T> Reverse() => Linq.Enumerable.Reverse(items);
        internal List<T>.Walker Start() => items.Start();

        public bool Add(T item)
        {
            int at = items.BinarySearch(item, Comparer);
            if (at < 0) items.Insert(~at, item);
            return at < 0;
        }

        public bool Remove(T item)
        {
            int at = items.BinarySearch(item, Comparer);
            if (at >= 0) items.RemoveAt(at);
            return at >= 0;
        }
    }

    //each Set: HashSet | SortedSet
    public partial class $Set<T> : ISet<T>, IReadOnlySet<T>
    {
        public void UnionWith(IEnumerable<T> other) { foreach (T item in other) Add(item); }
        public void ExceptWith(IEnumerable<T> other) { foreach (T item in new List<T>(other)) Remove(item); }
        public void SymmetricExceptWith(IEnumerable<T> other) { foreach (T item in Like(other)) if (!Remove(item)) Add(item); }
        public bool IsSupersetOf(IEnumerable<T> other) => Linq.Enumerable.All(other, Contains);
        public bool IsSubsetOf(IEnumerable<T> other) => Like(other).IsSupersetOf(this);
        public bool IsProperSupersetOf(IEnumerable<T> other) => IsSupersetOf(other) && !IsSubsetOf(other);
        public bool IsProperSubsetOf(IEnumerable<T> other) => Like(other).IsProperSupersetOf(this);
        public bool SetEquals(IEnumerable<T> other) => IsSupersetOf(other) && IsSubsetOf(other);
        public bool Overlaps(IEnumerable<T> other) => Linq.Enumerable.Any(other, Contains);

        public void IntersectWith(IEnumerable<T> other)
        {
            var kept = Like(other);
            RemoveWhere(item => !kept.Contains(item));
        }

        public int RemoveWhere(Predicate<T> match)
        {
            int before = Count;
            foreach (T item in new List<T>(this))
                if (match(item)) Remove(item);
            return before - Count;
        }

        public void CopyTo(T[] array) => CopyTo(array, 0);
        public void CopyTo(T[] array, int arrayIndex) { foreach (T item in this) array[arrayIndex++] = item; }
        void ICollection<T>.Add(T item) => Add(item);
        bool ICollection<T>.IsReadOnly => false;
        IEnumerator<T> IEnumerable<T>.GetEnumerator() => Start();
        IEnumerator IEnumerable.GetEnumerator() => Start();
    }
    //end
}
