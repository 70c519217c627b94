namespace System.Runtime
{
    // The classes of `new { ... }`. The binder maps the members' names to the items.
    public abstract class Anonymous
    {
        // The members' names, with commas between them. They tell one anonymous type from another.
        internal string names;

        internal string Describe(params object[] values)
        {
            if (names == "")
            {
                return "{ }";
            }

            string[] parts = names.Split(',');
            for (int i = 0; i < parts.Length; i++)
            {
                parts[i] += " = " + values[i];
            }

            return "{ " + string.Join(", ", parts) + " }";
        }
    }

    public sealed class Anonymous<T1> : Anonymous
    {
        public readonly T1 Item1;

        public Anonymous(string names, T1 item1)
        {
            this.names = names;
            Item1 = item1;
        }

        public override string ToString() => Describe(new object[] { Item1 });

        public override bool Equals(object obj) =>
            obj is Anonymous<T1> other && names == other.names && Keys.Same(Item1, other.Item1);

        public override int GetHashCode() => Keys.Hash(Item1) * 31;
    }

    public sealed class Anonymous<T1, T2> : Anonymous
    {
        public readonly T1 Item1;

        public readonly T2 Item2;

        public Anonymous(string names, T1 item1, T2 item2)
        {
            this.names = names;
            Item1 = item1;
            Item2 = item2;
        }

        public override string ToString() => Describe(new object[] { Item1, Item2 });

        public override bool Equals(object obj) =>
            obj is Anonymous<T1, T2> other
                && names == other.names
                && Keys.Same(Item1, other.Item1)
                && Keys.Same(Item2, other.Item2);

        public override int GetHashCode() => Keys.Hash(Item1) * 31 + Keys.Hash(Item2) * 62;
    }

    public sealed class Anonymous<T1, T2, T3> : Anonymous
    {
        public readonly T1 Item1;

        public readonly T2 Item2;

        public readonly T3 Item3;

        public Anonymous(string names, T1 item1, T2 item2, T3 item3)
        {
            this.names = names;
            Item1 = item1;
            Item2 = item2;
            Item3 = item3;
        }

        public override string ToString() => Describe(new object[] { Item1, Item2, Item3 });

        public override bool Equals(object obj) =>
            obj is Anonymous<T1, T2, T3> other
                && names == other.names
                && Keys.Same(Item1, other.Item1)
                && Keys.Same(Item2, other.Item2)
                && Keys.Same(Item3, other.Item3);

        public override int GetHashCode() => Keys.Hash(Item1) * 31 + Keys.Hash(Item2) * 62 + Keys.Hash(Item3) * 93;
    }

    public sealed class Anonymous<T1, T2, T3, T4> : Anonymous
    {
        public readonly T1 Item1;

        public readonly T2 Item2;

        public readonly T3 Item3;

        public readonly T4 Item4;

        public Anonymous(string names, T1 item1, T2 item2, T3 item3, T4 item4)
        {
            this.names = names;
            Item1 = item1;
            Item2 = item2;
            Item3 = item3;
            Item4 = item4;
        }

        public override string ToString() => Describe(new object[] { Item1, Item2, Item3, Item4 });

        public override bool Equals(object obj) =>
            obj is Anonymous<T1, T2, T3, T4> other
                && names == other.names
                && Keys.Same(Item1, other.Item1)
                && Keys.Same(Item2, other.Item2)
                && Keys.Same(Item3, other.Item3)
                && Keys.Same(Item4, other.Item4);

        public override int GetHashCode() =>
            Keys.Hash(Item1) * 31 + Keys.Hash(Item2) * 62 + Keys.Hash(Item3) * 93 + Keys.Hash(Item4) * 124;
    }

    public sealed class Anonymous<T1, T2, T3, T4, T5> : Anonymous
    {
        public readonly T1 Item1;

        public readonly T2 Item2;

        public readonly T3 Item3;

        public readonly T4 Item4;

        public readonly T5 Item5;

        public Anonymous(string names, T1 item1, T2 item2, T3 item3, T4 item4, T5 item5)
        {
            this.names = names;
            Item1 = item1;
            Item2 = item2;
            Item3 = item3;
            Item4 = item4;
            Item5 = item5;
        }

        public override string ToString() => Describe(new object[] { Item1, Item2, Item3, Item4, Item5 });

        public override bool Equals(object obj) =>
            obj is Anonymous<T1, T2, T3, T4, T5> other
                && names == other.names
                && Keys.Same(Item1, other.Item1)
                && Keys.Same(Item2, other.Item2)
                && Keys.Same(Item3, other.Item3)
                && Keys.Same(Item4, other.Item4)
                && Keys.Same(Item5, other.Item5);

        public override int GetHashCode() =>
            Keys.Hash(Item1) * 31
                + Keys.Hash(Item2) * 62
                + Keys.Hash(Item3) * 93
                + Keys.Hash(Item4) * 124
                + Keys.Hash(Item5) * 155;
    }

    public sealed class Anonymous<T1, T2, T3, T4, T5, T6> : Anonymous
    {
        public readonly T1 Item1;

        public readonly T2 Item2;

        public readonly T3 Item3;

        public readonly T4 Item4;

        public readonly T5 Item5;

        public readonly T6 Item6;

        public Anonymous(string names, T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6)
        {
            this.names = names;
            Item1 = item1;
            Item2 = item2;
            Item3 = item3;
            Item4 = item4;
            Item5 = item5;
            Item6 = item6;
        }

        public override string ToString() => Describe(new object[] { Item1, Item2, Item3, Item4, Item5, Item6 });

        public override bool Equals(object obj) =>
            obj is Anonymous<T1, T2, T3, T4, T5, T6> other
                && names == other.names
                && Keys.Same(Item1, other.Item1)
                && Keys.Same(Item2, other.Item2)
                && Keys.Same(Item3, other.Item3)
                && Keys.Same(Item4, other.Item4)
                && Keys.Same(Item5, other.Item5)
                && Keys.Same(Item6, other.Item6);

        public override int GetHashCode() =>
            Keys.Hash(Item1) * 31
                + Keys.Hash(Item2) * 62
                + Keys.Hash(Item3) * 93
                + Keys.Hash(Item4) * 124
                + Keys.Hash(Item5) * 155
                + Keys.Hash(Item6) * 186;
    }

    public sealed class Anonymous<T1, T2, T3, T4, T5, T6, T7> : Anonymous
    {
        public readonly T1 Item1;

        public readonly T2 Item2;

        public readonly T3 Item3;

        public readonly T4 Item4;

        public readonly T5 Item5;

        public readonly T6 Item6;

        public readonly T7 Item7;

        public Anonymous(string names, T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6, T7 item7)
        {
            this.names = names;
            Item1 = item1;
            Item2 = item2;
            Item3 = item3;
            Item4 = item4;
            Item5 = item5;
            Item6 = item6;
            Item7 = item7;
        }

        public override string ToString() => Describe(new object[] { Item1, Item2, Item3, Item4, Item5, Item6, Item7 });

        public override bool Equals(object obj) =>
            obj is Anonymous<T1, T2, T3, T4, T5, T6, T7> other
                && names == other.names
                && Keys.Same(Item1, other.Item1)
                && Keys.Same(Item2, other.Item2)
                && Keys.Same(Item3, other.Item3)
                && Keys.Same(Item4, other.Item4)
                && Keys.Same(Item5, other.Item5)
                && Keys.Same(Item6, other.Item6)
                && Keys.Same(Item7, other.Item7);

        public override int GetHashCode() =>
            Keys.Hash(Item1) * 31
                + Keys.Hash(Item2) * 62
                + Keys.Hash(Item3) * 93
                + Keys.Hash(Item4) * 124
                + Keys.Hash(Item5) * 155
                + Keys.Hash(Item6) * 186
                + Keys.Hash(Item7) * 217;
    }

    public sealed class Anonymous<T1, T2, T3, T4, T5, T6, T7, T8> : Anonymous
    {
        public readonly T1 Item1;

        public readonly T2 Item2;

        public readonly T3 Item3;

        public readonly T4 Item4;

        public readonly T5 Item5;

        public readonly T6 Item6;

        public readonly T7 Item7;

        public readonly T8 Item8;

        public Anonymous(string names, T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6, T7 item7, T8 item8)
        {
            this.names = names;
            Item1 = item1;
            Item2 = item2;
            Item3 = item3;
            Item4 = item4;
            Item5 = item5;
            Item6 = item6;
            Item7 = item7;
            Item8 = item8;
        }

        public override string ToString() =>
            Describe(new object[] { Item1, Item2, Item3, Item4, Item5, Item6, Item7, Item8 });

        public override bool Equals(object obj) =>
            obj is Anonymous<T1, T2, T3, T4, T5, T6, T7, T8> other
                && names == other.names
                && Keys.Same(Item1, other.Item1)
                && Keys.Same(Item2, other.Item2)
                && Keys.Same(Item3, other.Item3)
                && Keys.Same(Item4, other.Item4)
                && Keys.Same(Item5, other.Item5)
                && Keys.Same(Item6, other.Item6)
                && Keys.Same(Item7, other.Item7)
                && Keys.Same(Item8, other.Item8);

        public override int GetHashCode() =>
            Keys.Hash(Item1) * 31
                + Keys.Hash(Item2) * 62
                + Keys.Hash(Item3) * 93
                + Keys.Hash(Item4) * 124
                + Keys.Hash(Item5) * 155
                + Keys.Hash(Item6) * 186
                + Keys.Hash(Item7) * 217
                + Keys.Hash(Item8) * 248;
    }

    public sealed class Anonymous<T1, T2, T3, T4, T5, T6, T7, T8, T9> : Anonymous
    {
        public readonly T1 Item1;

        public readonly T2 Item2;

        public readonly T3 Item3;

        public readonly T4 Item4;

        public readonly T5 Item5;

        public readonly T6 Item6;

        public readonly T7 Item7;

        public readonly T8 Item8;

        public readonly T9 Item9;

        public Anonymous(
            string names, T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6, T7 item7, T8 item8, T9 item9)
        {
            this.names = names;
            Item1 = item1;
            Item2 = item2;
            Item3 = item3;
            Item4 = item4;
            Item5 = item5;
            Item6 = item6;
            Item7 = item7;
            Item8 = item8;
            Item9 = item9;
        }

        public override string ToString() =>
            Describe(new object[] { Item1, Item2, Item3, Item4, Item5, Item6, Item7, Item8, Item9 });

        public override bool Equals(object obj) =>
            obj is Anonymous<T1, T2, T3, T4, T5, T6, T7, T8, T9> other
                && names == other.names
                && Keys.Same(Item1, other.Item1)
                && Keys.Same(Item2, other.Item2)
                && Keys.Same(Item3, other.Item3)
                && Keys.Same(Item4, other.Item4)
                && Keys.Same(Item5, other.Item5)
                && Keys.Same(Item6, other.Item6)
                && Keys.Same(Item7, other.Item7)
                && Keys.Same(Item8, other.Item8)
                && Keys.Same(Item9, other.Item9);

        public override int GetHashCode() =>
            Keys.Hash(Item1) * 31
                + Keys.Hash(Item2) * 62
                + Keys.Hash(Item3) * 93
                + Keys.Hash(Item4) * 124
                + Keys.Hash(Item5) * 155
                + Keys.Hash(Item6) * 186
                + Keys.Hash(Item7) * 217
                + Keys.Hash(Item8) * 248
                + Keys.Hash(Item9) * 279;
    }
}
