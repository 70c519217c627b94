using Server;
using Server.Gumps;
using Server.Mobiles;

class MenuGump : Gump { public MenuGump() : base(0, 0) { } }

class BillGump : BaseGump
{
    public BillGump(PlayerMobile user) : base(user) { }
    public override void AddGumpLayout() { }
    public void Pay() { Refresh(); } // want sends, BillGump
}

class ShopGump : Gump
{
    public Mobile User;

    public ShopGump() : base(0, 0) { }
    public void Send() { Deliver(); }
    void Deliver() { User.SendGump(this); } // want sends, ShopGump
    public void SendInvoice() { User.SendMessage("paid"); }
}

class Keeper
{
    MenuGump menu;
    Gump any;

    void Direct(Mobile m) { m?.SendGump(new MenuGump()); } // want sends, MenuGump
    void ToState(Mobile m) { new MenuGump().SendTo(m.NetState); } // want sends, MenuGump
    void Either(PlayerMobile m) // want sends, MenuGump, BillGump
    {
        Gump shown = new MenuGump();
        shown = m.Alive ? new BillGump(m) : shown;
        m.SendGump(shown);
    }
    void Field(Mobile m) { m.SendGump(menu); } // want sends, MenuGump
    void SomeField(Mobile m) { m.SendGump(any); } // want sends
    void Cast(Mobile m) { m.SendGump((MenuGump)any); } // want sends, MenuGump
    void Later(Mobile m) { Timer.DelayCall(default, () => m.SendGump(new MenuGump())); } // want sends, MenuGump
    void Static(PlayerMobile m) { BaseGump.SendGump(new BillGump(m)); } // want sends, BillGump
    void Unresolved(Missing m) { m.SendGump(new MenuGump()); } // want sends, MenuGump

    static void Show(Mobile m, Gump shown) { m.SendGump(shown); } // want sends
    void ThroughHelper(Mobile m) { Show(m, new MenuGump()); } // want sends, MenuGump
    void Again(BillGump bill) { bill.Refresh(); } // want sends, BillGump
    void ByItself() { new ShopGump().Send(); } // want sends, ShopGump

    static void Keep(Gump gump) { Keep(gump); }
    void OnlyBuilds() { Keep(new MenuGump()); /* m.SendGump(it) */ }
    void OnlyNamedSo() { new ShopGump().SendInvoice(); }
    void ShowsAgainAtItsEnd(PlayerMobile m) { new BillGump(m).Pay(); }
    void SendGump(Mobile m) { m.SendMessage("closed"); }
    void CallsANamesake(Mobile m) { SendGump(m); }
}
