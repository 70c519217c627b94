package web_test

import (
	"path/filepath"
	"testing"

	"artificers-scrollwork/internal/app/browsertest"
	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/client/clienttest"
	"artificers-scrollwork/internal/client/write"
)

func TestAssetBrowsers(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t)
	awaitPicture := func(address string) {
		t.Helper()
		page.WaitFor(`(img => img?.src.includes('` + address + `') && img.complete && img.naturalWidth > 0)
			(document.querySelector('.asset-stage img'))`)
	}

	page.Click("[data-tab=art]", "")
	page.Wait(".view .gallery-cell img", "")
	page.Screenshot("assets-statics")
	page.Select(`[aria-label="Filter by flag"]`, "Wearable")
	page.Click(".view .virtual-item", "0x1718")
	page.Wait(".inspect .badge", "PartialHue")
	page.Hover(`.hue-picker [aria-label="Hue 33"]`, "")
	awaitPicture("hue=33")
	page.Type(`input[aria-label="Hue"]`, "0x22")
	page.Hover("h1", "")
	page.Click(".segmented button", "4×")
	awaitPicture("hue=34")
	page.Wait(".inspect code", "AddItem(0, 0, 0x1718, 0x22);")
	page.Screenshot("assets-static")
	page.CheckAccessibility()
	page.Type(".browse input[type=search]", "3937")
	page.Wait(".pane-foot", "1 static")
	page.Wait(".browse .virtual-item", "longsword")

	page.Click("[data-tab=asset-body]", "")
	page.Wait(".view .gallery-cell img", "")
	page.Screenshot("assets-mobiles")
	page.Click(".browse .virtual-item", "0x3C")
	page.Select(`[aria-label="Action"]`, "0 · Walk")
	page.Click(".segmented button", "NE")
	awaitPicture("action=0&direction=6")
	page.Screenshot("assets-body")
	page.CheckAccessibility()

	views := [][2]string{
		{"multi", "100"}, {"gump", "9200"}, {"land", "3"}, {"hue", "33"}, {"font", "1"}, {"cliloc", "1011036"},
	}
	for _, view := range views {
		page.Go("/assets/" + view[0] + "?id=" + view[1])
		awaitPicture("/" + view[0] + "/" + view[1] + "/")
		page.Screenshot("assets-" + view[0])
	}
	page.Go("/assets/gump?id=70000")
	page.Wait(".asset-stage", "is not in this client")

	page.Go("/config")
	page.Wait(".client-checks .ok", "tiledata.mul")
	writeFile(t, filepath.Join(page.Client, "hues.mul"), "cut")
	page.Wait(".client-checks .error", "less than one group of hues")
	page.Screenshot("assets-config")
}

// The browser logs an error for a picture that is absent, so this also shows that none is fetched.
func TestThumbnailsWithoutArt(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	content := write.Content{Multis: map[int][]client.MultiPart{100: {{Item: 5, Visible: true}}}}
	if err := clienttest.Save(&content, dir); err != nil {
		t.Fatal(err)
	}
	page := browsertest.Open(t, "--client", dir)
	page.Go("/creatures")
	page.Wait(".facts-cell .thumbnail.missing", "")
	page.Go("/assets/multi?id=100")
	page.Wait(".browse .thumbnail.missing", "")
	page.Wait(".inspect .thumbnail.missing", "")
	page.CheckAccessibility()
}

func TestAssetsSayWhatIsWrongOrMissing(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t)
	page.Go("/assets/gump")
	page.Wait(".browse .thumbnail img", "")
	page.WaitFor(`[...document.querySelectorAll('.browse .virtual-item')].every((row) =>
		row.querySelector('.thumbnail').getBoundingClientRect().right <=
		row.querySelector('.clip').getBoundingClientRect().left)`)
	page.Screenshot("assets-gump-list")

	page.Go("/assets/static?id=0xF61")
	page.Wait(".inspect .facts", "1023937 longsword")
	page.WaitFor(`!!(navigator.clipboard.writeText = async (text) => { window.copied = text })`)
	page.Click(".view-header button", "Copy id")
	page.WaitFor(`window.copied === '0xF61'`)

	page.Type(`input[aria-label="Hue"]`, "9000")
	page.Wait(".inspect .notice", "Hue 9000 changes nothing: this client's last hue is 3000.")
	page.Type(`input[aria-label="Hue"]`, "blue")
	page.Wait(".inspect .notice.bad", "A hue is a number")
	page.Screenshot("assets-bad-hue")
	page.CheckAccessibility()
	page.Click(".inspect button", "None")
	page.WaitFor(`!document.querySelector('.inspect .notice')`)
	page.Go("/assets/static?id=0xF61&hue=70000")
	page.Wait(".inspect .notice.bad", "A hue is a number")

	page.AllowConsoleError("404")
	writeFile(t, filepath.Join(page.Shard, "Scripts", "Stranger.cs"), `namespace Server.Mobiles {
		public class Stranger : Mobile { [Constructable] public Stranger() { Body = 1999; } }
		public class Oddity : Item { [Constructable] public Oddity() : base(0xF61) { Hue = 9000; } }
	}`)
	page.Go("/assets/body")
	page.Type(".browse input[type=search]", "stranger")
	page.Click(".browse .virtual-item", "0x7CF")
	page.Wait(".view", "is not in this client")
	page.Wait(".inspect .facts-users", "Stranger")
	page.Screenshot("assets-absent-body")
	page.Go("/class?class=Server.Mobiles.Oddity")
	page.Wait(".facts-summary", "1023937 “longsword”")
	page.Wait(".facts-summary", "9000 (not in this client)")
	page.Screenshot("facts-label")
}

func TestConfigChoosesBetweenMULAndUOP(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	for width, isUOP := range map[int]bool{10: false, 20: true} {
		content := write.Content{UOP: isUOP, Gumps: map[int]*client.Image{5: clienttest.Solid(width, 4, 1)}}
		if err := clienttest.Save(&content, dir); err != nil {
			t.Fatal(err)
		}
	}
	page := browsertest.Open(t, "--client", dir)
	page.Go("/config")
	page.Wait(".client-checks .warning", "gumpart.mul is ignored, since the folder has MainMisc.uop")
	page.Click(".client-format button", "MUL")
	page.Wait(".client-checks .warning", "gumpartLegacyMUL.uop is ignored, since MUL is chosen in Config")
	page.Wait(".client-format [aria-pressed=true]", "MUL")
	page.Screenshot("assets-format")
	page.CheckAccessibility()
	page.Go("/assets/gump?id=5")
	page.Wait(".inspect .facts", "10 × 4")
}
