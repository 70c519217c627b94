package play

import (
	"context"
	"fmt"
	"slices"
	"strconv"
)

// The kinds of Change.
const (
	itemChange  = "item"
	statChange  = "stat"
	skillChange = "skill"
)

// holding is a number that the player has: a stat, a skill, or the amount of a class of item.
type holding struct {
	kind, name string
	code       string // what an expect calls it
	amount     float64
	art, hue   int
}

// holdings reads them without leaving a trace. It returns nil if a script keeps it from its end.
func (s *Stage) holdings(ctx context.Context) (complete []holding) {
	s.probe(ctx, func() {
		var all []holding
		places := map[string]int{}
		for _, item := range s.carried() {
			class := item.Type.Symbol
			at, isListed := places[class.FullName()]
			if !isListed {
				at, places[class.FullName()] = len(all), len(all)
				all = append(all, holding{
					kind: itemChange, name: class.Name, code: class.FullName(),
					art: s.artOf(item), hue: s.number(item, "Hue"),
				})
			}
			all[at].amount += float64(s.number(item, "Amount"))
		}
		for _, each := range s.stats() {
			all = append(all, holding{kind: statChange, name: each.Name, code: each.Code, amount: each.Value})
		}
		for _, each := range s.skills() {
			all = append(all, holding{kind: skillChange, name: each.Name, code: each.Code, amount: each.Value})
		}
		complete = all
	})
	return complete
}

// changesBetween compares what one player had at two moments.
func (s *Stage) changesBetween(before, after []holding) (changes []Change) {
	if before == nil || after == nil {
		return nil
	}
	add := func(of holding, from, to float64) {
		if from == to {
			return
		}
		amount := strconv.FormatFloat(to, 'f', -1, 64)
		expect := fmt.Sprintf("expect %s == %s", of.code, amount)
		if class := s.classNamed(of.name); of.kind == itemChange && class != nil && class.FullName() == of.code {
			expect = fmt.Sprintf("expect item %s %s", of.name, amount)
		} else if of.kind == itemChange {
			expect = fmt.Sprintf("expect item %s %s", of.code, amount)
		}
		change := Change{Kind: of.kind, Name: of.name, From: from, To: to, Art: of.art, Hue: of.hue, Expect: expect}
		changes = append(changes, change)
	}
	had := map[string]float64{}
	for _, each := range before {
		had[each.code] = each.amount
		if !slices.ContainsFunc(after, func(other holding) bool { return other.code == each.code }) {
			add(each, each.amount, 0)
		}
	}
	for _, each := range after {
		add(each, had[each.code], each.amount)
	}
	return changes
}
