package model

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"sync"

	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// Changes is what differs between two compilations. Every cache asks it what a save has outdated.
// It is safe from any goroutine.
type Changes struct {
	Files []FileChange

	keys func() map[Key]bool
}

// FileChange is two versions of a file. Before is nil for one that was added, and After for one that was removed.
type FileChange struct{ Before, After *symbols.Source }

// Diff compares two compilations. It reads no file until a question needs its text.
func Diff(before, after *Compilation) *Changes {
	c := &Changes{}
	c.keys = sync.OnceValue(c.changedKeys)
	if before == after {
		return c
	}
	removed := make(map[string]*symbols.Source, len(before.Sources))
	for _, source := range before.Sources {
		removed[source.Path] = source
	}
	for _, source := range after.Sources {
		if old := removed[source.Path]; old != source {
			c.Files = append(c.Files, FileChange{old, source})
		}
		delete(removed, source.Path)
	}
	for _, source := range before.Sources {
		if removed[source.Path] != nil {
			c.Files = append(c.Files, FileChange{Before: source})
		}
	}
	return c
}

// Path returns the path of the file.
func (c FileChange) Path() string {
	if c.After == nil {
		return c.Before.Path
	}
	return c.After.Path
}

// KeepsOutline reports whether both versions have the same usings and type headers. It parses neither.
func (c FileChange) KeepsOutline() bool {
	return c.Before != nil && c.After != nil && c.Before.Origin == c.After.Origin &&
		bytes.Equal(syntax.Outline(c.Before.Outline), syntax.Outline(c.After.Outline))
}

// KeepsDeclarations reports whether the versions differ only inside the bodies of their members, so that the code
// of every other file means what it did.
func (c FileChange) KeepsDeclarations() bool {
	if !c.KeepsOutline() {
		return false
	}
	before, after := c.Before.File(), c.After.File()
	// Code in other files reports this one's syntax errors and undecided #ifs.
	if len(before.Diagnostics)+len(after.Diagnostics)+len(before.Unsure)+len(after.Unsure) > 0 {
		return false
	}
	return syntax.DeclarationHash(before) == syntax.DeclarationHash(after) &&
		slices.Equal(defineLine.FindAllString(before.Text, -1), defineLine.FindAllString(after.Text, -1))
}

// defineLine matches the directives that change what a body means while its text stays the same.
var defineLine = regexp.MustCompile(`#[ \t]*(?:define|undef)[ \t]+\w+`)

// Touch reports whether anything has changed that one of the keys stands for. View.Record gives the keys.
func (c *Changes) Touch(keys []Key) bool {
	if len(c.Files) == 0 {
		return false
	}
	changed := c.keys()
	return slices.ContainsFunc(keys, func(key Key) bool { return changed[key] })
}

func (c *Changes) changedKeys() map[Key]bool {
	changed := map[Key]bool{}
	for _, file := range c.Files {
		before, after := textsByKey(file.Before), textsByKey(file.After)
		for key, text := range before {
			if after[key] != text {
				changed[key] = true
			}
		}
		for key := range after {
			if _, existed := before[key]; !existed {
				changed[key], changed[anyNewName] = true, true
			}
		}
		changed[FileKey(file.Path())] = true
	}
	return changed
}

func textsByKey(source *symbols.Source) map[Key]string {
	if source == nil {
		return nil
	}
	f, texts := source.File(), map[Key]string{}
	f.Root.EachType(func(t *syntax.TypeDecl) {
		header := []string{t.Name}
		for _, base := range t.Bases {
			header = append(header, base.String())
		}
		texts[keyOf(t.Name, "")] += strings.Join(header, ",")
		for _, m := range t.Members {
			key, signatureEnd := keyOf(t.Name, m.Name), m.End
			m.EachBody(func(b syntax.Body) { signatureEnd = max(m.Start, min(signatureEnd, b.Start)) })
			texts[key] += f.Text[m.Start:signatureEnd]
			if t.Kind == syntax.Enum { // its value may count on from the members before it
				texts[key.ofCode()] = f.Text[t.Start:m.End]
			} else {
				texts[key.ofCode()] += f.Text[m.Start:m.End]
			}
		}
	})
	return texts
}
