package suggest

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

type importKey struct {
	into     *syntax.Namespace
	imported *symbols.Namespace
}

// importFixes offers a using for the namespace of each of some types.
func (s *site) importFixes(types []*symbols.Type) (fixes []src.Fix) {
	if s.using != nil { // one using does not see another
		return nil
	}
	types = slices.SortedStableFunc(slices.Values(types), byLikelihood)
	var seen []*symbols.Namespace
	rivals := 0
	for _, t := range types {
		if t.Outer != nil || t.Namespace.Parent == nil || slices.Contains(seen, t.Namespace) {
			continue
		}
		seen = append(seen, t.Namespace)
		if isEveryday(t) {
			rivals++
		}
		fixes = append(fixes, s.importOf(t.Namespace))
	}
	if len(fixes) > 0 && rivals != 1 {
		fixes[0].IsUnambiguous = false
	}
	return fixes
}

// importOf returns the fix that imports a namespace. It is unambiguous unless that makes another name ambiguous.
func (s *site) importOf(n *symbols.Namespace) src.Fix {
	key := importKey{s.usingsHome(), n}
	fix, isKnown := s.file.imports[key]
	if isKnown {
		return fix
	}
	fix = s.misspeltUsingOf(n)
	if fix.Edits == nil {
		fix = unambiguousIf(!s.wouldClash(n), newFix(s.usingEdit(key.into, n.FullName), "Add using %s", n.FullName))
	}
	s.file.imports[key] = fix
	return fix
}

// misspeltUsingOf returns the fix of a using that was meant to import a namespace, if there is one.
func (s *site) misspeltUsingOf(n *symbols.Namespace) (found src.Fix) {
	s.view.EachUsing(s.file.source, func(using *syntax.Using, scope *symbols.Scope) {
		at := site{Suggester: s.Suggester, using: using, scope: scope}
		if at.isPlainUsing() && using.Target != nil && newSpeller(using.Target.String()).isNear(n.FullName) {
			if meant := at.respelledUsings(); len(meant) > 0 && meant[0] == n {
				found = at.retarget(n, len(meant) == 1)
			}
		}
	})
	return found
}

// wouldClash reports whether the file has a word that already names another type than the namespace's.
func (s *site) wouldClash(n *symbols.Namespace) bool {
	for word := range s.file.wordCounts() {
		for _, t := range s.names().types[word] {
			if t.Namespace != n || t.Outer != nil || !s.canUse(t) {
				continue
			}
			other := s.scope.Find("", word, make([]*symbols.Type, t.Arity)).Type
			if other != nil && other.Outer == nil && other.Def != t && !s.isWithin(other.Namespace) {
				return true
			}
		}
	}
	return false
}

// isWithin reports whether the error is inside a namespace, whose types then win over imported ones.
func (s *site) isWithin(n *symbols.Namespace) bool {
	for at := s.part.Type.Namespace; at != nil; at = at.Parent {
		if at == n {
			return true
		}
	}
	return false
}

// usingsHome returns the outermost declaration around the error that has usings, or else the file's top level.
func (s *site) usingsHome() *syntax.Namespace {
	for at := s.file.Root; at != nil; {
		if len(at.Usings) > 0 {
			return at
		}
		i := slices.IndexFunc(at.Namespaces, func(inner *syntax.Namespace) bool { return s.isIn(inner) })
		if i < 0 {
			break
		}
		at = at.Namespaces[i]
	}
	return s.file.Root
}

var (
	ifDirective    = regexp.MustCompile(`(?m)^\s*#\s*if\b`)
	endifDirective = regexp.MustCompile(`(?m)^\s*#\s*endif\b`)
	// preamble matches the blank lines, plain comments and definitions at the top of a file.
	preamble = regexp.MustCompile(
		`^(?:\s*(?://(?:[^/\r\n].*)?[\r\n]|/\*(?s:.*?)\*/|#\s*(?:define|undef).*))*(?:\s*\n)?`)
)

func (f *file) isConditional(offset int32) bool {
	before := f.Text[:offset]
	return len(ifDirective.FindAllString(before, -1)) > len(endifDirective.FindAllString(before, -1))
}

// compareUsings orders namespaces as editors do, with System first.
func compareUsings(a, b string) int {
	rank := func(name string) int {
		if name == "System" || strings.HasPrefix(name, "System.") {
			return 0
		}
		return 1
	}
	return cmp.Or(rank(a)-rank(b), strings.Compare(a, b))
}

