using System;
using System.Collections.Generic;
using System.Reflection;

namespace Server
{
    public enum Expansion
    {
        None,
        T2A,
        UOR,
        UOTD,
        LBR,
        AOS,
        SE,
        ML,
        SA,
        HS,
        TOL,
        EJ,
    }

    public enum AccessLevel
    {
        Player,
        VIP,
        Counselor,
        Decorator,
        Spawner,
        GameMaster,
        Seer,
        Administrator,
        Developer,
        CoOwner,
        Owner,
    }

    public static class Core
    {
        public static Expansion Expansion { get; set; } = Expansion.EJ;
        public static bool T2A => Expansion >= Expansion.T2A;
        public static bool UOR => Expansion >= Expansion.UOR;
        public static bool UOTD => Expansion >= Expansion.UOTD;
        public static bool LBR => Expansion >= Expansion.LBR;
        public static bool AOS => Expansion >= Expansion.AOS;
        public static bool SE => Expansion >= Expansion.SE;
        public static bool ML => Expansion >= Expansion.ML;
        public static bool SA => Expansion >= Expansion.SA;
        public static bool HS => Expansion >= Expansion.HS;
        public static bool TOL => Expansion >= Expansion.TOL;
        public static bool EJ => Expansion >= Expansion.EJ;

        public static bool Debug => false;
        public static long TickCount => DateTime.UtcNow.Ticks / TimeSpan.TicksPerMillisecond;

        public static string BaseDirectory
        {
            get => ".";
        }

        public static Assembly Assembly { get; set; }
        public static List<string> DataDirectories { get; } = new List<string>();
    }

    public static class ScriptCompiler
    {
        public static Assembly[] Assemblies { get; set; }

        public static extern Type FindTypeByName(string name, bool ignoreCase);
        public static extern Type FindTypeByFullName(string fullName, bool ignoreCase);

        public static Type FindTypeByName(string name) => FindTypeByName(name, true);

        public static Type FindTypeByFullName(string fullName) => FindTypeByFullName(fullName, true);
    }

    public static class RandomImpl
    {
        public static extern int Next(int c);
        public static extern bool NextBool();
        public static extern double NextDouble();
    }

    public static partial class World
    {
        public static Dictionary<Serial, Mobile> Mobiles { get; } = new Dictionary<Serial, Mobile>();
        public static Dictionary<Serial, Item> Items { get; } = new Dictionary<Serial, Item>();
        public static bool Loaded => true;

        public static Mobile FindMobile(Serial serial)
        {
            Mobile found;
            Mobiles.TryGetValue(serial, out found);
            return found;
        }

        public static Item FindItem(Serial serial)
        {
            Item found;
            Items.TryGetValue(serial, out found);
            return found;
        }

        public static IEntity FindEntity(Serial serial) =>
            serial.IsItem ? (IEntity)FindItem(serial) : FindMobile(serial);

        public static void Broadcast(int hue, bool ascii, string format, params object[] args) =>
            Broadcast(hue, ascii, string.Format(format, args));

        public static void Broadcast(int hue, bool ascii, string text)
        {
            foreach (Mobile listener in Mobiles.Values)
            {
                listener.SendMessage(hue, text);
            }
        }
    }

    public static class Insensitive
    {
        public static int Compare(string a, string b) => string.Compare(a, b, StringComparison.OrdinalIgnoreCase);

        public static bool Equals(string a, string b) => Compare(a, b) == 0;

        public static bool StartsWith(string a, string b) =>
            a != null && b != null && a.StartsWith(b, StringComparison.OrdinalIgnoreCase);

        public static bool EndsWith(string a, string b) =>
            a != null && b != null && a.EndsWith(b, StringComparison.OrdinalIgnoreCase);

        public static bool Contains(string a, string b) =>
            a != null && b != null && a.IndexOf(b, StringComparison.OrdinalIgnoreCase) >= 0;
    }
}
