package saves

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// comparison is what one pair gave.
type comparison struct {
	faults   []Fault
	unjudged string            // why some or all of it could not be compared
	covered  []*symbols.Member // the methods whose writes were compared
}

func (p *pair) compare() (c comparison) {
	m := p.matchAroundHardHelpers()
	if m.gaveUp != "" {
		return comparison{unjudged: m.gaveUp}
	}
	if m.isNeverSaved() {
		return c
	}
	firstMiss := m.missingBase()
	if firstMiss != nil {
		c.faults, p.lacksBase = []Fault{*firstMiss}, true
		m = p.match(nil)
	}
	c.unjudged = cmp.Or(m.gaveUp, p.passedOver, m.unfollowed)
	if m.gaveUp == "" && !m.isSound() {
		faults, repaired := m.blame()
		if faults == nil {
			return comparison{faults: withFirstMiss(c.faults, firstMiss), unjudged: cmp.Or(p.passedOver, m.doubt())}
		}
		firstMiss = cmp.Or(firstMiss, m.explainMiss(m.furthestMiss(byLength)))
		c.faults, m = append(c.faults, faults...), repaired
	}
	c.faults = withFirstMiss(c.faults, firstMiss)
	for _, l := range m.links {
		if l.write.isData() && !slices.Contains(c.covered, l.write.frame.fn.Member) {
			c.covered = append(c.covered, l.write.frame.fn.Member)
		}
	}
	return c
}

// matchAroundHardHelpers starts again whenever a helper turns out too hard to follow, so that the rest is
// still compared.
func (p *pair) matchAroundHardHelpers() (m *matching) {
	p.tooHard, p.passedOver = map[*bind.Function]bool{}, ""
	for known := -1; known < len(p.tooHard); {
		known = len(p.tooHard)
		p.steps = p.findSteps()
		m = p.match(nil)
	}
	return m
}

func withFirstMiss(faults []Fault, first *Fault) []Fault {
	for i := range faults {
		faults[i].FirstMiss = cmp.Or(first, &faults[0]).Note
	}
	return faults
}

// blame says what is wrong with a match that is not sound, if that is certain. It also returns the best match found.
func (m *matching) blame() ([]Fault, *matching) {
	furthest := m.furthestMiss(byNames)
	isCertain := !m.isPartial && (len(m.unread) == 0 || m.unsureAt == nil && furthest != nil)
	if isCertain && m.endsAtMissingCase(furthest) {
		return []Fault{m.explainMissingCase(furthest.write)}, m
	}
	if repaired := m.diagnose(); repaired != nil && (isCertain || repaired.blamesOnlyMembers()) {
		var faults []Fault
		for _, r := range repaired.repairs {
			faults = append(faults, repaired.explainRepair(r))
		}
		return faults, repaired
	}
	fault := m.explainMiss(m.firstSlip(furthest))
	if !isCertain || fault == nil {
		return nil, m
	}
	// Not every mistake is known, so a change anywhere in the format makes this another fault.
	fault.Detail += m.digest()
	return []Fault{*fault}, m
}

// endsAtMissingCase reports whether the last thing that is read is a version for which a switch has no case.
func (m *matching) endsAtMissingCase(miss *trail) bool {
	return miss != nil && m.missingCase != nil && miss.read.encoding == methodEnd && miss.write.isData() && miss.before != nil &&
		miss.before.write.value == number(m.missingCase.value) && miss.before.read.frame == m.missingCase.at.frame
}

// blamesOnlyMembers reports whether the repairs hold whatever callers, and helpers that cannot be followed, may do:
// each concerns a member, and is not at a place where such code could make up for it.
func (m *matching) blamesOnlyMembers() bool {
	return !slices.ContainsFunc(m.repairs, func(r repair) bool {
		o := cmp.Or(r.write, r.read)
		if !o.isData() || o.member() == "" {
			return true
		}
		if r.mistake == otherType || r.mistake == outOfOrder {
			return false
		}
		if r.mistake == unwrittenRead {
			return m.unsureAt != nil || o.order == 0 || slices.ContainsFunc(m.graph.all, isOpaque)
		}
		return slices.ContainsFunc(m.good, func(l link) bool {
			return l.isSkip && l.write.site == o.site && (l.after == nil || m.isUnfollowed(l.after) || m.isUnfollowed(l.read))
		})
	})
}

func isOpaque(o *op) bool { return o.encoding == opaqueCall }

// isUnfollowed reports whether a read is the call of a helper whose code was not run.
func (m *matching) isUnfollowed(read *op) bool {
	return isOpaque(read) && !slices.ContainsFunc(m.readers, func(f *frame) bool { return f.site == read.site })
}

// doubt says why a match that is not sound is no certain fault.
func (m *matching) doubt() string {
	switch at := m.unsureAt; {
	case at != nil:
		return fmt.Sprintf("%s has a call at %s:%d that cannot be followed, and nothing mirrors it",
			title(at.frame.fn.Member), filepath.Base(at.span().File.Path), at.span().Location().Line)
	case m.isPartial:
		return "it does not match " + title(m.load.Member) + " unless their callers write or read the rest"
	}
	return "some of what it writes is read only on paths that do not finish"
}

// isNeverSaved recognises two deliberate forms: an empty Serialize, which marks an object that does not
// outlive a restart, and a class that is kept only to load an old save and then delete itself.
func (m *matching) isNeverSaved() bool {
	if !m.isEntity || m.save == nil || slices.ContainsFunc(m.graph.all, (*op).isData) {
		return false
	}
	return len(m.graph.all) == 1 || m.load != nil && bind.Any(m.load.Body, func(node syntax.Node) bool {
		_, isCall := node.(*bind.Call)
		_, isMethod := node.(*bind.MethodValue)
		return (isCall || isMethod) && strings.Contains(m.load.Text(node), "Delete")
	})
}

func byLength(t *trail) int { return t.length }

// byNames prefers the way on which members are read under their own names.
func byNames(t *trail) int {
	var links []link
	for at := t; at != nil; at = at.before {
		links = append(links, at.link)
	}
	const longestTrail = 1 << 16
	return agreement(links)*longestTrail + t.length
}

// furthestMiss returns the best of the misses that leave a write unread, or nil.
func (m *matching) furthestMiss(rank func(*trail) int) (best *trail) {
	bestRank := 0
	for _, miss := range m.misses {
		if !m.unread[miss.write] && m.unreadVersion(miss) == nil {
			continue
		}
		if n := rank(miss.trail); n > bestRank {
			best, bestRank = miss.trail, n
		}
	}
	return best
}
