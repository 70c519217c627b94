using Server.Network;

namespace Server.Gumps
{
    public enum GumpButtonType
    {
        Page,
        Reply,
    }

    public class GumpButton : GumpEntry
    {
        public int X { get; set; }
        public int Y { get; set; }

        public int NormalID { get; set; }
        public int PressedID { get; set; }
        public int ButtonID { get; set; }
        public GumpButtonType Type { get; set; }
        public int Param { get; set; }

        public GumpButton(int x, int y, int normalID, int pressedID, int buttonID, GumpButtonType type, int param)
        {
            X = x;
            Y = y;
            NormalID = normalID;
            PressedID = pressedID;
            ButtonID = buttonID;
            Type = type;
            Param = param;
        }

        public override void AppendTo(IGumpWriter disp) =>
            Append(disp, "button", X, Y, NormalID, PressedID, (int)Type, Param, ButtonID);
    }

    public class GumpImageTileButton : GumpEntry
    {
        public int X { get; set; }
        public int Y { get; set; }

        public int NormalID { get; set; }
        public int PressedID { get; set; }
        public int ButtonID { get; set; }
        public GumpButtonType Type { get; set; }
        public int Param { get; set; }

        public int ItemID { get; set; }
        public int Hue { get; set; }

        public int Width { get; set; }
        public int Height { get; set; }

        public int LocalizedTooltip { get; set; }

        public GumpImageTileButton(
            int x,
            int y,
            int normalID,
            int pressedID,
            int buttonID,
            GumpButtonType type,
            int param,
            int itemID,
            int hue,
            int width,
            int height,
            int localizedTooltip = -1)
        {
            X = x;
            Y = y;
            NormalID = normalID;
            PressedID = pressedID;
            ButtonID = buttonID;
            Type = type;
            Param = param;
            ItemID = itemID;
            Hue = hue;
            Width = width;
            Height = height;
            LocalizedTooltip = localizedTooltip;
        }

        public override void AppendTo(IGumpWriter disp)
        {
            Append(
                disp,
                "buttontileart",
                X,
                Y,
                NormalID,
                PressedID,
                (int)Type,
                Param,
                ButtonID,
                ItemID,
                Hue,
                Width,
                Height);

            if (LocalizedTooltip > 0)
            {
                Append(disp, " }{ tooltip", LocalizedTooltip);
            }
        }
    }

    public class GumpCheck : GumpEntry
    {
        public int X { get; set; }
        public int Y { get; set; }

        public int InactiveID { get; set; }
        public int ActiveID { get; set; }
        public bool InitialState { get; set; }
        public int SwitchID { get; set; }

        public GumpCheck(int x, int y, int inactiveID, int activeID, bool initialState, int switchID)
        {
            X = x;
            Y = y;
            InactiveID = inactiveID;
            ActiveID = activeID;
            InitialState = initialState;
            SwitchID = switchID;
        }

        public override void AppendTo(IGumpWriter disp)
        {
            Append(disp, "checkbox", X, Y, InactiveID, ActiveID, Bit(InitialState), SwitchID);
            disp.Switches++;
        }
    }

    public class GumpRadio : GumpEntry
    {
        public int X { get; set; }
        public int Y { get; set; }

        public int InactiveID { get; set; }
        public int ActiveID { get; set; }
        public bool InitialState { get; set; }
        public int SwitchID { get; set; }

        public GumpRadio(int x, int y, int inactiveID, int activeID, bool initialState, int switchID)
        {
            X = x;
            Y = y;
            InactiveID = inactiveID;
            ActiveID = activeID;
            InitialState = initialState;
            SwitchID = switchID;
        }

        public override void AppendTo(IGumpWriter disp)
        {
            Append(disp, "radio", X, Y, InactiveID, ActiveID, Bit(InitialState), SwitchID);
            disp.Switches++;
        }
    }

    public class GumpTextEntry : GumpEntry
    {
        public int X { get; set; }
        public int Y { get; set; }

        public int Width { get; set; }
        public int Height { get; set; }

        public int Hue { get; set; }

        public int EntryID { get; set; }
        public string InitialText { get; set; }
        private int TextID { get; } = -1;

        public GumpTextEntry(int x, int y, int width, int height, int hue, int entryID, string initialText)
        {
            X = x;
            Y = y;
            Width = width;
            Height = height;
            Hue = hue;
            EntryID = entryID;
            InitialText = initialText;
        }

        public GumpTextEntry(int x, int y, int width, int height, int hue, int entryID, int initialTextID)
            : this(x, y, width, height, hue, entryID, null)
        {
            TextID = initialTextID;
        }

        public override void AppendTo(IGumpWriter disp)
        {
            Append(
                disp, "textentry", X, Y, Width, Height, Hue, EntryID, TextID < 0 ? Parent.Intern(InitialText) : TextID);
            disp.TextEntries++;
        }
    }

    public class GumpTextEntryLimited : GumpEntry
    {
        public int X { get; set; }
        public int Y { get; set; }

        public int Width { get; set; }
        public int Height { get; set; }

        public int Hue { get; set; }

        public int EntryID { get; set; }
        public string InitialText { get; set; }
        public int Size { get; set; }

        public GumpTextEntryLimited(
            int x, int y, int width, int height, int hue, int entryID, string initialText, int size)
        {
            X = x;
            Y = y;
            Width = width;
            Height = height;
            Hue = hue;
            EntryID = entryID;
            InitialText = initialText;
            Size = size;
        }

        public override void AppendTo(IGumpWriter disp)
        {
            Append(disp, "textentrylimited", X, Y, Width, Height, Hue, EntryID, Parent.Intern(InitialText), Size);
            disp.TextEntries++;
        }
    }
}
