namespace System.Drawing
{
    public partial struct Color
    {
        const long Set = 1L << 32;
        const long Named = 1L << 33;

        // The ARGB value, then the two flags above, then the KnownColor from bit 40.
        readonly long bits;

        Color(long bits)
        {
            this.bits = bits;
        }

        Color(KnownColor known, uint argb)
        {
            bits = (long)known << 40 | Named | Set | argb;
        }

        public static readonly Color Empty = default(Color);

        public static Color FromKnownColor(KnownColor color)
        {
            var web = typeof(Color).GetProperty(color.ToString());
            return web != null ? (Color)web.GetValue(null) : new Color(color, 0xFF000000);
        }

        public static Color FromName(string name)
        {
            if (name.Equals("RebeccaPurple", StringComparison.OrdinalIgnoreCase))
            {
                Runtime.Host.MarkInexact("a colour that only current .NET knows");
            }

            return Enum.TryParse(name, true, out KnownColor known) && char.IsLetter(name[0])
                ? FromKnownColor(known)
                : new Color(Named);
        }

        public static Color FromArgb(int argb) => new Color(Set | (uint)argb);

        public static Color FromArgb(int red, int green, int blue) => FromArgb(255, red, green, blue);

        public static Color FromArgb(int alpha, Color baseColor) =>
            FromArgb(alpha, baseColor.R, baseColor.G, baseColor.B);

        public static Color FromArgb(int alpha, int red, int green, int blue) =>
            FromArgb(
                Channel(alpha, "alpha") << 24
                    | Channel(red, "red") << 16
                    | Channel(green, "green") << 8
                    | Channel(blue, "blue"));

        static int Channel(int value, string name) =>
            (uint)value <= 255
                ? value
                : throw new ArgumentException(
                    string.Format(
                        "Value of '{1}' is not valid for '{0}'. "
                            + "'{0}' should be greater than or equal to 0 and less than or equal to 255.",
                        name,
                        value));

        public int ToArgb()
        {
            if (IsSystemColor)
            {
                Runtime.Host.MarkInexact("a colour of the desktop's theme");
            }

            return (int)bits;
        }

        public byte A => (byte)(ToArgb() >> 24);
        public byte R => (byte)(ToArgb() >> 16);
        public byte G => (byte)(ToArgb() >> 8);
        public byte B => (byte)(ToArgb() >> 0);

        public KnownColor ToKnownColor() => (KnownColor)(bits >> 40);

        public bool IsEmpty => bits == 0;
        public bool IsKnownColor => bits >> 40 != 0;
        public bool IsNamedColor => (bits & Named) != 0;

        public bool IsSystemColor =>
            IsKnownColor && (ToKnownColor() < KnownColor.Transparent || ToKnownColor() > KnownColor.YellowGreen);

        public string Name
        {
            get
            {
                if (bits == Named)
                {
                    Runtime.Host.MarkInexact("the name of an unknown colour");
                }

                return IsKnownColor ? ToKnownColor().ToString() : ToArgb().ToString("x");
            }
        }

        float MaxChannel => Math.Max(R, Math.Max(G, B)) / 255f;
        float MinChannel => Math.Min(R, Math.Min(G, B)) / 255f;

        public float GetBrightness() => (MaxChannel + MinChannel) / 2;

        public float GetSaturation() =>
            MaxChannel == MinChannel
                ? 0
                : (MaxChannel - MinChannel) / (GetBrightness() <= 0.5f
                    ? MaxChannel + MinChannel
                    : 2 - MaxChannel - MinChannel);

        public float GetHue()
        {
            if (MaxChannel == MinChannel)
            {
                return 0;
            }

            float r = R / 255f;
            float g = G / 255f;
            float b = B / 255f;
            float spread = MaxChannel - MinChannel;
            float hue = 60 * (r == MaxChannel ? (g - b) / spread
            : g == MaxChannel ? 2 + (b - r) / spread
            : 4 + (r - g) / spread);
            return hue < 0 ? hue + 360 : hue;
        }

        public static bool operator ==(Color left, Color right) => left.bits == right.bits;

        public static bool operator !=(Color left, Color right) => left.bits != right.bits;

        public override bool Equals(object obj) => obj is Color other && bits == other.bits;

        public override int GetHashCode() => bits.GetHashCode();

        public override string ToString() =>
            "Color ["
                + (IsNamedColor ? Name : IsEmpty ? "Empty" : string.Format("A={0}, R={1}, G={2}, B={3}", A, R, G, B))
                + "]";
    }
}
