package atlas

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// SpawnFilter selects part of an atlas. An empty field selects everything.
type SpawnFilter struct {
	// Creature is a type's name in any case, with or without its namespace.
	Creature string `query:"creature"`
	// Place is a place's name in any case. A name that no place has selects the
	// places that contain it as whole words, and the landmarks listed under it.
	// A landmark also selects the region around it, which is where its spawns are placed.
	Place string `query:"place"`
	// Facet is a facet's name, in any spelling that Data/Locations may use.
	Facet string `query:"facet"`
}

// SpawnRow says how much of one creature spawns in one place.
type SpawnRow struct {
	Creature string `json:"creature"`
	Facet    string `json:"facet"`
	Place    string `json:"place"`
	Points   int    `json:"points"`
	// MaxCount is the most that those points can have alive at once. Stopped spawners do not count.
	MaxCount int `json:"maxCount"`
}

// Facet returns the facet that a name means.
func (a *Atlas) Facet(name string) (facet string, ok bool) { return matchFacet(a.Facets, name) }

// facetPlace is a place of one facet.
type facetPlace struct{ facet, place string }

// selection is a filter with its names resolved against one atlas.
type selection struct {
	facet, creature string
	places          map[string]bool
	// around holds the regions that the selected landmarks lie in.
	around map[facetPlace]bool
}

func (a *Atlas) resolve(f SpawnFilter) selection {
	s := selection{creature: shortName(strings.TrimSpace(f.Creature))}
	if f.Facet != "" {
		s.facet, _ = a.Facet(f.Facet)
	}
	if f.Place != "" {
		s.places = a.matchPlaces(f.Place)
		s.around = a.surroundings(s)
	}
	return s
}

// surroundings returns the regions around the selected landmarks, on the facets where no region is selected.
func (a *Atlas) surroundings(s selection) map[facetPlace]bool {
	hasRegion := map[string]bool{}
	for _, r := range a.Regions {
		hasRegion[r.Facet] = hasRegion[r.Facet] || s.at(r.Facet, r.Name)
	}
	regionAround := a.regionFinder()
	found := map[facetPlace]bool{}
	for _, l := range a.Landmarks {
		if s.at(l.Facet, l.Place) && !hasRegion[l.Facet] {
			found[facetPlace{l.Facet, regionAround(l)}] = true
		}
	}
	return found
}

// shortName drops a type's namespace.
func shortName(name string) string {
	return cmp.Or(name[strings.LastIndexByte(name, '.')+1:], name)
}

func (s selection) onFacet(facet string) bool { return s.facet == "" || s.facet == facet }

func (s selection) at(facet, place string) bool {
	return s.onFacet(facet) && (s.places == nil || s.places[place] || s.around[facetPlace{facet, place}])
}

func (s selection) names(e SpawnEntry) bool {
	return s.creature == "" || strings.EqualFold(shortName(e.Creature), s.creature)
}

func (a *Atlas) matchPlaces(name string) map[string]bool {
	same, alike, similar := map[string]bool{}, map[string]bool{}, map[string]bool{}
	wantKey, wantWords := nameKey(name), words(name)
	try := func(place, group string) {
		switch {
		case strings.EqualFold(place, name):
			same[place] = true
		case wantKey == "":
		case nameKey(place) == wantKey:
			alike[place] = true
		case nameKey(group) == wantKey || strings.Contains(words(place), wantWords):
			similar[place] = true
		}
	}
	try(Wilderness, "")
	for _, r := range a.Regions {
		try(r.Name, "")
	}
	for _, l := range a.Landmarks {
		try(l.Place, l.Group)
	}
	switch {
	case len(same) > 0:
		return same
	case len(alike) > 0:
		return alike
	}
	return similar
}

// words returns a name's words in lower case, each between spaces.
func words(name string) string {
	fields := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !isWordRune(r) })
	return " " + strings.Join(fields, " ") + " "
}

// Select returns the points that a filter selects, each with all its entries,
// and the regions, landmarks and altars of the filter's facet and place.
func (a *Atlas) Select(f SpawnFilter) *Atlas {
	s := a.resolve(f)
	selects := func(p *SpawnPoint) bool {
		return s.at(p.Facet, p.Place) && (s.creature == "" || slices.ContainsFunc(p.Entries, s.names))
	}
	return &Atlas{
		Facets:       filter(a.Facets, func(facet *string) bool { return s.onFacet(*facet) }),
		Points:       filter(a.Points, selects),
		RegionSpawns: filter(a.RegionSpawns, selects),
		Regions:      filter(a.Regions, func(r *Region) bool { return s.at(r.Facet, r.Name) }),
		Landmarks:    filter(a.Landmarks, func(l *Landmark) bool { return s.at(l.Facet, l.Place) }),
		Altars:       filter(a.Altars, func(t *Altar) bool { return s.at(t.Facet, t.Name) }),
	}
}

// filter copies the items that pass a test. The result is never nil, so that JSON shows an empty list.
func filter[T any](items []T, test func(*T) bool) []T {
	kept := []T{}
	for i := range items {
		if test(&items[i]) {
			kept = append(kept, items[i])
		}
	}
	return kept
}

