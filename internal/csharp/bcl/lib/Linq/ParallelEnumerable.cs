using System.Collections;
using System.Collections.Generic;

namespace System.Linq
{
    public enum ParallelMergeOptions { Default, NotBuffered, AutoBuffered, FullyBuffered }

    public enum ParallelExecutionMode { Default, ForceParallelism }

    // There is one thread, so a query runs in the order of its source. The server's order is anyone's guess,
    // unless the query is ordered or sorted. An operator that is not below enumerates it, and so sees that order.
    public class ParallelQuery<T> : IEnumerable<T>
    {
        internal readonly IEnumerable<T> Source;
        internal readonly bool IsOrdered;

        internal ParallelQuery(IEnumerable<T> source, bool isOrdered)
        {
            Source = source ?? throw new ArgumentNullException("source");
            IsOrdered = isOrdered;
        }

        internal ParallelQuery<TResult> Then<TResult>(IEnumerable<TResult> results) =>
            new ParallelQuery<TResult>(results, IsOrdered);

        public ParallelQuery<TResult> OfType<TResult>() => Then(Enumerable.OfType<TResult>(Source));

        public ParallelQuery<TResult> Cast<TResult>() => Then(Enumerable.Cast<TResult>(Source));

        public IEnumerator<T> GetEnumerator()
        {
            if (IsOrdered)
            {
                return Source.GetEnumerator();
            }

            List<T> results = new List<T>(Source);
            if (results.Count > 1)
            {
                Runtime.Host.MarkInexact("the order of a parallel query without AsOrdered or OrderBy");
            }

            return results.GetEnumerator();
        }

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    }

    public static class ParallelEnumerable
    {
        public static ParallelQuery<T> AsParallel<T>(this IEnumerable<T> source) => new ParallelQuery<T>(source, false);

        public static ParallelQuery<object> AsParallel(this IEnumerable source) => source.Cast<object>().AsParallel();

        public static ParallelQuery<T> AsOrdered<T>(this ParallelQuery<T> query) =>
            new ParallelQuery<T>(query.Source, true);

        public static ParallelQuery<T> AsUnordered<T>(this ParallelQuery<T> query) => query.Source.AsParallel();

        public static IEnumerable<T> AsSequential<T>(this ParallelQuery<T> query) => query;

        public static ParallelQuery<T> WithDegreeOfParallelism<T>(this ParallelQuery<T> query, int degree) => query;

        public static ParallelQuery<T> WithMergeOptions<T>(this ParallelQuery<T> query, ParallelMergeOptions options) =>
            query;

        public static ParallelQuery<T> WithExecutionMode<T>(this ParallelQuery<T> query, ParallelExecutionMode mode) =>
            query;

        public static ParallelQuery<T> Where<T>(this ParallelQuery<T> query, Func<T, bool> predicate) =>
            query.Then(query.Source.Where(predicate));

        public static ParallelQuery<TResult> Select<T, TResult>(
            this ParallelQuery<T> query, Func<T, TResult> selector) => query.Then(query.Source.Select(selector));

        public static ParallelQuery<TResult> SelectMany<T, TResult>(
            this ParallelQuery<T> query, Func<T, IEnumerable<TResult>> selector) =>
            query.Then(query.Source.SelectMany(selector));

        public static ParallelQuery<T> Distinct<T>(this ParallelQuery<T> query) => query.Then(query.Source.Distinct());

        public static IOrderedEnumerable<T> OrderBy<T, TKey>(this ParallelQuery<T> query, Func<T, TKey> keySelector) =>
            query.Source.OrderBy(keySelector);

        public static IOrderedEnumerable<T> OrderByDescending<T, TKey>(
            this ParallelQuery<T> query, Func<T, TKey> keySelector) => query.Source.OrderByDescending(keySelector);

        public static bool Any<T>(this ParallelQuery<T> query) => query.Source.Any();

        public static bool Any<T>(this ParallelQuery<T> query, Func<T, bool> predicate) => query.Source.Any(predicate);

        public static bool All<T>(this ParallelQuery<T> query, Func<T, bool> predicate) => query.Source.All(predicate);

        public static bool Contains<T>(this ParallelQuery<T> query, T value) => query.Source.Contains(value);

        public static int Count<T>(this ParallelQuery<T> query) => query.Source.Count();

        public static int Count<T>(this ParallelQuery<T> query, Func<T, bool> predicate) =>
            query.Source.Count(predicate);

        public static int Sum(this ParallelQuery<int> query) => query.Source.Sum();

        public static int Sum<T>(this ParallelQuery<T> query, Func<T, int> selector) => query.Source.Sum(selector);

        public static int Min<T>(this ParallelQuery<T> query, Func<T, int> selector) => query.Source.Min(selector);

        public static int Max<T>(this ParallelQuery<T> query, Func<T, int> selector) => query.Source.Max(selector);

        public static void ForAll<T>(this ParallelQuery<T> query, Action<T> action) =>
            Threading.Tasks.Parallel.ForEach(query.Source, action);
    }
}
