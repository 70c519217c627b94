package revision

import (
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"path"
	"path/filepath"

	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/shard"
)

// copyStore is a copy of the shard, or of its scripts alone, in another folder.
type copyStore struct {
	today         *shard.Shard
	files         map[string]string // where each source lies, by its path in today's shard
	isScriptsOnly bool
}

func openCopy(ctx context.Context, today *shard.Shard, dir string) (*Revision, error) {
	old, err := shard.Find(dir, shard.Options{})
	if err != nil {
		return nil, errs.BadRequestf("%w", err)
	}
	// A backup such as Scripts.old beside Scripts is a copy of that folder, whatever lies around it.
	copied := &copyStore{today: today, files: map[string]string{}}
	copied.isScriptsOnly = old.Core == "" && today.Core != "" || old.Root == old.Scripts && today.Root != today.Scripts
	listing, err := old.List(ctx)
	if err != nil {
		return nil, errs.BadRequestf("%w", err)
	}
	digest, sharesAFile := sha256.New(), false
	for _, file := range listing.Files {
		if !shard.IsSource(file.Path) {
			return nil, errs.BadRequestf("%s cannot be read: %w", old.Abs(file.Path), file.Err)
		}
		name := pathToday(old, today, file.Path)
		copied.files[name] = old.Abs(file.Path)
		fmt.Fprintln(digest, copied.files[name], file.Size, file.ModTime)
		if !sharesAFile {
			_, err := os.Stat(today.Abs(name))
			sharesAFile = err == nil
		}
	}
	if !sharesAFile && (len(listing.Files) == 0 || old.Root == old.Scripts && today.Root != today.Scripts) {
		return nil, errs.BadRequestf("%s is not a copy of the shard: they have no C# file in common", dir)
	}
	revision := &Revision{ID: fmt.Sprintf("%x", digest.Sum(nil)), shard: today, store: copied}
	if !copied.isScriptsOnly {
		revision.Files = os.DirFS(old.Root)
	}
	return revision, nil
}

// pathToday gives a source of the copy the path that it has in today's shard, whose folders may be named otherwise.
func pathToday(old, today *shard.Shard, name string) string {
	for _, folders := range [][2]string{{old.Core, today.Core}, {old.Scripts, today.Scripts}} {
		if folders[0] == "" || folders[1] == "" {
			continue
		}
		if rest, err := filepath.Rel(folders[0], old.Abs(name)); err == nil && filepath.IsLocal(rest) {
			return path.Join(today.Rel(folders[1]), filepath.ToSlash(rest))
		}
	}
	return name
}

func (c *copyStore) sources() (map[string]bool, error) {
	sources := make(map[string]bool, len(c.files))
	for name := range c.files {
		sources[name] = true
	}
	return sources, nil
}

func (c *copyStore) covers(name string) bool {
	return !c.isScriptsOnly || shard.Contains(c.today.Scripts, c.today.Abs(name))
}

func (*copyStore) isKnownToHave(string, string) bool { return false }

func (c *copyStore) read(name string) ([]byte, error) { return shard.ReadBytes(c.files[name]) }
