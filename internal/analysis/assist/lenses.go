package assist

import (
	"strings"

	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/shard/dialect"
)

// RunKind is a way in which the workbench can run a declaration.
type RunKind string

// The ways to run.
const (
	Preview RunKind = "preview" // a gump
	Try     RunKind = "try"     // an item or creature
	Trace   RunKind = "trace"   // a hook
)

// Runnable is a declaration that the workbench can run.
type Runnable struct {
	Kind   RunKind
	Name   src.Span
	Whole  src.Span
	Class  string // in full
	Method string // for Trace
	Step   string // for Try: the step of a playthrough that makes one
}

// Runnables lists the gumps, items, creatures and hooks of a file.
func Runnables(code *model.Compilation, path string) (found []Runnable) {
	code.Inspect(func(view *model.View) {
		for _, part := range view.PartsIn(path) {
			t := part.Type
			if t.Kind != symbols.Class || len(t.Args) > 0 {
				continue
			}
			class := Runnable{Name: part.NameSpan(), Whole: part.Span(part.Decl()), Class: t.FullName()}
			switch {
			case dialect.IsGump(t) && !t.IsAbstract() && !dialect.IsGumpBase(t):
				class.Kind = Preview
			case isMakeable(t) && dialect.IsItem(t):
				class.Kind, class.Step = Try, "give new "+class.Class+"()"
			case isMakeable(t):
				class.Kind, class.Step = Try, "place new "+class.Class+"()"
			}
			if class.Kind != "" {
				found = append(found, class)
			}
			for _, m := range t.Members() {
				if m.Part == part && isHook(m) {
					found = append(found, Runnable{
						Kind: Trace, Name: m.NameSpan(), Whole: part.Span(m.Decl()), Class: class.Class, Method: m.Name,
					})
				}
			}
		}
	})
	return found
}

func isHook(m *symbols.Member) bool {
	if m.Kind != symbols.Method || !m.Body().Exists() {
		return false
	}
	return strings.HasPrefix(m.Name, "On") && m.Modifiers.Has(syntax.Override|syntax.Virtual) || dialect.IsHandler(m)
}
