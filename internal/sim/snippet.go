package sim

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// maxSnippets bounds the compiled expressions that are kept, since users type new ones without end.
const maxSnippets = 2000

type snippetKey struct {
	scope  *symbols.Scope
	text   string
	target *symbols.Type
}

// compile binds a C# expression in a scope, or at the top level when that is nil.
func (w *World) compile(scope *symbols.Scope, text string, target *symbols.Type) (*interp.Func, error) {
	key := snippetKey{scope, text, target}
	if f := w.snippets[key]; f != nil {
		return f, nil
	}
	x, diagnostics := syntax.ParseExpr(text)
	if len(diagnostics) > 0 {
		return nil, errors.New(diagnostics[0].Message)
	}
	if scope == nil {
		scope = w.program.Universe.TopLevel()
	}
	bound := w.program.Binder.Expression(scope, x, target)
	var fault error
	bind.Walk(bound.Body, func(node syntax.Node) bool {
		if unknown, isUnknown := node.(*bind.Unknown); isUnknown && unknown.Message != "" {
			fault = errors.New(unknown.Message)
		}
		return true
	})
	if fault != nil {
		return nil, fault
	}
	if len(w.snippets) >= maxSnippets {
		clear(w.snippets)
	}
	w.snippets[key] = w.program.ExprFunc(bound)
	return w.snippets[key], nil
}

// evaluate runs an expression of the host's own. If the tree lacks what it names, the value is unknown.
func (m *machine) evaluate(scope *symbols.Scope, text string, target *symbols.Type) value {
	f, err := m.world.compile(scope, text, target)
	if err != nil {
		m.MarkInexact(fmt.Sprintf("the core is not as expected: %v", err))
		return interp.Unknown
	}
	return m.Call(f)
}

// compileInput reads a user's value: an expression, or else a bare enum member or bare text.
func (w *World) compileInput(scope *symbols.Scope, text string, target *symbols.Type) (*interp.Func, error) {
	inner := target
	if target.NullableOf() != nil {
		inner = target.NullableOf()
	}
	if inner.Kind == symbols.Enum && inner.Named(text) != nil {
		return w.compile(inner.Parts[0].Scope(), "@"+text, target)
	}
	f, err := w.compile(scope, text, target)
	switch word := strings.ToLower(strings.TrimSpace(text)); {
	case target.Primitive == symbols.String && (err != nil || isBareWord(text)):
		return w.compile(scope, Quote(text), target)
	case err != nil && inner.Primitive == symbols.Bool && (word == "true" || word == "false"):
		return w.compile(scope, word, target) // as PowerShell, Python and .NET itself print it
	case err != nil && inner.Kind == symbols.Enum:
		return w.compileEnumInput(text, inner, target, err)
	}
	return f, err
}

// maxListedMembers bounds the members of an enum that an error names.
const maxListedMembers = 20

// compileEnumInput reads a number, members joined by operators, or one member in any letter case.
func (w *World) compileEnumInput(text string, enum, target *symbols.Type, cause error) (*interp.Func, error) {
	scope := enum.Parts[0].Scope()
	if f, err := w.compile(scope, "("+enum.Name+")("+text+")", target); err == nil {
		return f, nil
	}
	var names []string
	for _, member := range enum.Members() {
		if strings.EqualFold(member.Name, strings.TrimSpace(text)) {
			return w.compile(scope, "@"+member.Name, target)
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

// Evaluate runs one C# expression in a class's scope, and returns its value as text.
func (rev Revision) Evaluate(ctx context.Context, class, expression string) (text string, report Report, err error) {
	report, err = rev.Run(ctx, Options{Class: class, SkipStatics: true}, func(r *Run) error {
		f, err := r.world.compile(r.scope(), `"" + (`+expression+`)`, r.Universe.Primitive(symbols.String))
		if err != nil {
			return errs.BadInputf("%s: %v", expression, err)
		}
		r.Attempt(func() { text = PlainText(r.Call(f)) })
		return nil
	})
	return text, report, err
}
