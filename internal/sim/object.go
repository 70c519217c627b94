package sim

import (
	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/sim/eval"
)

// Construct makes an object of the run's class with its DefaultConstructor.
func (r *Run) Construct(ctor *symbols.Member) (made Value, isComplete bool) {
	t := r.thread
	isComplete = r.attempt(func() {
		object := t.Allocate(t.Type(r.Class))
		eval.Construct(t, object, t.Func(symbols.Ref{Member: ctor, In: r.Class}))
		made = eval.Wrap(object.Type, interp.Ref(object))
	})
	return made, isComplete
}

// Read reads a field or property of an object, as a base class declares it. The result is an int, float64, bool
// or string. It is nil for a member that is absent, null, unknown or of any other type.
func (r *Run) Read(object Value, base *symbols.Type, name string) (result any, isComplete bool) {
	ref, isFound := base.Inherited(name)
	if !isFound {
		return nil, true
	}
	_, this := eval.Unwrap(object)
	isComplete = r.attempt(func() {
		v := eval.GetMember(r.thread, this.O, ref)
		switch p := r.primitiveOf(ref.Result()); {
		case v.IsUnknown() || p == symbols.String && eval.IsUnknownText(v):
			r.thread.MarkInexact(name + " is unknown")
		case p == symbols.Bool:
			result = v.Bool()
		case p.IsIntegral():
			result = v.Int()
		case p.IsFloating() && eval.IsFinite(v):
			result = v.Float()
		case p == symbols.String && !v.IsNull():
			result = eval.PlainText(v)
		}
	})
	return result, isComplete
}

// primitiveOf looks through a struct with one field, such as a Body around its number.
func (r *Run) primitiveOf(declared *symbols.Type) symbols.Primitive {
	of := r.thread.Type(declared)
	if of.IsTransparent() {
		for _, field := range declared.Fields() {
			if !field.IsStatic() {
				return r.thread.Type(field.Type()).Primitive
			}
		}
	}
	return of.Primitive
}
