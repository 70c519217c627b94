package design

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/client/gump"
	"artificers-scrollwork/internal/shard/dialect"
)

// The kinds that are not elements.
const (
	tooltipKind = "tooltip"
	pageKind    = "page"
)

// starters have the values of a new element that the user has not given. All of this art is in every client.
var starters = map[string]string{
	"background":     "w=200 h=120 gumpId=9200",
	"image":          "gumpId=5504",
	"tiled_image":    "w=120 h=40 gumpId=2624",
	"sprite_image":   "gumpId=5504 w=30 h=30",
	"item":           "itemId=3821",
	"alpha_region":   "w=120 h=40",
	"label":          "hue=1152 text=Label",
	"cropped_label":  "w=100 h=20 hue=1152 text=Label",
	"html":           "w=160 h=60 text=Text background=1",
	"localized_html": "w=160 h=20 cliloc=1011036 color=32767",
	"button":         "normalId=4005 pressedId=4007 action=reply",
	"item_button":    "normalId=2328 pressedId=2329 action=reply itemId=3821 itemX=15 itemY=10",
	"checkbox":       "normalId=210 pressedId=211",
	"radio":          "normalId=208 pressedId=209",
	"text_entry":     "w=120 h=20 hue=1152 text=Text",
	tooltipKind:      "cliloc=1011036",
}

// Kinds lists what can be added.
func Kinds() (kinds []string) {
	for _, call := range dialect.AddCalls {
		kinds = append(kinds, call.Kind)
	}
	return kinds
}

// newCall is an Add call that is still to be written.
type newCall struct {
	dialect.AddCall
	values map[string]string
}

func newCallOf(kind string, puts []Put) (newCall, error) {
	i := slices.IndexFunc(dialect.AddCalls, func(call dialect.AddCall) bool { return call.Kind == kind })
	if i < 0 {
		return newCall{}, errs.BadInputf("%q cannot be added; these can: %s", kind, strings.Join(Kinds(), ", "))
	}
	call := newCall{dialect.AddCalls[i], map[string]string{}}
	for pair := range strings.FieldsSeq(starters[kind]) {
		field, value, _ := strings.Cut(pair, "=")
		call.values[field] = value
	}
	for _, put := range puts {
		if !slices.Contains(call.Fields, put.Field) {
			fields := strings.Join(call.Fields, ", ")
			return call, errs.BadInputf("%s has no field %q; it has %s", kind, put.Field, fields)
		}
		value, err := normalize(put.Field, put.Value)
		if err != nil {
			return call, err
		}
		call.values[put.Field] = value
	}
	return call, nil
}

func (c newCall) value(field string) string {
	if gump.IsText(field) {
		return c.values[field]
	}
	return cmp.Or(c.values[field], "0")
}

// written returns the fields that the call's shortest fitting overload takes.
func (c newCall) written() []string {
	return slices.DeleteFunc(slices.Clone(c.Fields), func(field string) bool {
		return field == c.Optional && c.value(field) == "0"
	})
}

// code writes the call in the manner of a neighbouring one.
func (c newCall) code(at anchor) string {
	var args []string
	for _, field := range c.written() {
		args = append(args, literalOf(field, c.value(field), at.Place))
	}
	return at.receiver + c.Method + "(" + at.padding + strings.Join(args, ", ") + at.padding + ");"
}

// add writes a new Add call after the last one of its page.
func (p *planner) add(change Change) (*Choice, error) {
	call, err := newCallOf(change.Kind, change.Puts)
	if err != nil {
		return nil, err
	}
	switch call.Kind {
	case tooltipKind:
		return p.addTooltip(call, change.Elements[0])
	case pageKind:
		return p.addPage(call)
	}
	ids := &freeIDs{planner: p}
	for _, field := range idFields {
		if _, isGiven := call.values[field]; !isGiven && needsID(field, call.Fields, call.values[actionField]) {
			call.values[field] = ids.take(field)
		}
	}
	return p.addCalls([]newCall{call}, p.anchorsOn(change.Page), change.Page, ids)
}

