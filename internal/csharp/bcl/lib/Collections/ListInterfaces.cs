using System.Runtime;

namespace System.Collections.Generic
{
    // A list's enumerators, and the members that it implements explicitly.
    public partial class List<T>
    {
        internal Walker Start() => new Walker(this);

        public Enumerator GetEnumerator() => new Enumerator(Start());

        IEnumerator<T> IEnumerable<T>.GetEnumerator() => new Walker(this);

        IEnumerator IEnumerable.GetEnumerator() => new Walker(this);

        bool ICollection<T>.IsReadOnly => false;
        bool IList.IsReadOnly => false;
        bool IList.IsFixedSize => false;
        bool ICollection.IsSynchronized => false;
        object ICollection.SyncRoot => this;

        void ICollection.CopyTo(Array array, int index) => Array.Copy(items, 0, array, index, size);

        object IList.this[int index]
        {
            get => this[index];
            set => this[index] = ToItem(value);
        }

        int IList.Add(object value)
        {
            Add(ToItem(value));
            return size - 1;
        }

        void IList.Insert(int index, object value) => Insert(index, ToItem(value));

        void IList.Remove(object value)
        {
            if (IsCompatible(value))
            {
                Remove((T)value);
            }
        }

        static bool IsCompatible(object value) => value is T || (value == null && default(T) == null);

        static T ToItem(object value) =>
            IsCompatible(value)
                ? (T)value
                : throw new ArgumentException(
                    "The value \"" + value + "\" is not of type \"" + typeof(T)
                        + "\" and cannot be used in this generic collection.",
                    "value");

        internal sealed class Walker : IEnumerator<T>
        {
            readonly List<T> list;
            readonly int version;
            int index;
            T current;

            internal Walker(List<T> list)
            {
                this.list = list;
                version = list.version;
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
                if (version != list.version)
                {
                    throw Errors.Modified();
                }

                if (index >= list.size)
                {
                    current = default(T);
                    return false;
                }

                current = list.items[index++];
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
