package bind

import (
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// expr binds an expression, which may still be waiting for its type.
func (b *binder) expr(node syntax.Expr) Expr {
	b.work++
	if b.work > maxWork {
		panic("it is too complex")
	}
	if b.probing != nil && node == b.probing.Cursor {
		b.probing.Visit(Spot{b})
	}
	if b.isChecking {
		return b.checkedExpr(node)
	}
	return b.plainExpr(node)
}

func (b *binder) plainExpr(node syntax.Expr) Expr {
	switch n := node.(type) {
	case *syntax.Literal:
		return b.literal(n)
	case *syntax.Name:
		return b.name(n, false)
	case *syntax.MemberAccess:
		return b.memberAccess(n, false)
	case *syntax.Call:
		return b.call(n)
	case *syntax.Paren:
		return b.expr(n.X)
	case *syntax.Binary:
		return b.binaryExpr(n)
	case *syntax.Unary:
		return b.unaryExpr(n, true)
	case *syntax.Assign:
		return b.assign(n)
	case *syntax.Index:
		return b.index(n)
	case *syntax.ThisExpr:
		return b.self(n)
	case *syntax.BaseExpr:
		return b.base(n)
	case *syntax.TypeExpr:
		return &container{Typed: at(n, nil), entity: symbols.Entity{Type: b.resolveType(n.Type)}}
	case *syntax.Cast:
		if b.isChecking {
			return copied(b.checkedCast(n, b.expr(n.X), b.resolveType(n.Type)))
		}
		return copied(b.cast(n, b.expr(n.X), b.resolveType(n.Type)))
	case *syntax.New:
		return b.newObject(n)
	case *syntax.NewArray:
		return b.newArray(n)
	case *syntax.Conditional:
		return b.conditional(n)
	case *syntax.TypeOf:
		return b.typeOf(n)
	case *syntax.Is:
		return b.is(n)
	case *syntax.As:
		return b.as(n)
	case *syntax.Lambda:
		return b.lambda(n)
	}
	return b.rareExpr(node)
}

func (b *binder) rareExpr(node syntax.Expr) Expr {
	switch n := node.(type) {
	case *syntax.Interpolated:
		return b.interpolated(n)
	case *syntax.ConditionalAccess:
		return b.conditionalAccess(n)
	case *syntax.Receiver:
		return b.receiver
	case *syntax.Default:
		if n.Type != nil {
			return b.defaultOf(n, b.resolveType(n.Type))
		}
		return &openExpr{Typed: at(n, nil), fits: fitsAny, finish: func(t *Type) Expr { return b.defaultOf(n, t) }}
	case *syntax.ThrowExpr:
		thrown := b.thrown(n.X)
		finish := func(t *Type) Expr { return &Throw{Typed: at(n, t), X: thrown} }
		return &openExpr{Typed: at(n, nil), fits: fitsAny, finish: finish}
	case *syntax.Checked:
		defer func(was, wasNot bool) { b.checked, b.isUnchecked = was, wasNot }(b.checked, b.isUnchecked)
		b.checked, b.isUnchecked = n.IsChecked, !n.IsChecked
		return b.expr(n.X)
	case *syntax.SizeOf:
		return b.sizeOf(n)
	case *syntax.Tuple:
		return b.tuple(n)
	case *syntax.NewAnonymous:
		return b.anonymous(n)
	case *syntax.Collection:
		return b.collection(n)
	case *syntax.With:
		return b.with(n)
	case *syntax.SwitchExpr:
		return b.switchExpr(n)
	case *syntax.Query:
		b.recordQuery(n)
		return b.expr(translateQuery(n))
	case *syntax.RangeExpr:
		return b.rangeValue(n)
	}
	return b.fault(node, nil, "this expression could not be read")
}

// effect binds an expression whose value is not used.
func (b *binder) effect(node syntax.Expr) Expr {
	if b.isChecking && !b.checkStatement(node) {
		return b.bad(node, b.expr(node))
	}
	if n, isUnary := node.(*syntax.Unary); isUnary {
		return b.toNatural(b.unaryExpr(n, false))
	}
	return b.value(node)
}

// copied turns a struct variable into a value, so that a method called on a cast or on ?: changes only a copy.
func copied(x Expr) Expr {
	if IsVariable(x) && x.Type().Kind == symbols.Struct && x.Type().Primitive == symbols.NotPrimitive {
		return conversion(x, Retype, x, x.Type())
	}
	return x
}

func (b *binder) condition(node syntax.Expr) Expr { return b.asCondition(b.expr(node)) }

func (b *binder) asCondition(x Expr) Expr {
	if !b.converts(x, b.boolType) {
		if test := b.userTest(x, "op_True"); test != nil {
			return test
		}
	}
	return b.convert(x, b.boolType)
}

// userTest applies a type's own operator true or false, and returns nil if it has none.
func (b *binder) userTest(x Expr, name string) Expr {
	found := operators(nil, x.Type(), name)
	if found == nil {
		return nil
	}
	return &Call{Typed: at(x, b.boolType), Method: found[0], Args: []Expr{b.convert(x, operand(found[0]))}}
}

func (b *binder) self(node syntax.Node) Expr {
	b.checkThis(node, false)
	if b.this == nil {
		return b.fault(node, nil, "static code has no this")
	}
	return b.use(node, b.this)
}

// baseRef is base: this, with members taken from the base class and not dispatched.
type baseRef struct {
	Typed
	this Expr
}

func (b *binder) base(node syntax.Node) Expr {
	b.checkThis(node, true)
	if b.this == nil || b.this.Type.Base() == nil {
		return b.fault(node, nil, "there is no base here")
	}
	return &baseRef{Typed: at(node, b.this.Type.Base()), this: b.use(node, b.this)}
}

func (b *binder) conditional(n *syntax.Conditional) Expr {
	cond := b.condition(n.Cond)
	made := b.branches(n, []Expr{b.expr(n.Then), b.expr(n.Else)}, func(xs []Expr) Expr {
		if c, isConst := cond.(*Const); isConst && !isReference(xs[0]) {
			return copied(xs[1-c.N])
		}
		made := choose(n, cond, xs[0], xs[1])
		made.IsWritten = true
		if isReference(xs[0]) {
			return &Deref{Typed: made.Typed, X: made}
		}
		return made
	})
	if open, isOpen := made.(*openExpr); isOpen && b.isChecking && open.Extent == n.Extent {
		b.checkTargetTyped(n, open)
	}
	return made
}

func (b *binder) typeOf(n *syntax.TypeOf) Expr {
	t, result := b.resolveType(n.Type), b.Universe.Known("System.Type")
	isDefinition := false
	for ref := n.Type; ref != nil; ref = ref.Qualifier {
		isDefinition = isDefinition || len(ref.Args) > 0 && ref.Args[0].Kind == syntax.OmittedType
	}
	return &TypeOf{Typed: at(n, result), Of: t, IsDefinition: isDefinition}
}

func (b *binder) as(n *syntax.As) Expr {
	x, t := b.value(n.X), b.resolveType(n.Type)
	if b.isChecking {
		b.checkAs(n, x, t)
	}
	if isOpaque(x.Type(), t) {
		return b.convert(b.unknown(n, []Expr{x}, "the type %s is not available", missingName(x.Type(), t)), t)
	}
	return conversion(n, TryCast, x, t)
}

func missingName(a, b *Type) string {
	if b.HasMissing {
		return b.String()
	}
	return a.String()
}

func (b *binder) conditionalAccess(n *syntax.ConditionalAccess) Expr {
	var steps []Expr
	x := b.operand(n.X, errBadOperand)
	if b.isChecking && !canBeNull(x.Type()) && b.isSure(x) {
		b.report(errBadOperand, syntax.Extent{Start: n.X.Range().End, End: n.Then.Range().Start},
			"?. cannot be applied to %s, which is never null", x.Type())
	}
	values, _ := b.unwrapAll(n, []Expr{x}, &steps)
	tested := values[0]
	if wrapped, isNullable := tested.(*Convert); isNullable {
		tested = wrapped.X
	}
	outer := b.receiver
	b.receiver = values[0]
	result := b.value(n.Then)
	b.receiver = outer
	result = b.convert(result, result.Type().Nullable())
	return sequence(n, steps, choose(n, b.isNull(tested), &Default{Typed: at(n, result.Type())}, result))
}
