using System.Collections;
using System.Collections.Generic;

namespace System.Linq
{
    // The operators that give a sequence. Each checks its source at once and does its work when enumerated.
    public static partial class Enumerable
    {
        static IEnumerable<T> Given<T>(IEnumerable<T> source) => source ?? throw new ArgumentNullException("source");

        public static IEnumerable<TResult> Empty<TResult>() => Array.Empty<TResult>();
        public static IEnumerable<TSource> AsEnumerable<TSource>(this IEnumerable<TSource> source) => source;
        public static IEnumerable<int> Range(int start, int count) =>
            count < 0 || start + (count - 1L) > int.MaxValue ? throw new ArgumentOutOfRangeException("count") : Counting(start, count);
        public static IEnumerable<TResult> Repeat<TResult>(TResult element, int count) => Range(0, count).Select(i => element);

        static IEnumerable<int> Counting(int start, int count)
        {
            for (int i = 0; i < count; i++) yield return start + i;
        }

        //each index argument: ; | int,; , index++
        public static IEnumerable<TSource> Where<TSource>(this IEnumerable<TSource> source, Func<TSource, $index bool> predicate) =>
            Filtering(Given(source), predicate ?? throw new ArgumentNullException("predicate"));
        public static IEnumerable<TSource> TakeWhile<TSource>(this IEnumerable<TSource> source, Func<TSource, $index bool> predicate) =>
            Taking(Given(source), predicate ?? throw new ArgumentNullException("predicate"));
        public static IEnumerable<TSource> SkipWhile<TSource>(this IEnumerable<TSource> source, Func<TSource, $index bool> predicate) =>
            Skipping(Given(source), predicate ?? throw new ArgumentNullException("predicate"));
        public static IEnumerable<TResult> Select<TSource, TResult>(this IEnumerable<TSource> source, Func<TSource, $index TResult> selector) =>
            selector == null ? throw new ArgumentNullException("selector") : Guarded(Mapping(Given(source), selector), selector);
        public static IEnumerable<TResult> SelectMany<TSource, TResult>(this IEnumerable<TSource> source, Func<TSource, $index IEnumerable<TResult>> selector) =>
            Flattening(Mapping(Given(source), selector ?? throw new ArgumentNullException("selector")));

        static IEnumerable<T> Filtering<T>(IEnumerable<T> source, Func<T, $index bool> predicate)
        {
            int index = 0;
            foreach (T item in source)
                if (predicate(item $argument)) yield return item;
        }

        static IEnumerable<T> Taking<T>(IEnumerable<T> source, Func<T, $index bool> predicate)
        {
            int index = 0;
            foreach (T item in source)
            {
                if (!predicate(item $argument)) yield break;
                yield return item;
            }
        }

        static IEnumerable<T> Skipping<T>(IEnumerable<T> source, Func<T, $index bool> predicate)
        {
            int index = 0;
            bool skipping = true;
            foreach (T item in source)
            {
                skipping = skipping && predicate(item $argument);
                if (!skipping) yield return item;
            }
        }

        static IEnumerable<TResult> Mapping<T, TResult>(IEnumerable<T> source, Func<T, $index TResult> selector)
        {
            int index = 0;
            foreach (T item in source) yield return selector(item $argument);
        }
        //end

        // Mono and current .NET do not call the selector for elements that Skip, ElementAt and Last pass over.
        // The Framework does. That shows only if the selector changes something, so such a query is marked.
        static IEnumerable<T> Guarded<T>(IEnumerable<T> mapped, Delegate selector) =>
            selector.AssignsOutside ? new Effectful<T>(mapped) : mapped;

        static IEnumerable<T> Passed<T>(IEnumerable<T> source)
        {
            if (source is Effectful<T>) Runtime.Host.MarkInexact("whether a selector with effects is called for the elements that are passed over");
            return source;
        }

        sealed class Effectful<T> : IEnumerable<T>
        {
            readonly IEnumerable<T> mapped;

            internal Effectful(IEnumerable<T> mapped) { this.mapped = mapped; }
            public IEnumerator<T> GetEnumerator() => mapped.GetEnumerator();
            IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
        }

        static IEnumerable<T> Flattening<T>(IEnumerable<IEnumerable<T>> sequences)
        {
            foreach (IEnumerable<T> sequence in sequences)
                foreach (T item in sequence) yield return item;
        }

        public static IEnumerable<TResult> SelectMany<TSource, TCollection, TResult>(this IEnumerable<TSource> source,
            Func<TSource, IEnumerable<TCollection>> collectionSelector, Func<TSource, TCollection, TResult> resultSelector)
        {
            foreach (TSource outer in Given(source))
                foreach (TCollection inner in collectionSelector(outer)) yield return resultSelector(outer, inner);
        }

        public static IEnumerable<TResult> OfType<TResult>(this IEnumerable source) => Sifting<TResult>(source ?? throw new ArgumentNullException("source"));
        public static IEnumerable<TResult> Cast<TResult>(this IEnumerable source) => source as IEnumerable<TResult> ?? Casting<TResult>(source ?? throw new ArgumentNullException("source"));

        static IEnumerable<T> Sifting<T>(IEnumerable source)
        {
            foreach (object item in source)
                if (item is T typed) yield return typed;
        }

        static IEnumerable<T> Casting<T>(IEnumerable source)
        {
            foreach (object item in source) yield return (T)item;
        }

