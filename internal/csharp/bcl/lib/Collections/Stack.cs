using System.Runtime;

namespace System.Collections.Generic
{
    public class Stack<T> : IEnumerable<T>, ICollection, IReadOnlyCollection<T>
    {
        T[] items = EmptyArray<T>.Value;
        int size;
        int version;

        public Stack() { }

        public Stack(int capacity)
        {
            if (capacity < 0)
            {
                throw Errors.Negative("capacity");
            }
        }

        public Stack(IEnumerable<T> collection)
        {
            foreach (T item in collection ?? throw new ArgumentNullException("collection"))
            {
                Push(item);
            }
        }

        T At(int index) => items[size - 1 - index];

        public T Peek() => size > 0 ? items[size - 1] : throw new InvalidOperationException("Stack empty.");

        public bool TryPop(out T result)
        {
            bool any = size > 0;
            result = any ? Pop() : default(T);
            return any;
        }

        public void Clear()
        {
            size = 0;
            version++;
        }

        public void Push(T item)
        {
            if (size == items.Length)
            {
                Array.Resize(ref items, size == 0 ? 4 : size * 2);
            }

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
            readonly Stack<T> owner;
            readonly int version;
            int index;
            T current;

            internal Walker(Stack<T> owner)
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
    public class Stack : ICollection
    {
        readonly Generic.Stack<object> inner = new Generic.Stack<object>();

        public Stack() { }

        public Stack(int capacity) { }

        public Stack(ICollection col)
        {
            foreach (object item in col)
            {
                inner.Push(item);
            }
        }

        public static Stack Synchronized(Stack collection) => collection;

        public virtual int Count => inner.Count;
        public virtual object SyncRoot => this;

        public virtual bool IsSynchronized => false;

        public virtual void Push(object obj) => inner.Push(obj);

        public virtual object Pop() => inner.Pop();

        public virtual object Peek() => inner.Peek();

        public virtual bool Contains(object obj) => inner.Contains(obj);

        public virtual void Clear() => inner.Clear();

        public virtual object[] ToArray() => inner.ToArray();

        public virtual void CopyTo(Array array, int index) => inner.ToArray().CopyTo(array, index);

        public virtual IEnumerator GetEnumerator() => inner.Start();
    }
}
