package conformance

import (
	"strings"
	"testing"
	"time"

	"artificers-scrollwork/internal/csharp/bcl"
	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// The time is ample, so that steps or memory end a run even on a busy machine.
var smallBudget = interp.Budget{Steps: 200_000, Bytes: 16 << 20, Time: 5 * time.Minute}

// crashNote is in the note of a run that ended in a panic of the interpreter.
const crashNote = "the interpreter failed"

// result is what a run of a snippet came to.
type result struct {
	output    string
	notes     string // one to a line
	isInexact bool
}

func inMain(body string) string { return "static void Main() { " + body + " }" }

// runMembers declares a class with some members, and runs its Main if it has one.
func runMembers(t *testing.T, members string, budget interp.Budget) result {
	text := "using System; using System.Collections.Generic; using System.Linq; class P { " + members + " }"
	file := syntax.Parse("P.cs", text, syntax.Options{})
	source := &symbols.Source{Path: file.Path, Origin: symbols.Scripts, Outline: file}
	program := interp.NewProgram(model.New(append(bcl.Sources(), source), nil).NewView(), bcl.Natives())
	console := &host{}
	thread := program.NewThread(console)
	thread.Begin(true)
	thread.Do(t.Context(), budget, func() {
		if class := program.Universe.Lookup("P"); class != nil && !class.IsOpen {
			if main := program.Type(class).Method("Main"); main != nil && main.IsStatic() {
				thread.Call(main)
			}
		}
	})
	notes, isInexact := thread.TakeNotes()
	got := result{output: console.String(), isInexact: isInexact}
	for _, note := range notes {
		got.notes += note.Message + "\n"
	}
	return got
}

// expectInexact checks that a run is inexact, with a note that contains some text.
func (got result) expectInexact(t *testing.T, note string) {
	t.Helper()
	if note == "" {
		t.Fatal("the expected note is empty, which any run would match")
	}
	if !got.isInexact || !strings.Contains(got.notes, note) || strings.Contains(got.notes, crashNote) {
		t.Errorf("got %+v, want an inexact run with the note %q", got, note)
	}
}

// expectOutput checks that a run is exact, has no notes and prints some text.
func (got result) expectOutput(t *testing.T, output string) {
	t.Helper()
	if output == "" {
		t.Fatal("the expected output is empty, which a run that did nothing would match")
	}
	if got != (result{output: output}) {
		t.Errorf("got %+v, want an exact run that prints %q", got, output)
	}
}
