package gateway_test

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/coder/websocket"
	"github.com/google/go-cmp/cmp"

	"artificers-scrollwork/internal/app/workbench"
	. "artificers-scrollwork/internal/bridge/bridgetest"
	"artificers-scrollwork/internal/bridge/gateway"
	"artificers-scrollwork/internal/bridge/protocol"
)

func startGateway(t testing.TB, options gateway.Options) *Gateway {
	t.Helper()
	return Start(t, workbench.Options{Shard: t.TempDir()}, options)
}

// routeScopes is the policy, stated apart from the routes. A route that is not here must be a GET for the read scope.
var routeScopes = map[string]protocol.Scope{
	"GET /v1/status": "", "GET /v1/events": "", "GET /v1/feed": "",

	"GET /v1/accounts/{account}": protocol.ScopeStaff,
	"POST /v1/atlas/approve":     protocol.ScopeStaff,
	"POST /v1/atlas/reject":      protocol.ScopeStaff,
	"POST /v1/atlas/refresh":     protocol.ScopeStaff,

	"POST /v1/links":           protocol.ScopeWrite,
	"POST /v1/news":            protocol.ScopeWrite,
	"DELETE /v1/news/{newsId}": protocol.ScopeWrite,

	"GET /v1/runs":                           protocol.ScopeWorld,
	"GET /v1/runs/{run}":                     protocol.ScopeWorld,
	"POST /v1/runs/{run}/objects":            protocol.ScopeWorld,
	"DELETE /v1/runs/{run}":                  protocol.ScopeWorld,
	"DELETE /v1/runs/{run}/objects/{serial}": protocol.ScopeWorld,
}

func listRoutes(g *Gateway) (patterns []string) {
	description := Call[struct{ Paths map[string]map[string]any }](Caller{T: g.T, URL: g.URL}, "GET /openapi.json", "")
	for path, methods := range description.Paths {
		for method := range methods {
			patterns = append(patterns, strings.ToUpper(method)+" "+path)
		}
	}
	slices.Sort(patterns)
	return patterns
}

// answerTo calls the handler directly, as if from a host.
func answerTo(g *Gateway, pattern, bearer, host string) *httptest.ResponseRecorder {
	method, path, _ := strings.Cut(pattern, " ")
	request, recorder := httptest.NewRequest(method, path, nil), httptest.NewRecorder()
	request.RemoteAddr = host + ":1"
	if bearer != "" {
		request.Header.Set("Authorization", "Bearer "+bearer)
	}
	g.ServeHTTP(recorder, request)
	return recorder
}

func TestEveryRouteChecksItsToken(t *testing.T) {
	g := startGateway(t, gateway.Options{})
	revoked := g.With(protocol.Scopes...)
	Must(t, g.Journal().RevokeToken(t.Context(), revoked.Name))
	callers := map[protocol.Scope]Caller{}
	for _, scope := range protocol.Scopes {
		callers[scope] = g.With(scope)
	}
	routes := listRoutes(g)
	if len(routes) < 15 {
		t.Fatalf("only %v are described", routes)
	}
	for _, pattern := range routes {
		needed, listed := routeScopes[pattern]
		if !listed {
			needed = protocol.ScopeRead
			if !strings.HasPrefix(pattern, "GET ") {
				t.Errorf("%s is missing from routeScopes", pattern)
			}
		}
		request := regexp.MustCompile(`\{.*?\}`).ReplaceAllString(pattern, "1")
		for _, bearer := range []string{"", revoked.Token, g.Token + "x"} {
			// Each comes from a new host, to stay clear of the limit on requests without a token.
			if got := answerTo(g, request, bearer, rand.Text()).Code; got != http.StatusUnauthorized {
				t.Errorf("%s with token %q: got %d, want 401", pattern, bearer, got)
			}
		}
		for scope, caller := range callers {
			got := caller.Do(request, "").Status
			if allowed := needed == "" || needed == scope; allowed == (got == http.StatusForbidden) || got == http.StatusUnauthorized {
				t.Errorf("%s with scope %s: got %d, but it needs %q", pattern, scope, got, needed)
			}
		}
	}
}

