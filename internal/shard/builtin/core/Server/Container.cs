using System;
using System.Collections.Generic;
using Server.Network;

namespace Server.Items
{
    public class Container : Item
    {
        private int m_GumpID = -1;
        private int m_MaxItems = -1;

        public int GumpID
        {
            get => m_GumpID < 0 ? DefaultGumpID : m_GumpID;
            set => m_GumpID = value;
        }

        public int MaxItems
        {
            get => m_MaxItems < 0 ? DefaultMaxItems : m_MaxItems;
            set => m_MaxItems = value;
        }

        public virtual bool DisplaysContent => true;
        public virtual int DefaultGumpID => 0x3C;
        public virtual int DefaultDropSound => 0x48;
        public virtual int DefaultMaxItems => 125;
        public virtual int DefaultMaxWeight => 400;
        public virtual int MaxWeight => DefaultMaxWeight;
        public int TotalItems => FindItemsByType<Item>().Count;

        public Container(int itemID) : base(itemID) { }

        public Container(Serial serial) : base(serial) { }

        public override void OnDoubleClick(Mobile from)
        {
            if (from.IsStaff() || from.Reaches(this, Mobile.HandRange))
            {
                DisplayTo(from);
            }
            else
            {
                from.SendLocalizedMessage(500446);
            }
        }

        public virtual void DisplayTo(Mobile to)
        {
            List<Item> seen = Items.FindAll(to.CanSee);
            ContentList content = new ContentList(seen.Count);

            seen.ForEach(item => content.Add(item.Serial, item.ItemID, item.Amount, item, Serial, item.Hue));
            to.Send(new OpenContainer(Serial, GumpID));
            to.Send(content);
        }

        public override void GetProperties(ObjectPropertyList list)
        {
            base.GetProperties(list);

            if (DisplaysContent)
            {
                list.Add(1072241, "{0}\t{1}\t{2}\t{3}", TotalItems, MaxItems, TotalWeight, MaxWeight);
            }
        }

        // Items are laid out in rows, where a real server scatters them.
        public virtual void DropItem(Item dropped)
        {
            if (dropped != null)
            {
                dropped.Location = new Point3D(44 + Items.Count % 4 * 32, 65 + Items.Count / 4 % 3 * 28, 0);
                AddItem(dropped);
            }
        }

        public virtual bool CheckHold(Mobile m, Item item, bool message, bool checkItems = true)
        {
            bool fits = !checkItems || MaxItems == 0 || TotalItems < MaxItems;

            if (!fits && message)
            {
                m?.SendMessage("That container cannot hold more items.");
            }

            return fits;
        }

        public override bool OnDragDrop(Mobile from, Item dropped)
        {
            bool fits = TryDropItem(from, dropped, true);

            if (fits)
            {
                from.SendSound(DefaultDropSound);
            }

            return fits;
        }

        public virtual bool OnDragDropInto(Mobile from, Item item, Point3D p)
        {
            if (!CheckHold(from, item, true))
            {
                return false;
            }

            item.Location = new Point3D(p.X, p.Y, 0);
            AddItem(item);
            from.SendSound(DefaultDropSound);
            return true;
        }

        public virtual bool TryDropItem(Mobile from, Item dropped, bool sendFullMessage)
        {
            if (Items.Exists(pile => pile.StackWith(from, dropped, false)))
            {
                return true;
            }

            bool fits = CheckHold(from, dropped, sendFullMessage);

            if (fits)
            {
                DropItem(dropped);
            }

            return fits;
        }

        public Item[] FindItemsByType(Type type, bool recurse = true)
        {
            List<Item> found = new List<Item>();

            foreach (Item item in Items)
            {
                if (type.IsAssignableFrom(item.GetType()))
                {
                    found.Add(item);
                }

                if (recurse && item is Container)
                {
                    found.AddRange(((Container)item).FindItemsByType(type));
                }
            }

            return found.ToArray();
        }

        public List<T> FindItemsByType<T>(bool recurse = true) where T : Item =>
            new List<Item>(FindItemsByType(typeof(T), recurse)).ConvertAll(item => (T)item);

        public T FindItemByType<T>(bool recurse = true) where T : Item => (T)FindItemByType(typeof(T), recurse);

        public Item FindItemByType(Type type, bool recurse = true)
        {
            Item[] found = FindItemsByType(type, recurse);
            return found.Length > 0 ? found[0] : null;
        }

        public int GetAmount(Type type, bool recurse = true)
        {
            int amount = 0;

            foreach (Item item in FindItemsByType(type, recurse))
            {
                amount += item.Amount;
            }

            return amount;
        }

        public bool ConsumeTotal(Type type, int amount = 1, bool recurse = true)
        {
            return GetAmount(type, recurse) >= amount && ConsumeUpTo(type, amount, recurse) == amount;
        }

        // Returns the index of the first type that is short, or -1.
        public int ConsumeTotal(Type[] types, int[] amounts, bool recurse = true)
        {
            for (int i = 0; i < types.Length; i++)
            {
                if (GetAmount(types[i], recurse) < amounts[i])
                {
                    return i;
                }
            }

            for (int i = 0; i < types.Length; i++)
            {
                ConsumeUpTo(types[i], amounts[i], recurse);
            }

            return -1;
        }

        public int ConsumeUpTo(Type type, int amount, bool recurse = true)
        {
            int taken = 0;

            foreach (Item item in FindItemsByType(type, recurse))
            {
                int share = Math.Min(item.Amount, amount - taken);

                item.Consume(share);
                taken += share;
            }

            return taken;
        }
    }

    public class BankBox : Container
    {
        public Mobile Owner { get; }
        public override int DefaultGumpID => 0x4A;

        public BankBox(Mobile owner) : base(0xE7C)
        {
            Owner = owner;
            Layer = Layer.Bank;
            Movable = false;
        }

        public BankBox(Serial serial) : base(serial) { }

        public void Open() => DisplayTo(Owner);
    }
}
