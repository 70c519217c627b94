package demo_test

import (
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"

	"artificers-scrollwork/internal/app/demo"
	"artificers-scrollwork/internal/app/demo/art"
	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/shard/builtin"
)

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func written(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	check(t, demo.Write(dir))
	return dir
}

func TestWriteNeverReplacesAFile(t *testing.T) {
	dir := written(t)
	script, hues := filepath.Join(dir, "shard", "Scripts", "Gumps", "WelcomeGump.cs"), filepath.Join(dir, "client", "hues.mul")
	check(t, os.Remove(hues))
	check(t, demo.Write(dir))
	check(t, os.Remove(hues)) // so it was put back
	check(t, os.WriteFile(script, []byte("mine"), 0o600))
	if err := demo.Write(dir); !errors.Is(err, fs.ErrExist) {
		t.Errorf("writing over an edit gave %v", err)
	}
	if text, _ := os.ReadFile(script); string(text) != "mine" {
		t.Error("the edit is lost")
	}
	if _, err := os.Stat(hues); err == nil {
		t.Error("a refused write still wrote a file")
	}
}

func TestTheClientIsRepeatableAndReadsBack(t *testing.T) {
	c, err := client.Open(filepath.Join(written(t), "client"))
	check(t, err)
	t.Cleanup(func() { check(t, c.Close()) })
	content := art.Client()
	again, err := content.Files()
	check(t, err)
	for name, want := range again {
		if got, err := os.ReadFile(filepath.Join(c.Dir(), name)); err != nil || string(got) != string(want) {
			t.Errorf("%s differs between runs (%v)", name, err)
		}
	}
	for id, want := range content.Statics {
		if got, err := c.Static(id); err != nil || got.Bounds() != want.Bounds() {
			t.Errorf("item %#x: %v", id, err)
		}
	}
	for id := range content.Bodies {
		frames, err := c.Frames(id, 0, 4, client.AllFrames)
		check(t, err)
		if len(frames) < 2 || cmp.Equal(frames[0].Pix, frames[1].Pix) {
			t.Errorf("body %d does not move when it walks", id)
		}
	}
}

// A real compiler checks that the demo and the built-in core are valid C#.
func TestTheShardCompilesOnTheBuiltInCore(t *testing.T) {
	if _, err := exec.LookPath("mcs"); err != nil && os.Getenv("CI") != "true" {
		t.Skip("Mono's mcs is not installed")
	}
	dir := written(t)
	check(t, os.CopyFS(dir, builtin.Files()))
	const externWithoutAttribute = "-nowarn:626"
	for _, args := range [][]string{
		{"-out:Server.dll", "-recurse:Server/*.cs"},
		{"-out:Scripts.dll", "-r:Server.dll", "-recurse:Scripts/*.cs", "-recurse:shard/*.cs"},
	} {
		mcs := exec.CommandContext(t.Context(), "mcs", append(args, "-target:library", "-warnaserror", externWithoutAttribute)...)
		mcs.Dir = dir
		if out, err := mcs.CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, out)
		}
	}
}

func BenchmarkClient(b *testing.B) {
	for b.Loop() {
		_, err := art.Client().Files()
		check(b, err)
	}
}
