package symbols

import "artificers-scrollwork/internal/csharp/syntax"

// PromptScope returns the scope of code that a user types: that of a script which uses some namespaces.
// Where those give a name no meaning, it means the one type outside the library that has it as its short name.
func (u *Universe) PromptScope(namespaces []string) *Scope {
	unique := &Namespace{types: map[string]*Type{}}
	isShared := map[string]bool{}
	for _, t := range u.types {
		if t.Outer != nil || t.Origin == Library || u.Lookup(t.FullName()) != t {
			continue
		}
		isShared[t.Name] = unique.types[t.Name] != nil
		unique.types[t.Name] = t
	}
	for name := range isShared {
		if isShared[name] {
			delete(unique.types, name)
		}
	}
	fallback := &Scope{universe: u, origin: Scripts, namespace: unique, parent: u.TopLevel()}
	scope := &Scope{universe: u, origin: Scripts, namespace: u.Global, parent: fallback}
	for _, name := range namespaces {
		target, _ := syntax.ParseType(name)
		scope.usings = append(scope.usings, &syntax.Using{Target: target})
	}
	return scope
}
