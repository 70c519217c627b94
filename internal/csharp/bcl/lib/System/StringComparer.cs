using System.Collections;
using System.Collections.Generic;

namespace System
{
    public class StringComparer : IComparer, IEqualityComparer, IComparer<string>, IEqualityComparer<string>
    {
        readonly StringComparison comparison;

        protected StringComparer() { }

        StringComparer(StringComparison comparison)
        {
            this.comparison = comparison;
        }

        public static StringComparer CurrentCulture { get; } = new StringComparer(StringComparison.CurrentCulture);

        public static StringComparer CurrentCultureIgnoreCase { get; } =
            new StringComparer(StringComparison.CurrentCultureIgnoreCase);

        public static StringComparer InvariantCulture { get; } = new StringComparer(StringComparison.InvariantCulture);

        public static StringComparer InvariantCultureIgnoreCase { get; } =
            new StringComparer(StringComparison.InvariantCultureIgnoreCase);

        public static StringComparer Ordinal { get; } = new StringComparer(StringComparison.Ordinal);

        public static StringComparer OrdinalIgnoreCase { get; } =
            new StringComparer(StringComparison.OrdinalIgnoreCase);

        public static StringComparer FromComparison(StringComparison comparisonType) =>
            new StringComparer(comparisonType);

        public virtual int Compare(string x, string y) => string.Compare(x, y, comparison);

        public virtual bool Equals(string x, string y) => string.Compare(x, y, comparison) == 0;

        public virtual int GetHashCode(string obj) =>
            obj == null ? throw new ArgumentNullException("obj") : obj.ToUpper().GetHashCode();

        public int Compare(object x, object y) =>
            x is string a && y is string b ? Compare(a, b) : Comparer.Default.Compare(x, y);

        public new bool Equals(object x, object y) =>
            x is string a && y is string b ? Equals(a, b) : object.Equals(x, y);

        public int GetHashCode(object obj) => obj is string text ? GetHashCode(text) : obj.GetHashCode();
    }
}
