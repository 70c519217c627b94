using System;
using System.Collections;
using System.Collections.Generic;

namespace Server
{
    public enum SkillName
    {
        Alchemy, Anatomy, AnimalLore, ItemID, ArmsLore, Parry, Begging, Blacksmith, Fletching, Peacemaking, Camping, Carpentry,
        Cartography, Cooking, DetectHidden, Discordance, EvalInt, Healing, Fishing, Forensics, Herding, Hiding, Provocation,
        Inscribe, Lockpicking, Magery, MagicResist, Tactics, Snooping, Musicianship, Poisoning, Archery, SpiritSpeak, Stealing,
        Tailoring, AnimalTaming, TasteID, Tinkering, Tracking, Veterinary, Swords, Macing, Fencing, Wrestling, Lumberjacking,
        Mining, Meditation, Stealth, RemoveTrap, Necromancy, Focus, Chivalry, Bushido, Ninjitsu, Spellweaving, Mysticism, Imbuing,
        Throwing
    }

    public enum SkillLock : byte { Up, Down, Locked }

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
            new SkillInfo(57, "Throwing", "Bladeweaver"),
        };

        public int SkillID { get; }
        public string Name { get; set; }
        public string Title { get; set; }
        public int Localization => 1044060 + SkillID;

        private SkillInfo(int skillID, string name, string title) { SkillID = skillID; Name = name; Title = title; }
    }

    public class Skill
    {
        private int m_Base;

        public Skills Owner { get; }
        public SkillInfo Info { get; }
        public SkillLock Lock { get; private set; }
        public int SkillID => Info.SkillID;
        public SkillName SkillName => (SkillName)Info.SkillID;
        public string Name => Info.Name;

        public int BaseFixedPoint { get { return m_Base; } set { m_Base = Math.Max(0, Math.Min(value, 0xFFFF)); } }
        public int CapFixedPoint { get; set; } = 1000;
        public double Base { get { return m_Base / 10.0; } set { BaseFixedPoint = (int)(value * 10.0); } }
        public double Cap { get { return CapFixedPoint / 10.0; } set { CapFixedPoint = (int)(value * 10.0); } }
        public double Value => Base;
        public int Fixed => m_Base;

        internal Skill(Skills owner, SkillInfo info) { Owner = owner; Info = info; }

        public void SetLockNoRelay(SkillLock skillLock) { Lock = skillLock; }
        public void Update() { }

        public override string ToString() => "[" + Name + ": " + Base + "]";
    }

    public class Skills : IEnumerable<Skill>
    {
        private readonly Skill[] m_Skills = new Skill[SkillInfo.Table.Length];

        public Mobile Owner { get; }
        public int Cap { get; set; } = 7000;
        public int Length => m_Skills.Length;

        public Skills(Mobile owner) { Owner = owner; }

        public Skill this[SkillName name] => this[(int)name];

        public Skill this[int skillID]
        {
            get
            {
                if (skillID < 0 || skillID >= Length)
                    return null;

                if (m_Skills[skillID] == null)
                    m_Skills[skillID] = new Skill(this, SkillInfo.Table[skillID]);

                return m_Skills[skillID];
            }
        }

        public int Total
        {
            get
            {
                int total = 0;

                foreach (Skill skill in this)
                    total += skill.BaseFixedPoint;

                return total;
            }
        }

        public Skill Highest
        {
            get
            {
                Skill best = this[0];

                foreach (Skill skill in this)
                {
                    if (skill.BaseFixedPoint > best.BaseFixedPoint)
                        best = skill;
                }

                return best;
            }
        }

        // Only the skills that have been asked for exist.
        public IEnumerator<Skill> GetEnumerator() => new List<Skill>(m_Skills).FindAll(skill => skill != null).GetEnumerator();
        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        public Skill Alchemy => this[SkillName.Alchemy];
        public Skill Anatomy => this[SkillName.Anatomy];
        public Skill AnimalLore => this[SkillName.AnimalLore];
        public Skill ItemID => this[SkillName.ItemID];
        public Skill ArmsLore => this[SkillName.ArmsLore];
        public Skill Parry => this[SkillName.Parry];
        public Skill Begging => this[SkillName.Begging];
        public Skill Blacksmith => this[SkillName.Blacksmith];
        public Skill Fletching => this[SkillName.Fletching];
        public Skill Peacemaking => this[SkillName.Peacemaking];
        public Skill Camping => this[SkillName.Camping];
        public Skill Carpentry => this[SkillName.Carpentry];
        public Skill Cartography => this[SkillName.Cartography];
        public Skill Cooking => this[SkillName.Cooking];
        public Skill DetectHidden => this[SkillName.DetectHidden];
        public Skill Discordance => this[SkillName.Discordance];
        public Skill EvalInt => this[SkillName.EvalInt];
        public Skill Healing => this[SkillName.Healing];
        public Skill Fishing => this[SkillName.Fishing];
        public Skill Forensics => this[SkillName.Forensics];
        public Skill Herding => this[SkillName.Herding];
        public Skill Hiding => this[SkillName.Hiding];
        public Skill Provocation => this[SkillName.Provocation];
        public Skill Inscribe => this[SkillName.Inscribe];
        public Skill Lockpicking => this[SkillName.Lockpicking];
        public Skill Magery => this[SkillName.Magery];
        public Skill MagicResist => this[SkillName.MagicResist];
        public Skill Tactics => this[SkillName.Tactics];
        public Skill Snooping => this[SkillName.Snooping];
        public Skill Musicianship => this[SkillName.Musicianship];
        public Skill Poisoning => this[SkillName.Poisoning];
        public Skill Archery => this[SkillName.Archery];
        public Skill SpiritSpeak => this[SkillName.SpiritSpeak];
        public Skill Stealing => this[SkillName.Stealing];
        public Skill Tailoring => this[SkillName.Tailoring];
        public Skill AnimalTaming => this[SkillName.AnimalTaming];
        public Skill TasteID => this[SkillName.TasteID];
        public Skill Tinkering => this[SkillName.Tinkering];
        public Skill Tracking => this[SkillName.Tracking];
        public Skill Veterinary => this[SkillName.Veterinary];
        public Skill Swords => this[SkillName.Swords];
        public Skill Macing => this[SkillName.Macing];
        public Skill Fencing => this[SkillName.Fencing];
        public Skill Wrestling => this[SkillName.Wrestling];
        public Skill Lumberjacking => this[SkillName.Lumberjacking];
        public Skill Mining => this[SkillName.Mining];
        public Skill Meditation => this[SkillName.Meditation];
        public Skill Stealth => this[SkillName.Stealth];
        public Skill RemoveTrap => this[SkillName.RemoveTrap];
        public Skill Necromancy => this[SkillName.Necromancy];
        public Skill Focus => this[SkillName.Focus];
        public Skill Chivalry => this[SkillName.Chivalry];
        public Skill Bushido => this[SkillName.Bushido];
        public Skill Ninjitsu => this[SkillName.Ninjitsu];
        public Skill Spellweaving => this[SkillName.Spellweaving];
        public Skill Mysticism => this[SkillName.Mysticism];
        public Skill Imbuing => this[SkillName.Imbuing];
        public Skill Throwing => this[SkillName.Throwing];
    }
}
