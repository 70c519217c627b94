// There is one thread. Locks pass at once, and other threads never start, so waiting for one is in doubt.
namespace System.Threading
{
    public delegate void ThreadStart();
    public delegate void ParameterizedThreadStart(object obj);
    public delegate void WaitCallback(object state);
    public delegate void TimerCallback(object state);
    public enum ThreadPriority { Lowest, BelowNormal, Normal, AboveNormal, Highest }
    public enum EventResetMode { AutoReset, ManualReset }
    public enum LockRecursionPolicy { NoRecursion, SupportsRecursion }

    public static class Timeout
    {
        public const int Infinite = -1;
    }

    public sealed class Thread
    {
        public Thread(ThreadStart start) { }
        public Thread(ParameterizedThreadStart start) { }
        public static Thread CurrentThread { get; } = new Thread((ThreadStart)null);
        public string Name { get; set; }
        public bool IsBackground { get; set; }
        public ThreadPriority Priority { get; set; } = ThreadPriority.Normal;
        public bool IsAlive => this == CurrentThread;
        public int ManagedThreadId => IsAlive ? 1 : 2;
        //each Name: CurrentCulture | CurrentUICulture
        public Globalization.CultureInfo $Name { get => Globalization.CultureInfo.$Name; set => Globalization.CultureInfo.$Name = value; }
        //end
        public void Start() { }
        public void Start(object parameter) { }
        public void Abort() { }
        public void Join() => Runtime.Host.MarkInexact("the work of another thread");
        public static void Sleep(int millisecondsTimeout) { if (millisecondsTimeout != 0) Runtime.Host.MarkInexact("what happens while the thread sleeps"); }
        public static void Sleep(TimeSpan timeout) => Sleep(timeout.Ticks == 0 ? 0 : 1);
        public static void MemoryBarrier() { }
        public static bool Yield() => false;
    }

    public static class ThreadPool
    {
        public static bool QueueUserWorkItem(WaitCallback callBack) => true;
        public static bool QueueUserWorkItem(WaitCallback callBack, object state) => true;
    }

    public sealed class Timer : IDisposable
    {
        public Timer(TimerCallback callback) { }
        //each Time: int | TimeSpan
        public Timer(TimerCallback callback, object state, $Time dueTime, $Time period) { }
        public bool Change($Time dueTime, $Time period) => true;
        //end
        public void Dispose() { }
    }

    public static class Monitor
    {
        public static void Enter(object obj) { if (obj == null) throw new ArgumentNullException("obj"); }
        public static void Enter(object obj, ref bool lockTaken) { Enter(obj); lockTaken = true; }
        //each Name: Exit | Pulse | PulseAll
        public static void $Name(object obj) { }
        //end
        //each limit: object obj | object obj, int millisecondsTimeout | object obj, TimeSpan timeout
        public static bool TryEnter($limit) => true;
        public static bool Wait($limit) { Runtime.Host.MarkInexact("a wait for another thread"); return true; }
        //end
    }

    public sealed class Lock { }
    public class SynchronizationContext { }

    public class ReaderWriterLockSlim : IDisposable
    {
        public ReaderWriterLockSlim() { }
        public ReaderWriterLockSlim(LockRecursionPolicy recursionPolicy) { }
        //each Kind: Read | Write | UpgradeableRead
        public void Enter$KindLock() { }
        public void Exit$KindLock() { }
        //end
        public void Dispose() { }
    }

    public sealed class ReaderWriterLock
    {
        //each Kind: Reader | Writer
        public void Acquire$KindLock(int millisecondsTimeout) { }
        public void Acquire$KindLock(TimeSpan timeout) { }
        public void Release$KindLock() { }
        //end
    }

    public abstract class WaitHandle : IDisposable
    {
        //each limit: ; | int millisecondsTimeout; | TimeSpan timeout; | int millisecondsTimeout, bool exitContext;
        public virtual bool WaitOne($limit) => Pass();
        //end
        public static bool WaitAll(WaitHandle[] waitHandles) => Array.TrueForAll(waitHandles, handle => handle.Pass());

        internal bool isSet, resetsItself;

        bool Pass()
        {
            if (!isSet) Runtime.Host.MarkInexact("a wait for another thread");
            isSet = isSet && !resetsItself;
            return true;
        }
        public virtual void Close() { }
        public void Dispose() { }
    }

    public class EventWaitHandle : WaitHandle
    {
        public EventWaitHandle(bool initialState, EventResetMode mode) { isSet = initialState; resetsItself = mode == EventResetMode.AutoReset; }
        public bool Set() => isSet = true;
        public bool Reset() { isSet = false; return true; }
    }

    //each Mode: AutoReset | ManualReset
    public sealed class $ModeEvent : EventWaitHandle
    {
        public $ModeEvent(bool initialState) : base(initialState, EventResetMode.$Mode) { }
    }
    //end

