package interp

import "math"

// eagerLength is the longest array that is filled at once. Servers set aside megabytes of
// buffers that a preview never touches, so a longer one gets its elements on first use.
const eagerLength = 256

// NewArray makes an array with an element type and one length for each dimension.
func (t *Thread) NewArray(element *Type, lengths ...int) *Object {
	return t.newArray(element.ArrayOf(len(lengths)), lengths)
}

// ArrayOf makes a one-dimensional array that holds the values.
func (t *Thread) ArrayOf(element *Type, values ...Value) Value {
	made := t.NewArray(element, len(values))
	copy(t.Elements(made), values)
	return Ref(made)
}

func (t *Thread) newArray(of *Type, lengths []int) *Object {
	total := 1
	for _, length := range lengths {
		if length < 0 {
			t.Throw("System.OverflowException", "Arithmetic operation resulted in an overflow.")
		}
		total *= min(length, math.MaxInt32)
		if total >= math.MaxInt32 || length > math.MaxInt32 {
			t.Stop("the script asked for more memory than it may have")
		}
	}
	var o *Object
	if total <= eagerLength {
		o = t.alloc(of, total)
	} else {
		o = t.alloc(of, 0)
	}
	o.length = int32(total)
	if len(lengths) > 1 {
		o.Data = append([]int(nil), lengths...)
	}
	return o
}

// Elements returns an array's elements, in row-major order, for reading.
func (t *Thread) Elements(array *Object) []Value {
	if len(array.Fields) < int(array.length) {
		t.Charge(int64(array.length) * valueBytes)
		array.Fields = make([]Value, array.length)
	}
	return array.Fields
}

// Lengths returns an array's length in each dimension.
func (o *Object) Lengths() []int {
	if lengths, isRectangular := o.Data.([]int); isRectangular {
		return lengths
	}
	return []int{o.Len()}
}
