using Server;
using Server.Gumps;

abstract class Lamp : Item
{
    int oil, wick;
    string motto;
    public override void Serialize(GenericWriter writer) { base.Serialize(writer); writer.Write(0); writer.Write(oil); }
    public override void Deserialize(GenericReader reader) { base.Deserialize(reader); reader.ReadInt(); }
}

// The comparison first fails in Deserialize, though both faults are writes.
abstract class Bell : Item
{
    string note;
    long rings;
    public override void Serialize(GenericWriter w) { base.Serialize(w); w.Write(Hue > 0); w.Write(rings); w.Write(note); }
    public override void Deserialize(GenericReader r) { base.Deserialize(r); rings = r.ReadLong(); }
}

class MapGump : Gump
{
    public MapGump() : base(0, 0) { AddButton(10, 10, 4005, 4007, 0, GumpButtonType.Page, 7); }
}
