namespace Server.Items
{
    public abstract class BaseReagent : Item
    {
        public override double DefaultWeight => 0.1;

        public BaseReagent(int itemID, int amount = 1) : base(itemID)
        {
            Stackable = true;
            Amount = amount;
        }

        public BaseReagent(Serial serial) : base(serial) { }
    }

    public class BlackPearl : BaseReagent
    {
        [Constructable]
        public BlackPearl() : this(1) { }

        [Constructable]
        public BlackPearl(int amount) : base(0xF7A, amount) { }

        public BlackPearl(Serial serial) : base(serial) { }
    }

    public class Bloodmoss : BaseReagent
    {
        [Constructable]
        public Bloodmoss() : this(1) { }

        [Constructable]
        public Bloodmoss(int amount) : base(0xF7B, amount) { }

        public Bloodmoss(Serial serial) : base(serial) { }
    }

    public class Garlic : BaseReagent
    {
        [Constructable]
        public Garlic() : this(1) { }

        [Constructable]
        public Garlic(int amount) : base(0xF84, amount) { }

        public Garlic(Serial serial) : base(serial) { }
    }

    public class Ginseng : BaseReagent
    {
        [Constructable]
        public Ginseng() : this(1) { }

        [Constructable]
        public Ginseng(int amount) : base(0xF85, amount) { }

        public Ginseng(Serial serial) : base(serial) { }
    }

    public class MandrakeRoot : BaseReagent
    {
        [Constructable]
        public MandrakeRoot() : this(1) { }

        [Constructable]
        public MandrakeRoot(int amount) : base(0xF86, amount) { }

        public MandrakeRoot(Serial serial) : base(serial) { }
    }

    public class Nightshade : BaseReagent
    {
        [Constructable]
        public Nightshade() : this(1) { }

        [Constructable]
        public Nightshade(int amount) : base(0xF88, amount) { }

        public Nightshade(Serial serial) : base(serial) { }
    }

    public class SulfurousAsh : BaseReagent
    {
        [Constructable]
        public SulfurousAsh() : this(1) { }

        [Constructable]
        public SulfurousAsh(int amount) : base(0xF8C, amount) { }

        public SulfurousAsh(Serial serial) : base(serial) { }
    }

    public class SpidersSilk : BaseReagent
    {
        [Constructable]
        public SpidersSilk() : this(1) { }

        [Constructable]
        public SpidersSilk(int amount) : base(0xF8D, amount) { }

        public SpidersSilk(Serial serial) : base(serial) { }
    }
}
