package atlas

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
)

// keeperTest is a keeper of the sample tree, whose five points are applied.
type keeperTest struct {
	*testing.T
	*Updater
	tree fstest.MapFS
}

func startKeeper(t *testing.T) keeperTest {
	tree := sampleTree()
	k := keeperTest{t, newKeeper(t, Source{Root: tree}), tree}
	k.refreshes(Applied, 5)
	return k
}

// expect checks a report, and that another process would be served that many points.
func (k keeperTest) expect(r Report, status Status, points int, removed ...string) Report {
	k.Helper()
	same(k, "status", r.Status, status)
	same(k, "counted points", r.Counts.Points, points)
	same(k, "removed facets", r.RemovedFacets, orEmpty(removed))
	stored, _, err := loadAtlas(k.Context(), k.db)
	if err != nil {
		k.Fatal(err)
	}
	same(k, "stored points", len(stored.Points), points)
	return r
}

// refreshes refreshes as a new process would.
func (k keeperTest) refreshes(status Status, points int, removed ...string) Report {
	k.Helper()
	return k.expect(NewUpdater(k.source, k.db).Refresh(k.Context(), false), status, points, removed...)
}

func (k keeperTest) exec(statement string) {
	k.Helper()
	must(k.db.ExecContext(k.Context(), statement))
}

// withoutWrites makes any write to the database fail while check runs.
func (k keeperTest) withoutWrites(check func()) {
	k.db.SetMaxOpenConns(1)
	k.exec("PRAGMA query_only = on")
	check()
	k.exec("PRAGMA query_only = off")
}

func TestUnchangedTreeWritesNothing(t *testing.T) {
	k := startKeeper(t)
	k.withoutWrites(func() { k.refreshes(Unchanged, 5) })
	k.expect(k.Refresh(t.Context(), true), Applied, 5)

	// The same size and time: only the contents tell.
	k.tree["Spawns/moor.xml"] = file(strings.Replace(string(k.tree["Spawns/moor.xml"].Data), "Toad", "Frog", 1))
	k.refreshes(Applied, 5)
	a, _, err := k.Current(t.Context())
	same(t, "error", err, nil)
	want, _ := derive(k.tree)
	same(t, "the atlas that another process stored", a, want)
}

func TestLosingAFacetWaitsForApproval(t *testing.T) {
	k := startKeeper(t)
	delete(k.tree, "Spawns/moor.xml") // its regions remain
	report := k.refreshes(Pending, 5, "BelMoor")
	same(t, "removed files", report.Held.RemovedFiles, []string{"Spawns/moor.xml"})
	same(t, "points if approved", report.Held.Counts.Points, 3)
	k.withoutWrites(func() { k.refreshes(Pending, 5, "BelMoor") })
	k.expect(k.Refresh(t.Context(), true), Pending, 5, "BelMoor")

	k.tree["Spawns/new.xml"] = file(spawns(point("Aster", 1, 1, "Bat")))
	k.expect(k.Approve(t.Context()), Applied, 4, "BelMoor")
	k.refreshes(Unchanged, 4)
	k.expect(k.Approve(t.Context()), Unchanged, 4)
	k.expect(k.Reject(t.Context()), Unchanged, 4)
}

func TestApprovalCoversOnlyWhatWasShown(t *testing.T) {
	k := startKeeper(t)
	delete(k.tree, "Spawns/moor.xml")
	k.refreshes(Pending, 5, "BelMoor")
	clear(k.tree)
	k.expect(k.Approve(t.Context()), Pending, 5, "Aster", "BelMoor")
	k.expect(k.Approve(t.Context()), Applied, 0, "Aster", "BelMoor")
}

func TestRejectionHoldsForExactlyThoseFiles(t *testing.T) {
	k := startKeeper(t)
	delete(k.tree, "Spawns/moor.xml")
	k.refreshes(Pending, 5, "BelMoor")
	k.expect(k.Reject(t.Context()), Rejected, 5, "BelMoor")
	k.withoutWrites(func() { k.refreshes(Rejected, 5, "BelMoor") })
	k.expect(k.Refresh(t.Context(), true), Rejected, 5, "BelMoor")

	k.tree["Spawns/new.xml"] = file(spawns())
	k.refreshes(Pending, 5, "BelMoor")
	delete(k.tree, "Spawns/new.xml")
	k.refreshes(Rejected, 5, "BelMoor")
	k.expect(k.Approve(t.Context()), Applied, 3, "BelMoor")
}

