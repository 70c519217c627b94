package gateway_test

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/google/go-cmp/cmp"

	"artificers-scrollwork/internal/app/gatewaysource"
	"artificers-scrollwork/internal/app/workbench"
	. "artificers-scrollwork/internal/bridge/bridgetest"
	"artificers-scrollwork/internal/bridge/gateway"
	"artificers-scrollwork/internal/bridge/protocol"
)

func TestResumingHasNoGapOrRepeat(t *testing.T) {
	t.Parallel()
	const batches, perBatch = 40, 50
	g := startGateway(t, gateway.Options{})
	shard := g.Connect(protocol.Hello{}, nil)
	go func() {
		for range batches {
			shard.EmitMany(perBatch, "player.fame", nil)
			shard.Send("sweep.vitals", 0, nil)
			time.Sleep(5 * time.Millisecond)
		}
	}()
	for n := int64(0); n <= batches*perBatch; {
		feed := g.Feed(fmt.Sprint("since=", n))
		for left := 300; left > 0 && n <= batches*perBatch; left-- {
			if event := feed.Next(); event.Kind != "sweep.vitals" {
				n++
				if event.N != n {
					t.Fatalf("got event %d, want %d", event.N, n)
				}
			}
		}
		_ = feed.CloseNow()
	}
}

func TestFilters(t *testing.T) {
	g := startGateway(t, gateway.Options{})
	shard := g.Connect(protocol.Hello{}, nil)
	for _, kind := range []string{"player.login", "server.save", "player.fame", "house.decay", "player.logout"} {
		shard.Emit(kind, nil)
	}
	shard.Settle()
	for query, want := range map[string][]int64{
		"":                               {1, 2, 3, 4, 5, 6},
		"limit=2":                        {5, 6},
		"limit=2&since=1":                {2, 3},
		"limit=2&before=5":               {3, 4},
		"kinds=player.*":                 {2, 4, 6},
		"kinds=house.decay,player.login": {2, 5},
	} {
		var got []int64
		for _, event := range Call[struct{ Events []Event }](g.Caller, "GET /v1/events?"+query, "").Events {
			got = append(got, event.N)
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s:\n%s", query, diff)
		}
	}
	feed := g.Feed("since=2&kinds=player.*")
	if first, second := feed.Next(), feed.Next(); first.N != 4 || second.N != 6 {
		t.Errorf("got %s and %s", first.JSON, second.JSON)
	}
	g.Refused("GET /v1/feed?kinds=player.logon", "", http.StatusUnprocessableEntity, "bad_request")
}

func TestReaderThatFallsBehindIsClosedAndSlowsNobody(t *testing.T) {
	t.Parallel()
	g := startGateway(t, gateway.Options{MaxLag: 10})
	shard := g.Connect(protocol.Hello{}, nil)
	stalled, quick := g.Feed(""), g.Feed("kinds=server.save")
	for range 8 { // 32 MB: more than the stalled reader's socket and the hub can hold
		shard.EmitMany(8, "player.speech", map[string]string{"text": strings.Repeat("x", 500_000)})
		shard.Emit("server.save", nil)
		quick.Next()
	}
	for last := int64(1); ; last++ {
		event, err := stalled.Try()
		if err != nil {
			if websocket.CloseStatus(err) != gateway.CloseBehind || !strings.Contains(err.Error(), fmt.Sprint("since=", last)) {
				t.Errorf("after event %d: %v", last, err)
			}
			return
		}
		if event.N != last+1 {
			t.Fatalf("event %d follows %d", event.N, last)
		}
	}
}

func TestStoppingClosesTheFeedWithAReason(t *testing.T) {
	g := startGateway(t, gateway.Options{})
	feed := g.Feed("")
	go g.Stop()
	if _, err := feed.Try(); websocket.CloseStatus(err) != websocket.StatusGoingAway {
		t.Errorf("got %v", err)
	}
}

func TestTwoGatewaysCannotShareADatabase(t *testing.T) {
	t.Parallel()
	folders := workbench.Options{Data: t.TempDir()}
	Start(t, folders, gateway.Options{})
	bench, err := workbench.Open(context.Background(), folders)
	Must(t, err)
	defer bench.Close()
	_, err = gateway.Open(context.Background(), bench.DataDir, gatewaysource.New(bench), gateway.Options{})
	if err == nil || !strings.Contains(err.Error(), "another gateway") {
		t.Errorf("got %v", err)
	}
}
