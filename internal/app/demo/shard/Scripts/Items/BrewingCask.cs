using Server.Engines.Craft;

namespace Server.Items
{
    public class BrewingCask : BaseTool
    {
        [Constructable]
        public BrewingCask() : base(0xE77)
        {
            Name = "a brewing cask";
            Weight = 5.0;
        }

        public BrewingCask(Serial serial) : base(serial)
        {
        }

        public override CraftSystem CraftSystem { get { return DefBrewing.CraftSystem; } }

        public override void Serialize(GenericWriter writer)
        {
            base.Serialize(writer);
            writer.Write(0); // version
        }

        public override void Deserialize(GenericReader reader)
        {
            base.Deserialize(reader);
            reader.ReadInt(); // version
        }
    }

    public class DefBrewing : CraftSystem
    {
        private static CraftSystem m_CraftSystem;

        private DefBrewing() : base(1, 1, 1.25)
        {
        }

        public static CraftSystem CraftSystem { get { return m_CraftSystem ?? (m_CraftSystem = new DefBrewing()); } }

        public override SkillName MainSkill { get { return SkillName.Alchemy; } }
        public override string GumpTitleString { get { return "Brewing"; } }

        public override double GetChanceAtMin(CraftItem item)
        {
            return 0.5;
        }

        public override void InitCraftList()
        {
            // With two apples, a draught would cost less than the outfitter pays for one.
            AddCraft(typeof(HealingDraught), "Draughts", "healing draught", 0, 40, typeof(Apple), "apples", 3);

            int index = AddCraft(typeof(DyeKit), "Dyes", "dye kit", 35, 80, typeof(Apple), "apples", 8);

            AddRes(index, typeof(HealingDraught), "healing draught", 1);
        }
    }
}
