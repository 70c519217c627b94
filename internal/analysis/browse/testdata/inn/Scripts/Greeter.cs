using System;
using Server;

namespace Inn
{
    public static class Greeter
    {
        private const string TollCommand = "Toll";

        public static void Initialize()
        {
            EventSink.Login += e => { };
            Server.EventSink.Login += new Action<LoginEventArgs>(OnLogin);
            CommandSystem.Register("Ring", AccessLevel.Player, OnRing);
            CommandSystem.Register(TollCommand, AccessLevel.GameMaster, Greeter.OnRing);
        }

        private static void OnLogin(Mobile mobile) { }
        private static void OnLogin(LoginEventArgs e) { }
        private static void OnRing(EventArgs e) { ((INoisy)new Gong()).Ring(); }
    }

    public abstract class BaseCommand
    {
        public string[] Commands;
        public AccessLevel AccessLevel;
        public virtual void Execute() { }
    }

    public class EvictCommand : BaseCommand
    {
        public EvictCommand() { AccessLevel = AccessLevel.Seer; Commands = new[] { "Evict", "Shoo" }; }
        public override void Execute() { }
    }
}
