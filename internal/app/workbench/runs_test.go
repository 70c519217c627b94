package workbench

import (
	"fmt"
	"os"
	"slices"
	"sync"
	"testing"

	"artificers-scrollwork/internal/analysis/check"
	"artificers-scrollwork/internal/analysis/preview"
	"artificers-scrollwork/internal/shard"
	"artificers-scrollwork/internal/shard/index"
	"artificers-scrollwork/internal/shard/shardtest"
)

// sign returns a gump that shows the value of an expression.
func sign(text string) string {
	return `class SignGump : Server.Gumps.Gump { public SignGump() : base(0, 0) { AddLabel(0, 0, 0, ` + text + `); } }`
}

// save writes a script and indexes it, as the watcher would.
func save(t testing.TB, s *Session, path, text string) {
	t.Helper()
	shardtest.Write(t, s.Shard.Root, shardtest.Files{path: text})
	_, err := s.Scripts.update(index.Request{Saved: []string{path}, OnlyThem: true})
	shardtest.Must(t, err)
}

func previewSign(t testing.TB, s *Session) *Gump {
	t.Helper()
	shown, err := s.Runs.Preview(t.Context(), preview.Request{Class: "SignGump"})
	shardtest.Must(t, err)
	return shown
}

func TestPreviewFollowsSavesAndOutlivesABrokenOne(t *testing.T) {
	s := sessionOf(t, openBench(t, Options{Shard: shardtest.New(t, nil)}))
	for _, step := range []struct {
		text, shown string
		isBroken    bool
	}{{`"one"`, "one", false}, {`"two"`, "two", false}, {`"thr`, "two", true}, {`"three"`, "three", false}} {
		save(t, s, "Sign.cs", sign(step.text))
		got := previewSign(t, s)
		if !slices.Equal(got.Strings, []string{step.shown}) || (len(got.SyntaxErrors) > 0) != step.isBroken {
			t.Errorf("with %s: strings %v, errors %v", step.text, got.Strings, got.SyntaxErrors)
		}
	}
}

func TestASavedConfigFileOutdatesWhatWasRun(t *testing.T) {
	s := sessionOf(t, openBench(t, Options{Shard: shardtest.New(t, shardtest.Files{
		"Sign.cs": sign(`(100 / Sizes.Wolf).ToString()`),
		"Wolf.cs": `class Wolf : Server.Mobile { [Server.Constructable] public Wolf() { Body = Sizes.Wolf + 1; } }
			static class Sizes {
				public static int Wolf;
				public static void Configure() { Wolf = int.Parse(System.IO.File.ReadAllText("Config/Wolf.cfg")); }
			}`,
	})}))
	scope := check.Scope{Rules: []string{check.GumpThrows}}
	for _, step := range []struct {
		config       string
		body, throws int
	}{{"25", 26, 0}, {"0", 1, 1}, {"100", 101, 0}} {
		shardtest.Write(t, s.Shard.Root, shardtest.Files{"Config/Wolf.cfg": step.config})
		s.afterFileChanges(shard.Changes{Files: []string{"Config/Wolf.cfg"}})
		look, err := s.Creatures.Look(t.Context(), "Wolf")
		shardtest.Must(t, err)
		result, err := s.Checks.Run(t.Context(), scope)
		shardtest.Must(t, err)
		if look.Body != step.body || len(result.Findings)+len(result.Skipped) != step.throws {
			t.Errorf("with %s: body %d, findings %v, skipped %v", step.config, look.Body, result.Findings, result.Skipped)
		}
	}
}

func TestTheCheckFollowsAllTheCodeThatAGumpRuns(t *testing.T) {
	s := sessionOf(t, openBench(t, Options{Shard: shardtest.New(t, shardtest.Files{
		"Sign.cs": sign("Near.Text().Trim()"),
		"Near.cs": "static class Near { public static string Text() => Far.Text(); }",
	})}))
	for _, text := range []string{`"a"`, "null", `"b"`} {
		save(t, s, "Far.cs", "static class Far { public static string Text() { return "+text+"; } }")
		result, err := s.Checks.Run(t.Context(), check.Scope{Rules: []string{check.GumpThrows}})
		shardtest.Must(t, err)
		if throws := len(result.Findings)+len(result.Skipped) > 0; throws != (text == "null") {
			t.Errorf("with %s: found %v, and skipped %v", text, result.Findings, result.Skipped)
		}
	}
}

