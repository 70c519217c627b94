package sim

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/shard/dialect"
	"artificers-scrollwork/internal/sim/boot"
	"artificers-scrollwork/internal/sim/eval"
	"artificers-scrollwork/internal/sim/host"
	"artificers-scrollwork/internal/sim/inputs"
	"artificers-scrollwork/internal/sim/persist"
	"artificers-scrollwork/internal/sim/play"
	"artificers-scrollwork/internal/sim/savefile"
)

const (
	// maxRestarts bounds memory: each restart has a heap of its own, so that steps before it can be gone back to.
	maxRestarts = 8
	// loadKey starts the key of a heap that began with a real save.
	loadKey = "(load) "
	// maxLoadNotes is how many of a save's failures a playthrough names.
	maxLoadNotes = 10
)

// leg is the part of a playthrough that is played on its last stage.
type leg struct {
	*instance
	actions []play.Action
	before  *PlayResult // of the stages before
}

// refusedLoad is the last load that failed. A page asks again at every keystroke, and a load takes long.
type refusedLoad struct {
	key   string
	code  *model.Compilation
	cause error
}

// onLastStage plays some steps up to their last load or restart, and lends work the stage for the rest.
func (rev Revision) onLastStage(ctx context.Context, steps []string, withScene bool, work func(leg) error) error {
	return rev.use(ctx, func(w *World) error {
		w.checker.Prepare(w.code, "")
		first, err := w.firstLeg(ctx, play.ParseAll(steps))
		if err != nil {
			return err
		}
		return w.withStage(ctx, first.instance, func(*instance) error {
			last, err := w.followRestarts(ctx, first, withScene)
			if err != nil {
				return err
			}
			return work(last)
		})
	})
}

func (w *World) firstLeg(ctx context.Context, actions []play.Action) (first leg, err error) {
	first = leg{actions: actions, before: &PlayResult{Exact: true}}
	at := slices.IndexFunc(actions, func(a play.Action) bool { return a.Verb != "" || a.Err != nil })
	if at >= 0 && actions[at].Verb == play.Load && actions[at].Err == nil {
		first.instance, actions[at].Err = w.loadedStage(ctx, actions[at])
	}
	if first.instance == nil {
		first.instance, err = w.instance(ctx, &inputs.BootInputs{Key: stageKey})
		return first, cmp.Or(err, ctx.Err())
	}
	for _, blank := range actions[:at] {
		first.before.Steps = append(first.before.Steps, PlayStep{Step: blank.Line, Events: []PlayEvent{}})
	}
	first.actions = actions[at:]
	return first, nil
}

// loadedStage returns the heap that began with the save and character of a load.
func (w *World) loadedStage(ctx context.Context, load play.Action) (*instance, error) {
	place := SavePath(w.root, load.Text)
	listing, err := savefile.List(place)
	if err != nil {
		return nil, err
	}
	key := fmt.Sprintf("%s%q %s %q", loadKey, place, listing.Stamp, load.Ref)
	if at := slices.IndexFunc(w.instances, func(in *instance) bool { return in.bootInputs.Key == key }); at >= 0 {
		return w.instances[at], nil
	}
	if w.refused.key == key && w.refused.code == w.code {
		return nil, w.refused.cause
	}
	w.instances = slices.DeleteFunc(w.instances, func(in *instance) bool {
		return strings.HasPrefix(in.bootInputs.Key, loadKey)
	})
	folder, err := savefile.Open(ctx, place)
	if err != nil {
		return nil, err
	}
	startup := &persist.Startup{Folder: folder, OnLoaded: (*persist.Load).DeleteFailed}
	in, err := w.arrive(ctx, key, startup, &play.Arrival{Character: load.Ref})
	if err != nil {
		if ctx.Err() == nil {
			w.refused = refusedLoad{key, w.code, err}
		}
		return nil, err
	}
	in.stage.AddOpeningNotes(notesOfLoad(startup, nil))
	if len(w.instances) >= maxInstances {
		w.instances = slices.Delete(w.instances, 1, 2)
	}
	w.instances = append(w.instances, in)
	return in, nil
}

// arrive boots on a save, and opens a stage there.
func (w *World) arrive(ctx context.Context, key string, on *persist.Startup, with *play.Arrival) (*instance, error) {
	in, err := w.bootOn(ctx, &inputs.BootInputs{Key: key}, on)
	if err != nil {
		return nil, err
	}
	in.arrival = with
	if err := w.prepareStage(ctx, in); err != nil {
		return nil, err
	}
	return in, nil
}

// followRestarts goes from stage to stage, until the steps have no further restart or the playthrough ends.
func (w *World) followRestarts(ctx context.Context, at leg, withScene bool) (leg, error) {
	for count := 0; ; count++ {
		skipped := 0
		if at.arrival != nil {
			skipped = 1
		}
		isRestart := func(a play.Action) bool { return a.Verb == play.Restart && a.Err == nil }
		end := skipped + slices.IndexFunc(at.actions[skipped:], isRestart)
		if end < skipped {
			return at, nil
		}
		if count == maxRestarts {
			at.actions[end].Err = fmt.Errorf("a playthrough has at most %d restarts", maxRestarts)
			return at, nil
		}
		result, err := at.stage.Play(ctx, at.actions[:end+1], withScene)
		if err != nil || len(result.Steps) <= end || at.stage.Departure() == nil {
			return at, err
		}
		next, err := w.restart(ctx, at.instance)
		if next == nil {
			if err != nil {
				at.actions[end].Line += " " // so that the step which saved is not taken for this one
				at.actions[end].Err = err
			}
			return at, ctx.Err()
		}
		result.Steps = result.Steps[:end]
		at = leg{instance: next, actions: at.actions[end:], before: result.After(at.before)}
	}
}