func TestOnlyHealthAndDescriptionAreOpen(t *testing.T) {
	g := startGateway(t, gateway.Options{})
	stranger := Caller{T: t, URL: g.URL}
	if got := Call[gateway.Health](stranger, "GET /healthz", ""); got != (gateway.Health{OK: true, Protocol: protocol.Version}) {
		t.Errorf("got %+v", got)
	}
	for _, path := range []string{"/", "/openapi.yaml", "/docs", "/healthz/../v1/status", "/v1/status?token=" + g.Token} {
		stranger.Refused("GET "+path, "", http.StatusUnauthorized, "no_token")
	}
	g.Refused("GET /v1/nothing", "", http.StatusNotFound, "no_route")
}

func TestEveryKindKeepsToItsScope(t *testing.T) {
	want := map[protocol.Scope][]string{
		protocol.ScopeRead: {
			"bridge.down", "bridge.gap", "creature.killed", "economy.supply", "house.decay", "player.created", "player.death",
			"player.fame", "player.karma", "player.login", "player.logout", "player.murdered", "player.quest", "player.skill",
			"server.crash", "server.hello", "server.save", "server.shutdown", "sweep.vitals", "vendor.sale", "vendor.trade",
		},
		protocol.ScopeStaff: {"audit.command", "audit.set", "bridge.error", "bridge.gap", "cheat.fastwalk", "gold.change", "player.speech"},
		protocol.ScopeWrite: {"bridge.gap", "link.requested"},
		protocol.ScopeWorld: {"bridge.gap", "world.expired"},
	}
	g := startGateway(t, gateway.Options{})
	shard := g.Connect(protocol.Hello{}, nil)
	callers, live := map[protocol.Scope]Caller{}, map[protocol.Scope]Feed{}
	for scope := range want {
		callers[scope] = g.With(scope)
		live[scope] = callers[scope].Feed("")
	}
	for _, kind := range protocol.EventKinds() {
		shard.Emit(kind, nil)
	}
	shard.Emit(protocol.KindGap, map[string]bool{"last": true})
	shard.Settle()

	for scope, caller := range callers {
		named := "since=1&kinds=" + strings.Join(protocol.EventKinds(), ",")
		for name, feed := range map[string]Feed{"live": live[scope], "replayed": caller.Feed("since=1"), "asked for by name": caller.Feed(named)} {
			var got []string
			for event := feed.Next(); !strings.Contains(string(event.JSON), "last"); event = feed.Next() {
				got = append(got, event.Kind)
			}
			if diff := cmp.Diff(want[scope], got); diff != "" {
				t.Errorf("%s, %s:\n%s", scope, name, diff)
			}
		}
		var stored []string
		for _, event := range Call[struct{ Events []Event }](caller, "GET /v1/events?"+named, "").Events {
			stored = append(stored, event.Kind)
		}
		if diff := cmp.Diff(append(want[scope], protocol.KindGap), stored); diff != "" {
			t.Errorf("%s, history:\n%s", scope, diff)
		}
	}
}

func TestClientFoldersAreForStaff(t *testing.T) {
	g := startGateway(t, gateway.Options{})
	g.Connect(protocol.Hello{Shard: "Test", ClientFolders: []string{"/private/client"}}, nil)
	for pattern, want := range map[string]map[protocol.Scope]bool{
		"GET /v1/status": {protocol.ScopeRead: false, protocol.ScopeStaff: true},
		"GET /v1/events": {protocol.ScopeRead: false},
	} {
		for scope, shown := range want {
			body := string(Call[json.RawMessage](g.With(scope), pattern, ""))
			if strings.Contains(body, "/private/client") != shown || !strings.Contains(body, `"Test"`) {
				t.Errorf("%s for %s: %s", pattern, scope, body)
			}
		}
	}
}

