using System;

namespace Server.Items
{
    public class Corpse : Container
    {
        public Mobile Owner { get; }
        public Mobile Killer { get; }
        public override int DefaultGumpID => 9;
        public override bool DisplaysContent => false;

        // The amount of a corpse is the body that the client draws.
        public Corpse(Mobile owner) : base(0x2006)
        {
            Owner = owner;
            Killer = owner.LastKiller;
            Name = "the corpse of " + owner.Name;
            Amount = owner.Body;
            Hue = owner.Hue;
            Movable = false;
            Timer.DelayCall(TimeSpan.FromMinutes(7), Delete);
        }

        public Corpse(Serial serial) : base(serial) { }

        public override void AddNameProperty(ObjectPropertyList list) => list.Add(Name);
    }
}
