using Server;
using Server.Gumps;
using Server.Items;

class TextDefinition { public static implicit operator TextDefinition(int v) => null; }

class Lantern : Container
{
    Lantern() : base(1) { } // want static 1
    public override int LabelNumber => 2; // want cliloc 2
    public override int DefaultGumpID => 3; // want gump 3
    public override int GetDropSound() => 4; // want sound 4

    void Light(int look) { ItemID = look; }
    void Shift(int look) { look++; ItemID = look; }
    void Pick(int look) { if (look > 5) ItemID = look; }
    void Loop(int look) { Loop(look); }
    void Remember(int itemID, int text, int price) { }
    static void Ring(Mobile m, int tone) { m.PlaySound(tone); }
    static void Tell(Mobile m, int text) { if (text > 0) m.SendLocalizedMessage(text); }
    static void Title(TextDefinition text) { }

    void Use(Mobile m, Gump g, bool flag, int n)
    {
        Light(10); // want static 10
        Shift(11);
        Pick(12);
        Loop(13);
        Remember(14, 1042001, 1042001);
        Amount = 1042001;
        Ring(m, 15); // want sound 15
        Tell(m, 1);
        Tell(m, 2000001); // want cliloc 2000001
        Title(0);
        Title(1042001); // want cliloc 1042001
        Hue = 0;
        Hue = flag ? 16 : 17; // want hue 16, hue 17
        Hue = n switch { 1 => 18, _ => 19 }; // want hue 18, hue 19
        m.Body = Utility.RandomList(20, 21); // want body 20, body 21
        m.SendMessage(1042001, "a cliloc in the wrong place"); // want hue 1042001
        m.FixedEffect(22, 1, 1); // want static 22
        g.AddButton(1, 1, 23, 24, 1); // want gump 23, gump 24
        new GumpImage(1, 1, 25); // want gump 25
        new ContextMenuEntry(6123);
        new ContextMenuEntry(1150110); // want cliloc 1150110
    }
}

class Hut : BaseMulti
{
    Item sign;

    Hut(int plan) : base(plan) { }
    Hut() : this(30) { } // want multi 30
    void Remember(int itemID) { }
    void ChangeSign(int look) { sign.ItemID = look; }

    void Rebuild()
    {
        ItemID = 31; // want multi 31
        ChangeSign(32); // want static 32
    }
}
