package workbench

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"
	"time"

	"artificers-scrollwork/internal/analysis/atlas"
	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/shard/index"
)

// TopicAtlas is the topic of a change to the atlas or to its status.
const TopicAtlas = "atlas"

// atlasPoll is how often the atlas files' sizes and times are compared. They are few, and polling
// also sees a folder that is replaced whole, a network share, and an approval given in another process.
const atlasPoll = 500 * time.Millisecond

var (
	atlasKeeper Slot[*atlas.Updater]
	atlasIsDue  Slot[*atomic.Bool]
)

func init() {
	onOpen(func(s *Session) {
		s.Go("Watching the spawn files", func(ctx context.Context, _ func(done, total int)) error {
			s.watchAtlas(ctx)
			return nil
		})
	})
	onScriptsChanged(func(s *Session, _ []string) {
		// Scripts register the facets, and one of them numbers those of the Premium spawner.
		atlasMaps.Reset(s)
		s.scriptsSaved().Store(true)
	})
}

// scriptsSaved tells the next poll to read the atlas files again, once however many saves there were.
func (s *Session) scriptsSaved() *atomic.Bool {
	flag, _ := atlasIsDue.Get(s, func() (*atomic.Bool, error) { return new(atomic.Bool), nil }) // cannot fail
	return flag
}

// AtlasUpdater returns the keeper of the shard's atlas, which refreshes, approves and rejects.
func (s *Session) AtlasUpdater() *atlas.Updater {
	keeper, _ := atlasKeeper.Get(s, func() (*atlas.Updater, error) { // cannot fail
		return atlas.NewUpdater(atlas.SourceOf(s.Shard), s.UserData), nil
	})
	return keeper
}

// Atlas returns the atlas of the shard's files, or the previous one while they are unreadable or a change is held back.
func (s *Session) Atlas(ctx context.Context) (*atlas.Atlas, error) {
	a, _, err := s.AtlasUpdater().Current(ctx)
	return a, err
}

// ErrNoAtlas means that the shard's atlas files cannot be read, and that no earlier atlas is stored.
// It names no file, since the gateway shows it to anyone.
var ErrNoAtlas = errors.New("there is no atlas yet, because its files could not be read")

// AtlasFor is Atlas for a question, which an empty atlas would answer wrongly. It fails with ErrNoAtlas,
// or with errs.ErrNotFound if the filter names a facet that the atlas lacks.
func (s *Session) AtlasFor(ctx context.Context, filter atlas.SpawnFilter) (*atlas.Atlas, error) {
	a, report, err := s.AtlasUpdater().Current(ctx)
	switch {
	case err != nil:
		return nil, err
	case report.Failed():
		return nil, ErrNoAtlas
	case filter.Facet == "":
		return a, nil
	}
	if _, ok := a.Facet(filter.Facet); !ok {
		return nil, errs.NotFoundf("the atlas has no facet %q; it has [%s]", filter.Facet, strings.Join(a.Facets, ", "))
	}
	return a, nil
}

// AskAtlas makes a request handler of a question about the part of the atlas that a filter selects.
func AskAtlas[Out any](ask func(*atlas.Atlas, atlas.SpawnFilter) Out) func(context.Context, *Session, *atlas.SpawnFilter) (Out, error) {
	return func(ctx context.Context, s *Session, filter *atlas.SpawnFilter) (out Out, err error) {
		a, err := s.AtlasFor(ctx, *filter)
		if err != nil {
			return out, err
		}
		return ask(a, *filter), nil
	}
}

// SpawnedClasses lists the mobiles and items with a spawn entry's name, which the server matches in any case.
func (s *Session) SpawnedClasses(ctx context.Context, creature string) ([]index.Class, error) {
	snapshot, err := s.Scripts(ctx)
	if err != nil {
		return nil, err
	}
	found := []index.Class{}
	for _, c := range snapshot.Classes() {
		short := c.Name[strings.LastIndexByte(c.Name, '.')+1:]
		if (c.IsMobile || c.IsItem) && (strings.EqualFold(short, creature) || strings.EqualFold(c.Name, creature)) {
			found = append(found, c)
		}
	}
	return found, nil
}

func (s *Session) watchAtlas(ctx context.Context) {
	// What the page shows of a report. Applied and unchanged look the same there.
	shown := func() string {
		r := s.AtlasUpdater().Status(ctx)
		if r.Status == atlas.Applied {
			r.Status, r.RemovedFacets = atlas.Unchanged, nil
		}
		return fmt.Sprint(r.Status, r.Version, r.Revamped, r.RemovedFacets, r.Warnings, r.Held)
	}
	ticker := time.NewTicker(atlasPoll)
	defer ticker.Stop()
	for before := shown(); ; {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		if s.scriptsSaved().Swap(false) {
			s.AtlasUpdater().Refresh(ctx, false)
		}
		if now := shown(); now != before {
			before = now
			atlasMaps.Reset(s)
			s.Notify(TopicAtlas)
		}
	}
}
