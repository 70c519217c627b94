package workbench

import (
	"context"
	"slices"

	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/client/asset"
)

var assetShelf Slot[*asset.Shelf]

// Assets returns the records and pictures of the client's files as they are now.
func (s *Session) Assets() (*asset.Library, error) {
	c, err := s.Client()
	if err != nil {
		return nil, err
	}
	if c == nil {
		if err := s.ClientGone(); err != nil {
			return nil, errs.NotFoundf("%w", err)
		}
		return nil, errs.NotFoundf("no game client was found; choose its folder in Config, or pass --client")
	}
	shelf, err := assetShelf.Get(s, func() (*asset.Shelf, error) { return &asset.Shelf{}, nil })
	if err != nil {
		return nil, err
	}
	return shelf.Of(c), nil
}

// SearchAssets brings the asset index up to date, and searches it.
func (s *Session) SearchAssets(ctx context.Context, query asset.Query) (asset.Matches, error) {
	library, err := s.Assets()
	if err != nil {
		return asset.Matches{}, err
	}
	index := asset.Index{Library: library, DB: s.Index}
	// The rebuild outlives a request that the next keystroke cancels.
	err = s.Track("Indexing the client", func(report func(done, total int)) error { return index.Refresh(s.ctx, report) })
	if err != nil {
		return asset.Matches{}, err
	}
	if len(query.Kinds) == 0 || slices.Contains(query.Kinds, asset.Body) {
		index.BodyNames, err = s.CreatureNames(ctx)
		if err != nil {
			return asset.Matches{}, err
		}
	}
	return index.Search(ctx, query)
}

// AssetRecord describes an asset. A body that the client does not name is called after a creature that has it.
func (s *Session) AssetRecord(ctx context.Context, request asset.Request) (*asset.Record, error) {
	library, err := s.Assets()
	if err != nil {
		return nil, err
	}
	record, err := library.Record(request)
	if err != nil || request.Kind != asset.Body || record.Name != "" {
		return record, err
	}
	names, err := s.CreatureNames(ctx)
	if len(names[request.ID]) > 0 {
		record.Name = names[request.ID][0]
	}
	return record, err
}
