package link_test

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"artificers-scrollwork/internal/app/workbench"
	. "artificers-scrollwork/internal/bridge/bridgetest"
	"artificers-scrollwork/internal/bridge/gateway"
	"artificers-scrollwork/internal/bridge/protocol"
)

var hello = protocol.Hello{Protocol: protocol.Version}

func start(t *testing.T) *Gateway { return Start(t, workbench.Options{}, gateway.Options{}) }

// stored lists the feed as "kind seq", and a gap as "from-to" or by its reason.
func stored(g *Gateway) (entries []string) {
	for _, raw := range Call[gateway.History](g.Caller, "GET /v1/events?since=0", "").Events {
		switch event, gap := Decode[Event](g.T, raw), Decode[protocol.Gap](g.T, raw); {
		case gap.Count > 0:
			entries = append(entries, fmt.Sprintf("%d-%d", gap.From, gap.To))
		case event.Kind == protocol.KindGap:
			entries = append(entries, "gap "+gap.Reason)
		default:
			entries = append(entries, fmt.Sprint(event.Kind, " ", event.Seq))
		}
	}
	return entries
}

func TestRepeatsAreDiscardedAndGapsReported(t *testing.T) {
	folders := workbench.Options{Data: t.TempDir()}
	var g *Gateway
	send := func(boot string, seqs ...int64) {
		shard, err := Dial(t, g.Link, Secret, boot, hello, nil)
		Must(t, err)
		defer shard.Close()
		for _, seq := range seqs {
			shard.Send("player.login", seq, nil)
		}
		Eventually(t, "the last is acknowledged", func() bool { return shard.Acked.Load() == seqs[len(seqs)-1] })
	}
	g = Start(t, folders, gateway.Options{})
	send("first", 1, 2, 2, 1, 5)
	g.Stop()
	g = Start(t, folders, gateway.Options{})
	send("first", 2, 5, 6)
	send("second", 2)
	want := []string{
		"server.hello 0", "player.login 1", "player.login 2", "3-4", "player.login 5", "bridge.down 0",
		"server.hello 0", "player.login 6", "bridge.down 0",
		"gap stop", "server.hello 0", "1-1", "player.login 2", "bridge.down 0",
	}
	Eventually(t, "the last has left", func() bool { return len(stored(g)) >= len(want) })
	if diff := cmp.Diff(want, stored(g)); diff != "" {
		t.Error(diff)
	}
}

func TestAnotherProtocolIsRefusedWithTheRemedy(t *testing.T) {
	g := start(t)
	for _, number := range []int{1, 99} {
		_, err := Dial(t, g.Link, Secret, "boot", protocol.Hello{Protocol: number}, nil)
		wantText(t, fmt.Sprint(err), fmt.Sprint("protocol ", number), fmt.Sprint("protocol ", protocol.Version), "run asw bridge install")
		Eventually(t, "staff can see why", func() bool { return strings.Contains(status(g).Problem, err.Error()) })
	}
}

func TestKeyReusedAfterATimeoutDoesNotGetTheFirstAnswer(t *testing.T) {
	g, commands := Start(t, workbench.Options{}, gateway.Options{}), make(chan []byte, 2)
	shard := g.Connect(hello, func(_ string, line []byte) any { commands <- line; return nil })

	// The first caller gives up, which leaves the gateway as a 504 does.
	ctx, giveUp := context.WithCancel(t.Context())
	request := httptest.NewRequestWithContext(ctx, http.MethodPost, "/v1/news", strings.NewReader(`{"lines":["first"],"seconds":5}`))
	request.Header = http.Header{"Authorization": {"Bearer " + g.Token}, "Idempotency-Key": {"k"}}
	var first []byte
	go func() { first = <-commands; giveUp() }()
	g.ServeHTTP(httptest.NewRecorder(), request)

	go func() {
		second := <-commands
		shard.Reply(first, protocol.News{NewsID: "of the first"})
		shard.Reply(second, &protocol.Refusal{Code: "id_reused"})
	}()
	g.Refused("POST /v1/news", `{"lines":["second"],"seconds":5}`, http.StatusConflict, "id_reused", "Idempotency-Key", "k")
}

func TestPeersWithoutTheSecretCannotPoseAsTheShard(t *testing.T) {
	g := start(t)
	shard := g.Connect(hello, nil)
	if _, err := Dial(t, g.Link, "a guess", "boot", hello, nil); err == nil {
		t.Error("a wrong secret was accepted")
	}
	for _, opening := range []string{
		`{"kind":"server.hello","protocol":1,"boot":"b","seq":0,"time":"t"}`,
		`{"kind":"auth.response","nonce":"","proof":""}`,
		strings.Repeat("x", 100_000),
	} {
		conn, err := net.Dial("tcp", g.Link)
		Must(t, err)
		defer conn.Close()
		fmt.Fprintln(conn, opening+"\n"+`{"kind":"player.login","boot":"b","seq":1,"time":"t"}`)
		if heard, _ := io.ReadAll(bufio.NewReader(conn)); strings.Contains(string(heard), "proof") {
			t.Errorf("a stranger was given a proof: %s", heard)
		}
	}
	shard.Emit("server.save", nil)
	shard.Settle()
	if diff := cmp.Diff([]string{"server.hello 0", "server.save 1"}, stored(g)); diff != "" {
		t.Errorf("the real shard should not have been disturbed:\n%s", diff)
	}
}

