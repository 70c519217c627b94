// There is one thread. Locks pass at once, and another thread runs only when it is joined.
// Any other wait for one is inexact.
namespace System.Threading
{
    public delegate void ThreadStart();

    public delegate void ParameterizedThreadStart(object obj);

    public delegate void WaitCallback(object state);

    public delegate void TimerCallback(object state);

    public enum ThreadPriority
    {
        Lowest,
        BelowNormal,
        Normal,
        AboveNormal,
        Highest,
    }

    public static class Timeout
    {
        public const int Infinite = -1;
    }

    public sealed class Thread
    {
        readonly ParameterizedThreadStart start;
        Action pending;

        public Thread(ThreadStart start) : this(_ => start()) { }

        public Thread(ParameterizedThreadStart start)
        {
            this.start = start;
        }

        public static Thread CurrentThread { get; } = new Thread((ThreadStart)null);
        public string Name { get; set; }
        public bool IsBackground { get; set; }
        public ThreadPriority Priority { get; set; } = ThreadPriority.Normal;
        public bool IsAlive => this == CurrentThread;
        public int ManagedThreadId => IsAlive ? 1 : 2;

        public Globalization.CultureInfo CurrentCulture
        {
            get => Globalization.CultureInfo.CurrentCulture;
            set => Globalization.CultureInfo.CurrentCulture = value;
        }

        public Globalization.CultureInfo CurrentUICulture
        {
            get => Globalization.CultureInfo.CurrentUICulture;
            set => Globalization.CultureInfo.CurrentUICulture = value;
        }

        public void Start() => Start(null);

        public void Start(object parameter) => pending = () => start(parameter);

        public void Abort() => pending = null;

        public void Join()
        {
            Action work = pending;
            pending = null;
            work?.Invoke();
        }

        public static void Sleep(int millisecondsTimeout)
        {
            if (millisecondsTimeout != 0)
            {
                Runtime.Host.MarkInexact("what happens while the thread sleeps");
            }
        }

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

        public Timer(TimerCallback callback, object state, int dueTime, int period) { }

        public bool Change(int dueTime, int period) => true;

        public Timer(TimerCallback callback, object state, TimeSpan dueTime, TimeSpan period) { }

        public bool Change(TimeSpan dueTime, TimeSpan period) => true;

        public void Dispose() { }
    }

    public class SynchronizationContext { }

    public class ThreadLocal<T> : IDisposable
    {
        readonly Func<T> factory;
        T content;

        public ThreadLocal() { }

        public ThreadLocal(Func<T> valueFactory)
        {
            factory = valueFactory;
        }

        public bool IsValueCreated { get; private set; }

        public T Value
        {
            get => IsValueCreated || factory == null ? content : Value = factory();
            set
            {
                content = value;
                IsValueCreated = true;
            }
        }

        public void Dispose() { }
    }

    public struct CancellationToken
    {
        readonly CancellationTokenSource source;

        internal CancellationToken(CancellationTokenSource source)
        {
            this.source = source;
        }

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

        public Timer(double interval)
        {
            Interval = interval;
        }

        public event ElapsedEventHandler Elapsed;

        public double Interval { get; set; } = 100;
        public bool AutoReset { get; set; } = true;
        public bool Enabled { get; set; }

        public void Start() => Enabled = true;

        public void Stop() => Enabled = false;

        public void Dispose() => Stop();
    }
}
