using System.Collections.Generic;

namespace System.Collections
{
    public interface IHashCodeProvider
    {
        int GetHashCode(object obj);
    }

    public class CaseInsensitiveHashCodeProvider : IHashCodeProvider
    {
        public static CaseInsensitiveHashCodeProvider Default { get; } = new CaseInsensitiveHashCodeProvider();
        public static CaseInsensitiveHashCodeProvider DefaultInvariant => Default;

        public int GetHashCode(object obj) => StringComparer.CurrentCultureIgnoreCase.GetHashCode(obj);
    }

    // Adapts the hash provider and comparer that .NET 1 scripts pass to a Hashtable.
    sealed class SplitComparer : IEqualityComparer
    {
        readonly IHashCodeProvider hasher;
        readonly IComparer comparer;

        internal SplitComparer(IHashCodeProvider hasher, IComparer comparer)
        {
            this.hasher = hasher;
            this.comparer = comparer;
        }

        public new bool Equals(object x, object y) => comparer == null ? x.Equals(y) : comparer.Compare(x, y) == 0;

        public int GetHashCode(object obj) => hasher == null ? obj.GetHashCode() : hasher.GetHashCode(obj);
    }
}

namespace System.Collections.Specialized
{
    public class StringCollection : ObjectModel.Collection<string>
    {
        public new int Add(string value)
        {
            base.Add(value);
            return Count - 1;
        }

        public void AddRange(string[] value)
        {
            foreach (string item in value)
            {
                base.Add(item);
            }
        }
    }

    // Entries stay in the order in which they were added.
    public class NameValueCollection : IEnumerable
    {
        readonly List<string> names = new List<string>();
        readonly List<string> values = new List<string>();

        int Find(string name) =>
            names.FindIndex(other => string.Equals(other, name, StringComparison.InvariantCultureIgnoreCase));

        public int Count => names.Count;
        public string[] AllKeys => names.ToArray();

        public string this[string name]
        {
            get => Get(name);
            set => Set(name, value);
        }

        public string this[int index] => values[index];

        public string GetKey(int index) => names[index];

        public string Get(int index) => values[index];

        public string Get(string name) => Find(name) < 0 ? null : values[Find(name)];

        public void Add(string name, string value) =>
            Set(name, Get(name) == null || value == null ? Get(name) ?? value : Get(name) + "," + value);

        public void Clear()
        {
            names.Clear();
            values.Clear();
        }

        public IEnumerator GetEnumerator() => names.Start();

        public void Set(string name, string value)
        {
            if (Find(name) < 0)
            {
                names.Add(name);
                values.Add(value);
            }
            else
            {
                values[Find(name)] = value;
            }
        }

        public void Remove(string name)
        {
            int index = Find(name);
            if (index >= 0)
            {
                names.RemoveAt(index);
                values.RemoveAt(index);
            }
        }
    }
}

namespace System.Collections.ObjectModel
{
    public class ReadOnlyDictionary<TKey, TValue> : IReadOnlyDictionary<TKey, TValue>
    {
        readonly IDictionary<TKey, TValue> inner;

        public ReadOnlyDictionary(IDictionary<TKey, TValue> dictionary)
        {
            inner = dictionary ?? throw new ArgumentNullException("dictionary");
        }

        public int Count => inner.Count;

        public TValue this[TKey key] => inner[key];

        public ICollection<TKey> Keys => inner.Keys;
        IEnumerable<TKey> IReadOnlyDictionary<TKey, TValue>.Keys => inner.Keys;
        public ICollection<TValue> Values => inner.Values;
        IEnumerable<TValue> IReadOnlyDictionary<TKey, TValue>.Values => inner.Values;

        public bool ContainsKey(TKey key) => inner.ContainsKey(key);

        public bool TryGetValue(TKey key, out TValue value) => inner.TryGetValue(key, out value);

        public IEnumerator<KeyValuePair<TKey, TValue>> GetEnumerator() => inner.GetEnumerator();

        IEnumerator IEnumerable.GetEnumerator() => inner.GetEnumerator();
    }
}
