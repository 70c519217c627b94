package atlas

import "slices"

// FacetSummary summarizes one facet.
type FacetSummary struct {
	Name         string `json:"name"`
	Points       int    `json:"points"`
	Regions      int    `json:"regions"`
	Landmarks    int    `json:"landmarks"`
	Altars       int    `json:"altars"`
	RegionSpawns int    `json:"regionSpawns"`
	// Width and Height, in tiles, are large enough to contain every record of the facet.
	Width  int `json:"width"`
	Height int `json:"height"`
}

// FacetSummaries lists the facets by name.
func (a *Atlas) FacetSummaries() []FacetSummary {
	list := make([]FacetSummary, len(a.Facets))
	byName := map[string]*FacetSummary{}
	for i, name := range a.Facets {
		list[i].Name = name
		byName[name] = &list[i]
	}
	reach := func(facet string, x, y int) *FacetSummary {
		f := byName[facet]
		f.Width, f.Height = max(f.Width, x+1), max(f.Height, y+1)
		return f
	}
	for i := range a.Points {
		reach(a.Points[i].Facet, a.Points[i].X, a.Points[i].Y).Points++
	}
	for _, p := range a.RegionSpawns {
		reach(p.Facet, p.X, p.Y).RegionSpawns++
	}
	for _, r := range a.Regions {
		if !r.Unnamed {
			byName[r.Facet].Regions++
		}
		for _, area := range r.Areas {
			reach(r.Facet, area.X+area.Width-1, area.Y+area.Height-1)
		}
	}
	for _, l := range a.Landmarks {
		reach(l.Facet, l.X, l.Y).Landmarks++
	}
	for _, t := range a.Altars {
		reach(t.Facet, t.X, t.Y).Altars++
	}
	return list
}

// Overview is what a map of one facet draws.
type Overview struct {
	Marks     []Mark     `json:"marks"`
	Regions   []Region   `json:"regions"`
	Landmarks []Landmark `json:"landmarks"`
	Altars    []Altar    `json:"altars"`
}

// Mark stands for the spawn points and region spawns that share one centre.
type Mark struct {
	X int `json:"x"`
	Y int `json:"y"`
	// Creatures holds the first few of their types, and More says that there are others.
	Creatures []string `json:"creatures"`
	More      bool     `json:"more,omitempty"`
}

// Overview returns what a map needs to draw the part that a filter selects. It is much smaller than Select's result.
func (a *Atlas) Overview(f SpawnFilter) Overview {
	const named = 4
	part := a.Select(f)
	marks := []Mark{}
	index := map[[2]int]int{}
	for p := range part.spawns {
		i, ok := index[[2]int{p.X, p.Y}]
		if !ok {
			i = len(marks)
			index[[2]int{p.X, p.Y}] = i
			marks = append(marks, Mark{X: p.X, Y: p.Y, Creatures: []string{}})
		}
		for _, e := range p.Entries {
			switch mark := &marks[i]; {
			case slices.Contains(mark.Creatures, e.Creature):
			case len(mark.Creatures) < named:
				mark.Creatures = append(mark.Creatures, e.Creature)
			default:
				mark.More = true
			}
		}
	}
	return Overview{marks, part.Regions, part.Landmarks, part.Altars}
}

// Spot describes one tile of a facet.
type Spot struct {
	Place     string    `json:"place"`
	PlaceKind PlaceKind `json:"placeKind" enum:"region,landmark,wilderness"`
	// Points, Landmarks and Altars are those centred on the tile, and Regions all that hold it.
	Points    []SpawnPoint `json:"points"`
	Regions   []Region     `json:"regions"`
	Landmarks []Landmark   `json:"landmarks"`
	Altars    []Altar      `json:"altars"`
	// RegionSpawns are those of the regions that hold the tile, and those shown on it.
	RegionSpawns []SpawnPoint `json:"regionSpawns"`
}

// At describes a tile.
func (a *Atlas) At(facet string, x, y int) Spot {
	facet, _ = a.Facet(facet)
	here := func(f string, atX, atY int) bool { return atX == x && atY == y && f == facet }
	spot := Spot{
		Points:    filter(a.Points, func(p *SpawnPoint) bool { return here(p.Facet, p.X, p.Y) }),
		Landmarks: filter(a.Landmarks, func(l *Landmark) bool { return here(l.Facet, l.X, l.Y) }),
		Altars:    filter(a.Altars, func(t *Altar) bool { return here(t.Facet, t.X, t.Y) }),
		Regions: filter(a.Regions, func(r *Region) bool {
			return r.Facet == facet && slices.ContainsFunc(r.Areas, func(area Area) bool { return area.contains(x, y) })
		}),
	}
	spot.RegionSpawns = filter(a.RegionSpawns, func(p *SpawnPoint) bool {
		isOwner := func(r Region) bool { return r.Name == p.Name }
		reaches := p.Facet == facet && p.Area.contains(x, y) && slices.ContainsFunc(spot.Regions, isOwner)
		return reaches || here(p.Facet, p.X, p.Y)
	})
	spot.Place, spot.PlaceKind = newPlacer(a).place(facet, x, y)
	return spot
}
