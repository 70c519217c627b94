// Package declare finds the compile errors of declarations: all that is wrong with a file outside its bodies,
// initial values and arguments. The order of each chain of checks is the compiler's, which reports only the first.
//
// Nothing is reported that rests on a type which is missing, or which may differ from the real one.
package declare

import (
	"strings"

	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/csharp/diag"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// checker holds the errors of one file.
type checker struct {
	file  *syntax.File
	found []diag.Diagnostic
	add   func(diag.Diagnostic)
}

// Check lists the errors of a file that parses, given its type declarations. They are in no order, and may repeat.
func Check(u *symbols.Universe, source *symbols.Source, parts []*symbols.Part) []diag.Diagnostic {
	c := &checker{file: source.File()}
	c.add = func(d diag.Diagnostic) { c.found = append(c.found, d) }
	for _, d := range c.file.TooNew {
		c.add(c.file.Diagnostic(d))
	}
	u.EachUsing(source, c.using)
	c.aliases(c.file.Root)
	for _, part := range parts {
		c.typeDeclaration(part)
	}
	return c.found
}

// subject is a declaration that errors are about.
type subject struct {
	*checker
	at          src.Span
	name, owner string
}

func (s subject) report(code diag.Code, format string, args ...any) {
	s.add(diag.Errorf(code, s.at, format, args...).About(s.name, s.owner))
}

// require reports a feature that the file's version of C# lacks, and returns whether it has it.
func (s subject) require(feature syntax.Feature) bool {
	problem, isTooNew := s.file.Require(feature, syntax.Extent{Start: s.at.Start, End: s.at.End})
	if isTooNew {
		s.add(problem)
	}
	return !isTooNew
}

// on moves the errors to another place.
func (s subject) on(node syntax.Node) subject {
	s.at = s.file.Span(node)
	return s
}

// about names another member as the cause of the errors.
func (s subject) about(m *symbols.Member) subject {
	s.name, s.owner = m.Name, m.Owner.FullName()
	return s
}

func (c *checker) ofType(part *symbols.Part) subject {
	return subject{c, part.NameSpan(), part.Type.Name, ""}
}

func (c *checker) ofMember(m *symbols.Member) subject {
	s, decl := subject{c, m.NameSpan(), m.Name, m.Owner.FullName()}, m.Decl()
	switch {
	case isConversion(decl):
		return s.on(decl.Type)
	case decl.Kind == syntax.Operator:
		return s.on(c.operatorToken(decl))
	case decl.Kind == syntax.Indexer:
		return s.on(c.word(decl.NamePos, "this"))
	}
	return s
}

// word finds the next place of a word, from an offset on.
func (c *checker) word(from int32, word string) syntax.Extent {
	start := from + int32(max(0, strings.Index(c.file.Text[from:], word)))
	return syntax.Extent{Start: start, End: start + int32(len(word))}
}

// site is for the types that are written in a declaration. The member may be nil.
func (s subject) site(m *symbols.Member) symbols.Site {
	return symbols.Site{File: s.file, Report: s.add, Member: m, Declared: s.at}
}

// writtenType checks a type in a declaration, where var means nothing.
func (s subject) writtenType(scope *symbols.Scope, m *symbols.Member, ref *syntax.TypeRef) *symbols.Type {
	t := scope.CheckType(s.site(m), ref)
	if t.Kind == symbols.Missing && t.Name == "var" && !scope.MayLack(symbols.Entity{}, "var", false) {
		s.on(ref).report(varOutsideBody, "var can be used only for a local variable; write the type")
	}
	return t
}

func (c *checker) using(using *syntax.Using, scope *symbols.Scope) {
	if using.Target == nil {
		return
	}
	s := subject{c, c.file.Span(using.Target), using.Target.Name, ""}
	site := symbols.Site{File: c.file, Report: func(d diag.Diagnostic) {
		if d.Code != obsoleteUse { // only what is done with the name counts as a use
			c.add(d)
		}
	}}
	switch found := scope.CheckEntity(site, using.Target); {
	case using.Alias != "":
	case using.Static && found.Namespace != nil:
		s.report(usingStaticNamespace, "%s is a namespace, so leave out static", found.Namespace.FullName)
	case !using.Static && found.Type != nil && isExact(found.Type):
		s.report(usingType, "%s is a type, not a namespace; using static imports its members", found.Type)
	}
}

func (c *checker) aliases(namespace *syntax.Namespace) {
	for i, using := range namespace.Usings {
		if using.Alias == "" {
			continue
		}
		for _, earlier := range namespace.Usings[:i] {
			if earlier.Alias == using.Alias {
				s := subject{checker: c, name: using.Alias}.on(c.word(using.Start+int32(len("using")), using.Alias))
				s.report(duplicateAlias, "the alias %s is declared twice", using.Alias)
			}
		}
	}
	for _, inner := range namespace.Namespaces {
		c.aliases(inner)
	}
}

// isExact reports whether a type was found, and is declared as the real one is.
func isExact(t *symbols.Type) bool {
	return t.Kind != symbols.Missing && !t.IsApproximate() && !t.HasUnsureText()
}

// describe writes a member as a programmer would name it: Item.OnAdded(object parent).
func describe(m *symbols.Member) string {
	switch {
	case m.Parent != nil:
		role, _, _ := strings.Cut(m.Name, "_")
		return "the " + role + " accessor of " + describe(m.Parent)
	case m.Kind == symbols.Constructor:
		return m.Owner.Name + m.Signature()
	case m.Decl().Kind == syntax.Operator:
		return "the operator" + m.Signature()
	case m.Kind == symbols.Method:
		return m.Owner.Name + "." + m.Name + m.Signature()
	}
	return m.Owner.Name + "." + m.Name
}
