namespace Server.Items
{
    public class HeaterShield : BaseShield
    {
        [Constructable]
        public HeaterShield() : base(0x1B76)
        {
            Weight = 8;
        }

        public HeaterShield(Serial serial) : base(serial) { }

        public override int BaseFireResistance => 1;
        public override int AosStrReq => 90;
        public override int ArmorBase => 23;
        public override int InitMinHits => 50;
        public override int InitMaxHits => 65;
    }

    public class PlateChest : BaseArmor
    {
        [Constructable]
        public PlateChest() : base(0x1415)
        {
            Weight = 10;
        }

        public PlateChest(Serial serial) : base(serial) { }

        public override int BasePhysicalResistance => 5;
        public override int BaseFireResistance => 3;
        public override int BaseColdResistance => 2;
        public override int BasePoisonResistance => 3;
        public override int BaseEnergyResistance => 2;
        public override int AosStrReq => 95;
        public override int ArmorBase => 40;
        public override int InitMinHits => 50;
        public override int InitMaxHits => 65;
    }

    public class LeatherChest : BaseArmor
    {
        [Constructable]
        public LeatherChest() : base(0x13CC)
        {
            Weight = 6;
        }

        public LeatherChest(Serial serial) : base(serial) { }

        public override int BasePhysicalResistance => 2;
        public override int BaseFireResistance => 4;
        public override int BaseColdResistance => 3;
        public override int BasePoisonResistance => 3;
        public override int BaseEnergyResistance => 3;
        public override int AosStrReq => 25;
        public override int ArmorBase => 13;
        public override ArmorMaterialType MaterialType => ArmorMaterialType.Leather;
        public override int InitMinHits => 30;
        public override int InitMaxHits => 40;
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

        public override int BasePhysicalResistance => 5;
        public override int BaseFireResistance => 3;
        public override int BaseColdResistance => 2;
        public override int BasePoisonResistance => 3;
        public override int BaseEnergyResistance => 2;
        public override int AosStrReq => 80;
        public override int ArmorBase => 40;
        public override int InitMinHits => 50;
        public override int InitMaxHits => 65;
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

        public override int BasePhysicalResistance => 5;
        public override int BaseFireResistance => 3;
        public override int BaseColdResistance => 2;
        public override int BasePoisonResistance => 3;
        public override int BaseEnergyResistance => 2;
        public override int AosStrReq => 90;
        public override int ArmorBase => 40;
        public override int InitMinHits => 50;
        public override int InitMaxHits => 65;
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

        public override int BasePhysicalResistance => 5;
        public override int BaseFireResistance => 3;
        public override int BaseColdResistance => 2;
        public override int BasePoisonResistance => 3;
        public override int BaseEnergyResistance => 2;
        public override int AosStrReq => 80;
        public override int ArmorBase => 40;
        public override int InitMinHits => 50;
        public override int InitMaxHits => 65;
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

        public override int BasePhysicalResistance => 5;
        public override int BaseFireResistance => 3;
        public override int BaseColdResistance => 2;
        public override int BasePoisonResistance => 3;
        public override int BaseEnergyResistance => 2;
        public override int AosStrReq => 45;
        public override int ArmorBase => 40;
        public override int InitMinHits => 50;
        public override int InitMaxHits => 65;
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

        public override int BasePhysicalResistance => 5;
        public override int BaseFireResistance => 3;
        public override int BaseColdResistance => 2;
        public override int BasePoisonResistance => 3;
        public override int BaseEnergyResistance => 2;
        public override int AosStrReq => 70;
        public override int ArmorBase => 40;
        public override int InitMinHits => 50;
        public override int InitMaxHits => 65;
    }
}
