package flow

import (
	"slices"
	"strings"

	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/sim"
)

// maxSuggestions bounds the names that an error offers.
const maxSuggestions = 12

// choose finds the method that a request means, and all that its name could.
func choose(r *sim.Run, request Request) (*interp.Func, []Overload, error) {
	class := r.Closed(r.Class)
	refs := overloads(class, request.Method)
	if len(refs) == 0 {
		return nil, nil, errs.BadRequestf("%s has no method %s with a body%s", request.Class, request.Method, suggest(class, request.Method))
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
		chosen = slices.Index(listed, slices.MinFunc(listed, func(a, b Overload) int { return distance(a) - distance(b) }))
	}
	ref := refs[chosen]
	for _, param := range ref.TypeParams() {
		arg := param.Base()
		if param.Param.IsStruct {
			arg = r.Universe.Primitive(symbols.Int)
		}
		ref.TypeArgs = append(ref.TypeArgs, arg)
	}
	return r.Func(ref), listed, nil
}

// overloads lists the bodies that go by a name in a class. The nearest class comes first, and in it the overrides.
func overloads(class *symbols.Type, name string) []symbols.Ref {
	var refs []symbols.Ref
	for at := class; at != nil && at.Origin != symbols.Library; at = at.Base() {
		members := slices.Clone(at.Named(name))
		if name == symbols.ConstructorName {
			members = at.Constructors()
		}
		slices.SortStableFunc(members, func(a, b *symbols.Member) int { return prominence(b) - prominence(a) })
		for _, m := range members {
			for _, body := range []*symbols.Member{m, m.Getter, m.Setter} {
				ref := symbols.Ref{Member: body, In: at}
				isHidden := func(nearer symbols.Ref) bool { return nearer.Name == ref.Name && symbols.SameSignature(nearer, ref) }
				if body != nil && (body.Kind == symbols.Method || body.Kind == symbols.Constructor) && hasCode(body) && !slices.ContainsFunc(refs, isHidden) {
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

func prominence(m *symbols.Member) int {
	return interp.Bool(m.Modifiers.Has(syntax.Override)).Int()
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

// record runs a method on stand-ins, and then the callbacks that the request asks for.
func record(r *sim.Run, method *interp.Func, steering *steering) *recording {
	rec := newRecording(r, method, steering)
	class := r.Type(r.Closed(r.Class))
	rec.isWhole = r.Attempt(func() {
		r.Connect()
		args := arguments(r, class, method)
		r.Outbox = sim.Outbox{}
		rec.follow(rec.start, func() { r.Call(method, args...) })
	})
	for i := 0; i < len(rec.armed) && rec.isWhole; i++ {
		rec.isWhole = r.Attempt(func() { rec.fire(rec.armed[i]) })
	}
	return rec
}

// arguments returns what a method is run with, starting with this.
func arguments(r *sim.Run, class *interp.Type, method *interp.Func) []interp.Value {
	var args []interp.Value
	isLoader := r.IsLoader(class, method)
	switch {
	case method.IsStatic():
	case isLoader:
		args = r.LoaderArguments(class, method)
	case method.Kind != symbols.Constructor:
		args = append(args, r.Input(sim.ThisKey, class))
	case class.IsValue():
		args = append(args, interp.Value{})
	default:
		args = append(args, interp.Ref(r.Allocate(class)))
	}
	if len(args) > 0 && !class.IsValue() && (args[0].IsNull() || args[0].IsUnknown()) {
		r.Stop("there is no " + r.Class.Name + " to run the method on")
	}
	if isLoader {
		return args
	}
	return append(args, r.Arguments(method)...)
}
