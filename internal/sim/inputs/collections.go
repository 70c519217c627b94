package inputs

import (
	"slices"
	"strconv"

	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/sim/eval"
)

// elementType returns what an array or library collection holds, and nil for any other type.
func (r *Resolver) elementType(of *interp.Type) *interp.Type {
	t := of.Symbol
	if t.Kind == symbols.Array {
		return of.Elem
	}
	if t.Origin != symbols.Library || t.Primitive == symbols.String ||
		!t.AssignableTo(r.thread.Universe.Known("System.Collections.IEnumerable")) {
		return nil
	}
	if len(t.Args) == 0 {
		return r.thread.Known("System.Object")
	}
	return of.Arg(len(t.Args) - 1)
}

func (r *Resolver) count(key string, fallback int) int {
	number := r.thread.Known("System.Int32")
	count, isGiven := r.given(key, number)
	if !isGiven {
		count = interp.Int(fallback)
	}
	if count.N < 0 || count.N > maxCount {
		r.reject(errs.BadInputf("%s must be from 0 to %d", key, maxCount))
	}
	if r.muted == 0 {
		r.add(Input{Key: key, Type: "int", Value: formatValue(number, count), Kind: CountInput, IsSet: isGiven})
	}
	return count.Int()
}

// listLength offers the length of a collection that a constructor left. Setting it makes a stand-in of that length.
func (r *Resolver) listLength(key string, of *interp.Type, v value) {
	element := r.elementType(of)
	hasTypedElements := element != nil && element.Primitive != symbols.Object
	if !hasTypedElements || !eval.IsObject(v) || of.IsValue() || r.isListed[key+countSuffix] {
		return
	}
	length := interp.Int(v.O.Len())
	if v.O.Type.Symbol.Kind != symbols.Array {
		if v.O.Type.Symbol.Origin != symbols.Library {
			return // a script's own Count could do anything
		}
		length = eval.Get(r.thread, v.O, "Count")
	}
	key += countSuffix
	if _, isSet := r.config.Set[key]; !length.IsUnknown() {
		r.add(Input{Key: key, Type: "int", Value: strconv.Itoa(length.Int()), Kind: CountInput, IsSet: isSet})
	}
}

// collection makes a collection of stand-ins. One of plain objects starts empty, since nothing says what it holds.
func (r *Resolver) collection(key string, of *interp.Type) value {
	element, t := r.elementType(of), of.Symbol
	fallback := defaultCount
	if element.Primitive == symbols.Object || depthOf(key) >= maxPathDepth-1 {
		fallback = 0
	}
	count := r.count(key+countSuffix, fallback)
	next := func(i int) value { return r.Input(key+"["+strconv.Itoa(i)+"]", element) }
	if t.Kind == symbols.Array {
		side := min(count, maxCount/(t.Rank*t.Rank*t.Rank*t.Rank))
		made := r.thread.NewArray(element, slices.Repeat([]int{side}, t.Rank)...)
		for i := range made.Len() {
			r.thread.SetElement(made, i, next(i))
		}
		return interp.Ref(made)
	}
	source, err := r.config.Compiler.Compile(r.scope(), "[]", t)
	if err != nil {
		r.thread.Note("there is no stand-in for " + key + " of type " + t.String())
		return interp.Unknown
	}
	made := r.thread.Call(source)
	for i := range count {
		r.addTo(made, key, i, next(i))
	}
	return made
}

// addTo adds an element by whichever method the collection has. A dictionary's key is a stand-in too.
func (r *Resolver) addTo(collection value, key string, i int, element value) {
	class := collection.O.Type
	if add := class.Method("Add", "*", "*"); add != nil {
		index := interp.Int(i)
		if keyType := add.ParamType(0); keyType.Primitive == symbols.String {
			index = r.thread.NewString("Text " + strconv.Itoa(i+1))
		} else if !keyType.Primitive.IsIntegral() {
			index = r.Input(key+".Keys["+strconv.Itoa(i)+"]", keyType)
		}
		// Stand-ins for keys may be equal, and then the dictionary is shorter.
		r.thread.Try(func() { r.thread.Call(add, collection, index, element) })
		return
	}
	for _, name := range []string{"Add", "Enqueue", "Push", "AddLast"} {
		if add := class.Method(name, "*"); add != nil {
			r.thread.Try(func() { r.thread.Call(add, collection, element) })
			return
		}
	}
}