// usingEdit adds a using beside the one that shares most of its name, in their order.
func (s *site) usingEdit(into *syntax.Namespace, name string) src.Edit {
	f, code := s.file.File, "using "+name+";"
	usings := slices.DeleteFunc(slices.Clone(into.Usings), func(u *syntax.Using) bool {
		return u.Target == nil || u.Global || s.file.isConditional(u.Start)
	})
	if len(usings) == 0 {
		return insert(f, int32(len(preamble.FindString(f.Text))), code+"\n\n")
	}
	narrow := func(keep func(*syntax.Using) bool) {
		if slices.ContainsFunc(usings, keep) {
			usings = slices.DeleteFunc(usings, func(u *syntax.Using) bool { return !keep(u) })
		}
	}
	root, _, _ := strings.Cut(name, ".")
	narrow(func(u *syntax.Using) bool { return u.Alias == "" && !u.Static })
	narrow(func(u *syntax.Using) bool { return firstWord(u.Target.String()) == root })
	for _, using := range slices.Backward(usings) {
		if using.Alias == "" && !using.Static && compareUsings(using.Target.String(), name) < 0 {
			return insertAfter(f, using.Extent, code)
		}
	}
	if start := usings[0].Start; startsLine(f, start) {
		return insert(f, start, code+"\n"+indentAt(f, start))
	}
	return insert(f, usings[0].Start, code+" ")
}

// respelledUsings lists the namespaces whose names differ from a using's in one part, and by little.
func (s *site) respelledUsings() (meant []*symbols.Namespace) {
	written := s.using.Target.String()
	parts, nearest := strings.Split(written, "."), len(written)
	for _, n := range s.names().namespaces {
		if n.FullName == written {
			return nil
		}
		if !newSpeller(written).isNear(n.FullName) {
			continue
		}
		isNear := func(a, b string) bool { return a == b || newSpeller(a).isNear(b) }
		d := distance(written, n.FullName)
		if d <= nearest && slices.EqualFunc(parts, strings.Split(n.FullName, "."), isNear) {
			if d < nearest {
				meant, nearest = nil, d
			}
			meant = append(meant, n)
		}
	}
	return meant
}

// retarget makes the using name another namespace. One that the file imports already is not imported twice.
func (s *site) retarget(n *symbols.Namespace, isOnly bool) src.Fix {
	target := s.using.Target
	fix := newFix(src.Edit{Span: s.file.Span(target), New: n.FullName}, "Did you mean %s?", n.FullName)
	return unambiguousIf(isOnly && isSlip(target.String(), n.FullName) && !s.file.uses(n), fix)
}

func (f *file) uses(n *symbols.Namespace) bool {
	return slices.ContainsFunc(f.Root.Usings, func(u *syntax.Using) bool {
		return u.Alias == "" && u.Target != nil && u.Target.String() == n.FullName
	})
}

// unknownUsing mends a using of a namespace that is misspelt, has moved or is gone.
func (s *site) unknownUsing() (fixes []src.Fix) {
	meant := s.respelledUsings()
	for _, n := range meant {
		fixes = append(fixes, s.retarget(n, len(meant) == 1))
	}
	if len(meant) == 0 {
		for _, n := range s.successors() {
			edit := src.Edit{Span: s.file.Span(s.using.Target), New: n.FullName}
			fixes = append(fixes, newFix(edit, "Use %s in its place", n.FullName))
		}
	}
	return append(fixes, newFix(remove(s.file.File, s.using.Extent), "Remove this using"))
}

// successors lists the namespaces that may have taken the place of a using's: those with the same last name, and the
// one that has most of the types that the file names but cannot see.
func (s *site) successors() (found []*symbols.Namespace) {
	if len(s.file.parts) == 0 {
		return nil
	}
	inside := site{Suggester: s.Suggester, scope: s.file.parts[0].Scope()}
	root := firstWord(s.using.Target.String())
	votes := map[*symbols.Namespace]int{}
	for word := range s.file.wordCounts() {
		for _, t := range s.names().types[word] {
			isKin := t.Outer == nil && t.Namespace.Parent != nil && firstWord(t.Namespace.FullName) == root
			if isKin && !inside.scope.Find("", word, make([]*symbols.Type, t.Arity)).Found() && inside.canUse(t) {
				votes[t.Namespace]++
			}
		}
	}
	const sameName = 1000
	for n := range votes {
		if n.Name == s.using.Target.Name {
			votes[n] += sameName
		}
	}
	found = slices.SortedFunc(maps.Keys(votes), func(a, b *symbols.Namespace) int {
		return cmp.Or(votes[b]-votes[a], strings.Compare(a.FullName, b.FullName))
	})
	// One word may be a member's name, or part of a comment.
	if len(found) == 0 || votes[found[0]] < 2 {
		return nil
	}
	return found[:1]
}
