namespace Server
{
    public class AosAttributes
    {
        public int AttackChance { get; set; }
        public int BonusDex { get; set; }
        public int BonusHits { get; set; }
        public int BonusInt { get; set; }
        public int BonusMana { get; set; }
        public int BonusStam { get; set; }
        public int BonusStr { get; set; }
        public int CastRecovery { get; set; }
        public int CastSpeed { get; set; }
        public int DefendChance { get; set; }
        public int EnhancePotions { get; set; }
        public int LowerManaCost { get; set; }
        public int LowerRegCost { get; set; }
        public int Luck { get; set; }
        public int NightSight { get; set; }
        public int ReflectPhysical { get; set; }
        public int RegenHits { get; set; }
        public int RegenMana { get; set; }
        public int RegenStam { get; set; }
        public int SpellChanneling { get; set; }
        public int SpellDamage { get; set; }
        public int WeaponDamage { get; set; }
        public int WeaponSpeed { get; set; }
    }

    public class AosWeaponAttributes
    {
        public int DurabilityBonus { get; set; }
        public int HitColdArea { get; set; }
        public int HitDispel { get; set; }
        public int HitEnergyArea { get; set; }
        public int HitFireArea { get; set; }
        public int HitFireball { get; set; }
        public int HitHarm { get; set; }
        public int HitLeechHits { get; set; }
        public int HitLeechMana { get; set; }
        public int HitLeechStam { get; set; }
        public int HitLightning { get; set; }
        public int HitLowerAttack { get; set; }
        public int HitLowerDefend { get; set; }
        public int HitMagicArrow { get; set; }
        public int HitPhysicalArea { get; set; }
        public int HitPoisonArea { get; set; }
        public int LowerStatReq { get; set; }
        public int MageWeapon { get; set; }
        public int ResistColdBonus { get; set; }
        public int ResistEnergyBonus { get; set; }
        public int ResistFireBonus { get; set; }
        public int ResistPhysicalBonus { get; set; }
        public int ResistPoisonBonus { get; set; }
        public int SelfRepair { get; set; }
        public int UseBestSkill { get; set; }
    }

    public class AosArmorAttributes
    {
        public int DurabilityBonus { get; set; }
        public int LowerStatReq { get; set; }
        public int MageArmor { get; set; }
        public int SelfRepair { get; set; }
    }

    public class AosElementAttributes
    {
        public int Physical { get; set; }
        public int Fire { get; set; }
        public int Cold { get; set; }
        public int Poison { get; set; }
        public int Energy { get; set; }
        public int Chaos { get; set; }
        public int Direct { get; set; }
    }

    public class AosSkillBonuses
    {
        private readonly SkillName[] m_Skills = new SkillName[5];
        private readonly double[] m_Bonuses = new double[5];

        public SkillName Skill_1_Name { get => m_Skills[0]; set => m_Skills[0] = value; }
        public double Skill_1_Value { get => m_Bonuses[0]; set => m_Bonuses[0] = value; }
        public SkillName Skill_2_Name { get => m_Skills[1]; set => m_Skills[1] = value; }
        public double Skill_2_Value { get => m_Bonuses[1]; set => m_Bonuses[1] = value; }
        public SkillName Skill_3_Name { get => m_Skills[2]; set => m_Skills[2] = value; }
        public double Skill_3_Value { get => m_Bonuses[2]; set => m_Bonuses[2] = value; }
        public SkillName Skill_4_Name { get => m_Skills[3]; set => m_Skills[3] = value; }
        public double Skill_4_Value { get => m_Bonuses[3]; set => m_Bonuses[3] = value; }
        public SkillName Skill_5_Name { get => m_Skills[4]; set => m_Skills[4] = value; }
        public double Skill_5_Value { get => m_Bonuses[4]; set => m_Bonuses[4] = value; }

        public void SetValues(int index, SkillName skill, double bonus)
        {
            m_Skills[index] = skill;
            m_Bonuses[index] = bonus;
        }

        public SkillName GetSkill(int index) => m_Skills[index];

        public double GetBonus(int index) => m_Bonuses[index];
    }
}
