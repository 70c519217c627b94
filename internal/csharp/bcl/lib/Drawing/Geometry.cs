namespace System.Drawing
{
    //each F number gap: ; int; "," | F; float; ", "
    //each Pair One Second first second between: Point; X; Y; x; y; $gap | Size; Width; Height; width; height; ", "
    public partial struct $Pair$F
    {
        public $Pair$F($number $first, $number $second) { $One = $first; $Second = $second; }
        public static readonly $Pair$F Empty = default($Pair$F);
        public $number $One { get; set; }
        public $number $Second { get; set; }
        public bool IsEmpty => $One == 0 && $Second == 0;
        public static $Pair$F operator +($Pair$F left, Size$F right) => new $Pair$F(left.$One + right.Width, left.$Second + right.Height);
        public static $Pair$F operator -($Pair$F left, Size$F right) => new $Pair$F(left.$One - right.Width, left.$Second - right.Height);
        public static $Pair$F Add($Pair$F left, Size$F right) => left + right;
        public static $Pair$F Subtract($Pair$F left, Size$F right) => left - right;
        public static bool operator ==($Pair$F left, $Pair$F right) => left.Equals(right);
        public static bool operator !=($Pair$F left, $Pair$F right) => !left.Equals(right);
        public override string ToString() => "{$One=" + $One + $between + "$Second=" + $Second + "}";
    }
    //end

    public struct Rectangle$F
    {
        public Rectangle$F($number x, $number y, $number width, $number height) { X = x; Y = y; Width = width; Height = height; }
        public Rectangle$F(Point$F location, Size$F size) : this(location.X, location.Y, size.Width, size.Height) { }
        public static readonly Rectangle$F Empty = default(Rectangle$F);
        public static Rectangle$F FromLTRB($number left, $number top, $number right, $number bottom) => new Rectangle$F(left, top, right - left, bottom - top);
        public $number X { get; set; }
        public $number Y { get; set; }
        public $number Width { get; set; }
        public $number Height { get; set; }
        public $number Left => X;
        public $number Top => Y;
        public $number Right => X + Width;
        public $number Bottom => Y + Height;
        public bool IsEmpty => this == Empty;
        public Point$F Location { get => new Point$F(X, Y); set { X = value.X; Y = value.Y; } }
        public Size$F Size { get => new Size$F(Width, Height); set { Width = value.Width; Height = value.Height; } }
        public bool Contains($number x, $number y) => x >= X && x < Right && y >= Y && y < Bottom;
        public bool Contains(Point$F pt) => Contains(pt.X, pt.Y);
        public bool Contains(Rectangle$F rect) => rect.X >= X && rect.Right <= Right && rect.Y >= Y && rect.Bottom <= Bottom;
        public bool IntersectsWith(Rectangle$F rect) => rect.X < Right && X < rect.Right && rect.Y < Bottom && Y < rect.Bottom;
        public void Intersect(Rectangle$F rect) => this = Intersect(this, rect);
        public static Rectangle$F Union(Rectangle$F a, Rectangle$F b) => FromLTRB(Math.Min(a.X, b.X), Math.Min(a.Y, b.Y), Math.Max(a.Right, b.Right), Math.Max(a.Bottom, b.Bottom));

        public static Rectangle$F Intersect(Rectangle$F a, Rectangle$F b)
        {
            Rectangle$F shared = FromLTRB(Math.Max(a.X, b.X), Math.Max(a.Y, b.Y), Math.Min(a.Right, b.Right), Math.Min(a.Bottom, b.Bottom));
            return shared.Width < 0 || shared.Height < 0 ? Empty : shared;
        }

        public void Offset($number x, $number y) { X += x; Y += y; }
        public void Offset(Point$F pos) => Offset(pos.X, pos.Y);
        public void Inflate($number width, $number height) { Offset(-width, -height); Width += 2 * width; Height += 2 * height; }
        public void Inflate(Size$F size) => Inflate(size.Width, size.Height);
        public static Rectangle$F Inflate(Rectangle$F rect, $number x, $number y) { rect.Inflate(x, y); return rect; }
        public static bool operator ==(Rectangle$F left, Rectangle$F right) => left.Equals(right);
        public static bool operator !=(Rectangle$F left, Rectangle$F right) => !left.Equals(right);
        public override string ToString() => "{X=" + X + ",Y=" + Y + ",Width=" + Width + ",Height=" + Height + "}";
    }
    //end

    public partial struct Point
    {
        public void Offset(int dx, int dy) { X += dx; Y += dy; }
        public void Offset(Point p) => Offset(p.X, p.Y);
        public static implicit operator PointF(Point p) => new PointF(p.X, p.Y);
    }

    public partial struct SizeF
    {
        public Size ToSize() => new Size((int)Width, (int)Height);
        public static implicit operator SizeF(Size p) => new SizeF(p.Width, p.Height);
    }

    public static class ColorTranslator
    {
        public static string ToHtml(Color c) => c.IsEmpty ? "" : c == Color.LightGray ? "LightGrey" : c.IsNamedColor ? c.Name : "#" + (c.ToArgb() & 0xFFFFFF).ToString("X6");

        public static Color FromHtml(string htmlColor)
        {
            if (string.IsNullOrEmpty(htmlColor)) return Color.Empty;
            if (htmlColor[0] != '#') return Color.FromName(htmlColor);
            string digits = htmlColor.Length == 4 ? string.Format("{0}{0}{1}{1}{2}{2}", htmlColor[1], htmlColor[2], htmlColor[3]) : htmlColor.Substring(1);
            return Color.FromArgb(Convert.ToInt32(digits.PadLeft(8, 'F'), 16));
        }
    }
}
