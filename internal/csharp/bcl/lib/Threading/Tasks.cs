namespace System.Threading.Tasks
{
    [Flags]
    public enum TaskCreationOptions
    {
        None = 0,
        PreferFairness = 1,
        LongRunning = 2,
        AttachedToParent = 4,
        DenyChildAttach = 8,
    }

    // A task runs when something waits for it. One that nothing waits for never runs, like a timer.
    public class Task : IDisposable
    {
        internal Action work;

        public Task(Action action)
        {
            work = action;
        }

        public Task(Action action, TaskCreationOptions creationOptions) : this(action) { }

        public static TaskFactory Factory { get; } = new TaskFactory();
        public static Task CompletedTask => new Task(null);

        public static Task Run(Action action) => new Task(action);

        public static Task<TResult> Run<TResult>(Func<TResult> function) => new Task<TResult>(function);

        public static Task<TResult> FromResult<TResult>(TResult result) => new Task<TResult>(() => result);

        // What these give is unknown, which matters only if it is waited for or continued.
        public static Task Delay(int millisecondsDelay) => Runtime.Host.Unknown<Task>();

        public static Task Delay(TimeSpan delay) => Runtime.Host.Unknown<Task>();

        public static Task<Task> WhenAny(Task task1, Task task2) => Runtime.Host.Unknown<Task<Task>>();

        public static Task<Task> WhenAny(params Task[] tasks) => Runtime.Host.Unknown<Task<Task>>();

        public static void WaitAll(params Task[] tasks)
        {
            foreach (Task task in tasks)
            {
                task.Wait();
            }
        }

        public Task ContinueWith(Action<Task> continuationAction) =>
            new Task(() =>
            {
                Wait();
                continuationAction(this);
            });

        public bool IsCompleted
        {
            get
            {
                Wait();
                return true;
            }
        }

        public void Start() { }

        public void Dispose() { }

        public void Wait()
        {
            Action pending = work;
            work = null;
            try
            {
                pending?.Invoke();
            }
            catch (Exception e)
            {
                throw new AggregateException("One or more errors occurred.", e);
            }
        }
    }

    public class Task<TResult> : Task
    {
        TResult result;

        public Task(Func<TResult> function) : base(null)
        {
            work = () => result = function();
        }

        public TResult Result
        {
            get
            {
                Wait();
                return result;
            }
        }

        public Task ContinueWith(Action<Task<TResult>> continuationAction) =>
            new Task(() =>
            {
                Wait();
                continuationAction(this);
            });
    }

    public class TaskFactory
    {
        public Task StartNew(Action action) => new Task(action);

        public Task<TResult> StartNew<TResult>(Func<TResult> function) => new Task<TResult>(function);

        public Task ContinueWhenAll(Task[] tasks, Action<Task[]> continuationAction) =>
            new Task(() =>
            {
                Task.WaitAll(tasks);
                continuationAction(tasks);
            });
    }

    public class ParallelLoopState { }

    public static class Parallel
    {
        public static void ForEach<TSource>(
            Collections.Generic.IEnumerable<TSource> source, Action<TSource, ParallelLoopState, long> body)
        {
            long index = 0;
            ForEach(source, item => body(item, new ParallelLoopState(), index++));
        }

        public static void For(int fromInclusive, int toExclusive, Action<int> body) =>
            ForEach(Linq.Enumerable.Range(fromInclusive, Math.Max(0, toExclusive - fromInclusive)), body);

        public static void Invoke(params Action[] actions) => ForEach(actions, action => action());

        public static void ForEach<TSource>(Collections.Generic.IEnumerable<TSource> source, Action<TSource> body)
        {
            if (source == null)
            {
                throw new ArgumentNullException("source");
            }

            try
            {
                foreach (TSource item in source)
                {
                    body(item);
                }
            }
            catch (Exception e)
            {
                throw new AggregateException("One or more errors occurred.", e);
            }
        }
    }
}
