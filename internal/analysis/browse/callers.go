package browse

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/shard/index"
)

// MaxCallers is the largest number of callers that are listed.
const MaxCallers = 2000

// Caller is a line that calls a method, or makes a delegate of it.
type Caller struct {
	MethodRef
	Text       string `json:"text" doc:"the line, trimmed"`
	IsIndirect bool   `json:"isIndirect,omitempty" doc:"it calls a base class or an interface, and arrives here when the object is of this class"`
}

func (c Caller) distance() int {
	if c.IsIndirect {
		return 1
	}
	return 0
}

// Callers lists the callers of a method, direct ones first.
type Callers struct {
	Callers []Caller `json:"callers"`
	More    bool     `json:"more" doc:"the limit cut the list short"`
}

// FindCallers finds what calls a method or constructor.
func FindCallers(ctx context.Context, snapshot *index.Snapshot, name MethodName) (found Callers, err error) {
	found.Callers = []Caller{}
	snapshot.Compilation().Inspect(func(u *model.View) {
		var m *symbols.Member
		m, err = findMethod(u, name)
		if err != nil {
			return
		}
		for ref := range u.FindReferences(ctx, model.Symbol{Member: m}) {
			if ref.From != nil && (ref.Role == bind.Used || ref.Role == bind.Implied) {
				found.Callers = append(found.Callers, callerAt(ref))
			}
			if len(found.Callers) > MaxCallers {
				break
			}
		}
	})
	slices.SortFunc(found.Callers, func(a, b Caller) int {
		return cmp.Or(a.distance()-b.distance(), strings.Compare(a.File, b.File), a.Line-b.Line)
	})
	found.More = len(found.Callers) > MaxCallers
	found.Callers = slices.Compact(found.Callers[:min(len(found.Callers), MaxCallers)])
	return found, cmp.Or(err, ctx.Err())
}

func callerAt(ref model.Reference) Caller {
	from := MethodRef{ref.From.Owner.FullName(), ref.From.Name, ref.Span.Location()}
	return Caller{from, lineText(ref.Span), ref.IsIndirect}
}
