package link_test

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"artificers-scrollwork/internal/app/workbench"
	. "artificers-scrollwork/internal/bridge/bridgetest"
	"artificers-scrollwork/internal/bridge/gateway"
	"artificers-scrollwork/internal/bridge/protocol"
)

const copyFolder = "/shards/copy"

func status(g *Gateway) gateway.Status { return Call[gateway.Status](g.Caller, "GET /v1/status", "") }

func wantText(t *testing.T, got string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(got, part) {
			t.Errorf("%q lacks %q", got, part)
		}
	}
}

func answerAll(string, []byte) any { return struct{}{} }

func dialFrom(g *Gateway, folder, boot string) (*Shard, error) {
	return Dial(g.T, g.Link, Secret, boot, protocol.Hello{Protocol: protocol.Version, Folder: folder}, answerAll)
}

func TestCopyIsRefusedWhetherTheShardIsUpOrNot(t *testing.T) {
	folders := workbench.Options{Data: t.TempDir()}
	g := Start(t, folders, gateway.Options{})
	refused := func() {
		t.Helper()
		_, err := dialFrom(g, copyFolder, "copy")
		wantText(t, fmt.Sprint(err), "belongs to the shard in "+Folder, `asw gateway move "`+copyFolder)
		if got := status(g); got.Folder != Folder || got.Refused == nil || got.Refused.Folder != copyFolder {
			t.Errorf("got %+v", got)
		}
	}
	refused() // before the gateway's own shard has ever dialled

	live := g.Connect(hello, answerAll)
	refused()
	Eventually(t, "the live shard is told", func() bool { return strings.Contains(fmt.Sprint(live.Notice.Load()), copyFolder) })
	if diff := cmp.Diff([]string{"server.hello 0"}, stored(g)); diff != "" || status(g).Boot != live.Boot {
		t.Errorf("the live shard was disturbed:\n%s", diff)
	}
	for _, pattern := range []string{"GET /v1/status", "GET /v1/events"} {
		if body := g.With(protocol.ScopeRead).Do(pattern, "").Body; strings.Contains(string(body), "/shards") {
			t.Errorf("%s names a folder without the staff scope: %s", pattern, body)
		}
	}

	g.Stop()
	g = Start(t, folders, gateway.Options{Folder: copyFolder}) // as when it is started from the copy by mistake
	refused()
}

func TestMovingDropsTheOldShardAndAdmitsTheNew(t *testing.T) {
	t.Parallel()
	g := start(t)
	g.Connect(hello, answerAll)
	Must(t, g.Journal().SetShardFolder(t.Context(), copyFolder))
	Eventually(t, "the old shard is dropped", func() bool { return !status(g).Connected })
	if _, err := dialFrom(g, Folder, "old"); err == nil {
		t.Error("the old shard came back")
	}
	_, err := dialFrom(g, copyFolder, "new")
	Must(t, err)
}

func TestFolderMayBeNamedThroughALink(t *testing.T) {
	folder, alias := t.TempDir(), filepath.Join(t.TempDir(), "current")
	if err := os.Symlink(folder, alias); err != nil {
		t.Skip(err) // Windows grants links only to some accounts
	}
	_, err := dialFrom(Start(t, workbench.Options{}, gateway.Options{Folder: alias}), folder, "boot")
	Must(t, err)
}

func TestSecondProcessReplacesOnlyAShardThatHasStoppedWorking(t *testing.T) {
	t.Parallel()
	busy := func(string, []byte) any { return &protocol.Refusal{Code: "busy"} }
	for name, c := range map[string]struct {
		answer   Answer
		said     []string
		replaced bool
	}{
		"healthy":                {answer: answerAll},
		"saving the world":       {said: []string{protocol.KindSaving}},
		"hung":                   {replaced: true},
		"hung with a full queue": {answer: busy, replaced: true},
		"hung after a save":      {said: []string{protocol.KindSaving, protocol.KindSave}, replaced: true},
		"hung after a quick one": {said: []string{protocol.KindSave, protocol.KindSaving, protocol.KindStaff}, replaced: true},
		"crashed in a save":      {said: []string{protocol.KindSaving, protocol.KindCrash}, replaced: true},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			g := start(t)
			first := g.Connect(hello, c.answer)
			for _, kind := range c.said {
				first.Send(kind, 0, nil)
			}
			_, err := dialFrom(g, Folder, "second")
			got := status(g)
			if (err == nil) != c.replaced || (got.Boot == "second") != c.replaced || !got.Connected {
				t.Fatalf("got %v and %+v", err, got)
			}
			if c.replaced {
				wantText(t, got.Problem, first.Boot+" stopped answering")
			} else {
				wantText(t, got.Refused.Message, "another process")
			}
		})
	}
}

func TestEarlierBootNeitherReplacesTheShardNorCountsAsIt(t *testing.T) {
	g, ended := start(t), protocol.Resume{Ended: true}
	_, err := Resume(t, g.Link, Secret, "earlier", hello, ended, answerAll)
	Must(t, err)
	g.Refused("GET /v1/online", "", http.StatusServiceUnavailable, "shard_away")

	live := g.Connect(hello, answerAll)
	if _, err := Resume(t, g.Link, Secret, live.Boot, hello, ended, nil); err == nil {
		t.Error("a second process that had read the live one's queue was let in")
	}
}
