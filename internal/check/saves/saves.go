// Package saves finds classes that cannot load what they save.
//
// Serialize is run abstractly, following known constants and taking both ways at every other branch.
// That gives a graph of everything that it may write (graph.go). Deserialize is then run the same way
// against that graph: each read moves on to a write of the same type, and yields its value if that was a
// constant, which is how the version number selects the current format (match.go). A pair is sound when
// every write lies on some path that both methods finish together. Helpers that are handed the stream are
// followed into. Whatever cannot be followed ends in silence, never in a finding.
package saves

import (
	"fmt"
	"slices"
	"strings"

	"artificers-scrollwork/internal/check/code"
	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// Check returns the faults in how a class is saved.
func Check(p *code.Program, t *symbols.Type) (faults []code.Fault) {
	if t.Kind != symbols.Class || t.MissingBase() != nil || isGenerated(t) {
		return nil
	}
	if lacksSerialConstructor(p, t) {
		faults = append(faults, code.Fault{
			Place: code.Place{Part: t.Parts[0], Offset: t.Parts[0].Decl().NamePos}, Subject: t.Name + "(Serial)",
			Message: fmt.Sprintf("%[1]s has no public (Serial) constructor, so a world that was saved with one in it will not load. "+
				"Add: public %[1]s(Serial serial) : base(serial) { }", t.Name),
		})
	}
	for _, pair := range pairsOf(p, t) {
		fault := pair.compare()
		if fault == nil && !pair.skipsBase && callsBase(pair.save) && callsBase(pair.load) {
			pair.skipsBase = true // the base class may have been too hard to follow
			fault = pair.compare()
		}
		if fault != nil {
			faults = append(faults, *fault)
		}
	}
	return faults
}

func callsBase(fn *bind.Function) bool {
	return code.Contains(fn.Body, func(node syntax.Node) bool {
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

func lacksSerialConstructor(p *code.Program, t *symbols.Type) bool {
	if t.IsAbstract() || !p.IsEntity(t) {
		return false
	}
	return !slices.ContainsFunc(t.Constructors(), func(m *symbols.Member) bool {
		// A protected one marks a class that only serves as a base.
		return len(m.Params()) == 1 && m.Params()[0].Type.Name == "Serial" && m.Modifiers.Has(syntax.Public|syntax.Protected)
	})
}

// pair is code that saves and the code that loads it. Either is nil when an entity inherits it unchanged.
type pair struct {
	*code.Program
	class      *symbols.Type
	save, load *bind.Function
	isEntity   bool // these are an item's or mobile's own Serialize and Deserialize
	skipsBase  bool // take it that the base class loads what it saves
}

// isBaseHalf reports whether a method is an ancestor's version of one of the pair.
func (p *pair) isBaseHalf(m *symbols.Member) bool {
	if !p.class.DerivesFrom(m.Owner) {
		return false
	}
	if p.isEntity {
		return m.Name == "Serialize" || m.Name == "Deserialize"
	}
	return m.Name == p.save.Member.Name || m.Name == p.load.Member.Name
}

func streamMethod(t *symbols.Type, name string, isStream func(*symbols.Type) bool) *symbols.Member {
	for _, m := range t.Named(name) {
		if m.Kind != symbols.Field && len(m.Params()) == 1 && isStream(m.Params()[0].Type) && m.Body().Exists() {
			return m
		}
	}
	return nil
}

func pairsOf(p *code.Program, t *symbols.Type) (pairs []*pair) {
	bound := func(m *symbols.Member) *bind.Function {
		if m == nil {
			return nil
		}
		return p.Func(m)
	}
	isOverride := func(m *symbols.Member) bool { return m != nil && m.Modifiers.Has(syntax.Override) }
	isEntity := p.IsEntity(t)
	if save, load := streamMethod(t, "Serialize", isWriter), streamMethod(t, "Deserialize", isReader); isEntity {
		if isOverride(save) && (load == nil || isOverride(load)) || isOverride(load) && save == nil {
			pairs = append(pairs, &pair{p, t, bound(save), bound(load), true, true})
		}
	}
	for _, m := range t.Members() {
		if !strings.Contains(m.Name, "Serialize") || !isOverride(m) || isEntity && m.Name == "Serialize" || streamMethod(t, m.Name, isWriter) != m {
			continue
		}
		// Only overrides are compared alone: a plain method may be half of a format that its caller completes.
		if load := streamMethod(t, strings.Replace(m.Name, "Serialize", "Deserialize", 1), isReader); isOverride(load) {
			pairs = append(pairs, &pair{p, t, bound(m), bound(load), false, false})
		}
	}
	if save, load := persistenceLambda(p, t, "Serialize"), persistenceLambda(p, t, "Deserialize"); save != nil && load != nil {
		pairs = append(pairs, &pair{p, t, save, load, false, false})
	}
	return pairs
}

// persistenceLambda finds the callback of a class's only call to Persistence.Serialize or Deserialize.
func persistenceLambda(p *code.Program, t *symbols.Type, name string) *bind.Function {
	var found []*bind.Function
	for _, m := range t.Members() {
		if m.Kind != symbols.Method || !m.Body().Exists() {
			continue
		}
		if body := m.Body(); !strings.Contains(m.Part.Unit.Source.File().Text[body.Start:body.End], "Persistence."+name) {
			continue
		}
		bind.Walk(p.Func(m).Body, func(node syntax.Node) bool {
			if callee, args := code.Callee(node); callee != nil && callee.Name == name && callee.Owner.Name == "Persistence" && len(args) > 1 {
				var fn *bind.Function
				switch callback := code.Bare(args[1]).(type) {
				case *bind.Lambda:
					fn = callback.Func
				case *bind.MethodValue:
					fn = p.Func(callback.Method.Member)
				}
				found = append(found, fn)
			}
			return true
		})
	}
	if len(found) != 1 {
		return nil
	}
	return found[0]
}

// compare runs the pair once to learn its loops and flags, and again with those that mirror each other in step.
func (p *pair) compare() *code.Fault {
	m := p.match(nil)
	if m == nil || m.isNeverSaved() {
		return nil
	}
	if steps := mirrored(m.writing, m.reading); steps != nil {
		if strict := p.match(steps); strict != nil {
			m = strict
		}
	}
	return m.fault()
}

// isNeverSaved recognises two deliberate forms: an empty Serialize, which marks an object that does not
// outlive a restart, and a class that is kept only to load an old save and then delete itself.
func (m *matching) isNeverSaved() bool {
	if !m.isEntity || m.save == nil || slices.ContainsFunc(m.graph.all, (*op).isData) {
		return false
	}
	return len(m.graph.all) == 1 || m.load != nil && code.Contains(m.load.Body, func(node syntax.Node) bool {
		_, isCall := node.(*bind.Call)
		_, isMethod := node.(*bind.MethodValue)
		return (isCall || isMethod) && strings.Contains(code.Text(m.load, node), "Delete")
	})
}
