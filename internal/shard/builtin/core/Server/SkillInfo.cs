using System;
using System.Collections;
using System.Collections.Generic;

namespace Server
{
    public enum SkillName
    {
        Alchemy,
        Anatomy,
        AnimalLore,
        ItemID,
        ArmsLore,
        Parry,
        Begging,
        Blacksmith,
        Fletching,
        Peacemaking,
        Camping,
        Carpentry,
        Cartography,
        Cooking,
        DetectHidden,
        Discordance,
        EvalInt,
        Healing,
        Fishing,
        Forensics,
        Herding,
        Hiding,
        Provocation,
        Inscribe,
        Lockpicking,
        Magery,
        MagicResist,
        Tactics,
        Snooping,
        Musicianship,
        Poisoning,
        Archery,
        SpiritSpeak,
        Stealing,
        Tailoring,
        AnimalTaming,
        TasteID,
        Tinkering,
        Tracking,
        Veterinary,
        Swords,
        Macing,
        Fencing,
        Wrestling,
        Lumberjacking,
        Mining,
        Meditation,
        Stealth,
        RemoveTrap,
        Necromancy,
        Focus,
        Chivalry,
        Bushido,
        Ninjitsu,
        Spellweaving,
        Mysticism,
        Imbuing,
        Throwing,
    }

    public class SkillInfo
    {
        public static SkillInfo[] Table { get; set; } =
        {
            new SkillInfo(0, "Alchemy", "Alchemist"),
            new SkillInfo(1, "Anatomy", "Biologist"),
            new SkillInfo(2, "Animal Lore", "Naturalist"),
            new SkillInfo(3, "Item Identification", "Merchant"),
            new SkillInfo(4, "Arms Lore", "Weapon Master"),
            new SkillInfo(5, "Parrying", "Duelist"),
            new SkillInfo(6, "Begging", "Beggar"),
            new SkillInfo(7, "Blacksmithy", "Blacksmith"),
            new SkillInfo(8, "Bowcraft/Fletching", "Bowyer"),
            new SkillInfo(9, "Peacemaking", "Pacifier"),
            new SkillInfo(10, "Camping", "Explorer"),
            new SkillInfo(11, "Carpentry", "Carpenter"),
            new SkillInfo(12, "Cartography", "Cartographer"),
            new SkillInfo(13, "Cooking", "Chef"),
            new SkillInfo(14, "Detecting Hidden", "Scout"),
            new SkillInfo(15, "Discordance", "Demoralizer"),
            new SkillInfo(16, "Evaluating Intelligence", "Scholar"),
            new SkillInfo(17, "Healing", "Healer"),
            new SkillInfo(18, "Fishing", "Fisherman"),
            new SkillInfo(19, "Forensic Evaluation", "Detective"),
            new SkillInfo(20, "Herding", "Shepherd"),
            new SkillInfo(21, "Hiding", "Shade"),
            new SkillInfo(22, "Provocation", "Rouser"),
            new SkillInfo(23, "Inscription", "Scribe"),
            new SkillInfo(24, "Lockpicking", "Infiltrator"),
            new SkillInfo(25, "Magery", "Mage"),
            new SkillInfo(26, "Resisting Spells", "Warder"),
            new SkillInfo(27, "Tactics", "Tactician"),
            new SkillInfo(28, "Snooping", "Spy"),
            new SkillInfo(29, "Musicianship", "Bard"),
            new SkillInfo(30, "Poisoning", "Assassin"),
            new SkillInfo(31, "Archery", "Archer"),
            new SkillInfo(32, "Spirit Speak", "Medium"),
            new SkillInfo(33, "Stealing", "Pickpocket"),
            new SkillInfo(34, "Tailoring", "Tailor"),
            new SkillInfo(35, "Animal Taming", "Tamer"),
            new SkillInfo(36, "Taste Identification", "Praegustator"),
            new SkillInfo(37, "Tinkering", "Tinker"),
            new SkillInfo(38, "Tracking", "Ranger"),
            new SkillInfo(39, "Veterinary", "Veterinarian"),
            new SkillInfo(40, "Swordsmanship", "Swordsman"),
            new SkillInfo(41, "Mace Fighting", "Armsman"),
            new SkillInfo(42, "Fencing", "Fencer"),
            new SkillInfo(43, "Wrestling", "Wrestler"),
            new SkillInfo(44, "Lumberjacking", "Lumberjack"),
            new SkillInfo(45, "Mining", "Miner"),
            new SkillInfo(46, "Meditation", "Stoic"),
            new SkillInfo(47, "Stealth", "Rogue"),
            new SkillInfo(48, "Remove Trap", "Trap Specialist"),
            new SkillInfo(49, "Necromancy", "Necromancer"),
            new SkillInfo(50, "Focus", "Driven"),
            new SkillInfo(51, "Chivalry", "Paladin"),
            new SkillInfo(52, "Bushido", "Samurai"),
            new SkillInfo(53, "Ninjitsu", "Ninja"),
            new SkillInfo(54, "Spellweaving", "Arcanist"),
            new SkillInfo(55, "Mysticism", "Mystic"),
            new SkillInfo(56, "Imbuing", "Artificer"),
            new SkillInfo(57, "Throwing", "Bladeweaver")
        };

        public int SkillID { get; }
        public string Name { get; set; }
        public string Title { get; set; }
        public int Localization => 1044060 + SkillID;

        private SkillInfo(int skillID, string name, string title)
        {
            SkillID = skillID;
            Name = name;
            Title = title;
        }
    }
}
