package suggest

import (
	"fmt"
	"strings"

	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

const blanks = " \t\r\n"

func newFix(edit src.Edit, format string, args ...any) src.Fix {
	return src.Fix{Title: fmt.Sprintf(format, args...), Edits: []src.Edit{edit}}
}

func unambiguousIf(isSure bool, fix src.Fix) src.Fix {
	fix.IsUnambiguous = isSure
	return fix
}

func insert(f *syntax.File, offset int32, text string) src.Edit {
	return src.Edit{Span: f.At(offset), New: text}
}

func replace(f *syntax.File, start, end int32, text string) src.Edit {
	return src.Edit{Span: f.Span(syntax.Extent{Start: start, End: end}), New: text}
}

func lineAt(f *syntax.File, offset int32) src.Span { return f.LineSpan(f.Line(offset)) }

// indentAt returns the white space with which the line of an offset starts.
func indentAt(f *syntax.File, offset int32) string {
	line := lineAt(f, offset).Text()
	return line[:len(line)-len(strings.TrimLeft(line, " \t"))]
}

func startsLine(f *syntax.File, offset int32) bool {
	return lineAt(f, offset).Start+int32(len(indentAt(f, offset))) == offset
}

// endsLine reports whether at most a // comment follows an offset on its line.
func endsLine(f *syntax.File, offset int32) bool {
	rest := strings.TrimSpace(f.Text[offset:max(offset, lineAt(f, offset).End)])
	return rest == "" || strings.HasPrefix(rest, "//")
}

// insertAfter adds code after a node: on a line of its own if the node ends its line, and else beside it.
func insertAfter(f *syntax.File, node syntax.Extent, code string) src.Edit {
	if !endsLine(f, node.End) {
		return insert(f, node.End, " "+code)
	}
	return insert(f, lineAt(f, node.End).End, "\n"+indentAt(f, node.Start)+code)
}

// remove deletes a node, with its line if it has that to itself.
func remove(f *syntax.File, node syntax.Extent) src.Edit {
	if startsLine(f, node.Start) && strings.TrimSpace(f.Text[node.End:lineAt(f, node.End).End]) == "" {
		return replace(f, lineAt(f, node.Start).Start, f.LineSpan(f.Line(node.End)+1).Start, "")
	}
	return replace(f, node.Start, node.End, "")
}

// firstWord returns the identifier with which a text starts, or "".
func firstWord(text string) string {
	for word := range model.Words(text) {
		if strings.HasPrefix(text, word) {
			return word
		}
		break
	}
	return ""
}

// written returns the name at which the error starts.
func (s *site) written() src.Span {
	span := s.Span
	span.End = span.Start + int32(len(firstWord(s.file.Text[span.Start:])))
	return span
}

// following returns the text after the name, from its next token on.
func (s *site) following() string { return strings.TrimLeft(s.file.Text[s.written().End:], blanks) }

// arity counts the type arguments that are written after the name, and returns the text after them.
func (s *site) arity() (count int, rest string) {
	text, depth := s.following(), 0
	for i := 0; i < len(text) && text[0] == '<' && !strings.ContainsRune(";={}&|\"\n", rune(text[i])); i++ {
		switch text[i] {
		case '<', '(', '[':
			depth++
		case '>', ')', ']':
			depth--
		case ',':
			if depth == 1 {
				count++
			}
		}
		if depth == 0 && text[i] == '>' {
			return count + 1, strings.TrimLeft(text[i+1:], blanks)
		}
	}
	return 0, text
}

func (s *site) isCalled() bool {
	_, rest := s.arity()
	return strings.HasPrefix(rest, "(")
}

// nextName returns the name after the dot that follows the error's name, or "".
func (s *site) nextName() string {
	_, rest := s.arity()
	if rest, isDotted := strings.CutPrefix(rest, "."); isDotted {
		return firstWord(strings.TrimLeft(rest, blanks))
	}
	return ""
}

// isVisible reports whether a type's simple name means that type here.
func (s *site) isVisible(t *symbols.Type) bool {
	found := s.scope.Find("", t.Name, make([]*symbols.Type, t.Arity)).Type
	return found != nil && found.Def == t.Def
}

// typeText writes a type as briefly as this place allows.
func (s *site) typeText(t *symbols.Type) string {
	switch {
	case t.Primitive != symbols.NotPrimitive || t.Kind == symbols.TypeParam || t.Kind == symbols.Missing:
		return t.String()
	case t.Kind == symbols.Array:
		return s.typeText(t.Elem) + "[" + strings.Repeat(",", t.Rank-1) + "]"
	case t.NullableOf() != nil:
		return s.typeText(t.Args[0]) + "?"
	}
	name := t.Name
	switch {
	case s.isVisible(t):
	case t.Outer != nil && len(t.Outer.Args) > 0:
		name = s.typeText(t.Outer.Instantiate(t.Args[:len(t.Outer.Args)]...)) + "." + name
	case t.Outer != nil:
		name = s.typeText(t.Outer) + "." + name
	default:
		name = t.FullName()
	}
	return name + s.typeArgsText(t.Args[len(t.Args)-t.Arity:])
}

func (s *site) typeArgsText(args []*symbols.Type) string {
	if len(args) == 0 {
		return ""
	}
	texts := make([]string, len(args))
	for i, arg := range args {
		texts[i] = s.typeText(arg)
	}
	return "<" + strings.Join(texts, ", ") + ">"
}
