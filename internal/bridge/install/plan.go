package install

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"artificers-scrollwork/internal/base/atomicfile"
)

// Change is one file's part in a Plan.
type Change struct {
	Path   string `json:"path"`   // relative to the shard's folder
	Action string `json:"action"` // create, update or delete
	Reason string `json:"reason"`

	before, after []byte // nil when the file does not exist
	private       bool   // only its owner may read it
	keepContent   bool   // only its permissions change
}

// Plan is what an installation or removal will do.
type Plan struct {
	Changes    []Change
	Warnings   []string
	HadService bool // an earlier installation registered the gateway's service

	base    string
	folders []string // to remove afterwards, if they are empty
}

// write plans for a file to hold content, or to be deleted if content is nil.
func (p *Plan) write(file string, content []byte, reason string) error {
	change := Change{Path: relative(p.base, file), Action: "update", Reason: reason, after: content}
	var err error
	change.before, err = os.ReadFile(file)
	switch {
	case errors.Is(err, fs.ErrNotExist) && content == nil:
		return nil
	case errors.Is(err, fs.ErrNotExist):
		change.Action = "create"
	case err != nil:
		return err
	case content == nil:
		change.Action = "delete"
	case bytes.Equal(normalize(change.before), normalize(content)):
		return nil
	}
	p.Changes = append(p.Changes, change)
	return nil
}

// Apply copies every file that will change into a new folder under backups, which it returns,
// and then carries the plan out. If a write fails, those before it are undone.
func (p *Plan) Apply(backups string) (backup string, err error) {
	backup, err = p.backUp(backups)
	if err != nil {
		return "", fmt.Errorf("nothing was changed, because the backup failed: %w", err)
	}
	var made []string
	for i, change := range p.Changes {
		err = p.put(change, change.after, &made)
		if err == nil {
			continue
		}
		for _, done := range slices.Backward(p.Changes[:i+1]) {
			_ = p.put(done, done.before, &made) // the backup remains if this fails too
		}
		removeEmpty(made)
		return backup, fmt.Errorf("the shard was left as it was: %w", err)
	}
	var folders []string
	for _, folder := range p.folders {
		folders = append(folders, filepath.Join(p.base, filepath.FromSlash(folder)))
	}
	removeEmpty(folders)
	return backup, nil
}

func (p *Plan) backUp(backups string) (backup string, err error) {
	for _, change := range p.Changes {
		if change.before == nil {
			continue
		}
		if backup == "" {
			backup, err = newBackupFolder(backups)
			if err != nil {
				return "", err
			}
		}
		file := filepath.Join(backup, filepath.FromSlash(change.Path))
		if err := os.MkdirAll(filepath.Dir(file), 0o700); err != nil {
			return "", err
		}
		if err := writePrivate(file, change.before); err != nil {
			return "", err
		}
	}
	return backup, nil
}

func newBackupFolder(backups string) (string, error) {
	if err := os.MkdirAll(backups, 0o700); err != nil {
		return "", err
	}
	return os.MkdirTemp(backups, time.Now().Format("2006-01-02-150405-"))
}

// writePrivate closes an old file to others before the new content is in it.
func writePrivate(file string, content []byte) error {
	if err := makePrivate(file); err != nil {
		return err
	}
	if err := atomicfile.Write(file, content, 0o600); err != nil {
		return err
	}
	return makePrivate(file) // Windows has given the new file its folder's permissions
}

// put gives a file its content, or deletes it. An old file keeps its owner, and a link stays a link.
func (p *Plan) put(change Change, content []byte, made *[]string) error {
	file := filepath.Join(p.base, filepath.FromSlash(change.Path))
	if change.keepContent {
		return makePrivate(file)
	}
	if content == nil {
		return os.Remove(file)
	}
	isNew := !exists(file)
	err := makeFolder(filepath.Dir(file), made)
	if err == nil && change.private {
		err = writePrivate(file, content)
	} else if err == nil {
		err = atomicfile.Write(file, content, 0o644)
	}
	if err == nil && isNew {
		inheritOwner(file)
	}
	return err
}

func makeFolder(dir string, made *[]string) error {
	if exists(dir) {
		return nil
	}
	if err := makeFolder(filepath.Dir(dir), made); err != nil {
		return err
	}
	if err := os.Mkdir(dir, 0o755); err != nil {
		return err
	}
	inheritOwner(dir)
	*made = append(*made, dir)
	return nil
}

func removeEmpty(folders []string) {
	slices.Sort(folders)
	for _, folder := range slices.Backward(folders) {
		if entries, err := os.ReadDir(folder); err == nil && len(entries) == 0 {
			_ = os.Remove(folder) // an empty folder left behind harms nothing
		}
	}
}
