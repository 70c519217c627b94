package design

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"artificers-scrollwork/internal/analysis/origin"
	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/client/gump"
)

// fieldOf names one field of one element.
type fieldOf struct {
	element int
	field   string
}

// maxEntryTrials is how many of a table's equal entries are tried before the table is given up.
const maxEntryTrials = 4

// put gives fields their values.
func (p *planner) put(puts []Put) (*Choice, error) {
	goals, err := p.goalsOf(puts)
	if err != nil {
		return nil, err
	}
	if len(goals) == 0 {
		return &Choice{Title: "nothing changes", Layout: p.Layout}, nil
	}
	choice, expected, err := p.reach(goals)
	if err != nil || p.scope != Least || len(choice.Affects) <= expected {
		return choice, err
	}
	// The source had uses that tracing did not see, so the element's own call may do better.
	inner := *p
	inner.scope, inner.banned = Helper, nil
	other, _, err := inner.reach(goals)
	if err == nil && len(other.Affects) < len(choice.Affects) {
		return other, nil
	}
	if IsRefusal(err) {
		err = nil
	}
	return choice, err
}

// reach tries the best sources for some goals, and then the next best for those that were missed.
// It also returns how many other elements the edit was expected to change at the least.
func (p *planner) reach(goals []goal) (choice *Choice, expected int, err error) {
	p.banned = map[src.Span]bool{}
	var first error
	for trial := range maxTrials {
		picks, err := p.pickAll(goals)
		if err != nil {
			return nil, 0, cmp.Or(first, err)
		}
		choice, missed, err := p.tryPicks(goals, picks)
		if !IsRefusal(err) {
			for _, pick := range picks {
				expected = max(expected, pick.others%harm)
			}
			return choice, expected, err
		}
		first = cmp.Or(first, err)
		p.ban(picks, missed)
		if trial+1 == maxEntryTrials {
			p.banEntries(goals)
		}
	}
	return nil, 0, first
}

// pickAll chooses the sources to rewrite. A goal needs none of its own where another's rewriting reaches it.
func (p *planner) pickAll(goals []goal) (picks []option, err error) {
	byField, chosen := map[fieldOf]goal{}, map[int]bool{}
	for _, each := range goals {
		byField[fieldOf{each.element, each.field}], chosen[each.element] = each, true
	}
	best := func(wanted goal, delta int) (option, bool) {
		options := slices.DeleteFunc(p.optionsFor(wanted, delta), func(o option) bool {
			return p.banned[o.Span] || isPicked(picks, o.Span)
		})
		for i := range options {
			p.estimate(&options[i], byField, chosen)
		}
		if len(options) == 0 {
			return option{}, false
		}
		return slices.MinFunc(options, func(a, b option) int { return compare(p.scope, a, b) }), true
	}
	// The widest go first, so that narrower ones can make up for what those do to them.
	widths := map[goal]int{}
	for _, each := range goals {
		if first, exists := best(each, each.delta); exists {
			widths[each] = len(p.uses[first.Span])
		}
	}
	goals = slices.SortedStableFunc(slices.Values(goals), func(a, b goal) int { return widths[b] - widths[a] })
	for _, each := range goals {
		delta, isReached := p.remainder(each, picks)
		if isReached {
			continue
		}
		pick, exists := best(each, delta)
		if !exists {
			return nil, p.whyNoOption(each, picks)
		}
		picks = append(picks, pick)
	}
	return picks, nil
}

func isPicked(picks []option, span src.Span) bool {
	return slices.ContainsFunc(picks, func(pick option) bool { return pick.Span == span })
}

// remainder returns what a goal still lacks after some rewritings.
func (p *planner) remainder(wanted goal, picks []option) (delta int, isReached bool) {
	delta = wanted.delta
	for _, source := range p.Elements[wanted.element].Sources[wanted.field] {
		for _, pick := range picks {
			if pick.Span != source.Span || pick.Role == origin.Entry && pick.goal.element != wanted.element &&
				p.Elements[pick.goal.element].Stack[0] == p.Elements[wanted.element].Stack[0] {
				continue
			}
			delta -= pick.delta * source.Sign
			isReached = isReached || pick.goal.value == wanted.value
		}
	}
	if isNumber(wanted.field) {
		return delta, delta == 0
	}
	return 0, isReached
}

