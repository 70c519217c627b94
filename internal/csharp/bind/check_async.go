package bind

import (
	"strings"

	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// resultFor returns what the returns of a function take, given its declared result. For an async one that is what its
// task gives.
func (b *binder) resultFor(fn *Function, declared *Type) *Type {
	isTask := declared.IsLibrary("System.Threading.Tasks", "Task") ||
		declared.IsLibrary("System.Threading.Tasks", "ValueTask")
	switch {
	case !fn.IsAsync || !b.isChecking || declared == b.voidType:
		return declared
	case isTask && declared.Arity == 0:
		return b.voidType
	case isTask:
		return declared.Args[0]
	case declared.Origin == symbols.Library && strings.HasPrefix(declared.Name, "IAsyncEnumera"):
		return declared
	}
	return b.unknownType
}

func (b *binder) mayBeAsyncResult(t *Type) bool {
	return t == b.voidType || t.HasMissing || strings.HasSuffix(t.Name, "Task")
}

// taskOf returns the result of an async lambda that returns a type, or nothing for nil.
func (b *binder) taskOf(t *Type) *Type {
	if t == nil || t == b.voidType {
		return b.Universe.Known("System.Threading.Tasks.Task")
	}
	return b.Universe.Known("System.Threading.Tasks.Task`1").Instantiate(t)
}

func (b *binder) await(n *syntax.Unary) Expr {
	x := b.value(n.X)
	switch {
	case b.fn.IsAsync:
	case b.fn.Parent != nil && !b.fn.IsLocalFunc():
		b.report(errAwaitInLambda, n, "await needs this lambda to be async")
	case b.fn.Result == b.voidType:
		b.report(errAwaitInVoidMethod, n, "await needs this method to be async")
	default:
		b.report(errAwaitInFunction, n, "await needs this method to be async, and to return a task")
	}
	const awaiter = "GetAwaiter"
	switch t := x.Type(); {
	case !b.isSure(x):
	case t == b.voidType:
		b.report(errAwaitVoid, n, "this call returns nothing, so it cannot be awaited")
	case b.lacksMethod(t, awaiter):
		about(b.report(errUnknownMember, n, "%s cannot be awaited, since it has no %s", t, awaiter), awaiter, t)
	}
	result := b.callMethod(n, b.callMethod(n, x, awaiter), "GetResult")
	if _, hasFailed := result.(*Unknown); hasFailed {
		return b.bad(n, x)
	}
	return sound(n, result.Type(), x)
}

// lacksMethod reports whether a type surely has no member or extension method of a name.
func (b *binder) lacksMethod(t *Type, name string) bool {
	for _, m := range b.extensionsNamed(name) {
		if b.mayExtend(m.Params()[0].Type, t) {
			return false
		}
	}
	return b.lookup(t, name, false) == nil && !b.mayHaveMember(t, name) && !b.scope.MayLackExtension(name)
}

// pointerOperation binds &x or *x. Pointers have a missing type, so nothing more is checked of them.
func (b *binder) pointerOperation(n *syntax.Unary) Expr {
	x := b.expr(n.X)
	if n.Op == syntax.OpAddressOf && IsVariable(x) {
		x = address(x)
	}
	return b.bad(n, x)
}
