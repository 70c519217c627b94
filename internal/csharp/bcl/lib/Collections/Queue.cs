using System.Runtime;

namespace System.Collections.Generic
{
    public class Queue<T> : IEnumerable<T>, ICollection, IReadOnlyCollection<T>
    {
        // A ring whose length is zero or a power of two.
        T[] items = EmptyArray<T>.Value;
        int head;
        int size;
        int version;

        public Queue() { }

        public Queue(int capacity)
        {
            if (capacity < 0)
            {
                throw Errors.Negative("capacity");
            }
        }

        public Queue(IEnumerable<T> collection)
        {
            foreach (T item in collection ?? throw new ArgumentNullException("collection"))
            {
                Enqueue(item);
            }
        }

        T At(int index) => items[(head + index) & (items.Length - 1)];

        public T Peek() => size > 0 ? items[head] : throw new InvalidOperationException("Queue empty.");

        public bool TryDequeue(out T result)
        {
            bool any = size > 0;
            result = any ? Dequeue() : default(T);
            return any;
        }

        public void Clear()
        {
            head = size = 0;
            version++;
        }

        public void Enqueue(T item)
        {
            if (size == items.Length)
            {
                var grown = new T[size == 0 ? 4 : size * 2];
                Array.Copy(items, head, grown, 0, size - head);
                Array.Copy(items, 0, grown, size - head, head);
                items = grown;
                head = 0;
            }

            items[(head + size++) & (items.Length - 1)] = item;
            version++;
        }

        public T Dequeue()
        {
            T item = Peek();
            head = (head + 1) & (items.Length - 1);
            size--;
            version++;
            return item;
        }

        public int Count => size;

        public bool TryPeek(out T result)
        {
            result = size > 0 ? At(0) : default(T);
            return size > 0;
        }

        public bool Contains(T item) => Array.IndexOf(ToArray(), item) >= 0;

        public void CopyTo(T[] array, int arrayIndex) => ToArray().CopyTo(array, arrayIndex);

        public void TrimExcess() { }

        void ICollection.CopyTo(Array array, int index) => ToArray().CopyTo(array, index);

        bool ICollection.IsSynchronized => false;
        object ICollection.SyncRoot => this;

        internal Walker Start() => new Walker(this);

        public Enumerator GetEnumerator() => new Enumerator(Start());

        IEnumerator<T> IEnumerable<T>.GetEnumerator() => new Walker(this);

        IEnumerator IEnumerable.GetEnumerator() => new Walker(this);

        public T[] ToArray()
        {
            var array = new T[size];
            for (int i = 0; i < size; i++)
            {
                array[i] = At(i);
            }

            return array;
        }

        internal sealed class Walker : IEnumerator<T>
        {
            readonly Queue<T> owner;
            readonly int version;
            int index;
            T current;

            internal Walker(Queue<T> owner)
            {
                this.owner = owner;
                version = owner.version;
            }

            public T Current => current;
            object IEnumerator.Current => current;

            public void Reset()
            {
                index = 0;
            }

            public void Dispose() { }

            public bool MoveNext()
            {
                if (version != owner.version)
                {
                    throw new InvalidOperationException(
                        "Collection was modified after the enumerator was instantiated.");
                }

                if (index >= owner.size)
                {
                    return false;
                }

                current = owner.At(index++);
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

namespace System.Collections
{
    public class Queue : ICollection
    {
        readonly Generic.Queue<object> inner = new Generic.Queue<object>();

        public Queue() { }

        public Queue(int capacity) { }

        public Queue(ICollection col)
        {
            foreach (object item in col)
            {
                inner.Enqueue(item);
            }
        }

        public static Queue Synchronized(Queue collection) => collection;

        public virtual int Count => inner.Count;
        public virtual object SyncRoot => this;

        public virtual bool IsSynchronized => false;

        public virtual void Enqueue(object obj) => inner.Enqueue(obj);

        public virtual object Dequeue() => inner.Dequeue();

        public virtual object Peek() => inner.Peek();

        public virtual bool Contains(object obj) => inner.Contains(obj);

        public virtual void Clear() => inner.Clear();

        public virtual object[] ToArray() => inner.ToArray();

        public virtual void CopyTo(Array array, int index) => inner.ToArray().CopyTo(array, index);

        public virtual IEnumerator GetEnumerator() => inner.Start();
    }
}
