package suggest

import (
	"cmp"
	"slices"
	"strings"

	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// unimplemented lists the abstract members and those of interfaces that the class still lacks.
func (s *site) unimplemented() []symbols.Ref {
	t := s.part.Type
	var missing []symbols.Ref
	if !t.IsAbstract() {
		missing = s.overridable(t, func(*symbols.Member) bool { return true })
		missing = slices.DeleteFunc(missing, func(m symbols.Ref) bool { return !m.Modifiers.Has(syntax.Abstract) })
	}
	for _, each := range t.AllInterfaces() {
		if t.Base() != nil && slices.Contains(t.Base().AllInterfaces(), each) {
			continue
		}
		for _, m := range each.Members() {
			ref := symbols.Ref{Member: m, In: each}
			isDone := m.IsStatic() || cmp.Or(m.Getter, m.Setter, m).Body().Exists()
			if !isDone && t.Dispatch(ref).Owner.Kind == symbols.Interface {
				missing = append(missing, ref)
			}
		}
	}
	return missing
}

// lookalike returns the class's own member that has the name and parameters of another, or nil.
func (s *site) lookalike(wanted symbols.Ref) *symbols.Member {
	for _, m := range s.part.Type.Named(wanted.Name) {
		if m.Explicit() == nil && symbols.SameSignature(m.InOwner(), wanted) {
			return m
		}
	}
	return nil
}

// missingMembers has the same fixes for each member that a class lacks: they add them all.
func (s *site) missingMembers() (fixes []src.Fix) {
	if s.part == nil {
		return nil
	}
	var absent []symbols.Ref
	for _, wanted := range s.unimplemented() {
		own := s.lookalike(wanted)
		switch {
		case own == nil:
			absent = append(absent, wanted)
			if s.Name == wanted.Name {
				fixes = append(fixes, s.misspelt(wanted)...)
			}
		case s.Name == wanted.Name && wanted.Owner.Kind != symbols.Interface && !own.IsStatic():
			fixes = append(fixes, addOverride(own))
		}
	}
	if len(absent) > 0 {
		fixes = append(fixes, s.stubs(absent))
	}
	return fixes
}

func addOverride(m *symbols.Member) src.Fix {
	edit := addModifier(m, "override")
	hiding := findModifiers(m, hidingWord)
	if hiding.Start < hiding.End {
		edit.Span = hiding
	}
	return unambiguousIf(hiding.Start == hiding.End, newFix(edit, "Add override to %s", m.Name))
}

// misspelt renames a member that was meant to implement another.
func (s *site) misspelt(wanted symbols.Ref) (fixes []src.Fix) {
	for _, m := range s.part.Type.Members() {
		isStray := m.Modifiers.Has(syntax.Override) && m.Overridden() == nil || wanted.Owner.Kind == symbols.Interface
		if isStray && newSpeller(m.Name).isNear(wanted.Name) && symbols.SameSignature(m.InOwner(), wanted) {
			edit := src.Edit{Span: m.NameSpan(), New: wanted.Name}
			fixes = append(fixes, newFix(edit, "Rename %s to %s", m.Name, wanted.Name))
		}
	}
	return fixes
}

// hiddenImplementation makes public the members that would implement an interface.
func (s *site) hiddenImplementation() (fixes []src.Fix) {
	if s.part == nil {
		return nil
	}
	for _, wanted := range s.unimplemented() {
		own := s.lookalike(wanted)
		if own != nil && wanted.Name == s.Name && !own.Modifiers.Has(syntax.Public|syntax.Override) {
			fixes = append(fixes, unambiguousIf(true, setAccess(own, symbols.PublicAccess)))
		}
	}
	return fixes
}

// stubs adds members that throw, before the class's closing brace.
func (s *site) stubs(wanted []symbols.Ref) src.Fix {
	var texts []string
	for i, m := range wanted {
		clashes := func(other symbols.Ref) bool { return other.Name == m.Name && symbols.SameSignature(other, m) }
		isExplicit := m.Owner.Kind == symbols.Interface && slices.ContainsFunc(wanted[:i], clashes)
		texts = append(texts, s.stub(m, isExplicit))
	}
	edit, isClosed := s.appendMembers(texts)
	if !isClosed {
		return src.Fix{}
	}
	if len(wanted) == 1 {
		return newFix(edit, "Add %s", wanted[0].Name)
	}
	return newFix(edit, "Add the %d missing members", len(wanted))
}

// indentStep returns one level of the class's indentation.
func (s *site) indentStep() string {
	f, decl := s.file.File, s.part.Decl()
	step := "    "
	if strings.Contains(f.Text, "\n\t") {
		step = "\t"
	}
	if len(decl.Members) == 0 {
		return step
	}
	return cmp.Or(strings.TrimPrefix(indentAt(f, decl.Members[0].NamePos), indentAt(f, decl.NamePos)), step)
}

// indented gives code that is indented by tabs the class's step, and starts each later line with a margin.
func (s *site) indented(code, margin string) string {
	lines := strings.Split(strings.ReplaceAll(code, "\t", s.indentStep()), "\n")
	for i := 1; i < len(lines); i++ {
		if lines[i] != "" {
			lines[i] = margin + lines[i]
		}
	}
	return strings.Join(lines, "\n")
}

// appendMembers adds members, which are indented by tabs, before the class's closing brace.
func (s *site) appendMembers(members []string) (edit src.Edit, isClosed bool) {
	f, decl := s.file.File, s.part.Decl()
	brace := decl.End - 1
	if f.Text[brace] != '}' {
		return edit, false
	}
	outer := indentAt(f, decl.NamePos)
	margin := outer + s.indentStep()
	edit = insert(f, lineAt(f, brace).Start, margin+s.indented(strings.Join(members, "\n\n"), margin)+"\n")
	if !startsLine(f, brace) {
		edit = insert(f, brace, "\n"+edit.New+outer)
	} else if len(decl.Members)+len(decl.Nested) > 0 {
		edit.New = "\n" + edit.New
	}
	return edit, true
}

// stub writes a member that throws, indented by tabs.
func (s *site) stub(m symbols.Ref, isExplicit bool) string {
	throw := "throw new " + s.typeText(s.view.Known("System.NotImplementedException")) + "();"
	return s.memberText(m, isExplicit, func(*symbols.Member) string { return throw })
}

// memberText writes an override or an implementation. statement gives the code of the method, or of each accessor.
func (s *site) memberText(m symbols.Ref, isExplicit bool, statement func(*symbols.Member) string) string {
	head, name := "public ", syntax.Escape(m.Name)
	if m.Name == symbols.IndexerName {
		name = "this"
	}
	switch {
	case isExplicit:
		head, name = "", s.typeText(m.In)+"."+name
	case m.Owner.Kind != symbols.Interface:
		head = accessToOverride(m.Member, s.part.Type).String() + " override "
	}
	params := make([]string, len(m.Params()))
	for i, param := range m.Params() {
		params[i] = s.paramText(m, param, param.Name)
	}
	signature, list := s.typeText(m.Result())+" "+name, strings.Join(params, ", ")
	switch {
	case m.Kind == symbols.Method:
		return head + signature + s.typeArgsText(m.TypeParams()) + "(" + list + ")\n{\n\t" + statement(m.Member) + "\n}"
	case m.Kind == symbols.Event:
		add, remove := statement(m.Getter), statement(m.Setter)
		return head + "event " + signature + "\n{\n\tadd { " + add + " }\n\tremove { " + remove + " }\n}"
	case len(params) > 0:
		signature += "[" + list + "]"
	}
	accessor := func(word string, of *symbols.Member) string {
		if of == nil {
			return ""
		}
		if of.Access() != m.Access() {
			word = accessToOverride(of, s.part.Type).String() + " " + word
		}
		return "\t" + word + " { " + statement(of) + " }\n"
	}
	return head + signature + "\n{\n" + accessor("get", m.Getter) + accessor("set", m.Setter) + "}"
}
