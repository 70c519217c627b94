using Server;
using Server.Gumps;

abstract class Trinket : Item
{
    const int Typo = 100001;
    protected Trinket(int look, int colour) : base(look) { Hue = colour; }
    protected Trinket() : this(0x0EED, 3) { }
    protected Trinket(bool a) : this(0x0EEE, 0) { } // want art: no item 3822 (0xEEE)
    protected Trinket(string a) : this(0x0EED, 0x0EED) { } // want art: no hue 3821

    public override int LabelNumber => Typo; // want cliloc: no cliloc 100001

    static void Tell(Mobile m, int message) { if (message > 0) m.SendLocalizedMessage(message); }

    void Speak(Mobile m, string anything)
    {
        m.SendLocalizedMessage(1000001);
        m.SendLocalizedMessage(m.Alive ? 1000001 : 1000009); // want cliloc: no cliloc 1000009
        Tell(m, 1000008); // want cliloc: no cliloc 1000008
        Tell(m, 1);
        m.SendLocalizedMessage(1000002); // want cliloc: takes 2 arguments but is given 0
        m.SendLocalizedMessage(1000002, m.Name); // want cliloc: takes 2 arguments but is given 1
        m.SendLocalizedMessage(1000002, $"{m.Name}\t{Amount}\t{Hue}"); // want cliloc: but is given 3
        m.SendLocalizedMessage(1000002, string.Format("{0}\t{1}", m.Name, Amount));
        m.SendLocalizedMessage(1000002, "@a@b");
        m.SendLocalizedMessage(1000002, anything);
        m.Body = 400;
        m.Body = Utility.RandomList(400, 999); // want art: no body 999
        new Gump(0, 0).AddImage(0, 0, 77); // want art: no gump 77
        m.SendLocalizedMessage(1000007); // asw:ignore cliloc: it comes with our patch
        // asw:ignore
        m.SendLocalizedMessage(1000007);
        m.SendLocalizedMessage(1000007); /* asw:ignore art */ // want cliloc: no cliloc
        m.SendLocalizedMessage(1000007); // asw:ignore clilco // want cliloc: no cliloc
    }
}
