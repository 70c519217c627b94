package gateway

import (
	"context"
	"errors"
	"net/http"
	"slices"

	"artificers-scrollwork/internal/analysis/atlas"
	"artificers-scrollwork/internal/app/workbench"
	"artificers-scrollwork/internal/bridge/protocol"
)

func init() { addRoutes(atlasRoutes) }

func atlasRoutes(g *Gateway) {
	atlasQuery(g, "creatures", "The spawned types", (*atlas.Atlas).Creatures)
	atlasQuery(g, "places", "The places", (*atlas.Atlas).Places)
	atlasQuery(g, "spawns", "How much of each creature spawns in each place", (*atlas.Atlas).Rows)
	atlasQuery(g, "records", "Spawn points, region spawns, regions, landmarks and altars", (*atlas.Atlas).Select)
	atlasQuery(g, "facets", "The facets", func(a *atlas.Atlas, f atlas.SpawnFilter) []atlas.FacetSummary {
		return a.Select(f).FacetSummaries()
	})

	atlasReport(g, "GET", "status", "The atlas's counts, and any change that is held back", protocol.ScopeRead, (*atlas.Updater).Status)
	atlasReport(g, "POST", "approve", "Apply a change that removes a facet", protocol.ScopeStaff, (*atlas.Updater).Approve)
	atlasReport(g, "POST", "reject", "Keep the atlas as it is until the files change again", protocol.ScopeStaff, (*atlas.Updater).Reject)
	atlasReport(g, "POST", "refresh", "Compare the files' contents now, and apply any change", protocol.ScopeStaff,
		func(k *atlas.Updater, ctx context.Context) atlas.Report { return k.Refresh(ctx, false) })
}

func atlasQuery[Out any](g *Gateway, name, summary string, ask func(*atlas.Atlas, atlas.SpawnFilter) Out) {
	answer := workbench.AskAtlas(ask)
	route(g, endpoint{Pattern: "GET /v1/atlas/" + name, ID: "atlas-" + name, Summary: summary, Scope: protocol.ScopeRead},
		func(ctx context.Context, filter *atlas.SpawnFilter) (out Out, err error) {
			session, err := g.session(ctx)
			if err != nil {
				return out, err
			}
			out, err = answer(ctx, session, filter)
			if errors.Is(err, workbench.ErrNoAtlas) {
				err = newProblem(http.StatusServiceUnavailable, "no_atlas", err.Error())
			}
			return out, err
		})
}

func atlasReport(g *Gateway, method, name, summary string, scope protocol.Scope, act func(*atlas.Updater, context.Context) atlas.Report) {
	route(g, endpoint{Pattern: method + " /v1/atlas/" + name, ID: "atlas-" + name, Summary: summary, Scope: scope},
		func(ctx context.Context, _ *struct{}) (atlas.Report, error) {
			session, err := g.session(ctx)
			if err != nil {
				return atlas.Report{}, err
			}
			report := act(session.AtlasUpdater(), ctx)
			if !slices.Contains(callerOf(ctx).Scopes, protocol.ScopeStaff) {
				report.Warnings, report.Held = []string{}, nil // they may name the host's files
			}
			return report, nil
		})
}
