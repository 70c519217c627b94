package sim

import (
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/sim/eval"
	"artificers-scrollwork/internal/sim/host"
	"artificers-scrollwork/internal/sim/inputs"
	"artificers-scrollwork/internal/sim/trace"
	"artificers-scrollwork/internal/sim/wire"
)

// The types of requests and results. Each is documented in full in the package that makes it.
type (
	// Value is a value of a run.
	Value = eval.Value
	// Note is something that the interpreter could not do.
	Note = eval.Note
	// Frame is one call on a script's stack.
	Frame = eval.Frame
	// Exception is what a script threw.
	Exception = eval.Exception
	// Dice make a run's random draws.
	Dice = host.Dice
	// Input is something that a run could not know.
	Input = inputs.Input
	// TextEntry is what the player typed into a gump.
	TextEntry = wire.TextEntry
	// Added says how an entry came into a gump.
	Added = wire.Added
	// Call is one call path of a Trace.
	Call = trace.Call
	// Listener follows a Trace, and can force its conditions.
	Listener = trace.Listener
)

// The kinds and keys of inputs that callers look for, and the values of PlayerKey.
const (
	TextInput  = inputs.TextInput
	EnumInput  = inputs.EnumInput
	CountInput = inputs.CountInput

	ThisKey   = inputs.ThisKey
	PlayerKey = inputs.PlayerKey
	Fresh     = inputs.Fresh
	LoggedIn  = inputs.LoggedIn

	// ForcedPrefix starts the keys of inputs that a caller reads for itself, such as forced conditions.
	ForcedPrefix = "@"
	// AtEnd is the position of the value that a Call ended with.
	AtEnd = trace.AtEnd
)

// SeededDice returns dice whose draws depend only on the seed.
func SeededDice(seed uint64) Dice { return host.SeededDice(seed) }

// FixedDice returns dice that make every draw at one fraction of its range: 0 is lowest and 1 highest.
func FixedDice(fraction float64) Dice { return host.FixedDice(fraction) }

// Quote writes text as a C# string literal, which is how an input takes it.
func Quote(text string) string { return eval.Quote(text) }

// DefaultConstructor returns the constructor that takes no arguments, else one with a default for each, else nil.
func DefaultConstructor(class *symbols.Type) *symbols.Member { return eval.DefaultConstructor(class) }
