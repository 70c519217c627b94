package design

import (
	"fmt"
	"slices"

	"artificers-scrollwork/internal/analysis/origin"
	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/client/gump"
)

// removal is the statements to take out for some elements.
type removal struct {
	statements []statement
	edits      []src.Edit
	removed    []int
}

func (p *planner) removal(elements []int) (r removal, err error) {
	for _, element := range elements {
		if slices.Contains(r.removed, element) {
			continue
		}
		found, err := p.statementFor(element, elements)
		if err != nil {
			return r, err
		}
		r.statements = append(r.statements, found)
		r.edits = append(r.edits, found.cut())
		r.removed = append(r.removed, p.elementsOf(found)...)
	}
	return r, nil
}

// statementFor chooses among the calls that added an element. For Least, that is the outermost of those that add the
// fewest elements besides the chosen ones.
func (p *planner) statementFor(element int, chosen []int) (best statement, err error) {
	e := &p.Elements[element]
	if len(e.Stack) == 0 {
		return best, errNoCall(element)
	}
	isChosen := func(element int) bool { return slices.Contains(chosen, element) }
	fewest := len(p.Elements)
	for i, frame := range e.Stack {
		found, isOwn := ownStatement(frame)
		others := len(slices.DeleteFunc(slices.Clone(frame.Elements), isChosen))
		if isOwn && (p.scope == Helper && i == 0 || p.scope == Caller && i == e.Own) {
			return found, nil
		}
		// Further out than the element's own frame, a call may do more than draw.
		if isOwn && i <= e.Own && others <= fewest {
			best, fewest = found, others
		}
	}
	if best.node == nil {
		at := e.Stack[0].Call
		return best, refusef("the call at %s is part of a larger statement: %s", placeOf(at), brief(at.Text()))
	}
	return best, nil
}

// remove deletes the statements that add some elements.
func (p *planner) remove(elements []int) (*Choice, error) {
	r, err := p.removal(elements)
	if err != nil {
		return nil, err
	}
	removed := sortedSet(r.removed)
	judge := func(choice *Choice, after []gump.DrawCall) error {
		if left := len(p.Elements) - len(removed); len(after) != left {
			const format = "without the call at %s, the gump would have %d elements, and not %d"
			return refusef(format, placeOf(r.statements[0].span), len(after), left)
		}
		for i := range p.Elements {
			gone, isGone := slices.BinarySearch(removed, i)
			if isGone && !slices.Contains(elements, i) || !isGone && !p.isSame(i, &after[i-gone]) {
				choice.Affects = append(choice.Affects, i)
			}
		}
		return nil
	}
	choice := Choice{Title: titleOf("remove", r.statements), Edits: r.edits, places: placesOf(r.statements)}
	return p.firstThatWorks([]attempt{{Choice: choice, judge: judge}})
}

func titleOf(verb string, statements []statement) string {
	first := statements[0]
	if len(statements) > 1 {
		return fmt.Sprintf("%s %d statements in %s", verb, len(statements), first.Name)
	}
	return fmt.Sprintf("%s %s in %s", verb, brief(first.span.Text()), first.Name)
}

func placesOf(statements []statement) (places []*origin.Place) {
	for _, each := range statements {
		places = append(places, each.Place)
	}
	return places
}
