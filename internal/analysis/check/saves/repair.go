package saves

import (
	"slices"
	"strings"
)

// Where a match first fails is seldom where the mistake is: after a dropped read, the next members of the same type
// slide into its place. So, as in a parser's error repair, the pair is matched again with one candidate repair after
// another. The search is greedy. It keeps the repairs that make the pair consistent with the most members read under
// their own names.

// Bounds on the search for one pair.
const (
	maxRepairs     = 6
	maxTrials      = 40 // for each repair and kind of mistake
	maxSearchSteps = 4_000_000
)

// mistake is a way in which Deserialize can differ from Serialize. The likelier come first.
type mistake int

const (
	unreadWrite mistake = iota
	unwrittenRead
	otherType
	outOfOrder
)

// repair supposes one mistake, and leaves the write or read that it concerns, or both, out of the match.
type repair struct {
	mistake mistake
	// For outOfOrder, these are a read that comes early and the write whose place it takes.
	// For a member that is read late, both are the same op.
	write, read *op
	version     *op // if set, the mistake is only in what follows this constant
}

type repairs []repair

// covers reports whether the repair drops an op. own is the repair's op on the same side.
func (r repair) covers(o, own *op, p path) bool {
	switch {
	case o.encoding == syncMark || o.site == nil:
		return false
	case r.mistake == outOfOrder:
		return sameLabel(o, r.read)
	}
	return own != nil && o.site == own.site && (r.version == nil || p.version.includes(r.version))
}

func (all repairs) skipsWrite(o *op, p path) bool {
	return slices.ContainsFunc(all, func(r repair) bool { return r.covers(o, r.write, p) })
}

func (all repairs) skipsRead(o *op, p path) bool {
	return slices.ContainsFunc(all, func(r repair) bool { return r.covers(o, r.read, p) })
}

// sameLabel reports whether two ops are of the same member, counting a property and its backing field as one.
func sameLabel(a, b *op) bool { return a.label != "" && normalName(a.label) == normalName(b.label) }

var fieldPrefixes = strings.NewReplacer("m_", "", "_", "")

func normalName(name string) string { return fieldPrefixes.Replace(strings.ToLower(name)) }

func (o *op) isVersion() bool {
	return o.isTemporary && (o.varName == "v" || strings.HasPrefix(o.varName, "ver"))
}

// nameSimilarity is 2 if a write and a read go by the same name, 1 if by similar names, and else 0.
func nameSimilarity(w, r *op) int {
	switch a, b := w.varName, r.varName; {
	case a == "" && w.value.known && (r.isDiscarded || r.isVersion()):
		return 1
	case a == "" || b == "":
		return 0
	case a == b:
		return 2
	case min(len(a), len(b)) > 2 && (strings.Contains(a, b) || strings.Contains(b, a)):
		return 1
	}
	return 0
}

// totalSimilarity adds up the best nameSimilarity of each write.
func totalSimilarity(links []link) (sum int) {
	best := map[site]int{}
	for _, l := range links {
		if at := (site{l.write.site, l.write.frame}); l.isRead() {
			best[at] = max(best[at], nameSimilarity(l.write, l.read))
		}
	}
	for _, n := range best {
		sum += n
	}
	return sum
}

// score ranks the outcomes of repairs. Greater is better, from the first number on.
func (m *matching) score() []int {
	names := 0
	for _, r := range m.repairs {
		switch {
		case r.mistake == otherType:
			names += nameSimilarity(r.write, r.read)
		case r.mistake == outOfOrder && m.isConsistent():
			names += 2
		case r.mistake == unreadWrite && r.write.value.known:
			names-- // dropping a version number may make the save look like an older one
		}
	}
	if m.isConsistent() {
		return []int{1, names + totalSimilarity(m.completed), -m.countFailingReads()}
	}
	reached := map[*op]bool{}
	for _, l := range m.links {
		reached[l.write] = true
	}
	for _, read := range m.reads.all {
		reached[read] = true
	}
	return []int{0, names + totalSimilarity(m.links), min(len(m.completed), 1), -len(m.misplaced), len(reached)}
}

// countFailingReads counts the reads that are reached, and never get anything.
func (m *matching) countFailingReads() int {
	failing := map[*op]bool{}
	for _, mismatch := range m.mismatches {
		failing[mismatch.read] = true
	}
	for _, l := range m.completed {
		delete(failing, l.read)
	}
	return len(failing)
}

// diagnose returns the match that the likeliest repairs make consistent, or nil.
func (m *matching) diagnose() *matching {
	for len(m.repairs) < maxRepairs {
		best, bestScore := m, m.score()
		trials := map[mistake]int{}
		for _, r := range m.candidates() {
			trials[r.mistake]++
			if trials[r.mistake] > maxTrials {
				continue
			}
			if m.totalSteps > maxSearchSteps {
				break // the likeliest come first, so keep the best so far
			}
			tried := m.match(append(slices.Clip(m.repairs), r))
			if tried.abortReason != "" || !tried.isPlausible() {
				continue
			}
			if score := tried.score(); slices.Compare(score, bestScore) > 0 {
				best, bestScore = tried, score
			}
		}
		if best == m {
			return nil
		}
		m = best
		if m.isConsistent() {
			return m.withoutRedundantRepairs()
		}
	}
	return nil
}

func (m *matching) withoutRedundantRepairs() *matching {
	for i := len(m.repairs) - 2; i >= 0; i-- {
		if fewer := m.match(slices.Delete(slices.Clone(m.repairs), i, i+1)); fewer.isConsistent() {
			m = fewer
		}
	}
	return m
}

// isPlausible refuses repairs that make a pair consistent only by leaving out whatever does not fit.
func (m *matching) isPlausible() bool {
	leavesOutReadVersion := func(l link) bool {
		return l.isSkip && l.write.value.known && l.read.isVersion() && l.read.name == l.write.name &&
			l.read.frame.depth() == l.write.frame.depth()
	}
	if slices.ContainsFunc(m.links, leavesOutReadVersion) {
		return false
	}
	namelessKinds := map[mistake]bool{} // the mistakes that are supposed without a member's name to go by
	for _, r := range m.repairs {
		var isNameless bool
		switch r.mistake {
		case outOfOrder:
			write, read := m.misordered(r)
			if m.isConsistent() && (write == nil || read == nil || write.name != read.name) {
				return false
			}
		case otherType:
			isNameless = nameSimilarity(r.write, r.read) == 0
		case unwrittenRead:
			isNameless = r.read.label == ""
		case unreadWrite:
			isItsRead := func(other repair) bool {
				return other.mistake == unwrittenRead && sameLabel(r.write, other.read)
			}
			if slices.ContainsFunc(m.repairs, isItsRead) {
				return false
			}
			isNameless = r.write.label == ""
		}
		if isNameless {
			namelessKinds[r.mistake] = true
		}
	}
	return len(namelessKinds) <= 1
}

// misordered finds the write and the read of a member that is supposed to be out of order. Either may be nil.
func (m *matching) misordered(r repair) (write, read *op) {
	first := func(ops []*op) *op {
		if i := slices.IndexFunc(ops, func(o *op) bool { return o.isData() && sameLabel(o, r.read) }); i >= 0 {
			return ops[i]
		}
		return nil
	}
	return first(m.graph.all), first(m.reads.all)
}
