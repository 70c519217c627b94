using System.Runtime;

namespace System.Collections.Generic
{
    public class SortedSet<T> : ISet<T>, IReadOnlySet<T>, ICollection
    {
        readonly List<T> items = new List<T>();

        public SortedSet() : this((IComparer<T>)null) { }

        public SortedSet(IComparer<T> comparer)
        {
            Comparer = comparer ?? Comparer<T>.Default;
        }

        public SortedSet(IEnumerable<T> collection) : this(collection, null) { }

        public SortedSet(IEnumerable<T> collection, IComparer<T> comparer) : this(comparer)
        {
            UnionWith(collection);
        }

        SortedSet<T> NewSet(IEnumerable<T> other) => new SortedSet<T>(other, Comparer);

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
            if (at < 0)
            {
                items.Insert(~at, item);
            }

            return at < 0;
        }

        public bool Remove(T item)
        {
            int at = items.BinarySearch(item, Comparer);
            if (at >= 0)
            {
                items.RemoveAt(at);
            }

            return at >= 0;
        }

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

        bool ICollection.IsSynchronized => false;
        object ICollection.SyncRoot => this;

        void ICollection.CopyTo(Array array, int index) => new List<T>(this).ToArray().CopyTo(array, index);

        public struct Enumerator : IEnumerator<T>
        {
            List<T>.Walker walker;

            internal Enumerator(List<T>.Walker walker)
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
