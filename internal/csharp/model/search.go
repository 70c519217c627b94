package model

import (
	"context"
	"iter"
	"slices"
	"strings"

	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/symbols"
)

// FindReferences yields the places in the scripts and the core that name a symbol, its declarations among them.
// It binds only the code whose text has the symbol's name. It stops early when ctx ends.
func (v *View) FindReferences(ctx context.Context, wanted Symbol) iter.Seq[Reference] {
	return func(yield func(Reference) bool) {
		for refs := range v.candidates(wanted) {
			for _, ref := range refs {
				ref.IsIndirect = ref.Symbol != wanted
				if (!ref.IsIndirect || mayDispatchTo(ref.name, wanted.Member)) && !yield(ref) {
					return
				}
			}
			if ctx.Err() != nil {
				return
			}
		}
	}
}

// mayDispatchTo reports whether a virtual call runs a method when its receiver is of that method's class.
func mayDispatchTo(call bind.Name, m *symbols.Member) bool {
	if m == nil || call.Receiver == nil || call.IsBase || call.Member.Name != m.Name || !call.Member.IsVirtual() {
		return false
	}
	isReceiver := func(each *symbols.Type) bool { return each.Def == call.Receiver.Def }
	fits := m.Owner.DerivesFrom(call.Receiver) || slices.ContainsFunc(m.Owner.AllInterfaces(), isReceiver)
	return fits && m.Owner.Kind != symbols.Interface && m.Owner.Dispatch(call.Member).Member == m
}

// candidates yields the references of each declaration that may name a symbol.
func (v *View) candidates(wanted Symbol) iter.Seq[[]Reference] {
	return func(yield func([]Reference) bool) {
		if owner := wanted.Local.Member; owner != nil && !isParam(wanted.Local) {
			yield(v.ReferencesIn(owner))
			return
		}
		word := wanted.word()
		v.Compilation.ParseMentioning(word)
		isConstructor := wanted.Member != nil && wanted.Member.Kind == symbols.Constructor
		isWanted := func(text string) bool { return hasWord(text, word) || isConstructor && hasTargetTypedNew(text) }
		for part := range v.partsWhose(isWanted) {
			path := part.Unit.Source.Path
			if wanted.Member == nil && part == v.PartsIn(path)[0] && !yield(v.usingReferences(path)) {
				return
			}
			if isWanted(headerText(part)) && !yield(v.headerReferences(part)) {
				return
			}
			for _, m := range part.Type.Members() {
				if m.Part != part || m.IsImplied() {
					continue
				}
				mayConstruct := isConstructor && hasTargetTypedNew(part.Span(m.Decl()).Text())
				if (mayConstruct || mayName(m, wanted, word)) && !yield(v.ReferencesIn(m)) {
					return
				}
			}
		}
	}
}

// isParam reports whether a local is a parameter of its member, which a named argument anywhere may name.
func isParam(local Local) bool {
	return slices.ContainsFunc(local.Member.Params(), func(p symbols.Param) bool { return p.Name == local.Name })
}

// word returns a name that all code which refers to the symbol has in its text.
func (s Symbol) word() string {
	switch {
	case s.Namespace != nil:
		return s.Namespace.Name
	case s.Type != nil:
		return typeWord(s.Type)
	case s.Local.Member != nil:
		return Symbol{Member: s.Local.Member}.word()
	case s.Member == nil:
		return s.Local.Name
	case s.Member.Kind == symbols.Constructor:
		return typeWord(s.Member.Owner)
	}
	return s.Member.Name
}

const attributeSuffix = "Attribute"

func typeWord(t *symbols.Type) string {
	if t.Name == attributeSuffix {
		return t.Name
	}
	return strings.TrimSuffix(t.Name, attributeSuffix)
}

// partsMentioning yields the type declarations of the scripts and the core whose file has one of the words.
func (v *View) partsMentioning(words ...string) iter.Seq[*symbols.Part] {
	return v.partsWhose(func(text string) bool { return hasWord(text, words...) })
}

// partsWhose yields the type declarations whose file's text passes a test. It reads every file, but parses none.
func (v *View) partsWhose(isWanted func(text string) bool) iter.Seq[*symbols.Part] {
	return func(yield func(*symbols.Part) bool) {
		mentions := map[*symbols.Unit]bool{}
		for _, t := range v.Types() {
			if t.Origin != symbols.Scripts && t.Origin != symbols.Core {
				continue
			}
			for _, part := range t.Parts {
				if _, isKnown := mentions[part.Unit]; !isKnown {
					mentions[part.Unit] = isWanted(part.Unit.Source.Text())
				}
				if mentions[part.Unit] && !yield(part) {
					return
				}
			}
		}
	}
}

// MembersMentioning yields the members of the scripts and the core whose text has one of the words.
func (v *View) MembersMentioning(words ...string) iter.Seq[*symbols.Member] {
	return func(yield func(*symbols.Member) bool) {
		for part := range v.partsMentioning(words...) {
			for _, m := range part.Type.Members() {
				isOwn := m.Part == part && !m.IsImplied()
				if isOwn && hasWord(part.Span(m.Decl()).Text(), words...) && !yield(m) {
					return
				}
			}
		}
	}
}

func headerText(part *symbols.Part) string {
	decl := part.Decl()
	span := part.Span(decl)
	if len(decl.Members) > 0 {
		span.End = decl.Members[0].Start
	}
	return span.Text()
}

// mayName rules a member out by its text. Thousands of them declare Serialize and call base.Serialize, and those
// cannot mean the method of a class that they do not inherit from.
func mayName(from *symbols.Member, wanted Symbol, word string) bool {
	target := wanted.Member
	if wanted.Local.Member != nil {
		target = wanted.Local.Member
	}
	isRelated := target == nil || from.Owner.DerivesFrom(target.Owner)
	isChain := target != nil && isRelated && target.Kind == symbols.Constructor && from.Kind == symbols.Constructor
	if from == target || isChain {
		return true
	}
	span := from.Part.Span(from.Decl())
	text := span.Text()
	for at := range wordOffsets(text, word) {
		isOwnName := span.Start+int32(at) == from.Pos()
		if !isOwnName && (isRelated || !strings.HasSuffix(text[:at], "base.")) {
			return true
		}
	}
	return false
}

// hasTargetTypedNew reports whether a text has new(...), which calls a constructor without naming its type.
func hasTargetTypedNew(text string) bool {
	for at := range wordOffsets(text, "new") {
		if strings.HasPrefix(strings.TrimLeft(text[at+len("new"):], " \t\r\n"), "(") {
			return true
		}
	}
	return false
}

func hasWord(text string, words ...string) bool {
	for _, word := range words {
		for range wordOffsets(text, word) {
			return true
		}
	}
	return false
}

// wordOffsets yields each place where a text has a name, or that name followed by Attribute.
func wordOffsets(text, word string) iter.Seq[int] {
	return func(yield func(int) bool) {
		for at := 0; word != ""; at += len(word) {
			skipped := strings.Index(text[at:], word)
			if skipped < 0 {
				return
			}
			at += skipped
			if (bind.IsWordAt(text, at, word) || bind.IsWordAt(text, at, word+attributeSuffix)) && !yield(at) {
				return
			}
		}
	}
}
