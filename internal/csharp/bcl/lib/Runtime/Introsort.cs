using System.Collections.Generic;

namespace System.Runtime
{
    // Introsort is not stable, and gumps show the order that it leaves equal keys in,
    // so it makes the same comparisons and swaps as the sort of .NET 4.5 and later.
    sealed class Introsort<TKey, TItem>
    {
        const int InsertionSortLimit = 16;
        readonly TKey[] keys;
        readonly TItem[] items;
        readonly Comparison<TKey> compare;

        internal Introsort(TKey[] keys, TItem[] items, IComparer<TKey> comparer)
        {
            this.keys = keys;
            this.items = items;
            compare = comparer is ComparisonComparer<TKey> wrapped
                ? wrapped.comparison
                : new Comparison<TKey>((comparer ?? Comparer<TKey>.Default).Compare);
        }

        internal void Sort(int index, int length)
        {
            Errors.CheckRange(index, length, keys.Length);
            int depth = 0;
            for (int n = keys.Length; n > 0 && length > InsertionSortLimit; n >>= 1)
            {
                depth += 2;
            }

            try
            {
                Sort(index, index + length - 1, depth);
            }
            catch (IndexOutOfRangeException)
            {
                throw new ArgumentException(
                    "Unable to sort because the IComparer.Compare() method returns inconsistent results.");
            }
            catch (Exception e)
            {
                throw new InvalidOperationException("Failed to compare two elements in the array.", e);
            }
        }

        void Sort(int first, int last, int depth)
        {
            while (last - first >= InsertionSortLimit)
            {
                if (depth-- == 0)
                {
                    Heapsort(first, last - first + 1);
                    return;
                }

                int split = Partition(first, last);
                Sort(split + 1, last, depth);
                last = split - 1;
            }

            if (last - first == 1)
            {
                SwapIfGreater(first, last);
            }
            else if (last - first == 2)
            {
                SortThree(first, first + 1, last);
            }
            else
            {
                for (int i = first + 1; i <= last; i++)
                {
                    for (int j = i; j > first && compare(keys[j], keys[j - 1]) < 0; j--)
                    {
                        Swap(j, j - 1);
                    }
                }
            }
        }

        int Partition(int first, int last)
        {
            int middle = first + (last - first) / 2;
            int pivotIndex = last - 1;
            SortThree(first, middle, last);
            TKey pivot = keys[middle];
            Swap(middle, pivotIndex);
            int up = first;
            int down = pivotIndex;
            while (true)
            {
                do
                {
                    up++;
                }
                while (compare(keys[up], pivot) < 0);

                do
                {
                    down--;
                }
                while (compare(pivot, keys[down]) < 0);

                if (up >= down)
                {
                    break;
                }

                Swap(up, down);
            }

            Swap(up, pivotIndex);
            return up;
        }

        void Heapsort(int first, int count)
        {
            for (int root = count / 2 - 1; root >= 0; root--)
            {
                SiftDown(first, root, count);
            }

            while (--count > 0)
            {
                Swap(first, first + count);
                SiftDown(first, 0, count);
            }
        }

        void SiftDown(int first, int root, int count)
        {
            for (int child; (child = 2 * root + 1) < count; root = child)
            {
                if (child + 1 < count && compare(keys[first + child], keys[first + child + 1]) < 0)
                {
                    child++;
                }

                if (compare(keys[first + root], keys[first + child]) >= 0)
                {
                    return;
                }

                Swap(first + root, first + child);
            }
        }

        void SortThree(int a, int b, int c)
        {
            SwapIfGreater(a, b);
            SwapIfGreater(a, c);
            SwapIfGreater(b, c);
        }

        void SwapIfGreater(int a, int b)
        {
            if (compare(keys[a], keys[b]) > 0)
            {
                Swap(a, b);
            }
        }

        void Swap(int a, int b)
        {
            TKey key = keys[a];
            keys[a] = keys[b];
            keys[b] = key;
            if (items == null)
            {
                return;
            }

            TItem item = items[a];
            items[a] = items[b];
            items[b] = item;
        }
    }
}
