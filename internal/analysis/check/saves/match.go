package saves

import (
	"cmp"
	"math/big"
	"slices"
)

// link is a write together with a read that meets it.
type link struct {
	write, read *op
	isSkip      bool // a repair leaves the write out, and read is the one that comes next
	after       *op  // for a skip, the read that came last
}

func (l link) isRead() bool { return !l.isSkip && l.write.isData() }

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

// lastRead is nil if nothing has been read yet.
func (t *trail) lastRead() *op {
	switch {
	case t == nil:
		return nil
	case t.isSkip:
		return t.after
	}
	return t.read
}

// splitsList reports whether a link would have a whole list read more or fewer elements than a whole list wrote.
func (t *trail) splitsList(next link) bool {
	return t != nil && !t.isSkip && t.write.isList && t.read.isList && next.write.isElement() != next.read.isElement()
}

// miss is a way through both methods that ends in a write and a read that do not fit.
type miss struct {
	*trail
	version *version
}

// matching is the reading side of a run, and its outcome.
type matching struct {
	*pair
	repairs  repairs
	graph    graph
	reads    opTable
	readers  []*frame
	versions map[version]*version

	links    []link
	linkIDs  map[link]int
	misses   []miss
	unsureAt *op // a helper that cannot be followed, at which a path ended

	gaveUp, unfollowed string // as in run
	missingCase        *missingCase

	good      []link       // those on paths that both methods finish
	unread    map[*op]bool // the writes that no such path reads
	misplaced []link       // where a member is read from another's place
}

func (m *matching) isSound() bool { return m.gaveUp == "" && len(m.unread)+len(m.misplaced) == 0 }

func (p *pair) match(repairs repairs) *matching {
	m := &matching{pair: p, repairs: repairs, linkIDs: map[link]int{}, versions: map[version]*version{}}
	start, end := &op{}, op{encoding: methodEnd}
	writing, reading := p.newRun(&m.graph, p.steps), p.newRun(m, p.steps)
	m.graph.transfer(writing.method(p.save, start), end, 0)
	finished := new(big.Int)
	if writing.gaveUp == "" {
		for _, path := range m.transfer(reading.method(p.load, start), end, 0) {
			finished.Or(finished, path.matched)
		}
	}
	p.spent += writing.work + reading.work
	m.gaveUp = cmp.Or(writing.gaveUp, reading.gaveUp)
	if m.gaveUp != "" {
		return m
	}
	m.readers = reading.entered
	m.unfollowed, m.missingCase = cmp.Or(writing.unfollowed, reading.unfollowed), reading.missingCase
	for id, l := range m.links {
		if finished.Bit(id) == 1 {
			m.good = append(m.good, l)
		}
	}
	m.unread, m.misplaced = m.findUnread(), findMisplaced(m.good)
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

// applyRepairs sets aside the paths on which a read is left out, and adds those that pass the writes that are.
func (m *matching) applyRepairs(f flow, read *op) (reading, skipping flow) {
	if len(m.repairs) == 0 {
		return f, nil
	}
	for _, p := range f {
		if m.repairs.skipsRead(read, p) {
			skipping = append(skipping, p)
			continue
		}
		reached := flow{p}
		for i := 0; i < len(reached); i++ {
			for _, write := range following(reached[i].at) {
				to := cmp.Or(write.exit, write)
				isNew := !slices.ContainsFunc(reached, func(q path) bool { return q.at == to })
				if isNew && write.encoding != helperExit && m.repairs.skipsWrite(write, p) {
					reached = append(reached, m.advance(reached[i], link{write, read, true, p.trail.lastRead()}, to))
				}
			}
		}
		reading = reading.merge(reached...)
	}
	return reading, skipping.yielding(value{})
}

func (m *matching) transfer(f flow, o op, part int) flow {
	read := m.reads.intern(o, part)
	f, out := m.applyRepairs(f, read)
	for _, p := range f {
		next := following(p.at)
		m.spent += len(next)
		for _, write := range next {
			switch l := (link{write: write, read: read}); {
			case write.encoding == helperEntry || write.encoding == helperExit || m.repairs.skipsWrite(write, p):
			case p.trail.splitsList(l):
			case isCompatible(write, read):
				out = out.merge(m.withVersion(m.advance(p, l, write), l, next))
			case write.encoding == opaqueCall:
				m.unsureAt = cmp.Or(m.unsureAt, write)
			case write.encoding != syncMark || read.encoding != syncMark || write.name != read.name:
				m.misses = append(m.misses, miss{p.trail.then(l), p.version})
			}
		}
	}
	return out
}

// helper lets a helper that cannot be followed, on either side, stand for a whole helper on the other.
func (m *matching) helper(f flow, o op, follow func(flow) flow) flow {
	o.encoding = opaqueCall
	read := m.reads.intern(o, 0)
	f, out := m.applyRepairs(f, read)
	var inside flow
	for _, p := range f {
		next := following(p.at)
		for _, write := range next {
			if write.encoding == opaqueCall {
				out = out.merge(m.advance(p, link{write: write, read: read}, write))
			} else if write.encoding == helperEntry && follow == nil {
				out = out.merge(m.advance(p, link{write: write, read: read}, write.exit))
			}
		}
		switch {
		case follow != nil && slices.ContainsFunc(next, func(w *op) bool { return w.encoding != opaqueCall }):
			inside = append(inside, p)
		case follow == nil && !slices.ContainsFunc(next, func(w *op) bool { return w.encoding == opaqueCall || w.encoding == helperEntry }):
			m.unsureAt = cmp.Or(m.unsureAt, read)
		}
	}
	if len(inside) > 0 {
		out = out.merge(follow(inside)...)
	}
	return out
}

func (m *matching) findUnread() map[*op]bool {
	unread, skipped := m.graph.finishing(), map[site]bool{}
	for _, l := range m.good {
		delete(unread, l.write)
		if l.write.encoding == helperEntry {
			skipped[site{l.write.site, l.write.frame}] = true
		}
	}
	for w := range unread {
		isCovered := w.encoding == helperEntry || w.encoding == helperExit || w.encoding == opaqueCall || w.encoding == syncMark
		for at := w.frame; at != nil && !isCovered; at = at.parent {
			isCovered = skipped[site{at.site, at.parent}]
		}
		if isCovered {
			delete(unread, w)
		}
	}
	return unread
}

// findMisplaced finds the members that are read only from the places of others, though the types agree.
func findMisplaced(links []link) (misplaced []link) {
	isWritten, isInPlace := map[string]bool{}, map[string]bool{"": true}
	for _, l := range links {
		if l.isRead() {
			name := plainName(l.write.label)
			isWritten[name] = true
			isInPlace[name] = isInPlace[name] || sameLabel(l.write, l.read)
		}
	}
	for _, l := range links {
		if name := plainName(l.read.label); l.isRead() && isWritten[name] && !isInPlace[name] {
			misplaced = append(misplaced, l)
		}
	}
	return misplaced
}
