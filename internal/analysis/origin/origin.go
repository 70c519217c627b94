// Package origin tells where each element of a gump comes from: the calls that added it, and the expressions and
// literals that made each of its values.
//
// A run keeps only the call stack of each element. The rest is read from the source afterwards, so that tracing costs
// the interpreter nothing. A value is followed back from the argument of the Add call: a parameter to the argument in
// the next frame, a local to the assignments before it, a constant, field or property to its definitions, and a
// table to the entries that have the value. The stack makes the first of these exact. The others may list a source
// that the run did not use, so whoever edits one must try the edit.
package origin

import (
	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/client/gump"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/shard/dialect"
	"artificers-scrollwork/internal/sim"
)

// Gump is a layout with its origins. It holds nothing of the run, and never changes.
type Gump struct {
	Layout   gump.Layout
	Stacks   [][]*Frame // for each command, the frames in the shard's own code, innermost first
	Elements []Element  // for each draw call
}

// Element is a draw call with its origins. Its localized texts are not resolved.
type Element struct {
	gump.DrawCall
	Stack []*Frame
	Own   int // the frame that holds the element's own position and text
	// Sources has, for each field, the expressions that made it, from the Add call outwards.
	Sources map[string][]Source
}

// Frame is a call in the source that led to an element. The elements that one call adds share its Frame.
type Frame struct {
	*Place
	Call     src.Span
	Path     []syntax.Node // from the member's body to the call; nil if the call is not written, as a setter's
	Args     []syntax.Arg
	Elements []int // all that the call added

	code     *code
	position int32
}

// Place is a member that holds some source.
type Place struct {
	File        *syntax.File
	Class, Name string // the class in full, and the member as a reader would name it
	Member      string // as code names it
	IsInGump    bool   // it is an instance member of a gump class
	IsPrivate   bool
	IsExtension bool
	ButtonType  string // how code in it writes GumpButtonType
}

// Role says how an expression comes into a value.
type Role uint8

// The roles of an expression.
const (
	Argument   Role = iota // of a call on the element's stack
	Definition             // of a variable, constant, field or property, or the result of a method
	Step                   // added to a variable, as in y += 20
	Entry                  // of a table
)

// Form is the shape of an expression.
type Form uint8

// The forms of an expression.
const (
	Literal   Form = iota // also a negative number, and an interpolated string
	Parameter             // which was followed to its argument
	Name
	Computed
)

// Source is an expression that goes into a value.
type Source struct {
	*Place
	Span       src.Span
	Expr       syntax.Expr
	Role       Role
	Form       Form
	Frame      int    // of an Argument, its place in the element's stack
	Defines    string // of any other, the name that it gives a value
	Sign       int    // what adding 1 to it adds to the value; 0 if that is not so simple, or it is a term of a source
	IsWhole    bool   // the value is this expression's, unchanged
	IsConstant bool   // it is made of literals and constants alone
	IsFormat   bool   // it is a format string, in which braces are doubled
}

// Trace finds the origins of a gump that a run with KeepCalls has shown.
func Trace(r *sim.Run, shown sim.Gump) *Gump {
	reader := newReader(r.View, shown.Object.Class())
	traced := &Gump{Layout: shown.Layout, Stacks: make([][]*Frame, len(shown.Layout.Commands))}
	stacks := make([][]link, len(traced.Stacks))
	for command := range stacks {
		stacks[command] = reader.links(shown.Stack(command))
		for _, each := range stacks[command] {
			traced.Stacks[command] = append(traced.Stacks[command], each.Frame)
		}
	}
	for i, call := range gump.Resolve(shown.Layout, nil).Calls {
		element := Element{DrawCall: call, Stack: traced.Stacks[call.Command], Sources: map[string][]Source{}}
		for _, field := range call.Fields() {
			element.Sources[field] = reader.follow(stacks[call.Command], &call, field)
		}
		for _, frame := range element.Stack {
			if last := len(frame.Elements) - 1; last < 0 || frame.Elements[last] != i {
				frame.Elements = append(frame.Elements, i)
			}
		}
		traced.Elements = append(traced.Elements, element)
	}
	for i := range traced.Elements {
		traced.Elements[i].Own = traced.Elements[i].ownFrame()
	}
	for _, frame := range reader.frames {
		frame.code = nil // it would keep the whole program alive
	}
	return traced
}

// fewElements is about as many as a helper draws for one thing, such as a button with its label and frame.
const fewElements = 6

// ownFrame returns the outermost call that gives the element its position or text, and gives the same to few others.
func (e *Element) ownFrame() (own int) {
	for _, field := range []string{"x", "y", "text", "cliloc"} {
		for _, source := range e.Sources[field] {
			isFurtherOut := source.Role == Argument && source.Frame > own
			if isFurtherOut && len(e.Stack[source.Frame].Elements) <= max(fewElements, len(e.Stack[own].Elements)) {
				own = source.Frame
			}
		}
	}
	return own
}

// isEditable reports whether a member is code that the shard's author would change to alter one gump.
func isEditable(m *symbols.Member) bool {
	isOwn := m.Owner.Origin == symbols.Scripts || m.Owner.Origin == symbols.Core && dialect.IsGump(m.Owner)
	return isOwn && !dialect.IsGumpMachinery(m.Owner)
}
