package assist

import (
	"slices"

	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// receiver is what stands before a dot, or the class whose members are named without one.
type receiver struct {
	t                      *symbols.Type
	hasStatic, hasInstance bool
	isBase                 bool
}

// lineage lists the types whose members a type has, the nearest first.
func lineage(t *symbols.Type) (types []*symbols.Type) {
	for at := t; at != nil; at = at.Base() {
		types = append(types, at)
	}
	if t.Kind == symbols.Interface || t.Kind == symbols.TypeParam {
		types = slices.Concat(types[:1], t.AllInterfaces(), types[1:])
		if object := t.Universe().Primitive(symbols.Object); !slices.Contains(types, object) {
			types = append(types, object)
		}
	}
	return types
}

// members lists what code in a scope can name on the receiver, the nearest first. An override stands for what it
// overrides. An empty name asks for all.
func (r receiver) members(scope *symbols.Scope, name string) (found []symbols.Ref) {
	overridden := map[*symbols.Member]bool{}
	for _, at := range lineage(r.t) {
		declared := at.Members()
		if name != "" {
			declared = at.Named(name)
		}
		for _, m := range declared {
			if m.Modifiers.Has(syntax.Override) {
				overridden[m.Overridden()] = true
			}
			if !overridden[m] && r.offers(scope, m) {
				found = append(found, symbols.Ref{Member: m, In: at})
			}
		}
	}
	return found
}

func (r receiver) offers(scope *symbols.Scope, m *symbols.Member) bool {
	decl := m.Decl()
	isNameless := m.Kind == symbols.Constructor || m.Name == symbols.IndexerName || m.Name == "Finalize" ||
		decl.Kind == syntax.Operator || decl.Explicit != nil || m.Name == ""
	isStatic := m.IsStatic()
	if isNameless || isStatic && !r.hasStatic || !isStatic && !r.hasInstance || !scope.CanAccess(m.Modifiers, m.Owner) {
		return false
	}
	// A protected member of a base class can be used only on an object of the code's own class.
	if isStatic || r.isBase || scope.CanAccess(m.Modifiers&^syntax.Protected, m.Owner) {
		return true
	}
	for at := scope.Enclosing(); at != nil; at = at.Outer {
		if r.t.DerivesFrom(at) {
			return true
		}
	}
	return false
}

// extensions lists the extension methods in reach that a value of a type may take. An empty name asks for all.
func extensions(scope *symbols.Scope, t *symbols.Type, name string) (found []symbols.Ref) {
	for level := scope; level != nil; level = level.Parent() {
		names := []string{name}
		if name == "" {
			names = level.ExtensionNames()
		}
		for _, each := range names {
			for _, owner := range level.ExtensionOwners(each) {
				for _, m := range owner.Named(each) {
					if m.IsExtension() && scope.CanAccess(m.Modifiers, owner) && mayPass(t, m.Params()[0].Type) {
						found = append(found, m.InOwner())
					}
				}
			}
		}
	}
	return found
}

// mayPass reports whether a reference conversion, with some type arguments, could make one type another.
func mayPass(t, param *symbols.Type) bool {
	switch {
	case !param.IsOpen:
		return t.AssignableTo(param)
	case param.Kind == symbols.TypeParam:
		base := param.Base()
		return base == nil || base.IsOpen || t.AssignableTo(base)
	case param.Kind == symbols.Array:
		return t.Kind == symbols.Array
	}
	isParam := func(each *symbols.Type) bool { return each.Def == param.Def }
	return t.DerivesFrom(param.Def) || slices.ContainsFunc(t.AllInterfaces(), isParam) ||
		t.Kind == symbols.Array && param.IsLibrary("System.Collections.Generic", "IEnumerable")
}

// implicitReceivers lists the classes whose members can be named without a dot, the nearest first.
func implicitReceivers(scope *symbols.Scope, hasThis bool) (all []receiver) {
	for level := scope; level != nil; level = level.Parent() {
		if level.Type != nil {
			all = append(all, receiver{t: level.Type, hasStatic: true, hasInstance: hasThis && len(all) == 0})
		}
		for _, t := range level.StaticImports() {
			all = append(all, receiver{t: t, hasStatic: true})
		}
	}
	return all
}

// receiverOf makes a receiver of what an expression before a dot means. Its type is nil for a namespace.
func receiverOf(x syntax.Expr, named symbols.Entity, value *symbols.Type) receiver {
	if !isKnown(value) {
		return receiver{t: named.Type, hasStatic: true}
	}
	_, isBase := x.(*syntax.BaseExpr)
	name, isName := x.(*syntax.Name)
	// In Map.Felucca, Map may be both a property and its type.
	return receiver{t: value, hasInstance: true, hasStatic: isName && name.Name == value.Name, isBase: isBase}
}
