package bind

import (
	"slices"
	"strings"

	"artificers-scrollwork/internal/csharp/arith"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// convertsUnrun covers the implicit conversions that are checked but never run.
func (b *binder) convertsUnrun(x Expr, to *Type) bool {
	if !b.isChecking {
		return false
	}
	if arms := b.switchArms[x]; arms != nil {
		return b.allConvert(arms, to)
	}
	return x.Type() == b.stringType && takesInterpolation(to) && b.isInterpolated(x)
}

func takesInterpolation(t *Type) bool {
	return t.IsLibrary("System", "IFormattable") || t.IsLibrary("System", "FormattableString") ||
		t.Named("AppendLiteral") != nil
}

// isInterpolated looks at the source, since the tree has only the text that is joined.
func (b *binder) isInterpolated(x Expr) bool {
	if x.Type() != b.stringType || b.fn.Part == nil {
		return false
	}
	return strings.HasPrefix(strings.TrimLeft(b.fn.Text(x), "(@"), "$")
}

// isNative reports whether a type is nint or nuint, whose conversions and operators are not in its signature.
func (b *binder) isNative(t *Type) bool {
	t = unwrapped(t)
	isPointerSized := t.IsLibrary("System", "IntPtr") || t.IsLibrary("System", "UIntPtr")
	return isPointerSized && b.allows(syntax.FeatureNativeInteger)
}

// surelyDiffers reports whether the compiler too finds no implicit conversion, where we have found none.
func (b *binder) surelyDiffers(x Expr, to *Type) bool {
	if !b.isKnown(to) || !b.isSure(x) || b.isNative(to) {
		return false
	}
	switch x := x.(type) {
	case *nullLiteral:
		return true
	case *methodGroup:
		return b.surelyMismatches(x, to)
	case *openExpr:
		return slices.ContainsFunc(x.branches, func(each Expr) bool {
			return !b.converts(each, to) && b.surelyDiffers(each, to)
		})
	}
	from := x.Type()
	if from == nil || b.isNative(from) {
		return false
	}
	areTuples := unwrapped(from).IsTuple() && unwrapped(to).IsTuple()
	mayBeSpan := isSpan(to) && b.mayBecomeSpan(from)
	return !areTuples && !mayBeSpan
}

// refuseConversion reports a value that does not convert implicitly.
func (b *binder) refuseConversion(where syntax.Node, x Expr, to *Type) {
	if !b.isChecking || !b.surelyDiffers(x, to) {
		return
	}
	if arms := b.switchArms[x]; arms != nil {
		for _, arm := range arms {
			b.convert(arm, to)
		}
		return
	}
	from, target := contrast(x, to)
	switch {
	case isNullLiteral(x) && to.Kind == symbols.TypeParam:
		b.report(errNullTypeParam, where, "%s may be a value type, so it cannot be null; use default(%[1]s)", to)
	case isNullLiteral(x):
		b.report(errNullValue, where, "%s is a value type, and cannot be null", to)
	case x.Type() == b.voidType:
		b.report(errNoConversion, where, "this call returns nothing, but %s is needed", to)
	case x.Type() == nil || b.refuseConstant(where, x, unwrapped(to)):
	case b.castExists(x, to):
		b.report(errNeedsCast, where, "%s does not convert to %s without a cast", from, target)
	default:
		b.report(errNoConversion, where, "%s cannot be converted to %s", from, target)
	}
}

func (b *binder) refuseTuple(x *openTuple, to *Type) Expr {
	converted := make([]Expr, len(x.elements))
	for i, element := range x.elements {
		converted[i] = b.convert(element, to.Args[i])
	}
	return b.bad(x, converted...)
}

// refuseConstant has the errors that are particular to a number as written.
func (b *binder) refuseConstant(where syntax.Node, x Expr, to *Type) bool {
	c, isConst := x.(*Const)
	if !isConst {
		return false
	}
	from := c.T.Primitive
	isLiteral := c.Member == nil && !strings.ContainsAny(b.fn.Text(x), " ()*/+")
	switch {
	case from == symbols.Double && isLiteral && to.Primitive == symbols.Float:
		b.report(errNeedsSuffix, where, "this number is a double; write f after it for a float")
	case from == symbols.Double && isLiteral && to.Primitive == symbols.Decimal:
		b.report(errNeedsSuffix, where, "this number is a double; write m after it for a decimal")
	case from == symbols.Int && to.Primitive.IsIntegral() && !arith.Fits(from, to.Primitive, c.N):
		b.report(errConstantRange, where, "%d does not fit in %s", c.N, to)
	default:
		return false
	}
	return true
}

// castExists reports whether a cast may convert a value.
func (b *binder) castExists(x Expr, to *Type) bool {
	from := x.Type()
	if b.converts(x, to) || isNumber(unwrapped(from)) && isNumber(unwrapped(to)) ||
		mayRefer(unwrapped(from), unwrapped(to)) || from.IsTuple() && unwrapped(to).IsTuple() {
		return true
	}
	if b.userConversion(x, to, true).Member != nil {
		return true
	}
	// An operator may be lifted, or be followed by a conversion of the language's own.
	plain := &Default{Typed: at(x, unwrapped(from))}
	return b.userConversion(plain, unwrapped(to), true).Member != nil
}

// mayRefer reports whether a value of one type may be one of another at run time.
func mayRefer(from, to *Type) bool {
	if from.Primitive == symbols.Void {
		return false
	}
	if from.AssignableTo(to) || to.AssignableTo(from) {
		return true
	}
	if to.Kind == symbols.Interface && from.Kind != symbols.Interface {
		from, to = to, from
	}
	switch {
	case from.Kind == symbols.Interface && to.Kind == symbols.Array:
		return from.Arity == 1 && instanceOf(to, from) != nil
	case from.Kind == symbols.Interface:
		isSealed := to.Modifiers.Has(syntax.Sealed) || to.Kind == symbols.Struct || to.Kind == symbols.Enum ||
			to.Kind == symbols.Delegate
		return !isSealed || instanceOf(to, from) != nil
	case from.Kind == symbols.Array && to.Kind == symbols.Array:
		return from.Rank == to.Rank && !from.Elem.IsValue() && !to.Elem.IsValue() && mayRefer(from.Elem, to.Elem)
	case from.Kind == symbols.TypeParam && from.Base().Primitive != symbols.Object && !from.IsValue():
		return mayRefer(from.Base(), to)
	}
	return from.Kind == symbols.Delegate && from.Def == to.Def
}

// checkedCast is cast for one that the source asks for.
func (b *binder) checkedCast(node syntax.Node, x Expr, to *Type) Expr {
	from := x.Type()
	_, isTuple := x.(*openTuple)
	if isTuple || from == nil && b.userConversion(x, to, true).Member != nil {
		return sound(node, to, b.toNatural(x))
	}
	if isNullLiteral(x) && !b.converts(x, to) {
		b.refuseConversion(node, x, to)
		return b.bad(node)
	}
	if from == nil {
		return b.convert(x, to)
	}
	b.checkCastRange(node, x, to)
	if from != to && !b.castExists(x, to) {
		if b.surelyDiffers(x, to) && b.switchArms[x] == nil {
			source, target := contrast(x, to)
			b.report(errNoCast, node, "%s cannot be cast to %s", source, target)
		}
		made := b.bad(node, x)
		made.T = to
		return made
	}
	return b.cast(node, x, to)
}

func (b *binder) checkCastRange(node syntax.Node, x Expr, to *Type) {
	c, isConst := x.(*Const)
	if !isConst || b.isUnchecked {
		return
	}
	from, target := c.T.Underlying().Primitive, to.Underlying().Primitive
	if from.IsIntegral() && target.IsIntegral() && !arith.Fits(from, target, c.N) && b.isSure(x) && b.isKnown(to) {
		b.report(errCastOverflow, node, "this constant does not fit in %s; unchecked(...) would wrap it", to)
	}
}

func (b *binder) checkAs(n *syntax.As, x Expr, t *Type) {
	switch from := x.Type(); {
	case !b.isKnown(t):
	case !canBeNull(t):
		b.report(errAsValueType, n, "as cannot give %s, which cannot be null; use a cast", t)
	case t.Kind == symbols.TypeParam && !t.IsReference():
		b.report(errAsTypeParam, n, "as cannot give %s, which has no class constraint", t)
	case b.isNever(x, t) && t.NullableOf() == nil:
		b.report(errNoAs, n, "a value of type %s can never be %s", from, t)
	}
}

// isNever reports whether a value surely cannot be of a type at run time.
func (b *binder) isNever(x Expr, t *Type) bool {
	from := x.Type()
	return !from.IsOpen && !t.IsOpen && !mayRefer(unwrapped(from), unwrapped(t)) && b.isSure(x) && b.isKnown(t)
}

// checkTargetTyped makes a ?: whose branches have no common type report that, if C# is too old to give it its target's.
func (b *binder) checkTargetTyped(n *syntax.Conditional, open *openExpr) {
	if b.allows(syntax.FeatureTargetTypedConditional) {
		return
	}
	finish := open.finish
	open.finish = func(t *Type) Expr {
		switch {
		case !b.hasSureBranches(open):
		case t.Kind == symbols.Missing:
			b.reportNoCommonType(open)
		case open.fits(t):
			b.require(syntax.FeatureTargetTypedConditional, n)
		}
		return finish(t)
	}
}

func (b *binder) hasSureBranches(open *openExpr) bool {
	isPlain := func(x Expr) bool {
		t := x.Type()
		return isNullLiteral(x) || t != nil && !unwrapped(t).IsTuple() && !b.isNative(t) && !isSpan(t) && b.isSure(x)
	}
	return len(open.branches) > 1 && !slices.ContainsFunc(open.branches, func(x Expr) bool { return !isPlain(x) })
}

func (b *binder) reportNoCommonType(open *openExpr) {
	b.report(errNoCommonType, open, "this ?: has no type, since neither %s nor %s converts to the other",
		describe(open.branches[0]), describe(open.branches[1]))
}

// isSurelyVariable reports whether an expression is no constant. Decimal constants are calls in our trees.
func (b *binder) isSurelyVariable(x Expr) bool {
	return b.isSure(x) && Any(x, func(node syntax.Node) bool {
		switch n := node.(type) {
		case *Call:
			return n.Method.Owner.Primitive != symbols.Decimal
		case *Field:
			return n.T.Primitive != symbols.Decimal && !n.Field.Owner.IsApproximate()
		case *Property:
			return !n.Property.Owner.IsApproximate()
		case *Local, *Element, *New, *LocalCall, *Lambda:
			return true
		}
		return false
	})
}

// isOnlyForAttributes reports whether a value is one that an attribute takes, though it is no constant.
func isOnlyForAttributes(x Expr) bool {
	switch x.(type) {
	case *NewArray, *TypeOf:
		return true
	}
	return false
}

func (b *binder) checkConstant(where syntax.Node, x Expr, name string) {
	if isOnlyForAttributes(x) || b.isSurelyVariable(x) {
		about(b.report(errNotConstant, where, "the value of %s must be a constant", name), name, nil)
	}
}
