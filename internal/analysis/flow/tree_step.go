package flow

import (
	"cmp"
	"slices"

	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/sim"
)

// list is the nodes of some steps, and how the run left them.
type list struct {
	nodes     []*Node
	isReached bool // it got to their end
	hasBroken bool // it left by break or continue
}

func (b *builder) node(f *frame, kind Kind, id string, pos int32) *Node {
	b.nodes++
	part := f.routine.fn.Part
	return &Node{ID: id, Type: kind.nodeType(), Kind: kind, Location: part.At(pos).Location(), Children: []*Node{}}
}

// steps makes the nodes of a list. Calls, conditions and returns are taken if they were recorded. The
// interpreter does not report the rest, which are taken if the run must have passed them.
func (b *builder) steps(f *frame, steps []*step, id string, isReached bool) list {
	made := list{nodes: make([]*Node, 0, len(steps)), isReached: isReached}
	numbers := b.stepNumbers(steps)
	for _, s := range steps {
		if f.endsAt != 0 && s.span.Start > f.endsAt && !f.run.Touches(s.span) {
			made.isReached = false
		}
		switch s.kind {
		case jump:
			if s.target != nil && made.isReached {
				put(&f.jumped, s.target, true)
			}
			made.hasBroken = made.hasBroken || made.isReached && s.label == "break"
			made.isReached = false
		case mark:
			made.isReached = made.isReached || f.jumped[s.target]
		default:
			node := b.node(f, s.kind, id+"."+numbers[len(made.nodes)], s.pos)
			node.Label, node.IsInline, node.Detail = s.label, s.isInline, s.detail
			b.step(f, s, node, &made)
			made.nodes = append(made.nodes, node)
		}
	}
	return made
}

func (b *builder) step(f *frame, s *step, node *Node, in *list) {
	if s.asset != nil {
		node.Asset = &Asset{Kind: s.asset.Kind, ID: s.asset.ID}
	}
	switch node.Type {
	case Condition:
		b.condition(f, s, node, in)
		return
	case Return:
		b.leave(f, s, node, in)
		return
	}
	if s.kind == Callback {
		b.callback(f, s.callbacks[0], node, nil)
		return
	}
	call := f.recordedCall(s)
	isRecordable := s.callee.Member != nil && s.kind != Get || s.local != nil
	node.Throws = f.threwIn(s, call != nil)
	node.Taken = call != nil || node.Throws || !isRecordable && in.isReached && !s.isOptional
	if node.Throws {
		in.isReached = false
	}
	b.call(f, s, node, call)
}

// threwIn reports whether a step is the innermost that the run's exception came out of.
func (f *frame) threwIn(s *step, wasCalled bool) bool {
	if f.run == nil || f.run.ThrewAt == 0 || f.hasThrown {
		return false
	}
	f.hasThrown = s.pos == f.run.ThrewAt || !wasCalled && contains(s.span, f.run.ThrewAt)
	return f.hasThrown
}

func (b *builder) leave(f *frame, s *step, node *Node, in *list) {
	node.Taken = in.isReached && !s.isOptional
	if f.run != nil && s.kind == Leave {
		result, wasRecorded := f.run.Returned(s.pos)
		if f.run.ReturnCount() == 1 && !wasRecorded && in.isReached {
			result, wasRecorded = f.run.Returned(sim.AtEnd)
		}
		node.Taken = wasRecorded
		if wasRecorded && s.label != "return" && !f.routine.fn.ReturnsRef {
			node.Values = []Value{{Name: "result", Text: shorten(result.Format())}}
		}
	}
	node.Throws = f.threwIn(s, false)
	node.Taken = node.Taken || node.Throws
	in.isReached = in.isReached && (s.kind == Yield || s.isOptional)
}

func (b *builder) call(f *frame, s *step, node *Node, call *sim.Call) {
	if call != nil {
		node.Asset = cmp.Or(b.passedAsset(call), node.Asset)
	}
	switch {
	case s.kind == Send && !f.isSending:
		b.send(f, s, node, call)
	case s.detail != "":
		node.Cut = Unresolved
	case s.isShownLater:
		node.Callee = calleeOf(s.callee.Member)
		node.Detail = "its constructor is shown where the gump is sent"
	case s.local != nil:
		b.plan(node, &frame{caller: f, routine: s.local, run: call, args: f.pass(s)})
	case s.callee.Member == nil || s.callee.Owner.Kind == symbols.Delegate:
	case isLibrary(s.callee.Member) && !s.isVirtual:
	case s.kind == Get && !b.computes(b.target(f, s, call)):
		node.Callee = calleeOf(b.target(f, s, call))
	case s.kind == Send:
		node.Type, node.Kind = MethodCall, Call // the node of the helper around it stands for this send
		fallthrough
	default:
		if !isLibrary(b.target(f, s, call)) {
			b.enter(f, s, node, call)
		}
	}
	b.callbacks(f, s, node, call)
}

