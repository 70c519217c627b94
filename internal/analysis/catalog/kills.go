package catalog

import (
	"context"
	"fmt"
	"math"
	"slices"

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
	Kills      int     `json:"kills" doc:"how many those were"`
	MeanAmount float64 `json:"meanAmount"`
	IsRare     bool    `json:"isRare,omitempty" doc:"in no sampled kill, but a kill with chosen dice gave it"`
	IsReward   bool    `json:"isReward,omitempty" doc:"it goes to the killer, and not into the corpse"`
	IsCarved   bool    `json:"isCarved,omitempty" doc:"a knife gets it from the corpse; its share is 0"`
	IsInexact  bool    `json:"isInexact,omitempty" doc:"the kills met something unknown, or one threw"`
}

// Chance says in words how often it drops.
func (d Drop) Chance() string {
	switch {
	case d.IsCarved:
		return "carved"
	case d.IsRare:
		return "rare"
	}
	return fmt.Sprintf("%.0f%% of %d kills", 100*d.Share, d.Kills)
}

func (d Drop) likelihood() float64 {
	if d.IsCarved {
		return 1
	}
	return d.Share
}

// SampleOf returns the request for the kills that the catalog keeps of a creature. There are a thousand creatures,
// so they are few, and fewer still where each corpse is full.
func SampleOf(class string) loot.Request {
	return loot.Request{Class: class, Kills: SampledKills, MaxItems: 120, Search: 4}
}

// SampledKills is the most kills that a stored share comes from.
const SampledKills = 20

// AddKills takes a creature's loot.
func (found *Findings) AddKills(l *loot.Loot) {
	kills := &Kills{
		Class: l.Class, Kills: l.Kills, Gold: Gold{l.Gold.Mean, l.Gold.Min, l.Gold.Max}, Drops: []Drop{},
		Art: map[string]int{}, Exact: l.Exact && l.Exception == nil,
	}
	r := record{class: l.Class, kind: killsRecord, data: kills}
	add := func(drop Drop, art int) {
		item := drop.Class
		drop.Kills, drop.IsInexact = l.Kills, !kills.Exact
		kills.Drops, kills.Art[item] = append(kills.Drops, drop), art
		drop.Class = l.Class
		r.link(item, droppedBy, drop)
	}
	for i, each := range slices.Concat(l.Drops, l.Rewards) {
		amount := math.Round(each.MeanAmount*10) / 10
		drop := Drop{Class: each.Class, Share: each.Share, MeanAmount: amount, IsRare: each.IsRare}
		drop.IsReward = i >= len(l.Drops)
		add(drop, each.Art)
	}
	for _, each := range l.Carved {
		add(Drop{Class: each.Class, MeanAmount: float64(each.MinAmount+each.MaxAmount) / 2, IsCarved: true}, each.Art)
	}
	found.records = append(found.records, r)
	found.Dependencies = append(found.Dependencies, l.Uses...)
}

// AllKills returns the stored kills of every creature, by class.
func AllKills(ctx context.Context, db store.Querier) ([]*Kills, error) {
	return recordsOf[*Kills](ctx, db, killsRecord)
}
