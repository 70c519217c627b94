using System.Collections.Generic;
using Server.ContextMenus;
using Server.Gumps;
using Server.Targeting;

namespace Server.Network
{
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
        private readonly PacketWriter m_Layout = new PacketWriter();
        private readonly PacketWriter m_Texts = new PacketWriter();
        private int m_TextCount;

        public int TextEntries { get; set; }
        public int Switches { get; set; }

        public DisplayGumpPacked(Gump gump) : base(0xDD)
        {
            m_Stream.Write(gump.Serial);
            m_Stream.Write(gump.TypeID);
            m_Stream.Write(gump.X);
            m_Stream.Write(gump.Y);
        }

        public void AppendLayout(bool val) => Append(val ? " 1" : " 0");

        public void AppendLayout(int val) => Append(" " + val);

        public void AppendLayoutNS(int val) => Append(val.ToString());

        // A null text throws, as it does on a real server.
        public void AppendLayout(string text) => m_Layout.WriteAsciiFixed(" @" + text + "@", text.Length + 3);

        public void AppendLayout(byte[] buffer) => m_Layout.Write(buffer, 0, buffer.Length);

        public void WriteStrings(List<string> strings)
        {
            m_TextCount = strings.Count;

            foreach (string text in strings)
            {
                m_Texts.Write((ushort)PacketWriter.LengthOf(text));
                m_Texts.WriteBigUniFixed(text, PacketWriter.LengthOf(text));
            }
        }

        public void Flush()
        {
            m_Layout.Write((byte)0);
            WriteBlock(m_Layout.ToArray());
            m_Stream.Write(m_TextCount);
            WriteBlock(m_Texts.ToArray());
        }

        private void Append(string text) => m_Layout.WriteAsciiFixed(text, text.Length);

