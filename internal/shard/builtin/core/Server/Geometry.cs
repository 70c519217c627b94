using System;
using System.Collections;
using System.Collections.Generic;

namespace Server
{
    [Flags]
    public enum Direction : byte
    {
        North,
        Right,
        East,
        Down,
        South,
        Left,
        West,
        Up,
        Mask = 7,
        Running = 0x80,
        ValueMask = 0x87,
    }

    public interface IPoint2D
    {
        int X { get; }
        int Y { get; }
    }

    public interface IPoint3D : IPoint2D
    {
        int Z { get; }
    }

    public interface IEntity : IPoint3D
    {
        Serial Serial { get; }
        Point3D Location { get; set; }
        Map Map { get; set; }
        string Name { get; set; }
        int Hue { get; set; }
        bool Deleted { get; }

        void Delete();
    }

    public interface IDamageable : IEntity
    {
        int Hits { get; set; }
        int HitsMax { get; }
        bool Alive { get; }
    }

    public struct Point2D : IPoint2D
    {
        public static readonly Point2D Zero = new Point2D(0, 0);

        public int X { get; set; }
        public int Y { get; set; }

        public Point2D(int x, int y) : this()
        {
            X = x;
            Y = y;
        }

        public Point2D(IPoint2D p) : this(p.X, p.Y) { }

        public override bool Equals(object o) => o is Point2D && this == (Point2D)o;

        public override int GetHashCode() => X ^ Y;

        public override string ToString() => "(" + X + ", " + Y + ")";

        public static bool operator ==(Point2D l, Point2D r) => l.X == r.X && l.Y == r.Y;

        public static bool operator !=(Point2D l, Point2D r) => !(l == r);
    }

    public struct Point3D : IPoint3D
    {
        public static readonly Point3D Zero = new Point3D(0, 0, 0);

        public int X { get; set; }
        public int Y { get; set; }

        public int Z { get; set; }

        public Point3D(int x, int y, int z) : this()
        {
            X = x;
            Y = y;
            Z = z;
        }

        public Point3D(IPoint3D p) : this(p.X, p.Y, p.Z) { }

        public Point3D(IPoint2D p, int z) : this(p.X, p.Y, z) { }

        public override bool Equals(object o) => o is Point3D && this == (Point3D)o;

        public override int GetHashCode() => X ^ Y ^ Z;

        public override string ToString() => "(" + X + ", " + Y + ", " + Z + ")";

        public static bool operator ==(Point3D l, Point3D r) => l.X == r.X && l.Y == r.Y && l.Z == r.Z;

        public static bool operator !=(Point3D l, Point3D r) => !(l == r);
    }

    public struct Rectangle2D
    {
        public int X { get; set; }
        public int Y { get; set; }

        public int Width { get; set; }
        public int Height { get; set; }

        public Point2D Start => new Point2D(X, Y);
        public Point2D End => new Point2D(X + Width, Y + Height);

        public Rectangle2D(int x, int y, int width, int height) : this()
        {
            X = x;
            Y = y;
            Width = width;
            Height = height;
        }

        public Rectangle2D(IPoint2D start, IPoint2D end) : this(start.X, start.Y, end.X - start.X, end.Y - start.Y) { }

        public bool Contains(IPoint2D p) => p.X >= X && p.X < X + Width && p.Y >= Y && p.Y < Y + Height;
    }

    public interface IPooledEnumerable : IEnumerable
    {
        void Free();
    }

    public interface IPooledEnumerable<T> : IPooledEnumerable, IEnumerable<T> { }

    internal class Nearby<T> : IPooledEnumerable<T> where T : IEntity
    {
        private readonly List<T> m_Found = new List<T>();

        public Nearby(IEnumerable<T> all, Map map, Point3D centre, int range)
        {
            foreach (T entity in all)
            {
                bool isHeld = ((object)entity as Item)?.Parent != null;

                if (!isHeld && map != null && entity.Map == map && Utility.InRange(entity.Location, centre, range))
                {
                    m_Found.Add(entity);
                }
            }
        }

        public IEnumerator<T> GetEnumerator() => m_Found.GetEnumerator();

        IEnumerator IEnumerable.GetEnumerator() => m_Found.GetEnumerator();

        public void Free() { }
    }

    // Every facet here is flat, empty ground.
    public sealed class Map
    {
        public static Map[] Maps { get; } = new Map[0x100];
        public static List<Map> AllMaps { get; } = new List<Map>();

        public static Map Felucca { get; } = new Map(0, "Felucca", 7168, 4096);
        public static Map Trammel { get; } = new Map(1, "Trammel", 7168, 4096);
        public static Map Ilshenar { get; } = new Map(2, "Ilshenar", 2304, 1600);
        public static Map Malas { get; } = new Map(3, "Malas", 2560, 2048);
        public static Map Tokuno { get; } = new Map(4, "Tokuno", 1448, 1448);
        public static Map TerMur { get; } = new Map(5, "TerMur", 1280, 4096);
        public static Map Internal { get; } = new Map(0x7F, "Internal", 16, 16);

        public int MapID { get; }
        public int MapIndex => MapID;
        public string Name { get; set; }
        public int Width { get; }
        public int Height { get; }

        private Map(int mapID, string name, int width, int height)
        {
            MapID = mapID;
            Name = name;
            Width = width;
            Height = height;
            Maps[mapID] = this;
            AllMaps.Add(this);
        }

        public static Map Parse(string value) => AllMaps.Find(map => Insensitive.Equals(map.Name, value));

        public int GetAverageZ(int x, int y) => 0;

        public bool CanSpawnMobile(int x, int y, int z) =>
            this != Internal && x >= 0 && y >= 0 && x < Width && y < Height;

        public bool CanSpawnMobile(Point3D p) => CanSpawnMobile(p.X, p.Y, p.Z);

        public bool CanFit(
            int x,
            int y,
            int z,
            int height,
            bool checkBlocksFit = false,
            bool checkMobiles = true,
            bool requireSurface = true) => CanSpawnMobile(x, y, z);

        public bool CanFit(Point3D p, int height, bool checkBlocksFit = false, bool checkMobiles = true) =>
            CanSpawnMobile(p);

        public IPooledEnumerable<Mobile> GetMobilesInRange(Point3D p, int range = 18) =>
            new Nearby<Mobile>(World.Mobiles.Values, this, p, range);

        public IPooledEnumerable<Item> GetItemsInRange(Point3D p, int range = 18) =>
            new Nearby<Item>(World.Items.Values, this, p, range);

        public override string ToString() => Name;
    }

    // There is one region, which has no name and covers everything.
    public class Region
    {
        private static readonly Region s_Everywhere = new Region();

        public string Name => null;
        public bool IsDefault => true;

        public static Region Find(Point3D p, Map map) => s_Everywhere;

        public bool IsPartOf(Type regionType) => regionType.IsAssignableFrom(GetType());

        public bool IsPartOf<T>() where T : Region => this is T;

        public bool IsPartOf(string regionName) => false;
    }
}
