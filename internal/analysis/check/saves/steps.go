package saves

import (
	"maps"
	"slices"
	"strings"

	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// Types alone cannot show that a loop of two ints is read as a loop of one, or that the int under one
// save flag is read under another. Where both methods have the same loops or test the same flag, each
// round or test therefore writes a mark that takes no bytes, which the other must read.

// site is a piece of code as reached by one chain of calls.
type site struct {
	node  syntax.Node
	frame *frame
}

// shape is the loops and flag tests that a run has met.
type shape struct {
	loops       map[site]bool
	flags       map[*symbols.Member]map[*bind.If]bool // true where the branch uses the stream
	mentioned   map[*symbols.Member]bool              // constants, flags among them
	hasOpenLoop bool                                  // one without a condition, whose last round only breaks
}

func newShape() shape {
	return shape{loops: map[site]bool{}, flags: map[*symbols.Member]map[*bind.If]bool{}, mentioned: map[*symbols.Member]bool{}}
}

// steps says where marks are written and read.
type steps struct {
	loops bool
	tests map[*bind.If]bool
	never map[*bind.If]bool // tests of flags that are only read, for the sake of older saves
}

func mirrored(writing, reading shape) *steps {
	s := &steps{tests: map[*bind.If]bool{}, never: map[*bind.If]bool{}}
	s.loops = len(writing.loops) > 0 && len(writing.loops) == len(reading.loops) && !reading.hasOpenLoop
	written := map[*symbols.Type]bool{}
	for flag := range writing.flags {
		written[flag.Owner] = true
	}
	for flag, reads := range reading.flags {
		writes := writing.flags[flag]
		if w, r := onlyTest(writes), onlyTest(reads); w != nil && r != nil && (writes[w] || reads[r]) {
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
		if zero, isConst := n.Y.(*bind.Const); isBinary && masked.Op == syntax.OpAnd && n.Op == syntax.OpNe && isConst && zero.N == 0 {
			operand = masked.Y
		}
	}
	if flag, ok := bind.Unconverted(operand).(*bind.Const); ok && flag.Member != nil && flag.Member.Owner.Kind == symbols.Enum && !usesStream(cond) {
		return flag.Member
	}
	return nil
}

func (r *run) branch(n *bind.If, f flow) (yes, no flow) {
	flag := flagOf(n.Cond)
	if flag == nil || len(f) == 0 {
		return r.test(n.Cond, f)
	}
	if r.shape.flags[flag] == nil {
		r.shape.flags[flag] = map[*bind.If]bool{}
	}
	r.shape.flags[flag][n] = usesStream(n)
	switch {
	case r.steps == nil:
	case r.steps.never[n]:
		return nil, f
	case r.steps.tests[n]:
		o := r.opAt(n.Cond, "")
		o.encoding, o.name, o.step = syncMark, "test of the flag "+flag.Name, flag.Name
		yes = r.side.transfer(f, o, 0)
		o.step = "not " + flag.Name
		return yes, r.side.transfer(f, o, 1)
	}
	return f, f
}

func (r *run) startRound(n syntax.Node, f flow) flow {
	if len(f) == 0 {
		return f
	}
	r.shape.loops[site{n, r.frame}] = true
	if r.steps == nil || !r.steps.loops {
		return f
	}
	o := r.opAt(n, "")
	o.encoding, o.name = syncMark, "loop"
	return r.side.transfer(f, o, 0)
}
