package saves

import (
	"cmp"
	"math/big"
	"slices"
)

// link pairs a write with the read that consumes it.
type link struct {
	write, read *op
	isSkip      bool // a repair leaves the write out, and read is the one that comes next
	after       *op  // for a skip, the read that came last
}

func (l link) isRead() bool { return !l.isSkip && l.write.isData() }

// history is a linked list of the links of one execution of both methods, last first.
type history struct {
	link
	before *history
	length int
}

func (t *history) then(l link) *history {
	if t == nil {
		return &history{link: l, length: 1}
	}
	return &history{l, t, t.length + 1}
}

// lastRead is nil if nothing has been read yet.
func (t *history) lastRead() *op {
	switch {
	case t == nil:
		return nil
	case t.isSkip:
		return t.after
	}
	return t.read
}

// splitsList reports whether a link would make a list that is read in one call longer or shorter than the one written.
func (t *history) splitsList(next link) bool {
	return t != nil && !t.isSkip && t.write.isList && t.read.isList && next.write.isElement() != next.read.isElement()
}

// mismatch is a history that ends in a write and a read that are not compatible.
type mismatch struct {
	*history
	version *version
}

// matching is the stream of the run of Deserialize, which follows the graph, and the outcome of that run.
type matching struct {
	*pair
	repairs  repairs
	graph    graph
	reads    opTable
	readers  []*frame
	versions map[version]*version

	links      []link
	linkIDs    map[link]int
	mismatches []mismatch
	opaqueStop *op // an opaque helper at which a path ended

	abortReason, skippedCallback string // as in run
	missingCase                  *missingCase

	completed []link       // the links on paths that both methods finish
	unread    map[*op]bool // the writes that no such path reads
	misplaced []link       // where a member is read from another's place
}

func (m *matching) isConsistent() bool {
	return m.abortReason == "" && len(m.unread)+len(m.misplaced) == 0
}

// match runs both methods, leaving out whatever the repairs cover.
func (p *pair) match(repairs repairs) *matching {
	m := &matching{pair: p, repairs: repairs, linkIDs: map[link]int{}, versions: map[version]*version{}}
	start, end := &op{}, op{encoding: methodEnd}
	writing, reading := p.newRun(&m.graph, p.syncPoints), p.newRun(m, p.syncPoints)
	m.graph.apply(writing.method(p.save, start), end, 0)
	finished := new(big.Int)
	if writing.abortReason == "" {
		for _, path := range m.apply(reading.method(p.load, start), end, 0) {
			finished.Or(finished, path.matched)
		}
	}
	p.totalSteps += writing.stepCount + reading.stepCount
	m.abortReason = cmp.Or(writing.abortReason, reading.abortReason)
	if m.abortReason != "" {
		return m
	}
	m.readers = reading.entered
	m.skippedCallback = cmp.Or(writing.skippedCallback, reading.skippedCallback)
	m.missingCase = reading.missingCase
	for id, l := range m.links {
		if finished.Bit(id) == 1 {
			m.completed = append(m.completed, l)
		}
	}
	m.unread = m.findUnread()
	m.misplaced = findMisplaced(m.completed)
	return m
}

// advance moves a path over a link to a write.
func (m *matching) advance(p path, l link, to *op) path {
	id, known := m.linkIDs[l]
	if !known {
		id = len(m.links)
		m.linkIDs[l] = id
		m.links = append(m.links, l)
	}
	p.at = to
	p.value = l.write.value
	p.history = p.history.then(l)
	p.matched = new(big.Int).SetBit(p.matched, id, 1)
	return p
}

// applyRepairs splits paths into those that make a read and those on which a repair drops it.
// To the first it adds the paths that step over dropped writes.
func (m *matching) applyRepairs(f pathSet, read *op) (reading, skipping pathSet) {
	if len(m.repairs) == 0 {
		return f, nil
	}
	for _, p := range f {
		if m.repairs.skipsRead(read, p) {
			skipping = append(skipping, p)
			continue
		}
		reached := pathSet{p}
		for i := 0; i < len(reached); i++ {
			for _, write := range successors(reached[i].at) {
				to := cmp.Or(write.exit, write)
				isNew := !slices.ContainsFunc(reached, func(q path) bool { return q.at == to })
				if isNew && write.encoding != helperExit && m.repairs.skipsWrite(write, p) {
					reached = append(reached, m.advance(reached[i], link{write, read, true, p.history.lastRead()}, to))
				}
			}
		}
		reading = reading.merge(reached...)
	}
	return reading, skipping.withValue(value{})
}

func (m *matching) apply(f pathSet, o op, part int) pathSet {
	read := m.reads.intern(o, part)
	f, out := m.applyRepairs(f, read)
	for _, p := range f {
		next := successors(p.at)
		m.totalSteps += len(next)
		for _, write := range next {
			switch l := (link{write: write, read: read}); {
			case write.encoding == helperEntry || write.encoding == helperExit || m.repairs.skipsWrite(write, p):
			case p.history.splitsList(l):
			case isCompatible(write, read):
				out = out.merge(m.withVersion(m.advance(p, l, write), l, next))
			case write.encoding == opaqueCall:
				m.opaqueStop = cmp.Or(m.opaqueStop, write)
			case write.encoding != syncMark || read.encoding != syncMark || write.name != read.name:
				m.mismatches = append(m.mismatches, mismatch{p.history.then(l), p.version})
			}
		}
	}
	return out
}

// helper matches an opaque helper, on either side, with a whole helper on the other.
func (m *matching) helper(f pathSet, o op, follow func(pathSet) pathSet) pathSet {
	o.encoding = opaqueCall
	read := m.reads.intern(o, 0)
	f, out := m.applyRepairs(f, read)
	var inside pathSet
	for _, p := range f {
		next := successors(p.at)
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
		case follow == nil && !slices.ContainsFunc(next, isHelperCall):
			m.opaqueStop = cmp.Or(m.opaqueStop, read)
		}
	}
	if len(inside) > 0 {
		out = out.merge(follow(inside)...)
	}
	return out
}

// findUnread returns the writes that no finished path reads, except those within a helper that was matched whole.
func (m *matching) findUnread() map[*op]bool {
	unread, skipped := m.graph.writesThatFinish(), map[site]bool{}
	for _, l := range m.completed {
		delete(unread, l.write)
		if l.write.encoding == helperEntry {
			skipped[site{l.write.site, l.write.frame}] = true
		}
	}
	for w := range unread {
		isCovered := isHelperCall(w) || w.encoding == helperExit || w.encoding == syncMark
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
			name := normalName(l.write.label)
			isWritten[name] = true
			isInPlace[name] = isInPlace[name] || sameLabel(l.write, l.read)
		}
	}
	for _, l := range links {
		if name := normalName(l.read.label); l.isRead() && isWritten[name] && !isInPlace[name] {
			misplaced = append(misplaced, l)
		}
	}
	return misplaced
}
