package assist

import (
	"html"
	"regexp"
	"slices"
	"strings"

	"artificers-scrollwork/internal/analysis/navigate"
	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/shard/dialect"
)

// Description says what a name means.
type Description struct {
	Span        src.Span
	Declaration string // in C#
	Doc         string // the summary of its documentation comment
	// Entity is the full name of the item or creature class that it names, if one can be made without arguments.
	Entity string
}

// Describe returns what the name at an offset means, or nil.
func Describe(code *model.Compilation, path string, offset int32) (found *Description) {
	code.Inspect(func(view *model.View) {
		refs := navigate.Meant(view, path, offset)
		if len(refs) == 0 {
			return
		}
		symbol := refs[0].Symbol
		found = &Description{Span: refs[0].Span}
		class := symbol.Type
		switch m := symbol.Member; {
		case m != nil:
			found.Declaration, found.Doc = memberText(m.InOwner()), memberDoc(m)
			if m.Kind == symbols.Constructor && len(m.Params()) == 0 {
				class = m.Owner
			}
		case class != nil:
			found.Declaration = typeText(class)
			for _, part := range class.Parts {
				found.Doc += docBefore(part.At(part.Decl().Start))
			}
		case symbol.Namespace != nil:
			found.Declaration = "namespace " + symbol.Namespace.FullName
		default:
			found.Declaration = symbol.Local.Type + " " + symbol.Local.Name
		}
		if class != nil && isMakeable(class) {
			found.Entity = class.FullName()
		}
	})
	return found
}

// isMakeable reports whether a class is an item or creature that staff can add without arguments.
func isMakeable(t *symbols.Type) bool {
	return t.Kind == symbols.Class && !t.IsAbstract() && len(t.Args) == 0 && dialect.IsEntity(t) &&
		slices.ContainsFunc(t.Constructors(), func(ctor *symbols.Member) bool {
			isRequired := func(p symbols.Param) bool { return !p.IsOptional() }
			return dialect.IsConstructable(ctor) && !slices.ContainsFunc(ctor.Params(), isRequired)
		})
}

var modifierWords = []struct {
	modifier syntax.Modifiers
	word     string
}{
	{syntax.Const, "const"}, {syntax.Static, "static"}, {syntax.Abstract, "abstract"}, {syntax.Virtual, "virtual"},
	{syntax.Sealed, "sealed"}, {syntax.Override, "override"}, {syntax.Readonly, "readonly"}, {syntax.This, "this"},
	{syntax.Ref, "ref"}, {syntax.Out, "out"}, {syntax.In, "in"}, {syntax.Params, "params"},
}

func modifierText(modifiers syntax.Modifiers) (text string) {
	if modifiers.Has(syntax.Const) {
		modifiers = syntax.Const
	}
	for _, each := range modifierWords {
		if modifiers.Has(each.modifier) {
			text += each.word + " "
		}
	}
	return text
}

func typeText(t *symbols.Type) string {
	if t.Kind == symbols.TypeParam {
		return t.Name
	}
	name := t.FullName() + typeParamsText(t.Args[len(t.Args)-t.Arity:])
	text := modifierText(t.Modifiers) + t.Kind.String() + " " + name
	if base := t.Base(); t.Kind == symbols.Class && base != nil && base.Primitive != symbols.Object {
		text += " : " + base.String()
	}
	return text
}

func typeParamsText(params []*symbols.Type) string {
	if len(params) == 0 {
		return ""
	}
	names := make([]string, len(params))
	for i, param := range params {
		names[i] = param.Name
	}
	return "<" + strings.Join(names, ", ") + ">"
}

// memberHead writes a member's type and name.
func memberHead(m symbols.Ref) string {
	if m.Kind == symbols.Constructor {
		return m.In.String()
	}
	name := strings.TrimSuffix(m.Name, "[]") + typeParamsText(m.TypeParams())
	return m.Result().String() + " " + m.In.String() + "." + name
}

func paramTexts(m symbols.Ref, params []symbols.Param) []string {
	texts := make([]string, len(params))
	for i, param := range params {
		texts[i] = modifierText(param.Modifiers) + m.Subst(param.Type).String() + " " + param.Name
		if param.IsOptional() {
			texts[i] += " = " + brief(m.Part.Span(param.Decl.Default))
		}
	}
	return texts
}

func memberText(m symbols.Ref) string {
	text := m.Access().String() + " " + modifierText(m.Modifiers) + memberHead(m)
	if m.Owner.Kind == symbols.Enum {
		text = m.Owner.Name + "." + m.Name
	}
	params := strings.Join(paramTexts(m, m.Params()), ", ")
	switch {
	case m.Kind == symbols.Method || m.Kind == symbols.Constructor:
		return text + "(" + params + ")"
	case m.Modifiers.Has(syntax.Const) && m.Decl().Init.Exists():
		return text + " = " + brief(m.Part.Span(m.Decl().Init))
	case m.Kind != symbols.Property:
		return text
	case params != "":
		text += "[" + params + "]"
	}
	text += " {"
	if m.Getter != nil {
		text += " get;"
	}
	if m.Setter != nil && m.Setter.Access() != m.Access() && m.Owner.Kind != symbols.Interface {
		text += " " + m.Setter.Access().String()
	}
	if m.Setter != nil {
		text += " set;"
	}
	return text + " }"
}

// brief returns some code on one short line.
func brief(span src.Span) string {
	const longest = 120
	text := strings.Join(strings.Fields(span.Text()), " ")
	if len(text) > longest {
		return strings.ToValidUTF8(text[:longest], "") + "…"
	}
	return text
}

// memberDoc falls back on what an override overrides.
func memberDoc(m *symbols.Member) string {
	for ; m != nil && !m.IsImplied(); m = m.Overridden() {
		if doc := docBefore(m.Part.At(m.Decl().Start)); doc != "" {
			return doc
		}
	}
	return ""
}

var (
	summaryElement = regexp.MustCompile(`(?s)<summary>(.*?)</summary>`)
	namingElement  = regexp.MustCompile(`<\w+\s+(?:cref|name|langword)\s*=\s*"(?:\w:)?([^"]*)"\s*/>`)
	anyTag         = regexp.MustCompile(`</?\w[^>]*>`)
)

// docBefore returns the summary in the /// lines above a declaration, as plain text.
func docBefore(declaration src.Span) string {
	var lines []string
	for line := declaration.File.Line(declaration.Start) - 1; line > 0; line-- {
		text, isDoc := strings.CutPrefix(strings.TrimSpace(declaration.File.LineSpan(line).Text()), "///")
		if !isDoc {
			break
		}
		lines = append(lines, text)
	}
	slices.Reverse(lines)
	text := strings.Join(lines, " ")
	if match := summaryElement.FindStringSubmatch(text); match != nil {
		text = match[1]
	}
	text = anyTag.ReplaceAllString(namingElement.ReplaceAllString(text, "$1"), " ")
	return strings.Join(strings.Fields(html.UnescapeString(text)), " ")
}
