package sim

import (
	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/csharp/bcl"
	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

type value = interp.Value

// seam is a member of the core that the host supplies.
type seam func(m *machine, args []value) value

func nothing(*machine, []value) value { return value{} }

// seams is the one table of what the host does in place of the shard's core. A tree that lacks a
// member is not affected by its row. Everything else runs as written.
func seams() interp.Natives {
	table := map[string]seam{
		"Server.Core.get_BaseDirectory": func(m *machine, _ []value) value { return m.NewString(baseDirectory) },
		"Server.Core.get_ExePath":       func(m *machine, _ []value) value { return m.NewString(baseDirectory + "/Server.exe") },
		// The core is given some of the client's files, and scripts none.
		"Server.Core.FindDataFile(String)":         findDataFile,
		"Server.Core.FindDataFile(String,Boolean)": findDataFile,

		"Server.ScriptCompiler.FindTypeByName":      findType(false),
		"Server.ScriptCompiler.FindTypeByFullName":  findType(true),
		"Server.ScriptCompiler.FindTypesByName":     findTypes(false),
		"Server.ScriptCompiler.FindTypesByFullName": findTypes(true),

		"Server.TypeCache..ctor":           listTypes,
		"Server.HashUtility.ComputeHash32": stableHash,
		"Server.HashUtility.ComputeHash64": stableHash,

		"Server.EventSink.InvokeWorldLoad": raiseWorldLoad,

		"Server.RandomImpl..cctor":       nothing,
		"Server.RandomImpl.Next(Int32)":  func(m *machine, args []value) value { return drawBelow(m, args[0]) },
		"Server.RandomImpl.NextBool()":   func(m *machine, _ []value) value { return interp.Bool(m.Host().Draw(2) == 1) },
		"Server.RandomImpl.NextDouble()": func(m *machine, _ []value) value { return interp.Float(m.Host().DrawFraction()) },
		"Server.RandomImpl.NextBytes":    drawBytes,

		"Server.BinaryFileWriter.Write(Double)": writeBits("double", "System.BitConverter.DoubleToInt64Bits(n)"),
		"Server.BinaryFileWriter.Write(Single)": writeBits("float", "System.BitConverter.ToInt32(System.BitConverter.GetBytes(n), 0)"),

		"Server.TileData..cctor":   loadTileData,
		"Server.TileData.Load":     loadTileData,
		"Server.ItemBounds..cctor": loadItemBounds,

		"Server.TileMatrix.GetLandBlock":                                       useClient,
		"Server.TileMatrix.GetStaticBlock":                                     useClient,
		"Server.TileMatrix.ReadLandBlock(Int32,Int32)":                         readLandBlock,
		"Server.TileMatrix.ReadStaticBlock(Int32,Int32)":                       readStaticBlock,
		"Server.TileMatrixPatch.PatchLand(TileMatrix,String,String)":           patchLand,
		"Server.TileMatrixPatch.PatchStatics(TileMatrix,String,String,String)": patchStatics,

		"Server.MultiData.UOPLoad(String)":      deferUOPMultis,
		"Server.MultiData.LoadUOP(String)":      deferUOPMultis,
		"Server.MultiData.GetComponents(Int32)": multiComponents,
		"Server.MultiData.get_Components":       allMultiComponents,

		"Ultima.Gumps.GetGump": loadPicture(client.GumpArt),
		"Ultima.Art.GetStatic": loadPicture(client.StaticArt),
		"Ultima.Art.Measure(Bitmap,Int32&,Int32&,Int32&,Int32&)": measurePicture,

		"Server.Timer.DelayCall":           delayCall,
		"Server.Gumps.Gump.Add(GumpEntry)": addEntry,
		"Server.Network.NetState.Send":     send,
	}
	for _, writer := range []string{"Server.Network.DisplayGumpPacked.", "Server.Network.DisplayGumpFast."} {
		table[writer+".cctor"] = nothing
		table[writer+".ctor"] = startSheet
		table[writer+"AppendLayout"] = appendLayout(" ")
		table[writer+"AppendLayoutNS"] = appendLayout("")
		table[writer+"WriteStrings"] = writeStrings
		table[writer+"Flush"] = finishSheet
	}
	for _, packet := range []string{"AsciiMessage", "UnicodeMessage", "MessageLocalized", "MessageLocalizedAffix"} {
		table["Server.Network."+packet+"..ctor"] = keepMessage
	}
	natives := bcl.StreamShortcuts()
	for name, supplied := range table {
		natives[name] = func(t *interp.Thread, args []value) value { return supplied(machineOf(t), args) }
	}
	return natives
}

// enter sets what Main would have before it calls any script.
func (m *machine) enter() {
	const assembly = "System.Reflection.Assembly"
	assemblyOf := func(origin symbols.Origin) value {
		return m.Call(m.Known(assembly).Method("Of", "Int32"), interp.Int(uint8(origin)))
	}
	entry, searched := symbols.Core, []value{assemblyOf(symbols.Scripts)}
	m.searchesCore = m.listsOwnAssembly()
	if m.searchesCore {
		searched = append(searched, assemblyOf(symbols.Core))
		if class := m.Universe.Lookup("Server.Core"); class != nil && class.Named("Main") == nil {
			entry = symbols.BuiltIn // it has no types beside a real core, like the launcher
		}
	}
	m.setStatic("Server.Core", "Assembly", assemblyOf(entry))
	m.setStatic("Server.Core", "Thread", m.evaluate(nil, "System.Threading.Thread.CurrentThread", nil))
	m.setStatic("Server.Core", "Unix", interp.Bool(true)) // as the paths that scripts see are
	// As a service, the server asks no questions at the console.
	m.setStatic("Server.Core", "Service", interp.Bool(true))
	if console, err := m.world.compile(nil, "new Server.MultiTextWriter(System.Console.Out)", nil); err == nil {
		m.setStatic("Server.Core", "MultiConsoleOut", m.Call(console))
	}
	m.setStatic("Server.Core", "DataDirectories", m.evaluate(nil, `new System.Collections.Generic.List<string> { "Client" }`, nil))
	m.setStatic("Server.ScriptCompiler", "Assemblies", m.ArrayOf(m.Known(assembly), searched...))
}

// listsOwnAssembly reports whether the core's compiler puts the core among the scripts' assemblies.
func (m *machine) listsOwnAssembly() (isListed bool) {
	class := m.Universe.Lookup("Server.ScriptCompiler")
	if class == nil {
		return false
	}
	for _, compile := range class.Named("Compile") {
		bind.Walk(m.Binder.Member(compile).Body, func(node syntax.Node) bool {
			if read, isRead := node.(*bind.Property); isRead && read.Property.Name == "Assembly" {
				named, isTypeOf := read.X.(*bind.TypeOf)
				isListed = isListed || isTypeOf && named.Of.Origin == class.Origin
			}
			return !isListed
		})
	}
	return isListed
}

// setStatic writes the field behind a static property, if the tree has one.
func (m *machine) setStatic(class, property string, v value) {
	if found := m.Universe.Lookup(class); found != nil {
		if holder, slot := m.storage(m.Type(found), property); holder != nil {
			m.Write(m.Statics(holder))[slot] = v
		}
	}
}

// storage finds a field, or the field that a property returns. The type is nil when there is none.
func (m *machine) storage(class *interp.Type, name string) (*interp.Type, int) {
	ref, isFound := class.Symbol.Inherited(name)
	switch {
	case !isFound:
	case ref.Kind == symbols.Property && ref.Getter != nil:
		return m.Func(ref.With(ref.Getter)).BackingField()
	case ref.Kind == symbols.Field && class.SlotOf(name) >= 0:
		return m.Type(ref.In), class.SlotOf(name)
	}
	return nil, -1
}

func drawBelow(m *machine, limit value) value {
	switch {
	case limit.IsUnknown():
		return limit
	case limit.N < 0:
		return interp.Int(-m.Host().Draw(-limit.N))
	}
	return interp.Int(m.Host().Draw(limit.N))
}

func drawBytes(m *machine, args []value) value {
	if args[0].IsNull() || args[0].IsUnknown() {
		m.MarkInexact("random bytes were drawn into no array")
		return value{}
	}
	bytes := m.Write(args[0].O)
	for i := range bytes {
		bytes[i] = interp.Int(m.Host().Draw(256))
	}
	return value{}
}
