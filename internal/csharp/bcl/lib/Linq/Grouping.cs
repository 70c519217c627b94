using System.Collections;
using System.Collections.Generic;

namespace System.Linq
{
    public interface IGrouping<out TKey, out TElement> : IEnumerable<TElement>
    {
        TKey Key { get; }
    }

    public interface ILookup<TKey, TElement> : IEnumerable<IGrouping<TKey, TElement>>
    {
        int Count { get; }
        IEnumerable<TElement> this[TKey key] { get; }
        bool Contains(TKey key);
    }

    public interface IOrderedEnumerable<TElement> : IEnumerable<TElement>
    {
        IOrderedEnumerable<TElement> CreateOrderedEnumerable<TKey>(
            Func<TElement, TKey> keySelector, IComparer<TKey> comparer, bool descending);
    }

    public static partial class Enumerable
    {
        public static IOrderedEnumerable<T> Order<T>(this IEnumerable<T> source) => OrderBy(source, item => item);

        public static IOrderedEnumerable<TSource> OrderBy<TSource, TKey>(
            this IEnumerable<TSource> source, Func<TSource, TKey> keySelector) => OrderBy(source, keySelector, null);

        public static IOrderedEnumerable<TSource> ThenBy<TSource, TKey>(
            this IOrderedEnumerable<TSource> source, Func<TSource, TKey> keySelector) =>
            ThenBy(source, keySelector, null);

        public static IOrderedEnumerable<TSource> OrderBy<TSource, TKey>(
            this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey> comparer) =>
            new Ordered<TSource>(NotNull(source), null).CreateOrderedEnumerable(keySelector, comparer, false);

        public static IOrderedEnumerable<TSource> ThenBy<TSource, TKey>(
            this IOrderedEnumerable<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey> comparer) =>
            source.CreateOrderedEnumerable(keySelector, comparer, false);

        public static IOrderedEnumerable<T> OrderDescending<T>(this IEnumerable<T> source) =>
            OrderByDescending(source, item => item);

        public static IOrderedEnumerable<TSource> OrderByDescending<TSource, TKey>(
            this IEnumerable<TSource> source, Func<TSource, TKey> keySelector) =>
            OrderByDescending(source, keySelector, null);

        public static IOrderedEnumerable<TSource> ThenByDescending<TSource, TKey>(
            this IOrderedEnumerable<TSource> source, Func<TSource, TKey> keySelector) =>
            ThenByDescending(source, keySelector, null);

        public static IOrderedEnumerable<TSource> OrderByDescending<TSource, TKey>(
            this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey> comparer) =>
            new Ordered<TSource>(NotNull(source), null).CreateOrderedEnumerable(keySelector, comparer, true);

        public static IOrderedEnumerable<TSource> ThenByDescending<TSource, TKey>(
            this IOrderedEnumerable<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey> comparer) =>
            source.CreateOrderedEnumerable(keySelector, comparer, true);

        public static Dictionary<TKey, TSource> ToDictionary<TSource, TKey>(
            this IEnumerable<TSource> source, Func<TSource, TKey> keySelector) =>
            ToDictionary<TSource, TKey, TSource>(NotNull(source), keySelector, item => item, null);

        public static Dictionary<TKey, TSource> ToDictionary<TSource, TKey>(
            this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, IEqualityComparer<TKey> comparer) =>
            ToDictionary<TSource, TKey, TSource>(NotNull(source), keySelector, item => item, comparer);

        public static Dictionary<TKey, TElement> ToDictionary<TSource, TKey, TElement>(
            this IEnumerable<TSource> source,
            Func<TSource, TKey> keySelector,
            Func<TSource, TElement> elementSelector) =>
            ToDictionary<TSource, TKey, TElement>(NotNull(source), keySelector, elementSelector, null);

        public static ILookup<TKey, TSource> ToLookup<TSource, TKey>(
            this IEnumerable<TSource> source, Func<TSource, TKey> keySelector) =>
            ToLookup<TSource, TKey, TSource>(NotNull(source), keySelector, item => item, null);

