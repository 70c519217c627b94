using System.Collections.Generic;
using System.Runtime;

namespace System.Collections.ObjectModel
{
    public class Collection<T> : IList<T>, IList, IReadOnlyList<T>
    {
        public Collection() : this(new List<T>()) { }

        public Collection(IList<T> list)
        {
            Items = list ?? throw new ArgumentNullException("list");
        }

        public T this[int index]
        {
            get => Items[index];
            set => SetItem(index, value);
        }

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
            if (index >= 0)
            {
                RemoveItem(index);
            }

            return index >= 0;
        }

        protected IList<T> Items { get; }
        public int Count => Items.Count;

        public bool Contains(T item) => Items.Contains(item);

        public int IndexOf(T item) => Items.IndexOf(item);

        public void CopyTo(T[] array, int index) => Items.CopyTo(array, index);

        public IEnumerator<T> GetEnumerator() => Items.GetEnumerator();

        IEnumerator IEnumerable.GetEnumerator() => Items.GetEnumerator();

        IList<T> Typed => this;
        bool ICollection<T>.IsReadOnly => false;

        bool IList.IsReadOnly => false;
        bool IList.IsFixedSize => false;
        bool ICollection.IsSynchronized => false;
        object ICollection.SyncRoot => this;

        void ICollection.CopyTo(Array array, int index) => new List<T>(Items).ToArray().CopyTo(array, index);

        object IList.this[int index]
        {
            get => Items[index];
            set => Typed[index] = (T)value;
        }

        int IList.Add(object value)
        {
            Typed.Add((T)value);
            return Count - 1;
        }

        void IList.Insert(int index, object value) => Typed.Insert(index, (T)value);

        void IList.Remove(object value) => Typed.Remove((T)value);

        void IList.RemoveAt(int index) => Typed.RemoveAt(index);

        void IList.Clear() => Typed.Clear();

        bool IList.Contains(object value) => value is T item && Contains(item);

        int IList.IndexOf(object value) => value is T item ? IndexOf(item) : -1;
    }

    public class ReadOnlyCollection<T> : IList<T>, IList, IReadOnlyList<T>
    {
        public ReadOnlyCollection(IList<T> list)
        {
            Items = list ?? throw new ArgumentNullException("list");
        }

        public T this[int index] => Items[index];

        T IList<T>.this[int index]
        {
            get => Items[index];
            set => throw Errors.ReadOnly();
        }

        void ICollection<T>.Add(T item) => throw Errors.ReadOnly();

        void ICollection<T>.Clear() => throw Errors.ReadOnly();

        bool ICollection<T>.Remove(T item) => throw Errors.ReadOnly();

        void IList<T>.Insert(int index, T item) => throw Errors.ReadOnly();

        void IList<T>.RemoveAt(int index) => throw Errors.ReadOnly();

        protected IList<T> Items { get; }
        public int Count => Items.Count;

        public bool Contains(T item) => Items.Contains(item);

        public int IndexOf(T item) => Items.IndexOf(item);

        public void CopyTo(T[] array, int index) => Items.CopyTo(array, index);

        public IEnumerator<T> GetEnumerator() => Items.GetEnumerator();

        IEnumerator IEnumerable.GetEnumerator() => Items.GetEnumerator();

        IList<T> Typed => this;
        bool ICollection<T>.IsReadOnly => true;

        bool IList.IsReadOnly => true;
        bool IList.IsFixedSize => true;
        bool ICollection.IsSynchronized => false;
        object ICollection.SyncRoot => this;

        void ICollection.CopyTo(Array array, int index) => new List<T>(Items).ToArray().CopyTo(array, index);

        object IList.this[int index]
        {
            get => Items[index];
            set => Typed[index] = (T)value;
        }

        int IList.Add(object value)
        {
            Typed.Add((T)value);
            return Count - 1;
        }

        void IList.Insert(int index, object value) => Typed.Insert(index, (T)value);

        void IList.Remove(object value) => Typed.Remove((T)value);

        void IList.RemoveAt(int index) => Typed.RemoveAt(index);

        void IList.Clear() => Typed.Clear();

        bool IList.Contains(object value) => value is T item && Contains(item);

        int IList.IndexOf(object value) => value is T item ? IndexOf(item) : -1;
    }
}
