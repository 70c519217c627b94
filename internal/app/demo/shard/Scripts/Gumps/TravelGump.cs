using Server.Mobiles;

namespace Server.Gumps
{
    // A BaseGump, which lays itself out when it is sent and when it is refreshed.
    public class TravelGump : BaseGump
    {
        private const int Travel = 1, FirstPlace = 10;

        private class Place
        {
            public string Name, Advice;
            public Point3D Location;
            public bool Safe;
        }

        private static readonly Place[] Places =
        {
            new Place { Name = "Emberwick", Location = new Point3D(230, 232, 0), Safe = true, Advice = "Warm beds, fair prices, and guards who come when called." },
            new Place { Name = "Whispering Wood", Location = new Point3D(132, 140, 0), Advice = "Keep to the path. If a boulder moves, so should you." },
            new Place { Name = "The Mirefen", Location = new Point3D(118, 254, 0), Advice = "Bring a second pair of boots." },
            new Place { Name = "Ashen Peak", Location = new Point3D(238, 122, 20), Advice = "Settle your debts before you go." }
        };

        private int m_Selected;

        public TravelGump(PlayerMobile user) : base(user, 60, 60)
        {
        }

        public override void AddGumpLayout()
        {
            Place selected = Places[m_Selected];

            AddPage(0);
            AddBackground(0, 0, 480, 330, Theme.Slate);
            AddHtml(20, 20, 440, 24, Theme.Heading("#E8C86B", "Where to, " + User.Name + "?"), false, false);
            AddImageTiled(24, 46, 432, 3, Theme.Rule);

            for (int i = 0; i < Places.Length; i++)
            {
                int y = 64 + i * 52;

                AddButton(26, y, 2240 + i, 2240 + i, FirstPlace + i, GumpButtonType.Reply, 0);
                AddLabel(80, y + 3, i == m_Selected ? Theme.Gold : Theme.White, Places[i].Name);
                AddLabel(80, y + 22, Places[i].Safe ? Theme.Green : Theme.Red, Places[i].Safe ? "guarded" : "dangerous");
            }

            AddBackground(236, 62, 220, 204, Theme.Parchment);
            AddHtml(252, 80, 188, 24, Theme.Heading("#5A2410", selected.Name), false, false);
            AddHtml(256, 112, 184, 96, selected.Advice, false, false);
            AddHtmlLocalized(256, 226, 184, 20, 1060658, "Position\t" + selected.Location.X + ", " + selected.Location.Y, 0x3482, false, false);

            AddButton(320, 282, 242, 241, 0, GumpButtonType.Reply, 0);
            AddButton(392, 282, 247, 248, Travel, GumpButtonType.Reply, 0);
        }

        public override void OnResponse(RelayInfo info)
        {
            int index = info.ButtonID - FirstPlace;

            if (info.ButtonID == Travel)
            {
                User.MoveToWorld(Places[m_Selected].Location, Map.Felucca);
                User.PlaySound(0x1FC);
                User.SendMessage("You arrive at {0}.", Places[m_Selected].Name);
            }
            else if (index >= 0 && index < Places.Length)
            {
                m_Selected = index;
                Refresh();
            }
        }
    }
}
