package web_test

import (
	"fmt"
	"path/filepath"
	"testing"

	"artificers-scrollwork/internal/app/browsertest"
	"artificers-scrollwork/internal/shard/shardtest"
)

func TestBackKeepsScrollAndFilter(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t)
	writeFile(t, filepath.Join(page.Shard, "Scripts", "Herd.cs"),
		"public class Beast { public virtual void OnThink() { }\n"+numbered("public void Trick%d() { }\n", 200)+"}\n"+
			numbered("public class Ox%d : Beast { public override void OnThink() { } }\n", 200)+
			numbered("public class Pen%dGump : Server.Gumps.Gump { }\n", 200))
	page.Wait(".browse .pane-foot", "210")

	for _, list := range []struct{ address, filter, text, scroller string }{
		{"/hook?id=method:Beast.OnThink", "Filter handlers", "ox1", "[aria-label=Handlers]"},
		{"/class?class=Beast", "Filter members", "trick1", ".view .scroll"},
		{"/class?class=Beast&again", "Filter: Subclasses", "ox1", "[aria-label=Subclasses]"},
		{"/search", "Text to find", "class ox", "[aria-label='Matching lines']"},
		{"/gump?class=WelcomeGump", "Filter gumps", "g", "[aria-label=Gumps]"},
	} {
		field := fmt.Sprintf("[aria-label=%q]", list.filter)
		scroller := fmt.Sprintf("document.querySelector(%q)", list.scroller)
		page.Go(list.address)
		// A section that loads late would make the browser move the offset, to keep the same rows in view.
		browsertest.Eval[int](page, `(sheet => (sheet.replaceSync('* { overflow-anchor: none }'),
			document.adoptedStyleSheets.push(sheet)))(new CSSStyleSheet())`)
		page.Type(field, list.text)
		if list.address == "/search" { // the results for the first letters would be replaced, and their offset lost
			page.Wait("mark", "class Ox")
			page.Wait(".view .pane-foot", "200 lines in 1 file")
			page.WaitGone(".view .pane-foot", "so far")
		}
		page.WaitFor(fmt.Sprintf("(e => e && (e.scrollTop = 1500, e.scrollTop === 1500))(%s)", scroller))
		browsertest.Eval[float64](page, "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
		page.Click("[data-tab=problems]", "")
		page.WaitGone(field, "")
		page.Click(".history button", "Back")
		page.WaitFor(fmt.Sprintf("document.querySelector(%q)?.value === %q", field, list.text))
		page.WaitFor(scroller + "?.scrollTop === 1500")
	}

	// A new visit starts afresh.
	page.Go("/class?class=Beast")
	page.Wait(".members a", "Trick0")
	page.WaitFor("document.querySelector('.view .scroll').scrollTop === 0")
}

func TestSwitchingShardsClearsThePage(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t)
	other := shardtest.New(t, shardtest.Files{"Scripts/Only.cs": "class Only { }"})
	page.Type("[aria-label='Filter gumps']", "welcome")
	page.Click("[role=option]", "WelcomeGump")
	page.Wait(".gump img", "")

	// Another window makes the switch, so this one is still on the gump.
	page.AllowConsoleError("status of 404")
	browsertest.Eval[bool](page, fmt.Sprintf(`fetch('/api/config', {
		method: 'PUT', headers: {'Content-Type': 'application/json'}, body: JSON.stringify({shard: %q, client: ''}),
	}), true`, other))
	page.Wait(".shard-name", filepath.Base(other))
	page.Wait(".home h1", filepath.Base(other))
	page.Click("[data-tab=gumps]", "")
	page.Wait(".state-title", "No gumps")
	page.WaitGone(".gump img", "")
	page.WaitGone("body", "WelcomeGump")
}
