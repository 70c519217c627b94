package interp

import (
	"fmt"

	"artificers-scrollwork/internal/csharp/arith"
	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// cond compiles an expression that decides a branch.
func (c *compiler) cond(node bind.Expr) condCode {
	c.descend()
	defer c.ascend()
	pos := node.Range().Start
	switch n := node.(type) {
	case *bind.Binary:
		if n.Op == syntax.OpAndAlso || n.Op == syntax.OpOrElse {
			x, y := c.cond(n.X), c.cond(n.Y)
			if n.Op == syntax.OpAndAlso {
				return func(t *Thread) bool { return x(t) && y(t) }
			}
			return func(t *Thread) bool { return x(t) || y(t) }
		}
		if arith.IsComparison(n.Op) && c.hasOperators(n.X) {
			return c.comparison(n)
		}
	case *bind.Unary:
		x := c.cond(n.X)
		return func(t *Thread) bool {
			// An unknown condition is false however it is negated, so that a loop on it ends.
			unknowns := t.unknownBranches
			return !x(t) && t.unknownBranches == unknowns
		}
	case *bind.IsNull:
		x, isBoxed := c.expr(n.X), c.typeOf(n.X.Type()).isBoxed
		return func(t *Thread) bool {
			o := x(t).O
			return !isBoxed && (o == nil || o == unknownObject && t.unknownBranch(pos))
		}
	case *bind.IsType:
		x, is := c.boxed(n.X), typeTest(c.typeOf(n.Target), pos)
		return func(t *Thread) bool {
			o := x(t).O
			if o == unknownObject {
				return t.unknownBranch(pos)
			}
			return o != nil && is(t, o.Type)
		}
	}
	x := c.expr(node)
	return func(t *Thread) bool {
		v := x(t)
		return v.N != 0 || v.O != nil && t.unknownBranch(pos)
	}
}

func (c *compiler) truthValue(node bind.Expr) exprCode {
	holds := c.cond(node)
	return func(t *Thread) Value { return Bool(holds(t)) }
}

// MayBe reports whether this type has a missing base, through which it might inherit from a library type.
func (of *Type) MayBe(target *Type) bool {
	wanted := target.Symbol
	isInheritable := wanted.Origin == symbols.Library && !wanted.IsValue() && wanted.Primitive != symbols.String
	return isInheritable && of.Symbol.MissingBase() != nil
}

// typeTest caches its last answer, since one site mostly sees one type.
func typeTest(target *Type, pos int32) func(*Thread, *Type) bool {
	var last *Type
	var answer, isUncertain bool
	return func(t *Thread, of *Type) bool {
		if of != last {
			isClass := target.Symbol.Kind == symbols.Class && target.Primitive != symbols.Object
			isBorrowed := of != target && of.Symbol.BorrowsBase() && isClass
			last, answer = of, of.Is(target) && !isBorrowed
			isUncertain = !answer && of.MayBe(target)
		}
		if isUncertain {
			t.markInexactAtPos(pos, "a type test depends on a type that is not available")
		}
		return answer
	}
}

// The orders of two integers, as bits, and the ones for which each comparison holds.
const (
	less = 1 << iota
	equal
	greater
)

var orders = map[syntax.Op]int{
	syntax.OpEq: equal, syntax.OpNe: less | greater, syntax.OpLt: less,
	syntax.OpLe: less | equal, syntax.OpGt: greater, syntax.OpGe: greater | equal,
}

func (c *compiler) comparison(n *bind.Binary) condCode {
	op, pos := n.Op, n.Start
	p, wanted := c.typeOf(n.X.Type()).Primitive, orders[op]
	if p.IsIntegral() && p != symbols.ULong {
		if fused := c.fusedComparison(n); fused != nil {
			return fused
		}
	}
	x, y := c.expr(n.X), c.expr(n.Y)
	switch {
	case p == symbols.Object && c.mayCompareStrings(n):
		return func(t *Thread) bool {
			a, b := x(t), y(t)
			if a.O == unknownObject || b.O == unknownObject {
				return t.unknownBranch(pos)
			}
			return (a.O == b.O || t.isSameString(a, b, pos)) == (wanted == equal)
		}
	case p == symbols.String || p == symbols.Object:
		return func(t *Thread) bool {
			a, b := x(t), y(t)
			if a.O == unknownObject || b.O == unknownObject {
				return t.unknownBranch(pos)
			}
			isSame := a.O == b.O || p == symbols.String && a.O != nil && b.O != nil && a.Text() == b.Text()
			return isSame == (wanted == equal)
		}
	case p.IsFloating() || p == symbols.ULong:
		return func(t *Thread) bool {
			a, b := x(t), y(t)
			if a.O != nil || b.O != nil {
				return t.unknownBranch(pos)
			}
			result, _ := arith.Binary(op, p, a.N, b.N, false)
			return result != 0
		}
	}
	return func(t *Thread) bool {
		if a, b := x(t), y(t); a.O == nil && b.O == nil {
			return order(a.N, b.N)&wanted != 0
		}
		return t.unknownBranch(pos)
	}
}

// mayCompareStrings reports whether the shard's code may be asking if two strings are one object.
// The library asks that only to save a call to Equals.
func (c *compiler) mayCompareStrings(n *bind.Binary) bool {
	mayBeString := func(x bind.Expr) bool {
		if widened, isConversion := x.(*bind.Convert); isConversion {
			x = widened.X
		}
		return c.program.stringType.Is(c.typeOf(x.Type()))
	}
	isObservable := c.Origin() != symbols.Library || c.Member != nil && c.Name == "ReferenceEquals"
	return isObservable && mayBeString(n.X) && mayBeString(n.Y)
}

// hasOperators is false for a generic number whose type argument is no primitive.
func (c *compiler) hasOperators(x bind.Expr) bool {
	p := c.typeOf(x.Type()).Primitive
	return p != symbols.NotPrimitive && p != symbols.Decimal
}

func (c *compiler) binary(n *bind.Binary) exprCode {
	if !c.hasOperators(n.X) {
		return c.fault(n.Typed, "generic operators work only on primitives")
	}
	if arith.IsComparison(n.Op) || n.Op == syntax.OpAndAlso || n.Op == syntax.OpOrElse {
		return c.truthValue(n)
	}
	x, op, checked, pos := c.expr(n.X), n.Op, n.Checked, n.Start
	p := c.typeOf(n.X.Type()).Primitive
	isIntSum := p == symbols.Int && !checked && (op == syntax.OpAdd || op == syntax.OpSub)
	if k, isConst := n.Y.(*bind.Const); isConst && isIntSum {
		amount := k.N
		if op == syntax.OpSub {
			amount = -amount
		}
		return func(t *Thread) Value {
			a := x(t)
			if a.O != nil {
				return a
			}
			return Value{N: int64(int32(a.N + amount))}
		}
	}
	y := c.expr(n.Y)
	if fused := fusedArithmetic(op, p, x, y); fused != nil && !checked {
		return fused
	}
	return func(t *Thread) Value {
		a, b := x(t), y(t)
		if a.O != nil || b.O != nil {
			return Unknown
		}
		result, err := arith.Binary(op, p, a.N, b.N, checked)
		if err != nil {
			t.arithmeticFault(pos, err)
		}
		return Value{N: result}
	}
}

// numeric applies a function of one number that may overflow.
func numeric(x exprCode, pos int32, apply func(int64) (int64, error)) exprCode {
	return func(t *Thread) Value {
		a := x(t)
		if a.O != nil {
			return a
		}
		result, err := apply(a.N)
		if err != nil {
			t.arithmeticFault(pos, err)
		}
		return Value{N: result}
	}
}

func (c *compiler) unary(n *bind.Unary) exprCode {
	op, p, checked := n.Op, c.typeOf(n.T).Primitive, n.Checked
	return numeric(c.expr(n.X), n.Start, func(a int64) (int64, error) { return arith.Unary(op, p, a, checked) })
}

// boxed compiles an expression as an object.
func (c *compiler) boxed(node bind.Expr) exprCode {
	x, of := c.expr(node), c.typeOf(node.Type())
	if !of.isBoxed {
		return x
	}
	return func(t *Thread) Value { return t.Box(of, x(t)) }
}

func (c *compiler) convert(n *bind.Convert) exprCode {
	from, to, pos := c.typeOf(n.X.Type()), c.typeOf(n.T), n.Start
	switch {
	case n.Kind == bind.Retype || from == to:
		return c.expr(n.X)
	case n.Kind == bind.Numeric:
		source, target, checked := from.Primitive, to.Primitive, n.Checked
		if source == target || target.IsIntegral() && arith.Widens(source, target) {
			return c.expr(n.X)
		}
		if source.IsIntegral() && target.IsIntegral() && !checked {
			x := c.expr(n.X)
			return func(t *Thread) Value { a := x(t); return known(a, a, Int(arith.Wrap(target, a.N))) }
		}
		if source.IsFloating() && target.IsIntegral() && !checked {
			return truncation(c.expr(n.X), source, target, pos)
		}
		apply := func(a int64) (int64, error) { return arith.Convert(source, target, a, checked) }
		return numeric(c.expr(n.X), pos, apply)
	case n.Kind == bind.Unwrap:
		x := c.expr(n.X)
		return func(t *Thread) Value { return Unbox(to, x(t)) }
	case n.Kind == bind.Upcast && !to.isBoxed:
		return c.boxed(n.X)
	}
	x, is, isTry := c.boxed(n.X), typeTest(to, pos), n.Kind == bind.TryCast
	return func(t *Thread) Value {
		v := x(t)
		switch o := v.O; {
		case o == nil && to.isBoxed:
			t.nullReference(pos)
		case o == nil || o == unknownObject || is(t, o.Type):
		case isTry:
			return Value{}
		case !to.isBoxed || !o.Type.isBoxed || to.Primitive != o.Type.Primitive || !to.Primitive.IsIntegral():
			// The exception is an enum, which unboxes as its underlying type and the other way round.
			t.invalidCast(pos, o.Type, to)
		}
		return Unbox(to, v)
	}
}

func (t *Thread) invalidCast(pos int32, from, to *Type) {
	message := "Specified cast is not valid."
	if !to.IsValue() || t.Runtime > 0 {
		source, target := RuntimeFullName(from.Symbol), RuntimeFullName(to.Symbol)
		message = fmt.Sprintf("Unable to cast object of type '%s' to type '%s'.", source, target)
	}
	t.at(pos)
	if from.Symbol.MissingBase() != nil || to.Symbol.HasMissing {
		t.MarkInexact("a cast involves a type that is not available")
	}
	t.Throw("System.InvalidCastException", message)
}
