package atlas

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Build joins the records of a tree's files into an atlas: it settles the
// spelling of facets and creatures, and places every point. It takes the
// records over, and returns their warnings with its own.
func Build(files ...*Records) (*Atlas, []string) {
	total := 0
	for _, f := range files {
		total += len(f.Points)
	}
	a := &Atlas{Points: make([]SpawnPoint, 0, total), Regions: []Region{}, Landmarks: []Landmark{}, Altars: []Altar{}}
	var warnings []string
	for _, f := range files {
		a.Facets = append(a.Facets, f.Facets...)
		a.Points = append(a.Points, f.Points...)
		a.Regions = append(a.Regions, f.Regions...)
		a.Landmarks = append(a.Landmarks, f.Landmarks...)
		a.Altars = append(a.Altars, f.Altars...)
		warnings = append(warnings, f.Warnings...)
	}
	a.settleFacets()
	warnings = append(warnings, a.matchLooseFacets()...)
	a.settleCreatures()
	a.labelLandmarks()
	places := newPlacer(a)
	for i := range a.Points {
		p := &a.Points[i]
		p.Place, p.PlaceKind = places.place(p.Facet, p.X, p.Y)
	}
	return a, warnings
}

// settleFacets gives each facet of the points and regions one spelling, since the server takes any case.
func (a *Atlas) settleFacets() {
	seen := spellings{}
	for _, name := range a.Facets {
		seen[name]++
	}
	for i := range a.Points {
		seen[a.Points[i].Facet]++
	}
	for i := range a.Regions {
		seen[a.Regions[i].Facet]++
	}
	chosen := seen.preferred()
	for i := range a.Points {
		a.Points[i].Facet = chosen[a.Points[i].Facet]
	}
	for i := range a.Regions {
		a.Regions[i].Facet = chosen[a.Regions[i].Facet]
	}
	a.Facets = slices.Compact(append([]string{}, slices.Sorted(maps.Values(chosen))...))
}

// matchLooseFacets moves landmarks and altars to the facets that their spellings mean.
func (a *Atlas) matchLooseFacets() (warnings []string) {
	known := slices.Clone(a.Facets)
	matched := map[string]string{}
	match := func(name string, at Origin) string {
		facet, ok := matched[name]
		if ok {
			return facet
		}
		if facet, ok = matchFacet(known, name); !ok {
			a.Facets = append(a.Facets, name)
			warnings = append(warnings, fmt.Sprintf("%s: no spawner or region is on a facet like %q, so it is shown as a facet of its own", at.File, name))
		}
		matched[name] = facet
		return facet
	}
	for i := range a.Landmarks {
		a.Landmarks[i].Facet = match(a.Landmarks[i].Facet, a.Landmarks[i].Origin)
	}
	for i := range a.Altars {
		a.Altars[i].Facet = match(a.Altars[i].Facet, a.Altars[i].Origin)
	}
	slices.Sort(a.Facets)
	return warnings
}

func (a *Atlas) settleCreatures() {
	seen := spellings{}
	for i := range a.Points {
		for _, e := range a.Points[i].Entries {
			seen[e.Creature]++
		}
	}
	chosen := seen.preferred()
	for i := range a.Points {
		entries := a.Points[i].Entries
		for j := range entries {
			entries[j].Creature = chosen[entries[j].Creature]
		}
	}
}

// labelLandmarks tells apart the many landmarks called "Entrance" or "Level 1".
// Where "Level 1" is used twice, a lone "Level 5" says just as little.
func (a *Atlas) labelLandmarks() {
	type name struct{ facet, key string }
	stem := func(l *Landmark) name { return name{l.Facet, strings.TrimRight(key(l.Name), "0123456789")} }
	seen, vague := map[name]bool{}, map[name]bool{}
	for i := range a.Landmarks {
		l := &a.Landmarks[i]
		own := name{l.Facet, key(l.Name)}
		vague[stem(l)] = vague[stem(l)] || seen[own]
		seen[own] = true
	}
	for i := range a.Landmarks {
		l := &a.Landmarks[i]
		l.Place = l.Name
		if vague[stem(l)] && !strings.Contains(key(l.Name), key(l.Group)) {
			l.Place = l.Group + " " + l.Name
		}
	}
}
