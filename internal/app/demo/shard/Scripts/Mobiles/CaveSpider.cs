using Server.Items;

namespace Server.Mobiles
{
    [CorpseName("a cave spider corpse")]
    public class CaveSpider : BaseCreature
    {
        [Constructable]
        public CaveSpider() : base(AIType.AI_Melee, FightMode.Closest, 10, 1, 0.2, 0.4)
        {
            Name = "a cave spider";
            Body = 28;

            SetStr(76, 100);
            SetDex(76, 95);
            SetInt(36, 60);
            SetHits(46, 60);
            SetDamage(5, 13);

            SetResistance(ResistanceType.Physical, 15, 25);
            SetResistance(ResistanceType.Poison, 25, 35);

            SetSkill(SkillName.Poisoning, 60.0, 75.0);
            SetSkill(SkillName.Wrestling, 50.0, 65.0);

            Fame = 600;
            Karma = -600;

            PackGold(25, 60);
            PackItem(new SpidersSilk(5));
        }

        public CaveSpider(Serial serial) : base(serial)
        {
        }

        public override Poison HitPoison { get { return Poison.Regular; } }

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
