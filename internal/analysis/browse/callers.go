package browse

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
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

// FindCallers finds what calls a method or constructor. It binds only the code that mentions its name.
func FindCallers(ctx context.Context, snapshot *index.Snapshot, name MethodName, filesWith FileFinder) (found Callers, err error) {
	found.Callers = []Caller{}
	snapshot.Compilation().Inspect(func(u *model.View) {
		var m *symbols.Member
		m, err = findMethod(u, name)
		if err != nil {
			return
		}
		var paths []string
		paths, err = filesWith(writtenName(m))
		if err != nil {
			return
		}
		binder := u.Binder
		eachMemberIn(u, paths, func(from *symbols.Member) {
			if len(found.Callers) > MaxCallers || ctx.Err() != nil || !mayCall(from, m) {
				return
			}
			eachUse(binder, from, func(at use) {
				if direct, possible := reaches(at, from, m); possible {
					found.Callers = append(found.Callers, callerAt(from, at.Extent, writtenName(m), !direct))
				}
			})
		})
	})
	slices.SortFunc(found.Callers, func(a, b Caller) int {
		return cmp.Or(a.distance()-b.distance(), strings.Compare(a.File, b.File), a.Line-b.Line)
	})
	found.More = len(found.Callers) > MaxCallers
	found.Callers = slices.Compact(found.Callers[:min(len(found.Callers), MaxCallers)])
	return found, cmp.Or(err, ctx.Err())
}

// writtenName is the word by which code names a member.
func writtenName(m *symbols.Member) string {
	if m.Kind == symbols.Constructor {
		return m.Owner.Name
	}
	return m.Name
}

// mayCall rules code out by its text, which is far cheaper than binding it.
func mayCall(from, m *symbols.Member) bool {
	isRelated := from.Owner.DerivesFrom(m.Owner)
	if m.Kind == symbols.Constructor && from.Kind == symbols.Constructor && isRelated {
		return true
	}
	text, word := sourceText(from.Part, from.Decl().Extent), writtenName(m)
	mentions := strings.Count(text, word)
	if from.Name == word {
		mentions--
	}
	if !isRelated {
		mentions -= strings.Count(text, "base."+word)
	}
	return mentions > 0
}

// reaches says whether a use is of m for certain, and whether it can be for an object of m's class.
func reaches(at use, from, m *symbols.Member) (direct, possible bool) {
	target := at.target
	if target.Member == nil || target.Name != m.Name {
		return false, false
	}
	if at.receiver == nil || target.Kind != symbols.Method || !target.IsVirtual() || m.Owner.Kind == symbols.Interface {
		return target.Member == m, target.Member == m
	}
	receiver := at.receiver.Type()
	if at.isBase {
		receiver = from.Owner.Base()
	}
	if receiver.Dispatch(target).Member == m {
		return true, true
	}
	fits := m.Owner.DerivesFrom(receiver) ||
		slices.ContainsFunc(m.Owner.AllInterfaces(), func(each *symbols.Type) bool { return each.Def == receiver.Def })
	return false, !at.isBase && fits && m.Owner.Dispatch(target).Member == m
}

const maxCallerText = 200

// callerAt describes the line on which a call names its method, which in a chain of calls is not its first.
func callerAt(from *symbols.Member, call syntax.Extent, word string, isIndirect bool) Caller {
	file := from.Part.Unit.Source.File()
	line := file.Line(call.Start + int32(max(0, strings.Index(sourceText(from.Part, call), word))))
	text := strings.TrimSpace(file.LineSpan(line).Text())
	text = strings.ToValidUTF8(text[:min(len(text), maxCallerText)], "")
	return Caller{MethodRef{from.Owner.FullName(), from.Name, src.Location{File: file.Path, Line: line}}, text, isIndirect}
}
