using System;
using System.Collections.Generic;
using System.Globalization;
using Server.Commands;

namespace Server.WebBridge
{
    /// <summary>Reports what staff do, and signs of cheating.</summary>
    internal static class StaffAudit
    {
        private const int FastWalkQuietMilliseconds = 5000;

        private static readonly HashSet<Mobile> RecentFastWalkers = new HashSet<Mobile>();
        private static long _fastWalkersExpire;

        public static void Subscribe()
        {
            EventSink.Command += GameEvents.Reporter<CommandEventArgs>(OnCommand).Invoke;
            EventSink.OnPropertyChanged += GameEvents.Reporter<OnPropertyChangedEventArgs>(OnSet).Invoke;
            EventSink.FastWalk += GameEvents.Reporter<FastWalkEventArgs>(OnFastWalk).Invoke;
        }

        private static JsonWriter By(string kind, string role, Mobile mobile)
        {
            return Bridge.Outbox.Begin(kind).Who(role, mobile).Account(mobile?.Account);
        }

        private static void OnCommand(CommandEventArgs e)
        {
            if (e.Mobile == null || e.Mobile.AccessLevel < AccessLevel.Counselor)
                return;
            JsonWriter message = By("audit.command", "actor", e.Mobile).Text("command", e.Command).Array("arguments");
            foreach (string argument in Privacy.ScrubArguments(e.Command, e.Arguments))
                message.String(null, argument);
            Bridge.Outbox.Keep(message.EndArray());
        }

        private static void OnSet(OnPropertyChangedEventArgs e)
        {
            bool secret = Privacy.NamesSecret(e.Property.Name);
            Bridge.Outbox.Keep(By("audit.set", "actor", e.Mobile)
                .What("target", e.Instance as IEntity).String("targetType", e.Instance?.GetType().Name)
                .String("property", e.Property.Name)
                .Text("old", secret ? Privacy.Redacted : Show(e.OldValue))
                .Text("new", secret ? Privacy.Redacted : Show(e.NewValue)));
        }

        private static string Show(object value) =>
            value == null ? null : Convert.ToString(value, CultureInfo.InvariantCulture);

        // The server raises this at every step, so one cheat could push everything else out of the queue.
        private static void OnFastWalk(FastWalkEventArgs e)
        {
            if (Core.TickCount >= _fastWalkersExpire)
            {
                RecentFastWalkers.Clear();
                _fastWalkersExpire = Core.TickCount + FastWalkQuietMilliseconds;
            }
            Mobile player = e.NetState?.Mobile;
            if (player != null && RecentFastWalkers.Add(player))
                Bridge.Outbox.Keep(By("cheat.fastwalk", "player", player).Place("place", player.Map, player.Location));
        }
    }
}
