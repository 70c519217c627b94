using System;
using Server.Items;
using Server.Network;

namespace Server.Gumps
{
    // Loops over a list, a page at a time. Try page = 1.
    public class ProvisionerGump : EmberwickGump
    {
        private const int PerPage = 6;
        private const int Previous = 1, Next = 2, FirstWare = 100;

        private class Ware
        {
            public readonly string Name;
            public readonly int ItemID, Hue, Price;

            public Ware(string name, int itemID, int hue, int price)
            {
                Name = name;
                ItemID = itemID;
                Hue = hue;
                Price = price;
            }
        }

        private static readonly Ware[] Wares =
        {
            new Ware("Healing draught", 0xF0C, 0, 15),
            new Ware("Lantern", 0xA22, 0, 24),
            new Ware("Longsword", 0xF61, 0, 55),
            new Ware("Heater shield", 0x1B76, 0, 230),
            new Ware("Wizard's hat", 0x1718, 1310, 40),
            new Ware("Spellbook", 0xEFA, 0, 1200),
            new Ware("Backpack", 0xE75, 0, 15),
            new Ware("Wooden chest", 0xE43, 0, 120),
            new Ware("Apple", 0x9D0, 0, 3),
            new Ware("Gold ring", 0x108A, 0, 2500)
        };

        private readonly int m_Page;

        public ProvisionerGump(Mobile from, int page)
        {
            int pages = (Wares.Length + PerPage - 1) / PerPage;
            int gold = from.Backpack == null ? 0 : from.Backpack.GetAmount(typeof(Gold));

            m_Page = Math.Max(0, Math.Min(page, pages - 1));

            AddWindow(520, 370, "Marla's Provisions");

            for (int slot = 0; slot < PerPage && m_Page * PerPage + slot < Wares.Length; slot++)
            {
                int index = m_Page * PerPage + slot;
                int x = 24 + slot % 2 * 240, y = 62 + slot / 2 * 82;
                Ware ware = Wares[index];

                AddBackground(x, y, 232, 76, Theme.Inset);
                AddImageTiledButton(x + 8, y + 8, 2328, 2329, FirstWare + index, GumpButtonType.Reply, 0, ware.ItemID, ware.Hue, 16, 6);
                AddTooltip(1060658, ware.Name + "\t" + ware.Price + " gold");
                AddLabelCropped(x + 98, y + 16, 126, 20, Theme.White, ware.Name);
                AddLabel(x + 98, y + 38, Theme.Gold, ware.Price.ToString("N0") + " gold");
            }

            AddItem(22, 308, 0xEEF);
            AddLabel(76, 324, Theme.Grey, string.Format("{0} has {1:N0} gold", from.Name, gold));
            AddLabel(404, 324, Theme.White, string.Format("{0} / {1}", m_Page + 1, pages));

            if (m_Page > 0)
                AddButton(364, 322, 4014, 4016, Previous, GumpButtonType.Reply, 0);

            if (m_Page < pages - 1)
                AddButton(464, 322, 4005, 4007, Next, GumpButtonType.Reply, 0);
        }

        public override void OnResponse(NetState sender, RelayInfo info)
        {
            Mobile from = sender.Mobile;
            int index = info.ButtonID - FirstWare;

            if (info.ButtonID == Previous)
            {
                from.SendGump(new ProvisionerGump(from, m_Page - 1));
            }
            else if (info.ButtonID == Next)
            {
                from.SendGump(new ProvisionerGump(from, m_Page + 1));
            }
            else if (index >= 0 && index < Wares.Length)
            {
                Buy(from, Wares[index]);
                from.SendGump(new ProvisionerGump(from, m_Page));
            }
        }

        private static void Buy(Mobile from, Ware ware)
        {
            if (from.AccessLevel >= AccessLevel.GameMaster || from.Backpack.ConsumeTotal(typeof(Gold), ware.Price))
            {
                from.AddToBackpack(new Item(ware.ItemID) { Hue = ware.Hue });
                from.SendMessage("You buy the {0}.", ware.Name.ToLower());
            }
            else
            {
                from.SendLocalizedMessage(500192); // You cannot afford that.
            }
        }
    }
}
