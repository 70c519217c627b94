package check

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/csharp/diag"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/shard/dialect"
)

func locatePart(part *symbols.Part) src.Location {
	return part.NameSpan().Location()
}

func isShardType(t *symbols.Type) bool {
	return t.Origin == symbols.Scripts || t.Origin == symbols.Core
}

// typesByName groups the types that the server can find by name, under that name in lower case.
func (p *pass) typesByName() map[string][]*symbols.Type {
	byName := make(map[string][]*symbols.Type, len(p.Types()))
	for _, t := range p.Types() {
		if t.Origin != symbols.Library {
			name := strings.ToLower(t.Name)
			byName[name] = append(byName[name], t)
		}
	}
	return byName
}

func (p *pass) checkTypes() {
	p.byName = p.typesByName()
	for _, types := range p.byName {
		if len(types) > 1 || len(types[0].Parts) > 1 {
			types = slices.DeleteFunc(slices.Clone(types), func(t *symbols.Type) bool { return !isShardType(t) })
			p.checkDuplicates(types)
			p.checkAmbiguity(types)
		}
	}
}

// checkDuplicates is given the types of one short name.
func (p *pass) checkDuplicates(types []*symbols.Type) {
	type identity struct {
		namespace *symbols.Namespace
		outer     *symbols.Type
		name      string
		arity     int
		origin    symbols.Origin
	}
	declarations := map[identity][]*symbols.Part{}
	for _, t := range types {
		if t.Outer == nil || !symbols.AreDuplicates(t.Outer.Parts) {
			id := identity{t.Namespace, t.Outer, t.Name, t.Arity, t.Origin}
			declarations[id] = append(declarations[id], t.Parts...)
		}
	}
	for _, parts := range declarations {
		if !symbols.AreDuplicates(parts) {
			continue
		}
		kept, repeats := splitDuplicates(parts)
		first, name := locatePart(kept), kept.Type.FullName()
		for _, part := range repeats {
			at := locatePart(part)
			finding := NewFinding(DuplicateType, at, name, fmt.Sprintf(
				"%s is declared both in %s (line %d) and in %s (line %d), so the shard will not compile. "+
					"Keep one of them, or rename one.",
				name, first.File, first.Line, at.File, at.Line))
			finding = finding.withCode(duplicateCode(parts), part.NameSpan())
			finding.Related = []src.Location{first}
			finding.Cause = fmt.Sprintf("%s repeats types of %s", path.Dir(at.File), path.Dir(first.File))
			p.add(finding)
		}
	}
}

func isPartial(part *symbols.Part) bool { return part.Header.Modifiers.Has(syntax.Partial) }

// splitDuplicates blames the declarations that the compiler does: those that lack partial if any has it, and else all
// but the first.
func splitDuplicates(parts []*symbols.Part) (kept *symbols.Part, repeats []*symbols.Part) {
	if i := slices.IndexFunc(parts, isPartial); i >= 0 {
		return parts[i], slices.DeleteFunc(slices.Clone(parts), isPartial)
	}
	return parts[0], parts[1:]
}

func duplicateCode(parts []*symbols.Part) diag.Code {
	switch {
	case slices.ContainsFunc(parts, isPartial):
		return missingPartial
	case parts[0].Type.Outer != nil:
		return duplicateInType
	}
	return duplicateInNamespace
}

func isMarkedConstructable(ctor *symbols.Member) bool {
	return ctor.Modifiers.Has(syntax.Public) && (dialect.IsConstructable(ctor) || dialect.IsAttachable(ctor))
}

func isConstructable(t *symbols.Type) bool {
	return t.Kind == symbols.Class && !t.IsAbstract() && slices.ContainsFunc(t.Constructors(), isMarkedConstructable)
}

// checkAmbiguity reports only classes that can both be asked for by name. Others share names all the time, to no harm.
func (p *pass) checkAmbiguity(types []*symbols.Type) {
	if !p.hasRule(AmbiguousName) {
		return
	}
	types = slices.DeleteFunc(types, func(t *symbols.Type) bool {
		return !dialect.IsEntity(t) || t.Arity > 0 || !isConstructable(t)
	})
	for i, t := range types {
		if i == 0 || t.FullName() == types[0].FullName() {
			continue
		}
		other := locatePart(types[0].Parts[0])
		finding := NewFinding(AmbiguousName, locatePart(t.Parts[0]), t.FullName(), fmt.Sprintf(
			"%s and %s (%s, line %d) both answer to the name %s, so [add and spawners may make either. "+
				"Rename one, with a [TypeAlias] for existing saves.",
			t.FullName(), types[0].FullName(), other.File, other.Line, t.Name))
		finding.Related = []src.Location{other}
		p.add(finding)
	}
}
