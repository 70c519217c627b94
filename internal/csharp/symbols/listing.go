package symbols

import (
	"iter"
	"maps"
	"slices"
)

// This file lists what lookups only find by name. No list has a fixed order.

// Children yields the namespaces directly inside this one.
func (n *Namespace) Children() iter.Seq[*Namespace] { return maps.Values(n.children) }

// Types yields the types that are declared directly in the namespace, by any assembly.
func (n *Namespace) Types() iter.Seq[*Type] {
	return func(yield func(*Type) bool) {
		for _, first := range n.types {
			for t := first; t != nil; t = t.sameName {
				if !yield(t) {
					return
				}
			}
		}
	}
}

// Namespace returns the namespace that this level of a scope's chain is in, or nil for a type or a method.
func (s *Scope) Namespace() *Namespace { return s.namespace }

// OwnNames lists the type parameters and the aliases that this level declares.
func (s *Scope) OwnNames() (names []string) {
	for _, param := range s.typeParams {
		names = append(names, param.Name)
	}
	if s.namespace == nil {
		return names
	}
	return slices.AppendSeq(names, maps.Keys(s.imported().aliases))
}

// ExtensionNames lists the names for which ExtensionOwners may find a class at this level.
func (s *Scope) ExtensionNames() (names []string) {
	if s.namespace == nil {
		return nil
	}
	for _, namespace := range append([]*Namespace{s.namespace}, s.imported().namespaces...) {
		names = slices.AppendSeq(names, maps.Keys(namespace.extensions))
	}
	slices.Sort(names)
	return slices.Compact(names)
}
