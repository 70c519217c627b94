package saves

import (
	"slices"

	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/symbols"
)

// Across is how a method that loads fares with what an older version of its class wrote.
type Across struct {
	Loader *symbols.Member
	// Problem is empty if all is read. It is a phrase that follows Subject, which may be a helper of the loader's.
	Subject, Problem string
	At               src.Span // in today's code
	Class            string   // the short name of the class whose data is misread
}

func (p *pair) viewOf(m *symbols.Member) *model.View {
	if p.older != nil && m.Owner.Universe() == p.older.Universe {
		return p.older
	}
	return p.View
}

// Func binds a member in the version of the scripts that it is from.
func (p *pair) Func(m *symbols.Member) *bind.Function { return p.viewOf(m).Func(m) }

// IsOverridden asks the version of the scripts that a member is from.
func (p *pair) IsOverridden(m *symbols.Member) bool { return p.viewOf(m).IsOverridden(m) }

// CompareAcross matches the methods that saved in an older version of a class with those that load today, over every
// branch. It leaves out a pair that it cannot follow, or that does not match within either version.
func CompareAcross(older *model.View, was *symbols.Type, view *model.View, class *symbols.Type) (all []Across) {
	oldPairs := pairsOf(older, was)
	for _, now := range pairsOf(view, class) {
		isSame := func(old *pair) bool { return old.savesAs(now) }
		i := slices.IndexFunc(oldPairs, isSame)
		if i < 0 || now.load == nil || slices.ContainsFunc(oldPairs[i+1:], isSame) || !oldPairs[i].isSound() {
			continue
		}
		both := &pair{
			View: view, older: older, class: class, save: oldPairs[i].save, load: now.load,
			isEntity: now.isEntity, skipsBase: now.skipsBase, opaqueHelpers: map[*bind.Function]bool{},
		}
		// Loops and flags are not kept in step, since a new version may well arrange them otherwise.
		m := both.match(nil)
		across := Across{Loader: now.load.Member}
		switch {
		case m.abortReason != "" || m.skippedCallback != "":
		case len(m.unread) == 0:
			all = append(all, across)
		case m.opaqueStop == nil && now.isSound():
			if across.explain(m) {
				all = append(all, across)
			}
		}
	}
	return all
}

func (p *pair) savesAs(other *pair) bool {
	return p.save != nil && other.save != nil && methodID(p.save.Member) == methodID(other.save.Member)
}

func (p *pair) isSound() bool {
	m := p.matchSkippingOpaqueHelpers()
	return m.isConsistent() && p.opaqueReason == "" && m.skippedCallback == ""
}

// explain names the first difference. It reports false if no read is sure to go wrong.
func (a *Across) explain(m *matching) bool {
	mismatch := m.furthestMismatch(byNames)
	if mismatch == nil {
		return false
	}
	write, read := mismatch.write, mismatch.read
	if repaired := m.diagnose(); repaired != nil {
		write, read = repaired.repairs[0].write, repaired.repairs[0].read
	} else if !write.isData() {
		write = nil
	}
	a.At, a.Subject = m.load.Member.NameSpan(), subjectOf(m.load.Member)
	if read != nil && read.isData() {
		a.At, a.Subject, a.Class = read.span(), subjectOf(read.frame.fn.Member), read.frame.owner().Name
	}
	switch {
	case read == nil || !read.isData():
		if write == nil {
			return false
		}
		a.Class, a.Problem = write.frame.owner().Name, "never reads "+describe(write)+", which the old code wrote"
	case write == nil || write == read:
		a.Problem = "reads " + describe(read) + " that the old code did not write there"
	case write.encoding.Size() > 0 && write.encoding.Size() == read.encoding.Size() && isConversion(write, read):
		return false
	default:
		a.Problem = "reads " + describe(read) + " where the old code wrote " + describe(write)
	}
	return true
}

// isConversion reports whether a read may take a value of another type on purpose: it is not stored in a member.
func isConversion(write, read *op) bool { return read.isTemporary || sameLabel(write, read) }
