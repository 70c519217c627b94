using System;

namespace Server.Items
{
    public interface ICommodity
    {
        TextDefinition Description { get; }
        bool IsDeedable { get; }
    }

    public interface IUsesRemaining
    {
        int UsesRemaining { get; set; }
        bool ShowUsesRemaining { get; set; }
    }

    public interface IDyable
    {
        bool Dye(Mobile from, DyeTub sender);
    }

    public interface IScissorable
    {
        bool Scissor(Mobile from, Scissors scissors);
    }

    public class DyeTub : Item
    {
        public int DyedHue
        {
            get => Hue;
            set => Hue = value;
        }

        public bool Redyable { get; set; } = true;
        public virtual int FailMessage => 1042083;

        [Constructable]
        public DyeTub() : base(0xFAB)
        {
            Weight = 10;
        }

        public DyeTub(Serial serial) : base(serial) { }
    }

    public class FlipableAttribute : Attribute
    {
        public int[] ItemIDs { get; }

        public FlipableAttribute(params int[] itemIDs)
        {
            ItemIDs = itemIDs;
        }
    }

    public class FurnitureAttribute : Attribute { }

    public class EffectItem : Item
    {
        public static readonly TimeSpan DefaultDuration = TimeSpan.FromSeconds(5);

        private EffectItem() : base(1) { }

        public static EffectItem Create(Point3D p, Map map, TimeSpan duration) =>
            new EffectItem { Location = p, Map = map };
    }

    public abstract class BaseContainer : Container
    {
        public BaseContainer(int itemID) : base(itemID) { }

        public BaseContainer(Serial serial) : base(serial) { }
    }

    public class Static : Item
    {
        [Constructable]
        public Static(int itemID) : base(itemID)
        {
            Movable = false;
        }

        public Static(Serial serial) : base(serial) { }
    }

    public class Backpack : BaseContainer
    {
        [Constructable]
        public Backpack() : base(0xE75)
        {
            Layer = Layer.Backpack;
            Weight = 3;
        }

        public Backpack(Serial serial) : base(serial) { }
    }

    public class Bag : BaseContainer
    {
        public override int DefaultGumpID => 0x3D;

        [Constructable]
        public Bag() : base(0xE76)
        {
            Weight = 2;
        }

        public Bag(Serial serial) : base(serial) { }
    }

    public class Pouch : BaseContainer
    {
        [Constructable]
        public Pouch() : base(0xE79)
        {
            Weight = 1;
        }

        public Pouch(Serial serial) : base(serial) { }
    }

    public class WoodenBox : BaseContainer
    {
        public override int DefaultGumpID => 0x43;

        [Constructable]
        public WoodenBox() : base(0x9AA)
        {
            Weight = 4;
        }

        public WoodenBox(Serial serial) : base(serial) { }
    }

    public class WoodenChest : BaseContainer
    {
        public override int DefaultGumpID => 0x49;

        [Constructable]
        public WoodenChest() : base(0xE43)
        {
            Weight = 2;
        }

        public WoodenChest(Serial serial) : base(serial) { }
    }

    public class Gold : Item
    {
        [Constructable]
        public Gold() : this(1) { }

        [Constructable]
        public Gold(int amount) : base(0xEED)
        {
            Stackable = true;
            Amount = amount;
            Weight = 0.02;
        }

        [Constructable]
        public Gold(int amountFrom, int amountTo) : this(Utility.RandomMinMax(amountFrom, amountTo)) { }

        public Gold(Serial serial) : base(serial) { }
    }

    public class Bandage : Item
    {
        [Constructable]
        public Bandage() : this(1) { }

        [Constructable]
        public Bandage(int amount) : base(0xE21)
        {
            Stackable = true;
            Amount = amount;
            Weight = 0.1;
        }

        public Bandage(Serial serial) : base(serial) { }
    }

    public class Arrow : Item
    {
        [Constructable]
        public Arrow() : this(1) { }

        [Constructable]
        public Arrow(int amount) : base(0xF3F)
        {
            Stackable = true;
            Amount = amount;
            Weight = 0.1;
        }

        public Arrow(Serial serial) : base(serial) { }
    }

    public class Bolt : Item
    {
        [Constructable]
        public Bolt() : this(1) { }

        [Constructable]
        public Bolt(int amount) : base(0x1BFB)
        {
            Stackable = true;
            Amount = amount;
            Weight = 0.1;
        }

        public Bolt(Serial serial) : base(serial) { }
    }

    public class Bone : Item
    {
        [Constructable]
        public Bone() : this(1) { }

        [Constructable]
        public Bone(int amount) : base(0xF7E)
        {
            Stackable = true;
            Amount = amount;
            Weight = 1;
        }

        public Bone(Serial serial) : base(serial) { }
    }

    public class IronIngot : Item
    {
        [Constructable]
        public IronIngot() : this(1) { }

        [Constructable]
        public IronIngot(int amount) : base(0x1BF2)
        {
            Stackable = true;
            Amount = amount;
            Weight = 0.1;
        }

        public IronIngot(Serial serial) : base(serial) { }
    }

    public class Log : Item
    {
        [Constructable]
        public Log() : this(1) { }

        [Constructable]
        public Log(int amount) : base(0x1BDD)
        {
            Stackable = true;
            Amount = amount;
            Weight = 2;
        }

        public Log(Serial serial) : base(serial) { }
    }

    public class Apple : Item
    {
        [Constructable]
        public Apple() : this(1) { }

        [Constructable]
        public Apple(int amount) : base(0x9D0)
        {
            Stackable = true;
            Amount = amount;
            Weight = 1;
        }

        public Apple(Serial serial) : base(serial) { }
    }

    public class BlankScroll : Item
    {
        [Constructable]
        public BlankScroll() : this(1) { }

        [Constructable]
        public BlankScroll(int amount) : base(0xEF3)
        {
            Stackable = true;
            Amount = amount;
            Weight = 1;
        }

        public BlankScroll(Serial serial) : base(serial) { }
    }

    public class Scissors : Item
    {
        [Constructable]
        public Scissors() : base(0xF9F)
        {
            Weight = 1;
        }

        public Scissors(Serial serial) : base(serial) { }
    }
}
