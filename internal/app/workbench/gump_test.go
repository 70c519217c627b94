package workbench

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"artificers-scrollwork/internal/analysis/preview"
	"artificers-scrollwork/internal/shard/index"
	"artificers-scrollwork/internal/shard/shardtest"
)

const signSource = `class SignGump : Server.Gumps.Gump { public SignGump() : base(0, 0) { AddLabel(0, 0, 0, TEXT); } }`

func TestPreviewFollowsSavesAndOutlivesABrokenOne(t *testing.T) {
	root := shardtest.New(t, nil)
	s := sessionOf(t, openBench(t, Options{Shard: root}))
	for _, step := range []struct {
		text, shown string
		isBroken    bool
	}{{`"one"`, "one", false}, {`"two"`, "two", false}, {`"thr`, "two", true}, {`"three"`, "three", false}} {
		shardtest.Write(t, root, shardtest.Files{"Sign.cs": strings.Replace(signSource, "TEXT", step.text, 1)})
		_, err := s.Scripts.update(index.Request{Saved: []string{"Sign.cs"}})
		shardtest.Must(t, err)
		got, err := s.Runs.Preview(t.Context(), preview.Request{Class: "SignGump"})
		shardtest.Must(t, err)
		if !slices.Equal(got.Strings, []string{step.shown}) || (len(got.SyntaxErrors) > 0) != step.isBroken {
			t.Errorf("with %s: strings %v, errors %v", step.text, got.Strings, got.SyntaxErrors)
		}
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
	const path = "Scripts/Sign.cs"
	root := shardtest.New(b, nil)
	shardtest.Must(b, os.CopyFS(root, os.DirFS(shardtest.Corpus(b, "servuo"))))
	w, err := Open(b.Context(), Options{Shard: root, Data: b.TempDir()})
	shardtest.Must(b, err)
	defer w.Close()
	s, err := w.Session(b.Context())
	shardtest.Must(b, err)
	saves := 0
	save := func() {
		saves++
		shardtest.Write(b, root, shardtest.Files{path: strings.Replace(signSource, "TEXT", fmt.Sprintf(`"%d"`, saves), 1)})
		_, err := s.Scripts.update(index.Request{Saved: []string{path}, OnlyThem: true})
		shardtest.Must(b, err)
		_, err = s.Runs.Preview(b.Context(), preview.Request{Class: "SignGump"})
		shardtest.Must(b, err)
	}
	save()
	for b.Loop() {
		save()
	}
}
