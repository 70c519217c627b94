using System.Runtime;

namespace System.Collections.Generic
{
    // An enumerator is a struct, so a copy of one moves by itself. Each holds the object that its collection's
    // Start gives, and copies that before it moves. A foreach calls Start directly; see the binder's walkerFor.
    //each Owner Item Walker close: List<T>; T; Walker;
    //  | Queue<T>; T; Walker;
    //  | Stack<T>; T; Walker;
    //  | HashSet<T>; T; Walker;
    //  | SortedSet<T>; T; List<T>.Walker;
    //  | LinkedList<T>; T; IEnumerator<T>;
    //  | Dictionary<TKey, TValue>; KeyValuePair<TKey, TValue>; Walker;
    //  | Dictionary<TKey, TValue> { partial class KeyCollection; TKey; Walker; }
    //  | Dictionary<TKey, TValue> { partial class ValueCollection; TValue; Walker; }
    public partial class $Owner
    {
        public Enumerator GetEnumerator() => new Enumerator(Start());

        public struct Enumerator : IEnumerator<$Item>
        {
            $Walker walker;

            internal Enumerator($Walker walker) { this.walker = walker; }

            public $Item Current => walker == null ? default($Item) : walker.Current;
            object IEnumerator.Current => Current;
            public bool MoveNext() => (walker = Host.Copy(walker)).MoveNext();
            void IEnumerator.Reset() => (walker = Host.Copy(walker)).Reset();
            public void Dispose() { }
        }
    }$close
    //end

    //each Owner: SortedSet | LinkedList
    public partial class $Owner<T> : ICollection
    {
        bool ICollection.IsSynchronized => false;
        object ICollection.SyncRoot => this;
        void ICollection.CopyTo(Array array, int index) => new List<T>(this).ToArray().CopyTo(array, index);
    }
    //end
}
