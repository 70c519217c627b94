package boot

import (
	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/shard/dialect"
	"artificers-scrollwork/internal/sim/eval"
)

// setUpCore sets the statics that Main sets before it calls any script.
func (b *Boot) setUpCore() {
	t := b.thread
	assembly := t.Known("System.Reflection.Assembly")
	assemblyOf := func(origin symbols.Origin) value {
		return t.Call(assembly.Method("Of", "Int32"), interp.Int(uint8(origin)))
	}
	entry := symbols.Core
	searched := []value{assemblyOf(symbols.Scripts)}
	b.searchesCore = b.listsOwnAssembly()
	if b.searchesCore {
		searched = append(searched, assemblyOf(symbols.Core))
		if class := t.Universe.Lookup(dialect.Core); class != nil && class.Named(dialect.CoreMain.Name) == nil {
			// The entry assembly is a launcher with no types. Beside a real core, the built-in one has none either.
			entry = symbols.BuiltIn
		}
	}
	eval.SetStatic(t, dialect.CoreAssembly, assemblyOf(entry))
	eval.SetStatic(t, dialect.CoreThread, b.compiler.Eval(t, "System.Threading.Thread.CurrentThread"))
	eval.SetStatic(t, dialect.CoreUnix, interp.Bool(true))    // scripts see Unix paths
	eval.SetStatic(t, dialect.CoreService, interp.Bool(true)) // a service asks no questions at the console
	if newConsole, err := b.compiler.Compile(nil, dialect.NewConsoleCode, nil); err == nil {
		eval.SetStatic(t, dialect.CoreConsole, t.Call(newConsole))
	}
	folders := b.compiler.Eval(t, `new System.Collections.Generic.List<string> { "Client" }`)
	eval.SetStatic(t, dialect.CoreDataFolders, folders)
	eval.SetStatic(t, dialect.ScriptAssemblies, t.ArrayOf(assembly, searched...))
	b.doubtCompilersStatics()
	for _, count := range dialect.ScriptCounts {
		eval.SetStatic(t, count, interp.Unknown)
	}
}

// listsOwnAssembly reports whether the core's compiler puts the core among the scripts' assemblies.
func (b *Boot) listsOwnAssembly() (isListed bool) {
	class := b.thread.Universe.Lookup(dialect.CompileScripts.Class)
	if class == nil {
		return false
	}
	for _, compile := range class.Named(dialect.CompileScripts.Name) {
		bind.Walk(b.thread.Binder.Member(compile).Body, func(node syntax.Node) bool {
			if read, isRead := node.(*bind.Property); isRead && read.Property.Name == "Assembly" {
				named, isTypeOf := read.X.(*bind.TypeOf)
				isListed = isListed || isTypeOf && named.Of.Origin == class.Origin
			}
			return !isListed
		})
	}
	return isListed
}
