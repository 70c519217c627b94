using Server.Gumps;
using Server.Targeting;

namespace Server.Items
{
    public class DyeKit : Item
    {
        [CommandProperty(AccessLevel.GameMaster)]
        public int Charges { get; set; }

        [Constructable]
        public DyeKit() : base(0xFAB)
        {
            Name = "a dye kit";
            Hue = Utility.RandomList(1645, 1420, 1310);
            Weight = 5.0;
            Charges = 10;
        }

        public DyeKit(Serial serial) : base(serial)
        {
        }

        public override void OnDoubleClick(Mobile from)
        {
            if (Charges <= 0)
            {
                from.SendMessage("The dye has run dry.");
                return;
            }

            from.SendLocalizedMessage(500859); // Choose the clothing to dye.
            from.Target = new ClothTarget(this);
        }

        private class ClothTarget : Target
        {
            private readonly DyeKit m_Kit;

            public ClothTarget(DyeKit kit) : base(2, false, TargetFlags.None)
            {
                m_Kit = kit;
            }

            protected override void OnTarget(Mobile from, object targeted)
            {
                if (targeted is BaseClothing)
                {
                    m_Kit.Charges--;
                    from.SendGump(new DyeGump((Item)targeted));
                }
                else if (targeted is Mobile)
                {
                    from.SendMessage("They would rather you did not.");
                }
                else
                {
                    from.SendLocalizedMessage(1042083); // That cannot be dyed.
                }
            }
        }

        public override void Serialize(GenericWriter writer)
        {
            base.Serialize(writer);
            writer.Write(0); // version

            writer.Write(Charges);
        }

        public override void Deserialize(GenericReader reader)
        {
            base.Deserialize(reader);
            reader.ReadInt(); // version

            Charges = reader.ReadInt();
        }
    }
}
