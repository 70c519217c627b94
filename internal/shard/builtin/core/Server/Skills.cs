using System;
using System.Collections;
using System.Collections.Generic;

namespace Server
{
    public enum SkillLock : byte
    {
        Up,
        Down,
        Locked,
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

        public int BaseFixedPoint
        {
            get => m_Base;
            set => m_Base = Math.Max(0, Math.Min(value, 0xFFFF));
        }

        public int CapFixedPoint { get; set; } = 1000;

        public double Base
        {
            get
            {
                return m_Base / 10.0;
            }
            set => BaseFixedPoint = (int)(value * 10.0);
        }

        public double Cap
        {
            get
            {
                return CapFixedPoint / 10.0;
            }
            set => CapFixedPoint = (int)(value * 10.0);
        }

        public double Value => Base;
        public int Fixed => m_Base;

        internal Skill(Skills owner, SkillInfo info)
        {
            Owner = owner;
            Info = info;
        }

        public void SetLockNoRelay(SkillLock skillLock)
        {
            Lock = skillLock;
        }

        public void Update() { }

        public override string ToString() => "[" + Name + ": " + Base + "]";
    }

    public class Skills : IEnumerable<Skill>
    {
        private readonly Skill[] m_Skills = new Skill[SkillInfo.Table.Length];

        public Mobile Owner { get; }

        public int Cap { get; set; } = 7000;
        public int Length => m_Skills.Length;

        public Skills(Mobile owner)
        {
            Owner = owner;
        }

        public Skill this[SkillName name] => this[(int)name];

        public Skill this[int skillID]
        {
            get
            {
                if (skillID < 0 || skillID >= Length)
                {
                    return null;
                }

                if (m_Skills[skillID] == null)
                {
                    m_Skills[skillID] = new Skill(this, SkillInfo.Table[skillID]);
                }

                return m_Skills[skillID];
            }
        }

        public int Total
        {
            get
            {
                int total = 0;

                foreach (Skill skill in this)
                {
                    total += skill.BaseFixedPoint;
                }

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
                    {
                        best = skill;
                    }
                }

                return best;
            }
        }

        // Only the skills that have been asked for exist.
        public IEnumerator<Skill> GetEnumerator() =>
            new List<Skill>(m_Skills).FindAll(skill => skill != null).GetEnumerator();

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
