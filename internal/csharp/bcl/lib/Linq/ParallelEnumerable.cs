using System.Collections.Generic;

namespace System.Linq
{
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
