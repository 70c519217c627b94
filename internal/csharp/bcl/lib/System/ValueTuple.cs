using System.Collections.Generic;
using System.Runtime;

namespace System
{
    public struct ValueTuple
    {
        public static ValueTuple<T1> Create<T1>(T1 item1) => new ValueTuple<T1>(item1);

        public static ValueTuple<T1, T2> Create<T1, T2>(T1 item1, T2 item2) => new ValueTuple<T1, T2>(item1, item2);

        public static ValueTuple<T1, T2, T3> Create<T1, T2, T3>(T1 item1, T2 item2, T3 item3) =>
            new ValueTuple<T1, T2, T3>(item1, item2, item3);

        public static ValueTuple<T1, T2, T3, T4> Create<T1, T2, T3, T4>(T1 item1, T2 item2, T3 item3, T4 item4) =>
            new ValueTuple<T1, T2, T3, T4>(item1, item2, item3, item4);

        public static ValueTuple<T1, T2, T3, T4, T5> Create<T1, T2, T3, T4, T5>(
            T1 item1, T2 item2, T3 item3, T4 item4, T5 item5) =>
            new ValueTuple<T1, T2, T3, T4, T5>(item1, item2, item3, item4, item5);

        public static ValueTuple<T1, T2, T3, T4, T5, T6> Create<T1, T2, T3, T4, T5, T6>(
            T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6) =>
            new ValueTuple<T1, T2, T3, T4, T5, T6>(item1, item2, item3, item4, item5, item6);

        public static ValueTuple<T1, T2, T3, T4, T5, T6, T7> Create<T1, T2, T3, T4, T5, T6, T7>(
            T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6, T7 item7) =>
            new ValueTuple<T1, T2, T3, T4, T5, T6, T7>(item1, item2, item3, item4, item5, item6, item7);
    }

    public struct ValueTuple<T1> : IEquatable<ValueTuple<T1>>, IComparable<ValueTuple<T1>>, IComparable
    {
        public T1 Item1;

        public ValueTuple(T1 item1)
        {
            Item1 = item1;
        }

        public override bool Equals(object obj) => obj is ValueTuple<T1> other && Equals(other);

        public bool Equals(ValueTuple<T1> other) => Keys.Same(Item1, other.Item1);

        public override int GetHashCode() => Keys.Hash(Item1);

        int IComparable.CompareTo(object obj) => obj == null ? 1 : CompareTo((ValueTuple<T1>)obj);

        public int CompareTo(ValueTuple<T1> other) => Comparer<T1>.Default.Compare(Item1, other.Item1);

        public override string ToString() => "(" + Item1 + ")";
    }

    public struct ValueTuple<T1, T2> : IEquatable<ValueTuple<T1, T2>>, IComparable<ValueTuple<T1, T2>>, IComparable
    {
        public T1 Item1;

        public T2 Item2;

        public ValueTuple(T1 item1, T2 item2)
        {
            Item1 = item1;
            Item2 = item2;
        }

        public override bool Equals(object obj) => obj is ValueTuple<T1, T2> other && Equals(other);

        public bool Equals(ValueTuple<T1, T2> other) => Keys.Same(Item1, other.Item1) && Keys.Same(Item2, other.Item2);

        public override int GetHashCode()
        {
            int hash = Keys.Hash(Item1);
            return hash * 33 ^ Keys.Hash(Item2);
        }

        int IComparable.CompareTo(object obj) => obj == null ? 1 : CompareTo((ValueTuple<T1, T2>)obj);

        public int CompareTo(ValueTuple<T1, T2> other)
        {
            int order = Comparer<T1>.Default.Compare(Item1, other.Item1);
            return order != 0 ? order : Comparer<T2>.Default.Compare(Item2, other.Item2);
        }

        public override string ToString() => "(" + Item1 + ", " + Item2 + ")";
    }

    public struct ValueTuple<T1, T2, T3>
        : IEquatable<ValueTuple<T1, T2, T3>>, IComparable<ValueTuple<T1, T2, T3>>, IComparable
    {
        public T1 Item1;

        public T2 Item2;

        public T3 Item3;

        public ValueTuple(T1 item1, T2 item2, T3 item3)
        {
            Item1 = item1;
            Item2 = item2;
            Item3 = item3;
        }

        public override bool Equals(object obj) => obj is ValueTuple<T1, T2, T3> other && Equals(other);

        public bool Equals(ValueTuple<T1, T2, T3> other) =>
            Keys.Same(Item1, other.Item1) && Keys.Same(Item2, other.Item2) && Keys.Same(Item3, other.Item3);

        public override int GetHashCode()
        {
            int hash = Keys.Hash(Item1);
            hash = hash * 33 ^ Keys.Hash(Item2);
            return hash * 33 ^ Keys.Hash(Item3);
        }

        int IComparable.CompareTo(object obj) => obj == null ? 1 : CompareTo((ValueTuple<T1, T2, T3>)obj);

        public int CompareTo(ValueTuple<T1, T2, T3> other)
        {
            int order = Comparer<T1>.Default.Compare(Item1, other.Item1);
            order = order != 0 ? order : Comparer<T2>.Default.Compare(Item2, other.Item2);
            return order != 0 ? order : Comparer<T3>.Default.Compare(Item3, other.Item3);
        }

        public override string ToString() => "(" + Item1 + ", " + Item2 + ", " + Item3 + ")";
    }

