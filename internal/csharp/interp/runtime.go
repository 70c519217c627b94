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
type truncation struct {
	from, to     symbols.Primitive
	below, above float64 // the numbers between these are in the range of both the integer and int64
}

func newTruncation(from, to symbols.Primitive) *truncation {
	low, high := arith.Limits(to)
	return &truncation{from, to, float64(low) - 1, min(float64(high)+1, 1<<63)}
}

func (c *truncation) fits(f float64) bool { return f > c.below && f < c.above }

func (c *truncation) apply(t *Thread, v Value, pos int32) Value {
	if v.O != nil {
		return v
	}
	low, high := arith.Limits(c.to)
	n, _ := arith.Convert(c.from, c.to, v.N, false)
	switch f := v.Float(); {
	case f > c.below && f < float64(high)+1:
	case t.Runtime >= 9 && c.to >= symbols.Int:
		n = nearest(f, low, high)
	case t.Runtime >= 9, t.Runtime == UnknownRuntime, c.to == symbols.ULong && !math.Signbit(f):
		t.markInexactAtPos(pos, "a number out of range is converted in a way that differs between runtimes")
	}
	return Value{N: n}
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
