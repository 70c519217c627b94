package web_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"artificers-scrollwork/internal/app/browsertest"
	"artificers-scrollwork/internal/app/server"
)

func TestThePageInAnEditor(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t)
	origin, token, _ := strings.Cut(page.Address, "/?token=")
	// Under another host name the page has no cookie, as in an editor's frame.
	origin = strings.Replace(origin, "127.0.0.1", "localhost", 1)
	path := server.New(nil, server.Options{Token: token}).EmbeddedPath()
	page.Do(chromedp.Navigate(origin + path + "#/gump?class=Server.Gumps.WelcomeGump"))
	page.Wait("img[alt=WelcomeGump]", "")
	page.WaitGone("[data-tab]", "")
	page.CheckAccessibility()

	// Outside a frame the page is its own parent, so it hears what it tells the editor.
	browsertest.Eval[bool](page, `addEventListener('message', ({ data }) => { window[data.kind + 'Told'] = data; }), true`)
	page.Click(".source-link", "WelcomeGump.cs")
	page.WaitFor(`window.showTold?.file === 'Scripts/Gumps/WelcomeGump.cs' && showTold.line === 6`)

	page.Click("a", "Class")
	page.Wait(".members", "OnResponse")
	page.WaitFor(`window.rememberTold?.address.startsWith('#/class?')`)
	page.Click(".embedded-bar button", "Back")
	page.Wait("img[alt=WelcomeGump]", "")
}
