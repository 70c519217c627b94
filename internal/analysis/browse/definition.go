package browse

import (
	"cmp"
	"fmt"
	"slices"
	"sort"
	"strings"
	"unicode"
	"unicode/utf16"

	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/shard/index"
)

// Definition is where a name is declared.
type Definition struct {
	src.Location
	Class  string `json:"class,omitempty" doc:"the type, or the member's; empty for a variable"`
	Member string `json:"member,omitempty"`
	Label  string `json:"label"`
}

// FindDefinitions finds where the name at a line and column is declared. A partial type gives several
// places, and so does a method whose overload cannot be told. The name of an override leads to what it overrides.
func FindDefinitions(snapshot *index.Snapshot, at src.Location, column int) (found []Definition, err error) {
	snapshot.Compilation().Inspect(func(u *model.View) {
		unit := u.Unit(at.File)
		if unit == nil {
			err = fmt.Errorf("file %s: %w", at.File, ErrNotFound)
			return
		}
		text := unit.Source.File().Text
		c := cursor{text: text, Extent: wordAt(text, offsetOf(unit.Source.File(), at.Line, column))}
		c.enter(u, unit)
		if c.part != nil && c.word() != "" {
			found = c.definitions(u.Binder)
		}
	})
	return append([]Definition{}, found...), err
}

func offsetOf(file *syntax.File, line, column int) int {
	start, _ := sort.Find(len(file.Text), func(offset int) int { return line - file.Line(int32(offset)) })
	for i, r := range file.Text[start:] {
		column -= utf16.RuneLen(r)
		if column < 1 || r == '\r' || r == '\n' {
			return start + i
		}
	}
	return len(file.Text)
}

func isNameRune(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) }

// wordAt returns the range of the name that holds an offset, or ends at it.
func wordAt(text string, offset int) syntax.Extent {
	return syntax.Extent{
		Start: int32(len(strings.TrimRightFunc(text[:offset], isNameRune))),
		End:   int32(len(text) - len(strings.TrimLeftFunc(text[offset:], isNameRune))),
	}
}

// cursor is a word of a file, and the declarations around it.
type cursor struct {
	syntax.Extent
	text   string
	part   *symbols.Part
	member *symbols.Member // nil between members
}

func (c *cursor) word() string { return c.text[c.Start:c.End] }

func (c *cursor) isIn(span syntax.Extent) bool { return span.Start <= c.Start && c.End <= span.End }

// enter finds the innermost declarations around the cursor. Outside every type it takes the file's first.
func (c *cursor) enter(u *model.View, unit *symbols.Unit) {
	for _, t := range u.Types() { // an outer type comes before those inside it
		for _, part := range t.Parts {
			if part.Unit == unit && (c.part == nil || c.isIn(part.Decl().Extent)) {
				c.part = part
			}
		}
	}
	if c.part == nil {
		return
	}
	for _, m := range c.part.Type.Members() {
		if m.Part == c.part && !m.IsImplied() && c.isIn(m.Decl().Extent) && (c.member == nil || m.Pos() <= c.Start) {
			c.member = m
		}
	}
}

func (c *cursor) definitions(binder *bind.Context) []Definition {
	if m := c.member; m != nil && m.Pos() == c.Start {
		return memberDefinitions(cmp.Or(m.Overridden(), m))
	}
	switch bound := c.boundUse(binder); {
	case bound == nil:
		return c.lookUp()
	case bound.variable != nil:
		place := src.Location{File: c.part.Unit.Source.Path, Line: c.part.Line(bound.variable.Pos)}
		return []Definition{{Location: place, Label: bound.variable.Type.String() + " " + bound.variable.Name}}
	default:
		return memberDefinitions(c.nearestOverride(*bound))
	}
}

// boundUse finds the smallest piece of code around the cursor that names the word under it.
func (c *cursor) boundUse(binder *bind.Context) (best *use) {
	if c.member == nil {
		return nil
	}
	eachUse(binder, c.member, func(at use) {
		if c.isIn(at.Extent) && c.names(at) && (best == nil || at.End-at.Start < best.End-best.Start) {
			best = &at
		}
	})
	return best
}

