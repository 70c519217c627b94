namespace System.Collections
{
    public abstract class CollectionBase : IList
    {
        protected ArrayList InnerList { get; } = new ArrayList();
        protected IList List => this;
        public int Count => InnerList.Count;

        public IEnumerator GetEnumerator() => InnerList.GetEnumerator();

        public void Clear()
        {
            OnClear();
            InnerList.Clear();
            OnClearComplete();
        }

        bool IList.IsReadOnly => false;
        bool IList.IsFixedSize => false;
        bool ICollection.IsSynchronized => false;
        object ICollection.SyncRoot => InnerList;

        void ICollection.CopyTo(Array array, int index) => InnerList.CopyTo(array, index);

        bool IList.Contains(object value) => InnerList.Contains(value);

        int IList.IndexOf(object value) => InnerList.IndexOf(value);

        int IList.Add(object value)
        {
            List.Insert(Count, value);
            return Count - 1;
        }

        object IList.this[int index]
        {
            get => InnerList[index];
            set
            {
                object old = InnerList[index];
                OnValidate(value);
                OnSet(index, old, value);
                InnerList[index] = value;
                OnSetComplete(index, old, value);
            }
        }

        void IList.Insert(int index, object value)
        {
            OnValidate(value);
            OnInsert(index, value);
            InnerList.Insert(index, value);
            OnInsertComplete(index, value);
        }

        void IList.Remove(object value)
        {
            int index = InnerList.IndexOf(value);
            if (index < 0)
            {
                throw new ArgumentException(
                    "Cannot remove the specified item because it was not found in the specified Collection.");
            }

            RemoveAt(index);
        }

        public void RemoveAt(int index)
        {
            object value = InnerList[index];
            OnValidate(value);
            OnRemove(index, value);
            InnerList.RemoveAt(index);
            OnRemoveComplete(index, value);
        }

        protected virtual void OnValidate(object value)
        {
            if (value == null)
            {
                throw new ArgumentNullException("value");
            }
        }

        protected virtual void OnClear() { }

        protected virtual void OnClearComplete() { }

        protected virtual void OnInsert(int index, object value) { }

        protected virtual void OnInsertComplete(int index, object value) { }

        protected virtual void OnRemove(int index, object value) { }

        protected virtual void OnRemoveComplete(int index, object value) { }

        protected virtual void OnSet(int index, object oldValue, object newValue) { }

        protected virtual void OnSetComplete(int index, object oldValue, object newValue) { }
    }
}
