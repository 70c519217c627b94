using System.Collections.Generic;

namespace System.Collections
{
    public class ArrayList : IList, ICloneable
    {
        internal readonly List<object> list;
        public ArrayList() { list = new List<object>(); }
        public ArrayList(int capacity) { list = new List<object>(capacity); }
        public ArrayList(ICollection c) { list = new List<object>(Copy(c)); }
        public static ArrayList Synchronized(ArrayList list) => list;

        public static ArrayList Repeat(object value, int count) => new ArrayList(Linq.Enumerable.ToArray(Linq.Enumerable.Repeat(value, count)));

        static object[] Copy(ICollection c)
        {
            if (c == null) throw new ArgumentNullException("c", "Collection cannot be null.");
            var items = new object[c.Count];
            c.CopyTo(items, 0);
            return items;
        }

        public virtual int Count => list.Count;
        public virtual int Capacity { get => list.Capacity; set => list.Capacity = value; }
        public virtual object this[int index] { get => list[index]; set => list[index] = value; }
        public virtual bool IsReadOnly => false;
        public virtual bool IsFixedSize => false;
        public virtual bool IsSynchronized => false;
        public virtual object SyncRoot => this;
        public virtual int Add(object value) { list.Add(value); return list.Count - 1; }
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
        public virtual int BinarySearch(object value, IComparer comparer) => list.BinarySearch(value, Comparer.Typed(comparer));
        public virtual void Reverse() => list.Reverse();
        public virtual void Reverse(int index, int count) => list.Reverse(index, count);
        public virtual void Sort() => Sort(null);
        public virtual void Sort(IComparer comparer) => list.Sort(Comparer.Typed(comparer));
        public virtual void Sort(int index, int count, IComparer comparer) => list.Sort(index, count, Comparer.Typed(comparer));
        public virtual void TrimToSize() => list.Capacity = list.Count;
        public virtual ArrayList GetRange(int index, int count) => new ArrayListRange(this, index, count);
        public virtual object Clone() => new ArrayList(list);
        public virtual void CopyTo(Array array) => CopyTo(array, 0);
        public virtual void CopyTo(Array array, int arrayIndex) => Array.Copy(list.items, 0, array, arrayIndex, list.Count);
        public virtual object[] ToArray() => list.ToArray();
        public virtual IEnumerator GetEnumerator() => list.Start();

        public virtual Array ToArray(Type type)
        {
            Array array = Array.CreateInstance(type, list.Count);
            CopyTo(array, 0);
            return array;
        }
    }

    public abstract class CollectionBase : IList
    {
        protected ArrayList InnerList { get; } = new ArrayList();
        protected IList List => this;
        public int Count => InnerList.Count;
        public IEnumerator GetEnumerator() => InnerList.GetEnumerator();
        public void Clear() { OnClear(); InnerList.Clear(); OnClearComplete(); }
        bool IList.IsReadOnly => false;
        bool IList.IsFixedSize => false;
        bool ICollection.IsSynchronized => false;
        object ICollection.SyncRoot => InnerList;
        void ICollection.CopyTo(Array array, int index) => InnerList.CopyTo(array, index);
        bool IList.Contains(object value) => InnerList.Contains(value);
        int IList.IndexOf(object value) => InnerList.IndexOf(value);
        int IList.Add(object value) { List.Insert(Count, value); return Count - 1; }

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
            if (index < 0) throw new ArgumentException("Cannot remove the specified item because it was not found in the specified Collection.");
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

        protected virtual void OnValidate(object value) { if (value == null) throw new ArgumentNullException("value"); }
        //each Event parameters: Clear; | Insert; int index, object value | Remove; int index, object value | Set; int index, object oldValue, object newValue
        protected virtual void On$Event($parameters) { }
        protected virtual void On$EventComplete($parameters) { }
        //end
    }

    public sealed class BitArray : ICollection
    {
        // Words, not bools: shards keep tables of a million bits.
        int[] words;
        int length;
        public BitArray(int length) : this(length, false) { }
        public BitArray(int length, bool defaultValue) { Length = length; if (defaultValue) SetAll(true); }
        public BitArray(bool[] values) { Length = values.Length; for (int i = 0; i < length; i++) Set(i, values[i]); }
        public BitArray(int[] values) { words = (int[])values.Clone(); length = 32 * values.Length; }
        public BitArray(byte[] bytes) { Length = 8 * bytes.Length; Buffer.BlockCopy(bytes, 0, words, 0, bytes.Length); }
        public BitArray(BitArray bits) : this(bits.words) { length = bits.length; }
        public int Count => length;
        public object SyncRoot => this;
        public bool IsSynchronized => false;
        public bool this[int index] { get => Get(index); set => Set(index, value); }
        int Word(int index) => (uint)index < (uint)length ? index >> 5 : throw Runtime.Faults.Index("index");
        public bool Get(int index) => (words[Word(index)] >> index & 1) != 0;
        public void Set(int index, bool value) { if (value) words[Word(index)] |= 1 << index; else words[Word(index)] &= ~(1 << index); }
        public void SetAll(bool value) { if (value) Array.Fill(words, -1); else Array.Clear(words); }
        public IEnumerator GetEnumerator() { for (int i = 0; i < length; i++) yield return Get(i); }

        public BitArray Not()
        {
            for (int i = 0; i < words.Length; i++) words[i] = ~words[i];
            return this;
        }

        //each Name word: And; words[i] & value.words[i] | Or; ~(~words[i] & ~value.words[i]) | Xor; words[i] ^ value.words[i]
        public BitArray $Name(BitArray value)
        {
            if (value.length != length) throw new ArgumentException("Array lengths must be the same.");
            for (int i = 0; i < words.Length; i++) words[i] = $word;
            return this;
        }
        //end

        public int Length
        {
            get => length;
            set
            {
                if (value < 0) throw Runtime.Faults.Negative("length");
                if (length % 32 != 0) words[length >> 5] &= (1 << length) - 1;
                Array.Resize(ref words, (value + 31) / 32);
                length = value;
            }
        }

        public void CopyTo(Array array, int index)
        {
            if (array is bool[] bools) for (int i = 0; i < length; i++) bools[index + i] = Get(i);
            else if (array is byte[]) Buffer.BlockCopy(words, 0, array, index, (length + 7) / 8);
            else words.CopyTo(array, index);
        }
    }
}
