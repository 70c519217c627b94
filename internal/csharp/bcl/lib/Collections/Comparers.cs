using System.Collections.Generic;
using System.Runtime;

namespace System.Collections
{
    public sealed class Comparer : IComparer
    {
        public static readonly Comparer Default = new Comparer();
        public static readonly Comparer DefaultInvariant = Default;

        public int Compare(object a, object b) => CompareDefault(a, b);

        static int CompareDefault(object a, object b)
        {
            if (a == b)
            {
                return 0;
            }

            if (a == null)
            {
                return -1;
            }

            if (b == null)
            {
                return 1;
            }

            if (a is IComparable first)
            {
                return first.CompareTo(b);
            }

            if (b is IComparable second)
            {
                return -second.CompareTo(a);
            }

            throw new ArgumentException("At least one object must implement IComparable.");
        }

        internal static IComparer<object> AsGeneric(IComparer comparer) =>
            Comparer<object>.Create((comparer ?? Default).Compare);
    }

    public class CaseInsensitiveComparer : IComparer
    {
        public static CaseInsensitiveComparer Default { get; } = new CaseInsensitiveComparer();
        public static CaseInsensitiveComparer DefaultInvariant => Default;

        public int Compare(object a, object b) =>
            a is string x && b is string y ? string.Compare(x, y, true) : Comparer.Default.Compare(a, b);
    }
}

namespace System.Collections.Generic
{
    public abstract class Comparer<T> : IComparer, IComparer<T>
    {
        public static Comparer<T> Default { get; } = new ComparisonComparer<T>(Keys.Compare<T>);

        public static Comparer<T> Create(Comparison<T> comparison) =>
            new ComparisonComparer<T>(comparison ?? throw new ArgumentNullException("comparison"));

        public abstract int Compare(T x, T y);

        int IComparer.Compare(object x, object y) =>
            x == null || y == null ? Comparer.Default.Compare(x, y) : Compare((T)x, (T)y);
    }

    sealed class ComparisonComparer<T> : Comparer<T>
    {
        internal readonly Comparison<T> comparison;

        internal ComparisonComparer(Comparison<T> comparison)
        {
            this.comparison = comparison;
        }

        public override int Compare(T x, T y) => comparison(x, y);
    }

    public abstract class EqualityComparer<T> : IEqualityComparer, IEqualityComparer<T>
    {
        public static EqualityComparer<T> Default { get; } = new DefaultEqualityComparer<T>();

        public abstract bool Equals(T x, T y);
        public abstract int GetHashCode(T obj);

        bool IEqualityComparer.Equals(object x, object y) => x == null || y == null ? x == y : Equals((T)x, (T)y);

        int IEqualityComparer.GetHashCode(object obj) => obj == null ? 0 : GetHashCode((T)obj);
    }

    sealed class DefaultEqualityComparer<T> : EqualityComparer<T>
    {
        public override bool Equals(T x, T y) => Keys.Same(x, y);

        public override int GetHashCode(T obj) => obj == null ? 0 : obj.GetHashCode();
    }
}
