package interp

import (
	"math"

	"artificers-scrollwork/internal/csharp/arith"
	"artificers-scrollwork/internal/csharp/symbols"
)

// Runtime is what a shard runs on: a major version of current .NET, such as 8, or one of the constants.
type Runtime int

// The runtimes that have no such version.
const (
	UnknownRuntime Runtime = -1 // behaves as the Framework, and marks the result inexact where that matters
	Framework      Runtime = 0  // .NET Framework 4, or Mono
)

// Since reports whether the shard runs on a version of current .NET, or a later one. Ask only when the
// answer changes a result, since it marks the result inexact if the runtime is not known.
func (t *Thread) Since(version Runtime) bool {
	if t.Runtime == UnknownRuntime {
		t.MarkInexact("this differs between .NET Framework and current .NET, " +
			"and no project file names the target framework")
	}
	return t.Runtime >= version
}

// truncation converts a float or double to an integer, unchecked. Out of range, .NET 9 and later give the
// nearest integer of the type, and earlier runtimes whatever the processor does.
func truncation(x exprCode, from, to symbols.Primitive, pos int32) exprCode {
	low, high := arith.Limits(to)
	below, above := float64(low)-1, float64(high)+1
	return func(t *Thread) Value {
		a := x(t)
		if a.O != nil {
			return a
		}
		f := a.Float()
		if f > below && f < above && to != symbols.ULong {
			return Int(int64(f))
		}
		n, _ := arith.Convert(from, to, a.N, false)
		switch {
		case f > below && f < above:
		case t.Runtime >= 9 && to >= symbols.Int:
			n = nearest(f, low, high)
		case t.Runtime >= 9, t.Runtime == UnknownRuntime, to == symbols.ULong && !math.Signbit(f):
			t.markInexactAtPos(pos, "a number out of range is converted in a way that differs between runtimes")
		}
		return Value{N: n}
	}
}

// nearest returns the limit that a number lies beyond, or 0 for NaN.
func nearest(f float64, low int64, high uint64) int64 {
	switch {
	case math.IsNaN(f):
		return 0
	case f < 0:
		return low
	}
	return int64(high)
}
