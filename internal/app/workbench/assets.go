package workbench

import (
	"context"
	"slices"

	"artificers-scrollwork/internal/base/store"
	"artificers-scrollwork/internal/client/asset"
)

// Assets answers questions about the client's art and texts.
type Assets struct {
	client  *GameClient
	catalog *Catalog
	atlas   *Atlas
	db      *store.DB
	tasks   *tasks

	libraries asset.LibraryCache
}

// Library returns the records and pictures of the client's files as they are now.
func (a *Assets) Library() (*asset.Library, error) {
	c, err := a.client.required()
	if err != nil {
		return nil, err
	}
	return a.libraries.Get(c), nil
}

// Search brings the asset index up to date, and searches it.
func (a *Assets) Search(ctx context.Context, query asset.Query) (asset.Matches, error) {
	library, err := a.Library()
	if err != nil {
		return asset.Matches{}, err
	}
	index := asset.Index{Library: library, DB: a.db}
	// The rebuild outlives a request that the next keystroke cancels.
	err = a.tasks.track("Indexing the client", func(report progressFunc) error {
		return index.Refresh(a.tasks.ctx, report)
	})
	if err != nil {
		return asset.Matches{}, err
	}
	if len(query.Kinds) == 0 || slices.Contains(query.Kinds, asset.Body) {
		index.BodyNames, err = a.catalog.creatureNames(ctx)
		if err != nil {
			return asset.Matches{}, err
		}
	}
	return index.Search(ctx, query)
}

// Record describes an asset. A body that the client does not name is called after a creature that has it.
func (a *Assets) Record(ctx context.Context, request asset.Request) (*asset.Record, error) {
	library, err := a.Library()
	if err != nil {
		return nil, err
	}
	record, err := library.Record(request)
	if err != nil || request.Kind != asset.Body || record.Name != "" {
		return record, err
	}
	names, err := a.catalog.creatureNames(ctx)
	if len(names[request.ID]) > 0 {
		record.Name = names[request.ID][0]
	}
	return record, err
}
