using System.Collections;
using System.Collections.Generic;

namespace System.Linq
{
    // The operators that give a sequence. Each checks its source at once and does its work when enumerated.
    public static partial class Enumerable
    {
        static IEnumerable<T> NotNull<T>(IEnumerable<T> source) => source ?? throw new ArgumentNullException("source");

        public static IEnumerable<TResult> Empty<TResult>() => Array.Empty<TResult>();

        public static IEnumerable<TSource> AsEnumerable<TSource>(this IEnumerable<TSource> source) => source;

        public static IEnumerable<int> Range(int start, int count) =>
            count < 0 || start + (count - 1L) > int.MaxValue
                ? throw new ArgumentOutOfRangeException("count")
                : RangeIterator(start, count);

        public static IEnumerable<TResult> Repeat<TResult>(TResult element, int count) =>
            Range(0, count).Select(i => element);

        static IEnumerable<int> RangeIterator(int start, int count)
        {
            for (int i = 0; i < count; i++)
            {
                yield return start + i;
            }
        }

        public static IEnumerable<TSource> Where<TSource>(
            this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
            WhereIterator(NotNull(source), predicate ?? throw new ArgumentNullException("predicate"));

        public static IEnumerable<TSource> TakeWhile<TSource>(
            this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
            TakeWhileIterator(NotNull(source), predicate ?? throw new ArgumentNullException("predicate"));

        public static IEnumerable<TSource> SkipWhile<TSource>(
            this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
            SkipWhileIterator(NotNull(source), predicate ?? throw new ArgumentNullException("predicate"));

        public static IEnumerable<TResult> Select<TSource, TResult>(
            this IEnumerable<TSource> source, Func<TSource, TResult> selector) =>
            selector == null
                ? throw new ArgumentNullException("selector")
                : TrackSideEffects(SelectIterator(NotNull(source), selector), selector);

        public static IEnumerable<TResult> SelectMany<TSource, TResult>(
            this IEnumerable<TSource> source, Func<TSource, IEnumerable<TResult>> selector) =>
            SelectManyIterator(NotNull(source), selector ?? throw new ArgumentNullException("selector"));

        static IEnumerable<TResult> SelectManyIterator<T, TResult>(
            IEnumerable<T> source, Func<T, IEnumerable<TResult>> selector)
        {
            foreach (T item in source)
            {
                foreach (TResult result in selector(item))
                {
                    yield return result;
                }
            }
        }

        // A map filters the lists of its sectors all the time, and nearly all of them are empty.
        static bool IsEmptyList<T>(IEnumerable<T> source) =>
            source is List<T> list && list.Count == 0 && list.GetType() == typeof(List<T>);

        static IEnumerable<T> WhereIterator<T>(IEnumerable<T> source, Func<T, bool> predicate)
        {
            if (IsEmptyList(source))
            {
                yield break;
            }

            foreach (T item in source)
            {
                if (predicate(item))
                {
                    yield return item;
                }
            }
        }

        static IEnumerable<T> TakeWhileIterator<T>(IEnumerable<T> source, Func<T, bool> predicate)
        {
            foreach (T item in source)
            {
                if (!predicate(item))
                {
                    yield break;
                }

                yield return item;
            }
        }

        static IEnumerable<T> SkipWhileIterator<T>(IEnumerable<T> source, Func<T, bool> predicate)
        {
            bool skipping = true;
            foreach (T item in source)
            {
                skipping = skipping && predicate(item);
                if (!skipping)
                {
                    yield return item;
                }
            }
        }

        static IEnumerable<TResult> SelectIterator<T, TResult>(IEnumerable<T> source, Func<T, TResult> selector)
        {
            foreach (T item in source)
            {
                yield return selector(item);
            }
        }

        public static IEnumerable<TSource> Where<TSource>(
            this IEnumerable<TSource> source, Func<TSource, int, bool> predicate) =>
            WhereIterator(NotNull(source), predicate ?? throw new ArgumentNullException("predicate"));

        public static IEnumerable<TSource> TakeWhile<TSource>(
            this IEnumerable<TSource> source, Func<TSource, int, bool> predicate) =>
            TakeWhileIterator(NotNull(source), predicate ?? throw new ArgumentNullException("predicate"));

        public static IEnumerable<TSource> SkipWhile<TSource>(
            this IEnumerable<TSource> source, Func<TSource, int, bool> predicate) =>
            SkipWhileIterator(NotNull(source), predicate ?? throw new ArgumentNullException("predicate"));

        public static IEnumerable<TResult> Select<TSource, TResult>(
            this IEnumerable<TSource> source, Func<TSource, int, TResult> selector) =>
            selector == null
                ? throw new ArgumentNullException("selector")
                : TrackSideEffects(SelectIterator(NotNull(source), selector), selector);

        public static IEnumerable<TResult> SelectMany<TSource, TResult>(
            this IEnumerable<TSource> source, Func<TSource, int, IEnumerable<TResult>> selector) =>
            Flatten(SelectIterator(NotNull(source), selector ?? throw new ArgumentNullException("selector")));

        static IEnumerable<T> WhereIterator<T>(IEnumerable<T> source, Func<T, int, bool> predicate)
        {
            int index = 0;
            foreach (T item in source)
            {
                if (predicate(item, index++))
                {
                    yield return item;
                }
            }
        }

        static IEnumerable<T> TakeWhileIterator<T>(IEnumerable<T> source, Func<T, int, bool> predicate)
        {
            int index = 0;
            foreach (T item in source)
            {
                if (!predicate(item, index++))
                {
                    yield break;
                }

                yield return item;
            }
        }

        static IEnumerable<T> SkipWhileIterator<T>(IEnumerable<T> source, Func<T, int, bool> predicate)
        {
            int index = 0;
            bool skipping = true;
            foreach (T item in source)
            {
                skipping = skipping && predicate(item, index++);
                if (!skipping)
                {
                    yield return item;
                }
            }
        }

        static IEnumerable<TResult> SelectIterator<T, TResult>(IEnumerable<T> source, Func<T, int, TResult> selector)
        {
            int index = 0;
            foreach (T item in source)
            {
                yield return selector(item, index++);
            }
        }

        // Mono and current .NET do not call the selector for elements that Skip, ElementAt and Last pass over.
        // The Framework does. That shows only if the selector changes something, so such a query is marked.
        static IEnumerable<T> TrackSideEffects<T>(IEnumerable<T> mapped, Delegate selector) =>
            selector.AssignsOutside ? new SideEffectSequence<T>(mapped) : mapped;

        static IEnumerable<T> BeforeSkipping<T>(IEnumerable<T> source)
        {
            if (source is SideEffectSequence<T>)
            {
                Runtime.Host.MarkInexact(
                    "whether a selector with effects is called for the elements that are passed over");
            }

            return source;
        }

        sealed class SideEffectSequence<T> : IEnumerable<T>
        {
            readonly IEnumerable<T> mapped;

            internal SideEffectSequence(IEnumerable<T> mapped)
            {
                this.mapped = mapped;
            }

            public IEnumerator<T> GetEnumerator() => mapped.GetEnumerator();

            IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
        }

        static IEnumerable<T> Flatten<T>(IEnumerable<IEnumerable<T>> sequences)
        {
            foreach (IEnumerable<T> sequence in sequences)
            {
                foreach (T item in sequence)
                {
                    yield return item;
                }
            }
        }

        public static IEnumerable<TResult> SelectMany<TSource, TCollection, TResult>(
            this IEnumerable<TSource> source,
            Func<TSource, IEnumerable<TCollection>> collectionSelector,
            Func<TSource, TCollection, TResult> resultSelector)
        {
            foreach (TSource outer in NotNull(source))
            {
                foreach (TCollection inner in collectionSelector(outer))
                {
                    yield return resultSelector(outer, inner);
                }
            }
        }

        public static IEnumerable<TResult> OfType<TResult>(this IEnumerable source) =>
            OfTypeIterator<TResult>(source ?? throw new ArgumentNullException("source"));

        public static IEnumerable<TResult> Cast<TResult>(this IEnumerable source) =>
            source as IEnumerable<TResult>
                ?? CastIterator<TResult>(source ?? throw new ArgumentNullException("source"));

        static IEnumerable<T> OfTypeIterator<T>(IEnumerable source)
        {
            foreach (object item in source)
            {
                if (item is T typed)
                {
                    yield return typed;
                }
            }
        }

        static IEnumerable<T> CastIterator<T>(IEnumerable source)
        {
            foreach (object item in source)
            {
                yield return (T)item;
            }
        }

        public static IEnumerable<TSource> Skip<TSource>(this IEnumerable<TSource> source, int count) =>
            SliceIterator(NotNull(count > 0 ? BeforeSkipping(source) : source), count, int.MaxValue);

        public static IEnumerable<TSource> Take<TSource>(this IEnumerable<TSource> source, int count) =>
            SliceIterator(NotNull(source), 0, count);

        public static IEnumerable<TSource> SkipLast<TSource>(this IEnumerable<TSource> source, int count) =>
            source.Reverse().Skip(count).Reverse();

        public static IEnumerable<TSource> TakeLast<TSource>(this IEnumerable<TSource> source, int count) =>
            source.Reverse().Take(count).Reverse();

        static IEnumerable<T> SliceIterator<T>(IEnumerable<T> source, int skip, int take)
        {
            if (take <= 0)
            {
                yield break;
            }

            // Mono and current .NET go through a list by index, so that it may be changed meanwhile.
            // The Framework throws.
            if (source is List<T> list)
            {
                for (int i = Math.Max(skip, 0), version = list.version; i < list.Count && take-- > 0; i++)
                {
                    yield return list[i];
                    if (version != list.version && Runtime.Host.Version <= 0)
                    {
                        Runtime.Host.MarkInexact("a list is changed during Skip or Take");
                    }
                }

                yield break;
            }

            foreach (T item in source)
            {
                if (skip > 0)
                {
                    skip--;
                    continue;
                }

                yield return item;
                if (--take == 0)
                {
                    yield break;
                }
            }
        }

        public static IEnumerable<TSource> Concat<TSource>(
            this IEnumerable<TSource> first, IEnumerable<TSource> second) =>
            Flatten<TSource>(
                new[]
                {
                    first ?? throw new ArgumentNullException("first"),
                    second ?? throw new ArgumentNullException("second")
                });

        public static IEnumerable<TSource> Append<TSource>(this IEnumerable<TSource> source, TSource element) =>
            Concat(NotNull(source), new[] { element });

        public static IEnumerable<TSource> Prepend<TSource>(this IEnumerable<TSource> source, TSource element) =>
            Concat(new[] { element }, NotNull(source));

        public static IEnumerable<TSource> Reverse<TSource>(this IEnumerable<TSource> source) =>
            ReverseIterator(NotNull(source));

        static IEnumerable<T> ReverseIterator<T>(IEnumerable<T> source)
        {
            var items = new List<T>(source);
            for (int i = items.Count - 1; i >= 0; i--)
            {
                yield return items[i];
            }
        }

        public static IEnumerable<TSource> DefaultIfEmpty<TSource>(this IEnumerable<TSource> source) =>
            DefaultIfEmpty(NotNull(source), default(TSource));

        public static IEnumerable<TSource> DefaultIfEmpty<TSource>(
            this IEnumerable<TSource> source, TSource defaultValue)
        {
            bool empty = true;
            foreach (TSource item in NotNull(source))
            {
                empty = false;
                yield return item;
            }

            if (empty)
            {
                yield return defaultValue;
            }
        }

        public static IEnumerable<(TFirst First, TSecond Second)> Zip<TFirst, TSecond>(
            this IEnumerable<TFirst> first, IEnumerable<TSecond> second) =>
            Zip(first, second, (a, b) => new ValueTuple<TFirst, TSecond>(a, b));

        public static IEnumerable<TResult> Zip<TFirst, TSecond, TResult>(
            this IEnumerable<TFirst> first, IEnumerable<TSecond> second, Func<TFirst, TSecond, TResult> resultSelector)
        {
            using (IEnumerator<TFirst> a = NotNull(first).GetEnumerator())
            using (IEnumerator<TSecond> b = NotNull(second).GetEnumerator())
            {
                while (a.MoveNext() && b.MoveNext())
                {
                    yield return resultSelector(a.Current, b.Current);
                }
            }
        }

        public static IEnumerable<TSource[]> Chunk<TSource>(this IEnumerable<TSource> source, int size)
        {
            var items = new List<TSource>(NotNull(source));
            for (int i = 0; i < items.Count; i += size)
            {
                yield return items.GetRange(i, Math.Min(size, items.Count - i)).ToArray();
            }
        }
    }
}
