package inputs

import (
	"slices"

	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/shard/dialect"
	"artificers-scrollwork/internal/sim/eval"
)

const (
	countSuffix  = ".Count"
	defaultCount = 3
	// maxCount is the longest stand-in collection.
	maxCount = 10_000
	// maxSubclassesTried bounds the files that are read to find a concrete class.
	maxSubclassesTried = 40
)

// textProperty is a property of the stand-in for object.
const textProperty = `typeof(string).GetProperty("Length")`

// standInCode has the stand-ins for classes that scripts do not construct.
var standInCode = map[string]string{
	dialect.Map:                      dialect.DefaultMapCode,
	"System.Type":                    dialect.ItemTypeCode,
	"System.Reflection.PropertyInfo": textProperty,
	"System.Reflection.MemberInfo":   textProperty,
	"System.Collections.BitArray":    "new System.Collections.BitArray(1024)",
	"System.Net.IPAddress":           "System.Net.IPAddress.Loopback",
}

// standIn makes up a value of a type.
func (r *Resolver) standIn(key string, of *interp.Type) value {
	t := of.Symbol
	switch {
	case t.Kind == symbols.Enum:
		for _, n := range eval.EnumMembers(of) {
			return value{N: n}
		}
	case t.Primitive == symbols.String || t.Primitive == symbols.Object:
		return r.thread.NewString("Text")
	case t.NullableOf() != nil:
		return r.thread.Box(of.Elem, r.standIn(key, of.Elem))
	case t.Kind == symbols.Missing || t.IsOpen:
		r.thread.Note("there is no stand-in for " + key + ", because the type " + t.String() + " is not available")
		return interp.Unknown
	case of.IsValue() || t.Kind == symbols.Delegate:
	case r.acceptsPlayer(t):
		return r.Player()
	case standInCode[t.FullName()] != "":
		return r.config.Compiler.EvalIn(r.thread, nil, standInCode[t.FullName()], t)
	case r.elementType(of) != nil:
		return r.collection(key, of)
	case depthOf(key) < maxPathDepth:
		return r.object(key, t)
	}
	return value{}
}

func (r *Resolver) acceptsPlayer(t *symbols.Type) bool {
	class := r.playerType()
	return t.Origin != symbols.Library && t.Kind != symbols.Array && class != nil && class.AssignableTo(t)
}

func (r *Resolver) object(key string, t *symbols.Type) value {
	defer r.mute()()
	if t.FullName() == dialect.NetState {
		return r.Connect().NetState
	}
	// A gump nested in an item's class is given that item, often as a plain Item that it then casts.
	isParameter := depthOf(key) == 0 && key != ThisKey
	outer := r.config.Class.Outer
	if isParameter && outer != nil && t.Kind == symbols.Class && !outer.IsOpen && outer.DerivesFrom(t) {
		t = outer
	}
	class := r.concrete(t)
	if class == nil {
		return value{}
	}
	ctor := eval.DefaultConstructor(class)
	if class.Origin != symbols.Library || ctor != nil && !ctor.IsImplied() && ctor.Modifiers.Has(syntax.Public) {
		if made := r.constructed(r.thread.Type(class), r.thread.Type(class)); made != nil {
			return interp.Ref(made)
		}
	}
	if class.Origin == symbols.Library {
		r.thread.Note("there is no stand-in for " + key + " of type " + t.String())
		return interp.Unknown
	}
	return r.lazyObject(key, r.thread.Type(class))
}

// lazyObject makes an object whose members are filled as they are first read. It runs the nearest default
// constructor of a base class, so that the Item or Mobile part of the object is valid.
func (r *Resolver) lazyObject(key string, class *interp.Type) value {
	var made *interp.Object
	constructedSize := 0
	for base := class.Symbol.Base(); base != nil && made == nil; base = base.Base() {
		made = r.constructed(class, r.thread.Type(base))
		constructedSize = r.thread.Type(base).Size()
	}
	if made == nil {
		made, constructedSize = r.thread.Allocate(class), 0
	}
	known := r.trackedOf(made)
	known.unfilled = make([]bool, class.Size())
	for slot := constructedSize; slot < class.Size(); slot++ {
		known.unfilled[slot] = true
	}
	r.track(key, class, interp.Ref(made))
	return interp.Ref(made)
}

// constructed makes an object of a class with the default constructor of that class or a base, or returns nil.
func (r *Resolver) constructed(class, by *interp.Type) *interp.Object {
	ctor := eval.DefaultConstructor(by.Symbol)
	if ctor == nil {
		return nil
	}
	made := r.thread.Allocate(class)
	f := r.thread.Func(symbols.Ref{Member: ctor, In: by.Symbol})
	if r.thread.Try(func() { eval.Construct(r.thread, made, f) }) != nil {
		return nil
	}
	return made
}

// concrete returns a class, or else the nearest of its subclasses that can be constructed, or else any concrete one.
func (r *Resolver) concrete(t *symbols.Type) *symbols.Type {
	if !t.IsAbstract() {
		return t
	}
	found, isKnown := r.config.Subclasses[t]
	if isKnown {
		return found
	}
	var candidates []*symbols.Type
	for _, class := range r.thread.Universe.Types() {
		isShardClass := class.Origin >= symbols.BuiltIn && class.Kind == symbols.Class
		if isShardClass && !class.IsAbstract() && !class.IsOpen && class.AssignableTo(t) {
			candidates = append(candidates, class)
		}
	}
	slices.SortStableFunc(candidates, func(a, b *symbols.Type) int { return ancestors(a) - ancestors(b) })
	candidates = candidates[:min(len(candidates), maxSubclassesTried)]
	if len(candidates) > 0 {
		hasDefault := func(class *symbols.Type) bool { return eval.DefaultConstructor(class) != nil }
		found = candidates[max(slices.IndexFunc(candidates, hasDefault), 0)]
	}
	r.config.Subclasses[t] = found
	return found
}

func ancestors(t *symbols.Type) (count int) {
	for at := t.Base(); at != nil; at = at.Base() {
		count++
	}
	return count
}

// Close returns a class with stand-ins for its type parameters: each one's constraint, or else string.
func Close(class *symbols.Type) *symbols.Type {
	u := class.Universe()
	args := slices.Repeat([]*symbols.Type{u.Primitive(symbols.String)}, len(class.Args))
	for i, param := range class.Args {
		bound := param.Base()
		if bound.Primitive == symbols.Object && len(param.Interfaces()) > 0 {
			bound = param.Interfaces()[0]
		}
		bound = bound.Substitute(args, nil)
		if param.Param.IsStruct {
			args[i] = u.Primitive(symbols.Int)
		} else if !args[i].AssignableTo(bound) {
			args[i] = bound
		}
	}
	return class.Instantiate(args...)
}
