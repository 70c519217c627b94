namespace Server.Gumps
{
    // The look that the shard's gumps share.
    public static class Theme
    {
        public const int Slate = 9270, Parchment = 3000, Inset = 2620, Paper = 9350, Rule = 96;
        public const int White = 1152, Gold = 2212, Grey = 2100, Red = 1600, Green = 1400;

        public static string Color(string color, string text)
        {
            return string.Format("<basefont color={0}>{1}</basefont>", color, text);
        }

        public static string Heading(string color, string text)
        {
            return "<center><big>" + Color(color, text) + "</big></center>";
        }
    }

    public abstract class EmberwickGump : Gump
    {
        protected EmberwickGump() : base(60, 60)
        {
        }

        protected void AddWindow(int width, int height, string title)
        {
            AddPage(0);
            AddBackground(0, 0, width, height, Theme.Slate);
            AddHtml(20, 20, width - 40, 24, Theme.Heading("#E8C86B", title), false, false);
            AddImageTiled(24, 46, width - 48, 3, Theme.Rule);
        }

        protected void AddChoice(int x, int y, int artID, int buttonID, string text)
        {
            AddButton(x, y, artID, artID + 2, buttonID, GumpButtonType.Reply, 0);
            AddLabel(x + 36, y + 2, Theme.White, text);
        }
    }
}
