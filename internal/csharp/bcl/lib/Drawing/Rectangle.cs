namespace System.Drawing
{
    public struct Rectangle
    {
        public Rectangle(int x, int y, int width, int height)
        {
            X = x;
            Y = y;
            Width = width;
            Height = height;
        }

        public Rectangle(Point location, Size size) : this(location.X, location.Y, size.Width, size.Height) { }

        public static readonly Rectangle Empty = default(Rectangle);

        public static Rectangle FromLTRB(int left, int top, int right, int bottom) =>
            new Rectangle(left, top, right - left, bottom - top);

        public int X { get; set; }
        public int Y { get; set; }
        public int Width { get; set; }
        public int Height { get; set; }
        public int Left => X;
        public int Top => Y;
        public int Right => X + Width;
        public int Bottom => Y + Height;
        public bool IsEmpty => this == Empty;

        public Point Location
        {
            get => new Point(X, Y);
            set
            {
                X = value.X;
                Y = value.Y;
            }
        }

        public Size Size
        {
            get => new Size(Width, Height);
            set
            {
                Width = value.Width;
                Height = value.Height;
            }
        }

        public bool Contains(int x, int y) => x >= X && x < Right && y >= Y && y < Bottom;

        public bool Contains(Point pt) => Contains(pt.X, pt.Y);

        public bool Contains(Rectangle rect) =>
            rect.X >= X && rect.Right <= Right && rect.Y >= Y && rect.Bottom <= Bottom;

        public bool IntersectsWith(Rectangle rect) =>
            rect.X < Right && X < rect.Right && rect.Y < Bottom && Y < rect.Bottom;

        public void Intersect(Rectangle rect) => this = Intersect(this, rect);

        public static Rectangle Union(Rectangle a, Rectangle b) =>
            FromLTRB(Math.Min(a.X, b.X), Math.Min(a.Y, b.Y), Math.Max(a.Right, b.Right), Math.Max(a.Bottom, b.Bottom));

        public static Rectangle Intersect(Rectangle a, Rectangle b)
        {
            Rectangle shared = FromLTRB(
                Math.Max(a.X, b.X), Math.Max(a.Y, b.Y), Math.Min(a.Right, b.Right), Math.Min(a.Bottom, b.Bottom));
            return shared.Width < 0 || shared.Height < 0 ? Empty : shared;
        }

        public void Offset(int x, int y)
        {
            X += x;
            Y += y;
        }

        public void Offset(Point pos) => Offset(pos.X, pos.Y);

        public void Inflate(int width, int height)
        {
            Offset(-width, -height);
            Width += 2 * width;
            Height += 2 * height;
        }

        public void Inflate(Size size) => Inflate(size.Width, size.Height);

        public static Rectangle Inflate(Rectangle rect, int x, int y)
        {
            rect.Inflate(x, y);
            return rect;
        }

        public static bool operator ==(Rectangle left, Rectangle right) => left.Equals(right);

        public static bool operator !=(Rectangle left, Rectangle right) => !left.Equals(right);

        public override string ToString() => "{X=" + X + ",Y=" + Y + ",Width=" + Width + ",Height=" + Height + "}";
    }

    public struct RectangleF
    {
        public RectangleF(float x, float y, float width, float height)
        {
            X = x;
            Y = y;
            Width = width;
            Height = height;
        }

        public RectangleF(PointF location, SizeF size) : this(location.X, location.Y, size.Width, size.Height) { }

        public static readonly RectangleF Empty = default(RectangleF);

        public static RectangleF FromLTRB(float left, float top, float right, float bottom) =>
            new RectangleF(left, top, right - left, bottom - top);

        public float X { get; set; }
        public float Y { get; set; }
        public float Width { get; set; }
        public float Height { get; set; }
        public float Left => X;
        public float Top => Y;
        public float Right => X + Width;
        public float Bottom => Y + Height;
        public bool IsEmpty => this == Empty;

        public PointF Location
        {
            get => new PointF(X, Y);
            set
            {
                X = value.X;
                Y = value.Y;
            }
        }

        public SizeF Size
        {
            get => new SizeF(Width, Height);
            set
            {
                Width = value.Width;
                Height = value.Height;
            }
        }

        public bool Contains(float x, float y) => x >= X && x < Right && y >= Y && y < Bottom;

        public bool Contains(PointF pt) => Contains(pt.X, pt.Y);

        public bool Contains(RectangleF rect) =>
            rect.X >= X && rect.Right <= Right && rect.Y >= Y && rect.Bottom <= Bottom;

        public bool IntersectsWith(RectangleF rect) =>
            rect.X < Right && X < rect.Right && rect.Y < Bottom && Y < rect.Bottom;

        public void Intersect(RectangleF rect) => this = Intersect(this, rect);

        public static RectangleF Union(RectangleF a, RectangleF b) =>
            FromLTRB(Math.Min(a.X, b.X), Math.Min(a.Y, b.Y), Math.Max(a.Right, b.Right), Math.Max(a.Bottom, b.Bottom));

        public static RectangleF Intersect(RectangleF a, RectangleF b)
        {
            RectangleF shared = FromLTRB(
                Math.Max(a.X, b.X), Math.Max(a.Y, b.Y), Math.Min(a.Right, b.Right), Math.Min(a.Bottom, b.Bottom));
            return shared.Width < 0 || shared.Height < 0 ? Empty : shared;
        }

        public void Offset(float x, float y)
        {
            X += x;
            Y += y;
        }

        public void Offset(PointF pos) => Offset(pos.X, pos.Y);

        public void Inflate(float width, float height)
        {
            Offset(-width, -height);
            Width += 2 * width;
            Height += 2 * height;
        }

        public void Inflate(SizeF size) => Inflate(size.Width, size.Height);

        public static RectangleF Inflate(RectangleF rect, float x, float y)
        {
            rect.Inflate(x, y);
            return rect;
        }

        public static bool operator ==(RectangleF left, RectangleF right) => left.Equals(right);

        public static bool operator !=(RectangleF left, RectangleF right) => !left.Equals(right);

        public override string ToString() => "{X=" + X + ",Y=" + Y + ",Width=" + Width + ",Height=" + Height + "}";
    }
}
