using System.Runtime;

namespace System.Collections.Generic
{
    public partial class Queue<T>
    {
        // A ring whose length is zero or a power of two.
        T[] items = EmptyArray<T>.Value;
        int head, size, version;

        public Queue() { }
        public Queue(int capacity) { if (capacity < 0) throw Faults.Negative("capacity"); }
        public Queue(IEnumerable<T> collection) { foreach (T item in collection ?? throw new ArgumentNullException("collection")) Enqueue(item); }
        T At(int index) => items[(head + index) & (items.Length - 1)];
        public T Peek() => size > 0 ? items[head] : throw new InvalidOperationException("Queue empty.");
        public bool TryDequeue(out T result) { bool any = size > 0; result = any ? Dequeue() : default(T); return any; }
        public void Clear() { head = size = 0; version++; }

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
    }

    public partial class Stack<T>
    {
        T[] items = EmptyArray<T>.Value;
        int size, version;

        public Stack() { }
        public Stack(int capacity) { if (capacity < 0) throw Faults.Negative("capacity"); }
        public Stack(IEnumerable<T> collection) { foreach (T item in collection ?? throw new ArgumentNullException("collection")) Push(item); }
        T At(int index) => items[size - 1 - index];
        public T Peek() => size > 0 ? items[size - 1] : throw new InvalidOperationException("Stack empty.");
        public bool TryPop(out T result) { bool any = size > 0; result = any ? Pop() : default(T); return any; }
        public void Clear() { size = 0; version++; }

        public void Push(T item)
        {
            if (size == items.Length) Array.Resize(ref items, size == 0 ? 4 : size * 2);
            items[size++] = item;
            version++;
        }

        public T Pop()
        {
            T item = Peek();
            size--;
            version++;
            return item;
        }
    }

    //each Line: Queue | Stack
    public partial class $Line<T> : IEnumerable<T>, ICollection, IReadOnlyCollection<T>
    {
        public int Count => size;
        public bool TryPeek(out T result) { result = size > 0 ? At(0) : default(T); return size > 0; }
        public bool Contains(T item) => Array.IndexOf(ToArray(), item) >= 0;
        public void CopyTo(T[] array, int arrayIndex) => ToArray().CopyTo(array, arrayIndex);
        public void TrimExcess() { }
        void ICollection.CopyTo(Array array, int index) => ToArray().CopyTo(array, index);
        bool ICollection.IsSynchronized => false;
        object ICollection.SyncRoot => this;
        internal Walker Start() => new Walker(this);
        IEnumerator<T> IEnumerable<T>.GetEnumerator() => new Walker(this);
        IEnumerator IEnumerable.GetEnumerator() => new Walker(this);

        public T[] ToArray()
        {
            var array = new T[size];
            for (int i = 0; i < size; i++) array[i] = At(i);
            return array;
        }

        internal sealed class Walker : IEnumerator<T>
        {
            readonly $Line<T> owner;
            readonly int version;
            int index;
            T current;
            internal Walker($Line<T> owner) { this.owner = owner; version = owner.version; }
            public T Current => current;
            object IEnumerator.Current => current;
            public void Reset() { index = 0; }
            public void Dispose() { }

            public bool MoveNext()
            {
                if (version != owner.version) throw new InvalidOperationException("Collection was modified after the enumerator was instantiated.");
                if (index >= owner.size) return false;
                current = owner.At(index++);
                return true;
            }
        }
    }
    //end
}

namespace System.Collections
{
    //each Line Put Take: Queue Enqueue Dequeue | Stack Push Pop
    public class $Line : ICollection
    {
        readonly Generic.$Line<object> line = new Generic.$Line<object>();
        public $Line() { }
        public $Line(int capacity) { }
        public $Line(ICollection col) { foreach (object item in col) line.$Put(item); }
        public static $Line Synchronized($Line collection) => collection;
        public virtual int Count => line.Count;
        public virtual object SyncRoot => this;
        public virtual bool IsSynchronized => false;
        public virtual void $Put(object obj) => line.$Put(obj);
        public virtual object $Take() => line.$Take();
        public virtual object Peek() => line.Peek();
        public virtual bool Contains(object obj) => line.Contains(obj);
        public virtual void Clear() => line.Clear();
        public virtual object[] ToArray() => line.ToArray();
        public virtual void CopyTo(Array array, int index) => line.ToArray().CopyTo(array, index);
        public virtual IEnumerator GetEnumerator() => line.Start();
    }
    //end
}
