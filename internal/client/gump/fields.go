package gump

import (
	"slices"
	"strconv"
)

// fieldNames are the names that a draw call's JSON has.
var fieldNames = [...]string{
	fieldX: "x", fieldY: "y", fieldW: "w", fieldH: "h", fieldGumpID: "gumpId", fieldItemID: "itemId", fieldHue: "hue",
	fieldSourceX: "sourceX", fieldSourceY: "sourceY", fieldItemX: "itemX", fieldItemY: "itemY",
	fieldCliloc: "cliloc", fieldColor: "color", fieldScrollbar: "scrollbar",
	fieldNormalID: "normalId", fieldPressedID: "pressedId", fieldButtonID: "buttonId", fieldToPage: "toPage",
	fieldSwitchID: "switchId", fieldGroup: "group", fieldEntryID: "entryId", fieldLimit: "limit",
	fieldBackground: "background", fieldChecked: "checked", fieldText: "text", fieldAction: "action", fieldArgs: "args",
}

// Fields lists the values that a script gives an element, by their names in its JSON.
// A localized text has a color and a text entry has a limit, even where the command leaves them out.
func (c *DrawCall) Fields() (names []string) {
	isLocalized := c.given.has(fieldCliloc)
	for i, name := range fieldNames {
		f := field(i)
		isOptional := f == fieldColor && isLocalized || f == fieldLimit && c.Type == TextEntry
		isDerived := f == fieldGroup || f == fieldText && isLocalized
		if f == fieldX || f == fieldY || isOptional || c.given.has(f) && !isDerived {
			names = append(names, name)
		}
	}
	return names
}

// Value returns a field as text. A number is decimal, and a flag is 1 or 0.
func (c *DrawCall) Value(name string) string {
	for i, info := range fields {
		switch f := field(i); {
		case fieldNames[f] != name:
		case info.number != nil:
			return strconv.Itoa(*info.number(c))
		case info.flag != nil && *info.flag(c):
			return "1"
		case info.flag != nil:
			return "0"
		case f == fieldText:
			return c.Text
		case f == fieldAction:
			return string(c.Action)
		default:
			return c.Args
		}
	}
	return ""
}

// Number returns a numeric field, and reports false for a text.
func (c *DrawCall) Number(name string) (int, bool) {
	n, err := strconv.Atoi(c.Value(name))
	return n, err == nil && !IsText(name)
}

// IsText reports whether a field holds a string.
func IsText(name string) bool { return name == fieldNames[fieldText] || name == fieldNames[fieldArgs] }

// Unplaced returns the element without its place in the source and among the commands, so that == tells whether two
// look and act the same.
func (c *DrawCall) Unplaced() DrawCall {
	plain := *c
	plain.File, plain.Line, plain.Command = "", 0, 0
	return plain
}

// Amendment is a value to show in place of the one that a layout gives an element.
type Amendment struct {
	Element int    `json:"element"`
	Field   string `json:"field"`
	Value   string `json:"value"`
}

// amend ignores an element or field that does not exist.
func (r *resolver) amend(a Amendment) {
	f := field(slices.Index(fieldNames[:], a.Field))
	if a.Element < 0 || a.Element >= len(r.Calls) || int(f) >= len(fields) {
		return
	}
	c := &r.Calls[a.Element]
	if f == fieldText {
		c.Text = a.Value
		return
	}
	r.set(c, f, []string{a.Value})
	if c.given.has(fieldCliloc) {
		c.Text = r.localize(c.Cliloc, c.Args, c.given.has(fieldArgs))
	}
}

// Hide takes elements off every page. The others keep their numbers.
func (d *Drawing) Hide(elements []int) {
	for _, i := range elements {
		if 0 <= i && i < len(d.Calls) {
			d.Calls[i].Page = -1
		}
	}
}
