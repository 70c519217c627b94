package workbench

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"artificers-scrollwork/internal/base/store"
	"artificers-scrollwork/internal/shard"
	"artificers-scrollwork/internal/shard/index"
	"artificers-scrollwork/internal/shard/shardtest"
	"artificers-scrollwork/internal/sim"
)

const (
	helpersSource = `static class Helpers {
		public static int Art() { return %d; }
		public static int Unrelated() { return %d; } }`
	startupSource = "static class Startup { public static int Art; public static void Configure() { Art = %d; } }"
	idsSource     = "static class Ids { public const int Sign = %d; }"
	paintSource   = "static class Paint { public static void Show(Server.Gumps.Gump g, int id) { g.%s(0, 0, id); } }"
)

func newItemShard(t *testing.T) string {
	return shardtest.New(t, shardtest.Files{
		"Scripts/Helpers.cs": fmt.Sprintf(helpersSource, 1, 1),
		"Scripts/Startup.cs": fmt.Sprintf(startupSource, 2),
		"Scripts/Ids.cs":     fmt.Sprintf(idsSource, 50),
		"Scripts/Paint.cs":   fmt.Sprintf(paintSource, "AddItem"),
		"Scripts/Axe.cs":     "class Axe : Server.Item { public Axe() : base(Helpers.Art()) { } }",
		"Scripts/Bow.cs":     "class Bow : Server.Item { public Bow() : base(Startup.Art) { } }",
		"Scripts/Cap.cs":     `class Cap : Server.Item { public Cap() : base(` + artFromData + `) { } }`,
		"Scripts/Shop.cs":    "class Shop : Server.Gumps.Gump { Shop() : base(0, 0) { Paint.Show(this, Ids.Sign); } }",
		"Data/art.txt":       "3",
	})
}

const artFromData = `int.Parse(System.IO.File.ReadAllText("Data/art.txt"))`

// catalogFixture updates a catalog step by step, as a live session does in the background.
type catalogFixture struct {
	*testing.T
	bench   *Workbench
	session *Session
	updater *catalogUpdater
}

// openCatalog brings a shard's catalog up to date, and has the index log each file that is done from the start.
func openCatalog(t *testing.T, root, data string) *catalogFixture {
	f := &catalogFixture{T: t, bench: openBench(t, Options{Shard: root, Data: data})}
	f.session = sessionOf(t, f.bench)
	f.updater = newCatalogUpdater(f.session.Catalog)
	_, err := f.session.index.Exec(`CREATE TABLE IF NOT EXISTS redone (entry TEXT); DELETE FROM redone;
		CREATE TRIGGER IF NOT EXISTS log AFTER INSERT ON catalog_files
		BEGIN INSERT INTO redone VALUES (new.job || ':' || replace(new.file, 'Scripts/', '')); END`)
	shardtest.Must(t, err)
	for _, file := range f.snapshot().Files() {
		file.Text() // as a live session reads ahead
	}
	shardtest.Must(t, f.updater.update(t.Context()))
	return f
}

func (f *catalogFixture) snapshot() *index.Snapshot {
	snapshot, err := f.session.Scripts.Snapshot(f.Context())
	shardtest.Must(f, err)
	return snapshot
}

// update saves a file, updates the catalog, and returns the jobs and files that this redid, in order.
func (f *catalogFixture) update(path, text string) string {
	f.Helper()
	f.redone()
	save(f.T, f.session, path, text)
	shardtest.Must(f, f.updater.update(f.Context()))
	return f.redone()
}

func (f *catalogFixture) redone() string {
	entries, err := store.Query(f.Context(), f.session.index, func(entry *string) []any { return []any{entry} },
		"SELECT entry FROM redone ORDER BY rowid")
	shardtest.Must(f, err)
	_, err = f.session.index.Exec("DELETE FROM redone")
	shardtest.Must(f, err)
	return strings.Join(entries, " ")
}

func (f *catalogFixture) expect(what, got, want string) {
	f.Helper()
	if got != want {
		f.Errorf("%s: got %q, want %q", what, got, want)
	}
}

func (f *catalogFixture) usersOf(kind string, id int) (classes string) {
	uses, err := f.session.Catalog.Uses(f.Context(), kind, id)
	shardtest.Must(f, err)
	for _, use := range uses {
		classes += use.Class
	}
	return classes
}

