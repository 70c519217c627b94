package main

import (
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"

	"artificers-scrollwork/internal/app/browsertest"
	"artificers-scrollwork/internal/app/workbench"
	"artificers-scrollwork/internal/bridge/bridgetest"
	"artificers-scrollwork/internal/bridge/gateway"
	"artificers-scrollwork/internal/bridge/protocol"
)

func parseURL(t *testing.T, address string) *url.URL {
	parsed, err := url.Parse(address)
	bridgetest.Must(t, err)
	return parsed
}

func startSite(t *testing.T, folders workbench.Options) (address string, shard *bridgetest.SampleShard) {
	g := bridgetest.Start(t, folders, gateway.Options{})
	server := httptest.NewServer(site(parseURL(t, g.URL), g.With(protocol.ScopeRead, protocol.ScopeWrite).Token))
	t.Cleanup(server.Close)
	return server.URL, g.ConnectSample()
}

// visit opens the site, and navigates away before its server stops, since the page would keep sending requests.
func visit(t *testing.T, page *browsertest.Page, address string) {
	page.Do(chromedp.Navigate(address))
	t.Cleanup(func() { page.Do(chromedp.Navigate("about:blank")) })
}

func waitDrawn(page *browsertest.Page, selector string) {
	page.WaitFor(`document.querySelector('` + selector + `:not(.missing)')?.naturalWidth > 0`)
}

func TestSiteInABrowser(t *testing.T) {
	page := browsertest.Open(t)
	address, shard := startSite(t, workbench.Options{Shard: page.Shard, Client: page.Client})
	visit(t, page, address)

	page.Wait("#feed li", "The shard is up")
	shard.Emit("creature.killed", map[string]any{"player": bridgetest.SamplePlayer, "creature": protocol.Who{Name: "a dire wolf"}})
	page.Wait("#feed li", bridgetest.SamplePlayer.Name+" slew a dire wolf")
	shard.Emit(protocol.KindGap, protocol.UncountedGap("disabled"))
	page.Wait("#feed li", "Some events were missed")
	page.Wait("#online p", "1 online") // the shard also has a staff character online

	page.Click("#online button", bridgetest.SamplePlayer.Name)
	page.Wait("#sheet", "Swordsmanship 87.3")
	waitDrawn(page, "#sheet .row img")
	waitDrawn(page, "#equipment img")

	page.Type("#find", "wolf")
	page.Click("#creatures button", "DireWolf")
	page.Wait("#spawns li", "Whispering Wood, Felucca: up to 10")
	waitDrawn(page, "#creatures img")
	page.Screenshot("example-site")

	page.AllowConsoleError("status of 422")
	page.Type("[name=account]", "alice")
	for _, try := range [][2]string{{"WRONG", "that code is wrong"}, {bridgetest.SampleCode, "Linked. Welcome"}} {
		page.Type("[name=code]", try[0])
		page.DoubleClick("#link button", "")
		page.Wait("#link-note", try[1])
	}

	page.AllowConsoleError("status of 503")
	bridgetest.Must(t, shard.Close())
	page.Wait("#online", "the shard is not connected")
}

// A proxy in front of the gateway simulates an outage, and slow first pictures.
func TestSiteOutlastsAnOutageAndSlowPictures(t *testing.T) {
	page := browsertest.Open(t)
	g := bridgetest.Start(t, workbench.Options{Shard: page.Shard, Client: page.Client}, gateway.Options{})
	g.ConnectSample()
	var away atomic.Bool
	booted := make(chan struct{})
	front := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasPrefix(r.URL.Path, "/v1/creatures/") {
			<-booted
		}
		switch {
		case away.Load():
			w.WriteHeader(http.StatusBadGateway)
		case r.URL.Path == "/v1/atlas/creatures":
			// More than a browser has connections.
			_, _ = w.Write([]byte(`[{"name":"DireWolf"},{"name":"A"},{"name":"B"},{"name":"C"},{"name":"D"},{"name":"E"},{"name":"F"},{"name":"G"}]`))
		default:
			httputil.NewSingleHostReverseProxy(parseURL(t, g.URL)).ServeHTTP(w, r)
		}
	}))
	feeds := make(chan net.Conn, 10)
	front.Config.ConnState = func(conn net.Conn, state http.ConnState) {
		if state == http.StateHijacked {
			feeds <- conn
		}
	}
	front.Start()
	t.Cleanup(front.Close)
	server := httptest.NewServer(site(parseURL(t, front.URL), g.With(protocol.ScopeRead, protocol.ScopeWrite).Token))
	t.Cleanup(server.Close)
	finishBoot := sync.OnceFunc(func() { close(booted) })
	t.Cleanup(finishBoot)

	page.AllowConsoleError("502")
	page.AllowConsoleError("status of 404")
	away.Store(true)
	visit(t, page, server.URL)
	page.Wait("#creatures", "not answering")
	page.Wait("#online", "not answering")
	away.Store(false)

	page.Click("#creatures button", "DireWolf")
	page.Wait("#spawns li", "Whispering Wood")
	page.Click("#online button", bridgetest.SamplePlayer.Name)
	waitDrawn(page, "#sheet .row img")

	feed := <-feeds
	away.Store(true)
	finishBoot()
	page.WaitFor(`document.querySelectorAll('#creatures img.missing').length === 8`)
	away.Store(false)
	bridgetest.Must(t, feed.Close())
	waitDrawn(page, "#creatures img")
}

// The second gateway has used the same numbers for other events, as after a restore that the shard shared.
func TestSiteNoticesARestoredGateway(t *testing.T) {
	page := browsertest.Open(t)
	start := func(name string, logins int) (*bridgetest.Gateway, http.Handler) {
		g := bridgetest.Start(t, workbench.Options{Shard: page.Shard, Client: page.Client}, gateway.Options{})
		shard := g.ConnectSample()
		shard.EmitMany(logins, "player.login", map[string]any{"player": protocol.Who{Serial: 7, Name: name}})
		shard.Settle()
		return g, site(parseURL(t, g.URL), g.With(protocol.ScopeRead).Token)
	}
	first, firstSite := start("Ann", 1)
	var current atomic.Value
	current.Store(firstSite)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		current.Load().(http.Handler).ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	page.AllowConsoleError("status of ")
	visit(t, page, server.URL)
	page.Wait("#feed li", "Ann has come")

	_, secondSite := start("Bob", 5)
	current.Store(secondSite)
	first.Stop()
	page.Wait("#feed li", "Bob has come")
	page.Wait("#feed li", "Some events were missed")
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
	got := string(visitor.Do("GET /v1/events?kinds=link.requested", "").Body)
	if strings.Contains(got, "alice") || !strings.Contains(got, "server.hello") {
		t.Errorf("got %s", got)
	}
	form := "account=alice&websiteUserId=someone-else&code=" + bridgetest.SampleCode
	linked := bridgetest.Call[protocol.Linked](visitor, "POST /v1/links", form,
		"Content-Type", "application/x-www-form-urlencoded", "Cookie", "visitor=me")
	if linked.WebsiteUserID != "me" {
		t.Errorf("the form chose the user: %+v", linked)
	}
}
