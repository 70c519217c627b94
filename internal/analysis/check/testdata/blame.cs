// As in saves.cs. A comment "related" marks the line that the class's finding links to.
using System;
using System.Collections.Generic;
using Server;

class Entry
{
    string text;
    int x;
    public Entry(GenericReader reader) { reader.ReadByte(); text = reader.ReadString(); x = reader.ReadInt(); }
    public void Serialize(GenericWriter writer) { writer.Write((byte)0); writer.Write(text); writer.Write(x); }
}

abstract class DroppedAfterALoop : Item
{
    List<Entry> entries;
    string m_Title;
    int Used, Limit, Chosen;
    public override void Serialize(GenericWriter writer)
    {
        base.Serialize(writer);
        writer.Write(entries.Count);
        foreach (Entry entry in entries) entry.Serialize(writer);
        writer.Write(m_Title);
        writer.Write(Used);
        writer.Write(Limit); // want serialization: Read it in DroppedAfterALoop.Deserialize, after Used at line 34 and before Chosen at line 35.
        writer.Write(Chosen);
    }
    public override void Deserialize(GenericReader reader)
    {
        base.Deserialize(reader);
        for (int n = reader.ReadInt(); n > 0; n--) entries.Add(new Entry(reader));
        m_Title = reader.ReadString();
        Used = reader.ReadInt();
        Chosen = reader.ReadInt(); // related
    }
}

abstract class SeveralFaults : Item
{
    int a, b, c;
    string name;
    bool isOpen;
    public override void Serialize(GenericWriter writer)
    {
        base.Serialize(writer);
        writer.Write(a); // want serialization: writes an int (a) that is never read back
        writer.Write(b);
        writer.Write(c);
        writer.Write(name); // want serialization: writes a string (name) that is never read back
        writer.Write(isOpen);
    }
    public override void Deserialize(GenericReader reader) // want serialization: never calls base.Deserialize
    {
        b = reader.ReadInt(); // related
        c = reader.ReadShort(); // want serialization: reads a short (c) where an int (c) is written
        isOpen = reader.ReadBool(); // related
    }
}

abstract class DroppedAfterAList : Item
{
    List<Item> keys;
    Item chest;
    public override void Serialize(GenericWriter writer)
    {
        base.Serialize(writer);
        writer.WriteItemList(keys);
        writer.Write(chest); // want serialization: writes an Item (chest) that is never read back
    }
    public override void Deserialize(GenericReader reader)
    {
        base.Deserialize(reader);
        keys = reader.ReadStrongItemList(); // related
    }
}

abstract class DroppedHelper : Item
{
    Entry entry;
    int charges;
    public override void Serialize(GenericWriter writer)
    {
        base.Serialize(writer);
        entry.Serialize(writer); // want serialization: writes the data of Entry.Serialize (entry) that is never read back
        writer.Write(charges);
    }
    public override void Deserialize(GenericReader reader)
    {
        base.Deserialize(reader);
        charges = reader.ReadInt(); // related
    }
}

abstract class BaseTooLate : Item
{
    public override void Serialize(GenericWriter writer) { base.Serialize(writer); writer.Write(0); }
    public override void Deserialize(GenericReader reader)
    {
        reader.ReadInt(); // want serialization: reads an int where the base class's data is written
        base.Deserialize(reader);
    }
}

static class Tables
{
    public static void Each<K, V>(Dictionary<K, V> table, Action<K, V> action) { foreach (var e in table) action(e.Key, e.Value); }
}

abstract class WritesInCallbacks : Item
{
    List<int> scores;
    List<string> names;
    Dictionary<int, long> table;
    int wave, round;
    public override void Serialize(GenericWriter writer)
    {
        base.Serialize(writer);
        writer.Write(wave); // want serialization: writes an int (wave) that is never read back
        writer.Write(round);
        writer.Write(scores.Count);
        scores.ForEach(score => writer.Write(score));
        writer.Write(names.Count);
        names.ForEach(writer.Write);
        writer.Write(table.Count);
        Tables.Each(table, (key, value) => { writer.Write(key); writer.Write(value); });
    }
    public override void Deserialize(GenericReader reader)
    {
        base.Deserialize(reader);
        round = reader.ReadInt(); // related
        for (int n = reader.ReadInt(); n > 0; n--) scores.Add(reader.ReadInt());
        for (int n = reader.ReadInt(); n > 0; n--) names.Add(reader.ReadString());
        for (int n = reader.ReadInt(); n > 0; n--) table[reader.ReadInt()] = reader.ReadLong();
    }
}

