namespace Server.Items
{
    public class Longsword : BaseSword
    {
        [Constructable]
        public Longsword() : base(0xF61)
        {
            Weight = 7;
        }

        public Longsword(Serial serial) : base(serial) { }
    }

    public class Broadsword : BaseSword
    {
        [Constructable]
        public Broadsword() : base(0xF5E)
        {
            Weight = 6;
        }

        public Broadsword(Serial serial) : base(serial) { }
    }

    public class Katana : BaseSword
    {
        [Constructable]
        public Katana() : base(0x13FF)
        {
            Weight = 6;
        }

        public Katana(Serial serial) : base(serial) { }
    }

    public class VikingSword : BaseSword
    {
        [Constructable]
        public VikingSword() : base(0x13B9)
        {
            Weight = 6;
        }

        public VikingSword(Serial serial) : base(serial) { }
    }

    public class Dagger : BaseKnife
    {
        [Constructable]
        public Dagger() : base(0xF52)
        {
            Weight = 1;
        }

        public Dagger(Serial serial) : base(serial) { }
    }

    public class BattleAxe : BaseAxe
    {
        [Constructable]
        public BattleAxe() : base(0xF47)
        {
            Weight = 4;
        }

        public BattleAxe(Serial serial) : base(serial) { }
    }

    public class Club : BaseBashing
    {
        [Constructable]
        public Club() : base(0x13B4)
        {
            Weight = 9;
        }

        public Club(Serial serial) : base(serial) { }
    }

    public class Mace : BaseBashing
    {
        [Constructable]
        public Mace() : base(0xF5C)
        {
            Weight = 14;
        }

        public Mace(Serial serial) : base(serial) { }
    }

    public class Spear : BaseSpear
    {
        [Constructable]
        public Spear() : base(0xF62)
        {
            Weight = 7;
        }

        public Spear(Serial serial) : base(serial) { }
    }

    public class GnarledStaff : BaseStaff
    {
        [Constructable]
        public GnarledStaff() : base(0x13F8)
        {
            Weight = 3;
        }

        public GnarledStaff(Serial serial) : base(serial) { }
    }

    public class Halberd : BasePoleArm
    {
        [Constructable]
        public Halberd() : base(0x143E)
        {
            Weight = 16;
        }

        public Halberd(Serial serial) : base(serial) { }
    }

    public class HeaterShield : BaseShield
    {
        [Constructable]
        public HeaterShield() : base(0x1B76)
        {
            Weight = 8;
        }

        public HeaterShield(Serial serial) : base(serial) { }
    }

    public class PlateChest : BaseArmor
    {
        [Constructable]
        public PlateChest() : base(0x1415)
        {
            Weight = 10;
        }

        public PlateChest(Serial serial) : base(serial) { }
    }

    public class LeatherChest : BaseArmor
    {
        [Constructable]
        public LeatherChest() : base(0x13CC)
        {
            Weight = 6;
        }

        public LeatherChest(Serial serial) : base(serial) { }
    }

    public class GoldRing : BaseRing
    {
        [Constructable]
        public GoldRing() : base(0x108A)
        {
            Weight = 0.1;
        }

        public GoldRing(Serial serial) : base(serial) { }
    }

    public class GoldBracelet : BaseBracelet
    {
        [Constructable]
        public GoldBracelet() : base(0x1086)
        {
            Weight = 0.1;
        }

        public GoldBracelet(Serial serial) : base(serial) { }
    }

    public class GoldNecklace : BaseNecklace
    {
        [Constructable]
        public GoldNecklace() : base(0x1088)
        {
            Weight = 0.1;
        }

        public GoldNecklace(Serial serial) : base(serial) { }
    }

    public class GoldEarrings : BaseEarrings
    {
        [Constructable]
        public GoldEarrings() : base(0x1087)
        {
            Weight = 0.1;
        }

        public GoldEarrings(Serial serial) : base(serial) { }
    }

    public class PlateArms : BaseArmor
    {
        [Constructable]
        public PlateArms() : base(0x1410)
        {
            Weight = 5;
            Layer = Layer.Arms;
        }

        public PlateArms(Serial serial) : base(serial) { }
    }

    public class PlateLegs : BaseArmor
    {
        [Constructable]
        public PlateLegs() : base(0x1411)
        {
            Weight = 7;
            Layer = Layer.Pants;
        }

        public PlateLegs(Serial serial) : base(serial) { }
    }

    public class PlateHelm : BaseArmor
    {
        [Constructable]
        public PlateHelm() : base(0x1412)
        {
            Weight = 5;
            Layer = Layer.Helm;
        }

        public PlateHelm(Serial serial) : base(serial) { }
    }

    public class PlateGorget : BaseArmor
    {
        [Constructable]
        public PlateGorget() : base(0x1413)
        {
            Weight = 2;
            Layer = Layer.Neck;
        }

        public PlateGorget(Serial serial) : base(serial) { }
    }

    public class PlateGloves : BaseArmor
    {
        [Constructable]
        public PlateGloves() : base(0x1414)
        {
            Weight = 2;
            Layer = Layer.Gloves;
        }

        public PlateGloves(Serial serial) : base(serial) { }
    }
}
