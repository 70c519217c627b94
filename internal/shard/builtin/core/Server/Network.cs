using System;
using System.Collections.Generic;
using System.IO;
using System.Net;
using System.Net.Sockets;
using System.Text;
using Server.Gumps;
using Server.Menus;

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

    public class NetState
    {
        private static readonly Queue<NetState> s_Disposed = new Queue<NetState>();

        private readonly SendQueue m_Queue = new SendQueue();

        public static List<NetState> Instances { get; } = new List<NetState>();

        public Mobile Mobile { get; set; }
        public Accounting.IAccount Account { get; set; }
        public IPAddress Address { get; }
        public List<Gump> Gumps { get; } = new List<Gump>();
        public List<IMenu> Menus { get; } = new List<IMenu>();
        public bool Running { get; private set; } = true;
        public bool Unpack => true;
        public bool IsEnhancedClient => false;

        public NetState(Socket socket)
        {
            Address = ((IPEndPoint)socket.RemoteEndPoint).Address;
            Instances.Add(this);
        }

        public void Send(Packet p)
        {
            if (Running)
            {
                byte[] bytes = p.Compile();
                m_Queue.Enqueue(bytes, bytes.Length);
            }
        }

        public void AddGump(Gump gump) => Gumps.Add(gump);

        public void RemoveGump(Gump gump) => Gumps.Remove(gump);

        public void LaunchBrowser(string url) => Send(new LaunchBrowser(url));

        public void Dispose()
        {
            if (Running)
            {
                Running = false;
                s_Disposed.Enqueue(this);
            }
        }

        public static void ProcessDisposedQueue()
        {
            while (s_Disposed.Count > 0)
            {
                NetState state = s_Disposed.Dequeue();

                if (state.Mobile != null && state.Mobile.NetState == state)
                {
                    state.Mobile.NetState = null;
                }

                state.Mobile = null;
                Instances.Remove(state);
            }
        }

        public override string ToString() => Address.ToString();
    }

    internal class SendQueue
    {
        public extern void Enqueue(byte[] buffer, int length);
    }

    internal static class Compression
    {
        public static extern int Pack(byte[] dest, ref int destLength, byte[] source, int sourceLength);
    }

    public abstract class Packet
    {
        private readonly bool m_HasLength;

        protected PacketWriter m_Stream = new PacketWriter();

        public int PacketID { get; }

        // This starts a packet that holds its own length.
        protected Packet(int packetID) : this(packetID, 0)
        {
            m_HasLength = true;
            m_Stream.Write((short)0);
        }

        protected Packet(int packetID, int length)
        {
            PacketID = packetID;
            m_Stream.Write((byte)packetID);
        }

        public void EnsureCapacity(int length) { }

        internal byte[] Compile()
        {
            byte[] bytes = m_Stream.ToArray();

            if (m_HasLength)
            {
                bytes[1] = (byte)(bytes.Length >> 8);
                bytes[2] = (byte)bytes.Length;
            }

            return bytes;
        }
    }

    public class PacketWriter
    {
        private readonly MemoryStream m_Bytes = new MemoryStream();

        public long Length => m_Bytes.Length;

        public byte[] ToArray() => m_Bytes.ToArray();

        public void Write(bool value) => m_Bytes.WriteByte((byte)(value ? 1 : 0));

        public void Write(byte value) => m_Bytes.WriteByte(value);

        public void Write(sbyte value) => m_Bytes.WriteByte((byte)value);

        public void Write(ushort value) => Write((short)value);

        public void Write(uint value) => Write((int)value);

        public void Write(short value)
        {
            m_Bytes.WriteByte((byte)(value >> 8));
            m_Bytes.WriteByte((byte)value);
        }

        public void Write(int value)
        {
            Write((short)(value >> 16));
            Write((short)value);
        }

        public void Write(byte[] buffer, int offset, int size) => m_Bytes.Write(buffer, offset, size);

        public void Fill(int length) => Write(new byte[length], 0, length);

        public void WriteAsciiFixed(string value, int size) => WriteText(Encoding.ASCII, value, size);

        public void WriteAsciiNull(string value) => WriteText(Encoding.ASCII, value, LengthOf(value) + 1);

        public void WriteBigUniFixed(string value, int size) => WriteText(Encoding.BigEndianUnicode, value, 2 * size);

        public void WriteBigUniNull(string value) => WriteBigUniFixed(value, LengthOf(value) + 1);

        public void WriteLittleUniFixed(string value, int size) => WriteText(Encoding.Unicode, value, 2 * size);

        public void WriteLittleUniNull(string value) => WriteLittleUniFixed(value, LengthOf(value) + 1);

        public void WriteShortAscii(string value)
        {
            int length = Math.Min(LengthOf(value), byte.MaxValue);

            Write((byte)length);
            WriteAsciiFixed(value, length);
        }

        internal static int LengthOf(string value) => value == null ? 0 : value.Length;

        private void WriteText(Encoding encoding, string value, int size)
        {
            byte[] bytes = encoding.GetBytes(value ?? "");

            Write(bytes, 0, Math.Min(bytes.Length, size));
            Fill(Math.Max(size - bytes.Length, 0));
        }
    }

    public class PacketReader
    {
        private readonly byte[] m_Data;
        private int m_Index;

        public int Size { get; }
        internal int Left => Size - m_Index;

        public PacketReader(byte[] data, int size, bool fixedSize)
        {
            m_Data = data;
            Size = size;
            m_Index = fixedSize ? 1 : 3;
        }

        public byte ReadByte() => Left > 0 ? m_Data[m_Index++] : (byte)0;

        public sbyte ReadSByte() => (sbyte)ReadByte();

        public bool ReadBoolean() => ReadByte() != 0;

        public ushort ReadUInt16() => (ushort)(ReadByte() << 8 | ReadByte());

        public short ReadInt16() => (short)ReadUInt16();

        public int ReadInt32() => ReadUInt16() << 16 | ReadUInt16();

        internal string ReadText(Encoding encoding, int size)
        {
            size = Math.Min(size, Left);
            m_Index += size;
            return encoding.GetString(m_Data, m_Index - size, size).TrimEnd('\0');
        }
    }
}
