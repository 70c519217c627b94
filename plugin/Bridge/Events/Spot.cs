using System.Linq;

namespace Server.WebBridge
{
    /// <summary>A place in the world where something can stand.</summary>
    internal sealed class Spot
    {
        private const int StandingHeight = 16;
        private const int ScatterTries = 10;

        private Spot(Map map, int x, int y, int z)
        {
            Map = map;
            Point = new Point3D(x, y, z);
        }

        public Map Map { get; }

        public Point3D Point { get; }

        /// <summary>Reads facet, x, y and z. Without z it takes the ground, or else the lowest free floor.</summary>
        public static Spot Read(Fields place, string what)
        {
            string facet = place.String("facet");
            Map map = Map.AllMaps.FirstOrDefault(m => m != Map.Internal && Insensitive.Equals(m.Name, facet));
            if (map == null)
                throw new Refusal("bad_place", what + ": there is no facet named " + facet);
            int x = place.Int("x");
            int y = place.Int("y");
            if (!Contains(map, x, y))
                throw new Refusal("bad_place", what + ": " + x + ", " + y + " is outside " + map.Name);
            Spot spot = place.Has("z")
                ? At(map, x, y, place.Int("z", sbyte.MinValue, sbyte.MaxValue))
                : OnSurface(map, x, y);
            if (spot == null)
                throw new Refusal("bad_place", what + ": nothing can stand at " + x + ", " + y + " on " + map.Name);
            return spot;
        }

        /// <summary>
        /// A random spot within the spread and outside houses, or this one if the ground around is blocked.
        /// </summary>
        public Spot Near(int spread)
        {
            for (int i = 0; spread > 0 && i < ScatterTries; i++)
            {
                int x = Point.X + Utility.RandomMinMax(-spread, spread);
                int y = Point.Y + Utility.RandomMinMax(-spread, spread);
                Spot spot = Contains(Map, x, y) ? At(Map, x, y, Point.Z) ?? OnSurface(Map, x, y) : null;
                if (spot != null && Region.Find(spot.Point, Map).AllowSpawn())
                    return spot;
            }
            return this;
        }

        private static bool Contains(Map map, int x, int y) => x >= 0 && y >= 0 && x < map.Width && y < map.Height;

        // Mobiles are not counted as obstacles: they move on.
        private static Spot At(Map map, int x, int y, int z) =>
            map.CanFit(x, y, z, StandingHeight, false, false) ? new Spot(map, x, y, z) : null;

        private static Spot OnSurface(Map map, int x, int y)
        {
            Spot ground = At(map, x, y, map.GetAverageZ(x, y));
            if (ground != null)
                return ground;
            int[] tops = map.Tiles.GetStaticTiles(x, y, true)
                .Select(tile => tile.Z + TileData.ItemTable[tile.ID & TileData.MaxItemValue].CalcHeight).ToArray();
            System.Array.Sort(tops);
            return tops.Select(z => At(map, x, y, z)).FirstOrDefault(spot => spot != null);
        }
    }
}
