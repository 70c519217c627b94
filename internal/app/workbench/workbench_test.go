package workbench

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/base/store"
	"artificers-scrollwork/internal/shard/shardtest"
)

const smallCore = "namespace Server { public class Mobile {} }"

func openBench(t *testing.T, options Options) *Workbench {
	t.Helper()
	if options.Data == "" {
		options.Data = t.TempDir()
	}
	w, err := Open(t.Context(), options)
	shardtest.Must(t, err)
	t.Cleanup(func() { w.Close() })
	return w
}

func sessionOf(t *testing.T, w *Workbench) *Session {
	t.Helper()
	s, err := w.Session(t.Context())
	shardtest.Must(t, err)
	return s
}

func TestFolderPrecedence(t *testing.T) {
	newShard := func() string {
		return shardtest.New(t, shardtest.Files{
			"Scripts/A.cs": "", "Server/Mobile.cs": smallCore, "Config/DataPath.cfg": "CustomPath=Config",
		})
	}
	flag, saved, environment, current, data := newShard(), newShard(), newShard(), newShard(), t.TempDir()
	expect := func(options Options, shard string, shardFrom Origin, client string, clientFrom Origin) {
		t.Helper()
		options.Data = data
		s := sessionOf(t, openBench(t, options))
		if s.Shard.Root != shard || s.ShardFrom != shardFrom || s.Client.Dir != client || s.Client.From != clientFrom {
			t.Errorf("got %s (%s) and %s (%s)", s.Shard.Root, s.ShardFrom, s.Client.Dir, s.Client.From)
		}
	}
	t.Chdir(current)
	t.Setenv("SERVUO_PATH", "")
	expect(Options{}, current, FromCurrentDir, filepath.Join(current, "Config"), FromShard)
	t.Setenv("SERVUO_PATH", environment)
	expect(Options{}, environment, FromEnvironment, filepath.Join(environment, "Config"), FromShard)
	shardtest.Must(t, openBench(t, Options{Data: data}).Configure(t.Context(), Config{Shard: saved, Client: saved}))
	expect(Options{Shard: flag, Client: flag}, flag, FromFlag, flag, FromFlag)
	expect(Options{}, saved, FromSettings, saved, FromSettings)
}

func TestConfigureSwitchesOrChangesNothing(t *testing.T) {
	a := shardtest.New(t, shardtest.Files{"A.cs": "class A {}"})
	b := shardtest.New(t, shardtest.Files{"B.cs": "class B {}"})
	w := openBench(t, Options{Shard: a})
	first := sessionOf(t, w)
	gone := filepath.Join(a, "gone")
	for _, bad := range []Config{{Shard: t.TempDir()}, {Shard: gone}, {Shard: b, Client: gone}} {
		if err := w.Configure(t.Context(), bad); !errors.Is(err, errs.ErrBadRequest) || sessionOf(t, w) != first {
			t.Errorf("%v: %v", bad, err)
		}
	}
	for _, dir := range []string{b, a, b} {
		shardtest.Must(t, w.Configure(t.Context(), Config{Shard: dir}))
	}
	if _, _, err := sessionOf(t, w).Scripts.Class(t.Context(), "B"); err != nil || first.Context().Err() == nil {
		t.Errorf("the new shard did not replace the old: %v", err)
	}
	if _, recent, _ := w.Config(t.Context()); !slices.Equal(recent, []string{b, a}) {
		t.Errorf("recent shards %v", recent)
	}
}

// awaitClasses waits until a change announces that the shard has just these classes.
func awaitClasses(t *testing.T, w *Workbench, events <-chan Event, want string) {
	t.Helper()
	got := "no change"
	for timeout := time.After(12 * time.Second); got != want; { // sooner than the watcher's own poll
		select {
		case event := <-events:
			if _, ok := event.(Change); !ok {
				continue
			}
			snapshot, err := sessionOf(t, w).Scripts.Snapshot(t.Context())
			got = ""
			if err != nil {
				continue
			}
			for _, class := range snapshot.Classes() {
				got += class.Name
			}
		case <-timeout:
			t.Fatalf("have %s, want %s", got, want)
		}
	}
}

const projectDefiningX = "<Project><PropertyGroup><DefineConstants>X</DefineConstants></PropertyGroup></Project>"

func TestLiveSessionFollowsTheFiles(t *testing.T) {
	root := shardtest.New(t, shardtest.Files{"Scripts/A.cs": "class A {}"})
	w := openBench(t, Options{Shard: root, Live: true})
	_, err := sessionOf(t, w).Scripts.Snapshot(t.Context())
	shardtest.Must(t, err)
	events, stop := w.Subscribe()
	defer stop()
	at := func(path string) string { return filepath.Join(root, path) }

	shardtest.Write(t, root, shardtest.Files{"Scripts/A.cs": "class Bb {}"})
	awaitClasses(t, w, events, "Bb")

	shardtest.Write(t, root, shardtest.Files{"Scripts/A.cs~tmp": "class Cc {}"})
	shardtest.Must(t, os.Rename(at("Scripts/A.cs~tmp"), at("Scripts/A.cs")))
	awaitClasses(t, w, events, "Cc")

	shardtest.Write(t, root, shardtest.Files{"Scripts/New/Deep/D.cs": "class D {}"})
	awaitClasses(t, w, events, "CcD")

	shardtest.Must(t, os.Rename(at("Scripts/New"), at("Scripts/Moved")))
	awaitClasses(t, w, events, "CcD")
	shardtest.Write(t, root, shardtest.Files{"Scripts/Moved/Deep/D.cs": "#if X\nclass X {}\n#endif\nclass E {}"})
	awaitClasses(t, w, events, "CcE")

	shardtest.Write(t, root, shardtest.Files{"Scripts/Scripts.csproj": projectDefiningX})
	awaitClasses(t, w, events, "CcEX")

	shardtest.Must(t, errors.Join(os.RemoveAll(at("Scripts/Moved")), os.Remove(at("Scripts/A.cs"))))
	awaitClasses(t, w, events, "")
	shardtest.Write(t, root, shardtest.Files{"Scripts/F.cs": "class F {}"})
	awaitClasses(t, w, events, "F")
}

