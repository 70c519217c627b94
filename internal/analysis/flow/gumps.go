package flow

import (
	"slices"
	"strings"

	"artificers-scrollwork/internal/client/gump"
	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// maxLayouts bounds the gumps of one trace that come with their layout.
const maxLayouts = 50

// isCoreSend reports whether a method is one by which the core itself sends a gump.
func isCoreSend(m *symbols.Member) bool {
	return !isScript(m) && (m.Name == "SendGump" && m.Owner.Name == "Mobile" || m.Name == "SendTo" && m.Owner.Name == "Gump")
}

// sentOperand returns which operand of a call is a gump that it sends, or -1. A helper sends whatever it hands
// on to a send. Many methods of a gump end by showing it again, so of those only the ones named for it count.
func (l *lowerer) sentOperand(n *bind.Call) int {
	m := n.Method.Member
	isNamedForIt := strings.HasPrefix(m.Name, "Send") || strings.HasPrefix(m.Name, "Refresh") || strings.HasPrefix(m.Name, "Resend")
	for i, x := range append([]bind.Expr{n.X}, n.Args...) {
		if x == nil || !l.isGump(x.Type()) || i == 0 && !isNamedForIt || m.Kind == symbols.Constructor || !hasCode(m) {
			continue
		}
		if isCoreSend(m) {
			return i
		}
		helper := l.routine(m)
		if sent := helper.sends; sent != nil && (i == 0 && sent == helper.fn.This || i > 0 && sent == helper.fn.Params[i-1]) {
			return i
		}
	}
	return -1
}

func (l *lowerer) noteSend(sent operand) {
	if v := sent.variable; v != nil && v.Owner == l.current.fn && (l.current.sends == nil || v != v.Owner.This) {
		l.current.sends = v
	}
}

// makingOf returns the steps that give a send its gump. For a variable, they are the constructors that it was given.
func (l *lowerer) makingOf(x bind.Expr) []*step {
	steps := l.collect(func() { l.expr(x) })
	seen := map[any]bool{}
	var follow func(node syntax.Node) bool
	follow = func(node syntax.Node) bool {
		switch n := node.(type) {
		case *bind.New:
			if made := l.made[n]; made != nil && l.isGump(n.T) && !contains(x.Range(), n.Start) {
				again := *made
				again.isInline, again.isOptional, again.isShownLater, again.label = true, true, false, l.text(n)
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

// send fills in a node that sends a gump: its class, its constructor, the helper's body, and the layout if it was sent.
func (b *builder) send(f *frame, s *step, node *Node, call *activation) {
	node.Children = b.steps(f, s.first, node.ID, node.Taken).nodes
	class := f.classOf(s.operands[s.sent])
	if first := slices.IndexFunc(s.first, func(each *step) bool { return each.kind == New && b.isGump(each.operands[0].class) }); first >= 0 && class == b.gump {
		class = s.first[first].operands[0].class
	}
	if object := call.operand(s.sent).O; object != nil && object.Type != nil {
		class, node.Layout = object.Type.Symbol, b.layoutOf(object)
		if node.Layout != nil {
			node.Preview = b.previewOf(object)
		}
	}
	node.Gump = class.FullName()

	if target := b.target(f, s, call); !isCoreSend(target) {
		helper := &Node{ID: node.ID + "h", Type: MethodCall, Kind: Call, Label: title(target), File: node.File, Line: node.Line, Taken: call != nil, Children: []*Node{}}
		inner := b.enter(f, s, helper, call)
		inner.isSending = true
		inner.args[s.sent].class = class
		node.Children = append(node.Children, helper)
	}
}

func (b *builder) layoutOf(object *interp.Object) *Layout {
	b.layouts++
	if b.layouts > maxLayouts {
		return nil
	}
	var layout gump.Layout
	for _, sent := range b.run.Outbox.Gumps {
		if sent.Object == object {
			layout = sent.Layout
		}
	}
	if layout.Commands == nil && b.recording.isWhole {
		layout = b.run.LayoutOf(object) // it went to somebody without a connection
	}
	if layout.Commands == nil {
		return nil
	}
	return &Layout{Commands: layout.Commands, Strings: append([]string{}, layout.Strings...), Pages: []int{}}
}