    public struct ValueTuple<T1, T2, T3, T4>
        : IEquatable<ValueTuple<T1, T2, T3, T4>>, IComparable<ValueTuple<T1, T2, T3, T4>>, IComparable
    {
        public T1 Item1;

        public T2 Item2;

        public T3 Item3;

        public T4 Item4;

        public ValueTuple(T1 item1, T2 item2, T3 item3, T4 item4)
        {
            Item1 = item1;
            Item2 = item2;
            Item3 = item3;
            Item4 = item4;
        }

        public override bool Equals(object obj) => obj is ValueTuple<T1, T2, T3, T4> other && Equals(other);

        public bool Equals(ValueTuple<T1, T2, T3, T4> other) =>
            Keys.Same(Item1, other.Item1)
                && Keys.Same(Item2, other.Item2)
                && Keys.Same(Item3, other.Item3)
                && Keys.Same(Item4, other.Item4);

        public override int GetHashCode()
        {
            int hash = Keys.Hash(Item1);
            hash = hash * 33 ^ Keys.Hash(Item2);
            hash = hash * 33 ^ Keys.Hash(Item3);
            return hash * 33 ^ Keys.Hash(Item4);
        }

        int IComparable.CompareTo(object obj) => obj == null ? 1 : CompareTo((ValueTuple<T1, T2, T3, T4>)obj);

        public int CompareTo(ValueTuple<T1, T2, T3, T4> other)
        {
            int order = Comparer<T1>.Default.Compare(Item1, other.Item1);
            order = order != 0 ? order : Comparer<T2>.Default.Compare(Item2, other.Item2);
            order = order != 0 ? order : Comparer<T3>.Default.Compare(Item3, other.Item3);
            return order != 0 ? order : Comparer<T4>.Default.Compare(Item4, other.Item4);
        }

        public override string ToString() => "(" + Item1 + ", " + Item2 + ", " + Item3 + ", " + Item4 + ")";
    }

    public struct ValueTuple<T1, T2, T3, T4, T5>
        : IEquatable<ValueTuple<T1, T2, T3, T4, T5>>, IComparable<ValueTuple<T1, T2, T3, T4, T5>>, IComparable
    {
        public T1 Item1;

        public T2 Item2;

        public T3 Item3;

        public T4 Item4;

        public T5 Item5;

        public ValueTuple(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5)
        {
            Item1 = item1;
            Item2 = item2;
            Item3 = item3;
            Item4 = item4;
            Item5 = item5;
        }

        public override bool Equals(object obj) => obj is ValueTuple<T1, T2, T3, T4, T5> other && Equals(other);

        public bool Equals(ValueTuple<T1, T2, T3, T4, T5> other) =>
            Keys.Same(Item1, other.Item1)
                && Keys.Same(Item2, other.Item2)
                && Keys.Same(Item3, other.Item3)
                && Keys.Same(Item4, other.Item4)
                && Keys.Same(Item5, other.Item5);

        public override int GetHashCode()
        {
            int hash = Keys.Hash(Item1);
            hash = hash * 33 ^ Keys.Hash(Item2);
            hash = hash * 33 ^ Keys.Hash(Item3);
            hash = hash * 33 ^ Keys.Hash(Item4);
            return hash * 33 ^ Keys.Hash(Item5);
        }

        int IComparable.CompareTo(object obj) => obj == null ? 1 : CompareTo((ValueTuple<T1, T2, T3, T4, T5>)obj);

        public int CompareTo(ValueTuple<T1, T2, T3, T4, T5> other)
        {
            int order = Comparer<T1>.Default.Compare(Item1, other.Item1);
            order = order != 0 ? order : Comparer<T2>.Default.Compare(Item2, other.Item2);
            order = order != 0 ? order : Comparer<T3>.Default.Compare(Item3, other.Item3);
            order = order != 0 ? order : Comparer<T4>.Default.Compare(Item4, other.Item4);
            return order != 0 ? order : Comparer<T5>.Default.Compare(Item5, other.Item5);
        }

        public override string ToString() =>
            "(" + Item1 + ", " + Item2 + ", " + Item3 + ", " + Item4 + ", " + Item5 + ")";
    }

