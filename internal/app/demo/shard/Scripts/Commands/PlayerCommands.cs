using Server.Gumps;

namespace Server.Commands
{
    public static class PlayerCommands
    {
        public static void Initialize()
        {
            CommandSystem.Register("Welcome", AccessLevel.Player, Welcome_OnCommand);
            CommandSystem.Register("Character", AccessLevel.Player, Character_OnCommand);

            EventSink.Login += e => e.Mobile.SendGump(new WelcomeGump());
        }

        [Usage("Welcome")]
        [Description("Shows the town's news.")]
        private static void Welcome_OnCommand(CommandEventArgs e)
        {
            e.Mobile.CloseGump(typeof(WelcomeGump));
            e.Mobile.SendGump(new WelcomeGump());
        }

        [Usage("Character")]
        [Description("Shows your character sheet.")]
        private static void Character_OnCommand(CommandEventArgs e)
        {
            e.Mobile.CloseGump(typeof(CharacterGump));
            e.Mobile.SendGump(new CharacterGump(e.Mobile));
        }
    }
}
