package atlas

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"artificers-scrollwork/internal/base/src"
)

func TestPlacing(t *testing.T) {
	a, warnings := derive(sampleTree())
	same(t, "warnings", warnings, nil)
	for _, c := range []struct {
		why   string
		x, y  int
		place string
	}{
		{"a rectangle holds its first tile", 100, 100, "Quay & Town"},
		{"and its last", 199, 100, "Quay & Town"},
		{"but not the one past it", 200, 100, Wilderness},
		{"a child inherits its priority, and is smaller", 110, 110, "Inn"},
		{"x2 and y2 are outside", 120, 115, "Quay & Town"},
		{"priority comes before size", 151, 151, "Quay & Town"},
		{"a lower region shows beyond the higher", 202, 202, "Garden"},
		{"an unnamed region takes an ancestor's name", 301, 101, "Quay & Town"},
		{"with no named ancestor it names nothing", 2010, 2010, Wilderness},
		{"200 tiles is near", 880, 840, "Old Mill"},
		{"distance is in a straight line", 850, 850, Wilderness},
		{"the nearest landmark wins", 1151, 1000, "Gloom Level 1"},
		{"a vague name gets its group", 4000, 0, "Gloom Level 2"},
		{"another facet's region is no place here", 5, 5, Wilderness},
	} {
		same(t, c.why, a.At("Aster", c.x, c.y).Place, c.place)
	}
	same(t, "counts", a.Counts(), Counts{
		Points: 5, Types: 3, Regions: 4, Landmarks: 4, Altars: 1,
		Placed: PlacedCounts{Landmark: 1, Region: 3, Wilderness: 1}, Facets: map[string]int{"Aster": 3, "BelMoor": 2},
	})
	altarLine := src.Location{File: "Config/ChampionSpawns.xml", Line: 2}
	same(t, "altars", a.Altars, []Altar{{altarLine, "Fen", "Moors", "Vermin", "BelMoor", 10, 12, -3, 40}})
}

func TestGridAgreesWithTryingEverything(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	n := func(limit int) int { return random.IntN(limit) }
	records := &Records{}
	for i := range 60 {
		side := []int{20, 300, 2500}[i%20/18+i%2]
		area := Area{n(6000) - 500, n(6000) - 500, n(side), n(side)}
		records.Regions = append(records.Regions, Region{Name: fmt.Sprint("r", i), Facet: "Aster", Priority: n(3), Areas: []Area{area}})
		records.Landmarks = append(records.Landmarks, Landmark{Name: fmt.Sprint("l", i), Facet: "Aster", X: n(5000) - 500, Y: n(5000) - 500})
	}
	for range 5000 {
		records.Points = append(records.Points, SpawnPoint{Facet: "Aster", X: n(6000) - 500, Y: n(6000) - 500})
	}
	a, _ := Build(records)
	for _, p := range a.Points {
		want, least := Wilderness, 200*200+1
		for _, l := range a.Landmarks {
			if d := (l.X-p.X)*(l.X-p.X) + (l.Y-p.Y)*(l.Y-p.Y); d < least {
				want, least = l.Name, d
			}
		}
		if holding := a.At("Aster", p.X, p.Y).Regions; len(holding) > 0 {
			want = slices.MinFunc(holding, func(a, b Region) int {
				return (b.Priority-a.Priority)*1e8 + int(a.Areas[0].size()-b.Areas[0].size())
			}).Name
		}
		if p.Place != want {
			t.Fatalf("(%d, %d) is placed in %s, not %s", p.X, p.Y, p.Place, want)
		}
	}
}

func TestSpellings(t *testing.T) {
	a, _ := derive(fstest.MapFS{"Spawns/belmoor.xml": file(spawns(
		point("Aster", 1, 1, "orc", "imp"), point("aster", 1, 1, "Orc", "Imp"), point("Aster", 1, 1, "orc")))})
	same(t, "creatures", a.Creatures(SpawnFilter{}), []CreatureSummary{{"Imp", 2, 4, []string{"Aster"}}, {"orc", 3, 6, []string{"Aster"}}})
	same(t, "facets", a.Facets, []string{"Aster"})
}

