package web_test

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"artificers-scrollwork/internal/app/browsertest"
)

func TestDividers(t *testing.T) {
	t.Parallel()
	const gump = "/gump?class=WelcomeGump"
	page := browsertest.Open(t)
	widths := func(browse, inspect int) {
		t.Helper()
		page.WaitFor(fmt.Sprintf(`Math.abs(document.querySelector('.browse').offsetWidth - %d) <= 2 &&
			Math.abs((document.querySelector('.inspect')?.offsetWidth ?? 0) - %d) <= 2`, browse, inspect))
	}
	page.Go(gump)
	widths(280, 320)
	page.Drag(".divider", "browse", 90, 0)
	page.Drag(".divider", "inspect", -60, 0)
	widths(370, 380)

	// A pane keeps its width in a view without the inspect pane, in a larger window, and at the next launch.
	page.Go("/gumps")
	widths(370, 0)
	page.Drag(".divider", "browse", -120, 0)
	widths(250, 0)
	page.Go(gump)
	widths(250, 380)
	page.Go("/gumps")
	page.Resize(1920, 1080)
	widths(250, 0)
	page.Go(gump)
	widths(250, 380)
	page.Reload()
	widths(250, 380)

	page.Focus(".divider", "browse")
	page.Press(kb.ArrowRight)
	page.WaitFor("document.querySelector('.browse').offsetWidth > 300")

	const sourceHeight = "document.querySelector('#source')?.offsetHeight"
	page.WaitFor("window.before = " + sourceHeight)
	page.Drag(".divider", "source", 0, -100)
	page.WaitFor("Math.abs(" + sourceHeight + " - before - 100) <= 2")
	page.CheckAccessibility()
}

func TestThePageSaysThatTheWorkbenchHasStopped(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t)
	page.Click("[role=option]", "WelcomeGump")
	page.Wait(".gump img", "")
	page.StopWorkbench()
	page.Wait("header [role=alert]", "The workbench has stopped")
	page.Wait(".gump img", "")
	page.Go("/gump?class=TravelGump")
	page.Wait(".view .failed", "Is asw still running?")
	page.Click("[data-tab=problems]", "")
	page.Wait(".view .failed", "could not be loaded")
	page.Screenshot("stopped")
	page.CheckAccessibility()
}

func TestQueryInFlightDuringAChangeIsRefetched(t *testing.T) {
	t.Parallel()
	shard, clientDir, _ := atlasFolders(t)
	page := browsertest.Open(t, "--shard", shard, "--client", clientDir)
	// Hold back the response with the list of creatures until the page has received the change event.
	browsertest.Eval[bool](page, `(() => {
		const released = new Promise(release => window.release = release);
		for (const form of ['text', 'json']) {
			const read = Response.prototype[form];
			Response.prototype[form] = async function () {
				const body = await read.call(this);
				if (this.url.includes('/atlas/creatures')) await (window.isHeld = true, released);
				return body;
			};
		}
		return true;
	})()`)
	page.Go("/atlas?facet=BelMoor")
	page.WaitFor("window.isHeld")
	page.Wait(".view-subtitle", "1 spawn point,")
	writeFile(t, filepath.Join(shard, "Spawns", "more.xml"), atlasSpawner("BelMoor", 9, 9, "BogNewt"))
	page.Wait(".view-subtitle", "2 spawn points")
	browsertest.Eval[bool](page, "release(), true")
	page.Wait(".browse .virtual-item", "BogNewt")
}
