package server

import (
	"bytes"
	"context"
	"errors"
	"io/fs"

	"artificers-scrollwork/internal/analysis/atlas"
	"artificers-scrollwork/internal/app/workbench"
	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/shard/index"
)

func init() {
	addRoutes(atlasKeeperRoutes)
	addRoutes(atlasQueryRoutes)
	addRoutes(atlasMapRoutes)
}

// AtlasSettings are the user's choices about a shard's atlas.
type AtlasSettings struct {
	Revamped bool `json:"revamped" doc:"Whether RevampedSpawns is read"`
}

func atlasKeeperRoutes(s *Server) {
	keeperRoute := func(pattern, id, summary string, act func(*atlas.Updater, context.Context) atlas.Report) {
		route(s, pattern, id, summary, func(ctx context.Context, session *workbench.Session, _ *struct{}) (atlas.Report, error) {
			return act(session.AtlasUpdater(), ctx), nil
		})
	}
	keeperRoute("GET /api/atlas/status", "getAtlasStatus", "The atlas's counts, and any change that is held back", (*atlas.Updater).Status)
	keeperRoute("POST /api/atlas/approve", "approveAtlas", "Apply a change that removes a facet", (*atlas.Updater).Approve)
	keeperRoute("POST /api/atlas/reject", "rejectAtlas", "Keep the atlas as it is until the files change again", (*atlas.Updater).Reject)

	type refreshInput struct {
		Force bool `query:"force"`
	}
	route(s, "POST /api/atlas/refresh", "refreshAtlas", "Derive the atlas again",
		func(ctx context.Context, session *workbench.Session, in *refreshInput) (atlas.Report, error) {
			return session.AtlasUpdater().Refresh(ctx, in.Force), nil
		})
	route(s, "PUT /api/atlas/settings", "setAtlasSettings", "Choose which sets of spawn files are read",
		func(ctx context.Context, session *workbench.Session, in *jsonBody[AtlasSettings]) (atlas.Report, error) {
			return session.AtlasUpdater().SetRevamped(ctx, in.Body.Revamped)
		})
}

func atlasQueryRoutes(s *Server) {
	route(s, "GET /api/atlas/creatures", "listAtlasCreatures", "The spawned types", workbench.AskAtlas((*atlas.Atlas).Creatures))
	route(s, "GET /api/atlas/places", "listAtlasPlaces", "The places", workbench.AskAtlas((*atlas.Atlas).Places))
	route(s, "GET /api/atlas/spawns", "listAtlasSpawns", "How much of each creature spawns in each place", workbench.AskAtlas((*atlas.Atlas).Rows))
	route(s, "GET /api/atlas/records", "selectAtlasRecords", "Spawn points, region spawns, regions, landmarks and altars",
		workbench.AskAtlas((*atlas.Atlas).Select))

	for _, format := range []string{atlas.FormatCSV, atlas.FormatGeoJSON} {
		rawRoute(s, "GET /api/atlas/export."+format, "exportAtlas-"+format, "The atlas as a ."+format+" file", atlas.ContentType(format),
			func(ctx context.Context, session *workbench.Session, filter *atlas.SpawnFilter) ([]byte, error) {
				a, err := session.AtlasFor(ctx, *filter)
				if err != nil {
					return nil, err
				}
				var data bytes.Buffer
				err = a.Export(&data, format, *filter)
				return data.Bytes(), err
			})
	}

	type classInput struct {
		Creature string `query:"creature" required:"true"`
	}
	route(s, "GET /api/atlas/classes", "listSpawnedClasses", "The mobiles and items that a spawn entry's name may mean",
		func(ctx context.Context, session *workbench.Session, in *classInput) ([]index.Class, error) {
			return session.SpawnedClasses(ctx, in.Creature)
		})

	type fileInput struct {
		File string `query:"file" required:"true"`
	}
	route(s, "GET /api/atlas/file", "getAtlasFile", "The text of one of the atlas's files",
		func(_ context.Context, session *workbench.Session, in *fileInput) (string, error) {
			text, err := atlas.SourceOf(session.Shard).Text(in.File)
			if errors.Is(err, fs.ErrNotExist) {
				err = errs.NotFoundf("%s is not among the shard's spawn, region and location files", in.File)
			}
			return text, err
		})
}

func atlasMapRoutes(s *Server) {
	route(s, "GET /api/atlas/facets", "listAtlasFacets", "The facets",
		func(ctx context.Context, session *workbench.Session, _ *struct{}) ([]workbench.AtlasFacet, error) {
			return session.AtlasFacets(ctx)
		})
	route(s, "GET /api/atlas/overview", "getAtlasOverview", "What the map of a facet draws", workbench.AskAtlas((*atlas.Atlas).Overview))

	type spotInput struct {
		Facet string `query:"facet" required:"true"`
		X     int    `query:"x" minimum:"-2147483648" maximum:"2147483647"`
		Y     int    `query:"y" minimum:"-2147483648" maximum:"2147483647"`
	}
	route(s, "GET /api/atlas/spot", "getAtlasSpot", "What is on one tile",
		func(ctx context.Context, session *workbench.Session, in *spotInput) (atlas.Spot, error) {
			a, err := session.AtlasFor(ctx, atlas.SpawnFilter{Facet: in.Facet})
			if err != nil {
				return atlas.Spot{}, err
			}
			return a.At(in.Facet, in.X, in.Y), nil
		})

	type tileInput struct {
		Facet  string `query:"facet" required:"true"`
		Level  int    `query:"level" minimum:"0" maximum:"5" doc:"A pixel stands for 2^level game tiles each way"`
		Column int    `query:"column" minimum:"0" maximum:"255"`
		Row    int    `query:"row" minimum:"0" maximum:"255"`
	}
	rawRoute(s, "GET /api/atlas/radar.png", "getRadarTile", "A square of 256 pixels of a facet's ground, in radar colours", "image/png",
		func(ctx context.Context, session *workbench.Session, in *tileInput) ([]byte, error) {
			return session.RadarTile(ctx, in.Facet, in.Level, in.Column, in.Row)
		})
}
