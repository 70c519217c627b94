package design

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"artificers-scrollwork/internal/analysis/origin"
	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/client/gump"
)

// The kinds of field. Any other is a number that names something, such as a hue.
var (
	measureFields = strings.Fields("x y w h sourceX sourceY itemX itemY")
	artFields     = strings.Fields("gumpId itemId normalId pressedId color")
	flagFields    = strings.Fields("background checked scrollbar")
)

const (
	actionField = "action"
	// maxText is the longest text that the packet's 16-bit length can hold.
	maxText = math.MaxUint16
)

func isMeasure(field string) bool { return slices.Contains(measureFields, field) }

func isNumber(field string) bool {
	return !gump.IsText(field) && !slices.Contains(flagFields, field) && field != actionField
}

// normalize returns a value as DrawCall.Value gives it.
func normalize(field, value string) (string, error) {
	switch word := strings.ToLower(strings.TrimSpace(value)); {
	case gump.IsText(field):
		if !utf8.ValidString(value) || utf8.RuneCountInString(value) > maxText {
			return "", errs.BadInputf("%s must be valid text of at most %d characters", field, maxText)
		}
		return value, nil
	case field == actionField:
		if word != string(gump.Reply) && word != string(gump.TurnPage) {
			return "", errs.BadInputf("action must be reply or page, not %q", value)
		}
		return word, nil
	case isNumber(field):
		n, err := parseNumber(word)
		if err != nil {
			return "", errs.BadInputf("%s must be a whole number that fits an int, not %q", field, value)
		}
		return strconv.Itoa(n), nil
	case word == "true" || word == "1":
		return "1", nil
	case word == "false" || word == "0":
		return "0", nil
	}
	return "", errs.BadInputf("%s must be true or false, not %q", field, value)
}

func parseNumber(word string) (int, error) {
	base := 10
	if strings.Contains(word, "0x") {
		base = 0
	}
	n, err := strconv.ParseInt(word, base, 32)
	return int(n), err
}

// literalOf writes a normalized value as C#, for code in some member.
func literalOf(field, value string, place *origin.Place) string {
	n, _ := strconv.Atoi(value)
	switch {
	case gump.IsText(field):
		return quote(value, place.File)
	case field == actionField && value == string(gump.Reply):
		return place.ButtonType + ".Reply"
	case field == actionField:
		return place.ButtonType + ".Page"
	case !isNumber(field):
		return strconv.FormatBool(n != 0)
	case slices.Contains(artFields, field) && n > 0:
		return fmt.Sprintf("0x%X", n)
	}
	return value
}

// goal is a value that a field must have after an edit.
type goal struct {
	element    int
	field      string
	old, value string
	delta      int // of a number
}

// goalsOf leaves out the puts that change nothing. Of two for one field, the later holds.
func (g *Gump) goalsOf(puts []Put) (goals []goal, err error) {
	for _, put := range puts {
		element := &g.Elements[put.Element]
		if fields := element.Fields(); !slices.Contains(fields, put.Field) {
			const format = "element %d (%s) has no field %q; it has %s"
			return nil, errs.BadInputf(format, put.Element, element.Type, put.Field, strings.Join(fields, ", "))
		}
		made := goal{element: put.Element, field: put.Field, old: element.Value(put.Field)}
		made.value, err = normalize(put.Field, put.Value)
		if err != nil {
			return nil, err
		}
		if isNumber(put.Field) {
			old, _ := strconv.Atoi(made.old)
			made.delta, _ = strconv.Atoi(made.value)
			if !put.IsRelative {
				made.delta -= old
			}
			made.value, err = normalize(put.Field, strconv.Itoa(old+made.delta))
		}
		if err != nil {
			return nil, err
		}
		goals = slices.DeleteFunc(goals, func(o goal) bool { return o.element == put.Element && o.field == put.Field })
		if made.value != made.old {
			goals = append(goals, made)
		}
	}
	return goals, nil
}
