using Server;

namespace Inn
{
    public interface INoisy { void Ring(); }

    [Flipable(0x1C12,
              0x1C13)]
    public class Bell : Item, INoisy
    {
        public const int Range = 3;
        public int Rings => Range * 2;

        private Bell() : this(0) { }

        [Constructable]
        public Bell(int hue = 0x21) { }

        public override void OnDoubleClick(Mobile from) { Ring(); }

        public void Ring() { }
        public void Ring(string tune) { }
    }

    public class Gong : Bell
    {
        public override void OnDoubleClick(Mobile from) { base.OnDoubleClick(from); }
        public override void OnDoubleClick(Mobile from, int times)
        {
            var tune = /* é 🔔 */ from.Name;
            for (int i = 0; i < times + Range; i++)
                new Bell(i).Ring(tune);
            System.Action later = Ring;
        }
    }
}
