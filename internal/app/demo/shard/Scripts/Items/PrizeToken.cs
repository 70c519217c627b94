namespace Server.Items
{
    public class PrizeToken : Item
    {
        [Constructable]
        public PrizeToken() : this(1)
        {
        }

        [Constructable]
        public PrizeToken(int amount) : base(0x2AAA)
        {
            Name = "prize token";
            Weight = 0.1;
            Stackable = true;
            Amount = amount;
        }

        public PrizeToken(Serial serial) : base(serial)
        {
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