// itemArt lists each item in the catalog with its art.
func itemArt(t *testing.T, s *Session) string {
	entries, err := s.Catalog.Entries(t.Context(), "item")
	shardtest.Must(t, err)
	var items []string
	for _, entry := range entries {
		items = append(items, fmt.Sprint(entry.Class, entry.Art))
	}
	return strings.Join(items, " ")
}

func TestASaveRedoesOnlyTheFactsThatRanTheChangedCode(t *testing.T) {
	t.Parallel()
	f := openCatalog(t, newItemShard(t), t.TempDir())
	f.expect("at first", itemArt(t, f.session), "Axe1 Bow2 Cap3")

	redone := f.update("Scripts/Helpers.cs", fmt.Sprintf(helpersSource, 1, 9))
	f.expect("after an unrelated body", redone, "read:Helpers.cs")

	redone = f.update("Scripts/Helpers.cs", fmt.Sprintf(helpersSource, 7, 9))
	f.expect("after the helper", redone, "read:Helpers.cs run:Axe.cs")
	f.expect("after the helper", itemArt(t, f.session), "Axe7 Bow2 Cap3")

	f.expect("while it is broken", f.update("Scripts/Helpers.cs", "static class Helpers { public"), "")
	f.update("Scripts/Helpers.cs", fmt.Sprintf(helpersSource, 1, 1))
	f.expect("once the edits are undone", itemArt(t, f.session), "Axe1 Bow2 Cap3")
}

func TestASaveThatMayAlterTheBootRedoesAllFactsAndItsOwnFirst(t *testing.T) {
	t.Parallel()
	f := openCatalog(t, newItemShard(t), t.TempDir())
	redone := f.update("Scripts/Startup.cs", fmt.Sprintf(startupSource, 8))
	f.expect("after start-up code", redone, "read:Startup.cs run:Axe.cs run:Bow.cs run:Cap.cs")
	f.expect("after start-up code", itemArt(t, f.session), "Axe1 Bow8 Cap3")

	redone = f.update("Scripts/Mace.cs", "class Mace : Server.Item { public Mace() : base(4) { } }")
	if !strings.HasPrefix(redone, "run:Mace.cs read:Mace.cs ") || !strings.Contains(redone, "run:Axe.cs") {
		t.Errorf("a new class redid %q", redone)
	}
}

func TestASaveRedoesTheUsesThatPassThroughTheChangedCode(t *testing.T) {
	t.Parallel()
	f := openCatalog(t, newItemShard(t), t.TempDir())
	f.expect("at first", f.usersOf("static", 50), "Shop")

	redone := f.update("Scripts/Paint.cs", fmt.Sprintf(paintSource, "AddImage"))
	f.expect("after the helper", redone, "read:Paint.cs read:Shop.cs")
	f.expect("the static", f.usersOf("static", 50), "")
	f.expect("the image", f.usersOf("gump", 50), "Shop")

	f.update("Scripts/Ids.cs", fmt.Sprintf(idsSource, 51))
	f.expect("after the constant", f.usersOf("gump", 51), "Shop")
}

func TestWhatASaveLeftValidIsKeptAtTheNextLaunch(t *testing.T) {
	t.Parallel()
	root, data := newItemShard(t), t.TempDir()
	f := openCatalog(t, root, data)
	f.update("Scripts/Helpers.cs", fmt.Sprintf(helpersSource, 7, 1))
	shardtest.Must(t, f.bench.Close())

	f = openCatalog(t, root, data)
	f.expect("at the launch", f.redone(), "")
	redone := f.update("Scripts/Helpers.cs", fmt.Sprintf(helpersSource, 8, 1))
	f.expect("after a save", redone, "read:Helpers.cs run:Axe.cs")
}

func TestASaveBeforeItsFileWasReadStillRedoesWhatUsesIt(t *testing.T) {
	t.Parallel()
	root, data := newItemShard(t), t.TempDir()
	past := time.Now().Add(-time.Hour) // so that the index trusts the time, and does not read the file
	shardtest.Must(t, os.Chtimes(filepath.Join(root, "Scripts", "Helpers.cs"), past, past))
	shardtest.Must(t, openCatalog(t, root, data).bench.Close())

	s := sessionOf(t, openBench(t, Options{Shard: root, Data: data}))
	updater := newCatalogUpdater(s.Catalog)
	shardtest.Must(t, updater.update(t.Context()))
	save(t, s, "Scripts/Helpers.cs", fmt.Sprintf(helpersSource, 7, 1))
	shardtest.Must(t, updater.update(t.Context()))
	if got := itemArt(t, s); got != "Axe7 Bow2 Cap3" {
		t.Errorf("the catalog has %q", got)
	}
}

