namespace Server.Items
{
    public enum ItemQuality
    {
        Low,
        Normal,
        Exceptional,
    }

    public enum WeaponDamageLevel
    {
        Regular,
        Ruin,
        Might,
        Force,
        Power,
        Vanq,
    }

    public enum WeaponAccuracyLevel
    {
        Regular,
        Accurate,
        Surpassingly,
        Eminently,
        Exceedingly,
        Supremely,
    }

    public enum WeaponDurabilityLevel
    {
        Regular,
        Durable,
        Substantial,
        Massive,
        Fortified,
        Indestructible,
    }

    public enum ArmorDurabilityLevel
    {
        Regular,
        Durable,
        Substantial,
        Massive,
        Fortified,
        Indestructible,
    }

    public enum ArmorProtectionLevel
    {
        Regular,
        Defense,
        Guarding,
        Hardening,
        Fortification,
        Invulnerability,
    }

    public enum ArmorMaterialType
    {
        Cloth,
        Leather,
        Studded,
        Bone,
        Spined,
        Horned,
        Barbed,
        Ringmail,
        Chainmail,
        Plate,
        Dragon,
        Wood,
        Stone,
    }

    public enum ArmorMeditationAllowance
    {
        All,
        Half,
        None,
    }

    public enum WeaponType
    {
        Axe,
        Slashing,
        Staff,
        Bashing,
        Piercing,
        Polearm,
        Ranged,
        Fists,
    }

    public enum WeaponAnimation
    {
        Slash1H = 9,
        Pierce1H,
        Bash1H,
        Bash2H,
        Slash2H,
        Pierce2H,
        ShootBow = 18,
        ShootXBow,
        Wrestle = 31,
        Throwing,
    }

    public enum SlayerName
    {
        None,
        Silver,
        OrcSlaying,
        TrollSlaughter,
        OgreTrashing,
        Repond,
        DragonSlaying,
        Terathan,
        SnakesBane,
        LizardmanSlaughter,
        ReptilianDeath,
        DaemonDismissal,
        GargoylesFoe,
        BalronDamnation,
        Exorcism,
        Ophidian,
        SpidersDeath,
        ScorpionsBane,
        ArachnidDoom,
        FlameDousing,
        WaterDissipation,
        Vacuum,
        ElementalHealth,
        EarthShatter,
        BloodDrinking,
        SummerWind,
        ElementalBan,
        Fey,
    }

    public enum CraftResource
    {
        None,
        Iron,
        DullCopper,
        ShadowIron,
        Copper,
        Bronze,
        Gold,
        Agapite,
        Verite,
        Valorite,
        RegularLeather = 101,
        SpinedLeather,
        HornedLeather,
        BarbedLeather,
        RedScales = 201,
        YellowScales,
        BlackScales,
        GreenScales,
        WhiteScales,
        BlueScales,
        RegularWood = 301,
        OakWood,
        AshWood,
        YewWood,
        Heartwood,
        Bloodwood,
        Frostwood,
    }
}
