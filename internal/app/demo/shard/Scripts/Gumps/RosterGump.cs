using System.Collections.Generic;

namespace Server.Gumps
{
    public class RosterEntry
    {
        public string Name { get; set; }
        public int Renown { get; set; }
        public bool Online { get; set; }

        public RosterEntry()
        {
            Name = Utility.RandomList("Aldric", "Brenna", "Corwin", "Isolde", "Tamsin") + Utility.RandomList(" the Bold", " of the Fen", " Ashwalker");
            Renown = Utility.RandomMinMax(100, 9000);
            Online = Utility.RandomBool();
        }
    }

    // Grows with the list that it is given. Try entries.Count, entries[0].Name or random.
    public class RosterGump : EmberwickGump
    {
        public RosterGump(List<RosterEntry> entries, string guildName = "The Lantern Bearers")
        {
            AddWindow(380, 120 + entries.Count * 26, guildName);

            AddLabel(56, 58, Theme.Gold, "Member");
            AddLabel(280, 58, Theme.Gold, "Renown");

            for (int i = 0; i < entries.Count; i++)
            {
                RosterEntry entry = entries[i];
                int y = 84 + i * 26;

                if (i % 2 == 0)
                    AddImageTiled(24, y, 332, 26, 2624);

                AddImage(32, y + 6, entry.Online ? 2118 : 2117);
                AddLabelCropped(56, y + 4, 210, 20, entry.Online ? Theme.White : Theme.Grey, entry.Name);
                AddLabel(280, y + 4, Theme.White, entry.Renown.ToString("N0"));
            }
        }
    }
}
