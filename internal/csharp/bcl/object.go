package bcl

import (
	"slices"

	"artificers-scrollwork/internal/csharp/interp"
)

func addObject(all table) {
	identity := func(_ *thread, a []value) value {
		if a[0].IsNull() {
			return value{}
		}
		return interp.Int(a[0].O.ID())
	}
	all["System.Runtime.CompilerServices.RuntimeHelpers.GetHashCode"] = identity
	all.add("System.Object", map[string]native{
		"GetType":         func(_ *thread, a []value) value { return a[0].O.Type.Object() },
		"GetHashCode":     identity,
		"MemberwiseClone": clone,
	})
	all.add("System.ValueType", map[string]native{
		"Equals": func(t *thread, a []value) value {
			x, y := a[0].O, a[1].O
			return interp.Bool(y != nil && x.Type == y.Type && sameFields(t, x.Type, x.Fields[0], y.Fields[0]))
		},
		"GetHashCode": func(t *thread, a []value) value { return interp.Int(hashFields(t, a[0].O.Type, a[0].O.Fields[0])) },
	})
}

func clone(t *thread, a []value) value { return interp.Ref(t.Clone(a[0].O)) }

// fieldTypes lists the types of a struct's instance fields, by slot.
func fieldTypes(t *thread, of *class) []*class {
	var types []*class
	for _, field := range of.Symbol.Fields() {
		if !field.IsStatic() {
			types = append(types, t.Type(field.Type().Substitute(of.Symbol.Args, nil)))
		}
	}
	return types
}

func sameFields(t *thread, of *class, x, y value) bool {
	if of.Primitive.IsIntegral() {
		return x == y
	}
	for slot, field := range fieldTypes(t, of) {
		if !same(t, field, of.Field(x, slot), of.Field(y, slot)) {
			return false
		}
	}
	return true
}

func hashFields(t *thread, of *class, v value) (sum int32) {
	if of.Primitive.IsIntegral() {
		return int32(v.N)
	}
	for slot, field := range fieldTypes(t, of) {
		sum = sum*31 + hash(t, field, of.Field(v, slot))
	}
	return sum
}

func addDelegate(all table) {
	last := func(d value) interp.Delegate { return d.InvocationList()[len(d.InvocationList())-1] }
	all.add("System.Delegate", map[string]native{
		"Combine": combineDelegates,
		"Remove":  removeDelegate,
		"Equals": func(_ *thread, a []value) value {
			return interp.Bool(!a[1].IsNull() && a[0].O.Type == a[1].O.Type && sameCalls(a[0].InvocationList(), a[1].InvocationList()))
		},
		"GetInvocationList": func(t *thread, a []value) value {
			return arrayOf(t, t.Known("System.Delegate"), a[0].InvocationList(), func(d interp.Delegate) value {
				return t.NewDelegate(a[0].O.Type, d)
			})
		},
		"get_Target": func(_ *thread, a []value) value {
			if last(a[0]).Func.Lambda() != nil {
				return a[0]
			}
			return last(a[0]).Target
		},
		"get_Method": func(t *thread, a []value) value {
			if f := last(a[0]).Func; f.Lambda() == nil {
				return memberObject(t, f.Ref)
			}
			// A lambda has no member of its own. The delegate's Invoke, on the delegate, does the same.
			invoke, _ := a[0].O.Type.Symbol.Inherited("Invoke")
			return memberObject(t, invoke)
		},
	})
}

func sameCalls(x, y []interp.Delegate) bool { return slices.EqualFunc(x, y, interp.Delegate.Equal) }

func combineDelegates(t *thread, a []value) value {
	switch {
	case a[0].IsNull():
		return a[1]
	case a[1].IsNull():
		return a[0]
	}
	return t.NewDelegate(a[0].O.Type, slices.Concat(a[0].InvocationList(), a[1].InvocationList())...)
}

func removeDelegate(t *thread, a []value) value {
	list, gone := a[0].InvocationList(), a[1].InvocationList()
	for at := len(list) - len(gone); at >= 0 && len(gone) > 0; at-- {
		if sameCalls(list[at:at+len(gone)], gone) {
			return t.NewDelegate(a[0].O.Type, slices.Concat(list[:at], list[at+len(gone):])...)
		}
	}
	return a[0]
}
