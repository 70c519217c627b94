package atlas

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"artificers-scrollwork/internal/base/src"
)

// Build joins the records of a tree's files, given in the order in which the server loads them, into an atlas. It
// normalizes the spelling of facets and creatures, and names the place of every point. It takes ownership of the
// records, and returns their warnings followed by its own.
func Build(files ...*Records) (*Atlas, []string) {
	a := &Atlas{Points: loadedPoints(files)}
	groups := groupTypes(files)
	var warnings []string
	for _, f := range files {
		a.Facets = append(a.Facets, f.Facets...)
		a.RegionSpawns = append(a.RegionSpawns, f.regionPoints(groups)...)
		a.Regions = append(a.Regions, f.Regions...)
		a.Landmarks = append(a.Landmarks, f.Landmarks...)
		a.Altars = append(a.Altars, f.Altars...)
		warnings = append(warnings, f.Warnings...)
	}
	a.restoreEmptyLists()
	a.normalizeFacets()
	warnings = append(warnings, a.matchLooseFacets()...)
	a.normalizeCreatures()
	a.labelLandmarks()
	places := newPlacer(a)
	for i := range a.Points {
		p := &a.Points[i]
		p.Place, p.PlaceKind = places.place(p.Facet, p.X, p.Y)
	}
	for i := range a.RegionSpawns {
		p := &a.RegionSpawns[i]
		p.Place, p.PlaceKind = p.Name, InRegion
		if p.Name == "" {
			p.Place, p.PlaceKind = places.place(p.Facet, p.X, p.Y)
		}
	}
	return a, warnings
}

// loadedPoints returns the spawners that remain once all are loaded.
// XmlSpawner deletes a spawner when it loads another with the same UniqueId, on whatever facet.
func loadedPoints(files []*Records) []SpawnPoint {
	remaining := map[string]int{}
	total := 0
	for _, f := range files {
		total += len(f.Points)
		for i := range f.Points {
			remaining[f.Points[i].UniqueID]++
		}
	}
	points := make([]SpawnPoint, 0, total)
	for _, f := range files {
		for _, p := range f.Points {
			remaining[p.UniqueID]--
			if p.UniqueID == "" || remaining[p.UniqueID] == 0 {
				points = append(points, p)
			}
		}
	}
	return points
}

// normalizeFacets gives each facet of the points and regions one spelling, since the server ignores case.
func (a *Atlas) normalizeFacets() {
	seen := spellings{}
	for _, name := range a.Facets {
		seen[name]++
	}
	for p := range a.spawns {
		seen[p.Facet]++
	}
	for i := range a.Regions {
		seen[a.Regions[i].Facet]++
	}
	chosen := seen.preferred()
	for p := range a.spawns {
		p.Facet = chosen[p.Facet]
	}
	for i := range a.Regions {
		a.Regions[i].Facet = chosen[a.Regions[i].Facet]
	}
	a.Facets = slices.Compact(append([]string{}, slices.Sorted(maps.Values(chosen))...))
}

// matchLooseFacets maps the facet names of landmarks and altars, which are spelled freely, to the known facets.
func (a *Atlas) matchLooseFacets() (warnings []string) {
	known := slices.Clone(a.Facets)
	matched := map[[2]string]string{}
	match := func(name string, at src.Location) string {
		facet, ok := matched[[2]string{name, at.File}]
		if ok {
			return facet
		}
		facet, ok = matchFacet(known, name)
		if !ok {
			// The server picks a location file by its name, so a shard may call the facet anything inside it.
			stem := nameKey(strings.TrimSuffix(path.Base(at.File), path.Ext(at.File)))
			if i := slices.IndexFunc(known, func(facet string) bool { return nameKey(facet) == stem }); i >= 0 {
				facet, ok = known[i], true
			}
		}
		if !ok {
			a.Facets = append(a.Facets, name)
			warnings = append(warnings, fmt.Sprintf(
				"%s: no spawner or region is on a facet like %q, so it is shown as a facet of its own", at.File, name))
		}
		matched[[2]string{name, at.File}] = facet
		return facet
	}
	for i := range a.Landmarks {
		a.Landmarks[i].Facet = match(a.Landmarks[i].Facet, a.Landmarks[i].Location)
	}
	for i := range a.Altars {
		a.Altars[i].Facet = match(a.Altars[i].Facet, a.Altars[i].Location)
	}
	slices.Sort(a.Facets)
	a.Facets = slices.Compact(a.Facets)
	return warnings
}

func (a *Atlas) normalizeCreatures() {
	seen := spellings{}
	for p := range a.spawns {
		for _, e := range p.Entries {
			seen[e.Creature]++
		}
	}
	chosen := seen.preferred()
	for p := range a.spawns {
		for i, e := range p.Entries {
			p.Entries[i].Creature = chosen[e.Creature]
		}
	}
}

// labelLandmarks prefixes ambiguous names, such as "Entrance" or "Level 1", with their group. If "Level 1" is
// ambiguous, so is every name that differs only in its number.
func (a *Atlas) labelLandmarks() {
	type name struct{ facet, key string }
	stem := func(l *Landmark) name { return name{l.Facet, strings.TrimRight(nameKey(l.Name), "0123456789")} }
	seen, vague := map[name]bool{}, map[name]bool{}
	for i := range a.Landmarks {
		l := &a.Landmarks[i]
		own := name{l.Facet, nameKey(l.Name)}
		vague[stem(l)] = vague[stem(l)] || seen[own]
		seen[own] = true
	}
	for i := range a.Landmarks {
		l := &a.Landmarks[i]
		l.Place = l.Name
		if vague[stem(l)] && !strings.Contains(nameKey(l.Name), nameKey(l.Group)) {
			l.Place = l.Group + " " + l.Name
		}
	}
}
