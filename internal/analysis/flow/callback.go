package flow

import (
	"strconv"

	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/shard/dialect"
	"artificers-scrollwork/internal/sim"
)

// whenCalledBack says when the server runs a delegate that a method is handed, or "" if that is not known to be later.
func whenCalledBack(m *symbols.Member) string {
	if trigger, ok := dialect.DelegateTriggers[m.Name]; ok {
		return "when " + string(trigger)
	}
	if m.Kind == symbols.Constructor && !isLibrary(m) {
		return "when the " + m.Owner.Name + " calls back"
	}
	return ""
}

// callback describes an expression that makes a delegate, and reports whether it is one of the shard's code.
func (l *lowerer) callback(x bind.Expr) (callback, bool) {
	switch n := bare(x).(type) {
	case *bind.Lambda:
		return callback{label: l.text(n), pos: n.Start, lambda: l.inner(n.Func)}, true
	case *bind.MethodValue:
		made := callback{pos: n.Start, method: n.Method, isVirtual: n.X != nil && !n.IsBase && !n.Method.IsStatic()}
		if n.X != nil {
			made.receiver = l.operand(n.X)
		}
		return made, hasCode(n.Method.Member) || !isLibrary(n.Method.Member) && n.Method.IsVirtual()
	}
	return callback{}, false
}

// addCallback attaches a callback to a step. One that runs later gets an input key, by which a request can run it.
func (l *lowerer) addCallback(s *step, made callback, when string) {
	made.when = when
	if when != "" {
		l.callbacks++
		made.key = l.register(s, "callback"+strconv.Itoa(l.callbacks), s.label+made.text())
	}
	s.callbacks = append(s.callbacks, made)
}

// addOwnCallbacks adds the overrides that the server will call on a new object of a class.
func (l *lowerer) addOwnCallbacks(s *step, class *symbols.Type) {
	for _, each := range dialect.CallbackMethods {
		base := l.view.Lookup(each.Class)
		if base == nil || !class.DerivesFrom(base) {
			continue
		}
		for _, declared := range base.Named(each.Name) {
			method := class.Dispatch(symbols.Ref{Member: declared, In: base})
			if isScript(method.Member) {
				made := callback{pos: s.pos, method: method, receiver: operand{class: class}}
				l.addCallback(s, made, "when "+string(each.Trigger))
			}
		}
	}
}

// callbacks adds a node for each callback of a call, and for each method that a delegate's call ran.
func (b *builder) callbacks(f *frame, s *step, node *Node, call *sim.Call) {
	numbers := b.callbackNumbers(s.callbacks)
	for i, each := range s.callbacks {
		child := b.node(f, Callback, node.ID+"c"+numbers[i], each.pos)
		b.callback(f, each, child, call)
		node.Children = append(node.Children, child)
	}
	if s.callee.Member == nil || s.callee.Owner.Kind != symbols.Delegate || f.run == nil {
		return
	}
	for i, handler := range f.run.CalleesAt(s.pos) {
		m := handler.Member
		if handler.Lambda == nil && m.Kind == symbols.Method && m.Parent == nil && hasCode(m) {
			child := b.node(f, Callback, node.ID+"d"+strconv.Itoa(i), s.pos)
			child.Label = title(m)
			child.Taken = true
			b.plan(child, &frame{caller: f, member: m, run: handler, args: []known{{class: m.Owner}}})
			node.Children = append(node.Children, child)
		}
	}
}

// callback fills in the node of one callback, and queues its body.
func (b *builder) callback(f *frame, c callback, node *Node, call *sim.Call) {
	inner := &frame{caller: f, args: []known{{class: f.classOf(c.receiver)}}}
	if c.lambda != nil {
		node.Label = c.label
		inner.routine = c.lambda
		inner.run = f.run.Nested(c.lambda.fn)
	} else {
		method := c.method
		if c.isVirtual {
			method = dispatch(inner.args[0].class, method)
		}
		inner.member = method.Member
		inner.run = b.recording.trace.Under(call, method.Member)
		if inner.run != nil {
			inner.member = inner.run.Member
		}
		node.Label = title(inner.member)
	}
	node.Detail = c.when
	node.InputKey = b.inputKey(c.key)
	node.Taken = inner.run != nil
	for _, key := range b.recording.callbackKeys[c.key] {
		inner.args = append(inner.args, known{inputs: []string{key}})
	}
	b.plan(node, inner)
}
