package server

import (
	"context"

	"artificers-scrollwork/internal/analysis/catalog"
	"artificers-scrollwork/internal/analysis/trade"
	"artificers-scrollwork/internal/app/workbench"
)

type classInPath struct {
	Class string `path:"class"`
}

// CraftList is the craft systems that are known.
type CraftList struct {
	Crafts  []*trade.Craft `json:"crafts"`
	Partial bool           `json:"partial" doc:"the scripts are still being gone through"`
}

func getSources(ctx context.Context, session *workbench.Session, in *classInPath) (*workbench.Sources, error) {
	return session.Catalog.Sources(ctx, in.Class)
}

func getTrade(ctx context.Context, session *workbench.Session, in *classInPath) (workbench.Trade, error) {
	return session.Runs.Trade(ctx, in.Class)
}

func listCrafts(ctx context.Context, session *workbench.Session, _ *struct{}) (list CraftList, err error) {
	list.Partial = session.Catalog.IsPartialIn(catalog.TradeJob)
	list.Crafts, err = session.Catalog.Crafts(ctx)
	return list, err
}
