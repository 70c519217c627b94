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
        public static readonly WeaponAbility ArmorIgnore = Named("ArmorIgnore");
        public static readonly WeaponAbility ArmorPierce = Named("ArmorPierce");
        public static readonly WeaponAbility BleedAttack = Named("BleedAttack");
        public static readonly WeaponAbility Bladeweave = Named("Bladeweave");
        public static readonly WeaponAbility Block = Named("Block");
        public static readonly WeaponAbility ConcussionBlow = Named("ConcussionBlow");
        public static readonly WeaponAbility CrushingBlow = Named("CrushingBlow");
        public static readonly WeaponAbility DefenseMastery = Named("DefenseMastery");
        public static readonly WeaponAbility Disarm = Named("Disarm");
        public static readonly WeaponAbility Dismount = Named("Dismount");
        public static readonly WeaponAbility DoubleShot = Named("DoubleShot");
        public static readonly WeaponAbility DoubleStrike = Named("DoubleStrike");
        public static readonly WeaponAbility DualWield = Named("DualWield");
        public static readonly WeaponAbility Feint = Named("Feint");
        public static readonly WeaponAbility ForceOfNature = Named("ForceOfNature");
        public static readonly WeaponAbility FrenziedWhirlwind = Named("FrenziedWhirlwind");
        public static readonly WeaponAbility InfectiousStrike = Named("InfectiousStrike");
        public static readonly WeaponAbility MortalStrike = Named("MortalStrike");
        public static readonly WeaponAbility MovingShot = Named("MovingShot");
        public static readonly WeaponAbility NerveStrike = Named("NerveStrike");
        public static readonly WeaponAbility ParalyzingBlow = Named("ParalyzingBlow");
        public static readonly WeaponAbility PsychicAttack = Named("PsychicAttack");
        public static readonly WeaponAbility RidingSwipe = Named("RidingSwipe");
        public static readonly WeaponAbility ShadowStrike = Named("ShadowStrike");
        public static readonly WeaponAbility TalonStrike = Named("TalonStrike");
        public static readonly WeaponAbility WhirlwindAttack = Named("WhirlwindAttack");

        private string m_Name;

        private static WeaponAbility Named(string name) => new WeaponAbility { m_Name = name };

        public override string ToString() => m_Name ?? GetType().Name;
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