        public static ILookup<TKey, TSource> ToLookup<TSource, TKey>(
            this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, IEqualityComparer<TKey> comparer) =>
            ToLookup<TSource, TKey, TSource>(NotNull(source), keySelector, item => item, comparer);

        public static ILookup<TKey, TElement> ToLookup<TSource, TKey, TElement>(
            this IEnumerable<TSource> source,
            Func<TSource, TKey> keySelector,
            Func<TSource, TElement> elementSelector) =>
            ToLookup<TSource, TKey, TElement>(NotNull(source), keySelector, elementSelector, null);

        public static IEnumerable<IGrouping<TKey, TSource>> GroupBy<TSource, TKey>(
            this IEnumerable<TSource> source, Func<TSource, TKey> keySelector) =>
            GroupBy<TSource, TKey, TSource>(NotNull(source), keySelector, item => item, null);

        public static IEnumerable<IGrouping<TKey, TSource>> GroupBy<TSource, TKey>(
            this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, IEqualityComparer<TKey> comparer) =>
            GroupBy<TSource, TKey, TSource>(NotNull(source), keySelector, item => item, comparer);

        public static IEnumerable<IGrouping<TKey, TElement>> GroupBy<TSource, TKey, TElement>(
            this IEnumerable<TSource> source,
            Func<TSource, TKey> keySelector,
            Func<TSource, TElement> elementSelector) =>
            GroupBy<TSource, TKey, TElement>(NotNull(source), keySelector, elementSelector, null);

        public static Dictionary<TKey, TElement> ToDictionary<TSource, TKey, TElement>(
            this IEnumerable<TSource> source,
            Func<TSource, TKey> keySelector,
            Func<TSource, TElement> elementSelector,
            IEqualityComparer<TKey> comparer)
        {
            var dictionary = new Dictionary<TKey, TElement>(comparer);
            foreach (TSource item in NotNull(source))
            {
                dictionary.Add(keySelector(item), elementSelector(item));
            }

            return dictionary;
        }

        public static ILookup<TKey, TElement> ToLookup<TSource, TKey, TElement>(
            this IEnumerable<TSource> source,
            Func<TSource, TKey> keySelector,
            Func<TSource, TElement> elementSelector,
            IEqualityComparer<TKey> comparer)
        {
            var lookup = new Lookup<TKey, TElement>(comparer);
            foreach (TSource item in NotNull(source))
            {
                lookup.Add(keySelector(item), elementSelector(item));
            }

            return lookup;
        }

        public static IEnumerable<IGrouping<TKey, TElement>> GroupBy<TSource, TKey, TElement>(
            this IEnumerable<TSource> source,
            Func<TSource, TKey> keySelector,
            Func<TSource, TElement> elementSelector,
            IEqualityComparer<TKey> comparer)
        {
            foreach (IGrouping<TKey, TElement> group in ToLookup(source, keySelector, elementSelector, comparer))
            {
                yield return group;
            }
        }

        public static IEnumerable<TResult> GroupBy<TSource, TKey, TResult>(
            this IEnumerable<TSource> source,
            Func<TSource, TKey> keySelector,
            Func<TKey, IEnumerable<TSource>, TResult> resultSelector) =>
            source.GroupBy(keySelector).Select(group => resultSelector(group.Key, group));

        public static IEnumerable<TResult> GroupBy<TSource, TKey, TElement, TResult>(
            this IEnumerable<TSource> source,
            Func<TSource, TKey> keySelector,
            Func<TSource, TElement> elementSelector,
            Func<TKey, IEnumerable<TElement>, TResult> resultSelector) =>
            source.GroupBy(keySelector, elementSelector).Select(group => resultSelector(group.Key, group));