func TestMatchFacet(t *testing.T) {
	facets := []string{"Aster", "AsterDeep", "BelMoor", "BelVale", "Cinder Isles"}
	for name, want := range map[string]string{
		"Bel Moor": "BelMoor", "aster": "Aster", "Aster Isles": "Aster", "Aster-Deep Caves": "AsterDeep",
		"Cinder": "Cinder Isles", "Bel": "Bel", "Nowhere": "Nowhere", "?": "?",
	} {
		got, _ := matchFacet(facets, name)
		same(t, name, got, want)
	}
}

func TestUnmatchedLocationsKeepTheirName(t *testing.T) {
	tree := sampleTree()
	tree["Data/Locations/one.xml"] = file(strings.Replace(locationsXML, "Aster Isles", "Far Away", 1))
	a, warnings := derive(tree)
	same(t, "facet", a.Landmarks[0].Facet, "Far Away")
	same(t, "warnings", len(warnings), 1)
	same(t, "facets with points", a.Counts().Facets, map[string]int{"Aster": 3, "BelMoor": 2})

	tree["Data/Locations/belmoor.xml"] = tree["Data/Locations/one.xml"]
	a, _ = derive(tree)
	same(t, "the facet that the file is named after", a.Landmarks[0].Facet, "BelMoor")
}

func TestFindingFiles(t *testing.T) {
	tree := fstest.MapFS{}
	for name, text := range map[string]string{
		"SPAWNS/deep/A.XML": spawns(point("Aster", 1, 1, "Rat")), "SPAWNS/notes.txt": "", "SPAWNS/._A.XML": "",
		"RevampedSpawns/b.xml": spawns(point("Aster", 1, 1, "Bat")), "SpawnsOld/c.xml": "",
		"data/Moved/regions.xml": regionsXML, "data/Regions/more.xml": `<Facet name="Dune"/>`, "data/objects.xml": "",
		"data/Monsters/wild.map": premiumMap, "data/Common.map": "3\n-healer: 575 537 3\n",
		"Scripts/Odd/Loader.cs": loaderScriptText, "Scripts/MapDefinitions.cs": definitionsText, "Scripts/Spawner.cs": "class Spawner { }",
	} {
		tree["Server/"+name] = file(text)
	}
	source := Source{tree, "Server"}
	read := must(source.Read(false))
	same(t, "files", slices.Sorted(maps.Keys(read.Hashes())), []string{
		"Server/SPAWNS/deep/A.XML", "Server/Scripts/MapDefinitions.cs", "Server/Scripts/Odd/Loader.cs",
		"Server/data/Monsters/wild.map", "Server/data/Moved/regions.xml", "Server/data/Regions/more.xml",
	})
	a, _ := Build(must(read.Parse())...)
	same(t, "facets", a.Facets, []string{"Aster", "BelMoor", "Cinder", "Dune"})
	same(t, "first use", must(source.TypeUses())[:1], []TypeUse{{
		Location: src.Location{File: "Server/data/Monsters/wild.map", Line: 2},
		Name:     "Wolf", Loader: PremiumSpawner, Args: []string{},
	}})

	delete(tree, "Server/Scripts/Odd/Loader.cs")
	a, warnings := Build(must(must(source.Read(false)).Parse())...)
	same(t, "facets with no loader", a.Counts().Facets, map[string]int{"Aster": 1, "Map 0": 1, "Map 1": 1, "Map 2": 1})
	same(t, "warnings", len(warnings), 1)
}