        private void WriteBlock(byte[] plain)
        {
            int size = plain.Length + plain.Length / 100 + 64;
            byte[] packed = new byte[size];

            Compression.Pack(packed, ref size, plain, plain.Length);
            m_Stream.Write(size + 4);
            m_Stream.Write(plain.Length);
            m_Stream.Write(packed, 0, size);
        }
    }

    public abstract class MessagePacket : Packet
    {
        internal const int NameSize = 30;

        internal MessagePacket(int packetID, Serial serial, int graphic, MessageType type, int hue, int font)
            : base(packetID)
        {
            m_Stream.Write(serial.Value);
            m_Stream.Write((short)graphic);
            m_Stream.Write((byte)type);
            m_Stream.Write((short)(hue == 0 ? 0x3B2 : hue));
            m_Stream.Write((short)font);
        }
    }

    public sealed class UnicodeMessage : MessagePacket
    {
        public UnicodeMessage(
            Serial serial, int graphic, MessageType type, int hue, int font, string lang, string name, string text)
            : base(0xAE, serial, graphic, type, hue, font)
        {
            m_Stream.WriteAsciiFixed(lang ?? "ENU", 4);
            m_Stream.WriteAsciiFixed(name, NameSize);
            m_Stream.WriteBigUniNull(text);
        }
    }

    public sealed class AsciiMessage : MessagePacket
    {
        public AsciiMessage(Serial serial, int graphic, MessageType type, int hue, int font, string name, string text)
            : base(0x1C, serial, graphic, type, hue, font)
        {
            m_Stream.WriteAsciiFixed(name, NameSize);
            m_Stream.WriteAsciiNull(text);
        }
    }

    public sealed class MessageLocalized : MessagePacket
    {
        public MessageLocalized(
            Serial serial, int graphic, MessageType type, int hue, int font, int number, string name, string args)
            : base(0xC1, serial, graphic, type, hue, font)
        {
            m_Stream.Write(number);
            m_Stream.WriteAsciiFixed(name, NameSize);
            m_Stream.WriteLittleUniNull(args);
        }
    }

    public sealed class MessageLocalizedAffix : MessagePacket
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
            : base(0xCC, serial, graphic, messageType, hue, font)
        {
            m_Stream.Write(number);
            m_Stream.Write((byte)affixType);
            m_Stream.WriteAsciiFixed(name, NameSize);
            m_Stream.WriteAsciiNull(affix);
            m_Stream.WriteBigUniNull(args);
        }
    }

    public sealed class CloseGump : Packet
    {
        public CloseGump(int typeID, int buttonID) : base(0xBF)
        {
            m_Stream.Write((short)4);
            m_Stream.Write(typeID);
            m_Stream.Write(buttonID);
        }
    }

    public sealed class PlaySound : Packet
    {
        public PlaySound(int soundID, IPoint3D target) : base(0x54, 12)
        {
            m_Stream.Write(true);
            m_Stream.Write((short)soundID);
            m_Stream.Fill(2);
            m_Stream.Write((short)target.X);
            m_Stream.Write((short)target.Y);
            m_Stream.Write((short)target.Z);
        }
    }

    public sealed class LaunchBrowser : Packet
    {
        public LaunchBrowser(string url) : base(0xA5)
        {
            m_Stream.WriteAsciiNull(url);
        }
    }

    internal sealed class Cursor : Packet
    {
        private const byte CancelFlag = 3;

        // With no target, it takes the cursor away.
        public Cursor(Target target) : base(0x6C, 19)
        {
            m_Stream.Write(target != null && target.AllowGround);
            m_Stream.Write(target == null ? 0 : target.TargetID);
            m_Stream.Write(target == null ? CancelFlag : (byte)target.Flags);
            m_Stream.Fill(12);
        }
    }

    internal sealed class TextRequest : Packet
    {
        public TextRequest(Mobile to, int promptID) : base(0xC2)
        {
            m_Stream.Write(to.Serial.Value);
            m_Stream.Write(promptID);
            m_Stream.Fill(10);
        }
    }

    public sealed class OpenContainer : Packet
    {
        public OpenContainer(Serial serial, int gumpID) : base(0x24, 9)
        {
            m_Stream.Write(serial.Value);
            m_Stream.Write((short)gumpID);
            m_Stream.Fill(2);
        }
    }

    public sealed class ContentList : Packet
    {
        public ContentList(int count) : base(0x3C)
        {
            m_Stream.Write((short)count);
        }

        public void Add(Serial serial, int itemID, int amount, IPoint2D at, Serial parent, int hue)
        {
            m_Stream.Write(serial.Value);
            m_Stream.Write((short)itemID);
            m_Stream.Fill(1);
            m_Stream.Write((short)amount);
            m_Stream.Write((short)at.X);
            m_Stream.Write((short)at.Y);
            m_Stream.Fill(1);
            m_Stream.Write(parent.Value);
            m_Stream.Write((short)hue);
        }
    }

    internal sealed class OpenPaperdoll : Packet
    {
        public OpenPaperdoll(Mobile of) : base(0x88, 66)
        {
            m_Stream.Write(of.Serial.Value);
            m_Stream.WriteAsciiFixed(string.IsNullOrEmpty(of.Title) ? of.Name : of.Name + " " + of.Title, 60);
            m_Stream.Fill(1);
        }
    }

    internal sealed class ShowContextMenu : Packet
    {
        private const int FirstShortCliloc = 3000000;

        public ShowContextMenu(ContextMenu menu) : base(0xBF)
        {
            m_Stream.Write((short)0x14);
            m_Stream.Write((short)2);
            m_Stream.Write(((IEntity)menu.Target).Serial.Value);
            m_Stream.Write((byte)menu.Entries.Length);

            for (int i = 0; i < menu.Entries.Length; i++)
            {
                int number = menu.Entries[i].Number;

                m_Stream.Write(number <= ushort.MaxValue ? FirstShortCliloc + number : number);
                m_Stream.Write((short)i);
                m_Stream.Write((short)(menu.Allows(menu.Entries[i]) ? 0 : 1));
            }
        }
    }

    internal sealed class RefuseLift : Packet
    {
        public const byte CannotLift = 0;
        public const byte OutOfRange = 1;
        public const byte OutOfSight = 2;
        public const byte AreHolding = 4;
        public const byte Unspecified = 5;

        public RefuseLift(byte reason) : base(0x27, 2)
        {
            m_Stream.Write(reason);
        }
    }

    internal sealed class RefuseMove : Packet
    {
        public RefuseMove(Mobile m, byte sequence) : base(0x21, 8)
        {
            m_Stream.Write(sequence);
            m_Stream.Write((short)m.X);
            m_Stream.Write((short)m.Y);
            m_Stream.Write((byte)m.Direction);
            m_Stream.Write((sbyte)m.Z);
        }
    }
}

namespace Server
{
    public class ObjectPropertyList : Network.Packet
    {
        // A client shows each cliloc once, so plain texts take turns between two that only show their argument.
        private static readonly int[] s_TextClilocs = { 1042971, 1070722 };

        private int m_Texts;

        public IEntity Entity { get; }

        public ObjectPropertyList(IEntity e) : base(0xD6)
        {
            Entity = e;
            m_Stream.Write((short)1);
            m_Stream.Write(e.Serial.Value);
            m_Stream.Fill(6);
        }

        public void Add(string text) => Add(s_TextClilocs[m_Texts++ % s_TextClilocs.Length], text);

        public void Add(string format, params object[] args) => Add(string.Format(format, args));

        public void Add(int number) => Add(number, "");

        public void Add(int number, string format, params object[] args) => Add(number, string.Format(format, args));

        public void Add(int number, string arguments)
        {
            if (number != 0)
            {
                int length = Network.PacketWriter.LengthOf(arguments);

                m_Stream.Write(number);
                m_Stream.Write((short)(2 * length));
                m_Stream.WriteLittleUniFixed(arguments, length);
            }
        }

        public void Terminate() => m_Stream.Write(0);
    }
}
