using System.Collections.Generic;

namespace System.Linq
{
    // The operators that fold a sequence into one value.
    public static partial class Enumerable
    {
        public static TSource Aggregate<TSource>(this IEnumerable<TSource> source, Func<TSource, TSource, TSource> func)
        {
            using (IEnumerator<TSource> items = NotNull(source).GetEnumerator())
            {
                TSource result = items.MoveNext() ? items.Current : throw NoElements();
                while (items.MoveNext())
                {
                    result = func(result, items.Current);
                }

                return result;
            }
        }

        public static TAccumulate Aggregate<TSource, TAccumulate>(
            this IEnumerable<TSource> source, TAccumulate seed, Func<TAccumulate, TSource, TAccumulate> func)
        {
            foreach (TSource item in NotNull(source))
            {
                seed = func(seed, item);
            }

            return seed;
        }

        public static TResult Aggregate<TSource, TAccumulate, TResult>(
            this IEnumerable<TSource> source,
            TAccumulate seed,
            Func<TAccumulate, TSource, TAccumulate> func,
            Func<TAccumulate, TResult> resultSelector) => resultSelector(Aggregate(source, seed, func));

        //each type total mean: int long double | long long double | float double float | double double double
        //  | decimal decimal decimal
        static $total Total(IEnumerable<$type> source, out int count)
        {
            $total sum = 0;
            count = 0;
            foreach ($type item in NotNull(source))
            {
                sum = checked(sum + item);
                count++;
            }

            return sum;
        }

        static List<$type> NonNullValues(IEnumerable<$type?> source) =>
            source.Where(item => item.HasValue).Select(item => item.Value).ToList();

        // Unlike an average, a sum must fit its own type at every step.
        public static $type Sum(this IEnumerable<$type> source)
        {
            $total sum = 0;
            $type fitted = 0;
            foreach ($type item in NotNull(source))
            {
                sum = checked(sum + item);
                fitted = checked(($type)sum);
            }

            return fitted;
        }

        public static $type? Sum(this IEnumerable<$type?> source) => Sum(NonNullValues(source));

        public static $type Min(this IEnumerable<$type> source) => Aggregate(source, (a, b) => Math.Min(a, b));

        public static $type Max(this IEnumerable<$type> source) =>
            Aggregate(source, (a, b) => a.CompareTo(b) < 0 ? b : a);

        public static $type? Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, $type?> selector) =>
            Sum(source.Select(selector));

        public static $mean? Average(this IEnumerable<$type?> source) =>
            NonNullValues(source) is var values && values.Count > 0 ? Average(values) : ($mean?)null;

        public static $mean? Average<TSource>(this IEnumerable<TSource> source, Func<TSource, $type?> selector) =>
            Average(source.Select(selector));

        public static $mean Average(this IEnumerable<$type> source)
        {
            $total sum = Total(source, out int count);
            return count == 0 ? throw NoElements() : ($mean)(sum / ($mean)count);
        }

        public static $type Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, $type> selector) =>
            Sum(source.Select(selector));

        public static $type Min<TSource>(this IEnumerable<TSource> source, Func<TSource, $type> selector) =>
            Min(source.Select(selector));

        public static $type Max<TSource>(this IEnumerable<TSource> source, Func<TSource, $type> selector) =>
            Max(source.Select(selector));

        public static $mean Average<TSource>(this IEnumerable<TSource> source, Func<TSource, $type> selector) =>
            Average(source.Select(selector));
        //end

        public static TSource Min<TSource>(this IEnumerable<TSource> source) => MinOrMax(source, item => item, -1);

        public static TResult Min<TSource, TResult>(
            this IEnumerable<TSource> source, Func<TSource, TResult> selector) => Min<TResult>(source.Select(selector));

        public static TSource MinBy<TSource, TKey>(this IEnumerable<TSource> source, Func<TSource, TKey> keySelector) =>
            MinOrMax(source, keySelector, -1);

        public static TSource Max<TSource>(this IEnumerable<TSource> source) => MinOrMax(source, item => item, 1);

        public static TResult Max<TSource, TResult>(
            this IEnumerable<TSource> source, Func<TSource, TResult> selector) => Max<TResult>(source.Select(selector));

        public static TSource MaxBy<TSource, TKey>(this IEnumerable<TSource> source, Func<TSource, TKey> keySelector) =>
            MinOrMax(source, keySelector, 1);

        static T MinOrMax<T, TKey>(IEnumerable<T> source, Func<T, TKey> keyOf, int sign)
        {
            T best = default(T);
            TKey bestKey = default(TKey);
            bool any = false;
            foreach (T item in NotNull(source))
            {
                TKey key = keyOf(item);
                if (key == null || (any && Math.Sign(Comparer<TKey>.Default.Compare(key, bestKey)) != sign))
                {
                    continue;
                }

                best = item;
                bestKey = key;
                any = true;
            }

            return any || best == null ? best : throw NoElements();
        }
    }
}
