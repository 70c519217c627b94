package gateway_test

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"artificers-scrollwork/internal/app/workbench"
	. "artificers-scrollwork/internal/bridge/bridgetest"
	"artificers-scrollwork/internal/bridge/gateway"
	"artificers-scrollwork/internal/bridge/journal"
	"artificers-scrollwork/internal/bridge/protocol"
)

// wantEvents checks that the history and the feed both answer a query with these kinds, and gaps by their reason.
func wantEvents(c Caller, query string, want ...string) {
	c.T.Helper()
	name := func(raw []byte) string {
		if kind := Decode[Event](c.T, raw).Kind; kind != protocol.KindGap {
			return kind
		}
		return Decode[protocol.Gap](c.T, raw).Reason
	}
	var stored, fed []string
	for _, raw := range Call[gateway.History](c, "GET /v1/events?"+query, "").Events {
		stored = append(stored, name(raw))
	}
	if diff := cmp.Diff(want, stored); diff != "" {
		c.T.Fatalf("history with %s:\n%s", query, diff)
	}
	feed := c.Feed(query)
	defer feed.CloseNow() //nolint:errcheck // it has been read
	for range want {
		fed = append(fed, name(feed.Next().JSON))
	}
	if diff := cmp.Diff(want, fed); diff != "" {
		c.T.Errorf("feed with %s:\n%s", query, diff)
	}
}

// runBoot connects a boot, has it emit events and leave.
func runBoot(g *Gateway, boot string, resume protocol.Resume, kinds ...string) {
	g.T.Helper()
	shard, err := Resume(g.T, g.Link, Secret, boot, protocol.Hello{Protocol: protocol.Version}, resume, nil)
	Must(g.T, err)
	for _, kind := range kinds {
		shard.Emit(kind, nil)
	}
	shard.Settle()
	Must(g.T, shard.Close())
	Eventually(g.T, "it has left", func() bool { return !Call[gateway.Status](g.Caller, "GET /v1/status", "").Connected })
}

func TestResumingFromBeforeRetentionReportsAGap(t *testing.T) {
	g := startGateway(t, gateway.Options{})
	shard := g.Connect(protocol.Hello{}, nil)
	shard.EmitMany(4, "player.fame", nil)
	shard.Settle()
	Must(t, g.Journal().Prune(t.Context(), time.Now().Add(time.Hour)))
	wantEvents(g.Caller, "since=2", "retention")
	shard.Emit("server.save", nil)
	shard.Settle()
	wantEvents(g.Caller, "since=2", "retention", "server.save")
	wantEvents(g.Caller, "since=5", "server.save")
	wantEvents(g.With(protocol.ScopeWorld), "since=0", "retention")

	page := Call[gateway.History](g.Caller, "GET /v1/events?since=2&limit=1", "")
	gap := Decode[protocol.Gap](t, page.Events[0])
	if gap != (protocol.Gap{Reason: "retention", From: 3, To: 5, Count: 3}) || page.Next != 5 || Decode[Event](t, page.Events[0]).N != 5 {
		t.Errorf("got %s, and next %d", page.Events, page.Next)
	}
}

func TestResumingFromAPlaceThatTheDatabaseLacksReportsAGap(t *testing.T) {
	g := startGateway(t, gateway.Options{})
	shard := g.Connect(protocol.Hello{}, nil)
	wantEvents(g.Caller, "since=900", "restored")
	feed := g.Feed("since=900")
	shard.Emit("server.save", nil)
	gap, save := feed.Next(), feed.Next()
	if gap.N != 1 || save.N != 2 {
		t.Errorf("got %s, then %s", gap.JSON, save.JSON)
	}
	shard.Emit("player.fame", nil)
	shard.Settle()
	wantEvents(g.Caller, "since=2&sinceTime=2020-01-01T00:00:00.000Z", "restored", "player.fame")
	wantEvents(g.Caller, "since=2&sinceTime="+save.Time, "player.fame")
	asPythonWritesIt := strings.Replace(save.Time, "Z", "000%2B00:00", 1)
	wantEvents(g.Caller, "since=2&sinceTime="+asPythonWritesIt, "player.fame")
	g.Refused("GET /v1/events?since=2&sinceTime=yesterday", "", http.StatusUnprocessableEntity, "")
}

func TestStopWithoutItsLastEventsReportsAGap(t *testing.T) {
	for name, c := range map[string]struct {
		lastEvent, previous string
		gap                 bool
	}{
		"a clean stop":               {protocol.KindShutdown, "first", false},
		"a kill":                     {"player.fame", "first", true},
		"a crash":                    {protocol.KindCrash, "first", true},
		"a boot that never got here": {protocol.KindShutdown, "unseen", true},
		"a lost queue file":          {protocol.KindShutdown, "", true},
	} {
		t.Run(name, func(t *testing.T) {
			g := startGateway(t, gateway.Options{})
			runBoot(g, "first", protocol.Resume{}, c.lastEvent)
			runBoot(g, "first", protocol.Resume{Ended: true})
			for range 2 {
				runBoot(g, "second", protocol.Resume{Previous: c.previous})
			}
			want := []string{protocol.KindHello, protocol.KindHello, protocol.KindHello}
			if c.gap {
				want = []string{protocol.KindHello, "stop", protocol.KindHello, protocol.KindHello}
			}
			wantEvents(g.Caller, "since=0&kinds=server.hello", want...)
		})
	}
}

func TestRestoredDatabaseReusesNoNumber(t *testing.T) {
	for name, wholeFolder := range map[string]bool{"the database, with a shard that knows nothing": false, "the whole data folder": true} {
		t.Run(name, func(t *testing.T) {
			folders := workbench.Options{Data: t.TempDir()}
			g := Start(t, folders, gateway.Options{})
			runBoot(g, "boot", protocol.Resume{}, "player.login")
			g.Stop()
			backup := t.TempDir()
			Must(t, os.CopyFS(backup, os.DirFS(folders.Data)))

			g = Start(t, folders, gateway.Options{})
			runBoot(g, "boot", protocol.Resume{}, "player.fame", "player.fame")
			g.Stop()
			const backedUp, given = 3, 7
			var resume protocol.Resume
			if wholeFolder {
				folders.Data, resume.Latest = backup, given-1 // the shard never hears of bridge.down
			} else {
				Must(t, os.Rename(filepath.Join(backup, journal.FileName), filepath.Join(folders.Data, journal.FileName)))
			}

			g = Start(t, folders, gateway.Options{})
			runBoot(g, "boot", resume, "player.karma")
			for since := backedUp; since <= given; since++ {
				wantEvents(g.Caller, fmt.Sprint("kinds=player.*&since=", since), "restored", "player.karma")
			}
			g.Stop()
			wantEvents(Start(t, folders, gateway.Options{}).Caller, "kinds=player.*&since=0", "player.login", "restored", "player.karma")
		})
	}
}
