// Package saves finds classes that cannot load what they save. It works by abstract interpretation:
//
//  1. Serialize is run with only its constants known, taking both sides of every other branch (run.go, expr.go).
//     That gives a graph of every sequence of writes that it may make (graph.go).
//  2. Deserialize is run in the same way against that graph (match.go). Each read advances to a write of a compatible
//     encoding, and yields that write's value if it was a constant. So the version number selects the current format.
//  3. The pair is consistent if every write lies on some path that both methods finish together.
//  4. If it is not, it is matched again under supposed repairs, to find which members are wrong (repair.go).
//
// Helpers that are passed the stream are followed into (call.go). Code that cannot be followed is opaque: the pair is
// then listed as skipped, and never reported on a guess.
package saves

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/shard/dialect"
)

// Note is a message about a place in the code.
type Note struct {
	Span    src.Span
	Subject string // names the place in a way that outlasts edits elsewhere in the file
	Message string
}

// Fault is a way in which a class cannot load what it saves.
type Fault struct {
	Note
	Detail  string     // tells it from the other faults that its method may have
	Related []src.Span // where a missing read belongs, or the write that a read does not fit

	// FirstMismatch is where the comparison first failed. All faults of one comparison share it.
	FirstMismatch Note
	// UnlessCovered names a method that saves. If set, the fault is void when some Result covers that method.
	UnlessCovered string
}

// Skipped is a method that saves, with the reason why it was not compared in full.
type Skipped struct {
	Note
	// UnlessCovered is as in Fault.
	UnlessCovered string
}

// Result is the outcome of checking one class.
type Result struct {
	Faults  []Fault
	Skipped []Skipped
	Covered []string // the methods, of any class, whose writes were compared together with their callers'
}

// methodID names a method, overload and all, in a way that does not depend on the view.
func methodID(m *symbols.Member) string {
	id := m.Owner.FullName() + "." + m.Name
	for _, param := range m.Params() {
		id += " " + param.Type.Name
	}
	return id
}

func (v *Result) skip(m *symbols.Member, reason, unless string) {
	v.Skipped = append(v.Skipped, Skipped{Note{Span: m.NameSpan(), Subject: subjectOf(m), Message: reason}, unless})
}

// Check compares each method by which a class saves with the one that loads it.
func Check(view *model.View, t *symbols.Type) (v Result) {
	if t.Kind != symbols.Class && t.Kind != symbols.Struct || dialect.IsStream(t) {
		return v
	}
	declared := t.Parts[0].NameSpan()
	switch {
	case isGenerated(t):
		v.Skipped = []Skipped{{Note: Note{Span: declared, Subject: t.Name, Message: "its saving is generated"}}}
		return v
	case t.MissingBase() != nil:
		if slices.ContainsFunc(t.Members(), func(m *symbols.Member) bool { return takes(m, dialect.IsStream) }) {
			reason := "its base class " + t.MissingBase().Name + " is missing"
			v.Skipped = []Skipped{{Note: Note{Span: declared, Subject: t.Name, Message: reason}}}
		}
		return v
	case lacksSerialConstructor(t):
		fault := Note{
			Span: declared, Subject: t.Name + "(Serial)",
			Message: fmt.Sprintf("%[1]s has no public (Serial) constructor, "+
				"so a world that was saved with one in it will not load. "+
				"Add: public %[1]s(Serial serial) : base(serial) { }", t.Name),
		}
		v.Faults = append(v.Faults, Fault{Note: fault, FirstMismatch: fault})
	}
	v.Faults = append(v.Faults, missingOverrides(view, t)...)
	isPaired := map[*symbols.Member]bool{}
	for _, pair := range pairsOf(view, t) {
		v.add(pair)
		if pair.save != nil {
			isPaired[pair.save.Member] = true
		}
	}
	for _, m := range t.Members() {
		if !isPaired[m] && writesDirectly(view, m) {
			v.skip(m, "the code that loads what it writes was not found", methodID(m))
		}
	}
	return v
}

// add compares a pair, and records the outcome.
func (v *Result) add(p *pair) {
	result := p.compare()
	if result.faults == nil && !p.skipsBase && callsBase(p.save) && callsBase(p.load) {
		p.skipsBase = true // opaque code in the base class may have hidden a fault
		if alone := p.compare(); alone.faults != nil || result.skipReason != "" {
			result = alone
		}
	}
	own, unless := cmp.Or(p.save, p.load).Member, ""
	if p.isPartial {
		unless = methodID(own)
	}
	for _, fault := range result.faults {
		fault.UnlessCovered = unless
		v.Faults = append(v.Faults, fault)
	}
	if result.skipReason != "" {
		v.skip(own, result.skipReason, unless)
	}
	for _, m := range result.covered {
		if m != own {
			v.Covered = append(v.Covered, methodID(m))
		}
	}
}

func callsBase(fn *bind.Function) bool {
	return bind.Any(fn.Body, func(node syntax.Node) bool {
		call, ok := node.(*bind.Call)
		return ok && call.IsBase && call.Method.Name == fn.Member.Name
	})
}

// isGenerated reports whether a source generator supplies the rest of the class.
func isGenerated(t *symbols.Type) bool {
	return t.Modifiers.Has(syntax.Partial) && slices.ContainsFunc(t.Parts, func(part *symbols.Part) bool {
		return slices.ContainsFunc(part.Header.Attributes, func(a *syntax.Attribute) bool {
			return strings.Contains(a.Type.Name, "Serializ")
		})
	})
}

func lacksSerialConstructor(t *symbols.Type) bool {
	if t.IsAbstract() || !dialect.IsEntity(t) {
		return false
	}
	return !slices.ContainsFunc(t.Constructors(), func(m *symbols.Member) bool {
		// A protected one marks a class that only serves as a base.
		isVisible := m.Modifiers.Has(syntax.Public | syntax.Protected)
		return isVisible && len(m.Params()) == 1 && dialect.IsSerial(m.Params()[0].Type)
	})
}

// missingOverrides finds an entity's Serialize or Deserialize that hides the one which the server calls.
func missingOverrides(view *model.View, t *symbols.Type) (faults []Fault) {
	if !dialect.IsEntity(t) || !dialect.IsEntity(t.Base()) {
		return nil
	}
	save := streamMethod(t.Named(dialect.Serialize), dialect.IsWriter)
	load := streamMethod(t.Named(dialect.Deserialize), dialect.IsReader)
	if save == nil || !writesDirectly(view, save) {
		return nil
	}
	for _, m := range []*symbols.Member{save, load} {
		if m == nil || len(m.Params()) != 1 || isOverride(m) || m.IsStatic() || !callsBase(view.Func(m)) {
			continue
		}
		outcome := willNotLoad
		if !isOverride(save) && !isOverride(load) {
			outcome = " What the class adds is lost at a restart."
		}
		fault := Note{
			Span: m.NameSpan(), Subject: subjectOf(m),
			Message: subjectOf(m) + " is not an override, so the server never calls it." + outcome +
				" Declare it as public override.",
		}
		faults = append(faults, Fault{Note: fault, Detail: "no override", FirstMismatch: fault})
	}
	return faults
}
