package symbols

import (
	"fmt"
	"slices"
	"strings"

	"artificers-scrollwork/internal/csharp/syntax"
)

// recordPart writes out, as one more part of the type, the members that the compiler gives a record.
func recordPart(t *Type) *Part {
	first := t.Parts[0]
	var equal, hash, shown, outs, assigns []string
	for at := t; at != nil && len(at.Parts) > 0 && at.Parts[0].Decl().IsRecord; at = at.Base() {
		var own []string
		fields := at.Fields()
		// Positional members are kept last, but come first.
		if i := slices.IndexFunc(fields, func(f *Member) bool { return f.Parent != nil && f.Parent.IsPrimary }); i > 0 {
			fields = slices.Concat(fields[i:], fields[:i])
		}
		for _, field := range fields {
			if name := "@" + field.Name; !field.IsStatic() {
				equal = append(equal, fmt.Sprintf(" && object.Equals(this.%s, other.%[1]s)", name))
				hash = append(hash, fmt.Sprintf(" ^ (((object)this.%s)?.GetHashCode() ?? 0)", name))
				if field.Parent != nil && field.Parent.Modifiers.Has(syntax.Public) || field.Modifiers.Has(syntax.Public) {
					own = append(own, fmt.Sprintf(` %s = " + this.%s + "`, field.Name, name))
				}
			}
		}
		shown = append(own, shown...)
	}
	for _, param := range first.Decl().Params {
		outs = append(outs, fmt.Sprintf("out %s @%s", param.Type, param.Name))
		assigns = append(assigns, fmt.Sprintf("@%s = this.@%[1]s;", param.Name))
	}
	var text strings.Builder
	write := func(name, format string, args ...any) {
		if t.Named(name) == nil {
			fmt.Fprintf(&text, format, args...)
		}
	}
	write("Equals", "public override bool Equals(object o) => o is %s other && o.GetType() == GetType()%s;", t, strings.Join(equal, ""))
	write("GetHashCode", "public override int GetHashCode() => 0%s;", strings.Join(hash, ""))
	write("ToString", `public override string ToString() => "%s {%s }";`, t.Name, strings.Join(shown, ","))
	write("Deconstruct", "public void Deconstruct(%s) {%s}", strings.Join(outs, ","), strings.Join(assigns, ""))
	write("op_Equality", "public static bool operator ==(%s a, %[1]s b) => object.Equals(a, b);", t)
	write("op_Inequality", "public static bool operator !=(%s a, %[1]s b) => !object.Equals(a, b);", t)

	path := first.Unit.Source.Path
	file := syntax.Parse(path, "class @"+t.Name+"{"+text.String()+"}", syntax.Options{SkipBodies: true})
	source := &Source{Path: path, Origin: t.Origin, Outline: file}
	return &Part{Type: t, Unit: &Unit{Source: source}, Header: first.Header, scope: first.scope, isImplied: true}
}
