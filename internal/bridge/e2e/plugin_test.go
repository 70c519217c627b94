//go:build unix

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	. "artificers-scrollwork/internal/bridge/bridgetest"
)

func runTool(t *testing.T, name string, arguments ...string) string {
	t.Helper()
	output, err := exec.Command(name, arguments...).CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", name, err, output)
	}
	return string(output)
}

// buildWholePlugin compiles the plugin against testdata/declarations, into a program that loads a save and saves again.
func buildWholePlugin(t *testing.T) string {
	if _, err := exec.LookPath("mcs"); err != nil && os.Getenv("CI") != "true" {
		t.Skip("needs Mono")
	}
	dir := t.TempDir()
	server, host := filepath.Join(dir, "Server.dll"), filepath.Join(dir, "host.exe")
	runTool(t, "mcs", "-target:library", "-out:"+server, "-recurse:testdata/declarations/*.cs")
	runTool(t, "mcs", "-langversion:7.2", "-warnaserror", "-r:"+server, "-out:"+host,
		"-recurse:../../../plugin/Bridge/*.cs", "testdata/savehost/SaveHost.cs")
	return host
}

// testdata/saved-v1 was written by the first released plugin. Every later one must load all of it.
func TestWholePluginCompilesAndLoadsItsFirstSave(t *testing.T) {
	t.Parallel()
	const fixture = "testdata/saved-v1"
	host, shard := buildWholePlugin(t), t.TempDir()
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
