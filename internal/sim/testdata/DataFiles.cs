// A small core that reads the client's files in the ways that forks do, with the members that the host replaces left unfinished.
using System;
using System.Collections.Generic;
using System.IO;

namespace Server
{
    public class Mobile { }

    public static class Core
    {
        public static string FindDataFile(string name) => throw new NotSupportedException();
        public static FileStream Open(string name) => FindDataFile(name) is string path && File.Exists(path) ? File.OpenRead(path) : null;
        public static bool HasHues => FindDataFile("hues.mul") != null;
    }

    public enum TileFlag { None = 0, Background = 1, Generic = 0x800 }

    // This fork's file is a list of 16-bit heights, and its table has room to spare.
    public static class TileData
    {
        public static int[] LandTable { get; } = new int[1];
        public static int[] ItemTable { get; } = new int[4];
        public static int MaxItemValue { get; private set; }

        static TileData() => Load();

        public static void Load()
        {
            var reader = new BinaryReader(Core.Open("TileData.mul"));
            MaxItemValue = reader.ReadByte() - 1;
            for (int i = 0; i <= MaxItemValue; i++) ItemTable[i] = reader.ReadInt16();
        }
    }

    public static class ItemBounds
    {
        public static long[] Table { get; } = new long[TileData.ItemTable.Length];

        static ItemBounds()
        {
            if (File.Exists("Data/Binary/Bounds.bin")) Table[0] = new BinaryReader(File.OpenRead("Data/Binary/Bounds.bin")).ReadUInt32();
        }
    }

    public struct LandTile { public short m_ID; public sbyte m_Z; }
    public struct StaticTile { public ushort m_ID; public byte m_X, m_Y; public sbyte m_Z; public short m_Hue; }

    public class TileMatrix
    {
        readonly FileStream land, index, statics;
        readonly Dictionary<int, LandTile[]> landBlocks = new Dictionary<int, LandTile[]>();
        readonly Dictionary<int, StaticTile[][][]> staticBlocks = new Dictionary<int, StaticTile[][][]>();
        public int BlockHeight { get; } = 2;
        public bool Exists => land != null;

        public TileMatrix(int file)
        {
            land = Core.Open($"map{file}.mul") ?? Core.Open($"map{file}LegacyMUL.uop");
            index = Core.Open($"staidx{file}.mul");
            statics = Core.Open($"statics{file}.mul");
            new TileMatrixPatch(this, file);
        }

        public void SetLandBlock(int x, int y, LandTile[] block) => landBlocks[x * 2 + y] = block;
        public void SetStaticBlock(int x, int y, StaticTile[][][] block) => staticBlocks[x * 2 + y] = block;
        public LandTile[] GetLandBlock(int x, int y) => landBlocks.TryGetValue(x * 2 + y, out var block) ? block : ReadLandBlock(x, y);
        public StaticTile[][][] GetStaticBlock(int x, int y) => staticBlocks.TryGetValue(x * 2 + y, out var block) ? block : ReadStaticBlock(x, y);
        unsafe LandTile[] ReadLandBlock(int x, int y) => null;
        unsafe StaticTile[][][] ReadStaticBlock(int x, int y) { dynamic list = null; StaticTile* next = null; list.Add(next->m_ID, next->m_Z); return null; }
    }

    public class TileMatrixPatch
    {
        public TileMatrixPatch(TileMatrix matrix, int file)
        {
            if (Core.FindDataFile($"mapdif{file}.mul") is string land) PatchLand(matrix, land, Core.FindDataFile($"mapdifl{file}.mul"));
            if (Core.FindDataFile($"stadif{file}.mul") is string statics)
                PatchStatics(matrix, statics, Core.FindDataFile($"stadifl{file}.mul"), Core.FindDataFile($"stadifi{file}.mul"));
        }

        unsafe int PatchLand(TileMatrix matrix, string blocks, string numbers) => 0;
        unsafe int PatchStatics(TileMatrix matrix, string blocks, string numbers, string index) => 0;
    }

    public struct MultiTileEntry
    {
        readonly string text;
        public MultiTileEntry(ushort id, short x, short y, short z, TileFlag flags) => text = $"{id} at {x} {flags}";
        public override string ToString() => text;
    }

    public class MultiComponentList
    {
        public readonly List<MultiTileEntry> List;
        public MultiComponentList(List<MultiTileEntry> list) => List = list;
    }

    public static class MultiData
    {
        public static Dictionary<int, MultiComponentList> Components { get; } = new Dictionary<int, MultiComponentList>();

        static MultiData()
        {
            if (Core.FindDataFile("MultiCollection.uop") is string path) UOPLoad(path);
            else if (Core.Open("multi.mul") is FileStream file)
                Components[5] = new MultiComponentList(new List<MultiTileEntry> { new MultiTileEntry(new BinaryReader(file).ReadUInt16(), 0, 0, 0, 0) });
        }

        static extern void UOPLoad(string path);
        public static MultiComponentList GetComponents(int id) => Components.TryGetValue(id & 0x3FFF, out var found) ? found : null;
    }
}