func TestFinishedCopyWithdrawsTheQuestion(t *testing.T) {
	k := startKeeper(t)
	moor := k.tree["Spawns/moor.xml"]
	delete(k.tree, "Spawns/moor.xml")
	k.refreshes(Pending, 5, "BelMoor")
	k.tree["Spawns/moor.xml"] = moor
	k.refreshes(Unchanged, 5)
	k.withoutWrites(func() { k.refreshes(Unchanged, 5) })

	k.tree["Spawns/moor.xml"] = file(spawns(point("BELMOOR", 1, 1, "Toad"), point("BELMOOR", 1, 1, "Toad"), point("BELMOOR", 1, 1)))
	k.refreshes(Applied, 6)
}

// lockedFolder refuses to list one folder.
type lockedFolder struct {
	fs.FS
	name string
}

func (l lockedFolder) Open(name string) (fs.File, error) {
	if name == l.name {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrPermission}
	}
	return l.FS.Open(name)
}

func TestFailuresKeepTheAtlasWhole(t *testing.T) {
	k := startKeeper(t)
	fails := func(r Report, cause string) {
		t.Helper()
		k.expect(r, Unavailable, 5)
		if len(r.Warnings) != 1 || !strings.Contains(r.Warnings[0], cause) {
			t.Errorf("warnings %q do not name %q", r.Warnings, cause)
		}
	}
	k.tree["Spawns/new.xml"] = file(spawns(point("Aster", 1, 1, "Bat")))
	fails(NewUpdater(Source{Root: lockedFolder{k.tree, "Spawns"}}, k.db).Refresh(t.Context(), false), "Spawns: permission denied")
	fails(NewUpdater(Source{Root: os.DirFS(filepath.Join(t.TempDir(), "gone"))}, k.db).Refresh(t.Context(), false), "open")
	k.withoutWrites(func() { fails(k.Status(t.Context()), "readonly") })

	k.tree["Spawns/cut.xml"] = file("<Spawns>\n<Points>")
	fails(k.Status(t.Context()), "Spawns/cut.xml:2: the file ends inside <Points>")
	fails(k.Approve(t.Context()), "Spawns/cut.xml")
	delete(k.tree, "Spawns/cut.xml")
	k.expect(k.Status(t.Context()), Applied, 6)
}

func TestFailedWriteLeavesTheQuestionOpen(t *testing.T) {
	k := startKeeper(t)
	delete(k.tree, "Spawns/moor.xml")
	k.refreshes(Pending, 5, "BelMoor")
	k.exec("CREATE TRIGGER full BEFORE INSERT ON atlas BEGIN SELECT raise(ABORT, 'disk full'); END")
	k.expect(k.Approve(t.Context()), Unavailable, 5)
	k.withoutWrites(func() { k.refreshes(Pending, 5, "BelMoor") })
}

func TestNoFilesIsUnavailable(t *testing.T) {
	k := keeperTest{T: t, Updater: newKeeper(t, Source{Root: fstest.MapFS{"Scripts/A.cs": file("")}})}
	same(t, "warnings", k.refreshes(Unavailable, 0).Warnings, []string{errNoFiles.Error()})
}

func TestOversizedFileIsRefusedUnread(t *testing.T) {
	err := readAll(nil, []sourceFile{{path: "Spawns/big.xml", size: maxFileBytes + 1}})
	same(t, "error", err.Error(), "read Spawns/big.xml: larger than the limit of 128 MB for one atlas file")
}

func TestDamagedAtlasIsDerivedAgain(t *testing.T) {
	k := startKeeper(t)
	k.exec("UPDATE atlas SET body = substr(body, 1, 200)")
	a, report, err := k.Current(t.Context())
	same(t, "error", err, nil)
	same(t, "points", len(a.Points), 5)
	k.expect(report, Applied, 5)
}

