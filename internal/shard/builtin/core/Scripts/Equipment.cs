namespace Server.Items
{
    public class Longsword : BaseSword
    {
        [Constructable] public Longsword() : base(0xF61) { Weight = 7; }
        public Longsword(Serial serial) : base(serial) { }
    }

    public class Broadsword : BaseSword
    {
        [Constructable] public Broadsword() : base(0xF5E) { Weight = 6; }
        public Broadsword(Serial serial) : base(serial) { }
    }

    public class Katana : BaseSword
    {
        [Constructable] public Katana() : base(0x13FF) { Weight = 6; }
        public Katana(Serial serial) : base(serial) { }
    }

    public class VikingSword : BaseSword
    {
        [Constructable] public VikingSword() : base(0x13B9) { Weight = 6; }
        public VikingSword(Serial serial) : base(serial) { }
    }

    public class Dagger : BaseKnife
    {
        [Constructable] public Dagger() : base(0xF52) { Weight = 1; }
        public Dagger(Serial serial) : base(serial) { }
    }

    public class BattleAxe : BaseAxe
    {
        [Constructable] public BattleAxe() : base(0xF47) { Weight = 4; }
        public BattleAxe(Serial serial) : base(serial) { }
    }

    public class Club : BaseBashing
    {
        [Constructable] public Club() : base(0x13B4) { Weight = 9; }
        public Club(Serial serial) : base(serial) { }
    }

    public class Mace : BaseBashing
    {
        [Constructable] public Mace() : base(0xF5C) { Weight = 14; }
        public Mace(Serial serial) : base(serial) { }
    }

    public class Spear : BaseSpear
    {
        [Constructable] public Spear() : base(0xF62) { Weight = 7; }
        public Spear(Serial serial) : base(serial) { }
    }

    public class GnarledStaff : BaseStaff
    {
        [Constructable] public GnarledStaff() : base(0x13F8) { Weight = 3; }
        public GnarledStaff(Serial serial) : base(serial) { }
    }

    public class Halberd : BasePoleArm
    {
        [Constructable] public Halberd() : base(0x143E) { Weight = 16; }
        public Halberd(Serial serial) : base(serial) { }
    }

    public class HeaterShield : BaseShield
    {
        [Constructable] public HeaterShield() : base(0x1B76) { Weight = 8; }
        public HeaterShield(Serial serial) : base(serial) { }
    }

    public class PlateChest : BaseArmor
    {
        [Constructable] public PlateChest() : base(0x1415) { Weight = 10; }
        public PlateChest(Serial serial) : base(serial) { }
    }

    public class LeatherChest : BaseArmor
    {
        [Constructable] public LeatherChest() : base(0x13CC) { Weight = 6; }
        public LeatherChest(Serial serial) : base(serial) { }
    }

    public class GoldRing : BaseRing
    {
        [Constructable] public GoldRing() : base(0x108A) { Weight = 0.1; }
        public GoldRing(Serial serial) : base(serial) { }
    }

    public class GoldBracelet : BaseBracelet
    {
        [Constructable] public GoldBracelet() : base(0x1086) { Weight = 0.1; }
        public GoldBracelet(Serial serial) : base(serial) { }
    }

    public class GoldNecklace : BaseNecklace
    {
        [Constructable] public GoldNecklace() : base(0x1088) { Weight = 0.1; }
        public GoldNecklace(Serial serial) : base(serial) { }
    }

    public class GoldEarrings : BaseEarrings
    {
        [Constructable] public GoldEarrings() : base(0x1087) { Weight = 0.1; }
        public GoldEarrings(Serial serial) : base(serial) { }
    }

    public class Robe : BaseOuterTorso
    {
        [Constructable] public Robe() : this(0) { }
        [Constructable] public Robe(int hue) : base(0x1F03, hue) { Weight = 3; }
        public Robe(Serial serial) : base(serial) { }
    }

    public class Cloak : BaseCloak
    {
        [Constructable] public Cloak() : this(0) { }
        [Constructable] public Cloak(int hue) : base(0x1515, hue) { Weight = 5; }
        public Cloak(Serial serial) : base(serial) { }
    }

    public class Shirt : BaseShirt
    {
        [Constructable] public Shirt() : this(0) { }
        [Constructable] public Shirt(int hue) : base(0x1517, hue) { Weight = 1; }
        public Shirt(Serial serial) : base(serial) { }
    }

    public class FancyShirt : BaseShirt
    {
        [Constructable] public FancyShirt() : this(0) { }
        [Constructable] public FancyShirt(int hue) : base(0x1EFD, hue) { Weight = 2; }
        public FancyShirt(Serial serial) : base(serial) { }
    }

    public class Doublet : BaseMiddleTorso
    {
        [Constructable] public Doublet() : this(0) { }
        [Constructable] public Doublet(int hue) : base(0x1F7B, hue) { Weight = 2; }
        public Doublet(Serial serial) : base(serial) { }
    }

    public class BodySash : BaseMiddleTorso
    {
        [Constructable] public BodySash() : this(0) { }
        [Constructable] public BodySash(int hue) : base(0x1541, hue) { Weight = 1; }
        public BodySash(Serial serial) : base(serial) { }
    }

    public class LongPants : BasePants
    {
        [Constructable] public LongPants() : this(0) { }
        [Constructable] public LongPants(int hue) : base(0x1539, hue) { Weight = 2; }
        public LongPants(Serial serial) : base(serial) { }
    }

    public class ShortPants : BasePants
    {
        [Constructable] public ShortPants() : this(0) { }
        [Constructable] public ShortPants(int hue) : base(0x152E, hue) { Weight = 2; }
        public ShortPants(Serial serial) : base(serial) { }
    }

    public class Kilt : BaseOuterLegs
    {
        [Constructable] public Kilt() : this(0) { }
        [Constructable] public Kilt(int hue) : base(0x1537, hue) { Weight = 2; }
        public Kilt(Serial serial) : base(serial) { }
    }

    public class Boots : BaseShoes
    {
        [Constructable] public Boots() : this(0) { }
        [Constructable] public Boots(int hue) : base(0x170B, hue) { Weight = 3; }
        public Boots(Serial serial) : base(serial) { }
    }

    public class Sandals : BaseShoes
    {
        [Constructable] public Sandals() : this(0) { }
        [Constructable] public Sandals(int hue) : base(0x170D, hue) { Weight = 1; }
        public Sandals(Serial serial) : base(serial) { }
    }

    public class Shoes : BaseShoes
    {
        [Constructable] public Shoes() : this(0) { }
        [Constructable] public Shoes(int hue) : base(0x170F, hue) { Weight = 2; }
        public Shoes(Serial serial) : base(serial) { }
    }

    public class ThighBoots : BaseShoes
    {
        [Constructable] public ThighBoots() : this(0) { }
        [Constructable] public ThighBoots(int hue) : base(0x1711, hue) { Weight = 4; }
        public ThighBoots(Serial serial) : base(serial) { }
    }

    public class WizardsHat : BaseHat
    {
        [Constructable] public WizardsHat() : this(0) { }
        [Constructable] public WizardsHat(int hue) : base(0x1718, hue) { Weight = 1; }
        public WizardsHat(Serial serial) : base(serial) { }
    }

    public class Bandana : BaseHat
    {
        [Constructable] public Bandana() : this(0) { }
        [Constructable] public Bandana(int hue) : base(0x1540, hue) { Weight = 1; }
        public Bandana(Serial serial) : base(serial) { }
    }

    public class PlateArms : BaseArmor
    {
        [Constructable] public PlateArms() : base(0x1410) { Weight = 5; Layer = Layer.Arms; }
        public PlateArms(Serial serial) : base(serial) { }
    }

    public class PlateLegs : BaseArmor
    {
        [Constructable] public PlateLegs() : base(0x1411) { Weight = 7; Layer = Layer.Pants; }
        public PlateLegs(Serial serial) : base(serial) { }
    }

    public class PlateHelm : BaseArmor
    {
        [Constructable] public PlateHelm() : base(0x1412) { Weight = 5; Layer = Layer.Helm; }
        public PlateHelm(Serial serial) : base(serial) { }
    }

    public class PlateGorget : BaseArmor
    {
        [Constructable] public PlateGorget() : base(0x1413) { Weight = 2; Layer = Layer.Neck; }
        public PlateGorget(Serial serial) : base(serial) { }
    }

    public class PlateGloves : BaseArmor
    {
        [Constructable] public PlateGloves() : base(0x1414) { Weight = 2; Layer = Layer.Gloves; }
        public PlateGloves(Serial serial) : base(serial) { }
    }
}
