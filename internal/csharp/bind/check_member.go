package bind

import (
	"slices"
	"strings"

	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// checkedAccess is memberAccess with errors.
func (b *binder) checkedAccess(n *syntax.MemberAccess, invoked bool) Expr {
	if inner, isDotted := n.X.(*syntax.MemberAccess); isDotted && !b.mayBeNamespace(inner.X) {
		b.qualifier = inner.X.Range()
	}
	mark := b.mark()
	left := b.typeOrValue(n, b.exprAs(n.X, asHolder), mark, invoked)
	typeArgs := b.resolveTypes(n.TypeArgs)
	switch holder := left.(type) {
	case *container:
		return b.checkedStatic(n, holder.entity, typeArgs, invoked)
	case *methodGroup:
		if b.isSure(left) {
			const format = "%s is a method; write () after it to call it"
			about(b.report(errNotAValue, lastName(n.X), format, holder.name), holder.name, holder.owner)
		}
		return b.bad(n, holder.receiver)
	}
	left = b.toNatural(left)
	if left.Type() == b.voidType {
		if b.isSure(left) {
			b.report(errBadOperand, syntax.Extent{Start: n.X.Range().End, End: n.NamePos}, "this call returns nothing")
		}
		return b.bad(n, left)
	}
	x := b.checkedMember(n, left, typeArgs, invoked)
	if group, isGroup := x.(*methodGroup); isGroup {
		group.allowsStatic = slices.ContainsFunc(group.methods, symbols.Ref.IsStatic) && b.isAlsoType(n.X, left.Type())
	}
	return x
}

// checkedStatic is staticMember where the type's name may really mean an inherited or generated member.
func (b *binder) checkedStatic(n *syntax.MemberAccess, holder symbols.Entity, typeArgs []*Type, invoked bool) Expr {
	mark := b.mark()
	x := b.staticMember(n, holder, typeArgs, invoked)
	group, isGroup := x.(*methodGroup)
	if (b.mark() > mark || isGroup && slices.ContainsFunc(group.methods, isInstance)) && b.mayBeHidden(n.X) {
		b.retract(mark)
		return b.bad(n)
	}
	return x
}

func isInstance(m symbols.Ref) bool { return !m.IsStatic() }

// mayBeHidden reports whether the first name of a dotted one may mean a member that is not known.
func (b *binder) mayBeHidden(node syntax.Node) bool {
	for access, isDotted := node.(*syntax.MemberAccess); isDotted; access, isDotted = node.(*syntax.MemberAccess) {
		node = access.X
	}
	name, isName := node.(*syntax.Name)
	if !isName || name.Alias != "" || name.TypeArgs != nil {
		return false
	}
	for t := b.scope.Enclosing(); t != nil; t = t.Outer {
		if !b.isKnown(t) && b.mayHaveMember(t, name.Name) {
			return true
		}
	}
	return false
}

// isAlsoType reports whether a value's name is also that of its type, as Map is in Map.Internal.
func (b *binder) isAlsoType(node syntax.Node, t *Type) bool {
	name, isName := node.(*syntax.Name)
	return isName && t != nil && t.Kind != symbols.Missing && b.scope.Find("", name.Name, nil).Type == t
}

// typeOrValue settles which of the two such a name means. Its errors as a value are those since the mark.
func (b *binder) typeOrValue(n *syntax.MemberAccess, left Expr, mark errorMark, invoked bool) Expr {
	t := left.Type()
	name, isName := n.X.(*syntax.Name)
	if !isName || t == nil || name.Name != t.Name && b.mark() == mark || !b.isAlsoType(name, t) {
		return left
	}
	found := b.lookup(t, n.Name, invoked)
	hasStatic := slices.ContainsFunc(found, symbols.Ref.IsStatic)
	isNested := found == nil && b.scope.Within(symbols.Entity{Type: t}, n.Name, b.scope.ResolveAll(n.TypeArgs)).Found()
	switch {
	case isNested || hasStatic && !slices.ContainsFunc(found, isInstance):
		b.retract(mark)
		return &container{Typed: at(name, nil), entity: symbols.Entity{Type: t}}
	case (hasStatic || found == nil) && b.retract(mark): // the arguments decide
		return sound(name, t)
	}
	return left
}

// checkedMember is instanceMember with errors.
func (b *binder) checkedMember(n *syntax.MemberAccess, x Expr, typeArgs []*Type, invoked bool) Expr {
	t := x.Type()
	if t.Kind == symbols.Missing || slices.Contains(t.TupleNames, n.Name) {
		return b.instanceMember(n, x, n.Name, typeArgs, invoked)
	}
	found := b.lookup(t, n.Name, invoked)
	if found == nil {
		return b.extensionOrError(n, x, typeArgs, invoked)
	}
	if isBarred := func(m symbols.Ref) bool { return b.isProtectedFrom(m, x) }; slices.ContainsFunc(found, isBarred) {
		first := found[0]
		found = slices.DeleteFunc(slices.Clone(found), isBarred)
		if len(found) == 0 {
			return b.refuseProtected(n, x, first, invoked)
		}
	}
	switch m := found[0]; {
	case m.Kind == symbols.Method:
	case typeArgs != nil && b.isSure(x) && !b.hasExtension(n.Name):
		b.explainUnusable(n, t, n.Name, false)
	case m.IsStatic() && b.isSure(x) && !b.isAlsoType(n.X, t):
		b.reportStaticThroughValue(n, m.Member)
	}
	return b.access(n, x, t, found, typeArgs)
}

func (b *binder) reportStaticThroughValue(where syntax.Node, m *symbols.Member) {
	const format = "%s is static, so it is reached through its type: %s.%[1]s"
	about(b.report(errStaticThroughValue, where, format, m.Name, m.Owner), m.Name, m.Owner)
}

// isProtectedFrom reports whether a protected member is used on an object that need not be of the using class.
func (b *binder) isProtectedFrom(m symbols.Ref, x Expr) bool {
	if !m.Modifiers.Has(syntax.Protected) || m.IsStatic() || m.Owner.Kind == symbols.Interface {
		return false
	}
	_, isBase := x.(*baseRef)
	if isBase || b.scope.CanAccess(m.Modifiers&^syntax.Protected, m.Owner) && !m.Modifiers.Has(syntax.Private) {
		return false
	}
	for t := b.scope.Enclosing(); t != nil; t = t.Outer {
		if t == m.Owner || t.DerivesFrom(m.Owner) && x.Type().DerivesFrom(t) {
			return false
		}
	}
	return true
}

func (b *binder) refuseProtected(n *syntax.MemberAccess, x Expr, m symbols.Ref, invoked bool) Expr {
	mayBeExtension := invoked && (b.hasExtension(n.Name) || b.scope.MayLackExtension(n.Name))
	if b.isSure(x) && !mayBeExtension {
		const format = "%s.%s is protected, so %s can use it only on its own kind, and not on any %s"
		about(b.report(errProtectedThrough, lastName(n), format, m.Owner, m.Name, b.scope.Enclosing(), x.Type()),
			m.Name, m.Owner)
	}
	return b.bad(n, x)
}

// extensionOrError binds a name that is no member of a value's type.
func (b *binder) extensionOrError(n *syntax.MemberAccess, x Expr, typeArgs []*Type, invoked bool) Expr {
	t, extensions := x.Type(), b.extensionsNamed(n.Name)
	mayFit := func(m symbols.Ref) bool { return b.mayExtend(m.Params()[0].Type, t) }
	if slices.ContainsFunc(extensions, mayFit) && (invoked || !b.mayHaveMember(t, n.Name)) {
		return b.instanceMember(n, x, n.Name, typeArgs, invoked)
	}
	hasLostNames := t.IsTuple() && t.TupleNames == nil
	if b.fn.Part == nil || isBad(x) || hasLostNames || b.mayHaveMember(t, n.Name) || b.mayLackExtension(n, t, invoked) {
		return b.bad(n, x)
	}
	closed := slices.IndexFunc(extensions, func(m symbols.Ref) bool { return !m.Params()[0].Type.IsOpen })
	_, isBase := x.(*baseRef)
	where := lastName(n)
	switch {
	case n.NamePos == 0:
		b.refuseQuery(n, x)
	case b.explainUnusable(n, t, n.Name, invoked):
	case b.scope.Within(symbols.Entity{Type: t}, n.Name, typeArgs).Found():
		b.report(errTypeThroughValue, where, "%s is a type, so it is reached through %s", n.Name, t)
	case isBase:
		about(b.report(errNotInType, where, "%s has no member %s", t, n.Name), n.Name, t)
	case invoked && closed >= 0:
		wanted := extensions[closed].Params()[0].Type
		about(b.report(errBadReceiver, n.X, "%s has no method %s; the extension of that name is for %s",
			t, n.Name, wanted), n.Name, t)
	default:
		about(b.report(errUnknownMember, where, "%s has no member %s", shown(t), n.Name), n.Name, t)
	}
	return b.bad(n, x)
}

// shown hides the class that stands for an anonymous type.
func shown(t *Type) string {
	if isAnonymous(t) {
		return "new { " + strings.Join(t.TupleNames, ", ") + " }"
	}
	return t.String()
}

func isAnonymous(t *Type) bool { return t.IsLibrary("System.Runtime", "Anonymous") }

// mayLackExtension reports whether a name may be an extension that is not known. A misspelt member is taken for none.
func (b *binder) mayLackExtension(n *syntax.MemberAccess, t *Type, invoked bool) bool {
	isField := func(m *symbols.Member) bool { return m.Kind == symbols.Field }
	if !invoked && slices.ContainsFunc(t.Named(n.Name), isField) { // that field was meant, though it is private
		return false
	}
	mayBeMethod := invoked || b.roleOf(n) == asValue || b.allows(syntax.FeatureFieldKeyword)
	return mayBeMethod && b.scope.MayLackExtension(n.Name) && !t.IsMisspeltMember(n.Name)
}

func (b *binder) refuseQuery(n *syntax.MemberAccess, x Expr) {
	if t := x.Type(); t.AssignableTo(b.Universe.Known("System.Collections.IEnumerable")) && !b.hasExtension(n.Name) {
		about(b.report(errQueryNeedsLinq, x, "a query over %s needs using System.Linq", t), n.Name, t)
	} else if !b.hasExtension(n.Name) || !t.AssignableTo(b.Universe.Known("System.Collections.IEnumerable")) {
		about(b.report(errNoQueryPattern, x, "%s cannot be the source of a query", t), n.Name, t)
	}
}

// extensionsNamed lists the extension methods of a name that are in reach, the nearest first.
func (b *binder) extensionsNamed(name string) (found []symbols.Ref) {
	for level := b.scope; level != nil; level = level.Parent() {
		for _, owner := range level.ExtensionOwners(name) {
			for _, m := range owner.Named(name) {
				if m.IsExtension() && b.scope.CanAccess(m.Modifiers, owner) {
					found = append(found, m.InOwner())
				}
			}
		}
	}
	return found
}

// mayExtend reports whether an extension method's first parameter may take a receiver, under some type arguments.
func (b *binder) mayExtend(param, receiver *Type) bool {
	switch {
	case param.Kind == symbols.TypeParam || param.HasMissing || !b.isKnown(receiver):
		return true
	case isSpan(param):
		return b.mayBecomeSpan(receiver) || receiver.Def == param.Def
	case !param.IsOpen:
		return acceptsReceiver(param, receiver) || param.IsTuple()
	case param.Kind == symbols.Array:
		return receiver.Kind == symbols.Array
	}
	return instanceOf(receiver, param) != nil
}

// mayBecomeSpan covers the conversions to spans that C# 14 added to the language.
func (b *binder) mayBecomeSpan(t *Type) bool {
	return (t.Kind == symbols.Array || t == b.stringType || isSpan(t)) && b.allows(syntax.FeatureFieldKeyword)
}

// refuseStatic explains a name that is not in a type or namespace.
func (b *binder) refuseStatic(n *syntax.MemberAccess, holder symbols.Entity, invoked bool) Expr {
	t := holder.Type
	if b.fn.Part == nil || b.scope.MayBeSwitchedOff(b.file(), n.Name) || t != nil && b.mayHaveMember(t, n.Name) ||
		t == nil && b.scope.MayLack(holder, n.Name, b.mayBeNamespace(n)) {
		return b.bad(n)
	}
	if t != nil && b.explainUnusable(n, t, n.Name, invoked) {
		return b.bad(n)
	}
	if d, exists := b.scope.Unusable(b.fn.Part.Span(lastName(n)), holder, n.Name, len(n.TypeArgs)); exists {
		b.add(d)
	} else if t != nil {
		about(b.report(errNotInType, lastName(n), "%s has no member %s", t, n.Name), n.Name, t)
	} else {
		owner := holder.Namespace.FullName
		d := b.report(errNotInNamespace, n, "the namespace %s has no type or namespace %s", owner, n.Name)
		d.Name, d.Owner = n.Name, owner
	}
	return b.bad(n)
}
