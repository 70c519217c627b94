// Package tables lays the catalog out in rows and columns: creatures, weapons, armour and recipes.
// Sorting, filtering and export are left to whoever shows them.
package tables

import (
	"cmp"
	"slices"

	"artificers-scrollwork/internal/analysis/catalog"
	"artificers-scrollwork/internal/shard/dialect"
)

// Table is all the things of one kind. Its first column names them.
type Table struct {
	Columns []Column `json:"columns"`
	Rows    []Row    `json:"rows"`
	Across  string   `json:"across" doc:"with up, the columns that are most worth plotting"`
	Up      string   `json:"up"`
}

// Column is something that at least one row has.
type Column struct {
	ID       string `json:"id"`
	Label    string `json:"label"`
	Group    string `json:"group"`
	Hint     string `json:"hint,omitempty"`
	IsNumber bool   `json:"isNumber"`
	IsUsual  bool   `json:"isUsual" doc:"it is shown until others are chosen"`
}

// Row has its cells by the ids of their columns, and lacks those that are empty.
type Row struct {
	Class    string                `json:"class"`
	IsMobile bool                  `json:"isMobile"`
	Art      int                   `json:"art"`
	Hue      int                   `json:"hue"`
	Texts    map[string]string     `json:"texts"`
	Numbers  map[string][2]float64 `json:"numbers" doc:"the lowest and highest"`
}

// The columns of every table.
const (
	classColumn = "Class"
	nameColumn  = "Name"
	mainGroup   = "General"
)

// builder makes a table row by row. A column comes to be with its first cell.
type builder struct {
	Table
	entries map[string]catalog.Entry
	isKnown map[string]bool
}

func newBuilder(entries []catalog.Entry, across, up string) *builder {
	b := &builder{
		Table:   Table{Columns: []Column{}, Rows: []Row{}, Across: across, Up: up},
		entries: map[string]catalog.Entry{}, isKnown: map[string]bool{},
	}
	for _, entry := range entries {
		b.entries[entry.Class] = entry
	}
	return b
}

// addRow starts the row that the next cells go into. An empty name stands for the class's own.
func (b *builder) addRow(class, name string) {
	entry := b.entries[class]
	b.Rows = append(b.Rows, Row{
		Class: class, IsMobile: entry.Kind == "mobile", Art: entry.Art, Hue: entry.Hue,
		Texts: map[string]string{}, Numbers: map[string][2]float64{},
	})
	b.addText(Column{ID: classColumn, Label: "Class", Group: mainGroup}, dialect.ShortName(class))
	b.addText(Column{ID: nameColumn, Label: "Name", Group: mainGroup}, cmp.Or(name, entry.Name))
}

func (b *builder) addText(column Column, text string) {
	if text != "" {
		b.addColumn(column)
		b.Rows[len(b.Rows)-1].Texts[column.ID] = text
	}
}

func (b *builder) addNumber(column Column, low, high float64) {
	column.IsNumber = true
	b.addColumn(column)
	b.Rows[len(b.Rows)-1].Numbers[column.ID] = [2]float64{low, high}
}

func (b *builder) addColumn(column Column) {
	if !b.isKnown[column.ID] {
		b.isKnown[column.ID], b.Columns = true, append(b.Columns, column)
	}
}

// finish marks the usual columns, and puts them first in the order given. The rest follow by rank.
func (b *builder) finish(usual []string, rank func(Column) int) *Table {
	usual = append([]string{classColumn}, usual...)
	place := func(column Column) int {
		if column.IsUsual {
			return slices.Index(usual, column.ID)
		}
		return len(usual) + rank(column)
	}
	for i, column := range b.Columns {
		b.Columns[i].IsUsual = slices.Contains(usual, column.ID)
	}
	slices.SortFunc(b.Columns, func(x, y Column) int {
		return cmp.Or(cmp.Compare(place(x), place(y)), cmp.Compare(x.Label, y.Label), cmp.Compare(x.ID, y.ID))
	})
	return &b.Table
}
