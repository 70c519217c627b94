package check

import (
	"artificers-scrollwork/internal/analysis/check/code"
	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/model"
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
}

// NewIDFinder declares the types of the sources.
func NewIDFinder(c *model.Compilation) *IDFinder {
	return &IDFinder{rules: idRules{Program: code.NewProgram(c)}}
}

// In lists the uses in one file, also those that go through the scripts' own helper methods.
func (f *IDFinder) In(file string) (uses []IDUse) {
	for _, part := range f.rules.PartsIn(file) {
		f.rules.Record(func() { // drops the keys that the walk collects
			f.rules.Walk(part, func(fn *bind.Function, node syntax.Node) {
				f.rules.eachID(node, func(x bind.Expr) bool { return constants(x) != nil }, func(x bind.Expr, as role) {
					for _, c := range constants(x) {
						if kind := assetKinds[as.kind]; kind != "" && c.N > 0 && fn.Part == part && (!as.isGuarded || c.N >= lowestCliloc) {
							uses = append(uses, IDUse{part.Type.FullName(), part.Line(c.Start), kind, int(c.N)})
						}
					}
				})
			})
		})
	}
	return uses
}
