package workbench

import (
	"context"
	"slices"
	"strings"
	"sync"

	"artificers-scrollwork/internal/analysis/catalog"
	"artificers-scrollwork/internal/analysis/facts"
	"artificers-scrollwork/internal/base/store"
	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/shard"
	"artificers-scrollwork/internal/shard/index"
)

// Catalog knows the facts of every item and creature, which classes use each asset, and where items come from.
// A live session keeps it current in the background; see catalog_update.go.
type Catalog struct {
	shard  *shard.Shard
	runs   *Runs
	db     *store.DB
	tasks  *tasks
	isLive bool

	wanted   chan struct{} // closed by want
	wantOnce sync.Once
	wake     chan struct{} // holds a value while an update is due
	progress jobProgress
	filling  sync.Mutex // held by a command that brings jobs up to date
	filler   *catalogUpdater

	mu           sync.Mutex
	cancelUpdate context.CancelFunc
	dataDigest   string // of the Config and Data files, when the latest update began
}

func newCatalog(s *shard.Shard, runs *Runs, db *store.DB, tasks *tasks, isLive bool) *Catalog {
	return &Catalog{
		shard: s, runs: runs, db: db, tasks: tasks, isLive: isLive,
		wanted: make(chan struct{}), wake: make(chan struct{}, 1),
	}
}

// want lets the background work begin. It runs every constructor, which takes minutes and memory.
func (c *Catalog) want() { c.wantOnce.Do(func() { close(c.wanted) }) }

// IsPartial reports whether a live session is still on its first pass over the scripts, so answers may lack some.
func (c *Catalog) IsPartial() bool { return c.IsPartialIn(catalog.UsesJob) }

// IsPartialIn is IsPartial for what one job finds.
func (c *Catalog) IsPartialIn(job catalog.Job) bool { return c.isLive && !c.progress.hasFinished(job) }

// jobs lists every job, in the order in which they are done.
func (c *Catalog) jobs(in inputs) []*catalogJob {
	return []*catalogJob{c.factsJob(in), c.usesJob(in), c.tradeJob(in), c.killsJob(in)}
}

// fill brings some jobs up to date for a command. A live session only makes sure that its background work has begun.
func (c *Catalog) fill(ctx context.Context, in inputs, ids ...catalog.Job) error {
	if c.isLive {
		c.want()
		return nil
	}
	c.filling.Lock()
	defer c.filling.Unlock()
	if c.filler == nil {
		c.filler = newCatalogUpdater(c)
	}
	jobs, err := c.filler.moveTo(in)
	if err != nil {
		return err
	}
	for _, job := range jobs {
		if !slices.Contains(ids, job.id) {
			continue
		}
		if _, err := c.runPass(ctx, job, nil); err != nil {
			return err
		}
	}
	return nil
}

// complete is fill, except that a live session waits for its background work.
func (c *Catalog) complete(ctx context.Context, in inputs, ids ...catalog.Job) error {
	err := c.fill(ctx, in, ids...)
	for _, id := range ids {
		if c.isLive && err == nil {
			err = c.progress.await(ctx, id)
		}
	}
	return err
}

// AllFacts returns the facts of every class that has any. It runs only what the index does not hold already.
func (c *Catalog) AllFacts(ctx context.Context) ([]*facts.Facts, error) {
	return answer(ctx, c.runs, func(in inputs) ([]*facts.Facts, error) {
		if err := c.complete(ctx, in, catalog.FactsJob); err != nil {
			return nil, err
		}
		return catalog.All(ctx, c.db)
	})
}

// Entries lists the classes of a kind ("item", "mobile", or "" for both) whose facts have been found so far.
// An item with no name of its own has the client's.
func (c *Catalog) Entries(ctx context.Context, kind string) ([]catalog.Entry, error) {
	c.want()
	entries, err := catalog.Entries(ctx, c.db, kind)
	gameClient, _ := c.runs.client.Current() // the list is of use without it
	if gameClient == nil {
		gameClient = client.Empty()
	}
	clilocs, _ := gameClient.Clilocs("")
	for i, entry := range entries {
		if entry.Name == "" {
			entries[i].Name, _ = clilocs.Text(entry.Label)
		}
	}
	return entries, err
}

// Uses lists the classes that have been found so far to use an asset.
func (c *Catalog) Uses(ctx context.Context, kind string, id int) ([]catalog.Use, error) {
	c.want()
	return catalog.Uses(ctx, c.db, kind, id)
}

// creatureNames gives, for each body, what the creatures that can have it are called: each one's name in the game,
// without its article, and its class's short name. It knows the classes whose facts have been found so far.
func (c *Catalog) creatureNames(ctx context.Context) (map[int][]string, error) {
	c.want()
	creatures, err := catalog.Creatures(ctx, c.db)
	names := map[int][]string{}
	for _, creature := range creatures {
		name := strings.TrimPrefix(strings.TrimPrefix(creature.Name, "a "), "an ")
		if name != "" {
			names[creature.Body] = append(names[creature.Body], name)
		}
		class := index.Class{Name: creature.Class}
		names[creature.Body] = append(names[creature.Body], class.ShortName())
	}
	return names, err
}
