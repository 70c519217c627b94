using Server.Items;
using Server.Network;
using Server.Prompts;
using Server.Targeting;

namespace Server.Gumps
{
    // One prize asks for a target, one for a text, and one for nothing.
    public class PrizeGump : EmberwickGump
    {
        private const int Strength = 101, Blade = 102, Purse = 103;
        private const int StrengthPrice = 10, BladePrice = 15, PursePrice = 5;

        private readonly PrizeStone m_Stone;

        public PrizeGump(PrizeStone stone, Mobile from)
        {
            m_Stone = stone;

            AddWindow(340, 262, "The Prize Stone");

            AddPrize(0, Strength, 0xF0B, "A gift of strength", StrengthPrice);
            AddPrize(1, Blade, 0xF61, "A blade, engraved", BladePrice);
            AddPrize(2, Purse, 0xEEF, "A purse of gold", PursePrice);

            AddLabel(28, 220, Theme.Grey, "Your tokens: " + from.Backpack.GetAmount(typeof(PrizeToken)));
            AddButton(250, 218, 242, 241, 0, GumpButtonType.Reply, 0);
        }

        private void AddPrize(int row, int buttonID, int itemID, string name, int price)
        {
            int y = 58 + row * 50;

            AddItem(24, y, itemID);
            AddChoice(80, y + 12, 4005, buttonID, name);
            AddLabel(292, y + 14, Theme.Gold, price.ToString());
        }

        public override void OnResponse(NetState sender, RelayInfo info)
        {
            Mobile from = sender.Mobile;

            switch (info.ButtonID)
            {
                case Strength:
                    from.SendMessage("Who shall have the gift?");
                    from.Target = new GiftTarget(m_Stone);
                    break;
                case Blade:
                    from.SendMessage("What shall the blade be called?");
                    from.Prompt = new NamePrompt(m_Stone);
                    break;
                case Purse:
                    if (m_Stone.Charge(from, PursePrice))
                    {
                        from.AddToBackpack(new Gold(250));
                        from.PlaySound(0x32);
                    }
                    break;
            }
        }

        private class GiftTarget : Target
        {
            private readonly PrizeStone m_Stone;

            public GiftTarget(PrizeStone stone) : base(8, false, TargetFlags.Beneficial)
            {
                m_Stone = stone;
            }

            protected override void OnTarget(Mobile from, object targeted)
            {
                Mobile winner = targeted as Mobile;

                if (winner == null)
                {
                    from.SendMessage("Only the living can grow stronger.");
                }
                else if (m_Stone.Charge(from, StrengthPrice))
                {
                    winner.RawStr += 5;
                    winner.PlaySound(0x1EA);
                    winner.SendMessage(Theme.Green, "You feel stronger.");
                }
            }
        }

        private class NamePrompt : Prompt
        {
            private readonly PrizeStone m_Stone;

            public NamePrompt(PrizeStone stone)
            {
                m_Stone = stone;
            }

            public override void OnResponse(Mobile from, string text)
            {
                string name = text.Trim();

                if (name.Length == 0 || name.Length > 30)
                {
                    from.SendMessage("A name has from 1 to 30 letters.");
                }
                else if (m_Stone.Charge(from, BladePrice))
                {
                    from.AddToBackpack(new Longsword { Name = name });
                    from.SendMessage("{0} is yours.", name);
                }
            }
        }
    }
}
