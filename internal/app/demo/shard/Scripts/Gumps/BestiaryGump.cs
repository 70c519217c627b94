namespace Server.Gumps
{
    // One page for each creature. The client turns them without asking the server.
    public class BestiaryGump : Gump
    {
        private class Beast
        {
            public string Name, Haunt, Lore;
            public int Figurine, Might, Speed, Cunning;
        }

        private static readonly Beast[] Beasts =
        {
            new Beast
            {
                Name = "Ember Drake", Haunt = "Ashen Peak", Figurine = 0x20D6, Might = 95, Speed = 60, Cunning = 80,
                Lore = "It sleeps on warm stone and wakes hungry. Its scales turn any common blade, so strike beneath the wing, and <b>never</b> stand in front of its jaws."
            },
            new Beast
            {
                Name = "Dire Wolf", Haunt = "Whispering Wood", Figurine = 0x20EA, Might = 45, Speed = 90, Cunning = 55,
                Lore = "Where you see one, three see you. A patient tamer with a pack full of meat may win a friend for life."
            },
            new Beast
            {
                Name = "Moss Golem", Haunt = "Whispering Wood", Figurine = 0x20D7, Might = 85, Speed = 20, Cunning = 15,
                Lore = "Some say that they are boundary stones which grew tired of standing still. Slow to anger, and slower to stop."
            },
            new Beast
            {
                Name = "Cave Spider", Haunt = "Cinder Hollow", Figurine = 0x20FD, Might = 35, Speed = 75, Cunning = 40,
                Lore = "Its silk is prized by mages and its bite by nobody. Carry a cure."
            },
            new Beast
            {
                Name = "Bog Slime", Haunt = "the Mirefen", Figurine = 0x20E8, Might = 15, Speed = 25, Cunning = 5,
                Lore = "It eats boots, and takes on the colour of the last pair."
            }
        };

        public BestiaryGump() : base(60, 60)
        {
            AddPage(0);
            AddBackground(0, 0, 460, 350, Theme.Parchment);
            AddHtml(20, 22, 420, 24, Theme.Heading("#5A2410", "A Bestiary of Emberwick"), false, false);
            AddImageTiled(30, 48, 400, 3, Theme.Rule);

            for (int i = 0; i < Beasts.Length; i++)
            {
                int page = i + 1;

                AddPage(page);
                AddBeast(Beasts[i]);
                AddHtml(180, 306, 100, 20, string.Format("<center>{0} of {1}</center>", page, Beasts.Length), false, false);

                if (page > 1)
                    AddButton(30, 304, 4014, 4016, 0, GumpButtonType.Page, page - 1);

                if (page < Beasts.Length)
                    AddButton(400, 304, 4005, 4007, 0, GumpButtonType.Page, page + 1);
            }
        }

        private void AddBeast(Beast beast)
        {
            AddBackground(30, 64, 160, 140, Theme.Inset);
            AddItem(40, 74, beast.Figurine);

            AddHtml(208, 66, 220, 24, "<big>" + beast.Name + "</big>", false, false);
            AddHtml(208, 90, 220, 20, "<i>" + Theme.Color("#6B4A22", "Found in " + beast.Haunt) + "</i>", false, false);

            AddRating(128, "Might", beast.Might, 2055);
            AddRating(152, "Speed", beast.Speed, 2056);
            AddRating(176, "Cunning", beast.Cunning, 2054);

            AddHtml(30, 218, 400, 76, beast.Lore, false, false);
        }

        private void AddRating(int y, string name, int percent, int barID)
        {
            AddHtml(208, y, 90, 20, name, false, false);
            AddImage(300, y + 4, 2053);
            AddImageTiled(300, y + 4, 109 * percent / 100, 11, barID);
        }
    }
}
