package saves

import (
	"slices"
	"strings"

	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/shard/dialect"
)

// pair is a method that saves and the one that loads. Either is nil when an entity inherits it unchanged.
type pair struct {
	*model.View
	older      *model.View // of save, where that is from an older version of the scripts
	class      *symbols.Type
	save, load *bind.Function
	isEntity   bool // they are an item's or mobile's own Serialize and Deserialize
	isPartial  bool // their callers may write or read a part of the format, such as the name of the class
	skipsBase  bool // assume that the base class loads what it saves
	lacksBase  bool // one of them does not call the base class, which is reported separately

	syncPoints    *syncPoints
	opaqueHelpers map[*bind.Function]bool // helpers in which a run was aborted, and which later runs do not enter
	opaqueReason  string                  // why the first of those runs was aborted
	totalSteps    int                     // of all runs so far
}

// isBaseVersion reports whether a method is an ancestor's version of one of the pair.
func (p *pair) isBaseVersion(m *symbols.Member) bool {
	class := p.class
	if p.viewOf(m) == p.older {
		class = p.save.Member.Owner
	}
	if m.Owner == class || !class.DerivesFrom(m.Owner) {
		return false
	}
	if p.isEntity {
		return len(m.Params()) == 1 && (m.Name == dialect.Serialize || m.Name == dialect.Deserialize)
	}
	return m.Name == p.save.Member.Name || m.Name == p.load.Member.Name
}

// takes reports whether a member has a body, and a parameter of a stream's type.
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

// loaderOf finds the method or constructor that, by its name, loads what a method saves.
func loaderOf(save *symbols.Member) *symbols.Member {
	if name := dialect.LoaderName(save.Name); name != save.Name {
		if load := streamMethod(save.Owner.Named(name), dialect.IsReader); load != nil {
			return load
		}
	}
	if dialect.MayLoadByConstructor(save.Name) {
		return streamMethod(save.Owner.Constructors(), dialect.IsReader)
	}
	return nil
}

func isOverride(m *symbols.Member) bool { return m != nil && m.Modifiers.Has(syntax.Override) }

// entityPair returns an entity's own Serialize and Deserialize, or nil if it has neither or one is no override.
func entityPair(view *model.View, t *symbols.Type) *pair {
	find := func(name string, isStream func(*symbols.Type) bool) (fn *bind.Function, hidesBase bool) {
		m := streamMethod(t.Named(name), isStream)
		if m == nil || len(m.Params()) != 1 {
			return nil, false
		}
		return view.Func(m), !isOverride(m)
	}
	save, hidesSave := find(dialect.Serialize, dialect.IsWriter)
	load, hidesLoad := find(dialect.Deserialize, dialect.IsReader)
	if hidesSave || hidesLoad || save == nil && load == nil {
		return nil
	}
	return &pair{View: view, class: t, save: save, load: load, isEntity: true, skipsBase: true}
}

// pairsOf lists every pair that a class declares: methods that take a stream, and callbacks to Persistence.
func pairsOf(view *model.View, t *symbols.Type) (pairs []*pair) {
	var ownSave *symbols.Member
	if dialect.IsEntity(t) {
		if own := entityPair(view, t); own != nil {
			pairs = append(pairs, own)
			ownSave = streamMethod(t.Named(dialect.Serialize), dialect.IsWriter)
		}
	}
	for _, m := range t.Members() {
		if m == ownSave || !takes(m, dialect.IsWriter) || streamMethod(t.Named(m.Name), dialect.IsWriter) != m {
			continue
		}
		if load := loaderOf(m); load != nil {
			isWhole := isOverride(m) && isOverride(load)
			own := &pair{View: view, class: t, save: view.Func(m), load: view.Func(load), isPartial: !isWhole}
			pairs = append(pairs, own)
		}
	}
	saves, loads := persistenceCalls(view, t, dialect.Serialize), persistenceCalls(view, t, dialect.Deserialize)
	for _, save := range saves {
		ofFile := func(calls []persistenceCall) []persistenceCall {
			if len(saves) == 1 && len(loads) == 1 {
				return calls
			}
			return slices.DeleteFunc(slices.Clone(calls), func(c persistenceCall) bool { return c.file != save.file })
		}
		if load := ofFile(loads); len(load) == 1 && len(ofFile(saves)) == 1 && save.fn != nil && load[0].fn != nil {
			pairs = append(pairs, &pair{View: view, class: t, save: save.fn, load: load[0].fn})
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

func persistenceCalls(view *model.View, t *symbols.Type, name string) (calls []persistenceCall) {
	for _, m := range t.Members() {
		if !strings.Contains(bodyText(m), dialect.Persistence+"."+name) {
			continue
		}
		bind.Walk(view.Func(m).Body, func(node syntax.Node) bool {
			callee, args := bind.Callee(node)
			if callee == nil || callee.Name != name || callee.Owner.Name != dialect.Persistence || len(args) < 2 {
				return true
			}
			call := persistenceCall{file: view.Func(m).Text(args[0])}
			switch callback := bind.Unconverted(args[1]).(type) {
			case *bind.Lambda:
				call.fn = callback.Func
			case *bind.MethodValue:
				call.fn = view.Func(callback.Method.Member)
			}
			calls = append(calls, call)
			return true
		})
	}
	return calls
}

// writesDirectly reports whether a method calls a writer's own methods, and does not only pass the writer on.
func writesDirectly(view *model.View, m *symbols.Member) bool {
	text := bodyText(m)
	makesWriter := strings.Contains(text, dialect.Persistence+"."+dialect.Serialize) ||
		strings.Contains(text, dialect.FileWriter)
	if !makesWriter && !takes(m, dialect.IsWriter) {
		return false
	}
	return bind.Any(view.Func(m).Body, func(node syntax.Node) bool {
		call, ok := node.(*bind.Call)
		return ok && call.X != nil && dialect.IsWriter(call.X.Type()) && strings.HasPrefix(call.Method.Name, "Write")
	})
}
