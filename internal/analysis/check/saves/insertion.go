package saves

import (
	"fmt"
	"slices"
	"strings"

	"artificers-scrollwork/internal/base/src"
)

// insertionPoint is where a missing read belongs.
type insertionPoint struct {
	in            *frame
	after, before *op // its neighbours there, either of which may be nil
}

// insertionPointOf finds where the read belongs of a write that a repair drops.
func (m *matching) insertionPointOf(write *op) insertionPoint {
	var after, before *op
	for _, l := range m.completed {
		if !l.isSkip || l.write.site != write.site {
			continue
		}
		if after == nil || l.after != nil && l.after.order > after.order {
			after = l.after
		}
		if before == nil || before.encoding == methodEnd ||
			l.read.encoding != methodEnd && l.read.order < before.order {
			before = l.read
		}
	}
	return m.insertionPointBetween(write, after, before)
}

// insertionPointBetween chooses a method of the class that makes the write, though a neighbour may be in a helper.
func (m *matching) insertionPointBetween(write, after, before *op) insertionPoint {
	owner := write.frame.owner()
	var frames []*frame
	for _, o := range []*op{before, after} {
		for at := frameOf(o); at != nil; at = at.parent {
			frames = append(frames, at)
		}
	}
	// Of several methods of that class, the one that is called as deeply is the mirror of the one that writes.
	tests := []func(*frame) bool{
		func(at *frame) bool { return at.owner() == owner && at.depth() == write.frame.depth() },
		func(at *frame) bool { return at.owner() == owner },
	}
	for _, test := range tests {
		if i := slices.IndexFunc(frames, test); i >= 0 {
			return insertionPoint{frames[i], opInFrame(frames[i], after), opInFrame(frames[i], before)}
		}
	}
	if i := slices.IndexFunc(m.readers, tests[1]); i >= 0 {
		return insertionPoint{in: m.readers[i]}
	}
	return insertionPoint{m.readers[0], opInFrame(m.readers[0], after), opInFrame(m.readers[0], before)}
}

func frameOf(o *op) *frame {
	if o == nil {
		return nil
	}
	return o.frame
}

// opInFrame returns an op if it is in a frame, or else the call in that frame which leads to it, or nil.
func opInFrame(in *frame, o *op) *op {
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

// span returns the statement that the read belongs before, or else the one that it belongs after.
func (p insertionPoint) span() src.Span {
	switch {
	case p.after != nil && p.after.mark != "": // the read belongs under the test of its flag
		return p.after.span()
	case p.before != nil:
		return p.before.span()
	case p.after != nil:
		return p.after.span()
	}
	return p.in.fn.Member.NameSpan()
}

// String describes the place, in words that follow "Read it".
func (p insertionPoint) String() string {
	var sides []string
	addSide := func(word string, o *op) {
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
	addSide("after", p.after)
	addSide("before", p.before)
	return strings.TrimSuffix("in "+displayName(p.in.fn.Member)+", "+strings.Join(sides, " and "), ", ")
}
