package syntax

import (
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
)

var corpusOptions = Options{Defines: []string{"TRACE", "NEWTIMERS", "ServUO"}}

// brokenInCorpus are the files that Roslyn rejects too.
var brokenInCorpus = map[string]bool{"ModernBookGump.cs": true, "FindState.cs": true}

type source struct{ path, text string }

// readSources reads the files under dir. Bytes that are not UTF-8 become a space, and UTF-16 files are left out.
func readSources(tb testing.TB, dir, extension string) (sources []source, size int64) {
	tb.Helper()
	err := filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || !strings.EqualFold(filepath.Ext(path), extension) {
			return err
		}
		data, err := os.ReadFile(path)
		if text := string(data); !strings.Contains(text, "\x00") {
			sources = append(sources, source{path, strings.ToValidUTF8(text, "\u00a0")})
			size += int64(len(text))
		}
		return err
	})
	if err != nil {
		tb.Fatal(err)
	}
	return sources, size
}

func corpus(tb testing.TB, tree string) ([]source, int64) {
	tb.Helper()
	root := os.Getenv("ASW_CORPUS")
	if root == "" {
		tb.Skip("ASW_CORPUS is not set")
	}
	return readSources(tb, filepath.Join(root, tree), ".cs")
}

func eachBody(f *File, visit func(Body)) {
	f.Root.EachType(func(t *TypeDecl) {
		for _, m := range t.Members {
			m.EachBody(visit)
		}
	})
}

func TestCorpus(t *testing.T) {
	for _, tree := range []string{"servuo", "servuo-master", "trueuo", "runuo", "adventures", "vitanex", "modernuo"} {
		t.Run(tree, func(t *testing.T) {
			sources, _ := corpus(t, tree)
			random := rand.New(rand.NewPCG(1, 2))
			for _, s := range sources {
				f := Parse(s.path, s.text, corpusOptions)
				if broken := len(f.Diagnostics) > 0; broken || brokenInCorpus[filepath.Base(s.path)] {
					if !broken || !brokenInCorpus[filepath.Base(s.path)] {
						t.Errorf("%s: %q", s.path, messages(f))
					}
					continue
				}
				skipped := Parse(s.path, s.text, Options{Defines: corpusOptions.Defines, SkipBodies: true})
				if !reflect.DeepEqual(f.Root, skipped.Root) {
					t.Errorf("%s: skipping bodies gives another tree", s.path)
				}
				checkInvariants(t, f)
				checkInvariants(t, Parse(s.path, s.text[:random.IntN(len(s.text)+1)], corpusOptions))
			}
		})
	}
}

// checkInvariants checks what must be true of the tree for any input.
func checkInvariants(t *testing.T, f *File) {
	t.Helper()
	for _, d := range f.Diagnostics {
		if strings.HasPrefix(d.Message, internalError) || d.Offset < 0 || int(d.Offset) > len(f.Text) {
			t.Fatalf("%s cut to %d bytes: %v", f.Path, len(f.Text), d)
		}
	}
	eachBody(f, func(b Body) {
		node, diagnostics := f.ParseBody(b)
		if len(f.Diagnostics) == 0 && len(diagnostics) > 0 || b.Broken && len(diagnostics) == 0 {
			t.Errorf("%s:%d: body with Broken=%v has diagnostics %v", f.Path, f.Line(b.Start), b.Broken, diagnostics)
		}
		Inspect(node, func(n Node) bool {
			if span := n.Range(); span.Start > span.End || span.Start < b.Start || span.End > b.End {
				t.Errorf("%s:%d: %T at %v lies outside its body %v", f.Path, f.Line(b.Start), n, span, b.Extent)
			}
			return true
		})
	})
	DeclarationHash(f)
	outline := Outline(f)
	if read, err := ReadOutline(f.Path, outline); err != nil || string(Outline(read)) != string(outline) {
		t.Errorf("%s: the outline does not survive a round trip: %v", f.Path, err)
	}
}
