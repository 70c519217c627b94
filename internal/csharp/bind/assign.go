package bind

import (
	"maps"
	"slices"
	"strconv"

	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

func (b *binder) assign(n *syntax.Assign) Expr {
	if tuple, isTuple := n.Target.(*syntax.Tuple); isTuple {
		var steps, stores []Expr
		targets := b.deconstructionTargets(tuple, &steps)
		value := b.deconstruct(tuple, targets, b.expr(n.Value), &steps, &stores)
		return sequence(n, append(steps, stores...), value)
	}
	if n.Op == syntax.OpNone && b.isDiscard(n.Target) {
		return b.value(n.Value)
	}
	target, value := b.variable(n.Target, targetRole(n.Op), byAssignment), b.expr(n.Value)
	if n.Op == syntax.OpNone {
		return b.storeInto(n, target, value)
	}
	if event, isProperty := target.(*Property); isProperty && event.Property.Kind == symbols.Event {
		accessor := event.Property.Setter
		if n.Op == syntax.OpAdd {
			accessor = event.Property.Getter
		}
		if accessor == nil {
			return b.fault(n, []Expr{value}, "the event %s lacks an accessor", event.Property.Name)
		}
		method, args := event.Property.With(accessor), []Expr{b.convert(value, event.T)}
		return &Call{Typed: at(n, b.voidType), X: event.X, Method: method, Args: args, IsBase: event.IsBase}
	}
	if _, isUnknown := target.(*Unknown); isUnknown {
		return b.storeInto(n, target, value)
	}
	var steps []Expr
	target = b.stabilize(target, &steps)
	if n.Op == syntax.OpCoalesce {
		result := b.coalesce(n, target, b.storeInto(n, target, value))
		if inner := target.Type().NullableOf(); inner != nil && b.isChecking && b.converts(value, inner) {
			result = conversion(n, Unwrap, result, inner)
		}
		return sequence(n, steps, result)
	}
	if b.isChecking {
		return sequence(n, steps, b.storeInto(n, target, b.checkedCompound(n, target, value)))
	}
	return sequence(n, steps, b.storeInto(n, target, b.cast(n, b.binary(n, n.Op, target, value), target.Type())))
}

func targetRole(op syntax.Op) role {
	switch op {
	case syntax.OpNone:
		return asTarget
	case syntax.OpAdd, syntax.OpSub:
		return asSubscription
	default:
		return asValue
	}
}

// isIterated reports whether a store would go to a foreach's own copy of an element. Only ref allows that.
func isIterated(target Expr) bool {
	var holder Expr
	switch target := target.(type) {
	case *Local:
		return target.Var.isIterated
	case *Field:
		holder = target.X
	case *Property:
		if len(target.Args) == 0 {
			holder = target.X
		}
	}
	return holder != nil && holder.Type().IsValue() && isIterated(holder)
}

func (b *binder) storeInto(node syntax.Node, target, value Expr) Expr {
	if isIterated(target) {
		return b.fault(node, []Expr{value}, "a foreach by reference is not supported")
	}
	switch t := target.(type) {
	case *Unknown:
		made := b.unknown(node, append(slices.Clip(t.Operands), value), "%s", t.Message)
		made.IsFault, made.IsInvoked = made.IsFault || t.IsFault || t.isOwnName, true
		made.IsSetting = true
		return made
	case *Sequence:
		return sequence(node, t.Steps, b.storeInto(node, t.Result, value))
	case *Deref:
		if _, isRebinding := value.(*Address); isRebinding {
			return store(t.X, value)
		}
	case *Property:
		if t.Property.Setter == nil && t.Property.Backing != nil {
			target = &Field{Typed: t.Typed, X: t.X, Field: t.Property.With(t.Property.Backing)}
		} else if t.Property.Setter == nil && !t.Property.Modifiers.Has(syntax.Override) {
			made := b.unknown(node, []Expr{t.X, value}, "%s cannot be set", t.Property.FullName())
			made.IsFault = made.IsFault || t.Property.Owner.Origin != symbols.Library
			return made.invoked()
		}
	case *Local, *Field, *Element:
	default:
		return b.fault(node, []Expr{value}, "this cannot be assigned to")
	}
	b.fn.AssignsOutside = b.fn.AssignsOutside || b.isOutside(target)
	return &Assign{Typed: at(node, target.Type()), Target: target, Value: b.convert(value, target.Type())}
}

func (b *binder) isOutside(target Expr) bool {
	switch target := target.(type) {
	case *Local:
		return target.Var.Owner != b.fn
	case *Field:
		return target.X == nil || b.isOutside(target.X)
	case *Property:
		return target.X == nil || b.isOutside(target.X)
	}
	return false
}

func (u *Unknown) invoked() *Unknown {
	u.IsInvoked = true
	return u
}

// stabilize evaluates the parts of a variable once, so that it can be both read and written.
func (b *binder) stabilize(x Expr, steps *[]Expr) Expr {
	holder := func(of Expr) Expr {
		if of == nil {
			return nil
		}
		if local, isLocal := of.(*Local); isLocal && local.Var == b.this {
			return of
		}
		if !of.Type().IsReference() && IsVariable(of) {
			return b.stabilize(of, steps)
		}
		return b.spill(of, steps)
	}
	spillAll := func(xs []Expr) []Expr {
		spilled := make([]Expr, len(xs))
		for i, each := range xs {
			spilled[i] = b.spill(each, steps)
		}
		return spilled
	}
	switch x := x.(type) {
	case *Field:
		return &Field{Typed: x.Typed, X: holder(x.X), Field: x.Field}
	case *Property:
		return &Property{Typed: x.Typed, X: holder(x.X), Property: x.Property, Args: spillAll(x.Args), IsBase: x.IsBase}
	case *Element:
		return &Element{Typed: x.Typed, X: holder(x.X), Indices: spillAll(x.Indices)}
	case *Deref:
		return &Deref{Typed: x.Typed, X: b.spill(x.X, steps)}
	case *Sequence:
		*steps = append(*steps, x.Steps...)
		return b.stabilize(x.Result, steps)
	}
	return x
}

func (b *binder) tupleElements(node syntax.Node, tuple Expr) []Expr {
	elements := make([]Expr, len(tuple.Type().Args))
	for i := range elements {
		elements[i] = b.member(node, tuple, "Item"+strconv.Itoa(i+1))
	}
	return elements
}

// split takes a value apart into count temporaries: a tuple by its elements, any other by Deconstruct.
func (b *binder) split(node syntax.Node, value Expr, count int, steps *[]Expr) []Expr {
	if t := value.Type(); t.IsTuple() && len(t.Args) == count {
		return b.tupleElements(node, value)
	}
	outs := make([]Expr, count)
	for i := range outs {
		outs[i] = &openVariable{Typed: at(node, nil), variable: b.newVariable(node, "", b.unknownType)}
	}
	*steps = append(*steps, b.callMethod(node, value, "Deconstruct", outs...))
	for i, out := range outs {
		outs[i] = b.use(node, out.(*openVariable).variable)
	}
	return outs
}

// boundTargets has the variable for each element on the left of a deconstruction that names an existing one.
type boundTargets map[syntax.Expr]Expr

// deconstructionTargets evaluates the variables on the left of (a[i], b.c) = ..., which come before the right.
func (b *binder) deconstructionTargets(targets *syntax.Tuple, steps *[]Expr) boundTargets {
	found := boundTargets{}
	for _, element := range targets.Elements {
		switch node := element.Value.(type) {
		case *syntax.Tuple:
			maps.Copy(found, b.deconstructionTargets(node, steps))
		case *syntax.Declaration:
		default:
			if !b.isDiscard(node) {
				found[node] = b.stabilize(b.variable(node, asTarget, byAssignment), steps)
			}
		}
	}
	return found
}

// deconstruct assigns to (a, b). All values are read, as steps, before any is stored.
func (b *binder) deconstruct(targets *syntax.Tuple, existing boundTargets, value Expr, steps, stores *[]Expr) Expr {
	var parts []Expr
	if b.isChecking {
		b.checkDeconstruction(targets, value)
	}
	if written, isTuple := value.(*openTuple); isTuple && len(written.elements) == len(targets.Elements) {
		parts, value = written.elements, &Default{Typed: at(value, b.voidType)}
	} else {
		value = b.spill(b.toNatural(value), steps)
		parts = b.split(targets, value, len(targets.Elements), steps)
	}
	for i, element := range targets.Elements {
		if nested, isTuple := element.Value.(*syntax.Tuple); isTuple {
			b.deconstruct(nested, existing, parts[i], steps, stores)
			continue
		}
		target := existing[element.Value]
		if target == nil {
			target = b.declaredTarget(element.Value, parts[i])
		}
		part := b.spill(b.convert(parts[i], target.Type()), steps)
		*stores = append(*stores, b.storeInto(element.Value, target, part))
	}
	return value
}

// declaredTarget makes the variable of a declaration or discard within a deconstruction.
func (b *binder) declaredTarget(node syntax.Expr, value Expr) Expr {
	t := value.Type()
	if t == nil && b.isChecking {
		t = b.unknownType
	} else if t == nil {
		t = b.objectType
	}
	if declared, isDeclaration := node.(*syntax.Declaration); isDeclaration {
		if !b.isVar(declared.Type) {
			t = b.resolveType(declared.Type)
		}
		return b.use(node, b.declareNamed(node, declared.Name, t))
	}
	return b.use(node, b.newVariable(node, "", t))
}
