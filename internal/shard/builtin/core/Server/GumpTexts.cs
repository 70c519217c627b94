using Server.Network;

namespace Server.Gumps
{
    public class GumpLabel : GumpEntry
    {
        public int X { get; set; }
        public int Y { get; set; }

        public int Hue { get; set; }

        public string Text { get; set; }
        private int TextID { get; }

        public GumpLabel(int x, int y, int hue, string text)
        {
            X = x;
            Y = y;
            Hue = hue;
            Text = text;
        }

        public GumpLabel(int x, int y, int hue, int textid) : this(x, y, hue, null)
        {
            TextID = textid;
        }

        public override void AppendTo(IGumpWriter disp) =>
            Append(disp, "text", X, Y, Hue, Text == null ? TextID : Parent.Intern(Text));
    }

    public class GumpLabelCropped : GumpEntry
    {
        public int X { get; set; }
        public int Y { get; set; }

        public int Width { get; set; }
        public int Height { get; set; }

        public int Hue { get; set; }

        public string Text { get; set; }
        private int TextID { get; }

        public GumpLabelCropped(int x, int y, int width, int height, int hue, string text)
        {
            X = x;
            Y = y;
            Width = width;
            Height = height;
            Hue = hue;
            Text = text;
        }

        public GumpLabelCropped(int x, int y, int width, int height, int hue, int textid)
            : this(x, y, width, height, hue, null)
        {
            TextID = textid;
        }

        public override void AppendTo(IGumpWriter disp) =>
            Append(disp, "croppedtext", X, Y, Width, Height, Hue, Text == null ? TextID : Parent.Intern(Text));
    }

    public class GumpHtml : GumpEntry
    {
        public int X { get; set; }
        public int Y { get; set; }

        public int Width { get; set; }
        public int Height { get; set; }

        public string Text { get; set; }
        public bool Background { get; set; }
        public bool Scrollbar { get; set; }
        private int TextID { get; }

        public GumpHtml(int x, int y, int width, int height, string text, bool background, bool scrollbar)
        {
            X = x;
            Y = y;
            Width = width;
            Height = height;
            Text = text;
            Background = background;
            Scrollbar = scrollbar;
        }

        public GumpHtml(int x, int y, int width, int height, int textid, bool background, bool scrollbar)
            : this(x, y, width, height, null, background, scrollbar)
        {
            TextID = textid;
        }

        public override void AppendTo(IGumpWriter disp) =>
            Append(
                disp,
                "htmlgump",
                X,
                Y,
                Width,
                Height,
                Text == null ? TextID : Parent.Intern(Text),
                Bit(Background),
                Bit(Scrollbar));
    }

    public enum GumpHtmlLocalizedType
    {
        Plain,
        Color,
        Args,
    }

    public class GumpHtmlLocalized : GumpEntry
    {
        public int X { get; set; }
        public int Y { get; set; }

        public int Width { get; set; }
        public int Height { get; set; }

        public int Number { get; set; }
        public string Args { get; set; }

        public int Color { get; set; }
        public bool Background { get; set; }
        public bool Scrollbar { get; set; }
        public GumpHtmlLocalizedType Type { get; set; } = GumpHtmlLocalizedType.Args;

        public GumpHtmlLocalized(
            int x, int y, int width, int height, int number, string args, int color, bool background, bool scrollbar)
        {
            X = x;
            Y = y;
            Width = width;
            Height = height;
            Number = number;
            Args = args;
            Color = color;
            Background = background;
            Scrollbar = scrollbar;
        }

        public GumpHtmlLocalized(
            int x, int y, int width, int height, int number, int color, bool background, bool scrollbar)
            : this(x, y, width, height, number, null, color, background, scrollbar)
        {
            Type = GumpHtmlLocalizedType.Color;
        }

        public GumpHtmlLocalized(int x, int y, int width, int height, int number, bool background, bool scrollbar)
            : this(x, y, width, height, number, null, 0, background, scrollbar)
        {
            Type = GumpHtmlLocalizedType.Plain;
        }

        public override void AppendTo(IGumpWriter disp)
        {
            if (Type == GumpHtmlLocalizedType.Plain)
            {
                Append(disp, "xmfhtmlgump", X, Y, Width, Height, Number, Bit(Background), Bit(Scrollbar));
            }
            else if (Type == GumpHtmlLocalizedType.Color)
            {
                Append(disp, "xmfhtmlgumpcolor", X, Y, Width, Height, Number, Bit(Background), Bit(Scrollbar), Color);
            }
            else
            {
                Append(disp, "xmfhtmltok", X, Y, Width, Height, Bit(Background), Bit(Scrollbar), Color, Number);
                disp.AppendLayout(Args);
            }
        }
    }
}
