// Package edit makes edits in a shard's files, and undoes them. It is the only way in which a fix, or any other
// change to a user's text, reaches the disk.
package edit

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/base/src"
)

// FileChange is what some edits do to one file.
type FileChange struct {
	File  *src.File // the text that the edits were made for
	After string

	// steps has the edits, in order and with the file's line ends. Each step edits the result of the one before.
	steps [][]src.Edit
	isNew bool
}

// NewFile returns the change that makes a UTF-8 file, and any folders above it. It never replaces a file.
func NewFile(path, text string) FileChange {
	return FileChange{File: &src.File{Path: path}, After: text, isNew: true}
}

// Changes groups edits by file, in the order of the paths, and works out each file's new text. It reads nothing.
func Changes(edits []src.Edit) ([]FileChange, error) {
	byPath := map[string][]src.Edit{}
	for _, e := range edits {
		byPath[e.File.Path] = append(byPath[e.File.Path], e)
	}
	var changes []FileChange
	for _, path := range slices.Sorted(maps.Keys(byPath)) {
		change, err := changeOf(byPath[path])
		if err != nil {
			return nil, errs.BadRequestf("%w", err)
		}
		if change.After != change.File.Text {
			changes = append(changes, change)
		}
	}
	return changes, nil
}

func changeOf(edits []src.Edit) (change FileChange, err error) {
	change.File = edits[0].File
	if slices.ContainsFunc(edits, func(e src.Edit) bool { return e.File.Text != change.File.Text }) {
		return change, fmt.Errorf("%s: the edits are for different versions of the file", change.File.Path)
	}
	edits, err = src.SortEdits(edits)
	if err != nil {
		return change, err
	}
	change.After, err = change.File.Apply(edits)
	for i, e := range edits {
		edits[i].New = e.Inserted()
	}
	change.steps = [][]src.Edit{edits}
	return change, err
}

// Edits returns the change as edits of the text that it was made for.
func (c FileChange) Edits() []src.Edit {
	if len(c.steps) == 1 {
		return c.steps[0]
	}
	return []src.Edit{c.File.EditTo(c.After)}
}

// Reversed returns the change that takes back one to a file that existed.
func (c FileChange) Reversed() FileChange {
	after := &src.File{Path: c.File.Path, Text: c.After}
	return FileChange{File: after, After: c.File.Text, steps: [][]src.Edit{{after.EditTo(c.File.Text)}}}
}

// Diff returns changes as a unified diff, for reading. Its lines end in LF whatever the files have.
func Diff(changes []FileChange) string {
	var diff strings.Builder
	for _, c := range changes {
		before, after := src.WithLineFeeds(c.File.Text), src.WithLineFeeds(c.After)
		diff.WriteString(udiff.Unified("a/"+c.File.Path, "b/"+c.File.Path, before, after))
	}
	return diff.String()
}

// Then returns the changes that have the effect of some changes, followed by later ones to their results.
func Then(first, later []FileChange) []FileChange {
	all := slices.Clone(first)
	for _, next := range later {
		i := slices.IndexFunc(all, func(c FileChange) bool { return c.File.Path == next.File.Path })
		if i < 0 {
			all = append(all, next)
			continue
		}
		all[i].After = next.After
		all[i].steps = slices.Concat(all[i].steps, next.steps)
	}
	slices.SortFunc(all, func(a, b FileChange) int { return strings.Compare(a.File.Path, b.File.Path) })
	return all
}
