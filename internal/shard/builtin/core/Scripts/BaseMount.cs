namespace Server.Mobiles
{
    public abstract class BaseMount : BaseCreature
    {
        public virtual int ItemID { get; set; }
        public Mobile Rider { get; set; }

        public BaseMount(
            string name,
            int bodyID,
            int itemID,
            AIType aiType,
            FightMode fightMode,
            int rangePerception,
            int rangeFight,
            double activeSpeed,
            double passiveSpeed)
            : base(aiType, fightMode, rangePerception, rangeFight, activeSpeed, passiveSpeed)
        {
            Name = name;
            Body = bodyID;
            ItemID = itemID;
        }

        public BaseMount(Serial serial) : base(serial) { }
    }
}
