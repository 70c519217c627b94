using System;

namespace Server.Mobiles
{
    public enum AIType
    {
        AI_Use_Default,
        AI_Melee,
        AI_Animal,
        AI_Archer,
        AI_Healer,
        AI_Vendor,
        AI_Mage,
        AI_Berserk,
        AI_Predator,
        AI_Thief,
        AI_NecroMage,
        AI_OrcScout,
        AI_Spellbinder,
        AI_OmniAI,
        AI_Samurai,
        AI_Ninja,
        AI_Spellweaving,
        AI_Mystic,
        AI_Paladin,
        AI_Necro,
    }

    public enum FightMode
    {
        None,
        Aggressor,
        Strongest,
        Weakest,
        Closest,
        Evil,
        Good,
    }

    public enum OrderType
    {
        None,
        Come,
        Drop,
        Follow,
        Friend,
        Unfriend,
        Guard,
        Attack,
        Patrol,
        Release,
        Stay,
        Stop,
        Transfer,
    }

    public enum HideType
    {
        Regular,
        Spined,
        Horned,
        Barbed,
    }

    public enum MeatType
    {
        Ribs,
        Bird,
        LambLeg,
        Rotworm,
    }

    public enum ScaleType
    {
        Red,
        Yellow,
        Black,
        Green,
        White,
        Blue,
        MedusaLight,
        MedusaDark,
        All,
    }

    public enum TribeType
    {
        None,
        Terathan,
        Ophidian,
        Savage,
        Orc,
        Fey,
        Undead,
        GrayGoblin,
        GreenGoblin,
    }

    [Flags]
    public enum FoodType
    {
        None = 0,
        Meat = 1,
        FruitsAndVegies = 2,
        GrainsAndHay = 4,
        Fish = 8,
        Eggs = 16,
        Gold = 32,
        Metal = 64,
        BlackrockStew = 128,
    }

    [Flags]
    public enum PackInstinct
    {
        None = 0,
        Canine = 1,
        Ostard = 2,
        Feline = 4,
        Arachnid = 8,
        Daemon = 16,
        Bear = 32,
        Equine = 64,
        Bull = 128,
    }
}
