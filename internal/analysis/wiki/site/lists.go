package site

import (
	"cmp"
	"html/template"
	"slices"
	"strings"

	"artificers-scrollwork/internal/analysis/wiki"
)

func (w *writer) home() view {
	v := view{Title: w.Title, Subtitle: "What there is to meet, find, buy and make"}
	for _, kind := range wiki.Kinds {
		card := menuItem{Kind: kind, Title: kindTitles[kind]}
		best := -1
		for _, page := range w.wiki.Pages[kind] {
			card.Count++
			if kind == wiki.Craft {
				card.Count += len(page.Recipes) - 1
			}
			// The page with the most to say lends its picture.
			score := len(page.Drops) + len(page.Facts) + len(page.Sells) + len(page.Recipes)
			if picture := w.pictures[page.Entry]; picture != "" && score > best {
				card.Picture, best = picture, score
			}
			if kind == wiki.Place && card.Picture == "" && strings.HasSuffix(w.grounds[page.Detail].path, ".png") {
				card.Picture = w.grounds[page.Detail].path
			}
		}
		if card.Count > 0 {
			v.Cards = append(v.Cards, card)
		}
	}
	return v
}

// list is the page with a row for each of a kind.
func (w *writer) list(kind wiki.Kind) view {
	columns := map[wiki.Kind]string{
		wiki.Creature: "Creature|Hits|Damage|Gold|Taming|Mostly in",
		wiki.Item:     "Item|Kind|Cheapest|How to get it",
		wiki.Craft:    "Craft|Recipes",
		wiki.Vendor:   "Vendor|Sells|Buys|Mostly in",
		wiki.Place:    "Place|Kinds|Most of all",
	}
	v := view{Kind: kind, Title: kindTitles[kind]}
	v.addTable("", columns[kind], mapped(w.wiki.Pages[kind], func(page *wiki.Page) template.HTML {
		return row(append([]template.HTML{render("link", w.linkTo(page.Entry, ""))}, summaryOf(page)...)...)
	}))
	return v
}

func summaryOf(page *wiki.Page) []template.HTML {
	var mostly, gold, price template.HTML
	if len(page.Spawns) > 0 {
		mostly = text("%s", page.Spawns[0].Name)
	}
	if page.Gold != nil {
		gold = text("%.0f", page.Gold.Mean)
	}
	if len(page.SoldBy) > 0 {
		price = text("%d", page.SoldBy[0].Price)
	}
	fact := func(field string) template.HTML { return text("%s", page.Fact(field)) }
	switch page.Kind {
	case wiki.Creature:
		return []template.HTML{fact("HitsMax"), fact("DamageMin"), gold, fact("MinTameSkill"), mostly}
	case wiki.Item:
		return []template.HTML{text("%s", cmp.Or(page.Category, "Other")), price, text("%s", waysTo(page))}
	case wiki.Craft:
		return []template.HTML{text("%d", len(page.Recipes))}
	case wiki.Vendor:
		return []template.HTML{text("%d", len(page.Sells)), text("%d", len(page.Buys)), mostly}
	default:
		return []template.HTML{text("%d", len(page.Spawns)), mostly}
	}
}

func waysTo(item *wiki.Page) string {
	found := len(item.Spawns) + len(item.Origins)
	counts := []int{len(item.SoldBy), len(item.Recipes), len(item.DroppedBy), found, len(item.ComesFrom)}
	ways := []string{"bought", "crafted", "dropped", "found", "given"}
	for i, count := range slices.Backward(counts) {
		if count == 0 {
			ways = slices.Delete(ways, i, i+1)
		}
	}
	return strings.Join(ways, ", ")
}
