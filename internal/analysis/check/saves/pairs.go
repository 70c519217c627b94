package saves

import (
	"slices"
	"strings"

	"artificers-scrollwork/internal/analysis/check/code"
	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// pair is code that saves and the code that loads it. Either is nil when an entity inherits it unchanged.
type pair struct {
	*code.Program
	class      *symbols.Type
	save, load *bind.Function
	steps      *steps
	tooHard    map[*bind.Function]bool // helpers in which a run gave up, and which later runs pass over
	passedOver string                  // why it gave up in the first of those
	spent      int                     // steps, in all matches
	isEntity   bool                    // these are an item's or mobile's own Serialize and Deserialize
	isPartial  bool                    // their callers may write or read a part of the format, such as the name of the class
	skipsBase  bool                    // take it that the base class loads what it saves
	lacksBase  bool                    // one of them does not call the base class, which is reported apart
}

// isBaseHalf reports whether a method is an ancestor's version of one of the pair.
func (p *pair) isBaseHalf(m *symbols.Member) bool {
	if m.Owner == p.class || !p.class.DerivesFrom(m.Owner) {
		return false
	}
	if p.isEntity {
		return len(m.Params()) == 1 && (m.Name == "Serialize" || m.Name == "Deserialize")
	}
	return m.Name == p.save.Member.Name || m.Name == p.load.Member.Name
}

func takes(m *symbols.Member, isStream func(*symbols.Type) bool) bool {
	return (m.Kind == symbols.Method || m.Kind == symbols.Constructor) && m.Body().Exists() &&
		slices.ContainsFunc(m.Params(), func(p symbols.Param) bool { return isStream(p.Type) })
}

// streamMethod picks the overload that takes only the stream, or else the only one that takes it at all.
func streamMethod(overloads []*symbols.Member, isStream func(*symbols.Type) bool) *symbols.Member {
	var found []*symbols.Member
	for _, m := range overloads {
		if !takes(m, isStream) {
			continue
		}
		if len(m.Params()) == 1 {
			return m
		}
		found = append(found, m)
	}
	if len(found) != 1 {
		return nil
	}
	return found[0]
}

var loadNames = strings.NewReplacer("Serialize", "Deserialize", "Save", "Load", "Write", "Read")

// loaderOf finds the method or constructor that, by its name, loads what a method saves.
func loaderOf(save *symbols.Member) *symbols.Member {
	if name := loadNames.Replace(save.Name); name != save.Name {
		if load := streamMethod(save.Owner.Named(name), isReader); load != nil {
			return load
		}
	}
	if save.Name == "Serialize" || save.Name == "Save" {
		return streamMethod(save.Owner.Constructors(), isReader)
	}
	return nil
}

func isOverride(m *symbols.Member) bool { return m != nil && m.Modifiers.Has(syntax.Override) }

func entityPair(p *code.Program, t *symbols.Type) *pair {
	half := func(name string, isStream func(*symbols.Type) bool) (fn *bind.Function, hidesBase bool) {
		m := streamMethod(t.Named(name), isStream)
		if m == nil || len(m.Params()) != 1 {
			return nil, false
		}
		return p.Func(m), !isOverride(m)
	}
	save, hidesSave := half("Serialize", isWriter)
	load, hidesLoad := half("Deserialize", isReader)
	if hidesSave || hidesLoad || save == nil && load == nil {
		return nil
	}
	return &pair{Program: p, class: t, save: save, load: load, isEntity: true, skipsBase: true}
}

func pairsOf(p *code.Program, t *symbols.Type) (pairs []*pair) {
	var ownSave *symbols.Member
	if p.IsEntity(t) {
		if own := entityPair(p, t); own != nil {
			pairs, ownSave = append(pairs, own), streamMethod(t.Named("Serialize"), isWriter)
		}
	}
	for _, m := range t.Members() {
		if m == ownSave || !takes(m, isWriter) || streamMethod(t.Named(m.Name), isWriter) != m {
			continue
		}
		if load := loaderOf(m); load != nil {
			isWhole := isOverride(m) && isOverride(load)
			pairs = append(pairs, &pair{Program: p, class: t, save: p.Func(m), load: p.Func(load), isPartial: !isWhole})
		}
	}
	saves, loads := persistenceCalls(p, t, "Serialize"), persistenceCalls(p, t, "Deserialize")
	for _, save := range saves {
		ofFile := func(calls []persistenceCall) []persistenceCall {
			if len(saves) == 1 && len(loads) == 1 {
				return calls
			}
			return slices.DeleteFunc(slices.Clone(calls), func(c persistenceCall) bool { return c.file != save.file })
		}
		if load := ofFile(loads); len(load) == 1 && len(ofFile(saves)) == 1 && save.fn != nil && load[0].fn != nil {
			pairs = append(pairs, &pair{Program: p, class: t, save: save.fn, load: load[0].fn})
		}
	}
	return pairs
}

func bodyText(m *symbols.Member) string {
	if m.Kind != symbols.Method || !m.Body().Exists() {
		return ""
	}
	return m.Part.Unit.Source.File().Text[m.Body().Start:m.Body().End]
}

// persistenceCall is a call to Persistence.Serialize or Deserialize.
type persistenceCall struct {
	file string         // the source of its first argument
	fn   *bind.Function // its callback, or nil if that is not known
}

func persistenceCalls(p *code.Program, t *symbols.Type, name string) (calls []persistenceCall) {
	for _, m := range t.Members() {
		if !strings.Contains(bodyText(m), "Persistence."+name) {
			continue
		}
		bind.Walk(p.Func(m).Body, func(node syntax.Node) bool {
			callee, args := code.Callee(node)
			if callee == nil || callee.Name != name || callee.Owner.Name != "Persistence" || len(args) < 2 {
				return true
			}
			call := persistenceCall{file: code.Text(p.Func(m), args[0])}
			switch callback := code.Bare(args[1]).(type) {
			case *bind.Lambda:
				call.fn = callback.Func
			case *bind.MethodValue:
				call.fn = p.Func(callback.Method.Member)
			}
			calls = append(calls, call)
			return true
		})
	}
	return calls
}

// writesItself reports whether a method calls a writer's own methods, and does not only pass the writer on.
func writesItself(p *code.Program, m *symbols.Member) bool {
	text := bodyText(m)
	if !takes(m, isWriter) && !strings.Contains(text, "Persistence.Serialize") && !strings.Contains(text, "BinaryFileWriter") {
		return false
	}
	return code.Contains(p.Func(m).Body, func(node syntax.Node) bool {
		call, ok := node.(*bind.Call)
		return ok && call.X != nil && isWriter(call.X.Type()) && strings.HasPrefix(call.Method.Name, "Write")
	})
}
