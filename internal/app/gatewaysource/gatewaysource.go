// Package gatewaysource lets the gateway read the shard and the client that a workbench has open.
package gatewaysource

import (
	"context"
	"errors"
	"slices"

	"artificers-scrollwork/internal/analysis/atlas"
	"artificers-scrollwork/internal/analysis/wiki"
	"artificers-scrollwork/internal/app/workbench"
	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/bridge/gateway"
	"artificers-scrollwork/internal/client/asset"
)

// source answers from the workbench's current session. FollowClient and Poses are the workbench's own.
type source struct{ *workbench.Workbench }

// New returns a workbench as the gateway's source.
func New(bench *workbench.Workbench) gateway.Source { return source{bench} }

func (s source) IsClientChosen(ctx context.Context) (bool, error) {
	session, err := s.Session(ctx)
	if err != nil {
		return false, err
	}
	chosen := []workbench.Origin{workbench.FromFlag, workbench.FromSettings, workbench.FromShard}
	return slices.Contains(chosen, session.Client.From), nil
}

func (s source) Assets(ctx context.Context) (*asset.Library, error) {
	session, err := s.Session(ctx)
	switch {
	case err != nil:
		return nil, err
	case session.Client.Dir == "":
		return nil, gateway.ErrNoClient
	case session.Client.Gone() != nil:
		return nil, gateway.ErrClientGone
	}
	return session.Assets.Library()
}

func (s source) CreatureLook(ctx context.Context, name string) (body, hue int, err error) {
	session, err := s.Session(ctx)
	if err != nil {
		return 0, 0, err
	}
	look, err := session.Creatures.Look(session.Context(), name)
	return look.Body, look.Hue, err
}

func (s source) PlayerBodies(ctx context.Context) ([]int, error) {
	session, err := s.Session(ctx)
	if err != nil {
		return nil, err
	}
	return session.Creatures.PlayerBodies(session.Context())
}

func (s source) Atlas(ctx context.Context, filter atlas.SpawnFilter) (*atlas.Atlas, error) {
	session, err := s.Session(ctx)
	if err != nil {
		return nil, err
	}
	spawns, err := session.Atlas.For(ctx, filter)
	if errors.Is(err, workbench.ErrNoAtlas) {
		return nil, errs.WithKind(err, gateway.ErrNoAtlas)
	}
	return spawns, err
}

func (s source) Wiki(ctx context.Context) (*wiki.Wiki, error) {
	session, err := s.Session(ctx)
	if err != nil {
		return nil, err
	}
	served, err := session.Wiki.Served(ctx)
	if errors.Is(err, workbench.ErrWikiPending) {
		return nil, errs.WithKind(err, gateway.ErrNoWiki)
	}
	return served, err
}

func (s source) AtlasUpdater(ctx context.Context) (*atlas.Updater, error) {
	session, err := s.Session(ctx)
	if err != nil {
		return nil, err
	}
	return session.Atlas.Updater, nil
}
