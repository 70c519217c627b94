package flow

import (
	"cmp"
	"strings"

	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// inlineStep returns a step that is part of a larger expression.
func inlineStep(kind Kind, span syntax.Extent, label string) *step {
	return &step{kind: kind, span: span, pos: span.Start, label: label, isInline: true}
}

// effect lowers an expression that is a whole statement. The step that does its work takes the statement's text.
func (l *lowerer) effect(x bind.Expr, whole syntax.Extent) {
	if s := l.lower(x, true); s != nil && s.kind != Throw {
		s.isInline = false
		if whole.Start < s.span.Start && contains(whole, s.span.End) {
			s.label = l.text(whole)
		}
	}
}

func (l *lowerer) expr(x bind.Expr) { l.lower(x, false) }

func (l *lowerer) exprs(xs []bind.Expr) {
	for _, x := range xs {
		l.expr(x)
	}
}

func (l *lowerer) optionally(x bind.Expr) {
	was := l.isOptional
	l.isOptional = true
	l.expr(x)
	l.isOptional = was
}

// lower emits an expression's steps in the order of evaluation, and returns the one that gives its value, if one does.
func (l *lowerer) lower(x bind.Expr, isWhole bool) *step {
	switch n := x.(type) {
	case nil:
	case *bind.Call:
		return l.call(n, isWhole)
	case *bind.New:
		return l.construct(n)
	case *bind.LocalCall:
		l.exprs(n.Args)
		label := cmp.Or(l.text(n), "field initialisers")
		s := inlineStep(Call, n.Extent, label)
		s.local = l.inner(n.Func)
		s.operands = l.operands(nil, n.Args)
		return l.emit(s)
	case *bind.Property:
		return l.read(n, isWhole)
	case *bind.Assign:
		return l.assign(n, isWhole)
	case *bind.Convert:
		return l.lower(n.X, isWhole)
	case *bind.Sequence:
		return l.sequence(n, isWhole)
	case *bind.Conditional:
		return l.conditional(n, isWhole)
	case *bind.Binary:
		l.expr(n.X)
		if n.Op == syntax.OpAndAlso || n.Op == syntax.OpOrElse {
			l.optionally(n.Y)
		} else {
			l.expr(n.Y)
		}
	case *bind.Lambda:
		if made, isShown := l.callback(n); isShown {
			s := inlineStep(Callback, n.Extent, "")
			s.callbacks = []callback{made}
			return l.emit(s)
		}
	case *bind.Throw:
		l.expr(n.X)
		if label := l.text(n); strings.HasPrefix(label, "throw") {
			return l.emit(&step{kind: Throw, span: n.Extent, pos: n.Start, label: label})
		}
	case *bind.Unknown:
		l.exprs(n.Operands)
		if n.IsInvoked || n.IsFault {
			detail := cmp.Or(n.Message, "it is called on something of an unknown type")
			s := inlineStep(Call, n.Extent, cmp.Or(l.text(n), detail))
			s.detail = detail
			return l.emit(s)
		}
	default:
		for _, part := range bind.Children(x) {
			l.expr(part.(bind.Expr))
		}
	}
	return nil
}

// sequence lowers what the binder made of one expression, such as x++ or new X { … }.
func (l *lowerer) sequence(n *bind.Sequence, isWhole bool) (principal *step) {
	for _, each := range n.Steps {
		if s := l.lower(each, false); s != nil && (s.kind == New && principal == nil || s.span == n.Extent) {
			principal = s
		}
	}
	return cmp.Or(l.lower(n.Result, isWhole), principal)
}

func (l *lowerer) conditional(n *bind.Conditional, isWhole bool) *step {
	if always, isConstant := n.Cond.(*bind.Const); isConstant && always.N != 0 {
		return l.lower(n.Then, isWhole) // the last arm of a switch expression
	}
	if n.IsWritten {
		l.choice(n)
		return nil
	}
	l.expr(n.Cond)
	was := l.isOptional
	l.isOptional = true
	then, otherwise := l.lower(n.Then, isWhole), l.lower(n.Else, isWhole)
	l.isOptional = was
	if !isWhole {
		return nil
	}
	return cmp.Or(otherwise, then)
}

// isWritten tells a call in the source from one that the compiler adds, for a foreach or an operator.
func (l *lowerer) isWritten(n *bind.Call) bool {
	m := n.Method
	isCalledWithoutName := m.Kind == symbols.Constructor || m.Parent != nil || m.Owner.Kind == symbols.Delegate
	return isCalledWithoutName || strings.Contains(l.raw(n), m.Name)
}

func (l *lowerer) call(n *bind.Call, isWhole bool) *step {
	s := &step{
		kind: Call, span: n.Extent, pos: n.Pos(), label: l.text(n), isInline: true,
		callee: n.Method, isVirtual: n.X != nil && !n.IsBase,
	}
	all := append([]bind.Expr{n.X}, n.Args...)
	if !l.isWritten(n) {
		l.exprs(all)
		return nil
	}
	s.sent = l.gumps.SentOperand(n)
	if s.sent >= 0 {
		s.kind, s.isInline = Send, false
	}
	l.arguments(s, all)
	if isLibrary(n.Method.Member) && !isWhole && len(s.callbacks) == 0 && n.Method.Owner.Kind != symbols.Delegate {
		return nil
	}
	if s.label == "" {
		s.label = "base()"
	}
	return l.emit(s)
}

func (l *lowerer) construct(n *bind.New) *step {
	if n.Ctor.Member == nil {
		return nil
	}
	s := &step{kind: New, span: n.Extent, pos: n.Start, label: l.text(n), isInline: true, callee: n.Ctor}
	l.arguments(s, append([]bind.Expr{nil}, n.Args...))
	s.operands[0].class = n.T
	l.addOwnCallbacks(s, n.T)
	if isLibrary(n.Ctor.Member) && len(s.callbacks) == 0 {
		return nil
	}
	l.made[n] = s
	return l.emit(s)
}

// arguments lowers a call's receiver and arguments. Delegates become its callbacks, and the code that makes
// a gump which it sends becomes its first steps.
func (l *lowerer) arguments(s *step, all []bind.Expr) {
	for i, x := range all {
		switch made, isCallback := l.callback(x); {
		case isCallback && i > 0:
			made.arg = i
			l.addCallback(s, made, whenCalledBack(s.callee.Member))
		case s.kind == Send && i == s.sent:
			s.first = l.gumpSteps(x)
		default:
			l.expr(x)
		}
	}
	s.operands = l.operands(all[0], all[1:])
	s.asset = l.argumentAsset(s.callee.Member, all[1:])
}

// accessor returns the step of a property's getter or setter, which an override may leave to its base.
func (l *lowerer) accessor(kind Kind, n *bind.Property, whole syntax.Node, args []bind.Expr) *step {
	s := &step{
		kind: kind, span: whole.Range(), pos: n.End, label: l.text(whole), isInline: true,
		isVirtual: n.X != nil && !n.IsBase, operands: l.operands(n.X, args),
	}
	for property := n.Property.Member; property != nil && s.callee.Member == nil; property = property.Overridden() {
		s.callee = n.Property.With(property.Getter)
		if kind == Set {
			s.callee = n.Property.With(property.Setter)
		}
	}
	return s
}

// read shows a property where it decides a condition, is all that a statement does, or has a script's code behind it.
func (l *lowerer) read(n *bind.Property, isWhole bool) *step {
	l.expr(n.X)
	l.exprs(n.Args)
	name := strings.Replace(n.Property.Name, symbols.IndexerName, "[", 1)
	if isLibrary(n.Property.Member) || !strings.Contains(l.raw(n), name) {
		return nil
	}
	s := l.accessor(Get, n, n, n.Args)
	getter := s.callee.Member
	isDecisive := isWhole || l.inTest && !l.isOptional
	if getter == nil || !isDecisive && (!isScript(getter) || !l.computes(getter)) {
		return nil
	}
	return l.emit(s)
}

// computes reports whether a getter does more than give a field or a constant.
func (c *bodyCache) computes(getter *symbols.Member) bool {
	if !getter.Body().Exists() {
		return false
	}
	text := getter.Part.Unit.Source.File().Text
	return strings.ContainsAny(text[getter.Body().Start:getter.Body().End], "(?")
}

func (l *lowerer) assign(n *bind.Assign, isWhole bool) *step {
	s := &step{kind: Set, span: n.Extent, pos: n.Start, label: l.text(n), isInline: true}
	switch target := n.Target.(type) {
	case *bind.Local:
		return l.lower(n.Value, isWhole && target.Var.Name != "")
	case *bind.Field:
		l.expr(target.X)
		s.asset = memberAsset(target.Field.Member, target.X, n.Value)
		name := cmp.Or(target.Field.Parent, target.Field.Member).Name
		if !strings.Contains(s.label, name) {
			s.label = name + " = " + s.label // an initialiser
		}
	case *bind.Property:
		l.expr(target.X)
		l.exprs(target.Args)
		s = l.accessor(Set, target, n, append(target.Args[:len(target.Args):len(target.Args)], n.Value))
		s.asset = memberAsset(target.Property.Member, target.X, n.Value)
	default:
		l.expr(target)
	}
	l.expr(n.Value)
	return l.emit(s)
}
