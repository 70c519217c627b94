using Server.Network;

namespace Server.Gumps
{
    public enum CharterStep
    {
        Name,
        Calling,
        Seal
    }

    // A wizard: each reply sends the next step. Press its buttons in the preview.
    public class CharterGump : EmberwickGump
    {
        private const int Back = 1, Forward = 2;
        private const int NameEntry = 0;

        private static readonly string[] Callings = { "Warriors", "Mages", "Merchants" };
        private static readonly string[] Mottoes = { "First through the gate", "We read the warnings", "Nothing is priceless" };
        private static readonly int[] Emblems = { 0x1B76, 0xEFA, 0xEEF };

        private readonly CharterStep m_Step;
        private readonly string m_Name;
        private readonly int m_Calling;

        public CharterGump(Mobile from) : this(CharterStep.Name, from.Name + "'s Company", 0)
        {
        }

        public CharterGump(CharterStep step, string name, int calling)
        {
            m_Step = step;
            m_Name = name;
            m_Calling = calling;

            AddWindow(420, 330, "Found a Guild");
            AddProgress();

            switch (step)
            {
                case CharterStep.Name:
                    AddNameStep();
                    break;
                case CharterStep.Calling:
                    AddCallingStep();
                    break;
                default:
                    AddSealStep();
                    break;
            }

            if (step > CharterStep.Name)
                AddChoice(26, 282, 4014, Back, "Back");

            if (step < CharterStep.Seal)
                AddChoice(316, 282, 4005, Forward, "Next");
            else
                AddChoice(316, 282, 4023, Forward, "Sign");
        }

        private void AddProgress()
        {
            for (CharterStep step = CharterStep.Name; step <= CharterStep.Seal; step++)
            {
                int x = 56 + (int)step * 116;

                AddImage(x, 63, step <= m_Step ? 2118 : 2117);
                AddLabel(x + 22, 61, step == m_Step ? Theme.Gold : Theme.Grey, step.ToString());
            }
        }

        private void AddNameStep()
        {
            AddItem(36, 108, 0x14F0);
            AddHtml(100, 104, 290, 60, Theme.Color("#D4C49A", "By what name shall the heralds cry your deeds? It must have at least three letters."), false, false);
            AddBackground(36, 184, 348, 30, Theme.Paper);
            AddTextEntry(44, 190, 332, 20, 0, NameEntry, m_Name, 30);
        }

        private void AddCallingStep()
        {
            AddGroup(1);

            for (int i = 0; i < Callings.Length; i++)
            {
                int y = 94 + i * 60;

                AddBackground(26, y, 368, 56, Theme.Inset);
                AddRadio(40, y + 18, 208, 209, i == m_Calling, i);
                AddItem(70, y + 4, Emblems[i]);
                AddLabel(132, y + 8, Theme.White, Callings[i]);
                AddLabel(132, y + 28, Theme.Grey, Mottoes[i]);
            }
        }

        private void AddSealStep()
        {
            string charter = string.Format(
                "<center>Let it be known that<br><big>{0}</big><br>is a guild of {1}.<br><i>{2}</i></center>",
                Utility.FixHtml(m_Name), Callings[m_Calling].ToLower(), Mottoes[m_Calling]);

            AddBackground(36, 96, 348, 172, Theme.Parchment);
            AddHtml(56, 114, 308, 80, charter, false, false);
            AddImage(184, 198, 9004);
        }

        public override void OnResponse(NetState sender, RelayInfo info)
        {
            Mobile from = sender.Mobile;

            if (info.ButtonID == Back)
                from.SendGump(new CharterGump(m_Step - 1, m_Name, m_Calling));
            else if (info.ButtonID == Forward)
                Advance(from, info);
            else
                from.SendMessage("You roll the charter up again.");
        }

        private void Advance(Mobile from, RelayInfo info)
        {
            switch (m_Step)
            {
                case CharterStep.Name:
                    TextRelay entry = info.GetTextEntry(NameEntry);
                    string name = entry == null ? "" : entry.Text.Trim();

                    if (name.Length < 3)
                        from.SendMessage(Theme.Red, "That name is too short.");

                    from.SendGump(new CharterGump(name.Length < 3 ? CharterStep.Name : CharterStep.Calling, name, m_Calling));
                    break;
                case CharterStep.Calling:
                    int calling = m_Calling;

                    for (int i = 0; i < Callings.Length; i++)
                    {
                        if (info.IsSwitched(i))
                            calling = i;
                    }

                    from.SendGump(new CharterGump(CharterStep.Seal, m_Name, calling));
                    break;
                default:
                    from.PlaySound(0x249);
                    from.SendMessage(Theme.Green, "{0} is founded!", m_Name);
                    break;
            }
        }
    }
}
