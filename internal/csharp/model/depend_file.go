package model

import (
	"iter"
	"unicode/utf8"

	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// UseDeclarations records what decides whether a file compiles, besides its bound code: whatever it names, and the
// types in its declarations. It takes the names from the text, so that it needs no help from the checks themselves.
func (v *View) UseDeclarations(path string) {
	v.UseFile(path)
	const recentSize = 1 << 10
	var recent [recentSize]Key // spares the final sort most of the repeats
	for name := range Words(v.Unit(path).Source.File().Text) {
		if key := nameKey(name); recent[key%recentSize] != key {
			recent[key%recentSize] = key
			v.used = append(v.used, key)
		}
	}
	v.collect(func(c *collector) {
		for _, part := range v.PartsIn(path) {
			c.addType(part.Type)
			c.addPrivate(part.Type)
			c.addInheritedAbstracts(part.Type)
			for _, m := range part.Type.Members() {
				c.addDeclaration(m)
			}
			for _, other := range part.Type.Parts {
				c.keys = append(c.keys, FileKey(other.Unit.Source.Path))
			}
		}
	})
}

// addInheritedAbstracts adds the names of the members that a class must implement, unless one of its bases does.
func (c *collector) addInheritedAbstracts(t *symbols.Type) {
	for base := t.Base(); base != nil; base = base.Def.Base() {
		if !base.Def.IsAbstract() {
			continue
		}
		for _, m := range base.Def.Members() {
			if m.Modifiers.Has(syntax.Abstract) {
				c.keys = append(c.keys, nameKey(m.Name))
			}
		}
	}
}

// Words yields everything in a text that looks like an identifier, also in its comments and strings.
func Words(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		start := -1
		for i := range len(text) + 1 {
			isPart := i < len(text) && isWordByte(text[i])
			switch {
			case isPart && start < 0:
				start = i
			case !isPart && start >= 0:
				if !yield(text[start:i]) {
					return
				}
				start = -1
			}
		}
	}
}

func isWordByte(c byte) bool {
	return 'a' <= c|0x20 && c|0x20 <= 'z' || '0' <= c && c <= '9' || c == '_' || c >= utf8.RuneSelf
}
