package web_test

import (
	"fmt"
	"path/filepath"
	"testing"

	"artificers-scrollwork/internal/app/browsertest"
	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/client/clienttest"
	"artificers-scrollwork/internal/client/write"
)

func atlasSpawner(facet string, x, y int, creature string) string {
	const spawner = "<Spawns>\n<Points><Name>&lt;b&gt;den</Name><Map>%s</Map>" +
		"<CentreX>%d</CentreX><CentreY>%d</CentreY><CentreZ>0</CentreZ>" +
		"<MaxCount>9</MaxCount><IsRunning>True</IsRunning><MinDelay>5</MinDelay><MaxDelay>10</MaxDelay>" +
		"<Objects2>%s:MX=3</Objects2></Points>\n</Spawns>\n"
	return fmt.Sprintf(spawner, facet, x, y, creature)
}

// atlasFolders writes a shard with two invented facets, and a client that has the map of one.
func atlasFolders(t *testing.T) (shard, clientDir string, save func(name, text string)) {
	shard, clientDir = t.TempDir(), t.TempDir()
	save = func(name, text string) { writeFile(t, filepath.Join(shard, name), text) }
	save("Scripts/Rat.cs", "namespace Server { public class Mobile { } public class QuayRat : Mobile { } }")
	save("Scripts/Maps.cs", `class Maps { static void Configure() { RegisterMap(0, 0, 7, 256, 256, 0, "Aster", 0); } }`)
	save("Spawns/aster.xml", atlasSpawner("Aster", 120, 120, "quayrat"))
	save("Spawns/moor.xml", atlasSpawner("BelMoor", 500, 300, "Toad"))
	save("Data/Regions.xml", `<R><Facet name="Aster"><region name="Old &lt;i&gt;Quay">
<rect x="100" y="100" width="41" height="41"/></region></Facet></R>`)
	grass := func(int, int) client.LandCell { return client.LandCell{ID: 3} }
	content := write.Content{
		Maps:      map[int]write.Map{7: {Width: 256, Height: 256, Land: grass}},
		RadarLand: map[int]client.Color{3: 0x03E0},
	}
	if err := clienttest.Save(&content, clientDir); err != nil {
		t.Fatal(err)
	}
	return shard, clientDir, save
}

func TestAtlas(t *testing.T) {
	t.Parallel()
	shard, clientDir, save := atlasFolders(t)
	page := browsertest.Open(t, "--shard", shard, "--client", clientDir)

	// From a creature to its class and back, to its spot on the client's map, and on to the line that spawns it.
	page.Click("[data-tab=world]", "")
	page.Click(".virtual-item", "quayrat")
	page.Wait(".view-subtitle", "1 spot on Aster")
	page.Click(".inspect a", "Server.QuayRat")
	page.Wait(".section .virtual-item", "Old <i>Quay")
	page.Click(".section a", "Show on the map")
	page.Wait(".view-subtitle", "1 spot on Aster")
	page.Wait("[data-marks='1']", "")
	const clientsGreen = "0,255,0,255"
	page.WaitFor(`[...document.querySelectorAll('.atlas-radar .leaflet-tile-loaded')].some(tile => {
		const context = document.createElement('canvas').getContext('2d');
		context.drawImage(tile, 0, 0);
		return context.getImageData(1, 1, 1, 1).data.join() === '` + clientsGreen + `';
	})`)
	page.Hover("[role=application]", "")
	page.Wait(".leaflet-tooltip", "quayrat")
	page.Click("[role=application]", "")
	page.Wait(".inspect", "<b>den")
	page.Wait(".inspect", "5 min to 10 min")
	page.CheckAccessibility()
	page.Screenshot("atlas")
	export := browsertest.Eval[string](page, `fetch(document.querySelector('a[download$=".csv"]').href)
		.then((r) => r.text()).then((s) => s.split('\r\n')[1])`)
	if want := "quayrat,Aster,Old <i>Quay,region,120,120,0,3,300,600,true,<b>den,Spawns/aster.xml,2"; export != want {
		t.Errorf("exported %q, want %q", export, want)
	}
	page.Click(".inspect a", "aster.xml:2")
	page.Wait(".code-current", "<Points>")

	// Only the atlas's own files are served.
	page.AllowConsoleError("status of 404")
	page.Go("/atlas/file?file=Scripts/Rat.cs")
	page.Wait(".state.failed", "is not among")

	page.Click(".top-bar button", "Ctrl")
	page.Type(".palette input", "old quay")
	page.Click(".palette[aria-busy=false] [cmdk-item]", "Old <i>Quay")
	page.Wait("h1", "Old <i>Quay")
	page.Wait(".inspect .virtual-item", "quayrat")

	page.Go("/atlas?facet=BelMoor")
	page.Wait(".atlas-grid .leaflet-tile", "")
	page.Wait(".pane-foot", "no RegisterMap call in the scripts names BelMoor")
	page.CheckAccessibility()

	// The page follows the files, and asks before it loses a facet.
	save("Spawns/moor.xml", atlasSpawner("BelMoor", 500, 300, "BogNewt"))
	page.Wait(".virtual-item", "BogNewt")
	save("Spawns/moor.xml", "<Spawns>")
	page.Wait(".notice.bad", "the file ends inside <Spawns>")
	save("Spawns/moor.xml", "<Spawns/>")
	page.Wait(".notice button", "Reject")
	const buttons = `JSON.stringify([...document.querySelectorAll('.notice button')]
		.map((b) => b.getBoundingClientRect()))`
	before := browsertest.Eval[string](page, buttons)
	page.Click(".notice button", "Reject")
	page.Wait(".notice", "You rejected")
	page.ClickAgain()
	if after := browsertest.Eval[string](page, buttons); after != before {
		t.Errorf("the buttons moved from %s to %s", before, after)
	}
	page.Reload()
	page.Wait(".notice", "You rejected")
	page.CheckAccessibility()
	page.Screenshot("atlas-rejected")
	page.Click(".notice button", "Approve")
	page.WaitGone(".virtual-item", "BogNewt")
	page.WaitGone(".notice", "")
}

