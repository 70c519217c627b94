package design

import (
	"slices"
	"strings"

	"artificers-scrollwork/internal/analysis/origin"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/shard/dialect"
	"artificers-scrollwork/internal/shard/index"
)

// sharers lists the other gumps that some members belong to: those that inherit one, and those whose class or
// ancestors name one that is static. Whether they reach it depends on their inputs, so they are not run.
func (g *Gump) sharers(places []*origin.Place) []string {
	places = slices.Compact(slices.SortedFunc(slices.Values(places), func(a, b *origin.Place) int {
		return strings.Compare(a.Name, b.Name)
	}))
	sharers := []string{}
	for _, class := range g.snapshot.ClassesOf("gump") {
		hasIt := func(place *origin.Place) bool { return g.belongsTo(place, &class) }
		if class.Name != g.shown.Shown && !class.IsAbstract && slices.ContainsFunc(places, hasIt) {
			sharers = append(sharers, class.Name)
		}
	}
	return sharers
}

func (g *Gump) belongsTo(place *origin.Place, class *index.Class) bool {
	const maxAncestors = 100 // a cycle of bases is an error, but can be written
	for range maxAncestors {
		if class == nil || class.IsCore {
			break
		}
		if class.Name == place.Class {
			return true
		}
		if !place.IsInGump && !place.IsPrivate && g.mentions(class, place) {
			return true
		}
		if class.Base == nil {
			break
		}
		class = g.snapshot.Lookup(*class.Base)
	}
	return false
}

// mentions reports whether a class's text has the name of a member and of its class. Few files need parsing for that.
func (g *Gump) mentions(class *index.Class, place *origin.Place) (isFound bool) {
	isIn := func(text string) bool {
		return namesIt(text, place.Member) && (place.IsExtension || namesIt(text, dialect.ShortName(place.Class)))
	}
	file := g.snapshot.File(class.File)
	if file == nil || !isIn(file.Peek()) {
		return false
	}
	tree := file.Source().File()
	tree.Root.EachType(func(t *syntax.TypeDecl) {
		isFound = isFound || t.Name == class.ShortName() && isIn(tree.Span(t).Text())
	})
	return isFound
}

// namesIt reports whether a text has a name as a whole word.
func namesIt(text, name string) bool {
	isWordAt := func(i int) bool {
		return 0 <= i && i < len(text) && (text[i] == '_' || text[i]|0x20-'a' < 26 || text[i]-'0' < 10)
	}
	for at := 0; ; at++ {
		found := strings.Index(text[at:], name)
		if found < 0 {
			return false
		}
		at += found
		if !isWordAt(at-1) && !isWordAt(at+len(name)) {
			return true
		}
	}
}
