using Server.Gumps;

namespace Server.Items
{
    public class Bestiary : Item
    {
        [Constructable]
        public Bestiary() : base(0xEFA)
        {
            Name = "a bestiary";
            Weight = 2.0;
        }

        public Bestiary(Serial serial) : base(serial)
        {
        }

        public override void OnDoubleClick(Mobile from)
        {
            if (from.Alive)
            {
                from.PlaySound(0x55);
                from.SendGump(new BestiaryGump());
            }
            else
            {
                from.SendMessage("Your fingers pass through the pages.");
            }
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
