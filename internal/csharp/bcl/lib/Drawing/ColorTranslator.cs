namespace System.Drawing
{
    public static class ColorTranslator
    {
        public static string ToHtml(Color c) =>
            c.IsEmpty ? ""
            : c == Color.LightGray ? "LightGrey"
            : c.IsNamedColor ? c.Name
            : "#" + (c.ToArgb() & 0xFFFFFF).ToString("X6");

        public static Color FromHtml(string htmlColor)
        {
            if (string.IsNullOrEmpty(htmlColor))
            {
                return Color.Empty;
            }

            if (htmlColor[0] != '#')
            {
                return Color.FromName(htmlColor);
            }

            string digits = htmlColor.Length == 4
                ? string.Format("{0}{0}{1}{1}{2}{2}", htmlColor[1], htmlColor[2], htmlColor[3])
                : htmlColor.Substring(1);
            return Color.FromArgb(Convert.ToInt32(digits.PadLeft(8, 'F'), 16));
        }
    }
}
