using System;
using System.Collections.Generic;
using Server.Items;

namespace Server.Mobiles
{
    public class BaseCreature : Mobile
    {
        private readonly int[] m_Resistances = new int[5];
        private readonly int[] m_DamageShares = { 100, 0, 0, 0, 0 };

        public AIType AI { get; set; }
        public FightMode FightMode { get; set; }
        public int RangePerception { get; set; }
        public int RangeFight { get; set; }
        public double ActiveSpeed { get; set; }
        public double PassiveSpeed { get; set; }
        public double CurrentSpeed { get; set; }
        public Point3D Home { get; set; }
        public int RangeHome { get; set; } = 10;
        public int Team { get; set; }

        public bool Tamable { get; set; }
        public double MinTameSkill { get; set; }
        public int ControlSlots { get; set; } = 1;
        public bool Controlled { get; set; }
        public Mobile ControlMaster { get; set; }
        public IDamageable ControlTarget { get; set; }
        public OrderType ControlOrder { get; set; }
        public bool Summoned { get; set; }
        public Mobile SummonMaster { get; set; }
        public bool IsBonded { get; set; }
        public bool IsDeadPet { get; set; }
        public bool IsParagon { get; set; }
        public int Loyalty { get; set; } = 100;
        public List<Mobile> Owners { get; } = new List<Mobile>();

        public virtual int DamageMin { get; set; } = -1;
        public virtual int DamageMax { get; set; } = -1;

        public int PhysicalDamage
        {
            get => m_DamageShares[0];
            set => m_DamageShares[0] = value;
        }

        public int FireDamage
        {
            get => m_DamageShares[1];
            set => m_DamageShares[1] = value;
        }

        public int ColdDamage
        {
            get => m_DamageShares[2];
            set => m_DamageShares[2] = value;
        }

        public int PoisonDamage
        {
            get => m_DamageShares[3];
            set => m_DamageShares[3] = value;
        }

        public int EnergyDamage
        {
            get => m_DamageShares[4];
            set => m_DamageShares[4] = value;
        }

        public int PhysicalResistanceSeed
        {
            get => m_Resistances[0];
            set => m_Resistances[0] = value;
        }

        public int FireResistSeed
        {
            get => m_Resistances[1];
            set => m_Resistances[1] = value;
        }

        public int ColdResistSeed
        {
            get => m_Resistances[2];
            set => m_Resistances[2] = value;
        }

        public int PoisonResistSeed
        {
            get => m_Resistances[3];
            set => m_Resistances[3] = value;
        }

        public int EnergyResistSeed
        {
            get => m_Resistances[4];
            set => m_Resistances[4] = value;
        }

        public int HitsMaxSeed { get; set; } = -1;
        public int StamMaxSeed { get; set; } = -1;
        public int ManaMaxSeed { get; set; } = -1;
        public override int HitsMax => HitsMaxSeed > 0 ? HitsMaxSeed : Str;
        public override int StamMax => StamMaxSeed > 0 ? StamMaxSeed : Dex;
        public override int ManaMax => ManaMaxSeed > 0 ? ManaMaxSeed : Int;

