// A comment "want RULE: TEXT" marks each line that has a finding. Every other line must have none.
using System;
using System.Collections.Generic;
using Server;

abstract class Unread : Item
{
    public override void Serialize(GenericWriter writer)
    {
        base.Serialize(writer);
        writer.Write(0);
        writer.Write(Parent != null); // want serialization: writes a bool that is never read back
    }
    public override void Deserialize(GenericReader reader) { base.Deserialize(reader); int version = reader.ReadInt(); }
}

abstract class Unwritten : Item
{
    string m_Motto;
    public override void Serialize(GenericWriter writer) { base.Serialize(writer); writer.Write(0); }
    public override void Deserialize(GenericReader reader)
    {
        base.Deserialize(reader);
        reader.ReadInt();
        m_Motto = reader.ReadString(); // want serialization: reads a string (m_Motto) that is never written
    }
}

abstract class OtherType : Item
{
    public override void Serialize(GenericWriter writer) { base.Serialize(writer); writer.Write(0); }
    public override void Deserialize(GenericReader reader)
    {
        base.Deserialize(reader);
        int version = reader.ReadEncodedInt(); // want serialization: reads an encoded int where an int is written
    }
}

abstract class Swapped : Item
{
    int m_Low, m_High;
    public int Low { get { return m_Low; } }
    public override void Serialize(GenericWriter writer) { base.Serialize(writer); writer.Write(Low); writer.Write(m_High); }
    public override void Deserialize(GenericReader reader)
    {
        base.Deserialize(reader);
        m_High = reader.ReadInt(); // want serialization: reads m_High from the place of an int (Low)
        m_Low = reader.ReadInt();
    }
}

abstract class DroppedAmongItsKind : Item
{
    int a, b, c;
    public override void Serialize(GenericWriter writer)
    {
        base.Serialize(writer);
        writer.Write(a); // want serialization: writes an int (a) that is never read back
        writer.Write(b);
        writer.Write(c);
    }
    public override void Deserialize(GenericReader reader) { base.Deserialize(reader); b = reader.ReadInt(); c = reader.ReadInt(); }
}

abstract class NoBase : Item
{
    public override void Serialize(GenericWriter writer) { base.Serialize(writer); writer.Write(0); }
    public override void Deserialize(GenericReader reader) { reader.ReadInt(); } // want serialization: never calls base.Deserialize
}

abstract class NoDeserialize : Item
{
    public override void Serialize(GenericWriter writer) { base.Serialize(writer); writer.Write(0); } // want serialization: has no Deserialize
}

class NoSerialConstructor : Item { } // want serialization: has no public (Serial) constructor

abstract class Versions : Item
{
    const int Current = 2;
    Mobile owner;
    int charges;
    public override void Serialize(GenericWriter writer)
    {
        base.Serialize(writer);
        writer.Write(Current);
        writer.Write(owner);
        writer.Write(charges);
    }
    public override void Deserialize(GenericReader reader)
    {
        base.Deserialize(reader);
        int version = reader.ReadInt();
        switch (version)
        {
            case 2: owner = reader.ReadMobile(); goto case 1;
            case 1: charges = version < 2 ? reader.ReadShort() : reader.ReadInt(); break;
            case 0: reader.ReadString(); goto case 1;
        }
        if (version == 1 && reader.ReadBool()) charges++;
    }
}

abstract class VersionWithoutCase : Item
{
    int charges;
    public override void Serialize(GenericWriter writer)
    {
        base.Serialize(writer);
        writer.Write(1);
        writer.Write(charges); // want serialization: never read back
    }
    public override void Deserialize(GenericReader reader)
    {
        base.Deserialize(reader);
        switch (reader.ReadInt()) { case 0: charges = reader.ReadInt(); break; }
    }
}

[Flags] enum Saved { None = 0, A = 1, B = 2, C = 4, Old = 8 }

