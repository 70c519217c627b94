package workbench

import (
	"context"
	"errors"
	"slices"
	"strings"

	"artificers-scrollwork/internal/analysis/catalog"
	"artificers-scrollwork/internal/analysis/facts"
	"artificers-scrollwork/internal/analysis/trade"
	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/shard/dialect"
	"artificers-scrollwork/internal/shard/index"
)

// Sources is where the objects of a class come from, as far as the catalog has got.
type Sources struct {
	catalog.Sources
	Partial bool `json:"partial" doc:"the scripts are still being gone through"`
}

// Sources says where an item or animal comes from. The class may be named as Scripts.Class takes it.
// A command first brings the catalog up to date.
func (c *Catalog) Sources(ctx context.Context, name string) (*Sources, error) {
	return answer(ctx, c.runs, func(in inputs) (*Sources, error) {
		class, err := resolveThing(in.snapshot, name)
		if err != nil {
			return nil, err
		}
		if !class.IsItem && !class.IsMobile {
			return nil, errs.BadRequestf("%s is neither an item nor a mobile", class.Name)
		}
		jobs := []catalog.Job{catalog.UsesJob, catalog.TradeJob}
		if class.IsItem {
			jobs = append(jobs, catalog.KillsJob)
		}
		if err := c.fill(ctx, in, jobs...); err != nil {
			return nil, err
		}
		isPartial := slices.ContainsFunc(jobs, c.IsPartialIn)
		found, err := catalog.SourcesOf(ctx, c.db, class.Name)
		if err != nil {
			return nil, err
		}
		trade.Localize(found.Crafted, in.texts())
		trade.Localize(found.IngredientOf, in.texts())
		return &Sources{*found, isPartial}, nil
	})
}

// resolveThing is resolveClass, except that it also knows the items and mobiles of the built-in core.
func resolveThing(snapshot *index.Snapshot, name string) (*index.Class, error) {
	class, err := resolveClass(snapshot, name)
	if err == nil {
		return class, nil
	}
	snapshot.Runnable().Inspect(func(view *model.View) {
		for _, t := range view.Types() {
			isNamed := strings.EqualFold(t.Name, name) || t.FullName() == name
			if isNamed && t.Origin == symbols.BuiltIn && dialect.IsEntity(t) {
				class = &index.Class{Name: t.FullName(), IsItem: dialect.IsItem(t), IsMobile: dialect.IsMobile(t)}
				err = nil
			}
		}
	})
	return class, err
}

// texts looks up the client's English texts. It gives "" for one that is not there.
func (in inputs) texts() func(cliloc int) string {
	return func(cliloc int) (text string) {
		if in.client != nil {
			clilocs, _ := in.client.Clilocs("") // a name is of use without them
			text, _ = clilocs.Text(cliloc)
		}
		return text
	}
}

// Trade is what a class has to do with trade: at most one of its fields is set.
type Trade struct {
	Vendor *trade.Vendor `json:"vendor,omitempty"`
	Craft  *trade.Craft  `json:"craft,omitempty"`
}

// Trade runs a vendor or a craft system afresh. For any other class, the result is empty.
func (r *Runs) Trade(ctx context.Context, name string) (Trade, error) {
	return answer(ctx, r, func(in inputs) (found Trade, _ error) {
		class, err := resolveThing(in.snapshot, name)
		if err != nil || !class.IsConcrete() {
			return found, err
		}
		inherits := func(base string) bool {
			isIt := func(each index.Class) bool { return each.Name == class.Name }
			return slices.ContainsFunc(in.snapshot.Descendants(base), isIt)
		}
		switch {
		case class.IsMobile && inherits(dialect.BaseVendor):
			found.Vendor, err = trade.VendorOf(r.trader(ctx, in), class.Name)
		case !class.IsMobile && !class.IsItem && inherits(dialect.CraftSystem):
			found.Craft, err = trade.CraftOf(r.trader(ctx, in), class.Name)
		}
		if errors.Is(err, errs.ErrBadRequest) { // it cannot be made
			return Trade{}, nil
		}
		if found.Craft != nil {
			found.Craft.Localize(in.texts())
		}
		return found, err
	})
}

func (r *Runs) trader(ctx context.Context, in inputs) trade.Runner {
	return trade.Runner{Revision: r.forRequest(in), Schedule: facts.AtOnce(ctx)}
}

// Crafts lists the craft systems that have been found so far, with their recipes.
func (c *Catalog) Crafts(ctx context.Context) ([]*trade.Craft, error) {
	return answer(ctx, c.runs, func(in inputs) ([]*trade.Craft, error) {
		if err := c.fill(ctx, in, catalog.TradeJob); err != nil {
			return nil, err
		}
		crafts, err := catalog.Crafts(ctx, c.db)
		for _, system := range crafts {
			system.Localize(in.texts())
		}
		return crafts, err
	})
}

// Kills lists the sampled loot of the creatures that have been killed so far.
func (c *Catalog) Kills(ctx context.Context) ([]*catalog.Kills, error) {
	return answer(ctx, c.runs, func(in inputs) ([]*catalog.Kills, error) {
		if err := c.fill(ctx, in, catalog.KillsJob); err != nil {
			return nil, err
		}
		return catalog.AllKills(ctx, c.db)
	})
}
