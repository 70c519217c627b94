package atlas

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"artificers-scrollwork/internal/base/store"
)

// The facets of these tests are invented, so that none passes by knowing a real one.

const regionsXML = `<?xml version="1.0" encoding="utf-8"?>
<ServerRegions>
  <Facet name="Aster">
    <region type="TownRegion" priority="60" name="Quay &amp; Town">
      <!-- <rect x="0" y="0" width="9000" height="9000" /> -->
      <rect x="100" y="100" width="100" height="100" />
      <region name="Inn"><rect x1="110" y1="110" x2="120" y2="120" /></region>
      <region type="Cellar"><region><rect x="300" y="100" width="5" height="5" /></region></region>
    </region>
    <region name="Garden"><rect x="150" y="150" width="4" height="4" /><rect x="198" y="198" width="6" height="6" /></region>
    <region><rect x="2000" y="2000" width="50" height="50" /></region>
  </Facet>
  <Facet name="BelMoor"><region name="Fen"><rect x="0" y="0" width="50" height="50" /></region></Facet>
</ServerRegions>`

const locationsXML = `<places>
  <parent name="Aster Isles">
    <parent name="Shrines"><child name="Old Mill" x="1000" y="1000" z="5" /></parent>
    <parent name="Gloom"><child name="Level 1" x="1300" y="1000" z="0" /><child name="Level 2" x="4000" y="0" z="0" /></parent>
    <parent name="Murk"><child name="Level 1" x="3000" y="3000" z="0" /></parent>
  </parent>
</places>`

const altarsXML = `<championSystem>
  <spawn name="Fen" group="Moors" type="Vermin"><location x="10" y="12" z="-3" map="belmoor" radius="40"/></spawn>
</championSystem>`

const premiumMap = `## A heading
*|Wolf:wolf:Bear|Wolf:Chest 3|||||10|20|-5|1|45s|2h|-1|4|7|3|2|0|0|0|0
##|Ghost||||||1|1|0|1|5|10|1|1|1|1|0|0|0|0|0
*|Crab||||||30|40|0|0|5|10|1|1|1|1|0|0|0|0|0
overridemap 2
overridemintime 1
*|Eel||||||50|60|0|1|5|10|1|1|1|1|0|0|0|0|0
`

const loaderScriptText = `class SpawnGen {
	static void Save(Map m) { switch (m.Name) { case "Aster": n = 1; break; } }
	static void Parse(string line) { var split = line.Split('|'); if (word == "overridemap") { } }
	static void Place(int map) {
		switch (map) {
			case 0: Make(Map.Aster); Make(Map.BelMoor); break;
			// case 1: Make(Map.Retired); break;
			case 1: Make(from.Map.Rules, Map.Aster); break;
			case 2: case 3: Make(Map.Maps[32]); break;
			default: Make(Map.Internal); break;
		}
	}
}`

const definitionsText = `class MapDefinitions { static void Configure() {
	RegisterMap(0, 0, 0, 512, 256, 4, "Aster", MapRules.None);
	/* RegisterMap(1, 1, 1, 8, 8, 0, "Retired", MapRules.None); */
	RegisterMap( 0x20, 0, 3, 1024, 2048, 0, "Cinder", MapRules.None );
} }`

// loaded holds the other columns without which XmlSpawner does not start a spawner.
const loaded = "<CentreZ>0</CentreZ><IsRunning>True</IsRunning>"

// point writes one spawner. Its objects are "Type" or a whole entry.
func point(facet string, x, y int, objects ...string) string {
	for i, object := range objects {
		if !strings.Contains(object, ":MX=") {
			objects[i] += ":MX=2:SB=0"
		}
	}
	return fmt.Sprintf("<Points><Name>s</Name><Map>%s</Map><CentreX>%d</CentreX><CentreY>%d</CentreY><MaxCount>9</MaxCount>\n"+
		loaded+"<Objects2>%s</Objects2></Points>\n", facet, x, y, strings.Join(objects, ":OBJ="))
}

func spawns(points ...string) string { return "<Spawns>\n" + strings.Join(points, "") + "</Spawns>\n" }

func file(text string) *fstest.MapFile { return &fstest.MapFile{Data: []byte(text)} }

func sampleTree() fstest.MapFS {
	return fstest.MapFS{
		"Spawns/aster.xml": file(spawns(
			point("Aster", 105, 105, "Rat", "Cat"), point("Aster", 106, 105, "rat"), point("Aster", 1300, 1010, "Rat"))),
		"Spawns/moor.xml":           file(spawns(point("BelMoor", 5, 5, "Toad"), point("BelMoor", 900, 900, "Rat"))),
		"Data/Regions.xml":          file(regionsXML),
		"Data/Locations/one.xml":    file(locationsXML),
		"Config/ChampionSpawns.xml": file(altarsXML),
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func derive(tree fstest.MapFS) (*Atlas, []string) {
	return Build(must(must(Source{Root: tree}.Read(true)).Parse())...)
}

func openDB(t testing.TB, path string) *store.DB {
	t.Helper()
	db, err := store.Open(t.Context(), path, store.ShardData)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { db.Close() })
	return db
}

func newUpdater(t testing.TB, source Source) *Updater {
	t.Helper()
	return NewUpdater(source, openDB(t, filepath.Join(t.TempDir(), "shard.db")))
}

func same[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}
