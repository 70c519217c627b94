using System;
using System.Collections.Generic;
using Server.Gumps;

namespace Server.Accounting
{
    public interface IAccount
    {
        string Username { get; set; }
        AccessLevel AccessLevel { get; set; }
        int Length { get; }
        int Count { get; }
        Mobile this[int index] { get; set; }
    }
}

namespace Server.Network
{
    [Flags]
    public enum MessageType
    {
        Regular = 0,
        System = 1,
        Emote = 2,
        Label = 6,
        Focus = 7,
        Whisper = 8,
        Yell = 9,
        Spell = 10,
        Guild = 13,
        Alliance = 14,
        Command = 15,
        Encoded = 0xC0,
    }

    [Flags]
    public enum AffixType : byte
    {
        Append = 0,
        Prepend = 1,
        System = 2,
    }

    // The host makes a connection without running a constructor, so no field here has an initialiser.
    public class NetState
    {
        private List<Gump> m_Gumps;

        public static List<NetState> Instances { get; } = new List<NetState>();

        public Mobile Mobile { get; set; }
        public Accounting.IAccount Account { get; set; }
        public List<Gump> Gumps => m_Gumps ?? (m_Gumps = new List<Gump>());
        public bool Running => true;
        public bool Unpack => true;
        public bool IsEnhancedClient => false;

        public extern void Send(Packet p);

        public void AddGump(Gump gump) => Gumps.Add(gump);

        public void RemoveGump(Gump gump) => Gumps.Remove(gump);

        public void LaunchBrowser(string url) => Send(new LaunchBrowser(url));

        public void Dispose() { }
    }

    public abstract class Packet
    {
        public int PacketID { get; }

        protected Packet(int packetID)
        {
            PacketID = packetID;
        }
    }

    public interface IGumpWriter
    {
        int TextEntries { get; set; }
        int Switches { get; set; }

        void AppendLayout(bool val);
        void AppendLayout(int val);
        void AppendLayoutNS(int val);
        void AppendLayout(string text);
        void AppendLayout(byte[] buffer);
        void WriteStrings(List<string> strings);
        void Flush();
    }

    public sealed class DisplayGumpPacked : Packet, IGumpWriter
    {
        public int TextEntries { get; set; }
        public int Switches { get; set; }

        public DisplayGumpPacked(Gump gump) : base(0xDD) { }

        public extern void AppendLayout(bool val);
        public extern void AppendLayout(int val);
        public extern void AppendLayoutNS(int val);
        public extern void AppendLayout(string text);
        public extern void AppendLayout(byte[] buffer);
        public extern void WriteStrings(List<string> strings);
        public extern void Flush();
    }

    // The host reads these packets from their constructors' arguments.
    public sealed class UnicodeMessage : Packet
    {
        public UnicodeMessage(
            Serial serial, int graphic, MessageType type, int hue, int font, string lang, string name, string text)
            : base(0xAE)
        {
        }
    }

    public sealed class AsciiMessage : Packet
    {
        public AsciiMessage(Serial serial, int graphic, MessageType type, int hue, int font, string name, string text)
            : base(0x1C)
        {
        }
    }

    public sealed class MessageLocalized : Packet
    {
        public MessageLocalized(
            Serial serial, int graphic, MessageType type, int hue, int font, int number, string name, string args)
            : base(0xC1)
        {
        }
    }

    public sealed class MessageLocalizedAffix : Packet
    {
        public MessageLocalizedAffix(
            Serial serial,
            int graphic,
            MessageType messageType,
            int hue,
            int font,
            int number,
            string name,
            AffixType affixType,
            string affix,
            string args)
            : base(0xCC)
        {
        }
    }

    public sealed class CloseGump : Packet
    {
        public CloseGump(int typeID, int buttonID) : base(0xBF) { }
    }

    public sealed class PlaySound : Packet
    {
        public PlaySound(int soundID, IPoint3D target) : base(0x54) { }
    }

    public sealed class LaunchBrowser : Packet
    {
        public LaunchBrowser(string url) : base(0xA5) { }
    }
}
