package model

import (
	"hash/fnv"
	"slices"

	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// Key stands for a type's header, a member's signature or a member's code. Members of one name in
// types of one short name share their keys, which can only cause a needless second look.
type Key uint64

// anyNewName is used by an answer that a new declaration anywhere could change.
const anyNewName Key = 0

// keyOf gives the same key in every process, so that keys can be stored.
func keyOf(owner, member string) Key {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(owner + "\x00" + member)) // cannot fail
	return Key(hash.Sum64())
}

func (k Key) ofCode() Key { return ^k }

// FileKey stands for the whole text of a file.
func FileKey(path string) Key { return keyOf("", path) }

// UseFile records that the current answer rests on the whole text of a file, as a line number does.
func (v *View) UseFile(path string) { v.used = append(v.used, FileKey(path)) }

// Use records that the current answer rests on a member's signature and code.
func (v *View) Use(m *symbols.Member) {
	if v.useSignature(m) {
		v.used = append(v.used, v.used[len(v.used)-1].ofCode())
	}
}

func (v *View) useSignature(m *symbols.Member) bool {
	if m == nil || m.Owner.Origin == symbols.Library {
		return false
	}
	v.used = append(v.used, keyOf(m.Owner.Name, m.Decl().Name))
	return true
}

// Record runs work, and returns the keys of what it used.
func (v *View) Record(work func()) []Key {
	mark := len(v.used)
	v.recordings++
	work()
	v.recordings--
	keys := v.used[mark:]
	v.used = v.used[:mark]
	slices.Sort(keys)
	return slices.Clone(slices.Compact(keys))
}

// Memo remembers answers about one View, together with what they rest on. Its zero value is ready.
type Memo[K comparable, V any] struct{ answers map[K]memoized[V] }

type memoized[V any] struct {
	value V
	keys  []Key
}

// Get returns the answer for a key. While it is being computed, the answer is the zero value.
func (m *Memo[K, V]) Get(v *View, key K, compute func() V) V {
	answer, known := m.answers[key]
	if !known {
		if m.answers == nil {
			m.answers = map[K]memoized[V]{}
		}
		m.answers[key] = answer
		answer.keys = v.Record(func() { answer.value = compute() })
		m.answers[key] = answer
	}
	if v.recordings > 0 {
		v.used = append(v.used, answer.keys...)
	}
	return answer.value
}

// Footprint lists what running a class plainly rests on: its files, those of its ancestors
// among the scripts, and the members that their code names.
func (v *View) Footprint(t *symbols.Type) []Key {
	if t == nil || t.Origin != symbols.Scripts {
		return nil
	}
	return v.Record(func() {
		v.footprints.Get(v, t, func() struct{} {
			keys := v.Footprint(t.Base())
			for _, part := range t.Parts {
				keys = append(keys, FileKey(part.Unit.Source.Path))
				for _, key := range v.Record(func() { v.Walk(part, func(*bind.Function, syntax.Node) {}) }) {
					keys = append(keys, key, key.ofCode())
				}
			}
			v.used = append(v.used, keys...)
			return struct{}{}
		})
	})
}
