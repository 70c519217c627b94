package src

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Edit replaces the text of a span. An empty span inserts, and an empty New deletes. New may end its lines in any
// way: they are written as the file ends its own.
type Edit struct {
	Span
	New string
}

// Fix is a change that mends a problem. Its edits do not overlap.
type Fix struct {
	Title string
	Edits []Edit
	// IsUnambiguous says that the author can have meant nothing else, so that the fix may be applied unasked.
	IsUnambiguous bool
}

// TextEdit is an Edit as results show it.
type TextEdit struct {
	Location
	Column    int    `json:"column" doc:"Counts UTF-16 units from 1"`
	EndLine   int    `json:"endLine"`
	EndColumn int    `json:"endColumn" doc:"The column after the old text"`
	Old       string `json:"old"`
	New       string `json:"new" doc:"Has the file's own line ends"`
}

// TextFix is a Fix as results show it.
type TextFix struct {
	Title         string     `json:"title"`
	Edits         []TextEdit `json:"edits"`
	IsUnambiguous bool       `json:"unambiguous" doc:"Whether check --fix applies it"`
}

// Result returns the edit as results show it.
func (e Edit) Result() TextEdit {
	return TextEdit{
		Location: e.Location(), Column: e.File.Column(e.Start),
		EndLine: e.File.Line(e.End), EndColumn: e.File.Column(e.End),
		Old: e.Text(), New: e.Inserted(),
	}
}

// In returns the edit that a result describes, given the file that the result is about.
func (e TextEdit) In(file *File) Edit {
	return Edit{Span{file, file.Offset(e.Line, e.Column), file.Offset(e.EndLine, e.EndColumn)}, e.New}
}

// Result returns the fix as results show it.
func (f Fix) Result() TextFix {
	result := TextFix{Title: f.Title, Edits: make([]TextEdit, len(f.Edits)), IsUnambiguous: f.IsUnambiguous}
	for i, edit := range f.Edits {
		result.Edits[i] = edit.Result()
	}
	return result
}

var toLineFeeds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// WithLineFeeds returns a text with LF for every line end.
func WithLineFeeds(text string) string { return toLineFeeds.Replace(text) }

// Inserted returns New with the line ends that the file has at that place.
func (e Edit) Inserted() string {
	if !strings.ContainsAny(e.New, "\r\n") {
		return e.New
	}
	return strings.ReplaceAll(WithLineFeeds(e.New), "\n", e.File.lineEnd(e.Start))
}

// lineEnd returns the line end of the line at an offset, or of the line before where that has none.
func (f *File) lineEnd(offset int32) string {
	starts := f.starts()
	if len(starts) == 1 {
		return "\n"
	}
	line := min(f.Line(offset), len(starts)-1)
	return f.Text[f.LineSpan(line).End:starts[line]]
}

// Overlaps reports whether two edits of one file replace some of the same text, or one inserts inside the other.
func (e Edit) Overlaps(other Edit) bool {
	return e.File.Path == other.File.Path && e.Start < other.End && other.Start < e.End
}

// SortEdits returns the edits of one file in the order of its text, with repeats dropped. Insertions at one place
// keep their order. It fails if edits overlap or lie outside the text.
func SortEdits(edits []Edit) ([]Edit, error) {
	type key struct {
		start, end int32
		text       string
	}
	seen, sorted := map[key]bool{}, make([]Edit, 0, len(edits))
	for _, e := range edits {
		if e.Start < 0 || e.Start > e.End || int(e.End) > len(e.File.Text) {
			return nil, fmt.Errorf("%s: an edit lies outside the file", e.File.Path)
		}
		if k := (key{e.Start, e.End, e.New}); !seen[k] {
			seen[k] = true
			sorted = append(sorted, e)
		}
	}
	slices.SortStableFunc(sorted, func(a, b Edit) int { return cmp.Or(int(a.Start-b.Start), int(a.End-b.End)) })
	for i := 1; i < len(sorted); i++ {
		if sorted[i].Start < sorted[i-1].End {
			return nil, fmt.Errorf("%s:%d: two edits overlap", sorted[i].File.Path, sorted[i].Location().Line)
		}
	}
	return sorted, nil
}

// EditTo returns one edit that gives the file another text. It replaces the lines from the first that differs to
// the last.
func (f *File) EditTo(text string) Edit {
	old := f.Text
	start := 0
	for start < min(len(old), len(text)) && old[start] == text[start] {
		start++
	}
	start = strings.LastIndexAny(strings.TrimRight(old[:start], "\r"), "\r\n") + 1 // a CR may be half of a line end
	kept := 0
	for kept < min(len(old), len(text))-start && old[len(old)-1-kept] == text[len(text)-1-kept] {
		kept++
	}
	rest := strings.TrimLeftFunc(old[len(old)-kept:], func(r rune) bool { return r != '\r' && r != '\n' })
	kept = len(strings.TrimLeft(rest, "\r\n"))
	return Edit{Span{f, int32(start), int32(len(old) - kept)}, text[start : len(text)-kept]}
}

// Apply returns the file's text as it is after some of its edits. It fails as SortEdits does.
func (f *File) Apply(edits []Edit) (string, error) {
	sorted, err := SortEdits(edits)
	if err != nil {
		return "", err
	}
	var text strings.Builder
	var done int32
	for _, e := range sorted {
		text.WriteString(f.Text[done:e.Start])
		text.WriteString(e.Inserted())
		done = e.End
	}
	text.WriteString(f.Text[done:])
	return text.String(), nil
}
