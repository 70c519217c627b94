package saves

import (
	"slices"

	"artificers-scrollwork/internal/csharp/syntax"
)

// dryRun is the stream of a quick run of Deserialize that matches nothing, and only finds the loops and flag tests of
// the current version. The first read of each class yields that class's first write, which is taken for the version.
type dryRun struct {
	*graph
	first map[*frame]syntax.Node // the first read of each call
}

func (s dryRun) apply(f pathSet, o op, _ int) pathSet {
	if _, has := s.first[o.frame]; !has && o.isData() {
		s.first[o.frame] = o.site
	}
	if !o.isData() || s.first[o.frame] != o.site {
		return f.withValue(value{})
	}
	owner, caller := o.frame.owner(), o.frame.parent
	i := slices.IndexFunc(s.all, func(w *op) bool { return w.isData() && w.frame.owner() == owner })
	if i < 0 || caller != nil && caller.owner() == owner && s.hasRead(caller) {
		return f.withValue(value{})
	}
	version := s.all[i].value
	for _, before := range s.all { // the other constants that may stand in its place
		if slices.Contains(before.next, s.all[i]) {
			for _, other := range before.next {
				version = joinValues(version, other.value)
			}
		}
	}
	return f.withValue(version)
}

func (s dryRun) hasRead(call *frame) bool {
	_, has := s.first[call]
	return has
}

// helper skips a helper whose counterpart in Serialize is opaque.
func (s dryRun) helper(f pathSet, o op, follow func(pathSet) pathSet) pathSet {
	isCounterpart := func(w *op) bool {
		return w.encoding == opaqueCall && w.callee != nil && o.callee != nil &&
			o.callee.Owner.DerivesFrom(w.callee.Owner)
	}
	if follow == nil || slices.ContainsFunc(s.all, isCounterpart) {
		return f.withValue(value{})
	}
	return follow(f)
}

// findSyncPoints runs each method alone, to learn which of their loops and flags mirror each other.
func (p *pair) findSyncPoints() *syncPoints {
	var g graph
	start := &op{}
	writing := p.newRun(&g, nil)
	writing.method(p.save, start)
	if writing.abortReason != "" || len(writing.controlFlow.loops)+len(writing.controlFlow.flags) == 0 {
		return nil
	}
	g.all = append(g.all, start)
	reading := p.newRun(dryRun{&g, map[*frame]syntax.Node{}}, nil)
	reading.method(p.load, start)
	if reading.abortReason != "" {
		return nil
	}
	return newSyncPoints(writing.controlFlow, reading.controlFlow)
}
