package saves

import (
	"slices"
	"strconv"
	"strings"

	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/shard/dialect"
)

// use is what becomes of an expression's value.
type use struct {
	label       string // of the member that it is stored in
	hint        string // the name of the member, local or collection that it ends up in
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
			return f.yielding(number(n.N))
		}
	case *bind.Field:
		if v := fixedNumber(n.Field.Member); v.known {
			return f.yielding(v)
		}
	case *bind.Local:
		f = slices.Clone(f)
		for i := range f {
			f[i].value = f[i].locals[n.Var]
		}
		return f
	case *bind.Convert:
		f = r.expr(n.X, f, u)
		if isCounting(n.T) {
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
			return join(yes.yielding(number(0)), no.yielding(number(1))...)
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
	case *bind.Lambda, *bind.MethodValue:
		if isStreamCallback(x) {
			r.giveUp(x, "keeps the stream in a delegate")
		}
		return f.yielding(value{})
	case *bind.Property:
		if n.X != nil && dialect.IsStream(n.X.Type()) {
			r.giveUp(x, "uses the stream's "+n.Property.Name)
		}
	case *bind.Unknown:
		if r.mayHideStream(n) {
			r.giveUp(x, "hands the stream to code that is missing or does not compile")
		}
	}
	return r.operands(x, f, u.hint)
}

// fixedNumber gives the value of a static readonly field that is set to a plain number, as a version may be.
func fixedNumber(field *symbols.Member) value {
	if !field.IsStatic() || !field.Modifiers.Has(syntax.Readonly) || field.IsImplied() || !isCounting(field.Type()) {
		return value{}
	}
	initial := field.Decl().Init
	n, err := strconv.ParseInt(strings.TrimSpace(field.Part.Unit.Source.File().Text[initial.Start:initial.End]), 10, 64)
	return value{known: err == nil, n: n}
}

func (r *run) operands(x bind.Expr, f flow, hint string) flow {
	if call, ok := x.(*bind.Call); ok && call.ChangesCollection() {
		hint = hintOf(call.X)
	}
	for _, child := range bind.Children(x) {
		if operand, ok := child.(bind.Expr); ok {
			f = r.expr(operand, f, use{hint: hint})
		}
	}
	return f.yielding(value{})
}

func usesStream(root syntax.Node) bool {
	return bind.Any(root, func(node syntax.Node) bool {
		local, ok := node.(*bind.Local)
		return ok && dialect.IsStream(local.T)
	})
}

func hasStream(args []bind.Expr) bool {
	return slices.ContainsFunc(args, func(arg bind.Expr) bool { return dialect.IsStream(arg.Type()) })
}

// mayHideStream reports whether code that could not be bound may use the stream in a way that its operands do not show.
func (r *run) mayHideStream(n *bind.Unknown) bool {
	if hasStream(n.Operands) {
		return true
	}
	text := r.frame.fn.Text(n)
	return n.IsFault && (text == "" || slices.ContainsFunc(r.frame.fn.Params, func(v *bind.Variable) bool {
		return dialect.IsStream(v.Type) && strings.Contains(text, v.Name)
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
	if dialect.IsStream(n.T) {
		r.giveUp(n, "stores a stream in a variable")
	}
	if local, ok := n.Target.(*bind.Local); ok {
		return store(r.expr(n.Value, f, use{hint: plainName(local.Var.Name)}), local.Var)
	}
	f = r.forgetOutcomes(f)
	return r.expr(n.Value, r.operands(n.Target, f, ""), use{label: labelOf(n.Target), hint: hintOf(n.Target)})
}

func (r *run) binary(n *bind.Binary, f flow) (out flow) {
	if n.Op == syntax.OpAndAlso || n.Op == syntax.OpOrElse {
		yes, no := r.test(n.X, f)
		if n.Op == syntax.OpAndAlso {
			return join(no.yielding(number(0)), r.expr(n.Y, yes, use{})...)
		}
		return join(yes.yielding(number(1)), r.expr(n.Y, no, use{})...)
	}
	for _, left := range r.expr(n.X, f, use{}) {
		for _, p := range r.expr(n.Y, flow{left}, use{}) {
			p.value = fold(n.Op, left.value, p.value)
			out = out.merge(p)
		}
	}
	return out
}

// labelOf names the field or property that an expression is, or gives "" if it is none of the object's own.
func labelOf(x bind.Expr) string {
	var owner bind.Expr
	var name string
	switch n := bind.Unconverted(x).(type) {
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
	if local, ok := bind.Unconverted(owner).(*bind.Local); ok && local.Var.Name == "this" {
		return name
	}
	return ""
}

// hintOf gives the name that an expression is best known by: that of its outermost member or local.
func hintOf(x bind.Expr) (hint string) {
	bind.Any(x, func(node syntax.Node) bool {
		switch n := node.(type) {
		case *bind.Field:
			hint = n.Field.Name
			if n.Field.Parent != nil {
				hint = n.Field.Parent.Name
			}
		case *bind.Property:
			if len(n.Args) == 0 {
				hint = n.Property.Name
			}
		case *bind.Local:
			if n.Var.Name != "this" {
				hint = n.Var.Name
			}
		}
		return hint != ""
	})
	return plainName(hint)
}

func (r *run) opAt(site syntax.Node, label string) op {
	if outer := r.frame.label; outer != "" {
		label = strings.TrimSuffix(outer+"."+label, ".")
	}
	return op{site: site, frame: r.frame, label: label}
}
