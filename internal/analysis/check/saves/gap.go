package saves

import (
	"fmt"
	"slices"
	"strings"

	"artificers-scrollwork/internal/base/src"
)

// gap is where a missing read belongs.
type gap struct {
	in            *frame
	after, before *op // its neighbours there, either of which may be nil
}

// gapOf finds the place of a write that a repair leaves out.
func (m *matching) gapOf(write *op) gap {
	var after, before *op
	for _, l := range m.good {
		if !l.isSkip || l.write.site != write.site {
			continue
		}
		if after == nil || l.after != nil && l.after.order > after.order {
			after = l.after
		}
		if before == nil || before.encoding == methodEnd || l.read.encoding != methodEnd && l.read.order < before.order {
			before = l.read
		}
	}
	return m.gapBetween(write, after, before)
}

// gapBetween puts the gap in the method of the class that makes the write, though a neighbour may be in a helper.
func (m *matching) gapBetween(write, after, before *op) gap {
	owner := write.frame.fn.Member.Owner
	var frames []*frame
	for _, o := range []*op{before, after} {
		for at := frameOf(o); at != nil; at = at.parent {
			frames = append(frames, at)
		}
	}
	// Of several methods of that class, the one that is called as deeply is the mirror of the one that writes.
	tests := []func(*frame) bool{
		func(at *frame) bool { return at.fn.Member.Owner == owner && at.depth() == write.frame.depth() },
		func(at *frame) bool { return at.fn.Member.Owner == owner },
	}
	for _, test := range tests {
		if i := slices.IndexFunc(frames, test); i >= 0 {
			return gap{frames[i], seenFrom(frames[i], after), seenFrom(frames[i], before)}
		}
	}
	if i := slices.IndexFunc(m.readers, tests[1]); i >= 0 {
		return gap{in: m.readers[i]}
	}
	return gap{m.readers[0], seenFrom(m.readers[0], after), seenFrom(m.readers[0], before)}
}

func frameOf(o *op) *frame {
	if o == nil {
		return nil
	}
	return o.frame
}

// seenFrom gives an op of a method, or the call in that method which leads to it, or nil.
func seenFrom(in *frame, o *op) *op {
	if frameOf(o) == in {
		return o
	}
	for at := frameOf(o); at != nil; at = at.parent {
		if at.parent == in {
			return &op{encoding: helperEntry, site: at.site, frame: in, callee: at.fn.Member}
		}
	}
	return nil
}

// place is the statement that the read belongs before, or else the one that it belongs after.
func (g gap) span() src.Span {
	switch {
	case g.after != nil && g.after.step != "": // the read belongs under the test of its flag
		return g.after.span()
	case g.before != nil:
		return g.before.span()
	case g.after != nil:
		return g.after.span()
	}
	return g.in.fn.Member.NameSpan()
}

// String completes "Read it".
func (g gap) String() string {
	var sides []string
	side := func(word string, o *op) {
		if o == nil {
			return
		}
		name := o.member()
		if name == "" {
			name = "the read"
		}
		switch {
		case o.encoding == syncMark:
			name = "the " + o.name
		case !o.isData():
			name = "the call"
		}
		sides = append(sides, fmt.Sprintf("%s %s at line %d", word, name, o.span().Location().Line))
	}
	side("after", g.after)
	side("before", g.before)
	return strings.TrimSuffix("in "+title(g.in.fn.Member)+", "+strings.Join(sides, " and "), ", ")
}
