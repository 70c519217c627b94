package saves

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// comparison is the outcome for one pair.
type comparison struct {
	faults     []Fault
	skipReason string            // why some or all of it could not be compared
	covered    []*symbols.Member // the methods whose writes were compared
}

func (p *pair) compare() (c comparison) {
	m := p.matchSkippingOpaqueHelpers()
	if m.abortReason != "" {
		return comparison{skipReason: m.abortReason}
	}
	if m.isNeverSaved() {
		return c
	}
	firstMismatch := m.missingBase()
	if firstMismatch != nil {
		c.faults = []Fault{*firstMismatch}
		p.lacksBase = true
		m = p.match(nil)
	}
	c.skipReason = cmp.Or(m.abortReason, p.opaqueReason, m.skippedCallback)
	if m.abortReason == "" && !m.isConsistent() {
		faults, repaired := m.findFaults()
		if faults == nil {
			reason := cmp.Or(p.opaqueReason, m.whyUncertain())
			return comparison{faults: withFirstMismatch(c.faults, firstMismatch), skipReason: reason}
		}
		firstMismatch = cmp.Or(firstMismatch, m.explainMismatch(m.furthestMismatch(byLength)))
		c.faults = append(c.faults, faults...)
		m = repaired
	}
	c.faults = withFirstMismatch(c.faults, firstMismatch)
	for _, l := range m.links {
		if l.write.isData() && !slices.Contains(c.covered, l.write.frame.fn.Member) {
			c.covered = append(c.covered, l.write.frame.fn.Member)
		}
	}
	return c
}

// matchSkippingOpaqueHelpers starts again whenever a helper proves opaque, so that the rest is still compared.
func (p *pair) matchSkippingOpaqueHelpers() (m *matching) {
	p.opaqueHelpers = map[*bind.Function]bool{}
	p.opaqueReason = ""
	for known := -1; known < len(p.opaqueHelpers); {
		known = len(p.opaqueHelpers)
		p.syncPoints = p.findSyncPoints()
		m = p.match(nil)
	}
	return m
}

func withFirstMismatch(faults []Fault, first *Fault) []Fault {
	for i := range faults {
		faults[i].FirstMismatch = cmp.Or(first, &faults[0]).Note
	}
	return faults
}

// findFaults says what is wrong with an inconsistent match, if that is certain. It also returns the best match found.
func (m *matching) findFaults() ([]Fault, *matching) {
	furthest := m.furthestMismatch(byNames)
	isCertain := !m.isPartial && (len(m.unread) == 0 || m.opaqueStop == nil && furthest != nil)
	if isCertain && m.endsAtMissingCase(furthest) {
		return []Fault{m.explainMissingCase(furthest.write)}, m
	}
	if repaired := m.diagnose(); repaired != nil && (isCertain || repaired.repairsOnlyMembers()) {
		var faults []Fault
		for _, r := range repaired.repairs {
			faults = append(faults, repaired.explainRepair(r))
		}
		return faults, repaired
	}
	fault := m.explainMismatch(m.firstMisplacedRead(furthest))
	if !isCertain || fault == nil {
		return nil, m
	}
	// The cause is not known, so a baseline must stop excusing this fault when any part of the format changes.
	fault.Detail += m.digest()
	return []Fault{*fault}, m
}

// endsAtMissingCase reports whether the last thing that is read is a version for which a switch has no case.
func (m *matching) endsAtMissingCase(mismatch *history) bool {
	if mismatch == nil || mismatch.before == nil || m.missingCase == nil {
		return false
	}
	last := mismatch.before
	return mismatch.read.encoding == methodEnd && mismatch.write.isData() &&
		last.write.value == number(m.missingCase.value) && last.read.frame == m.missingCase.at.frame
}

// repairsOnlyMembers reports whether the repairs are needed whatever callers and opaque helpers do: each is of a
// named member, and not at a place where such code could supply the missing write or read.
func (m *matching) repairsOnlyMembers() bool {
	return !slices.ContainsFunc(m.repairs, func(r repair) bool {
		o := cmp.Or(r.write, r.read)
		if !o.isData() || o.member() == "" {
			return true
		}
		if r.mistake == otherType || r.mistake == outOfOrder {
			return false
		}
		if r.mistake == unwrittenRead {
			return m.opaqueStop != nil || o.order == 0 || slices.ContainsFunc(m.graph.all, isOpaque)
		}
		return slices.ContainsFunc(m.completed, func(l link) bool {
			return l.isSkip && l.write.site == o.site &&
				(l.after == nil || m.isUnfollowed(l.after) || m.isUnfollowed(l.read))
		})
	})
}

// isUnfollowed reports whether a read is the call of a helper whose code was not run.
func (m *matching) isUnfollowed(read *op) bool {
	return isOpaque(read) && !slices.ContainsFunc(m.readers, func(f *frame) bool { return f.site == read.site })
}

// whyUncertain says why an inconsistent match is not reported as a fault.
func (m *matching) whyUncertain() string {
	switch at := m.opaqueStop; {
	case at != nil:
		return fmt.Sprintf("%s has a call at %s that cannot be followed, and nothing mirrors it",
			displayName(at.frame.fn.Member), at.fileAndLine())
	case m.isPartial:
		return "it does not match " + displayName(m.load.Member) + " unless their callers write or read the rest"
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

func byLength(t *history) int { return t.length }

// byNames ranks higher the history in which members are read under their own names.
func byNames(t *history) int {
	var links []link
	for at := t; at != nil; at = at.before {
		links = append(links, at.link)
	}
	const longestHistory = 1 << 16
	return totalSimilarity(links)*longestHistory + t.length
}

// furthestMismatch returns the highest ranked of the mismatches that leave a write unread, or nil.
func (m *matching) furthestMismatch(rank func(*history) int) (best *history) {
	bestRank := 0
	for _, mismatch := range m.mismatches {
		if !m.unread[mismatch.write] && m.unreadVersion(mismatch) == nil {
			continue
		}
		if n := rank(mismatch.history); n > bestRank {
			best, bestRank = mismatch.history, n
		}
	}
	return best
}
