package browse

import (
	"slices"

	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// use is a place where code names a member or a variable.
type use struct {
	syntax.Extent
	target   symbols.Ref
	receiver bind.Expr // nil for a static member
	isBase   bool

	variable *bind.Variable // in place of a target
}

// eachUse visits what a member's declaration names, as the compiler would resolve it.
func eachUse(binder *bind.Context, m *symbols.Member, visit func(use)) {
	own := m.Decl().Extent
	functions := bindAll(binder, m)
	for i := 0; i < len(functions); i++ {
		fn := functions[i]
		bind.Walk(fn.Body, func(node syntax.Node) bool {
			if local, ok := node.(*bind.LocalCall); ok && !slices.Contains(functions, local.Func) {
				functions = append(functions, local.Func)
			}
			// A constructor also holds the initial values of fields, which are not part of its declaration.
			if found, ok := useAt(node); ok && fn.Part == m.Part && own.Start <= found.Start && found.End <= own.End {
				visit(found)
			}
			return true
		})
	}
}

// bindAll binds the functions that hold a member's code.
func bindAll(binder *bind.Context, m *symbols.Member) []*bind.Function {
	holders := []*symbols.Member{m.Getter, m.Setter}
	switch {
	case m.Kind == symbols.Method || m.Kind == symbols.Constructor:
		holders = append(holders, m)
	case !m.Decl().Init.Exists():
	case m.IsStatic():
		holders = append(holders, m.Owner.ImpliedStaticConstructor())
	default:
		holders = append(holders, m.Owner.Constructors()...)
	}
	var functions []*bind.Function
	for _, holder := range holders {
		if holder != nil {
			functions = append(functions, binder.Member(holder))
		}
	}
	return functions
}

func useAt(node syntax.Node) (use, bool) {
	found := use{Extent: node.Range()}
	switch node := node.(type) {
	case *bind.Call:
		found.target, found.receiver, found.isBase = node.Method, node.X, node.IsBase
	case *bind.MethodValue:
		found.target, found.receiver, found.isBase = node.Method, node.X, node.IsBase
	case *bind.Property:
		found.target, found.receiver, found.isBase = node.Property, node.X, node.IsBase
	case *bind.Field:
		found.target = node.Field
	case *bind.New:
		found.target = node.Ctor
	case *bind.Const:
		found.target.Member = node.Member
	case *bind.Local:
		found.variable = node.Var
	}
	if target := found.target.Member; target != nil && target.Parent != nil { // an accessor or a backing field
		found.target.Member = target.Parent
	}
	return found, found.target.Member != nil || found.variable != nil
}
