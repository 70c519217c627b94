using System;
using System.Collections.Generic;

namespace Server.Items
{
    public class Container : Item
    {
        public int GumpID { get; set; }

        public int MaxItems { get; set; } = 125;
        public virtual int DefaultGumpID => 0x3C;
        public virtual int DefaultDropSound => 0x48;
        public virtual int DefaultMaxItems => 125;
        public virtual int DefaultMaxWeight => 400;
        public virtual int MaxWeight => DefaultMaxWeight;
        public int TotalItems => FindItemsByType<Item>().Count;

        public Container(int itemID) : base(itemID) { }

        public Container(Serial serial) : base(serial) { }

        public virtual void DisplayTo(Mobile to) { }

        public virtual void DropItem(Item dropped) => AddItem(dropped);

        public virtual bool CheckHold(Mobile m, Item item, bool message, bool checkItems = true) =>
            !checkItems || TotalItems < MaxItems;

        public virtual bool OnDragDropInto(Mobile from, Item item, Point3D p) => TryDropItem(from, item, true);

        public virtual bool TryDropItem(Mobile from, Item dropped, bool sendFullMessage)
        {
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

        public BankBox(Mobile owner) : base(0xE7C)
        {
            Owner = owner;
            Layer = Layer.Bank;
            Movable = false;
        }

        public BankBox(Serial serial) : base(serial) { }

        public void Open() { }
    }
}
