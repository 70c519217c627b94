package symbols

import (
	"strings"

	"artificers-scrollwork/internal/csharp/syntax"
)

// EachName visits each name in a written type that means a type or a namespace: for A.B<C[]>, those are A, C and B.
func (s *Scope) EachName(ref *syntax.TypeRef, visit func(*syntax.TypeRef, Entity)) {
	if ref == nil {
		return
	}
	s.EachName(ref.Qualifier, visit)
	s.EachName(ref.Elem, visit)
	for _, arg := range ref.Args {
		s.EachName(arg, visit)
	}
	if ref.Kind != syntax.NamedType {
		return
	}
	if found := s.resolveEntity(ref); found.Found() {
		visit(ref, found)
	}
}

// EachUsing visits a file's using directives, each with the scope in which its target is read. It loads the file.
func (u *Universe) EachUsing(source *Source, visit func(*syntax.Using, *Scope)) {
	var walk func(*syntax.Namespace, *Scope)
	walk = func(decl *syntax.Namespace, scope *Scope) {
		for name := range strings.SplitSeq(decl.Name, ".") {
			if child := scope.namespace.children[name]; child != nil {
				scope = &Scope{universe: u, origin: scope.origin, parent: scope, namespace: child}
			}
		}
		bare := *scope
		bare.imports = &noImports // a using does not see the others of its own level
		for _, using := range decl.Usings {
			visit(using, &bare)
		}
		scope.usings = decl.Usings
		for _, inner := range decl.Namespaces {
			walk(inner, scope)
		}
	}
	walk(source.File().Root, &Scope{universe: u, origin: source.Origin, namespace: u.Global})
}
