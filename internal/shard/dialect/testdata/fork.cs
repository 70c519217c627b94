// As in ModernUO, the gump classes are among the scripts, and SendGump is an extension.
namespace Server.Gumps
{
    abstract class BaseGump { public virtual void SendTo(object state) { } }
    class Gump : BaseGump { public override void SendTo(object state) { } }
    class NoticeGump : BaseGump { }

    static class GumpSystem
    {
        public static void SendGump(this Mobile m, BaseGump g) { Post(g); }
        static void Post(BaseGump g) { g.SendTo(null); } // want sends
    }

    class Crier
    {
        void Modern(Mobile m) { m.SendGump(new NoticeGump()); } // want sends, NoticeGump
        void Legacy() { new Gump().SendTo(null); } // want sends, Gump
    }
}
