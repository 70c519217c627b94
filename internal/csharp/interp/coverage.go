package interp

import "artificers-scrollwork/internal/csharp/symbols"

// Coverage collects the members outside the library whose code has run. A member may be listed more than once.
// A cached static initialiser counts as having run.
type Coverage struct {
	Members []*symbols.Member
}

// markRun records that a function runs. It is on the path of every call, and small enough to be inlined.
func (t *Thread) markRun(f *Func) {
	f.ranIn |= t.phase
	if f.coveredBy != t.Coverage {
		t.cover(f)
	}
}

//go:noinline
func (t *Thread) cover(f *Func) {
	f.coveredBy = t.Coverage
	if t.Coverage != nil && f.Origin() != symbols.Library {
		t.Coverage.Members = append(t.Coverage.Members, f.Member)
	}
}

// merge adds another's members. The receiver may be nil.
func (c *Coverage) merge(other *Coverage) {
	if c != nil {
		c.Members = append(c.Members, other.Members...)
	}
}
