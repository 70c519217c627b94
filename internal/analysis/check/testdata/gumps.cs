using System.Collections.Generic;
using Server;
using Server.Gumps;

static class Callers
{
    static void Open(Mobile from, int chosen, Item prize)
    {
        from.SendGump(new RankGump(from, 1));
        from.SendGump(new RankGump(from, 3));
        from.SendGump(new TitleGump(null));
        from.SendGump(new ShareGump(chosen));
        from.SendGump(new ScoreGump(from));
        from.SendGump(new PrizeGump(prize));
    }
}

class RankGump : Gump
{
    static string[] Ranks = { "page", "squire", "knight" };
    public RankGump(Mobile from, int rank) : base(0, 0)
    {
        AddLabel(0, 0, 0, from.Name);
        AddLabel(0, 20, 0, Ranks[rank]); // want gump-throws: IndexOutOfRangeException when it is opened with rank = 3, as in gumps.cs (line 10)
    }
}

class TitleGump : Gump
{
    public TitleGump(string title) : base(0, 0) { AddLabel(0, 0, 0, title.ToUpper()); } // want gump-throws: with title = null
}

// These three throw only on stand-ins, which no caller is known to pass.
class ShareGump : Gump
{
    public ShareGump(int members) : base(0, 0) { AddPage(100 / members); }
}

class ScoreGump : Gump
{
    static Dictionary<Mobile, int> Scores = new Dictionary<Mobile, int>();
    public ScoreGump(Mobile from) : base(0, 0) { AddPage(Scores[from]); }
}

class PrizeGump : Gump
{
    public PrizeGump(Item prize) : base(0, 0) { AddLabel(0, 0, 0, prize.Parent.ToString()); }
}

class BookGump : Gump
{
    public BookGump() : base(0, 0)
    {
        AddPage(0);
        AddButton(0, 0, 4005, 4005, 0, GumpButtonType.Page, 0);
        AddPage(1);
        AddButton(0, 30, 4005, 4005, 0, GumpButtonType.Page, 2);
        AddButton(0, 60, 4005, 4005, 1, GumpButtonType.Reply, 0); // want gump-layout: replies 1 lies under the one that replies 2
        AddButton(4, 60, 4005, 4005, 2, GumpButtonType.Reply, 0);
        AddButton(22, 60, 4005, 4005, 3, GumpButtonType.Reply, 0);
        AddPage(2);
        AddButton(0, 60, 4005, 4005, 4, GumpButtonType.Reply, 0);
        AddButton(0, 30, 4005, 4005, 0, GumpButtonType.Page, 3); // want gump-layout: turns to page 3
        AddHtml(0, 90, 60, 20, "Far too many words for so small a box", false, false); // want gump-layout: small a box
        AddHtml(0, 120, 60, 20, "Far too many words for so small a box", false, true);
        AddHtml(0, 150, 200, 20, "It fits<br>", false, false);
        AddLabelCropped(0, 180, 40, 20, 0, "A heading that is cropped"); // want gump-layout: does not fit its box of 40 x 20
        AddLabelCropped(0, 210, 40, 20, 0, new string('w', 30));
    }
}
