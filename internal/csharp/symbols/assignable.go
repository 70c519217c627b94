package symbols

import "artificers-scrollwork/internal/csharp/syntax"

// maxVarianceDepth bounds the comparison of type arguments, which need not end for contravariant types.
const maxVarianceDepth = 16

// AssignableTo reports whether a value of the type is also a target: by identity, inheritance,
// boxing or variance.
func (t *Type) AssignableTo(target *Type) bool { return assignable(t.Plain, target.Plain, 0) }

func assignable(from, to *Type, depth int) bool {
	switch {
	case from == to:
		return true
	case depth > maxVarianceDepth:
		return false
	case to.Primitive == Object:
		return from.Primitive != Void
	case to.Kind == Array:
		isCovariant := from.Kind == Array && from.Rank == to.Rank && from.Elem.IsReference()
		return isCovariant && assignable(from.Elem, to.Elem, depth+1)
	case to.Kind == Interface:
		return implements(from, to, depth)
	case to.Kind == Delegate && from.Def == to.Def:
		return variant(from, to, false, depth)
	}
	for at := from.Base(); at != nil; at = at.Base() {
		if at.Plain == to {
			return true
		}
	}
	return false
}

func implements(from, to *Type, depth int) bool {
	if from.Def == to.Def && variant(from, to, false, depth) {
		return true
	}
	for _, each := range from.AllInterfaces() {
		if each.Def == to.Def && variant(each.Plain, to, from.Kind == Array, depth) {
			return true
		}
	}
	return false
}

// variant compares two instances of one definition. An array's interfaces are all covariant.
func variant(from, to *Type, ofArray bool, depth int) bool {
	for i, param := range from.Def.Args {
		a, b := from.Args[i], to.Args[i]
		switch {
		case a == b:
		case (ofArray || param.Param.Variance == syntax.Out) && a.IsReference() && assignable(a, b, depth+1):
		case param.Param.Variance == syntax.In && b.IsReference() && assignable(b, a, depth+1):
		default:
			return false
		}
	}
	return true
}
