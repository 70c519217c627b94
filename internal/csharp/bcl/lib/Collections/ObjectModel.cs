using System.Collections.Generic;
using System.Runtime;

namespace System.Collections.ObjectModel
{
    public partial class Collection<T>
    {
        public Collection() : this(new List<T>()) { }
        public T this[int index] { get => Items[index]; set => SetItem(index, value); }
        public void Add(T item) => InsertItem(Count, item);
        public void Insert(int index, T item) => InsertItem(index, item);
        public void RemoveAt(int index) => RemoveItem(index);
        public void Clear() => ClearItems();
        protected virtual void SetItem(int index, T item) => Items[index] = item;
        protected virtual void InsertItem(int index, T item) => Items.Insert(index, item);
        protected virtual void RemoveItem(int index) => Items.RemoveAt(index);
        protected virtual void ClearItems() => Items.Clear();

        public bool Remove(T item)
        {
            int index = IndexOf(item);
            if (index >= 0) RemoveItem(index);
            return index >= 0;
        }
    }

    public partial class ReadOnlyCollection<T>
    {
        public T this[int index] => Items[index];
        T IList<T>.this[int index] { get => Items[index]; set => throw Faults.ReadOnly(); }
        void ICollection<T>.Add(T item) => throw Faults.ReadOnly();
        void ICollection<T>.Clear() => throw Faults.ReadOnly();
        bool ICollection<T>.Remove(T item) => throw Faults.ReadOnly();
        void IList<T>.Insert(int index, T item) => throw Faults.ReadOnly();
        void IList<T>.RemoveAt(int index) => throw Faults.ReadOnly();
    }

    //each Wrapper locked: Collection false | ReadOnlyCollection true
    public partial class $Wrapper<T> : IList<T>, IList, IReadOnlyList<T>
    {
        public $Wrapper(IList<T> list) { Items = list ?? throw new ArgumentNullException("list"); }
        protected IList<T> Items { get; }
        public int Count => Items.Count;
        public bool Contains(T item) => Items.Contains(item);
        public int IndexOf(T item) => Items.IndexOf(item);
        public void CopyTo(T[] array, int index) => Items.CopyTo(array, index);
        public IEnumerator<T> GetEnumerator() => Items.GetEnumerator();
        IEnumerator IEnumerable.GetEnumerator() => Items.GetEnumerator();
        IList<T> Typed => this;
        bool ICollection<T>.IsReadOnly => $locked;
        bool IList.IsReadOnly => $locked;
        bool IList.IsFixedSize => $locked;
        bool ICollection.IsSynchronized => false;
        object ICollection.SyncRoot => this;
        void ICollection.CopyTo(Array array, int index) => new List<T>(Items).ToArray().CopyTo(array, index);
        object IList.this[int index] { get => Items[index]; set => Typed[index] = (T)value; }
        int IList.Add(object value) { Typed.Add((T)value); return Count - 1; }
        void IList.Insert(int index, object value) => Typed.Insert(index, (T)value);
        void IList.Remove(object value) => Typed.Remove((T)value);
        void IList.RemoveAt(int index) => Typed.RemoveAt(index);
        void IList.Clear() => Typed.Clear();
        bool IList.Contains(object value) => value is T item && Contains(item);
        int IList.IndexOf(object value) => value is T item ? IndexOf(item) : -1;
    }
    //end
}

// There is one thread, so the concurrent collections are the ordinary ones.
namespace System.Collections.Concurrent
{
    public class ConcurrentQueue<T> : Queue<T>
    {
        public ConcurrentQueue() { }
        public ConcurrentQueue(IEnumerable<T> collection) : base(collection) { }
        public bool IsEmpty => Count == 0;
    }

    public class ConcurrentStack<T> : Stack<T>
    {
        public bool IsEmpty => Count == 0;
    }

    public class ConcurrentBag<T> : ConcurrentStack<T>
    {
        public void Add(T item) => Push(item);
        public bool TryTake(out T result) => TryPop(out result);
    }

    public class BlockingCollection<T> : ConcurrentQueue<T>
    {
        public bool IsAddingCompleted { get; private set; }
        public bool IsCompleted => IsAddingCompleted && IsEmpty;
        public void Add(T item) => Enqueue(item);
        public bool TryTake(out T item) => TryDequeue(out item);
        public void CompleteAdding() => IsAddingCompleted = true;
    }

    public class ConcurrentDictionary<TKey, TValue> : Dictionary<TKey, TValue>, IEnumerable<KeyValuePair<TKey, TValue>>
    {
        public ConcurrentDictionary() { }
        public ConcurrentDictionary(int concurrencyLevel, int capacity) { }
        public ConcurrentDictionary(IEqualityComparer<TKey> comparer) : base(comparer) { }
        public bool IsEmpty => Count == 0;
        public new ICollection<TKey> Keys => Snapshot(base.Keys);
        public new ICollection<TValue> Values => Snapshot(base.Values);
        public bool TryRemove(TKey key, out TValue value) => Remove(key, out value);
        public TValue GetOrAdd(TKey key, TValue value) => TryAdd(key, value) ? value : this[key];
        public TValue GetOrAdd(TKey key, Func<TKey, TValue> valueFactory) => TryGetValue(key, out TValue value) ? value : this[key] = valueFactory(key);
        public TValue AddOrUpdate(TKey key, TValue addValue, Func<TKey, TValue, TValue> updateValueFactory) =>
            this[key] = TryGetValue(key, out TValue old) ? updateValueFactory(key, old) : addValue;
        public TValue AddOrUpdate(TKey key, Func<TKey, TValue> addValueFactory, Func<TKey, TValue, TValue> updateValueFactory) =>
            this[key] = TryGetValue(key, out TValue old) ? updateValueFactory(key, old) : addValueFactory(key);

        public new IEnumerator<KeyValuePair<TKey, TValue>> GetEnumerator()
        {
            var pairs = new List<KeyValuePair<TKey, TValue>>();
            foreach (var pair in (Dictionary<TKey, TValue>)this) pairs.Add(pair);
            return Snapshot(pairs).GetEnumerator();
        }

        static List<T> Snapshot<T>(ICollection<T> items)
        {
            if (items.Count > 1) Host.Doubt("the order of a ConcurrentDictionary depends on hash codes and the processor count");
            return new List<T>(items);
        }
    }
}
