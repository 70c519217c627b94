package world

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"sync"

	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/csharp/bcl"
	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/shard"
)

// ErrBadRequest is wrapped by errors that the caller's class name, constructor or input caused.
var ErrBadRequest = errors.New("bad request")

// ErrWrongSubject is the ErrBadRequest in which the class or method is at fault, and not what it was given.
var ErrWrongSubject = fmt.Errorf("%w: wrong subject", ErrBadRequest)

// maxMachines is how many differently booted heaps are kept, the ordinary one included.
const maxMachines = 3

// Config describes a shard.
type Config struct {
	Root    string            // the server's working folder, which holds Config and Data
	Sources []*symbols.Source // the library's among them
	Defines []string
	Runtime shard.Runtime
	Client  *client.Client // nil when there is none
}

// ConfigOf describes a shard that has been found. Its sources and client may be nil until the first Update.
func ConfigOf(s *shard.Shard, sources []*symbols.Source, gameClient *client.Client) Config {
	return Config{Root: s.Base, Defines: s.Defines, Runtime: s.Runtime, Sources: sources, Client: gameClient}
}

// World is a shard that can be run. It is safe for concurrent use; runs take turns.
type World struct {
	turn     chan struct{}
	config   Config
	files    *files
	program  *interp.Program
	machines []*machine // the first has no start-up input set
	snippets map[snippetKey]*interp.Func
	names    *typeNames
	standIns map[*symbols.Type]*symbols.Type
}

// New returns a world that boots when it is first needed.
func New(config Config) *World {
	return &World{turn: make(chan struct{}, 1), config: config, files: newFiles(config.Root)}
}

func (w *World) lock(ctx context.Context) error {
	select {
	case w.turn <- struct{}{}:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (w *World) unlock() { <-w.turn }

// Boot starts the shard if that is still to do, and returns what its start-up could not run.
func (w *World) Boot(ctx context.Context) ([]Note, error) {
	if err := w.lock(ctx); err != nil {
		return nil, err
	}
	defer w.unlock()
	booted, err := w.machine(ctx, variant{})
	if err != nil {
		return nil, err
	}
	return booted.startupNotes(), nil
}

func (w *World) load() {
	if w.files.haveChanged() {
		w.files, w.machines = newFiles(w.config.Root), nil
	}
	if w.program != nil {
		return
	}
	go readAhead(w.config.Sources)
	w.program = interp.NewProgram(symbols.NewUniverse(w.config.Sources), w.config.Defines, bcl.Natives(), seams())
	w.program.Runtime = runtimeOf(w.config, w.program.Universe)
	w.machines, w.names = nil, nil
	w.snippets, w.standIns = map[snippetKey]*interp.Func{}, map[*symbols.Type]*symbols.Type{}
}

// readAhead parses, beside the boot, the files that it is sure to need.
func readAhead(sources []*symbols.Source) {
	var group sync.WaitGroup
	for _, source := range sources {
		if source.Origin == symbols.Core {
			group.Go(func() { source.File() })
		}
	}
	group.Wait()
	for _, source := range slices.Backward(sources) {
		if source.Origin == symbols.Scripts && source.Outline != nil && hasStartupMethod(source.Outline.Root) {
			source.File()
		}
	}
}

// machine returns the heap that was booted with a variant's inputs, booting it if need be.
func (w *World) machine(ctx context.Context, wanted variant) (*machine, error) {
	w.load()
	for _, m := range w.machines {
		if m.variant.key == wanted.key {
			return m, nil
		}
	}
	m := newMachine(w, wanted)
	if err := m.boot(ctx); err != nil {
		return nil, err
	}
	if len(w.machines) == maxMachines {
		w.machines = slices.Delete(w.machines, 1, 2)
	}
	w.machines = append(w.machines, m)
	return m, nil
}

// Update takes the shard's files as they are now; one that is unchanged must keep its Source. Changed
// bodies are swapped in. The shard boots again only if one of them ran at boot, or a declaration changed.
func (w *World) Update(sources []*symbols.Source, gameClient *client.Client) {
	w.turn <- struct{}{}
	defer w.unlock()
	before := w.config.Sources
	if gameClient != w.config.Client {
		w.machines = nil
	}
	w.config.Sources, w.config.Client = sources, gameClient
	if w.program == nil || len(before) != len(sources) {
		w.program = nil
		return
	}
	var stale interp.Phase
	for i, source := range sources {
		if source == before[i] {
			continue
		}
		if !w.declaresTheSame(before[i], source) {
			w.program = nil
			return
		}
		stale |= w.program.Swap(source)
	}
	if stale&interp.Booting != 0 {
		w.machines = nil
	}
	if stale&interp.Initializing != 0 {
		for _, m := range w.machines {
			m.ForgetInitializers()
		}
	}
}

func (w *World) declaresTheSame(before, after *symbols.Source) bool {
	unit := w.program.Universe.Unit(after.Path)
	switch {
	case unit == nil || before.Path != after.Path || before.Origin != after.Origin:
		return false
	case before.Outline.HasUnsureIf || after.Outline.HasUnsureIf:
		return false // its other branches put other files in doubt
	case !unit.Loaded:
		return bytes.Equal(syntax.Outline(before.Outline), syntax.Outline(after.Outline))
	case len(before.File().Diagnostics) > 0 || len(after.File().Diagnostics) > 0:
		return false // code in other files is compiled to report this one's errors
	case len(before.File().Unsure) > 0 || len(after.File().Unsure) > 0:
		return false // and its unsure regions
	}
	return syntax.DeclarationHash(before.File()) == syntax.DeclarationHash(after.File()) &&
		slices.Equal(defineLine.FindAllString(before.File().Text, -1), defineLine.FindAllString(after.File().Text, -1))
}

// defineLine matches the directives that change what a body means while its text stays the same.
var defineLine = regexp.MustCompile(`#[ \t]*(?:define|undef)[ \t]+\w+`)

// Inspect lends the world's universe, and the binder of its bodies, to a function that runs nothing.
func (w *World) Inspect(ctx context.Context, look func(*interp.Program)) error {
	if err := w.lock(ctx); err != nil {
		return err
	}
	defer w.unlock()
	w.load()
	look(w.program)
	return nil
}
