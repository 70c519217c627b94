package atlas

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

const sharedServUO = "../../../../shared/servuo"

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
	same(t, "error", json.Unmarshal([]byte(`{"points": 6655, "types": 820, "regions": 387, "landmarks": 558, "altars": 25,
		"placed": {"landmark": 1637, "region": 4007, "wilderness": 1011}, "regionSpawns": 50,
		"facets": {"Felucca": 2416, "Ilshenar": 514, "Malas": 250, "TerMur": 246, "Tokuno": 476, "Trammel": 2753}}`), &want), nil)
	a, report, err := newUpdater(t, source).Current(t.Context())
	same(t, "error", err, nil)
	same(t, "Silenii's points", a.Creatures(SpawnFilter{Creature: "Silenii"})[0].Points, 23)
	same(t, "lizardmen", a.Rows(SpawnFilter{Creature: "lizardman", Place: "Despise Level 1"}), []SpawnRow{{"lizardman", "Felucca", "Despise", 9, 45}})
	same(t, "counts", report.Counts, want)
	same(t, "warnings", report.Warnings, []string{})
}

func TestCorpusTrees(t *testing.T) {
	// The figures are counts of <Points> elements that no later one replaces, of lines that begin with "*|",
	// and of elements in <spawning>.
	for name, want := range map[string]string{
		"servuo": "4221 6 50", "trueuo": "6655 6 50", "runuo": "0 0 48", "adventures": "34907 6 201",
	} {
		report := newUpdater(t, corpusTree(t, name)).Refresh(t.Context(), false)
		same(t, name, report.Status, Applied)
		same(t, name, fmt.Sprint(report.Counts.Points, len(report.Counts.Facets), report.Counts.RegionSpawns), want)
	}
}

func refreshLoop(b *testing.B, source Source, forced bool, want Status) {
	updater := newUpdater(b, source)
	points := updater.Refresh(b.Context(), false).Counts.Points
	b.ReportAllocs()
	for b.Loop() {
		if report := updater.Refresh(b.Context(), forced); report.Status != want {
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
				tree[fmt.Sprint(f.path, i, ".xml")] = file(strings.ReplaceAll(string(f.data), "<UniqueId>", "<UniqueId>x"))
			}
		}
		b.Run(fmt.Sprint(times, "x"), func(b *testing.B) { refreshLoop(b, Source{Root: tree}, true, Applied) })
	}
}
