package design

import (
	"slices"

	"artificers-scrollwork/internal/analysis/origin"
	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/client/gump"
)

// reorder moves the statement that adds an element to the other side of the one that adds another. Where the first
// needs a variable that is declared between them, the second moves instead.
func (p *planner) reorder(element, past int) (*Choice, error) {
	if a, b := p.Elements[element].Page, p.Elements[past].Page; a != b {
		return nil, refusef("one element is on page %d and the other on page %d, which decides their order", a, b)
	}
	own, other, areSiblings := siblings(p.Elements[element].Stack, p.Elements[past].Stack)
	if !areSiblings {
		return nil, refusef("one loop or statement adds both elements, so their order is not written anywhere")
	}
	judge := func(choice *Choice, after []gump.DrawCall) error {
		places, isSameSet := p.match(after)
		if !isSameSet {
			return refusef("moving the statement at %s would change more than the order", placeOf(own.span))
		}
		if (places[element] < places[past]) == (element < past) {
			return refusef("moving the statement at %s would not change the order", placeOf(own.span))
		}
		choice.Selected = []int{places[element]}
		choice.Affects = slices.DeleteFunc(p.elementsOf(own), func(i int) bool { return i == element })
		return nil
	}
	return p.firstThatWorks([]attempt{
		{Choice: moving(own, other), judge: judge},
		{Choice: moving(other, own), judge: judge},
	})
}

func moving(moved, past statement) Choice {
	code := withComment(moved.span).Text()
	insertion := insertAfter(past.span, code)
	if past.span.Start < moved.span.Start {
		insertion = insertBefore(past.span, code)
	}
	return Choice{
		Title: titleOf("move", []statement{moved}), Edits: []src.Edit{moved.cut(), insertion},
		places: []*origin.Place{moved.Place},
	}
}

// siblings finds the two statements of one block at which two stacks part.
func siblings(a, b []*origin.Frame) (ofA, ofB statement, areFound bool) {
	for i := 1; i <= min(len(a), len(b)); i++ {
		frameA, frameB := a[len(a)-i], b[len(b)-i]
		if frameA == frameB {
			continue
		}
		for _, ofA := range statementsAround(frameA) {
			for _, ofB := range statementsAround(frameB) {
				if ofA.node != ofB.node && slices.Contains(ofA.list, ofB.node) {
					return ofA, ofB, true
				}
			}
		}
		break
	}
	return ofA, ofB, false
}

// match finds each element among the same ones in another order.
func (g *Gump) match(after []gump.DrawCall) (places []int, isSameSet bool) {
	free := map[gump.DrawCall][]int{}
	for i := range after {
		free[after[i].Unplaced()] = append(free[after[i].Unplaced()], i)
	}
	for i := range g.Elements {
		key := g.Elements[i].Unplaced()
		if len(free[key]) == 0 {
			return nil, false
		}
		places, free[key] = append(places, free[key][0]), free[key][1:]
	}
	return places, len(after) == len(g.Elements)
}
