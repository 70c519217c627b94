using System.Globalization;

namespace System
{
    // The members that compare and search.
    public sealed partial class String
    {
        public static extern int Compare(string strA, string strB, StringComparison comparisonType);

        public static int Compare(string strA, string strB) => Compare(strA, strB, StringComparison.CurrentCulture);

        public static int Compare(string strA, string strB, bool ignoreCase) =>
            Compare(strA, strB, CurrentComparison(ignoreCase));

        public static int Compare(string strA, string strB, bool ignoreCase, CultureInfo culture) =>
            Compare(Culture.Checked(strA, culture), strB, ignoreCase);

        public static int Compare(string strA, int indexA, string strB, int indexB, int length) =>
            Compare(strA, indexA, strB, indexB, length, false);

        public static int Compare(string strA, int indexA, string strB, int indexB, int length, bool ignoreCase) =>
            Compare(strA, indexA, strB, indexB, length, CurrentComparison(ignoreCase));

        public static int Compare(
            string strA, int indexA, string strB, int indexB, int length, StringComparison comparisonType) =>
            Compare(strA?.SubstringAtMost(indexA, length), strB?.SubstringAtMost(indexB, length), comparisonType);

        public static int CompareOrdinal(string strA, string strB) => Compare(strA, strB, StringComparison.Ordinal);

        public static int CompareOrdinal(string strA, int indexA, string strB, int indexB, int length) =>
            Compare(strA, indexA, strB, indexB, length, StringComparison.Ordinal);

        public int CompareTo(string strB) => Compare(this, strB, StringComparison.CurrentCulture);

        public int CompareTo(object value) =>
            value == null || value is string
                ? CompareTo((string)value)
                : throw new ArgumentException("Object must be of type String.");

        static StringComparison CurrentComparison(bool ignoreCase) =>
            ignoreCase ? StringComparison.CurrentCultureIgnoreCase : StringComparison.CurrentCulture;

        string SubstringAtMost(int index, int length) => Substring(index, Math.Min(length, Length - index));

        public extern bool StartsWith(string value, StringComparison comparisonType);

        public bool StartsWith(string value) => StartsWith(value, StringComparison.CurrentCulture);

        public bool StartsWith(string value, bool ignoreCase, CultureInfo culture) =>
            StartsWith(Culture.Checked(value, culture), CurrentComparison(ignoreCase));

        public bool StartsWith(char value) => Length > 0 && this[0] == value;

        public extern bool EndsWith(string value, StringComparison comparisonType);

        public bool EndsWith(string value) => EndsWith(value, StringComparison.CurrentCulture);

        public bool EndsWith(string value, bool ignoreCase, CultureInfo culture) =>
            EndsWith(Culture.Checked(value, culture), CurrentComparison(ignoreCase));

        public bool EndsWith(char value) => Length > 0 && this[Length - 1] == value;

        public extern int IndexOf(string value, int startIndex, int count, StringComparison comparisonType);

        public int IndexOf(string value) => IndexOf(value, 0, Length, StringComparison.CurrentCulture);

        public int IndexOf(string value, StringComparison comparisonType) => IndexOf(value, 0, Length, comparisonType);

        public int IndexOf(string value, int startIndex) =>
            IndexOf(value, startIndex, Length - startIndex, StringComparison.CurrentCulture);

        public int IndexOf(string value, int startIndex, StringComparison comparisonType) =>
            IndexOf(value, startIndex, Length - startIndex, comparisonType);

        public int IndexOf(string value, int startIndex, int count) =>
            IndexOf(value, startIndex, count, StringComparison.CurrentCulture);

        public extern int IndexOf(char value, int startIndex, int count);

        public int IndexOf(char value) => IndexOf(value, 0, Length);

        public int IndexOf(char value, int startIndex) => IndexOf(value, startIndex, Length - startIndex);

        public int IndexOf(char value, StringComparison comparisonType) => IndexOf(value.ToString(), comparisonType);

        public extern int IndexOfAny(char[] anyOf, int startIndex, int count);

        public int IndexOfAny(char[] anyOf) => IndexOfAny(anyOf, 0, Length);

        public int IndexOfAny(char[] anyOf, int startIndex) => IndexOfAny(anyOf, startIndex, Length - startIndex);

        public extern int LastIndexOf(string value, int startIndex, int count, StringComparison comparisonType);

        public int LastIndexOf(string value) => LastIndexOf(value, Length - 1, Length, StringComparison.CurrentCulture);

        public int LastIndexOf(string value, StringComparison comparisonType) =>
            LastIndexOf(value, Length - 1, Length, comparisonType);

        public int LastIndexOf(string value, int startIndex) =>
            LastIndexOf(value, startIndex, startIndex + 1, StringComparison.CurrentCulture);

        public int LastIndexOf(string value, int startIndex, StringComparison comparisonType) =>
            LastIndexOf(value, startIndex, startIndex + 1, comparisonType);

        public int LastIndexOf(string value, int startIndex, int count) =>
            LastIndexOf(value, startIndex, count, StringComparison.CurrentCulture);

        public extern int LastIndexOf(char value, int startIndex, int count);

        public int LastIndexOf(char value) => LastIndexOf(value, Length - 1, Length);

        public int LastIndexOf(char value, int startIndex) => LastIndexOf(value, startIndex, startIndex + 1);

        public int LastIndexOf(char value, StringComparison comparisonType) =>
            LastIndexOf(value.ToString(), comparisonType);

        public extern int LastIndexOfAny(char[] anyOf, int startIndex, int count);

        public int LastIndexOfAny(char[] anyOf) => LastIndexOfAny(anyOf, Length - 1, Length);

        public int LastIndexOfAny(char[] anyOf, int startIndex) => LastIndexOfAny(anyOf, startIndex, startIndex + 1);

        public bool Contains(string value) => IndexOf(value, 0, Length, StringComparison.Ordinal) >= 0;

        public bool Contains(string value, StringComparison comparisonType) => IndexOf(value, comparisonType) >= 0;

        public bool Contains(char value) => IndexOf(value, 0, Length) >= 0;
    }
}
