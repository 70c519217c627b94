// Package saves finds classes that cannot load what they save.
//
// Serialize is run abstractly, following known constants and taking both ways at every other branch.
// That gives a graph of everything that it may write (graph.go). Deserialize is then run the same way
// against that graph: each read moves on to a write of the same type, and yields its value if that was a
// constant, which is how the version number selects the current format (match.go). A pair is sound when
// every write lies on some path that both methods finish together. Helpers that are handed the stream are
// followed into. A pair that is not sound is matched again to find out which members are to blame (repair.go).
// Whatever cannot be followed is listed as unjudged, and never ends in a finding.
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
	Related []src.Span // the other half: where a missing read belongs, or the write that a read does not fit

	// FirstMiss is the method in which the comparison first failed. All faults of one comparison share it.
	FirstMiss Note
	// Unless names the method that saves, if the fault does not hold when a caller's comparison has covered that.
	Unless string
}

// Unjudged is a method that saves, with the reason why it was not compared in full.
type Unjudged struct {
	Note
	// Unless is as in Fault.
	Unless string
}

// Verdict is what one class gave.
type Verdict struct {
	Faults   []Fault
	Unjudged []Unjudged
	Covered  []string // the methods, of any class, whose writes were compared together with their callers'
}

func methodID(m *symbols.Member) string {
	id := m.Owner.FullName() + "." + m.Name
	for _, param := range m.Params() {
		id += " " + param.Type.Name
	}
	return id
}

func (v *Verdict) leaveUnjudged(m *symbols.Member, reason, unless string) {
	v.Unjudged = append(v.Unjudged, Unjudged{Note{Span: m.NameSpan(), Subject: subjectOf(m), Message: reason}, unless})
}

// Check says how a class is saved.
func Check(view *model.View, t *symbols.Type) (v Verdict) {
	if t.Kind != symbols.Class && t.Kind != symbols.Struct || dialect.IsStream(t) {
		return v
	}
	declared := t.Parts[0].NameSpan()
	switch {
	case isGenerated(t):
		v.Unjudged = []Unjudged{{Note: Note{Span: declared, Subject: t.Name, Message: "its saving is generated"}}}
		return v
	case t.MissingBase() != nil:
		if slices.ContainsFunc(t.Members(), func(m *symbols.Member) bool { return takes(m, dialect.IsWriter) || takes(m, dialect.IsReader) }) {
			reason := "its base class " + t.MissingBase().Name + " is missing"
			v.Unjudged = []Unjudged{{Note: Note{Span: declared, Subject: t.Name, Message: reason}}}
		}
		return v
	case lacksSerialConstructor(t):
		fault := Note{
			Span: declared, Subject: t.Name + "(Serial)",
			Message: fmt.Sprintf("%[1]s has no public (Serial) constructor, so a world that was saved with one in it will not load. "+
				"Add: public %[1]s(Serial serial) : base(serial) { }", t.Name),
		}
		v.Faults = append(v.Faults, Fault{Note: fault, FirstMiss: fault})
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
		if !isPaired[m] && writesItself(view, m) {
			v.leaveUnjudged(m, "the code that loads what it writes was not found", methodID(m))
		}
	}
	return v
}

func (v *Verdict) add(p *pair) {
	result := p.compare()
	if result.faults == nil && !p.skipsBase && callsBase(p.save) && callsBase(p.load) {
		p.skipsBase = true // the base class may have been too hard to follow
		if alone := p.compare(); alone.faults != nil || result.unjudged != "" {
			result = alone
		}
	}
	own, unless := cmp.Or(p.save, p.load).Member, ""
	if p.isPartial {
		unless = methodID(own)
	}
	for _, fault := range result.faults {
		fault.Unless = unless
		v.Faults = append(v.Faults, fault)
	}
	if result.unjudged != "" {
		v.leaveUnjudged(own, result.unjudged, unless)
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
		return len(m.Params()) == 1 && dialect.IsSerial(m.Params()[0].Type) && m.Modifiers.Has(syntax.Public|syntax.Protected)
	})
}

// missingOverrides finds an entity's Serialize or Deserialize that hides the one which the server calls.
func missingOverrides(view *model.View, t *symbols.Type) (faults []Fault) {
	if !dialect.IsEntity(t) || !dialect.IsEntity(t.Base()) {
		return nil
	}
	save, load := streamMethod(t.Named(dialect.Serialize), dialect.IsWriter), streamMethod(t.Named(dialect.Deserialize), dialect.IsReader)
	if save == nil || !writesItself(view, save) {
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
			Message: subjectOf(m) + " is not an override, so the server never calls it." + outcome + " Declare it as public override.",
		}
		faults = append(faults, Fault{Note: fault, Detail: "no override", FirstMiss: fault})
	}
	return faults
}
