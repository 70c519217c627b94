using System.Collections.Generic;
using System.Runtime;

// There is one thread, so the concurrent collections are the ordinary ones.
namespace System.Collections.Concurrent
{
    public class ConcurrentQueue<T> : Queue<T>, IEnumerable<T>
    {
        public ConcurrentQueue() { }

        public ConcurrentQueue(IEnumerable<T> collection) : base(collection) { }

        public bool IsEmpty => Count == 0;

        public new IEnumerator<T> GetEnumerator() => ((IEnumerable<T>)ToArray()).GetEnumerator();
    }

    public class ConcurrentStack<T> : Stack<T>, IEnumerable<T>
    {
        public bool IsEmpty => Count == 0;

        public new IEnumerator<T> GetEnumerator() => ((IEnumerable<T>)ToArray()).GetEnumerator();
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

    public class ConcurrentDictionary<TKey, TValue> : Dictionary<TKey, TValue>, IDictionary<TKey, TValue>
    {
        public ConcurrentDictionary() { }

        public ConcurrentDictionary(int concurrencyLevel, int capacity) { }

        public ConcurrentDictionary(IEqualityComparer<TKey> comparer) : base(comparer) { }

        public bool IsEmpty => Count == 0;

        public new ICollection<TKey> Keys => Snapshot(base.Keys);
        public new ICollection<TValue> Values => Snapshot(base.Values);

        void ICollection<KeyValuePair<TKey, TValue>>.CopyTo(KeyValuePair<TKey, TValue>[] array, int index)
        {
            foreach (var pair in this)
            {
                array[index++] = pair;
            }
        }

        public bool TryRemove(TKey key, out TValue value) => Remove(key, out value);

        public TValue GetOrAdd(TKey key, TValue value) => TryAdd(key, value) ? value : this[key];

        public TValue GetOrAdd(TKey key, Func<TKey, TValue> valueFactory) =>
            TryGetValue(key, out TValue value) ? value : this[key] = valueFactory(key);

        public TValue AddOrUpdate(TKey key, TValue addValue, Func<TKey, TValue, TValue> updateValueFactory) =>
            this[key] = TryGetValue(key, out TValue old) ? updateValueFactory(key, old) : addValue;

        public TValue AddOrUpdate(
            TKey key, Func<TKey, TValue> addValueFactory, Func<TKey, TValue, TValue> updateValueFactory) =>
            this[key] = TryGetValue(key, out TValue old) ? updateValueFactory(key, old) : addValueFactory(key);

        public new IEnumerator<KeyValuePair<TKey, TValue>> GetEnumerator()
        {
            var pairs = new List<KeyValuePair<TKey, TValue>>();
            foreach (var pair in (Dictionary<TKey, TValue>)this)
            {
                pairs.Add(pair);
            }

            return Snapshot(pairs).Start();
        }

        static List<T> Snapshot<T>(ICollection<T> items)
        {
            if (items.Count > 1)
            {
                Host.MarkInexact("the order of a ConcurrentDictionary depends on hash codes and the processor count");
            }

            return new List<T>(items);
        }
    }
}
