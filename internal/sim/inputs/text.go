package inputs

import (
	"fmt"
	"strings"

	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/sim/eval"
)

// standInText asks for, and reports, a stand-in.
const standInText = "?"

// compileInput reads a user's value: an expression, or else a bare enum member or bare text.
func (r *Resolver) compileInput(scope *symbols.Scope, text string, target *symbols.Type) (*interp.Func, error) {
	inner := target
	if target.NullableOf() != nil {
		inner = target.NullableOf()
	}
	if inner.Kind == symbols.Enum && inner.Named(text) != nil {
		return r.config.Compiler.Compile(inner.Parts[0].Scope(), "@"+text, target)
	}
	f, err := r.config.Compiler.Compile(scope, text, target)
	switch word := strings.ToLower(strings.TrimSpace(text)); {
	case target.Primitive == symbols.String && (err != nil || isBareWord(text)):
		return r.config.Compiler.Compile(scope, eval.Quote(text), target)
	case err != nil && inner.Primitive == symbols.Bool && (word == "true" || word == "false"):
		return r.config.Compiler.Compile(scope, word, target) // as PowerShell, Python and .NET itself print it
	case err != nil && inner.Kind == symbols.Enum:
		return r.compileEnumInput(text, inner, target, err)
	}
	return f, err
}

// maxListedMembers bounds the members of an enum that an error names.
const maxListedMembers = 20

// compileEnumInput reads a number, members joined by operators, or one member in any letter case.
func (r *Resolver) compileEnumInput(text string, enum, target *symbols.Type, cause error) (*interp.Func, error) {
	scope := enum.Parts[0].Scope()
	if f, err := r.config.Compiler.Compile(scope, "("+enum.Name+")("+text+")", target); err == nil {
		return f, nil
	}
	var names []string
	for _, member := range enum.Members() {
		if strings.EqualFold(member.Name, strings.TrimSpace(text)) {
			return r.config.Compiler.Compile(scope, "@"+member.Name, target)
		}
		names = append(names, member.Name)
	}
	if len(names) > maxListedMembers {
		names = append(names[:maxListedMembers], "…")
	}
	return nil, fmt.Errorf("%w; its members are %s", cause, strings.Join(names, ", "))
}

// isBareWord reports whether text for a string is one word, which is meant as itself even if a member has that name.
func isBareWord(text string) bool {
	x, _ := syntax.ParseExpr(text)
	_, isName := x.(*syntax.Name)
	return isName
}

// formatValue writes a value as the expression that would set it, or as ? when there is no short one.
func formatValue(of *interp.Type, v value) string {
	if literal, ok := eval.FormatLiteral(of, v); ok {
		return literal
	}
	return standInText
}

func kindOf(of *interp.Type) InputKind {
	switch p := of.Primitive; {
	case of.Symbol.Kind == symbols.Enum:
		return EnumInput
	case p == symbols.Bool:
		return BoolInput
	case p.IsNumeric() && p != symbols.Char:
		return NumberInput
	case p == symbols.String:
		return TextInput
	case of.Symbol.Origin == symbols.Library:
	case of.Symbol.Kind == symbols.Class || of.Symbol.Kind == symbols.Interface:
		return ObjectInput
	}
	return OtherInput
}

func isSimple(of *interp.Type) bool {
	kind := kindOf(of)
	return kind != ObjectInput && kind != OtherInput
}