    public class ThreadLocal<T> : IDisposable
    {
        readonly Func<T> factory;
        T content;
        public ThreadLocal() { }
        public ThreadLocal(Func<T> valueFactory) { factory = valueFactory; }
        public bool IsValueCreated { get; private set; }
        public T Value { get => IsValueCreated || factory == null ? content : Value = factory(); set { content = value; IsValueCreated = true; } }
        public void Dispose() { }
    }

    public static class Interlocked
    {
        //each type: int | long | uint | ulong
        public static $type Increment(ref $type location) => ++location;
        public static $type Decrement(ref $type location) => --location;
        public static $type Add(ref $type location1, $type value) => location1 += value;
        //end
        public static long Read(ref long location) => location;

        //each type generic limit: int; ; | long; ; | double; ; | object; ; | T; <T>; where T : class
        public static $type Exchange$generic(ref $type location1, $type value) $limit
        {
            $type old = location1;
            location1 = value;
            return old;
        }

        public static $type CompareExchange$generic(ref $type location1, $type value, $type comparand) $limit => location1 == comparand ? Exchange(ref location1, value) : location1;
        //end
    }

    public static class Volatile
    {
        public static T Read<T>(ref T location) => location;
        public static void Write<T>(ref T location, T value) => location = value;
    }

    public struct CancellationToken
    {
        readonly CancellationTokenSource source;
        internal CancellationToken(CancellationTokenSource source) { this.source = source; }
        public static CancellationToken None => default(CancellationToken);
        public bool IsCancellationRequested => source != null && source.IsCancellationRequested;
    }

    public class CancellationTokenSource : IDisposable
    {
        public bool IsCancellationRequested { get; private set; }
        public CancellationToken Token => new CancellationToken(this);
        public void Cancel() => IsCancellationRequested = true;
        public void Dispose() { }
    }
}

namespace System.Timers
{
    public delegate void ElapsedEventHandler(object sender, ElapsedEventArgs e);
    public class ElapsedEventArgs : EventArgs { }

    public class Timer : IDisposable
    {
        public Timer() { }
        public Timer(double interval) { Interval = interval; }
        public event ElapsedEventHandler Elapsed;
        public double Interval { get; set; } = 100;
        public bool AutoReset { get; set; } = true;
        public bool Enabled { get; set; }
        public void Start() => Enabled = true;
        public void Stop() => Enabled = false;
        public void Dispose() => Stop();
    }
}

namespace System.Threading.Tasks
{
    [Flags]
    public enum TaskCreationOptions { None = 0, PreferFairness = 1, LongRunning = 2, AttachedToParent = 4, DenyChildAttach = 8 }

    // A task runs when something waits for it. One that nothing waits for never runs, like a timer.
    public class Task : IDisposable
    {
        internal Action work;
        public Task(Action action) { work = action; }
        public Task(Action action, TaskCreationOptions creationOptions) : this(action) { }
        public static TaskFactory Factory { get; } = new TaskFactory();
        public static Task CompletedTask => new Task(null);
        public static Task Run(Action action) => new Task(action);
        public static Task<TResult> Run<TResult>(Func<TResult> function) => new Task<TResult>(function);
        public static Task<TResult> FromResult<TResult>(TResult result) => new Task<TResult>(() => result);
        public static void WaitAll(params Task[] tasks) { foreach (Task task in tasks) task.Wait(); }
        public Task ContinueWith(Action<Task> continuationAction) => new Task(() => { Wait(); continuationAction(this); });
        public bool IsCompleted { get { Wait(); return true; } }
        public void Start() { }
        public void Dispose() { }

        public void Wait()
        {
            Action pending = work;
            work = null;
            try { pending?.Invoke(); }
            catch (Exception e) { throw new AggregateException("One or more errors occurred.", e); }
        }
    }

    public class Task<TResult> : Task
    {
        TResult result;
        public Task(Func<TResult> function) : base(null) { work = () => result = function(); }
        public TResult Result { get { Wait(); return result; } }
        public Task ContinueWith(Action<Task<TResult>> continuationAction) => new Task(() => { Wait(); continuationAction(this); });
    }

    public class TaskFactory
    {
        public Task StartNew(Action action) => new Task(action);
        public Task<TResult> StartNew<TResult>(Func<TResult> function) => new Task<TResult>(function);
        public Task ContinueWhenAll(Task[] tasks, Action<Task[]> continuationAction) => new Task(() => { Task.WaitAll(tasks); continuationAction(tasks); });
    }

    public static class Parallel
    {
        public static void For(int fromInclusive, int toExclusive, Action<int> body) =>
            ForEach(Linq.Enumerable.Range(fromInclusive, Math.Max(0, toExclusive - fromInclusive)), body);
        public static void Invoke(params Action[] actions) => ForEach(actions, action => action());

        public static void ForEach<TSource>(Collections.Generic.IEnumerable<TSource> source, Action<TSource> body)
        {
            if (source == null) throw new ArgumentNullException("source");
            try { foreach (TSource item in source) body(item); }
            catch (Exception e) { throw new AggregateException("One or more errors occurred.", e); }
        }
    }
}
