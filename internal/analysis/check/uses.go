package check

import (
	"artificers-scrollwork/internal/analysis/check/code"
	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// IDUse is a constant that reaches the client as an id.
type IDUse struct {
	Class string
	Line  int
	Kind  string // static, body, gump or cliloc
	ID    int
}

var assetKinds = map[idKind]string{itemID: "static", bodyID: "body", gumpID: "gump", clilocID: "cliloc"}

// IDFinder lists the ids that the cliloc and art rules would look up. It belongs to one goroutine.
type IDFinder struct {
	rules idRules
	parts map[string][]*symbols.Part
}

// NewIDFinder declares the types of the sources.
func NewIDFinder(sources []*symbols.Source, defines []string) *IDFinder {
	f := &IDFinder{rules: idRules{Program: code.NewProgram(sources, defines)}, parts: map[string][]*symbols.Part{}}
	for _, t := range f.rules.Types() {
		for _, part := range t.Parts {
			path := part.Unit.Source.Path
			f.parts[path] = append(f.parts[path], part)
		}
	}
	return f
}

// In lists the uses in one file, also those that go through the scripts' own helper methods.
func (f *IDFinder) In(file string) (uses []IDUse) {
	for _, part := range f.parts[file] {
		f.rules.Record(func() { // drops the keys that the walk collects
			f.rules.Walk(part, func(fn *bind.Function, node syntax.Node) {
				f.rules.eachID(node, func(x bind.Expr) bool { return constants(x) != nil }, func(x bind.Expr, as role) {
					for _, c := range constants(x) {
						if kind := assetKinds[as.kind]; kind != "" && c.N > 0 && fn.Part == part && (!as.isGuarded || c.N >= lowestCliloc) {
							uses = append(uses, IDUse{part.Type.FullName(), code.Place{Part: part, Offset: c.Start}.Line(), kind, int(c.N)})
						}
					}
				})
			})
		})
	}
	return uses
}
