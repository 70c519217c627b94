using System.Collections.Generic;

namespace System.Linq
{
    // The operators that treat a sequence as a set.
    public static partial class Enumerable
    {
        public static IEnumerable<TSource> Distinct<TSource>(this IEnumerable<TSource> source) =>
            Distinct(source, null);

        public static IEnumerable<TSource> Distinct<TSource>(
            this IEnumerable<TSource> source, IEqualityComparer<TSource> comparer) =>
            Except(NotNull(source), Empty<TSource>(), comparer);

        public static IEnumerable<TSource> DistinctBy<TSource, TKey>(
            this IEnumerable<TSource> source, Func<TSource, TKey> keySelector) =>
            source.GroupBy(keySelector).Select(group => group.First());

        public static IEnumerable<TSource> Union<TSource>(
            this IEnumerable<TSource> first, IEnumerable<TSource> second, IEqualityComparer<TSource> comparer) =>
            Distinct(Concat(first, second), comparer);

        public static IEnumerable<TSource> Union<TSource>(
            this IEnumerable<TSource> first, IEnumerable<TSource> second) => Union(first, second, null);

        public static IEnumerable<TSource> Except<TSource>(
            this IEnumerable<TSource> first, IEnumerable<TSource> second) => Except(first, second, null);

        public static IEnumerable<TSource> Intersect<TSource>(
            this IEnumerable<TSource> first, IEnumerable<TSource> second) => Intersect(first, second, null);

        public static IEnumerable<TSource> Except<TSource>(
            this IEnumerable<TSource> first, IEnumerable<TSource> second, IEqualityComparer<TSource> comparer)
        {
            var set = new HashSet<TSource>(NotNull(second), comparer);
            foreach (TSource item in NotNull(first))
            {
                if (set.Add(item))
                {
                    yield return item;
                }
            }
        }

        public static IEnumerable<TSource> Intersect<TSource>(
            this IEnumerable<TSource> first, IEnumerable<TSource> second, IEqualityComparer<TSource> comparer)
        {
            var set = new HashSet<TSource>(NotNull(second), comparer);
            foreach (TSource item in NotNull(first))
            {
                if (set.Remove(item))
                {
                    yield return item;
                }
            }
        }
    }
}
