package bind

import (
	"slices"
	"strconv"

	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// methodGroup is a method name before overloads are resolved.
type methodGroup struct {
	Typed
	node     syntax.Node // that names it; nil or any node for a call that lowering makes
	name     string
	receiver Expr          // nil when there is none
	owner    *Type         // where the search began
	methods  []symbols.Ref // those of derived types first
	typeArgs []*Type
	local    *Function

	allowsStatic, allowsExtension bool
}

// searchOrder lists the types whose members a type has.
func (b *binder) searchOrder(t *Type, visit func(*Type) bool) {
	if t.Kind == symbols.Interface && !visit(t) {
		return
	}
	if t.Kind == symbols.Interface || t.Kind == symbols.TypeParam {
		for at := t.Base(); at != nil && at != b.objectType; at = at.Base() {
			if !visit(at) {
				return
			}
		}
		for _, each := range t.AllInterfaces() {
			if !visit(each) {
				return
			}
		}
		t = b.objectType
	}
	for at := t; at != nil && visit(at); at = at.Base() {
	}
}

// lookup finds the accessible members of a name: one field, property or event, or all methods or indexers.
// Overrides are left out, as the compiler resolves against the first declaration.
func (b *binder) lookup(t *Type, name string, invoked bool) []symbols.Ref {
	var found []symbols.Ref
	b.searchOrder(t, func(at *Type) bool {
		b.fn.addDiagnostics(at.Diagnostic())
		for _, m := range at.Named(name) {
			if m.Decl().Explicit != nil || !b.scope.CanAccess(m.Modifiers, at) {
				continue
			}
			if m.Kind == symbols.Method || name == symbols.IndexerName {
				if m.Overridden() == nil {
					found = append(found, symbols.Ref{Member: m, In: at})
				}
			} else if ref := (symbols.Ref{Member: m, In: at}); found == nil && (!invoked || isInvocable(ref.Result())) {
				found = append(found, ref)
				return false
			}
		}
		return true
	})
	return found
}

// takesTypeArgs reports whether a lookup found members that can be written with these type arguments, if any.
func takesTypeArgs(found []symbols.Ref, typeArgs []*Type) bool {
	return found != nil && (typeArgs == nil || found[0].Kind == symbols.Method)
}

func isInvocable(t *Type) bool { return t.Kind == symbols.Delegate || t.Kind == symbols.Missing }

func (b *binder) localName(n *syntax.Name) Expr {
	for place := b; place != nil; place = place.outer {
		for _, vars := range place.variables() {
			for _, v := range vars {
				if v.Name == n.Name && !v.isHidden && (v.arm == nil || v.arm == place.block) {
					b.record(n, n.Name, Name{Variable: v})
					return b.use(n, v)
				}
				if v.isTransparent {
					if found := b.rangeVariable(n, b.use(n, v)); found != nil {
						return found
					}
				}
			}
		}
		for _, fn := range place.locals {
			if fn.Name == n.Name {
				b.record(n, n.Name, Name{Func: fn})
				return &methodGroup{Typed: at(n, nil), name: n.Name, local: fn, typeArgs: b.resolveTypes(n.TypeArgs)}
			}
		}
	}
	return nil
}

func (b *binder) name(n *syntax.Name, invoked bool) Expr {
	typeArgs := b.resolveTypes(n.TypeArgs)
	if n.Alias != "" {
		return b.entity(n, b.scope.Find(n.Alias, n.Name, typeArgs), n.Name)
	}
	if found := b.localName(n); found != nil {
		return found
	}
	for level := b.scope; level != nil; level = level.Parent() {
		if t := level.Type; t != nil {
			if found := b.lookup(t, n.Name, invoked); takesTypeArgs(found, typeArgs) {
				return b.implicitMember(n, t, found, typeArgs)
			}
		}
		if found := b.scope.FindAt(level, n.Name, typeArgs); found.Found() && !invoked {
			return b.entity(n, found, n.Name)
		}
		var imported []symbols.Ref
		for _, t := range level.StaticImports() {
			imported = append(imported, b.lookup(t, n.Name, invoked)...)
		}
		if imported != nil {
			return b.access(n, nil, imported[0].In, imported, typeArgs)
		}
	}
	made := b.unknown(n, nil, "the name %s is not known", n.Name)
	// A bare name that is called or assigned can only be a member of the script's own, or of a missing base.
	made.IsFault, made.isOwnName = invoked, true
	return made
}

func (b *binder) entity(node syntax.Node, found symbols.Entity, name string) Expr {
	if !found.Found() || found.Type != nil && found.Type.Kind == symbols.Missing {
		return b.unknown(node, nil, "%s is not available", name)
	}
	b.recordEntity(node, found)
	return &container{Typed: at(node, nil), entity: found}
}

func (b *binder) implicitMember(n *syntax.Name, t *Type, found []symbols.Ref, typeArgs []*Type) Expr {
	var receiver Expr
	isInstance := func(m symbols.Ref) bool { return !m.IsStatic() }
	if b.this != nil && b.this.Type == t && slices.ContainsFunc(found, isInstance) {
		receiver = b.use(syntax.Extent{Start: n.Start, End: n.Start}, b.this)
	}
	x := b.access(n, receiver, t, found, typeArgs)
	if group, isGroup := x.(*methodGroup); isGroup {
		group.allowsStatic, group.allowsExtension = true, false
	}
	if t.Kind == symbols.Enum && b.fn.Member != nil && b.fn.Member.Owner == t {
		// Inside an enum, its members are plain numbers.
		return b.builtIn(n, x, t.Underlying())
	}
	return x
}

func (b *binder) memberAccess(n *syntax.MemberAccess, invoked bool) Expr {
	left, typeArgs := b.expr(n.X), b.resolveTypes(n.TypeArgs)
	if holder, isContainer := left.(*container); isContainer {
		return b.staticMember(n, holder.entity, typeArgs, invoked)
	}
	left = b.toNatural(left)
	// In Color.Red, Color may be both a property and its type.
	name, isName := n.X.(*syntax.Name)
	isAlsoType := isName && name.Name == left.Type().Name && left.Type().Kind != symbols.Missing
	if isAlsoType && !invoked {
		if nested := b.scope.Within(symbols.Entity{Type: left.Type()}, n.Name, typeArgs); nested.Found() {
			b.recordEntity(name, symbols.Entity{Type: left.Type()})
			return b.entity(n, nested, n.Name)
		}
	}
	x := b.instanceMember(n, left, n.Name, typeArgs, invoked)
	if group, isGroup := x.(*methodGroup); isGroup {
		group.allowsStatic = isAlsoType
	}
	return x
}

func (b *binder) staticMember(n *syntax.MemberAccess, holder symbols.Entity, typeArgs []*Type, invoked bool) Expr {
	if holder.Namespace != nil {
		return b.entity(n, b.scope.Within(holder, n.Name, typeArgs), holder.Namespace.FullName+"."+n.Name)
	}
	if found := b.lookup(holder.Type, n.Name, invoked); takesTypeArgs(found, typeArgs) {
		if found[0].In != holder.Type {
			b.fn.Qualifiers = append(b.fn.Qualifiers, holder.Type)
		}
		return b.access(n, nil, holder.Type, found, typeArgs)
	}
	if nested := b.scope.Within(holder, n.Name, typeArgs); nested.Found() {
		return b.entity(n, nested, n.Name)
	}
	made := b.unresolved(n, holder.Type, nil, "%s.%s is not available", holder.Type, n.Name)
	made.IsFault = made.IsFault || invoked && hasEffects(holder.Type)
	return made
}

// member reads a field or property that lowering needs.
func (b *binder) member(node syntax.Node, x Expr, name string) Expr {
	return b.toNatural(b.instanceMember(node, x, name, nil, false))
}

func (b *binder) instanceMember(node syntax.Node, x Expr, name string, typeArgs []*Type, invoked bool) Expr {
	t := x.Type()
	if t.Kind == symbols.Missing {
		if base, isBase := x.(*baseRef); isBase {
			return b.unknown(node, []Expr{base.this}, "%s.%s is not available", t, name)
		}
		return b.onMissing(node, x)
	}
	if position := slices.Index(t.TupleNames, name); position >= 0 {
		name = "Item" + strconv.Itoa(position+1)
	}
	found := b.lookup(t, name, invoked)
	if found == nil && !invoked && !b.hasExtension(name) {
		receiver, _ := stripBase(x)
		return b.unresolved(node, t, []Expr{receiver}, "%s.%s is not available", t, name)
	}
	if found == nil {
		return &methodGroup{
			Typed: at(node, nil), node: node, name: name, receiver: x, owner: t, typeArgs: typeArgs,
			allowsExtension: true,
		}
	}
	return b.access(node, x, t, found, typeArgs)
}

func (b *binder) hasExtension(name string) bool {
	for level := b.scope; level != nil; level = level.Parent() {
		if level.ExtensionOwners(name) != nil {
			return true
		}
	}
	return false
}

func stripBase(x Expr) (Expr, bool) {
	if base, isBase := x.(*baseRef); isBase {
		return base.this, true
	}
	return x, false
}

// access makes the expression for members that were found.
func (b *binder) access(node syntax.Node, receiver Expr, owner *Type, found []symbols.Ref, typeArgs []*Type) Expr {
	b.recordLookup(node, receiver, found)
	if found[0].Kind == symbols.Method {
		return &methodGroup{
			Typed: at(node, nil), node: node, name: found[0].Name, receiver: receiver, owner: owner, methods: found,
			typeArgs: typeArgs, allowsStatic: receiver == nil, allowsExtension: receiver != nil,
		}
	}
	m := found[0]
	receiver, isBase := stripBase(receiver)
	switch {
	case m.Modifiers.Has(syntax.Const):
		value := b.Constant(m.Member)
		b.fn.addDiagnostics(b.constants[m.Member].diagnostics...)
		b.fold(m.Member)
		return relocate(node, value, m.Member)
	case m.IsStatic():
		receiver = nil
	case receiver == nil:
		made := b.fault(node, nil, "%s needs an object", m.Name)
		made.T = m.Result()
		return made
	}
	if m.Kind == symbols.Event && m.Backing != nil {
		m = m.With(m.Backing)
	}
	if m.Kind == symbols.Field {
		return &Field{Typed: at(node, m.Result()), X: receiver, Field: m}
	}
	return byReference(m, &Property{Typed: at(node, m.Result()), X: receiver, Property: m, IsBase: isBase})
}

func byReference(m symbols.Ref, x Expr) Expr {
	if m.Modifiers.Has(syntax.Ref) {
		return &Deref{Typed: at(x, x.Type()), X: x}
	}
	return x
}
