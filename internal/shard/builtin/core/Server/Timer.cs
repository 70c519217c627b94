using System;

#pragma warning disable 414 // only the simulator reads some of the fields

namespace Server
{
    public enum TimerPriority
    {
        EveryTick,
        TenMS,
        TwentyFiveMS,
        FiftyMS,
        TwoFiftyMS,
        OneSecond,
        FiveSeconds,
        OneMinute,
    }

    public delegate void TimerCallback();

    public delegate void TimerStateCallback(object state);

    public delegate void TimerStateCallback<in T>(T state);

    public delegate void TimerStateCallback<in T1, in T2>(T1 state1, T2 state2);

    public delegate void TimerStateCallback<in T1, in T2, in T3>(T1 state1, T2 state2, T3 state3);

    // The simulator's clock ticks the timers that have been started. No time passes in a preview.
    public class Timer
    {
        private readonly int m_Count;
        private bool m_Running;
        private Action m_Callback;

        public TimeSpan Delay { get; set; }
        public TimeSpan Interval { get; set; }
        public TimerPriority Priority { get; set; }
        public DateTime Next { get; private set; }

        public bool Running
        {
            get => m_Running;
            set
            {
                if (value)
                {
                    Start();
                }
                else
                {
                    Stop();
                }
            }
        }

        public Timer(TimeSpan delay) : this(delay, TimeSpan.Zero, 1) { }

        public Timer(TimeSpan delay, TimeSpan interval) : this(delay, interval, 0) { }

        public Timer(TimeSpan delay, TimeSpan interval, int count)
        {
            Delay = delay;
            Interval = interval;
            m_Count = count;
        }

        public void Start()
        {
            m_Running = true;
        }

        public void Stop()
        {
            m_Running = false;
        }

        protected virtual void OnTick() => m_Callback?.Invoke();

        // The simulator names a timer after the last delegate that it holds.
        private class DelayCallTimer : Timer
        {
            private readonly Delegate m_Named;

            public DelayCallTimer(TimeSpan delay, TimeSpan interval, int count, Delegate named, Action callback)
                : base(delay, interval, count)
            {
                m_Named = named;
                m_Callback = named == null ? null : callback;
                Start();
            }
        }

        public static Timer DelayCall(TimerCallback callback) =>
            DelayCall(TimeSpan.Zero, TimeSpan.Zero, 1, callback);

        public static Timer DelayCall(TimeSpan delay, TimerCallback callback) =>
            DelayCall(delay, TimeSpan.Zero, 1, callback);

        public static Timer DelayCall(TimeSpan delay, TimeSpan interval, TimerCallback callback) =>
            DelayCall(delay, interval, 0, callback);

        public static Timer DelayCall(TimeSpan delay, TimeSpan interval, int count, TimerCallback callback) =>
            new DelayCallTimer(delay, interval, count, callback, () => callback());

        public static Timer DelayCall(TimerStateCallback callback, object state) =>
            DelayCall(TimeSpan.Zero, TimeSpan.Zero, 1, callback, state);

        public static Timer DelayCall(TimeSpan delay, TimerStateCallback callback, object state) =>
            DelayCall(delay, TimeSpan.Zero, 1, callback, state);

        public static Timer DelayCall(TimeSpan delay, TimeSpan interval, TimerStateCallback callback, object state) =>
            DelayCall(delay, interval, 0, callback, state);

        public static Timer DelayCall(
            TimeSpan delay, TimeSpan interval, int count, TimerStateCallback callback, object state) =>
            new DelayCallTimer(delay, interval, count, callback, () => callback(state));

        public static Timer DelayCall<T>(TimerStateCallback<T> callback, T state) =>
            DelayCall(TimeSpan.Zero, TimeSpan.Zero, 1, callback, state);

        public static Timer DelayCall<T>(TimeSpan delay, TimerStateCallback<T> callback, T state) =>
            DelayCall(delay, TimeSpan.Zero, 1, callback, state);

        public static Timer DelayCall<T>(TimeSpan delay, TimeSpan interval, TimerStateCallback<T> callback, T state) =>
            DelayCall(delay, interval, 0, callback, state);

        public static Timer DelayCall<T>(
            TimeSpan delay, TimeSpan interval, int count, TimerStateCallback<T> callback, T state) =>
            new DelayCallTimer(delay, interval, count, callback, () => callback(state));

        public static Timer DelayCall<T1, T2>(TimerStateCallback<T1, T2> callback, T1 state1, T2 state2) =>
            DelayCall(TimeSpan.Zero, TimeSpan.Zero, 1, callback, state1, state2);

        public static Timer DelayCall<T1, T2>(
            TimeSpan delay, TimerStateCallback<T1, T2> callback, T1 state1, T2 state2) =>
            DelayCall(delay, TimeSpan.Zero, 1, callback, state1, state2);

        public static Timer DelayCall<T1, T2>(
            TimeSpan delay, TimeSpan interval, TimerStateCallback<T1, T2> callback, T1 state1, T2 state2) =>
            DelayCall(delay, interval, 0, callback, state1, state2);

        public static Timer DelayCall<T1, T2>(
            TimeSpan delay, TimeSpan interval, int count, TimerStateCallback<T1, T2> callback, T1 state1, T2 state2) =>
            new DelayCallTimer(delay, interval, count, callback, () => callback(state1, state2));

        public static Timer DelayCall<T1, T2, T3>(
            TimerStateCallback<T1, T2, T3> callback, T1 state1, T2 state2, T3 state3) =>
            DelayCall(TimeSpan.Zero, TimeSpan.Zero, 1, callback, state1, state2, state3);

        public static Timer DelayCall<T1, T2, T3>(
            TimeSpan delay, TimerStateCallback<T1, T2, T3> callback, T1 state1, T2 state2, T3 state3) =>
            DelayCall(delay, TimeSpan.Zero, 1, callback, state1, state2, state3);

        public static Timer DelayCall<T1, T2, T3>(
            TimeSpan delay, TimeSpan interval,
            TimerStateCallback<T1, T2, T3> callback, T1 state1, T2 state2, T3 state3) =>
            DelayCall(delay, interval, 0, callback, state1, state2, state3);

        public static Timer DelayCall<T1, T2, T3>(
            TimeSpan delay, TimeSpan interval, int count,
            TimerStateCallback<T1, T2, T3> callback, T1 state1, T2 state2, T3 state3) =>
            new DelayCallTimer(delay, interval, count, callback, () => callback(state1, state2, state3));
    }
}
