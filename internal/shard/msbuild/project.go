// Package msbuild evaluates a C# project as MSBuild does for a Release build, without running any of it.
// What it cannot evaluate gets a best guess and a cause, which is a message that names the file and line.
package msbuild

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// Options say how a project is evaluated.
type Options struct {
	Read func(path string) (string, error) // gives the decoded text of a file
	Root string                            // paths in causes are relative to it

	// Platform is the one to build for. Without it, that is the project's own default.
	Platform string
	// SkipSourceList saves reading the sources that an old-style project lists, for a caller that takes every file.
	SkipSourceList bool
}

func (o Options) load(path string, skipsSourceList bool) (*Element, error) {
	text, err := o.Read(path)
	if err != nil {
		return nil, err
	}
	if skipsSourceList && !strings.Contains(text, "Sdk") {
		text = withoutSourceList(text)
	}
	return Parse(text)
}

// Project is an evaluated project. Its paths are absolute.
type Project struct {
	Err         error // why the project's own file could not be read whole
	IsSDK       bool
	IsTest      bool
	HasSources  bool // any item adds sources
	Framework   Framework
	Symbols     Symbols
	LangVersion string   // empty when it is not known
	Usings      []string // what follows "global using" in the file that the SDK generates
	References  []string // project files
	OtherDirs   []string // the folders outside its own from which it takes sources
	Inputs      []string // the files that were read or looked for, sorted

	Dependencies Dependencies

	properties map[string]string
	rules      []compileRule
}

// Property returns the best guess at a property's last value.
func (p *Project) Property(name string) string { return p.properties[strings.ToLower(name)] }

// Evaluate reads the project at an absolute path, and all that it imports.
// One that targets several frameworks is evaluated for the first, and is unsure of the symbols in which they differ.
// Its Framework is not known if they are of different families.
func Evaluate(path string, options Options) *Project {
	const maxFrameworks = 8
	root, err := options.load(path, options.SkipSourceList)
	inputs := map[string]bool{}
	evaluateIn := func(solution map[string]string, framework string) (*Project, *evaluator) {
		globals := map[string]string{
			"configuration": "Release", "platform": options.Platform, "targetframework": framework,
		}
		maps.DeleteFunc(globals, func(_, text string) bool { return text == "" })
		maps.Copy(globals, solution)
		e := newEvaluator(path, options, globals)
		e.readFile(root, err, always)
		p := e.finish()
		maps.Copy(inputs, e.inputs)
		return p, e
	}
	evaluate := func(framework string) (*Project, value) {
		p, alone := evaluateIn(nil, framework)
		var solution map[string]string
		if alone.usesSolution {
			solution = options.solutionProperties(path)
		}
		if solution == nil {
			return p, alone.property("DefineConstants")
		}
		p, e := evaluateIn(solution, framework)
		if alone.unread != "" { // it builds only as a part of its solution
			return p, e.property("DefineConstants")
		}
		cause := options.name(path) + " is built differently alone and in " + options.name(solution["solutionpath"])
		return p, e.property("DefineConstants").or(alone.property("DefineConstants"), cause)
	}
	p, symbols := evaluate("")
	frameworks := splitList(p.Property("TargetFrameworks"))
	if len(frameworks) > 0 && p.Property("TargetFramework") == "" {
		cause := options.name(path) + " targets several frameworks"
		p, symbols = evaluate(frameworks[0])
		for _, framework := range frameworks[1:min(len(frameworks), maxFrameworks)] {
			other, otherSymbols := evaluate(framework)
			symbols = symbols.or(otherSymbols, cause)
			if other.Framework.Identifier != p.Framework.Identifier {
				p.Framework = Framework{}
			}
		}
	}
	p.Err = err
	p.Symbols = symbols.symbols()
	p.Inputs = slices.Sorted(maps.Keys(inputs))
	return p
}

// finish evaluates the items, once every file has been read.
func (e *evaluator) finish() *Project {
	p := &Project{IsSDK: e.isSDK, Framework: e.framework(), properties: maps.Clone(e.globals)}
	for key := range e.properties {
		p.properties[key] = strings.TrimSpace(unescape(e.property(key).text))
	}
	if e.property("LangVersion").cause() == "" {
		p.LangVersion = p.Property("LangVersion")
	}
	for _, group := range e.groups {
		e.readItems(p, group)
	}
	for _, target := range e.targets {
		e.readTarget(p, target)
	}
	e.addImplicitDependencies(p)
	if p.Property("LangVersion") == "" && p.Framework.Identifier == NetFramework && e.unread == "" {
		p.LangVersion = p.Framework.langVersion() // an old-style project gets the same default as the SDK's
	}
	if setting := p.Property("IsTestProject"); setting != "" {
		p.IsTest = strings.EqualFold(setting, "true")
	}
	return p
}

// Symbols are the preprocessor symbols of a build.
type Symbols struct {
	Defined   []string          // the best guess, sorted
	Unsure    map[string]string // the cause, for each symbol that may or may not be defined
	OpenCause string            // why any other symbol may be defined too
}

func (v value) symbols() Symbols {
	return Symbols{Unsure: v.unsure, OpenCause: v.openCause, Defined: sortedSet(SplitSymbols(unescape(v.text)))}
}

func sortedSet(words []string) []string { return slices.Compact(slices.Sorted(slices.Values(words))) }

// Cause says why it is not known whether a symbol is defined, or returns "".
func (s Symbols) Cause(symbol string) string {
	if slices.Contains(s.Defined, symbol) {
		return s.Unsure[symbol]
	}
	return cmp.Or(s.Unsure[symbol], s.OpenCause)
}

// WithUnsure returns s with more symbols that may or may not be defined. The best guess does not change.
func (s Symbols) WithUnsure(more []string, cause string) Symbols {
	added := map[string]string{}
	for _, symbol := range more {
		added[symbol] = cause
	}
	s.Unsure = merged(added, s.Unsure)
	return s
}

// WithAssumed returns s with more symbols that are assumed to be defined, but may not be.
func (s Symbols) WithAssumed(more []string, cause string) Symbols {
	return s.With(more...).WithUnsure(more, cause)
}

// With returns s with more symbols that are known to be defined.
func (s Symbols) With(more ...string) Symbols {
	s.Defined = sortedSet(slices.Concat(s.Defined, more))
	s.Unsure = maps.Clone(s.Unsure)
	for _, symbol := range more {
		delete(s.Unsure, symbol)
	}
	return s
}
