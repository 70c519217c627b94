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

        public static readonly int GumpOffsetX = 100, GumpOffsetY = 30;
        public static readonly int TextHue = 0, TextOffsetX = 2;
        public static readonly int OffsetGumpID = 0xA40, HeaderGumpID = 0xE14, EntryGumpID = 0xBBC, BackGumpID = 0x13BE, SetGumpID = 0xE14;
        public static readonly int OffsetSize = 1, EntryHeight = 20, BorderSize = 10;

        public static readonly int SetWidth = 20, SetOffsetX = 2, SetOffsetY = 2, SetButtonID1 = 0x15E1, SetButtonID2 = 0x15E5;
        public static readonly int PrevWidth = 20, PrevOffsetX = 2, PrevOffsetY = 2, PrevButtonID1 = 0x15E3, PrevButtonID2 = 0x15E7;
        public static readonly int NextWidth = 20, NextOffsetX = 2, NextOffsetY = 2, NextButtonID1 = 0x15E1, NextButtonID2 = 0x15E5;
    }
}
