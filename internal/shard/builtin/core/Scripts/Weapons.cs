namespace Server.Items
{
    public class Longsword : BaseSword
    {
        [Constructable]
        public Longsword() : base(0xF61)
        {
            Weight = 7;
        }

        public Longsword(Serial serial) : base(serial) { }

        public override int AosMinDamage => 14;
        public override int AosMaxDamage => 18;
        public override float MlSpeed => 3.50f;
        public override int AosStrengthReq => 35;
        public override int InitMinHits => 31;
        public override int InitMaxHits => 110;
    }

    public class Broadsword : BaseSword
    {
        [Constructable]
        public Broadsword() : base(0xF5E)
        {
            Weight = 6;
        }

        public Broadsword(Serial serial) : base(serial) { }

        public override int AosMinDamage => 13;
        public override int AosMaxDamage => 17;
        public override float MlSpeed => 3.25f;
        public override int AosStrengthReq => 30;
        public override int InitMinHits => 31;
        public override int InitMaxHits => 100;
    }

    public class Katana : BaseSword
    {
        [Constructable]
        public Katana() : base(0x13FF)
        {
            Weight = 6;
        }

        public Katana(Serial serial) : base(serial) { }

        public override int AosMinDamage => 10;
        public override int AosMaxDamage => 14;
        public override float MlSpeed => 2.50f;
        public override int AosStrengthReq => 25;
        public override int InitMinHits => 31;
        public override int InitMaxHits => 90;
    }

    public class VikingSword : BaseSword
    {
        [Constructable]
        public VikingSword() : base(0x13B9)
        {
            Weight = 6;
        }

        public VikingSword(Serial serial) : base(serial) { }

        public override int AosMinDamage => 15;
        public override int AosMaxDamage => 19;
        public override float MlSpeed => 3.75f;
        public override int AosStrengthReq => 40;
        public override int InitMinHits => 31;
        public override int InitMaxHits => 100;
    }

    public class Dagger : BaseKnife
    {
        [Constructable]
        public Dagger() : base(0xF52)
        {
            Weight = 1;
        }

        public Dagger(Serial serial) : base(serial) { }

        public override int AosMinDamage => 10;
        public override int AosMaxDamage => 12;
        public override float MlSpeed => 2.00f;
        public override int AosStrengthReq => 10;
        public override int InitMinHits => 31;
        public override int InitMaxHits => 40;
    }

    public class BattleAxe : BaseAxe
    {
        [Constructable]
        public BattleAxe() : base(0xF47)
        {
            Weight = 4;
        }

        public BattleAxe(Serial serial) : base(serial) { }

        public override int AosMinDamage => 16;
        public override int AosMaxDamage => 19;
        public override float MlSpeed => 3.50f;
        public override int AosStrengthReq => 35;
        public override int InitMinHits => 31;
        public override int InitMaxHits => 70;
    }

    public class Club : BaseBashing
    {
        [Constructable]
        public Club() : base(0x13B4)
        {
            Weight = 9;
        }

        public Club(Serial serial) : base(serial) { }

        public override int AosMinDamage => 10;
        public override int AosMaxDamage => 14;
        public override float MlSpeed => 2.50f;
        public override int AosStrengthReq => 40;
        public override int InitMinHits => 31;
        public override int InitMaxHits => 40;
    }

    public class Mace : BaseBashing
    {
        [Constructable]
        public Mace() : base(0xF5C)
        {
            Weight = 14;
        }

        public Mace(Serial serial) : base(serial) { }

        public override int AosMinDamage => 11;
        public override int AosMaxDamage => 15;
        public override float MlSpeed => 2.75f;
        public override int AosStrengthReq => 45;
        public override int InitMinHits => 31;
        public override int InitMaxHits => 70;
    }

    public class Spear : BaseSpear
    {
        [Constructable]
        public Spear() : base(0xF62)
        {
            Weight = 7;
        }

        public Spear(Serial serial) : base(serial) { }

        public override int AosMinDamage => 13;
        public override int AosMaxDamage => 16;
        public override float MlSpeed => 2.75f;
        public override int AosStrengthReq => 50;
        public override int InitMinHits => 31;
        public override int InitMaxHits => 80;
    }

    public class GnarledStaff : BaseStaff
    {
        [Constructable]
        public GnarledStaff() : base(0x13F8)
        {
            Weight = 3;
        }

        public GnarledStaff(Serial serial) : base(serial) { }

        public override int AosMinDamage => 15;
        public override int AosMaxDamage => 18;
        public override float MlSpeed => 3.25f;
        public override int AosStrengthReq => 20;
        public override int InitMinHits => 31;
        public override int InitMaxHits => 50;
    }

    public class Halberd : BasePoleArm
    {
        [Constructable]
        public Halberd() : base(0x143E)
        {
            Weight = 16;
        }

        public Halberd(Serial serial) : base(serial) { }

        public override int AosMinDamage => 18;
        public override int AosMaxDamage => 21;
        public override float MlSpeed => 4.00f;
        public override int AosStrengthReq => 95;
        public override int InitMinHits => 31;
        public override int InitMaxHits => 80;
    }
}
