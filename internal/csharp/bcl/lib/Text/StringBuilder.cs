using System.Collections.Generic;

namespace System.Text
{
    public sealed class StringBuilder
    {
        // Appended pieces are joined only when the text is read.
        string[] pieces = new string[8];
        int count;
        int length;

        int capacity = 16;

        public StringBuilder() { }

        public StringBuilder(int capacity)
        {
            this.capacity = capacity;
        }

        public StringBuilder(string value)
        {
            Append(value);
        }

        public StringBuilder(string value, int capacity) : this(capacity)
        {
            Append(value);
        }

        public StringBuilder(string value, int startIndex, int length, int capacity) : this(capacity)
        {
            Append(value, startIndex, length);
        }

        public StringBuilder(int capacity, int maxCapacity) : this(capacity) { }

        public int EnsureCapacity(int capacity) => this.capacity = Math.Max(Math.Max(this.capacity, length), capacity);

        public int Capacity
        {
            get
            {
                if (length > capacity)
                {
                    Runtime.Host.MarkInexact("the capacity of a StringBuilder that has grown");
                }

                return Math.Max(capacity, length);
            }
            set => capacity = value;
        }

        public int Length
        {
            get => length;
            set => SetText(ToString().PadRight(value, '\0').Substring(0, value));
        }

        public char this[int index]
        {
            get => ToString()[index];
            set => SetText(ToString().Remove(index, 1).Insert(index, value.ToString()));
        }

        public string ToString(int startIndex, int length) => ToString().Substring(startIndex, length);

        public bool Equals(StringBuilder sb) => sb != null && sb.ToString() == ToString();

        public override string ToString()
        {
            if (count != 1)
            {
                SetText(string.Join("", pieces, 0, count));
            }

            return pieces[0];
        }

        StringBuilder SetText(string text)
        {
            pieces[0] = text;
            count = 1;
            length = text.Length;
            return this;
        }

        public StringBuilder Append(string value)
        {
            if (value == null)
            {
                return this;
            }

            if (count == pieces.Length)
            {
                Array.Resize(ref pieces, count * 2);
            }

            pieces[count++] = value;
            length += value.Length;
            return this;
        }

        public StringBuilder Append(bool value) => Append(value.ToString());

        public StringBuilder Insert(int index, bool value) => Insert(index, value.ToString());

        //each type: char | sbyte | byte | short | ushort | int | uint | long | ulong | float | double | decimal
        public StringBuilder Append($type value) => Append(value.ToString());

        public StringBuilder Insert(int index, $type value) => Insert(index, value.ToString());
        //end

        public StringBuilder Append(object value) => Append(value?.ToString());

        public StringBuilder Append(char[] value) => Append(new string(value));

        public StringBuilder Append(ReadOnlySpan<char> value) => Append(value.ToString());

        public StringBuilder Append(char value, int repeatCount) => Append(new string(value, repeatCount));

        public StringBuilder Append(char[] value, int startIndex, int charCount) =>
            Append(new string(value, startIndex, charCount));

        public StringBuilder Append(string value, int startIndex, int count) =>
            Append(value?.Substring(startIndex, count));

        public StringBuilder AppendLine() => Append(Environment.NewLine);

        public StringBuilder AppendLine(string value) => Append(value).Append(Environment.NewLine);

        public StringBuilder AppendFormat(string format, object arg0) => Append(string.Format(format, arg0));

        public StringBuilder AppendFormat(string format, params object[] args) => Append(string.Format(format, args));

        public StringBuilder AppendFormat(IFormatProvider provider, string format, params object[] args) =>
            Append(string.Format(provider, format, args));

        public StringBuilder AppendJoin<T>(string separator, IEnumerable<T> values) =>
            Append(string.Join(separator, values));

        public StringBuilder Insert(int index, string value) =>
            (uint)index > (uint)length
                ? throw Runtime.Errors.IndexOutOfRange("index")
                : SetText(ToString().Insert(index, value ?? ""));

        public StringBuilder Insert(int index, object value) => Insert(index, value?.ToString());

        public StringBuilder Insert(int index, char[] value) => Insert(index, new string(value));

        public StringBuilder Insert(int index, string value, int count) =>
            Insert(index, string.Concat(Linq.Enumerable.Repeat(value, count)));

        public StringBuilder Remove(int startIndex, int length) => SetText(ToString().Remove(startIndex, length));

        public StringBuilder Clear() => SetText("");

        public StringBuilder Replace(string oldValue, string newValue) =>
            SetText(ToString().Replace(oldValue, newValue));

        public StringBuilder Replace(string oldValue, string newValue, int startIndex, int count)
        {
            string replaced = ToString(startIndex, count).Replace(oldValue, newValue);
            return Remove(startIndex, count).Insert(startIndex, replaced);
        }

        public StringBuilder Replace(char oldValue, char newValue) => SetText(ToString().Replace(oldValue, newValue));

        public StringBuilder Replace(char oldValue, char newValue, int startIndex, int count)
        {
            string replaced = ToString(startIndex, count).Replace(oldValue, newValue);
            return Remove(startIndex, count).Insert(startIndex, replaced);
        }
    }
}
