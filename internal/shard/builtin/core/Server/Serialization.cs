using System;
using System.Collections;
using System.Collections.Generic;

namespace Server
{
    public abstract class GenericWriter
    {
        public abstract void Write(string value);
        public abstract void Write(bool value);
        public abstract void Write(byte value);
        public abstract void Write(sbyte value);
        public abstract void Write(char value);
        public abstract void Write(short value);
        public abstract void Write(ushort value);
        public abstract void Write(int value);
        public abstract void Write(uint value);
        public abstract void Write(long value);
        public abstract void Write(ulong value);
        public abstract void Write(float value);
        public abstract void Write(double value);
        public abstract void Write(decimal value);
        public abstract void Write(DateTime value);
        public abstract void Write(TimeSpan value);
        public abstract void Write(Point2D value);
        public abstract void Write(Point3D value);
        public abstract void Write(Rectangle2D value);
        public abstract void Write(Map value);
        public abstract void Write(Race value);
        public abstract void Write(Item value);
        public abstract void Write(Mobile value);
        public abstract void WriteEncodedInt(int value);
        public abstract void WriteDeltaTime(DateTime value);
        public abstract void Write(List<Item> list, bool tidy = false);
        public abstract void WriteItem<T>(T value) where T : Item;
        public abstract void WriteItemList(ArrayList list, bool tidy = false);
        public abstract void WriteItemList<T>(List<T> list, bool tidy = false) where T : Item;
        public abstract void Write(List<Mobile> list, bool tidy = false);
        public abstract void WriteMobile<T>(T value) where T : Mobile;
        public abstract void WriteMobileList(ArrayList list, bool tidy = false);
        public abstract void WriteMobileList<T>(List<T> list, bool tidy = false) where T : Mobile;
    }

    public abstract class GenericReader
    {
        public abstract string ReadString();
        public abstract bool ReadBool();
        public abstract byte ReadByte();
        public abstract sbyte ReadSByte();
        public abstract char ReadChar();
        public abstract short ReadShort();
        public abstract ushort ReadUShort();
        public abstract int ReadInt();
        public abstract uint ReadUInt();
        public abstract long ReadLong();
        public abstract ulong ReadULong();
        public abstract float ReadFloat();
        public abstract double ReadDouble();
        public abstract decimal ReadDecimal();
        public abstract DateTime ReadDateTime();
        public abstract TimeSpan ReadTimeSpan();
        public abstract Point2D ReadPoint2D();
        public abstract Point3D ReadPoint3D();
        public abstract Rectangle2D ReadRect2D();
        public abstract Map ReadMap();
        public abstract Race ReadRace();
        public abstract Item ReadItem();
        public abstract Mobile ReadMobile();
        public abstract int ReadEncodedInt();
        public abstract DateTime ReadDeltaTime();
        public abstract bool End();
        public abstract T ReadItem<T>() where T : Item;
        public abstract ArrayList ReadItemList();
        public abstract List<Item> ReadStrongItemList();
        public abstract List<T> ReadStrongItemList<T>() where T : Item;
        public abstract T ReadMobile<T>() where T : Mobile;
        public abstract ArrayList ReadMobileList();
        public abstract List<Mobile> ReadStrongMobileList();
        public abstract List<T> ReadStrongMobileList<T>() where T : Mobile;
    }
}