        public static IEnumerable<TResult> GroupJoin<TOuter, TInner, TKey, TResult>(
            this IEnumerable<TOuter> outer,
            IEnumerable<TInner> inner,
            Func<TOuter, TKey> outerKeySelector,
            Func<TInner, TKey> innerKeySelector,
            Func<TOuter, IEnumerable<TInner>, TResult> resultSelector)
        {
            ILookup<TKey, TInner> lookup = inner.ToLookup(innerKeySelector);
            foreach (TOuter item in outer)
            {
                TKey key = outerKeySelector(item);
                yield return resultSelector(item, key == null ? Empty<TInner>() : lookup[key]);
            }
        }

        public static IEnumerable<TResult> Join<TOuter, TInner, TKey, TResult>(
            this IEnumerable<TOuter> outer,
            IEnumerable<TInner> inner,
            Func<TOuter, TKey> outerKeySelector,
            Func<TInner, TKey> innerKeySelector,
            Func<TOuter, TInner, TResult> resultSelector) =>
            Flatten(
                GroupJoin(
                    outer,
                    inner,
                    outerKeySelector,
                    innerKeySelector,
                    (item, matches) => matches.Select(match => resultSelector(item, match))));
    }

    sealed class Grouping<TKey, TElement> : List<TElement>, IGrouping<TKey, TElement>
    {
        internal Grouping(TKey key)
        {
            Key = key;
        }

        public TKey Key { get; }
    }

    public class Lookup<TKey, TElement> : ILookup<TKey, TElement>
    {
        // A set, unlike a dictionary, takes a null key. Nothing is removed, so a key's slot is its group's index.
        readonly HashSet<TKey> keys;
        readonly List<Grouping<TKey, TElement>> groups = new List<Grouping<TKey, TElement>>();

        internal Lookup(IEqualityComparer<TKey> comparer)
        {
            keys = new HashSet<TKey>(comparer);
        }

        public int Count => groups.Count;

        public bool Contains(TKey key) => keys.Contains(key);

        public IEnumerable<TElement> this[TKey key] =>
            keys.Contains(key) ? groups[keys.Find(key)] : Enumerable.Empty<TElement>();

        public IEnumerator<IGrouping<TKey, TElement>> GetEnumerator()
        {
            foreach (var group in groups)
            {
                yield return group;
            }
        }

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        internal void Add(TKey key, TElement element)
        {
            if (keys.Add(key))
            {
                groups.Add(new Grouping<TKey, TElement>(key));
            }

            groups[keys.Find(key)].Add(element);
        }
    }

    sealed class Ordered<T> : IOrderedEnumerable<T>
    {
        readonly IEnumerable<T> source;

        // Computes the keys of the items, and gives a comparison of their positions.
        readonly Func<T[], Comparison<int>> prepare;

        internal Ordered(IEnumerable<T> source, Func<T[], Comparison<int>> prepare)
        {
            this.source = source;
            this.prepare = prepare;
        }

        public IOrderedEnumerable<T> CreateOrderedEnumerable<TKey>(
            Func<T, TKey> keySelector, IComparer<TKey> comparer, bool descending) =>
            new Ordered<T>(source, items =>
            {
                Comparison<int> before = prepare == null ? null : prepare(items);
                IComparer<TKey> order = comparer ?? Comparer<TKey>.Default;
                var keys = new TKey[items.Length];
                for (int i = 0; i < keys.Length; i++)
                {
                    keys[i] = keySelector(items[i]);
                }

                return (a, b) =>
                {
                    int earlier = before == null ? 0 : before(a, b);
                    return earlier != 0 ? earlier
                        : descending ? order.Compare(keys[b], keys[a])
                        : order.Compare(keys[a], keys[b]);
                };
            });

        // StableOrder gives the positions 0 to count-1, sorted with ties in their first order.
        static extern int[] StableOrder(int count, Comparison<int> compare);

        public IEnumerator<T> GetEnumerator()
        {
            T[] items = source.ToArray();
            Comparison<int> compare = prepare(items);
            int[] order;
            try
            {
                order = StableOrder(items.Length, compare);
            }
            catch (Exception e) when (Runtime.Host.Version > 0)
            {
                throw new InvalidOperationException("Failed to compare two elements in the array.", e);
            }

            foreach (int position in order)
            {
                yield return items[position];
            }
        }

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    }
}
