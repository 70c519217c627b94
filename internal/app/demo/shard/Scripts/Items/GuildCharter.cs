using Server.Gumps;

namespace Server.Items
{
    public class GuildCharter : Item
    {
        [Constructable]
        public GuildCharter() : base(0x14F0)
        {
            Name = "a guild charter";
            Weight = 1.0;
            LootType = LootType.Blessed;
        }

        public GuildCharter(Serial serial) : base(serial)
        {
        }

        public override void OnDoubleClick(Mobile from)
        {
            if (!IsChildOf(from.Backpack))
            {
                from.SendLocalizedMessage(1042001); // It must be in your backpack.
                return;
            }

            if (from.Karma < 0)
            {
                from.SendMessage("No clerk will witness your signature.");
                return;
            }

            from.CloseGump(typeof(CharterGump));
            from.SendGump(new CharterGump(from));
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
