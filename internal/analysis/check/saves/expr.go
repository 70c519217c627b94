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

// destination is where an expression's value goes.
type destination struct {
	label       string // of the member that it is stored in
	varName     string // the name of the member, local or collection that it ends up in
	isDiscarded bool
}

func isIntegerOrBool(t *symbols.Type) bool {
	p := t.Underlying().Primitive
	return p == symbols.Bool || p.IsIntegral()
}

// expr evaluates an expression on each path, and leaves the result in the path's value.
func (r *run) expr(x bind.Expr, f pathSet, dest destination) pathSet {
	if x == nil || len(f) == 0 || !r.countSteps(f) {
		return f
	}
	switch n := x.(type) {
	case *bind.Const:
		if n.Member != nil {
			r.controlFlow.mentioned[n.Member] = true
		}
		if isIntegerOrBool(n.T) {
			return f.withValue(number(n.N))
		}
	case *bind.Field:
		if v := readonlyConstant(n.Field.Member); v.known {
			return f.withValue(v)
		}
	case *bind.Local:
		f = slices.Clone(f)
		for i := range f {
			f[i].value = f[i].locals[n.Var]
		}
		return f
	case *bind.Convert:
		f = r.expr(n.X, f, dest)
		if isIntegerOrBool(n.T) {
			return f
		}
		return f.withValue(value{})
	case *bind.Sequence:
		for _, mark := range n.Steps {
			f = r.expr(mark, f, destination{})
		}
		return r.expr(n.Result, f, dest)
	case *bind.Conditional:
		yes, no := r.test(n.Cond, f)
		return join(r.expr(n.Then, yes, dest), r.expr(n.Else, no, dest)...)
	case *bind.Unary:
		if n.Op == syntax.OpNot {
			yes, no := r.test(n.X, f)
			return join(yes.withValue(number(0)), no.withValue(number(1))...)
		}
	case *bind.Binary:
		return r.binary(n, f)
	case *bind.Assign:
		return r.assign(n, f)
	case *bind.Address:
		if local, ok := n.X.(*bind.Local); ok {
			return store(f.withValue(value{}), local.Var)
		}
	case *bind.Call, *bind.New, *bind.LocalCall:
		return r.invoke(x, f, dest)
	case *bind.Throw:
		return nil
	case *bind.Lambda, *bind.MethodValue:
		if isStreamCallback(x) {
			r.abort(x, "keeps the stream in a delegate")
		}
		return f.withValue(value{})
	case *bind.Property:
		if n.X != nil && dialect.IsStream(n.X.Type()) {
			r.abort(x, "uses the stream's "+n.Property.Name)
		}
	case *bind.Unknown:
		if r.mayHideStream(n) {
			r.abort(x, "hands the stream to code that is missing or does not compile")
		}
	}
	return r.operands(x, f, dest.varName)
}

// readonlyConstant returns the value of a static readonly field that is set to a plain number, as a version may be.
func readonlyConstant(field *symbols.Member) value {
	isStaticReadonly := field.IsStatic() && field.Modifiers.Has(syntax.Readonly)
	if !isStaticReadonly || field.IsImplied() || !isIntegerOrBool(field.Type()) {
		return value{}
	}
	initial := field.Decl().Init
	n, err := strconv.ParseInt(strings.TrimSpace(field.Part.Unit.Source.File().Text[initial.Start:initial.End]), 10, 64)
	return value{known: err == nil, n: n}
}

func (r *run) operands(x bind.Expr, f pathSet, varName string) pathSet {
	if call, ok := x.(*bind.Call); ok && call.ChangesCollection() {
		varName = varNameOf(call.X)
	}
	for _, child := range bind.Children(x) {
		if operand, ok := child.(bind.Expr); ok {
			f = r.expr(operand, f, destination{varName: varName})
		}
	}
	return f.withValue(value{})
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

// mayHideStream reports whether code that could not be bound may use the stream.
func (r *run) mayHideStream(n *bind.Unknown) bool {
	if hasStream(n.Operands) {
		return true
	}
	text := r.frame.fn.Text(n)
	return n.IsFault && (text == "" || slices.ContainsFunc(r.frame.fn.Params, func(v *bind.Variable) bool {
		return dialect.IsStream(v.Type) && strings.Contains(text, v.Name)
	}))
}

// store assigns each path's value to a variable.
func store(f pathSet, v *bind.Variable) pathSet {
	f = slices.Clone(f)
	for i := range f {
		f[i] = f[i].with(v, f[i].value)
	}
	return f
}

func (r *run) assign(n *bind.Assign, f pathSet) pathSet {
	if dialect.IsStream(n.T) {
		r.abort(n, "stores a stream in a variable")
	}
	if local, ok := n.Target.(*bind.Local); ok {
		return store(r.expr(n.Value, f, destination{varName: normalName(local.Var.Name)}), local.Var)
	}
	f = r.forgetConditions(f)
	target := destination{label: labelOf(n.Target), varName: varNameOf(n.Target)}
	return r.expr(n.Value, r.operands(n.Target, f, ""), target)
}

func (r *run) binary(n *bind.Binary, f pathSet) (out pathSet) {
	if n.Op == syntax.OpAndAlso || n.Op == syntax.OpOrElse {
		yes, no := r.test(n.X, f)
		if n.Op == syntax.OpAndAlso {
			return join(no.withValue(number(0)), r.expr(n.Y, yes, destination{})...)
		}
		return join(yes.withValue(number(1)), r.expr(n.Y, no, destination{})...)
	}
	for _, left := range r.expr(n.X, f, destination{}) {
		for _, p := range r.expr(n.Y, pathSet{left}, destination{}) {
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

// varNameOf returns the normalised name of an expression's outermost member or local.
func varNameOf(x bind.Expr) (varName string) {
	bind.Any(x, func(node syntax.Node) bool {
		switch n := node.(type) {
		case *bind.Field:
			varName = n.Field.Name
			if n.Field.Parent != nil {
				varName = n.Field.Parent.Name
			}
		case *bind.Property:
			if len(n.Args) == 0 {
				varName = n.Property.Name
			}
		case *bind.Local:
			if n.Var.Name != "this" {
				varName = n.Var.Name
			}
		}
		return varName != ""
	})
	return normalName(varName)
}

func (r *run) opAt(site syntax.Node, label string) op {
	if outer := r.frame.label; outer != "" {
		label = strings.TrimSuffix(outer+"."+label, ".")
	}
	return op{site: site, frame: r.frame, label: label}
}
