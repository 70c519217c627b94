package inputs

import (
	"strconv"
	"strings"

	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/sim/eval"
)

// Reproduce returns the inputs that give another run a value like v under a key. An object is described by its
// class and by what this run set on it, so what the scripts did to it since is lost.
func (r *Resolver) Reproduce(key string, of *interp.Type, v value) map[string]string {
	set := map[string]string{}
	if v.IsUnknown() {
		return set
	}
	text := formatValue(of, v)
	if text != standInText {
		set[key] = text
		return set
	}
	if of.IsValue() {
		return set
	}
	class := v.O.Type.Symbol
	switch {
	case v.O == r.player.O:
	case r.elementType(of) != nil:
		count, isKnown := r.lengthOf(of, v.O)
		if isKnown {
			set[key+countSuffix] = strconv.Itoa(count)
		}
	case class.Primitive == symbols.String:
		set[key] = eval.Quote(eval.PlainText(v))
	case class != of.Symbol && isConstructible(class):
		set[key] = "new " + class.FullName() + "()"
	}
	if r.tracked[v.O] == nil {
		return set
	}
	for _, path := range r.tracked[v.O].paths {
		for each, given := range r.config.Set {
			rest, isWithin := strings.CutPrefix(each, path)
			if isWithin && (rest == "" && given != standInText || rest != "" && strings.ContainsAny(rest[:1], ".[")) {
				set[key+rest] = given
			}
		}
	}
	return set
}

// lengthOf measures an array or a library collection, if stand-ins could fill one like it.
func (r *Resolver) lengthOf(of *interp.Type, collection *interp.Object) (count int, isKnown bool) {
	length := interp.Unknown
	switch class := collection.Type.Symbol; {
	case r.elementType(of).Primitive == symbols.Object:
	case class.Kind == symbols.Array:
		length = interp.Int(collection.Len())
	case class.Origin == symbols.Library:
		_, hasCount := class.Inherited("Count")
		if hasCount {
			length = eval.Get(r.thread, collection, "Count")
		}
	}
	return length.Int(), !length.IsUnknown() && length.Int() <= maxCount
}

func isConstructible(class *symbols.Type) bool {
	if class.Kind != symbols.Class || class.Origin == symbols.Library || len(class.Args) > 0 {
		return false
	}
	ctor := eval.DefaultConstructor(class)
	return ctor != nil && (ctor.IsImplied() || ctor.Modifiers.Has(syntax.Public))
}