        public virtual int Meat => 0;
        public virtual int Hides => 0;
        public virtual int Feathers => 0;
        public virtual int Wool => 0;
        public virtual int Fur => 0;
        public virtual int Scales => 0;
        public virtual int DragonBlood => 0;
        public virtual int TreasureMapLevel => -1;
        public virtual int BreathPhysicalDamage => 0;
        public virtual int BreathFireDamage => 100;
        public virtual int BreathColdDamage => 0;
        public virtual int BreathPoisonDamage => 0;
        public virtual int BreathEnergyDamage => 0;
        public virtual int BreathEffectHue => 0;
        public virtual int BreathEffectItemID => 0x36D4;
        public virtual int BreathEffectSound => 0x227;
        public virtual double BreathEffectDelay => 1.3;
        public virtual MeatType MeatType => MeatType.Ribs;
        public virtual HideType HideType => HideType.Regular;
        public virtual ScaleType ScaleType => ScaleType.Red;
        public virtual FoodType FavoriteFood => FoodType.Meat;
        public virtual PackInstinct PackInstinct => PackInstinct.None;
        public virtual TribeType Tribe => TribeType.None;
        public virtual OppositionGroup OppositionGroup => null;
        public virtual Poison PoisonImmune => null;
        public virtual Poison HitPoison => null;
        public virtual double HitPoisonChance => 0.5;
        public virtual double HealChance => 0;
        public virtual double WeaponAbilityChance => 0.4;
        public virtual double DispelDifficulty => 0;
        public virtual double DispelFocus => 20;
        public virtual bool AlwaysAttackable => false;
        public virtual bool AlwaysMurderer => false;
        public virtual bool AreaPeaceImmune => BardImmune;
        public virtual bool AutoDispel => false;
        public virtual bool BardImmune => false;
        public virtual bool BleedImmune => false;
        public virtual bool CanAngerOnTame => false;
        public virtual bool CanBeParagon => true;
        public virtual bool CanFlee => true;
        public virtual bool CanFly => false;
        public virtual bool CanRummageCorpses => false;
        public virtual bool CanTeach => false;
        public virtual bool Commandable => true;
        public virtual bool DeleteCorpseOnDeath => false;
        public virtual bool DeleteOnRelease => Summoned;
        public virtual bool DisallowAllMoves => false;
        public virtual bool HasBreath => false;
        public virtual bool IgnoreYoungProtection => false;
        public virtual bool InitialInnocent => false;
        public virtual bool IsInvulnerable => false;
        public virtual bool IsScaredOfScaryThings => true;
        public virtual bool IsScaryToPets => false;
        public virtual bool ReacquireOnMovement => false;
        public virtual bool StatLossAfterTame => false;
        public virtual bool SubdueBeforeTame => false;
        public virtual bool Uncalmable => BardImmune;
        public virtual bool Unprovokable => BardImmune;

        public BaseCreature(
            AIType ai,
            FightMode mode,
            int iRangePerception,
            int iRangeFight,
            double dActiveSpeed = 0.2,
            double dPassiveSpeed = 0.4)
        {
            AI = ai;
            FightMode = mode;
            RangePerception = iRangePerception;
            RangeFight = iRangeFight;
            ActiveSpeed = dActiveSpeed;
            PassiveSpeed = CurrentSpeed = dPassiveSpeed;
        }

        public BaseCreature(Serial serial) : base(serial) { }

        public void SetStr(int val)
        {
            RawStr = val;
            Hits = HitsMax;
        }

        public void SetDex(int val)
        {
            RawDex = val;
            Stam = StamMax;
        }

        public void SetInt(int val)
        {
            RawInt = val;
            Mana = ManaMax;
        }

        public void SetHits(int val)
        {
            HitsMaxSeed = val;
            Hits = HitsMax;
        }

        public void SetStam(int val)
        {
            StamMaxSeed = val;
            Stam = StamMax;
        }

        public void SetMana(int val)
        {
            ManaMaxSeed = val;
            Mana = ManaMax;
        }

        public void SetStr(int min, int max) => SetStr(Utility.RandomMinMax(min, max));

        public void SetDex(int min, int max) => SetDex(Utility.RandomMinMax(min, max));

        public void SetInt(int min, int max) => SetInt(Utility.RandomMinMax(min, max));

        public void SetHits(int min, int max) => SetHits(Utility.RandomMinMax(min, max));

        public void SetStam(int min, int max) => SetStam(Utility.RandomMinMax(min, max));

        public void SetMana(int min, int max) => SetMana(Utility.RandomMinMax(min, max));

        public void SetDamage(int val) => SetDamage(val, val);

        public void SetDamage(int min, int max)
        {
            DamageMin = min;
            DamageMax = max;
        }

        public void SetDamageType(ResistanceType type, int val)
        {
            m_DamageShares[(int)type] = val;
        }

        public void SetDamageType(ResistanceType type, int min, int max) =>
            SetDamageType(type, Utility.RandomMinMax(min, max));

