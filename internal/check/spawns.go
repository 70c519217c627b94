package check

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/search"
)

// checkSpawns gives one finding for each bad name in each file, at its first mention.
func (p *pass) checkSpawns() {
	if !p.hasRule(SpawnType) || p.Spawns == nil {
		return
	}
	uses, err := p.Spawns()
	if err != nil {
		p.skip(SpawnType, "some spawn files could not be read: %v", err)
	}
	type mention struct{ file, name string }
	seen, suggestions := map[mention]bool{}, map[string]string{}
	for _, use := range uses {
		name := strings.ToLower(use.Name)
		if seen[mention{use.File, name}] || !p.hasFile(use.File) {
			continue
		}
		seen[mention{use.File, name}] = true
		types := p.byName[name[strings.LastIndexAny(name, ".+")+1:]]
		problem := spawnProblem(types, use.File)
		if len(types) == 0 {
			if suggestions[name] == "" {
				suggestions[name] = p.suggest(use.Name)
			}
			problem = "no script declares such a type, so nothing will appear. " + suggestions[name]
		}
		if problem != "" {
			p.add(newFinding(SpawnType, Location{use.File, use.Line}, name, fmt.Sprintf("This spawner names %s, but %s", use.Name, problem)))
		}
	}
}

// spawnProblem says why none of the types of a name can be spawned, or gives "".
func spawnProblem(types []*symbols.Type, file string) string {
	// The spawner that reads .map files asks only for a constructor without parameters.
	needsMark := !strings.EqualFold(path.Ext(file), ".map")
	works := func(t *symbols.Type) bool {
		return isConstructable(t) || !needsMark && !t.IsAbstract() && slices.ContainsFunc(t.Constructors(), func(ctor *symbols.Member) bool {
			return ctor.Modifiers.Has(syntax.Public) && len(ctor.Params()) == 0
		})
	}
	switch {
	case len(types) == 0 || slices.ContainsFunc(types, works):
		return ""
	case types[0].Kind != symbols.Class || types[0].IsAbstract():
		return fmt.Sprintf("%s is no concrete class, so nothing will appear. Name a class that can be constructed.", types[0].FullName())
	}
	return fmt.Sprintf("%s has no public [Constructable] constructor, so nothing will appear. Add one, or name another class.", types[0].FullName())
}

func (p *pass) suggest(name string) string {
	types := p.Types()
	const candidates = 8
	for _, i := range search.Nearest(name, len(types), func(i int) string { return types[i].Name }, candidates) {
		if t := types[i]; p.IsEntity(t) && isConstructable(t) {
			return fmt.Sprintf("Add the script, or correct the name: the nearest is %s.", t.Name)
		}
	}
	return "Add the script, or remove the entry."
}
