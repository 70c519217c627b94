package symbols

import (
	"fmt"
	"slices"
	"strings"

	"artificers-scrollwork/internal/csharp/syntax"
)

// recordPart writes out, as one more part of the type, the members that the compiler gives a record.
func recordPart(t *Type) *Part {
	w := &recordWriter{record: t}
	if base := t.Base(); base != nil && len(base.Parts) > 0 && base.Parts[0].Decl().IsRecord {
		w.base = base
	}
	w.equality()
	w.printing()
	w.deconstruct()

	first := t.Parts[0]
	path := first.Unit.Source.Path
	file := syntax.Parse(path, "class @"+t.Name+"{"+w.text.String()+"}", syntax.Options{SkipBodies: true})
	source := &Source{Path: path, Origin: t.Origin, Outline: file}
	return &Part{Type: t, Unit: &Unit{Source: source}, Header: first.Header, scope: first.scope, isImplied: true}
}

type recordWriter struct {
	record, base *Type // base is nil unless it is a record too
	text         strings.Builder
}

// write adds a member, unless the record declares one of that name and number of parameters.
func (w *recordWriter) write(name string, params int, format string, args ...any) {
	if !slices.ContainsFunc(w.record.Named(name), func(m *Member) bool { return len(m.Decl().Params) == params }) {
		fmt.Fprintf(&w.text, format, args...)
	}
}

func (w *recordWriter) equality() {
	t := w.record
	equal, hash := "(object)other != null && other.GetType() == GetType()", "0"
	if w.base != nil {
		equal, hash = fmt.Sprintf("base.Equals((%s)other)", w.base.Qualified()), "base.GetHashCode()"
		fmt.Fprintf(&w.text, "public override bool Equals(%s other) => Equals((object)other);", w.base.Qualified())
	}
	for _, field := range t.Fields() {
		if !field.IsStatic() {
			equal += fmt.Sprintf(" && object.Equals(this.@%s, other.@%[1]s)", field.Name)
			hash += fmt.Sprintf(" ^ System.HashCode.Combine(this.@%s)", field.Name)
		}
	}
	fmt.Fprintf(&w.text, "public override bool Equals(object o) => o is %s other && Equals(other);", t)
	w.write("Equals", 1, "public virtual bool Equals(%s other) => %s;", t, equal)
	w.write("GetHashCode", 0, "public override int GetHashCode() => %s;", hash)
	fmt.Fprintf(&w.text, "public static bool operator ==(%s a, %[1]s b) => object.Equals(a, b);", t)
	fmt.Fprintf(&w.text, "public static bool operator !=(%s a, %[1]s b) => !object.Equals(a, b);", t)
}

func (w *recordWriter) printing() {
	var positional, others []string
	for _, m := range w.record.Members() {
		isReadable := m.Kind == Field || m.Kind == Property && m.Getter != nil && m.Name != IndexerName
		if !isReadable || m.IsStatic() || !m.Modifiers.Has(syntax.Public) || m.Modifiers.Has(syntax.Override) {
			continue
		}
		if shown := fmt.Sprintf(`"%s = " + this.@%[1]s`, m.Name); m.IsPrimary {
			positional = append(positional, shown)
		} else {
			others = append(others, shown)
		}
	}
	modifier, inherited := "virtual", "false"
	if w.base != nil {
		modifier, inherited = "override", "base.PrintMembers(b)"
	}
	body := "return " + inherited + ";"
	if own := slices.Concat(positional, others); own != nil {
		joined := strings.Join(own, ` + ", " + `)
		body = fmt.Sprintf(`if (%s) b.Append(", "); b.Append(%s); return true;`, inherited, joined)
	}
	w.write("PrintMembers", 1, "protected %s bool PrintMembers(System.Text.StringBuilder b) { %s }", modifier, body)
	if w.base != nil {
		if inherited, isFound := w.base.Inherited("ToString"); isFound && inherited.Modifiers.Has(syntax.Sealed) {
			return
		}
	}
	w.write("ToString", 0, `public override string ToString() {
		var b = new System.Text.StringBuilder("%s { ");
		return (PrintMembers(b) ? b.Append(" }") : b.Append("}")).ToString(); }`, w.record.Name)
}

func (w *recordWriter) deconstruct() {
	var outs, assigns []string
	for _, param := range w.record.Parts[0].Decl().Params {
		outs = append(outs, fmt.Sprintf("out %s @%s", param.Type, param.Name))
		assigns = append(assigns, fmt.Sprintf("@%s = this.@%[1]s;", param.Name))
	}
	params, body := strings.Join(outs, ","), strings.Join(assigns, "")
	w.write("Deconstruct", len(outs), "public void Deconstruct(%s) {%s}", params, body)
}
