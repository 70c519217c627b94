package bind

import (
	"slices"

	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// stmt binds a statement in a scope of its own.
func (b *binder) stmt(node syntax.Stmt) *Block {
	inner := b.enter(node)
	if block, isBlock := node.(*syntax.Block); isBlock {
		inner.stmts(block.Stmts)
	} else {
		inner.stmts([]syntax.Stmt{node})
	}
	return inner.block
}

func (b *binder) stmts(nodes []syntax.Stmt) {
	b.predeclare(nodes)
	b.sequential(nodes)
}

// predeclare makes labels and local functions usable before their place.
func (b *binder) predeclare(nodes []syntax.Stmt) {
	for _, node := range nodes {
		for labeled, is := node.(*syntax.Labeled); is; labeled, is = node.(*syntax.Labeled) {
			if b.isChecking {
				b.checkLabel(labeled)
			}
			b.labels, node = append(b.labels, &Label{Name: labeled.Label}), labeled.Body
		}
		if decl, isDecl := node.(*syntax.LocalDecl); isDecl && b.isChecking {
			b.decls = append(b.decls, decl)
		}
		if local, isFunc := node.(*syntax.LocalFunc); isFunc {
			scope, typeParams := b.scope.WithTypeParams(local.TypeParams, len(b.fn.TypeParams))
			fn := &Function{
				Name: local.Name, Parent: b.fn, Result: scope.Resolve(local.Returns),
				params: scope.ResolveParams(local.Params), scope: scope, ownTypeParams: typeParams,
			}
			if b.isChecking {
				b.checkLocalFunc(local, scope)
			}
			b.locals = append(b.locals, fn)
			b.recordLocalFunc(local, fn)
		}
	}
}

func (b *binder) sequential(nodes []syntax.Stmt) {
	for i, node := range nodes {
		if decl, isDecl := node.(*syntax.LocalDecl); isDecl && decl.IsUsing {
			b.using(decl, decl, func(body *binder) {
				body.continuesOuter = true
				body.sequential(nodes[i+1:])
			})
			return
		}
		b.statement(node)
	}
}

func (b *binder) statement(node syntax.Stmt) {
	switch n := node.(type) {
	case *syntax.ExprStmt:
		b.emit(&Eval{Extent: n.Extent, X: b.effect(n.X)})
	case *syntax.LocalDecl:
		b.declareLocals(n)
	case *syntax.Block:
		b.emit(b.stmt(n))
	case *syntax.If:
		made := &If{Extent: n.Extent, Cond: b.condition(n.Cond), Then: b.stmt(n.Then)}
		if n.Else != nil {
			made.Else = b.stmt(n.Else)
		}
		b.emit(made)
	case *syntax.Return:
		b.emit(b.returning(n, n.X))
	case *syntax.While:
		b.emit(b.while(n))
	case *syntax.For:
		b.emit(b.forLoop(n))
	case *syntax.ForEach:
		b.emit(b.forEach(n))
	case *syntax.Switch:
		b.switchStmt(n)
	case *syntax.Break:
		b.checkJump(n, true)
		b.emit(&Break{Extent: n.Extent})
	case *syntax.Continue:
		b.checkJump(n, false)
		b.emit(&Continue{Extent: n.Extent})
	default:
		b.rareStatement(node)
	}
}

func (b *binder) rareStatement(node syntax.Stmt) {
	switch n := node.(type) {
	case *syntax.Goto:
		b.emit(b.jump(n))
	case *syntax.Labeled:
		b.emit(&Mark{Extent: n.Extent, Label: b.label(n.Label)})
		b.statement(n.Body)
	case *syntax.Throw:
		b.eval(b.throw(n))
	case *syntax.Try:
		b.emit(b.try(n))
	case *syntax.Yield:
		b.emit(b.yield(n))
	case *syntax.UsingStmt:
		inner := b.enter(n)
		inner.using(n, n.Resource, func(body *binder) { body.emit(body.stmt(n.Body)) })
		b.emit(inner.block)
	case *syntax.Lock:
		locked := b.value(n.X)
		if b.isChecking {
			b.checkLock(locked)
		}
		exception := b.construct(n.X.Range(), b.Universe.Known("System.ArgumentNullException"), nil)
		thrown := &Throw{Typed: at(n.X, b.voidType), X: exception}
		if isMissing(locked) {
			b.eval(locked)
		} else {
			b.eval(choose(n.X, b.isNull(locked), thrown, &Default{Typed: thrown.Typed}))
		}
		b.emit(b.stmt(n.Body))
	case *syntax.CheckedStmt:
		inner := b.enter(n)
		inner.checked, inner.isUnchecked = n.IsChecked, !n.IsChecked
		b.emit(inner.stmt(n.Body))
	case *syntax.LocalFunc:
		b.localFunction(n)
	case *syntax.FixedStmt:
		b.fixed(n)
	default:
		b.eval(b.fault(node, nil, "this statement could not be read"))
	}
}

// fixed is only checked, and bound for its names. It is never run.
func (b *binder) fixed(n *syntax.FixedStmt) {
	inner := b.enter(n)
	if b.recorder != nil || b.isChecking {
		inner.declareLocals(n.Decl)
		inner.emit(inner.stmt(n.Body))
	}
	if b.isChecking {
		b.emit(inner.block)
	} else {
		b.eval(b.fault(n, nil, "pointers are not supported"))
	}
}

func (b *binder) declareLocals(n *syntax.LocalDecl) []*Variable {
	vars := make([]*Variable, len(n.Vars))
	if b.isChecking {
		b.checkLocalDecl(n)
	}
	for i, declarator := range n.Vars {
		isVar := b.isVar(n.Type)
		v := b.declare(declarator, declarator.Name, b.unknownType)
		vars[i], v.IsConst = v, n.Modifiers.Has(syntax.Const)
		if !isVar {
			v.Type = b.resolveType(n.Type)
		}
		if b.isChecking {
			b.checkLocalType(n, declarator, v.Type)
		}
		var value Expr
		switch {
		case declarator.Init == nil:
			continue
		case isVar && b.isChecking && !n.Modifiers.Has(syntax.Ref):
			value = b.inferredValue(declarator)
			v.Type = value.Type()
		case isVar || n.Modifiers.Has(syntax.Ref):
			value = b.value(declarator.Init)
			v.Type, v.IsRef = value.Type(), isReference(value)
		default:
			value = b.initializer(declarator.Init, v.Type)
		}
		if v.IsConst && b.isChecking {
			b.checkConstant(value, value, v.Name)
			v.constant = b.asConstant(value)
		} else if _, isConst := value.(*Const); isConst && v.IsConst {
			v.constant = value
		} else {
			b.emit(&Eval{Extent: declarator.Extent, X: store(&Local{Typed: at(declarator, v.Type), Var: v}, value)})
		}
	}
	return vars
}

func (b *binder) returning(node syntax.Node, value syntax.Expr) Stmt {
	made := &Return{Extent: node.Range()}
	_, isWritten := node.(*syntax.Return)
	isValid := !isWritten || !b.isChecking || b.checkReturn(node, value != nil)
	switch {
	case value == nil:
	case !isValid:
		made.X = b.bad(value, b.expr(value))
	case b.fn.Result == nil:
		made.X = b.expr(value)
		b.fn.returns = append(b.fn.returns, openReturn{stmt: made, place: b})
	case b.fn.ReturnsRef:
		made.X = b.value(value)
	default:
		made.X = b.convert(b.expr(value), b.fn.Result)
	}
	return made
}

func (b *binder) yield(n *syntax.Yield) Stmt {
	b.fn.Yields = b.objectType
	if b.isChecking && (b.fn.Result == nil || b.fn.Result.Kind != symbols.Interface) {
		b.fn.Yields = b.unknownType
	} else if len(b.fn.Result.Args) == 1 {
		b.fn.Yields = b.fn.Result.Args[0]
	}
	if n.X == nil {
		return &Return{Extent: n.Extent}
	}
	return &Yield{Extent: n.Extent, X: b.convert(b.expr(n.X), b.fn.Yields)}
}

func (b *binder) label(name string) *Label {
	for place := b; place != nil && place.fn == b.fn; place = place.outer {
		for _, label := range place.labels {
			if label.Name == name {
				return label
			}
		}
	}
	return nil
}

func (b *binder) jump(n *syntax.Goto) Stmt {
	var label *Label
	if n.Label != "" {
		label = b.label(n.Label)
	} else if b.inSwitch != nil {
		label = b.inSwitch.target(b, n.Case)
	}
	if label == nil {
		if b.isChecking {
			b.refuseGoto(n)
		}
		return &Eval{Extent: n.Extent, X: b.fault(n, nil, "the target of this goto was not found")}
	}
	return &Goto{Extent: n.Extent, Label: label}
}

func (b *binder) localFunction(n *syntax.LocalFunc) {
	for place := b; place != nil; place = place.outer {
		for _, fn := range place.locals {
			if fn.Name != n.Name {
				continue
			}
			b.fn.LocalFuncs = append(b.fn.LocalFuncs, fn)
			inner := b.enterFunction(n, fn)
			inner.scope = fn.scope
			if b.isChecking {
				inner.checkParamNames(slices.Clone(fn.params))
			}
			inner.declareParams(n, fn.params)
			if n.Body == nil {
				inner.returnUnknown(inner.fault(n, nil, "extern local functions are not supported"))
			} else {
				inner.functionBody(n.Body, n.Modifiers)
			}
			b.add(fn.Errors...)
			return
		}
	}
}

func (b *binder) throw(n *syntax.Throw) Expr {
	if n.X != nil {
		return &Throw{Typed: at(n, b.voidType), X: b.thrown(n.X)}
	}
	if b.caught == nil {
		b.report(errRethrow, wordAt(n.Start, "throw"), "throw without a value can only be used in a catch")
		return b.fault(n, nil, "there is nothing to throw again")
	}
	return &Throw{Typed: at(n, b.voidType), X: b.use(n, b.caught), IsRethrow: true}
}

func (b *binder) try(n *syntax.Try) Stmt {
	made := &Try{Extent: n.Extent, Body: b.stmt(n.Body)}
	for _, clause := range n.Catches {
		inner, t := b.enter(clause), b.objectType
		if clause.Type != nil {
			t = b.resolveType(clause.Type)
		}
		if b.isChecking {
			b.checkCatch(clause, t, made.Catches)
		}
		inner.caught = inner.declare(clause, clause.Name, t)
		each := Catch{Type: t, Var: inner.caught, Body: inner.block}
		if clause.When != nil {
			each.When = inner.condition(clause.When)
		}
		inner.emit(inner.stmt(clause.Body))
		made.Catches = append(made.Catches, each)
	}
	if n.Finally != nil {
		made.Finally = b.stmt(n.Finally)
	}
	return made
}

// using acquires resources, and binds a body after which each is disposed.
func (b *binder) using(node syntax.Node, resource syntax.Stmt, bindBody func(*binder)) {
	var held []Expr
	switch resource := resource.(type) {
	case *syntax.LocalDecl:
		for _, v := range b.declareLocals(resource) {
			v.fixedBy = "using"
			held = append(held, b.use(node, v))
		}
	case *syntax.ExprStmt:
		var steps []Expr
		held = append(held, b.spill(b.value(resource.X), &steps))
		b.eval(sequence(node, steps, held[0]))
	}
	for _, x := range held {
		if b.isChecking {
			b.checkDisposable(resource, x)
		}
	}
	body := b.enter(node)
	bindBody(body)
	block := body.block
	for i := len(held) - 1; i >= 0; i-- {
		block = &Block{Extent: node.Range(), Stmts: []Stmt{b.disposing(block, held[i])}}
	}
	b.emit(block)
}

// disposing wraps a block so that a resource is disposed after it, if it can be.
func (b *binder) disposing(body *Block, resource Expr) Stmt {
	t, disposable := resource.Type(), b.Universe.Known("System.IDisposable")
	var call Expr
	switch {
	case t.Kind == symbols.Missing:
		return body
	case t.IsValue() && b.lookup(t, "Dispose", true) != nil:
		call = b.callMethod(resource, resource, "Dispose")
	default:
		disposed := b.callMethod(resource, conversion(resource, Downcast, resource, disposable), "Dispose")
		nothing := &Default{Typed: at(resource, b.voidType)}
		call = choose(resource, b.isType(resource, resource, disposable), disposed, nothing)
	}
	finally := &Block{Extent: body.Extent, Stmts: []Stmt{&Eval{Extent: resource.Range(), X: call}}}
	return &Try{Extent: body.Extent, Body: body, Finally: finally}
}
