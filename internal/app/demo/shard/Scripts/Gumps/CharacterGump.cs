using Server.Network;

namespace Server.Gumps
{
    // Depends on the player. Try from.Female, from.Karma, from.Kills or from.AccessLevel.
    public class CharacterGump : EmberwickGump
    {
        private const int Restore = 1;

        private static readonly SkillName[] Shown = { SkillName.Swords, SkillName.Magery, SkillName.AnimalTaming };

        public CharacterGump(Mobile from)
        {
            bool staff = from.AccessLevel >= AccessLevel.GameMaster;

            AddWindow(470, staff ? 370 : 330, from.Name + " " + GetEpithet(from));
            AddPortrait(from, staff);

            AddStat(68, "Strength", from.Str);
            AddStat(90, "Dexterity", from.Dex);
            AddStat(112, "Intelligence", from.Int);
            AddImageTiled(214, 140, 230, 3, Theme.Rule);

            for (int i = 0; i < Shown.Length; i++)
            {
                Skill skill = from.Skills[Shown[i]];

                AddLabel(214, 152 + i * 22, Theme.White, skill.Name);
                AddLabel(400, 152 + i * 22, Theme.Gold, skill.Base.ToString("F1"));
            }

            AddImageTiled(214, 224, 230, 3, Theme.Rule);

            if (!from.Alive)
                AddLabel(214, 238, Theme.Grey, "A ghost, in need of a healer");
            else if (from.Kills >= 5)
                AddLabel(214, 238, Theme.Red, string.Format("Wanted for {0} murders", from.Kills));
            else
                AddLabel(214, 238, Theme.Green, "In good standing");

            AddLabel(214, 262, Theme.Grey, string.Format("Fame {0:N0}, karma {1:N0}", from.Fame, from.Karma));

            if (staff)
                AddChoice(26, 320, 4005, Restore, "Restore me (" + from.AccessLevel + ")");
        }

        private static string GetEpithet(Mobile m)
        {
            if (m.Karma >= 5000)
                return "the Kind";

            return m.Karma <= -5000 ? "the Dread" : "the Wanderer";
        }

        private void AddPortrait(Mobile m, bool staff)
        {
            int worn = m.Female ? 60000 : 50000;

            AddBackground(24, 60, 172, 246, Theme.Inset);
            AddImage(16, 62, m.Female ? 13 : 12, m.Alive ? 1010 : 2100);
            AddImage(16, 62, worn + 477); // boots
            AddImage(16, 62, worn + 469, staff ? 1644 : 1309); // robe
            AddImage(16, 62, worn + (m.Female ? 701 : 700), 1120); // hair
            AddImage(16, 62, worn + 617); // staff
        }

        private void AddStat(int y, string name, int value)
        {
            AddLabel(214, y, Theme.White, name);
            AddLabel(400, y, Theme.Gold, value.ToString());
        }

        public override void OnResponse(NetState sender, RelayInfo info)
        {
            Mobile from = sender.Mobile;

            if (info.ButtonID != Restore || from.AccessLevel < AccessLevel.GameMaster)
                return;

            from.Resurrect();
            from.InitStats(100, 100, 100);
            from.SendMessage("You feel much better.");
            from.SendGump(new CharacterGump(from));
        }
    }
}
