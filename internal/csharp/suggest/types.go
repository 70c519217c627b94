package suggest

import (
	"cmp"
	"slices"
	"strings"

	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// unknownType mends a simple name where a type or a namespace must stand.
func (s *site) unknownType() []src.Fix {
	if s.isPlainUsing() {
		return s.unknownUsing()
	}
	p := newSpeller(s.written().Text())
	if !s.isAttribute() {
		p.addWords(typeKeywords...)
	}
	if local, isLocal := innermost[*syntax.LocalDecl](s); isLocal && local.Start == s.Span.Start {
		p.addWords("var")
		if len(local.Vars) == 1 && local.Vars[0].Init == nil {
			p.addWords("return", "throw")
		}
	} else if s.member != nil && s.member.Kind == symbols.Method && s.member.Decl().Type != nil &&
		s.member.Decl().Type.Start == s.Span.Start {
		p.addWords("void")
	}
	return s.typeFixes(p)
}

func (s *site) isPlainUsing() bool { return s.using != nil && s.using.Alias == "" && !s.using.Static }

func (s *site) isAttribute() bool {
	isHere := func(a *syntax.Attribute) bool { return a.Type != nil && s.isIn(a.Type) && s.nextName() == "" }
	return s.part != nil && slices.ContainsFunc(s.part.Decl().Attributes, isHere) ||
		s.member != nil && slices.ContainsFunc(s.member.Decl().Attributes, isHere)
}

// suffix is what the name of a type has, but the written name may leave out.
func (s *site) suffix() string {
	const suffix = "Attribute"
	if s.isAttribute() && !strings.HasSuffix(s.written().Text(), suffix) {
		return suffix
	}
	return ""
}

// suitsType reports whether a type can be used as the written name is.
func (s *site) suitsType(t *symbols.Type) bool {
	if arity, _ := s.arity(); t.Arity != arity || !s.canUse(t) {
		return false
	}
	if next := s.nextName(); next != "" {
		_, hasMember := t.Inherited(next)
		return hasMember || s.scope.Within(symbols.Entity{Type: t}, next, nil).Found()
	}
	made, isNew := innermost[*syntax.New](s)
	if isNew && made.Type != nil && made.Type.End == s.Span.End {
		return !t.IsAbstract() && (t.Kind != symbols.Class || takes(t, len(made.Args)))
	}
	return s.using != nil || !t.Modifiers.Has(syntax.Static)
}

// takes reports whether a class has a constructor for so many arguments.
func takes(t *symbols.Type, count int) bool {
	return slices.ContainsFunc(t.Constructors(), func(m *symbols.Member) bool {
		params := m.Params()
		return len(params) == count || len(params) > count && params[count].IsOptional() ||
			len(params) > 0 && params[len(params)-1].Modifiers.Has(syntax.Params)
	})
}

// namesakes lists the types of the written name that would suit.
func (s *site) namesakes() []*symbols.Type {
	types := slices.Clone(s.names().types[s.written().Text()+s.suffix()])
	return slices.DeleteFunc(types, func(t *symbols.Type) bool { return !s.suitsType(t) })
}

// typeFixes offers the types of the written name that are out of reach, and the names that are close to it.
func (s *site) typeFixes(p *speller) []src.Fix {
	for _, t := range s.names().near(p.written + s.suffix()) {
		name := strings.TrimSuffix(t.Name, s.suffix())
		if !p.isNear(name) {
			continue
		}
		candidate := spelling{name: name, part: t.Parts[0]}
		switch isVisible := s.isVisible(t); {
		case !isVisible && (t.Outer != nil || s.using != nil || !isEveryday(t) || !isSlip(p.written, name)):
		case !s.suitsType(t):
		case isVisible:
			p.add(candidate)
		default:
			candidate.also = s.importOf(t.Namespace).Edits
			p.add(candidate)
		}
	}
	if next := s.nextName(); next != "" {
		for _, n := range s.names().namespaces {
			if p.isNear(n.Name) && s.scope.Find("", n.Name, nil).Namespace == n && s.holds(n, next) {
				p.add(spelling{name: n.Name})
			}
		}
	}
	namesakes := s.namesakes()
	keeping := s.importFixes(namesakes)
	for _, t := range namesakes {
		if t.Outer != nil || keeping == nil || !keeping[0].IsUnambiguous && len(namesakes) == 1 {
			keeping = append(keeping, s.qualify(t, s.Span.Start))
		}
	}
	fixes := withRivals(keeping, s.respellings(p))
	if len(fixes) > 0 && keeping == nil && s.names().types[p.written] != nil {
		fixes[0].IsUnambiguous = false // a type of that very name exists, though it does not suit
	}
	return fixes
}

func (s *site) holds(n *symbols.Namespace, name string) bool {
	isInside := func(t *symbols.Type) bool { return t.Namespace == n && t.Outer == nil }
	return s.scope.Within(symbols.Entity{Namespace: n}, name, nil).Found() ||
		slices.ContainsFunc(s.names().types[name], isInside)
}

func isEveryday(t *symbols.Type) bool {
	return t.Origin >= symbols.BuiltIn || slices.Contains(everydayNamespaces, t.Namespace.FullName)
}

// qualify puts a type's namespace or outer type in place of what stands between an offset and the written name.
func (s *site) qualify(t *symbols.Type, start int32) src.Fix {
	prefix := strings.TrimSuffix(t.FullName(), t.Name)
	if t.Outer != nil {
		prefix = s.typeText(t.Outer) + "."
	}
	return newFix(replace(s.file.File, start, s.Span.Start, prefix), "Write %s%s", prefix, s.written().Text())
}

// ambiguousType offers each of the types that the usings bring.
func (s *site) ambiguousType() (fixes []src.Fix) {
	words := strings.Fields(s.Message)
	for _, t := range s.namesakes() {
		if slices.Contains(words, t.FullName()) {
			fixes = append(fixes, s.qualify(t, s.Span.Start))
		}
	}
	return fixes
}

// qualifierStart returns where the dotted name starts of which the error's name is a later part.
func (s *site) qualifierStart() int32 {
	before := s.file.Text[:s.Span.Start]
	for strings.HasSuffix(before, ".") {
		before = strings.TrimRightFunc(before[:len(before)-1], func(r rune) bool { return firstWord(string(r)) != "" })
	}
	return int32(len(before))
}

// unknownInNamespace mends a part of a qualified name.
func (s *site) unknownInNamespace() []src.Fix {
	if s.isPlainUsing() {
		return s.unknownUsing()
	}
	if !strings.HasSuffix(s.file.Text[:s.Span.Start], ".") { // the whole name is underlined
		s.Span.Start += int32(strings.LastIndex(s.Span.Text(), "."+s.Name) + 1)
	}
	if s.written().Text() != s.Name {
		return nil
	}
	p := newSpeller(s.Name)
	for _, t := range s.names().near(p.written) {
		if t.Outer == nil && t.Namespace.FullName == s.Owner && s.suitsType(t) {
			p.add(spelling{name: t.Name, part: t.Parts[0]})
		}
	}
	for _, n := range s.names().namespaces {
		if n.Parent.FullName == s.Owner && p.isNear(n.Name) && s.holds(n, s.nextName()) {
			p.add(spelling{name: n.Name})
		}
	}
	respellings := s.respellings(p)
	moved := s.movedType(s.qualifierStart())
	if len(respellings) > 0 && respellings[0].IsUnambiguous && s.namesakes() == nil {
		return respellings
	}
	return withRivals(moved, respellings)
}

// movedType finds the type of a qualified name in other namespaces. It is the first part that names one.
func (s *site) movedType(start int32) (fixes []src.Fix) {
	part := *s
	types := part.namesakes()
	for len(types) == 0 && part.nextName() != "" && strings.HasPrefix(s.file.Text[part.written().End:], ".") {
		part.Span.Start = part.written().End + 1
		part.Span.End = part.written().End
		types = part.namesakes()
	}
	slices.SortStableFunc(types, byLikelihood)
	root, _, _ := strings.Cut(s.Owner, ".")
	for _, t := range types {
		// A later part may be a member or a nested type of something that is missing.
		isKin := strings.HasPrefix(t.FullName(), root+".") && t.Outer == nil && part.Span.Start == s.Span.Start
		fixes = append(fixes, unambiguousIf(len(types) == 1 && isKin && isEveryday(t), part.qualify(t, start)))
	}
	return fixes
}

// byLikelihood puts the shard's types and those of .NET's everyday namespaces first, and then the shorter names.
func byLikelihood(a, b *symbols.Type) int {
	rank := func(t *symbols.Type) int {
		if isEveryday(t) {
			return 0
		}
		return 1
	}
	return cmp.Or(rank(a)-rank(b), len(a.FullName())-len(b.FullName()))
}
