using System.Collections.Generic;

namespace System.Collections
{
    public class ArrayList : IList, ICloneable
    {
        internal readonly List<object> list;

        public ArrayList()
        {
            list = new List<object>();
        }

        public ArrayList(int capacity)
        {
            list = new List<object>(capacity);
        }

        public ArrayList(ICollection c)
        {
            list = new List<object>(Copy(c));
        }

        public static ArrayList Synchronized(ArrayList list) => list;

        public static ArrayList Repeat(object value, int count) =>
            new ArrayList(Linq.Enumerable.ToArray(Linq.Enumerable.Repeat(value, count)));

        static object[] Copy(ICollection c)
        {
            if (c == null)
            {
                throw new ArgumentNullException("c", "Collection cannot be null.");
            }

            var items = new object[c.Count];
            c.CopyTo(items, 0);
            return items;
        }

        public virtual int Count => list.Count;

        public virtual int Capacity
        {
            get => list.Capacity;
            set => list.Capacity = value;
        }

        public virtual object this[int index]
        {
            get => list[index];
            set => list[index] = value;
        }

        public virtual bool IsReadOnly => false;
        public virtual bool IsFixedSize => false;
        public virtual bool IsSynchronized => false;

        public virtual object SyncRoot => this;

        public virtual int Add(object value)
        {
            list.Add(value);
            return list.Count - 1;
        }

        public virtual void AddRange(ICollection c) => list.AddRange(Copy(c));

        public virtual void Insert(int index, object value) => list.Insert(index, value);

        public virtual void InsertRange(int index, ICollection c) => list.InsertRange(index, Copy(c));

        public virtual void Clear() => list.Clear();

        public virtual void Remove(object obj) => list.Remove(obj);

        public virtual void RemoveAt(int index) => list.RemoveAt(index);

        public virtual void RemoveRange(int index, int count) => list.RemoveRange(index, count);

        public virtual bool Contains(object item) => list.Contains(item);

        public virtual int IndexOf(object value) => list.IndexOf(value);

        public virtual int IndexOf(object value, int startIndex) => list.IndexOf(value, startIndex);

        public virtual int LastIndexOf(object value) => list.LastIndexOf(value);

        public virtual int BinarySearch(object value) => BinarySearch(value, null);

        public virtual int BinarySearch(object value, IComparer comparer) =>
            list.BinarySearch(value, Comparer.AsGeneric(comparer));

        public virtual void Reverse() => list.Reverse();

        public virtual void Reverse(int index, int count) => list.Reverse(index, count);

        public virtual void Sort() => Sort(null);

        public virtual void Sort(IComparer comparer) => list.Sort(Comparer.AsGeneric(comparer));

        public virtual void Sort(int index, int count, IComparer comparer) =>
            list.Sort(index, count, Comparer.AsGeneric(comparer));

        public virtual void TrimToSize() => list.Capacity = list.Count;

        public virtual ArrayList GetRange(int index, int count) => new ArrayListRange(this, index, count);

        public virtual object Clone() => new ArrayList(list);

        public virtual void CopyTo(Array array) => CopyTo(array, 0);

        public virtual void CopyTo(Array array, int arrayIndex) =>
            Array.Copy(list.items, 0, array, arrayIndex, list.Count);

        public virtual object[] ToArray() => list.ToArray();

        public virtual IEnumerator GetEnumerator() => list.Start();

        public virtual Array ToArray(Type type)
        {
            Array array = Array.CreateInstance(type, list.Count);
            CopyTo(array, 0);
            return array;
        }
    }
}
