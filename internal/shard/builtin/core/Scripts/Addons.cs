using System.Collections.Generic;

namespace Server.Items
{
    public class AddonComponent : Item
    {
        public BaseAddon Addon { get; set; }
        public Point3D Offset { get; set; }

        [Constructable]
        public AddonComponent(int itemID) : base(itemID)
        {
            Movable = false;
        }

        public AddonComponent(Serial serial) : base(serial) { }
    }

    public class LocalizedAddonComponent : AddonComponent
    {
        public int Number { get; set; }
        public override int LabelNumber => Number;

        [Constructable]
        public LocalizedAddonComponent(int itemID, int labelNumber) : base(itemID)
        {
            Number = labelNumber;
        }

        public LocalizedAddonComponent(Serial serial) : base(serial) { }
    }

    public abstract class BaseAddon : Item
    {
        public List<AddonComponent> Components { get; } = new List<AddonComponent>();
        public virtual BaseAddonDeed Deed => null;
        public virtual bool RetainDeedHue => false;

        public BaseAddon() : base(1)
        {
            Movable = false;
            Visible = false;
        }

        public BaseAddon(Serial serial) : base(serial) { }

        public void AddComponent(AddonComponent c, int x, int y, int z)
        {
            c.Addon = this;
            c.Offset = new Point3D(x, y, z);
            Components.Add(c);
        }

        public virtual void OnComponentUsed(AddonComponent c, Mobile from) { }
    }

    public abstract class BaseAddonDeed : Item
    {
        public abstract BaseAddon Addon { get; }

        public BaseAddonDeed() : base(0x14F0)
        {
            Weight = 1;
        }

        public BaseAddonDeed(Serial serial) : base(serial) { }
    }
}