abstract class Flagged : Item
{
    int a, b;
    bool c;
    static bool GetSaveFlag(Saved flags, Saved flag) { return (flags & flag) != 0; }
    public override void Serialize(GenericWriter writer)
    {
        base.Serialize(writer);
        Saved flags = Saved.None;
        if (a != 0) flags |= Saved.A;
        writer.Write((int)flags);
        if (GetSaveFlag(flags, Saved.A)) writer.Write(a);
        if (GetSaveFlag(flags, Saved.B)) writer.Write(b); // want serialization: writes an int (b) that is never read back
    }
    public override void Deserialize(GenericReader reader)
    {
        base.Deserialize(reader);
        Saved flags = (Saved)reader.ReadInt();
        if (GetSaveFlag(flags, Saved.Old)) reader.ReadInt();
        if (GetSaveFlag(flags, Saved.A)) a = reader.ReadInt();
        if (GetSaveFlag(flags, Saved.B)) b = 1;
        c = GetSaveFlag(flags, Saved.C);
    }
}

abstract class ShortLoop : Item
{
    Dictionary<int, int> table;
    public override void Serialize(GenericWriter writer)
    {
        base.Serialize(writer);
        writer.Write(table.Count);
        foreach (var entry in table)
        {
            writer.Write(entry.Key);
            writer.Write(entry.Value); // want serialization: never read back
        }
    }
    public override void Deserialize(GenericReader reader)
    {
        base.Deserialize(reader);
        for (int i = reader.ReadInt(); i > 0; i--) table[reader.ReadInt()] = 0;
    }
}

// Each read differs from its write, and each is right.
abstract class LooksWrong : Item
{
    List<Item> items;
    Point3D home;
    Mobile friend;
    Part part;
    Shape shape;
    public override void Serialize(GenericWriter writer)
    {
        base.Serialize(writer);
        writer.Write((byte)0);
        writer.Write(items.Count);
        foreach (Item item in items) writer.Write(item);
        writer.Write(home);
        writer.Write(friend);
        if (part == null) writer.Write(false);
        else { writer.Write(true); part.Serialize(writer); }
        shape.Serialize(writer);
    }
    public override void Deserialize(GenericReader reader) { Load(reader, true); }
    protected void Load(GenericReader reader, bool all)
    {
        base.Deserialize(reader);
        if (!all) return;
        reader.ReadEncodedInt();
        items = reader.ReadStrongItemList();
        home = new Point3D(reader.ReadInt(), reader.ReadInt(), reader.ReadInt());
        int serial = reader.ReadInt();
        if (reader.ReadBool()) part = new Part(reader);
        shape = Shape.Load(reader);
    }
}

class Part
{
    double weight;
    public Part(GenericReader reader) { weight = reader.ReadDouble(); }
    public void Serialize(GenericWriter writer) { writer.Write(weight); }
}

abstract class Shape
{
    public abstract void Serialize(GenericWriter writer);
    public static Shape Load(GenericReader reader) { reader.ReadString(); return null; }
}

abstract class Fleeting : Item
{
    public override void Serialize(GenericWriter writer) { }
    public override void Deserialize(GenericReader reader) { }
}

abstract class Retired : Item
{
    public override void Serialize(GenericWriter writer) { base.Serialize(writer); }
    public override void Deserialize(GenericReader reader) { base.Deserialize(reader); reader.ReadInt(); Delete(); }
}

abstract class UsesALibrary : Item
{
    public override void Serialize(GenericWriter writer) { base.Serialize(writer); writer.Write(0); Vendor.Codec.Save(writer); }
    public override void Deserialize(GenericReader reader) { base.Deserialize(reader); reader.ReadString(); }
}

static class Scores
{
    static long best;
    static void Save() { Persistence.Serialize("a.bin", writer => { writer.Write(0); writer.Write(best); }); }
    static void Load()
    {
        Persistence.Deserialize("a.bin", reader =>
        {
            reader.ReadInt();
            best = reader.ReadInt(); // want serialization: reads an int (best) where a long (best) is written
        });
    }
}

abstract class SilencedAtTheGap : Item
{
    long kept;
    public override void Serialize(GenericWriter writer) { base.Serialize(writer); writer.Write(true); writer.Write(kept); }
    public override void Deserialize(GenericReader reader)
    {
        base.Deserialize(reader);
        kept = reader.ReadLong(); // asw:ignore serialization
    }
}
