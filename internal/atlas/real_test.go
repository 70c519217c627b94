package atlas

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"
)

const sharedServUO = "../../../shared/servuo"

// realTree returns ServUO's own files, from beside the project or else from the corpus.
func realTree(t testing.TB) Source {
	if _, err := os.Stat(sharedServUO); err == nil {
		return Source{Root: os.DirFS(filepath.Join(sharedServUO, "atlas-tree"))}
	}
	return corpusTree(t, "servuo-master")
}

func corpusTree(t testing.TB, name string) Source {
	corpus := os.Getenv("ASW_CORPUS")
	if corpus == "" {
		t.Skip("ASW_CORPUS is not set")
	}
	return Source{Root: os.DirFS(filepath.Join(corpus, name))}
}

func TestRealTreeCounts(t *testing.T) {
	source := realTree(t)
	var want Counts
	same(t, "error", json.Unmarshal([]byte(`{"points": 6717, "types": 820, "regions": 387, "landmarks": 558, "altars": 25,
		"placed": {"landmark": 1637, "region": 4069, "wilderness": 1011},
		"facets": {"Felucca": 2421, "Ilshenar": 514, "Malas": 251, "TerMur": 246, "Tokuno": 476, "Trammel": 2809}}`), &want), nil)
	report := newKeeper(t, source).Refresh(t.Context(), false)
	same(t, "counts", report.Counts, want)
	same(t, "warnings", report.Warnings, []string{})
}

func TestCorpusTrees(t *testing.T) {
	// The figures are counts of <Points> elements, and of lines that begin with "*|".
	for name, want := range map[string]struct{ points, facets int }{
		"servuo": {3893, 6}, "trueuo": {6717, 6}, "runuo": {0, 0}, "adventures": {34907, 6},
	} {
		report := newKeeper(t, corpusTree(t, name)).Refresh(t.Context(), false)
		same(t, name, fmt.Sprint(report.Status, " ", report.Counts.Points, len(report.Counts.Facets)), fmt.Sprint(Applied, " ", want.points, want.facets))
	}
}

func refreshLoop(b *testing.B, source Source, forced bool, want Status) {
	keeper := newKeeper(b, source)
	points := keeper.Refresh(b.Context(), false).Counts.Points
	b.ReportAllocs()
	for b.Loop() {
		if report := keeper.Refresh(b.Context(), forced); report.Status != want {
			b.Fatal(report.Status, report.Warnings)
		}
	}
	b.ReportMetric(float64(points), "points")
}

// BenchmarkRefreshUnchanged reads and hashes every file, and compares with the database.
func BenchmarkRefreshUnchanged(b *testing.B) { refreshLoop(b, realTree(b), false, Unchanged) }

// BenchmarkRefreshChanged does all the work of a change: it reads, hashes, parses, places and commits.
func BenchmarkRefreshChanged(b *testing.B) { refreshLoop(b, realTree(b), true, Applied) }

// BenchmarkRefreshScale is BenchmarkRefreshChanged with each spawn file there once, and ten times, in memory.
func BenchmarkRefreshScale(b *testing.B) {
	files := must(realTree(b).Read(false)).files
	for _, times := range []int{1, 10} {
		tree := fstest.MapFS{}
		for _, f := range files {
			tree[f.path] = &fstest.MapFile{Data: f.data}
			for i := 1; i < times && f.kind == spawnerFile; i++ {
				tree[fmt.Sprint(f.path, i, ".xml")] = tree[f.path]
			}
		}
		b.Run(fmt.Sprint(times, "x"), func(b *testing.B) { refreshLoop(b, Source{Root: tree}, true, Applied) })
	}
}

// BenchmarkEncodingXML is the baseline: encoding/xml only reading the same files' tokens, on as many cores.
func BenchmarkEncodingXML(b *testing.B) {
	source := realTree(b)
	b.ReportAllocs()
	for b.Loop() {
		files := must(source.Read(false)).files
		err := inParallel(len(files), func(i int) error {
			for decoder := xml.NewDecoder(bytes.NewReader(files[i].data)); ; {
				if _, err := decoder.Token(); errors.Is(err, io.EOF) {
					return nil
				} else if err != nil {
					return err
				}
			}
		})
		if err != nil {
			b.Fatal(err)
		}
	}
}
