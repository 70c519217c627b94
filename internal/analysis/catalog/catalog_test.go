package catalog_test

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"artificers-scrollwork/internal/analysis/catalog"
	"artificers-scrollwork/internal/analysis/facts"
	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/base/store"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/shard/shardtest"
)

func openIndex(t *testing.T) *store.DB {
	t.Helper()
	db, err := store.Open(t.Context(), filepath.Join(t.TempDir(), "index.db"), store.Index)
	shardtest.Must(t, err)
	t.Cleanup(func() { db.Close() })
	return db
}

// run does a pass with two workers, and returns the files that they were given.
func run(t *testing.T, pass catalog.Pass, work catalog.Worker) (visited []string, err error) {
	t.Helper()
	var mu sync.Mutex
	noting := func(ctx context.Context, file string) (catalog.Findings, error) {
		mu.Lock()
		defer mu.Unlock()
		visited = append(visited, file)
		return work(ctx, file)
	}
	pass.NewWorkers = func(int) []catalog.Worker { return []catalog.Worker{noting, noting} }
	pass.Report = func(int, int) {}
	_, err = pass.Run(t.Context())
	slices.Sort(visited)
	return visited, err
}

// creatureWith finds, in each file, a creature that is named after it.
func creatureWith(body int) catalog.Worker {
	return func(_ context.Context, file string) (found catalog.Findings, _ error) {
		found.Add(&facts.Facts{Kind: "creature", Class: file, Values: map[string][]any{"Body": {body, 99}, "Name": {"a " + file}}}, 3)
		return found, nil
	}
}

func TestOnlyWhatIsOutOfDateIsRedone(t *testing.T) {
	db := openIndex(t)
	for i, step := range []struct {
		version string
		files   []string
		only    map[string]bool
		visited []string
		stored  string // each class with the step that last found it
	}{
		{"1", []string{"a", "b"}, nil, []string{"a", "b"}, "a0b0"},
		{"1", []string{"a", "b"}, nil, nil, "a0b0"},
		{"2", []string{"a", "b"}, map[string]bool{"b": true}, []string{"b"}, "a0b2"},
		{"2", []string{"a", "b"}, nil, []string{"a"}, "a3b2"},
		{"2", []string{"b"}, nil, nil, "b2"},
	} {
		pass := catalog.Pass{DB: db, Job: catalog.FactsJob, Version: step.version, Files: step.files, Only: step.only}
		visited, err := run(t, pass, creatureWith(i))
		shardtest.Must(t, err)
		entries, err := catalog.Entries(t.Context(), db, "mobile")
		shardtest.Must(t, err)
		stored := ""
		for _, e := range entries {
			stored += fmt.Sprint(e.Class, e.Art)
		}
		if !slices.Equal(visited, step.visited) || stored != step.stored {
			t.Errorf("step %d: visited %q, stored %s; want %q, %s", i, visited, stored, step.visited, step.stored)
		}
	}
}

func TestAPassThatIsCutShortIsResumed(t *testing.T) {
	pass := catalog.Pass{DB: openIndex(t), Job: catalog.FactsJob, Version: "1"}
	for i := range 250 {
		pass.Files = append(pass.Files, fmt.Sprintf("%03d", i))
	}
	_, err := run(t, pass, func(_ context.Context, file string) (catalog.Findings, error) {
		if file == "249" {
			return catalog.Findings{}, context.Canceled
		}
		return catalog.Findings{}, nil
	})
	if !errors.Is(err, context.Canceled) {
		t.Fatalf("the first pass gave %v", err)
	}
	visited, err := run(t, pass, creatureWith(1))
	if err != nil || !slices.Equal(visited, pass.Files[200:]) {
		t.Errorf("the second pass visited %q, with error %v", visited, err)
	}
}

func TestOnlyWhatAChangeTouchedIsNotCarriedOver(t *testing.T) {
	db := openIndex(t)
	files := []string{"failed", "helper", "other", "user"}
	pass := catalog.Pass{DB: db, Job: catalog.UsesJob, Version: "1", Files: files}
	work := func(_ context.Context, file string) (catalog.Findings, error) {
		found := catalog.Findings{Dependencies: []model.Key{model.FileKey("core")}, DependsOnAll: file == "failed"}
		if file == "user" {
			found.Dependencies = append(found.Dependencies, model.FileKey("helper"))
		}
		return found, nil
	}
	_, err := run(t, pass, work)
	shardtest.Must(t, err)
	helper := &symbols.Source{Path: "helper", Outline: syntax.Parse("helper", "", syntax.Options{})}
	changes := model.Diff(model.New(nil, nil), model.New([]*symbols.Source{helper}, nil))

	for _, next := range []string{"2", "3"} { // the second time, the files' dependencies are in two rows
		touched, err := catalog.Touched(t.Context(), db, pass.Job, changes)
		shardtest.Must(t, err)
		shardtest.Must(t, catalog.CarryOver(t.Context(), db, pass.Job, pass.Version, next, touched))
		pass.Version = next
		visited, err := run(t, pass, work)
		if err != nil || !slices.Equal(visited, []string{"failed", "helper", "user"}) {
			t.Errorf("version %s visited %q, with error %v", next, visited, err)
		}
	}
	var rows int
	shardtest.Must(t, db.QueryRow("SELECT count(*) FROM catalog_dependencies").Scan(&rows))
	if rows != 2 {
		t.Errorf("%d rows of dependencies are kept, want 2", rows)
	}

	_, err = db.Exec("UPDATE catalog_dependencies SET data = substr(data, 1, length(data) - 1)")
	shardtest.Must(t, err)
	if _, err := catalog.Touched(t.Context(), db, pass.Job, changes); !store.IsDamaged(err) {
		t.Errorf("a damaged row gave %v", err)
	}
}

func TestUsesNameEachClassOnce(t *testing.T) {
	db := openIndex(t)
	pass := catalog.Pass{DB: db, Job: catalog.FactsJob, Version: "1", Files: []string{"wolf"}}
	_, err := run(t, pass, creatureWith(7))
	shardtest.Must(t, err)
	pass = catalog.Pass{DB: db, Job: catalog.UsesJob, Version: "1", Files: []string{"spell", "wolf"}}
	_, err = run(t, pass, func(_ context.Context, file string) (found catalog.Findings, _ error) {
		for _, line := range []int{10, 20} {
			at := src.Location{File: file, Line: line}
			found.Uses = append(found.Uses, catalog.Use{Class: file, Location: at, Kind: "body", ID: 7})
		}
		return found, nil
	})
	shardtest.Must(t, err)

	uses, err := catalog.Uses(t.Context(), db, "body", 7)
	shardtest.Must(t, err)
	wantUses := []catalog.Use{
		{Class: "wolf", Location: src.Location{File: "wolf", Line: 3}, IsOwn: true},
		{Class: "spell", Location: src.Location{File: "spell", Line: 10}},
	}
	if diff := cmp.Diff(wantUses, uses); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	creatures, err := catalog.Creatures(t.Context(), db)
	shardtest.Must(t, err)
	want := []catalog.Creature{{Body: 7, Class: "wolf", Name: "a wolf"}, {Body: 99, Class: "wolf", Name: "a wolf"}}
	if !slices.Equal(creatures, want) {
		t.Errorf("creatures = %v", creatures)
	}
}
