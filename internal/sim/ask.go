package sim

import (
	"artificers-scrollwork/internal/client/packet"
	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/shard/dialect"
	"artificers-scrollwork/internal/sim/eval"
)

// Answer is what a snippet returned: nothing, a number, a text, a type, an object, or an array of answers.
// Reading it as something that it is not gives the zero value.
type Answer struct {
	raw      interp.Value
	elements []Answer
}

// IsNothing reports whether the answer is null or unknown.
func (a Answer) IsNothing() bool { return !eval.IsObject(a.raw) }

// Rows returns the elements of an array.
func (a Answer) Rows() []Answer { return a.elements }

// At returns one element of an array.
func (a Answer) At(i int) Answer {
	if i >= len(a.elements) {
		return Answer{}
	}
	return a.elements[i]
}

func (a Answer) unboxed() interp.Value {
	if a.IsNothing() || !a.raw.O.Type.IsValue() {
		return interp.Value{}
	}
	return interp.Unbox(a.raw.O.Type, a.raw)
}

// Int reads a boxed integer.
func (a Answer) Int() int { return a.unboxed().Int() }

// Float reads a boxed double.
func (a Answer) Float() float64 { return a.unboxed().Float() }

// Bool reads a boxed bool.
func (a Answer) Bool() bool { return a.unboxed().Bool() }

// Text reads a string.
func (a Answer) Text() string {
	if !a.raw.IsString() || eval.IsUnknownText(a.raw) {
		return ""
	}
	return eval.PlainText(a.raw)
}

// Class returns the type that a System.Type stands for, or else the class of an object.
func (a Answer) Class() *symbols.Type {
	if a.IsNothing() {
		return nil
	}
	if named := a.raw.AsType(); named != nil {
		return named.Symbol
	}
	return a.raw.O.Type.Symbol
}

// Value returns an object as Run.Read takes it.
func (a Answer) Value() Value { return eval.Wrap(nil, a.raw) }

// Ask runs a snippet that returns an object. Each argument is an Answer, an int, a float64, a string or a class.
// If the shard compiles none of its forms, or it does not get to its end, the answer is nothing.
func (r *Run) Ask(code *dialect.Snippet, args ...any) (answer Answer, isComplete bool) {
	isComplete = r.attempt(func() {
		values := make([]interp.Value, len(args))
		for i, arg := range args {
			values[i] = r.argument(arg)
		}
		answer = r.answerOf(r.compiler.Call(r.thread, code, values...))
	})
	return answer, isComplete && r.compiler.CanCall(code)
}

func (r *Run) argument(arg any) interp.Value {
	switch arg := arg.(type) {
	case int:
		return interp.Int(arg)
	case float64:
		return interp.Float(arg)
	case string:
		return r.thread.NewString(arg)
	case *symbols.Type:
		return r.thread.Type(arg).Object()
	default:
		return arg.(Answer).raw
	}
}

func (r *Run) answerOf(v interp.Value) Answer {
	answer := Answer{raw: v}
	if v.IsUnknown() {
		r.thread.MarkInexact("a value is unknown")
	} else if !v.IsNull() && v.O.Type.Elem != nil && !v.O.Type.Elem.IsValue() {
		for _, element := range r.thread.Elements(v.O) {
			answer.elements = append(answer.elements, r.answerOf(element))
		}
	}
	return answer
}

// Player returns the stand-in player, with a client.
func (r *Run) Player() (player Answer, isComplete bool) {
	isComplete = r.attempt(func() { player.raw = r.inputs.Connect().Mobile })
	return player, isComplete
}

// TakeOffers returns the lines of the vendor's list that the player has open, and closes it.
func (r *Run) TakeOffers() (offers []packet.Offer) {
	if client := r.inputs.Client(); client != nil {
		if client.Shop != nil {
			offers = client.Shop.Offers
		}
		client.Shop = nil
		client.Take()
	}
	return offers
}
