using System;
using System.Collections;
using System.Collections.Generic;
using System.IO;

namespace Server
{
    // Each value takes as many bytes as in a real save, so that a read of the wrong type goes wrong alike.
    public class BinaryFileWriter : GenericWriter
    {
        private const byte None = 0xFF;

        private readonly BinaryWriter m_Out;
        private readonly bool m_MarksNull;

        public BinaryFileWriter(Stream stream, bool marksNull)
        {
            m_Out = new BinaryWriter(stream);
            m_MarksNull = marksNull;
        }

        public void Flush() => m_Out.Flush();

        public override void Write(string value)
        {
            if (m_MarksNull)
            {
                Write(value != null);
            }

            if (!m_MarksNull || value != null)
            {
                m_Out.Write(value);
            }
        }

        public override void Write(bool value) => m_Out.Write(value);

        public override void Write(byte value) => m_Out.Write(value);

        public override void Write(sbyte value) => m_Out.Write(value);

        public override void Write(char value) => m_Out.Write(value);

        public override void Write(short value) => m_Out.Write(value);

        public override void Write(ushort value) => m_Out.Write(value);

        public override void Write(int value) => m_Out.Write(value);

        public override void Write(uint value) => m_Out.Write(value);

        public override void Write(long value) => m_Out.Write(value);

        public override void Write(ulong value) => m_Out.Write(value);

        public override void Write(float value) => m_Out.Write(value);

        public override void Write(double value) => m_Out.Write(value);

        public override void Write(decimal value) => m_Out.Write(value);

        public override void Write(DateTime value) => Write(value.Ticks);

        public override void Write(TimeSpan value) => Write(value.Ticks);

        public override void WriteDeltaTime(DateTime value) => Write(value - DateTime.UtcNow);

        public override void Write(Point2D value)
        {
            Write(value.X);
            Write(value.Y);
        }

        public override void Write(Point3D value)
        {
            Write(value.X);
            Write(value.Y);
            Write(value.Z);
        }

        public override void Write(Rectangle2D value)
        {
            Write(value.Start);
            Write(value.End);
        }

        public override void Write(Map value) => Write(value == null ? None : (byte)value.MapIndex);

        public override void Write(Race value) => Write(value == null ? None : (byte)value.RaceID);

        public override void Write(Item value) => Write(IsGone(value) ? -1 : value.Serial.Value);

        public override void Write(Mobile value) => Write(IsGone(value) ? -1 : value.Serial.Value);

        public override void WriteItem<T>(T value) => Write((Item)value);

        public override void WriteMobile<T>(T value) => Write((Mobile)value);

        public override void WriteEncodedInt(int value)
        {
            uint rest = (uint)value;
            for (; rest > 0x7F; rest >>= 7)
            {
                Write((byte)(rest | 0x80));
            }

            Write((byte)rest);
        }

        public override void Write(List<Item> list, bool tidy = false) => WriteList(list, tidy);

        public override void Write(List<Mobile> list, bool tidy = false) => WriteList(list, tidy);

        public override void WriteItemList(ArrayList list, bool tidy = false) => WriteList(list, tidy);

        public override void WriteMobileList(ArrayList list, bool tidy = false) => WriteList(list, tidy);

        public override void WriteItemList<T>(List<T> list, bool tidy = false) => WriteList(list, tidy);

        public override void WriteMobileList<T>(List<T> list, bool tidy = false) => WriteList(list, tidy);

        private static bool IsGone(object entity) => entity == null || ((IEntity)entity).Deleted;

        private void WriteList(IList list, bool tidy)
        {
            for (int i = list.Count - 1; tidy && i >= 0; i--)
            {
                if (IsGone(list[i]))
                {
                    list.RemoveAt(i);
                }
            }

            Write(list.Count);
            foreach (object entity in list)
            {
                Write(IsGone(entity) ? -1 : ((IEntity)entity).Serial.Value);
            }
        }
    }

    public class BinaryFileReader : GenericReader
    {
        private readonly BinaryReader m_In;

        public BinaryFileReader(BinaryReader reader)
        {
            m_In = reader;
        }

        public override bool End() => m_In.BaseStream.Position >= m_In.BaseStream.Length;

        public override string ReadString() => ReadBool() ? m_In.ReadString() : null;

        public override bool ReadBool() => m_In.ReadBoolean();

        public override byte ReadByte() => m_In.ReadByte();

        public override sbyte ReadSByte() => m_In.ReadSByte();

        public override char ReadChar() => m_In.ReadChar();

        public override short ReadShort() => m_In.ReadInt16();

        public override ushort ReadUShort() => m_In.ReadUInt16();

        public override int ReadInt() => m_In.ReadInt32();

        public override uint ReadUInt() => m_In.ReadUInt32();

        public override long ReadLong() => m_In.ReadInt64();

        public override ulong ReadULong() => m_In.ReadUInt64();

        public override float ReadFloat() => m_In.ReadSingle();

        public override double ReadDouble() => m_In.ReadDouble();

        public override decimal ReadDecimal() => m_In.ReadDecimal();

        public override DateTime ReadDateTime() => new DateTime(ReadLong());

        public override TimeSpan ReadTimeSpan() => new TimeSpan(ReadLong());

        public override DateTime ReadDeltaTime() => DateTime.UtcNow + ReadTimeSpan();

        public override Point2D ReadPoint2D() => new Point2D(ReadInt(), ReadInt());

        public override Point3D ReadPoint3D() => new Point3D(ReadInt(), ReadInt(), ReadInt());

        public override Rectangle2D ReadRect2D() => new Rectangle2D(ReadPoint2D(), ReadPoint2D());

        public override Map ReadMap() => Map.Maps[ReadByte()];

        public override Item ReadItem() => World.FindItem(ReadInt());

        public override Mobile ReadMobile() => World.FindMobile(ReadInt());

        public override T ReadItem<T>() => ReadItem() as T;

        public override T ReadMobile<T>() => ReadMobile() as T;

        public override Race ReadRace()
        {
            int id = ReadByte();
            return Race.AllRaces.Find(race => race.RaceID == id);
        }

        public override int ReadEncodedInt()
        {
            for (int value = 0, shift = 0;; shift += 7)
            {
                int part = ReadByte();
                value |= (part & 0x7F) << shift;
                if (part < 0x80)
                {
                    return value;
                }
            }
        }

        public override ArrayList ReadItemList() => new ArrayList(ReadStrongItemList());

        public override ArrayList ReadMobileList() => new ArrayList(ReadStrongMobileList());

        public override List<Item> ReadStrongItemList() => ReadStrongItemList<Item>();

        public override List<Mobile> ReadStrongMobileList() => ReadStrongMobileList<Mobile>();

        public override List<T> ReadStrongItemList<T>() => ReadList(() => ReadItem<T>());

        public override List<T> ReadStrongMobileList<T>() => ReadList(() => ReadMobile<T>());

        private List<T> ReadList<T>(Func<T> read) where T : class
        {
            var list = new List<T>();
            for (int left = ReadInt(); left > 0; left--)
            {
                T entity = read();
                if (entity != null)
                {
                    list.Add(entity);
                }
            }

            return list;
        }
    }
}
