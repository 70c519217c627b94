namespace Server.Commands
{
    public static class CommandLogging
    {
        public static object Format(object o) => o;

        public static void WriteLine(Mobile from, string format, params object[] args) { }
    }
}

namespace Server.Gumps
{
    // The art and sizes of the [props window, which many staff gumps borrow.
    public static class PropsConfig
    {
        public static readonly bool OldStyle = false;

        public static readonly int GumpOffsetX = 100;
        public static readonly int GumpOffsetY = 30;
        public static readonly int TextHue = 0;
        public static readonly int TextOffsetX = 2;
        public static readonly int OffsetGumpID = 0xA40;
        public static readonly int HeaderGumpID = 0xE14;
        public static readonly int EntryGumpID = 0xBBC;
        public static readonly int BackGumpID = 0x13BE;
        public static readonly int SetGumpID = 0xE14;
        public static readonly int OffsetSize = 1;
        public static readonly int EntryHeight = 20;
        public static readonly int BorderSize = 10;

        public static readonly int SetWidth = 20;
        public static readonly int SetOffsetX = 2;
        public static readonly int SetOffsetY = 2;
        public static readonly int SetButtonID1 = 0x15E1;
        public static readonly int SetButtonID2 = 0x15E5;
        public static readonly int PrevWidth = 20;
        public static readonly int PrevOffsetX = 2;
        public static readonly int PrevOffsetY = 2;
        public static readonly int PrevButtonID1 = 0x15E3;
        public static readonly int PrevButtonID2 = 0x15E7;
        public static readonly int NextWidth = 20;
        public static readonly int NextOffsetX = 2;
        public static readonly int NextOffsetY = 2;
        public static readonly int NextButtonID1 = 0x15E1;
        public static readonly int NextButtonID2 = 0x15E5;
    }
}