func TestLiveSessionFollowsWhatAProjectImports(t *testing.T) {
	const project = `<Project Sdk="Microsoft.NET.Sdk"><Import Project="../Build/files.xml" /></Project>`
	root := shardtest.New(t, shardtest.Files{
		"Scripts/Scripts.csproj": project, "Build/files.xml": "<Project />",
		"Scripts/A.cs": "class A {}", "Scripts/B.cs": "#if X\nclass X {}\n#endif",
	})
	w := openBench(t, Options{Shard: root, Live: true})
	_, err := sessionOf(t, w).Scripts.Snapshot(t.Context())
	shardtest.Must(t, err)
	events, stop := w.Subscribe()
	defer stop()

	shardtest.Write(t, root, shardtest.Files{"Directory.Build.props": projectDefiningX})
	awaitClasses(t, w, events, "AX")
	const withoutA = `<Project><ItemGroup><Compile Remove="A.cs" /></ItemGroup></Project>`
	shardtest.Write(t, root, shardtest.Files{"Build/files.xml": withoutA})
	awaitClasses(t, w, events, "X")
}

func TestRebuildingADamagedIndexKeepsUserData(t *testing.T) {
	w := openBench(t, Options{Shard: shardtest.New(t, shardtest.Files{"A.cs": "class A {}"})})
	s := sessionOf(t, w)
	saved := InputSet{Name: "as a murderer", Signature: "()", Preset: "dead", Set: map[string]string{"from.Kills": "5"}}
	shardtest.Must(t, s.InputSets.Save(t.Context(), "A", saved))
	w.replace(s) // saving has read the index, and only a new session reads it again
	s = sessionOf(t, w)
	_, err := s.index.Exec("DROP TABLE files")
	shardtest.Must(t, err)
	_, err = s.Scripts.Snapshot(t.Context())
	if !w.Repair(s, err) {
		t.Fatalf("not repaired: %v", err)
	}
	s = sessionOf(t, w)
	_, _, err = s.Scripts.Class(t.Context(), "A")
	shardtest.Must(t, err)
	sets, err := s.InputSets.List(t.Context(), "A")
	if diff := cmp.Diff([]InputSet{saved}, sets); diff != "" || err != nil {
		t.Error(diff, err)
	}
}

func TestTrackShowsProgressAndContainsAPanic(t *testing.T) {
	var heard []Event
	w := openBench(t, Options{Shard: t.TempDir(), Observe: func(event Event) { heard = append(heard, event) }})
	err := sessionOf(t, w).Track("Work", func(report func(done, total int)) error {
		report(1, 4)
		if len(w.Tasks()) != 1 {
			t.Error("the work is not listed")
		}
		panic("oops")
	})
	want := []Event{
		Progress{ID: 1, Label: "Work", Done: 1, Total: 4},
		Progress{ID: 1, Label: "Work", Done: 1, Total: 4, Finished: true, Error: "internal error: oops"},
	}
	diff := cmp.Diff(want, heard)
	if diff != "" || err == nil || !strings.Contains(err.Error(), "oops") || len(w.Tasks()) > 0 {
		t.Error(diff, err)
	}
}

func TestFirstStoredFormatStillOpens(t *testing.T) {
	root, data := shardtest.New(t, shardtest.Files{"Menu.cs": menuGump(twoConstructors)}), t.TempDir()
	for name, dir := range map[string]string{"settings.db": data, "shard.db": store.ShardDir(data, root)} {
		stored, err := os.ReadFile(filepath.Join("testdata", "format1", name))
		shardtest.Must(t, err)
		shardtest.Write(t, dir, shardtest.Files{name: string(stored)})
	}
	w := openBench(t, Options{Shard: root, Data: data})
	if _, recent, err := w.Config(t.Context()); !slices.Equal(recent, []string{`C:\Shärd`, "/srv/uo"}) {
		t.Errorf("recent shards %v, %v", recent, err)
	}
	sets, err := sessionOf(t, w).InputSets.List(t.Context(), "Inn.MenuGump")
	want := []InputSet{{
		Name: "as a murderer", Ctor: 1, Signature: "(int page)",
		Preset: "dead", Set: map[string]string{"from.Kills": "5"},
	}}
	if diff := cmp.Diff(want, sets); diff != "" {
		t.Error(diff, err)
	}
}
