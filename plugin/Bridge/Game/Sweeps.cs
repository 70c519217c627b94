using System;
using System.Collections;
using System.Collections.Generic;
using System.Diagnostics;

namespace Server.WebBridge
{
    /// <summary>Runs the periodic jobs. Each is an iterator, advanced briefly in each tick until it ends.</summary>
    internal static class Sweeps
    {
        private const int PlayersPerLine = 100;
        private const int StaffSeconds = 5;

        private sealed class Sweep
        {
            public Func<IEnumerable> Begin;
            public Func<int> Seconds;
            public int SecondsWaited;
            public IEnumerator Steps;
        }

        private static readonly Queue<Sweep> Running = new Queue<Sweep>();

        private static readonly Sweep[] All =
        {
            new Sweep { Begin = RunRegistry.Expire, Seconds = () => 1 },
            new Sweep { Begin = StaffList.Run, Seconds = () => StaffSeconds },
            new Sweep { Begin = Vitals, Seconds = () => Bridge.Settings.VitalsSeconds },
            new Sweep { Begin = HouseSweep.Run, Seconds = () => Bridge.Settings.HouseSeconds },
            new Sweep { Begin = EconomySweep.Run, Seconds = () => Bridge.Settings.EconomySeconds }
        };

        public static bool Busy => Running.Count > 0;

        public static void Start()
        {
            EconomySweep.TrackCoins();
            Timer.DelayCall(TimeSpan.FromSeconds(1), TimeSpan.FromSeconds(1), BeginDue);
        }

        /// <summary>Works until the deadline, a Stopwatch timestamp, but takes one step however late it is.</summary>
        public static void Work(long deadline)
        {
            while (Busy)
            {
                Sweep sweep = Running.Peek();
                bool more = false;
                try
                {
                    more = sweep.Steps.MoveNext();
                }
                finally
                {
                    if (!more)
                        Running.Dequeue().Steps = null;
                }
                if (Stopwatch.GetTimestamp() >= deadline)
                    return;
            }
        }

        private static void BeginDue()
        {
            foreach (Sweep sweep in All)
            {
                if (sweep.Steps != null)
                    continue;
                sweep.SecondsWaited++;
                if (sweep.SecondsWaited < sweep.Seconds())
                    continue;
                sweep.SecondsWaited = 0;
                sweep.Steps = sweep.Begin().GetEnumerator();
                Running.Enqueue(sweep);
            }
        }

        private static IEnumerable Vitals()
        {
            if (!Bridge.Link.Connected)
                yield break;
            List<Mobile> players = Characters.OnlinePlayers();

            // Staff go last, so that a short line does not show where the gateway took them out.
            List<Mobile> staff = players.FindAll(StaffList.IsStaff);
            players.RemoveAll(StaffList.IsStaff);
            players.AddRange(staff);
            for (int next = 0; next < players.Count;)
            {
                JsonWriter message = Bridge.Outbox.Begin("sweep.vitals").Int("online", players.Count)
                    .Int("staffOnline", staff.Count).Array("players");
                do
                {
                    Mobile player = players[next++];
                    if (!player.Deleted)
                        message.Object().Identity(player).Vitals(player).EndObject();
                    yield return null;
                } while (next < players.Count && next % PlayersPerLine != 0);
                Bridge.Outbox.Pass(message.EndArray());
            }
        }
    }
}
