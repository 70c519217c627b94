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

// updaterTest is an updater of the sample tree, whose five points are applied.
type updaterTest struct {
	*testing.T
	*Updater
	tree fstest.MapFS
}

func startUpdater(t *testing.T) updaterTest {
	tree := sampleTree()
	u := updaterTest{t, newUpdater(t, Source{Root: tree}), tree}
	u.refreshes(Applied, 5)
	return u
}

// expect checks a report, and that another process would be served that many points.
func (u updaterTest) expect(r Report, status Status, points int, removed ...string) Report {
	u.Helper()
	same(u, "status", r.Status, status)
	same(u, "counted points", r.Counts.Points, points)
	same(u, "removed facets", r.RemovedFacets, orEmpty(removed))
	stored, _, err := loadAtlas(u.Context(), u.db)
	if err != nil {
		u.Fatal(err)
	}
	same(u, "stored points", len(stored.Points), points)
	return r
}

// refreshes refreshes as a new process would.
func (u updaterTest) refreshes(status Status, points int, removed ...string) Report {
	u.Helper()
	return u.expect(NewUpdater(u.source, u.db).Refresh(u.Context(), false), status, points, removed...)
}

func (u updaterTest) exec(statement string) {
	u.Helper()
	must(u.db.ExecContext(u.Context(), statement))
}

// withoutWrites makes any write to the database fail while check runs.
func (u updaterTest) withoutWrites(check func()) {
	u.db.SetMaxOpenConns(1)
	u.exec("PRAGMA query_only = on")
	check()
	u.exec("PRAGMA query_only = off")
}

func TestUnchangedTreeWritesNothing(t *testing.T) {
	u := startUpdater(t)
	u.withoutWrites(func() { u.refreshes(Unchanged, 5) })
	u.expect(u.Refresh(t.Context(), true), Applied, 5)

	// The same size and time: only the contents tell.
	u.tree["Spawns/moor.xml"] = file(strings.Replace(string(u.tree["Spawns/moor.xml"].Data), "Toad", "Frog", 1))
	u.refreshes(Applied, 5)
	a, _, err := u.Current(t.Context())
	same(t, "error", err, nil)
	want, _ := derive(u.tree)
	same(t, "the atlas that another process stored", a, want)
}

func TestLosingAFacetWaitsForApproval(t *testing.T) {
	u := startUpdater(t)
	delete(u.tree, "Spawns/moor.xml") // its regions remain
	report := u.refreshes(Pending, 5, "BelMoor")
	same(t, "removed files", report.Held.RemovedFiles, []string{"Spawns/moor.xml"})
	same(t, "points if approved", report.Held.Counts.Points, 3)
	u.withoutWrites(func() { u.refreshes(Pending, 5, "BelMoor") })
	u.expect(u.Refresh(t.Context(), true), Pending, 5, "BelMoor")

	u.tree["Spawns/new.xml"] = file(spawns(point("Aster", 1, 1, "Bat")))
	u.expect(u.Approve(t.Context()), Applied, 4, "BelMoor")
	u.refreshes(Unchanged, 4)
	u.expect(u.Approve(t.Context()), Unchanged, 4)
	u.expect(u.Reject(t.Context()), Unchanged, 4)
}

func TestApprovalCoversOnlyWhatWasShown(t *testing.T) {
	u := startUpdater(t)
	delete(u.tree, "Spawns/moor.xml")
	u.refreshes(Pending, 5, "BelMoor")
	clear(u.tree)
	u.expect(u.Approve(t.Context()), Pending, 5, "Aster", "BelMoor")
	u.expect(u.Approve(t.Context()), Applied, 0, "Aster", "BelMoor")
}

