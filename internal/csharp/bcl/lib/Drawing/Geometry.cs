namespace System.Drawing
{
    public struct Point
    {
        public static readonly Point Empty = default(Point);

        public Point(int x, int y)
        {
            X = x;
            Y = y;
        }

        public int X { get; set; }
        public int Y { get; set; }
        public bool IsEmpty => X == 0 && Y == 0;

        public static Point operator +(Point left, Size right) =>
            new Point(left.X + right.Width, left.Y + right.Height);

        public static Point operator -(Point left, Size right) =>
            new Point(left.X - right.Width, left.Y - right.Height);

        public static Point Add(Point left, Size right) => left + right;

        public static Point Subtract(Point left, Size right) => left - right;

        public static bool operator ==(Point left, Point right) => left.Equals(right);

        public static bool operator !=(Point left, Point right) => !left.Equals(right);

        public override string ToString() => "{X=" + X + "," + "Y=" + Y + "}";

        public void Offset(int dx, int dy)
        {
            X += dx;
            Y += dy;
        }

        public void Offset(Point p) => Offset(p.X, p.Y);

        public static implicit operator PointF(Point p) => new PointF(p.X, p.Y);
    }

    public struct Size
    {
        public Size(int width, int height)
        {
            Width = width;
            Height = height;
        }

        public static readonly Size Empty = default(Size);

        public int Width { get; set; }
        public int Height { get; set; }
        public bool IsEmpty => Width == 0 && Height == 0;

        public static Size operator +(Size left, Size right) =>
            new Size(left.Width + right.Width, left.Height + right.Height);

        public static Size operator -(Size left, Size right) =>
            new Size(left.Width - right.Width, left.Height - right.Height);

        public static Size Add(Size left, Size right) => left + right;

        public static Size Subtract(Size left, Size right) => left - right;

        public static bool operator ==(Size left, Size right) => left.Equals(right);

        public static bool operator !=(Size left, Size right) => !left.Equals(right);

        public override string ToString() => "{Width=" + Width + ", " + "Height=" + Height + "}";
    }

    public struct PointF
    {
        public PointF(float x, float y)
        {
            X = x;
            Y = y;
        }

        public static readonly PointF Empty = default(PointF);

        public float X { get; set; }
        public float Y { get; set; }
        public bool IsEmpty => X == 0 && Y == 0;

        public static PointF operator +(PointF left, SizeF right) =>
            new PointF(left.X + right.Width, left.Y + right.Height);

        public static PointF operator -(PointF left, SizeF right) =>
            new PointF(left.X - right.Width, left.Y - right.Height);

        public static PointF Add(PointF left, SizeF right) => left + right;

        public static PointF Subtract(PointF left, SizeF right) => left - right;

        public static bool operator ==(PointF left, PointF right) => left.Equals(right);

        public static bool operator !=(PointF left, PointF right) => !left.Equals(right);

        public override string ToString() => "{X=" + X + ", " + "Y=" + Y + "}";
    }

    public struct SizeF
    {
        public static readonly SizeF Empty = default(SizeF);

        public SizeF(float width, float height)
        {
            Width = width;
            Height = height;
        }

        public float Width { get; set; }
        public float Height { get; set; }
        public bool IsEmpty => Width == 0 && Height == 0;

        public static SizeF operator +(SizeF left, SizeF right) =>
            new SizeF(left.Width + right.Width, left.Height + right.Height);

        public static SizeF operator -(SizeF left, SizeF right) =>
            new SizeF(left.Width - right.Width, left.Height - right.Height);

        public static SizeF Add(SizeF left, SizeF right) => left + right;

        public static SizeF Subtract(SizeF left, SizeF right) => left - right;

        public static bool operator ==(SizeF left, SizeF right) => left.Equals(right);

        public static bool operator !=(SizeF left, SizeF right) => !left.Equals(right);

        public override string ToString() => "{Width=" + Width + ", " + "Height=" + Height + "}";

        public Size ToSize() => new Size((int)Width, (int)Height);

        public static implicit operator SizeF(Size p) => new SizeF(p.Width, p.Height);
    }
}
