namespace Server.Items
{
    public class Robe : BaseOuterTorso
    {
        [Constructable]
        public Robe() : this(0) { }

        [Constructable]
        public Robe(int hue) : base(0x1F03, hue)
        {
            Weight = 3;
        }

        public Robe(Serial serial) : base(serial) { }
    }

    public class Cloak : BaseCloak
    {
        [Constructable]
        public Cloak() : this(0) { }

        [Constructable]
        public Cloak(int hue) : base(0x1515, hue)
        {
            Weight = 5;
        }

        public Cloak(Serial serial) : base(serial) { }
    }

    public class Shirt : BaseShirt
    {
        [Constructable]
        public Shirt() : this(0) { }

        [Constructable]
        public Shirt(int hue) : base(0x1517, hue)
        {
            Weight = 1;
        }

        public Shirt(Serial serial) : base(serial) { }
    }

    public class FancyShirt : BaseShirt
    {
        [Constructable]
        public FancyShirt() : this(0) { }

        [Constructable]
        public FancyShirt(int hue) : base(0x1EFD, hue)
        {
            Weight = 2;
        }

        public FancyShirt(Serial serial) : base(serial) { }
    }

    public class Doublet : BaseMiddleTorso
    {
        [Constructable]
        public Doublet() : this(0) { }

        [Constructable]
        public Doublet(int hue) : base(0x1F7B, hue)
        {
            Weight = 2;
        }

        public Doublet(Serial serial) : base(serial) { }
    }

    public class BodySash : BaseMiddleTorso
    {
        [Constructable]
        public BodySash() : this(0) { }

        [Constructable]
        public BodySash(int hue) : base(0x1541, hue)
        {
            Weight = 1;
        }

        public BodySash(Serial serial) : base(serial) { }
    }

    public class LongPants : BasePants
    {
        [Constructable]
        public LongPants() : this(0) { }

        [Constructable]
        public LongPants(int hue) : base(0x1539, hue)
        {
            Weight = 2;
        }

        public LongPants(Serial serial) : base(serial) { }
    }

    public class ShortPants : BasePants
    {
        [Constructable]
        public ShortPants() : this(0) { }

        [Constructable]
        public ShortPants(int hue) : base(0x152E, hue)
        {
            Weight = 2;
        }

        public ShortPants(Serial serial) : base(serial) { }
    }

    public class Kilt : BaseOuterLegs
    {
        [Constructable]
        public Kilt() : this(0) { }

        [Constructable]
        public Kilt(int hue) : base(0x1537, hue)
        {
            Weight = 2;
        }

        public Kilt(Serial serial) : base(serial) { }
    }

    public class Boots : BaseShoes
    {
        [Constructable]
        public Boots() : this(0) { }

        [Constructable]
        public Boots(int hue) : base(0x170B, hue)
        {
            Weight = 3;
        }

        public Boots(Serial serial) : base(serial) { }
    }

    public class Sandals : BaseShoes
    {
        [Constructable]
        public Sandals() : this(0) { }

        [Constructable]
        public Sandals(int hue) : base(0x170D, hue)
        {
            Weight = 1;
        }

        public Sandals(Serial serial) : base(serial) { }
    }

    public class Shoes : BaseShoes
    {
        [Constructable]
        public Shoes() : this(0) { }

        [Constructable]
        public Shoes(int hue) : base(0x170F, hue)
        {
            Weight = 2;
        }

        public Shoes(Serial serial) : base(serial) { }
    }

    public class ThighBoots : BaseShoes
    {
        [Constructable]
        public ThighBoots() : this(0) { }

        [Constructable]
        public ThighBoots(int hue) : base(0x1711, hue)
        {
            Weight = 4;
        }

        public ThighBoots(Serial serial) : base(serial) { }
    }

    public class WizardsHat : BaseHat
    {
        [Constructable]
        public WizardsHat() : this(0) { }

        [Constructable]
        public WizardsHat(int hue) : base(0x1718, hue)
        {
            Weight = 1;
        }

        public WizardsHat(Serial serial) : base(serial) { }
    }

    public class Bandana : BaseHat
    {
        [Constructable]
        public Bandana() : this(0) { }

        [Constructable]
        public Bandana(int hue) : base(0x1540, hue)
        {
            Weight = 1;
        }

        public Bandana(Serial serial) : base(serial) { }
    }
}
