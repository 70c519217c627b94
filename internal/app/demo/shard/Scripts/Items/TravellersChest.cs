namespace Server.Items
{
    public class TravellersChest : WoodenChest
    {
        [Constructable]
        public TravellersChest()
        {
            Name = "a traveller's chest";

            Pack(new Robe(1310), 14);
            Pack(new Boots(), 44);
            Pack(new GnarledStaff(), 70);
            Pack(new PrizeToken(20), 92);
            Pack(new Gold(100), 124);
        }

        public TravellersChest(Serial serial) : base(serial)
        {
        }

        private void Pack(Item item, int x)
        {
            AddItem(item);
            item.Location = new Point3D(x, 105 + 30 * (Items.Count % 2), 0);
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
