namespace Server.Items
{
    // What weapons, armour, clothes and jewels have in common.
    public abstract class BaseWorn : Item
    {
        public AosAttributes Attributes { get; } = new AosAttributes();
        public AosSkillBonuses SkillBonuses { get; } = new AosSkillBonuses();
        public ItemQuality Quality { get; set; }
        public CraftResource Resource { get; set; }
        public Mobile Crafter { get; set; }
        public int HitPoints { get; set; }
        public int MaxHitPoints { get; set; }
        public int StrRequirement { get; set; }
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

        public BaseWorn(int itemID, Layer layer, int hue) : base(itemID)
        {
            Layer = layer;
            Hue = hue;
        }

        public BaseWorn(Serial serial) : base(serial) { }
    }

    public abstract class BaseWeapon : BaseWorn
    {
        public AosWeaponAttributes WeaponAttributes { get; } = new AosWeaponAttributes();
        public AosElementAttributes AosElementDamages { get; } = new AosElementAttributes();
        public SlayerName Slayer { get; set; }
        public SlayerName Slayer2 { get; set; }
        public SkillName Skill { get; set; }
        public WeaponDamageLevel DamageLevel { get; set; }
        public WeaponAccuracyLevel AccuracyLevel { get; set; }
        public WeaponDurabilityLevel DurabilityLevel { get; set; }
        public int MinDamage { get; set; }
        public int MaxDamage { get; set; }
        public float Speed { get; set; }
        public virtual int AosStrengthReq => 0;
        public virtual int AosMinDamage => 0;
        public virtual int AosMaxDamage => 0;
        public virtual int AosSpeed => 0;
        public virtual int OldStrengthReq => 0;
        public virtual int OldMinDamage => 0;
        public virtual int OldMaxDamage => 0;
        public virtual int OldSpeed => 0;
        public virtual int DefHitSound => 0;
        public virtual int DefMissSound => 0;
        public virtual int DefMaxRange => 1;
        public virtual float MlSpeed => 0;
        public virtual SkillName DefSkill => SkillName.Swords;
        public virtual WeaponType DefType => WeaponType.Slashing;
        public virtual WeaponAnimation DefAnimation => WeaponAnimation.Slash1H;
        public virtual WeaponAbility PrimaryAbility => null;
        public virtual WeaponAbility SecondaryAbility => null;

        public virtual void OnHit(Mobile attacker, IDamageable damageable, double damageBonus) { }

        public virtual void GetDamageTypes(
            Mobile wielder,
            out int phys,
            out int fire,
            out int cold,
            out int pois,
            out int nrgy,
            out int chaos,
            out int direct)
        {
            phys = 100;
            fire = cold = pois = nrgy = chaos = direct = 0;
        }

        public BaseWeapon(int itemID) : base(itemID, Layer.OneHanded, 0) { }

        public BaseWeapon(Serial serial) : base(serial) { }
    }

    public abstract class BaseSword : BaseWeapon
    {
        public BaseSword(int itemID) : base(itemID) { }

        public BaseSword(Serial serial) : base(serial) { }
    }

    public abstract class BaseKnife : BaseWeapon
    {
        public BaseKnife(int itemID) : base(itemID) { }

        public BaseKnife(Serial serial) : base(serial) { }
    }

    public abstract class BaseAxe : BaseWeapon
    {
        public BaseAxe(int itemID) : base(itemID) { }

        public BaseAxe(Serial serial) : base(serial) { }
    }

    public abstract class BaseBashing : BaseWeapon
    {
        public BaseBashing(int itemID) : base(itemID) { }

        public BaseBashing(Serial serial) : base(serial) { }
    }

    public abstract class BaseSpear : BaseWeapon
    {
        public BaseSpear(int itemID) : base(itemID) { }

        public BaseSpear(Serial serial) : base(serial) { }
    }

    public abstract class BaseStaff : BaseWeapon
    {
        public BaseStaff(int itemID) : base(itemID) { }

        public BaseStaff(Serial serial) : base(serial) { }
    }

    public abstract class BasePoleArm : BaseWeapon
    {
        public BasePoleArm(int itemID) : base(itemID) { }

        public BasePoleArm(Serial serial) : base(serial) { }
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
