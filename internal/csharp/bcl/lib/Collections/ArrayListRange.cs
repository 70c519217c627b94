namespace System.Collections
{
    // What ArrayList.GetRange gives. It keeps a copy of its part and writes each change back. That is as good as
    // a view, since .NET refuses to use a range once its list has been changed in any other way.
    sealed class ArrayListRange : ArrayList
    {
        readonly ArrayList whole;
        readonly int start;
        int written, version;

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
            if (version != whole.list.version) throw new InvalidOperationException("This range in the underlying list is invalid.");
        }

        void WriteBack()
        {
            whole.RemoveRange(start, written);
            whole.InsertRange(start, list);
            written = list.Count;
            version = whole.list.version;
        }

        public override int Count { get { Check(); return base.Count; } }
        public override int Add(object value) { Insert(Count, value); return Count - 1; }

        public override object this[int index]
        {
            get { Check(); return base[index]; }
            set { Check(); base[index] = value; WriteBack(); }
        }

        //each Name parameters arguments: AddRange; ICollection c; c | Insert; int index, object value; index, value
        //  | InsertRange; int index, ICollection c; index, c | Clear; ; | Remove; object obj; obj | RemoveAt; int index; index
        //  | RemoveRange; int index, int count; index, count | Reverse; ; | Reverse; int index, int count; index, count
        //  | Sort; IComparer comparer; comparer | Sort; int index, int count, IComparer comparer; index, count, comparer
        public override void $Name($parameters) { Check(); base.$Name($arguments); WriteBack(); }
        //end

        //each Result Name parameters arguments: bool; Contains; object item; item | int; IndexOf; object value; value
        //  | int; IndexOf; object value, int startIndex; value, startIndex | int; LastIndexOf; object value; value
        //  | int; BinarySearch; object value, IComparer comparer; value, comparer | object; Clone; ; | object[]; ToArray; ;
        //  | IEnumerator; GetEnumerator; ; | ArrayList; GetRange; int index, int count; index, count
        public override $Result $Name($parameters) { Check(); return base.$Name($arguments); }
        //end

        public override void CopyTo(Array array, int arrayIndex) { Check(); base.CopyTo(array, arrayIndex); }
    }
}
