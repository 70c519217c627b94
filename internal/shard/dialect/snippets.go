package dialect

// This file has the C# that the simulator runs against a shard's core.

// Expressions that are read at the top level.
const (
	TickCountCode  = Core + ".TickCount"
	NewConsoleCode = "new " + MultiTextWriter + "(System.Console.Out)"
	NewMobileCode  = "new " + Mobile + "()"
	ItemTypeCode   = "typeof(" + Item + ")"
)

// DefaultMapCode gives the shard's first facet, which is Felucca where there is one.
const DefaultMapCode = "System.Array.Find(" + Map + ".Maps, each => each != null && each != " + Map + ".Internal)"

// Presets are the built-in kinds of player, as statements about the Mobile m.
var Presets = map[string]string{
	"":              "",
	"player":        "",
	"gamemaster":    "m.AccessLevel = " + AccessLevel + ".GameMaster;",
	"administrator": "m.AccessLevel = " + AccessLevel + ".Administrator;",
	"dead":          "m.Body = 402;",
}

// AddBackpackCode is a statement that gives the Mobile m an empty backpack.
const AddBackpackCode = "m.AddItem(new " + Backpack + "());"

// NewPlayerCode returns a delegate that makes a player m of a class, and then runs some statements.
func NewPlayerCode(class, statements string) string {
	return "(System.Func<" + Mobile + ">)(() => { " + Mobile + " m = new " + class + "();" +
		`m.Name = "Tester"; m.Player = true; m.Body = 400;` + statements + "return m; })"
}

// Place is somewhere to put an item or mobile, relative to the player.
type Place struct {
	Name           string
	IsForItemsOnly bool

	statements string // about the object x and the player m
}

// enterWorld puts the player on a facet, since nothing on the internal map can be seen or reached.
// It keeps a facet or a location that is already set.
const enterWorld = `
	var facet = m.Map == null || m.Map == Server.Map.Internal ? ` + DefaultMapCode + ` : m.Map;
	m.MoveToWorld(
		m.X == 0 && m.Y == 0 ? new Server.Point3D(1000, 1000, facet.GetAverageZ(1000, 1000)) : m.Location, facet);`

// EnterWorldCode is a delegate that does so to a player.
const EnterWorldCode = "(System.Action<" + Mobile + ">)(m => {" + enterWorld + "})"

// Places starts with the default. A client sees 24 tiles at most, so 30 is out of every range.
var Places = []Place{
	{Name: "nowhere"},
	{Name: "backpack", IsForItemsOnly: true, statements: enterWorld + "m.Backpack.DropItem(x);"},
	{Name: "equipped", IsForItemsOnly: true, statements: enterWorld + "m.AddItem(x);"},
	{Name: "bank", IsForItemsOnly: true, statements: enterWorld + "m.BankBox.DropItem(x);"},
	{Name: "nearby", statements: enterWorld + "x.MoveToWorld(new Server.Point3D(m.X + 1, m.Y, m.Z), m.Map);"},
	{Name: "far", statements: enterWorld + "x.MoveToWorld(new Server.Point3D(m.X + 30, m.Y, m.Z), m.Map);"},
}

// MoveCode returns a delegate that takes an object of a class and the player, and puts the object in the place.
func (p Place) MoveCode(class string) string {
	return "(System.Action<" + class + ", " + Mobile + ">)((x, m) => {" + p.statements + "})"
}

// PlaceMembers are the members of an item or mobile that say where it is.
var PlaceMembers = []string{"Parent", "Location", "Map"}

// SaveCode returns a delegate that saves an object of a class as the server does, and gives a reader of the bytes.
func SaveCode(class string) string {
	return "(System.Func<" + class + ", " + GenericReader + `>)(x => {
		var stream = new System.IO.MemoryStream();
		var writer = new Server.BinaryFileWriter(stream, true);
		x.Serialize(writer);
		writer.Flush();
		stream.Position = 0;
		return new Server.BinaryFileReader(new System.IO.BinaryReader(stream)); })`
}

// Delegates that take a BinaryFileWriter and a number, and write the number's bits.
const (
	WriteDoubleCode = `(System.Action<Server.BinaryFileWriter, double>)((writer, n) =>
		writer.Write(System.BitConverter.DoubleToInt64Bits(n)))`
	WriteSingleCode = `(System.Action<Server.BinaryFileWriter, float>)((writer, n) =>
		writer.Write(System.BitConverter.ToInt32(System.BitConverter.GetBytes(n), 0)))`
)

// AddMultiCode is a delegate, read in the scope of MultiData, that adds a multi to its table. It takes five numbers
// for each part: the item id, x, y, z and the flags of MultiCollection.uop.
const AddMultiCode = `(System.Action<System.Collections.IDictionary, int, int[]>)((all, id, n) => {
	var parts = new System.Collections.Generic.List<MultiTileEntry>();
	for (int i = 0; i < n.Length; i += 5)
		parts.Add(new MultiTileEntry((ushort)n[i], (short)n[i + 1], (short)n[i + 2], (short)n[i + 3],
			n[i + 4] == 1 ? TileFlag.None : n[i + 4] == 0x101 ? TileFlag.Generic : TileFlag.Background));
	all[id] = new MultiComponentList(parts);
})`
