package saves

import (
	"cmp"
	"slices"
)

// maxVersions is how many are kept apart in one match. Each multiplies the paths.
const maxVersions = 32

// version is the version number that a call has read, where Serialize may write one of several. Paths with different
// versions are not merged until the caller's next read, since that is where a helper that read too little fails.
type version struct {
	outer       *version
	write, read *op
}

func (v *version) includes(write *op) bool {
	return v != nil && (v.write.site == write.site && v.write.value == write.value || v.outer.includes(write))
}

// holdsAt reports whether a read is made in the call that read the version, or in one of its helpers.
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
	hasVersion := p.version != nil && p.version.read.frame == l.read.frame
	if !l.write.value.known || hasVersion || !slices.ContainsFunc(next, isOther) {
		return p
	}
	v := version{p.version, l.write, l.read}
	if m.versions[v] == nil && len(m.versions) < maxVersions {
		m.versions[v] = &v
	}
	p.version = cmp.Or(m.versions[v], p.version)
	return p
}

// unreadVersion returns the constant that leads to a mismatch, if it is never read to the end while others are.
func (m *matching) unreadVersion(mismatch mismatch) *op {
	for v := mismatch.version; v != nil && len(m.completed) > 0; v = v.outer {
		if m.unread[v.write] {
			return v.write
		}
	}
	return nil
}
