package trade

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// The most that a loop may take.
const (
	maxDepth  = 3 // of things that are crafted from crafted things
	maxCrafts = 12
	maxAmount = 1000 // of one resource
	maxPlans  = 3    // for one item
)

// Plan is a way to gain gold, going by the prices alone. Prove tries it.
type Plan struct {
	Goods Goods
	Buyer Deal
}

// Deal is one vendor's offer.
type Deal struct {
	Vendor string
	Offer
}

// Goods is a way to come by one of an item: from a Seller, or else by a Recipe from Parts.
type Goods struct {
	Class  string
	Seller *Deal
	Recipe *Recipe
	Parts  []Part
	// Tool is what the recipe is crafted with, and Wear the gold that one use of it costs, if a vendor sells one.
	Tool string
	Wear float64

	cost   int
	crafts int
}

// Part is an amount of some goods.
type Part struct {
	Goods
	Amount int
}

// Plans lists, for each item that seems to sell for more than it costs, the ways to try, the best first.
func Plans(vendors []*Vendor, crafts []*Craft) (plans [][]Plan) {
	ways, buyers := map[string][]Goods{}, map[string][]Deal{}
	for _, v := range vendors {
		for _, offer := range v.Sells {
			if !offer.IsRestricted {
				goods := Goods{Class: offer.Class, Seller: &Deal{v.Class, offer}, cost: offer.Price}
				ways[offer.Class] = append(ways[offer.Class], goods)
			}
		}
		for _, offer := range v.Buys {
			buyers[offer.Class] = append(buyers[offer.Class], Deal{v.Class, offer})
		}
	}
	for class, goods := range craftedGoods(ways, crafts) {
		ways[class] = append(ways[class], goods)
	}
	for _, class := range slices.Sorted(maps.Keys(buyers)) {
		buyer := slices.MinFunc(buyers[class], func(a, b Deal) int {
			return cmp.Or(b.MaxPrice-a.MaxPrice, compareDeals(a, b))
		})
		slices.SortFunc(ways[class], compareGoods)
		var some []Plan
		costsTheSame := func(a, b Goods) bool { return compareCosts(a, b) == 0 }
		for _, goods := range slices.CompactFunc(ways[class], costsTheSame) {
			if goods.cost < buyer.MaxPrice && len(some) < maxPlans {
				some = append(some, Plan{goods, buyer})
			}
		}
		if some != nil {
			plans = append(plans, some)
		}
	}
	return plans
}

// compareDeals prefers an offer that always holds, and then the plainest vendor.
func compareDeals(a, b Deal) int {
	return cmp.Or(len(a.Terms())-len(b.Terms()), strings.Count(a.Vendor, ".")-strings.Count(b.Vendor, "."),
		len(a.Vendor)-len(b.Vendor), cmp.Compare(a.Vendor, b.Vendor))
}

// compareCosts puts buying before crafting, since that loop needs no skill.
func compareCosts(a, b Goods) int {
	return cmp.Or(min(a.crafts, 1)-min(b.crafts, 1), a.cost-b.cost)
}

func compareGoods(a, b Goods) int {
	order := compareCosts(a, b)
	if order == 0 && a.Seller != nil {
		return compareDeals(*a.Seller, *b.Seller)
	}
	return order
}

// craftedGoods finds the cheapest way to craft each item from what vendors sell.
func craftedGoods(sold map[string][]Goods, crafts []*Craft) map[string]Goods {
	cheapest, crafted := map[string]Goods{}, map[string]Goods{}
	for class, ways := range sold {
		cheapest[class] = slices.MinFunc(ways, compareGoods)
	}
	bought := maps.Clone(cheapest)
	keep := func(in map[string]Goods, goods Goods) {
		if known, isKnown := in[goods.Class]; !isKnown || goods.cost < known.cost {
			in[goods.Class] = goods
		}
	}
	for range maxDepth {
		for _, system := range crafts {
			tool, wear := cheapestTool(system, bought)
			for i := range system.Recipes {
				goods, isPossible := craftFrom(&system.Recipes[i], cheapest)
				if isPossible && tool != "" {
					goods.Tool, goods.Wear = tool, wear
					keep(crafted, goods)
				}
			}
		}
		for _, goods := range crafted {
			keep(cheapest, goods)
		}
	}
	return crafted
}

// cheapestTool returns the tool whose use costs least. If none is sold, any will do.
func cheapestTool(system *Craft, bought map[string]Goods) (class string, wear float64) {
	isSold := false
	for _, tool := range system.Tools {
		goods, isKnown := bought[tool.Class]
		cost := float64(goods.cost) / float64(max(tool.Uses, 1))
		if class == "" || isKnown && (!isSold || cost < wear) {
			class, wear, isSold = tool.Class, cost, isKnown
		}
	}
	return class, wear
}

func craftFrom(recipe *Recipe, cheapest map[string]Goods) (goods Goods, isPossible bool) {
	goods = Goods{Class: recipe.Class, Recipe: recipe, crafts: 1}
	for _, resource := range recipe.Resources {
		var choices []Goods
		for _, class := range append([]string{resource.Class}, resource.Or...) {
			if choice, isKnown := cheapest[class]; isKnown && class != recipe.Class {
				choices = append(choices, choice)
			}
		}
		if choices == nil || resource.Amount < 0 || resource.Amount > maxAmount {
			return goods, false
		}
		best := slices.MinFunc(choices, func(a, b Goods) int { return a.cost - b.cost })
		goods.Parts = append(goods.Parts, Part{best, resource.Amount})
		goods.cost += best.cost * resource.Amount
		goods.crafts += best.crafts * resource.Amount
	}
	return goods, goods.crafts <= maxCrafts && goods.Parts != nil
}
