namespace System.Runtime
{
    // The classes of `new { ... }`. The binder maps the members' names to the items.
    public abstract class Anonymous
    {
        // The members' names, with commas between them. They tell one anonymous type from another.
        internal string names;

        internal string Describe(params object[] values)
        {
            if (names == "") return "{ }";
            string[] parts = names.Split(',');
            for (int i = 0; i < parts.Length; i++) parts[i] += " = " + values[i];
            return "{ " + string.Join(", ", parts) + " }";
        }
    }

    //each types parameters numbers: T1; T1 item1; 1
    //  | T1, T2; T1 item1, T2 item2; 1 2
    //  | T1, T2, T3; T1 item1, T2 item2, T3 item3; 1 2 3
    //  | T1, T2, T3, T4; T1 item1, T2 item2, T3 item3, T4 item4; 1 2 3 4
    //  | T1, T2, T3, T4, T5; T1 item1, T2 item2, T3 item3, T4 item4, T5 item5; 1 2 3 4 5
    //  | T1, T2, T3, T4, T5, T6; T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6; 1 2 3 4 5 6
    //  | T1, T2, T3, T4, T5, T6, T7; T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6, T7 item7; 1 2 3 4 5 6 7
    //  | T1, T2, T3, T4, T5, T6, T7, T8; T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6, T7 item7, T8 item8; 1 2 3 4 5 6 7 8
    //  | T1, T2, T3, T4, T5, T6, T7, T8, T9; T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6, T7 item7, T8 item8, T9 item9; 1 2 3 4 5 6 7 8 9
    public sealed class Anonymous<$types> : Anonymous
    {
        //each N: $numbers
        public readonly T$N Item$N;
        //end

        public Anonymous(string names, $parameters)
        {
            this.names = names;
            //each N: $numbers
            Item$N = item$N;
            //end
        }

        public override string ToString() => Describe(new object[]
        {
            //each N: $numbers
            Item$N,
            //end
        });

        public override bool Equals(object obj) => obj is Anonymous<$types> other && names == other.names
            //each N: $numbers
            && Keys.Same(Item$N, other.Item$N)
            //end
            ;

        public override int GetHashCode() => 0
            //each N: $numbers
            + Keys.Hash(Item$N) * (31 * $N)
            //end
            ;
    }
    //end
}
