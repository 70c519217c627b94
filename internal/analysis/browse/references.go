package browse

import (
	"context"
	"slices"
	"strings"

	"artificers-scrollwork/internal/analysis/navigate"
	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/shard/index"
)

// MaxReferences is the largest number of references that are listed.
const MaxReferences = 10_000

// NamePlace picks out a name in a file. Where Column is 0 or is on no name, it means what the line declares.
type NamePlace struct {
	File         string
	Line, Column int
	Name         string // tells apart several declarations on the line; it may be empty
}

// Reference is a place that names a type, member or variable.
type Reference struct {
	src.Location
	Column        int    `json:"column" doc:"in UTF-16 units, from 1"`
	From          string `json:"from" doc:"the class and member that it is in; empty outside members"`
	Text          string `json:"text" doc:"the line, trimmed"`
	IsDeclaration bool   `json:"isDeclaration,omitempty"`
}

// References lists the places that name one thing, by file and line.
type References struct {
	Label      string      `json:"label" doc:"what the name means; empty if there is no name at the place"`
	References []Reference `json:"references"`
	More       bool        `json:"more" doc:"the limit cut the list short"`
}

// FindReferences finds the uses and declarations of the name at a place. They are the ones that an editor is given.
func FindReferences(ctx context.Context, snapshot *index.Snapshot, at NamePlace) (References, error) {
	found := References{References: []Reference{}}
	if _, err := ReadSource(snapshot, at.File); err != nil {
		return found, err
	}
	var offset int32
	snapshot.Checking().Inspect(func(u *model.View) { found.Label, offset = nameAt(u, at) })
	if found.Label == "" {
		return found, nil
	}
	uses, err := navigate.References(ctx, snapshot.Checking(), at.File, offset)
	found.More = len(uses) > MaxReferences
	for _, use := range uses[:min(len(uses), MaxReferences)] {
		span, from := use.Span, strings.Replace(use.From, "."+symbols.ConstructorName, " constructor", 1)
		found.References = append(found.References,
			Reference{span.Location(), span.File.Column(span.Start), from, lineText(span), use.IsDeclaration})
	}
	return found, err
}

// nameAt returns what the name at a place means and where it starts, or "" if there is none.
func nameAt(u *model.View, at NamePlace) (label string, offset int32) {
	unit := u.Unit(at.File)
	if unit == nil {
		return "", 0
	}
	offsets := declaredOn(u, at)
	if at.Column > 0 {
		offsets = slices.Insert(offsets, 0, unit.Source.File().Offset(at.Line, at.Column))
	}
	for _, offset := range offsets {
		refs := navigate.Meant(u, at.File, offset)
		if len(refs) == 0 {
			continue
		}
		if label := labelOf(refs[0].Symbol); label != "" {
			return label, offset
		}
	}
	return "", 0
}

// declaredOn returns the offsets of the names of the types and members that a line declares, from left to right.
func declaredOn(u *model.View, at NamePlace) (offsets []int32) {
	add := func(name src.Span) {
		if name.Location().Line == at.Line && (at.Name == "" || at.Name == name.Text()) {
			offsets = append(offsets, name.Start)
		}
	}
	for _, part := range u.PartsIn(at.File) {
		add(part.NameSpan())
		for _, m := range part.Type.Members() {
			if m.Part == part && !m.IsImplied() {
				add(m.NameSpan())
			}
		}
	}
	slices.Sort(offsets)
	return offsets
}
