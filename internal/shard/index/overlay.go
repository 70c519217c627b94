package index

import (
	"cmp"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"

	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/shard"
)

// Overlay is a set of changes to a shard's sources that exist only in memory. Paths are from the root, with slashes.
type Overlay struct {
	// Texts replace files or add them. Each is decoded as it would be on disk, so it may be UTF-8 or a file's bytes.
	Texts   map[string]string
	Removed []string // a path that is also in Texts is not removed
	// Earlier is what the overlay before this one gave, or nil. A file that it has with the same text is not parsed
	// again, and one that no longer parses keeps its last good version from there.
	Earlier *Snapshot
}

// With returns the snapshot that would follow if an overlay were saved. It reads and writes nothing.
// As on disk, a file that no project compiles is left out, which File then shows.
func (s *Snapshot) With(overlay Overlay) (*Snapshot, error) {
	changes := map[string]*File{}
	for _, path := range overlay.Removed {
		changes[path] = nil
	}
	for _, path := range slices.Sorted(maps.Keys(overlay.Texts)) {
		file, err := s.overlayFile(path, overlay.Texts[path], overlay.Earlier)
		if err != nil {
			return nil, err
		}
		changes[path] = file
	}
	next := s.replace(changes)
	if earlier := overlay.Earlier; next != s && earlier != nil && earlier.version == s.version &&
		slices.Equal(earlier.files, next.files) {
		return earlier, nil
	}
	if next != s && overlay.Earlier != nil {
		next.spare = cmp.Or(overlay.Earlier.spare, &model.Spare{})
	}
	return next, nil
}

// overlayFile parses a text as the file at a path. It returns nil if no project would compile that file.
func (s *Snapshot) overlayFile(path, text string, earlier *Snapshot) (*File, error) {
	old := s.File(path)
	switch {
	case old == nil && (!fs.ValidPath(path) || strings.Contains(path, `\`) || !shard.IsSource(path)):
		return nil, errs.BadRequestf("%q is not the path of a C# file within the shard", path)
	case len(text) > shard.MaxSourceSize:
		return nil, errs.BadRequestf("%s is larger than the limit of %d MB", path, shard.MaxSourceSize>>20)
	}
	project, _ := s.Shard.ProjectOf(path)
	if project == nil {
		return nil, nil //nolint:nilnil // a nil file is how replace takes "none"
	}
	source := s.Shard.DecodeSource(path, []byte(text))
	file := &File{Path: path, Part: project.Part, shard: s.Shard, hash: hashSource(source)}
	if old != nil && old.hash == file.hash && len(old.outline) > 0 && !old.misread.Load() {
		old.text.Store(&source)
		return old, nil
	}
	if earlier != nil && earlier.File(path) != nil && earlier.File(path).unstored != nil {
		old = earlier.File(path)
		if old.hash == file.hash {
			return old, nil
		}
	}
	file.text.Store(&source)
	members := file.describe(parse(path, source, false))
	file.unstored = &members
	file.rememberLastGood(old, true)
	return file, nil
}

// replace returns a snapshot in which some files stand in for others, or are added. A nil file removes its path.
func (s *Snapshot) replace(changes map[string]*File) *Snapshot {
	files := slices.DeleteFunc(slices.Clone(s.files), func(f *File) bool {
		_, isChanged := changes[f.Path]
		return isChanged
	})
	for _, file := range changes {
		if file != nil {
			files = append(files, file)
		}
	}
	slices.SortFunc(files, func(a, b *File) int { return strings.Compare(a.Path, b.Path) })
	if slices.Equal(files, s.files) {
		return s
	}
	next := newSnapshot(s.common, s.version, files)
	next.references = s.references
	next.table = sync.OnceValue(func() classTable {
		if next.keepsOutlinesOf(s) {
			return s.table()
		}
		return classTable{outlineDigest(files, s.options), next.resolveClasses()}
	})
	return next
}

// lastGoodSnapshot replaces each file that an edit has broken with its last version that parsed.
func (s *Snapshot) lastGoodSnapshot() *Snapshot {
	changes := map[string]*File{}
	for _, file := range s.files {
		if file.lastGood != nil {
			changes[file.Path] = file.lastGood
		}
	}
	if len(changes) == 0 {
		return s
	}
	return s.replace(changes)
}

// rememberLastGood links a version with syntax errors to the last that had none, if that one's text can still be had.
func (f *File) rememberLastGood(old *File, isOldReadable bool) {
	if old == nil || len(f.Errors) == 0 {
		return
	}
	f.lastGood = old.lastGood
	if len(old.Errors) == 0 && isOldReadable {
		f.lastGood = old
	}
}
