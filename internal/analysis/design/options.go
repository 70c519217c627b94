package design

import (
	"cmp"
	"fmt"
	"slices"

	"artificers-scrollwork/internal/analysis/origin"
	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/client/gump"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/shard/dialect"
)

// option is a rewriting of one source that may reach a goal.
type option struct {
	origin.Source
	goal  goal
	text  string // the source afterwards
	delta int    // what that adds to the source's own value
	loss  loss
	order int // among the goal's sources

	others  int // the elements that it is expected to change besides those of the goals
	reaches int // the goals that it is expected to reach
}

// loss is what a rewriting takes out of the code.
type loss uint8

const (
	nothingLost loss = iota
	nameLost         // a literal takes the place of a constant or variable
	logicLost        // or of something that is computed
)

func (o option) edit() src.Edit { return replace(o.Span, o.text) }

func (o option) title() string {
	if o.Span.Start == o.Span.End {
		return "add " + o.goal.field + " to the call"
	}
	change := brief(o.Span.Text()) + " → " + brief(o.text)
	if o.Role == origin.Argument {
		return change
	}
	return o.Defines + ": " + change
}

func (o option) caution() string {
	switch {
	case o.loss == logicLost:
		return fmt.Sprintf("%s gives way to a fixed value.", brief(o.Span.Text()))
	case o.Role != origin.Argument:
		return fmt.Sprintf("Whatever else uses %s changes too, also under other inputs.", o.Defines)
	}
	return ""
}

// optionsFor lists the rewritings that may give a goal its value. Of a number, delta is still to be added.
func (g *Gump) optionsFor(wanted goal, delta int) (options []option) {
	element := &g.Elements[wanted.element]
	for i, source := range element.Sources[wanted.field] {
		for _, made := range rewritings(source, wanted, delta) {
			made.Source, made.goal, made.order = source, wanted, i
			options = append(options, made)
		}
	}
	if made, isMissing := missingArgument(element, wanted); isMissing {
		options = append(options, made)
	}
	return options
}

func rewritings(source origin.Source, wanted goal, delta int) (options []option) {
	_, hasTerm := constantTerm(source.Expr)
	switch {
	case isMeasure(wanted.field) || isNumber(wanted.field) && hasTerm:
		if text, isShifted := shift(source.Span, delta*source.Sign); isShifted && source.Sign != 0 {
			options = append(options, option{text: text, delta: delta * source.Sign})
		}
	case gump.IsText(wanted.field) && source.Form == origin.Literal:
		for _, text := range retexts(source, wanted.old, wanted.value) {
			options = append(options, option{text: text})
		}
	}
	if options != nil || isMeasure(wanted.field) || !source.IsWhole || !isReplaceable(source) {
		return options
	}
	made := option{text: literalOf(wanted.field, wanted.value, source.Place), delta: wanted.delta, loss: logicLost}
	switch _, isPlain := source.Expr.(*syntax.Literal); {
	case isPlain || wanted.field == actionField && source.Form == origin.Name:
		made.loss = nothingLost
	case source.IsConstant:
		made.loss = nameLost
	}
	return []option{made}
}

// isReplaceable reports whether an expression can go without leaving a parameter unused or an assignment undone.
// What a variable is defined as gives way only if it is a literal: the argument that reads it is the better place.
func isReplaceable(source origin.Source) bool {
	assigns := false
	syntax.Inspect(source.Expr, func(node syntax.Node) bool {
		_, isAssign := node.(*syntax.Assign)
		step, isUnary := node.(*syntax.Unary)
		assigns = assigns || isAssign || isUnary && syntax.OpPreInc <= step.Op && step.Op <= syntax.OpPostDec
		return !assigns
	})
	isOwn := source.Role == origin.Argument || source.Form == origin.Literal
	return isOwn && !assigns && source.Form != origin.Parameter
}

