package main

import (
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"artificers-scrollwork/internal/bridge/bridgetest"
	"artificers-scrollwork/internal/bridge/gateway"
	"artificers-scrollwork/internal/bridge/protocol"
	"artificers-scrollwork/internal/browsertest"
	"artificers-scrollwork/internal/workbench"
)

func startSite(t *testing.T, folders workbench.Options) (address string, shard *bridgetest.SampleShard) {
	g := bridgetest.Start(t, folders, gateway.Options{})
	target, err := url.Parse(g.URL)
	bridgetest.Must(t, err)
	server := httptest.NewServer(site(target, g.With(protocol.ScopeRead, protocol.ScopeWrite).Token))
	t.Cleanup(server.Close)
	return server.URL, g.ConnectSample()
}

func TestSiteInABrowser(t *testing.T) {
	page := browsertest.Open(t)
	address, shard := startSite(t, workbench.Options{Shard: page.Shard, Client: page.Client})
	page.Do(chromedp.Navigate(address))
	drawn := func(selector string) { page.WaitFor(`document.querySelector('` + selector + `')?.naturalWidth > 0`) }

	page.Wait("#feed li", "The shard is up")
	shard.Emit("creature.killed", map[string]any{"player": bridgetest.SamplePlayer, "creature": protocol.Who{Name: "a dire wolf"}})
	page.Wait("#feed li", bridgetest.SamplePlayer.Name+" slew a dire wolf")

	page.Click("#online button", bridgetest.SamplePlayer.Name)
	page.Wait("#sheet", "Swordsmanship 87.3")
	drawn("#sheet .row img")
	drawn("#equipment img")

	page.Type("#find", "wolf")
	page.Click("#creatures button", "DireWolf")
	page.Wait("#spawns li", "Whispering Wood, Felucca: up to 10")
	drawn("#creatures img")
	page.Screenshot("example-site")

	page.AllowConsoleError("status of 422")
	page.Type("[name=account]", "alice")
	for _, try := range [][2]string{{"WRONG", "that code is wrong"}, {bridgetest.SampleCode, "Linked. Welcome"}} {
		page.Type("[name=code]", try[0])
		page.Click("#link button", "")
		page.Wait("#link-note", try[1])
	}

	page.AllowConsoleError("status of 503")
	bridgetest.Must(t, shard.Close())
	page.Wait("#online-note", "the shard is not connected")
}

func TestVisitorsGetOnlyWhatIsPublic(t *testing.T) {
	address, shard := startSite(t, workbench.Options{})
	visitor := bridgetest.Caller{T: t, URL: address}
	for _, pattern := range []string{"POST /v1/news", "GET /v1/status", "GET /v1/characters/../status", "GET /v1/art/%2E%2E/status"} {
		if got := visitor.Do(pattern, "{}"); got.Status != http.StatusNotFound {
			t.Errorf("%s: %d %s", pattern, got.Status, got.Body)
		}
	}
	if got := visitor.Do("POST /v1/links", "", "Sec-Fetch-Site", "cross-site"); got.Status != http.StatusForbidden {
		t.Errorf("another site could link an account: %d", got.Status)
	}

	shard.Emit("link.requested", map[string]string{"account": "alice"})
	shard.Settle()
	if got := string(visitor.Do("GET /v1/events?kinds=link.requested", "").Body); strings.Contains(got, "alice") || !strings.Contains(got, "server.hello") {
		t.Errorf("got %s", got)
	}
	form := "account=alice&websiteUserId=someone-else&code=" + bridgetest.SampleCode
	linked := bridgetest.Call[protocol.Linked](visitor, "POST /v1/links", form, "Content-Type", "application/x-www-form-urlencoded", "Cookie", "visitor=me")
	if linked.WebsiteUserID != "me" {
		t.Errorf("the form chose the user: %+v", linked)
	}
}
