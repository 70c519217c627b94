using Server;

abstract class ChosenInPlace : Item
{
    bool isNamed; int hue; string name;
    public override void Serialize(GenericWriter writer)
    {
        base.Serialize(writer);
        writer.Write(isNamed ? 2 : 1);
        if (isNamed) writer.Write(name);
        writer.Write(hue);
    }
    public override void Deserialize(GenericReader reader)
    {
        base.Deserialize(reader);
        if (reader.ReadInt() >= 1) name = reader.ReadString(); // want serialization: never written in version 1
        hue = reader.ReadInt();
    }
}

abstract class TestedTwice : Item
{
    Mobile owner; int hue;
    public override void Serialize(GenericWriter writer)
    {
        base.Serialize(writer);
        if (owner != null) writer.Write(1); else writer.Write(0);
        if (owner != null) writer.Write(owner);
        writer.Write(hue);
    }
    public override void Deserialize(GenericReader reader)
    {
        base.Deserialize(reader);
        reader.ReadInt();
        owner = reader.ReadMobile(); // want serialization: reads a Mobile (owner) that is never written
        hue = reader.ReadInt();
    }
}

abstract class ChosenAndSound : Item
{
    Mobile owner; int hue;
    public override void Serialize(GenericWriter writer)
    {
        base.Serialize(writer);
        bool isOwned = owner != null;
        writer.Write((byte)(isOwned ? 1 : 0));
        writer.Write(hue);
        if (isOwned) writer.Write(owner);
    }
    public override void Deserialize(GenericReader reader)
    {
        base.Deserialize(reader);
        int version = reader.ReadByte();
        hue = reader.ReadInt();
        if (version == 1) owner = reader.ReadMobile();
    }
}

abstract class VersionInAField : Item
{
    static readonly int Current = 2;
    int hue; string name;
    public override void Serialize(GenericWriter writer)
    {
        base.Serialize(writer);
        writer.Write(Current);
        writer.Write(hue);
        writer.Write(name); // want serialization: writes a string (name) that is never read back
    }
    public override void Deserialize(GenericReader reader)
    {
        base.Deserialize(reader);
        int version = reader.ReadInt();
        hue = reader.ReadInt();
        if (version < 2) name = reader.ReadString();
    }
}

abstract class NeverCalled : Item
{
    int hue;
    public override void Serialize(GenericWriter writer) { base.Serialize(writer); writer.Write(hue); }
    public void Deserialize(GenericReader reader) // want serialization: is not an override
    {
        base.Deserialize(reader);
        hue = reader.ReadInt();
    }
}

abstract class TestedBothWays : Item
{
    Mobile owner;
    public override void Serialize(GenericWriter writer)
    {
        base.Serialize(writer);
        writer.Write(owner == null ? 0 : 1);
        if (owner != null) writer.Write(owner);
    }
    public override void Deserialize(GenericReader reader)
    {
        base.Deserialize(reader);
        if (reader.ReadInt() == 1) owner = reader.ReadMobile();
    }
}
