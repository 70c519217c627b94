package saves

import (
	"slices"

	"artificers-scrollwork/internal/csharp/syntax"
)

// survey is the reading side of a quick run that matches nothing. It only learns the loops and flags
// of the current version, which it takes from the first write of each class.
type survey struct {
	*graph
	first map[*frame]syntax.Node // the first read of each call
}

func (s survey) transfer(f flow, o op, _ int) flow {
	if _, has := s.first[o.frame]; !has && o.isData() {
		s.first[o.frame] = o.site
	}
	if !o.isData() || s.first[o.frame] != o.site {
		return f.yielding(value{})
	}
	i := slices.IndexFunc(s.all, func(w *op) bool { return w.isData() && w.frame.fn.Member.Owner == o.frame.fn.Member.Owner })
	if i < 0 || o.frame.parent != nil && o.frame.parent.fn.Member.Owner == o.frame.fn.Member.Owner && s.hasRead(o.frame.parent) {
		return f.yielding(value{})
	}
	version := s.all[i].value
	for _, before := range s.all { // the other constants that may stand in its place
		if slices.Contains(before.next, s.all[i]) {
			for _, other := range before.next {
				version = either(version, other.value)
			}
		}
	}
	return f.yielding(version)
}

func (s survey) hasRead(call *frame) bool {
	_, has := s.first[call]
	return has
}

// helper passes over a helper whose counterpart among the writes cannot be followed.
func (s survey) helper(f flow, o op, follow func(flow) flow) flow {
	isCounterpart := func(w *op) bool {
		return w.encoding == opaqueCall && w.callee != nil && o.callee != nil && o.callee.Owner.DerivesFrom(w.callee.Owner)
	}
	if follow == nil || slices.ContainsFunc(s.all, isCounterpart) {
		return f.yielding(value{})
	}
	return follow(f)
}

// findSteps runs each method alone, to learn which of their loops and flags mirror each other.
func (p *pair) findSteps() *steps {
	var g graph
	start := &op{}
	writing := p.newRun(&g, nil)
	writing.method(p.save, start)
	if writing.gaveUp != "" || len(writing.shape.loops)+len(writing.shape.flags) == 0 {
		return nil
	}
	g.all = append(g.all, start)
	reading := p.newRun(survey{&g, map[*frame]syntax.Node{}}, nil)
	reading.method(p.load, start)
	if reading.gaveUp != "" {
		return nil
	}
	return mirrored(writing.shape, reading.shape)
}
