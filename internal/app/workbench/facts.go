package workbench

import (
	"context"
	"strings"

	"artificers-scrollwork/internal/analysis/catalog"
	"artificers-scrollwork/internal/analysis/facts"
	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/shard/index"
	"artificers-scrollwork/internal/sim"
)

// Facts runs the constructor of an item or mobile class, which may be named as Class takes it.
func (s *Session) Facts(ctx context.Context, name string) (*facts.Facts, error) {
	return simulate(ctx, s, func(snapshot *index.Snapshot, rev sim.Revision) (*facts.Facts, error) {
		class, err := snapshot.Resolve(name)
		if err != nil {
			return nil, errs.NotFoundf("%w", err)
		}
		return facts.Of(ctx, rev, class.Name)
	})
}

// AllFacts returns the facts of every class that has any. It runs only what the index does not hold already.
func (s *Session) AllFacts(ctx context.Context) ([]*facts.Facts, error) {
	snapshot, err := s.Scripts(ctx)
	if err != nil {
		return nil, err
	}
	if _, err := s.runConstructors(ctx, snapshot, nil); err != nil {
		return nil, err
	}
	return catalog.All(ctx, s.Index)
}

// Catalog lists the classes of a kind ("item", "mobile", or "" for both) whose facts have been found so far.
// An item with no name of its own has the client's.
func (s *Session) Catalog(ctx context.Context, kind string) ([]catalog.Entry, error) {
	entries, err := catalog.Entries(ctx, s.Index, kind)
	c, _ := s.Client() // the list is of use without it
	if c == nil {
		c = client.Empty()
	}
	clilocs, _ := c.Clilocs("")
	for i, e := range entries {
		if e.Name == "" {
			entries[i].Name, _ = clilocs.Text(e.Label)
		}
	}
	return entries, err
}

// CreatureNames gives, for each body, what the creatures that can have it are called: each one's name in the game,
// without its article, and its class's short name. It knows the classes whose facts have been found so far.
func (s *Session) CreatureNames(ctx context.Context) (map[int][]string, error) {
	creatures, err := catalog.Creatures(ctx, s.Index)
	names := map[int][]string{}
	for _, creature := range creatures {
		if name := strings.TrimPrefix(strings.TrimPrefix(creature.Name, "a "), "an "); name != "" {
			names[creature.Body] = append(names[creature.Body], name)
		}
		names[creature.Body] = append(names[creature.Body], (&index.Class{Name: creature.Class}).ShortName())
	}
	return names, err
}