func TestTheCheckOfAGumpFollowsStartupCode(t *testing.T) {
	s := sessionOf(t, openBench(t, Options{Shard: shardtest.New(t, shardtest.Files{
		"Sign.cs": sign("Town.Name.Trim()"),
		"Town.cs": "public static class Town { public static string Name; }",
	})}))
	for _, text := range []string{`"a"`, "null", `"b"`} {
		save(t, s, "Setup.cs", "public class Setup { public static void Initialize() { Town.Name = "+text+"; } }")
		result, err := s.Checks.Run(t.Context(), check.Scope{Rules: []string{check.GumpThrows}})
		shardtest.Must(t, err)
		if throws := len(result.Findings)+len(result.Skipped) > 0; throws != (text == "null") {
			t.Errorf("with %s: found %v, and skipped %v", text, result.Findings, result.Skipped)
		}
	}
}

func TestARequestThatASaveOvertakesIsAnsweredAgainFromItsStart(t *testing.T) {
	s := sessionOf(t, openBench(t, Options{Shard: shardtest.New(t, shardtest.Files{"Sign.cs": sign(`"old"`)})}))
	attempts := 0
	got, err := answer(t.Context(), s.Runs, func(in inputs) (*Gump, error) {
		class, err := resolveClass(in.snapshot, "SignGump")
		shardtest.Must(t, err)
		attempts++
		if attempts == 1 {
			save(t, s, "Sign.cs", "\n\n"+sign(`"new"`))
			previewSign(t, s) // another request, which moves the world on
		}
		result, err := preview.Run(t.Context(), s.Runs.forRequest(in), preview.Request{Class: class.Name})
		if err != nil {
			return nil, err
		}
		return newGump(in, class, result), nil
	})
	shardtest.Must(t, err)
	if attempts != 2 || got.Line != 3 || !slices.Equal(got.Strings, []string{"new"}) {
		t.Errorf("attempt %d gave %q at line %d", attempts, got.Strings, got.Line)
	}
}

func TestACheckThatASaveOvertakesIsAboutTheNewScripts(t *testing.T) {
	files := shardtest.Files{"Sign.cs": sign(`"fine"`)}
	for i := range 60 { // enough for the check to report progress
		files[fmt.Sprintf("Filler%d.cs", i)] = fmt.Sprintf("class Filler%d { }", i)
	}
	began, saved := make(chan struct{}), make(chan struct{})
	holdCheck := sync.OnceFunc(func() {
		close(began)
		<-saved
	})
	s := sessionOf(t, openBench(t, Options{Shard: shardtest.New(t, files), Observe: func(event Event) {
		if progress, ok := event.(Progress); ok && progress.Label == "Checking the shard" {
			holdCheck()
		}
	}}))
	_, err := s.Scripts.Snapshot(t.Context())
	shardtest.Must(t, err)
	// The held check blocks its event bus, so the save publishes to another.
	s.tasks = newTasks(t.Context(), newEventBus(nil))
	s.Scripts.tasks = s.tasks

	var result *check.Result
	var checking sync.WaitGroup
	checking.Go(func() { result, err = s.Checks.Run(t.Context(), check.Scope{}) })
	<-began
	save(t, s, "Sign.cs", sign("((string)null).Trim()"))
	previewSign(t, s)
	close(saved)
	checking.Wait()
	shardtest.Must(t, err)
	if !slices.ContainsFunc(result.Findings, func(f check.Finding) bool { return f.Rule == check.GumpThrows }) {
		t.Errorf("found %v, and skipped %v", result.Findings, result.Skipped)
	}
}

// BenchmarkFirstPreview is what `asw gump` does from a warm index: load it, boot the shard and run one class.
func BenchmarkFirstPreview(b *testing.B) {
	options := Options{Shard: shardtest.Corpus(b, "servuo"), Data: b.TempDir()}
	run := func() {
		w, err := Open(b.Context(), options)
		shardtest.Must(b, err)
		defer w.Close()
		s, err := w.Session(b.Context())
		shardtest.Must(b, err)
		_, err = s.Runs.Preview(b.Context(), preview.Request{Class: "ResurrectGump"})
		shardtest.Must(b, err)
	}
	run()
	for b.Loop() {
		run()
	}
}

// BenchmarkSaveToPreview is the work between hearing of a save and having the new layout.
func BenchmarkSaveToPreview(b *testing.B) {
	root := shardtest.New(b, nil)
	shardtest.Must(b, os.CopyFS(root, os.DirFS(shardtest.Corpus(b, "servuo"))))
	w, err := Open(b.Context(), Options{Shard: root, Data: b.TempDir()})
	shardtest.Must(b, err)
	defer w.Close()
	s, err := w.Session(b.Context())
	shardtest.Must(b, err)
	saves := 0
	saveAndPreview := func() {
		saves++
		save(b, s, "Scripts/Sign.cs", sign(fmt.Sprintf(`"%d"`, saves)))
		previewSign(b, s)
	}
	saveAndPreview()
	for b.Loop() {
		saveAndPreview()
	}
}
