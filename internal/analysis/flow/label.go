package flow

import (
	"strings"
	"unicode/utf8"

	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// maxLabel is the length, in bytes, at which a label is cut.
const maxLabel = 200

func (l *lowerer) raw(node syntax.Node) string {
	span := node.Range()
	if span.Start < 0 || span.End < span.Start || int(span.End) > len(l.source) {
		return ""
	}
	return l.source[span.Start:span.End]
}

func (l *lowerer) text(node syntax.Node) string { return oneLine(l.raw(node)) }

// header gives the head of a statement, up to its closing parenthesis.
func (l *lowerer) header(span syntax.Extent) string {
	text := l.text(syntax.Extent{Start: span.Start, End: span.End + 1})
	if end := strings.LastIndexByte(text, ')'); end >= 0 && len(text) <= maxLabel {
		return text[:end+1]
	}
	return text
}

// oneLine puts source on one short line, without comments and a last semicolon.
func oneLine(source string) string {
	var line strings.Builder
	var quote byte
	isSpaced := false
	for i := 0; i < len(source) && line.Len() <= maxLabel; i++ {
		switch c := source[i]; {
		case c <= ' ' && (quote == 0 || c != ' '):
			isSpaced = line.Len() > 0
		case quote == 0 && strings.HasPrefix(source[i:], "//"):
			i += strings.IndexAny(source[i:]+"\n", "\r\n") - 1
		case quote == 0 && strings.HasPrefix(source[i:], "/*"):
			i += strings.Index(source[i+2:]+"*/", "*/") + 3
			isSpaced = line.Len() > 0
		default:
			if isSpaced && (quote != 0 || c != ')' && !strings.HasSuffix(line.String(), "(")) {
				line.WriteByte(' ')
			}
			line.WriteByte(c)
			isSpaced = false
			switch {
			case quote != 0 && c == '\\' && i+1 < len(source) && source[i+1] > ' ':
				i++
				line.WriteByte(source[i])
			case c == quote:
				quote = 0
			case quote == 0 && (c == '"' || c == '\''):
				quote = c
			}
		}
	}
	return shorten(strings.TrimSuffix(line.String(), ";"))
}

func shorten(text string) string {
	if len(text) <= maxLabel {
		return text
	}
	end := maxLabel
	for end > 0 && !utf8.RuneStart(text[end]) {
		end--
	}
	return text[:end] + "…"
}

// title names a member with its class and parameters.
func title(m *symbols.Member) string {
	switch {
	case m.Kind == symbols.Constructor:
		return "new " + m.Owner.Name + m.Signature()
	case m.Parent != nil:
		return m.Owner.Name + "." + m.Parent.Name
	}
	return m.Owner.Name + "." + m.Name + m.Signature()
}

func calleeOf(m *symbols.Member) *Callee {
	name := m.Name
	if m.Parent != nil {
		name = m.Parent.Name
	}
	return &Callee{Class: m.Owner.FullName(), Method: name, Location: m.Part.At(m.Pos()).Location()}
}
