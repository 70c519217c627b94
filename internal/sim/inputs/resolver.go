// Package inputs decides the values that a run cannot know: parameters, the members reached from them, statics,
// the clock, the dice and the client. Each is what the request sets, or else a stand-in. Those read are listed.
package inputs

import (
	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/sim/eval"
	"artificers-scrollwork/internal/sim/host"
	"artificers-scrollwork/internal/sim/wire"
)

type value = interp.Value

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

// Config is a run's request, and the parts of the simulator that its inputs need.
type Config struct {
	Class       *symbols.Type     // values are read in its scope
	Set         map[string]string // values by key
	Preset      string            // a key of dialect.Presets
	SkipStatics bool              // lists no statics
	HasClient   bool
	Boot        *BootInputs // of the thread's heap

	Compiler   *eval.Compiler
	Types      *host.TypeIndex
	Subclasses SubclassCache
	Wire       *wire.Wire
}

// SubclassCache remembers, for one program, which class stands in for each abstract one.
type SubclassCache map[*symbols.Type]*symbols.Type

// Resolver gives one run its inputs. It is the run's interp.Watcher and host.Observer.
type Resolver struct {
	// OnRead, if set, is told of every read of an input.
	OnRead func(key string)

	thread *interp.Thread
	config Config
	err    error

	listed   []Input
	isListed map[string]bool
	used     map[string]bool
	muted    int // while above 0, reads are not listed
	nulls    []nullInput

	overrides    map[static]*override
	tracked      map[*interp.Object]*tracked
	player       value
	client       *wire.Client
	moves        []func() // to the places that are set; they wait for hasArguments
	hasArguments bool
}

// NewResolver returns the resolver of a run on a thread.
func NewResolver(t *interp.Thread, config Config) *Resolver {
	return &Resolver{
		thread: t, config: config, listed: []Input{}, isListed: map[string]bool{}, used: map[string]bool{},
		overrides: map[static]*override{}, tracked: map[*interp.Object]*tracked{},
	}
}

// Watch has the thread report its reads to the resolver. Call CompileStatics first.
func (r *Resolver) Watch() {
	r.thread.Watcher = r
	r.thread.WatchStatics = !r.config.SkipStatics || len(r.overrides) > 0
	r.thread.NoInitCache = r.overridesGetter()
}

// Read is told of the reads that may be inputs, and returns the value that the code gets.
func (r *Resolver) Read(_ *interp.Thread, o *interp.Object, read *interp.Read, v interp.Value) interp.Value {
	if o == nil {
		return r.readStatic(read, v)
	}
	return r.readMember(o, read, v)
}

// Err returns the mistake that was found in the request, if any.
func (r *Resolver) Err() error { return r.err }

// Listed returns the inputs that have been read, in order.
func (r *Resolver) Listed() []Input { return r.listed }

// Used returns the keys that took effect.
func (r *Resolver) Used() map[string]bool { return r.used }

func (r *Resolver) scope() *symbols.Scope { return r.config.Class.Parts[0].Scope() }

// mute keeps reads from being listed as inputs, until the function that it returns is called.
func (r *Resolver) mute() (unmute func()) {
	r.muted++
	return func() { r.muted-- }
}

func (r *Resolver) noteRead(key string) {
	if r.OnRead != nil {
		r.OnRead(key)
	}
}
