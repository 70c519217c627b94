namespace Server.Mobiles
{
    [CorpseName("a bog slime corpse")]
    public class BogSlime : BaseCreature
    {
        [Constructable]
        public BogSlime() : base(AIType.AI_Melee, FightMode.Closest, 10, 1, 0.2, 0.4)
        {
            Name = "a bog slime";
            Body = 51;
            Hue = Utility.RandomList(2207, 2208, 2209, 2210);

            SetStr(22, 34);
            SetDex(16, 21);
            SetInt(16, 20);
            SetHits(15, 19);
            SetDamage(1, 5);

            SetResistance(ResistanceType.Poison, 10, 20);

            SetSkill(SkillName.Wrestling, 20.0, 35.0);

            Fame = 300;
            Karma = -300;

            PackGold(5, 15);
        }

        public BogSlime(Serial serial) : base(serial)
        {
        }

        public override Poison PoisonImmune { get { return Poison.Lesser; } }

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