    public struct ValueTuple<T1, T2, T3, T4, T5, T6>
        : IEquatable<ValueTuple<T1, T2, T3, T4, T5, T6>>, IComparable<ValueTuple<T1, T2, T3, T4, T5, T6>>, IComparable
    {
        public T1 Item1;

        public T2 Item2;

        public T3 Item3;

        public T4 Item4;

        public T5 Item5;

        public T6 Item6;

        public ValueTuple(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6)
        {
            Item1 = item1;
            Item2 = item2;
            Item3 = item3;
            Item4 = item4;
            Item5 = item5;
            Item6 = item6;
        }

        public override bool Equals(object obj) => obj is ValueTuple<T1, T2, T3, T4, T5, T6> other && Equals(other);

        public bool Equals(ValueTuple<T1, T2, T3, T4, T5, T6> other) =>
            Keys.Same(Item1, other.Item1)
                && Keys.Same(Item2, other.Item2)
                && Keys.Same(Item3, other.Item3)
                && Keys.Same(Item4, other.Item4)
                && Keys.Same(Item5, other.Item5)
                && Keys.Same(Item6, other.Item6);

        public override int GetHashCode()
        {
            int hash = Keys.Hash(Item1);
            hash = hash * 33 ^ Keys.Hash(Item2);
            hash = hash * 33 ^ Keys.Hash(Item3);
            hash = hash * 33 ^ Keys.Hash(Item4);
            hash = hash * 33 ^ Keys.Hash(Item5);
            return hash * 33 ^ Keys.Hash(Item6);
        }

        int IComparable.CompareTo(object obj) => obj == null ? 1 : CompareTo((ValueTuple<T1, T2, T3, T4, T5, T6>)obj);

        public int CompareTo(ValueTuple<T1, T2, T3, T4, T5, T6> other)
        {
            int order = Comparer<T1>.Default.Compare(Item1, other.Item1);
            order = order != 0 ? order : Comparer<T2>.Default.Compare(Item2, other.Item2);
            order = order != 0 ? order : Comparer<T3>.Default.Compare(Item3, other.Item3);
            order = order != 0 ? order : Comparer<T4>.Default.Compare(Item4, other.Item4);
            order = order != 0 ? order : Comparer<T5>.Default.Compare(Item5, other.Item5);
            return order != 0 ? order : Comparer<T6>.Default.Compare(Item6, other.Item6);
        }

        public override string ToString() =>
            "(" + Item1 + ", " + Item2 + ", " + Item3 + ", " + Item4 + ", " + Item5 + ", " + Item6 + ")";
    }

    public struct ValueTuple<T1, T2, T3, T4, T5, T6, T7>
        : IEquatable<ValueTuple<T1, T2, T3, T4, T5, T6, T7>>, IComparable<ValueTuple<T1, T2, T3, T4, T5, T6, T7>>,
            IComparable
    {
        public T1 Item1;

        public T2 Item2;

        public T3 Item3;

        public T4 Item4;

        public T5 Item5;

        public T6 Item6;

        public T7 Item7;

        public ValueTuple(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6, T7 item7)
        {
            Item1 = item1;
            Item2 = item2;
            Item3 = item3;
            Item4 = item4;
            Item5 = item5;
            Item6 = item6;
            Item7 = item7;
        }

        public override bool Equals(object obj) => obj is ValueTuple<T1, T2, T3, T4, T5, T6, T7> other && Equals(other);

        public bool Equals(ValueTuple<T1, T2, T3, T4, T5, T6, T7> other) =>
            Keys.Same(Item1, other.Item1)
                && Keys.Same(Item2, other.Item2)
                && Keys.Same(Item3, other.Item3)
                && Keys.Same(Item4, other.Item4)
                && Keys.Same(Item5, other.Item5)
                && Keys.Same(Item6, other.Item6)
                && Keys.Same(Item7, other.Item7);

        public override int GetHashCode()
        {
            int hash = Keys.Hash(Item1);
            hash = hash * 33 ^ Keys.Hash(Item2);
            hash = hash * 33 ^ Keys.Hash(Item3);
            hash = hash * 33 ^ Keys.Hash(Item4);
            hash = hash * 33 ^ Keys.Hash(Item5);
            hash = hash * 33 ^ Keys.Hash(Item6);
            return hash * 33 ^ Keys.Hash(Item7);
        }

        int IComparable.CompareTo(object obj) =>
            obj == null ? 1 : CompareTo((ValueTuple<T1, T2, T3, T4, T5, T6, T7>)obj);

        public int CompareTo(ValueTuple<T1, T2, T3, T4, T5, T6, T7> other)
        {
            int order = Comparer<T1>.Default.Compare(Item1, other.Item1);
            order = order != 0 ? order : Comparer<T2>.Default.Compare(Item2, other.Item2);
            order = order != 0 ? order : Comparer<T3>.Default.Compare(Item3, other.Item3);
            order = order != 0 ? order : Comparer<T4>.Default.Compare(Item4, other.Item4);
            order = order != 0 ? order : Comparer<T5>.Default.Compare(Item5, other.Item5);
            order = order != 0 ? order : Comparer<T6>.Default.Compare(Item6, other.Item6);
            return order != 0 ? order : Comparer<T7>.Default.Compare(Item7, other.Item7);
        }

        public override string ToString() =>
            "(" + Item1 + ", " + Item2 + ", " + Item3 + ", " + Item4 + ", " + Item5 + ", " + Item6 + ", " + Item7 + ")";
    }
}
