package bind

import (
	"artificers-scrollwork/internal/csharp/diag"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// change is a way in which a variable is written.
type change uint8

const (
	byAssignment change = iota
	byIncrement
	byInitializer // of an object, or of with
	byRefArgument
)

// variable binds the target of a change. One that cannot be changed is reported, and becomes unknown.
func (b *binder) variable(node syntax.Expr, use role, how change) Expr {
	if !b.isChecking {
		return b.value(node)
	}
	x := b.exprAs(node, use)
	if group, isGroup := x.(*methodGroup); isGroup {
		if b.isSure(x) && b.surelyMismatches(group, b.intType) {
			b.report(errFixedLocal, node, "%s is a method, and cannot be assigned to", group.name)
		}
		return b.bad(node, group.receiver)
	}
	x = b.toNatural(x)
	if mark := b.mark(); b.checkChange(node, x, how) && b.mark() > mark {
		return b.bad(node, x)
	}
	return x
}

// checkChange reports a target that cannot be changed in some way. It returns false for one that surely can.
func (b *binder) checkChange(node syntax.Node, x Expr, how change) (isSuspect bool) {
	switch x := x.(type) {
	case *Local:
		return b.checkLocalChange(node, x.Var, how)
	case *Field:
		if x.Field.Modifiers.Has(syntax.Ref) {
			return false
		}
		if x.Field.Modifiers.Has(syntax.Readonly) && !b.mayInitialize(x.X, x.Field) {
			b.reportReadonly(node, x, how)
			return true
		}
		return b.checkHolder(node, x.X)
	case *Property:
		return b.checkPropertyChange(node, x, how)
	case *Call:
		if x.Method.Owner.Kind == symbols.Delegate { // it may return a reference
			return false
		}
	case *Const, *Default, *Binary, *Unary, *Concat, *New, *Convert:
	default:
		return false
	}
	if b.isSure(x) {
		codes := [...]diag.Code{errNotAssignable, errNotIncrementable, errNotAssignable, errValueRef}
		b.report(codes[how], node, "this is a value and not a variable, so it cannot be changed")
	}
	return true
}

func (b *binder) checkLocalChange(node syntax.Node, v *Variable, how change) bool {
	switch {
	case v == b.this && v.Type.Kind == symbols.Class && how != byRefArgument:
		b.report(errAssignsThis, node, "this cannot be assigned to")
	case v.fixedBy == "":
		return false
	case how == byRefArgument:
		b.report(errFixedLocalRef, node, "%s belongs to a %s, so it cannot be a ref or out", v.Name, v.fixedBy)
	default:
		b.report(errFixedLocal, node, "%s belongs to a %s, so it cannot be assigned to", v.Name, v.fixedBy)
	}
	return true
}

// mayInitialize reports whether this code may set a read-only member of a receiver.
func (b *binder) mayInitialize(receiver Expr, m symbols.Ref) bool {
	from := b.fn.Member
	if m.Owner.IsApproximate() || from == nil {
		return true
	}
	isOwn := from.Owner == m.Owner && from.IsStatic() == m.IsStatic() && (receiver == nil || b.isThis(receiver))
	return isOwn && b.isConstructing()
}

func (b *binder) isThis(x Expr) bool {
	local, isLocal := x.(*Local)
	return isLocal && local.Var == b.this
}

func (b *binder) isConstructing() bool {
	m := b.fn.Member
	return m != nil && b.fn.Parent == nil && (m.Kind == symbols.Constructor || m.IsInitAccessor())
}

func (b *binder) reportReadonly(node syntax.Node, x *Field, how change) {
	m := x.Field.Member
	code, message := errReadonly, "%s is readonly, so only a constructor of %s can set it"
	switch {
	case isAnonymous(m.Owner):
		b.report(errNoSetter, node, "a member of an anonymous type cannot be changed")
		return
	case m.IsStatic() && how == byRefArgument:
		code = errStaticReadonlyRef
	case m.IsStatic():
		code, message = errStaticReadonly, "%s is readonly, so only the static constructor of %s can set it"
	case how == byRefArgument:
		code = errReadonlyRef
	}
	about(b.report(code, node, message, m.Name, m.Owner), m.Name, m.Owner)
}

// checkHolder reports a change to a part of a struct that is a copy, or that cannot be changed itself.
func (b *binder) checkHolder(node syntax.Node, holder Expr) bool {
	if holder == nil || holder.Type().Kind != symbols.Struct || !b.isKnown(holder.Type()) {
		return false
	}
	switch holder := holder.(type) {
	case *Local:
		if holder.Var.fixedBy == "" {
			return false
		}
		b.report(errInFixedLocal, node, "%s belongs to a %s, so its parts cannot be changed", holder.Var.Name,
			holder.Var.fixedBy)
	case *Field:
		m := holder.Field
		if !m.Modifiers.Has(syntax.Readonly) || m.Modifiers.Has(syntax.Ref) || b.mayInitialize(holder.X, m) {
			return !m.Modifiers.Has(syntax.Ref) && b.checkHolder(node, holder.X)
		}
		code := errInReadonly
		if m.IsStatic() {
			code = errInStaticReadonly
		}
		about(b.report(code, node, "%s is readonly, so its parts cannot be changed", m.Name), m.Name, m.Owner)
	case *Property, *Call:
		if call, isCall := holder.(*Call); !isCall || call.Method.Owner.Kind != symbols.Delegate {
			b.report(errAssignsCopy, holder, "this is a copy of a %s, so a change would be lost", holder.Type())
		}
	default:
		return false
	}
	return true
}

func (b *binder) checkPropertyChange(node syntax.Node, x *Property, how change) bool {
	m := x.Property.Member
	setter, isSure := accessorOf(m, true)
	name := m.Name
	if name == symbols.IndexerName {
		name = "the indexer of " + x.Property.In.String()
	}
	switch {
	case m.Kind == symbols.Event || !isSure || isBad(x.X):
		return false
	case how == byRefArgument:
		b.report(errPropertyRef, node, "%s is a property, so it cannot be passed with ref or out", name)
	case setter == nil:
		hasStorage := m.Backing != nil || b.allows(syntax.FeatureFieldKeyword)
		if hasStorage && b.mayInitialize(x.X, x.Property) {
			return false
		}
		about(b.report(errNoSetter, node, "%s cannot be assigned to, since it has no set", name), m.Name, m.Owner)
	case b.isHidden(setter):
		about(b.report(errHiddenSetter, node, "%s cannot be assigned to here, since its set is %s", name,
			setter.Access()), m.Name, m.Owner)
	case setter.IsInitAccessor() && how != byInitializer && (!b.isConstructing() || !b.isThis(x.X)):
		about(b.report(errInitOnly, node, "%s can only be set while its object is made", name), m.Name, m.Owner)
	case len(x.Args) > 0, m.Owner.Origin == symbols.Library, (m.Owner.Modifiers | m.Modifiers).Has(syntax.Readonly):
		return false
	default:
		return !setter.IsReadonlyAccessor() && b.checkHolder(node, x.X)
	}
	return true
}

// checkDeconstruction reports a tuple that has another number of elements than its targets.
func (b *binder) checkDeconstruction(targets *syntax.Tuple, value Expr) {
	if t := value.Type(); t != nil && t.IsTuple() && len(t.Args) != len(targets.Elements) && b.isSure(value) {
		b.report(errElementCount, targets, "a tuple of %d elements cannot fill %d variables", len(t.Args),
			len(targets.Elements))
	}
}
