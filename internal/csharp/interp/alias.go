package interp

import (
	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// In .NET a struct's this and an in parameter are the caller's variable. Here both are passed as values,
// so that natives and tracers need not know. This file emulates the aliasing, or marks the result inexact.

// canShareThis reports whether the function is a method of one of the shard's structs. The library's structs
// need no sharing: their methods never throw half way, or reach this through an alias. An iterator works on a copy.
func (c *compiler) canShareThis() bool {
	return c.fn.This != nil && c.Class.isBoxed && c.Origin() != symbols.Library &&
		c.Kind != symbols.Constructor && c.fn.Yields == nil && !c.fn.This.IsCaptured
}

func (c *compiler) isSharedThis(v *bind.Variable) bool { return c.sharesThis && v == c.fn.This }

// invokeOnVariable calls a struct's method on a variable or box. The arguments follow the slot at base.
func (t *Thread) invokeOnVariable(f *Func, variable Value, base int, pos int32) Value {
	if f.code == nil {
		f.compile()
	}
	this := t.Load(variable)
	t.stack[base] = this
	if f.sharesThis {
		t.frames[t.depth+1].receiver = variable
		return t.invoke(f, base, pos)
	}
	result := t.invoke(f, base, pos)
	if changed := t.stack[base]; changed != this {
		t.Store(variable, changed)
	}
	return result
}

// takeReceiver returns the variable that the running method was called on, or else its own copy.
func (t *Thread) takeReceiver() Value {
	variable := t.frames[t.depth].receiver
	if variable.O == nil {
		return Value{N: int64(t.base), O: t.stackObject}
	}
	t.frames[t.depth].receiver = Value{}
	return variable
}

// inArg is a variable that is passed to an in parameter, and the value that it had.
type inArg struct{ variable, value Value }

func (c *compiler) arguments(callee *symbols.Member, nodes []bind.Expr) (args []exprCode, hasInArgs bool) {
	if callee.Owner.Origin == symbols.Library {
		return c.exprs(nodes), false
	}
	return c.argumentsFor(callee.Params(), nodes)
}

// argumentsFor compiles arguments, and reports whether any is a variable for an in parameter.
func (c *compiler) argumentsFor(params []symbols.Param, nodes []bind.Expr) (args []exprCode, hasInArgs bool) {
	args = make([]exprCode, len(nodes))
	for i, node := range nodes {
		if params[i].Modifiers.Has(syntax.In) && bind.IsVariable(node) {
			args[i], hasInArgs = c.inArgument(node), true
		} else {
			args[i] = c.expr(node)
		}
	}
	return args, hasInArgs
}

func (c *compiler) inArgument(node bind.Expr) exprCode {
	address := c.address(node)
	var static exprCode
	if field, isField := node.(*bind.Field); isField && field.X == nil {
		static = c.expr(node) // a watcher may replace its value
	}
	return func(t *Thread) Value {
		variable := address(t)
		value := t.Load(variable)
		t.inArgs = append(t.inArgs, inArg{variable, value})
		if static != nil {
			return static(t)
		}
		return value
	}
}

// checkInArgs marks the result inexact if a variable changes while a call has it as an in argument.
func checkInArgs(hasInArgs bool, pos int32, call exprCode) exprCode {
	if !hasInArgs {
		return call
	}
	const message = "a variable changed while it was passed to an in parameter, which did not see that"
	return func(t *Thread) Value {
		first := len(t.inArgs)
		site := Site{Func: t.Callee(), Pos: pos}
		defer func() {
			for _, each := range t.inArgs[first:] {
				if t.Load(each.variable) != each.value {
					t.MarkInexactAt(site, message)
				}
			}
			t.inArgs = t.inArgs[:first]
		}()
		return call(t)
	}
}
