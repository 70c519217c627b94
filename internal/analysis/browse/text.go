package browse

import (
	"strings"

	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

func notFound(kind, name string) error {
	return errs.NotFoundf("%s %s: not found in the scripts", kind, name)
}

func placeOf(m *symbols.Member) src.Location { return m.Part.At(m.Pos()).Location() }

func placeOfPart(part *symbols.Part) src.Location { return part.NameSpan().Location() }

// sourceOf returns a range of a file on one line.
func sourceOf(part *symbols.Part, extent syntax.Extent) string {
	return strings.Join(strings.Fields(part.Span(extent).Text()), " ")
}

const maxLineText = 200

// lineText returns the line on which a span starts, trimmed and cut short.
func lineText(span src.Span) string {
	text := strings.TrimSpace(span.File.LineSpan(span.Location().Line).Text())
	return strings.ToValidUTF8(text[:min(len(text), maxLineText)], "")
}
