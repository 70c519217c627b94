package atlas

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"artificers-scrollwork/internal/base/src"
)

const spawningXML = `<ServerRegions><Facet name="Aster">
  <region name="Farm">
    <spawning zLevel="Random">
      <object id="1" type="Turnip" amount="8" minSpawnTime="PT10S" maxSpawnTime="PT1H1M30S" />
      <group id="2" name="Yard" amount="3"><home x="12" y="14" z="5" range="2" /></group>
      <group id="3" name="Unknown" amount="1" />
      <object type="NoID" amount="1" />
    </spawning>
    <rect x="0" y="0" width="4" height="4" /><rect x="10" y="10" width="20" height="10" />
    <region name="Shed"><rect x1="19" y1="14" x2="22" y2="17" /></region>
    <region><rect x="50" y="50" width="2" height="2" /><spawning><treasureChest id="4" amount="1" /></spawning></region>
  </region>
</Facet></ServerRegions>`

const groupsXML = `<spawnDefinitions>
  <spawnGroup name="Pets"><object type="Cat" /><object type="Dodo" weight="0" /></spawnGroup>
  <spawnGroup name="Yard"><group name="Pets" /><object type="Hen" weight="3" /><object type="Cat" /><group name="Yard" /></spawnGroup>
</spawnDefinitions>`

func withID(id, point string) string {
	return strings.Replace(point, "<Map>", "<UniqueId>"+id+"</UniqueId><Map>", 1)
}

func creatureNames(a *Atlas) (names []string) {
	for _, c := range a.Creatures(SpawnFilter{}) {
		names = append(names, c.Name)
	}
	return names
}

const someID = "0a1b2c3d-0000-4000-8000-00000000abcd"

func TestTheLastLoadedOfAUniqueIDRemains(t *testing.T) {
	inOrder := []string{"Spawns/a.xml", "Spawns/B.xml", "Spawns/c.xml", "Spawns/_d.xml", "Spawns/a/z.xml", "Spawns/ab/a.xml", "RevampedSpawns/a.xml"}
	tree := fstest.MapFS{}
	for i, name := range inOrder {
		tree[name] = file(spawns(withID(someID, point(fmt.Sprint("Facet", i), 1, 1, "Rat"))))
		a, _ := derive(tree)
		same(t, "points", len(a.Points), 1)
		same(t, "the one that remains", a.Points[0].File, name)
	}
}

func TestUniqueIDsAreComparedAsGUIDs(t *testing.T) {
	const notAGUID = "0a1b2c3d-0000-4000-8000-00000000wxyz" // the server makes up a new one for each
	a, _ := derive(fstest.MapFS{"Spawns/a.xml": file(spawns(
		withID(someID, point("Aster", 1, 1, "Dashed")),
		withID("{"+strings.ToUpper(someID)+"}", point("Aster", 1, 1, "Braced")),
		withID(strings.ReplaceAll(someID, "-", ""), point("Aster", 1, 1, "Bare")),
		withID(someID, point("Internal", 1, 1, "Refused")),
		withID(notAGUID, point("Aster", 1, 1, "One")), withID(notAGUID, point("Aster", 1, 1, "Two")),
	))})
	same(t, "creatures", creatureNames(a), []string{"Bare", "One", "Refused", "Two"})
}

func TestOnlyRunningSpawnersKeepCreaturesAlive(t *testing.T) {
	for _, c := range []struct {
		old, changed string
		alive        int
		warning      string
	}{
		{"True", "true", 2, ""},
		{"True", "False", 0, ""},
		{"<MaxCount>9</MaxCount>", "", 1, ""},
		{"<IsRunning>True</IsRunning>", "", 0, "loaded switched off"},
		{"<CentreZ>0</CentreZ>", "", 0, "does not load it"},
		{":MX=2:SB=0", "", 0, "drops an entry"},
	} {
		a, warnings := derive(fstest.MapFS{"Spawns/a.xml": file(spawns(strings.Replace(point("Aster", 1, 1, "Rat"), c.old, c.changed, 1)))})
		same(t, c.old, a.Rows(SpawnFilter{}), []SpawnRow{{"Rat", "Aster", Wilderness, 1, c.alive}})
		same(t, c.old, a.Creatures(SpawnFilter{})[0].MaxCount, c.alive)
		if all := strings.Join(warnings, ""); !strings.Contains(all, c.warning) || c.warning == "" && all != "" {
			t.Errorf("without %s the warnings are %q", c.old, warnings)
		}
	}
}

