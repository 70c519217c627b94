package cli_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"artificers-scrollwork/internal/app/cli"
	"artificers-scrollwork/internal/app/workbench"
	"artificers-scrollwork/internal/shard/shardtest"
)

const recoveryFiles = 300

// usedFolder is a data folder with a saved shard and a saved set of inputs.
type usedFolder struct {
	t          *testing.T
	data, root string
}

func newUsedFolder(t *testing.T) usedFolder {
	files := shardtest.Files{}
	for i := range recoveryFiles {
		files[fmt.Sprintf("C%d.cs", i)] = fmt.Sprintf("class C%d : Server.Item { void A() {} int B { get; } }", i)
	}
	f := usedFolder{t, t.TempDir(), shardtest.New(t, files)}
	w, s := f.open(f.root)
	defer w.Close()
	shardtest.Must(t, s.InputSets.Save(t.Context(), "C1", workbench.InputSet{Name: "mine"}))
	shardtest.Must(t, w.Configure(t.Context(), workbench.Config{Shard: f.root}))
	return f
}

func (f usedFolder) open(shard string) (*workbench.Workbench, *workbench.Session) {
	w, err := workbench.Open(f.t.Context(), workbench.Options{Data: f.data, Shard: shard})
	shardtest.Must(f.t, err)
	s, err := w.Session(f.t.Context())
	shardtest.Must(f.t, err)
	return w, s
}

func (f usedFolder) indexFiles() []string {
	paths, _ := filepath.Glob(filepath.Join(f.data, "shards", "*", "index.db*"))
	return paths
}

// check wants the saved shard's every class, and the saved inputs.
func (f usedFolder) check(after string) {
	f.t.Helper()
	var out, complaints strings.Builder
	status := cli.Run(f.t.Context(), []string{"classes", "--kind", "item", "--data", f.data}, nil, &out, &complaints)
	w, s := f.open("")
	defer w.Close()
	sets, err := s.InputSets.List(f.t.Context(), "C1")
	if classes := strings.Count(out.String(), " : Server.Item "); status != 0 || classes != recoveryFiles || len(sets) != 1 {
		f.t.Fatalf("after %s: status %d, %d classes, inputs %v, %v\n%s", after, status, classes, sets, err, &complaints)
	}
}

func TestKilledWhileMigratingOrIndexing(t *testing.T) {
	f := newUsedFolder(t)
	start := time.Now()
	shardtest.Must(t, exec.Command("asw", "index", "--data", f.data).Run())
	whole := time.Since(start)
	const kills = 8
	for i := range kills {
		for _, path := range f.indexFiles() { // so that it migrates again
			shardtest.Must(t, os.Remove(path))
		}
		cmd := exec.Command("asw", "index", "--data", f.data)
		shardtest.Must(t, cmd.Start())
		time.Sleep(whole * time.Duration(i+1) / kills)
		_ = cmd.Process.Kill() // it may have finished
		_ = cmd.Wait()
		f.check(fmt.Sprint("kill ", i))
	}
}

func TestDamagedIndexIsRebuilt(t *testing.T) {
	f := newUsedFolder(t)
	f.check("nothing")
	path := f.indexFiles()[0]
	sound, err := os.ReadFile(path)
	shardtest.Must(t, err)
	scramble := func(data []byte) { _, _ = rand.NewChaCha8([32]byte{}).Read(data) }
	const page = 4096
	for name, damage := range map[string]func([]byte) []byte{
		"emptying":        func([]byte) []byte { return nil },
		"cutting":         func(data []byte) []byte { return data[:len(data)/2] },
		"a new header":    func(data []byte) []byte { scramble(data[:100]); return data },
		"a new schema":    func(data []byte) []byte { scramble(data[100:page]); return data },
		"new later pages": func(data []byte) []byte { scramble(data[len(data)/2:]); return data },
		"zeroed pages":    func(data []byte) []byte { clear(data[4*page:]); return data },
	} {
		shardtest.Must(t, os.WriteFile(path, damage(slices.Clone(sound)), 0o600))
		f.check(name)
	}
}

func TestProcessesShareADataFolder(t *testing.T) {
	f := newUsedFolder(t)
	var running []*exec.Cmd
	for i := range 4 {
		cmd := exec.Command("asw", "index", "--force", "--data", f.data, "--define", fmt.Sprint("X", i%2))
		cmd.Stderr = t.Output()
		shardtest.Must(t, cmd.Start())
		running = append(running, cmd)
	}
	for _, cmd := range running {
		shardtest.Must(t, cmd.Wait())
	}
	f.check("sharing")
}

func TestKilledWhileRefreshingTheAtlas(t *testing.T) {
	f := newUsedFolder(t)
	const points, kills = 5000, 6
	refresh := func(creature string) *exec.Cmd {
		point := "<Points><Map>Sosaria</Map><CentreX>1</CentreX><CentreY>1</CentreY><MaxCount>1</MaxCount><Objects2>" + creature + ":MX=1</Objects2></Points>"
		shardtest.Must(t, os.MkdirAll(filepath.Join(f.root, "Spawns"), 0o755))
		shardtest.Must(t, os.WriteFile(filepath.Join(f.root, "Spawns", "all.xml"), []byte("<Spawns>"+strings.Repeat(point, points)+"</Spawns>"), 0o644))
		return exec.Command("asw", "atlas", "refresh", "--data", f.data)
	}
	first := refresh("First")
	start := time.Now()
	shardtest.Must(t, first.Run())
	whole := time.Since(start)
	for i := range kills {
		creature := fmt.Sprint("Beast", i)
		cmd := refresh(creature)
		shardtest.Must(t, cmd.Start())
		time.Sleep(whole * time.Duration(i+1) / kills)
		_ = cmd.Process.Kill() // it may have finished
		_ = cmd.Wait()
		f.check(fmt.Sprint("kill ", i))
		out, err := exec.Command("asw", "atlas", "where", creature, "--json", "--data", f.data).Output()
		if err != nil || !strings.Contains(string(out), fmt.Sprint(points)) {
			t.Fatalf("after kill %d the atlas says %s, %v", i, out, err)
		}
	}
}
