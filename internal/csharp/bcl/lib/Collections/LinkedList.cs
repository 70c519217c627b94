namespace System.Collections.Generic
{
    public sealed class LinkedListNode<T>
    {
        public LinkedListNode(T value) { Value = value; }
        public T Value { get; set; }
        public LinkedList<T> List { get; internal set; }
        public LinkedListNode<T> Next { get; internal set; }
        public LinkedListNode<T> Previous { get; internal set; }
    }

    public partial class LinkedList<T> : ICollection<T>, IReadOnlyCollection<T>
    {
        int version;
        public LinkedList() { }
        public LinkedList(IEnumerable<T> collection) { foreach (T item in collection) AddLast(item); }
        public int Count { get; private set; }
        public LinkedListNode<T> First { get; private set; }
        public LinkedListNode<T> Last { get; private set; }

        //each Where anchor before after: First; ; null; First | Last; ; Last; null
        //  | Before; LinkedListNode<T> node,; Own(node).Previous; node | After; LinkedListNode<T> node,; Own(node); node.Next
        public LinkedListNode<T> Add$Where($anchor T value) => Link($before, new LinkedListNode<T>(value), $after);
        public void Add$Where($anchor LinkedListNode<T> newNode) => Link($before, newNode, $after);
        //end

        LinkedListNode<T> Own(LinkedListNode<T> node)
        {
            if (node == null) throw new ArgumentNullException("node");
            return node.List == this ? node : throw new InvalidOperationException("The LinkedList node does not belong to current LinkedList.");
        }

        LinkedListNode<T> Link(LinkedListNode<T> before, LinkedListNode<T> node, LinkedListNode<T> after)
        {
            if (node.List != null) throw new InvalidOperationException("The LinkedList node already belongs to a LinkedList.");
            node.List = this;
            Join(before, node);
            Join(node, after);
            Count++;
            return node;
        }

        void Join(LinkedListNode<T> before, LinkedListNode<T> after)
        {
            if (before == null) First = after; else before.Next = after;
            if (after == null) Last = before; else after.Previous = before;
            version++;
        }

        public void Remove(LinkedListNode<T> node)
        {
            Join(Own(node).Previous, node.Next);
            node.List = null;
            node.Next = node.Previous = null;
            Count--;
        }

        public bool Remove(T value)
        {
            LinkedListNode<T> node = Find(value);
            if (node != null) Remove(node);
            return node != null;
        }

        public LinkedListNode<T> Find(T value)
        {
            LinkedListNode<T> node = First;
            while (node != null && !Runtime.Keys.Same(node.Value, value)) node = node.Next;
            return node;
        }

        public void RemoveFirst() => Remove(First ?? throw new InvalidOperationException("The LinkedList is empty."));
        public void RemoveLast() => Remove(Last ?? throw new InvalidOperationException("The LinkedList is empty."));
        public void Clear() { while (First != null) Remove(First); }
        public bool Contains(T value) => Find(value) != null;
        public void CopyTo(T[] array, int index) { foreach (T item in this) array[index++] = item; }
        void ICollection<T>.Add(T item) => AddLast(item);
        bool ICollection<T>.IsReadOnly => false;
        IEnumerator<T> IEnumerable<T>.GetEnumerator() => Start();
        IEnumerator IEnumerable.GetEnumerator() => Start();

        internal IEnumerator<T> Start()
        {
            int started = version;
            for (LinkedListNode<T> node = First; node != null; node = node.Next)
            {
                yield return node.Value;
                if (started != version) throw new InvalidOperationException("Collection was modified after the enumerator was instantiated.");
            }
        }
    }
}
