package browse

import (
	"strings"

	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

func placeOf(m *symbols.Member) src.Location {
	return src.Location{File: m.Part.Unit.Source.Path, Line: m.Part.Line(m.Pos())}
}

func placeOfPart(part *symbols.Part) src.Location {
	return src.Location{File: part.Unit.Source.Path, Line: part.Line(part.Decl().NamePos)}
}

func placeIn(m *symbols.Member, node syntax.Node) src.Location {
	return src.Location{File: m.Part.Unit.Source.Path, Line: m.Part.Line(node.Range().Start)}
}

func sourceText(part *symbols.Part, span syntax.Extent) string {
	text := part.Unit.Source.File().Text
	if span.Start >= span.End || int(span.End) > len(text) {
		return ""
	}
	return text[span.Start:span.End]
}

// sourceOf returns a range of a file on one line.
func sourceOf(part *symbols.Part, span syntax.Extent) string {
	return strings.Join(strings.Fields(sourceText(part, span)), " ")
}

// splitName takes a.b apart into a and "b". A simple name has no receiver, and anything else has no name.
func splitName(expr syntax.Expr) (receiver syntax.Expr, name string) {
	switch expr := expr.(type) {
	case *syntax.Name:
		return nil, expr.Name
	case *syntax.MemberAccess:
		return expr.X, expr.Name
	}
	return nil, ""
}
