package bcl

import (
	"slices"
	"strings"

	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
)

// assemblyOf numbers the assemblies as System.Reflection.Assembly does. The built-in core counts as the core.
func assemblyOf(origin symbols.Origin) int {
	if origin == symbols.BuiltIn {
		return int(symbols.Core)
	}
	return int(origin)
}

func addAssembly(all table) {
	typesOf := func(t *thread, assembly value) []*symbols.Type {
		return slices.DeleteFunc(slices.Clone(t.Universe.Types()), func(s *symbols.Type) bool {
			return assemblyOf(s.Origin) != assemblyOf(symbols.Origin(assembly.N))
		})
	}
	all.add("System.Reflection.Assembly", map[string]native{
		"TypesOf": func(t *thread, a []value) value { return typeArray(t, typesOf(t, a[0])) },
		"Find": func(t *thread, a []value) value {
			name, _, _ := strings.Cut(notNull(t, a[1], "name").Text(), ",")
			if strings.Contains(name, "[") {
				t.MarkInexact("a search by name for an array or generic type")
			}
			simple, _, _ := strings.Cut(name[strings.LastIndexAny(name, ".+")+1:], "`")
			for _, s := range t.Universe.Types() {
				isCandidate := len(s.Name) == len(simple) && assemblyOf(s.Origin) == a[0].Int()
				if isCandidate && sameName(interp.RuntimeFullName(s), name, a[2].Bool()) {
					return typeObject(t, s)
				}
			}
			return value{}
		},
		"CallerOrigin": func(t *thread, a []value) value {
			origin := symbols.Core
			for skip, left := 0, a[0].Int(); skip < t.Depth() && left >= 0; skip++ {
				if site := t.Caller(skip); site.IsSource() {
					origin = site.Func.Origin()
					left--
				}
			}
			return interp.Int(assemblyOf(origin))
		},
	})
}
