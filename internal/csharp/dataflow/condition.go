package dataflow

import (
	"slices"

	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

func isBool(x bind.Expr) bool { return x.Type() != nil && x.Type().Primitive == symbols.Bool }

// condition walks a test, and returns the states in which it is true and false.
func (c *checker) condition(node bind.Expr) (whenTrue, whenFalse state) {
	switch x := node.(type) {
	case *bind.Const:
		if x.N != 0 {
			return c.state, state{}
		}
		return state{}, c.state
	case *bind.Unary:
		if x.Op == syntax.OpNot {
			whenFalse, whenTrue = c.condition(x.X)
			return whenTrue, whenFalse
		}
	case *bind.Binary:
		if x.Op == syntax.OpAndAlso || x.Op == syntax.OpOrElse {
			return c.logical(x)
		}
	case *bind.Sequence:
		c.values(x.Steps)
		if isConstantPattern(x) {
			c.value(x.Result)
			return state{}, state{}
		}
		return c.condition(x.Result)
	case *bind.Conditional:
		return c.conditional(x)
	}
	c.value(node)
	if mayBeConstant(node) {
		return state{}, state{}
	}
	switch x := node.(type) {
	case *bind.IsNull:
		if isNeverNull(x.X) {
			return state{}, c.state
		}
	case *bind.IsType:
		if isNeverNull(x.X) && x.X.Type().Kind != symbols.TypeParam {
			return c.state, state{}
		}
	}
	return c.state, c.state
}

// isConstantPattern reports whether a pattern tests what may be a constant, which the compiler matches by itself.
func isConstantPattern(x *bind.Sequence) bool {
	stored, isStored := x.Steps[0].(*bind.Assign)
	return isStored && is[*bind.Unknown](stored.Value) && mayBeConstant(stored.Value)
}

func isNeverNull(x bind.Expr) bool {
	return x.Type() != nil && x.Type().IsValue() && x.Type().NullableOf() == nil
}

func (c *checker) logical(x *bind.Binary) (whenTrue, whenFalse state) {
	leftTrue, leftFalse := c.condition(x.X)
	if x.Op == syntax.OpAndAlso {
		c.state = leftTrue
		whenTrue, whenFalse = c.condition(x.Y)
		return whenTrue, join(whenFalse, leftFalse)
	}
	c.state = leftFalse
	whenTrue, whenFalse = c.condition(x.Y)
	return join(whenTrue, leftTrue), whenFalse
}

func (c *checker) binary(x *bind.Binary) {
	switch x.Op {
	case syntax.OpAndAlso, syntax.OpOrElse:
		c.unsplit(x, join)
	case syntax.OpEq, syntax.OpNe:
		c.operand(x.X)
		c.operand(x.Y)
	default:
		c.value(x.X)
		c.value(x.Y)
	}
}

// operand walks a value that is compared or matched. The compiler follows a test through == true and the like, and we
// take whatever the test may assign as assigned.
func (c *checker) operand(x bind.Expr) {
	if isBool(x) {
		c.unsplit(x, joinAssigned)
	} else {
		c.value(x)
	}
}

// unsplit walks a test whose result is only a value, so that what follows is reached even if it may be a constant.
func (c *checker) unsplit(x bind.Expr, merge func(a, b state) state) {
	wasReachable := c.isReachable
	c.state = merge(c.condition(x))
	c.isReachable = wasReachable && (c.isReachable || !bind.Any(x, is[*bind.Throw]))
}

// conditional walks ?:, a switch expression, or what ?., ?? and the operators on nullable values are lowered to. The
// compiler has rules of its own for those last, as in a?.F(out b) == true, so what either branch assigns counts.
func (c *checker) conditional(x *bind.Conditional) (whenTrue, whenFalse state) {
	branch := func(entry state, value bind.Expr) (state, state) {
		c.state = entry
		if isBool(value) && x.IsWritten {
			return c.condition(value)
		}
		c.operand(value)
		return c.state, c.state
	}
	chosen, other := c.condition(x.Cond)
	thenTrue, thenFalse := branch(chosen, x.Then)
	elseTrue, elseFalse := branch(other, x.Else)
	if !x.IsWritten {
		either := joinAssigned(thenTrue, elseTrue)
		return either, either
	}
	return join(thenTrue, elseTrue), join(thenFalse, elseFalse)
}

// mayBeConstant reports whether the compiler may know an expression's value, even though the binder may not.
func mayBeConstant(node bind.Expr) bool {
	isVarying := func(x bind.Expr) bool { return !mayBeConstant(x) }
	switch x := node.(type) {
	case *bind.Const, *bind.Default:
		return true
	case *bind.Local:
		return x.Var.IsConst
	case *bind.Unknown:
		// A value of a missing type may stand for the type of the same name, as in Color.Red.
		return !x.IsInvoked && !slices.ContainsFunc(x.Operands, func(each bind.Expr) bool {
			mayBeType := !is[*bind.Unknown](each) && each.Type() != nil && each.Type().Kind == symbols.Missing
			return !mayBeType && isVarying(each)
		})
	case *bind.Call:
		return x.X == nil && x.Method.Owner.Primitive == symbols.Decimal && !slices.ContainsFunc(x.Args, isVarying)
	case *bind.Unary:
		return mayBeConstant(x.X)
	case *bind.Convert:
		return mayBeConstant(x.X)
	case *bind.IsNull:
		return mayBeConstant(x.X)
	case *bind.IsType:
		return mayBeConstant(x.X)
	case *bind.Binary:
		return mayBeConstant(x.Y) && mayBeConstant(x.X)
	case *bind.Concat:
		return !slices.ContainsFunc(x.Parts, isVarying)
	case *bind.Conditional:
		return mayBeConstant(x.Cond) && mayBeConstant(x.Then) && mayBeConstant(x.Else)
	}
	return false
}