func (p *planner) addCalls(calls []newCall, anchors []anchor, page int, ids *freeIDs) (*Choice, error) {
	if len(anchors) == 0 {
		return nil, refusef("no statement of the gump's own draws on page %d, so there is no place for a new one", page)
	}
	handlers, err := ids.handlers()
	if err != nil {
		return nil, err
	}
	var attempts []attempt
	for _, at := range anchors {
		var lines []string
		for _, call := range calls {
			lines = append(lines, call.code(at))
		}
		judge := func(choice *Choice, after []gump.DrawCall) error {
			choice.Selected = p.inserted(after)
			isRight := len(choice.Selected) == len(calls)
			for i := 0; isRight && i < len(calls); i++ {
				made := &after[choice.Selected[i]]
				isWrong := func(field string) bool { return made.Value(field) != calls[i].value(field) }
				isRight = made.Page == page && !slices.ContainsFunc(calls[i].written(), isWrong)
			}
			if !isRight {
				const format = "%s after %s would not add just that to page %d"
				return refusef(format, brief(lines[0]), placeOf(at.span), page)
			}
			return nil
		}
		attempts = append(attempts, attempt{Choice: at.adding(lines), aside: handlers, judge: judge})
	}
	return p.firstThatWorks(attempts)
}

// inserted returns the places of the new elements, or nil if the old ones are not all there as they were.
func (g *Gump) inserted(after []gump.DrawCall) (added []int) {
	old := 0
	for i := range after {
		if old < len(g.Elements) && g.isSame(old, &after[i]) {
			old++
		} else {
			added = append(added, i)
		}
	}
	if old < len(g.Elements) {
		return nil
	}
	return added
}

// addPage starts a page after all that the gump has.
func (p *planner) addPage(call newCall) (*Choice, error) {
	pages := p.pages()
	if len(pages) == 0 {
		return nil, refusef("the gump draws nothing, so there is no place for a page")
	}
	number := slices.Max(pages) + 1
	call.values[pageKind] = strconv.Itoa(number)
	var attempts []attempt
	for _, at := range p.anchorsOn(pages[len(pages)-1]) {
		judge := func(_ *Choice, after []gump.DrawCall) error {
			if _, isSameSet := p.match(after); !isSameSet {
				return refusef("a page that starts after %s would take elements from another", placeOf(at.span))
			}
			return nil
		}
		choice := at.adding([]string{call.code(at)})
		if strings.HasPrefix(choice.Edits[0].New, "\n") {
			choice.Edits[0].New = "\n" + choice.Edits[0].New
		}
		attempts = append(attempts, attempt{Choice: choice, judge: judge})
	}
	if attempts == nil {
		return nil, refusef("no statement of the gump's own draws its last page, so there is no place for another")
	}
	return p.firstThatWorks(attempts)
}

func (p *planner) addTooltip(call newCall, element int) (*Choice, error) {
	var attempts []attempt
	for _, frame := range slices.Backward(p.Elements[element].Stack) {
		own, isOwn := ownStatement(frame)
		at, canAdd := anchorAt(own, frame, p.Elements[element].Stack[0])
		if !isOwn || !canAdd {
			continue
		}
		judge := func(choice *Choice, after []gump.DrawCall) error {
			if len(after) != len(p.Elements) || after[element].Tooltip == p.Elements[element].Tooltip {
				return refusef("a tooltip after %s would not belong to this element", placeOf(at.span))
			}
			choice.Selected = []int{element}
			for i := range after {
				if i != element && !p.isSame(i, &after[i]) {
					choice.Affects = append(choice.Affects, i)
				}
			}
			return nil
		}
		attempts = append(attempts, attempt{Choice: at.adding([]string{call.code(at)}), judge: judge})
	}
	if attempts == nil {
		return nil, refusef("no statement of its own adds this element, so there is no place for a tooltip")
	}
	return p.firstThatWorks(attempts)
}
