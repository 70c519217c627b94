package bind

import (
	"slices"
	"strconv"

	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// unboundLambda is a lambda before its delegate type is known. Its body is bound once for each list of
// parameter types that overload resolution tries, and its returns are converted only for the winner.
type unboundLambda struct {
	Typed
	node  *syntax.Lambda
	place *binder
	tries []*Function
}

// openReturn is a return whose function has no result type yet.
type openReturn struct {
	stmt  *Return
	place *binder
}

func (b *binder) lambda(n *syntax.Lambda) Expr {
	made := &unboundLambda{Typed: at(n, nil), node: n, place: b}
	if b.isChecking {
		b.checkType(n.Returns)
		for _, param := range n.Params {
			b.checkType(param.Type)
		}
	}
	if b.recorder != nil {
		b.recorder.lambdas = append(b.recorder.lambdas, made)
		b.recorder.addType(b.fn, b.scope, n.Returns)
		for _, param := range n.Params {
			b.recorder.addType(b.fn, b.scope, param.Type)
		}
	}
	return made
}

func invokeOf(delegate *Type) symbols.Ref {
	return symbols.Ref{Member: delegate.Named("Invoke")[0], In: delegate}
}

func paramsOf(ref symbols.Ref) []symbols.Param {
	params := slices.Clone(ref.Params())
	for i := range params {
		params[i].Type = ref.Subst(params[i].Type)
	}
	return params
}

// try binds the body for these parameters. It returns nil if the lambda cannot take them.
func (l *unboundLambda) try(params []symbols.Param) *Function {
	if !l.node.AnyParams && len(l.node.Params) != len(params) {
		return nil
	}
	named := slices.Clone(params)
	for i := range named {
		named[i].Name, named[i].Decl = "", nil
	}
	for i, written := range l.node.Params {
		named[i].Name, named[i].Decl = written.Name, written
		if written.Type == nil {
			continue
		}
		if t := l.place.scope.Resolve(written.Type); t.Plain != params[i].Type.Plain && !isOpaque(t, params[i].Type) {
			return nil
		}
	}
	for _, fn := range l.tries {
		if slices.EqualFunc(fn.params, params, func(a, b symbols.Param) bool { return a.Type == b.Type }) {
			return fn
		}
	}
	fn := &Function{}
	inner := l.place.enterFunction(l.node, fn)
	if inner.recorder != nil {
		inner.recorder.losers[fn] = true
	}
	if inner.isChecking && l.node.ArrowPos != 0 { // a query's lambdas are not written
		inner.checkParamNames(named)
	}
	inner.declareParams(l.node, named)
	for _, param := range fn.Params {
		param.isTransparent = isTransparentName(param.Name)
	}
	inner.functionBody(l.node.Body, l.node.Modifiers)
	l.tries = append(l.tries, fn)
	return fn
}

func returnedValues(fn *Function) []Expr {
	values := make([]Expr, len(fn.returns))
	for i, each := range fn.returns {
		values[i] = each.stmt.X
	}
	return values
}

func placeholders(node syntax.Node, params []symbols.Param) []argument {
	args := make([]argument, len(params))
	for i, param := range params {
		args[i].x = &Default{Typed: at(node, param.Type)}
		if param.IsByRef() {
			args[i].x = address(args[i].x)
		}
	}
	return args
}

// returnType returns what a lambda or method group gives for these parameters; nil for nothing.
func (b *binder) returnType(x Expr, params []symbols.Param) *Type {
	var t *Type
	switch x := x.(type) {
	case *unboundLambda:
		if x.node.Returns != nil {
			t = x.place.scope.Resolve(x.node.Returns)
		} else if fn := x.try(params); fn != nil {
			t = b.commonType(returnedValues(fn))
			if fn.IsAsync && b.isChecking {
				t = b.taskOf(t)
			}
		}
	case *methodGroup:
		if chosen := b.chooseForDelegate(x, params); chosen != nil && x.local != nil {
			t = chosen.result
		} else if chosen != nil {
			t = chosen.ref.Result()
		}
	}
	if t == b.voidType {
		return nil
	}
	return t
}

// chooseForDelegate resolves a group as a delegate does: no defaults, params or conversions of values.
func (b *binder) chooseForDelegate(group *methodGroup, params []symbols.Param) *candidate {
	exact := *group
	hasOtherCount := func(m symbols.Ref) bool { return len(m.Params()) != len(params) }
	exact.methods = slices.DeleteFunc(slices.Clone(group.methods), hasOtherCount)
	chosen, args := b.choose(&exact, placeholders(group, params))
	if chosen == nil || chosen.isExpanded || chosen.omitted > 0 {
		return nil
	}
	for i := len(args) - len(params); i < len(args); i++ {
		if !sharesRepresentation(args[i].x.Type(), chosen.types[i]) {
			return nil
		}
	}
	return chosen
}

func sharesRepresentation(from, to *Type) bool {
	return from.Plain == to.Plain || from.IsReference() && from.AssignableTo(to) || isOpaque(from, to)
}

func (b *binder) fitsDelegate(x Expr, to *Type) bool {
	if _, isLambda := x.(*unboundLambda); isLambda {
		to = delegateIn(to)
	}
	if to.Kind != symbols.Delegate {
		isAnyDelegate := to == b.objectType || to.IsLibrary("System", "Delegate")
		if b.isChecking && !b.allows(syntax.FeatureInferredDelegate) {
			return false
		}
		return isAnyDelegate && b.naturalDelegate(x) != nil
	}
	invoke := invokeOf(to)
	params, result := paramsOf(invoke), invoke.Result()
	if group, isGroup := x.(*methodGroup); isGroup {
		if b.chooseForDelegate(group, params) == nil {
			return false
		}
		returned := b.returnType(group, params)
		return returned == nil && result == b.voidType || returned != nil && sharesRepresentation(returned, result)
	}
	lambda := x.(*unboundLambda)
	fn := lambda.try(params)
	if fn == nil {
		return false
	}
	body, isExpr := lambda.node.Body.(syntax.Expr)
	if fn.IsAsync && b.isChecking && !b.mayBeAsyncResult(result) {
		return false
	}
	result = b.resultFor(fn, result)
	if result == b.voidType {
		return isExpr && isStatement(body) || len(fn.returns) == 0
	}
	return (len(fn.returns) > 0 || neverCompletes(fn.Body)) && b.allConvert(returnedValues(fn), result)
}

func isStatement(x syntax.Expr) bool {
	switch x := x.(type) {
	case *syntax.Call, *syntax.Assign, *syntax.New, *syntax.ThrowExpr:
		return true
	case *syntax.ConditionalAccess:
		return isStatement(x.Then)
	case *syntax.Unary:
		return x.Op >= syntax.OpPreInc && x.Op <= syntax.OpPostDec || x.Op == syntax.OpAwait
	}
	return false
}

// neverCompletes reports whether a statement obviously cannot run off its end.
func neverCompletes(stmt Stmt) bool {
	switch stmt := stmt.(type) {
	case *Block:
		return len(stmt.Stmts) > 0 && neverCompletes(stmt.Stmts[len(stmt.Stmts)-1])
	case *If:
		return neverCompletes(stmt.Then) && neverCompletes(stmt.Else)
	case *Try:
		mayComplete := func(each Catch) bool { return !neverCompletes(each.Body) }
		return neverCompletes(stmt.Body) && !slices.ContainsFunc(stmt.Catches, mayComplete)
	case *Eval:
		_, isThrow := stmt.X.(*Throw)
		return isThrow
	case *Return:
		return true
	}
	return false
}

func (b *binder) toDelegate(x Expr, to *Type) Expr {
	if _, isLambda := x.(*unboundLambda); isLambda && delegateIn(to) != to {
		return sound(x, to, b.toDelegate(x, delegateIn(to)))
	}
	_, isGroup := x.(*methodGroup)
	if b.isChecking && (isGroup || to.Kind != symbols.Delegate) && !b.fitsDelegate(x, to) {
		return b.refuseFunction(x, to)
	}
	if to.Kind != symbols.Delegate {
		if natural := b.naturalDelegate(x); natural != nil && to.Kind != symbols.Missing {
			return b.convert(b.toDelegate(x, natural), to)
		}
		return b.convert(b.unknown(x, nil, "a method or lambda cannot be converted to %s", to), to)
	}
	invoke := invokeOf(to)
	var made Expr
	if group, isGroup := x.(*methodGroup); isGroup {
		made = b.methodValue(group, paramsOf(invoke), to)
	} else if fn := x.(*unboundLambda).try(paramsOf(invoke)); fn != nil {
		if b.recorder != nil {
			delete(b.recorder.losers, fn)
		}
		if b.isChecking {
			b.checkedReturns(x.(*unboundLambda), fn, invoke.Result())
		} else {
			b.closeReturns(fn, invoke.Result())
		}
		fn.Parent.uses = append(fn.Parent.uses, fn)
		made = &Lambda{Typed: at(x, to), Func: fn}
	}
	if made == nil && b.isChecking {
		return b.refuseFunction(x, to)
	} else if made == nil {
		return b.convert(b.unknown(x, nil, "this method or lambda does not fit %s", to), to)
	}
	return made
}

func (b *binder) closeReturns(fn *Function, result *Type) {
	fn.Result = result
	for _, each := range fn.returns {
		if result == b.voidType {
			each.stmt.X = each.place.toNatural(each.stmt.X)
		} else {
			each.stmt.X = each.place.convert(each.stmt.X, result)
		}
	}
}

func (b *binder) methodValue(group *methodGroup, params []symbols.Param, to *Type) Expr {
	chosen := b.chooseForDelegate(group, params)
	if chosen == nil {
		return nil
	}
	b.recordOverload(group, chosen.ref)
	if group.local != nil {
		b.fn.uses = append(b.fn.uses, group.local)
		return &Lambda{Typed: at(group, to), Func: group.local, TypeArgs: chosen.ref.TypeArgs}
	}
	receiver, isBase := stripBase(group.receiver)
	switch {
	case len(chosen.params) > len(params):
		receiver = b.convert(receiver, chosen.types[0])
	case chosen.ref.IsStatic():
		receiver = nil
	case isBase:
		chosen.ref = group.owner.Dispatch(chosen.ref)
	}
	return &MethodValue{Typed: at(group, to), X: receiver, Method: chosen.ref, IsBase: isBase}
}

// naturalDelegate returns the Func or Action of a lambda with written parameters or of a single method; else nil.
func (b *binder) naturalDelegate(x Expr) *Type {
	var params []symbols.Param
	switch x := x.(type) {
	case *unboundLambda:
		if x.node.AnyParams || slices.ContainsFunc(x.node.Params, func(p *syntax.Param) bool { return p.Type == nil }) {
			return nil
		}
		params = x.place.scope.ResolveParams(x.node.Params)
	case *methodGroup:
		switch {
		case x.local != nil:
			params = x.local.params
		case len(x.methods) == 1:
			params = paramsOf(x.methods[0])
		default:
			return nil
		}
	}
	var args []*Type
	for _, param := range params {
		if b.isChecking && (param.Modifiers != 0 || param.IsOptional()) { // the compiler makes a delegate type for it
			return nil
		}
		args = append(args, param.Type)
	}
	name := "System.Action"
	if returned := b.returnType(x, params); returned != nil {
		name, args = "System.Func", append(args, returned)
	}
	if len(args) > 0 {
		name += "`" + strconv.Itoa(len(args))
	}
	if t := b.Universe.Known(name); t.Kind == symbols.Delegate && len(t.Args) == len(args) {
		return t.Instantiate(args...)
	}
	return nil
}