func TestARescanWakesTheCatalogOnlyIfADataFileChanged(t *testing.T) {
	t.Parallel()
	root := newItemShard(t)
	f := openCatalog(t, root, t.TempDir())
	isDueAfterRescan := func() bool {
		f.session.afterFileChanges(shard.Changes{Rescan: true})
		_, err := f.session.Scripts.Reindex(false)
		shardtest.Must(t, err)
		return len(f.session.Catalog.wake) > 0
	}
	if isDueAfterRescan() {
		t.Error("an idle workbench has work to do")
	}
	shardtest.Write(t, root, shardtest.Files{"Data/art.txt": "33"})
	if !isDueAfterRescan() {
		t.Error("the data file's change was missed")
	}
	shardtest.Must(t, f.updater.update(t.Context()))
	f.expect("after the data file", itemArt(t, f.session), "Axe1 Bow2 Cap33")
}

func TestAPassThatASaveHasOvertakenStoresNothing(t *testing.T) {
	t.Parallel()
	s := sessionOf(t, openBench(t, Options{Shard: newItemShard(t)}))
	overtaken, err := s.Runs.currentInputs(t.Context())
	shardtest.Must(t, err)
	save(t, s, "Scripts/Helpers.cs", fmt.Sprintf(helpersSource, 7, 1))
	_, err = s.Runs.Facts(t.Context(), "Axe")
	shardtest.Must(t, err)

	_, err = s.Catalog.runPass(t.Context(), s.Catalog.factsJob(overtaken), nil)
	if got := itemArt(t, s); !errors.Is(err, sim.ErrOutdated) || got != "" {
		t.Errorf("the catalog has %q, after %v", got, err)
	}
}

func TestALiveCatalogFollowsSavesAndTheClient(t *testing.T) {
	t.Parallel()
	root, clientDir := newItemShard(t), t.TempDir()
	w := openBench(t, Options{Shard: root, Client: clientDir, Live: true})
	events, stop := w.Subscribe()
	defer stop()
	s := sessionOf(t, w)
	await := func(what string, isDone func() bool) {
		t.Helper()
		for timeout := time.After(12 * time.Second); !isDone(); { // sooner than the watcher's own rescan
			select {
			case <-events:
			case <-timeout:
				t.Fatalf("still waiting for %s; the catalog has %q", what, itemArt(t, s))
			}
		}
	}
	await("the first pass", func() bool { return !s.Catalog.IsPartial() })
	shardtest.Write(t, root, shardtest.Files{"Scripts/Helpers.cs": fmt.Sprintf(helpersSource, 7, 1)})
	await("the save", func() bool { return itemArt(t, s) == "Axe7 Bow2 Cap3" })

	_, err := s.index.Exec("UPDATE catalog_facts SET art = 0") // shows whether they are redone
	shardtest.Must(t, err)
	shardtest.Write(t, clientDir, shardtest.Files{"hues.mul": string(make([]byte, 708))})
	await("the client", func() bool { return itemArt(t, s) == "Axe7 Bow2 Cap3" })
}

func TestAnEditorsCatalogWaitsUntilItIsAskedFor(t *testing.T) {
	t.Parallel()
	w := openBench(t, Options{Shard: newItemShard(t), Live: true, ForEditor: true})
	events, stop := w.Subscribe()
	defer stop()
	s := sessionOf(t, w)
	_, err := s.Runs.Facts(t.Context(), "Axe") // as a hover does
	shardtest.Must(t, err)
	select {
	case <-s.Catalog.wanted:
		t.Fatal("the catalog began unasked")
	default:
	}
	for timeout := time.After(time.Minute); itemArt(t, s) != "Axe1 Bow2 Cap3"; {
		select {
		case <-events:
		case <-timeout:
			t.Fatalf("the catalog has %q", itemArt(t, s))
		}
	}
}