func TestBadLinesGetAnErrorAndTheLinkCarriesOn(t *testing.T) {
	g := start(t)
	shard := g.Connect(hello, nil)
	for line, code := range map[string]string{
		strings.Repeat("x", protocol.MaxLine+1): "too_large",
		`{"kind":`:                              "malformed",
		`{"kind":"player.login"}`:               "malformed",
		`{"kind":"player.login","boot":"another","seq":1,"time":"t"}`: "malformed",
	} {
		fmt.Fprintln(shard, line)
		if got := <-shard.Errors; got.Code != code {
			t.Errorf("%.50s: got %+v", line, got)
		}
	}
	shard.Emit("from.the.future", nil)
	if got := <-shard.Errors; got.Code != "unknown_kind" {
		t.Errorf("got %+v", got)
	}
	shard.Emit("server.save", nil)
	shard.Settle()
	if diff := cmp.Diff([]string{"server.hello 0", "bridge.error 1", "server.save 2"}, stored(g)); diff != "" {
		t.Error(diff)
	}
}

func TestAwayAndSilent(t *testing.T) {
	g := Start(t, workbench.Options{}, gateway.Options{Timeout: 50 * time.Millisecond})
	g.Refused("GET /v1/online", "", http.StatusServiceUnavailable, "shard_away")
	g.Connect(hello, nil)
	g.Refused("GET /v1/online", "", http.StatusGatewayTimeout, "shard_silent")
}

func TestDisconnectFailsWaitingCommands(t *testing.T) {
	g, asked := start(t), make(chan struct{})
	shard := g.Connect(hello, func(string, []byte) any { close(asked); return nil })
	go func() { <-asked; _ = shard.Close() }()
	g.Refused("GET /v1/online", "", http.StatusServiceUnavailable, "shard_away")
}

func TestRoutesMapOntoCommands(t *testing.T) {
	g, commands := start(t), make(chan map[string]any, 1)
	g.Connect(hello, func(_ string, line []byte) any {
		var command map[string]any
		_ = json.Unmarshal(line, &command)
		commands <- command
		return struct{}{}
	})
	const place = `"place":{"facet":"Malas","x":1,"y":2}`
	for _, c := range []struct{ pattern, body, want string }{
		{"GET /v1/characters/0x1F", "", `{"kind":"char.request","serial":31}`},
		{"GET /v1/characters/Lord%20%22B%22%0A", "", `{"kind":"char.request","name":"Lord \"B\"\n"}`},
		{"GET /v1/accounts/a%2Fb", "", `{"kind":"account.roster","account":"a/b"}`},
		{"GET /v1/vendors?after=7", "", `{"kind":"vendor.snapshot","after":7,"limit":20}`},
		{"GET /v1/races", "", `{"kind":"races.request"}`},
		{"POST /v1/links", `{"account":"a","code":"C","websiteUserId":"7"}`, `{"kind":"link.confirm","account":"a","code":"C","websiteUserId":"7"}`},
		{"POST /v1/news", `{"lines":["x"],"seconds":5}`, `{"kind":"towncrier.add","lines":["x"],"seconds":5}`},
		{"DELETE /v1/news/n1", "", `{"kind":"towncrier.remove","newsId":"n1"}`},
		{"GET /v1/runs", "", `{"kind":"world.owned"}`},
		{"GET /v1/runs/r", "", `{"kind":"world.owned","run":"r"}`},
		{"POST /v1/runs/r/objects", `{"what":"creature","count":0,` + place + `}`, `{"kind":"world.spawn","run":"r","what":"creature","count":0,` + place + `}`},
		{"DELETE /v1/runs/r", "", `{"kind":"world.despawn","run":"r"}`},
		{"DELETE /v1/runs/r/objects/9", "", `{"kind":"world.despawn","run":"r","serials":[9]}`},
	} {
		Call[any](g.Caller, c.pattern, c.body)
		got := <-commands
		delete(got, "id")
		if diff := cmp.Diff(Decode[map[string]any](t, []byte(c.want)), got); diff != "" {
			t.Errorf("%s:\n%s", c.pattern, diff)
		}
	}
	g.Refused("POST /v1/news", `{"lines":["x"],"seconds":5,"kind":"world.spawn"}`, http.StatusUnprocessableEntity, "")

	idOf := func(caller Caller, headers ...string) any {
		Call[any](caller, "DELETE /v1/runs/r", "", headers...)
		return (<-commands)["id"]
	}
	key := []string{"Idempotency-Key", "k"}
	keyed, unkeyed := idOf(g.Caller, key...), idOf(g.Caller)
	if keyed != idOf(g.Caller, key...) || keyed == idOf(g.With(protocol.ScopeWorld), key...) || unkeyed == idOf(g.Caller) {
		t.Error("an id should repeat exactly when a token repeats its key")
	}
}
