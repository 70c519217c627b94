package sim

import (
	"slices"

	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// changeableFields lists a class's fields, but for the texts and numbers that none of its own code assigns.
func changeableFields(class *symbols.Type) []*symbols.Member {
	written := writtenNames{}
	for _, part := range class.Parts {
		written.readType(part.Unit.Source.File(), part.Decl())
	}
	return slices.DeleteFunc(slices.Clone(class.Fields()), func(field *symbols.Member) bool {
		primitive := field.Type().Underlying().Primitive
		return primitive != symbols.NotPrimitive && primitive != symbols.Object && !written[field.Name]
	})
}

// writtenNames holds every name in whatever some code assigns or lends by reference. It goes by
// the text, since a bound tree leaves out what the binder did not understand.
type writtenNames map[string]bool

func (w writtenNames) readType(file *syntax.File, decl *syntax.TypeDecl) {
	for _, member := range decl.Members {
		bodies := []syntax.Body{member.Body, member.Init, member.Chain}
		for _, accessor := range member.Accessors {
			bodies = append(bodies, accessor.Body)
		}
		for _, body := range bodies {
			tree, _ := file.ParseBody(body)
			syntax.Inspect(tree, w.visit)
		}
	}
	for _, nested := range decl.Nested {
		w.readType(file, nested)
	}
}

var writingOps = []syntax.Op{syntax.OpPreInc, syntax.OpPreDec, syntax.OpPostInc, syntax.OpPostDec, syntax.OpAddressOf, syntax.OpRef}

func (w writtenNames) visit(node syntax.Node) bool {
	var args []syntax.Arg
	switch n := node.(type) {
	case *syntax.Assign:
		w.add(n.Target)
	case *syntax.Unary:
		if slices.Contains(writingOps, n.Op) {
			w.add(n.X)
		}
	case *syntax.Call:
		args = n.Args
	case *syntax.New:
		args = n.Args
	}
	for _, arg := range args {
		if arg.Mode.Has(syntax.Ref | syntax.Out) {
			w.add(arg.Value)
		}
	}
	return true
}

func (w writtenNames) add(target syntax.Expr) {
	syntax.Inspect(target, func(node syntax.Node) bool {
		switch n := node.(type) {
		case *syntax.Name:
			w[n.Name] = true
		case *syntax.MemberAccess:
			w[n.Name] = true
		}
		return true
	})
}
