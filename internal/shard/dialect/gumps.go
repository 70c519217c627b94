package dialect

import (
	"regexp"
	"slices"
	"strings"

	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

const sendGump = "SendGump"

// sendMethods are the game's own methods that put a gump on the wire. Every other way of sending ends in one of them.
var sendMethods = []struct{ class, method string }{
	{Mobile, sendGump},
	{Gump, "SendTo"},
	{BaseGump, "SendTo"},
}

// sendPrefixes start the names of the methods by which a gump sends itself. Many of its other methods also end by
// showing it again, but a reader does not take a call of those for a send.
var sendPrefixes = []string{"Send", "Refresh", "Resend"}

// sendWords matches code that names a gump, or calls a method by which a gump sends itself.
var sendWords = regexp.MustCompile(`[Gg]ump\d*\b|\bSend\w*Gump|\bSend(To)?\s*[(<]|\bRefresh|\bResend`)

// IsGumpSendMethod reports whether a method is one of the game's own that send a gump, and not a helper around one.
func IsGumpSendMethod(m *symbols.Member) bool {
	for _, row := range sendMethods {
		if m.Name == row.method && m.Owner.FullName() == row.class {
			return true
		}
	}
	return false
}

// Gumps tells which calls of a program send a gump. It belongs to the goroutine that owns its view.
//
// A call sends a gump if it is one of the game's send methods, a helper that hands a parameter on to a send, or a
// gump's own Send, Refresh or Resend method that sends it. The operands of a call are numbered from its receiver,
// which is 0; its first argument is 1.
type Gumps struct {
	view *model.View
	sent model.Memo[*symbols.Member, []int] // the operands that a method sends
}

// NewGumps returns a Gumps that reads the scripts' helper methods through a view.
func NewGumps(view *model.View) *Gumps { return &Gumps{view: view} }

// SentOperand returns the number of the operand that a call sends as a gump, or -1.
func (g *Gumps) SentOperand(call *bind.Call) int {
	m := call.Method.Member
	hasPrefix := func(prefix string) bool { return strings.HasPrefix(m.Name, prefix) }
	isNamedForIt := slices.ContainsFunc(sendPrefixes, hasPrefix)
	for i, x := range operandsOf(call) {
		if x != nil && (i > 0 || isNamedForIt) && IsGump(x.Type()) && slices.Contains(g.sentBy(m), i) {
			return i
		}
	}
	return -1
}

// IsHelper reports whether a method sends its receiver or one of its parameters.
func (g *Gumps) IsHelper(m *symbols.Member) bool { return len(g.sentBy(m)) > 0 }

func operandsOf(call *bind.Call) []bind.Expr { return append([]bind.Expr{call.X}, call.Args...) }

func (g *Gumps) sentBy(m *symbols.Member) []int {
	switch {
	case IsGumpSendMethod(m.Root()) && IsGump(m.Owner):
		return []int{0}
	case IsGumpSendMethod(m.Root()):
		return []int{1}
	case m.Kind != symbols.Method || m.Owner.Origin == symbols.Library || !m.Body().Exists():
		return nil
	}
	return g.sent.Get(g.view, m, func() []int { return g.findSentOperands(g.view.Func(m)) })
}

func (g *Gumps) findSentOperands(fn *bind.Function) (sent []int) {
	variables := append([]*bind.Variable{fn.This}, fn.Params...)
	model.WalkFunction(fn, func(_ *bind.Function, node syntax.Node) {
		call, ok := node.(*bind.Call)
		if !ok {
			return
		}
		operand := g.SentOperand(call)
		if operand < 0 {
			// Send may leave the work to another method of the gump, whatever that is called.
			if isThis(call.X) && IsGump(call.X.Type()) && slices.Contains(g.sentBy(call.Method.Member), 0) {
				sent = append(sent, 0)
			}
			return
		}
		for _, source := range sourcesOf(fn, operandsOf(call)[operand]) {
			if local, ok := source.(*bind.Local); ok && slices.Contains(variables, local.Var) {
				sent = append(sent, slices.Index(variables, local.Var))
			}
		}
	})
	return sent
}

func isThis(x bind.Expr) bool {
	local, ok := bind.Unconverted(x).(*bind.Local)
	return ok && local.Var == local.Var.Owner.This
}

// SentIn reports whether a method's own body sends a gump, and lists the classes that it is known to send.
func (g *Gumps) SentIn(m *symbols.Member) (classes []*symbols.Type, sends bool) {
	if !m.Body().Exists() || !maySend(m) {
		return nil, false
	}
	fn := g.view.Functions(m)[0]
	model.WalkFunction(fn, func(_ *bind.Function, node syntax.Node) {
		var sent []bind.Expr
		switch n := node.(type) {
		case *bind.Call:
			if operand := g.SentOperand(n); operand >= 0 {
				sent = []bind.Expr{operandsOf(n)[operand]}
				sends = true
			}
		case *bind.Unknown: // a call into a library that is missing, which has only its name to go by
			if strings.Contains(fn.Text(n), sendGump+"(") {
				sent = n.Operands
				sends = true
			}
		}
		for _, source := range sourcesOf(fn, sent...) {
			if class := gumpClassOf(source); class != nil && !slices.Contains(classes, class) {
				classes = append(classes, class)
			}
		}
	})
	return classes, sends
}

// maySend is a quick test of a method's text. Binding a body parses every file that it names, which is too slow to do
// for all the methods of a class.
func maySend(m *symbols.Member) bool {
	text := m.Part.Span(m.Body()).Text()
	return IsGump(m.Owner) && strings.Contains(text, "Send") || sendWords.MatchString(text)
}

// gumpClassOf returns the class of gump that an expression gives, or nil if its type says only that it is some gump.
func gumpClassOf(x bind.Expr) *symbols.Type {
	t := x.Type()
	if !IsGump(t) || t.Kind != symbols.Class {
		return nil
	}
	_, isNew := x.(*bind.New)
	if isNew || isThis(x) || !t.IsAbstract() && !IsGumpBase(t) {
		return t.Def
	}
	return nil
}

// sourcesOf lists the expressions from which some values may come, in source order. It looks through conversions,
// both sides of a choice, and whatever the function assigns to a variable or field.
func sourcesOf(fn *bind.Function, values ...bind.Expr) (sources []bind.Expr) {
	if len(values) == 0 {
		return nil
	}
	writes := model.Writes(fn)
	isFollowed := make([]bool, len(writes))
	var follow func(bind.Expr)
	follow = func(x bind.Expr) {
		switch n := x.(type) {
		case *bind.Convert:
			before := len(sources)
			follow(n.X)
			isKnown := slices.ContainsFunc(sources[before:], func(x bind.Expr) bool { return gumpClassOf(x) != nil })
			if !isKnown && n.Kind != bind.Upcast {
				sources = append(sources, n) // a cast may be all that names the class
			}
		case *bind.Sequence:
			follow(n.Result)
		case *bind.Assign:
			follow(n.Value)
		case *bind.Conditional:
			follow(n.Then)
			follow(n.Else)
		case *bind.Default:
		default:
			before := len(sources)
			for i, write := range writes {
				if write.Value != nil && !isFollowed[i] && isSameVariable(write.Target, x) {
					isFollowed[i] = true
					follow(write.Value)
				}
			}
			if len(sources) == before || isParameter(x) {
				sources = append(sources, x)
			}
		}
	}
	for _, x := range values {
		follow(x)
	}
	return sources
}

func isParameter(x bind.Expr) bool {
	local, ok := x.(*bind.Local)
	return ok && slices.Contains(local.Var.Owner.Params, local.Var)
}

// isSameVariable reports whether two expressions name one local, or one field or property of any objects.
func isSameVariable(a, b bind.Expr) bool {
	switch a := a.(type) {
	case *bind.Local:
		other, ok := b.(*bind.Local)
		return ok && a.Var == other.Var
	case *bind.Field:
		other, ok := b.(*bind.Field)
		return ok && a.Field.Member == other.Field.Member
	case *bind.Property:
		other, ok := b.(*bind.Property)
		return ok && a.Property.Member == other.Property.Member
	}
	return false
}
