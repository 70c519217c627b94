package bind

import (
	"artificers-scrollwork/internal/csharp/arith"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// standard reports whether one type converts implicitly to another without a user's operator.
func standard(from, to *Type) bool {
	if from.Plain == to.Plain || arith.Widens(from.Primitive, to.Primitive) {
		return true
	}
	if inner := to.NullableOf(); inner != nil {
		return standard(unwrapped(from), inner)
	}
	if from.IsTuple() && to.Def == from.Def {
		for i, arg := range from.Args {
			if !standard(arg, to.Args[i]) {
				return false
			}
		}
		return true
	}
	return to.Kind != symbols.Struct && to.Kind != symbols.Enum && unwrapped(from).AssignableTo(to)
}

func unwrapped(t *Type) *Type {
	if inner := t.NullableOf(); inner != nil {
		return inner
	}
	return t
}

func canBeNull(t *Type) bool { return !t.IsValue() || t.NullableOf() != nil }

// standardExpr adds the conversions that only constants and null have.
func standardExpr(x Expr, to *Type) bool {
	if _, isNull := x.(*nullLiteral); isNull {
		return canBeNull(to)
	}
	if x.Type() == nil {
		return false
	}
	if c, isConst := x.(*Const); isConst {
		from, target := c.T.Primitive, unwrapped(to)
		if target.Kind == symbols.Enum && c.N == 0 && from.IsNumeric() && from != symbols.Char {
			return true
		}
		isNarrowable := from == symbols.Int && target.Primitive != symbols.Char ||
			from == symbols.Long && target.Primitive == symbols.ULong
		if isNarrowable && target.Primitive.IsIntegral() && arith.Fits(from, target.Primitive, c.N) {
			return true
		}
	}
	return standard(x.Type(), to)
}

func (b *binder) typeConverts(from, to *Type) bool {
	return b.converts(&Default{Typed: Typed{T: from}}, to)
}

// converts reports whether an expression converts implicitly to a type.
func (b *binder) converts(x Expr, to *Type) bool {
	if x.Type() == to || to.Kind == symbols.Missing {
		return true
	}
	switch x := x.(type) {
	case *container:
		return false
	case *openExpr:
		return x.fits(to)
	case *unboundLambda, *methodGroup:
		return b.fitsDelegate(x, to)
	case *openTuple:
		if target := unwrapped(to); target.IsTuple() && len(target.Args) == len(x.elements) {
			for i, element := range x.elements {
				if !b.converts(element, target.Args[i]) {
					return false
				}
			}
			return true
		}
	}
	return standardExpr(x, to) || isOpaque(x.Type(), to) || b.userConversion(x, to, false).Member != nil ||
		b.convertsUnrun(x, to)
}

// isOpaque reports whether missing types keep us from telling if a conversion exists.
func isOpaque(from, to *Type) bool {
	return from != nil && (from.Kind == symbols.Missing || to.Kind == symbols.Missing ||
		from.Kind == to.Kind && from.Name == to.Name && (from.HasMissing || to.HasMissing))
}

// convert applies an implicit conversion.
func (b *binder) convert(x Expr, to *Type) Expr {
	switch x := x.(type) {
	case *container:
		return b.convert(b.toNatural(x), to)
	case *openExpr:
		return x.finish(to)
	case *nullLiteral:
		if to.Kind == symbols.TypeParam && !to.IsValue() && !to.IsReference() {
			b.refuseConversion(x, x, to)
		}
	case *unboundLambda, *methodGroup:
		return b.toDelegate(x, to)
	case *openTuple:
		if target := unwrapped(to); target.IsTuple() && len(target.Args) == len(x.elements) {
			if b.isChecking && !b.converts(x, to) {
				return b.refuseTuple(x, target)
			}
			return b.convert(b.newTuple(x, target, x.elements), to)
		}
		return b.convert(b.toNatural(x), to)
	}
	if x.Type() == to {
		return x
	}
	if standardExpr(x, to) || isOpaque(x.Type(), to) {
		return b.builtIn(x, x, to)
	}
	if operator := b.userConversion(x, to, false); operator.Member != nil {
		return b.applyUserConversion(x, operator, x, to)
	}
	if b.convertsUnrun(x, to) {
		return sound(x, to, x)
	}
	b.refuseConversion(x, x, to)
	return b.mismatch(x, x, to)
}

func (b *binder) mismatch(node syntax.Node, x Expr, to *Type) Expr {
	x = b.toNatural(x)
	made := b.unknown(node, []Expr{x}, "%s cannot be converted to %s", x.Type(), to)
	made.T = to
	return made
}

// cast applies an explicit conversion.
func (b *binder) cast(node syntax.Node, x Expr, to *Type) Expr {
	from := x.Type()
	if _, isTuple := x.(*openTuple); isTuple || from == nil {
		return b.convert(x, to)
	}
	if standardExpr(x, to) || isOpaque(from, to) || isNumber(unwrapped(from)) && isNumber(unwrapped(to)) ||
		unwrapped(from).Plain == unwrapped(to).Plain || unwrapped(to).AssignableTo(from) {
		return b.builtIn(node, x, to)
	}
	if operator := b.userConversion(x, to, true); operator.Member != nil {
		return b.applyUserConversion(node, operator, x, to)
	}
	if from.IsValue() && to.IsValue() && (!from.IsTuple() || from.Def != to.Def) {
		return b.mismatch(node, x, to)
	}
	return b.builtIn(node, x, to)
}

func isNumber(t *Type) bool {
	p := t.Underlying().Primitive
	return p.IsNumeric() || p == symbols.Decimal
}

func conversion(node syntax.Node, kind ConvertKind, x Expr, to *Type) Expr {
	return &Convert{Typed: at(node, to), Kind: kind, X: x}
}

// builtIn applies a conversion of the language's own, implicit or explicit.
func (b *binder) builtIn(node syntax.Node, x Expr, to *Type) Expr {
	from := x.Type()
	switch {
	case from == nil:
		return &Default{Typed: at(node, to)}
	case from == to:
		return x
	case from.Plain == to.Plain:
		return conversion(node, Retype, x, to)
	case isOpaque(from, to):
		return b.opaque(node, x, to)
	case isNumber(from) && isNumber(to):
		return b.numeric(node, x, to)
	case from.NullableOf() != nil && to.NullableOf() != nil:
		return b.lift(node, []Expr{x}, func(values []Expr) Expr { return b.builtIn(node, values[0], to.Args[0]) })
	case from.NullableOf() != nil && to.IsValue():
		return b.builtIn(node, b.member(node, x, "Value"), to)
	case from.IsValue() && to.NullableOf() != nil:
		return conversion(node, Upcast, b.builtIn(node, x, to.Args[0]), to)
	case from.IsTuple() && from.Def == to.Def:
		var steps []Expr
		elements := b.tupleElements(node, b.spill(x, &steps))
		for i, element := range elements {
			elements[i] = b.cast(node, element, to.Args[i])
		}
		return sequence(node, steps, b.newTuple(node, to, elements))
	case unwrapped(from).AssignableTo(to):
		return conversion(node, Upcast, x, to)
	}
	return conversion(node, Downcast, x, to)
}

// opaque converts to or from a missing type. A reference survives; any other value becomes unknown.
func (b *binder) opaque(node syntax.Node, x Expr, to *Type) Expr {
	if unknown, isUnknown := x.(*Unknown); isUnknown {
		retyped := *unknown
		retyped.T = to
		return &retyped
	}
	if from := x.Type(); from.IsReference() && !to.IsValue() && from.Primitive != symbols.String {
		return conversion(node, Retype, x, to)
	}
	made := b.onMissing(node, x)
	made.T = to
	return made
}

func (b *binder) numeric(node syntax.Node, x Expr, to *Type) Expr {
	from, target := x.Type().Underlying(), to.Underlying()
	if from.Primitive == symbols.Decimal || target.Primitive == symbols.Decimal {
		owner := b.Universe.Primitive(symbols.Decimal)
		for _, name := range conversionNames {
			for _, operator := range owner.Named(name) {
				if operator.Params()[0].Type == from && operator.Type() == target {
					return &Call{Typed: at(node, to), Method: symbols.Ref{Member: operator, In: owner}, Args: []Expr{x}}
				}
			}
		}
		return b.mismatch(node, x, to)
	}
	if c, isConst := x.(*Const); isConst {
		if n, err := arith.Convert(from.Primitive, target.Primitive, c.N, b.checked); err == nil {
			return &Const{Typed: at(node, to), N: n, Member: c.Member}
		}
	}
	return &Convert{Typed: at(node, to), Kind: Numeric, Checked: b.checked, X: x}
}

// unwrapAll evaluates operands once. It returns their values without nullability, and a test for each that may be null.
func (b *binder) unwrapAll(node syntax.Node, operands []Expr, steps *[]Expr) (values, nulls []Expr) {
	for _, x := range operands {
		x = b.spill(x, steps)
		if inner := x.Type().NullableOf(); inner != nil {
			nulls = append(nulls, b.isNull(x))
			x = conversion(node, Unwrap, x, inner)
		}
		values = append(values, x)
	}
	return values, nulls
}

// lift applies an operation to nullable operands, giving null if any of them is.
func (b *binder) lift(node syntax.Node, operands []Expr, apply func([]Expr) Expr) Expr {
	var steps []Expr
	values, nulls := b.unwrapAll(node, operands, &steps)
	result := apply(values)
	result = b.convert(result, result.Type().Nullable())
	anyNull := b.join(node, syntax.OpOrElse, nulls)
	return sequence(node, steps, choose(node, anyNull, &Default{Typed: at(node, result.Type())}, result))
}

func (b *binder) isNull(x Expr) Expr {
	if isMissing(x) {
		return b.convert(b.onMissing(x, x), b.boolType)
	}
	return &IsNull{Typed: at(x, b.boolType), X: x}
}
