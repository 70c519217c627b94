// The members of a core that take ids.
namespace Server
{
    public struct Body { public static implicit operator Body(int id) => default; }

    public class Item
    {
        public Item(int itemID) { }
        public virtual int ItemID { get; set; }
        public virtual int Hue { get; set; }
        public virtual int LabelNumber => 0;
        public virtual int GetDropSound() => 0;
        public int Amount { get; set; }
    }

    public class Mobile
    {
        public Body Body { get; set; }
        public void SendLocalizedMessage(int number) { }
        public void SendMessage(int hue, string text) { }
        public void PlaySound(int soundID) { }
        public void FixedEffect(int itemID, int speed, int duration) { }
    }

    public static class Utility
    {
        public static int Random(int limit) => 0;
        public static int RandomList(params int[] list) => 0;
    }

    public class ContextMenuEntry { public ContextMenuEntry(int number) { } }
}

namespace Server.Items
{
    public class BaseMulti : Item { public BaseMulti(int itemID) : base(itemID) { } }

    public class Container : Item
    {
        public Container(int itemID) : base(itemID) { }
        public virtual int DefaultGumpID => 0;
    }
}

namespace Server.Gumps
{
    public class Gump { public void AddButton(int x, int y, int normalID, int pressedID, int buttonID) { } }
    public class GumpImage { public GumpImage(int x, int y, int gumpID) { } }
}
