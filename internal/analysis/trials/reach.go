package trials

import (
	"slices"
	"strings"

	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/shard/index"
	"artificers-scrollwork/internal/sim"
)

// maxReached is how many files a changed declaration may reach, before it counts as reaching all.
const maxReached = 100

// reach is what a change can alter. New code in a body alters only the runs of that body. A changed declaration can
// alter what any code means that names its type, and so on for the types of that code.
type reach struct {
	saved  []string           // the files that have changed
	bodies *model.Changes     // of the files in which only bodies have
	files  map[model.Key]bool // those that a changed declaration reaches, by sim.RanIn and model.FileKey
	isAll  bool
}

func reachOf(before, after *index.Snapshot) *reach {
	r := &reach{files: map[model.Key]bool{}}
	var queue, oldBodies, newBodies []*symbols.Source
	for _, change := range model.Diff(before.Compilation(), after.Compilation()).Files {
		r.saved = append(r.saved, change.Path())
		if change.KeepsDeclarations() {
			oldBodies, newBodies = append(oldBodies, change.Before), append(newBodies, change.After)
		} else {
			queue = append(queue, change.Before, change.After)
		}
	}
	r.bodies = model.Diff(model.New(oldBodies, nil), model.New(newBodies, nil))
	queue = slices.DeleteFunc(queue, func(source *symbols.Source) bool { return source == nil })
	for len(queue) > 0 && !r.isAll {
		var names []string
		for _, source := range queue {
			r.files[sim.RanIn(source.Path)], r.files[model.FileKey(source.Path)] = true, true
			names = append(names, r.namesIn(source)...)
		}
		queue = r.naming(after, names)
	}
	return r
}

// namesIn lists a file's outermost types. Code can reach the rest only through them, but for extension methods.
func (r *reach) namesIn(source *symbols.Source) (names []string) {
	var visit func(*syntax.Namespace)
	visit = func(namespace *syntax.Namespace) {
		isGlobal := func(using *syntax.Using) bool { return using.Global }
		r.isAll = r.isAll || slices.ContainsFunc(namespace.Usings, isGlobal)
		for _, t := range namespace.Types {
			names = append(names, strings.ToLower(strings.TrimSuffix(t.Name, "Attribute")), strings.ToLower(t.Name))
			for _, m := range t.Members {
				if len(m.Params) > 0 && m.Params[0].Modifiers.Has(syntax.This) {
					names = append(names, strings.ToLower(m.Name))
				}
			}
		}
		for _, inner := range namespace.Namespaces {
			visit(inner)
		}
	}
	visit(source.File().Root)
	return names
}

// naming lists the files not yet reached that have one of some names. The server finds types in any case.
func (r *reach) naming(scripts *index.Snapshot, names []string) (found []*symbols.Source) {
	isName := map[string]bool{}
	for _, name := range names {
		isName[name] = true
	}
	for _, file := range scripts.Files() {
		if r.isAll || r.files[sim.RanIn(file.Path)] {
			continue
		}
		for word := range model.Words(strings.ToLower(file.Peek())) {
			if isName[word] {
				found = append(found, file.Source())
				break
			}
		}
		r.isAll = len(r.files)/2+len(found) > maxReached
	}
	return found
}

func (r *reach) altersDeclarations() bool { return len(r.files) > 0 }

// Touch reports whether a result that rests on some keys may now be different.
func (r *reach) Touch(keys []model.Key) bool {
	isReached := func(key model.Key) bool { return r.files[key] }
	return r.isAll || slices.ContainsFunc(keys, isReached) || r.bodies.Touch(keys)
}