// eachEntry visits the entries that a filter selects.
func (a *Atlas) eachEntry(f SpawnFilter, visit func(*SpawnPoint, SpawnEntry)) {
	s := a.resolve(f)
	for p := range a.spawns {
		if !s.at(p.Facet, p.Place) {
			continue
		}
		for _, e := range p.Entries {
			if s.names(e) {
				visit(p, e)
			}
		}
	}
}

// maxAlive returns how many creatures of an entry the point can have alive at once.
func (p *SpawnPoint) maxAlive(e SpawnEntry) int {
	if !p.Running {
		return 0
	}
	return e.MaxCount
}

// Rows returns one row for each creature, facet and place that a filter selects, the most numerous first.
func (a *Atlas) Rows(f SpawnFilter) []SpawnRow {
	rows := []SpawnRow{}
	index := map[SpawnRow]int{}
	a.eachEntry(f, func(p *SpawnPoint, e SpawnEntry) {
		row := SpawnRow{Creature: e.Creature, Facet: p.Facet, Place: p.Place}
		i, ok := index[row]
		if !ok {
			i = len(rows)
			index[row] = i
			rows = append(rows, row)
		}
		rows[i].Points++
		rows[i].MaxCount += p.maxAlive(e)
	})
	slices.SortFunc(rows, func(a, b SpawnRow) int {
		if n := cmp.Or(b.MaxCount-a.MaxCount, b.Points-a.Points); n != 0 {
			return n
		}
		return cmp.Or(cmp.Compare(a.Creature, b.Creature), cmp.Compare(a.Facet, b.Facet), cmp.Compare(a.Place, b.Place))
	})
	return rows
}

// CreatureSummary summarizes one spawned type.
type CreatureSummary struct {
	Name     string   `json:"name"`
	Points   int      `json:"points"`
	MaxCount int      `json:"maxCount"`
	Facets   []string `json:"facets"`
}

// Creatures lists the types that a filter selects, by name.
func (a *Atlas) Creatures(f SpawnFilter) []CreatureSummary {
	byName := map[string]CreatureSummary{}
	a.eachEntry(f, func(p *SpawnPoint, e SpawnEntry) {
		c := byName[e.Creature]
		if i, found := slices.BinarySearch(c.Facets, p.Facet); !found {
			c.Facets = slices.Insert(c.Facets, i, p.Facet)
		}
		byName[e.Creature] = CreatureSummary{e.Creature, c.Points + 1, c.MaxCount + p.maxAlive(e), c.Facets}
	})
	list := slices.AppendSeq([]CreatureSummary{}, maps.Values(byName))
	slices.SortFunc(list, func(a, b CreatureSummary) int { return compareNames(a.Name, b.Name) })
	return list
}

func compareNames(a, b string) int {
	return cmp.Or(cmp.Compare(strings.ToLower(a), strings.ToLower(b)), cmp.Compare(a, b))
}

// PlaceSummary summarizes one place of one facet.
type PlaceSummary struct {
	Name   string    `json:"name"`
	Facet  string    `json:"facet"`
	Kind   PlaceKind `json:"kind" enum:"region,landmark,wilderness"`
	Points int       `json:"points"`
	Region string    `json:"region,omitempty" doc:"For a landmark, the region around it, which its spawns are placed in"`
}

// Places lists the places of a filter's facet and place, by name. Those where nothing spawns are listed too.
func (a *Atlas) Places(f SpawnFilter) []PlaceSummary {
	s := a.resolve(f)
	list := []PlaceSummary{}
	index := map[[2]string]int{}
	add := func(name, facet string, kind PlaceKind, points int, region string) {
		if !s.at(facet, name) {
			return
		}
		i, ok := index[[2]string{name, facet}]
		if !ok {
			i = len(list)
			index[[2]string{name, facet}] = i
			list = append(list, PlaceSummary{Name: name, Facet: facet, Kind: kind, Region: region})
		}
		list[i].Points += points
	}
	for _, r := range a.Regions {
		add(r.Name, r.Facet, InRegion, 0, "")
	}
	regionAround := a.regionFinder()
	for _, l := range a.Landmarks {
		add(l.Place, l.Facet, NearLandmark, 0, regionAround(l))
	}
	for p := range a.spawns {
		add(p.Place, p.Facet, p.PlaceKind, 1, "")
	}
	slices.SortFunc(list, func(a, b PlaceSummary) int {
		return cmp.Or(compareNames(a.Name, b.Name), cmp.Compare(a.Facet, b.Facet))
	})
	return list
}

// Similar lists a few creatures or places with names like the one that a filter asks for.
func (a *Atlas) Similar(f SpawnFilter) []string {
	const most, enoughLetters = 8, 3
	var names []string
	if f.Creature != "" {
		for _, c := range a.Creatures(SpawnFilter{Facet: f.Facet}) {
			names = append(names, c.Name)
		}
	} else {
		for _, p := range a.Places(SpawnFilter{Facet: f.Facet}) {
			if p.Points > 0 || p.Region != "" {
				names = append(names, p.Name)
			}
		}
	}
	// Ignore the last two letters, so that a plural or a typo there still matches.
	want := []rune(nameKey(f.Creature + f.Place))
	start := string(want[:min(len(want), max(len(want)-2, enoughLetters))])
	isSimilar := func(name *string) bool { return start != "" && strings.Contains(nameKey(*name), start) }
	found := slices.Compact(filter(names, isSimilar))
	slices.SortStableFunc(found, func(a, b string) int { return len(a) - len(b) })
	return found[:min(len(found), most)]
}
