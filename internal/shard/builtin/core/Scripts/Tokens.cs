namespace Server
{
    public class LootPack
    {
        public static readonly LootPack Poor = new LootPack();
        public static readonly LootPack Meager = new LootPack();
        public static readonly LootPack Average = new LootPack();
        public static readonly LootPack Rich = new LootPack();
        public static readonly LootPack FilthyRich = new LootPack();
        public static readonly LootPack UltraRich = new LootPack();
        public static readonly LootPack SuperBoss = new LootPack();
        public static readonly LootPack AosPoor = new LootPack();
        public static readonly LootPack AosMeager = new LootPack();
        public static readonly LootPack AosAverage = new LootPack();
        public static readonly LootPack AosRich = new LootPack();
        public static readonly LootPack AosFilthyRich = new LootPack();
        public static readonly LootPack AosUltraRich = new LootPack();
        public static readonly LootPack AosSuperBoss = new LootPack();
        public static readonly LootPack LowScrolls = new LootPack();
        public static readonly LootPack MedScrolls = new LootPack();
        public static readonly LootPack HighScrolls = new LootPack();
        public static readonly LootPack Gems = new LootPack();
        public static readonly LootPack Potions = new LootPack();
    }

    public class OppositionGroup
    {
        public static readonly OppositionGroup FeyAndUndead = new OppositionGroup();
        public static readonly OppositionGroup SavagesAndOrcs = new OppositionGroup();
        public static readonly OppositionGroup TerathansAndOphidians = new OppositionGroup();
    }
}

namespace Server.Items
{
    public class WeaponAbility
    {
        public static readonly WeaponAbility ArmorIgnore = new WeaponAbility();
        public static readonly WeaponAbility ArmorPierce = new WeaponAbility();
        public static readonly WeaponAbility BleedAttack = new WeaponAbility();
        public static readonly WeaponAbility Bladeweave = new WeaponAbility();
        public static readonly WeaponAbility Block = new WeaponAbility();
        public static readonly WeaponAbility ConcussionBlow = new WeaponAbility();
        public static readonly WeaponAbility CrushingBlow = new WeaponAbility();
        public static readonly WeaponAbility DefenseMastery = new WeaponAbility();
        public static readonly WeaponAbility Disarm = new WeaponAbility();
        public static readonly WeaponAbility Dismount = new WeaponAbility();
        public static readonly WeaponAbility DoubleShot = new WeaponAbility();
        public static readonly WeaponAbility DoubleStrike = new WeaponAbility();
        public static readonly WeaponAbility DualWield = new WeaponAbility();
        public static readonly WeaponAbility Feint = new WeaponAbility();
        public static readonly WeaponAbility ForceOfNature = new WeaponAbility();
        public static readonly WeaponAbility FrenziedWhirlwind = new WeaponAbility();
        public static readonly WeaponAbility InfectiousStrike = new WeaponAbility();
        public static readonly WeaponAbility MortalStrike = new WeaponAbility();
        public static readonly WeaponAbility MovingShot = new WeaponAbility();
        public static readonly WeaponAbility NerveStrike = new WeaponAbility();
        public static readonly WeaponAbility ParalyzingBlow = new WeaponAbility();
        public static readonly WeaponAbility PsychicAttack = new WeaponAbility();
        public static readonly WeaponAbility RidingSwipe = new WeaponAbility();
        public static readonly WeaponAbility ShadowStrike = new WeaponAbility();
        public static readonly WeaponAbility TalonStrike = new WeaponAbility();
        public static readonly WeaponAbility WhirlwindAttack = new WeaponAbility();
    }
}

namespace Server.Mobiles
{
    public class SpecialAbility
    {
        public static readonly SpecialAbility AngryFire = new SpecialAbility();
        public static readonly SpecialAbility ConductiveBlast = new SpecialAbility();
        public static readonly SpecialAbility DragonBreath = new SpecialAbility();
        public static readonly SpecialAbility FlurryForce = new SpecialAbility();
        public static readonly SpecialAbility GraspingClaw = new SpecialAbility();
        public static readonly SpecialAbility Heal = new SpecialAbility();
        public static readonly SpecialAbility Inferno = new SpecialAbility();
        public static readonly SpecialAbility LifeDrain = new SpecialAbility();
        public static readonly SpecialAbility LifeLeech = new SpecialAbility();
        public static readonly SpecialAbility LightningForce = new SpecialAbility();
        public static readonly SpecialAbility ManaDrain = new SpecialAbility();
        public static readonly SpecialAbility Rage = new SpecialAbility();
        public static readonly SpecialAbility Repel = new SpecialAbility();
        public static readonly SpecialAbility RuneCorruption = new SpecialAbility();
        public static readonly SpecialAbility SearingWounds = new SpecialAbility();
        public static readonly SpecialAbility StealLife = new SpecialAbility();
        public static readonly SpecialAbility StickySkin = new SpecialAbility();
        public static readonly SpecialAbility TailSwipe = new SpecialAbility();
        public static readonly SpecialAbility VenomousBite = new SpecialAbility();
        public static readonly SpecialAbility ViciousBite = new SpecialAbility();
        public static readonly SpecialAbility Webbing = new SpecialAbility();
    }

    public class AreaEffect
    {
        public static readonly AreaEffect AuraDamage = new AreaEffect();
        public static readonly AreaEffect AuraOfEnergy = new AreaEffect();
        public static readonly AreaEffect AuraOfNausea = new AreaEffect();
        public static readonly AreaEffect EssenceOfDisease = new AreaEffect();
        public static readonly AreaEffect EssenceOfEarth = new AreaEffect();
        public static readonly AreaEffect ExplosiveGoo = new AreaEffect();
        public static readonly AreaEffect PoisonBreath = new AreaEffect();
    }
}
