// Package interp runs C#. Each method is bound once, compiled to instructions for each set of
// type arguments (see code.go), and run on a Thread, whose heap can be rolled back.
//
// The zero Value is the default of every type. Structs are immutable: writing a field makes a new
// value, so copying is free, and a struct with one field is just that field's value. A nullable is
// a box or null. What the interpreter cannot know is the Unknown value.
package interp

import (
	"artificers-scrollwork/internal/csharp/arith"
	"artificers-scrollwork/internal/csharp/symbols"
)

// Value is a bool, number or enum in N (see package arith), a reference or struct in O,
// or a reference to a variable: slot N of O.
type Value struct {
	N int64
	O *Object
}

// Object is anything on the heap: an instance, string, array, box, delegate or struct's fields.
type Object struct {
	Type   *Type
	Fields []Value // call Thread.Write before changing one; for an array use At and SetElement
	Data   any     // a Go payload, which must never change; an array has its own

	epoch     uint32
	id        uint32
	length    int32
	isWatched bool
}

var unknownObject = &Object{Data: &text{s: "?"}}

// Unknown is the value of whatever the interpreter could not work out.
var Unknown = Value{O: unknownObject}

// Int returns the value of an integer, char or enum.
func Int[T ~int | ~int64 | ~int32 | ~uint32 | ~uint16 | ~uint8](n T) Value { return Value{N: int64(n)} }

// Float returns the value of a double, or of a float that is already rounded.
func Float(f float64) Value { return Value{N: arith.Bits(f)} }

// Bool returns the value of a bool.
func Bool(b bool) Value { return Value{N: arith.Bool(b)} }

// Ref returns a reference to an object, or null.
func Ref(o *Object) Value { return Value{O: o} }

// Int reads an integer, char or enum.
func (v Value) Int() int { return int(v.N) }

// Float reads a float or double.
func (v Value) Float() float64 { return arith.Float(v.N) }

// Bool reads a bool.
func (v Value) Bool() bool { return v.N != 0 }

// IsNull reports whether a reference or nullable is null.
func (v Value) IsNull() bool { return v.O == nil }

// IsUnknown reports whether the value is Unknown.
func (v Value) IsUnknown() bool { return v.O == unknownObject }

// ID is the object's identity hash. It is the same in every run that makes the same objects.
func (o *Object) ID() int32 { return int32(o.id * 2654435761 >> 6) }

// Len returns an array's or string's length.
func (o *Object) Len() int { return int(o.length) }

const (
	objectBytes = 64
	valueBytes  = 16
)

type withFields[T any] struct {
	Object
	fields T
}

// alloc makes an object and its fields in one allocation where they are few.
func (t *Thread) alloc(of *Type, size int) *Object {
	var o *Object
	switch {
	case size == 0:
		o = &Object{}
	case size <= 1:
		made := &withFields[[1]Value]{}
		o, made.Fields = &made.Object, made.fields[:size]
	case size <= 2:
		made := &withFields[[2]Value]{}
		o, made.Fields = &made.Object, made.fields[:size]
	case size <= 3:
		made := &withFields[[3]Value]{}
		o, made.Fields = &made.Object, made.fields[:size]
	case size <= 4:
		made := &withFields[[4]Value]{}
		o, made.Fields = &made.Object, made.fields[:size]
	case size <= 6:
		made := &withFields[[6]Value]{}
		o, made.Fields = &made.Object, made.fields[:size]
	case size <= 8:
		made := &withFields[[8]Value]{}
		o, made.Fields = &made.Object, made.fields[:size]
	case size <= 12:
		made := &withFields[[12]Value]{}
		o, made.Fields = &made.Object, made.fields[:size]
	case size <= 16:
		made := &withFields[[16]Value]{}
		o, made.Fields = &made.Object, made.fields[:size]
	default:
		o = &Object{Fields: make([]Value, size)}
	}
	return t.register(o, of, valueBytes*int64(size))
}

