using System.Collections.Generic;

namespace System.Linq
{
    // The operators that run a sequence and give one result.
    public static partial class Enumerable
    {
        static Func<T, bool> NotNull<T>(Func<T, bool> predicate) =>
            predicate ?? throw new ArgumentNullException("predicate");

        static Exception NoElements() => new InvalidOperationException("Sequence contains no elements");

        static Exception NoMatch() => new InvalidOperationException("Sequence contains no matching element");

        public static List<TSource> ToList<TSource>(this IEnumerable<TSource> source) =>
            new List<TSource>(NotNull(source));

        public static TSource[] ToArray<TSource>(this IEnumerable<TSource> source) =>
            new List<TSource>(NotNull(source)).ToArray();

        public static HashSet<TSource> ToHashSet<TSource>(this IEnumerable<TSource> source) =>
            new HashSet<TSource>(NotNull(source));

        public static HashSet<TSource> ToHashSet<TSource>(
            this IEnumerable<TSource> source, IEqualityComparer<TSource> comparer) =>
            new HashSet<TSource>(NotNull(source), comparer);

        public static bool Any<TSource>(this IEnumerable<TSource> source) => TryFirst(source, null, out TSource found);

        public static bool Any<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
            TryFirst(source, NotNull(predicate), out TSource found);

        public static bool All<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate)
        {
            foreach (TSource item in NotNull(source))
            {
                if (!predicate(item))
                {
                    return false;
                }
            }

            return true;
        }

        public static bool Contains<TSource>(this IEnumerable<TSource> source, TSource value) =>
            source is ICollection<TSource> collection ? collection.Contains(value) : Contains(source, value, null);

        public static bool Contains<TSource>(
            this IEnumerable<TSource> source, TSource value, IEqualityComparer<TSource> comparer) =>
            Any(source, item => comparer == null ? Runtime.Keys.Same(item, value) : comparer.Equals(item, value));

        public static bool SequenceEqual<TSource>(this IEnumerable<TSource> first, IEnumerable<TSource> second) =>
            SequenceEqual(first, second, null);

        public static bool SequenceEqual<TSource>(
            this IEnumerable<TSource> first, IEnumerable<TSource> second, IEqualityComparer<TSource> comparer)
        {
            comparer = comparer ?? EqualityComparer<TSource>.Default;
            using (IEnumerator<TSource> other = NotNull(second).GetEnumerator())
            {
                return All(first, item => other.MoveNext() && comparer.Equals(item, other.Current))
                    && !other.MoveNext();
            }
        }

        public static int Count<TSource>(this IEnumerable<TSource> source) =>
            source is ICollection<TSource> collection ? collection.Count : Count(source, item => true);

        public static long LongCount<TSource>(this IEnumerable<TSource> source) => Count(source);

        public static long LongCount<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
            Count(source, predicate);

