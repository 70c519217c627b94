// Package arith is C#'s arithmetic on primitives, shared by constant folding and the interpreter.
// Every value is an int64: integers sign- or zero-extended, float and double as the bits of a float64.
package arith

import (
	"cmp"
	"errors"
	"math"
	"math/big"

	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// The ways in which an operation can fail.
var (
	ErrDivideByZero = errors.New("division by zero")
	ErrOverflow     = errors.New("overflow")
)

// Bits returns the representation of a floating value.
func Bits(f float64) int64 { return int64(math.Float64bits(f)) }

// Float returns the floating value of a representation.
func Float(n int64) float64 { return math.Float64frombits(uint64(n)) }

// Bool returns the representation of a bool.
func Bool(b bool) int64 {
	if b {
		return 1
	}
	return 0
}

// Wrap truncates an integer to the width of its type.
func Wrap(p symbols.Primitive, n int64) int64 {
	switch p {
	case symbols.Int:
		return int64(int32(n))
	case symbols.UInt:
		return int64(uint32(n))
	case symbols.Byte:
		return int64(uint8(n))
	case symbols.SByte:
		return int64(int8(n))
	case symbols.Short:
		return int64(int16(n))
	case symbols.UShort, symbols.Char:
		return int64(uint16(n))
	default:
		return n
	}
}

func round(p symbols.Primitive, f float64) int64 {
	if p == symbols.Float {
		f = float64(float32(f))
	}
	return Bits(f)
}

// IsComparison reports whether op is one of ==, !=, <, <=, > and >=.
func IsComparison(op syntax.Op) bool { return op >= syntax.OpEq && op <= syntax.OpGe }

func compare[T cmp.Ordered](op syntax.Op, a, b T) int64 {
	switch op {
	case syntax.OpEq:
		return Bool(a == b)
	case syntax.OpNe:
		return Bool(a != b)
	case syntax.OpLt:
		return Bool(a < b)
	case syntax.OpLe:
		return Bool(a <= b)
	case syntax.OpGt:
		return Bool(a > b)
	default:
		return Bool(a >= b)
	}
}

// Binary applies an operator to two operands of type p. A shift's count is an int.
func Binary(op syntax.Op, p symbols.Primitive, a, b int64, checked bool) (int64, error) {
	switch {
	case p.IsFloating():
		return floating(op, p, Float(a), Float(b)), nil
	case IsComparison(op) && p == symbols.ULong:
		return compare(op, uint64(a), uint64(b)), nil
	case IsComparison(op):
		return compare(op, a, b), nil
	case op == syntax.OpDiv || op == syntax.OpRem:
		return divide(op, p, a, b)
	case op >= syntax.OpShl && op <= syntax.OpUshr:
		return shift(op, p, a, b), nil
	case checked && op <= syntax.OpMul && overflows(op, p, a, b):
		return 0, ErrOverflow
	}
	switch op {
	case syntax.OpAdd:
		a += b
	case syntax.OpSub:
		a -= b
	case syntax.OpMul:
		a *= b
	case syntax.OpAnd, syntax.OpAndAlso:
		a &= b
	case syntax.OpOr, syntax.OpOrElse:
		a |= b
	default:
		a ^= b
	}
	return Wrap(p, a), nil
}

func floating(op syntax.Op, p symbols.Primitive, a, b float64) int64 {
	switch op {
	case syntax.OpAdd:
		return round(p, a+b)
	case syntax.OpSub:
		return round(p, a-b)
	case syntax.OpMul:
		return round(p, a*b)
	case syntax.OpDiv:
		return round(p, a/b)
	case syntax.OpRem:
		return round(p, math.Mod(a, b))
	default:
		return compare(op, a, b)
	}
}

func divide(op syntax.Op, p symbols.Primitive, a, b int64) (int64, error) {
	switch {
	case b == 0:
		return 0, ErrDivideByZero
	case p == symbols.ULong && op == syntax.OpDiv:
		return int64(uint64(a) / uint64(b)), nil
	case p == symbols.ULong:
		return int64(uint64(a) % uint64(b)), nil
	case b == -1 && a != 0 && Wrap(p, -a) == a:
		return 0, ErrOverflow
	case op == syntax.OpDiv:
		return a / b, nil
	}
	return a % b, nil
}

func shift(op syntax.Op, p symbols.Primitive, a, count int64) int64 {
	isWide := p == symbols.Long || p == symbols.ULong
	count &= 63
	if !isWide {
		count &= 31
	}
	switch {
	case op == syntax.OpShl:
		return Wrap(p, a<<count)
	case op == syntax.OpShr && p != symbols.ULong:
		return a >> count
	case isWide:
		return int64(uint64(a) >> count)
	}
	return Wrap(p, int64(uint32(a)>>count))
}

func overflows(op syntax.Op, p symbols.Primitive, a, b int64) bool {
	x, y := big.NewInt(a), big.NewInt(b)
	if p == symbols.ULong {
		x.SetUint64(uint64(a))
		y.SetUint64(uint64(b))
	}
	switch op {
	case syntax.OpAdd:
		x.Add(x, y)
	case syntax.OpSub:
		x.Sub(x, y)
	default:
		x.Mul(x, y)
	}
	if p == symbols.ULong {
		return !x.IsUint64()
	}
	return !x.IsInt64() || Wrap(p, x.Int64()) != x.Int64()
}

// Unary applies -, ~ or ! to an operand of type p.
func Unary(op syntax.Op, p symbols.Primitive, a int64, checked bool) (int64, error) {
	switch {
	case op == syntax.OpNot:
		return a ^ 1, nil
	case op == syntax.OpComplement:
		return Wrap(p, ^a), nil
	case p.IsFloating():
		return Bits(-Float(a)), nil
	}
	return Binary(syntax.OpSub, p, 0, a, checked)
}