func TestAtlasRegionSpawnsAndLandmarks(t *testing.T) {
	t.Parallel()
	shard, clientDir, save := atlasFolders(t)
	save("Data/Regions.xml", `<R><Facet name="Aster"><region name="Farm"><rect x="100" y="100" width="30" height="30"/>
<spawning><object id="1" type="Turnip" amount="8"/></spawning></region></Facet></R>`)
	save("Data/Locations/aster.xml", `<places><parent name="Aster">
<child name="Barn" x="101" y="101"/></parent></places>`)
	page := browsertest.Open(t, "--shard", shard, "--client", clientDir)
	page.Go("/atlas?place=Barn&facet=Aster")
	page.Wait("[data-marks='2']", "")
	page.Wait(".inspect", "Barn lies in Farm")
	page.Wait(".inspect .virtual-item", "Turnip")

	const list = `document.querySelector('[aria-label="Spawn points"]').getBoundingClientRect().top`
	page.Wait(".inspect .virtual-item", "Regions.xml:2")
	before := browsertest.Eval[float64](page, list)
	page.DoubleClick(".inspect .virtual-item", "Regions.xml:2")
	page.Wait(".inspect", "Region spawn")
	page.Wait(".inspect", "2 min to 5 min")
	if after := browsertest.Eval[float64](page, list); after != before {
		t.Errorf("the list moved from %v to %v", before, after)
	}
	page.CheckAccessibility()
	page.Screenshot("atlas-region-spawn")
}

// Each gesture leaves a frame or a timer pending in Leaflet. The map is removed in the same task, before they run.
func TestRemovedMapLeavesNoCallbacks(t *testing.T) {
	t.Parallel()
	gestures := []struct{ name, script string }{
		{"a redraw overtaken by a zoom", `
			document.querySelector('.atlas-layer input').click();
			await null;
			map.querySelector('.leaflet-control-zoom-in').click();`},
		{"a turn of the wheel", `map.dispatchEvent(new WheelEvent('wheel', {deltaY: -120, cancelable: true}));`},
		{"a fling", `
			for (const [step, type] of ['mousedown', 'mousemove', 'mousemove', 'mouseup'].entries()) {
				map.dispatchEvent(new MouseEvent(type, {bubbles: true, clientX: 400 + 20 * step, clientY: 300}));
				for (const start = Date.now(); Date.now() === start; );
			}`},
	}
	shard, clientDir, _ := atlasFolders(t)
	page := browsertest.Open(t, "--shard", shard, "--client", clientDir)
	for _, gesture := range gestures {
		page.Go("/atlas?facet=Aster")
		page.Wait("[data-marks='1']", "Map of Aster")
		errors := browsertest.Eval[[]string](page, `(async () => {
			const errors = [];
			const map = document.querySelector('[role=application]');
			const facets = document.querySelector('[aria-label=Facet]');
			window.onerror = message => (errors.push(message), true);
			`+gesture.script+`
			facets.value = 'BelMoor';
			facets.dispatchEvent(new Event('change', {bubbles: true}));
			await new Promise(done => setTimeout(done, 100)); // timers run in order, and the wheel's is shorter
			await new Promise(requestAnimationFrame);
			return map.isConnected ? ['the map is still there'] : errors;
		})()`)
		if len(errors) > 0 {
			t.Errorf("after %s: %q", gesture.name, errors)
		}
	}
}
