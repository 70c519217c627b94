package eval

import (
	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/shard/dialect"
)

// Stubs maps members of the core, written as in interp.Natives, to the Go functions that run in their place.
// Each function is given the S of the heap that it runs on, and arguments that start with this.
type Stubs[S any] map[string]func(S, []interp.Value) interp.Value

// Add replaces some members with a function.
func (s Stubs[S]) Add(members dialect.Stub, run func(S, []interp.Value) interp.Value) {
	for _, member := range members {
		s[member] = run
	}
}

// Skip replaces some members with a function that does nothing.
func (s Stubs[S]) Skip(members dialect.Stub) {
	s.Add(members, func(S, []value) value { return value{} })
}

// Natives binds the stubs for the interpreter. stateOf finds the S of a thread.
func (s Stubs[S]) Natives(stateOf func(*interp.Thread) S) interp.Natives {
	natives := interp.Natives{}
	for member, run := range s {
		natives[member] = func(t *interp.Thread, args []value) value { return run(stateOf(t), args) }
	}
	return natives
}
