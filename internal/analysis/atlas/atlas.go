// Package atlas answers "where does this spawn?" from a shard's own files.
//
// The work has four steps, each usable alone: [Source.Read] finds and hashes the files, the Parse functions turn bytes
// into records, [Build] joins the records and names each point's place, and an [Updater] decides whether the result may
// replace the stored atlas. Nothing here knows the name of any facet.
package atlas

import "artificers-scrollwork/internal/base/src"

// Wilderness is the place of a point that lies in no region and near no landmark.
const Wilderness = "Wilderness"

// PlaceKind says which rule gave a point its place.
type PlaceKind string

// The rules, in the order in which they are tried.
const (
	InRegion     PlaceKind = "region"
	NearLandmark PlaceKind = "landmark"
	InWilderness PlaceKind = "wilderness"
)

// Atlas is everything derived from one state of a tree. Once built it is never
// changed, so any number of goroutines may read it.
type Atlas struct {
	Facets    []string     `json:"facets"`
	Points    []SpawnPoint `json:"points"`
	Regions   []Region     `json:"regions"`
	Landmarks []Landmark   `json:"landmarks"`
	Altars    []Altar      `json:"altars"`
	// RegionSpawns are the entries of the regions' <spawning>. Each is named after its region.
	RegionSpawns []SpawnPoint `json:"regionSpawns"`
}

// spawns yields the spawners' points, then the regions'.
func (a *Atlas) spawns(yield func(*SpawnPoint) bool) {
	for _, points := range [][]SpawnPoint{a.Points, a.RegionSpawns} {
		for i := range points {
			if !yield(&points[i]) {
				return
			}
		}
	}
}

// SpawnPoint is one spawner. X, Y and Z are its centre.
type SpawnPoint struct {
	src.Location
	Name string `json:"name"`
	// UniqueID is XmlSpawner's, as 32 hex digits. It is empty where the server would make up a new one.
	UniqueID string `json:"uniqueId,omitempty"`
	Facet    string `json:"facet"`
	X        int    `json:"x"`
	Y        int    `json:"y"`
	Z        int    `json:"z"`
	// Area is where its creatures appear.
	Area     Area `json:"area"`
	MaxCount int  `json:"maxCount"`
	// MinDelay and MaxDelay bound the respawn time, in seconds.
	MinDelay int `json:"minDelay"`
	MaxDelay int `json:"maxDelay"`
	// Running is false for a spawner that is switched off when loaded, and so spawns nothing.
	Running bool `json:"running"`
	// Entries holds each type once. EntriesLine is the line of the file that lists them.
	Entries     []SpawnEntry `json:"entries"`
	EntriesLine int          `json:"entriesLine"`
	Place       string       `json:"place"`
	PlaceKind   PlaceKind    `json:"placeKind" enum:"region,landmark,wilderness"`
}

// SpawnEntry is a type that a spawner makes, and the most of it that can be alive there.
type SpawnEntry struct {
	Creature string `json:"creature"`
	MaxCount int    `json:"maxCount"`
}

// Area is a half-open rectangle of tiles: it holds X but not X+Width.
type Area struct {
	X      int `json:"x"`
	Y      int `json:"y"`
	Width  int `json:"width"`
	Height int `json:"height"`
}

func (a Area) contains(x, y int) bool {
	return x >= a.X && x < a.X+a.Width && y >= a.Y && y < a.Y+a.Height
}

func (a Area) size() int64 { return int64(a.Width) * int64(a.Height) }

// union returns the smallest area that holds both.
func (a Area) union(b Area) Area {
	x, y := min(a.X, b.X), min(a.Y, b.Y)
	return Area{x, y, max(a.X+a.Width, b.X+b.Width) - x, max(a.Y+a.Height, b.Y+b.Height) - y}
}

// around returns the square that reaches radius tiles from a centre.
func around(x, y, radius int) Area {
	return Area{x - radius, y - radius, 2*radius + 1, 2*radius + 1}
}

// Region is a named part of a facet.
type Region struct {
	src.Location
	Name string `json:"name"`
	// Unnamed says that the region has no name, and Name is that of its nearest named ancestor.
	Unnamed  bool   `json:"unnamed"`
	Facet    string `json:"facet"`
	Type     string `json:"type"`
	Priority int    `json:"priority"`
	Areas    []Area `json:"areas"`
}

// Landmark is an entry of the staff's travel menu.
type Landmark struct {
	src.Location
	Name string `json:"name"`
	// Group is the heading that it is listed under.
	Group string `json:"group"`
	// Place is Name, prefixed with Group if the facet has the name more than once ("Despise Level 1").
	Place string `json:"place"`
	Facet string `json:"facet"`
	X     int    `json:"x"`
	Y     int    `json:"y"`
	Z     int    `json:"z"`
}

// Altar is a champion spawn. An empty Type means one picked at random.
type Altar struct {
	src.Location
	Name   string `json:"name"`
	Group  string `json:"group"`
	Type   string `json:"type"`
	Facet  string `json:"facet"`
	X      int    `json:"x"`
	Y      int    `json:"y"`
	Z      int    `json:"z"`
	Radius int    `json:"radius"`
}

// Counts summarizes an atlas. Points, Types, Placed and Facets count only spawners, not region spawns.
type Counts struct {
	Points int `json:"points"`
	Types  int `json:"types"`
	// Regions counts those with a name of their own.
	Regions   int          `json:"regions"`
	Landmarks int          `json:"landmarks"`
	Altars    int          `json:"altars"`
	Placed    PlacedCounts `json:"placed"`
	// Facets holds the number of points of each facet that has any.
	Facets       map[string]int `json:"facets"`
	RegionSpawns int            `json:"regionSpawns"`
}

// PlacedCounts says how many points each placing rule named.
type PlacedCounts struct {
	Landmark   int `json:"landmark"`
	Region     int `json:"region"`
	Wilderness int `json:"wilderness"`
}

// Counts summarizes the atlas.
func (a *Atlas) Counts() Counts {
	c := Counts{
		Points: len(a.Points), RegionSpawns: len(a.RegionSpawns), Landmarks: len(a.Landmarks), Altars: len(a.Altars),
		Facets: map[string]int{},
	}
	types := map[string]struct{}{}
	for i := range a.Points {
		p := &a.Points[i]
		c.Facets[p.Facet]++
		for _, e := range p.Entries {
			types[e.Creature] = struct{}{}
		}
		switch p.PlaceKind {
		case InRegion:
			c.Placed.Region++
		case NearLandmark:
			c.Placed.Landmark++
		case InWilderness:
			c.Placed.Wilderness++
		}
	}
	c.Types = len(types)
	for _, r := range a.Regions {
		if !r.Unnamed {
			c.Regions++
		}
	}
	return c
}