// missingArgument turns an Add call into the overload that takes a field, as AddImage's with a hue.
func missingArgument(element *origin.Element, wanted goal) (option, bool) {
	if len(element.Stack) == 0 {
		return option{}, false
	}
	frame := element.Stack[0]
	call := callOf(frame)
	for _, each := range dialect.AddCalls {
		isShort := call != nil && origin.CalledName(call) == each.Method && len(call.Args) == len(each.Fields)-1
		if isShort && each.Optional == wanted.field {
			before := call.Args[slices.Index(each.Fields, wanted.field)-1].Value
			gap := frame.File.Text[call.Args[0].Value.Range().End:call.Args[1].Value.Range().Start]
			if gap != "," {
				gap = ", "
			}
			source := origin.Source{Place: frame.Place, Span: frame.File.At(before.Range().End)}
			text := gap + literalOf(wanted.field, wanted.value, frame.Place)
			return option{Source: source, goal: wanted, text: text}, true
		}
	}
	return option{}, false
}

// harm counts as many other elements. It ranks last an option that may change another field of a chosen element.
const harm = 100_000

// estimate fills in how far an option is expected to reach.
func (g *Gump) estimate(o *option, goals map[fieldOf]goal, chosen map[int]bool) {
	others := map[int]bool{}
	for _, each := range g.uses[o.Span] {
		other, isGoal := goals[fieldOf{each.element, each.field}]
		switch {
		case each.element == o.goal.element && each.field == o.goal.field:
		case isGoal && (other.value == o.goal.value && other.old == o.goal.old || other.delta == o.delta*each.sign):
			o.reaches++
		case isGoal && each.element == o.goal.element: // its own edit makes up for this one
		case chosen[each.element] && !follows(each.field, o.goal.field):
			o.others += harm
		case !chosen[each.element]:
			others[each.element] = true
		}
	}
	o.others += len(others)
	if o.Role == origin.Entry {
		// Equal entries cannot be told apart, but the nth element of a loop mostly has the nth of them.
		o.others, o.reaches, o.order = 0, 0, g.distanceOf(o)
	}
	if o.Role != origin.Argument {
		o.reaches = 0 // code that did not run may use it too
	}
}

func (g *Gump) distanceOf(o *option) int {
	element, distance := &g.Elements[o.goal.element], 0
	for _, each := range g.uses[o.Span] {
		isSameCall := g.Elements[each.element].Stack[0] == element.Stack[0]
		if isSameCall && each.element < o.goal.element && each.field == o.goal.field {
			distance++
		}
	}
	for _, source := range element.Sources[o.goal.field][:o.order] {
		if source.Role == origin.Entry {
			distance--
		}
	}
	return max(distance, -distance)
}

// follows reports whether a field may change along with another that was asked for. Helpers often take one id for
// both of a button's images.
func follows(field, asked string) bool { return field == "pressedId" && asked == "normalId" }

// compare orders options for a scope, the best first. Nothing in it depends on the values themselves, so that moving
// an element back edits the same place.
func compare(scope Scope, a, b option) int {
	isLast := func(is bool) int {
		if is {
			return 1
		}
		return 0
	}
	inScope := 0
	switch isArgument := a.Role == origin.Argument && b.Role == origin.Argument; {
	case scope == Shared && (isShared(a) || isShared(b)):
		inScope = cmp.Or(isLast(!isShared(a))-isLast(!isShared(b)), b.others%harm-a.others%harm)
	case scope == Caller && isArgument:
		inScope = b.Frame - a.Frame
	case scope == Helper && isArgument:
		inScope = a.Frame - b.Frame
	case scope == Caller || scope == Helper:
		inScope = isLast(a.Role != origin.Argument) - isLast(b.Role != origin.Argument)
	}
	return cmp.Or(
		isLast(a.others >= harm)-isLast(b.others >= harm), isLast(a.loss == logicLost)-isLast(b.loss == logicLost),
		inScope, a.others-b.others, b.reaches-a.reaches, int(a.Role)-int(b.Role), int(a.loss)-int(b.loss),
		b.Frame-a.Frame, a.order-b.order,
	)
}

func isShared(o option) bool { return o.Role == origin.Definition && o.Form != origin.Parameter }
