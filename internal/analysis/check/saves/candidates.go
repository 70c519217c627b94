package saves

import (
	"cmp"
	"slices"

	"artificers-scrollwork/internal/csharp/model"
)

// candidates lists the repairs to try next, the likeliest first.
func (m *matching) candidates() (all repairs) {
	add := func(r repair) {
		if !slices.ContainsFunc(all, r.equals) && !slices.ContainsFunc(m.repairs, r.equals) {
			all = append(all, r)
		}
	}
	// What is read under its own name is in the right place.
	isInOwnPlace := map[*op]bool{}
	met := slices.Clone(m.links)
	for _, l := range m.links {
		if l.isRead() && nameSimilarity(l.write, l.read) == 2 && l.write.name == l.read.name {
			isInOwnPlace[l.write], isInOwnPlace[l.read] = true, true
		}
	}
	isSuspect := func(o *op) bool { return o.isData() && !isInOwnPlace[o] }
	for _, mismatch := range m.mismatches {
		met = append(met, mismatch.link)
		if version := m.unreadVersion(mismatch); version != nil {
			if mismatch.write.isData() {
				add(repair{mistake: unreadWrite, write: mismatch.write, version: version})
			}
			if mismatch.read.isData() {
				add(repair{mistake: unwrittenRead, read: mismatch.read, version: version})
			}
		}
	}
	for _, l := range met {
		w, r := l.write, l.read
		if isSuspect(w) {
			add(repair{mistake: unreadWrite, write: w})
			if call := m.graph.callOf(w); call != nil {
				add(repair{mistake: unreadWrite, write: call})
			}
		}
		if isSuspect(r) {
			add(repair{mistake: unwrittenRead, read: r})
			if call := m.reads.callOf(r); call != nil {
				add(repair{mistake: unwrittenRead, read: call})
			}
		}
		if !l.isRead() || !r.isData() {
			continue
		}
		own := slices.IndexFunc(m.graph.all, func(other *op) bool { return other.isData() && sameLabel(other, r) })
		isInPlace := func(completed link) bool {
			return completed.isRead() && completed.read == r && sameLabel(completed.write, r)
		}
		switch {
		case slices.ContainsFunc(m.completed, isInPlace): // so the order is right in some version
		case own >= 0 && own < w.order && !sameLabel(w, r):
			add(repair{mistake: outOfOrder, write: r, read: r})
		case own >= 0 && !sameLabel(w, r):
			add(repair{mistake: outOfOrder, write: w, read: r})
			if w.label != "" {
				add(repair{mistake: outOfOrder, write: w, read: w})
			}
		case w.name != r.name && isSuspect(w) && isSuspect(r):
			add(repair{mistake: otherType, write: w, read: r})
		}
	}
	assigned := m.assignedMembers()
	slices.SortStableFunc(all, func(a, b repair) int { return slices.Compare(a.rank(assigned), b.rank(assigned)) })
	return all
}

func (r repair) equals(other repair) bool {
	same := func(a, b *op) bool { return a == b || a != nil && b != nil && a.site == b.site }
	return r.mistake == other.mistake && same(r.write, other.write) && same(r.read, other.read) &&
		same(r.version, other.version) && (r.version == nil || r.version.value == other.version.value)
}

// assignedMembers returns the normalised names of the members that the loading code sets, from the stream or not.
func (m *matching) assignedMembers() map[string]bool {
	names := map[string]bool{}
	for _, reader := range m.readers {
		for _, write := range model.Writes(reader.fn) {
			if write.Kind == model.Assigned {
				names[normalName(labelOf(write.Target))] = true
			}
		}
	}
	return names
}

// rank orders repairs that do equally well: a member before a version number, one that is never set
// before one that is, and a later one before an earlier.
func (r repair) rank(assigned map[string]bool) []int {
	flag := func(b bool) int {
		if b {
			return 1
		}
		return 0
	}
	o := cmp.Or(r.write, r.read)
	return []int{
		flag(r.version != nil), int(r.mistake), flag(r.write == r.read), flag(o.label == ""), flag(o.value.known),
		flag(r.mistake == unreadWrite && assigned[normalName(o.member())]), -o.order,
	}
}
