package eval

import (
	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/shard/dialect"
)

// Call runs one of the simulator's own delegates. If no form of it fits the core, the value is unknown.
func (c *Compiler) Call(t *interp.Thread, code *dialect.Snippet, args ...interp.Value) interp.Value {
	f := c.snippet(code)
	if f == nil {
		t.MarkInexact("asw does not know how to " + code.Purpose + " on this shard's core")
		return interp.Unknown
	}
	return t.Invoke(t.Call(f), args...)
}

// CanCall reports whether some form of a snippet fits the core.
func (c *Compiler) CanCall(code *dialect.Snippet) bool { return c.snippet(code) != nil }

// StepScope returns the scope of a step's C#, and of a snippet that names no class.
func (c *Compiler) StepScope() *symbols.Scope {
	if c.stepScope == nil {
		c.stepScope = c.program.Universe.PromptScope(dialect.StepUsings)
	}
	return c.stepScope
}

func (c *Compiler) snippet(code *dialect.Snippet) *interp.Func {
	f, isKnown := c.snippets[code]
	if !isKnown {
		f = c.compileSnippet(code)
		c.snippets[code] = f
	}
	return f
}

func (c *Compiler) compileSnippet(code *dialect.Snippet) *interp.Func {
	scope := c.StepScope()
	if code.Class != "" {
		class := c.program.Universe.Lookup(code.Class)
		if class == nil {
			return nil
		}
		scope = class.Parts[0].Scope()
	}
	for _, form := range code.Forms {
		if f, err := c.Compile(scope, "("+code.Type+")("+form+")", nil); err == nil {
			return f
		}
	}
	return nil
}
