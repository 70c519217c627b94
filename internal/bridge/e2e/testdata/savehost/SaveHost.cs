using System;
using System.Collections.Generic;
using System.IO;
using Server;
using Server.Mobiles;
using Server.Multis;
using Server.WebBridge;

namespace Server.Mobiles
{
    public class Rabbit : BaseCreature { }
}

namespace Server.Items
{
    public class Candelabra : Item { }
}

/// <summary>
/// Boots the whole plugin in a folder, in the world that the saved fixtures describe, and saves again.
/// The oracle's own fields are in oracle.txt, one typed value to a line.
/// </summary>
internal static class SaveHost
{
    private static void Main(string[] arguments)
    {
        Core.BaseDirectory = arguments[0];
        World.Mobiles[5] = new Rabbit { Serial = 5, CreationTime = new DateTime(639000000000000000) };
        World.Items[0x40000006] = new Server.Items.Candelabra { Serial = 0x40000006 };
        World.Items[0x40000007] = new BaseHouse { Serial = 0x40000007 };
        var news = new TownCrierEntry(new[] { "Hear ye" }, TimeSpan.Zero) { ExpireTime = new DateTime(639000036000000000) };
        GlobalTownCrierEntryList.Instance.Entries.Add(news);

        string oracleFile = Path.Combine(Core.BaseDirectory, "oracle.txt");
        var reader = new Reader { Lines = new Queue<string>(File.ReadAllLines(oracleFile)) };
        var oracle = (Mobile)Activator.CreateInstance(Type.GetType(reader.Lines.Dequeue(), true), (Serial)7);
        oracle.Deserialize(reader);
        World.Mobiles[7] = oracle;

        Bridge.Configure();
        EventSink.ServerStarted();

        File.Delete(Path.Combine(Core.BaseDirectory, "Saves", "Bridge", "Bridge.json"));
        EventSink.WorldSave(new WorldSaveEventArgs());
        var writer = new Writer { Lines = { oracle.GetType().FullName } };
        oracle.Serialize(writer);
        File.WriteAllLines(oracleFile, writer.Lines);
    }

    private sealed class Reader : GenericReader
    {
        public Queue<string> Lines;

        public override int ReadInt() => int.Parse(Next("int "));

        public override string ReadString() => Next("string ");

        private string Next(string type)
        {
            if (!Lines.Peek().StartsWith(type, StringComparison.Ordinal))
                throw new FormatException("read " + type + "where the save has " + Lines.Peek());
            return Lines.Dequeue().Substring(type.Length);
        }
    }

    private sealed class Writer : GenericWriter
    {
        public readonly List<string> Lines = new List<string>();

        public override void Write(int value) => Lines.Add("int " + value);

        public override void Write(string value) => Lines.Add("string " + value);
    }
}
