package web_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"artificers-scrollwork/internal/app/browsertest"
)

func TestFactsJoinClassesAndAssets(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t)
	page.Go("/creatures")
	page.Wait(".view .facts-cell", "ember drake")
	page.Screenshot("facts-creatures")
	page.Type(".browse input[type=search]", "dire")
	page.Wait(".pane-foot", "1 creature")
	page.Click(".browse .virtual-item", "dire wolf")
	page.Wait(".facts-summary", "96 to 120")
	page.Wait(".facts-summary", "83.1")
	page.WaitFor(`document.querySelector('.facts-summary img')?.naturalWidth > 0`)
	page.Screenshot("facts-creature")
	page.CheckAccessibility()

	page.Click(".facts-summary a", "0xE1")
	page.Wait(".inspect .facts-users", "DireWolf")
	page.Screenshot("facts-used-by")

	script := filepath.Join(page.Shard, "Scripts", "Mobiles", "BogSlime.cs")
	text, err := os.ReadFile(script)
	if err != nil {
		t.Fatal(err)
	}
	writeFile(t, script, strings.Replace(string(text), "Body = 51", "Body = 225", 1))
	page.Wait(".inspect .facts-users", "BogSlime")

	page.Go("/assets/gump?id=4014")
	page.Wait(".inspect .facts-users", "ProvisionerGump")
	page.Go("/atlas?creature=EmberDrake")
	page.Wait(".inspect .facts-summary", "401 to 430")
	page.Screenshot("facts-atlas")
	page.Go("/class?class=Server.Items.EmberBlade")
	page.Wait(".view .facts-summary", "Emberblade")
	page.Screenshot("facts-item")
}

func TestLootAndTables(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t)
	page.Resize(1280, 1300)
	page.Go("/creatures?class=Server.Mobiles.EmberDrake")
	page.Wait(".facts-tooltip", "ember drake")
	page.Wait(".loot-controls .badge", "Exact")
	page.Wait(`.loot-drops[aria-label="Rare drops"]`, "DyeKit")
	page.Screenshot("loot")
	page.Wait(`.loot-drops a[href*="/sources"]`, "Gold") // the built-in core's has no page of its own
	page.CheckAccessibility()

	editScript(t, page, "Mobiles/EmberDrake.cs", "PackGold(250, 400)", "PackGold(2500, 4000)")
	page.Wait(".loot-sides", "more")
	page.Wait(".loot-drops .changed", "Gold")
	page.Screenshot("loot-compared")
	page.Click(".loot-drops .changed .source-link", "")
	page.Wait(".view", "PackGold(2500, 4000)")

	page.Go("/tables?table=creatures")
	page.WaitGone(".view-subtitle", "filling in")
	page.Click(".tables-columns label", "Karma")
	page.Click(".tables-grid th button", "Gold")
	page.Wait(`.tables-grid tr[aria-rowindex="2"]`, "-5,500")
	page.Screenshot("tables")
	page.CheckAccessibility()
	page.Type(`.tables-grid input[aria-label="Filter Hits"]`, ">150")
	page.Wait(".view-subtitle", "2 of")
	page.Click(".view-header button", "Clear 1 filter")
	page.Click(".view-header button", "Plot")
	page.Reload()
	page.Wait(".tables-plot a", "EmberDrake")
	page.Screenshot("tables-plot")

	page.Click(".tables-names a", "Weapons")
	page.Wait(".tables-grid tr", "14 to 18")
	browsertest.Eval[bool](page, `(URL.createObjectURL = blob => (window.saved = blob, 'data:,'), true)`)
	page.Click(".view-header button", "CSV")
	if csv := browsertest.Eval[string](page, `saved.text()`); !strings.Contains(csv, "Emberblade,14,18,3.5,Swords") {
		t.Errorf("the weapons are exported as %q", csv)
	}
}
