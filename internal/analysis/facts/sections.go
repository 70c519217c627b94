package facts

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"artificers-scrollwork/internal/shard/dialect"
)

// Section is some facts that belong together, as people read them.
type Section struct {
	Title string `json:"title"`
	Rows  []Row  `json:"rows"`
}

// Row is one labelled fact.
type Row struct {
	Field string `json:"field"`
	UpTo  string `json:"-"` // the field at which its span ends, if that is another
	Label string `json:"label"`
	Text  string `json:"text"`
	Asset string `json:"asset,omitempty" enum:"static,body,hue,cliloc,sound" doc:"what ids are ids of"`
	IDs   []int  `json:"ids,omitempty"`
	// Span is the lowest and highest of a number, and nil for anything else.
	Span *[2]float64 `json:"-"`
}

// maxListed is how many values the text of a row names.
const maxListed = 8

// Sections groups and labels the facts that say something: most zeros, and all that is unset, are left out.
func Sections(f *Facts) []Section { return sectionsOf(f, false) }

// SectionsWithZeros also has each number that is 0, and each flag that is false, as a table needs.
func SectionsWithZeros(f *Facts) []Section { return sectionsOf(f, true) }

func sectionsOf(f *Facts, hasZeros bool) []Section {
	sections := []Section{}
	add := func(title string, rows []Row) {
		if len(rows) > 0 {
			sections = append(sections, Section{title, rows})
		}
	}
	for _, group := range dialect.FactGroups {
		if !slices.Contains(group.Kinds, f.Kind) {
			continue
		}
		var rows []Row
		for _, known := range group.Rows {
			known.ShowsZero = known.ShowsZero || hasZeros
			if row, isShown := f.row(known); isShown {
				rows = append(rows, row)
			}
		}
		if group.Prefix != "" {
			rows = f.nestedRows(func(field string) bool { return strings.HasPrefix(field, group.Prefix) })
		}
		add(group.Title, rows)
	}
	add("Attributes", f.nestedRows(func(field string) bool { return !strings.HasPrefix(field, dialect.SkillsPrefix) }))
	return sections
}

// nestedRows lists the ranges with a dot in their names that pass a test.
func (f *Facts) nestedRows(isWanted func(field string) bool) (rows []Row) {
	for _, field := range slices.Sorted(maps.Keys(f.Ranges)) {
		if holder, name, isNested := strings.Cut(field, "."); isNested && isWanted(field) {
			row, _ := f.row(dialect.FactRow{Field: field, Label: dialect.AttributeLabel(holder, name), ShowsZero: true})
			rows = append(rows, row)
		}
	}
	return rows
}

// row describes one field, and reports whether it is worth showing.
func (f *Facts) row(known dialect.FactRow) (row Row, isShown bool) {
	row = Row{Field: known.Field, UpTo: known.UpTo, Label: known.Label, Asset: known.Asset}
	if f.Unread[known.Field] != "" || known.OnlyIf != "" && !f.isSet(known.OnlyIf, false) {
		return row, false
	}
	if span, isNumber := f.Ranges[known.Field]; isNumber {
		span[1] = f.Ranges[cmp.Or(known.UpTo, known.Field)][1]
		row.Span, row.Text = &span, spanText(span)+known.Unit
	} else if known.Asset != "" {
		row.IDs = slices.DeleteFunc(f.Numbers(known.Field), func(id int) bool { return id < 0 })
		row.Text = listed(row.IDs, func(id int) string { return idText(known.Asset, id) })
		return row, len(row.IDs) > 0 && f.isSet(known.Field, false)
	} else {
		row.Text = listed(f.Values[known.Field], valueText)
	}
	return row, f.isSet(known.Field, known.ShowsZero) || f.isSet(known.UpTo, false)
}

// isSet reports whether a field is ever anything but unset, or zero unless that counts.
func (f *Facts) isSet(field string, countsZero bool) bool {
	values := f.Values[field]
	if span, isNumber := f.Ranges[field]; isNumber {
		values = []any{span[0], span[1]}
	}
	return slices.ContainsFunc(values, func(value any) bool {
		if n, isNumber := toNumber(value); isNumber {
			value = n
		}
		return !dialect.IsUnset(field, value) && (countsZero || value != 0.0 && value != false)
	})
}

// Numbers returns the values of a field that are whole numbers, such as ids.
func (f *Facts) Numbers(field string) (found []int) {
	for _, value := range f.Values[field] {
		if n, isNumber := toNumber(value); isNumber {
			found = append(found, int(n))
		}
	}
	return found
}

// Text writes what a field can be, as code would. It is empty for one that is always null, or was not read.
func (f *Facts) Text(field string) string {
	if f.Unread[field] != "" {
		return ""
	}
	if span, isNumber := f.Ranges[field]; isNumber {
		return spanText(span)
	}
	return listed(f.Values[field], func(value any) string { return fmt.Sprint(value) })
}

func spanText(span [2]float64) string {
	number := func(n float64) string { return strconv.FormatFloat(math.Round(n*1e4)/1e4, 'f', -1, 64) }
	return strings.Join(slices.Compact([]string{number(span[0]), number(span[1])}), " to ")
}

func idText(asset string, id int) string {
	if asset == "static" || asset == "sound" {
		return fmt.Sprintf("0x%X", id)
	}
	return strconv.Itoa(id)
}

func valueText(value any) string {
	switch value {
	case true:
		return "yes"
	case false:
		return "no"
	}
	return fmt.Sprint(value)
}

func listed[T any](values []T, write func(T) string) string {
	var texts []string
	for _, value := range values[:min(len(values), maxListed)] {
		texts = append(texts, write(value))
	}
	if len(values) > maxListed {
		return fmt.Sprintf("%s and %d more", strings.Join(texts, ", "), len(values)-maxListed)
	}
	return strings.Join(texts, ", ")
}
