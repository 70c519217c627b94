package sim

import (
	"context"
	"errors"
	"slices"
	"sync"

	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/csharp/bcl"
	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/shard"
)

// maxMachines is how many differently booted heaps are kept, the ordinary one included.
const maxMachines = 3

// ErrOutdated is the error for a request whose sources are older than those that the world has moved to.
// The caller should ask again with the current ones.
var ErrOutdated = errors.New("the scripts have changed since the request began")

// Config describes a shard.
type Config struct {
	Root    string // the server's working folder, which holds Config and Data
	Code    *model.Compilation
	Runtime shard.Runtime
	Client  *client.Client // nil when there is none
}

// Revision is a world at one version of the sources, and with one client. Each of its methods moves the world
// to that version and does its work under one lock. They return ErrOutdated once the world has a newer version.
type Revision struct {
	world  *World
	code   *model.Compilation
	client *client.Client
}

// At names a version for requests to run on. It does no work. The client is nil when there is none.
func (w *World) At(code *model.Compilation, gameClient *client.Client) Revision {
	return Revision{world: w, code: code, client: gameClient}
}

// lock waits for the world's turn, and moves it to the revision. Unless that fails, the caller must unlock it.
func (rev Revision) lock(ctx context.Context) error {
	w := rev.world
	select {
	case w.turn <- struct{}{}:
	case <-ctx.Done():
		return ctx.Err()
	}
	if w.config.Code != nil && rev.code.Version < w.config.Code.Version {
		w.unlock()
		return ErrOutdated
	}
	return nil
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

// NewWorld returns a world that boots when it is first needed.
func NewWorld(s *shard.Shard) *World {
	return &World{turn: make(chan struct{}, 1), config: Config{Root: s.Base, Runtime: s.Runtime}, files: newFiles(s.Base)}
}

func (w *World) unlock() { <-w.turn }

// Boot starts the shard if that is still to do, and describes its start-up.
func (rev Revision) Boot(ctx context.Context) (*Startup, error) {
	w := rev.world
	if err := rev.lock(ctx); err != nil {
		return nil, err
	}
	defer w.unlock()
	w.moveTo(rev.code, rev.client)
	booted, err := w.machine(ctx, variant{})
	if err != nil {
		return nil, err
	}
	return &Startup{Notes: booted.startupNotes(), coverage: booted.booted.keys}, nil
}

func (w *World) load() {
	if w.files.haveChanged() {
		w.files, w.machines = newFiles(w.config.Root), nil
	}
	if w.program != nil {
		return
	}
	go readAhead(w.config.Code.Sources)
	w.program = interp.NewProgram(w.config.Code.NewView(), bcl.Natives(), seams())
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

// moveTo takes the shard's files as they are now; one that is unchanged must keep its Source. Changed
// bodies are swapped in. The shard boots again only if one of them ran at boot, or a declaration changed.
func (w *World) moveTo(code *model.Compilation, gameClient *client.Client) {
	before := w.config.Code
	if gameClient != w.config.Client {
		w.machines = nil
	}
	w.config.Code, w.config.Client = code, gameClient
	if w.program == nil {
		return
	}
	var stale interp.Phase
	for _, change := range model.Diff(before, code).Files {
		if !w.canSwap(change) {
			w.program = nil
			return
		}
		stale |= w.program.ReplaceSource(change.After)
	}
	if stale&interp.Booting != 0 {
		w.machines = nil
	}
	if stale&interp.Initializing != 0 {
		for _, m := range w.machines {
			m.ClearInitCache()
		}
	}
}

// canSwap reports whether a file's new version can take the place of the old one in the running program.
func (w *World) canSwap(change model.FileChange) bool {
	if !change.KeepsOutline() || change.After.Outline.HasUnsureIf {
		return false
	}
	unit := w.program.Universe.Unit(change.Path())
	return unit != nil && (!unit.Loaded || change.KeepsDeclarations())
}

// Inspect lends the world's universe, and the binder of its bodies, to a function that runs nothing.
func (rev Revision) Inspect(ctx context.Context, look func(*interp.Program)) error {
	w := rev.world
	if err := rev.lock(ctx); err != nil {
		return err
	}
	defer w.unlock()
	w.moveTo(rev.code, rev.client)
	w.load()
	look(w.program)
	return nil
}
