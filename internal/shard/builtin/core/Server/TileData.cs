using System;

namespace Server
{
    [Flags]
    public enum TileFlag : long
    {
        None = 0, Background = 0x1, Weapon = 0x2, Transparent = 0x4, Translucent = 0x8, Wall = 0x10, Damaging = 0x20, Impassable = 0x40,
        Wet = 0x80, Surface = 0x200, Bridge = 0x400, Generic = 0x800, Window = 0x1000, NoShoot = 0x2000, ArticleA = 0x4000,
        ArticleAn = 0x8000, Internal = 0x10000, Foliage = 0x20000, PartialHue = 0x40000, Map = 0x100000, Container = 0x200000,
        Wearable = 0x400000, LightSource = 0x800000, Animation = 0x1000000, NoDiagonal = 0x2000000, Armor = 0x8000000,
        Roof = 0x10000000, Door = 0x20000000, StairBack = 0x40000000, StairRight = 0x80000000
    }

    public struct LandData
    {
        public string Name { get; set; }
        public TileFlag Flags { get; set; }

        public LandData(string name, TileFlag flags) : this() { Name = name; Flags = flags; }
    }

    public struct ItemData
    {
        public string Name { get; set; }
        public TileFlag Flags { get; set; }
        public int Weight { get; set; }
        public int Quality { get; set; }
        public int Quantity { get; set; }
        public int Value { get; set; }
        public int Height { get; set; }

        public ItemData(string name, TileFlag flags, int weight, int quality, int quantity, int value, int height) : this()
        {
            Name = name; Flags = flags; Weight = weight; Quality = quality; Quantity = quantity; Value = value; Height = height;
        }
    }

    // The host puts the client's tables in place of these empty ones.
    public static class TileData
    {
        private static readonly LandData[] m_LandData;
        private static readonly ItemData[] m_ItemData;
        private static readonly int m_MaxLandValue, m_MaxItemValue;

        public static LandData[] LandTable => m_LandData;
        public static ItemData[] ItemTable => m_ItemData;
        public static int MaxLandValue => m_MaxLandValue;
        public static int MaxItemValue => m_MaxItemValue;

        static TileData()
        {
            m_MaxLandValue = 0x3FFF;
            m_MaxItemValue = 0xFFFF;
            m_LandData = new LandData[m_MaxLandValue + 1];
            m_ItemData = new ItemData[m_MaxItemValue + 1];
        }
    }
}
