//go:build unix

package e2e

import (
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	. "artificers-scrollwork/internal/bridge/bridgetest"
	"artificers-scrollwork/internal/bridge/gateway"
	"artificers-scrollwork/internal/bridge/protocol"
)

// wantFeed checks the stored events: speech by its text, a gap by its reason and count, and others by their kind.
func (s *site) wantFeed(query string, want ...string) {
	s.T.Helper()
	var got []string
	for _, raw := range Call[gateway.History](s.Caller, "GET /v1/events?limit=1000&"+query, "").Events {
		switch event := Decode[struct {
			protocol.Gap
			Kind, Text string
		}](s.T, raw); event.Kind {
		case "player.speech":
			got = append(got, event.Text)
		case protocol.KindGap:
			got = append(got, fmt.Sprint(event.Reason, " ", event.Count))
		default:
			got = append(got, event.Kind)
		}
	}
	if diff := cmp.Diff(want, got); diff != "" {
		s.T.Errorf("events with %s:\n%s", query, diff)
	}
}

func TestQueueOutlivesCleanStopsAndAKillLeavesAGap(t *testing.T) {
	t.Parallel()
	s, port := newLinkSite(t)
	for _, orders := range []object{
		{"emit": 2, "text": awkwardText, "stop": true},
		{"emit": 1, "text": "lost"},
		{"emit": 1, "text": "kept", "stop": true},
	} {
		host := startLinkHost(t, s.shard, port, Secret, 100)
		host.do(orders)
		host.kill()
	}
	queuePath := filepath.Join(s.shard, "Queue.jsonl")
	queue, err := os.ReadFile(queuePath)
	Must(t, err)
	s.startGateway()
	host := startLinkHost(t, s.shard, port, Secret, 100)
	host.await("it has delivered all", isDrained)
	s.wantFeed("since=0", awkwardText, awkwardText, "server.shutdown", "stop 0", "kept", "server.shutdown", "server.hello")
	host.kill()

	Must(t, os.WriteFile(queuePath, queue, 0o600)) // as when an older save is restored
	startLinkHost(t, s.shard, port, Secret, 100).await("it is back", isDrained)
	s.wantFeed("since=7", "bridge.down", "stop 0", "server.hello")
}

// testdata/queue-v1.jsonl is in the first format of the queue file, which every later plugin must read.
func TestQueueFileIsReadAsFarAsItIsSound(t *testing.T) {
	t.Parallel()
	saved, err := os.ReadFile("testdata/queue-v1.jsonl")
	Must(t, err)
	whole := []string{"one", "two", "server.shutdown", "server.hello"}
	for name, c := range map[string]struct {
		file  string
		lines int
		want  []string
	}{
		"whole":                 {string(saved), 100, whole},
		"with CRLF":             {strings.ReplaceAll(string(saved), "\n", "\r\n"), 100, whole},
		"cut short":             {string(saved[:len(saved)-9]), 100, []string{"one", "two", "stop 0", "server.hello"}},
		"over the bound":        {string(saved), 2, []string{"queue 1", "two", "server.shutdown", "server.hello"}},
		"with a bad last event": {strings.Replace(string(saved), `"kind":"server.shutdown"`, `"a":1`, 1), 100, []string{"one", "two", "stop 0", "server.hello"}},
	} {
		t.Run(name, func(t *testing.T) {
			s, port := newLinkSite(t)
			Must(t, os.WriteFile(filepath.Join(s.shard, "Queue.jsonl"), []byte(c.file), 0o600))
			s.startGateway()
			startLinkHost(t, s.shard, port, Secret, c.lines).await("it is connected", isDrained)
			s.wantFeed("since=0", c.want...)
		})
	}
}

// FuzzQueueFile checks that no file keeps the plugin from starting. An exception would end the host.
func FuzzQueueFile(f *testing.F) {
	saved, err := os.ReadFile("testdata/queue-v1.jsonl")
	Must(f, err)
	const header, boot = `{"version":1,"latest":0}` + "\n", `{"boot":"b","firstSeq":1}` + "\n"
	for _, seed := range []string{
		string(saved), "", `{"version":2}` + "\n", header + `{"ticks":"1"}` + "\n",
		header + boot + `{"ticks":"9000000000000000000","kind":"k"}` + "\n", header + boot + `{"ticks":"0000000000000000001"}` + "\n",
	} {
		f.Add([]byte(seed))
	}
	host := startLinkHost(f, f.TempDir(), Listen(f).Addr().(*net.TCPAddr).Port, Secret, 100)
	path := filepath.Join(f.TempDir(), "Queue.jsonl")
	f.Fuzz(func(t *testing.T, data []byte) {
		host.t = t
		Must(t, os.WriteFile(path, data, 0o600))
		host.do(object{"readQueue": path})
	})
}

func TestShardReportsARestoredDataFolder(t *testing.T) {
	t.Parallel()
	s, port := newLinkSite(t)
	backup := t.TempDir()
	Must(t, os.CopyFS(backup, os.DirFS(s.data)))
	s.startGateway()
	host := startLinkHost(t, s.shard, port, Secret, 100)
	host.do(object{"emit": 2, "text": "before"})
	host.await("it has delivered all", isDrained)
	since := s.status().Latest
	s.gateway.Kill()
	host.await("it notices", func(s queueState) bool { return !s.Connected })
	host.do(object{"emit": 1, "text": "after", "stop": true})
	host.kill()

	s.data = backup
	s.startGateway()
	startLinkHost(t, s.shard, port, Secret, 100).await("it is back", isDrained)
	s.wantFeed(fmt.Sprint("since=", since), "restored 0", "queue 2", "after", "server.shutdown", "server.hello")
}

func TestOnlyAHungShardLosesItsLink(t *testing.T) {
	t.Parallel()
	s, port := newLinkSite(t)
	s.startGateway()
	live := startLinkHost(t, s.shard, port, Secret, 100)
	live.await("it is connected", isConnected)
	told := func(text string) func(queueState) bool {
		return func(s queueState) bool { return strings.Contains(s.Problem+s.Notice, text) }
	}
	copyFolder := t.TempDir()
	copied := startLinkHost(t, copyFolder, port, Secret, 100)
	copied.do(object{"emit": 1, "text": "from the copy"})
	copied.await("the copy is told why", told("asw gateway move"))
	live.await("the live shard is told", told(copyFolder))
	second := startLinkHost(t, s.shard, port, Secret, 100)
	second.await("the second process is told why", told("another process"))
	s.wantFeed("since=0", "server.hello")

	live.do(object{"hang": true})
	second.await("it has taken over", isConnected)
	Call[gateway.Ping](s.Caller, "GET /v1/ping", "")
}

func TestKeyReusedWithANewBodyAfterATimeout(t *testing.T) {
	t.Parallel()
	s, port := newLinkSite(t)
	s.startGateway("--timeout", "2s")
	host := startLinkHost(t, s.shard, port, Secret, 100)
	host.await("it is connected", isConnected)
	host.do(object{"hang": true})
	const first, second = `{"lines":["first"],"seconds":1}`, `{"lines":["second"],"seconds":1}`
	s.Refused("POST /v1/news", first, http.StatusGatewayTimeout, "shard_silent", "Idempotency-Key", "k")

	host.do(object{"wakeAfterCommands": 2})
	s.Refused("POST /v1/news", second, http.StatusConflict, "id_reused", "Idempotency-Key", "k")
	if news := Call[protocol.News](s.Caller, "POST /v1/news", first, "Idempotency-Key", "k"); news.NewsID != "1" {
		t.Errorf("the first request should have run once: %+v", news)
	}
}
