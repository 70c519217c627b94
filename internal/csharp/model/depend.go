package model

// An answer about the program depends on keys. The View records them while the answer is computed, and Diff lists
// the keys that a save has changed. Keys are made of short names, since a new declaration can change what a name
// means without touching what it meant before. Two things that share a key can only cause a needless second look.

import (
	"slices"
	"strings"

	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// Key stands for a part of the program that an answer can depend on.
type Key uint64

// anyDeclaration is used by an answer that a change to any declaration could change, as an unknown name is.
const anyDeclaration Key = 0

// keyOf gives the same key in every process, so that keys can be stored.
// It is FNV-1a, written out because hash/fnv would copy each name to the heap.
func keyOf(owner, name string) Key {
	const offsetBasis, prime = 14695981039346656037, 1099511628211
	hash := Key(offsetBasis)
	for _, text := range [...]string{owner, "\x00", name} {
		for i := range len(text) {
			hash = (hash ^ Key(text[i])) * prime
		}
	}
	return hash
}

// nameKey stands for the declarations of a name, without their code: namespaces, types, and members that are not
// private. A type's also covers the members that code reaches without their name, and its overrides.
func nameKey(name string) Key { return keyOf(".", name) }

// privateKey stands for the declarations of a type's private members, which only its own code can name.
func privateKey(owner string) Key { return keyOf(owner, "") }

// codeKey stands for the whole text of a type's members of one name.
func codeKey(owner, member string) Key { return keyOf(owner, member) }

// FileKey stands for the whole text of a file.
func FileKey(path string) Key { return keyOf("", path) }

// UseFile records that the current answer depends on the whole text of a file, as a line number does.
func (v *View) UseFile(path string) { v.used = append(v.used, FileKey(path)) }

// Use records that the current answer depends on a member's declaration and text.
func (v *View) Use(m *symbols.Member) {
	v.collect(func(c *collector) { c.addCode(m) })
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

// Memo remembers answers about one View, together with what they depend on. Its zero value is ready.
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

// Footprint lists what running a class directly depends on: its files, those of its ancestors
// among the scripts, and the members that their code names.
func (v *View) Footprint(t *symbols.Type) []Key {
	if t == nil || t.Origin != symbols.Scripts {
		return nil
	}
	return v.Record(func() {
		v.footprints.Get(v, t, func() struct{} {
			inherited := v.Footprint(t.Base())
			v.used = append(v.used, inherited...)
			for _, part := range t.Parts {
				v.UseFile(part.Unit.Source.Path)
				v.Walk(part, func(_ *bind.Function, node syntax.Node) {
					if m := memberOf(node).Member; m != nil && m.Owner.Origin != symbols.Library {
						v.used = append(v.used, codeKey(m.Owner.Name, m.Decl().Name))
					}
				})
			}
			return struct{}{}
		})
	})
}

// memberOf returns the member that a bound node names, if any.
func memberOf(node syntax.Node) symbols.Ref {
	switch n := node.(type) {
	case *bind.Call:
		return n.Method
	case *bind.MethodValue:
		return n.Method
	case *bind.New:
		return n.Ctor
	case *bind.Field:
		return n.Field
	case *bind.Property:
		return n.Property
	}
	return symbols.Ref{}
}

// collector turns bound code into keys. It looks at each type and member once.
type collector struct {
	binder    *bind.Context
	keys      []Key
	types     map[*symbols.Type]bool
	members   map[*symbols.Member]bool
	constants map[*symbols.Member]bool
}

// collect adds the keys that work collects to those of the current answer.
func (v *View) collect(work func(*collector)) {
	var c *collector
	if last := len(v.spareCollectors) - 1; last >= 0 {
		c, v.spareCollectors = v.spareCollectors[last], v.spareCollectors[:last]
	} else {
		c = &collector{
			binder: v.Binder, types: map[*symbols.Type]bool{},
			members: map[*symbols.Member]bool{}, constants: map[*symbols.Member]bool{},
		}
	}
	work(c)
	if v.recordings > 0 {
		v.used = append(v.used, c.keys...)
	}
	c.keys = c.keys[:0]
	clear(c.types)
	clear(c.members)
	clear(c.constants)
	v.spareCollectors = append(v.spareCollectors, c)
}

// addType adds a type's header, and those of the types that it mentions, inherits from or is nested in.
func (c *collector) addType(t *symbols.Type) {
	if t == nil || t.Primitive != symbols.NotPrimitive || c.types[t] {
		return
	}
	c.types[t] = true
	if t.Kind == symbols.Missing {
		c.keys = append(c.keys, anyDeclaration)
		return
	}
	c.keys = append(c.keys, nameKey(t.Name)) // also for a library's type, which a script's may come to hide
	c.addType(t.Elem)
	for _, arg := range t.Args {
		c.addType(arg)
	}
	if t.Def.Origin == symbols.Library && t.Kind != symbols.TypeParam {
		return
	}
	c.addType(t.Outer)
	c.addType(t.Def.Base())
	for _, each := range t.Def.Interfaces() {
		c.addType(each)
	}
	if t.Kind == symbols.Struct { // assigning it means assigning all that it holds
		for _, field := range t.Def.Fields() {
			c.addType(field.Type())
		}
	}
	if t.Kind == symbols.Delegate {
		c.addDeclaration(t.Named("Invoke")[0])
	}
}

// addDeclaration adds a member's name, and the types in its signature and in those of its overloads.
func (c *collector) addDeclaration(m *symbols.Member) {
	if m == nil || c.members[m] {
		return
	}
	c.members[m] = true
	if m.Parent != nil {
		c.addDeclaration(m.Parent)
		return
	}
	c.addType(m.Owner)
	if m.Kind != symbols.Constructor && !strings.HasPrefix(m.Name, "op_") {
		c.keys = append(c.keys, nameKey(m.Name))
	}
	if m.Owner.Origin == symbols.Library {
		return
	}
	for _, overload := range m.Owner.Named(m.Name) {
		c.addType(overload.Type())
		for _, param := range overload.Params() {
			c.addType(param.Type)
		}
	}
}

// addCode adds a member's text, and the private members that it can name.
func (c *collector) addCode(m *symbols.Member) {
	if m != nil && m.Owner.Origin != symbols.Library {
		c.addDeclaration(m)
		c.addPrivate(m.Owner)
		c.keys = append(c.keys, codeKey(m.Owner.Name, m.Decl().Name))
	}
}

func (c *collector) addPrivate(t *symbols.Type) {
	for ; t != nil; t = t.Outer {
		c.keys = append(c.keys, privateKey(t.Name))
	}
}

// addFolded adds members that left no node in a function, and those that were folded into them in turn.
func (c *collector) addFolded(members []*symbols.Member) {
	for queue := slices.Clip(members); len(queue) > 0; queue = queue[1:] {
		if m := queue[0]; !c.constants[m] {
			c.constants[m] = true
			c.addCode(m)
			queue = append(queue, c.binder.FoldedInto(m)...)
		}
	}
}

// addNode is a Visitor that adds what one bound node depends on.
func (c *collector) addNode(fn *bind.Function, node syntax.Node) {
	if x, isExpr := node.(bind.Expr); isExpr {
		c.addType(x.Type())
	}
	if ref := memberOf(node); ref.Member != nil {
		c.addDeclaration(ref.Member)
		c.addType(ref.In)
		for _, arg := range ref.TypeArgs {
			c.addType(arg)
		}
	}
	switch n := node.(type) {
	case *bind.Block:
		if n == fn.Body {
			c.addFunction(fn)
		}
		for _, variable := range n.Vars {
			c.addType(variable.Type)
		}
	case *bind.Lambda:
		c.addFunction(n.Func)
	case *bind.IsType:
		c.addType(n.Target)
	case *bind.TypeOf:
		c.addType(n.Of)
	case *bind.Unknown:
		c.keys = append(c.keys, anyDeclaration)
	}
}

func (c *collector) addFunction(fn *bind.Function) {
	c.addFolded(fn.Folded)
	c.addType(fn.Result)
	for _, param := range fn.Params {
		c.addType(param.Type)
	}
	for _, qualifier := range fn.Qualifiers {
		c.addType(qualifier)
	}
}