func TestRevokingClosesTheFeed(t *testing.T) {
	t.Parallel()
	g := startGateway(t, gateway.Options{})
	feed := g.Feed("")
	Must(t, g.Journal().RevokeToken(t.Context(), g.Name))
	if _, err := feed.Try(); websocket.CloseStatus(err) != gateway.CloseRevoked {
		t.Errorf("got %v", err)
	}
}

func TestTokensAreStoredAsHashes(t *testing.T) {
	g := startGateway(t, gateway.Options{})
	g.Stop()
	// A connection that is still closing leaves the newest pages in the log, and may move them meanwhile.
	log, _ := os.ReadFile(g.Journal().Path() + "-wal")
	data, err := os.ReadFile(g.Journal().Path())
	Must(t, err)
	data = append(data, log...)
	if !strings.Contains(string(data), g.Name) || strings.Contains(string(data), strings.TrimPrefix(g.Token, "asw_")) {
		t.Error("the database should hold the token's name, and not the token")
	}
}

func TestOrigins(t *testing.T) {
	const site = "https://shard.example"
	g := startGateway(t, gateway.Options{Origins: []string{site}})
	for _, origin := range []string{"https://shard.example.evil.example", "http://shard.example", "null"} {
		g.Refused("GET /v1/status", "", http.StatusForbidden, "origin", "Origin", origin)
		g.Refused("GET /v1/feed", "", http.StatusForbidden, "origin", "Origin", origin)
	}
	preflight := Caller{T: t, URL: g.URL}.Do("OPTIONS /v1/news", "", "Origin", site)
	if preflight.Status != http.StatusNoContent || preflight.Header.Get("Access-Control-Allow-Origin") != site {
		t.Errorf("preflight: %+v", preflight)
	}
	socket, _, err := websocket.Dial(context.Background(), g.URL+"/v1/feed", //nolint:bodyclose // Dial closes it
		&websocket.DialOptions{HTTPHeader: http.Header{"Origin": {site}}, Subprotocols: []string{"asw", "bearer." + g.Token}})
	Must(t, err)
	defer socket.CloseNow() //nolint:errcheck // the test is over
	if socket.Subprotocol() != "asw" {
		t.Errorf("a browser would hang up on subprotocol %q", socket.Subprotocol())
	}
}

func TestOversizedBodies(t *testing.T) {
	g := startGateway(t, gateway.Options{})
	large := `{"seconds":1,"lines":["` + strings.Repeat("x", gateway.MaxBody) + `"]}`
	g.Refused("POST /v1/news", large, http.StatusRequestEntityTooLarge, "too_large")

	unsized, err := http.NewRequest(http.MethodPost, g.URL+"/v1/news", io.MultiReader(strings.NewReader(large)))
	Must(t, err)
	unsized.Header.Set("Authorization", "Bearer "+g.Token)
	response, err := http.DefaultClient.Do(unsized)
	Must(t, err)
	defer response.Body.Close()
	if response.StatusCode != http.StatusRequestEntityTooLarge {
		t.Errorf("a chunked body got %d", response.StatusCode)
	}
}

func TestTooManyRequests(t *testing.T) {
	g := startGateway(t, gateway.Options{Rate: 1})
	for _, bearer := range []string{g.Token, "a guess"} {
		Eventually(t, "the token "+bearer+" is slowed", func() bool {
			var answer *httptest.ResponseRecorder
			for range 100 { // without a socket, which on a busy machine can be slower than the limit
				answer = answerTo(g, "GET /v1/status", bearer, "visitor")
			}
			return answer.Code == http.StatusTooManyRequests && answer.Header().Get("Retry-After") != ""
		})
	}
	Call[gateway.Status](g.With(protocol.ScopeRead), "GET /v1/status", "") // another token pays for neither
}
