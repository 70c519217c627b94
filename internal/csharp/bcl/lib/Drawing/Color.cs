namespace System.Drawing
{
    public enum KnownColor
    {
        ActiveBorder = 1, ActiveCaption, ActiveCaptionText, AppWorkspace, Control, ControlDark, ControlDarkDark, ControlLight, ControlLightLight,
        ControlText, Desktop, GrayText, Highlight, HighlightText, HotTrack, InactiveBorder, InactiveCaption, InactiveCaptionText, Info, InfoText, Menu,
        MenuText, ScrollBar, Window, WindowFrame, WindowText, Transparent, AliceBlue, AntiqueWhite, Aqua, Aquamarine, Azure, Beige, Bisque, Black,
        BlanchedAlmond, Blue, BlueViolet, Brown, BurlyWood, CadetBlue, Chartreuse, Chocolate, Coral, CornflowerBlue, Cornsilk, Crimson, Cyan, DarkBlue,
        DarkCyan, DarkGoldenrod, DarkGray, DarkGreen, DarkKhaki, DarkMagenta, DarkOliveGreen, DarkOrange, DarkOrchid, DarkRed, DarkSalmon, DarkSeaGreen,
        DarkSlateBlue, DarkSlateGray, DarkTurquoise, DarkViolet, DeepPink, DeepSkyBlue, DimGray, DodgerBlue, Firebrick, FloralWhite, ForestGreen,
        Fuchsia, Gainsboro, GhostWhite, Gold, Goldenrod, Gray, Green, GreenYellow, Honeydew, HotPink, IndianRed, Indigo, Ivory, Khaki, Lavender,
        LavenderBlush, LawnGreen, LemonChiffon, LightBlue, LightCoral, LightCyan, LightGoldenrodYellow, LightGray, LightGreen, LightPink, LightSalmon,
        LightSeaGreen, LightSkyBlue, LightSlateGray, LightSteelBlue, LightYellow, Lime, LimeGreen, Linen, Magenta, Maroon, MediumAquamarine, MediumBlue,
        MediumOrchid, MediumPurple, MediumSeaGreen, MediumSlateBlue, MediumSpringGreen, MediumTurquoise, MediumVioletRed, MidnightBlue, MintCream,
        MistyRose, Moccasin, NavajoWhite, Navy, OldLace, Olive, OliveDrab, Orange, OrangeRed, Orchid, PaleGoldenrod, PaleGreen, PaleTurquoise,
        PaleVioletRed, PapayaWhip, PeachPuff, Peru, Pink, Plum, PowderBlue, Purple, Red, RosyBrown, RoyalBlue, SaddleBrown, Salmon, SandyBrown, SeaGreen,
        SeaShell, Sienna, Silver, SkyBlue, SlateBlue, SlateGray, Snow, SpringGreen, SteelBlue, Tan, Teal, Thistle, Tomato, Turquoise, Violet, Wheat,
        White, WhiteSmoke, Yellow, YellowGreen, ButtonFace, ButtonHighlight, ButtonShadow, GradientActiveCaption, GradientInactiveCaption, MenuBar,
        MenuHighlight
    }

    public struct Color
    {
        const long Set = 1L << 32, Named = 1L << 33;

        // The ARGB value, then the two flags above, then the KnownColor from bit 40.
        readonly long bits;
        Color(long bits) { this.bits = bits; }
        Color(KnownColor known, uint argb) { bits = (long)known << 40 | Named | Set | argb; }

        public static readonly Color Empty = default(Color);

        // The web's named colours.
        //each Name argb: Transparent 00FFFFFF | AliceBlue FFF0F8FF | AntiqueWhite FFFAEBD7 | Aqua FF00FFFF | Aquamarine FF7FFFD4 | Azure FFF0FFFF | Beige FFF5F5DC
        //  | Bisque FFFFE4C4 | Black FF000000 | BlanchedAlmond FFFFEBCD | Blue FF0000FF | BlueViolet FF8A2BE2 | Brown FFA52A2A | BurlyWood FFDEB887
        //  | CadetBlue FF5F9EA0 | Chartreuse FF7FFF00 | Chocolate FFD2691E | Coral FFFF7F50 | CornflowerBlue FF6495ED | Cornsilk FFFFF8DC
        //  | Crimson FFDC143C | Cyan FF00FFFF | DarkBlue FF00008B | DarkCyan FF008B8B | DarkGoldenrod FFB8860B | DarkGray FFA9A9A9 | DarkGreen FF006400
        //  | DarkKhaki FFBDB76B | DarkMagenta FF8B008B | DarkOliveGreen FF556B2F | DarkOrange FFFF8C00 | DarkOrchid FF9932CC | DarkRed FF8B0000
        //  | DarkSalmon FFE9967A | DarkSeaGreen FF8FBC8B | DarkSlateBlue FF483D8B | DarkSlateGray FF2F4F4F | DarkTurquoise FF00CED1
        //  | DarkViolet FF9400D3 | DeepPink FFFF1493 | DeepSkyBlue FF00BFFF | DimGray FF696969 | DodgerBlue FF1E90FF | Firebrick FFB22222
        //  | FloralWhite FFFFFAF0 | ForestGreen FF228B22 | Fuchsia FFFF00FF | Gainsboro FFDCDCDC | GhostWhite FFF8F8FF | Gold FFFFD700
        //  | Goldenrod FFDAA520 | Gray FF808080 | Green FF008000 | GreenYellow FFADFF2F | Honeydew FFF0FFF0 | HotPink FFFF69B4 | IndianRed FFCD5C5C
        //  | Indigo FF4B0082 | Ivory FFFFFFF0 | Khaki FFF0E68C | Lavender FFE6E6FA | LavenderBlush FFFFF0F5 | LawnGreen FF7CFC00 | LemonChiffon FFFFFACD
        //  | LightBlue FFADD8E6 | LightCoral FFF08080 | LightCyan FFE0FFFF | LightGoldenrodYellow FFFAFAD2 | LightGray FFD3D3D3 | LightGreen FF90EE90
        //  | LightPink FFFFB6C1 | LightSalmon FFFFA07A | LightSeaGreen FF20B2AA | LightSkyBlue FF87CEFA | LightSlateGray FF778899
        //  | LightSteelBlue FFB0C4DE | LightYellow FFFFFFE0 | Lime FF00FF00 | LimeGreen FF32CD32 | Linen FFFAF0E6 | Magenta FFFF00FF | Maroon FF800000
        //  | MediumAquamarine FF66CDAA | MediumBlue FF0000CD | MediumOrchid FFBA55D3 | MediumPurple FF9370DB | MediumSeaGreen FF3CB371
        //  | MediumSlateBlue FF7B68EE | MediumSpringGreen FF00FA9A | MediumTurquoise FF48D1CC | MediumVioletRed FFC71585 | MidnightBlue FF191970
        //  | MintCream FFF5FFFA | MistyRose FFFFE4E1 | Moccasin FFFFE4B5 | NavajoWhite FFFFDEAD | Navy FF000080 | OldLace FFFDF5E6 | Olive FF808000
        //  | OliveDrab FF6B8E23 | Orange FFFFA500 | OrangeRed FFFF4500 | Orchid FFDA70D6 | PaleGoldenrod FFEEE8AA | PaleGreen FF98FB98
        //  | PaleTurquoise FFAFEEEE | PaleVioletRed FFDB7093 | PapayaWhip FFFFEFD5 | PeachPuff FFFFDAB9 | Peru FFCD853F | Pink FFFFC0CB | Plum FFDDA0DD
        //  | PowderBlue FFB0E0E6 | Purple FF800080 | Red FFFF0000 | RosyBrown FFBC8F8F | RoyalBlue FF4169E1 | SaddleBrown FF8B4513 | Salmon FFFA8072
        //  | SandyBrown FFF4A460 | SeaGreen FF2E8B57 | SeaShell FFFFF5EE | Sienna FFA0522D | Silver FFC0C0C0 | SkyBlue FF87CEEB | SlateBlue FF6A5ACD
        //  | SlateGray FF708090 | Snow FFFFFAFA | SpringGreen FF00FF7F | SteelBlue FF4682B4 | Tan FFD2B48C | Teal FF008080 | Thistle FFD8BFD8
        //  | Tomato FFFF6347 | Turquoise FF40E0D0 | Violet FFEE82EE | Wheat FFF5DEB3 | White FFFFFFFF | WhiteSmoke FFF5F5F5 | Yellow FFFFFF00
        //  | YellowGreen FF9ACD32
        public static Color $Name => new Color(KnownColor.$Name, 0x$argb);
        //end

        public static Color FromKnownColor(KnownColor color)
        {
            var web = typeof(Color).GetProperty(color.ToString());
            return web != null ? (Color)web.GetValue(null) : new Color(color, 0xFF000000);
        }

        public static Color FromName(string name)
        {
            if (name.Equals("RebeccaPurple", StringComparison.OrdinalIgnoreCase)) Runtime.Host.MarkInexact("a colour that only current .NET knows");
            return Enum.TryParse(name, true, out KnownColor known) && char.IsLetter(name[0]) ? FromKnownColor(known) : new Color(Named);
        }

        public static Color FromArgb(int argb) => new Color(Set | (uint)argb);
        public static Color FromArgb(int red, int green, int blue) => FromArgb(255, red, green, blue);
        public static Color FromArgb(int alpha, Color baseColor) => FromArgb(alpha, baseColor.R, baseColor.G, baseColor.B);
        public static Color FromArgb(int alpha, int red, int green, int blue) =>
            FromArgb(Channel(alpha, "alpha") << 24 | Channel(red, "red") << 16 | Channel(green, "green") << 8 | Channel(blue, "blue"));

        static int Channel(int value, string name) => (uint)value <= 255 ? value : throw new ArgumentException(
            string.Format("Value of '{1}' is not valid for '{0}'. '{0}' should be greater than or equal to 0 and less than or equal to 255.", name, value));

        public int ToArgb()
        {
            if (IsSystemColor) Runtime.Host.MarkInexact("a colour of the desktop's theme");
            return (int)bits;
        }

        //each Name shift: A 24 | R 16 | G 8 | B 0
        public byte $Name => (byte)(ToArgb() >> $shift);
        //end
        public KnownColor ToKnownColor() => (KnownColor)(bits >> 40);
        public bool IsEmpty => bits == 0;
        public bool IsKnownColor => bits >> 40 != 0;
        public bool IsNamedColor => (bits & Named) != 0;
        public bool IsSystemColor => IsKnownColor && (ToKnownColor() < KnownColor.Transparent || ToKnownColor() > KnownColor.YellowGreen);

        public string Name
        {
            get
            {
                if (bits == Named) Runtime.Host.MarkInexact("the name of an unknown colour");
                return IsKnownColor ? ToKnownColor().ToString() : ToArgb().ToString("x");
            }
        }

        float Most => Math.Max(R, Math.Max(G, B)) / 255f;
        float Least => Math.Min(R, Math.Min(G, B)) / 255f;
        public float GetBrightness() => (Most + Least) / 2;
        public float GetSaturation() => Most == Least ? 0 : (Most - Least) / (GetBrightness() <= 0.5f ? Most + Least : 2 - Most - Least);

        public float GetHue()
        {
            if (Most == Least) return 0;
            float r = R / 255f, g = G / 255f, b = B / 255f, spread = Most - Least;
            float hue = 60 * (r == Most ? (g - b) / spread : g == Most ? 2 + (b - r) / spread : 4 + (r - g) / spread);
            return hue < 0 ? hue + 360 : hue;
        }

        public static bool operator ==(Color left, Color right) => left.bits == right.bits;
        public static bool operator !=(Color left, Color right) => left.bits != right.bits;
        public override bool Equals(object obj) => obj is Color other && bits == other.bits;
        public override int GetHashCode() => bits.GetHashCode();
        public override string ToString() => "Color [" + (IsNamedColor ? Name : IsEmpty ? "Empty" : string.Format("A={0}, R={1}, G={2}, B={3}", A, R, G, B)) + "]";
    }
}
