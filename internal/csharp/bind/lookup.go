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
	site     syntax.Node // where the errors of a written call go; nil unless those are wanted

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
		interfaces := t.AllInterfaces()
		if b.isChecking {
			interfaces = derivedFirst(interfaces)
		}
		for _, each := range interfaces {
			if !visit(each) {
				return
			}
		}
		t = b.objectType
	}
	for at := t; at != nil && visit(at); at = at.Base() {
	}
}

type lookupKey struct {
	in      *Type
	name    string
	invoked bool
}

// lookup finds the accessible members of a name: one field, property or event, or all methods or indexers.
// Overrides are left out, as the compiler resolves against the first declaration. The caller must not change the list.
func (b *binder) lookup(t *Type, name string, invoked bool) []symbols.Ref {
	// A check of a whole shard asks for writer.Write a hundred thousand times, but for a class's own names seldom.
	isKept := b.isChecking && t != b.scope.Enclosing()
	key := lookupKey{t, name, invoked}
	if isKept {
		if found, isKnown := b.lookups[key]; isKnown {
			return found
		}
	}
	found, areAllPublic := b.search(t, name, invoked)
	if isKept && areAllPublic && found != nil {
		b.lookups[key] = slices.Clip(found)
	}
	return found
}

// search does a lookup, and reports whether all the members that it met are public.
func (b *binder) search(t *Type, name string, invoked bool) (found []symbols.Ref, areAllPublic bool) {
	areAllPublic = true
	b.searchOrder(t, func(at *Type) bool {
		if !b.isChecking {
			b.fn.addDiagnostics(at.Diagnostic())
		}
		named := at.Named(name)
		for _, m := range named {
			areAllPublic = areAllPublic && m.Modifiers.Has(syntax.Public)
			if m.Decl().Explicit != nil || !b.scope.CanAccess(m.Modifiers, at) {
				continue
			}
			if m.Kind == symbols.Method || name == symbols.IndexerName {
				if m.Overridden() == nil {
					if found == nil { // Write and SendMessage have dozens of overloads
						found = make([]symbols.Ref, 0, len(named))
					}
					found = append(found, symbols.Ref{Member: m, In: at})
				}
			} else if ref := (symbols.Ref{Member: m, In: at}); found == nil && (!invoked || isInvocable(ref.Result())) {
				found = append(found, ref)
				return false
			}
		}
		return true
	})
	return found, areAllPublic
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
						b.recordRangeUse(n, found.Type())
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
		if place.decls != nil && n.TypeArgs == nil && place.laterDeclaration(n.Name, n.Start) != nil {
			return b.refuseEarlyUse(n)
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
				if nested := b.hidingType(n, t, found[0], typeArgs); nested.Found() {
					return b.entity(n, nested, n.Name)
				}
				if b.isChecking && t != b.scope.Enclosing() && b.mayBeHidden(n) {
					return b.bad(n)
				}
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
		if b.isChecking {
			imported = slices.DeleteFunc(imported, isInstance)
			if len(imported) > 0 && b.mayBeHidden(n) {
				return b.bad(n)
			}
		}
		if len(imported) > 0 {
			return b.access(n, nil, imported[0].In, imported, typeArgs)
		}
	}
	if b.isChecking {
		return b.refuseName(n, invoked)
	}
	made := b.unknown(n, nil, "the name %s is not known", n.Name)
	// A bare name that is called or assigned can only be a member of the script's own, or of a missing base.
	made.IsFault, made.isOwnName = invoked, true
	return made
}

func (b *binder) entity(node syntax.Node, found symbols.Entity, name string) Expr {
	if b.isChecking {
		b.checkEntity(node, found)
	}
	if !found.Found() || found.Type != nil && found.Type.Kind == symbols.Missing {
		return b.unknown(node, nil, "%s is not available", name)
	}
	b.recordEntity(node, found)
	return &container{Typed: at(node, nil), entity: found}
}

func (b *binder) implicitMember(n *syntax.Name, t *Type, found []symbols.Ref, typeArgs []*Type) Expr {
	var receiver Expr
	if b.this != nil && b.this.Type == t && b.stage == inBody && slices.ContainsFunc(found, isInstance) {
		receiver = b.use(syntax.Extent{Start: n.Start, End: n.Start}, b.this)
	}
	x := b.access(n, receiver, t, found, typeArgs)
	if group, isGroup := x.(*methodGroup); isGroup {
		group.allowsStatic, group.allowsExtension = true, false
	}
	return b.inEnum(n, x)
}

// inEnum makes a constant of any enum a plain number, as it is in the value of an enum's member.
func (b *binder) inEnum(node syntax.Node, x Expr) Expr {
	if m := b.fn.Member; m != nil && m.Owner.Kind == symbols.Enum && x.Type() != nil {
		return b.builtIn(node, x, x.Type().Underlying())
	}
	return x
}

func (b *binder) memberAccess(n *syntax.MemberAccess, invoked bool) Expr {
	if b.isChecking {
		return b.checkedAccess(n, invoked)
	}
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
		found := b.scope.Within(holder, n.Name, typeArgs)
		if !found.Found() && b.isChecking {
			return b.refuseStatic(n, holder, invoked)
		}
		return b.entity(n, found, holder.Namespace.FullName+"."+n.Name)
	}
	if found := b.lookup(holder.Type, n.Name, invoked); takesTypeArgs(found, typeArgs) {
		if nested := b.hidingType(n, holder.Type, found[0], typeArgs); nested.Found() {
			return b.entity(n, nested, n.Name)
		}
		if found[0].In != holder.Type {
			b.fn.Qualifiers = append(b.fn.Qualifiers, holder.Type)
		}
		return b.inEnum(n, b.access(n, nil, holder.Type, found, typeArgs))
	}
	if nested := b.scope.Within(holder, n.Name, typeArgs); nested.Found() {
		return b.entity(n, nested, n.Name)
	}
	if b.isChecking {
		return b.refuseStatic(n, holder, invoked)
	}
	made := b.unresolved(n, holder.Type, nil, n.Name)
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
		return b.unresolved(node, t, []Expr{receiver}, name)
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
	if b.isChecking {
		if b.refuseDuplicate(node, m.Member) {
			return b.bad(node, receiver)
		}
		b.checkObsolete(node, m.Member)
	}
	switch {
	case m.Modifiers.Has(syntax.Const):
		value := b.Constant(m.Member)
		b.fn.addDiagnostics(b.constants[m.Member].diagnostics...)
		b.fold(m.Member)
		return relocate(node, value, m.Member)
	case m.IsStatic():
		receiver = nil
	case receiver == nil:
		b.reportNeedsObject(node, m.Member)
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
