package suggest

import (
	"regexp"
	"slices"
	"strings"

	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/csharp/arith"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

var (
	accessWords  = regexp.MustCompile(`\b(?:(?:public|protected|internal|private)\s+)+`)
	overrideWord = regexp.MustCompile(`\boverride\s+`)
	hidingWord   = regexp.MustCompile(`\b(?:new|virtual)\s+`)
)

// modifiersOf returns the text before a member's type on the line of that type, without attributes.
func modifiersOf(m *symbols.Member) src.Span {
	f, decl := m.Part.Unit.Source.File(), m.Decl()
	end := decl.NamePos
	if decl.Type != nil {
		end = decl.Type.Start
	}
	start := max(decl.Start, lineAt(f, end).Start)
	span := f.Span(syntax.Extent{Start: start, End: end})
	span.Start += int32(strings.LastIndexAny(span.Text(), "]/") + 1)
	span.Start = span.End - int32(len(strings.TrimLeft(span.Text(), blanks)))
	return span
}

// findModifiers returns the place of some of a member's modifiers. Without any, it is empty and before the rest.
func findModifiers(m *symbols.Member, words *regexp.Regexp) src.Span {
	span := modifiersOf(m)
	if at := words.FindStringIndex(span.Text()); at != nil {
		return src.Span{File: span.File, Start: span.Start + int32(at[0]), End: span.Start + int32(at[1])}
	}
	return span.File.At(span.Start)
}

func setAccess(m *symbols.Member, access symbols.Access) src.Fix {
	span := findModifiers(m, accessWords)
	isWritten := m.Decl().Modifiers.Has(syntax.Public | syntax.Protected | syntax.Internal | syntax.Private)
	if isWritten && span.Start == span.End {
		return src.Fix{}
	}
	return newFix(src.Edit{Span: span, New: access.String() + " "}, "Make %s %s", m.Name, access)
}

func addModifier(m *symbols.Member, word string) src.Edit {
	access := findModifiers(m, accessWords)
	return src.Edit{Span: access.File.At(access.End), New: word + " "}
}

// accessToOverride returns the access that an override of a member must have in a type.
func accessToOverride(m *symbols.Member, in *symbols.Type) symbols.Access {
	if m.Access() == symbols.ProtectedInternalAccess && m.Owner.Origin != in.Origin {
		return symbols.ProtectedAccess
	}
	return m.Access()
}

// overridden returns the first declaration of what the member overrides. Those between may be wrong themselves.
func (s *site) overridden() (symbols.Ref, bool) {
	if s.member == nil || s.member.Overridden() == nil || s.Span.Start != s.member.Pos() {
		return symbols.Ref{}, false
	}
	root := s.member.Root()
	return symbols.Ref{Member: root, In: s.member.Owner.Ancestor(root.Owner), TypeArgs: s.member.TypeParams()}, true
}

func (s *site) overrideAccess() []src.Fix {
	root, exists := s.overridden()
	if !exists || accessToOverride(root.Member, s.member.Owner) == s.member.Access() {
		return nil
	}
	return []src.Fix{unambiguousIf(true, setAccess(s.member, accessToOverride(root.Member, s.member.Owner)))}
}

// widens reports whether code that gives one type can give another unchanged.
func widens(from, to *symbols.Type) bool {
	return arith.Widens(from.Primitive, to.Primitive) || from.AssignableTo(to)
}

func (s *site) overrideType() []src.Fix {
	root, exists := s.overridden()
	if !exists || root.Result().Plain == s.member.Type().Plain {
		return nil
	}
	text := s.typeText(root.Result())
	fix := newFix(src.Edit{Span: s.file.Span(s.member.Decl().Type), New: text}, "Change the type to %s", text)
	return []src.Fix{unambiguousIf(widens(s.member.Type(), root.Result()) && s.member.Setter == nil, fix)}
}

// overridable lists the members of a class's bases that pass a test, and that it could override but does not.
func (s *site) overridable(t *symbols.Type, test func(*symbols.Member) bool) (found []symbols.Ref) {
	var taken []*symbols.Member
	for _, at := range ancestors(t) {
		for _, m := range at.Members() {
			if !test(m) || !m.IsVirtual() || slices.Contains(taken, m.Root()) {
				continue
			}
			taken = append(taken, m.Root())
			if at != t && !m.Modifiers.Has(syntax.Sealed) && s.scope.CanAccess(m.Modifiers, at) {
				found = append(found, symbols.Ref{Member: m, In: at})
			}
		}
	}
	return found
}

func (s *site) nothingToOverride() (fixes []src.Fix) {
	m := s.member
	if m == nil || s.written().Text() != m.Name {
		return nil
	}
	p := newSpeller(m.Name)
	var namesakes []symbols.Ref
	for _, other := range s.overridable(m.Owner, func(other *symbols.Member) bool {
		return other.Kind == m.Kind && (other.Name == m.Name || p.isNear(other.Name))
	}) {
		if other.Name == m.Name {
			namesakes = append(namesakes, other)
		} else if symbols.SameSignature(m.InOwner(), other) {
			p.add(spelling{name: other.Name})
		}
	}
	slices.SortStableFunc(namesakes, func(a, b symbols.Ref) int { return s.mismatch(a) - s.mismatch(b) })
	for _, other := range namesakes {
		fix := s.takeSignature(other)
		fixes = append(fixes, unambiguousIf(fix.IsUnambiguous && len(namesakes) == 1, fix))
	}
	respellings := s.respellings(p)
	if len(respellings) > 0 && s.file.count(m.Name) > 1 { // its uses would be left behind
		respellings[0].IsUnambiguous = false
	}
	fixes = withRivals(fixes, respellings)
	if word := findModifiers(m, overrideWord); word.Start < word.End {
		fixes = append(fixes, newFix(src.Edit{Span: word}, "Remove override, so that it is a new member"))
	}
	return fixes
}

// mismatch counts the parameters in which the member differs from another.
func (s *site) mismatch(other symbols.Ref) int {
	own, theirs := s.member.Params(), other.Params()
	count := max(len(own), len(theirs))
	for i := range min(len(own), len(theirs)) {
		if own[i].Type.Plain == other.Subst(theirs[i].Type).Plain {
			count--
		}
	}
	return count
}

// takeSignature gives the method the parameters and result of another. It keeps the names that its body uses.
func (s *site) takeSignature(other symbols.Ref) src.Fix {
	m, decl := s.member, s.member.Decl()
	if m.Kind != symbols.Method || len(m.TypeParams()) != len(other.TypeParams()) {
		return src.Fix{}
	}
	other.TypeArgs = m.TypeParams()
	names, texts := keptNames(m.Params(), other), make([]string, len(other.Params()))
	isSafe := len(names) == len(m.Params()) && other.Result().Plain == m.Type().Plain
	for i, param := range other.Params() {
		texts[i] = s.paramText(other, param, names[i])
		isSafe = isSafe && param.IsByRef() == m.Params()[i].IsByRef() && names[i] == m.Params()[i].Name &&
			other.Subst(param.Type).AssignableTo(m.Params()[i].Type)
	}
	list := strings.Join(texts, ", ")
	open := decl.NamePos + int32(strings.IndexByte(s.file.Text[decl.NamePos:], '(')) + 1
	edit := insert(s.file.File, open, list)
	if len(decl.Params) > 0 {
		edit = replace(s.file.File, decl.Params[0].Start, decl.Params[len(decl.Params)-1].End, list)
	}
	fix := newFix(edit, "Change to %s %s(%s)", s.typeText(other.Result()), m.Name, list)
	if other.Result().Plain != m.Type().Plain {
		fix.Edits = append(fix.Edits, src.Edit{Span: s.file.Span(decl.Type), New: s.typeText(other.Result())})
	}
	if access := accessToOverride(other.Member, m.Owner); access != m.Access() {
		fix.Edits = append(fix.Edits, setAccess(m, access).Edits...)
	}
	return unambiguousIf(isSafe, fix)
}

// keptNames names the parameters of another method after ours: those of the same type first, then those in the same
// place.
func keptNames(own []symbols.Param, other symbols.Ref) []string {
	theirs := other.Params()
	names := make([]string, len(theirs))
	assign := func(matches func(i, j int) bool) {
		for i := range theirs {
			for j, param := range own {
				if names[i] == "" && !slices.Contains(names, param.Name) && matches(i, j) {
					names[i] = param.Name
				}
			}
		}
	}
	isSameType := func(i, j int) bool { return other.Subst(theirs[i].Type).Plain == own[j].Type.Plain }
	assign(func(i, j int) bool { return i == j && isSameType(i, j) })
	assign(isSameType)
	assign(func(i, j int) bool { return i == j })
	for i, param := range theirs {
		for name := param.Name; names[i] == ""; name += "2" {
			if !slices.Contains(names, name) {
				names[i] = name
			}
		}
	}
	return names
}

func (s *site) paramText(of symbols.Ref, param symbols.Param, name string) string {
	prefix := ""
	switch modifiers := param.Modifiers; {
	case modifiers.Has(syntax.Out):
		prefix = "out "
	case modifiers.Has(syntax.Ref):
		prefix = "ref "
	case modifiers.Has(syntax.In):
		prefix = "in "
	case modifiers.Has(syntax.Params):
		prefix = "params "
	}
	return prefix + s.typeText(of.Subst(param.Type)) + " " + syntax.Escape(name)
}

func (s *site) unknownInterfaceMember() []src.Fix {
	m := s.member
	if m == nil || m.Explicit() == nil || s.written().Text() != m.Name {
		return nil
	}
	p := newSpeller(m.Name)
	for _, other := range m.Explicit().Members() {
		if p.isNear(other.Name) && symbols.SameSignature(m.InOwner(), symbols.Ref{Member: other, In: m.Explicit()}) {
			p.add(spelling{name: other.Name})
		}
	}
	return s.respellings(p)
}

func (s *site) missingStatic() []src.Fix {
	if s.member == nil {
		return nil
	}
	return []src.Fix{unambiguousIf(true, newFix(addModifier(s.member, "static"), "Make %s static", s.member.Name))}
}

// missingBaseCall hands a constructor's parameters on to a base constructor that takes the first of them.
func (s *site) missingBaseCall() (fixes []src.Fix) {
	m := s.member
	if m == nil || m.Kind != symbols.Constructor || s.Span.Start != m.Pos() || m.Decl().Chain.Exists() {
		return nil
	}
	base, own := m.Owner.Base(), m.Params()
	if base == nil || len(own) == 0 {
		return nil
	}
	end := own[len(own)-1].Decl.End
	end += int32(strings.IndexByte(s.file.Text[end:], ')')) + 1
	for count := len(own); count > 0; count-- {
		fits := func(other *symbols.Member) bool {
			ref := symbols.Ref{Member: other, In: base}
			return s.scope.CanAccess(other.Modifiers, base) &&
				slices.EqualFunc(own[:count], other.Params(), func(a, b symbols.Param) bool {
					return !b.IsByRef() && a.Type.AssignableTo(ref.Subst(b.Type))
				})
		}
		if !slices.ContainsFunc(base.Constructors(), fits) {
			continue
		}
		names := make([]string, count)
		for i := range names {
			names[i] = syntax.Escape(own[i].Name)
		}
		call := "base(" + strings.Join(names, ", ") + ")"
		fixes = append(fixes, newFix(insert(s.file.File, end, " : "+call), "Call %s", call))
	}
	return fixes
}
