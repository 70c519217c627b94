package symbols

// A name that cannot be found is an error only if nothing that we lack could declare it. This file decides that.
//
// A missing reference is known by its name at most. It may declare any namespace outside the shard's own, and may add
// types to the less common namespaces of .NET, as packages do. It is taken to add nothing to the shard's namespaces or
// to those that every file imports, or one missing package would hide every misspelt type. So a file is affected only
// if it imports a namespace that is unknown, or one that such a reference may add to.

import (
	"slices"
	"strings"

	"artificers-scrollwork/internal/csharp/syntax"
)

// Gaps says how the sources of a universe fall short of what the real compiler is given. The zero value has none.
type Gaps struct {
	Missing        []string // the names of the assemblies and packages that could not be had
	HasUnlisted    bool     // there may be others, of which not even the name is known
	MayExtendShard bool     // one may have been built for this shard, with namespaces inside the shard's
	IsGenerated    bool     // the build may generate types, and members of partial types
	HasNoCore      bool     // the sources are a part of some shard, and a small core stands in for the rest

	IsOtherVersion bool // the library is not of the target's version of .NET
	IsNewerVersion bool // the target's is newer, and may have anything more
	// Possible is another version of the library, any of whose names the target may have too. It may be nil.
	Possible interface{ All() []*Source }
}

// NewCheckingUniverse is NewUniverse for finding compile errors. Its library has .NET's real signatures, and no code.
// With nil gaps it is NewUniverse.
func NewCheckingUniverse(sources []*Source, gaps *Gaps) *Universe {
	u := NewUniverse(sources)
	u.gaps = gaps
	return u
}

// IsChecking reports whether the universe is for finding compile errors, rather than for running.
func (u *Universe) IsChecking() bool { return u.gaps != nil }

// Gaps returns what the universe lacks.
func (u *Universe) Gaps() Gaps {
	if u.gaps == nil {
		return Gaps{}
	}
	return *u.gaps
}

// Equal reports whether two sets of gaps, either of which may be nil, excuse the same errors.
func (g *Gaps) Equal(other *Gaps) bool {
	if g == nil || other == nil {
		return g == other
	}
	flags := func(g *Gaps) [6]bool {
		return [...]bool{
			g.HasUnlisted, g.MayExtendShard, g.IsGenerated, g.HasNoCore, g.IsOtherVersion, g.IsNewerVersion,
		}
	}
	return flags(g) == flags(other) && g.Possible == other.Possible && slices.Equal(g.Missing, other.Missing)
}

func (g Gaps) lacksReferences() bool { return len(g.Missing) > 0 || g.HasUnlisted || g.IsGenerated }

// MayLack reports whether a type or namespace that was not found may exist all the same, so that it is no error.
// The name was looked for in a container, or from this scope outwards if the container is the zero Entity.
// mayBeNamespace says whether a namespace would fit where the name stands: as A does in "using A;", in the type A.B
// and in the expression A.B.C, but not in the expression A.B.
func (s *Scope) MayLack(container Entity, name string, mayBeNamespace bool) bool {
	switch {
	case s.origin <= BuiltIn: // such code is not checked, and may use references that the shard does not have
		return true
	case container.Type != nil:
		return container.Type.MayLackMember(name)
	case container.Namespace != nil:
		return s.universe.mayLackIn(container.Namespace, name, mayBeNamespace)
	}
	for at := s; at != nil; at = at.parent {
		if at.Type != nil && at.Type.MayLackMember(name) {
			return true
		}
	}
	return s.mayImport(name, mayBeNamespace)
}

// MayLackRef is MayLack for the first name in a written type that cannot be found. It ignores type arguments.
func (s *Scope) MayLackRef(ref *syntax.TypeRef, mayBeNamespace bool) bool {
	switch {
	case ref == nil || ref.Kind != syntax.NamedType:
		return false
	case ref.Qualifier == nil:
		return s.MayLack(Entity{}, ref.Name, mayBeNamespace)
	}
	container := s.resolveEntity(ref.Qualifier)
	if !container.Found() || container.Type != nil && container.Type.Kind == Missing {
		return s.MayLackRef(ref.Qualifier, true)
	}
	return s.MayLack(container, ref.Name, mayBeNamespace)
}

// MayLackExtension reports whether an extension method of a name may be in reach, besides those that are known.
func (s *Scope) MayLackExtension(name string) bool { return s.mayImport(name, false) }

