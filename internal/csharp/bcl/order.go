package bcl

import (
	"cmp"
	"slices"

	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
)

func addOrder(all table) {
	all.add("System.Runtime.Keys", map[string]native{"Compare": compareKeys, "SortNumbers": sortNumbers})
	all["System.Linq.Ordered`1.StableOrder"] = stableOrder
}

// comparesAsInt64 reports whether a type's values are ordered, and told apart, by their bits as an int64.
func comparesAsInt64(of *class) bool {
	return of.Primitive.IsIntegral() && of.Primitive != symbols.ULong || of.Symbol.IsLibrary("System", "TimeSpan")
}

// compareKeys is Comparer<T>.Default.Compare.
func compareKeys(t *thread, a []value) value {
	of, x, y := t.Callee().TypeArg(0), a[0], a[1]
	switch typed := rulesOf(t, of).typedCompare; {
	case comparesAsInt64(of):
		return interp.Int(cmp.Compare(x.N, y.N))
	case typed != nil && isHeldByValue(of):
		return t.Call(of.Override(typed), x, y)
	case typed != nil && !x.IsNull() && !y.IsNull():
		return t.CallVirtual(typed, x, y)
	}
	return t.Call(t.Known("System.Collections.Comparer").Method("CompareDefault", "*", "*"), t.Box(of, x), t.Box(of, y))
}

// sortNumbers sorts part of an array of integers with Go's sort, since equal ones cannot be told apart.
// For other element types it returns false, and the C# introsort runs.
func sortNumbers(t *thread, a []value) value {
	if !comparesAsInt64(t.Callee().TypeArg(0)) {
		return interp.Bool(false)
	}
	t.ChangeElements(checkedArray(t, a[0], a[1], a[2]), a[1].Int(), a[2].Int(), func(elements []value) {
		slices.SortFunc(elements, func(x, y value) int { return cmp.Compare(x.N, y.N) })
	})
	return interp.Bool(true)
}

func stableOrder(t *thread, a []value) value {
	order := make([]int, a[0].Int())
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(x, y int) int {
		result := t.Invoke(a[1], interp.Int(x), interp.Int(y))
		if result.IsUnknown() {
			t.MarkInexact("an unknown value decided an order")
		}
		return result.Int()
	})
	return intArray(t, order)
}
