using System.Collections.Generic;

namespace System.Linq
{
    // The operators that run a sequence and give one result.
    public static partial class Enumerable
    {
        static Func<T, bool> Given<T>(Func<T, bool> predicate) => predicate ?? throw new ArgumentNullException("predicate");
        static Exception NoElements() => new InvalidOperationException("Sequence contains no elements");
        static Exception NoMatch() => new InvalidOperationException("Sequence contains no matching element");

        public static List<TSource> ToList<TSource>(this IEnumerable<TSource> source) => new List<TSource>(Given(source));
        public static TSource[] ToArray<TSource>(this IEnumerable<TSource> source) => new List<TSource>(Given(source)).ToArray();
        public static HashSet<TSource> ToHashSet<TSource>(this IEnumerable<TSource> source) => new HashSet<TSource>(Given(source));
        public static HashSet<TSource> ToHashSet<TSource>(this IEnumerable<TSource> source, IEqualityComparer<TSource> comparer) => new HashSet<TSource>(Given(source), comparer);

        public static bool Any<TSource>(this IEnumerable<TSource> source) => TryFirst(source, null, out TSource found);
        public static bool Any<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) => TryFirst(source, Given(predicate), out TSource found);

        public static bool All<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate)
        {
            foreach (TSource item in Given(source))
                if (!predicate(item)) return false;
            return true;
        }

        public static bool Contains<TSource>(this IEnumerable<TSource> source, TSource value) => source is ICollection<TSource> collection ? collection.Contains(value) : Contains(source, value, null);
        public static bool Contains<TSource>(this IEnumerable<TSource> source, TSource value, IEqualityComparer<TSource> comparer) =>
            Any(source, item => comparer == null ? Runtime.Keys.Same(item, value) : comparer.Equals(item, value));

        public static bool SequenceEqual<TSource>(this IEnumerable<TSource> first, IEnumerable<TSource> second) => SequenceEqual(first, second, null);

        public static bool SequenceEqual<TSource>(this IEnumerable<TSource> first, IEnumerable<TSource> second, IEqualityComparer<TSource> comparer)
        {
            comparer = comparer ?? EqualityComparer<TSource>.Default;
            using (IEnumerator<TSource> other = Given(second).GetEnumerator())
                return All(first, item => other.MoveNext() && comparer.Equals(item, other.Current)) && !other.MoveNext();
        }

        public static int Count<TSource>(this IEnumerable<TSource> source) => source is ICollection<TSource> collection ? collection.Count : Count(source, item => true);
        public static long LongCount<TSource>(this IEnumerable<TSource> source) => Count(source);
        public static long LongCount<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) => Count(source, predicate);

        public static int Count<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate)
        {
            int count = 0;
            foreach (TSource item in Given(source))
                if (predicate(item)) count++;
            return count;
        }

        static bool TryFirst<T>(IEnumerable<T> source, Func<T, bool> predicate, out T found)
        {
            foreach (T item in Given(source))
                if (predicate == null || predicate(item)) { found = item; return true; }
            found = default(T);
            return false;
        }

        static bool TryLast<T>(IEnumerable<T> source, Func<T, bool> predicate, out T found)
        {
            found = default(T);
            if (source is IList<T> list && (predicate == null || Runtime.Host.Version > 0))
            {
                for (int i = list.Count - 1; i >= 0; i--)
                    if (predicate == null || predicate(list[i])) return TryAt(list, i, out found);
                return false;
            }
            bool any = false;
            foreach (T item in Given(predicate == null ? Passed(source) : source))
                if (predicate == null || predicate(item)) { found = item; any = true; }
            return any;
        }

        static bool TrySingle<T>(IEnumerable<T> source, Func<T, bool> predicate, out T found)
        {
            List<T> matches = (predicate == null ? source.Take(2) : source.Where(predicate)).ToList();
            if (matches.Count > 1) throw new InvalidOperationException(predicate == null ? "Sequence contains more than one element" : "Sequence contains more than one matching element");
            return TryAt(matches, 0, out found);
        }

        static bool TryAt<T>(IEnumerable<T> source, int index, out T found)
        {
            found = default(T);
            if (!(Given(source) is IList<T> list)) return index >= 0 && TryFirst(source.Skip(index), null, out found);
            if (index < 0 || index >= list.Count) return false;
            found = list[index];
            return true;
        }

        //each Pick: First | Last | Single
        public static TSource $Pick<TSource>(this IEnumerable<TSource> source) => Try$Pick(source, null, out TSource found) ? found : throw NoElements();
        public static TSource $Pick<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) => Try$Pick(source, Given(predicate), out TSource found) ? found : throw NoMatch();
        public static TSource $PickOrDefault<TSource>(this IEnumerable<TSource> source, TSource defaultValue) => Try$Pick(source, null, out TSource found) ? found : defaultValue;
        public static TSource $PickOrDefault<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate, TSource defaultValue) =>
            Try$Pick(source, Given(predicate), out TSource found) ? found : defaultValue;
        public static TSource $PickOrDefault<TSource>(this IEnumerable<TSource> source) { Try$Pick(source, null, out TSource found); return found; }
        public static TSource $PickOrDefault<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) { Try$Pick(source, Given(predicate), out TSource found); return found; }
        //end
        public static TSource ElementAt<TSource>(this IEnumerable<TSource> source, int index) => TryAt(source, index, out TSource found) ? found : throw Runtime.Faults.Index("index");
        public static TSource ElementAtOrDefault<TSource>(this IEnumerable<TSource> source, int index) { TryAt(source, index, out TSource found); return found; }

        public static TSource Aggregate<TSource>(this IEnumerable<TSource> source, Func<TSource, TSource, TSource> func)
        {
            using (IEnumerator<TSource> items = Given(source).GetEnumerator())
            {
                TSource result = items.MoveNext() ? items.Current : throw NoElements();
                while (items.MoveNext()) result = func(result, items.Current);
                return result;
            }
        }

        public static TAccumulate Aggregate<TSource, TAccumulate>(this IEnumerable<TSource> source, TAccumulate seed, Func<TAccumulate, TSource, TAccumulate> func)
        {
            foreach (TSource item in Given(source)) seed = func(seed, item);
            return seed;
        }

        public static TResult Aggregate<TSource, TAccumulate, TResult>(this IEnumerable<TSource> source, TAccumulate seed, Func<TAccumulate, TSource, TAccumulate> func,
            Func<TAccumulate, TResult> resultSelector) => resultSelector(Aggregate(source, seed, func));

        //each type total mean: int long double | long long double | float double float | double double double | decimal decimal decimal
        static $total Total(IEnumerable<$type> source, out int count)
        {
            $total sum = 0;
            count = 0;
            foreach ($type item in Given(source)) { sum = checked(sum + item); count++; }
            return sum;
        }

        static List<$type> Present(IEnumerable<$type?> source) => source.Where(item => item.HasValue).Select(item => item.Value).ToList();

        // Unlike an average, a sum must fit its own type at every step.
        public static $type Sum(this IEnumerable<$type> source)
        {
            $total sum = 0;
            $type fitted = 0;
            foreach ($type item in Given(source)) { sum = checked(sum + item); fitted = checked(($type)sum); }
            return fitted;
        }

        public static $type? Sum(this IEnumerable<$type?> source) => Sum(Present(source));
        public static $type Min(this IEnumerable<$type> source) => Aggregate(source, (a, b) => Math.Min(a, b));
        public static $type Max(this IEnumerable<$type> source) => Aggregate(source, (a, b) => a.CompareTo(b) < 0 ? b : a);
        public static $type? Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, $type?> selector) => Sum(source.Select(selector));
        public static $mean? Average(this IEnumerable<$type?> source) => Present(source) is var present && present.Count > 0 ? Average(present) : ($mean?)null;
        public static $mean? Average<TSource>(this IEnumerable<TSource> source, Func<TSource, $type?> selector) => Average(source.Select(selector));

        public static $mean Average(this IEnumerable<$type> source)
        {
            $total sum = Total(source, out int count);
            return count == 0 ? throw NoElements() : ($mean)(sum / ($mean)count);
        }

        //each Result Name: $type Sum | $type Min | $type Max | $mean Average
        public static $Result $Name<TSource>(this IEnumerable<TSource> source, Func<TSource, $type> selector) => $Name(source.Select(selector));
        //end
        //end

        //each Name sign: Min -1 | Max 1
        public static TSource $Name<TSource>(this IEnumerable<TSource> source) => Extreme(source, item => item, $sign);
        public static TResult $Name<TSource, TResult>(this IEnumerable<TSource> source, Func<TSource, TResult> selector) => $Name<TResult>(source.Select(selector));
        public static TSource $NameBy<TSource, TKey>(this IEnumerable<TSource> source, Func<TSource, TKey> keySelector) => Extreme(source, keySelector, $sign);
        //end

        static T Extreme<T, TKey>(IEnumerable<T> source, Func<T, TKey> keyOf, int sign)
        {
            T best = default(T);
            TKey bestKey = default(TKey);
            bool any = false;
            foreach (T item in Given(source))
            {
                TKey key = keyOf(item);
                if (key == null || (any && Math.Sign(Comparer<TKey>.Default.Compare(key, bestKey)) != sign)) continue;
                best = item;
                bestKey = key;
                any = true;
            }
            return any || best == null ? best : throw NoElements();
        }
    }
}
