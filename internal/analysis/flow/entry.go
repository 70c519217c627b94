package flow

import (
	"slices"
	"strings"

	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/sim"
)

// maxSuggestions bounds the names that an error offers.
const maxSuggestions = 12

// choose finds the method that a request means, and all that its name could.
func choose(r *sim.Run, request Request) (symbols.Ref, []Overload, error) {
	class := r.ClosedClass()
	refs := overloads(class, request.Method)
	if len(refs) == 0 {
		hint := suggest(class, request.Method)
		err := errs.BadRequestf("%s has no method %s with a body%s", request.Class, request.Method, hint)
		return symbols.Ref{}, nil, err
	}
	listed := make([]Overload, len(refs))
	for i, ref := range refs {
		listed[i] = Overload{Signature: title(ref.Member), Line: ref.Part.Line(ref.Pos())}
	}
	chosen := slices.IndexFunc(listed, func(each Overload) bool { return each.Line == request.Line })
	if request.Line == 0 || len(refs) == 1 {
		chosen = 0
	} else if chosen < 0 {
		// The file has been edited since the line was noted, so the nearest is meant.
		distance := func(each Overload) int { return max(each.Line-request.Line, request.Line-each.Line) }
		nearest := slices.MinFunc(listed, func(a, b Overload) int { return distance(a) - distance(b) })
		chosen = slices.Index(listed, nearest)
	}
	ref := refs[chosen]
	for _, param := range ref.TypeParams() {
		arg := param.Base()
		if param.Param.IsStruct {
			arg = r.View.Primitive(symbols.Int)
		}
		ref.TypeArgs = append(ref.TypeArgs, arg)
	}
	return ref, listed, nil
}

// overloads lists the bodies that go by a name in a class. The nearest class comes first, and in it the overrides.
func overloads(class *symbols.Type, name string) []symbols.Ref {
	var refs []symbols.Ref
	for at := class; at != nil && at.Origin != symbols.Library; at = at.Base() {
		members := slices.Clone(at.Named(name))
		if name == symbols.ConstructorName {
			members = at.Constructors()
		}
		slices.SortStableFunc(members, func(a, b *symbols.Member) int { return overrideRank(b) - overrideRank(a) })
		for _, m := range members {
			for _, body := range []*symbols.Member{m, m.Getter, m.Setter} {
				ref := symbols.Ref{Member: body, In: at}
				hides := func(nearer symbols.Ref) bool {
					return nearer.Name == ref.Name && symbols.SameSignature(nearer, ref)
				}
				isCallable := body != nil && (body.Kind == symbols.Method || body.Kind == symbols.Constructor)
				if isCallable && hasCode(body) && !slices.ContainsFunc(refs, hides) {
					refs = append(refs, ref)
				}
			}
		}
		if name == symbols.ConstructorName {
			break
		}
	}
	return refs
}

func overrideRank(m *symbols.Member) int {
	if m.Modifiers.Has(syntax.Override) {
		return 1
	}
	return 0
}

// suggest offers the methods whose names are like a wrong one, or else the class's own.
func suggest(class *symbols.Type, wrong string) string {
	var own, alike []string
	for at := class; at != nil; at = at.Base() {
		for _, m := range at.Members() {
			if m.Kind != symbols.Method || !hasCode(m) {
				continue
			}
			if strings.Contains(strings.ToLower(m.Name), strings.ToLower(wrong)) && !slices.Contains(alike, m.Name) {
				alike = append(alike, m.Name)
			} else if at == class && !slices.Contains(own, m.Name) {
				own = append(own, m.Name)
			}
		}
	}
	if len(alike) == 0 {
		alike = own
	}
	if len(alike) == 0 {
		return ""
	}
	return "; try " + strings.Join(alike[:min(len(alike), maxSuggestions)], ", ")
}
