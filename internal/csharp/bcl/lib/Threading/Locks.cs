namespace System.Threading
{
    public enum EventResetMode
    {
        AutoReset,
        ManualReset,
    }

    public enum LockRecursionPolicy
    {
        NoRecursion,
        SupportsRecursion,
    }

    public static class Monitor
    {
        public static void Enter(object obj)
        {
            if (obj == null)
            {
                throw new ArgumentNullException("obj");
            }
        }

        public static void Enter(object obj, ref bool lockTaken)
        {
            Enter(obj);
            lockTaken = true;
        }

        public static void Exit(object obj) { }

        public static void Pulse(object obj) { }

        public static void PulseAll(object obj) { }

        public static bool TryEnter(object obj) => true;

        public static bool Wait(object obj)
        {
            Runtime.Host.MarkInexact("a wait for another thread");
            return true;
        }

        public static bool TryEnter(object obj, int millisecondsTimeout) => true;

        public static bool Wait(object obj, int millisecondsTimeout)
        {
            Runtime.Host.MarkInexact("a wait for another thread");
            return true;
        }

        public static bool TryEnter(object obj, TimeSpan timeout) => true;

        public static bool Wait(object obj, TimeSpan timeout)
        {
            Runtime.Host.MarkInexact("a wait for another thread");
            return true;
        }
    }

    public sealed class Lock { }

    public class ReaderWriterLockSlim : IDisposable
    {
        public ReaderWriterLockSlim() { }

        public ReaderWriterLockSlim(LockRecursionPolicy recursionPolicy) { }

        public void EnterReadLock() { }

        public void ExitReadLock() { }

        public void EnterWriteLock() { }

        public void ExitWriteLock() { }

        public void EnterUpgradeableReadLock() { }

        public void ExitUpgradeableReadLock() { }

        public void Dispose() { }
    }

    public sealed class ReaderWriterLock
    {
        public void AcquireReaderLock(int millisecondsTimeout) { }

        public void AcquireReaderLock(TimeSpan timeout) { }

        public void ReleaseReaderLock() { }

        public void AcquireWriterLock(int millisecondsTimeout) { }

        public void AcquireWriterLock(TimeSpan timeout) { }

        public void ReleaseWriterLock() { }
    }

    public abstract class WaitHandle : IDisposable
    {
        public virtual bool WaitOne() => ConsumeSignal();

        public virtual bool WaitOne(int millisecondsTimeout) => ConsumeSignal();

        public virtual bool WaitOne(TimeSpan timeout) => ConsumeSignal();

        public virtual bool WaitOne(int millisecondsTimeout, bool exitContext) => ConsumeSignal();

        public static bool WaitAll(WaitHandle[] waitHandles) =>
            Array.TrueForAll(waitHandles, handle => handle.ConsumeSignal());

        internal bool isSet;
        internal bool isAutoReset;

        bool ConsumeSignal()
        {
            if (!isSet)
            {
                Runtime.Host.MarkInexact("a wait for another thread");
            }

            isSet = isSet && !isAutoReset;
            return true;
        }

        public virtual void Close() { }

        public void Dispose() { }
    }

    public class EventWaitHandle : WaitHandle
    {
        public EventWaitHandle(bool initialState, EventResetMode mode)
        {
            isSet = initialState;
            isAutoReset = mode == EventResetMode.AutoReset;
        }

        public bool Set() => isSet = true;

        public bool Reset()
        {
            isSet = false;
            return true;
        }
    }

    public sealed class AutoResetEvent : EventWaitHandle
    {
        public AutoResetEvent(bool initialState) : base(initialState, EventResetMode.AutoReset) { }
    }

    public sealed class ManualResetEvent : EventWaitHandle
    {
        public ManualResetEvent(bool initialState) : base(initialState, EventResetMode.ManualReset) { }
    }
}
