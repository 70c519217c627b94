package index

import (
	"context"
	"slices"
	"strings"

	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/base/store"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/shard"
)

// Member is a method or a property, as the index has it.
type Member struct {
	Class, Name string
	src.Location
	Modifiers syntax.Modifiers
}

// Methods lists the methods of the scripts and the core, without reading a source file.
func (s *Snapshot) Methods(ctx context.Context) ([]Member, error) {
	return s.members(ctx, "methods", func(rows *memberRows) []memberRow { return rows.methods })
}

// Properties lists the properties of the scripts and the core, without reading a source file.
func (s *Snapshot) Properties(ctx context.Context) ([]Member, error) {
	return s.members(ctx, "properties", func(rows *memberRows) []memberRow { return rows.properties })
}

// members reads a table, and takes the rows of an overlay's files from memory.
func (s *Snapshot) members(ctx context.Context, table string, pick func(*memberRows) []memberRow) ([]Member, error) {
	type row struct {
		path string
		memberRow
	}
	columns := func(r *row) []any { return []any{&r.path, &r.declaration, &r.name, &r.line, &r.modifiers} }
	rows, err := store.Query(ctx, s.db, columns, "SELECT path, declaration, name, line, modifiers FROM files "+
		"CROSS JOIN "+table+" ON file = id ORDER BY path, position")
	for _, file := range s.files {
		if file.unstored == nil {
			continue
		}
		byPath := func(r row, path string) int { return strings.Compare(r.path, path) }
		start, _ := slices.BinarySearchFunc(rows, file.Path, byPath)
		end, _ := slices.BinarySearchFunc(rows, file.Path+"\x00", byPath)
		var own []row
		for _, each := range pick(file.unstored) {
			own = append(own, row{file.Path, each})
		}
		rows = slices.Replace(rows, start, end, own...)
	}
	members := make([]Member, 0, len(rows))
	var path string
	var classes []string
	for _, r := range rows {
		if r.path != path {
			path, classes = r.path, nil
			if file := s.File(path); file != nil && file.Part != shard.ReferencePart {
				classes = file.TypeNames()
			}
		}
		if r.declaration >= 0 && r.declaration < len(classes) { // the table may be ahead of this snapshot
			place := src.Location{File: path, Line: r.line}
			members = append(members, Member{classes[r.declaration], r.name, place, r.modifiers})
		}
	}
	return members, err
}
