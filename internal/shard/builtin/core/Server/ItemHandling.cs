using System;
using Server.Items;

namespace Server
{
    // An item's tooltip, and how it is lifted and dropped.
    public partial class Item
    {
        private const int MaxAmount = 60000;

        private object m_LiftedFrom;
        private Point3D m_LiftedAt;
        private Map m_LiftedOn;

        public int PileWeight => (int)Math.Ceiling(Weight * Amount);

        public int TotalWeight
        {
            get
            {
                int total = 0;

                Items.ForEach(item => total += item.PileWeight + item.TotalWeight);
                return total;
            }
        }

        public void InvalidateProperties() { }

        public virtual void SendPropertiesTo(Mobile from)
        {
            ObjectPropertyList list = new ObjectPropertyList(this);

            GetProperties(list);
            list.Terminate();
            from.Send(list);
        }

        public virtual void GetProperties(ObjectPropertyList list) => AddNameProperties(list);

        public virtual void AddNameProperties(ObjectPropertyList list)
        {
            AddNameProperty(list);

            if (DisplayLootType)
            {
                AddLootTypeProperty(list);
            }

            if (DisplayWeight)
            {
                AddWeightProperty(list);
            }
        }

        public virtual void AddNameProperty(ObjectPropertyList list)
        {
            if (Amount > 1)
            {
                list.Add(1050039, "{0}\t{1}", Amount, Name ?? "#" + LabelNumber);
            }
            else if (Name == null)
            {
                list.Add(LabelNumber);
            }
            else
            {
                list.Add(Name);
            }
        }

        public virtual void AddLootTypeProperty(ObjectPropertyList list) =>
            list.Add(LootType == LootType.Blessed ? 1038021 : LootType == LootType.Cursed ? 1049643 : 0);

        public virtual void AddWeightProperty(ObjectPropertyList list)
        {
            int weight = PileWeight + TotalWeight;

            if (Weight > 0)
            {
                list.Add(weight == 1 ? 1072788 : 1072789, weight.ToString());
            }
        }

        public virtual bool VerifyMove(Mobile from) => Movable;

        public virtual bool OnDragLift(Mobile from) => true;

        public virtual int GetLiftSound(Mobile from) => 0x57;

        public virtual int GetDropSound() => -1;

        internal void PickUp()
        {
            m_LiftedFrom = Parent;
            m_LiftedAt = Location;
            m_LiftedOn = Map;
            Internalize();
        }

        // This puts a lifted item back.
        public void Bounce(Mobile from)
        {
            Item holder = m_LiftedFrom as Item;
            Mobile wearer = m_LiftedFrom as Mobile;

            if (holder != null && !holder.Deleted)
            {
                Location = m_LiftedAt;
                holder.AddItem(this);
            }
            else if (m_LiftedFrom == null && m_LiftedOn != null)
            {
                MoveToWorld(m_LiftedAt, m_LiftedOn);
            }
            else if (wearer == null || !wearer.EquipItem(this))
            {
                MoveToWorld(from.Location, from.Map);
            }
        }

        public virtual bool DropToWorld(Mobile from, Point3D p)
        {
            if (!from.InRange(p, Mobile.HandRange) || !OnDroppedToWorld(from, p))
            {
                return false;
            }

            MoveToWorld(p, from.Map);
            from.SendSound(GetDropSound() == -1 ? 0x42 : GetDropSound());
            return true;
        }

        public virtual bool DropToMobile(Mobile from, Mobile target, Point3D p) =>
            from.Reaches(target, Mobile.HandRange) && OnDroppedToMobile(from, target) && target.OnDragDrop(from, this);

        public virtual bool DropToItem(Mobile from, Item target, Point3D p)
        {
            if (target == this || target.IsChildOf(this) || !from.Reaches(target, Mobile.HandRange))
            {
                return false;
            }

            bool isPlaced = target is Container && p.X != -1 && p.Y != -1;
            return isPlaced ? OnDroppedInto(from, (Container)target, p) : OnDroppedOnto(from, target);
        }

        public virtual bool OnDroppedToWorld(Mobile from, Point3D p) => true;

        public virtual bool OnDroppedToMobile(Mobile from, Mobile target) => true;

        public virtual bool OnDroppedOnto(Mobile from, Item target) => target.OnDragDrop(from, this);

        public virtual bool OnDroppedInto(Mobile from, Container target, Point3D p) =>
            target.OnDragDropInto(from, this, p);

        public virtual bool OnDragDrop(Mobile from, Item dropped) =>
            StackWith(from, dropped) || Parent is Container && ((Container)Parent).OnDragDrop(from, dropped);

        public virtual bool StackWith(Mobile from, Item dropped, bool playSound = true)
        {
            bool isAlike = dropped != this && dropped.GetType() == GetType() && dropped.ItemID == ItemID &&
                dropped.Hue == Hue && dropped.Name == Name;

            if (!isAlike || !Stackable || !dropped.Stackable || Amount + dropped.Amount > MaxAmount)
            {
                return false;
            }

            Amount += dropped.Amount;
            dropped.Delete();

            if (playSound)
            {
                from?.SendSound(GetDropSound() == -1 ? 0x42 : GetDropSound());
            }

            return true;
        }
    }
}
