using Server.Items;

namespace Server.Mobiles
{
    [CorpseName("an ember drake corpse")]
    public class EmberDrake : BaseCreature
    {
        [Constructable]
        public EmberDrake() : base(AIType.AI_Mage, FightMode.Closest, 10, 1, 0.2, 0.4)
        {
            Name = "an ember drake";
            Body = 60;

            SetStr(401, 430);
            SetDex(133, 152);
            SetInt(101, 140);
            SetHits(241, 258);
            SetDamage(11, 17);

            SetResistance(ResistanceType.Physical, 45, 55);
            SetResistance(ResistanceType.Fire, 70, 80);

            SetSkill(SkillName.Magery, 60.0, 75.0);
            SetSkill(SkillName.Wrestling, 65.0, 80.0);

            Fame = 5500;
            Karma = -5500;

            PackGold(250, 400);
        }

        public EmberDrake(Serial serial) : base(serial)
        {
        }

        public override int Scales { get { return 4; } }
        public override bool CanFly { get { return true; } }

        public override void OnDeath(Container c)
        {
            base.OnDeath(c);

            if (Utility.RandomDouble() < 0.02)
                c.DropItem(new EmberBlade());

            if (Utility.Random(5000) == 0)
                c.DropItem(new DyeKit());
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
