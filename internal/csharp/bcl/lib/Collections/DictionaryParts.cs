using System.Runtime;

namespace System.Collections.Generic
{
    // View is the read-only collection of a dictionary's keys or values.
    public abstract class View<T> : ICollection<T>, ICollection, IReadOnlyCollection<T>
    {
        public abstract int Count { get; }

        internal abstract bool Has(T item);
        internal abstract IEnumerator<T> Walk();

        public void CopyTo(T[] array, int index)
        {
            foreach (T item in this)
            {
                array[index++] = item;
            }
        }

        void ICollection.CopyTo(Array array, int index)
        {
            foreach (T item in this)
            {
                array.SetValue(item, index++);
            }
        }

        IEnumerator<T> IEnumerable<T>.GetEnumerator() => Walk();

        IEnumerator IEnumerable.GetEnumerator() => Walk();

        bool ICollection<T>.Contains(T item) => Has(item);

        bool ICollection<T>.IsReadOnly => true;

        bool ICollection.IsSynchronized => false;
        object ICollection.SyncRoot => this;

        void ICollection<T>.Add(T item) => throw Errors.ReadOnly();

        void ICollection<T>.Clear() => throw Errors.ReadOnly();

        bool ICollection<T>.Remove(T item) => throw Errors.ReadOnly();
    }

    // EntryEnumerator shows key and value pairs to code that expects an untyped dictionary.
    sealed class EntryEnumerator<TKey, TValue> : IDictionaryEnumerator
    {
        readonly IEnumerator<KeyValuePair<TKey, TValue>> pairs;

        internal EntryEnumerator(IEnumerator<KeyValuePair<TKey, TValue>> pairs)
        {
            this.pairs = pairs;
        }

        public object Key => pairs.Current.Key;
        public object Value => pairs.Current.Value;
        public DictionaryEntry Entry => new DictionaryEntry(Key, Value);
        public object Current => Entry;

        public bool MoveNext() => pairs.MoveNext();

        public void Reset() => pairs.Reset();
    }

    public static class CollectionExtensions
    {
        public static TValue GetValueOrDefault<TKey, TValue>(
            this IReadOnlyDictionary<TKey, TValue> dictionary, TKey key) =>
            GetValueOrDefault(dictionary, key, default(TValue));

        public static TValue GetValueOrDefault<TKey, TValue>(
            this IReadOnlyDictionary<TKey, TValue> dictionary, TKey key, TValue defaultValue) =>
            dictionary.TryGetValue(key, out TValue value) ? value : defaultValue;
    }

    public partial class Dictionary<TKey, TValue>
    {
        public sealed partial class KeyCollection : View<TKey>
        {
            readonly Dictionary<TKey, TValue> owner;

            public KeyCollection(Dictionary<TKey, TValue> dictionary)
            {
                owner = dictionary;
            }

            public override int Count => owner.size;

            internal override bool Has(TKey item) => owner.ContainsKey(item);

            internal override IEnumerator<TKey> Walk() => new Walker(owner);

            internal Walker Start() => new Walker(owner);

            internal sealed class Walker : Cursor, IEnumerator<TKey>
            {
                readonly Dictionary<TKey, TValue> owner;
                TKey current;

                internal Walker(Dictionary<TKey, TValue> owner) : base(owner)
                {
                    this.owner = owner;
                }

                public TKey Current => current;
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
        }

        public sealed partial class ValueCollection : View<TValue>
        {
            readonly Dictionary<TKey, TValue> owner;

            public ValueCollection(Dictionary<TKey, TValue> dictionary)
            {
                owner = dictionary;
            }

            public override int Count => owner.size;

            internal override bool Has(TValue item) => owner.ContainsValue(item);

            internal override IEnumerator<TValue> Walk() => new Walker(owner);

            internal Walker Start() => new Walker(owner);

            internal sealed class Walker : Cursor, IEnumerator<TValue>
            {
                readonly Dictionary<TKey, TValue> owner;
                TValue current;

                internal Walker(Dictionary<TKey, TValue> owner) : base(owner)
                {
                    this.owner = owner;
                }

                public TValue Current => current;
                object IEnumerator.Current => current;

                public bool MoveNext()
                {
                    if (!Advance())
                    {
                        return false;
                    }

                    current = owner.values[slot];
                    return true;
                }
            }
        }

        partial class KeyCollection
        {
            public Enumerator GetEnumerator() => new Enumerator(Start());

            public struct Enumerator : IEnumerator<TKey>
            {
                Walker walker;

                internal Enumerator(Walker walker)
                {
                    this.walker = walker;
                }

                public TKey Current => walker == null ? default(TKey) : walker.Current;
                object IEnumerator.Current => Current;

                public bool MoveNext() => (walker = Host.Copy(walker)).MoveNext();

                void IEnumerator.Reset() => (walker = Host.Copy(walker)).Reset();

                public void Dispose() { }
            }
        }

        partial class ValueCollection
        {
            public Enumerator GetEnumerator() => new Enumerator(Start());

            public struct Enumerator : IEnumerator<TValue>
            {
                Walker walker;

                internal Enumerator(Walker walker)
                {
                    this.walker = walker;
                }

                public TValue Current => walker == null ? default(TValue) : walker.Current;
                object IEnumerator.Current => Current;

                public bool MoveNext() => (walker = Host.Copy(walker)).MoveNext();

                void IEnumerator.Reset() => (walker = Host.Copy(walker)).Reset();

                public void Dispose() { }
            }
        }
    }
}
