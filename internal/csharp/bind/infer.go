package bind

import (
	"slices"

	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// inference finds a generic method's type arguments. It collects bounds from the typed arguments, then
// in turns fixes what a lambda's parameters need and collects more from what the lambda returns.
type inference struct {
	*binder
	params []*Type
	fixed  []*Type
	bounds [][3][]*Type // by parameter, then by direction
}

type direction uint8

const (
	exact direction = iota
	lower
	upper
)

// infer returns the arguments for some type parameters, or nil. The targets are in terms of those parameters.
func (b *binder) infer(params, targets []*Type, args []argument) []*Type {
	count := len(params)
	in := &inference{binder: b, params: params, fixed: make([]*Type, count), bounds: make([][3][]*Type, count)}
	type output struct {
		x      Expr
		invoke symbols.Ref
	}
	var waiting []output
	for i, arg := range args {
		target := targets[i]
		switch x := arg.x.(type) {
		case *unboundLambda, *methodGroup:
			target = delegateIn(target)
			if target.Kind == symbols.Delegate {
				waiting = append(waiting, output{x, invokeOf(target)})
				in.fromWrittenParams(x, invokeOf(target))
			}
		default:
			in.fromExpr(x, target)
		}
	}
	for len(waiting) > 0 {
		next := slices.IndexFunc(waiting, func(o output) bool { return in.hasInputs(o.invoke, false) })
		if next < 0 {
			next = slices.IndexFunc(waiting, func(o output) bool { return in.hasInputs(o.invoke, true) })
		}
		if next < 0 {
			return nil
		}
		in.fromOutput(waiting[next].x, waiting[next].invoke)
		waiting = slices.Delete(waiting, next, next+1)
	}
	for i := range params {
		if !in.fix(i) {
			return nil
		}
	}
	return in.fixed
}

func (in *inference) fromExpr(x Expr, target *Type) {
	switch x := x.(type) {
	case *Address:
		in.bound(x.T, target, exact)
		return
	case *openTuple:
		if x.T == nil && target.IsTuple() && len(target.Args) == len(x.elements) {
			for i, element := range x.elements {
				in.fromExpr(element, target.Args[i])
			}
		}
	case *openExpr:
		for _, element := range x.elements {
			in.fromExpr(element, paramsElement(target))
		}
	}
	if t := x.Type(); t != nil && t != in.voidType {
		in.bound(t, target, lower)
	}
}

func (in *inference) fromWrittenParams(x Expr, invoke symbols.Ref) {
	if lambda, isLambda := x.(*unboundLambda); isLambda && len(lambda.node.Params) == len(invoke.Params()) {
		for i, param := range lambda.node.Params {
			if param.Type != nil {
				in.bound(lambda.place.scope.Resolve(param.Type), invoke.Subst(invoke.Params()[i].Type), exact)
			}
		}
	}
}

// mentioned visits the method's type parameters within a type.
func (in *inference) mentioned(t *Type, visit func(int)) {
	switch {
	case !t.IsOpen:
	case t.Kind == symbols.TypeParam:
		if i := slices.Index(in.params, t); i >= 0 {
			visit(i)
		}
	case t.Kind == symbols.Array:
		in.mentioned(t.Elem, visit)
	default:
		for _, arg := range t.Args {
			in.mentioned(arg, visit)
		}
	}
}

// hasInputs reports whether a delegate's parameter types are all fixed, or at least all have bounds.
func (in *inference) hasInputs(invoke symbols.Ref, boundsSuffice bool) bool {
	isReady := true
	for _, param := range paramsOf(invoke) {
		in.mentioned(param.Type, func(i int) {
			isReady = isReady && (in.fixed[i] != nil || boundsSuffice && len(slices.Concat(in.bounds[i][:]...)) > 0)
		})
	}
	return isReady
}

func (in *inference) fromOutput(x Expr, invoke symbols.Ref) {
	params, current := paramsOf(invoke), slices.Clone(in.params)
	for _, param := range params {
		in.mentioned(param.Type, func(i int) {
			if in.fix(i) {
				current[i] = in.fixed[i]
			}
		})
	}
	isNeeded := false
	in.mentioned(invoke.Result(), func(i int) { isNeeded = isNeeded || in.fixed[i] == nil })
	if !isNeeded {
		return
	}
	for i := range params {
		params[i].Type = in.replace(params[i].Type, current)
	}
	if returned := in.returnType(x, params); returned != nil {
		in.bound(returned, invoke.Result(), lower)
	}
}

// replace substitutes the method's own type parameters only: a type may also mention the caller's.
func (in *inference) replace(t *Type, with []*Type) *Type {
	switch {
	case !t.IsOpen:
		return t
	case t.Kind == symbols.TypeParam:
		if i := slices.Index(in.params, t); i >= 0 {
			return with[i]
		}
		return t
	case t.Kind == symbols.Array:
		return in.replace(t.Elem, with).ArrayOf(t.Rank)
	}
	args := make([]*Type, len(t.Args))
	for i, arg := range t.Args {
		args[i] = in.replace(arg, with)
	}
	return t.WithArgs(args)
}

func (in *inference) bound(from, target *Type, way direction) {
	switch {
	case !target.IsOpen:
	case from.Kind == symbols.Missing:
		in.mentioned(target, func(i int) { in.bounds[i][lower] = append(in.bounds[i][lower], from) })
	case target.Kind == symbols.TypeParam:
		if i := slices.Index(in.params, target); i >= 0 {
			in.bounds[i][way] = append(in.bounds[i][way], from)
		}
	case target.Kind == symbols.Array:
		if from.Kind == symbols.Array && from.Rank == target.Rank {
			in.bound(from.Elem, target.Elem, wayFor(from.Elem, way))
		}
	case from.Kind == symbols.Array && len(target.Args) == 1 && (target.Kind == symbols.Interface || isSpan(target)):
		in.bound(from.Elem, target.Args[0], wayFor(from.Elem, way))
	default:
		in.boundArguments(from, target, way)
	}
}

func isSpan(t *Type) bool {
	return t.IsLibrary("System", "Span") || t.IsLibrary("System", "ReadOnlySpan")
}

func wayFor(t *Type, way direction) direction {
	if t.IsReference() {
		return way
	}
	return exact
}

func (in *inference) boundArguments(from, target *Type, way direction) {
	instance := instanceOf(from, target)
	if instance == nil {
		return
	}
	for i, arg := range instance.Args {
		argWay := exact
		if variance := target.Def.Args[i].Param.Variance; variance != 0 && way != exact {
			argWay = wayFor(arg, upper)
			if (variance == syntax.Out) == (way == lower) {
				argWay = wayFor(arg, lower)
			}
		} else if target.IsTuple() {
			argWay = way
		}
		in.bound(arg, target.Args[i], argWay)
	}
}

// instanceOf returns the instance of a generic definition that a type is, inherits or implements.
func instanceOf(t, generic *Type) *Type {
	if found := t.Ancestor(generic); found != nil || generic.Kind != symbols.Interface {
		return found
	}
	for _, each := range t.AllInterfaces() {
		if each.Def == generic.Def {
			return each
		}
	}
	return nil
}

// fix sets one parameter to the widest of its bounds that satisfies them all.
func (in *inference) fix(i int) bool {
	if in.fixed[i] != nil {
		return true
	}
	bounds := in.bounds[i]
	for _, t := range slices.Concat(bounds[:]...) {
		isFit := !slices.ContainsFunc(bounds[exact], func(other *Type) bool { return other.Plain != t.Plain }) &&
			!slices.ContainsFunc(bounds[lower], func(other *Type) bool { return !in.typeConverts(other, t) }) &&
			!slices.ContainsFunc(bounds[upper], func(other *Type) bool { return !in.typeConverts(t, other) })
		best := in.fixed[i]
		if isFit && (best == nil || best.Plain != t.Plain && t.Kind != symbols.Missing && in.typeConverts(best, t)) {
			in.fixed[i] = t
		}
	}
	return in.fixed[i] != nil
}
