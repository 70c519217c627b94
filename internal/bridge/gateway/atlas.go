package gateway

import (
	"context"
	"slices"

	"artificers-scrollwork/internal/analysis/atlas"
	"artificers-scrollwork/internal/bridge/protocol"
)

// queryAtlas makes a handler of a query method of the atlas.
func queryAtlas[Out any](g *Gateway, query func(*atlas.Atlas, atlas.SpawnFilter) Out) handler[atlas.SpawnFilter, Out] {
	return func(ctx context.Context, filter *atlas.SpawnFilter) (out Out, err error) {
		spawns, err := g.source.Atlas(ctx, *filter)
		if err != nil {
			return out, err
		}
		return query(spawns, *filter), nil
	}
}

func facetSummaries(spawns *atlas.Atlas, filter atlas.SpawnFilter) []atlas.FacetSummary {
	return spawns.Select(filter).FacetSummaries()
}

type updaterMethod func(*atlas.Updater, context.Context) atlas.Report

// updateAtlas makes a handler of a method of the atlas's updater.
func (g *Gateway) updateAtlas(method updaterMethod) handler[noInput, atlas.Report] {
	return func(ctx context.Context, _ *noInput) (atlas.Report, error) {
		updater, err := g.source.AtlasUpdater(ctx)
		if err != nil {
			return atlas.Report{}, err
		}
		report := method(updater, ctx)
		if !slices.Contains(callerOf(ctx).Scopes, protocol.ScopeStaff) {
			report.Warnings, report.Held = []string{}, nil // they may name the host's files
		}
		return report, nil
	}
}

func (g *Gateway) refreshAtlas(ctx context.Context, in *noInput) (atlas.Report, error) {
	refresh := func(updater *atlas.Updater, ctx context.Context) atlas.Report { return updater.Refresh(ctx, false) }
	return g.updateAtlas(refresh)(ctx, in)
}
