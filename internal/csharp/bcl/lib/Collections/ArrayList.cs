using System.Collections.Generic;
using System.Runtime;

namespace System.Collections
{
    public class ArrayList : IList, ICloneable
    {
        readonly List<object> storage;
        // A copy of a Hashtable is often sorted at once, so its order is a doubt only if it is used before that.
        bool isOrderUnsure;

        public ArrayList()
        {
            storage = new List<object>();
        }

        public ArrayList(int capacity)
        {
            storage = new List<object>(capacity);
        }

        public ArrayList(ICollection c)
        {
            if (c is Hashtable table && table.GetType() == typeof(Hashtable))
            {
                storage = table.Entries(out isOrderUnsure);
            }
            else
            {
                storage = new List<object>(Copy(c));
            }
        }

        internal List<object> list
        {
            get
            {
                if (isOrderUnsure)
                {
                    Host.MarkInexact(Hashtable.UnsureOrder);
                }

                return storage;
            }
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

        public virtual int Count => storage.Count;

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

        public virtual void Sort(IComparer comparer)
        {
            var order = Comparer.AsGeneric(comparer);
            storage.Sort(order);
            isOrderUnsure = isOrderUnsure && HasTies(order);
        }

        bool HasTies(IComparer<object> order)
        {
            for (int i = 1; i < storage.Count; i++)
            {
                if (order.Compare(storage[i - 1], storage[i]) >= 0 || order.Compare(storage[i], storage[i - 1]) <= 0)
                {
                    return true;
                }
            }

            return false;
        }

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
