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
	UnknownRuntime Runtime = -1 // behaves as the Framework, and puts the result in doubt where that matters
	Framework      Runtime = 0  // .NET Framework 4, or Mono
)

// Since reports whether the shard runs on a version of current .NET, or a later one. Ask only when the
// answer changes a result, for it puts the result in doubt if the runtime is not known.
func (t *Thread) Since(version Runtime) bool {
	if t.Runtime == UnknownRuntime {
		t.Doubt("this differs between .NET Framework and current .NET, and no project file names the target framework")
	}
	return t.Runtime >= version
}

const outOfRange = "a number out of range is converted in a way that differs between runtimes"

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
		isInRange := f > below && f < above
		if !isInRange && (t.Runtime == UnknownRuntime || to == symbols.ULong && t.Runtime < 9 && !math.Signbit(f)) {
			t.doubtAt(pos, outOfRange)
		}
		if isInRange || t.Runtime < 9 {
			n, _ := arith.Convert(from, to, a.N, false)
			return Value{N: n}
		}
		switch {
		case to < symbols.Int:
			t.doubtAt(pos, outOfRange)
		case math.IsNaN(f):
			return Value{}
		}
		if f < 0 {
			return Value{N: low}
		}
		return Value{N: int64(high)}
	}
}
