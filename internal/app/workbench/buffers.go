package workbench

import (
	"cmp"
	"context"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/shard"
	"artificers-scrollwork/internal/shard/edit"
	"artificers-scrollwork/internal/shard/index"
)

const (
	// typingPause is how long after a keystroke the page is told of it.
	typingPause = 150 * time.Millisecond
	// editorTimeout bounds the wait for an editor to make a change.
	editorTimeout = 10 * time.Second
	// byteOrderMark keeps a buffer, which is UTF-8, from being read in its project's code page.
	byteOrderMark = "\uFEFF"
)

// Editor is a program that has files open.
type Editor interface {
	// ApplyChanges changes its buffers, all or none. It reports their new texts with Buffers.Set, as usual.
	ApplyChanges(ctx context.Context, title string, changes []edit.FileChange) error
}

// Buffers holds the texts of the files that editors have open. Those of scripts stand in for the files on disk, in
// every answer of the session.
type Buffers struct {
	scripts     *Scripts
	afterTyping func(files []string, wasDiscarded bool)

	mu           sync.Mutex
	open         map[string][]buffer // by path; where several editors have a file, the last to change it comes last
	changed      chan struct{}       // closed and replaced by each change
	unannounced  map[string]bool
	wasDiscarded bool
	pause        *time.Timer

	laying    sync.Mutex
	laid      laidBuffers
	announced map[string]*index.File // the buffers that differed from disk when the session was last told
}

type buffer struct {
	editor Editor
	text   string
}

// laidBuffers is a snapshot with the buffers, and what it was made of.
type laidBuffers struct {
	saved, result *index.Snapshot
	until         chan struct{}
}

func newBuffers(scripts *Scripts, afterTyping func([]string, bool)) *Buffers {
	return &Buffers{
		scripts: scripts, afterTyping: afterTyping, open: map[string][]buffer{}, changed: make(chan struct{}),
		unannounced: map[string]bool{}, announced: map[string]*index.File{},
	}
}

// Set gives the text that an editor has for a file, by its path from the shard's root. It returns at once.
func (b *Buffers) Set(editor Editor, path, text string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.open[path] = append(b.others(editor, path), buffer{editor, text})
	b.noteChange(path)
}

// Close ends an editor's buffer, so that the file on disk counts again.
func (b *Buffers) Close(editor Editor, path string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.open[path] = b.others(editor, path)
	if len(b.open[path]) == 0 {
		delete(b.open, path)
	}
	b.wasDiscarded = true
	b.noteChange(path)
}

func (b *Buffers) others(editor Editor, path string) []buffer {
	return slices.DeleteFunc(b.open[path], func(each buffer) bool { return each.editor == editor })
}

func (b *Buffers) noteChange(path string) {
	close(b.changed)
	b.changed = make(chan struct{})
	b.unannounced[path] = true
	if b.pause == nil {
		b.pause = time.AfterFunc(typingPause, b.announce)
	}
	b.pause.Reset(typingPause)
}

// current returns the buffer that counts for a path.
func (b *Buffers) current(path string) (found buffer, isOpen bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if all := b.open[path]; len(all) > 0 {
		return all[len(all)-1], true
	}
	return found, false
}

func (b *Buffers) nextChange() chan struct{} {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.changed
}

// over lays the buffers over the saved scripts. Only those that have changed since the last call are parsed.
func (b *Buffers) over(saved *index.Snapshot) (*index.Snapshot, error) {
	b.laying.Lock()
	defer b.laying.Unlock()
	return b.overLocked(saved)
}

func (b *Buffers) overLocked(saved *index.Snapshot) (*index.Snapshot, error) {
	until := b.nextChange()
	if b.laid.saved == saved && b.laid.until == until {
		return b.laid.result, nil
	}
	result, texts := saved, b.scriptTexts()
	if len(texts) > 0 {
		var err error
		result, err = saved.With(index.Overlay{Texts: texts, Earlier: b.laid.result})
		if err != nil {
			return nil, err
		}
	}
	b.laid = laidBuffers{saved, result, until}
	return result, nil
}

