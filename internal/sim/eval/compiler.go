// Package eval is how the simulator's Go code reaches into a running shard. It compiles C# expressions, reads
// members by name, and turns values, notes and exceptions into plain results.
package eval

import (
	"errors"
	"fmt"

	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/shard/dialect"
)

type value = interp.Value

// maxCached bounds the compiled expressions that are kept, since users can type any number of new ones.
const maxCached = 2000

// Compiler compiles C# expressions for one program, and caches them.
type Compiler struct {
	program *interp.Program
	cache   map[expression]*interp.Func

	snippets  map[*dialect.Snippet]*interp.Func // nil for one that does not fit the core
	stepScope *symbols.Scope
}

type expression struct {
	scope  *symbols.Scope
	text   string
	target *symbols.Type
}

// NewCompiler returns a compiler with an empty cache.
func NewCompiler(program *interp.Program) *Compiler {
	return &Compiler{
		program: program, cache: map[expression]*interp.Func{}, snippets: map[*dialect.Snippet]*interp.Func{},
	}
}

// Compile binds an expression in a scope, and converts it to a target type. A nil scope is the top level, and a nil
// target keeps the expression's own type.
func (c *Compiler) Compile(scope *symbols.Scope, text string, target *symbols.Type) (*interp.Func, error) {
	key := expression{scope, text, target}
	if f := c.cache[key]; f != nil {
		return f, nil
	}
	x, diagnostics := syntax.ParseExpr(text)
	if len(diagnostics) > 0 {
		return nil, errors.New(diagnostics[0].Message)
	}
	if scope == nil {
		scope = c.program.Universe.TopLevel()
	}
	bound := c.program.Binder.Expression(scope, x, target)
	var err error
	bind.Walk(bound.Body, func(node syntax.Node) bool {
		if unknown, isUnknown := node.(*bind.Unknown); isUnknown && unknown.Message != "" {
			err = errors.New(unknown.Message)
		}
		return true
	})
	if err != nil {
		return nil, err
	}
	if len(c.cache) >= maxCached {
		clear(c.cache)
	}
	c.cache[key] = c.program.ExprFunc(bound)
	return c.cache[key], nil
}

// Eval runs one of the simulator's own expressions at the top level. If the shard lacks something that it names,
// the value is unknown and the result inexact.
func (c *Compiler) Eval(t *interp.Thread, text string) interp.Value {
	return c.EvalIn(t, nil, text, nil)
}

// EvalIn is Eval with a scope and a target type, as Compile takes them.
func (c *Compiler) EvalIn(t *interp.Thread, scope *symbols.Scope, text string, target *symbols.Type) interp.Value {
	f, err := c.Compile(scope, text, target)
	if err != nil {
		t.MarkInexact(fmt.Sprintf("the core is not as expected: %v", err))
		return interp.Unknown
	}
	return t.Call(f)
}
