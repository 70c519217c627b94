using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Runtime;

namespace System
{
    public enum StringComparison
    {
        CurrentCulture,
        CurrentCultureIgnoreCase,
        InvariantCulture,
        InvariantCultureIgnoreCase,
        Ordinal,
        OrdinalIgnoreCase,
    }

    [Flags]
    public enum StringSplitOptions
    {
        None = 0,
        RemoveEmptyEntries = 1,
        TrimEntries = 2,
    }

    public sealed partial class String
        : IComparable, IComparable<string>, IEquatable<string>, ICloneable, IEnumerable<char>, IConvertible
    {
        public static readonly string Empty = "";

        public extern String(char c, int count);
        public extern String(char[] value);
        public extern String(char[] value, int startIndex, int length);
        public extern String(ReadOnlySpan<char> value);

        public extern int Length { get; }

        public extern char this[int index] { get; }

        public override string ToString() => this;

        public string ToString(IFormatProvider provider) => this;

        public object Clone() => this;

        public override extern int GetHashCode();

        public override bool Equals(object obj) => obj is string other && this == other;

        public bool Equals(string value) => this == value;

        public bool Equals(string value, StringComparison comparisonType) => Compare(this, value, comparisonType) == 0;

        public static bool Equals(string a, string b) => a == b;

        public static bool Equals(string a, string b, StringComparison comparisonType) =>
            Compare(a, b, comparisonType) == 0;

        public static extern bool IsNullOrEmpty(string value);
        public static extern bool IsNullOrWhiteSpace(string value);
        public static extern string Intern(string str);
        public static extern string Copy(string str);

        public extern string Substring(int startIndex, int length);

        public string Substring(int startIndex) => Substring(startIndex, Length - startIndex);

        public extern string Replace(string oldValue, string newValue);

        public string Replace(char oldChar, char newChar) => Replace(oldChar.ToString(), newChar.ToString());

        public string PadLeft(int totalWidth) => Padding(totalWidth, ' ') + this;

        public string PadLeft(int totalWidth, char paddingChar) => Padding(totalWidth, paddingChar) + this;

        public string PadRight(int totalWidth) => this + Padding(totalWidth, ' ');

        public string PadRight(int totalWidth, char paddingChar) => this + Padding(totalWidth, paddingChar);

        string Padding(int totalWidth, char c) =>
            totalWidth < 0 ? throw Errors.Negative("totalWidth") : new string(c, Math.Max(0, totalWidth - Length));

        public string Replace(string oldValue, string newValue, StringComparison comparisonType)
        {
            if (IsNullOrEmpty(oldValue))
            {
                return Replace(oldValue, newValue);
            }

            string done = "";
            int from = 0;
            for (int at; (at = IndexOf(oldValue, from, comparisonType)) >= 0; from = at + oldValue.Length)
            {
                done += Substring(from, at - from) + newValue;
            }

            return done + Substring(from);
        }

        public string Insert(int startIndex, string value)
        {
            if (value == null)
            {
                throw new ArgumentNullException("value");
            }

            if ((uint)startIndex > (uint)Length)
            {
                throw new ArgumentOutOfRangeException("startIndex");
            }

            return Substring(0, startIndex) + value + Substring(startIndex);
        }

        public string Remove(int startIndex)
        {
            if (startIndex > Length || startIndex == Length && !Host.Since(6))
            {
                throw new ArgumentOutOfRangeException("startIndex", "startIndex must be less than length of string.");
            }

            return Remove(startIndex, Length - startIndex);
        }

        public string Remove(int startIndex, int count)
        {
            if (startIndex < 0)
            {
                throw new ArgumentOutOfRangeException("startIndex", "StartIndex cannot be less than zero.");
            }

            if (count < 0)
            {
                throw new ArgumentOutOfRangeException("count", "Count cannot be less than zero.");
            }

            if (count > Length - startIndex)
            {
                throw new ArgumentOutOfRangeException(
                    "count", "Index and count must refer to a location within the string.");
            }

            return Substring(0, startIndex) + Substring(startIndex + count);
        }

        public extern string ToUpper();
        public extern string ToUpperInvariant();

        public string ToUpper(CultureInfo culture) => Culture.IsInvariant(culture) ? ToUpperInvariant() : ToUpper();

        public extern string ToLower();
        public extern string ToLowerInvariant();

        public string ToLower(CultureInfo culture) => Culture.IsInvariant(culture) ? ToLowerInvariant() : ToLower();

        public extern string Trim();
        public extern string Trim(params char[] trimChars);
        public extern string TrimStart();
        public extern string TrimStart(params char[] trimChars);
        public extern string TrimEnd();
        public extern string TrimEnd(params char[] trimChars);

        public extern string[] Split(char[] separator, int count, StringSplitOptions options);
        public extern string[] Split(string[] separator, int count, StringSplitOptions options);

        public string[] Split(params char[] separator) => Split(separator, int.MaxValue, StringSplitOptions.None);

        public string[] Split(char[] separator, int count) => Split(separator, count, StringSplitOptions.None);

        public string[] Split(char[] separator, StringSplitOptions options) => Split(separator, int.MaxValue, options);

        public string[] Split(char separator, StringSplitOptions options = StringSplitOptions.None) =>
            Split(new[] { separator }, int.MaxValue, options);

        public string[] Split(char separator, int count, StringSplitOptions options = StringSplitOptions.None) =>
            Split(new[] { separator }, count, options);

        public string[] Split(string[] separator, StringSplitOptions options) =>
            Split(separator, int.MaxValue, options);

        public string[] Split(string separator, StringSplitOptions options = StringSplitOptions.None) =>
            Split(new[] { separator }, int.MaxValue, options);

        public string[] Split(string separator, int count, StringSplitOptions options = StringSplitOptions.None) =>
            Split(new[] { separator }, count, options);

        public extern char[] ToCharArray();

        public char[] ToCharArray(int startIndex, int length) => Substring(startIndex, length).ToCharArray();

        public void CopyTo(int sourceIndex, char[] destination, int destinationIndex, int count) =>
            ToCharArray(sourceIndex, count).CopyTo(destination, destinationIndex);

        public static implicit operator ReadOnlySpan<char>(string value) =>
            new ReadOnlySpan<char>(value?.ToCharArray());

        public static extern string Concat(string str0, string str1);

        public static string Concat(string str0, string str1, string str2) => Concat(Concat(str0, str1), str2);

        public static string Concat(string str0, string str1, string str2, string str3) =>
            Concat(Concat(str0, str1), Concat(str2, str3));

        public static string Concat(object arg0) => arg0?.ToString() ?? "";

        public static string Concat(object arg0, object arg1) => Concat(arg0?.ToString(), arg1?.ToString());

        public static string Concat(object arg0, object arg1, object arg2) =>
            Concat(arg0?.ToString(), arg1?.ToString(), arg2?.ToString());

        public static string Concat(params string[] values) => Join("", values);

        public static string Concat(params object[] args) => Join<object>("", args);

        public static string Concat(IEnumerable<string> values) => Join<string>("", values);

        public static string Concat<T>(IEnumerable<T> values) => Join<T>("", values);

        public static extern string Join(string separator, string[] value, int startIndex, int count);

        public static string Join(string separator, params string[] value) =>
            value == null ? throw new ArgumentNullException("value") : Join(separator, value, 0, value.Length);

        public static string Join(string separator, IEnumerable<string> values) => Join<string>(separator, values);

        public static string Join(char separator, params string[] value) => Join(separator.ToString(), value);

        public static string Join(char separator, params object[] values) => Join<object>(separator.ToString(), values);

        public static string Join<T>(char separator, IEnumerable<T> values) => Join<T>(separator.ToString(), values);

        public static string Join(string separator, params object[] values)
        {
            if (values != null && values.Length > 1 && values[0] == null && Host.Version <= 0)
            {
                Host.MarkInexact(
                    "a Join of objects whose first is null, which the Framework gives up on and Mono does not");
            }

            return Join<object>(separator, values);
        }

        public static string Join<T>(string separator, IEnumerable<T> values)
        {
            if (values == null)
            {
                throw new ArgumentNullException("values");
            }

            var parts = new List<string>();
            foreach (T value in values)
            {
                parts.Add(value == null ? null : value.ToString());
            }

            return Join(separator, parts.items, 0, parts.Count);
        }

        public static extern string Format(string format, params object[] args);
        public static extern string Format(string format, object arg0);
        public static extern string Format(string format, object arg0, object arg1);
        public static extern string Format(string format, object arg0, object arg1, object arg2);
        public static extern string Format(IFormatProvider provider, string format, params object[] args);

        public static string Format(IFormatProvider provider, string format, object arg0) =>
            Format(provider, format, new[] { arg0 });

        // Format calls this for an argument that it cannot write by itself.
        static string FormatItem(object arg, string format, IFormatProvider provider)
        {
            string custom =
                (provider?.GetFormat(typeof(ICustomFormatter)) as ICustomFormatter)?.Format(format, arg, provider);
            return custom
                ?? (arg is IFormattable formattable ? formattable.ToString(format, provider) : arg?.ToString());
        }

        public CharEnumerator GetEnumerator() => new CharEnumerator(this);

        IEnumerator<char> IEnumerable<char>.GetEnumerator() => new CharEnumerator(this);

        IEnumerator IEnumerable.GetEnumerator() => new CharEnumerator(this);

        public TypeCode GetTypeCode() => Type.GetTypeCode(GetType());

        object IConvertible.ToType(Type conversionType, IFormatProvider provider) =>
            Convert.ChangeType(this, conversionType, provider);

        Boolean IConvertible.ToBoolean(IFormatProvider provider) => Convert.ToBoolean((object)this, provider);

        //each Name: Char | SByte | Byte | Int16 | UInt16 | Int32 | UInt32 | Int64 | UInt64 | Single | Double | Decimal
        $Name IConvertible.To$Name(IFormatProvider provider) => Convert.To$Name((object)this, provider);
        //end

        DateTime IConvertible.ToDateTime(IFormatProvider provider) => Convert.ToDateTime((object)this, provider);
    }

    public sealed class CharEnumerator : IEnumerator<char>
    {
        readonly string text;

        int index = -1;

        internal CharEnumerator(string text)
        {
            this.text = text;
        }

        public char Current => text[index];
        object IEnumerator.Current => text[index];

        public bool MoveNext() => ++index < text.Length;

        public void Reset()
        {
            index = -1;
        }

        public void Dispose() { }
    }
}