// MayLackValue reports whether a simple name that is no type may mean a member that is not known: one of a type around
// the scope, or one that "using static" imports.
func (s *Scope) MayLackValue(name string) bool {
	for at := s; at != nil; at = at.parent {
		if at.Type != nil && at.Type.MayLackMember(name) {
			return true
		}
		for _, using := range at.ownUsings() {
			if using.Static && at.mayImportThrough(using, name) {
				return true
			}
		}
	}
	return false
}

func (s *Scope) mayImport(name string, mayBeNamespace bool) bool {
	for at := s; at != nil; at = at.parent {
		if at.namespace != nil && s.universe.mayLackIn(at.namespace, name, mayBeNamespace) {
			return true
		}
		for _, using := range at.ownUsings() {
			if at.mayImportThrough(using, name) {
				return true
			}
		}
	}
	return false
}

// ownUsings lists the using directives of one level of a scope's chain.
func (s *Scope) ownUsings() []*syntax.Using {
	if s.parent == nil {
		return slices.Concat(s.usings, s.universe.globalUsings[s.origin])
	}
	return s.usings
}

func (s *Scope) mayImportThrough(using *syntax.Using, name string) bool {
	bare := s.imported().bare
	if bare == nil || using.Target == nil || using.Alias != "" && using.Alias != name {
		return false
	}
	switch target := bare.resolveEntity(using.Target); {
	case !target.Found():
		return bare.MayLackRef(using.Target, !using.Static)
	case using.Alias != "":
		return false
	default:
		return bare.MayLack(target, name, false)
	}
}

// commonNamespaces are the parts of .NET that most files import.
var commonNamespaces = []string{
	"System", "System.Collections", "System.Collections.Generic", "System.Globalization", "System.IO", "System.Linq",
	"System.Reflection", "System.Text", "System.Text.RegularExpressions", "System.Threading", "System.Threading.Tasks",
}

// mayBeHiddenByCore reports whether the name of an imported type may mean one of a core that we lack, as Region does.
func (s *Scope) mayBeHiddenByCore(t *Type) bool {
	return t.Origin == Library && s.origin == Scripts && s.universe.gaps != nil && s.universe.gaps.HasNoCore &&
		!slices.Contains(commonNamespaces, t.Namespace.FullName)
}

// buildInfoClass is the name under which many packages generate a class with the version of the build.
const buildInfoClass = "ThisAssembly"

// mayLackIn reports whether a namespace may have another type, namespace or extension method of a name.
func (u *Universe) mayLackIn(n *Namespace, name string, mayBeNamespace bool) bool {
	g := u.Gaps()
	isLibrary := n.origins&(1<<Library) != 0
	isShards := !isLibrary && n.origins&(1<<Core|1<<Scripts) != 0
	switch {
	case g.HasNoCore || g.IsGenerated:
		return true
	case isLibrary && (g.IsNewerVersion || u.possiblyHas(n, name)):
		return true
	case !g.lacksReferences():
		return false
	case n == u.Global:
		return mayBeNamespace || name == buildInfoClass
	case isShards:
		return mayBeNamespace && g.MayExtendShard || g.lacksPartOf(qualify(n.FullName, name))
	case mayBeNamespace || !slices.Contains(commonNamespaces, n.FullName):
		return true
	}
	return n.Parent != u.Global && g.lacksPartOf(n.FullName)
}

// lacksPartOf reports whether a missing reference is named after a namespace, or after one inside it.
func (g Gaps) lacksPartOf(namespace string) bool {
	prefix := strings.ToLower(namespace) + "."
	isPart := func(name string) bool { return strings.HasPrefix(strings.ToLower(name)+".", prefix) }
	return slices.ContainsFunc(g.Missing, isPart)
}

// possibleNamespace returns the namespace of the same name in the other version of the library, or nil.
func (u *Universe) possibleNamespace(n *Namespace) *Namespace {
	if u.Gaps().Possible == nil {
		return nil
	}
	if u.possible == nil {
		u.possible = NewUniverse(u.gaps.Possible.All())
	}
	if n.Parent == nil {
		return u.possible.Global
	}
	if parent := u.possibleNamespace(n.Parent); parent != nil {
		return parent.children[n.Name]
	}
	return nil
}

func (u *Universe) possiblyHas(n *Namespace, name string) bool {
	other := u.possibleNamespace(n)
	if other == nil {
		return false
	}
	hasType := other.types[name] != nil || other.types[name+"Attribute"] != nil
	return hasType || other.children[name] != nil || other.extensions[name] != nil
}
