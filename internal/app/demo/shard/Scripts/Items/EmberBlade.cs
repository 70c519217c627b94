namespace Server.Items
{
    public class EmberBlade : Longsword
    {
        [Constructable]
        public EmberBlade()
        {
            Name = "Emberblade";
            Hue = 1510;
            Slayer = SlayerName.DragonSlaying;

            Attributes.WeaponDamage = Utility.RandomMinMax(30, 45);
            WeaponAttributes.HitFireball = 25;
        }

        public EmberBlade(Serial serial) : base(serial)
        {
        }

        public override int ArtifactRarity { get { return 7; } }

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