func TestRejectionHoldsForExactlyThoseFiles(t *testing.T) {
	u := startUpdater(t)
	delete(u.tree, "Spawns/moor.xml")
	u.refreshes(Pending, 5, "BelMoor")
	u.expect(u.Reject(t.Context()), Rejected, 5, "BelMoor")
	u.withoutWrites(func() { u.refreshes(Rejected, 5, "BelMoor") })
	u.expect(u.Refresh(t.Context(), true), Rejected, 5, "BelMoor")

	u.tree["Spawns/new.xml"] = file(spawns())
	u.refreshes(Pending, 5, "BelMoor")
	delete(u.tree, "Spawns/new.xml")
	u.refreshes(Rejected, 5, "BelMoor")
	u.expect(u.Approve(t.Context()), Applied, 3, "BelMoor")
}

func TestFinishedCopyDropsThePendingChange(t *testing.T) {
	u := startUpdater(t)
	moor := u.tree["Spawns/moor.xml"]
	delete(u.tree, "Spawns/moor.xml")
	u.refreshes(Pending, 5, "BelMoor")
	u.tree["Spawns/moor.xml"] = moor
	u.refreshes(Unchanged, 5)
	u.withoutWrites(func() { u.refreshes(Unchanged, 5) })

	u.tree["Spawns/moor.xml"] = file(spawns(point("BELMOOR", 1, 1, "Toad"), point("BELMOOR", 1, 1, "Toad"), point("BELMOOR", 1, 1)))
	u.refreshes(Applied, 6)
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
	u := startUpdater(t)
	fails := func(r Report, cause string) {
		t.Helper()
		u.expect(r, Unavailable, 5)
		if len(r.Warnings) != 1 || !strings.Contains(r.Warnings[0], cause) {
			t.Errorf("warnings %q do not name %q", r.Warnings, cause)
		}
	}
	u.tree["Spawns/new.xml"] = file(spawns(point("Aster", 1, 1, "Bat")))
	fails(NewUpdater(Source{Root: lockedFolder{u.tree, "Spawns"}}, u.db).Refresh(t.Context(), false), "Spawns: permission denied")
	fails(NewUpdater(Source{Root: os.DirFS(filepath.Join(t.TempDir(), "gone"))}, u.db).Refresh(t.Context(), false), "open")
	u.withoutWrites(func() { fails(u.Status(t.Context()), "readonly") })

	u.tree["Spawns/cut.xml"] = file("<Spawns>\n<Points>")
	fails(u.Status(t.Context()), "Spawns/cut.xml:2: the file ends inside <Points>")
	fails(u.Approve(t.Context()), "Spawns/cut.xml")
	delete(u.tree, "Spawns/cut.xml")
	u.expect(u.Status(t.Context()), Applied, 6)
}

func TestFailedWriteLeavesTheChangePending(t *testing.T) {
	u := startUpdater(t)
	delete(u.tree, "Spawns/moor.xml")
	u.refreshes(Pending, 5, "BelMoor")
	u.exec("CREATE TRIGGER full BEFORE INSERT ON atlas BEGIN SELECT raise(ABORT, 'disk full'); END")
	u.expect(u.Approve(t.Context()), Unavailable, 5)
	u.withoutWrites(func() { u.refreshes(Pending, 5, "BelMoor") })
}

func TestNoFilesIsUnavailable(t *testing.T) {
	u := updaterTest{T: t, Updater: newUpdater(t, Source{Root: fstest.MapFS{"Scripts/A.cs": file("")}})}
	same(t, "warnings", u.refreshes(Unavailable, 0).Warnings, []string{errNoFiles.Error()})
}

func TestOversizedFileIsRefusedUnread(t *testing.T) {
	err := readAll(nil, []sourceFile{{path: "Spawns/big.xml", size: maxFileBytes + 1}})
	same(t, "error", err.Error(), "read Spawns/big.xml: larger than the limit of 128 MB for one atlas file")
}

func TestDamagedAtlasIsDerivedAgain(t *testing.T) {
	u := startUpdater(t)
	u.exec("UPDATE atlas SET body = substr(body, 1, 200)")
	a, report, err := u.Current(t.Context())
	same(t, "error", err, nil)
	same(t, "points", len(a.Points), 5)
	u.expect(report, Applied, 5)
}

