package saves

import (
	"slices"

	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/shard/dialect"
)

// isStreamCallback reports whether an argument is a lambda that uses a stream, or one of the stream's own methods.
func isStreamCallback(arg bind.Expr) bool {
	switch n := bind.Unconverted(arg).(type) {
	case *bind.Lambda:
		return usesStream(n)
	case *bind.MethodValue:
		return n.X != nil && dialect.IsStream(n.X.Type())
	}
	return false
}

func isParam(x bind.Expr, param *bind.Variable) bool {
	local, ok := bind.Unconverted(x).(*bind.Local)
	return ok && local.Var == param
}

// callsInLoop reports whether a method calls the delegate in its i-th parameter from a loop, as List.ForEach does.
func (p *pair) callsInLoop(method *symbols.Member, i, depth int) bool {
	if method == nil || !method.Body().Exists() || depth > maxCallDepth {
		return false
	}
	fn := p.Func(method)
	if fn.Yields != nil || i >= len(fn.Params) { // an iterator runs later, or never
		return false
	}
	invokes := func(node syntax.Node) bool {
		call, ok := node.(*bind.Call)
		return ok && call.Method.Name == "Invoke" && isParam(call.X, fn.Params[i])
	}
	return bind.Any(fn.Body, func(node syntax.Node) bool {
		if loop, ok := node.(*bind.Loop); ok {
			return bind.Any(loop.Body, invokes)
		}
		callee, args := bind.Callee(node)
		passed := slices.IndexFunc(args, func(arg bind.Expr) bool { return isParam(arg, fn.Params[i]) })
		return passed >= 0 && p.callsInLoop(callee, passed, depth+1)
	})
}

// forEach runs a call such as list.ForEach(x => writer.Write(x)) as a loop. It reports false for any other call.
func (r *run) forEach(call *bind.Call, f pathSet) (pathSet, bool) {
	i := slices.IndexFunc(call.Args, isStreamCallback)
	if i < 0 || slices.ContainsFunc(call.Args[i+1:], isStreamCallback) || hasStream(call.Args) ||
		!r.callsInLoop(call.Method.Member, i, 0) {
		return nil, false
	}
	f = r.expr(call.X, f, destination{})
	for _, arg := range slices.Delete(slices.Clone(call.Args), i, i+1) {
		f = r.expr(arg, f, destination{})
	}
	return r.fixpoint(f.withValue(value{}), func(f pathSet) pathSet {
		f = r.startIteration(call, f)
		if lambda, ok := bind.Unconverted(call.Args[i]).(*bind.Lambda); ok {
			return r.call(f, frame{r.frame, call, lambda.Func, r.frame.label}).withValue(value{})
		}
		method := bind.Unconverted(call.Args[i]).(*bind.MethodValue).Method
		if len(method.Params()) != 1 {
			r.abort(call, "hands a method of the stream to another")
			return nil
		}
		return r.transferValue(f, r.opAt(call.Args[i], ""), method.Name, method.Params()[0].Type)
	}), true
}
