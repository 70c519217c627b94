using System;
using Server.Gumps;

namespace Server.Items
{
    // Trades prize tokens for prizes, and then rests for a while.
    public class PrizeStone : Item
    {
        private int m_PrizesGiven;

        [CommandProperty(AccessLevel.GameMaster)]
        public int PrizesGiven
        {
            get { return m_PrizesGiven; }
            set { m_PrizesGiven = value; InvalidateProperties(); }
        }

        [CommandProperty(AccessLevel.GameMaster)]
        public bool Resting { get; set; }

        [Constructable]
        public PrizeStone() : base(0xED7)
        {
            Name = "a prize stone";
            Weight = 10.0;
        }

        public PrizeStone(Serial serial) : base(serial)
        {
        }

        public override void GetProperties(ObjectPropertyList list)
        {
            base.GetProperties(list);
            list.Add(1060658, "Prizes given\t{0}", PrizesGiven); // ~1_NAME~: ~2_VALUE~
        }

        public override void OnDoubleClick(Mobile from)
        {
            if (!from.InRange(GetWorldLocation(), 2))
            {
                from.SendLocalizedMessage(500446); // You are not close enough.
            }
            else if (Resting)
            {
                from.SendMessage("The stone is dark. You must wait for it to wake.");
            }
            else
            {
                from.CloseGump(typeof(PrizeGump));
                from.SendGump(new PrizeGump(this, from));
            }
        }

        // Takes the price of a prize, if the player has it.
        public bool Charge(Mobile from, int tokens)
        {
            if (Deleted || Resting)
                return false;

            if (!from.Backpack.ConsumeTotal(typeof(PrizeToken), tokens))
            {
                from.PlaySound(0x5C);
                from.SendMessage(Theme.Red, "That takes {0} prize tokens.", tokens);
                return false;
            }

            PrizesGiven++;
            Resting = true;
            Timer.DelayCall(TimeSpan.FromMinutes(5), () => Wake(from));
            return true;
        }

        private void Wake(Mobile winner)
        {
            Resting = false;
            winner.SendMessage("The prize stone glows again.");
        }

        public override void Serialize(GenericWriter writer)
        {
            base.Serialize(writer);
            writer.Write(0); // version

            writer.Write(m_PrizesGiven);
        }

        public override void Deserialize(GenericReader reader)
        {
            base.Deserialize(reader);
            reader.ReadInt(); // version

            m_PrizesGiven = reader.ReadInt();
        }
    }
}
