package bind

import (
	"slices"

	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// checkUse reports a name that means something, but nothing that can stand in its role.
func (b *binder) checkUse(node syntax.Expr, x Expr, use role) Expr {
	switch x := x.(type) {
	case *container:
		if use != asHolder {
			return b.refuseContainer(node, x.entity, use)
		}
	case *Field:
		if event := x.Field.Parent; event != nil && event.Kind == symbols.Event && use != asSubscription {
			b.checkEventUse(node, event)
		}
		if x.Field.Modifiers.Has(syntax.Fixed) { // it is a pointer
			return b.bad(node, address(x))
		}
	case *Property:
		if x.Property.Kind == symbols.Event && use != asSubscription {
			b.checkEventUse(node, x.Property.Member)
		} else if x.Property.Kind == symbols.Property && use != asTarget {
			b.checkGetter(node, x.Property.Member)
		}
	}
	return x
}

func (b *binder) refuseContainer(node syntax.Node, found symbols.Entity, use role) Expr {
	switch t := found.Type; {
	case b.mayBeHidden(node):
	case t == nil:
		b.report(errWrongKind, node, "%s is a namespace, but a value is needed here", found.Namespace.FullName)
	case use == asValue:
		about(b.report(errNotAValue, node, "%s is a type, but a value is needed here", t), t.Name, nil)
	default:
		about(b.report(errWrongKind, node, "%s is a type, but a variable is needed here", t), t.Name, nil)
	}
	return b.bad(node)
}

func (b *binder) checkEventUse(node syntax.Node, event *symbols.Member) {
	switch enclosing := b.scope.Enclosing(); {
	case event.Owner.IsApproximate():
	case event.Backing == nil:
		about(b.report(errEventWithoutField, lastName(node), "the event %s can only be used with += or -=", event.Name),
			event.Name, event.Owner)
	case enclosing == nil || !enclosing.IsWithin(event.Owner):
		about(b.report(errEventOutsideType, lastName(node), "outside %s, the event %s can only be used with += or -=",
			event.Owner, event.Name), event.Name, event.Owner)
	}
}

// accessorOf finds a property's getter or setter, which an override may inherit. It is unsure if it finds no end to
// the chain of overrides.
func accessorOf(property *symbols.Member, isSetter bool) (accessor *symbols.Member, isSure bool) {
	for m := property; m != nil && !m.Owner.IsApproximate(); m = m.Overridden() {
		accessor = m.Getter
		if isSetter {
			accessor = m.Setter
		}
		if accessor != nil || !m.Modifiers.Has(syntax.Override) {
			return accessor, accessor != nil || !m.Owner.IsOtherVersion()
		}
	}
	return nil, false
}

// isHidden reports whether an accessor is less accessible than its property, and too little so for this code.
func (b *binder) isHidden(accessor *symbols.Member) bool {
	return accessor.Modifiers != accessor.Parent.Modifiers && !b.scope.CanAccess(accessor.Modifiers, accessor.Owner) &&
		b.scope.Enclosing() != nil && b.isKnown(b.scope.Enclosing())
}

func (b *binder) checkGetter(node syntax.Node, property *symbols.Member) {
	switch getter, isSure := accessorOf(property, false); {
	case !isSure:
	case getter == nil:
		about(b.report(errNoGetter, node, "%s cannot be read, since it has no get", property.Name),
			property.Name, property.Owner)
	case b.isHidden(getter):
		about(b.report(errHiddenGetter, node, "%s cannot be read here, since its get is %s", property.Name,
			getter.Access()), property.Name, property.Owner)
	}
}

// reportNeedsObject reports an instance member that is used without an object.
func (b *binder) reportNeedsObject(node syntax.Node, m *symbols.Member) {
	if m.Owner.IsApproximate() {
		return
	}
	if _, isSimple := node.(*syntax.Name); isSimple && b.stage == inInitializer {
		about(b.report(errInInitializer, node, "an initial value cannot use %s, which is not static", m.Name),
			m.Name, m.Owner)
		return
	}
	const format = "%s.%s is not static, so it needs an object"
	about(b.report(errNeedsObject, node, format, m.Owner, m.Name), m.Name, m.Owner)
}

// checkThis reports this or base where there is no object yet, or none at all.
func (b *binder) checkThis(node syntax.Node, isBase bool) {
	word, inStatic, unavailable := "this", errThisInStatic, errThisUnavailable
	if isBase {
		word, inStatic, unavailable = "base", errBaseInStatic, errBaseUnavailable
	}
	if b.this == nil {
		b.report(inStatic, node, "static code has no %s", word)
	} else if b.stage != inBody {
		b.report(unavailable, node, "%s cannot be used before the object is made", word)
	}
}

// refuseDuplicate reports a use of a field or property that its type declares twice.
func (b *binder) refuseDuplicate(node syntax.Node, m *symbols.Member) bool {
	namesakes := m.Owner.Named(m.Name)
	if len(namesakes) == 1 || m.Owner.Origin < symbols.Core || m.IsImplied() || !b.isKnown(m.Owner) {
		return false
	}
	isRival := func(other *symbols.Member) bool {
		return other != m && other.Part == m.Part && other.Kind != symbols.Method && other.Decl().Explicit == nil &&
			!other.IsImplied() && !other.Modifiers.Has(syntax.Partial) && b.scope.CanAccess(other.Modifiers, m.Owner)
	}
	if !slices.ContainsFunc(namesakes, isRival) || hasExtensionBlock(m.Part) {
		return false
	}
	about(b.report(errAmbiguousMember, lastName(node), "%s declares %s twice", m.Owner, m.Name), m.Name, m.Owner)
	return true
}

func (b *binder) checkObsolete(node syntax.Node, m *symbols.Member) {
	if len(m.Root().Decl().Attributes) == 0 {
		return
	}
	if reason, isError := m.Root().ObsoleteError(); isError && !b.scope.IsInObsolete(b.subject) {
		name := m.Name
		if m.Kind == symbols.Constructor {
			name = m.Owner.Name
		}
		about(b.report(errObsolete, node, "%s is obsolete: %s", name, reason), name, m.Owner)
	}
}

// checkEntity reports a type's name that is ambiguous or obsolete, or that breaks its constraints.
func (b *binder) checkEntity(node syntax.Node, found symbols.Entity) {
	var args []*syntax.TypeRef
	switch n := node.(type) {
	case *syntax.Name:
		args = n.TypeArgs
	case *syntax.MemberAccess:
		args = n.TypeArgs
	}
	if found.Type != nil && b.fn.Part != nil {
		b.scope.CheckFound(b.site(), node, found, args)
	}
}

// hidingType returns the nested type that hides an inherited member of its name, if there is one.
func (b *binder) hidingType(node syntax.Expr, t *Type, m symbols.Ref, typeArgs []*Type) (nested symbols.Entity) {
	if !b.isChecking || m.In == t || b.roleOf(node) != asHolder {
		return nested
	}
	found := b.scope.Within(symbols.Entity{Type: t}, m.Name, typeArgs)
	if found.Type != nil && found.Type.Outer != m.Owner && found.Type.Outer.DerivesFrom(m.Owner) {
		return found
	}
	return nested
}

// derivedFirst orders interfaces so that each comes before those that it inherits, whose members it may hide.
func derivedFirst(interfaces []*Type) []*Type {
	byDepth := func(a, b *Type) int { return len(b.AllInterfaces()) - len(a.AllInterfaces()) }
	if slices.IsSortedFunc(interfaces, byDepth) {
		return interfaces
	}
	return slices.SortedStableFunc(slices.Values(interfaces), byDepth)
}

// checkNameof binds the operand of nameof, in which a name need only exist.
func (b *binder) checkNameof(n *syntax.Call) {
	b.require(syntax.FeatureNameof, n)
	mark, folded := b.mark(), b.fn.Folded
	b.qualifier = n.Args[0].Value.Range()
	b.exprAs(n.Args[0].Value, asHolder)
	b.fn.Folded = folded // a constant's value is not used
	b.keepLookupErrors(mark, errUnknownMember, errInaccessible)
}
