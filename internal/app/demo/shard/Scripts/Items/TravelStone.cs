using Server.Gumps;
using Server.Mobiles;

namespace Server.Items
{
    public class TravelStone : Item
    {
        [CommandProperty(AccessLevel.GameMaster)]
        public bool Active { get; set; }

        [CommandProperty(AccessLevel.GameMaster)]
        public int Uses { get; set; }

        [Constructable]
        public TravelStone() : base(0xED4)
        {
            Name = "a travel stone";
            Movable = false;
            Active = true;
        }

        public TravelStone(Serial serial) : base(serial)
        {
        }

        public override void OnDoubleClick(Mobile from)
        {
            PlayerMobile player = from as PlayerMobile;

            if (player == null)
                return;

            if (!Active)
            {
                from.SendMessage("The stone is cold and silent.");
            }
            else if (from.Criminal)
            {
                from.SendLocalizedMessage(1005561); // Criminals may not travel this way.
            }
            else if (from.Kills >= 5 && from.AccessLevel == AccessLevel.Player)
            {
                from.PlaySound(0x5C);
                from.SendMessage(Theme.Red, "The stone will not carry a murderer.");
            }
            else
            {
                Uses++;
                BaseGump.SendGump(new TravelGump(player));
            }
        }

        public override void Serialize(GenericWriter writer)
        {
            base.Serialize(writer);
            writer.Write(1); // version

            writer.Write(Uses);
            writer.Write(Active);
        }

        public override void Deserialize(GenericReader reader)
        {
            base.Deserialize(reader);
            int version = reader.ReadInt();

            switch (version)
            {
                case 1:
                    Uses = reader.ReadInt();
                    goto case 0;
                case 0:
                    Active = reader.ReadBool();
                    break;
            }
        }
    }
}