        public static int Count<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate)
        {
            int count = 0;
            foreach (TSource item in NotNull(source))
            {
                if (predicate(item))
                {
                    count++;
                }
            }

            return count;
        }

        static bool TryFirst<T>(IEnumerable<T> source, Func<T, bool> predicate, out T found)
        {
            if (source is T[] array)
            {
                return TryFirstInArray(array, predicate, out found);
            }

            foreach (T item in NotNull(source))
            {
                if (predicate == null || predicate(item))
                {
                    found = item;
                    return true;
                }
            }

            found = default(T);
            return false;
        }

        // A loop over an array needs no enumerator.
        static bool TryFirstInArray<T>(T[] array, Func<T, bool> predicate, out T found)
        {
            foreach (T item in array)
            {
                if (predicate == null || predicate(item))
                {
                    found = item;
                    return true;
                }
            }

            found = default(T);
            return false;
        }

        static bool TryLast<T>(IEnumerable<T> source, Func<T, bool> predicate, out T found)
        {
            found = default(T);
            if (source is IList<T> list && (predicate == null || Runtime.Host.Version > 0))
            {
                for (int i = list.Count - 1; i >= 0; i--)
                {
                    if (predicate == null || predicate(list[i]))
                    {
                        return TryAt(list, i, out found);
                    }
                }

                return false;
            }

            bool any = false;
            foreach (T item in NotNull(predicate == null ? BeforeSkipping(source) : source))
            {
                if (predicate == null || predicate(item))
                {
                    found = item;
                    any = true;
                }
            }

            return any;
        }

        static bool TrySingle<T>(IEnumerable<T> source, Func<T, bool> predicate, out T found)
        {
            List<T> matches = (predicate == null ? source.Take(2) : source.Where(predicate)).ToList();
            if (matches.Count > 1)
            {
                throw new InvalidOperationException(
                    predicate == null
                        ? "Sequence contains more than one element"
                        : "Sequence contains more than one matching element");
            }

            return TryAt(matches, 0, out found);
        }

        static bool TryAt<T>(IEnumerable<T> source, int index, out T found)
        {
            found = default(T);
            if (!(NotNull(source) is IList<T> list))
            {
                return index >= 0 && TryFirst(source.Skip(index), null, out found);
            }

            if (index < 0 || index >= list.Count)
            {
                return false;
            }

            found = list[index];
            return true;
        }

        public static TSource First<TSource>(this IEnumerable<TSource> source) =>
            TryFirst(source, null, out TSource found) ? found : throw NoElements();

        public static TSource First<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
            TryFirst(source, NotNull(predicate), out TSource found) ? found : throw NoMatch();

        public static TSource FirstOrDefault<TSource>(this IEnumerable<TSource> source, TSource defaultValue) =>
            TryFirst(source, null, out TSource found) ? found : defaultValue;

        public static TSource FirstOrDefault<TSource>(
            this IEnumerable<TSource> source, Func<TSource, bool> predicate, TSource defaultValue) =>
            TryFirst(source, NotNull(predicate), out TSource found) ? found : defaultValue;

        public static TSource FirstOrDefault<TSource>(this IEnumerable<TSource> source)
        {
            TryFirst(source, null, out TSource found);
            return found;
        }

        public static TSource FirstOrDefault<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate)
        {
            TryFirst(source, NotNull(predicate), out TSource found);
            return found;
        }

        public static TSource Last<TSource>(this IEnumerable<TSource> source) =>
            TryLast(source, null, out TSource found) ? found : throw NoElements();

        public static TSource Last<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
            TryLast(source, NotNull(predicate), out TSource found) ? found : throw NoMatch();

        public static TSource LastOrDefault<TSource>(this IEnumerable<TSource> source, TSource defaultValue) =>
            TryLast(source, null, out TSource found) ? found : defaultValue;

        public static TSource LastOrDefault<TSource>(
            this IEnumerable<TSource> source, Func<TSource, bool> predicate, TSource defaultValue) =>
            TryLast(source, NotNull(predicate), out TSource found) ? found : defaultValue;

        public static TSource LastOrDefault<TSource>(this IEnumerable<TSource> source)
        {
            TryLast(source, null, out TSource found);
            return found;
        }

        public static TSource LastOrDefault<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate)
        {
            TryLast(source, NotNull(predicate), out TSource found);
            return found;
        }

        public static TSource Single<TSource>(this IEnumerable<TSource> source) =>
            TrySingle(source, null, out TSource found) ? found : throw NoElements();

        public static TSource Single<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
            TrySingle(source, NotNull(predicate), out TSource found) ? found : throw NoMatch();

        public static TSource SingleOrDefault<TSource>(this IEnumerable<TSource> source, TSource defaultValue) =>
            TrySingle(source, null, out TSource found) ? found : defaultValue;

        public static TSource SingleOrDefault<TSource>(
            this IEnumerable<TSource> source, Func<TSource, bool> predicate, TSource defaultValue) =>
            TrySingle(source, NotNull(predicate), out TSource found) ? found : defaultValue;

        public static TSource SingleOrDefault<TSource>(this IEnumerable<TSource> source)
        {
            TrySingle(source, null, out TSource found);
            return found;
        }

        public static TSource SingleOrDefault<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate)
        {
            TrySingle(source, NotNull(predicate), out TSource found);
            return found;
        }

        public static TSource ElementAt<TSource>(this IEnumerable<TSource> source, int index) =>
            TryAt(source, index, out TSource found) ? found : throw Runtime.Errors.IndexOutOfRange("index");

        public static TSource ElementAtOrDefault<TSource>(this IEnumerable<TSource> source, int index)
        {
            TryAt(source, index, out TSource found);
            return found;
        }
    }
}
