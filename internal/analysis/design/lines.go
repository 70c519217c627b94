package design

import (
	"maps"
	"slices"
	"strings"

	"artificers-scrollwork/internal/base/src"
)

// LineEdits returns edits as results show them: each takes in the whole of its lines, so that it can be read alone,
// and those that share a line are one.
func LineEdits(edits []src.Edit) ([]src.TextEdit, error) {
	byPath := map[string][]src.Edit{}
	for _, e := range edits {
		byPath[e.File.Path] = append(byPath[e.File.Path], e)
	}
	results := []src.TextEdit{}
	for _, path := range slices.Sorted(maps.Keys(byPath)) {
		rest, err := src.SortEdits(byPath[path])
		if err != nil {
			return nil, err
		}
		for len(rest) > 0 {
			var merged src.Edit
			merged, rest = mergeLines(rest)
			results = append(results, merged.Result())
		}
	}
	return results, nil
}

// mergeLines joins the first of some sorted edits with those that touch its lines.
func mergeLines(edits []src.Edit) (merged src.Edit, rest []src.Edit) {
	file := edits[0].File
	start, _ := lineStart(edits[0].Span)
	done, end := start, edits[0].Start
	var text strings.Builder
	for ; len(edits) > 0 && edits[0].Start <= end; edits = edits[1:] {
		e := edits[0]
		text.WriteString(file.Text[done:e.Start] + e.New)
		done = e.End
		end, _ = lineEnd(e.Span)
		if e.New == "" && e.Start < e.End && file.Column(e.End) == 1 { // whole lines go
			end = e.End
		}
	}
	return src.Edit{Span: src.Span{File: file, Start: start, End: end}, New: text.String() + file.Text[done:end]}, edits
}
