package code

import (
	"hash/maphash"
	"slices"
	"strings"

	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// Key stands for a type's header, a member's signature or a member's code. Members of one name in
// types of one short name share their keys, which can only cause a needless second look.
type Key uint64

// anyNewName is used by an answer that a new declaration anywhere could change.
const anyNewName Key = 0

var seed = maphash.MakeSeed()

func keyOf(owner, member string) Key { return Key(maphash.Comparable(seed, [2]string{owner, member})) }

func (k Key) ofCode() Key { return ^k }

// FileKey stands for the whole text of a file.
func FileKey(path string) Key { return keyOf("", path) }

// UseFile records that the current answer rests on the whole text of a place's file, as its line does.
func (p *Program) UseFile(at Place) { p.used = append(p.used, FileKey(at.File())) }

// Use records that the current answer rests on a member's signature and code.
func (p *Program) Use(m *symbols.Member) {
	if p.useSignature(m) {
		p.used = append(p.used, p.used[len(p.used)-1].ofCode())
	}
}

func (p *Program) useSignature(m *symbols.Member) bool {
	if m == nil || m.Owner.Origin == symbols.Library {
		return false
	}
	p.used = append(p.used, keyOf(m.Owner.Name, m.Decl().Name))
	return true
}

// Record runs work, and returns the keys of what it used.
func (p *Program) Record(work func()) []Key {
	mark := len(p.used)
	work()
	keys := p.used[mark:]
	p.used = p.used[:mark]
	slices.Sort(keys)
	return slices.Clone(slices.Compact(keys))
}

// Memo remembers answers about one Program, together with what they rest on. Its zero value is ready.
type Memo[K comparable, V any] struct{ answers map[K]memoized[V] }

type memoized[V any] struct {
	value V
	keys  []Key
}

// Get returns the answer for a key. While it is being computed, the answer is the zero value.
func (m *Memo[K, V]) Get(p *Program, key K, compute func() V) V {
	answer, known := m.answers[key]
	if !known {
		if m.answers == nil {
			m.answers = map[K]memoized[V]{}
		}
		m.answers[key] = answer
		answer.keys = p.Record(func() { answer.value = compute() })
		m.answers[key] = answer
	}
	p.used = append(p.used, answer.keys...)
	return answer.value
}

// Changes is a set of keys.
type Changes map[Key]bool

// Add notes what differs between two versions of a file, either of which may be nil.
func (c Changes) Add(before, after *syntax.File) {
	old, now := textsByKey(before), textsByKey(after)
	for key, text := range old {
		if now[key] != text {
			c[key] = true
		}
	}
	for key := range now {
		if _, existed := old[key]; !existed {
			c[key], c[anyNewName] = true, true
		}
	}
}

// Touch reports whether any of the keys has changed.
func (c Changes) Touch(keys []Key) bool {
	return len(c) > 0 && slices.ContainsFunc(keys, func(key Key) bool { return c[key] })
}

func textsByKey(f *syntax.File) map[Key]string {
	if f == nil {
		return nil
	}
	texts := map[Key]string{FileKey(f.Path): f.Text}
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

// Footprint lists what running a class plainly rests on: its files, those of its ancestors
// among the scripts, and the members that their code names.
func (p *Program) Footprint(t *symbols.Type) []Key {
	if t == nil || t.Origin != symbols.Scripts {
		return nil
	}
	return p.Record(func() {
		p.footprints.Get(p, t, func() struct{} {
			keys := p.Footprint(t.Base())
			for _, part := range t.Parts {
				keys = append(keys, FileKey(part.Unit.Source.Path))
				for _, key := range p.Record(func() { p.Walk(part, func(*bind.Function, syntax.Node) {}) }) {
					keys = append(keys, key, key.ofCode())
				}
			}
			p.used = append(p.used, keys...)
			return struct{}{}
		})
	})
}
