using System;
using Server.Gumps;

namespace Server
{
    public enum AccessLevel { Player, GameMaster, Seer }

    public class Mobile
    {
        public string Name { get; set; }
        public void SendGump(Gump gump) { }
    }

    public class Item
    {
        public virtual void OnDoubleClick(Mobile from) { }
        public virtual void OnDoubleClick(Mobile from, int times) { }
        public virtual void OnDelete() { }
        private void Forget() { }
    }

    public class LoginEventArgs : EventArgs { }

    public static class EventSink
    {
        public static event Action<LoginEventArgs> Login, Logout;
    }

    public static class CommandSystem
    {
        public static void Register(string name, AccessLevel access, Action<EventArgs> handler) { }
    }
}

namespace Server.Gumps
{
    public class Gump
    {
        public void SendTo(object state) { }
        public void Send() { SendTo(null); }
    }
}
