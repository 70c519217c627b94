using System.Collections.Generic;
using System.Runtime;

namespace System
{
    //each types parameters arguments numbers: T1; T1 item1; item1; 1
    //  | T1, T2; T1 item1, T2 item2; item1, item2; 1 2
    //  | T1, T2, T3; T1 item1, T2 item2, T3 item3; item1, item2, item3; 1 2 3
    //  | T1, T2, T3, T4; T1 item1, T2 item2, T3 item3, T4 item4; item1, item2, item3, item4; 1 2 3 4
    //  | T1, T2, T3, T4, T5; T1 item1, T2 item2, T3 item3, T4 item4, T5 item5; item1, item2, item3, item4, item5; 1 2 3 4 5
    //  | T1, T2, T3, T4, T5, T6; T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6; item1, item2, item3, item4, item5, item6; 1 2 3 4 5 6
    //  | T1, T2, T3, T4, T5, T6, T7; T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6, T7 item7; item1, item2, item3, item4, item5, item6, item7; 1 2 3 4 5 6 7
    public static partial class Tuple
    {
        public static Tuple<$types> Create<$types>($parameters) => new Tuple<$types>($arguments);
    }

    public partial struct ValueTuple
    {
        public static ValueTuple<$types> Create<$types>($parameters) => new ValueTuple<$types>($arguments);
    }

    public struct ValueTuple<$types> : IEquatable<ValueTuple<$types>>, IComparable<ValueTuple<$types>>, IComparable
    {
        //each N: $numbers
        public T$N Item$N;
        //end

        public ValueTuple($parameters)
        {
            //each N: $numbers
            Item$N = item$N;
            //end
        }

        public override bool Equals(object obj) => obj is ValueTuple<$types> other && Equals(other);
        int IComparable.CompareTo(object obj) => obj == null ? 1 : CompareTo((ValueTuple<$types>)obj);

        public bool Equals(ValueTuple<$types> other) => true
            //each N: $numbers
            && Keys.Same(Item$N, other.Item$N)
            //end
            ;

        public override int GetHashCode()
        {
            int hash = 0;
            //each N: $numbers
            hash = hash * 33 ^ Keys.Hash(Item$N);
            //end
            return hash;
        }

        public int CompareTo(ValueTuple<$types> other)
        {
            int order = 0;
            //each N: $numbers
            if (order == 0) order = Comparer<T$N>.Default.Compare(Item$N, other.Item$N);
            //end
            return order;
        }

        public override string ToString()
        {
            string text = "";
            //each N: $numbers
            text += ", " + Item$N;
            //end
            return "(" + text.Substring(2) + ")";
        }
    }

    public class Tuple<$types> : IComparable
    {
        readonly ValueTuple<$types> values;
        public Tuple($parameters) { values = new ValueTuple<$types>($arguments); }
        //each N: $numbers
        public T$N Item$N => values.Item$N;
        //end
        public override bool Equals(object obj) => obj is Tuple<$types> other && values.Equals(other.values);
        public override int GetHashCode() => values.GetHashCode();
        public override string ToString() => values.ToString();
        int IComparable.CompareTo(object obj) => obj == null ? 1 : values.CompareTo(((Tuple<$types>)obj).values);
    }

    public partial struct HashCode
    {
        public static int Combine<$types>($parameters) => new ValueTuple<$types>($arguments).GetHashCode();
    }
    //end

    public static class TupleExtensions
    {
        public static void Deconstruct<T1, T2>(this Tuple<T1, T2> value, out T1 item1, out T2 item2) { item1 = value.Item1; item2 = value.Item2; }

        public static void Deconstruct<T1, T2, T3>(this Tuple<T1, T2, T3> value, out T1 item1, out T2 item2, out T3 item3)
        {
            item1 = value.Item1;
            item2 = value.Item2;
            item3 = value.Item3;
        }
    }
}