func TestRevampedIsReadUnlessTurnedOff(t *testing.T) {
	u := startUpdater(t)
	u.tree["RevampedSpawns/a.xml"] = file(spawns(point("Aster", 1, 1, "Bat")))
	same(t, "at first", u.refreshes(Applied, 6).Revamped, true)
	u.expect(must(u.SetRevamped(t.Context(), false)), Applied, 5)
	same(t, "saved", u.refreshes(Unchanged, 5).Revamped, false)
	u.expect(must(u.SetRevamped(t.Context(), true)), Applied, 6)
}

func TestProcessesShareADatabase(t *testing.T) {
	u := startUpdater(t)
	u.tree["Spawns/new.xml"] = file(spawns(point("Aster", 1, 1, "Bat")))
	var group sync.WaitGroup
	for range 3 {
		other := NewUpdater(u.source, openDB(t, u.db.Path))
		group.Go(func() { same(t, "points", other.Refresh(t.Context(), false).Counts.Points, 6) })
	}
	group.Wait()
	u.refreshes(Unchanged, 6)
}

// openFixture opens a copy of a stored database. The fixtures' trees are the sample tree as version1Tree gives it.
func openFixture(t *testing.T, name string, tree fstest.MapFS) updaterTest {
	path := filepath.Join(t.TempDir(), "shard.db")
	same(t, "error", os.WriteFile(path, must(os.ReadFile("testdata/"+name)), 0o600), nil)
	return updaterTest{t, NewUpdater(Source{Root: tree}, openDB(t, path)), tree}
}

func version1Tree() fstest.MapFS {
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
		u := openFixture(t, name, version1Tree())
		delete(u.tree, "Spawns/moor.xml")
		report := u.refreshes(Rejected, points, "BelMoor")
		same(t, "points if approved", report.Held.Counts.Points, 4)
		u.withoutWrites(func() { u.refreshes(Rejected, points, "BelMoor") })
		a, _, err := u.Current(t.Context())
		same(t, "error", err, nil)
		same(t, "place", a.Rows(SpawnFilter{Creature: "Toad"})[0].Place, "Fen")
		built, _ := derive(version1Tree())
		same(t, "point", a.Points[0].Location, built.Points[0].Location)
		same(t, "region", a.Regions[0].Location, built.Regions[0].Location)
		same(t, "landmark", a.Landmarks[0].Location, built.Landmarks[0].Location)
		same(t, "altar", a.Altars[0].Location, built.Altars[0].Location)
	}
}

func TestFirstStoredFormatIsDerivedAgain(t *testing.T) {
	same(t, "never chosen", openFixture(t, "shard-v1.db", version1Tree()).refreshes(Applied, 6).Revamped, true)
	same(t, "turned off", openFixture(t, "shard-v1-revamped-off.db", version1Tree()).refreshes(Applied, 5).Revamped, false)
}

func TestOneStoredAtlasServesAnyRoot(t *testing.T) {
	u := startUpdater(t)
	u.tree["Spawns/bad.xml"] = file(spawns(point("", 1, 1)))
	u.refreshes(Applied, 5)
	delete(u.tree, "Spawns/moor.xml")
	u.expect(u.Reject(t.Context()), Rejected, 5, "BelMoor")

	parent := fstest.MapFS{}
	for name, f := range u.tree {
		parent["Pack/"+name] = f
	}
	a, report, err := NewUpdater(Source{parent, "Pack"}, u.db).Current(t.Context())
	same(t, "error", err, nil)
	u.expect(report, Rejected, 5, "BelMoor")
	same(t, "paths", []string{a.Points[0].File, report.Held.RemovedFiles[0], report.Warnings[0]}, []string{
		"Pack/Spawns/aster.xml", "Pack/Spawns/moor.xml", `Pack/Spawns/bad.xml:2: left out the spawner "s": it has no <Map>`,
	})
}
