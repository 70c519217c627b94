package wiki

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"artificers-scrollwork/internal/analysis/atlas"
	"artificers-scrollwork/internal/shard/dialect"
)

// showSpawns starts from what the running spawners make, and gives each of their places a page.
func (b *builder) showSpawns() {
	secret := b.secretRegions()
	for _, facet := range b.Atlas.Facets {
		b.patterns.judge("", facet) // so that a pattern for one without spawns is no slip
	}
	isHidden := map[[3]string]bool{}
	named := b.classesBySpawnName()
	for _, point := range slices.Concat(b.Atlas.Points, b.Atlas.RegionSpawns) {
		key := [3]string{point.File, point.Facet, point.Place}
		if _, isJudged := isHidden[key]; !isJudged {
			isHidden[key], _ = b.patterns.judge(point.File, point.Facet, point.Place)
		}
		isWithin := func(region atlas.Region) bool { return holds(region, point) }
		if !point.Running || isHidden[key] || slices.ContainsFunc(secret, isWithin) {
			continue
		}
		for _, entry := range point.Entries {
			count := min(entry.MaxCount, point.MaxCount)
			if count < 1 {
				continue
			}
			if page := b.show(named[strings.ToLower(dialect.ShortName(entry.Creature))]); page != nil {
				addSpawn(page, b.placeOf(point), point, count)
			}
		}
	}
	b.findFacets(secret)
}

// secretRegions lists the regions that a pattern hides. That hides the places inside them too.
func (b *builder) secretRegions() (secret []atlas.Region) {
	for _, region := range b.Atlas.Regions {
		if isHidden, _ := b.patterns.judge("", region.Name); isHidden {
			secret = append(secret, region)
		}
	}
	return secret
}

func holds(region atlas.Region, point atlas.SpawnPoint) bool {
	return region.Facet == point.Facet && slices.ContainsFunc(region.Areas, func(a atlas.Area) bool {
		return point.X >= a.X && point.X < a.X+a.Width && point.Y >= a.Y && point.Y < a.Y+a.Height
	})
}

// classesBySpawnName gives the class that a spawner takes for each short name in lower case.
func (b *builder) classesBySpawnName() map[string]string {
	named := map[string]string{}
	for _, class := range b.Classes.Classes() {
		if class.IsItem || class.IsMobile {
			named[strings.ToLower(class.ShortName())] = class.Name
		}
	}
	for _, name := range slices.Sorted(maps.Keys(b.Things)) {
		if b.Things[name].Constructable {
			named[strings.ToLower(dialect.ShortName(name))] = name
		}
	}
	return named
}

func (b *builder) placeOf(point atlas.SpawnPoint) *Page {
	key := [2]string{point.Facet, point.Place}
	if b.places[key] == nil {
		name := cmp.Or(point.Place, atlas.Wilderness)
		b.places[key] = &Page{Entry: &Entry{Kind: Place, Name: name, Detail: point.Facet}}
	}
	return b.places[key]
}

func addSpawn(thing, place *Page, point atlas.SpawnPoint, count int) {
	for page, other := range map[*Page]*Entry{thing: place.Entry, place: thing.Entry} {
		at := slices.IndexFunc(page.Spawns, func(s Spawn) bool { return s.Entry == other })
		if at < 0 {
			at, page.Spawns = len(page.Spawns), append(page.Spawns, Spawn{Entry: other})
		}
		page.Spawns[at].Count += count
		at = slices.IndexFunc(page.Marks, func(m Marks) bool { return m.Facet == point.Facet })
		if at < 0 {
			at, page.Marks = len(page.Marks), append(page.Marks, Marks{Facet: point.Facet})
		}
		page.Marks[at].Points = append(page.Marks[at].Points, [2]int{point.X, point.Y})
	}
}

// findFacets lists the facets that have a place, each with the outlines of those places.
func (b *builder) findFacets(secret []atlas.Region) {
	hasPlaces := map[string]bool{}
	for key := range b.places {
		hasPlaces[key[0]] = true
	}
	for _, summary := range b.Atlas.FacetSummaries() {
		if !hasPlaces[summary.Name] {
			continue
		}
		facet := Facet{Name: summary.Name, Width: max(summary.Width, 1), Height: max(summary.Height, 1)}
		for _, region := range b.Atlas.Regions {
			isSecret := slices.ContainsFunc(secret, func(other atlas.Region) bool { return other.Name == region.Name })
			if region.Facet == facet.Name && b.places[[2]string{facet.Name, region.Name}] != nil && !isSecret {
				for _, area := range region.Areas {
					facet.Areas = append(facet.Areas, [4]int{area.X, area.Y, area.Width, area.Height})
				}
			}
		}
		b.facets = append(b.facets, facet)
	}
}
