package workbench

import (
	"context"

	"artificers-scrollwork/internal/analysis/catalog"
	"artificers-scrollwork/internal/analysis/tables"
	"artificers-scrollwork/internal/base/errs"
)

// Table lays out what has been found so far of the creatures, weapons, armor or recipes.
// It also reports whether more is still to come.
func (c *Catalog) Table(ctx context.Context, name string) (table *tables.Table, isPartial bool, err error) {
	switch name {
	case "creatures":
		isPartial = c.IsPartialIn(catalog.KillsJob)
		table, err = c.thingsTable(ctx, tables.Creatures, true)
	case "weapons":
		isPartial = c.IsPartialIn(catalog.FactsJob)
		table, err = c.thingsTable(ctx, tables.Weapons, false)
	case "armor":
		isPartial = c.IsPartialIn(catalog.FactsJob)
		table, err = c.thingsTable(ctx, tables.Armor, false)
	case "recipes":
		isPartial = c.IsPartialIn(catalog.TradeJob)
		table, err = c.recipesTable(ctx)
	default:
		err = errs.NotFoundf("there is no table %s", name)
	}
	return table, isPartial, err
}

func (c *Catalog) thingsTable(ctx context.Context, things tables.Things, hasGold bool) (*tables.Table, error) {
	entries, err := c.Entries(ctx, "")
	if err != nil {
		return nil, err
	}
	all, err := catalog.OfKinds(ctx, c.db, things.Kinds)
	var kills []*catalog.Kills
	if err == nil && hasGold {
		kills, err = c.Kills(ctx)
	}
	if err != nil {
		return nil, err
	}
	return things.Table(all, entries, kills), nil
}

func (c *Catalog) recipesTable(ctx context.Context) (*tables.Table, error) {
	entries, err := c.Entries(ctx, "")
	if err != nil {
		return nil, err
	}
	crafts, err := c.Crafts(ctx)
	if err != nil {
		return nil, err
	}
	return tables.Recipes(crafts, entries), nil
}
