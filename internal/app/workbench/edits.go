package workbench

import (
	"errors"
	"slices"
	"sync"

	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/shard"
	"artificers-scrollwork/internal/shard/edit"
	"artificers-scrollwork/internal/shard/index"
)

// maxUndos is how many edits are remembered.
const maxUndos = 200

// Edits writes the changes that the user asks for into the shard, and remembers them so that they can be undone.
// When one of its methods returns, the current snapshot has the new text.
type Edits struct {
	scripts *Scripts

	mu      sync.Mutex
	applied []AppliedEdit
	lastID  int
}

// AppliedEdit is a change that has been written.
type AppliedEdit struct {
	ID    int      `json:"id"`
	Title string   `json:"title"`
	Files []string `json:"files"`

	written  *edit.Written     // nil if every file was open in an editor
	buffered []edit.FileChange // those that went to an editor
}

// EditPreview is what a change would do.
type EditPreview struct {
	Diff    string `json:"diff" doc:"a unified diff"`
	Refusal string `json:"refusal,omitempty" doc:"why it cannot be written"`
}

// Preview shows what Write would do, and writes nothing.
func (e *Edits) Preview(changes []edit.FileChange) EditPreview {
	preview := EditPreview{Diff: edit.Diff(changes)}
	if err := e.check(changes); err != nil {
		preview.Refusal = err.Error()
	}
	return preview
}

// Code that is right with a pack may be wrong without it, and the pack's own files are not on disk.
var errPackIsLaid = errs.BadRequestf("nothing is written while a pack is laid over the shard; take it off first")

func (e *Edits) check(changes []edit.FileChange) error {
	if e.scripts.pack.Load() != nil {
		return errPackIsLaid
	}
	buffered, onDisk := e.scripts.buffers.split(changes)
	for _, change := range onDisk {
		if err := edit.Check(e.scripts.shard, change); err != nil {
			return err
		}
	}
	return e.scripts.buffers.check(buffered)
}

// Write makes all the changes or none, as edit.Write does. The title names them beside the page's Undo button.
func (e *Edits) Write(title string, changes []edit.FileChange) (AppliedEdit, error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.scripts.pack.Load() != nil {
		return AppliedEdit{}, errPackIsLaid
	}
	if len(changes) == 0 {
		return AppliedEdit{}, errs.BadRequestf("nothing was written, since nothing would change")
	}
	applied, err := e.apply(title, changes)
	if err != nil {
		return AppliedEdit{}, err
	}
	e.lastID++
	applied.ID = e.lastID
	e.applied = append(e.applied[max(0, len(e.applied)+1-maxUndos):], applied)
	e.announce(applied)
	return applied, nil
}

// apply has an editor change the files that it has open, and writes the others.
func (e *Edits) apply(title string, changes []edit.FileChange) (applied AppliedEdit, err error) {
	applied.Title = title
	for _, change := range changes {
		applied.Files = append(applied.Files, change.File.Path)
	}
	buffered, onDisk := e.scripts.buffers.split(changes)
	if len(onDisk) > 0 {
		applied.written, err = edit.Write(e.scripts.shard, onDisk)
		if err != nil {
			return applied, err
		}
	}
	applied.buffered = buffered
	err = e.scripts.buffers.apply(title, buffered)
	if err != nil && applied.written != nil {
		err = errors.Join(err, applied.written.Undo())
	}
	return applied, err
}

// takeBack reverses the changes that went to an editor wherever their files are now, which may be on disk.
func (e *Edits) takeBack(applied AppliedEdit) error {
	reversed := make([]edit.FileChange, len(applied.buffered))
	for i, change := range applied.buffered {
		reversed[i] = change.Reversed()
	}
	if _, err := e.apply("Undo: "+applied.Title, reversed); err != nil || applied.written == nil {
		return err
	}
	err := applied.written.Undo()
	if err != nil {
		_, redoErr := e.apply(applied.Title, applied.buffered)
		err = errors.Join(err, redoErr)
	}
	return err
}

// Undo takes an edit back, unless one of its files has changed since.
func (e *Edits) Undo(id int) error {
	e.mu.Lock()
	defer e.mu.Unlock()
	i := slices.IndexFunc(e.applied, func(applied AppliedEdit) bool { return applied.ID == id })
	if i < 0 {
		return errs.NotFoundf("this change has been undone already, or is too old")
	}
	applied := e.applied[i]
	if err := e.takeBack(applied); err != nil {
		return err
	}
	e.applied = slices.Delete(e.applied, i, i+1)
	e.announce(applied)
	return nil
}

// Applied lists the edits that have not been undone, oldest first.
func (e *Edits) Applied() []AppliedEdit {
	e.mu.Lock()
	defer e.mu.Unlock()
	return append([]AppliedEdit{}, e.applied...)
}

// announce does not wait for the watcher. The files are written even if indexing fails, which the next question says.
func (e *Edits) announce(applied AppliedEdit) {
	sources := slices.DeleteFunc(slices.Clone(applied.Files), func(path string) bool { return !shard.IsSource(path) })
	if len(sources) > 0 {
		_, _ = e.scripts.update(index.Request{Saved: sources, OnlyThem: true})
	}
	e.scripts.tasks.notify(TopicEdits)
}
