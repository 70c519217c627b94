package loot

import (
	"fmt"
	"strings"

	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/sim"
)

// Loot is what some kills of one class of creature gave. Each margin is half of a 95% confidence interval.
type Loot struct {
	Class    string   `json:"class"`
	File     string   `json:"file"`
	Kills    int      `json:"kills" doc:"those that ended in a death; every figure is of these"`
	Survived int      `json:"survived" doc:"how often the creature did not die"`
	Failed   int      `json:"failed" doc:"how often spawning or killing it threw, or never ended"`
	Trouble  string   `json:"trouble,omitempty" doc:"says in words what survived or failed"`
	Luck     int      `json:"luck"`
	Facet    string   `json:"facet"`
	Facets   []string `json:"-"` // all that the shard has

	Gold      Gold      `json:"gold"`
	Drops     []Drop    `json:"drops" doc:"what the corpses held at any depth, the commonest first"`
	Rewards   []Drop    `json:"rewards" doc:"what went straight to the killer"`
	Carved    []Yield   `json:"carved" doc:"what a dagger got from the few corpses that were carved"`
	Unreached []Mention `json:"unreached" doc:"items that its own death code makes, on a condition that no kill met"`

	Exact     bool           `json:"exact" doc:"nothing unknown was met, and no kill failed"`
	Notes     []sim.Note     `json:"notes"`
	Exception *sim.Exception `json:"exception,omitempty" doc:"the first that a kill threw"`

	// Uses has the code that the kills executed, and the files whose lines the result names.
	// After a save, the loot can differ only if Changes.Touch(Uses) or sim.Startup.MayDiffer.
	Uses []model.Key `json:"-"`
}

// Gold is the coins in a corpse.
type Gold struct {
	Mean      float64 `json:"mean"`
	Min       int     `json:"min"`
	Max       int     `json:"max"`
	Deviation float64 `json:"deviation"`
	Margin    float64 `json:"margin" doc:"of the mean"`
	Spread    []Bin   `json:"spread"`
}

// Bin is how many corpses held from Min to Max coins.
type Bin struct {
	Min   int `json:"min"`
	Max   int `json:"max"`
	Kills int `json:"kills"`
}

// Drop is one class of item. Its amounts are of the corpses that held any, and its look and line of the first.
type Drop struct {
	Class        string  `json:"class"`
	Share        float64 `json:"share" doc:"the part of the corpses that held one"`
	Margin       float64 `json:"margin" doc:"of the share"`
	MeanAmount   float64 `json:"meanAmount"`
	AmountMargin float64 `json:"amountMargin"`
	MinAmount    int     `json:"minAmount"`
	MaxAmount    int     `json:"maxAmount"`
	IsRare       bool    `json:"rare" doc:"no sampled kill gave one, but a kill with steered dice did"`
	sim.Look
	src.Location
}

// Yield is a class of item that carving gave.
type Yield struct {
	Class     string `json:"class"`
	MinAmount int    `json:"minAmount"`
	MaxAmount int    `json:"maxAmount"`
	sim.Look
}

// Mention is a line that would make an item.
type Mention struct {
	Class string `json:"class"`
	src.Location
}

// Looks points at the look of each item in the result.
func (l *Loot) Looks() (looks []*sim.Look) {
	for _, drops := range [][]Drop{l.Drops, l.Rewards} {
		for i := range drops {
			looks = append(looks, &drops[i].Look)
		}
	}
	for i := range l.Carved {
		looks = append(looks, &l.Carved[i].Look)
	}
	return looks
}

func (l *Loot) describeTrouble() string {
	var sentences []string
	tries := l.Kills + l.Survived + l.Failed
	if l.Survived > 0 {
		const text = "It survived %d of %d tries: it is invulnerable, or its OnBeforeDeath refused."
		sentences = append(sentences, fmt.Sprintf(text, l.Survived, tries))
	}
	switch {
	case l.Failed > 0 && l.Exception != nil:
		const text = "Spawning and killing it threw in %d of %d tries, which would crash the server: %s."
		sentences = append(sentences, fmt.Sprintf(text, l.Failed, tries, l.Exception.Summary()))
	case l.Failed > 0:
		sentences = append(sentences, "A kill could not be run to its end, so no more were tried.")
	case l.Exception != nil:
		const text = "With rare luck of the dice, a kill throws and would crash the server: %s."
		sentences = append(sentences, fmt.Sprintf(text, l.Exception.Summary()))
	}
	return strings.Join(sentences, " ")
}

// fileKeys returns the keys of the files that the result points into, where any edit may move a line.
func (l *Loot) fileKeys() []model.Key {
	keys := append(sim.FileKeys(l.Notes, l.Exception), model.FileKey(l.File))
	for _, drops := range [][]Drop{l.Drops, l.Rewards} {
		for _, drop := range drops {
			keys = append(keys, model.FileKey(drop.File))
		}
	}
	for _, mention := range l.Unreached {
		keys = append(keys, model.FileKey(mention.File))
	}
	return keys
}
