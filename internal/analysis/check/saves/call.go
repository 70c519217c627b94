package saves

import (
	"slices"
	"strings"

	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/shard/dialect"
)

// maxCallDepth is how deep helpers are followed.
const maxCallDepth = 6

// invoke evaluates a call or a construction.
func (r *run) invoke(x bind.Expr, f pathSet, dest destination) pathSet {
	callee, args := bind.Callee(x)
	call, _ := x.(*bind.Call)
	var fn *bind.Function
	if local, ok := x.(*bind.LocalCall); ok {
		fn, args = local.Func, local.Args
		if !usesStream(fn.Body) {
			return r.operands(x, f, dest.varName)
		}
	}
	if call != nil && call.X != nil && dialect.IsStream(call.X.Type()) {
		return r.streamCall(call, f, dest)
	}
	hasCallback := slices.ContainsFunc(args, isStreamCallback)
	if fn == nil && !hasCallback && !hasStream(args) {
		return r.operands(x, f, dest.varName)
	}
	if call != nil && hasCallback {
		if looped, ok := r.forEach(call, f); ok {
			return looped
		}
	}
	if hasCallback && r.skippedCallback == "" {
		r.skippedCallback = r.describeAt(x, "has a callback that cannot be followed")
	}
	if call != nil && call.X != nil {
		f = r.expr(call.X, f, destination{})
		if dest.label == "" {
			dest.label = labelOf(call.X)
		}
	}
	o := r.opAt(x, dest.label)
	o.callee = callee
	isBase := call != nil && call.IsBase
	switch {
	case isBase && r.skipsBase && r.isBaseVersion(callee):
		if r.lacksBase {
			return f
		}
		o.encoding = baseCall
		return r.stream.apply(f, o, 0)
	case callee != nil && !hasCallback && callee.Body().Exists() && (isBase || !r.IsOverridden(callee)):
		fn = r.Func(callee)
	}
	return r.helperCall(o, fn, args, f)
}

// helperCall runs a method that is passed the stream. fn is nil if its code is not known.
func (r *run) helperCall(o op, fn *bind.Function, args []bind.Expr, f pathSet) pathSet {
	for at := r.frame; at != nil; at = at.parent {
		if at.fn == fn || at.depth() >= maxCallDepth || r.opaqueHelpers[fn] {
			fn = nil
		}
	}
	for i, arg := range args {
		if _, isLambda := bind.Unconverted(arg).(*bind.Lambda); isLambda || isStreamCallback(arg) {
			continue
		}
		f = r.expr(arg, f, destination{})
		if fn != nil && i < len(fn.Params) {
			f = store(f, fn.Params[i])
		}
	}
	if fn == nil {
		return r.stream.helper(f, o, nil)
	}
	return r.stream.helper(f, o, func(f pathSet) pathSet { return r.call(f, frame{r.frame, o.site, fn, o.label}) })
}

func (r *run) streamCall(call *bind.Call, f pathSet, dest destination) pathSet {
	switch name := call.Method.Name; {
	case strings.HasPrefix(name, "Write") && len(call.Args) > 0:
		return r.write(call, f)
	case strings.HasPrefix(name, "Read"):
		o := r.opAt(call, dest.label)
		o.varName = dest.varName
		o.isDiscarded = dest.isDiscarded
		o.isTemporary = dest.label == ""
		return r.transferValue(f, o, name, call.T)
	case !dialect.IsStreamQuery(name):
		r.abort(call, "calls the stream's "+name)
	}
	return f.withValue(value{})
}

// write makes a separate op for each constant that the value may be, so that each version is matched separately.
func (r *run) write(call *bind.Call, f pathSet) (out pathSet) {
	arg := call.Args[0]
	o := r.opAt(call, labelOf(arg))
	o.varName = varNameOf(arg)
	o.isSerial = bind.Any(arg, func(node syntax.Node) bool {
		x, ok := node.(bind.Expr)
		return ok && dialect.IsSerial(x.Type())
	})
	for _, p := range r.alternatives(arg, f) {
		if arg.Type().Primitive == symbols.Bool && !p.value.known {
			p.value = value{}
		}
		for _, p.value = range p.value.cases() {
			if local, ok := bind.Unconverted(arg).(*bind.Local); ok && p.value.known {
				p = p.with(local.Var, p.value)
			}
			out = out.merge(r.transferValue(pathSet{p}, o, call.Method.Name, arg.Type())...)
		}
	}
	return out
}

// transferValue writes or reads a value of type t with one of the stream's methods.
func (r *run) transferValue(f pathSet, o op, method string, t *symbols.Type) pathSet {
	format, known := dialect.StreamFormatOf(method, t)
	if !known {
		r.abort(o.site, "calls "+method+", whose format is not known,")
	}
	o.name = format.Name
	o.isList = format.Element != ""
	for i, part := range format.Parts {
		o.encoding = part
		f = r.stream.apply(f, o, i)
	}
	if format.Element != "" {
		o.encoding = format.Element
		f = r.fixpoint(f.withValue(value{}), func(f pathSet) pathSet { return r.stream.apply(f, o, 1) })
	}
	return f
}
