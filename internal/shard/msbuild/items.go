package msbuild

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
)

// matchKey is the form in which paths are compared.
func matchKey(path string) string { return strings.ToLower(filepath.ToSlash(path)) }

func hasWildcard(path string) bool { return strings.ContainsAny(path, "*?") }

// pattern is a path with wildcards, split where they begin.
type pattern struct{ dir, glob string }

// fixedDir returns the deepest folder of a path that comes before any wildcard.
func fixedDir(path string) string {
	if at := strings.IndexAny(path, "*?"); at >= 0 {
		path = path[:at+1]
	}
	return filepath.Dir(path)
}

var globEscapes = strings.NewReplacer("[", `\[`, "]", `\]`, "{", `\{`, "}", `\}`)

func newPattern(path string) pattern {
	dir := strings.TrimSuffix(matchKey(fixedDir(path)), "/") + "/"
	return pattern{dir, globEscapes.Replace(strings.TrimPrefix(matchKey(path), dir))}
}

func (p pattern) matches(key string) bool {
	rest, isBelow := strings.CutPrefix(key, p.dir)
	return isBelow && doublestar.MatchUnvalidated(p.glob, rest)
}

// fileSet is what the Include, Exclude or Remove of an item names.
type fileSet struct {
	files    map[string]bool
	patterns []pattern
}

func (s *fileSet) add(path string) {
	// MSBuild takes ** for a wildcard only where it is a whole name.
	isMalformed := func(name string) bool { return name != "**" && strings.Contains(name, "**") }
	if hasWildcard(path) && !slices.ContainsFunc(strings.Split(filepath.ToSlash(path), "/"), isMalformed) {
		s.patterns = append(s.patterns, newPattern(path))
		return
	}
	if s.files == nil {
		s.files = map[string]bool{}
	}
	s.files[matchKey(path)] = true
}

func (s *fileSet) has(key string) bool {
	return s.files[key] || slices.ContainsFunc(s.patterns, func(p pattern) bool { return p.matches(key) })
}

// compileRule is one or more Compile items, which add files or remove them. Rules apply in order.
type compileRule struct {
	adds          bool
	named, except fileSet
	cause         string // why it may not apply to the files that it names
	openCause     string // why it may apply to any file
}

// Compiles reports whether the project compiles the file at an absolute path, which need not exist.
// When that cannot be decided it says yes, and gives the cause.
func (p *Project) Compiles(path string) (isCompiled bool, cause string) {
	key := matchKey(path)
	for i := range p.rules {
		s := &p.rules[i]
		if s.adds == isCompiled && cause == "" {
			continue
		}
		isNamed := s.named.has(key) && !s.except.has(key)
		switch {
		case isNamed && s.cause == "":
			isCompiled, cause = s.adds, ""
		case isNamed || s.openCause != "":
			isCompiled, cause = true, cmp.Or(cause, s.cause, s.openCause)
		}
	}
	return isCompiled, cause
}

// DescribeSources returns a text that changes whenever the answers of Compiles may.
func (p *Project) DescribeSources() string { return fmt.Sprint(p.rules) }

// splitList returns the entries of a list of items.
func splitList(list string) []string {
	var entries []string
	for entry := range strings.SplitSeq(list, ";") {
		if trimmed := strings.TrimSpace(entry); trimmed != "" {
			entries = append(entries, unescape(trimmed))
		}
	}
	return entries
}

func (e *evaluator) paths(list string) []string {
	paths := splitList(list)
	for i, path := range paths {
		paths[i] = absolute(e.dir, path)
	}
	return paths
}

// itemGroup is an ItemGroup whose evaluation is deferred until all properties have their final values.
type itemGroup struct {
	element *Element // nil for the SDK's default items
	file    string
	reached truth
}

func (e *evaluator) readItems(p *Project, group itemGroup) {
	if group.element == nil {
		e.addDefaultItems(p)
		return
	}
	e.file = group.file
	reached := group.reached.and(e.holds(group.element))
	for _, item := range group.element.Children {
		holds := reached.and(e.holds(item))
		switch {
		case holds.isFalse():
		case item.Is("Compile"):
			e.readCompileItem(p, item, holds.cause)
		case item.Is("ProjectReference"):
			e.readProjectReference(p, item)
		case item.Is("Using"):
			e.readUsing(p, item)
		default:
			e.readDependency(p, item)
		}
	}
}

func (e *evaluator) readCompileItem(p *Project, item *Element, cause string) {
	adds := item.Attribute("Include") != ""
	named := e.expand(cmp.Or(item.Attribute("Include"), item.Attribute("Remove")))
	except := e.expand(item.Attribute("Exclude"))
	next := compileRule{adds: adds, cause: cmp.Or(cause, named.cause(), except.cause()), openCause: named.cause()}
	for _, path := range e.paths(except.text) {
		next.except.add(path)
	}
	// Plain items share a rule, so that the thousands in an old-style project cost one map lookup.
	isPlain := func(s compileRule) bool { return s.cause == "" && s.except.files == nil && s.except.patterns == nil }
	last := len(p.rules) - 1
	if last < 0 || p.rules[last].adds != adds || !isPlain(p.rules[last]) || !isPlain(next) {
		p.rules = append(p.rules, next)
	}
	for _, path := range e.paths(named.text) {
		p.rules[len(p.rules)-1].named.add(path)
		if dir := fixedDir(path); adds && !isWithin(e.dir, dir) && !slices.Contains(p.OtherDirs, dir) {
			p.OtherDirs = append(p.OtherDirs, dir)
		}
	}
	p.HasSources = p.HasSources || adds
}

func isWithin(dir, path string) bool { return strings.HasPrefix(matchKey(path)+"/", matchKey(dir)+"/") }

// metadata returns an item's metadata, which is either an attribute or a child.
func (e *evaluator) metadata(item *Element, name string) value {
	for _, child := range item.Children {
		if child.Is(name) {
			return e.expand(child.Text)
		}
	}
	return e.expand(item.Attribute(name))
}

func (e *evaluator) readUsing(p *Project, item *Element) {
	removed := splitList(e.expand(item.Attribute("Remove")).text)
	p.Usings = slices.DeleteFunc(p.Usings, func(using string) bool { return slices.Contains(removed, using) })
	prefix := ""
	if alias := e.metadata(item, "Alias").text; alias != "" {
		prefix = alias + " = "
	} else if e.metadata(item, "Static").is("true") {
		prefix = "static "
	}
	for _, name := range splitList(e.expand(item.Attribute("Include")).text) {
		p.Usings = append(p.Usings, prefix+name)
	}
}
