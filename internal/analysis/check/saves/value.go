package saves

import (
	"math/bits"

	"artificers-scrollwork/internal/csharp/syntax"
)

// value is an abstract number: one constant, one of a few small constants, or unknown (the zero value).
type value struct {
	known      bool
	n          int64
	candidates uint64 // for a number that is one of several small constants, a bit for each
}

func number(n int64) value { return value{known: true, n: n} }

// candidateBits has a bit for each number that the value may be, or is 0 if it may be any.
func (v value) candidateBits() uint64 {
	if v.known && v.n >= 0 && v.n < 64 {
		return 1 << v.n
	}
	return v.candidates
}

// joinValues returns the value after two paths have merged.
func joinValues(a, b value) value {
	switch {
	case a == b:
		return a
	case a.candidateBits() == 0 || b.candidateBits() == 0:
		return value{}
	}
	return value{candidates: a.candidateBits() | b.candidateBits()}
}

// cases lists the constants that a value may be, or else the value itself.
func (v value) cases() (all []value) {
	if v.candidates == 0 {
		return []value{v}
	}
	for left := v.candidates; left != 0; left &= left - 1 {
		all = append(all, number(int64(bits.TrailingZeros64(left))))
	}
	return all
}

// fold evaluates a comparison, the only kind of operator that versions and counts are tested with.
func fold(op syntax.Op, a, b value) value {
	var holds bool
	switch op {
	case syntax.OpEq, syntax.OpNe:
		holds = (a.n == b.n) == (op == syntax.OpEq)
	case syntax.OpLt, syntax.OpGe:
		holds = (a.n < b.n) == (op == syntax.OpLt)
	case syntax.OpGt, syntax.OpLe:
		holds = (a.n > b.n) == (op == syntax.OpGt)
	default:
		return value{}
	}
	if !a.known || !b.known {
		return value{}
	}
	if holds {
		return number(1)
	}
	return number(0)
}