// restart returns the heap that follows a stage which has saved. It is nil if the server would not start.
func (w *World) restart(ctx context.Context, from *instance) (*instance, error) {
	arrival, next := from.stage.Departure(), from.next
	from.next = nil
	if next != nil && next.arrival.Equal(arrival) {
		if next.staged != w.code {
			next.thread.ClearInitCache()
		}
		from.next = next
		return next, w.prepareStage(ctx, next)
	}
	saved, others := splitFiles(arrival)
	folder, err := savefile.FromFiles(saved, arrival.SavedAt)
	if err != nil {
		return nil, err
	}
	startup := &persist.Startup{Folder: folder, OtherFiles: others}
	next, err = w.arrive(ctx, "", startup, arrival)
	known := from.boot.Crashes()
	if crash := crashOfLoad(startup, known); crash != nil && ctx.Err() == nil {
		from.stage.FailRestart(crash)
		return nil, nil
	}
	if err == nil {
		next.stage.AddOpeningNotes(notesOfLoad(startup, known))
		from.next = next
	}
	return next, err
}

// splitFiles tells the files of the save, by their paths within it, from all that else was written.
func splitFiles(arrival *play.Arrival) (saved, others map[string][]byte) {
	saved, others = map[string][]byte{}, map[string][]byte{}
	for path, data := range arrival.Files {
		if name, isSaved := host.PathInSave(path); isSaved {
			saved[name] = data
		} else {
			others[path] = data
		}
	}
	return saved, others
}

// failuresOfLoad lists what went wrong in a boot on a save, but for the crashes that are known from another boot.
func failuresOfLoad(startup *persist.Startup, known []boot.Crash) []LoadFailure {
	if startup.Load == nil {
		return nil
	}
	failures := slices.Clone(startup.Load.Failures)
	for _, crash := range startup.Crashes {
		isKnown := func(c boot.Crash) bool { return crash.Method != nil && c.Method == crash.Method.FullName() }
		if crash.IsOfSave || crash.Exact && !slices.ContainsFunc(known, isKnown) {
			failures = append(failures, crash.Failure)
		}
	}
	return failures
}

func summaryOf(f LoadFailure) string {
	f.HideAddresses()
	if f.Serial == 0 {
		return f.Message
	}
	return fmt.Sprintf("%s 0x%08X: %s", f.Class, f.Serial, f.Message)
}

// crashOfLoad returns the first thing that is sure to end the server, or nil.
func crashOfLoad(startup *persist.Startup, known []boot.Crash) *Exception {
	for _, f := range failuresOfLoad(startup, known) {
		if !f.Exact || f.IsSilent {
			continue
		}
		crash := &Exception{Type: "System.Exception", Stack: []Frame{}}
		if f.Exception != nil {
			crash.Type, crash.Stack = f.Exception.Type, f.Exception.Stack
		} else if f.File != "" {
			crash.Stack = []Frame{{Method: f.Class + "." + dialect.Deserialize, Location: f.Location}}
		}
		crash.Message = fmt.Sprintf("the server does not come back up. %s. Fix: %s",
			strings.TrimSuffix(summaryOf(f), "."), f.Fix)
		return crash
	}
	return nil
}

// notesOfLoad says what a playthrough goes on without, and whether that makes it unlike the server's.
func notesOfLoad(startup *persist.Startup, known []boot.Crash) (notes []Note, isInexact bool) {
	for _, f := range failuresOfLoad(startup, known) {
		message := "the server would stop at this, and the playthrough goes on without it: "
		if f.IsSilent {
			message = "the server starts, but loses this: "
		}
		isInexact = isInexact || !f.IsSilent || !f.Exact
		if len(notes) < maxLoadNotes {
			notes = append(notes, Note{Location: f.Location, Message: message + summaryOf(f)})
		}
	}
	for _, note := range slices.Concat(startup.Load.Notes, startup.Notes) {
		notes, isInexact = append(notes, eval.NoteOf(note)), true
	}
	return notes, isInexact
}

// WriteSave plays some steps, saves the world, and returns the files of that save by their paths within it.
func (rev Revision) WriteSave(ctx context.Context, steps []string) (files map[string][]byte, err error) {
	err = rev.onLastStage(ctx, steps, false, func(last leg) error {
		result, err := last.stage.Play(ctx, append(last.actions, play.Parse(play.Restart)), false)
		if err != nil {
			return err
		}
		if line, message := result.After(last.before).FirstFailure(); line > 0 {
			return errs.BadRequestf("step %d: %s", line, message)
		}
		if last.stage.Departure() == nil {
			return errors.New("the world was not saved")
		}
		files, _ = splitFiles(last.stage.Departure())
		return nil
	})
	return files, err
}
