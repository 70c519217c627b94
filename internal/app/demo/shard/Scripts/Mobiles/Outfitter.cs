using System.Collections.Generic;
using Server.Items;

namespace Server.Mobiles
{
    public class Outfitter : BaseVendor
    {
        private readonly List<SBInfo> m_SBInfos = new List<SBInfo>();

        [Constructable]
        public Outfitter() : base("the outfitter")
        {
            Name = "Bram";
            Female = false;
            Body = 400;
        }

        public Outfitter(Serial serial) : base(serial)
        {
        }

        protected override List<SBInfo> SBInfos { get { return m_SBInfos; } }

        public override void InitSBInfo()
        {
            m_SBInfos.Add(new Stock());
        }

        private class Stock : SBInfo
        {
            private readonly GenericSellInfo m_Bought = new GenericSellInfo();

            private readonly List<GenericBuyInfo> m_Sold = new List<GenericBuyInfo>
            {
                new GenericBuyInfo("healing draught", typeof(HealingDraught), 15, 20, 0xF0C, 0),
                new GenericBuyInfo("dye kit", typeof(DyeKit), 60, 5, 0xFAB, 1645),
                new GenericBuyInfo("robe", typeof(Robe), 18, 10, 0x1F03, 0),
                new GenericBuyInfo("boots", typeof(Boots), 10, 10, 0x170B, 0),
                new GenericBuyInfo("apple", typeof(Apple), 3, 40, 0x9D0, 0),
                new GenericBuyInfo("brewing cask", typeof(BrewingCask), 25, 5, 0xE77, 0)
            };

            public Stock()
            {
                m_Bought.Add(typeof(HealingDraught), 7);
                m_Bought.Add(typeof(Robe), 9);
            }

            public override List<GenericBuyInfo> BuyInfo { get { return m_Sold; } }
            public override IShopSellInfo SellInfo { get { return m_Bought; } }
        }

        public override void Serialize(GenericWriter writer)
        {
            base.Serialize(writer);
            writer.Write(0); // version
        }

        public override void Deserialize(GenericReader reader)
        {
            base.Deserialize(reader);
            reader.ReadInt(); // version
        }
    }
}
