using Server;
using Server.Gumps;

namespace Inn
{
    public class MenuGump : Gump { }

    public class Keeper : Mobile
    {
        private class BillGump : Gump { }

        public void Directly(Mobile to) { to?.SendGump(new MenuGump()); }

        public void ByVariable(Mobile to, bool leaving)
        {
            Gump gump = new MenuGump();
            gump = leaving ? new BillGump() : gump;
            to.SendGump(gump);
        }

        public void ByItself() => new MenuGump().Send();
        public void Whatever(Mobile to, Gump gump) { to.SendGump(gump); }
        public Gump OnlyBuilds() { return new MenuGump(); /* to.SendGump(it) */ }
        public virtual void OnThink() { }
    }

    public class NightKeeper : Keeper
    {
        public override void OnThink() { }
    }
}
