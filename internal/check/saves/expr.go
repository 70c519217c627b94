package saves

import (
	"slices"
	"strings"

	"artificers-scrollwork/internal/check/code"
	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// maxCallDepth is how deep helpers are followed.
const maxCallDepth = 6

// use is what becomes of an expression's value.
type use struct {
	label       string // of the member that it is stored in
	isDiscarded bool
}

func isCounting(t *symbols.Type) bool {
	p := t.Underlying().Primitive
	return p == symbols.Bool || p.IsIntegral()
}

func (r *run) expr(x bind.Expr, f flow, u use) flow {
	if x == nil || len(f) == 0 || !r.spend(f) {
		return f
	}
	switch n := x.(type) {
	case *bind.Const:
		if n.Member != nil {
			r.shape.mentioned[n.Member] = true
		}
		if isCounting(n.T) {
			return f.yielding(value{true, n.N})
		}
	case *bind.Local:
		f = slices.Clone(f)
		for i := range f {
			f[i].value.n, f[i].value.known = f[i].locals[n.Var]
		}
		return f
	case *bind.Convert:
		if f = r.expr(n.X, f, u); isCounting(n.T) {
			return f
		}
		return f.yielding(value{})
	case *bind.Sequence:
		for _, step := range n.Steps {
			f = r.expr(step, f, use{})
		}
		return r.expr(n.Result, f, u)
	case *bind.Conditional:
		yes, no := r.test(n.Cond, f)
		return join(r.expr(n.Then, yes, u), r.expr(n.Else, no, u)...)
	case *bind.Unary:
		if n.Op == syntax.OpNot {
			yes, no := r.test(n.X, f)
			return join(yes.yielding(value{true, 0}), no.yielding(value{true, 1})...)
		}
	case *bind.Binary:
		return r.binary(n, f)
	case *bind.Assign:
		return r.assign(n, f)
	case *bind.Address:
		if local, ok := n.X.(*bind.Local); ok {
			return store(f.yielding(value{}), local.Var)
		}
	case *bind.Call, *bind.New, *bind.LocalCall:
		return r.invoke(x, f, u)
	case *bind.Throw:
		return nil
	case *bind.Lambda:
		r.gaveUp = r.gaveUp || usesStream(n)
		return f.yielding(value{})
	case *bind.Property:
		r.gaveUp = r.gaveUp || n.X != nil && isStream(n.X.Type())
	case *bind.Unknown:
		r.gaveUp = r.gaveUp || r.mayHideStream(n)
	}
	return r.operands(x, f)
}

func (r *run) operands(x bind.Expr, f flow) flow {
	for _, child := range bind.Children(x) {
		if operand, ok := child.(bind.Expr); ok {
			f = r.expr(operand, f, use{})
		}
	}
	return f.yielding(value{})
}

func usesStream(root syntax.Node) bool {
	return code.Contains(root, func(node syntax.Node) bool {
		local, ok := node.(*bind.Local)
		return ok && isStream(local.T)
	})
}

// mayHideStream reports whether code that could not be bound may use the stream in a way that its operands do not show.
func (r *run) mayHideStream(n *bind.Unknown) bool {
	if slices.ContainsFunc(n.Operands, func(x bind.Expr) bool { return isStream(x.Type()) }) {
		return true
	}
	text := code.Text(r.frame.fn, n)
	return n.IsFault && (text == "" || slices.ContainsFunc(r.frame.fn.Params, func(v *bind.Variable) bool {
		return isStream(v.Type) && strings.Contains(text, v.Name)
	}))
}

func store(f flow, v *bind.Variable) flow {
	f = slices.Clone(f)
	for i := range f {
		f[i] = f[i].with(v, f[i].value)
	}
	return f
}

func (r *run) assign(n *bind.Assign, f flow) flow {
	r.gaveUp = r.gaveUp || isStream(n.T)
	if local, ok := n.Target.(*bind.Local); ok {
		return store(r.expr(n.Value, f, use{}), local.Var)
	}
	return r.expr(n.Value, r.operands(n.Target, f), use{label: labelOf(n.Target)})
}

func (r *run) binary(n *bind.Binary, f flow) (out flow) {
	if n.Op == syntax.OpAndAlso || n.Op == syntax.OpOrElse {
		yes, no := r.test(n.X, f)
		if n.Op == syntax.OpAndAlso {
			return join(no.yielding(value{true, 0}), r.expr(n.Y, yes, use{})...)
		}
		return join(yes.yielding(value{true, 1}), r.expr(n.Y, no, use{})...)
	}
	for _, left := range r.expr(n.X, f, use{}) {
		for _, p := range r.expr(n.Y, flow{left}, use{}) {
			p.value = fold(n.Op, left.value, p.value)
			out = join(out, p)
		}
	}
	return out
}

// fold knows only the operators that versions and counts are tested with.
func fold(op syntax.Op, a, b value) value {
	var holds bool
	switch op {
	case syntax.OpEq, syntax.OpNe:
		holds = (a.n == b.n) == (op == syntax.OpEq)
	case syntax.OpLt, syntax.OpGe:
		holds = (a.n < b.n) == (op == syntax.OpLt)
	case syntax.OpGt, syntax.OpLe:
		holds = (a.n > b.n) == (op == syntax.OpGt)
	default:
		return value{}
	}
	if !a.known || !b.known {
		return value{}
	}
	if holds {
		return value{true, 1}
	}
	return value{true, 0}
}

// labelOf names the field or property that an expression is, or gives "" if it is none of the object's own.
func labelOf(x bind.Expr) string {
	var owner bind.Expr
	var name string
	switch n := code.Bare(x).(type) {
	case *bind.Field:
		owner, name = n.X, n.Field.Name
		if n.Field.Parent != nil {
			name = n.Field.Parent.Name
		}
	case *bind.Property:
		owner, name = n.X, n.Property.Name
	}
	if owner == nil {
		return name
	}
	if local, ok := code.Bare(owner).(*bind.Local); ok && local.Var.Name == "this" {
		return name
	}
	return ""
}

func (r *run) opAt(site syntax.Node, label string) op {
	if outer := r.frame.label; outer != "" {
		label = strings.TrimSuffix(outer+"."+label, ".")
	}
	return op{site: site, frame: r.frame, label: label}
}

func (r *run) invoke(x bind.Expr, f flow, u use) flow {
	callee, args := code.Callee(x)
	call, _ := x.(*bind.Call)
	var fn *bind.Function
	if local, ok := x.(*bind.LocalCall); ok {
		if fn, args = local.Func, local.Args; !usesStream(fn.Body) {
			return r.operands(x, f)
		}
	}
	if call != nil && call.X != nil && isStream(call.X.Type()) {
		return r.streamCall(call, f, u)
	}
	hasCallback := slices.ContainsFunc(args, func(arg bind.Expr) bool {
		_, isLambda := code.Bare(arg).(*bind.Lambda)
		return isLambda && usesStream(arg)
	})
	if fn == nil && !hasCallback && !slices.ContainsFunc(args, func(arg bind.Expr) bool { return isStream(arg.Type()) }) {
		return r.operands(x, f)
	}
	if call != nil && call.X != nil {
		if f = r.expr(call.X, f, use{}); u.label == "" {
			u.label = labelOf(call.X)
		}
	}
	o := r.opAt(x, u.label)
	isBase := call != nil && call.IsBase
	switch {
	case isBase && r.skipsBase && r.isBaseHalf(callee) && len(args) == 1:
		o.wire = baseWire
		return r.side.transfer(f, o, 0)
	case callee != nil && !hasCallback && callee.Body().Exists() && (isBase || !r.IsOverridden(callee)):
		fn = r.Func(callee)
	}
	return r.helperCall(o, fn, args, f)
}

func (r *run) helperCall(o op, fn *bind.Function, args []bind.Expr, f flow) flow {
	depth := 0
	for at := r.frame; at != nil; at = at.parent {
		if depth++; at.fn == fn || depth > maxCallDepth {
			fn = nil
		}
	}
	for i, arg := range args {
		if _, isLambda := code.Bare(arg).(*bind.Lambda); isLambda {
			continue
		}
		if f = r.expr(arg, f, use{}); fn != nil && i < len(fn.Params) {
			f = store(f, fn.Params[i])
		}
	}
	if fn == nil {
		return r.side.helper(f, o, nil)
	}
	return r.side.helper(f, o, func(f flow) flow { return r.call(f, frame{r.frame, o.site, fn, o.label}) })
}

func (r *run) streamCall(call *bind.Call, f flow, u use) flow {
	name, t := call.Method.Name, call.T
	o := r.opAt(call, u.label)
	switch {
	case strings.HasPrefix(name, "Write") && len(call.Args) > 0:
		t, o = call.Args[0].Type(), r.opAt(call, labelOf(call.Args[0]))
		o.isSerial = code.Contains(call.Args[0], func(node syntax.Node) bool {
			x, ok := node.(bind.Expr)
			return ok && x.Type() != nil && x.Type().Name == "Serial"
		})
		f = r.expr(call.Args[0], f, use{})
	case strings.HasPrefix(name, "Read"):
		o.isDiscarded, o.isTemporary = u.isDiscarded, u.label == ""
	case name == "PeekInt" || name == "End":
		return f.yielding(value{})
	default:
		r.gaveUp = true
	}
	format, known := formatOf(name, t)
	r.gaveUp = r.gaveUp || !known
	o.name = format.name
	for i, part := range format.parts {
		o.wire = part
		f = r.side.transfer(f, o, i)
	}
	if format.element != "" {
		o.wire = format.element
		f = r.repeat(f.yielding(value{}), func(f flow) flow { return r.side.transfer(f, o, 1) })
	}
	return f
}
