package origin

import (
	"slices"

	"artificers-scrollwork/internal/base/src"
)

// Stacks is the call stack of each element of a gump, as results show it.
type Stacks struct {
	Calls    []Call  `json:"calls" nullable:"false"`
	Elements []Stack `json:"elements" nullable:"false" doc:"one for each draw call"`
}

// Call is a call in the source.
type Call struct {
	src.Location
	EndLine int    `json:"endLine"`
	Method  string `json:"method" doc:"the member that it is written in"`
}

// Stack is the calls that added an element.
type Stack struct {
	Calls []int `json:"calls" nullable:"false" doc:"indexes into the calls, innermost first"`
	Own   int   `json:"own" doc:"which of these holds the element's own position and text"`
}

// Value is one of an element's fields, with the source that made it.
type Value struct {
	Field    string       `json:"field"`
	Written  string       `json:"written" doc:"the argument of the Add call; empty if that has none for the field"`
	Literals []Occurrence `json:"literals" nullable:"false"`
}

// Occurrence is a literal in the source.
type Occurrence struct {
	src.Location
	Text    string `json:"text"`
	Defines string `json:"defines,omitempty" doc:"the variable, constant or table that it goes into"`
}

// Report returns the stacks of the gump's elements.
func (g *Gump) Report() *Stacks {
	report := &Stacks{Calls: []Call{}, Elements: make([]Stack, len(g.Elements))}
	numbers := map[*Frame]int{}
	for i, element := range g.Elements {
		report.Elements[i] = Stack{Calls: make([]int, len(element.Stack)), Own: element.Own}
		for j, frame := range element.Stack {
			if _, isKnown := numbers[frame]; !isKnown {
				numbers[frame] = len(report.Calls)
				call := Call{frame.Call.Location(), frame.Call.File.Line(frame.Call.End), frame.Name}
				report.Calls = append(report.Calls, call)
			}
			report.Elements[i].Calls[j] = numbers[frame]
		}
	}
	return report
}

// Values returns each of the element's fields with its literals.
func (e *Element) Values() []Value {
	values := []Value{}
	for _, field := range e.Fields() {
		value := Value{Field: field, Literals: []Occurrence{}}
		for i, source := range e.Sources[field] {
			if i == 0 {
				value.Written = e.Stack[0].argumentAround(source.Span)
			}
			found := Occurrence{source.Span.Location(), source.Span.Text(), source.Defines}
			if source.Form == Literal && !slices.Contains(value.Literals, found) {
				value.Literals = append(value.Literals, found)
			}
		}
		values = append(values, value)
	}
	return values
}

func (f *Frame) argumentAround(span src.Span) string {
	for _, arg := range f.Args {
		whole := f.File.Span(arg.Value)
		if len(f.Args) > 1 && whole.File == span.File && whole.Start <= span.Start && span.End <= whole.End {
			return whole.Text()
		}
	}
	return span.Text()
}
