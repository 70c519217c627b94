package flow

import (
	"slices"
	"strings"

	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// activation is all that the calls along one call path did. The rounds of a loop fall together in it.
type activation struct {
	fn      *interp.Func
	parent  *activation
	home    *activation    // that of the member which a lambda is written in; else itself
	args    []interp.Value // of the first call
	steered *steered

	calls   map[int32][]*activation
	nested  map[int32]*activation // a member's lambdas and local functions, by their start
	ways    map[way]bool
	returns map[int32]interp.Value
	reads   []read
	threwAt int32 // 0 unless the run's exception passed through it
}

// way is a condition, and the branch that it took.
type way struct {
	span  syntax.Extent
	taken int
}

// read is an input, and the place whose evaluation read it.
type read struct {
	pos      int32
	key      string
	isDirect bool
}

// isCallOf reports whether an activation is of a method, or of one that replaces it.
func isCallOf(a *activation, m *symbols.Member) bool {
	return a.fn.Lambda() == nil && (a.fn.Name == m.Name || strings.HasSuffix(a.fn.Name, "."+m.Name))
}

// call returns the activation of a step's call, or nil if the run did not make it.
func (a *activation) call(s *step) *activation {
	switch {
	case a == nil:
	case s.local != nil && slices.Contains(a.calls[s.pos], a.within(s.local)):
		return a.within(s.local)
	case s.callee.Member != nil:
		for _, each := range a.calls[s.pos] {
			if isCallOf(each, s.callee.Member) || s.callee.Owner.Kind == symbols.Delegate {
				return each
			}
		}
	}
	return nil
}

// within returns the activation of a lambda or local function of the same member, or nil.
func (a *activation) within(inner *routine) *activation {
	if a == nil {
		return nil
	}
	return a.home.nested[inner.fn.Body.Start]
}

// operand returns a value of the first call: the receiver for 0, and else an argument.
func (a *activation) operand(i int) interp.Value {
	if a != nil && (a.fn.Lambda() != nil || a.fn.IsStatic()) {
		i--
	}
	if a == nil || i < 0 || i >= len(a.args) {
		return interp.Value{}
	}
	return a.args[i]
}

// lastWithin returns the last place in a span at which anything was recorded, or 0.
func (a *activation) lastWithin(span syntax.Extent) (last int32) {
	consider := func(pos int32) {
		if contains(span, pos) {
			last = max(last, pos)
		}
	}
	for pos := range a.calls {
		consider(pos)
	}
	for pos := range a.returns {
		consider(pos)
	}
	for each := range a.ways {
		consider(each.span.Start)
	}
	return last
}

func (a *activation) touches(span syntax.Extent) bool { return a.lastWithin(span) > 0 }