func (c *cursor) names(at use) bool {
	switch word := c.word(); {
	case at.variable != nil:
		return at.Extent == c.Extent && at.variable.Name == word && word != "this"
	case at.target.Kind == symbols.Constructor:
		isChain := at.Start == c.Start && (word == "base" || word == "this")
		return isChain || word == at.target.Owner.Name && !strings.ContainsAny(c.text[at.Start:c.Start], "({<")
	default: // in Map.Map, only the second word is the member
		return word == at.target.Name && (at.target.Kind == symbols.Method || at.End == c.End)
	}
}

// nearestOverride gives the code that a call runs, as far as the receiver's declared type tells.
func (c *cursor) nearestOverride(at use) *symbols.Member {
	if at.receiver == nil || at.target.Kind != symbols.Method || !at.target.IsVirtual() {
		return at.target.Member
	}
	if at.isBase {
		return c.part.Type.Base().Dispatch(at.target).Member
	}
	return at.receiver.Type().Dispatch(at.target).Member
}

// maxArity is the most type arguments that a name is tried with.
const maxArity = 8

// lookUp resolves the dotted name that ends at the cursor without binding: types, and constants that were folded away.
func (c *cursor) lookUp() []Definition {
	scope := c.part.Scope()
	if c.member != nil {
		scope = c.member.Scope()
	}
	names := c.dottedName()
	var container symbols.Entity
	for i, name := range names {
		find := func(name string, args []*symbols.Type) symbols.Entity { return scope.Within(container, name, args) }
		if i == 0 {
			find = func(name string, args []*symbols.Type) symbols.Entity { return scope.Find("", name, args) }
		}
		isLast := i == len(names)-1
		found := findAnyArity(c.part.Type, name, isLast && strings.HasPrefix(c.text[c.End:], "<"), find)
		switch {
		case isLast && found.Type != nil:
			return typeDefinitions(found.Type)
		case isLast && i == 0:
			return membersNamed(c.part.Type, name)
		case isLast:
			return membersNamed(container.Type, name)
		case !found.Found():
			return nil
		}
		container = found
	}
	return nil
}

func findAnyArity(filler *symbols.Type, name string, isGeneric bool, find func(string, []*symbols.Type) symbols.Entity) symbols.Entity {
	for arity := range maxArity + 1 {
		if found := find(name, slices.Repeat([]*symbols.Type{filler}, arity)); found.Found() && (arity > 0 || !isGeneric) {
			return found
		}
	}
	return find(name+"Attribute", nil)
}

// dottedName returns a.b.c for a cursor on c. After anything but a name, the first part is empty.
func (c *cursor) dottedName() []string {
	names := []string{c.word()}
	for start := c.Start; len(names) <= maxArity; {
		before, isDotted := strings.CutSuffix(strings.TrimRight(c.text[:start], " \t"), ".")
		if !isDotted {
			break
		}
		start = wordAt(before, len(before)).Start
		names = slices.Insert(names, 0, before[start:])
	}
	return names
}

func membersNamed(t *symbols.Type, name string) []Definition {
	for ; t != nil; t = t.Outer {
		if ref, ok := t.Inherited(name); ok {
			return memberDefinitions(ref.Owner.Named(name)...)
		}
	}
	return nil
}

func typeDefinitions(t *symbols.Type) []Definition {
	var found []Definition
	for _, part := range t.Def.Parts {
		found = append(found, Definition{Location: placeOfPart(part), Class: t.FullName(), Label: t.Kind.String() + " " + t.FullName()})
	}
	return found
}

func memberDefinitions(members ...*symbols.Member) []Definition {
	var found []Definition
	for _, m := range members {
		label := m.Owner.Name + "." + m.Name
		switch m.Kind {
		case symbols.Constructor:
			label = m.Owner.Name + m.Signature()
		case symbols.Method:
			label += m.Signature()
		}
		found = append(found, Definition{Location: placeOf(m), Class: m.Owner.FullName(), Member: m.Name, Label: label})
	}
	return found
}