func (p *planner) whyNoOption(wanted goal, picks []option) error {
	element := &p.Elements[wanted.element]
	if len(element.Stack) == 0 {
		return errNoCall(wanted.element)
	}
	at, sources := element.Stack[0].Call, element.Sources[wanted.field]
	for _, source := range sources {
		if isPicked(picks, source.Span) {
			const format = "several of these elements get their %s from %s at %s, so they can only change alike"
			return refusef(format, wanted.field, brief(source.Span.Text()), placeOf(source.Span))
		}
	}
	if len(sources) == 0 {
		return refusef("the call at %s has no argument for %s: %s", placeOf(at), wanted.field, brief(at.Text()))
	}
	return refusef("%s is computed by %s at %s, which has no literal to change",
		wanted.field, brief(sources[0].Span.Text()), placeOf(sources[0].Span))
}

func errNoCall(element int) error {
	return refusef("no call in the shard's scripts is known to add element %d", element)
}

func editsOf(picks []option) (edits []src.Edit) {
	for _, pick := range picks {
		edits = append(edits, pick.edit())
	}
	return edits
}

// tryPicks runs some rewritings. With a refusal it returns the goals that were missed, if it can tell.
func (p *planner) tryPicks(goals []goal, picks []option) (*Choice, []goal, error) {
	choice := &Choice{Edits: editsOf(picks)}
	after, err := p.try(choice.Edits, nil)
	if err != nil {
		return nil, nil, err
	}
	if missed, err := p.judgePuts(goals, after.calls); err != nil {
		return nil, missed, refusef("changing %s at %s %v", brief(picks[0].Span.Text()), placeOf(picks[0].Span), err)
	}
	for _, each := range goals {
		choice.Selected = append(choice.Selected, each.element)
	}
	for i := range after.calls {
		if !p.isSame(i, &after.calls[i]) && !slices.Contains(choice.Selected, i) {
			before, moved := &p.Elements[i], &after.calls[i]
			choice.Affects = append(choice.Affects, i)
			choice.Shifts = append(choice.Shifts, Shift{i, moved.X - before.X, moved.Y - before.Y})
		}
	}
	choice.Layout = after.layout
	choice.describe(picks)
	return choice, nil, <-after.compiled
}

func (c *Choice) describe(picks []option) {
	const mostTitles = 2
	var titles []string
	for _, pick := range picks {
		titles = append(titles, pick.title())
		c.Caution = cmp.Or(c.Caution, pick.caution())
		c.places = append(c.places, pick.Place)
	}
	if len(titles) > mostTitles {
		titles = append(titles[:mostTitles], fmt.Sprintf("%d more", len(titles)-mostTitles))
	}
	c.Title = strings.Join(titles, ", ") + " in " + picks[0].Name
}

// judgePuts checks that the goals' elements have changed in just the way that was asked.
func (p *planner) judgePuts(goals []goal, after []gump.DrawCall) (missed []goal, err error) {
	if len(after) != len(p.Elements) {
		return nil, fmt.Errorf("would give the gump %d elements, where it has %d", len(after), len(p.Elements))
	}
	asked := map[fieldOf]bool{}
	for _, each := range goals {
		asked[fieldOf{each.element, each.field}] = true
		if got := after[each.element].Value(each.field); got != each.value {
			missed = append(missed, each)
			err = cmp.Or(err, fmt.Errorf("would make %s %q, and not %q", each.field, brief(got), brief(each.value)))
		}
	}
	for i := range after {
		if after[i].Type != p.Elements[i].Type || after[i].Page != p.Elements[i].Page {
			return nil, fmt.Errorf("would put another element in the place of element %d", i)
		}
	}
	for _, each := range goals {
		before := &p.Elements[each.element]
		for _, field := range before.Fields() {
			isFree := asked[fieldOf{each.element, field}] || follows(field, each.field)
			if err == nil && !isFree && before.Value(field) != after[each.element].Value(field) {
				return []goal{each}, fmt.Errorf("would change the element's %s too", field)
			}
		}
	}
	return missed, err
}

// ban rules out the sources that are to blame for a failed trial. If that cannot be told, those that are furthest
// from their elements' own calls go first.
func (p *planner) ban(picks []option, missed []goal) {
	blamed := slices.DeleteFunc(slices.Clone(picks), func(o option) bool { return !slices.Contains(missed, o.goal) })
	if len(blamed) == 0 {
		blamed = slices.DeleteFunc(slices.Clone(picks), func(o option) bool {
			return o.Role == origin.Argument && o.Frame == 0
		})
	}
	if len(blamed) == 0 {
		blamed = picks
	}
	for _, pick := range blamed {
		p.banned[pick.Span] = true
	}
}

func (p *planner) banEntries(goals []goal) {
	for _, each := range goals {
		for _, source := range p.Elements[each.element].Sources[each.field] {
			p.banned[source.Span] = p.banned[source.Span] || source.Role == origin.Entry
		}
	}
}
