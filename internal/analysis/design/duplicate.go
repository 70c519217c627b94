package design

import (
	"slices"
	"strconv"

	"artificers-scrollwork/internal/analysis/origin"
	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/client/gump"
	"artificers-scrollwork/internal/shard/dialect"
)

// copyOffset keeps a copy from hiding its original.
const copyOffset = 10

// duplicate copies the statements that add some elements. Where those add others too, as a loop does, it writes
// new calls with the elements' values.
func (p *planner) duplicate(elements []int) (*Choice, error) {
	elements = sortedSet(elements)
	choice, err := p.copyStatements(elements)
	if !IsRefusal(err) {
		return choice, err
	}
	ids, page := &freeIDs{planner: p}, p.Elements[elements[0]].Page
	var calls []newCall
	for _, element := range elements {
		e := &p.Elements[element]
		if e.Page != page {
			return nil, refusef("these elements are on different pages; duplicate those of one page at a time")
		}
		if e.Args != "" {
			return nil, refusef("element %d has cliloc arguments, and no statement of its own to copy", element)
		}
		call := newCall{addCallFor(&e.DrawCall), map[string]string{}}
		for _, field := range call.Fields {
			call.values[field] = e.Value(field)
		}
		for _, each := range p.copyGoals(element, ids) {
			call.values[each.field] = each.value
		}
		if e.Limit == defaultLimit {
			delete(call.values, "limit")
		}
		calls = append(calls, call)
	}
	return p.addCalls(calls, p.anchorsOn(page), page, ids)
}

// defaultLimit is that of a text entry whose call gives none.
const defaultLimit = 255

func addCallFor(e *gump.DrawCall) dialect.AddCall {
	kind := string(e.Type)
	switch {
	case e.Cropped:
		kind = "cropped_label"
	case e.Type == gump.HTML && slices.Contains(e.Fields(), "cliloc"):
		kind = "localized_html"
	case e.Type == gump.Button && e.HasItem():
		kind = "item_button"
	}
	call, _ := newCallOf(kind, nil) // every type is a kind
	return call.AddCall
}

// copyGoals lists how the copy of an element differs from it. A button that closes the gump keeps its 0.
func (p *planner) copyGoals(element int, ids *freeIDs) (goals []goal) {
	e := &p.Elements[element]
	set := func(field, value string) {
		old, _ := e.Number(field)
		n, _ := strconv.Atoi(value)
		goals = append(goals, goal{element, field, e.Value(field), value, n - old})
	}
	set("x", strconv.Itoa(e.X+copyOffset))
	set("y", strconv.Itoa(e.Y+copyOffset))
	for _, field := range idFields {
		if needsID(field, e.Fields(), string(e.Action)) && (field != replyField || e.ButtonID != 0) {
			set(field, ids.take(field))
		}
	}
	return goals
}

func (p *planner) copyStatements(elements []int) (*Choice, error) {
	r, err := p.removal(elements)
	if err != nil {
		return nil, err
	}
	if !slices.Equal(sortedSet(r.removed), elements) {
		return nil, refusef("the statements add other elements too")
	}
	ids := &freeIDs{planner: p}
	choice := Choice{Title: titleOf("copy", r.statements), places: placesOf(r.statements)}
	var goals []goal
	for _, s := range r.statements {
		var own []goal
		for _, element := range p.elementsOf(s) {
			own = append(own, p.copyGoals(element, ids)...)
		}
		code, err := p.copyOf(s, own)
		if err != nil {
			return nil, err
		}
		choice.Edits, goals = append(choice.Edits, insertAfter(s.span, code)), append(goals, own...)
	}
	handlers, err := ids.handlers()
	if err != nil {
		return nil, err
	}
	judge := func(choice *Choice, after []gump.DrawCall) error {
		choice.Selected = p.inserted(after)
		isMissed := func(wanted goal) bool {
			return !slices.ContainsFunc(choice.Selected, func(i int) bool {
				return after[i].Type == p.Elements[wanted.element].Type && after[i].Value(wanted.field) == wanted.value
			})
		}
		if len(choice.Selected) != len(elements) || slices.ContainsFunc(goals, isMissed) {
			return refusef("a copy of the statement would not add the same elements")
		}
		return nil
	}
	return p.firstThatWorks([]attempt{{Choice: choice, aside: handlers, judge: judge}})
}

// copyOf returns the text of a statement, with its own arguments rewritten for some goals.
func (p *planner) copyOf(s statement, goals []goal) (string, error) {
	if s.list == nil {
		return "", refusef("the statement is not in a block")
	}
	copied := &src.File{Text: s.span.Text()}
	var edits []src.Edit
	for _, each := range goals {
		options := p.optionsFor(each, each.delta)
		i := slices.IndexFunc(options, func(o option) bool {
			return o.Role == origin.Argument && holds(s.span, o.Span)
		})
		if i < 0 {
			return "", refusef("the statement has no argument for %s", each.field)
		}
		made := options[i].edit()
		made.Span = src.Span{File: copied, Start: made.Start - s.span.Start, End: made.End - s.span.Start}
		edits = append(edits, made)
	}
	code, err := copied.Apply(edits)
	if err != nil {
		return "", refusef("%v", err)
	}
	return code, nil
}
