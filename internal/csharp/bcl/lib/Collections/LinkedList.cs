using System.Runtime;

namespace System.Collections.Generic
{
    public sealed class LinkedListNode<T>
    {
        public LinkedListNode(T value)
        {
            Value = value;
        }

        public T Value { get; set; }
        public LinkedList<T> List { get; internal set; }
        public LinkedListNode<T> Next { get; internal set; }
        public LinkedListNode<T> Previous { get; internal set; }
    }

    public class LinkedList<T> : ICollection<T>, IReadOnlyCollection<T>, ICollection
    {
        int version;

        public LinkedList() { }

        public LinkedList(IEnumerable<T> collection)
        {
            foreach (T item in collection)
            {
                AddLast(item);
            }
        }

        public int Count { get; private set; }
        public LinkedListNode<T> First { get; private set; }
        public LinkedListNode<T> Last { get; private set; }

        public LinkedListNode<T> AddFirst(T value) => Link(null, new LinkedListNode<T>(value), First);

        public void AddFirst(LinkedListNode<T> newNode) => Link(null, newNode, First);

        public LinkedListNode<T> AddLast(T value) => Link(Last, new LinkedListNode<T>(value), null);

        public void AddLast(LinkedListNode<T> newNode) => Link(Last, newNode, null);

        public LinkedListNode<T> AddBefore(LinkedListNode<T> node, T value) =>
            Link(ValidateNode(node).Previous, new LinkedListNode<T>(value), node);

        public void AddBefore(LinkedListNode<T> node, LinkedListNode<T> newNode) =>
            Link(ValidateNode(node).Previous, newNode, node);

        public LinkedListNode<T> AddAfter(LinkedListNode<T> node, T value) =>
            Link(ValidateNode(node), new LinkedListNode<T>(value), node.Next);

        public void AddAfter(LinkedListNode<T> node, LinkedListNode<T> newNode) =>
            Link(ValidateNode(node), newNode, node.Next);

        LinkedListNode<T> ValidateNode(LinkedListNode<T> node)
        {
            if (node == null)
            {
                throw new ArgumentNullException("node");
            }

            return node.List == this
                ? node
                : throw new InvalidOperationException("The LinkedList node does not belong to current LinkedList.");
        }

        LinkedListNode<T> Link(LinkedListNode<T> before, LinkedListNode<T> node, LinkedListNode<T> after)
        {
            if (node.List != null)
            {
                throw new InvalidOperationException("The LinkedList node already belongs to a LinkedList.");
            }

            node.List = this;
            Join(before, node);
            Join(node, after);
            Count++;
            return node;
        }

        void Join(LinkedListNode<T> before, LinkedListNode<T> after)
        {
            if (before == null)
            {
                First = after;
            }
            else
            {
                before.Next = after;
            }

            if (after == null)
            {
                Last = before;
            }
            else
            {
                after.Previous = before;
            }

            version++;
        }

        public void Remove(LinkedListNode<T> node)
        {
            Join(ValidateNode(node).Previous, node.Next);
            node.List = null;
            node.Next = node.Previous = null;
            Count--;
        }

        public bool Remove(T value)
        {
            LinkedListNode<T> node = Find(value);
            if (node != null)
            {
                Remove(node);
            }

            return node != null;
        }

        public LinkedListNode<T> Find(T value)
        {
            LinkedListNode<T> node = First;
            while (node != null && !Runtime.Keys.Same(node.Value, value))
            {
                node = node.Next;
            }

            return node;
        }

        public void RemoveFirst() => Remove(First ?? throw new InvalidOperationException("The LinkedList is empty."));

        public void RemoveLast() => Remove(Last ?? throw new InvalidOperationException("The LinkedList is empty."));

        public void Clear()
        {
            while (First != null)
            {
                Remove(First);
            }
        }

        public bool Contains(T value) => Find(value) != null;

        public void CopyTo(T[] array, int index)
        {
            foreach (T item in this)
            {
                array[index++] = item;
            }
        }

        void ICollection<T>.Add(T item) => AddLast(item);

        bool ICollection<T>.IsReadOnly => false;

        public Enumerator GetEnumerator() => new Enumerator(Start());

        IEnumerator<T> IEnumerable<T>.GetEnumerator() => Start();

        IEnumerator IEnumerable.GetEnumerator() => Start();

        internal IEnumerator<T> Start()
        {
            int started = version;
            for (LinkedListNode<T> node = First; node != null; node = node.Next)
            {
                yield return node.Value;
                if (started != version)
                {
                    throw new InvalidOperationException(
                        "Collection was modified after the enumerator was instantiated.");
                }
            }
        }

        bool ICollection.IsSynchronized => false;
        object ICollection.SyncRoot => this;

        void ICollection.CopyTo(Array array, int index) => new List<T>(this).ToArray().CopyTo(array, index);

        public struct Enumerator : IEnumerator<T>
        {
            IEnumerator<T> walker;

            internal Enumerator(IEnumerator<T> walker)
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
