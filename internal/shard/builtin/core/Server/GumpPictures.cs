using Server.Network;

namespace Server.Gumps
{
    public class GumpPage : GumpEntry
    {
        public int Page { get; set; }

        public GumpPage(int page)
        {
            Page = page;
        }

        public override void AppendTo(IGumpWriter disp) => Append(disp, "page", Page);
    }

    public class GumpGroup : GumpEntry
    {
        public int Group { get; set; }

        public GumpGroup(int group)
        {
            Group = group;
        }

        public override void AppendTo(IGumpWriter disp) => Append(disp, "group", Group);
    }

    public class GumpAlphaRegion : GumpEntry
    {
        public int X { get; set; }
        public int Y { get; set; }

        public int Width { get; set; }
        public int Height { get; set; }

        public GumpAlphaRegion(int x, int y, int width, int height)
        {
            X = x;
            Y = y;
            Width = width;
            Height = height;
        }

        public override void AppendTo(IGumpWriter disp) => Append(disp, "checkertrans", X, Y, Width, Height);
    }

    public class GumpBackground : GumpEntry
    {
        public int X { get; set; }
        public int Y { get; set; }

        public int Width { get; set; }
        public int Height { get; set; }

        public int GumpID { get; set; }

        public GumpBackground(int x, int y, int width, int height, int gumpID)
        {
            X = x;
            Y = y;
            Width = width;
            Height = height;
            GumpID = gumpID;
        }

        public override void AppendTo(IGumpWriter disp) => Append(disp, "resizepic", X, Y, GumpID, Width, Height);
    }

    public class GumpImage : GumpEntry
    {
        public int X { get; set; }
        public int Y { get; set; }

        public int GumpID { get; set; }

        public int Hue { get; set; }

        public GumpImage(int x, int y, int gumpID, int hue = 0)
        {
            X = x;
            Y = y;
            GumpID = gumpID;
            Hue = hue;
        }

        public override void AppendTo(IGumpWriter disp)
        {
            Append(disp, "gumppic", X, Y, GumpID);

            if (Hue != 0)
            {
                disp.AppendLayout(Gump.StringToBuffer(" hue=" + Hue));
            }
        }
    }

    public class GumpImageTiled : GumpEntry
    {
        public int X { get; set; }
        public int Y { get; set; }

        public int Width { get; set; }
        public int Height { get; set; }

        public int GumpID { get; set; }

        public GumpImageTiled(int x, int y, int width, int height, int gumpID)
        {
            X = x;
            Y = y;
            Width = width;
            Height = height;
            GumpID = gumpID;
        }

        public override void AppendTo(IGumpWriter disp) => Append(disp, "gumppictiled", X, Y, Width, Height, GumpID);
    }

    public class GumpSpriteImage : GumpEntry
    {
        public int X { get; set; }
        public int Y { get; set; }

        public int GumpID { get; set; }

        public int Width { get; set; }
        public int Height { get; set; }

        public int SX { get; set; }
        public int SY { get; set; }

        public GumpSpriteImage(int x, int y, int gumpID, int width, int height, int sx, int sy)
        {
            X = x;
            Y = y;
            GumpID = gumpID;
            Width = width;
            Height = height;
            SX = sx;
            SY = sy;
        }

        public override void AppendTo(IGumpWriter disp) =>
            Append(disp, "picinpic", X, Y, GumpID, Width, Height, SX, SY);
    }

    public class GumpItem : GumpEntry
    {
        public int X { get; set; }
        public int Y { get; set; }

        public int ItemID { get; set; }
        public int Hue { get; set; }

        public GumpItem(int x, int y, int itemID, int hue = 0)
        {
            X = x;
            Y = y;
            ItemID = itemID;
            Hue = hue;
        }

        public override void AppendTo(IGumpWriter disp)
        {
            if (Hue == 0)
            {
                Append(disp, "tilepic", X, Y, ItemID);
            }
            else
            {
                Append(disp, "tilepichue", X, Y, ItemID, Hue);
            }
        }
    }

    public class GumpItemProperty : GumpEntry
    {
        public int Serial { get; set; }

        public GumpItemProperty(int serial)
        {
            Serial = serial;
        }

        public override void AppendTo(IGumpWriter disp) => Append(disp, "itemproperty", Serial);
    }

    public class GumpTooltip : GumpEntry
    {
        public int Number { get; set; }
        public string Args { get; set; }

        public GumpTooltip(int number, string args = null)
        {
            Number = number;
            Args = args;
        }

        public override void AppendTo(IGumpWriter disp)
        {
            Append(disp, "tooltip", Number);

            if (!string.IsNullOrEmpty(Args))
            {
                disp.AppendLayout(Args);
            }
        }
    }

    public class ECHandleInput : GumpEntry
    {
        public override void AppendTo(IGumpWriter disp) => Append(disp, "echandleinput");
    }
}
