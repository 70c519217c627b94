using System;
using System.IO;
using System.Text;

namespace Server
{
    [Flags]
    public enum TileFlag : long
    {
        None = 0,
        Background = 0x1,
        Weapon = 0x2,
        Transparent = 0x4,
        Translucent = 0x8,
        Wall = 0x10,
        Damaging = 0x20,
        Impassable = 0x40,
        Wet = 0x80,
        Surface = 0x200,
        Bridge = 0x400,
        Generic = 0x800,
        Window = 0x1000,
        NoShoot = 0x2000,
        ArticleA = 0x4000,
        ArticleAn = 0x8000,
        Internal = 0x10000,
        Foliage = 0x20000,
        PartialHue = 0x40000,
        Map = 0x100000,
        Container = 0x200000,
        Wearable = 0x400000,
        LightSource = 0x800000,
        Animation = 0x1000000,
        NoDiagonal = 0x2000000,
        Armor = 0x8000000,
        Roof = 0x10000000,
        Door = 0x20000000,
        StairBack = 0x40000000,
        StairRight = 0x80000000,
    }

    public struct LandData
    {
        public string Name { get; set; }
        public TileFlag Flags { get; set; }

        public LandData(string name, TileFlag flags) : this()
        {
            Name = name;
            Flags = flags;
        }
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

        public ItemData(string name, TileFlag flags, int weight, int quality, int quantity, int value, int height)
            : this()
        {
            Name = name;
            Flags = flags;
            Weight = weight;
            Quality = quality;
            Quantity = quantity;
            Value = value;
            Height = height;
        }
    }

    // With no client, the host puts empty tables in place of these.
    public static class TileData
    {
        private static readonly LandData[] m_LandData;
        private static readonly ItemData[] m_ItemData;
        private static readonly int m_MaxLandValue;
        private static readonly int m_MaxItemValue;

        public static LandData[] LandTable => m_LandData;
        public static ItemData[] ItemTable => m_ItemData;
        public static int MaxLandValue => m_MaxLandValue;
        public static int MaxItemValue => m_MaxItemValue;

        // As on a real server, the file's size decides its layout and the length of the item table.
        static TileData()
        {
            const int highSeasSize = 3188736;
            const int abyssSize = 1644544;
            var file = new BinaryReader(File.OpenRead("/client/tiledata.mul"));
            long size = file.BaseStream.Length;
            bool wide = size >= highSeasSize;
            m_LandData = new LandData[0x4000];
            m_ItemData = new ItemData[wide ? 0x10000 : size == abyssSize ? 0x8000 : 0x4000];
            m_MaxLandValue = m_LandData.Length - 1;
            m_MaxItemValue = m_ItemData.Length - 1;

            var name = new byte[20];
            var noLand = new LandData("", TileFlag.None);
            for (int id = 0; id <= m_MaxLandValue; id++)
            {
                // High Seas files have the first block's header after its first tile.
                if (wide && id < 2 ? id == 1 : id % 32 == 0)
                {
                    file.ReadInt32();
                }

                var flags = (TileFlag)(wide ? file.ReadInt64() : file.ReadInt32());
                file.ReadInt16();
                file.Read(name, 0, name.Length);
                m_LandData[id] = flags == 0 && name[0] == 0 ? noLand : new LandData(Text(name), flags);
            }

            var noItem = new ItemData("", TileFlag.None, 0, 0, 0, 0, 0);
            for (int id = 0; id <= m_MaxItemValue; id++)
            {
                if (id % 32 == 0)
                {
                    file.ReadInt32();
                }

                var flags = (TileFlag)(wide ? file.ReadInt64() : file.ReadInt32());
                long head = file.ReadInt64();
                int tail = file.ReadInt32();
                int height = file.ReadByte();
                file.Read(name, 0, name.Length);
                m_ItemData[id] = flags == 0 && head == 0 && tail == 0 && height == 0 && name[0] == 0
                    ? noItem
                    : new ItemData(
                        Text(name),
                        flags,
                        (byte)head,
                        (byte)(head >> 8),
                        (byte)(head >> 40),
                        (byte)(tail >> 24),
                        height);
            }
        }

        private static string Text(byte[] name)
        {
            int length = 0;
            while (length < name.Length && name[length] != 0)
            {
                length++;
            }

            return Encoding.ASCII.GetString(name, 0, length);
        }
    }
}
