package boot

import (
	"strings"

	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/sim/eval"
)

// Crash is a start-up method that ran just as on the server until it threw, or until its calls went ever deeper.
type Crash struct {
	Method    string          // its full name
	Call      string          // the C# that calls it, if it is static and has no parameters
	Exception *eval.Exception // nil for a recursion
	Note      eval.Note       // where and why it ended
	Members   []*symbols.Member
}

// Crashes lists the start-up methods that would end the server, in the order in which they ran.
func (b *Boot) Crashes() []Crash { return b.crashes }

// recordCrash must be called before the thread's notes are added to.
func (b *Boot) recordCrash(outcome interp.Outcome, method *symbols.Member) {
	t := b.thread
	notes, isInexact := t.Notes(), t.IsInexact()
	crash := Crash{Method: method.FullName(), Members: []*symbols.Member{method}}
	switch thrown := outcome.Exception; {
	case thrown != nil && !isInexact:
		t.DoNested(smallBudget, func() { crash.Exception = eval.Describe(t, thrown) })
		crash.Note = eval.NoteOf(interp.Note{Site: eval.ThrowSite(thrown)})
		for _, site := range thrown.Stack {
			crash.Members = append(crash.Members, site.Func.Member)
		}
		if crash.Exception == nil {
			return
		}
	case outcome.IsStopped && len(notes) == 1 && strings.HasPrefix(notes[0].Message, interp.TooDeep):
		crash.Note = eval.NoteOf(notes[0])
	default:
		return
	}
	if method.IsStatic() && method.Kind == symbols.Method && len(method.Params()) == 0 && !b.isContinuing {
		crash.Call = method.FullName() + "();"
	}
	b.crashes = append(b.crashes, crash)
}
