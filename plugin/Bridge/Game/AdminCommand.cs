using System;
using System.Collections;
using System.Collections.Generic;
using System.Diagnostics;
using Server.Commands;

namespace Server.WebBridge
{
    /// <summary>The [bridge command, and pings in both directions.</summary>
    internal static class AdminCommand
    {
        private static readonly TimeSpan PingTimeout = TimeSpan.FromSeconds(5);
        private static readonly Dictionary<string, Action> AwaitedPongs = new Dictionary<string, Action>();

        public static void Register(CommandPump commands)
        {
            CommandSystem.Register("Bridge", AccessLevel.Administrator, OnCommand);
            commands.AddQuery("bridge.ping", OnPing);
        }

        [Usage("Bridge status|reload|ping")]
        [Description("Shows, reconfigures or tests the link to the website's gateway.")]
        private static void OnCommand(CommandEventArgs e)
        {
            switch (e.Length == 0 ? "status" : e.GetString(0).ToLowerInvariant())
            {
                case "status":
                    Bridge.Guard(ShowStatus, e.Mobile);
                    break;
                case "reload":
                    Bridge.Guard(Reload, e.Mobile);
                    break;
                case "ping":
                    Bridge.Guard(Ping, e.Mobile);
                    break;
                default:
                    e.Mobile.SendMessage("Usage: " + CommandSystem.Prefix + "bridge status|reload|ping");
                    break;
            }
        }

        private static void ShowStatus(Mobile to)
        {
            LineQueue queue = Bridge.Outbox.Lasting;
            string linkState = Bridge.Link.Connected ? "connected" : "not connected";
            string state = Bridge.Settings.Enabled ? linkState : "switched off";
            to.SendMessage("Bridge: {0}, port {1}, protocol {2}.", state, Bridge.Settings.Port, GatewayLink.Protocol);
            to.SendMessage("Events: {0} in all, {1} waiting ({2} bytes), {3} dropped.",
                queue.Newest, queue.Lines, queue.Bytes, queue.Dropped);
            if (Bridge.Link.EarlierLines > 0)
                to.SendMessage("From before the restart: {0} events waiting.", Bridge.Link.EarlierLines);
            to.SendMessage("World events: {0}, {1} objects owned.",
                Bridge.Settings.EventsEnabled ? "on" : "off", RunRegistry.CountPresent(null));
            if (Bridge.Link.Problem != null)
                to.SendMessage("Last problem: " + Bridge.Link.Problem);
            if (Bridge.Link.Notice != null)
                to.SendMessage("From the gateway, " + Bridge.Link.Notice);
        }

        private static void Reload(Mobile to)
        {
            string problem = Bridge.Reload();
            to.SendMessage(problem == null ? "Bridge.cfg reloaded." : "Bridge.cfg was not reloaded: " + problem);
        }

        // The gateway answers a ping with a ping of the same id, which comes back through the core thread.
        private static void Ping(Mobile to)
        {
            if (!Bridge.Link.Connected)
            {
                to.SendMessage("The gateway is not connected.");
                return;
            }
            string id = Secrets.RandomHex(8);
            Stopwatch trip = Stopwatch.StartNew();
            AwaitedPongs[id] = () =>
                to.SendMessage("The gateway answered in {0:F1} ms.", trip.Elapsed.TotalMilliseconds);
            Bridge.Outbox.Answer(Bridge.Outbox.Begin("bridge.ping").String("id", id));
            Timer.DelayCall(PingTimeout, () =>
            {
                if (AwaitedPongs.Remove(id))
                    to.SendMessage("The gateway did not answer.");
            });
        }

        private static IEnumerable OnPing(Fields request, JsonWriter result)
        {
            Action report;
            if (AwaitedPongs.TryGetValue(request.String("id"), out report))
            {
                AwaitedPongs.Remove(request.String("id"));
                report();
            }
            LineQueue queue = Bridge.Outbox.Lasting;
            result.Int("emitted", queue.Newest).Int("queuedLines", queue.Lines)
                .Int("queuedBytes", queue.Bytes).Int("dropped", queue.Dropped);
            return null;
        }
    }
}
