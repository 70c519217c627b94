using Server.Gumps;
using Server.Items;

namespace Server.Mobiles
{
    public class Provisioner : BaseCreature
    {
        [Constructable]
        public Provisioner() : base(AIType.AI_Vendor, FightMode.None, 2, 1, 0.5, 2.0)
        {
            Name = "Marla";
            Title = "the provisioner";
            Female = true;
            Body = 401;
            Hue = 1011 | 0x8000;
            Blessed = true;

            InitStats(60, 50, 80);

            AddItem(new Robe(1420));
            AddItem(new Boots());
        }

        public Provisioner(Serial serial) : base(serial)
        {
        }

        public override void OnDoubleClick(Mobile from)
        {
            if (from.Criminal)
                SayTo(from, "I keep an honest shop. Out!");
            else
                from.SendGump(new ProvisionerGump(from, 0));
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
