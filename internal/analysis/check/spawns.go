package check

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"artificers-scrollwork/internal/analysis/atlas"
	"artificers-scrollwork/internal/base/search"
	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/shard/dialect"
)

// UnreadableSpawns is the subject of the finding for a file of the atlas that is malformed or cannot be read.
// What else is wrong in such a file is not known.
const UnreadableSpawns = "(unreadable)"

// maxSuggestions bounds the searches for a similar name, each of which goes through every type.
const maxSuggestions = 100

// checkSpawns gives one finding for each bad name, or bad list of arguments, in each file, at its first mention.
func (p *pass) checkSpawns() {
	if !p.hasRule(SpawnType) || p.Spawns == nil {
		return
	}
	uses, err := p.Spawns()
	p.reportUnreadable(err)
	type mention struct{ file, subject string }
	reported, suggestions := map[mention]bool{}, map[string]string{}
	for _, use := range uses {
		if !p.hasFile(use.File) {
			continue
		}
		subject := strings.ToLower(use.Name)
		types := p.byName[shortTypeName(subject)]
		maySpawn := func(t *symbols.Type) bool { return !p.isWellFormed(t) || canSpawn(t, use.Loader) }
		var problem string
		switch {
		case len(types) == 0:
			problem = "no script declares such a type, so nothing will appear. " + p.suggest(use.Name, suggestions)
		case !slices.ContainsFunc(types, maySpawn):
			problem = typeProblem(types[0], use.Loader)
		case use.Loader == atlas.RegionSpawner && !hasExactName(types, use.Name):
			problem = fmt.Sprintf("a region's spawn must have the type's capitals, so nothing will appear. Write %s.",
				types[0].Name)
		default:
			problem = p.argumentProblem(types, use)
			subject += "(" + strings.ToLower(strings.Join(use.Args, ",")) + ")"
		}
		if problem != "" && !reported[mention{use.File, subject}] {
			reported[mention{use.File, subject}] = true
			message := fmt.Sprintf("This spawner names %s, but %s", use.Name, problem)
			p.add(NewFinding(SpawnType, src.Location{File: use.File, Line: use.Line}, subject, message))
		}
	}
}

// reportUnreadable gives a finding for each of the joined errors of [atlas.Source.TypeUses].
func (p *pass) reportUnreadable(err error) {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		for _, err := range joined.Unwrap() {
			p.reportUnreadable(err)
		}
	} else if malformed, ok := errors.AsType[*atlas.SyntaxError](err); ok {
		p.add(NewFinding(SpawnType, src.Location{File: malformed.File, Line: malformed.Line}, UnreadableSpawns,
			fmt.Sprintf("This file is malformed, so the server cannot load it: %s.", malformed.Cause)))
	} else if unread, ok := errors.AsType[*fs.PathError](err); ok {
		file := unread.Path
		if filepath.IsAbs(file) {
			file = p.Scripts.Shard.Rel(file)
		}
		p.add(NewFinding(SpawnType, src.Location{File: file, Line: 1}, UnreadableSpawns,
			fmt.Sprintf("This cannot be read, so its spawns are not checked: %v.", unread.Err)))
	} else if err != nil {
		p.skip(SpawnType, "some spawn files could not be read: %v", err)
	}
}

func shortTypeName(name string) string { return name[strings.LastIndexAny(name, ".+")+1:] }

func hasExactName(types []*symbols.Type, name string) bool {
	return slices.ContainsFunc(types, func(t *symbols.Type) bool { return t.Name == shortTypeName(name) })
}

// spawnConstructors lists the constructors that a loader may call. XmlSpawner wants [Constructable], and a region
// calls the one without parameters. The Premium spawner's versions differ, so either will do for it.
func spawnConstructors(t *symbols.Type, loader atlas.Loader) []*symbols.Member {
	if t.Kind != symbols.Class || t.IsAbstract() {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(t.Constructors()), func(ctor *symbols.Member) bool {
		isPlain := len(ctor.Params()) == 0 && (ctor.IsImplied() || ctor.Modifiers.Has(syntax.Public))
		isMarked := !ctor.IsImplied() && isMarkedConstructable(ctor)
		isUsable := isPlain && loader != atlas.XMLSpawner || isMarked && loader != atlas.RegionSpawner
		return !isUsable
	})
}

func canSpawn(t *symbols.Type, loader atlas.Loader) bool {
	return len(spawnConstructors(t, loader)) > 0
}

// typeProblem says why a loader can call none of a type's constructors.
func typeProblem(t *symbols.Type, loader atlas.Loader) string {
	wanted := "[Constructable] constructor"
	switch {
	case t.Kind != symbols.Class || t.IsAbstract():
		return t.FullName() + " is no concrete class, so nothing will appear. Name a class that can be constructed."
	case loader == atlas.RegionSpawner:
		wanted = "constructor without parameters"
	}
	return fmt.Sprintf("%s has no public %s, so nothing will appear. Add one, or name another class.",
		t.FullName(), wanted)
}

// suggest gives the advice for a name that no type has, and remembers it.
func (p *pass) suggest(name string, known map[string]string) string {
	key := strings.ToLower(name)
	if advice, ok := known[key]; ok {
		return advice
	}
	if len(known) == maxSuggestions {
		return "Add the script, or correct the name."
	}
	known[key] = "Add the script, or remove the entry."
	types := p.Types()
	const candidates = 8
	for _, i := range search.Nearest(name, len(types), func(i int) string { return types[i].Name }, candidates) {
		if t := types[i]; dialect.IsEntity(t) && isConstructable(t) {
			known[key] = fmt.Sprintf("Add the script, or correct the name: the nearest is %s.", t.Name)
			break
		}
	}
	return known[key]
}
