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

// AtlasSettings are the user's choices about a shard's atlas.
type AtlasSettings struct {
	Revamped bool `json:"revamped" doc:"Whether RevampedSpawns is read"`
}

// updateAtlas makes a handler of a method of the atlas's updater.
func updateAtlas(method func(*atlas.Updater, context.Context) atlas.Report) handler[struct{}, atlas.Report] {
	return func(ctx context.Context, session *workbench.Session, _ *struct{}) (atlas.Report, error) {
		return method(session.Atlas.Updater, ctx), nil
	}
}

func refreshAtlas(ctx context.Context, session *workbench.Session, in *struct {
	Force bool `query:"force"`
}) (atlas.Report, error) {
	return session.Atlas.Updater.Refresh(ctx, in.Force), nil
}

type atlasSettingsInput = jsonBody[AtlasSettings]

func setAtlasSettings(ctx context.Context, session *workbench.Session, in *atlasSettingsInput) (atlas.Report, error) {
	return session.Atlas.Updater.SetRevamped(ctx, in.Body.Revamped)
}

// queryAtlas makes a handler of a query method of the atlas.
func queryAtlas[Out any](query func(*atlas.Atlas, atlas.SpawnFilter) Out) handler[atlas.SpawnFilter, Out] {
	return func(ctx context.Context, session *workbench.Session, filter *atlas.SpawnFilter) (out Out, err error) {
		spawns, err := session.Atlas.For(ctx, *filter)
		if err != nil {
			return out, err
		}
		return query(spawns, *filter), nil
	}
}

func exportAtlas(format string) handler[atlas.SpawnFilter, []byte] {
	return func(ctx context.Context, session *workbench.Session, filter *atlas.SpawnFilter) ([]byte, error) {
		spawns, err := session.Atlas.For(ctx, *filter)
		if err != nil {
			return nil, err
		}
		var data bytes.Buffer
		err = spawns.Export(&data, format, *filter)
		return data.Bytes(), err
	}
}

func listSpawnedClasses(ctx context.Context, session *workbench.Session, in *struct {
	Creature string `query:"creature" required:"true"`
}) ([]index.Class, error) {
	return session.Atlas.SpawnedClasses(ctx, in.Creature)
}

func getAtlasFile(_ context.Context, session *workbench.Session, in *fileInput) (string, error) {
	text, err := atlas.SourceOf(session.Shard).Text(in.File)
	if errors.Is(err, fs.ErrNotExist) {
		err = errs.NotFoundf("%s is not among the shard's spawn, region and location files", in.File)
	}
	return text, err
}

func listAtlasFacets(ctx context.Context, session *workbench.Session, _ *struct{}) ([]workbench.AtlasFacet, error) {
	return session.Radar.Facets(ctx)
}

func getAtlasSpot(ctx context.Context, session *workbench.Session, in *struct {
	Facet string `query:"facet" required:"true"`
	X     int    `query:"x" minimum:"-2147483648" maximum:"2147483647"`
	Y     int    `query:"y" minimum:"-2147483648" maximum:"2147483647"`
}) (atlas.Spot, error) {
	spawns, err := session.Atlas.For(ctx, atlas.SpawnFilter{Facet: in.Facet})
	if err != nil {
		return atlas.Spot{}, err
	}
	return spawns.At(in.Facet, in.X, in.Y), nil
}

func getRadarTile(ctx context.Context, session *workbench.Session, in *struct {
	Facet  string `query:"facet" required:"true"`
	Level  int    `query:"level" minimum:"0" maximum:"5" doc:"A pixel stands for 2^level game tiles each way"`
	Column int    `query:"column" minimum:"0" maximum:"255"`
	Row    int    `query:"row" minimum:"0" maximum:"255"`
}) ([]byte, error) {
	return session.Radar.Tile(ctx, in.Facet, in.Level, in.Column, in.Row)
}