        public void SetResistance(ResistanceType type, int val)
        {
            m_Resistances[(int)type] = val;
        }

        public void SetResistance(ResistanceType type, int min, int max) =>
            SetResistance(type, Utility.RandomMinMax(min, max));

        public override int GetResistance(ResistanceType type) => m_Resistances[(int)type];

        public void SetSkill(SkillName name, double val) => SetSkill(name, val, val);

        public void SetSkill(SkillName name, double min, double max)
        {
            Skill skill = Skills[name];

            skill.BaseFixedPoint = Utility.RandomMinMax((int)(min * 10), (int)(max * 10));
            skill.CapFixedPoint = Math.Max(skill.CapFixedPoint, skill.BaseFixedPoint);
        }

        public void SetWeaponAbility(WeaponAbility ability) { }

        public void SetSpecialAbility(SpecialAbility ability) { }

        public void SetAreaEffect(AreaEffect ability) { }

        public virtual WeaponAbility GetWeaponAbility() => null;

        public void PackItem(Item item)
        {
            if (Backpack == null)
            {
                AddItem(new Backpack { Movable = false });
            }

            Backpack.DropItem(item);
        }

        public void PackGold(int amount) => PackItem(new Gold(amount));

        public void PackGold(int min, int max) => PackGold(Utility.RandomMinMax(min, max));

        public void SetWearable(Item item, int hue = -1, double dropChance = 0)
        {
            item.Hue = hue < 0 ? item.Hue : hue;
            AddItem(item);
        }

        // Random loot needs a whole shard's items, so none is made.
        public virtual void GenerateLoot() { }

        public virtual void AddLoot(LootPack pack, int amount = 1) { }

        public void PackReg(int min, int max = 0) { }

        public void PackNecroReg(int min = 1, int max = 0) { }

        public void PackGem(int min = 1, int max = 0) { }

        public void PackScroll(int minCircle, int maxCircle) { }

        public void PackMagicItems(int minLevel, int maxLevel, double armorChance = 0.3, double weaponChance = 0.15) { }

        public Mobile GetMaster() => Controlled ? ControlMaster : SummonMaster;

        public bool SetControlMaster(Mobile m)
        {
            ControlMaster = m;
            Controlled = m != null;
            return true;
        }

        public static void TeleportPets(Mobile master, Point3D loc, Map map, bool onlyBonded = false) { }

        public virtual bool IsEnemy(Mobile m) => !(m is BaseCreature) || ((BaseCreature)m).Team != Team;

        public void ResurrectPet()
        {
            IsDeadPet = false;
        }

        protected override Container NewCorpse() => new Corpse(this);

        public override bool OnBeforeDeath()
        {
            GenerateLoot();
            return base.OnBeforeDeath();
        }

        public override void OnDeath(Container c)
        {
            EventSink.InvokeCreatureDeath(new CreatureDeathEventArgs(this, LastKiller, c));

            if (DeleteCorpseOnDeath)
            {
                c.Delete();
            }
        }

        public override bool HandlesOnSpeech(Mobile from) => from.InRange(this, RangePerception);

        public override void GetContextMenuEntries(Mobile from, List<ContextMenus.ContextMenuEntry> list)
        {
            base.GetContextMenuEntries(from, list);
            AddCustomContextEntries(from, list);
        }

        public virtual void AddCustomContextEntries(Mobile from, List<ContextMenus.ContextMenuEntry> list) { }

        public virtual void OnThink() { }

        public virtual void OnActionCombat() { }

        public virtual void OnAfterTame(Mobile tamer) { }

        public virtual void OnGaveMeleeAttack(Mobile defender) { }

        public virtual void OnGotMeleeAttack(Mobile attacker) { }

        public virtual void OnDamagedBySpell(Mobile from) { }

        public virtual void AlterMeleeDamageFrom(Mobile from, ref int damage) { }

        public virtual void AlterMeleeDamageTo(Mobile to, ref int damage) { }

        public virtual void AlterSpellDamageFrom(Mobile from, ref int damage) { }
    }
}
