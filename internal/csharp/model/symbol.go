package model

import (
	"slices"

	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/symbols"
)

// Symbol is what a name means. Exactly one field is set. Within one View, == tells whether two are the same.
type Symbol struct {
	Namespace *symbols.Namespace
	Type      *symbols.Type   // a definition, without type arguments
	Member    *symbols.Member // never an accessor or a backing field
	Local     Local
}

// Local is a local variable, a parameter or a local function.
type Local struct {
	Name        string
	Type        string   // as a programmer would write it; for a function, what it returns
	Declaration src.Span // of its name; empty for a setter's value
	// Member is the member in whose declaration it is declared.
	Member *symbols.Member
}

// Reference is a place where the source names a symbol.
type Reference struct {
	Span src.Span // of the name alone
	// Symbol is what the name means. For a virtual method it is the nearest override that the receiver's type has.
	Symbol Symbol
	Role   bind.Role
	From   *symbols.Member // whose declaration holds it; nil in a type's header and in a using directive
	// IsIndirect is set by FindReferences on a call to a base class's or an interface's method, which runs the wanted
	// method only when the object is of that method's class.
	IsIndirect bool

	name bind.Name
}

func newReference(part *symbols.Part, from *symbols.Member, name bind.Name) Reference {
	return Reference{Span: part.Span(name), Symbol: symbolOf(name), Role: name.Role, From: from, name: name}
}

func symbolOf(name bind.Name) Symbol {
	switch {
	case name.Variable != nil:
		v := name.Variable
		if kept := keptParam(v); kept != nil {
			return Symbol{Member: kept}
		}
		return localSymbol(v.Owner, v.Name, v.Type, v.NamePos)
	case name.Func != nil:
		return localSymbol(name.Func.Parent, name.Func.Name, name.Func.Result, name.Func.NamePos)
	case name.Entity.Type != nil:
		return Symbol{Type: name.Entity.Type.Def}
	case name.Receiver != nil && name.Member.IsVirtual():
		return Symbol{Member: name.Receiver.Dispatch(name.Member).Member}
	}
	return Symbol{Namespace: name.Entity.Namespace, Member: name.Member.Member}
}

// keptParam returns the field or property that a primary constructor makes of a parameter, or nil. The two are one
// name in the source.
func keptParam(v *bind.Variable) *symbols.Member {
	constructor := v.Owner.Member
	if constructor == nil || !constructor.IsPrimary || v.Owner.Parent != nil {
		return nil
	}
	isParam := func(p symbols.Param) bool { return p.Decl.Start == v.Pos }
	for _, m := range constructor.Owner.Named(v.Name) {
		if m.IsPrimary && slices.ContainsFunc(constructor.Params(), isParam) {
			return m
		}
	}
	return nil
}

func localSymbol(owner *bind.Function, name string, t *symbols.Type, namePos int32) Symbol {
	local := Local{Name: name, Type: t.String(), Declaration: owner.Part.NameAt(namePos, name)}
	local.Member = memberAt(owner.Part, namePos)
	return Symbol{Local: local}
}

// memberAt returns the member whose declaration holds an offset, or nil. Of int a, b; it takes the nearer.
func memberAt(part *symbols.Part, offset int32) (found *symbols.Member) {
	for _, m := range part.Type.Members() {
		if m.Part == part && !m.IsImplied() && holds(m.Decl().Extent, offset) && (found == nil || m.Pos() <= offset) {
			found = m
		}
	}
	return found
}
