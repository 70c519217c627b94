package bind

import (
	"slices"

	"artificers-scrollwork/internal/csharp/arith"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// checkedBinary applies an operator that is written, perhaps as part of a compound assignment.
func (b *binder) checkedBinary(node syntax.Node, op syntax.Op, x, y Expr) Expr {
	if b.refuseMethodOperand(node, op, x, y) || b.refuseMethodOperand(node, op, y, x) {
		return b.bad(node, x, y)
	}
	if op == syntax.OpCoalesce && (x.Type() == nil || isMissing(y)) {
		return b.bad(node, x, y)
	} else if op == syntax.OpCoalesce {
		x = b.toNatural(x)
	}
	isLogical := op == syntax.OpAndAlso || op == syntax.OpOrElse
	if !isLogical && op != syntax.OpCoalesce {
		x, y = b.typedOperand(op, x, y), b.typedOperand(op, y, x)
	}
	mark, doubts := b.mark(), b.doubts
	var made Expr
	switch {
	case isLogical:
		made = b.logical(node.(*syntax.Binary), x, y)
	case op == syntax.OpCoalesce:
		made = b.coalesce(node, x, y)
	default:
		made = b.binary(node, op, x, y)
	}
	if b.doubts == doubts && !b.isTooLenient(op, x, y, made) {
		b.checkArithmetic(node, op, x, y, made)
		return made
	}
	if y.Type() == nil && !isNullLiteral(y) || x.Type() == nil && !isNullLiteral(x) {
		return made // its conversion has said what is wrong
	}
	b.retract(mark)
	if !b.areSureOperands(op, x, y) {
		if isLogical || made.Type() == b.stringType {
			return made
		}
		return b.bad(node, made)
	}
	code := errBadOperands
	if isMixedSign(x, y, made) {
		code = errAmbiguousOperator
	}
	b.report(code, node, "the operator %s cannot be applied to %s and %s", op, describe(x), describe(y))
	return b.bad(node, x, y)
}

// typedOperand converts a lambda, method or other operand without a type, so that its errors are its own.
func (b *binder) typedOperand(op syntax.Op, x, other Expr) Expr {
	switch t := other.Type(); x.(type) {
	case *unboundLambda, *methodGroup:
		if t != nil && t.Kind == symbols.Delegate {
			return b.convert(x, t)
		}
		return b.bad(x)
	case *openExpr:
		if op == syntax.OpAdd && t == b.stringType && !b.converts(x, t) {
			return b.convert(x, b.objectType)
		}
	case *openTuple:
		if isEquality(op) {
			b.require(syntax.FeatureTupleEquality, x)
		}
	}
	return b.withTypeOf(x, other)
}

func (b *binder) refuseMethodOperand(node syntax.Node, op syntax.Op, x, other Expr) bool {
	group, isGroup := x.(*methodGroup)
	if !isGroup || other.Type() == nil || other.Type().Kind == symbols.Delegate || op == syntax.OpCoalesce {
		return false
	}
	if b.isSure(x, other) && b.surelyMismatches(group, other.Type()) && !b.mayOverload(op, other.Type()) {
		about(b.report(errBadOperands, node, "the operator %s cannot be applied to the method %s; write () after it",
			op, group.name), group.name, group.owner)
	}
	return true
}

func (b *binder) mayOverload(op syntax.Op, t *Type) bool {
	return t != b.stringType && operators(nil, t, operatorNames[op]) != nil
}

// isTooLenient reports whether the binder, which trusts that code compiles, has applied an operator that C# lacks.
func (b *binder) isTooLenient(op syntax.Op, x, y, made Expr) bool {
	left, right := x.Type(), y.Type()
	switch {
	case op == syntax.OpCoalesce:
		return !canBeNull(left)
	case isEquality(op) && (left == nil) != (right == nil):
		t := left
		if t == nil {
			t = right
		}
		return t.Kind == symbols.Struct && t.Primitive == symbols.NotPrimitive && t.NullableOf() == nil &&
			operators(operators(nil, t, operatorNames[op]), t, "op_Implicit") == nil
	case left == nil || right == nil:
		return false
	case op == syntax.OpAdd && left.Kind == symbols.Enum && right.Kind == symbols.Enum:
		return true
	}
	return isMixedSign(x, y, made)
}

// isMixedSign reports whether a ulong has met a signed integer, for which only the floating operators are left.
func isMixedSign(x, y, made Expr) bool {
	binary, isBinary := made.(*Binary)
	return isBinary && binary.X.Type().Primitive == symbols.Float && x.Type() != nil && y.Type() != nil &&
		x.Type().Primitive.IsIntegral() && y.Type().Primitive.IsIntegral()
}

// areSureOperands reports whether the compiler has no operator for operands for which we have none.
func (b *binder) areSureOperands(op syntax.Op, operands ...Expr) bool {
	name := operatorNames[op]
	for _, x := range operands {
		t := x.Type()
		if t == nil {
			if op != syntax.OpAndAlso && op != syntax.OpOrElse && !isEquality(op) { // it may be lifted
				return false
			}
			continue
		}
		t = unwrapped(t)
		hasStaticMembers := t.Kind == symbols.Interface || t.Kind == symbols.TypeParam && len(t.Interfaces()) > 0
		hasStaticMembers = hasStaticMembers && b.allows(syntax.FeatureNullableReference)
		if !b.isSure(x) || b.isNative(t) || t.IsTuple() || hasStaticMembers ||
			t.Named(name+"Assignment") != nil || b.mayBeInExtensionBlock(name) || b.mayBecomeOperand(op, t) {
			return false
		}
	}
	return true
}

// mayBecomeOperand reports whether a type's own conversions lead to operators that the binder does not try.
func (b *binder) mayBecomeOperand(op syntax.Op, t *Type) bool {
	if t.Primitive != symbols.NotPrimitive {
		return false
	}
	return slices.ContainsFunc(operators(nil, t, "op_Implicit"), func(operator symbols.Ref) bool {
		to := operator.Result()
		return to != t && (to.Kind == symbols.Enum || to.Kind == symbols.Delegate || to.NullableOf() != nil ||
			to.Primitive == symbols.Decimal || to == b.stringType && op == syntax.OpAdd)
	})
}

// checkArithmetic reports constants that overflow or divide by zero.
func (b *binder) checkArithmetic(node syntax.Node, op syntax.Op, x, y, made Expr) {
	left, isLeftConst := x.(*Const)
	right, isRightConst := y.(*Const)
	if !isLeftConst || !isRightConst || op < syntax.OpAdd || op > syntax.OpRem || !made.Type().Primitive.IsIntegral() {
		return
	}
	if op >= syntax.OpDiv && right.N == 0 {
		b.report(errDivisionByZero, node, "this divides by the constant zero")
		return
	}
	_, err := arith.Binary(op, made.Type().Primitive, left.N, right.N, true)
	if err != nil && op < syntax.OpDiv && !b.isUnchecked {
		b.report(errOverflow, node, "this constant does not fit in %s; unchecked(...) would wrap it", made.Type())
	}
}

func (b *binder) checkedUnary(n *syntax.Unary) Expr {
	x := b.operandOf(n, n.X, errBadOperand)
	mark, doubts := b.mark(), b.doubts
	made := b.unary(n, n.Op, x)
	p := x.Type().Primitive
	isRefused := n.Op == syntax.OpComplement && p.IsFloating() || n.Op == syntax.OpNeg && p == symbols.ULong
	if b.doubts == doubts && !isRefused {
		return made
	}
	b.retract(mark)
	if b.areSureOperands(n.Op, x) {
		b.report(errBadOperand, n, "the operator %s cannot be applied to %s", n.Op, x.Type())
	}
	return b.bad(n, made)
}

// checkIncrement reports ++ or -- on a type that has neither.
func (b *binder) checkIncrement(n *syntax.Unary, x Expr) {
	t := unwrapped(x.Type())
	if !isNumber(t) && operators(operators(nil, t, operatorNames[n.Op]), t, "op_Implicit") == nil &&
		b.areSureOperands(n.Op, x) || t == b.stringType && b.isSure(x) {
		b.report(errBadOperand, n, "the operator %s cannot be applied to %s", n.Op, x.Type())
	}
}

// checkedCompound returns the value that x op= y stores.
func (b *binder) checkedCompound(n *syntax.Assign, target, value Expr) Expr {
	t, result := target.Type(), b.checkedBinary(n, n.Op, target, value)
	if result.Type() == t || b.converts(result, t) {
		return result
	}
	// A built-in operator's result is cast back if the right operand fits the variable.
	if !isNumber(unwrapped(result.Type())) || !b.castExists(result, t) || !isShift(n.Op) && !b.converts(value, t) {
		b.refuseConversion(n, result, t)
	}
	return b.cast(n, result, t)
}