func TestRevampedIsReadUnlessTurnedOff(t *testing.T) {
	k := startKeeper(t)
	k.tree["RevampedSpawns/a.xml"] = file(spawns(point("Aster", 1, 1, "Bat")))
	same(t, "at first", k.refreshes(Applied, 6).Revamped, true)
	k.expect(must(k.SetRevamped(t.Context(), false)), Applied, 5)
	same(t, "saved", k.refreshes(Unchanged, 5).Revamped, false)
	k.expect(must(k.SetRevamped(t.Context(), true)), Applied, 6)
}

func TestProcessesShareADatabase(t *testing.T) {
	k := startKeeper(t)
	k.tree["Spawns/new.xml"] = file(spawns(point("Aster", 1, 1, "Bat")))
	var group sync.WaitGroup
	for range 3 {
		other := NewUpdater(k.source, openDB(t, k.db.Path))
		group.Go(func() { same(t, "points", other.Refresh(t.Context(), false).Counts.Points, 6) })
	}
	group.Wait()
	k.refreshes(Unchanged, 6)
}

// openFixture opens a copy of a stored database. The fixtures' trees are the sample tree as firstTree gives it.
func openFixture(t *testing.T, name string, tree fstest.MapFS) keeperTest {
	path := filepath.Join(t.TempDir(), "shard.db")
	same(t, "error", os.WriteFile(path, must(os.ReadFile("testdata/"+name)), 0o600), nil)
	return keeperTest{t, NewUpdater(Source{Root: tree}, openDB(t, path)), tree}
}

func firstTree() fstest.MapFS {
	tree := sampleTree()
	for name, f := range tree {
		tree[name] = file(strings.ReplaceAll(string(f.Data), loaded, ""))
	}
	tree["RevampedSpawns/a.xml"] = file(spawns(point("Aster", 1, 1, "Bat")))
	tree["Data/SpawnDefinitions.xml"] = file(groupsXML)
	return tree
}

// Each fixture holds the tree's atlas, and a rejection of that tree without moor.xml.
func TestStoredRejectionsHold(t *testing.T) {
	for name, points := range map[string]int{"shard-v1.db": 5, "shard-v2.db": 6} {
		k := openFixture(t, name, firstTree())
		delete(k.tree, "Spawns/moor.xml")
		report := k.refreshes(Rejected, points, "BelMoor")
		same(t, "points if approved", report.Held.Counts.Points, 4)
		k.withoutWrites(func() { k.refreshes(Rejected, points, "BelMoor") })
		a, _, err := k.Current(t.Context())
		same(t, "error", err, nil)
		same(t, "place", a.Rows(SpawnFilter{Creature: "Toad"})[0].Place, "Fen")
	}
}

func TestFirstStoredFormatIsDerivedAgain(t *testing.T) {
	same(t, "never chosen", openFixture(t, "shard-v1.db", firstTree()).refreshes(Applied, 6).Revamped, true)
	same(t, "turned off", openFixture(t, "shard-v1-revamped-off.db", firstTree()).refreshes(Applied, 5).Revamped, false)
}

func TestOneStoredAtlasServesAnyRoot(t *testing.T) {
	k := startKeeper(t)
	k.tree["Spawns/bad.xml"] = file(spawns(point("", 1, 1)))
	k.refreshes(Applied, 5)
	delete(k.tree, "Spawns/moor.xml")
	k.expect(k.Reject(t.Context()), Rejected, 5, "BelMoor")

	parent := fstest.MapFS{}
	for name, f := range k.tree {
		parent["Pack/"+name] = f
	}
	a, report, err := NewUpdater(Source{parent, "Pack"}, k.db).Current(t.Context())
	same(t, "error", err, nil)
	k.expect(report, Rejected, 5, "BelMoor")
	same(t, "paths", []string{a.Points[0].File, report.Held.RemovedFiles[0], report.Warnings[0]}, []string{
		"Pack/Spawns/aster.xml", "Pack/Spawns/moor.xml", `Pack/Spawns/bad.xml:2: left out the spawner "s": it has no <Map>`,
	})
}
