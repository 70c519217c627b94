package flow

import (
	"slices"

	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/shard/dialect"
	"artificers-scrollwork/internal/sim"
)

// maxLayouts bounds the gumps of one trace that come with their layout.
const maxLayouts = 50

// gumpSteps returns the steps that make the gump of a send. For a variable, they are copies of the steps that
// constructed what was assigned to it.
func (l *lowerer) gumpSteps(x bind.Expr) []*step {
	steps := l.collect(func() { l.expr(x) })
	seen := map[any]bool{}
	var follow func(node syntax.Node) bool
	follow = func(node syntax.Node) bool {
		switch n := node.(type) {
		case *bind.New:
			if made := l.made[n]; made != nil && dialect.IsGump(n.T) && !contains(x.Range(), n.Start) {
				again := *made
				again.label = l.text(n)
				again.isInline = true
				again.isOptional = true
				again.isShownLater = false
				made.isShownLater = true
				steps = append(steps, &again)
			}
			return false
		case *bind.Local, *bind.Field:
			if place := placeOf(n.(bind.Expr)); !seen[place] {
				seen[place] = true
				for _, value := range l.assigned[place] {
					bind.Walk(value, follow)
				}
			}
			return false
		case *bind.Sequence:
			bind.Walk(n.Result, follow)
			return false
		case *bind.Convert, *bind.Conditional:
			return true
		}
		return false
	}
	bind.Walk(x, follow)
	return steps
}

// send fills in a node that sends a gump: its class, its constructor, the helper's body, and the layout that it had.
func (b *builder) send(f *frame, s *step, node *Node, call *sim.Call) {
	node.Children = b.steps(f, s.first, node.ID, node.Taken).nodes
	class := f.classOf(s.operands[s.sent])
	constructsGump := func(each *step) bool { return each.kind == New && dialect.IsGump(each.operands[0].class) }
	if first := slices.IndexFunc(s.first, constructsGump); first >= 0 && dialect.IsGumpBase(class) {
		class = s.first[first].operands[0].class
	}
	if object := call.Operand(s.sent); object.Class() != nil {
		class = object.Class()
		node.Layout = b.layoutOf(object)
		if node.Layout != nil {
			node.Preview = b.previewOf(object)
		}
	}
	node.Gump = class.FullName()

	if target := b.target(f, s, call); !dialect.IsGumpSendMethod(target) {
		helper := &Node{
			ID: node.ID + "h", Type: MethodCall, Kind: Call, Label: title(target),
			Location: node.Location, Taken: call != nil, Children: []*Node{},
		}
		inner := b.enter(f, s, helper, call)
		inner.isSending = true
		inner.args[s.sent].class = class
		node.Children = append(node.Children, helper)
	}
}

// layoutOf returns what a gump sent in the run, or nil.
func (b *builder) layoutOf(object sim.Value) *Layout {
	b.layouts++
	if b.layouts > maxLayouts {
		return nil
	}
	layout := b.run.Sent().LayoutOf(object)
	if layout.Commands == nil && b.recording.trace.IsComplete {
		layout = b.run.SendGump(object).Layout // it went to somebody without a connection
	}
	if layout.Commands == nil {
		return nil
	}
	return &Layout{Commands: layout.Commands, Strings: append([]string{}, layout.Strings...), Pages: []int{}}
}
