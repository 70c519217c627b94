// What the plugin needs of a server, so that it can be compiled without one. Add a member here when the plugin
// starts to use it, after checking that both ServUO branches have it. Methods do nothing, unless a test needs them to.
using System;
using System.Collections.Generic;

namespace Server
{
    public enum AccessLevel { Player, VIP, Counselor, GameMaster, Administrator }

    public enum Direction { South }

    public enum Expansion { None }

    public enum Layer { Invalid, Mount }

    public enum MessageType { Regular }

    public delegate void Slice();

    public delegate void TimerCallback();

    public static class Core
    {
        public static string BaseDirectory;
        public static Slice Slice;
        public static readonly Expansion Expansion;
        public static readonly long TickCount;
        public static readonly List<string> DataDirectories = new List<string>();
        public static void Set() { }
    }

    public static class World
    {
        public static readonly Dictionary<Serial, Item> Items = new Dictionary<Serial, Item>();
        public static readonly Dictionary<Serial, Mobile> Mobiles = new Dictionary<Serial, Mobile>();
        public static Item FindItem(Serial serial) => Items.ContainsKey(serial) ? Items[serial] : null;
        public static Mobile FindMobile(Serial serial) => Mobiles.ContainsKey(serial) ? Mobiles[serial] : null;
        public static IEntity FindEntity(Serial serial) => (IEntity)FindItem(serial) ?? FindMobile(serial);
    }

    public class Timer
    {
        public static Timer DelayCall(TimeSpan delay, TimerCallback callback) => null;
        public static Timer DelayCall(TimeSpan delay, TimeSpan interval, TimerCallback callback) => null;
    }

    public static class ScriptCompiler
    {
        public static Type FindTypeByName(string name, bool ignoreCase) => null;
        public static IEnumerable<Type> FindTypesByName(string name, bool ignoreCase) => null;
        public static IEnumerable<Type> FindTypesByFullName(string name, bool ignoreCase) => null;
    }

    public static class Insensitive
    {
        public static bool Equals(string a, string b) => false;
    }

    public static class Utility
    {
        public static int RandomMinMax(int min, int max) => 0;
        public static bool InRange(Point3D a, Point3D b, int range) => false;
    }

    public class ConstructableAttribute : Attribute { }

    public class UsageAttribute : Attribute
    {
        public UsageAttribute(string usage) { }
    }

    public class DescriptionAttribute : Attribute
    {
        public DescriptionAttribute(string description) { }
    }

    public abstract class GenericWriter
    {
        public abstract void Write(int value);
        public abstract void Write(string value);
    }

    public abstract class GenericReader
    {
        public abstract int ReadInt();
        public abstract string ReadString();
    }

    public struct Point3D
    {
        public int X, Y, Z;
        public Point3D(int x, int y, int z) { X = x; Y = y; Z = z; }
        public static bool operator ==(Point3D a, Point3D b) => a.Equals(b);
        public static bool operator !=(Point3D a, Point3D b) => !a.Equals(b);
    }

    public class Map
    {
        public static readonly Map Internal = new Map();
        public static readonly List<Map> AllMaps;
        public readonly string Name;
        public readonly int Width, Height;
        public readonly TileMatrix Tiles;
        public int GetAverageZ(int x, int y) => 0;
        public bool CanFit(int x, int y, int z, int height, bool checkBlocksFit, bool checkMobiles) => false;
    }

    public class Region
    {
        public static Region Find(Point3D point, Map map) => null;
        public bool AllowSpawn() => false;
    }

    public class TileMatrix
    {
        public StaticTile[] GetStaticTiles(int x, int y, bool multis) => null;
    }

    public struct StaticTile
    {
        public readonly int ID, Z;
    }

    public struct ItemData
    {
        public readonly string Name;
        public readonly int CalcHeight;
    }

    public static class TileData
    {
        public static readonly int MaxItemValue;
        public static readonly ItemData[] ItemTable;
    }
}

namespace Server.Network
{
    public class NetState
    {
        public static readonly IEnumerable<NetState> Instances;
        public readonly Mobile Mobile;
    }
}

namespace Server.Commands
{
    public delegate void CommandEventHandler(CommandEventArgs e);

    public class CommandEventArgs
    {
        public Mobile Mobile;
        public readonly string Command, ArgString;
        public readonly string[] Arguments;
        public readonly int Length;
        public string GetString(int index) => null;
    }

    public class CommandEntry
    {
        public AccessLevel AccessLevel;
        public CommandEventHandler Handler;
    }

    public static class CommandSystem
    {
        public static readonly string Prefix;
        public static readonly Dictionary<string, CommandEntry> Entries = new Dictionary<string, CommandEntry>();
        public static void Register(string command, AccessLevel access, CommandEventHandler handler)
        {
            Entries[command] = new CommandEntry { AccessLevel = access, Handler = handler };
        }
    }
}