        public static IEnumerable<TSource> Skip<TSource>(this IEnumerable<TSource> source, int count) =>
            Slicing(Given(count > 0 ? Passed(source) : source), count, int.MaxValue);
        public static IEnumerable<TSource> Take<TSource>(this IEnumerable<TSource> source, int count) => Slicing(Given(source), 0, count);
        public static IEnumerable<TSource> SkipLast<TSource>(this IEnumerable<TSource> source, int count) => source.Reverse().Skip(count).Reverse();
        public static IEnumerable<TSource> TakeLast<TSource>(this IEnumerable<TSource> source, int count) => source.Reverse().Take(count).Reverse();

        static IEnumerable<T> Slicing<T>(IEnumerable<T> source, int skip, int take)
        {
            if (take <= 0) yield break;
            // Mono and current .NET go through a list by index, so that it may be changed meanwhile. The Framework throws.
            if (source is List<T> list)
            {
                for (int i = Math.Max(skip, 0), version = list.version; i < list.Count && take-- > 0; i++)
                {
                    yield return list[i];
                    if (version != list.version && Runtime.Host.Version <= 0) Runtime.Host.MarkInexact("a list is changed during Skip or Take");
                }
                yield break;
            }
            foreach (T item in source)
            {
                if (skip > 0) { skip--; continue; }
                yield return item;
                if (--take == 0) yield break;
            }
        }

        public static IEnumerable<TSource> Concat<TSource>(this IEnumerable<TSource> first, IEnumerable<TSource> second) =>
            Flattening<TSource>(new[] { first ?? throw new ArgumentNullException("first"), second ?? throw new ArgumentNullException("second") });
        public static IEnumerable<TSource> Append<TSource>(this IEnumerable<TSource> source, TSource element) => Concat(Given(source), new[] { element });
        public static IEnumerable<TSource> Prepend<TSource>(this IEnumerable<TSource> source, TSource element) => Concat(new[] { element }, Given(source));
        public static IEnumerable<TSource> Reverse<TSource>(this IEnumerable<TSource> source) => Reversing(Given(source));

        static IEnumerable<T> Reversing<T>(IEnumerable<T> source)
        {
            var items = new List<T>(source);
            for (int i = items.Count - 1; i >= 0; i--) yield return items[i];
        }

        public static IEnumerable<TSource> DefaultIfEmpty<TSource>(this IEnumerable<TSource> source) => DefaultIfEmpty(Given(source), default(TSource));

        public static IEnumerable<TSource> DefaultIfEmpty<TSource>(this IEnumerable<TSource> source, TSource defaultValue)
        {
            bool empty = true;
            foreach (TSource item in Given(source))
            {
                empty = false;
                yield return item;
            }
            if (empty) yield return defaultValue;
        }

        public static IEnumerable<(TFirst First, TSecond Second)> Zip<TFirst, TSecond>(this IEnumerable<TFirst> first, IEnumerable<TSecond> second) =>
            Zip(first, second, (a, b) => new ValueTuple<TFirst, TSecond>(a, b));

        public static IEnumerable<TResult> Zip<TFirst, TSecond, TResult>(this IEnumerable<TFirst> first, IEnumerable<TSecond> second, Func<TFirst, TSecond, TResult> resultSelector)
        {
            using (IEnumerator<TFirst> a = Given(first).GetEnumerator())
            using (IEnumerator<TSecond> b = Given(second).GetEnumerator())
                while (a.MoveNext() && b.MoveNext()) yield return resultSelector(a.Current, b.Current);
        }

        public static IEnumerable<TSource[]> Chunk<TSource>(this IEnumerable<TSource> source, int size)
        {
            var items = new List<TSource>(Given(source));
            for (int i = 0; i < items.Count; i += size) yield return items.GetRange(i, Math.Min(size, items.Count - i)).ToArray();
        }

        public static IEnumerable<TSource> Distinct<TSource>(this IEnumerable<TSource> source) => Distinct(source, null);
        public static IEnumerable<TSource> Distinct<TSource>(this IEnumerable<TSource> source, IEqualityComparer<TSource> comparer) => Except(Given(source), Empty<TSource>(), comparer);
        public static IEnumerable<TSource> DistinctBy<TSource, TKey>(this IEnumerable<TSource> source, Func<TSource, TKey> keySelector) => source.GroupBy(keySelector).Select(group => group.First());
        public static IEnumerable<TSource> Union<TSource>(this IEnumerable<TSource> first, IEnumerable<TSource> second, IEqualityComparer<TSource> comparer) => Distinct(Concat(first, second), comparer);

        //each Name: Union | Except | Intersect
        public static IEnumerable<TSource> $Name<TSource>(this IEnumerable<TSource> first, IEnumerable<TSource> second) => $Name(first, second, null);
        //end

        //each Name Change: Except Add | Intersect Remove
        public static IEnumerable<TSource> $Name<TSource>(this IEnumerable<TSource> first, IEnumerable<TSource> second, IEqualityComparer<TSource> comparer)
        {
            var set = new HashSet<TSource>(Given(second), comparer);
            foreach (TSource item in Given(first))
                if (set.$Change(item)) yield return item;
        }
        //end
    }

    // There is one thread, so a parallel query is an ordinary one whose order cannot be trusted.
    public static class ParallelEnumerable
    {
        public static IEnumerable<TSource> AsParallel<TSource>(this IEnumerable<TSource> source)
        {
            Runtime.Host.MarkInexact("the order of a parallel query");
            return source;
        }
    }
}
