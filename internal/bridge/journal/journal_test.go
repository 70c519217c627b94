package journal

import (
	"math"
	"os"
	"slices"
	"testing"
	"time"

	"artificers-scrollwork/internal/bridge/protocol"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t *testing.T, dir string) *Journal {
	j, err := Open(t.Context(), dir)
	must(t, err)
	t.Cleanup(func() { must(t, j.Close()) })
	return j
}

func TestPruningNeverReusesANumber(t *testing.T) {
	j, event := open(t, t.TempDir()), protocol.Event{Kind: "k", JSON: []byte(`{"a":1}`)}
	bounds := func(wantPruned, wantLatest int64) {
		t.Helper()
		if pruned, latest, err := j.Bounds(t.Context()); err != nil || pruned != wantPruned || latest != wantLatest {
			t.Fatalf("got %d, %d, %v; want %d, %d", pruned, latest, err, wantPruned, wantLatest)
		}
	}
	const count = pruneBatch + 10
	must(t, j.Prune(t.Context(), time.Now()))
	_, err := j.Append(t.Context(), "boot", count, slices.Repeat([]protocol.Event{event}, count))
	must(t, err)
	must(t, j.Prune(t.Context(), time.Now().Add(-time.Hour)))
	bounds(0, count)
	must(t, j.Prune(t.Context(), time.Now().Add(time.Hour)))
	bounds(count, count)

	stored, err := j.Append(t.Context(), "boot", count+1, []protocol.Event{event})
	if err != nil || string(stored[0].JSON) != `{"n":5011,"a":1}` {
		t.Errorf("got %s, %v", stored[0].JSON, err)
	}
}

// testdata/v1 was written by the first release, and must open in every later one.
func TestFirstFormatOpens(t *testing.T) {
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS("testdata/v1")))
	j := open(t, dir)
	token, err := j.FindToken("asw_FIXTURE")
	if err != nil || token.Name != "website" || !slices.Equal(token.Scopes, []protocol.Scope{protocol.ScopeRead, protocol.ScopeWrite}) {
		t.Errorf("got %+v, %v", token, err)
	}
	events, err := j.Events(t.Context(), Range{Before: math.MaxInt64, Limit: 10})
	if err != nil || len(events) != 1 || events[0].Kind != "server.save" {
		t.Errorf("got %+v, %v", events, err)
	}
	if seq, err := j.LastSeq(t.Context(), "boot"); seq != 7 || err != nil {
		t.Errorf("got %d, %v", seq, err)
	}
}

// testdata/v2 also has the gateway's shard, its staff and a clean stop, and must open in every later release.
func TestSecondFormatOpens(t *testing.T) {
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS("testdata/v2")))
	j := open(t, dir)
	token, err := j.FindToken("asw_FIXTURE")
	if err != nil || token.Name != "website" || !slices.Equal(token.Scopes, []protocol.Scope{protocol.ScopeRead, protocol.ScopeStaff}) {
		t.Errorf("got %+v, %v", token, err)
	}
	const last = `{"n":2,"kind":"server.shutdown","boot":"boot","seq":2,"time":"2026-05-01T18:00:00.000Z"}`
	events, err := j.Events(t.Context(), Range{Before: math.MaxInt64, Limit: 10})
	if err != nil || len(events) != 2 || string(events[1].JSON) != last || j.NotedLatest() != 2 {
		t.Errorf("got %+v, %v, and %d is noted", events, err, j.NotedLatest())
	}
	if folder, err := j.ShardFolder(t.Context()); folder != "/srv/shard" || err != nil {
		t.Errorf("got %q, %v", folder, err)
	}
	if staff, err := j.Staff(t.Context()); !slices.Equal(staff, []int{8, 9}) || err != nil {
		t.Errorf("got %v, %v", staff, err)
	}
	if boot, stopped, err := j.LastBoot(t.Context()); boot != "boot" || !stopped || err != nil {
		t.Errorf("got %q, %t, %v", boot, stopped, err)
	}
}
