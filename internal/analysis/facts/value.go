package facts

import (
	"cmp"
	"fmt"
	"math"

	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/sim"
)

// plain reads a member as an int, float64, bool or string. It is nil when that is null, unknown or absent.
func plain(r *sim.Run, o *interp.Object, base *symbols.Type, name string) any {
	ref, isFound := base.Inherited(name)
	if !isFound {
		return nil
	}
	v, of := r.GetMember(o, ref), r.Type(ref.Result())
	if of.IsTransparent() {
		// A Body is a struct around its number.
		for _, field := range of.Symbol.Fields() {
			if !field.IsStatic() {
				of = r.Type(field.Type())
			}
		}
	}
	switch p := of.Primitive; {
	case v.IsUnknown() || p == symbols.String && sim.IsUnknownText(v):
		r.MarkInexact(name + " is unknown")
	case p == symbols.Bool:
		return v.Bool()
	case p.IsIntegral():
		return v.Int()
	case p.IsFloating() && !math.IsNaN(v.Float()) && !math.IsInf(v.Float(), 0):
		return v.Float()
	case p == symbols.String && !v.IsNull():
		return sim.PlainText(v)
	}
	return nil
}

func compareValues(a, b any) int {
	x, isNumber := a.(int)
	if y, areNumbers := b.(int); isNumber && areNumbers {
		return cmp.Compare(x, y)
	}
	return cmp.Compare(fmt.Sprint(a), fmt.Sprint(b))
}
