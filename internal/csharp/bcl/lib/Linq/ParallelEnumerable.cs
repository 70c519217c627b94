using System.Collections.Generic;

namespace System.Linq
{
    // There is one thread, so a parallel query keeps the order of its source. That is one of the orders
    // which the server may give, as a random draw is one of its numbers.
    public static class ParallelEnumerable
    {
        public static IEnumerable<TSource> AsParallel<TSource>(this IEnumerable<TSource> source) =>
            source ?? throw new ArgumentNullException("source");

        public static Collections.IEnumerable AsParallel(this Collections.IEnumerable source) =>
            source ?? throw new ArgumentNullException("source");

        public static IEnumerable<TSource> AsOrdered<TSource>(this IEnumerable<TSource> source) => source;

        public static IEnumerable<TSource> AsUnordered<TSource>(this IEnumerable<TSource> source) => source;

        public static IEnumerable<TSource> AsSequential<TSource>(this IEnumerable<TSource> source) => source;

        public static IEnumerable<TSource> WithDegreeOfParallelism<TSource>(
            this IEnumerable<TSource> source, int degreeOfParallelism) => source;

        public static void ForAll<TSource>(this IEnumerable<TSource> source, Action<TSource> action) =>
            Threading.Tasks.Parallel.ForEach(source, action);
    }
}
