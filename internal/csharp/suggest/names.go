package suggest

import (
	"slices"
	"strings"

	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

var (
	valueKeywords = strings.Fields("true false null this base")
	typeKeywords  = strings.Fields("bool byte char decimal double float int long object short string uint ulong ushort")
)

// unknownName mends a simple name in an expression.
func (s *site) unknownName() []src.Fix {
	p := newSpeller(s.written().Text())
	s.addLocals(p)
	for at := s.scope; at != nil; at = at.Parent() {
		if at.Type != nil {
			hasThis := s.member != nil && !s.member.IsStatic() && at.Type == s.member.Owner
			s.addMembers(p, at.Type, func(m *symbols.Member) bool { return hasThis || m.IsStatic() })
		}
	}
	if s.isCalled() {
		return s.respellings(p)
	}
	p.addWords(valueKeywords...)
	if s.nextName() == "" {
		return s.respellings(p)
	}
	p.addWords(typeKeywords...)
	return s.typeFixes(p)
}

// addLocals offers the variables that are in scope.
func (s *site) addLocals(p *speller) {
	add := func(name string, within syntax.Extent) {
		if !p.isNear(name) || within.Start > s.Span.Start {
			return
		}
		start := within.Start + int32(max(0, strings.LastIndex(s.file.Span(within).Text(), name)))
		declared := s.file.Span(syntax.Extent{Start: start, End: start + int32(len(name))})
		p.add(spelling{name: name, declared: declared, isUnfit: declared.Text() != name})
	}
	addParams := func(params []*syntax.Param) {
		for _, param := range params {
			add(param.Name, param.Extent)
		}
	}
	root := s.body()
	if root == nil {
		return
	}
	addParams(s.member.Decl().Params)
	if setter := s.member.Setter; setter != nil && s.isIn(setter.Body()) {
		p.addWords("value")
	}
	syntax.Inspect(root, func(node syntax.Node) bool {
		if opensScope(node) && !s.isIn(node) || node.Range().Start > s.Span.Start {
			return false
		}
		switch n := node.(type) {
		case *syntax.LocalDecl:
			for _, v := range n.Vars {
				add(v.Name, syntax.Extent{Start: v.Start, End: v.Start + int32(len(v.Name))})
			}
		case *syntax.Declaration:
			add(n.Name, n.Extent)
		case *syntax.TypePattern:
			add(n.Name, n.Extent)
		case *syntax.Lambda:
			addParams(n.Params)
		case *syntax.LocalFunc:
			addParams(n.Params)
		}
		return true
	})
}

func opensScope(node syntax.Node) bool {
	switch node.(type) {
	case *syntax.Block, *syntax.Lambda, *syntax.LocalFunc, *syntax.For, *syntax.ForEach, *syntax.While,
		*syntax.UsingStmt, *syntax.Switch:
		return true
	}
	return false
}

// ancestors lists the types whose members a type has.
func ancestors(t *symbols.Type) (types []*symbols.Type) {
	for at := t; at != nil; at = at.Base() {
		types = append(types, at)
	}
	if t.Kind == symbols.Interface {
		types = append(append(types, t.AllInterfaces()...), t.Universe().Primitive(symbols.Object))
	}
	return types
}

// addMembers offers the members of a type that are accessible, and fit a test and the way in which the name is used.
func (s *site) addMembers(p *speller, t *symbols.Type, fits func(*symbols.Member) bool) {
	for _, at := range ancestors(t) {
		for _, m := range at.Members() {
			if !p.isNear(m.Name) || m.Decl().Explicit != nil || !s.scope.CanAccess(m.Modifiers, at) {
				continue
			}
			candidate := spelling{name: m.Name, part: m.Part, isUnfit: !fits(m) || !s.suitsUse(m)}
			if m.Part.Unit.Source == s.file.source && !m.Modifiers.Has(syntax.Override) {
				candidate.declared = m.NameSpan()
			} else if !candidate.isUnfit && s.isMisspeltDeclaration(m, p.written) {
				s.view.UseFile(m.Part.Unit.Source.Path) // the fix has a place in it
				candidate.misspelt = m.NameSpan()
			}
			p.add(candidate)
		}
	}
}

func (s *site) suitsUse(m *symbols.Member) bool {
	if m.Kind != symbols.Method {
		return !s.isCalled() || m.Type().Kind == symbols.Delegate
	}
	if !s.isCalled() { // it can only be made into a delegate
		return strings.IndexAny(s.following(), ",);") == 0
	}
	call, isCall := innermost[*syntax.Call](s)
	if !isCall {
		return true
	}
	required := slices.IndexFunc(m.Params(), func(p symbols.Param) bool {
		return p.IsOptional() || p.Modifiers.Has(syntax.Params)
	})
	return len(call.Args) == len(m.Params()) || required >= 0 && len(call.Args) >= required
}

// owner returns the type in which the name was looked for, or nil.
func (s *site) owner() *symbols.Type {
	if strings.HasSuffix(s.Owner, "]") {
		return s.view.Known("System.Array")
	}
	return s.view.Lookup(s.Owner)
}

// unknownMember mends a name after a dot, or in an object initializer.
func (s *site) unknownMember() []src.Fix {
	t := s.owner()
	if t == nil {
		return nil
	}
	p := newSpeller(s.written().Text())
	isOnType := s.isOnType(t)
	if s.Code != 426 {
		s.addMembers(p, t, func(m *symbols.Member) bool { return m.IsStatic() == isOnType || s.mayMeanEither(t) })
	}
	if isOnType {
		for _, nested := range s.names().near(p.written) {
			if nested.Outer != nil && t.DerivesFrom(nested.Outer) && s.canUse(nested) {
				p.add(spelling{name: nested.Name, part: nested.Parts[0]})
			}
		}
		return s.respellings(p)
	}
	if !s.isCalled() {
		return slices.Concat(s.respellings(p), s.otherSize(t))
	}
	s.addExtensions(p, t)
	respellings := s.respellings(p)
	return withRivals(s.extensionImports(t), respellings)
}

// receiverName returns the last name before the dot, or "".
func (s *site) receiverName() string {
	access, isAccess := innermost[*syntax.MemberAccess](s)
	if !isAccess || access.NamePos != s.Span.Start {
		return ""
	}
	switch x := access.X.(type) {
	case *syntax.Name:
		return x.Name
	case *syntax.MemberAccess:
		return x.Name
	case *syntax.BaseExpr:
		return "base"
	case *syntax.TypeExpr:
		return x.Type.Name
	}
	return ""
}

func (s *site) isOnType(t *symbols.Type) bool {
	name := s.receiverName()
	return s.Code == 426 || s.Code == 117 && name != "" && name != "base" || s.mayMeanEither(t)
}

// mayMeanEither reports whether the receiver may be both a type and a value, as Map is in Map.Felucca.
func (s *site) mayMeanEither(t *symbols.Type) bool {
	return s.Code == 1061 && s.receiverName() == t.Name
}

// otherSize offers Count for Length, and the reverse.
func (s *site) otherSize(t *symbols.Type) []src.Fix {
	other := map[string]string{"Length": "Count", "Count": "Length"}[s.written().Text()]
	hasOther := func(at *symbols.Type) bool {
		return slices.ContainsFunc(at.Named(other), func(m *symbols.Member) bool {
			return m.Kind == symbols.Property && m.Modifiers.Has(syntax.Public)
		})
	}
	if !slices.ContainsFunc(ancestors(t), hasOther) {
		return nil
	}
	fix := newFix(src.Edit{Span: s.written(), New: other}, "Did you mean %s?", other)
	return []src.Fix{unambiguousIf(t.Origin == symbols.Library, fix)}
}

// extends reports whether a class has an extension method of a name that may take a type.
func (s *site) extends(class *symbols.Type, name string, t *symbols.Type) bool {
	return slices.ContainsFunc(class.Named(name), func(m *symbols.Member) bool {
		if !m.IsExtension() || !s.scope.CanAccess(m.Modifiers, class) {
			return false
		}
		switch wanted := m.Params()[0].Type; {
		case wanted.Kind == symbols.TypeParam:
			return true
		case strings.HasSuffix(s.Owner, "]"):
			return wanted.Kind == symbols.Array || wanted.Kind == symbols.Interface && strings.HasPrefix(
				wanted.Namespace.FullName, "System.Collections")
		default:
			isWanted := func(each *symbols.Type) bool { return each.Def == wanted.Def }
			return t.DerivesFrom(wanted) || slices.ContainsFunc(t.AllInterfaces(), isWanted)
		}
	})
}

func (s *site) addExtensions(p *speller, t *symbols.Type) {
	var names []string
	for name := range s.names().extensions {
		if p.isNear(name) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	for _, name := range names {
		for at := s.scope; at != nil; at = at.Parent() {
			for _, class := range at.ExtensionOwners(name) {
				if s.extends(class, name, t) {
					p.add(spelling{name: name, part: class.Parts[0]})
				}
			}
		}
	}
}

func (s *site) extensionImports(t *symbols.Type) []src.Fix {
	name := s.written().Text()
	var classes []*symbols.Type
	for _, class := range s.names().extensions[name] {
		if s.canUse(class) && !s.isVisible(class) && s.extends(class, name, t) {
			classes = append(classes, class)
		}
	}
	return s.importFixes(classes)
}

// withRivals joins the fixes that keep the written name with those that change it. Where both exist, neither is sure.
func withRivals(keeping, changing []src.Fix) []src.Fix {
	fixes := slices.Concat(keeping, changing)
	if len(keeping) > 0 && len(changing) > 0 && changing[0].IsUnambiguous {
		fixes[0].IsUnambiguous = false
	}
	return fixes
}
