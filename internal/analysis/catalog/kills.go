package catalog

import (
	"context"
	"fmt"
	"math"

	"artificers-scrollwork/internal/analysis/loot"
	"artificers-scrollwork/internal/base/store"
)

// Kills is what a small sample of a creature's deaths gave.
type Kills struct {
	Class string `json:"class"`
	Kills int    `json:"kills"`
	Gold  Gold   `json:"gold"`
	Drops []Drop `json:"drops"`
	Exact bool   `json:"exact" doc:"nothing unknown was met, and no death threw"`
	// Art has the item id of each drop, for the classes whose facts cannot be found.
	Art map[string]int `json:"art"`
}

// Gold is the gold in a corpse.
type Gold struct {
	Mean float64 `json:"mean"`
	Min  int     `json:"min"`
	Max  int     `json:"max"`
}

// Drop says how often a creature's death gives an item.
type Drop struct {
	Class      string  `json:"class"`
	Share      float64 `json:"share" doc:"of the sampled kills"`
	MeanAmount float64 `json:"meanAmount"`
	IsRare     bool    `json:"isRare,omitempty" doc:"in no sampled kill, but a kill with chosen dice gave it"`
	IsReward   bool    `json:"isReward,omitempty" doc:"it goes to the killer, and not into the corpse"`
}

// Chance says in words how often it drops.
func (d Drop) Chance() string {
	if d.IsRare {
		return "rare"
	}
	return fmt.Sprintf("%.0f%%", 100*d.Share)
}

// SampleOf returns the request for the kills that the catalog keeps of a creature.
// There are a thousand creatures, so they are few.
func SampleOf(class string) loot.Request {
	return loot.Request{Class: class, Kills: SampledKills, Search: 4}
}

// SampledKills is how many kills a stored share comes from.
const SampledKills = 20

// AddKills takes a creature's loot.
func (found *Findings) AddKills(l *loot.Loot) {
	kills := &Kills{
		Class: l.Class, Kills: l.Kills, Gold: Gold{l.Gold.Mean, l.Gold.Min, l.Gold.Max}, Drops: []Drop{},
		Art: map[string]int{},		Exact: l.Exact && l.Exception == nil,
	}
	r := record{class: l.Class, kind: killsRecord, data: kills}
	add := func(drops []loot.Drop, isReward bool) {
		for _, each := range drops {
			drop := Drop{each.Class, each.Share, math.Round(each.MeanAmount*10) / 10, each.IsRare, isReward}
			kills.Drops = append(kills.Drops, drop)
			kills.Art[each.Class] = each.Art
			drop.Class = l.Class
			r.link(each.Class, droppedBy, drop)
		}
	}
	add(l.Drops, false)
	add(l.Rewards, true)
	found.records = append(found.records, r)
	found.Dependencies = append(found.Dependencies, l.Uses...)
}

// AllKills returns the stored kills of every creature, by class.
func AllKills(ctx context.Context, db store.Querier) ([]*Kills, error) {
	return recordsOf[*Kills](ctx, db, killsRecord)
}
