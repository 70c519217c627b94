package server

import (
	"context"

	"artificers-scrollwork/internal/analysis/tables"
	"artificers-scrollwork/internal/app/workbench"
)

// TableAnswer is a table of all the things of one kind.
type TableAnswer struct {
	tables.Table
	Partial bool `json:"partial" doc:"the scripts are still being gone through"`
}

func getTable(ctx context.Context, session *workbench.Session, in *struct {
	Name string `path:"name" enum:"creatures,weapons,armor,recipes"`
}) (TableAnswer, error) {
	table, isPartial, err := session.Catalog.Table(ctx, in.Name)
	if err != nil {
		return TableAnswer{}, err
	}
	return TableAnswer{*table, isPartial}, nil
}
