using Server.Network;

namespace Server.Gumps
{
    // Shows one piece of art in many hues.
    public class DyeGump : EmberwickGump
    {
        private const int Columns = 5;

        private static readonly int[] Hues = { 1645, 1510, 1710, 1420, 1310, 19, 1210, 89, 1810, 1153 };

        private readonly Item m_Cloth;

        public DyeGump(Item cloth)
        {
            m_Cloth = cloth;

            AddWindow(480, 256, "Choose a Dye");

            for (int i = 0; i < Hues.Length; i++)
            {
                int x = 28 + i % Columns * 86, y = 64 + i / Columns * 66;

                AddImageTiledButton(x, y, 2328, 2329, i + 1, GumpButtonType.Reply, 0, 0x1718, Hues[i], 16, 6);
                AddTooltip(1060658, "Hue\t" + Hues[i]);
            }

            AddButton(388, 206, 242, 241, 0, GumpButtonType.Reply, 0);
        }

        public override void OnResponse(NetState sender, RelayInfo info)
        {
            if (info.ButtonID < 1 || info.ButtonID > Hues.Length || m_Cloth.Deleted)
                return;

            m_Cloth.Hue = Hues[info.ButtonID - 1];
            sender.Mobile.PlaySound(0x23E);
            sender.Mobile.SendMessage("The colour takes at once.");
        }
    }
}
