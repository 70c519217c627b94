using System;
using System.Collections.Generic;
using System.Linq;
using Server.Engines.Craft;
using Server.Items;
using Server.Menus.ItemLists;
using Server.Network;

namespace Server.Engines.Craft
{
    public class CraftCol<T> : List<T>
    {
        public T GetAt(int index) => this[index];
    }

    public class CraftSubResCol : CraftCol<CraftSubRes>
    {
        public bool Init => ResType != null;
        public Type ResType { get; set; }
    }

    public class CraftSubRes
    {
        public Type ItemType { get; set; }
        public double RequiredSkill { get; set; }
    }

    public class CraftSkill
    {
        public SkillName SkillToMake { get; set; }
        public double MinSkill { get; set; }
        public double MaxSkill { get; set; }
    }

    public class CraftRes
    {
        public Type ItemType { get; set; }
        public int Amount { get; set; }
        public string NameString { get; set; }
        public int NameNumber { get; set; }
    }

    public class CraftItem
    {
        public Type ItemType { get; set; }
        public string NameString { get; set; }
        public int NameNumber { get; set; }
        public string GroupNameString { get; set; }
        public int GroupNameNumber { get; set; }
        public object Recipe => null;
        public CraftCol<CraftRes> Resources { get; } = new CraftCol<CraftRes>();
        public CraftCol<CraftSkill> Skills { get; } = new CraftCol<CraftSkill>();

        public double GetSuccessChance(Mobile from, Type typeRes, CraftSystem system, bool gains, ref bool hasSkills)
        {
            CraftSkill main = Skills[0];
            double reached = (from.Skills[main.SkillToMake].Value - main.MinSkill) / (main.MaxSkill - main.MinSkill);
            double least = system.GetChanceAtMin(this);

            hasSkills = Skills.TrueForAll(each => from.Skills[each.SkillToMake].Value >= each.MinSkill);
            return hasSkills ? least + reached * (1 - least) : 0;
        }

        public void CompleteCraft(
            int quality, bool makersMark, Mobile from, CraftSystem system, Type typeRes, BaseTool tool, object custom)
        {
            bool hasSkills = true;
            double chance = GetSuccessChance(from, typeRes, system, true, ref hasSkills);
            int refusal = hasSkills ? system.CanCraft(from, tool, ItemType) : 1044153;
            Type[] types = Resources.Select(each => each.ItemType).ToArray();

            if (refusal > 0)
            {
                from.SendLocalizedMessage(refusal);
            }
            else if (from.Backpack.ConsumeTotal(types, Resources.Select(each => each.Amount).ToArray()) >= 0)
            {
                from.SendMessage("You lack the materials for that.");
            }
            else
            {
                bool failed = chance <= Utility.RandomDouble();

                system.PlayCraftEffect(from);
                from.SendMessage(failed ? "You fail, and the materials are lost." : "You create the item.");

                if (!failed)
                {
                    from.AddToBackpack((Item)Activator.CreateInstance(ItemType));
                }

                if (--tool.UsesRemaining < 1)
                {
                    tool.Delete();
                }
            }
        }
    }

    // It crafts at once, from a plain menu, and only with each recipe's own resources.
    public abstract class CraftSystem
    {
        public CraftCol<CraftItem> CraftItems { get; } = new CraftCol<CraftItem>();
        public CraftSubResCol CraftSubRes { get; } = new CraftSubResCol();
        public CraftSubResCol CraftSubRes2 { get; } = new CraftSubResCol();

        public abstract SkillName MainSkill { get; }
        public virtual int GumpTitleNumber => 0;
        public virtual string GumpTitleString => "";

        public CraftSystem(int minCraftEffect, int maxCraftEffect, double delay)
        {
            InitCraftList();
        }

        public abstract void InitCraftList();

        public abstract double GetChanceAtMin(CraftItem item);

        public virtual int CanCraft(Mobile from, BaseTool tool, Type itemType) => 0;

        public virtual void PlayCraftEffect(Mobile from) { }

        public int AddCraft(
            Type type, TextDefinition group, TextDefinition name, double minSkill, double maxSkill,
            Type typeRes, TextDefinition nameRes, int amount, TextDefinition message = null)
        {
            CraftItems.Add(new CraftItem
            {
                ItemType = type, NameString = name.String, NameNumber = name.Number,
                GroupNameString = group.String, GroupNameNumber = group.Number
            });
            AddSkill(CraftItems.Count - 1, MainSkill, minSkill, maxSkill);
            AddRes(CraftItems.Count - 1, typeRes, nameRes, amount);
            return CraftItems.Count - 1;
        }

        public void AddRes(int index, Type type, TextDefinition name, int amount, TextDefinition message = null) =>
            CraftItems[index].Resources.Add(
                new CraftRes { ItemType = type, Amount = amount, NameString = name.String, NameNumber = name.Number });

        public void AddSkill(int index, SkillName skill, double minSkill, double maxSkill) =>
            CraftItems[index].Skills.Add(
                new CraftSkill { SkillToMake = skill, MinSkill = minSkill, MaxSkill = maxSkill });

        public void SetSubRes(Type type, TextDefinition name) => CraftSubRes.ResType = type;

        public void AddSubRes(Type type, TextDefinition name, double requiredSkill, object message) =>
            CraftSubRes.Add(new CraftSubRes { ItemType = type, RequiredSkill = requiredSkill });
    }
}

namespace Server.Items
{
    public abstract class BaseTool : Item
    {
        public int UsesRemaining { get; set; }
        public abstract CraftSystem CraftSystem { get; }

        public BaseTool(int itemID) : this(50, itemID) { }

        public BaseTool(int uses, int itemID) : base(itemID)
        {
            UsesRemaining = uses;
        }

        public BaseTool(Serial serial) : base(serial) { }

        public override void OnDoubleClick(Mobile from)
        {
            if (IsChildOf(from.Backpack))
            {
                from.SendMenu(new CraftMenu(this));
            }
            else
            {
                from.SendLocalizedMessage(1042001);
            }
        }

        private sealed class CraftMenu : ItemListMenu
        {
            private readonly BaseTool m_Tool;

            public CraftMenu(BaseTool tool)
                : base("What would you like to make?", tool.CraftSystem.CraftItems.Select(EntryOf).ToArray())
            {
                m_Tool = tool;
            }

            private static ItemListEntry EntryOf(CraftItem recipe)
            {
                Item sample = (Item)Activator.CreateInstance(recipe.ItemType);

                sample.Delete();
                return new ItemListEntry(recipe.NameString ?? recipe.ItemType.Name, sample.ItemID, sample.Hue);
            }

            public override void OnResponse(NetState state, int index)
            {
                CraftSystem system = m_Tool.CraftSystem;

                if (!m_Tool.Deleted)
                {
                    system.CraftItems[index].CompleteCraft(1, false, state.Mobile, system, null, m_Tool, null);
                }
            }
        }
    }
}
