package suggest

import (
	"strings"

	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/csharp/diag"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// Writer writes code as it must be spelled and indented at one place inside a type.
type Writer struct{ at *site }

// WriterAt returns the writer for a place, or nil if that is outside every type.
func (s *Suggester) WriterAt(place src.Span) *Writer {
	at := s.siteOf(diag.Diagnostic{Span: place})
	if at.part == nil {
		return nil
	}
	return &Writer{at}
}

// Type writes a type as briefly as the place allows.
func (w *Writer) Type(t *symbols.Type) string { return w.at.typeText(t) }

// Import returns the edit that adds a using directive.
func (w *Writer) Import(n *symbols.Namespace) src.Edit {
	return w.at.usingEdit(w.at.usingsHome(), n.FullName)
}

// Indent gives code that is indented by tabs the type's own indentation, for a line that starts as that of an offset.
func (w *Writer) Indent(code string, like int32) string {
	return w.at.indented(code, indentAt(w.at.file.File, like))
}

// IndentBefore is Indent for whole lines that are inserted at an offset. What stood there keeps its margin.
func (w *Writer) IndentBefore(lines string, offset int32) string {
	return w.Indent(lines, offset) + indentAt(w.at.file.File, offset)
}

// InsertAfter adds code, which is indented by tabs, after a statement or a member.
func (w *Writer) InsertAfter(node syntax.Node, code string) src.Edit {
	return insertAfter(w.at.file.File, node.Range(), w.Indent(code, node.Range().Start))
}

// AppendMembers adds members, which are indented by tabs, at the type's end. It fails if its brace is missing.
func (w *Writer) AppendMembers(members []string) (src.Edit, bool) { return w.at.appendMembers(members) }

// Overridable lists the inherited members that the type may override and does not yet.
func (w *Writer) Overridable() []symbols.Ref {
	return w.at.overridable(w.at.part.Type, func(m *symbols.Member) bool {
		return m.Decl().Kind != syntax.Destructor && m.Name != "Finalize"
	})
}

// Override writes an override, indented by tabs, that does what the base class does.
func (w *Writer) Override(m symbols.Ref) string {
	if m.Modifiers.Has(syntax.Abstract) || m.Kind == symbols.Event {
		return w.at.stub(m, false)
	}
	args := make([]string, len(m.Params()))
	for i, param := range m.Params() {
		args[i] = syntax.Escape(param.Name)
		if param.IsByRef() {
			args[i] = strings.Fields(w.at.paramText(m, param, ""))[0] + " " + args[i]
		}
	}
	use := "base." + syntax.Escape(m.Name)
	switch list := strings.Join(args, ", "); {
	case m.Kind == symbols.Method:
		use += w.at.typeArgsText(m.TypeParams()) + "(" + list + ")"
	case m.Name == symbols.IndexerName:
		use = "base[" + list + "]"
	}
	return w.at.memberText(m, false, func(code *symbols.Member) string {
		switch {
		case code == m.Setter:
			return use + " = value;"
		case m.Type().Primitive == symbols.Void:
			return use + ";"
		}
		return "return " + use + ";"
	})
}
