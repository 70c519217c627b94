using System;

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

    // No time passes in a preview, so a timer runs but never ticks.
    public class Timer
    {
        public TimeSpan Delay { get; set; }
        public TimeSpan Interval { get; set; }
        public TimerPriority Priority { get; set; }
        public bool Running { get; set; }
        public DateTime Next => DateTime.UtcNow + Delay;

        public Timer(TimeSpan delay) : this(delay, TimeSpan.Zero, 1) { }

        public Timer(TimeSpan delay, TimeSpan interval) : this(delay, interval, 0) { }

        public Timer(TimeSpan delay, TimeSpan interval, int count)
        {
            Delay = delay;
            Interval = interval;
        }

        public void Start()
        {
            Running = true;
        }

        public void Stop()
        {
            Running = false;
        }

        protected virtual void OnTick() { }

        private static Timer Started(TimeSpan delay, TimeSpan interval) =>
            new Timer(delay, interval) { Running = true };

        public static Timer DelayCall(TimerCallback callback) => Started(TimeSpan.Zero, TimeSpan.Zero);

        public static Timer DelayCall(TimeSpan delay, TimerCallback callback) => Started(delay, TimeSpan.Zero);

        public static Timer DelayCall(TimeSpan delay, TimeSpan interval, TimerCallback callback) =>
            Started(delay, interval);

        public static Timer DelayCall(TimeSpan delay, TimeSpan interval, int count, TimerCallback callback) =>
            Started(delay, interval);

        public static Timer DelayCall(TimeSpan delay, TimerStateCallback callback, object state) =>
            Started(delay, TimeSpan.Zero);

        public static Timer DelayCall(TimeSpan delay, TimeSpan interval, TimerStateCallback callback, object state) =>
            Started(delay, interval);

        public static Timer DelayCall(
            TimeSpan delay, TimeSpan interval, int count, TimerStateCallback callback, object state) =>
            Started(delay, interval);

        public static Timer DelayCall<T>(TimerStateCallback<T> callback, T state) =>
            Started(TimeSpan.Zero, TimeSpan.Zero);

        public static Timer DelayCall<T>(TimeSpan delay, TimerStateCallback<T> callback, T state) =>
            Started(delay, TimeSpan.Zero);

        public static Timer DelayCall<T>(TimeSpan delay, TimeSpan interval, TimerStateCallback<T> callback, T state) =>
            Started(delay, interval);

        public static Timer DelayCall<T>(
            TimeSpan delay, TimeSpan interval, int count, TimerStateCallback<T> callback, T state) =>
            Started(delay, interval);

        public static Timer DelayCall<T1, T2>(
            TimeSpan delay, TimerStateCallback<T1, T2> callback, T1 state1, T2 state2) => Started(delay, TimeSpan.Zero);

        public static Timer DelayCall<T1, T2, T3>(
            TimeSpan delay, TimerStateCallback<T1, T2, T3> callback, T1 state1, T2 state2, T3 state3) =>
            Started(delay, TimeSpan.Zero);
    }
}
