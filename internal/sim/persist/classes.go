package persist

import (
	"fmt"
	"slices"

	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/shard/dialect"
)

// rivalFinder is the host, which knows the classes that one name may lead to.
type rivalFinder interface {
	Rivals(name string) []*symbols.Type
}

// findClass asks the core for the class of a saved name. It is nil if there is none.
func (l *Load) findClass(name string) (class *symbols.Type, isExact bool) {
	t := l.thread
	ask := func(name string) (found *symbols.Type) {
		t.DoNested(l.budget, func() {
			if of := l.compiler.Call(t, dialect.FindSavedType, t.NewString(name)).AsType(); of != nil {
				found = of.Symbol
			}
		})
		return found
	}
	class = ask(name)
	rivals := t.RawHost().(rivalFinder).Rivals(name)
	if len(rivals) < 2 || !slices.Contains(rivals, class) {
		return class, l.keepNotes()
	}
	isTied := true
	for _, rival := range rivals {
		isTied = isTied && ask(interp.RuntimeFullName(rival)) == class
	}
	t.TakeNotes() // that the core may find either
	if isTied && l.isWholeWorld {
		class = l.mostSaved(rivals)
	}
	return class, true
}

// mostSaved settles a tie by the evidence. The class that a server does not find loses its objects at each restart,
// so the one with more of them is likely the one that it finds.
func (l *Load) mostSaved(rivals []*symbols.Type) *symbols.Type {
	counts := l.CountByClass()
	countOf := func(class *symbols.Type) int { return counts[interp.RuntimeFullName(class)] }
	chosen := slices.MaxFunc(rivals, func(a, b *symbols.Type) int { return countOf(a) - countOf(b) })
	for _, other := range rivals {
		message := fmt.Sprintf("the server finds either %s or %s by both names, whichever was compiled first; "+
			"asw took %[1]s", chosen.FullName(), other.FullName())
		isNoted := slices.ContainsFunc(l.Notes, func(note interp.Note) bool { return note.Message == message })
		if other != chosen && countOf(chosen) > 0 && !isNoted {
			part := other.Parts[0]
			site := l.thread.FlawSite(part.Diagnostic(part.NameSpan().Start, ""))
			l.Notes = append(l.Notes, interp.Note{Site: site, Message: message})
		}
	}
	return chosen
}

// CountByClass returns how many objects were saved under each name.
func (l *Load) CountByClass() map[string]int {
	if l.counts == nil {
		l.counts = map[string]int{}
		for _, table := range l.Tables {
			for _, e := range table.Entries {
				l.counts[table.ClassOf(e)]++
			}
		}
	}
	return l.counts
}
