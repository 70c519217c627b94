// Package trace records the calls, branches and returns of a run, as a tree of call paths.
package trace

import (
	"strings"

	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/sim/eval"
)

// Positions that stand for no place in the code.
const (
	// Indirect is the position of the calls that come from the library, or from no code at all.
	Indirect = -1
	// AtEnd is the position of the value that a call ended with.
	AtEnd = -1
)

// Call is all that the calls along one call path did, so the rounds of a loop share one.
// A position is a byte offset in the file of its member.
type Call struct {
	Member  *symbols.Member // for a lambda or local function, the member that it is written in
	Lambda  *bind.Function  // nil unless it is of a lambda or local function
	Caller  *Call
	Reads   []Read
	ThrewAt int32 // 0 unless the run's exception passed through it

	fn       *interp.Func // nil for the root
	owner    *Call        // of a lambda, the call of its member; else itself
	args     []interp.Value
	forced   map[syntax.Extent]int
	callees  map[int32][]*Call
	nested   map[int32]*Call // a member's lambdas and local functions, by their start
	branches map[branch]bool
	returns  map[int32]interp.Value
}

// branch is a condition and one of its outcomes, as interp.Tracer numbers them.
type branch struct {
	condition syntax.Extent
	outcome   int
}

// Read is a read of an input, and the position whose evaluation caused it.
type Read struct {
	Pos      int32
	Key      string
	IsDirect bool // no other script's code came between
}

// IsOf reports whether this is a call of a method, or of one that overrides or implements it.
func (c *Call) IsOf(m *symbols.Member) bool {
	return c.Lambda == nil && (c.Member.Name == m.Name || strings.HasSuffix(c.Member.Name, "."+m.Name))
}

// CalleesAt lists the calls that were made at a position.
func (c *Call) CalleesAt(pos int32) []*Call { return c.callees[pos] }

// Nested returns the call of a lambda or local function of the same member, or nil. The receiver may be nil.
func (c *Call) Nested(fn *bind.Function) *Call {
	if c == nil {
		return nil
	}
	return c.owner.nested[fn.Body.Start]
}

// Took reports whether a condition had an outcome: 1 or 0, or the index of a switch's section (-1 for none).
func (c *Call) Took(condition syntax.Extent, outcome int) bool {
	return c.branches[branch{condition, outcome}]
}

// Operand returns a value of the first call: this for 0, and else an argument, counting from 1.
// It is null if there is none. The receiver may be nil.
func (c *Call) Operand(i int) eval.Value {
	if c == nil || c.fn == nil {
		return eval.Value{}
	}
	slot := i
	if c.Lambda != nil || c.Member.IsStatic() {
		slot--
	}
	switch {
	case slot < 0 || slot >= len(c.args):
		return eval.Value{}
	case c.Lambda == nil && i > 0 && i <= len(c.Member.Params()):
		return eval.Wrap(c.fn.ParamType(i-1), c.args[slot])
	}
	return eval.Wrap(nil, c.args[slot])
}

// Returned gives the first value that the return statement at a position gave, and whether it ran.
func (c *Call) Returned(pos int32) (eval.Value, bool) {
	v, isRecorded := c.returns[pos]
	if !isRecorded {
		return eval.Value{}, false
	}
	return eval.Wrap(c.fn.ResultType(), v), true
}

// ReturnCount counts the positions that Returned knows, AtEnd included.
func (c *Call) ReturnCount() int { return len(c.returns) }

// LastWithin returns the last position in a span at which anything was recorded, or 0.
func (c *Call) LastWithin(span syntax.Extent) (last int32) {
	consider := func(pos int32) {
		if span.Start <= pos && pos <= span.End {
			last = max(last, pos)
		}
	}
	for pos := range c.callees {
		consider(pos)
	}
	for pos := range c.returns {
		consider(pos)
	}
	for each := range c.branches {
		consider(each.condition.Start)
	}
	return last
}

// Touches reports whether anything was recorded in a span.
func (c *Call) Touches(span syntax.Extent) bool { return c.LastWithin(span) > 0 }