func TestLinksAreFollowedButListNoFileTwice(t *testing.T) {
	outside := t.TempDir()
	tree := fstest.MapFS{"other/b.xml": file(spawns()), "shard/Shared/a.xml": file(spawns()), "shard/Data/Custom/Areas/c.xml": file("")}
	links := map[string]string{
		"Spawns": "Shared", "Shared/self": ".", "Shared/up": "..", "Shared/outside": "../..", "Shared/knot": "knot", "Data/Regions": "Custom/Areas",
	}
	const rooms = 12 // each with a link to every other
	for from := range rooms {
		tree[fmt.Sprintf("shard/Shared/room%d/notes.txt", from)] = file("")
		for to := range rooms {
			links[fmt.Sprintf("Shared/room%d/to%d", from, to)] = fmt.Sprint("../room", to)
		}
	}
	tree["shard/Shared/room0/d.xml"] = file(spawns())
	same(t, "error", os.CopyFS(outside, tree), nil)
	root := filepath.Join(outside, "shard")
	for link, target := range links {
		if err := os.Symlink(target, filepath.Join(root, link)); err != nil {
			t.Skip("this account cannot make links:", err)
		}
	}
	hashes := must(Source{Root: diskFS(root)}.Read(false)).Hashes()
	same(t, "files", slices.Sorted(maps.Keys(hashes)), []string{"Data/Regions/c.xml", "Spawns/a.xml", "Spawns/room0/d.xml"})
}

func TestMapsFollowTheRegionsWhenNoScriptRegistersAny(t *testing.T) {
	tree := sampleTree()
	same(t, "without scripts", must(Source{Root: tree}.Maps()), []MapDefinition{{"Aster", 0, 0, 0, 0}, {"BelMoor", 1, 1, 0, 0}})
	tree["Scripts/Setup.cs"] = file(definitionsText)
	same(t, "with them", must(Source{Root: tree}.Maps())[1].Name, "Cinder")
}

func TestRows(t *testing.T) {
	a, _ := derive(sampleTree())
	town, gloom := SpawnRow{"Rat", "Aster", "Quay & Town", 2, 4}, SpawnRow{"Rat", "Aster", "Gloom Level 1", 1, 2}
	wild := SpawnRow{"Rat", "BelMoor", Wilderness, 1, 2}
	for filter, want := range map[SpawnFilter][]SpawnRow{
		{Creature: "RAT"}: {town, gloom, wild},
		{Creature: "Server.Mobiles.Rat", Facet: "bel moor"}: {wild},
		{Creature: "Ra"}:                      {},
		{Place: "quay & town"}:                {town, {"Cat", "Aster", "Quay & Town", 1, 2}},
		{Place: "Gloom"}:                      {gloom},
		{Place: "wilderness"}:                 {wild},
		{Place: "Wilderness", Facet: "Aster"}: {},
		{Place: "Inn"}:                        {},
	} {
		same(t, fmt.Sprint(filter), a.Rows(filter), want)
	}
	same(t, "similar", a.Similar(SpawnFilter{Creature: "toads"}), []string{"Toad"})
}

func TestCSVCellsStayText(t *testing.T) {
	a, _ := derive(fstest.MapFS{"Spawns/a.xml": file(strings.Replace(spawns(point("@Aster", -1, 2, "=1+1")), ">s<", `>-a,"b"<`, 1))})
	var out strings.Builder
	same(t, "error", a.Export(&out, FormatCSV, SpawnFilter{}), nil)
	rows := must(csv.NewReader(strings.NewReader(strings.TrimPrefix(out.String(), "\uFEFF"))).ReadAll())
	same(t, "rows", rows[1:], [][]string{
		{"'=1+1", "'@Aster", Wilderness, "wilderness", "-1", "2", "0", "2", "0", "0", "false", `'-a,"b"`, "Spawns/a.xml", "2"},
	})
}

func TestGeoJSON(t *testing.T) {
	a, _ := derive(sampleTree())
	var out strings.Builder
	same(t, "error", a.Export(&out, FormatGeoJSON, SpawnFilter{Place: "Fen"}), nil)
	var collection struct {
		Features []struct {
			Geometry   geometry
			Properties struct{ Kind, Facet string }
		}
	}
	same(t, "error", json.Unmarshal([]byte(out.String()), &collection), nil)
	same(t, "features", fmt.Sprint(collection.Features), "[{{Point [5 5]} {spawn BelMoor}} "+
		"{{MultiPolygon [[[[0 0] [50 0] [50 50] [0 50] [0 0]]]]} {region BelMoor}} {{Point [10 12]} {altar BelMoor}}]")
}
