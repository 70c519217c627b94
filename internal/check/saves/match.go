package saves

import (
	"math/big"
	"slices"
)

// link is a write together with a read that meets it.
type link struct{ write, read *op }

// trail is the links of one way through both methods, last first.
type trail struct {
	link
	before *trail
	length int
}

func (t *trail) then(l link) *trail {
	if t == nil {
		return &trail{link: l, length: 1}
	}
	return &trail{l, t, t.length + 1}
}

// matching is the reading side of a run, and its outcome.
type matching struct {
	*pair
	graph            graph
	reads            opTable
	writing, reading shape

	links    []link
	linkIDs  map[link]int
	finished *big.Int // the links on paths that both methods finish
	misses   []*trail // each ends in a write and a read that do not fit
	isUnsure bool     // a path ended at a helper that cannot be followed
}

// match returns nil if either method cannot be followed.
func (p *pair) match(steps *steps) *matching {
	m := &matching{pair: p, linkIDs: map[link]int{}, finished: new(big.Int)}
	start, end := &op{}, op{wire: endWire}
	writing, reading := p.newRun(&m.graph, steps), p.newRun(m, steps)
	if m.graph.transfer(writing.method(p.save, start), end, 0); writing.gaveUp {
		return nil
	}
	for _, path := range m.transfer(reading.method(p.load, start), end, 0) {
		m.finished.Or(m.finished, path.matched)
	}
	if reading.gaveUp {
		return nil
	}
	m.writing, m.reading = writing.shape, reading.shape
	return m
}

func (m *matching) advance(p path, l link, to *op) path {
	id, known := m.linkIDs[l]
	if !known {
		id = len(m.links)
		m.linkIDs[l], m.links = id, append(m.links, l)
	}
	p.at, p.value, p.trail = to, l.write.value, p.trail.then(l)
	p.matched = new(big.Int).SetBit(p.matched, id, 1)
	return p
}

func (m *matching) transfer(f flow, o op, part int) (out flow) {
	read := m.reads.intern(o, part)
	for _, p := range f {
		for _, write := range following(p.at) {
			switch {
			case write.wire == enterWire || write.wire == exitWire:
			case fits(write, read):
				out = join(out, m.advance(p, link{write, read}, write))
			case write.wire == opaqueWire:
				m.isUnsure = true
			case write.wire != stepWire || read.wire != stepWire || write.name != read.name:
				m.misses = append(m.misses, p.trail.then(link{write, read}))
			}
		}
	}
	return out
}

// helper lets a helper that cannot be followed, on either side, stand for a whole helper on the other.
func (m *matching) helper(f flow, o op, follow func(flow) flow) (out flow) {
	o.wire = opaqueWire
	read := m.reads.intern(o, 0)
	var inside flow
	for _, p := range f {
		next := following(p.at)
		for _, write := range next {
			if write.wire == opaqueWire {
				out = join(out, m.advance(p, link{write, read}, write))
			} else if write.wire == enterWire && follow == nil {
				out = join(out, m.advance(p, link{write, read}, write.exit))
			}
		}
		switch {
		case follow != nil && slices.ContainsFunc(next, func(w *op) bool { return w.wire != opaqueWire }):
			inside = append(inside, p)
		case follow == nil && !slices.ContainsFunc(next, func(w *op) bool { return w.wire == opaqueWire || w.wire == enterWire }):
			m.isUnsure = true
		}
	}
	if len(inside) > 0 {
		out = join(out, follow(inside)...)
	}
	return out
}

// goodLinks lists the links on paths that both methods finish.
func (m *matching) goodLinks() (links []link) {
	for id, l := range m.links {
		if m.finished.Bit(id) == 1 {
			links = append(links, l)
		}
	}
	return links
}

// unread returns the writes that no finished path reads.
func (m *matching) unread(links []link) map[*op]bool {
	unread, skipped := m.graph.finishing(), map[site]bool{}
	for _, l := range links {
		delete(unread, l.write)
		if l.write.wire == enterWire {
			skipped[site{l.write.site, l.write.frame}] = true
		}
	}
	for w := range unread {
		isCovered := w.wire == enterWire || w.wire == exitWire || w.wire == opaqueWire || w.wire == stepWire
		for at := w.frame; at != nil && !isCovered; at = at.parent {
			isCovered = skipped[site{at.site, at.parent}]
		}
		if isCovered {
			delete(unread, w)
		}
	}
	return unread
}
