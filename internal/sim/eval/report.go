package eval

import (
	"fmt"

	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/csharp/interp"
)

// Note is something that the interpreter could not do.
type Note struct {
	src.Location
	Message string `json:"message"`
	Code    string `json:"code,omitempty" doc:"the compiler's code, if the note is a compile error"`
}

// NoteOf turns one of the interpreter's notes into a result.
func NoteOf(note interp.Note) Note {
	return Note{Location: note.Site.Span().Location(), Message: note.Message}
}

// Frame is one call on a script's stack.
type Frame struct {
	Method string `json:"method"`
	src.Location
}

// Exception is what a script threw. Its stack is innermost first.
type Exception struct {
	Type      string  `json:"type"`
	Message   string  `json:"message"`
	Stack     []Frame `json:"stack"`
	NullInput string  `json:"nullInput,omitempty"` // the input whose null caused it, when known
}

// Describe turns a thrown exception into a result. It runs the getter of Message, so it needs a budget.
func Describe(t *interp.Thread, thrown *interp.Exception) *Exception {
	described := &Exception{Type: interp.RuntimeFullName(thrown.Object.Type.Symbol), Stack: []Frame{}}
	t.Try(func() { described.Message = PlainText(Get(t, thrown.Object, "Message")) })
	for _, site := range thrown.Stack {
		described.Stack = append(described.Stack, Frame{Method: site.Func.FullName(), Location: site.Span().Location()})
	}
	return described
}

// ThrowSite returns the innermost place in the shard's code that an exception passed, or the zero Site.
func ThrowSite(thrown *interp.Exception) interp.Site {
	if len(thrown.Stack) == 0 {
		return interp.Site{}
	}
	return thrown.Stack[0]
}

// Summary describes the exception in one line, with the place where it was thrown.
func (e *Exception) Summary() string {
	summary := e.Type + ": " + e.Message
	if len(e.Stack) > 0 {
		summary += fmt.Sprintf(" (in %s, %s:%d)", e.Stack[0].Method, e.Stack[0].File, e.Stack[0].Line)
	}
	return summary
}

// Attempt runs work on the side of a run, whose notes and exception are not the run's own.
// If it threw or met something unknown, onFailure is told why.
func Attempt(t *interp.Thread, work func(), onFailure func(cause string)) {
	t.Unnoted(func() {
		t.TakeNotes()
		thrown := t.Try(work)
		notes, isInexact := t.TakeNotes()
		switch {
		case isInexact && len(notes) > 0:
			onFailure(notes[0].Message)
		case thrown != nil:
			onFailure("it throws " + interp.RuntimeName(thrown.Object.Type.Symbol))
		}
	})
}
