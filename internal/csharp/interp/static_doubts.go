package interp

import (
	"slices"

	"artificers-scrollwork/internal/csharp/symbols"
)

// staticDoubts are the statics that start-up may have left unlike the server's. They keep their
// values, which are the best guess, but a run that reads one is not exact.
type staticDoubts struct {
	fields  map[*symbols.Member]staticDoubt
	classes map[*symbols.Type]bool
}

type staticDoubt struct {
	cause   Note
	readers symbols.Origin
}

// TaintStatic puts a static field in doubt for good, with the note that says why. It affects the code of
// one origin and of those after it.
func (t *Thread) TaintStatic(field *symbols.Member, cause Note, readers symbols.Origin) {
	if t.doubts.fields == nil {
		t.doubts = staticDoubts{fields: map[*symbols.Member]staticDoubt{}, classes: map[*symbols.Type]bool{}}
	}
	if _, isKnown := t.doubts.fields[field]; isKnown {
		return
	}
	t.doubts.fields[field] = staticDoubt{cause, readers}
	if !t.doubts.classes[field.Owner] {
		t.doubts.classes[field.Owner] = true
		for _, o := range t.statics {
			if o != nil && o.Data.(staticsOwner).Symbol.Def == field.Owner {
				o.isWatched = true
			}
		}
	}
}

// TaintClass puts all of a type's static fields in doubt.
func (t *Thread) TaintClass(class *symbols.Type, cause Note) {
	for _, field := range class.Fields() {
		if field.IsStatic() {
			t.TaintStatic(field, cause, symbols.Library)
		}
	}
}

// doubtInterrupted doubts the statics of each class whose initialiser was cut short during the boot.
func (t *Thread) doubtInterrupted(outer *recipe) {
	for at := t.initializing; at != nil && at != outer && t.phase&Booting != 0; at = at.outer {
		t.TaintClass(at.class.Symbol, t.firstNoteSince(maxNotes))
	}
}

// ChangedStatics lists the static fields that have been written since Begin, or whose object has.
func (t *Thread) ChangedStatics() []*symbols.Member {
	before := map[*Object][]Value{}
	for _, entry := range slices.Backward(t.log) {
		before[entry.object] = entry.fields
	}
	var changed []*symbols.Member
	for _, o := range t.statics {
		if o == nil {
			continue
		}
		old, isWritten := before[o]
		for slot, v := range o.Fields {
			if _, isObjectWritten := before[v.O]; isObjectWritten || isWritten && old[slot] != v {
				changed = append(changed, o.Data.(staticsOwner).staticField(slot))
			}
		}
	}
	return changed
}

func (of *Type) staticField(slot int) *symbols.Member {
	for _, field := range of.Symbol.Fields() {
		if field.IsStatic() {
			slot--
			if slot < 0 {
				return field
			}
		}
	}
	return nil
}