class Charm
{
    public virtual void Serialize(GenericWriter writer) { writer.Write(0); }
    public virtual void Deserialize(Item owner, GenericReader reader) { reader.ReadInt(); }
}

class LoadsWithItsOwner : Charm
{
    bool IsLit;
    public override void Serialize(GenericWriter writer)
    {
        base.Serialize(writer);
        writer.Write(0);
        writer.Write(IsLit); // want serialization: writes a bool (IsLit) that is never read back
    }
    public override void Deserialize(Item owner, GenericReader reader)
    {
        base.Deserialize(owner, reader);
        reader.ReadInt(); // related
    }
}

class LoadsInItsConstructor : Charm
{
    int low, high;
    public override void Serialize(GenericWriter writer)
    {
        writer.Write(0);
        writer.Write(low); // want serialization: writes an int (low) that is never read back
        writer.Write(high);
    }
    public LoadsInItsConstructor(GenericReader reader)
    {
        int version = reader.ReadInt();
        high = reader.ReadInt(); // related
    }
}

abstract class VersionInEachBranch : Item
{
    Item boat, house;
    string note;
    public override void Serialize(GenericWriter writer)
    {
        base.Serialize(writer);
        if (boat != null) { writer.Write(2); writer.Write(boat); }
        else if (house != null) { writer.Write(1); writer.Write(house); }
        else writer.Write(0);
        writer.Write(note);
    }
    public override void Deserialize(GenericReader reader)
    {
        base.Deserialize(reader);
        switch (reader.ReadInt())
        {
            case 2: boat = reader.ReadItem(); goto case 1;
            case 1: house = reader.ReadItem(); goto case 0; // want serialization: reads an Item (house) that is never written in version 2
            case 0: note = reader.ReadString(); break;
        }
    }
}

abstract class VersionInAVariable : Item
{
    Item boat;
    string note;
    int uses;
    public override void Serialize(GenericWriter writer)
    {
        base.Serialize(writer);
        int version = boat != null ? 2 : 1;
        writer.Write(version);
        if (version == 2) writer.Write(boat);
        writer.Write(note);
        writer.Write(uses); // want serialization: writes an int (uses) that is never read back in version 2
    }
    public override void Deserialize(GenericReader reader)
    {
        base.Deserialize(reader);
        int version = reader.ReadInt();
        if (version == 2) boat = reader.ReadItem();
        note = reader.ReadString(); // related
        if (version == 1) uses = reader.ReadInt();
    }
}

abstract class SoundInEachVersion : Item
{
    Item boat;
    string note;
    public override void Serialize(GenericWriter writer)
    {
        base.Serialize(writer);
        writer.Write(boat != null ? 2 : 1);
        if (boat != null) writer.Write(boat);
        writer.Write(note);
    }
    public override void Deserialize(GenericReader reader)
    {
        base.Deserialize(reader);
        int version = reader.ReadInt();
        if (version == 0) reader.ReadBool();
        if (version == 2) boat = reader.ReadItem();
        note = reader.ReadString();
    }
}

static class Blocks
{
    public static void Put(GenericWriter writer) { writer.Write(writer.Position); }
    public static void Take(GenericReader reader) { reader.ReadLong(); }
}

abstract class BesideAHardHelper : Item
{
    string name;
    int age;
    public override void Serialize(GenericWriter writer)
    {
        base.Serialize(writer);
        Blocks.Put(writer);
        writer.Write(age);
        writer.Write(name); // want serialization: writes a string (name) that is never read back
    }
    public override void Deserialize(GenericReader reader)
    {
        base.Deserialize(reader);
        Blocks.Take(reader);
        age = reader.ReadInt(); // related
    }
}

// Its caller reads the kind, and nothing here says so.
class NamesItsKind
{
    int kind, size;
    public void Serialize(GenericWriter writer) { writer.Write(kind); writer.Write(size); }
    public void Deserialize(GenericReader reader) { size = reader.ReadInt(); }
}

abstract class Seeks : Item
{
    public override void Serialize(GenericWriter writer) { base.Serialize(writer); writer.Write(writer.Position); }
    public override void Deserialize(GenericReader reader) { base.Deserialize(reader); }
}

class NeverLoaded
{
    public void Dump(GenericWriter writer) { writer.Write(1); }
}

class OnALostBase : Vendor.Thing
{
    public override void Serialize(GenericWriter writer) { writer.Write(1); }
}
