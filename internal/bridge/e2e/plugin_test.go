//go:build unix

package e2e

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"artificers-scrollwork/internal/app/workbench"
	. "artificers-scrollwork/internal/bridge/bridgetest"
	"artificers-scrollwork/internal/bridge/gateway"
	"artificers-scrollwork/internal/bridge/protocol"
)

func runTool(t *testing.T, name string, arguments ...string) string {
	t.Helper()
	output, err := exec.Command(name, arguments...).CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", name, err, output)
	}
	return string(output)
}

// buildWholePlugin compiles the plugin against testdata/declarations, into a program with this main file.
func buildWholePlugin(t *testing.T, main string) string {
	if _, err := exec.LookPath("mcs"); err != nil && os.Getenv("CI") != "true" {
		t.Skip("needs Mono")
	}
	dir := t.TempDir()
	server, host := filepath.Join(dir, "Server.dll"), filepath.Join(dir, "host.exe")
	runTool(t, "mcs", "-target:library", "-out:"+server, "-recurse:testdata/declarations/*.cs")
	runTool(t, "mcs", "-langversion:7.2", "-warnaserror", "-r:"+server, "-out:"+host,
		"-recurse:../../../plugin/Bridge/*.cs", main)
	return host
}

// testdata/saved-v1 was written by the first released plugin. Every later one must load all of it.
func TestWholePluginCompilesAndLoadsItsFirstSave(t *testing.T) {
	t.Parallel()
	const fixture = "testdata/saved-v1"
	host, shard := buildWholePlugin(t, "testdata/savehost/SaveHost.cs"), t.TempDir()
	Must(t, os.CopyFS(shard, os.DirFS(fixture)))
	if console := runTool(t, "mono", host, shard); !strings.Contains(console, "own 3 objects; pruned 0") {
		t.Errorf("the plugin said:\n%s", console)
	}
	read := func(dir, name string) []byte {
		data, err := os.ReadFile(filepath.Join(dir, name))
		Must(t, err)
		return data
	}
	const save = "Saves/Bridge/Bridge.json"
	before, after := Decode[map[string]any](t, read(fixture, save)), Decode[map[string]any](t, read(shard, save))
	for _, part := range []string{"objects", "news", "houses", "replies"} {
		if diff := cmp.Diff(before[part], after[part]); diff != "" {
			t.Errorf("%s changed between loading and saving:\n%s", part, diff)
		}
	}
	if diff := cmp.Diff(string(read(fixture, "oracle.txt")), string(read(shard, "oracle.txt"))); diff != "" {
		t.Errorf("the oracle changed between loading and saving:\n%s", diff)
	}
}

// Both accounts are e-mail addresses. Ann is hidden and disguised, and Bob is a player's character on a staff account.
func TestWholePluginGivesEachScopeItsShare(t *testing.T) {
	t.Parallel()
	program, shard := buildWholePlugin(t, "testdata/eventhost/EventHost.cs"), t.TempDir()
	g := Start(t, workbench.Options{}, gateway.Options{Folder: shard})
	_, port, err := net.SplitHostPort(g.Link)
	Must(t, err)
	Must(t, os.Mkdir(filepath.Join(shard, "Config"), 0o700))
	Must(t, os.WriteFile(filepath.Join(shard, "Config", "Bridge.cfg"), fmt.Appendf(nil, "Secret=%s\nPort=%s\n", Secret, port), 0o600))
	feed, host := g.Feed(""), exec.Command("mono", program, shard)
	input, err := host.StdinPipe()
	Must(t, err)
	Must(t, host.Start())
	t.Cleanup(func() {
		Must(t, input.Close())
		Must(t, host.Wait())
	})
	feed.Await("player.death")
	if title := Call[protocol.Character](g.With(protocol.ScopeRead), "GET /v1/characters/7", "").Titles.Paperdoll; title != "The Kind Ann" {
		t.Errorf("her title is %q", title)
	}

	for scope, want := range map[protocol.Scope][]string{
		protocol.ScopeRead:  {"server.hello", "player.login Ann", "player.death Ann"},
		protocol.ScopeWrite: {"link.requested Ann ann@example.com"},
		protocol.ScopeStaff: {"gold.change ann@example.com", "gold.change bob@example.com"},
	} {
		var got []string
		for _, event := range Call[struct {
			Events []struct {
				Kind, Account  string
				Player, Killer protocol.Who
			}
		}](g.With(scope), "GET /v1/events", "").Events {
			words := strings.Fields(fmt.Sprintln(event.Kind, event.Player.Name, event.Killer.Name, event.Account))
			got = append(got, strings.Join(words, " "))
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("with the %s scope:\n%s", scope, diff)
		}
	}
}