func (b *Buffers) scriptTexts() map[string]string {
	b.mu.Lock()
	defer b.mu.Unlock()
	texts := map[string]string{}
	for path, all := range b.open {
		text := all[len(all)-1].text
		isScript := shard.IsSource(path) && fs.ValidPath(path) && !strings.Contains(path, `\`)
		if isScript && len(byteOrderMark)+len(text) <= shard.MaxSourceSize {
			texts[path] = byteOrderMark + text
		}
	}
	return texts
}

// announce tells the session of the scripts that have changed since it was last told.
func (b *Buffers) announce() {
	b.mu.Lock()
	paths, wasDiscarded := slices.Sorted(maps.Keys(b.unannounced)), b.wasDiscarded
	clear(b.unannounced)
	b.wasDiscarded = false
	b.mu.Unlock()

	_ = errs.Recover(func() error { // whoever asks about the scripts meets the same failure
		changed, err := b.changedAmong(paths)
		if len(changed) > 0 {
			b.afterTyping(changed, wasDiscarded)
		}
		return err
	})
}

func (b *Buffers) changedAmong(paths []string) (changed []string, err error) {
	saved, err := b.scripts.saved(b.scripts.tasks.ctx)
	if err != nil {
		return nil, err
	}
	b.laying.Lock()
	defer b.laying.Unlock()
	now, err := b.overLocked(saved)
	if err != nil {
		return nil, err
	}
	for _, path := range paths {
		before := b.announced[path]
		delete(b.announced, path)
		if file := now.File(path); file != nil && file != saved.File(path) {
			b.announced[path] = file
		}
		if b.announced[path] != before {
			changed = append(changed, path)
		}
	}
	return changed, nil
}

// split parts the changes to open files from the rest.
func (b *Buffers) split(changes []edit.FileChange) (buffered, onDisk []edit.FileChange) {
	for _, change := range changes {
		if _, isOpen := b.current(change.File.Path); isOpen {
			buffered = append(buffered, change)
		} else {
			onDisk = append(onDisk, change)
		}
	}
	return buffered, onDisk
}

// check returns the reason why apply would refuse some changes, or nil.
func (b *Buffers) check(changes []edit.FileChange) error {
	var editor Editor
	for _, change := range changes {
		open, _ := b.current(change.File.Path)
		switch {
		case open.editor == nil || open.text != change.File.Text:
			return errs.BadRequestf("nothing was changed, because of %s in your editor: %w",
				change.File.Path, edit.ErrChanged)
		case editor != nil && open.editor != editor:
			return errs.BadRequestf("nothing was changed, since the files are open in different editors")
		}
		editor = open.editor
	}
	return nil
}

// apply has an editor make changes, and waits until its buffers have been reported.
func (b *Buffers) apply(title string, changes []edit.FileChange) error {
	if len(changes) == 0 {
		return nil
	}
	open, _ := b.current(changes[0].File.Path)
	if err := b.check(changes); err != nil || open.editor == nil {
		return cmp.Or(err, edit.ErrChanged)
	}
	ctx, cancel := context.WithTimeout(b.scripts.tasks.ctx, editorTimeout)
	defer cancel()
	if err := open.editor.ApplyChanges(ctx, title, changes); err != nil {
		return errs.BadRequestf("your editor did not make the change: %w", err)
	}
	isPending := func(change edit.FileChange) bool {
		now, isOpen := b.current(change.File.Path)
		return isOpen && src.WithLineFeeds(now.text) == src.WithLineFeeds(change.File.Text)
	}
	for next := b.nextChange(); ctx.Err() == nil && slices.ContainsFunc(changes, isPending); next = b.nextChange() {
		select {
		case <-next:
		case <-ctx.Done():
		}
	}
	b.announce()
	return nil
}
