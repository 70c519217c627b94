namespace Server.Items
{
    // What weapons, armour, clothes and jewels have in common.
    public abstract class BaseWorn : Item
    {
        private int m_Strength = -1; // which stands for what the class says

        public AosAttributes Attributes { get; } = new AosAttributes();
        public AosSkillBonuses SkillBonuses { get; } = new AosSkillBonuses();
        public ItemQuality Quality { get; set; }
        public CraftResource Resource { get; set; }
        public Mobile Crafter { get; set; }
        public int HitPoints { get; set; }
        public int MaxHitPoints { get; set; }
        public int StrRequirement { get => m_Strength < 0 ? DefaultStrength : m_Strength; set => m_Strength = value; }
        public virtual int PhysicalResistance => BasePhysicalResistance + BonusTo(ResistanceType.Physical);
        public virtual int FireResistance => BaseFireResistance + BonusTo(ResistanceType.Fire);
        public virtual int ColdResistance => BaseColdResistance + BonusTo(ResistanceType.Cold);
        public virtual int PoisonResistance => BasePoisonResistance + BonusTo(ResistanceType.Poison);
        public virtual int EnergyResistance => BaseEnergyResistance + BonusTo(ResistanceType.Energy);
        public virtual int BasePhysicalResistance => 0;
        public virtual int BaseFireResistance => 0;
        public virtual int BaseColdResistance => 0;
        public virtual int BasePoisonResistance => 0;
        public virtual int BaseEnergyResistance => 0;
        public virtual int ArtifactRarity => 0;
        public virtual int InitMinHits => 0;
        public virtual int InitMaxHits => 0;
        public virtual int AosStrReq => 0;
        public virtual int OldStrReq => 0;
        public virtual Race RequiredRace => null;
        public virtual bool CanBeWornByGargoyles => false;
        public virtual bool CanFortify => true;
        public virtual bool AllowMaleWearer => true;
        public virtual bool AllowFemaleWearer => true;
        public virtual CraftResource DefaultResource => CraftResource.None;

        protected virtual int DefaultStrength => Core.AOS ? AosStrReq : OldStrReq;

        protected virtual int BonusTo(ResistanceType type) => 0;

        public BaseWorn(int itemID, Layer layer, int hue) : base(itemID)
        {
            if (InitMaxHits > 0)
                HitPoints = MaxHitPoints = Utility.RandomMinMax(InitMinHits, InitMaxHits);

            Layer = layer;
            Hue = hue;
        }

        public BaseWorn(Serial serial) : base(serial) { }
    }

    public abstract class BaseArmor : BaseWorn
    {
        public AosArmorAttributes ArmorAttributes { get; } = new AosArmorAttributes();
        public ArmorDurabilityLevel Durability { get; set; }
        public ArmorProtectionLevel ProtectionLevel { get; set; }
        public int PhysicalBonus { get; set; }
        public int FireBonus { get; set; }
        public int ColdBonus { get; set; }
        public int PoisonBonus { get; set; }
        public int EnergyBonus { get; set; }
        public virtual int ArmorBase => 0;
        public virtual int OldDexBonus => 0;
        public virtual ArmorMaterialType MaterialType => ArmorMaterialType.Plate;
        public virtual ArmorMeditationAllowance DefMedAllowance => ArmorMeditationAllowance.None;

        protected override int BonusTo(ResistanceType type) => new[]
        {
            PhysicalBonus,
            FireBonus,
            ColdBonus,
            PoisonBonus,
            EnergyBonus,
        }[(int)type];

        public BaseArmor(int itemID) : base(itemID, Layer.InnerTorso, 0) { }

        public BaseArmor(Serial serial) : base(serial) { }
    }

    public abstract class BaseShield : BaseArmor
    {
        public BaseShield(int itemID) : base(itemID)
        {
            Layer = Layer.TwoHanded;
        }

        public BaseShield(Serial serial) : base(serial) { }
    }

    public abstract class BaseJewel : BaseWorn
    {
        public AosElementAttributes Resistances { get; } = new AosElementAttributes();

        protected override int BonusTo(ResistanceType type) => new[]
        {
            Resistances.Physical,
            Resistances.Fire,
            Resistances.Cold,
            Resistances.Poison,
            Resistances.Energy,
        }[(int)type];

        public BaseJewel(int itemID, Layer layer) : base(itemID, layer, 0) { }

        public BaseJewel(Serial serial) : base(serial) { }
    }

    public abstract class BaseRing : BaseJewel
    {
        public BaseRing(int itemID) : base(itemID, Layer.Ring) { }

        public BaseRing(Serial serial) : base(serial) { }
    }

    public abstract class BaseBracelet : BaseJewel
    {
        public BaseBracelet(int itemID) : base(itemID, Layer.Bracelet) { }

        public BaseBracelet(Serial serial) : base(serial) { }
    }

    public abstract class BaseNecklace : BaseJewel
    {
        public BaseNecklace(int itemID) : base(itemID, Layer.Neck) { }

        public BaseNecklace(Serial serial) : base(serial) { }
    }

    public abstract class BaseEarrings : BaseJewel
    {
        public BaseEarrings(int itemID) : base(itemID, Layer.Earrings) { }

        public BaseEarrings(Serial serial) : base(serial) { }
    }

    public abstract class BaseClothing : BaseWorn
    {
        public AosArmorAttributes ClothingAttributes { get; } = new AosArmorAttributes();
        public AosElementAttributes Resistances { get; } = new AosElementAttributes();

        protected override int BonusTo(ResistanceType type) => new[]
        {
            Resistances.Physical,
            Resistances.Fire,
            Resistances.Cold,
            Resistances.Poison,
            Resistances.Energy,
        }[(int)type];

        public BaseClothing(int itemID, Layer layer, int hue = 0) : base(itemID, layer, hue) { }

        public BaseClothing(Serial serial) : base(serial) { }
    }

    public abstract class BaseHat : BaseClothing
    {
        public BaseHat(int itemID, int hue = 0) : base(itemID, Layer.Helm, hue) { }

        public BaseHat(Serial serial) : base(serial) { }
    }

    public abstract class BaseShirt : BaseClothing
    {
        public BaseShirt(int itemID, int hue = 0) : base(itemID, Layer.Shirt, hue) { }

        public BaseShirt(Serial serial) : base(serial) { }
    }

    public abstract class BasePants : BaseClothing
    {
        public BasePants(int itemID, int hue = 0) : base(itemID, Layer.Pants, hue) { }

        public BasePants(Serial serial) : base(serial) { }
    }

    public abstract class BaseShoes : BaseClothing
    {
        public BaseShoes(int itemID, int hue = 0) : base(itemID, Layer.Shoes, hue) { }

        public BaseShoes(Serial serial) : base(serial) { }
    }

    public abstract class BaseCloak : BaseClothing
    {
        public BaseCloak(int itemID, int hue = 0) : base(itemID, Layer.Cloak, hue) { }

        public BaseCloak(Serial serial) : base(serial) { }
    }

    public abstract class BaseWaist : BaseClothing
    {
        public BaseWaist(int itemID, int hue = 0) : base(itemID, Layer.Waist, hue) { }

        public BaseWaist(Serial serial) : base(serial) { }
    }

    public abstract class BaseMiddleTorso : BaseClothing
    {
        public BaseMiddleTorso(int itemID, int hue = 0) : base(itemID, Layer.MiddleTorso, hue) { }

        public BaseMiddleTorso(Serial serial) : base(serial) { }
    }

    public abstract class BaseOuterTorso : BaseClothing
    {
        public BaseOuterTorso(int itemID, int hue = 0) : base(itemID, Layer.OuterTorso, hue) { }

        public BaseOuterTorso(Serial serial) : base(serial) { }
    }

    public abstract class BaseOuterLegs : BaseClothing
    {
        public BaseOuterLegs(int itemID, int hue = 0) : base(itemID, Layer.OuterLegs, hue) { }

        public BaseOuterLegs(Serial serial) : base(serial) { }
    }
}
