package saves

import (
	"cmp"
	"slices"
)

// maxVersions is how many are kept apart in one match. Each multiplies the paths.
const maxVersions = 32

// version is the first of several possible constants that a call has read. Paths with different ones stay apart
// until the caller has read something too, since that is where a helper that reads too little fails.
type version struct {
	outer       *version
	write, read *op
}

func (v *version) includes(write *op) bool {
	return v != nil && (v.write.site == write.site && v.write.value == write.value || v.outer.includes(write))
}

// holdsAt reports whether a read is another of the version's call, or of its helpers.
func (v *version) holdsAt(read *op) bool {
	for at := read.frame; at != nil; at = at.parent {
		if at == v.read.frame {
			return read != v.read
		}
	}
	return false
}

// withVersion updates the version of a path that has just made a link. next is the writes that could have come.
func (m *matching) withVersion(p path, l link, next []*op) path {
	for p.version != nil && !p.version.holdsAt(l.read) {
		p.version = p.version.outer
	}
	isOther := func(w *op) bool { return w != l.write && w.value.known }
	if !l.write.value.known || p.version != nil && p.version.read.frame == l.read.frame || !slices.ContainsFunc(next, isOther) {
		return p
	}
	v := version{p.version, l.write, l.read}
	if m.versions[v] == nil && len(m.versions) < maxVersions {
		m.versions[v] = &v
	}
	p.version = cmp.Or(m.versions[v], p.version)
	return p
}

// unreadVersion returns the constant that leads to a miss, if it is never read to the end while others are.
func (m *matching) unreadVersion(miss miss) *op {
	for v := miss.version; v != nil && len(m.good) > 0; v = v.outer {
		if m.unread[v.write] {
			return v.write
		}
	}
	return nil
}
