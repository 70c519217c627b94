package workbench

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"sync/atomic"
	"time"

	"artificers-scrollwork/internal/analysis/atlas"
	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/base/store"
	"artificers-scrollwork/internal/shard"
	"artificers-scrollwork/internal/shard/index"
)

// atlasPollInterval is how often the atlas files' sizes and times are compared. They are few, and polling
// also sees a folder that is replaced whole, a network share, and an approval given in another process.
const atlasPollInterval = 500 * time.Millisecond

// Atlas answers questions about the shard's spawns, regions and places.
type Atlas struct {
	Updater *atlas.Updater // refreshes the atlas, and approves or rejects a change that is held back

	shard        *shard.Shard
	scripts      *Scripts
	needsRefresh atomic.Bool
}

func newAtlas(s *shard.Shard, scripts *Scripts, userData *store.DB) *Atlas {
	return &Atlas{Updater: atlas.NewUpdater(atlas.SourceOf(s), userData), shard: s, scripts: scripts}
}

// ErrNoAtlas means that the shard's atlas files cannot be read, and that no earlier atlas is stored.
// It names no file, since the gateway shows it to anyone.
var ErrNoAtlas = errors.New("there is no atlas yet, because its files could not be read")

// For returns the atlas to answer a question from. An empty atlas would answer wrongly, so it fails with ErrNoAtlas
// if there is none, and with errs.ErrNotFound if the filter names a facet that the atlas lacks.
func (a *Atlas) For(ctx context.Context, filter atlas.SpawnFilter) (*atlas.Atlas, error) {
	current, report, err := a.Updater.Current(ctx)
	switch {
	case err != nil:
		return nil, err
	case report.Failed():
		return nil, ErrNoAtlas
	case filter.Facet == "":
		return current, nil
	}
	if _, ok := current.Facet(filter.Facet); !ok {
		facets := strings.Join(current.Facets, ", ")
		return nil, errs.NotFoundf("the atlas has no facet %q; it has [%s]", filter.Facet, facets)
	}
	return current, nil
}

// SpawnFile returns the text of one of the shard's spawn files.
func (a *Atlas) SpawnFile(path string) (string, error) {
	text, err := atlas.SourceOf(a.shard).Text(path)
	if errors.Is(err, fs.ErrNotExist) {
		return "", errs.NotFoundf("the shard has no spawn file %s", path)
	}
	return text, err
}

// SpawnedClasses lists the mobiles and items with a spawn entry's name, which the server matches in any case.
func (a *Atlas) SpawnedClasses(ctx context.Context, creature string) ([]index.Class, error) {
	snapshot, err := a.scripts.Snapshot(ctx)
	if err != nil {
		return nil, err
	}
	found := []index.Class{}
	for _, class := range snapshot.Classes() {
		if (class.IsMobile || class.IsItem) && hasSpawnName(class, creature) {
			found = append(found, class)
		}
	}
	return found, nil
}

// hasSpawnName reports whether a spawner would take a name for a class: its short or full name, in any letter case.
func hasSpawnName(class index.Class, name string) bool {
	return strings.EqualFold(class.ShortName(), name) || strings.EqualFold(class.Name, name)
}

// requestRefresh tells the next poll that scripts were saved, once however often it is called.
func (a *Atlas) requestRefresh() { a.needsRefresh.Store(true) }

// watch calls changed whenever the atlas or its status has changed, until ctx ends.
func (a *Atlas) watch(ctx context.Context, changed func()) {
	before := a.visibleStatus(ctx)
	for sleep(ctx, atlasPollInterval) {
		if a.needsRefresh.Swap(false) {
			a.Updater.AfterScriptSave(ctx)
		}
		if now := a.visibleStatus(ctx); now != before {
			before = now
			changed()
		}
	}
}

// visibleStatus sums up what the page shows of the atlas's status. Applied and unchanged look the same there.
func (a *Atlas) visibleStatus(ctx context.Context) string {
	r := a.Updater.Status(ctx)
	if r.Status == atlas.Applied {
		r.Status = atlas.Unchanged
		r.RemovedFacets = nil
	}
	return fmt.Sprint(r.Status, r.Version, r.Revamped, r.RemovedFacets, r.Warnings, r.Held)
}
