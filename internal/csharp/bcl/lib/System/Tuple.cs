namespace System
{
    public static class Tuple
    {
        public static Tuple<T1> Create<T1>(T1 item1) => new Tuple<T1>(item1);

        public static Tuple<T1, T2> Create<T1, T2>(T1 item1, T2 item2) => new Tuple<T1, T2>(item1, item2);

        public static Tuple<T1, T2, T3> Create<T1, T2, T3>(T1 item1, T2 item2, T3 item3) =>
            new Tuple<T1, T2, T3>(item1, item2, item3);

        public static Tuple<T1, T2, T3, T4> Create<T1, T2, T3, T4>(T1 item1, T2 item2, T3 item3, T4 item4) =>
            new Tuple<T1, T2, T3, T4>(item1, item2, item3, item4);

        public static Tuple<T1, T2, T3, T4, T5> Create<T1, T2, T3, T4, T5>(
            T1 item1, T2 item2, T3 item3, T4 item4, T5 item5) =>
            new Tuple<T1, T2, T3, T4, T5>(item1, item2, item3, item4, item5);

        public static Tuple<T1, T2, T3, T4, T5, T6> Create<T1, T2, T3, T4, T5, T6>(
            T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6) =>
            new Tuple<T1, T2, T3, T4, T5, T6>(item1, item2, item3, item4, item5, item6);

        public static Tuple<T1, T2, T3, T4, T5, T6, T7> Create<T1, T2, T3, T4, T5, T6, T7>(
            T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6, T7 item7) =>
            new Tuple<T1, T2, T3, T4, T5, T6, T7>(item1, item2, item3, item4, item5, item6, item7);
    }

    public class Tuple<T1> : IComparable
    {
        readonly ValueTuple<T1> values;

        public Tuple(T1 item1)
        {
            values = new ValueTuple<T1>(item1);
        }

        public T1 Item1 => values.Item1;

        public override bool Equals(object obj) => obj is Tuple<T1> other && values.Equals(other.values);

        public override int GetHashCode() => values.GetHashCode();

        public override string ToString() => values.ToString();

        int IComparable.CompareTo(object obj) => obj == null ? 1 : values.CompareTo(((Tuple<T1>)obj).values);
    }

    public class Tuple<T1, T2> : IComparable
    {
        readonly ValueTuple<T1, T2> values;

        public Tuple(T1 item1, T2 item2)
        {
            values = new ValueTuple<T1, T2>(item1, item2);
        }

        public T1 Item1 => values.Item1;

        public T2 Item2 => values.Item2;

        public override bool Equals(object obj) => obj is Tuple<T1, T2> other && values.Equals(other.values);

        public override int GetHashCode() => values.GetHashCode();

        public override string ToString() => values.ToString();

        int IComparable.CompareTo(object obj) => obj == null ? 1 : values.CompareTo(((Tuple<T1, T2>)obj).values);
    }

    public class Tuple<T1, T2, T3> : IComparable
    {
        readonly ValueTuple<T1, T2, T3> values;

        public Tuple(T1 item1, T2 item2, T3 item3)
        {
            values = new ValueTuple<T1, T2, T3>(item1, item2, item3);
        }

        public T1 Item1 => values.Item1;

        public T2 Item2 => values.Item2;

        public T3 Item3 => values.Item3;

        public override bool Equals(object obj) => obj is Tuple<T1, T2, T3> other && values.Equals(other.values);

        public override int GetHashCode() => values.GetHashCode();

        public override string ToString() => values.ToString();

        int IComparable.CompareTo(object obj) => obj == null ? 1 : values.CompareTo(((Tuple<T1, T2, T3>)obj).values);
    }

    public class Tuple<T1, T2, T3, T4> : IComparable
    {
        readonly ValueTuple<T1, T2, T3, T4> values;

        public Tuple(T1 item1, T2 item2, T3 item3, T4 item4)
        {
            values = new ValueTuple<T1, T2, T3, T4>(item1, item2, item3, item4);
        }

        public T1 Item1 => values.Item1;

        public T2 Item2 => values.Item2;

        public T3 Item3 => values.Item3;

        public T4 Item4 => values.Item4;

        public override bool Equals(object obj) => obj is Tuple<T1, T2, T3, T4> other && values.Equals(other.values);

        public override int GetHashCode() => values.GetHashCode();

        public override string ToString() => values.ToString();

        int IComparable.CompareTo(object obj) =>
            obj == null ? 1 : values.CompareTo(((Tuple<T1, T2, T3, T4>)obj).values);
    }

    public class Tuple<T1, T2, T3, T4, T5> : IComparable
    {
        readonly ValueTuple<T1, T2, T3, T4, T5> values;

        public Tuple(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5)
        {
            values = new ValueTuple<T1, T2, T3, T4, T5>(item1, item2, item3, item4, item5);
        }

        public T1 Item1 => values.Item1;

        public T2 Item2 => values.Item2;

        public T3 Item3 => values.Item3;

        public T4 Item4 => values.Item4;

        public T5 Item5 => values.Item5;

        public override bool Equals(object obj) =>
            obj is Tuple<T1, T2, T3, T4, T5> other && values.Equals(other.values);

        public override int GetHashCode() => values.GetHashCode();

        public override string ToString() => values.ToString();

        int IComparable.CompareTo(object obj) =>
            obj == null ? 1 : values.CompareTo(((Tuple<T1, T2, T3, T4, T5>)obj).values);
    }

    public class Tuple<T1, T2, T3, T4, T5, T6> : IComparable
    {
        readonly ValueTuple<T1, T2, T3, T4, T5, T6> values;

        public Tuple(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6)
        {
            values = new ValueTuple<T1, T2, T3, T4, T5, T6>(item1, item2, item3, item4, item5, item6);
        }

        public T1 Item1 => values.Item1;

        public T2 Item2 => values.Item2;

        public T3 Item3 => values.Item3;

        public T4 Item4 => values.Item4;

        public T5 Item5 => values.Item5;

        public T6 Item6 => values.Item6;

        public override bool Equals(object obj) =>
            obj is Tuple<T1, T2, T3, T4, T5, T6> other && values.Equals(other.values);

        public override int GetHashCode() => values.GetHashCode();

        public override string ToString() => values.ToString();

        int IComparable.CompareTo(object obj) =>
            obj == null ? 1 : values.CompareTo(((Tuple<T1, T2, T3, T4, T5, T6>)obj).values);
    }

    public class Tuple<T1, T2, T3, T4, T5, T6, T7> : IComparable
    {
        readonly ValueTuple<T1, T2, T3, T4, T5, T6, T7> values;

        public Tuple(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6, T7 item7)
        {
            values = new ValueTuple<T1, T2, T3, T4, T5, T6, T7>(item1, item2, item3, item4, item5, item6, item7);
        }

        public T1 Item1 => values.Item1;

        public T2 Item2 => values.Item2;

        public T3 Item3 => values.Item3;

        public T4 Item4 => values.Item4;

        public T5 Item5 => values.Item5;

        public T6 Item6 => values.Item6;

        public T7 Item7 => values.Item7;

        public override bool Equals(object obj) =>
            obj is Tuple<T1, T2, T3, T4, T5, T6, T7> other && values.Equals(other.values);

        public override int GetHashCode() => values.GetHashCode();

        public override string ToString() => values.ToString();

        int IComparable.CompareTo(object obj) =>
            obj == null ? 1 : values.CompareTo(((Tuple<T1, T2, T3, T4, T5, T6, T7>)obj).values);
    }

    public static class TupleExtensions
    {
        public static void Deconstruct<T1, T2>(this Tuple<T1, T2> value, out T1 item1, out T2 item2)
        {
            item1 = value.Item1;
            item2 = value.Item2;
        }

        public static void Deconstruct<T1, T2, T3>(
            this Tuple<T1, T2, T3> value, out T1 item1, out T2 item2, out T3 item3)
        {
            item1 = value.Item1;
            item2 = value.Item2;
            item3 = value.Item3;
        }
    }
}
