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

func (r *run) invoke(x bind.Expr, f flow, u use) flow {
	callee, args := bind.Callee(x)
	call, _ := x.(*bind.Call)
	var fn *bind.Function
	if local, ok := x.(*bind.LocalCall); ok {
		fn, args = local.Func, local.Args
		if !usesStream(fn.Body) {
			return r.operands(x, f, u.hint)
		}
	}
	if call != nil && call.X != nil && dialect.IsStream(call.X.Type()) {
		return r.streamCall(call, f, u)
	}
	hasCallback := slices.ContainsFunc(args, isStreamCallback)
	if fn == nil && !hasCallback && !hasStream(args) {
		return r.operands(x, f, u.hint)
	}
	if call != nil && hasCallback {
		if looped, ok := r.forEach(call, f); ok {
			return looped
		}
	}
	if hasCallback && r.unfollowed == "" {
		r.unfollowed = r.sentence(x, "has a callback that cannot be followed")
	}
	if call != nil && call.X != nil {
		f = r.expr(call.X, f, use{})
		if u.label == "" {
			u.label = labelOf(call.X)
		}
	}
	o := r.opAt(x, u.label)
	o.callee = callee
	isBase := call != nil && call.IsBase
	switch {
	case isBase && r.skipsBase && r.isBaseHalf(callee):
		if r.lacksBase {
			return f
		}
		o.encoding = baseCall
		return r.side.transfer(f, o, 0)
	case callee != nil && !hasCallback && callee.Body().Exists() && (isBase || !r.IsOverridden(callee)):
		fn = r.Func(callee)
	}
	return r.helperCall(o, fn, args, f)
}

func (r *run) helperCall(o op, fn *bind.Function, args []bind.Expr, f flow) flow {
	for at := r.frame; at != nil; at = at.parent {
		if at.fn == fn || at.depth() >= maxCallDepth || r.tooHard[fn] {
			fn = nil
		}
	}
	for i, arg := range args {
		if _, isLambda := bind.Unconverted(arg).(*bind.Lambda); isLambda || isStreamCallback(arg) {
			continue
		}
		f = r.expr(arg, f, use{})
		if fn != nil && i < len(fn.Params) {
			f = store(f, fn.Params[i])
		}
	}
	if fn == nil {
		return r.side.helper(f, o, nil)
	}
	return r.side.helper(f, o, func(f flow) flow { return r.call(f, frame{r.frame, o.site, fn, o.label}) })
}

func (r *run) streamCall(call *bind.Call, f flow, u use) flow {
	switch name := call.Method.Name; {
	case strings.HasPrefix(name, "Write") && len(call.Args) > 0:
		return r.write(call, f)
	case strings.HasPrefix(name, "Read"):
		o := r.opAt(call, u.label)
		o.hint, o.isDiscarded, o.isTemporary = u.hint, u.isDiscarded, u.label == ""
		return r.move(f, o, name, call.T)
	case !dialect.IsStreamQuery(name):
		r.giveUp(call, "calls the stream's "+name)
	}
	return f.yielding(value{})
}

// write gives each constant that the value may be a write of its own, so that each version is read apart.
func (r *run) write(call *bind.Call, f flow) (out flow) {
	arg := call.Args[0]
	o := r.opAt(call, labelOf(arg))
	o.hint = hintOf(arg)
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
			out = out.merge(r.move(flow{p}, o, call.Method.Name, arg.Type())...)
		}
	}
	return out
}

// move writes or reads a value of type t with one of the stream's methods.
func (r *run) move(f flow, o op, method string, t *symbols.Type) flow {
	format, known := dialect.StreamFormatOf(method, t)
	if !known {
		r.giveUp(o.site, "calls "+method+", whose format is not known,")
	}
	o.name, o.isList = format.Name, format.Element != ""
	for i, part := range format.Parts {
		o.encoding = part
		f = r.side.transfer(f, o, i)
	}
	if format.Element != "" {
		o.encoding = format.Element
		f = r.repeat(f.yielding(value{}), func(f flow) flow { return r.side.transfer(f, o, 1) })
	}
	return f
}
