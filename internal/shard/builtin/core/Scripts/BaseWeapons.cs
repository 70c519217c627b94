namespace Server.Items
{
    public abstract class BaseWeapon : BaseWorn
    {
        // -1 stands for what the class says.
        private int m_MinDamage = -1, m_MaxDamage = -1, m_MaxRange = -1, m_Skill = -1, m_Type = -1;
        private double m_Speed = -1;

        public AosWeaponAttributes WeaponAttributes { get; } = new AosWeaponAttributes();
        public AosElementAttributes AosElementDamages { get; } = new AosElementAttributes();
        public SlayerName Slayer { get; set; }
        public SlayerName Slayer2 { get; set; }
        public SkillName Skill { get => m_Skill < 0 ? DefSkill : (SkillName)m_Skill; set => m_Skill = (int)value; }
        public WeaponType Type { get => m_Type < 0 ? DefType : (WeaponType)m_Type; set => m_Type = (int)value; }
        public int MaxRange { get => m_MaxRange < 0 ? DefMaxRange : m_MaxRange; set => m_MaxRange = value; }
        public WeaponDamageLevel DamageLevel { get; set; }
        public WeaponAccuracyLevel AccuracyLevel { get; set; }
        public WeaponDurabilityLevel DurabilityLevel { get; set; }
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

        public int MinDamage
        {
            get => m_MinDamage >= 0 ? m_MinDamage : Core.AOS ? AosMinDamage : OldMinDamage;
            set => m_MinDamage = value;
        }

        public int MaxDamage
        {
            get => m_MaxDamage >= 0 ? m_MaxDamage : Core.AOS ? AosMaxDamage : OldMaxDamage;
            set => m_MaxDamage = value;
        }

        public float Speed
        {
            get => m_Speed >= 0 ? (float)m_Speed : Core.ML ? MlSpeed : Core.AOS ? AosSpeed : OldSpeed;
            set => m_Speed = value;
        }

        protected override int DefaultStrength => Core.AOS ? AosStrengthReq : OldStrengthReq;

        protected override int BonusTo(ResistanceType type) => new[]
        {
            WeaponAttributes.ResistPhysicalBonus,
            WeaponAttributes.ResistFireBonus,
            WeaponAttributes.ResistColdBonus,
            WeaponAttributes.ResistPoisonBonus,
            WeaponAttributes.ResistEnergyBonus,
        }[(int)type];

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
        public override WeaponType DefType => WeaponType.Axe;

        public BaseAxe(int itemID) : base(itemID) { }

        public BaseAxe(Serial serial) : base(serial) { }
    }

    public abstract class BaseBashing : BaseWeapon
    {
        public override SkillName DefSkill => SkillName.Macing;
        public override WeaponType DefType => WeaponType.Bashing;

        public BaseBashing(int itemID) : base(itemID) { }

        public BaseBashing(Serial serial) : base(serial) { }
    }

    public abstract class BaseSpear : BaseWeapon
    {
        public override SkillName DefSkill => SkillName.Fencing;
        public override WeaponType DefType => WeaponType.Piercing;

        public BaseSpear(int itemID) : base(itemID) { }

        public BaseSpear(Serial serial) : base(serial) { }
    }

    public abstract class BaseStaff : BaseWeapon
    {
        public override SkillName DefSkill => SkillName.Macing;
        public override WeaponType DefType => WeaponType.Staff;

        public BaseStaff(int itemID) : base(itemID) { }

        public BaseStaff(Serial serial) : base(serial) { }
    }

    public abstract class BasePoleArm : BaseWeapon
    {
        public override WeaponType DefType => WeaponType.Polearm;

        public BasePoleArm(int itemID) : base(itemID) { }

        public BasePoleArm(Serial serial) : base(serial) { }
    }
}
