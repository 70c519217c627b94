namespace System.Collections
{
    // The result of ArrayList.GetRange. It keeps a copy of its part and writes each change back. That behaves as
    // a view, since .NET refuses to use a range once its list has been changed in any other way.
    sealed class ArrayListRange : ArrayList
    {
        readonly ArrayList whole;
        readonly int start;
        int written;
        int version;

        internal ArrayListRange(ArrayList whole, int start, int count) : base(whole.list.GetRange(start, count))
        {
            this.whole = whole;
            this.start = start;
            written = count;
            version = whole.list.version;
        }

        void Check()
        {
            (whole as ArrayListRange)?.Check();
            if (version != whole.list.version)
            {
                throw new InvalidOperationException("This range in the underlying list is invalid.");
            }
        }

        void WriteBack()
        {
            whole.RemoveRange(start, written);
            whole.InsertRange(start, list);
            written = list.Count;
            version = whole.list.version;
        }

        public override int Count
        {
            get
            {
                Check();
                return base.Count;
            }
        }

        public override int Add(object value)
        {
            Insert(Count, value);
            return Count - 1;
        }

        public override object this[int index]
        {
            get
            {
                Check();
                return base[index];
            }
            set
            {
                Check();
                base[index] = value;
                WriteBack();
            }
        }

        public override void AddRange(ICollection c)
        {
            Check();
            base.AddRange(c);
            WriteBack();
        }

        public override void Insert(int index, object value)
        {
            Check();
            base.Insert(index, value);
            WriteBack();
        }

        public override void InsertRange(int index, ICollection c)
        {
            Check();
            base.InsertRange(index, c);
            WriteBack();
        }

        public override void Clear()
        {
            Check();
            base.Clear();
            WriteBack();
        }

        public override void Remove(object obj)
        {
            Check();
            base.Remove(obj);
            WriteBack();
        }

        public override void RemoveAt(int index)
        {
            Check();
            base.RemoveAt(index);
            WriteBack();
        }

        public override void RemoveRange(int index, int count)
        {
            Check();
            base.RemoveRange(index, count);
            WriteBack();
        }

        public override void Reverse()
        {
            Check();
            base.Reverse();
            WriteBack();
        }

        public override void Reverse(int index, int count)
        {
            Check();
            base.Reverse(index, count);
            WriteBack();
        }

        public override void Sort(IComparer comparer)
        {
            Check();
            base.Sort(comparer);
            WriteBack();
        }

        public override void Sort(int index, int count, IComparer comparer)
        {
            Check();
            base.Sort(index, count, comparer);
            WriteBack();
        }

        public override bool Contains(object item)
        {
            Check();
            return base.Contains(item);
        }

        public override int IndexOf(object value)
        {
            Check();
            return base.IndexOf(value);
        }

        public override int IndexOf(object value, int startIndex)
        {
            Check();
            return base.IndexOf(value, startIndex);
        }

        public override int LastIndexOf(object value)
        {
            Check();
            return base.LastIndexOf(value);
        }

        public override int BinarySearch(object value, IComparer comparer)
        {
            Check();
            return base.BinarySearch(value, comparer);
        }

        public override object Clone()
        {
            Check();
            return base.Clone();
        }

        public override object[] ToArray()
        {
            Check();
            return base.ToArray();
        }

        public override IEnumerator GetEnumerator()
        {
            Check();
            return base.GetEnumerator();
        }

        public override ArrayList GetRange(int index, int count)
        {
            Check();
            return base.GetRange(index, count);
        }

        public override void CopyTo(Array array, int arrayIndex)
        {
            Check();
            base.CopyTo(array, arrayIndex);
        }
    }
}
