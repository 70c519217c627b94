using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Runtime.InteropServices;
using Server.WebBridge;

namespace Server.BridgeScaffold
{
    /// <summary>
    /// Times the core thread, in microseconds. Its CPU time is not disturbed by other processes,
    /// while wall time would show it blocking.
    /// </summary>
    internal static class TickTimes
    {
        private const int LinuxThreadClock = 3;

        private static readonly List<double> Ticks = new List<double>(), Turns = new List<double>(), Bursts = new List<double>();
        private static double _tickStart, _turnStart, _longestWithCollection;
        private static int _collections;
        private static Timer _load;

        [DllImport("libc")]
        private static extern int clock_gettime(int clock, [Out] long[] time);

        private static readonly long[] Clock = new long[2];

        private static double Wall => Stopwatch.GetTimestamp() * 1e6 / Stopwatch.Frequency;

        private static double Cpu => Core.Unix && clock_gettime(LinuxThreadClock, Clock) == 0 ? Clock[0] * 1e6 + Clock[1] / 1e3 : Wall;

        /// <summary>Core.Slice holds the bridge's turn, which is all its sweeps and commands, and ends each tick.</summary>
        public static void Attach()
        {
            Slice bridge = Core.Slice;
            Core.Slice = () =>
            {
                _collections = GC.CollectionCount(0);
                _turnStart = Cpu;
                bridge?.Invoke();
                double now = Cpu;
                if (GC.CollectionCount(0) == _collections)
                    Turns.Add(now - _turnStart);
                else
                    _longestWithCollection = Math.Max(_longestWithCollection, now - _turnStart);
                Ticks.Add(now - _tickStart);
                _tickStart = now;
            };
        }

        public static void SkipTick() => _tickStart = Cpu;

        public static void Obey(Fields order, Mobile player, JsonWriter answer)
        {
            switch (order.String("do"))
            {
                case "emit":
                    answer.Number("microseconds", CpuPerEvent(player, order.Int("count")));
                    break;
                case "load":
                    Load(player, order.Int("count"));
                    break;
                case "queue":
                    LineQueue queue = Bridge.Outbox.Lasting;
                    answer.Bool("connected", Bridge.Link.Connected).Bool("loading", _load?.Running == true).Int("emitted", queue.Newest)
                        .Int("lines", queue.Lines).Int("bytes", queue.Bytes).Int("dropped", queue.Dropped);
                    break;
                case "heap":
                    answer.Int("bytes", GC.GetTotalMemory(true));
                    break;
                case "times":
                    Report(answer.Number("longestWithCollection", _longestWithCollection), "tick", Ticks);
                    Report(answer, "turn", Turns);
                    Report(answer, "burst", Bursts);
                    _longestWithCollection = 0;
                    break;
                default:
                    throw new ArgumentException("unknown order");
            }
        }

        private static void Emit(Mobile player, int count)
        {
            for (int i = 0; i < count; i++)
                EventSink.InvokeFameChange(new FameChangeEventArgs(player, i, i + 1));
        }

        private static double CpuPerEvent(Mobile player, int count)
        {
            double start = Cpu;
            Emit(player, count);
            return (Cpu - start) / count;
        }

        /// <summary>Emits this many events, 200 every 10 ms.</summary>
        private static void Load(Mobile player, int count)
        {
            const int burst = 200;
            _load = Timer.DelayCall(TimeSpan.Zero, TimeSpan.FromMilliseconds(10), count / burst, () =>
            {
                double start = Wall;
                Emit(player, burst);
                Bursts.Add(Wall - start);
            });
        }

        private static void Report(JsonWriter answer, string name, List<double> samples)
        {
            samples.Sort();
            if (samples.Count > 0)
            {
                answer.Object(name).Number("median", samples[samples.Count / 2]).Number("p99", samples[samples.Count * 99 / 100])
                    .Number("max", samples[samples.Count - 1]).EndObject();
            }
            samples.Clear();
        }
    }
}
