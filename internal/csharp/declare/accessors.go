package declare

import (
	"slices"

	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// onAccessor moves to an accessor's keyword, or to the value of a property that is only "=> value".
func (s subject) onAccessor(accessor *syntax.Accessor) subject {
	if s.file.Text[accessor.Start] == '=' {
		return s.on(accessor.Body)
	}
	return s.on(s.word(accessor.Start, accessor.Name))
}

// onAccessorOf is onAccessor for the symbol of one. It stays on an event whose accessors are not written.
func (s subject) onAccessorOf(accessor *symbols.Member) subject {
	isGetter := accessor == accessor.Parent.Getter
	for _, decl := range accessor.Decl().Accessors {
		if (decl.Name == "get" || decl.Name == "add") == isGetter {
			return s.onAccessor(decl)
		}
	}
	return s
}

func hasBody(accessor *syntax.Accessor) bool { return accessor.Body.Exists() }

func (s subject) accessors(m *symbols.Member, modifiers syntax.Modifiers) {
	decl := m.Decl()
	for i, accessor := range decl.Accessors {
		isSame := func(other *syntax.Accessor) bool { return other.Name == accessor.Name }
		if slices.ContainsFunc(decl.Accessors[:i], isSame) {
			s.onAccessor(accessor).report(duplicateAccessor, "%s has two %s accessors", s.name, accessor.Name)
		}
	}
	if m.Kind == symbols.Event {
		s.event(m)
		return
	}
	isAutomatic := m.Backing != nil
	// Since the field keyword, one accessor may be automatic while the other has a body.
	mayBeAutomatic := isAutomatic || decl.Kind == syntax.Property && s.file.Allows(syntax.FeatureFieldKeyword)
	for _, accessor := range decl.Accessors {
		if hasBody(accessor) || !mayBeAutomatic {
			s.onAccessor(accessor).body(m, modifiers, accessor.Body)
		}
	}
	switch {
	case len(decl.Accessors) == 0:
		s.report(noAccessors, "%s needs a get or a set accessor", s.name)
	case decl.Kind == syntax.Indexer && len(decl.Params) == 0:
		s.on(s.word(decl.NamePos, "]")).report(indexerWithoutParams, "an indexer needs a parameter")
	case isAutomatic && m.Getter == nil && !modifiers.Has(syntax.Partial):
		s.onAccessor(decl.Accessors[0]).report(autoWithoutGetter, "an automatic property needs a get accessor")
	case decl.Init.Exists() && !mayBeAutomatic && m.Owner.Kind != symbols.Interface:
		s.report(initialValueNotAuto, "only an automatic property can have an initial value")
	case isAutomatic:
		s.isFinite(m, m.Backing)
	}
	if m.Owner.Kind != symbols.Interface && decl.Explicit == nil {
		s.accessorAccess(m)
	}
}

func (s subject) event(m *symbols.Member) {
	decl := m.Decl()
	if m.Owner.Kind == symbols.Interface || m.Modifiers.Has(syntax.Abstract|syntax.Extern) {
		return
	}
	if m.Getter == nil || m.Setter == nil {
		s.report(eventAccessors, "the event %s needs both an add and a remove accessor", s.name)
	}
	for _, accessor := range decl.Accessors {
		if !hasBody(accessor) {
			semicolon := syntax.Extent{Start: accessor.End - 1, End: accessor.End}
			s.on(semicolon).report(eventAccessorBody, "an %s accessor needs a body", accessor.Name)
		}
	}
}

func (s subject) accessorAccess(m *symbols.Member) {
	accessors, narrowed := m.Decl().Accessors, 0
	for _, accessor := range accessors {
		if !accessor.Modifiers.Has(accessModifiers) {
			continue
		}
		narrowed++
		switch own, whole := symbols.AccessOf(accessor.Modifiers, symbols.PrivateAccess), m.Access(); {
		case own >= whole || own == symbols.ProtectedAccess && whole == symbols.InternalAccess:
			s.onAccessor(accessor).report(accessorNotNarrower,
				"an accessor's access must be narrower than that of %s, which is %s", s.name, whole)
		case own == symbols.PrivateAccess && m.Modifiers.Has(syntax.Abstract):
			s.onAccessor(accessor).report(privateAbstractPart, "an abstract property cannot have a private accessor")
		}
	}
	switch {
	case narrowed > 1:
		s.report(bothAccessorsNarrowed, "only one accessor of %s can have an access modifier", s.name)
	case narrowed == len(accessors) && narrowed == 1 && !m.Modifiers.Has(syntax.Override):
		s.report(loneAccessorNarrowed, "the only accessor of %s cannot have an access modifier", s.name)
	}
}
