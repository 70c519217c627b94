package saves

import (
	"maps"
	"slices"
	"strings"

	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// Types alone cannot show that a loop of two ints is read as a loop of one, or that the int under one save flag is
// read under another. So where both methods have the same loops or test the same flag, each iteration or test is a
// sync point: it writes a syncMark, which the other method must read at the same place.

// site is a piece of code together with the call stack that reaches it.
type site struct {
	node  syntax.Node
	frame *frame
}

// controlFlow is the loops and flag tests that a run has met.
type controlFlow struct {
	loops       map[site]bool
	flags       map[*symbols.Member]map[*bind.If]bool // true where the branch uses the stream
	mentioned   map[*symbols.Member]bool              // constants, flags among them
	hasOpenLoop bool                                  // one without a condition, whose last iteration only breaks
}

func newControlFlow() controlFlow {
	return controlFlow{
		loops:     map[site]bool{},
		flags:     map[*symbols.Member]map[*bind.If]bool{},
		mentioned: map[*symbols.Member]bool{},
	}
}

// syncPoints says where marks are written and read.
type syncPoints struct {
	loops bool
	tests map[*bind.If]bool
	never map[*bind.If]bool // tests of flags that are only read, for the sake of older saves
}

// newSyncPoints pairs the loops and flag tests of the two methods. It returns nil if none pair up.
func newSyncPoints(writing, reading controlFlow) *syncPoints {
	s := &syncPoints{tests: map[*bind.If]bool{}, never: map[*bind.If]bool{}}
	s.loops = len(writing.loops) > 0 && len(writing.loops) == len(reading.loops) && !reading.hasOpenLoop
	written := map[*symbols.Type]bool{}
	for flag := range writing.flags {
		written[flag.Owner] = true
	}
	for flag, reads := range reading.flags {
		writes := writing.flags[flag]
		w, r := onlyTest(writes), onlyTest(reads)
		if w != nil && r != nil && (writes[w] || reads[r]) {
			s.tests[w], s.tests[r] = true, true
		} else if writes == nil && !writing.mentioned[flag] && written[flag.Owner] {
			maps.Copy(s.never, reads)
		}
	}
	if !s.loops && len(s.tests)+len(s.never) == 0 {
		return nil
	}
	return s
}

// onlyTest returns the one test of a flag, or else the one that uses the stream.
func onlyTest(tests map[*bind.If]bool) *bind.If {
	all := slices.Collect(maps.Keys(tests))
	if len(all) > 1 {
		all = slices.DeleteFunc(all, func(test *bind.If) bool { return !tests[test] })
	}
	if len(all) != 1 {
		return nil
	}
	return all[0]
}

// flagOf returns the enum member in a test such as GetSaveFlag(flags, SaveFlag.Hue) or (flags & SaveFlag.Hue) != 0.
func flagOf(cond bind.Expr) *symbols.Member {
	var operand bind.Expr
	switch n := cond.(type) {
	case *bind.Call:
		if len(n.Args) > 0 && strings.Contains(n.Method.Name, "Flag") {
			operand = n.Args[len(n.Args)-1]
		}
	case *bind.Binary:
		masked, isBinary := bind.Unconverted(n.X).(*bind.Binary)
		zero, isConst := n.Y.(*bind.Const)
		if isBinary && masked.Op == syntax.OpAnd && n.Op == syntax.OpNe && isConst && zero.N == 0 {
			operand = masked.Y
		}
	}
	flag, isConst := bind.Unconverted(operand).(*bind.Const)
	if isConst && flag.Member != nil && flag.Member.Owner.Kind == symbols.Enum && !usesStream(cond) {
		return flag.Member
	}
	return nil
}

// branch splits paths at an if. A test of a save flag goes both ways, and may be a sync point.
func (r *run) branch(n *bind.If, f pathSet) (yes, no pathSet) {
	flag := flagOf(n.Cond)
	if flag == nil || len(f) == 0 {
		return r.test(n.Cond, f)
	}
	if r.controlFlow.flags[flag] == nil {
		r.controlFlow.flags[flag] = map[*bind.If]bool{}
	}
	r.controlFlow.flags[flag][n] = usesStream(n)
	switch {
	case r.syncPoints == nil:
	case r.syncPoints.never[n]:
		return nil, f
	case r.syncPoints.tests[n]:
		o := r.opAt(n.Cond, "")
		o.encoding = syncMark
		o.name = "test of the flag " + flag.Name
		o.mark = flag.Name
		yes = r.stream.apply(f, o, 0)
		o.mark = "not " + flag.Name
		return yes, r.stream.apply(f, o, 1)
	}
	return f, f
}

// startIteration notes a loop that uses the stream, and passes its sync point if it has one.
func (r *run) startIteration(n syntax.Node, f pathSet) pathSet {
	if len(f) == 0 {
		return f
	}
	r.controlFlow.loops[site{n, r.frame}] = true
	if r.syncPoints == nil || !r.syncPoints.loops {
		return f
	}
	o := r.opAt(n, "")
	o.encoding = syncMark
	o.name = "loop"
	return r.stream.apply(f, o, 0)
}
