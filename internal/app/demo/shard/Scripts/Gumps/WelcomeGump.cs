using Server.Network;

namespace Server.Gumps
{
    // A fixed layout. Change a number, save, and watch the preview.
    public class WelcomeGump : Gump
    {
        private const string News =
            "<basefont color=#7A2E12><b>The drakes are awake.</b></basefont> Smoke has been seen over Ashen Peak " +
            "for three nights, and the road north is closed to carts.<br><br>" +
            "New in town? Buy a lantern from the provisioner, read the <i>bestiary</i> before you " +
            "enter the Mirefen, and never pet a wolf that is larger than your horse.<br><br>" +
            "Guild charters are sold at the town hall.";

        public WelcomeGump() : base(60, 60)
        {
            AddPage(0);
            AddBackground(0, 0, 500, 440, 9270);
            AddImage(20, 20, 1419);
            AddHtml(20, 160, 460, 24, Theme.Heading("#E8C86B", "Welcome to Emberwick"), false, false);
            AddImageTiled(24, 186, 452, 3, 96);

            AddHtml(24, 200, 452, 120, News, true, true);

            AddButton(26, 334, 4005, 4007, 1, GumpButtonType.Reply, 0);
            AddLabel(62, 336, 1152, "Bestiary");
            AddButton(176, 334, 4005, 4007, 2, GumpButtonType.Reply, 0);
            AddLabel(212, 336, 1152, "Provisioner");
            AddButton(336, 334, 4005, 4007, 3, GumpButtonType.Reply, 0);
            AddLabel(372, 336, 1152, "Found a guild");

            AddImageTiled(24, 372, 452, 3, 96);
            AddCheck(28, 391, 210, 211, true, 1);
            AddLabel(56, 391, 2100, "Show this when I log in");
            AddButton(410, 389, 247, 248, 4, GumpButtonType.Reply, 0);
            AddTooltip(1011036);
        }

        public override void OnResponse(NetState sender, RelayInfo info)
        {
            Mobile from = sender.Mobile;

            switch (info.ButtonID)
            {
                case 1:
                    from.SendGump(new BestiaryGump());
                    break;
                case 2:
                    from.SendGump(new ProvisionerGump(from, 0));
                    break;
                case 3:
                    from.SendGump(new CharterGump(from));
                    break;
                case 4:
                    from.SendMessage(info.IsSwitched(1) ? "Until next time." : "Say [Welcome to read the news again.");
                    break;
            }
        }
    }
}
