// Package sim boots a shard inside the interpreter, and runs its code against that state.
// Each run is rolled back, so no run sees another.
package sim

import "artificers-scrollwork/internal/base/src"

// InputKind says which widget fits an input.
type InputKind string

// The kinds of input.
const (
	BoolInput   InputKind = "bool"
	NumberInput InputKind = "number"
	TextInput   InputKind = "text"
	EnumInput   InputKind = "enum"   // Options lists the members
	ObjectInput InputKind = "object" // ?, null, or new X() for a subclass of Type
	CountInput  InputKind = "count"  // the length of a stand-in collection
	OtherInput  InputKind = "other"  // any C# expression
)

// Input is something that a run could not know, and the value that it used.
type Input struct {
	Key     string    `json:"key"`
	Type    string    `json:"type"`
	Value   string    `json:"value"` // a C# expression, or ? for a stand-in
	Kind    InputKind `json:"kind"`
	Options []string  `json:"options,omitempty"`
	IsSet   bool      `json:"isSet,omitempty"` // the request gave it
}

// Note is something that the interpreter could not do.
type Note struct {
	src.Location
	Message string `json:"message"`
}

// Frame is one call on a script's stack.
type Frame struct {
	Method string `json:"method"`
	src.Location
}

// Exception is what a script threw. Its stack is innermost first.
type Exception struct {
	Type      string  `json:"type"`
	Message   string  `json:"message"`
	Stack     []Frame `json:"stack"`
	NullInput string  `json:"nullInput,omitempty"` // the input whose null caused it, when known
}

// Report is what every run has to say about itself. Its slices are never nil.
type Report struct {
	Inputs    []Input    `json:"inputs"`
	Exact     bool       `json:"exact"`
	Notes     []Note     `json:"notes"`
	Exception *Exception `json:"exception"`

	// Applied has the keys that took effect. Inputs lacks those that only the core read, or read by another name.
	Applied map[string]bool `json:"-"`
}
