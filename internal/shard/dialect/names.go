// Package dialect is what asw knows of the game's code: the names of the classes and members that ServUO and its
// forks share, which numbers are ids of the client's assets, and which calls send a gump.
//
// No other package spells a name of the game's. To support a fork that calls something differently, add a row here.
// Every function accepts a shard that lacks the class in question, and answers false or nothing for it.
package dialect

// The full names of the game's classes, as Universe.Lookup takes them.
const (
	// The world and what is in it.
	Entity       = "Server.IEntity"
	Item         = "Server.Item"
	Mobile       = "Server.Mobile"
	PlayerMobile = "Server.Mobiles.PlayerMobile"
	BaseCreature = "Server.Mobiles.BaseCreature"
	BaseMulti    = "Server.Items.BaseMulti"
	Backpack     = "Server.Items.Backpack"
	Container    = "Server.Items.Container"
	AccessLevel  = "Server.AccessLevel"
	Map          = "Server.Map"
	Point3D      = "Server.Point3D"
	Race         = "Server.Race"
	Region       = "Server.Region"
	Serial       = "Server.Serial"
	World        = "Server.World"

	// What a player sees and answers.
	Gump             = "Server.Gumps.Gump"
	BaseGump         = "Server.Gumps.BaseGump" // a subclass of Gump in ServUO, and a class of its own in ModernUO
	Target           = "Server.Targeting.Target"
	Prompt           = "Server.Prompts.Prompt"
	ContextMenuEntry = "Server.ContextMenus.ContextMenuEntry"

	// The connection.
	NetState          = "Server.Network.NetState"
	Packet            = "Server.Network.Packet"
	PacketHandler     = "Server.Network.PacketHandler"
	PacketHandlers    = "Server.Network.PacketHandlers"
	PacketReader      = "Server.Network.PacketReader"
	SendQueue         = "Server.Network.SendQueue"
	Compression       = "Server.Network.Compression"
	DisplayGumpPacked = "Server.Network.DisplayGumpPacked"
	DisplayGumpFast   = "Server.Network.DisplayGumpFast"

	// The server's machinery.
	Core            = "Server.Core"
	Config          = "Server.Config"
	EventSink       = "Server.EventSink"
	LoginEventArgs  = "Server.LoginEventArgs"
	HashUtility     = "Server.HashUtility"
	MultiTextWriter = "Server.MultiTextWriter"
	RandomImpl      = "Server.RandomImpl"
	ScriptCompiler  = "Server.ScriptCompiler"
	Timer           = "Server.Timer"
	TypeCache       = "Server.TypeCache"
	Utility         = "Server.Utility"

	// Saves.
	GenericReader    = "Server.GenericReader"
	BinaryFileReader = "Server.BinaryFileReader"
	BinaryFileWriter = "Server.BinaryFileWriter"

	// The readers of the client's files.
	ItemBounds      = "Server.ItemBounds"
	MultiData       = "Server.MultiData"
	TileData        = "Server.TileData"
	TileMatrix      = "Server.TileMatrix"
	TileMatrixPatch = "Server.TileMatrixPatch"
	UltimaArt       = "Ultima.Art"
	VitaNexFonts    = "VitaNex.Text.UOFonts"
	UltimaGumps     = "Ultima.Gumps"
)

// The namespaces that code is looked for in.
const (
	NetworkNamespace = "Server.Network"
	PluginNamespace  = "Server.WebBridge" // of our own plugin; its assembly and the types that it saves carry it
)

// The methods by which an object is saved and loaded.
const (
	Serialize   = "Serialize"
	Deserialize = "Deserialize"
)

// RegisterMap is the method by which scripts define a facet.
const RegisterMap = "RegisterMap"