// register gives a new object its type and identity, and counts its memory.
func (t *Thread) register(o *Object, of *Type, bytes int64) *Object {
	t.lastID++
	t.allocated += objectBytes + bytes
	o.Type, o.epoch, o.id = of, t.epoch, t.lastID
	return o
}

// Allocate makes an object of a class without running a constructor.
func (t *Thread) Allocate(of *Type) *Object { return t.alloc(of, of.Size()) }

// Wrap makes an object of a class that carries an immutable Go payload.
func (t *Thread) Wrap(of *Type, data any) Value {
	o := t.Allocate(of)
	o.Data = data
	return Ref(o)
}

// Clone makes a shallow copy of an object or array.
func (t *Thread) Clone(o *Object) *Object {
	if o.Type.Symbol.Kind == symbols.Array {
		return t.cloneArray(o)
	}
	t.Charge(int64(len(o.Fields)) * valueBytes)
	made := t.alloc(o.Type, len(o.Fields))
	copy(made.Fields, o.Fields)
	made.Data, made.length = o.Data, o.length
	return made
}

// Box turns a value of a type into an object. A reference or nullable is one already.
func (t *Thread) Box(of *Type, v Value) Value {
	if !of.isBoxed || v.O == unknownObject {
		return v
	}
	o := t.alloc(of, 1)
	o.Fields[0] = v
	return Ref(o)
}

// Unbox takes a value of a type out of an object, without checking it.
func Unbox(of *Type, v Value) Value {
	if !of.isBoxed || v.O == nil || v.O == unknownObject {
		return v
	}
	return v.O.Fields[0]
}

// Field reads a field of a class instance or struct value by its slot.
func (of *Type) Field(v Value, slot int) Value {
	switch {
	case of.IsTransparent():
		return v
	case v.O == nil:
		return Value{}
	case slot >= len(v.O.Fields):
		return Unknown
	}
	return v.O.Fields[slot]
}

// Struct makes a struct value from its fields, in the order of their declaration.
func (t *Thread) Struct(of *Type, fields ...Value) Value {
	if of.IsTransparent() {
		return fields[0]
	}
	o := t.Allocate(of)
	copy(o.Fields, fields)
	return Ref(o)
}

// WithField returns a struct value with one field changed.
func (t *Thread) WithField(of *Type, v Value, slot int, field Value) Value {
	if of.IsTransparent() {
		return field
	}
	if v.O == unknownObject {
		return v
	}
	o := t.Allocate(of)
	if v.O != nil {
		copy(o.Fields, v.O.Fields)
	}
	o.Fields[slot] = field
	return Ref(o)
}

// fieldOfStruct is the payload of a reference to a field of a struct variable.
type fieldOfStruct struct{ variable Value }

// Load reads the variable that a ref or out argument points to.
func (t *Thread) Load(ref Value) Value {
	if o := ref.O; o == nil {
		return Unknown
	} else if ref.N < int64(len(o.Fields)) {
		return o.Fields[ref.N]
	} else if ref.N < int64(o.length) {
		return o.At(ref.Int())
	} else if within, isField := o.Data.(fieldOfStruct); isField {
		return o.Type.Field(t.Load(within.variable), ref.Int())
	}
	return Unknown
}

// Store writes the variable that a ref or out argument points to.
func (t *Thread) Store(ref, v Value) {
	switch o := ref.O; {
	case o == t.stackObject:
		t.stack[ref.N] = v
	case o != nil && ref.N < int64(o.length):
		t.SetElement(o, ref.Int(), v)
	case o != nil && ref.N < int64(len(o.Fields)):
		t.Write(o)[ref.N] = v
	case o != nil && o != unknownObject:
		within := o.Data.(fieldOfStruct)
		t.Store(within.variable, t.WithField(o.Type, t.Load(within.variable), ref.Int(), v))
	default:
		t.MarkInexact("a write through an unknown reference was lost")
	}
}

// NewVariable returns a reference to a fresh variable, to pass as a ref or out argument.
func (t *Thread) NewVariable(v Value) Value {
	cell := t.alloc(nil, 1)
	cell.Fields[0] = v
	return Ref(cell)
}