// target returns the method that a call ran, or else the one that it would run on what is known of its receiver.
func (b *builder) target(f *frame, s *step, call *sim.Call) *symbols.Member {
	switch {
	case call != nil:
		return call.Member
	case s.isVirtual:
		return dispatch(f.classOf(s.operands[0]), s.callee).Member
	}
	return s.callee.Member
}

func (b *builder) enter(f *frame, s *step, node *Node, call *sim.Call) *frame {
	inner := &frame{caller: f, member: b.target(f, s, call), run: call, args: f.pass(s)}
	if this := call.Operand(0).Class(); this != nil && inner.member.Owner.IsReference() {
		inner.args[0].class = this
	}
	b.plan(node, inner)
	return inner
}

func (f *frame) pass(s *step) []known {
	args := make([]known, len(s.operands))
	for i, each := range s.operands {
		args[i] = known{class: f.classOf(each), inputs: f.inputsOf(each)}
	}
	return args
}

func (b *builder) condition(f *frame, s *step, node *Node, in *list) {
	test := b.steps(f, s.first, node.ID, in.isReached)
	node.Children = test.nodes
	node.InputKey = b.inputKey(s.key)
	if f.run != nil {
		for _, each := range s.arms {
			isEntered := each.outcome == always && (in.isReached || f.run.Touches(s.span))
			node.Taken = node.Taken || isEntered || f.run.Took(s.span, each.outcome)
		}
	}
	isDecided := node.Taken
	hasThrown := f.run != nil && f.run.ThrewAt != 0
	if !isDecided && hasThrown && len(s.test.spans) > 0 && contains(s.test.spans[0], f.run.ThrewAt) {
		node.Taken = true
		node.Throws = !f.hasThrown
		f.hasThrown = true
	}
	if node.Taken {
		node.Inputs = f.inputsOf(s.test)
	}
	goesOn := in.isReached && s.isOptional
	numbers := b.armNumbers(s.arms)
	for i, each := range s.arms {
		branch := &Branch{ID: node.ID + "b" + numbers[i], Label: each.label, Ends: ending(each.steps)}
		branch.Taken = isDecided && f.took(s, each)
		if len(each.values) > 0 {
			branch.Value = each.values[0]
		}
		endsAt := f.endsAt
		wasEntered := func(handler arm) bool { return f.took(s, handler) }
		if s.kind == Try && i == 0 && branch.Taken && slices.ContainsFunc(s.arms[1:], wasEntered) {
			f.endsAt = max(s.pos, f.run.LastWithin(each.span)) // about where the exception that was caught came from
		}
		body := b.steps(f, each.steps, branch.ID, branch.Taken)
		f.endsAt = endsAt
		switch s.kind {
		case Loop:
			goesOn = goesOn || body.hasBroken || i == 1 && branch.Taken
		case Switch:
			goesOn = goesOn || body.isReached || body.hasBroken
			if branch.Ends == "break" {
				branch.Ends = ""
			}
		default:
			goesOn = goesOn || body.isReached
			in.hasBroken = in.hasBroken || body.hasBroken
		}
		branch.Children = body.nodes
		node.Branches = append(node.Branches, branch)
	}
	in.isReached = goesOn
}

// took reports whether the run entered an arm of a condition that it came to.
func (f *frame) took(s *step, a arm) bool {
	switch {
	case a.outcome == always || f.run.Took(s.span, a.outcome) || a.target != nil && f.jumped[a.target]:
		return true
	case a.outcome == caught || a.target != nil:
		return f.run.Touches(a.span)
	}
	return false
}

func (b *builder) arguments(call *sim.Call) []Value {
	if call == nil || call.Lambda != nil {
		return nil
	}
	var values []Value
	for i, param := range call.Member.Params() {
		if !param.IsByRef() {
			values = append(values, Value{Name: param.Name, Text: shorten(call.Operand(i + 1).Format())})
		}
	}
	return values
}
