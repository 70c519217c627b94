namespace Server.Mobiles
{
    [CorpseName("a moss golem corpse")]
    public class MossGolem : BaseCreature
    {
        [Constructable]
        public MossGolem() : base(AIType.AI_Melee, FightMode.Closest, 10, 1, 0.2, 0.4)
        {
            Name = "a moss golem";
            Body = 14;

            SetStr(226, 255);
            SetDex(26, 45);
            SetInt(11, 22);
            SetHits(176, 193);
            SetDamage(9, 16);

            SetResistance(ResistanceType.Physical, 55, 65);
            SetResistance(ResistanceType.Poison, 60, 70);

            SetSkill(SkillName.MagicResist, 50.0, 65.0);
            SetSkill(SkillName.Wrestling, 60.0, 75.0);

            Fame = 3500;
            Karma = -3500;

            PackGold(90, 160);
        }

        public MossGolem(Serial serial) : base(serial)
        {
        }

        public override bool BleedImmune { get { return true; } }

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
