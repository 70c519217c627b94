package server

import (
	"context"

	"artificers-scrollwork/internal/analysis/catalog"
	"artificers-scrollwork/internal/analysis/facts"
	"artificers-scrollwork/internal/app/workbench"
)

// CatalogList is the item and mobile classes whose facts are known.
type CatalogList struct {
	Entries []catalog.Entry `json:"entries"`
	Partial bool            `json:"partial" doc:"the scripts are still being gone through"`
}

// ClassFacts is the facts of a class, and the same as people read them.
type ClassFacts struct {
	facts.Facts
	Sections []facts.Section `json:"sections"`
}

// AssetUsers is the classes that are known to use an asset.
type AssetUsers struct {
	Uses    []catalog.Use `json:"uses"`
	Partial bool          `json:"partial" doc:"the scripts are still being gone through"`
}

func listFacts(ctx context.Context, session *workbench.Session, in *struct {
	Kind string `query:"kind" enum:"item,mobile"`
}) (list CatalogList, err error) {
	list.Partial = session.Catalog.IsPartial()
	list.Entries, err = session.Catalog.Entries(ctx, in.Kind)
	return list, err
}

func getFacts(ctx context.Context, session *workbench.Session, in *struct {
	Class string `path:"class"`
}) (ClassFacts, error) {
	found, err := session.Runs.Facts(ctx, in.Class)
	if err != nil {
		return ClassFacts{}, err
	}
	return ClassFacts{*found, facts.Sections(found)}, nil
}

func listAssetUses(ctx context.Context, session *workbench.Session, in *struct {
	Kind string `path:"kind" enum:"static,body,gump,sound,cliloc"`
	ID   int    `path:"id" minimum:"0"`
}) (users AssetUsers, err error) {
	users.Partial = session.Catalog.IsPartial()
	users.Uses, err = session.Catalog.Uses(ctx, in.Kind, in.ID)
	return users, err
}
