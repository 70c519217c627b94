using System;

namespace Server.Items
{
    public class HealingDraught : Item
    {
        [Constructable]
        public HealingDraught() : base(0xF0C)
        {
            Name = "a healing draught";
            Weight = 1.0;
            Stackable = true;
        }

        public HealingDraught(Serial serial) : base(serial)
        {
        }

        public override void OnDoubleClick(Mobile from)
        {
            if (from.Poisoned)
            {
                from.SendMessage("You cannot keep it down.");
            }
            else if (from.Hits >= from.HitsMax)
            {
                from.SendMessage("You are not hurt.");
            }
            else if (from.BeginAction(typeof(HealingDraught)))
            {
                from.Heal(Utility.RandomMinMax(10, 20));
                from.PlaySound(0x2D6);
                Consume();

                Timer.DelayCall(TimeSpan.FromSeconds(10), () => from.EndAction(typeof(HealingDraught)));
            }
            else
            {
                from.SendMessage("You must wait before you drink another.");
            }
        }

        public override void Serialize(GenericWriter writer)
        {
            base.Serialize(writer);
            writer.Write(0); // version
        }

        public override void Deserialize(GenericReader reader)
        {
            base.Deserialize(reader);
            reader.ReadInt(); // version
        }
    }
}
