package bcl

import (
	"slices"

	"artificers-scrollwork/internal/csharp/interp"
)

func addDelegate(all table) {
	last := func(d value) interp.Delegate { return d.InvocationList()[len(d.InvocationList())-1] }
	all.add("System.Delegate", map[string]native{
		"Combine": combineDelegates,
		"Remove":  removeDelegate,
		"Equals": func(_ *thread, a []value) value {
			isSameType := !a[1].IsNull() && a[0].O.Type == a[1].O.Type
			return interp.Bool(isSameType && sameCalls(a[0].InvocationList(), a[1].InvocationList()))
		},
		"GetInvocationList": func(t *thread, a []value) value {
			return arrayOf(t, t.Known("System.Delegate"), a[0].InvocationList(), func(d interp.Delegate) value {
				return t.NewDelegate(a[0].O.Type, d)
			})
		},
		"get_AssignsOutside": func(_ *thread, a []value) value {
			lambda := last(a[0]).Func.Lambda()
			return interp.Bool(lambda != nil && lambda.AssignsOutside)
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
			// A lambda has no member, so return Invoke: calling it on Target, which is the delegate, runs the lambda.
			invoke, _ := a[0].O.Type.Symbol.Inherited("Invoke")
			return t.Wrap(t.Known("System.Reflection.LambdaInfo"), invoke)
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
