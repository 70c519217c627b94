package suggest

import (
	"strings"

	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// index finds the program's types, namespaces and extension methods by name. It is made from outlines alone.
type index struct {
	types      map[string][]*symbols.Type
	names      []indexedName
	nearTypes  map[string][]*symbols.Type // by the written name
	namespaces []*symbols.Namespace
	extensions map[string][]*symbols.Type // the classes that declare one of a name
}

type indexedName struct {
	name    string
	letters letters
}

func (s *Suggester) names() *index {
	if s.index != nil {
		return s.index
	}
	x := &index{
		types:     make(map[string][]*symbols.Type, len(s.view.Types())),
		nearTypes: map[string][]*symbols.Type{}, extensions: map[string][]*symbols.Type{},
	}
	seen := map[*symbols.Namespace]bool{}
	for _, t := range s.view.Types() {
		if x.types[t.Name] == nil {
			x.names = append(x.names, indexedName{t.Name, lettersOf(t.Name)})
		}
		x.types[t.Name] = append(x.types[t.Name], t)
		for n := t.Namespace; n != nil && n.Parent != nil && !seen[n]; n = n.Parent {
			seen[n] = true
			x.namespaces = append(x.namespaces, n)
		}
		if t.Outer == nil && t.Modifiers.Has(syntax.Static) {
			x.addExtensions(t)
		}
	}
	s.index = x
	return x
}

func (x *index) addExtensions(t *symbols.Type) {
	for _, part := range t.Parts {
		for _, m := range part.Header.Members {
			owners := x.extensions[m.Name]
			isExtension := len(m.Params) > 0 && m.Params[0].Modifiers.Has(syntax.This)
			if isExtension && (owners == nil || owners[len(owners)-1] != t) {
				x.extensions[m.Name] = append(owners, t)
			}
		}
	}
}

// near lists the types whose names are close to a written one.
func (x *index) near(written string) []*symbols.Type {
	types, isKnown := x.nearTypes[written]
	if isKnown {
		return types
	}
	p := newSpeller(written)
	for _, each := range x.names {
		if p.mayBeNear(each.name, each.letters) && p.isNear(each.name) {
			types = append(types, x.types[each.name]...)
		}
	}
	x.nearTypes[written] = types
	return types
}

// canUse reports whether code here may name a type, given the right using or qualifier.
func (s *site) canUse(t *symbols.Type) bool {
	holder := symbols.Entity{Namespace: t.Namespace}
	if t.Outer != nil {
		if !s.canUse(t.Outer) {
			return false
		}
		holder = symbols.Entity{Type: t.Outer}
	}
	found := s.scope.Within(holder, t.Name, make([]*symbols.Type, t.Arity)).Type
	return found != nil && found.Def == t
}

// everydayNamespaces are the parts of .NET whose types a script that names one surely means.
var everydayNamespaces = strings.Fields(`System System.Collections System.Collections.Generic System.Globalization
	System.IO System.Linq System.Reflection System.Text System.Text.RegularExpressions System.Threading.Tasks
	System.Xml`)
