using Server.Items;

namespace Server.Mobiles
{
    [CorpseName("a dire wolf corpse")]
    public class DireWolf : BaseCreature
    {
        [Constructable]
        public DireWolf() : base(AIType.AI_Animal, FightMode.Closest, 10, 1, 0.2, 0.4)
        {
            Name = "a dire wolf";
            Body = 225;
            Hue = Utility.RandomList(0, 2305, 2406);

            SetStr(96, 120);
            SetDex(81, 105);
            SetInt(36, 60);
            SetHits(58, 72);
            SetDamage(6, 10);

            SetResistance(ResistanceType.Physical, 20, 30);
            SetResistance(ResistanceType.Cold, 25, 35);

            SetSkill(SkillName.Tactics, 50.0, 65.0);
            SetSkill(SkillName.Wrestling, 60.0, 75.0);

            Fame = 2500;
            Karma = -2500;

            Tamable = true;
            ControlSlots = 1;
            MinTameSkill = 83.1;
        }

        public DireWolf(Serial serial) : base(serial)
        {
        }

        public override int Hides { get { return 7; } }
        public override FoodType FavoriteFood { get { return FoodType.Meat; } }
        public override PackInstinct PackInstinct { get { return PackInstinct.Canine; } }

        public override void OnDeath(Container corpse)
        {
            base.OnDeath(corpse);
            corpse.DropItem(new PrizeToken(5));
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
