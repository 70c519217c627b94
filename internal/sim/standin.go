package sim

import (
	"slices"
	"strconv"

	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// The classes that stand-ins and layouts are made of.
const (
	itemClass     = "Server.Item"
	mobileClass   = "Server.Mobile"
	playerClass   = "Server.Mobiles.PlayerMobile"
	backpackClass = "Server.Items.Backpack"
	netStateClass = "Server.Network.NetState"
	gumpClass     = "Server.Gumps.Gump"
)

const (
	countSuffix  = ".Count"
	defaultCount = 3
	// maxCount is the longest stand-in collection.
	maxCount = 10_000
	// maxSubclassesTried bounds the files that are read to find a concrete class.
	maxSubclassesTried = 40
)

// readyMade has the stand-ins for classes that scripts do not construct.
var readyMade = map[string]string{
	"Server.Map":                     "Server.Map.Felucca",
	"System.Type":                    "typeof(Server.Item)",
	"System.Reflection.PropertyInfo": `typeof(string).GetProperty("Length")`, // a property of the stand-in for object
	"System.Reflection.MemberInfo":   `typeof(string).GetProperty("Length")`, // a property of the stand-in for object
	"System.Collections.BitArray":    "new System.Collections.BitArray(1024)",
	"System.Net.IPAddress":           "System.Net.IPAddress.Loopback",
}

// standIn makes up a value of a type.
func (r *Run) standIn(key string, of *interp.Type) value {
	t := of.Symbol
	switch {
	case t.Kind == symbols.Enum:
		for _, n := range r.enumMembers(t) {
			return value{N: n}
		}
	case t.Primitive == symbols.String || t.Primitive == symbols.Object:
		return r.NewString("Text")
	case t.NullableOf() != nil:
		return r.Box(of.Elem, r.standIn(key, of.Elem))
	case t.Kind == symbols.Missing || t.IsOpen:
		r.Note("there is no stand-in for " + key + ", because the type " + t.String() + " is not available")
		return interp.Unknown
	case of.IsValue() || t.Kind == symbols.Delegate:
	case t.Origin != symbols.Library && r.playerType() != nil && t.Kind != symbols.Array && r.playerType().AssignableTo(t):
		return r.Player()
	case readyMade[t.FullName()] != "":
		return r.evaluate(nil, readyMade[t.FullName()], t)
	case r.elementType(of) != nil:
		return r.collection(key, of)
	case depthOf(key) < maxPathDepth:
		return r.object(key, t)
	}
	return value{}
}

func (r *Run) object(key string, t *symbols.Type) value {
	defer r.quietly()()
	if t.FullName() == netStateClass {
		return r.Connect()
	}
	// A gump nested in an item's class is given that item, often as a plain Item that it then casts.
	if outer := r.Class.Outer; outer != nil && depthOf(key) == 0 && key != ThisKey && t.Kind == symbols.Class && !outer.IsOpen && outer.DerivesFrom(t) {
		t = outer
	}
	class := r.concrete(t)
	if class == nil {
		return value{}
	}
	if ctor := PlainConstructor(class); class.Origin != symbols.Library || ctor != nil && !ctor.IsImplied() && ctor.Modifiers.Has(syntax.Public) {
		if made := r.constructed(r.Type(class), r.Type(class)); made != nil {
			return interp.Ref(made)
		}
	}
	if class.Origin == symbols.Library {
		r.Note("there is no stand-in for " + key + " of type " + t.String())
		return interp.Unknown
	}
	return r.Hollow(key, r.Type(class))
}

// Hollow makes an object whose members are filled as they are first read. The nearest base class
// that can be constructed is, so that an item or mobile is sound at its core.
func (r *Run) Hollow(key string, class *interp.Type) value {
	var made *interp.Object
	constructedSize := 0
	for base := class.Symbol.Base(); base != nil && made == nil; base = base.Base() {
		made, constructedSize = r.constructed(class, r.Type(base)), r.Type(base).Size()
	}
	if made == nil {
		made, constructedSize = r.Allocate(class), 0
	}
	known := r.trackedOf(made)
	known.unfilled = make([]bool, class.Size())
	for slot := constructedSize; slot < class.Size(); slot++ {
		known.unfilled[slot] = true
	}
	r.track(key, class, interp.Ref(made))
	return interp.Ref(made)
}

// PlainConstructor returns the constructor that takes no arguments, or that has a default for each.
func PlainConstructor(class *symbols.Type) *symbols.Member {
	var found *symbols.Member
	for _, ctor := range class.Constructors() {
		if params := ctor.Params(); len(params) == 0 || found == nil && params[0].IsOptional() {
			found = ctor
		}
	}
	return found
}

// constructed makes an object of a class by the plain constructor of that class or of a base. It returns nil if that fails.
func (r *Run) constructed(class, by *interp.Type) *interp.Object {
	ctor := PlainConstructor(by.Symbol)
	if ctor == nil {
		return nil
	}
	made := r.Allocate(class)
	if r.Try(func() { r.Construct(made, r.Func(symbols.Ref{Member: ctor, In: by.Symbol})) }) != nil {
		return nil
	}
	return made
}

// Construct runs a plain constructor on a new object, with the declared default of each parameter.
func (r *Run) Construct(made *interp.Object, ctor *interp.Func) {
	args := []value{interp.Ref(made)}
	for i := range ctor.Params() {
		args = append(args, value{})
		if ctor.Params()[i].IsOptional() {
			args[i+1] = r.Call(r.declaredDefault(ctor, i))
		}
	}
	r.Call(ctor, args...)
}

// declaredDefault returns the code of a parameter's default, or nil.
func (r *Run) declaredDefault(f *interp.Func, i int) *interp.Func {
	if param := f.Params()[i]; param.IsOptional() {
		return r.ExprFunc(r.Binder.Expression(f.Scope(), param.Decl.Default, f.ParamType(i).Symbol))
	}
	return nil
}

// concrete returns a class, or else the nearest of its subclasses that can be constructed, or else any concrete one.
func (r *Run) concrete(t *symbols.Type) *symbols.Type {
	if !t.IsAbstract() {
		return t
	}
	found, isKnown := r.world.standIns[t]
	if isKnown {
		return found
	}
	var candidates []*symbols.Type
	for _, class := range r.Universe.Types() {
		if class.Origin >= symbols.BuiltIn && class.Kind == symbols.Class && !class.IsAbstract() && !class.IsOpen && class.AssignableTo(t) {
			candidates = append(candidates, class)
		}
	}
	slices.SortStableFunc(candidates, func(a, b *symbols.Type) int { return ancestors(a) - ancestors(b) })
	candidates = candidates[:min(len(candidates), maxSubclassesTried)]
	if i := slices.IndexFunc(candidates, func(class *symbols.Type) bool { return PlainConstructor(class) != nil }); len(candidates) > 0 {
		found = candidates[max(i, 0)]
	}
	r.world.standIns[t] = found
	return found
}

func ancestors(t *symbols.Type) (count int) {
	for at := t.Base(); at != nil; at = at.Base() {
		count++
	}
	return count
}

// elementType returns what an array or library collection holds, and nil for any other type.
func (r *Run) elementType(of *interp.Type) *interp.Type {
	t := of.Symbol
	if t.Kind == symbols.Array {
		return of.Elem
	}
	if t.Origin != symbols.Library || t.Primitive == symbols.String || !t.AssignableTo(r.Universe.Known("System.Collections.IEnumerable")) {
		return nil
	}
	if len(t.Args) == 0 {
		return r.Known("System.Object")
	}
	return of.Arg(len(t.Args) - 1)
}

func (r *Run) count(key string, fallback int) int {
	number := r.Known("System.Int32")
	count, isGiven := r.given(key, number)
	if !isGiven {
		count = interp.Int(fallback)
	}
	if count.N < 0 || count.N > maxCount {
		r.reject(errs.BadInputf("%s must be from 0 to %d", key, maxCount))
	}
	if r.quiet == 0 {
		r.add(Input{Key: key, Type: "int", Value: r.spell(number, count), Kind: CountInput, IsSet: isGiven})
	}
	return count.Int()
}

// listLength offers the length of a collection that a constructor left. Setting it makes a stand-in of that length.
func (r *Run) listLength(key string, of *interp.Type, v value) {
	element := r.elementType(of)
	if element == nil || element.Primitive == symbols.Object || v.IsNull() || v.IsUnknown() || of.IsValue() || r.isListed[key+countSuffix] {
		return
	}
	length := interp.Int(v.O.Len())
	if v.O.Type.Symbol.Kind != symbols.Array {
		if v.O.Type.Symbol.Origin != symbols.Library {
			return // a script's own Count could do anything
		}
		length = r.Get(v.O, "Count")
	}
	if _, isSet := r.options.Set[key+countSuffix]; !length.IsUnknown() {
		r.add(Input{Key: key + countSuffix, Type: "int", Value: strconv.Itoa(length.Int()), Kind: CountInput, IsSet: isSet})
	}
}

// collection makes a collection of stand-ins. One without an element type starts empty, since nothing says what it holds.
func (r *Run) collection(key string, of *interp.Type) value {
	element, t := r.elementType(of), of.Symbol
	fallback := defaultCount
	if element.Primitive == symbols.Object || depthOf(key) >= maxPathDepth-1 {
		fallback = 0
	}
	count := r.count(key+countSuffix, fallback)
	next := func(i int) value { return r.Input(key+"["+strconv.Itoa(i)+"]", element) }
	if t.Kind == symbols.Array {
		made := r.NewArray(element, slices.Repeat([]int{min(count, maxCount/(t.Rank*t.Rank*t.Rank*t.Rank))}, t.Rank)...)
		for i := range made.Len() {
			v := next(i)
			r.Write(made)[i] = v
		}
		return interp.Ref(made)
	}
	source, err := r.world.compile(r.scope(), "[]", t)
	if err != nil {
		r.Note("there is no stand-in for " + key + " of type " + t.String())
		return interp.Unknown
	}
	made := r.Call(source)
	for i := range count {
		r.addTo(made, key, i, next(i))
	}
	return made
}

// addTo adds an element by whichever method the collection has. A dictionary's key is a stand-in too.
func (r *Run) addTo(collection value, key string, i int, element value) {
	class := collection.O.Type
	if add := class.Method("Add", "*", "*"); add != nil {
		index := interp.Int(i)
		if keyType := add.ParamType(0); keyType.Primitive == symbols.String {
			index = r.NewString("Text " + strconv.Itoa(i+1))
		} else if !keyType.Primitive.IsIntegral() {
			index = r.Input(key+".Keys["+strconv.Itoa(i)+"]", keyType)
		}
		// Stand-ins for keys may be equal, and then the dictionary is shorter.
		r.Try(func() { r.Call(add, collection, index, element) })
		return
	}
	for _, name := range []string{"Add", "Enqueue", "Push", "AddLast"} {
		if add := class.Method(name, "*"); add != nil {
			r.Try(func() { r.Call(add, collection, element) })
			return
		}
	}
}

// Closed returns a class with stand-ins for its type parameters: each one's constraint, or else string.
func (r *Run) Closed(class *symbols.Type) *symbols.Type {
	args := slices.Repeat([]*symbols.Type{r.Universe.Primitive(symbols.String)}, len(class.Args))
	for i, param := range class.Args {
		bound := param.Base()
		if bound.Primitive == symbols.Object && len(param.Interfaces()) > 0 {
			bound = param.Interfaces()[0]
		}
		if param.Param.IsStruct {
			args[i] = r.Universe.Primitive(symbols.Int)
		} else if bound = bound.Substitute(args, nil); !args[i].AssignableTo(bound) {
			args[i] = bound
		}
	}
	return class.Instantiate(args...)
}