func TestPremiumFilesInSpawns(t *testing.T) {
	a, _ := derive(fstest.MapFS{"Spawns/wild/a.MAP": file(premiumMap), "Spawns/markers.map": file("3\n-healer: 5 5 3\n")})
	same(t, "points", len(a.Points), 3)
}

func TestRegionSpawns(t *testing.T) {
	a, warnings := derive(fstest.MapFS{
		"Data/Regions.xml": file(spawningXML), "Data/SpawnDefinitions.xml": file(groupsXML),
		"Spawns/a.xml": file(spawns(point("Aster", 1, 1, "Cat"))),
	})
	same(t, "warnings", warnings, []string{
		"Data/Regions.xml:7: left out a region's spawn: it needs numbers for id and amount",
		`Data/Regions.xml:6: left out a region's spawn: SpawnDefinitions.xml has no types in a group "Unknown"`,
	})
	same(t, "counts", a.Counts(), Counts{
		Points: 1, Types: 1, Regions: 2, Placed: PlacedCounts{Region: 1}, Facets: map[string]int{"Aster": 1}, RegionSpawns: 3,
	})
	same(t, "rows", a.Rows(SpawnFilter{Place: "Farm"}), []SpawnRow{
		{"Turnip", "Aster", "Farm", 1, 8}, {"Cat", "Aster", "Farm", 2, 5}, {"Hen", "Aster", "Farm", 1, 3},
		{"BaseTreasureChest", "Aster", "Farm", 1, 1},
	})
	same(t, "on a far tile of the region", a.At("Aster", 0, 0).RegionSpawns, []SpawnPoint{{
		Location: src.Location{File: "Data/Regions.xml", Line: 4}, Name: "Farm", Facet: "Aster", X: 20, Y: 15, Area: Area{0, 0, 30, 20},
		MaxCount: 8, MinDelay: 10, MaxDelay: 3690, Running: true, Entries: []SpawnEntry{{"Turnip", 8}}, EntriesLine: 4,
		Place: "Farm", PlaceKind: InRegion,
	}})
	same(t, "marks", a.Overview(SpawnFilter{Creature: "Hen"}).Marks, []Mark{{X: 12, Y: 14, Creatures: []string{"Cat", "Hen"}}})
	for _, format := range []string{FormatCSV, FormatGeoJSON, FormatJSON} {
		var out strings.Builder
		same(t, "error", a.Export(&out, format, SpawnFilter{Creature: "turnip"}), nil)
		same(t, format, strings.Count(out.String(), "Turnip"), 1)
	}
}

func TestALandmarkHasTheCreaturesOfTheRegionAroundIt(t *testing.T) {
	tree := sampleTree()
	tree["Data/Locations/one.xml"] = file(`<places><parent name="Aster"><child name="Tap Room" x="111" y="111"/></parent>
		<parent name="BelMoor"><child name="Tap Room" x="500" y="500"/></parent></places>`)
	a, _ := derive(tree)
	filter := SpawnFilter{Place: "tap room"}
	same(t, "rows, past the empty inn", a.Rows(filter), a.Rows(SpawnFilter{Place: "Quay & Town"}))
	same(t, "places", a.Places(filter), []PlaceSummary{
		{"Quay & Town", "Aster", InRegion, 2, ""},
		{"Tap Room", "Aster", NearLandmark, 0, "Quay & Town"}, {"Tap Room", "BelMoor", NearLandmark, 0, ""},
	})
}
