// Package pack reads a pack of scripts from files, folders and zip archives, and works out where in a shard each
// file would go. It writes nothing: an archive is unpacked only in memory.
package pack

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/shard"
)

// The limits of a pack, over all its folders and archives.
const (
	maxEntries      = 50_000
	maxUnpackedSize = 128 << 20 // of the scripts and inner archives; other files are not read
	maxPathLength   = 1024
)

// Pack is a set of scripts that are not installed.
type Pack struct {
	Name    string // what the user chose
	Scripts []File // sorted by path
	LeftOut []LeftOut
}

// File is a file of a pack. Its path has slashes, and starts with the name of the folder or archive that held it.
type File struct {
	Path string `json:"path"`
	Data []byte `json:"data,omitempty" doc:"needed only of scripts and archives"`
}

// LeftOut is a file of a pack that is not laid over the shard.
type LeftOut struct {
	Path   string `json:"path"`
	Reason string `json:"reason"`
}

// MayHoldCode reports whether leaving the file out may change what compiles.
func (l LeftOut) MayHoldCode() bool { return l.Reason != notAScript }

// reader collects a pack's files.
type reader struct {
	Pack
	entries  int
	unpacked int64
}

// entry is a file that may be read.
type entry struct {
	path string
	size int64
	open func() (io.ReadCloser, error)
}

// Open reads files, folders and zip archives from disk as one pack.
func Open(paths []string) (*Pack, error) {
	r := &reader{}
	names := make([]string, len(paths))
	for i, each := range paths {
		absolute, err := filepath.Abs(each)
		if err == nil {
			names[i] = filepath.Base(absolute)
			err = r.addFromDisk(absolute, names[i])
		}
		if pathErr, ok := err.(*fs.PathError); ok { //nolint:errorlint // a wrapped one names a file of the pack
			err = pathErr.Err
		}
		if err != nil {
			return nil, errs.BadRequestf("%s: %w", each, err)
		}
	}
	return r.finish(names)
}

// FromFiles reads files that are in memory as one pack. Archives among them are unpacked.
func FromFiles(files []File) (*Pack, error) {
	r := &reader{}
	var names []string
	for _, file := range files {
		name, err := cleanPath(file.Path)
		if err == nil {
			err = r.addChosen(name, bytes.NewReader(file.Data), int64(len(file.Data)))
		}
		if err != nil {
			return nil, errs.BadRequestf("%s: %w", file.Path, err)
		}
		if top, _, _ := strings.Cut(name, "/"); !slices.Contains(names, top) {
			names = append(names, top)
		}
	}
	return r.finish(names)
}

func (r *reader) addFromDisk(absolute, name string) error {
	info, err := os.Stat(absolute)
	switch {
	case err != nil:
		return err
	case info.IsDir():
		return r.addFolder(absolute, name)
	case !info.Mode().IsRegular(): // opening a pipe would wait for ever
		return errors.New("not a regular file")
	}
	file, err := os.Open(absolute)
	if err != nil {
		return err
	}
	defer file.Close()
	return r.addChosen(name, file, info.Size())
}

// addChosen adds a file that the user handed over. An archive is known by its content, since downloads lose their
// extensions. One that cannot be read is an error here, where inside a folder it is only left out.
func (r *reader) addChosen(name string, content io.ReaderAt, size int64) error {
	isInFolder := strings.Contains(name, "/")
	switch format := cmp.Or(formatOfContent(content), formatOfName(name)); {
	case format == "" || isInFolder:
		open := func() (io.ReadCloser, error) { return io.NopCloser(io.NewSectionReader(content, 0, size)), nil }
		return r.add(entry{name, size, open}, 0)
	case format == zipFormat:
		return r.addZip(name, content, size, 0)
	default:
		return errors.New(unreadableFormat(format))
	}
}

// addFolder follows links to files, and not those to folders, which could loop.
func (r *reader) addFolder(dir, name string) error {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return fmt.Errorf("%s: %w", name, errors.Unwrap(err))
	}
	for _, each := range entries {
		absolute, inner := filepath.Join(dir, each.Name()), name+"/"+strings.ToValidUTF8(each.Name(), "_")
		info, err := os.Stat(absolute)
		switch {
		case isClutter(inner):
			continue
		case each.IsDir():
			err = r.count()
			if err == nil {
				err = r.addFolder(absolute, inner)
			}
		case err != nil || !info.Mode().IsRegular():
			err = r.leaveOut(inner, "it is a link to a folder, or no regular file")
		default:
			err = r.add(entry{inner, info.Size(), func() (io.ReadCloser, error) { return os.Open(absolute) }}, 0)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// isClutter matches what systems and tools leave in folders, which is no part of a pack.
func isClutter(name string) bool {
	_, below, _ := strings.Cut(strings.ToLower(name), "/") // the user chose the first part
	return slices.ContainsFunc(strings.Split(below, "/"), func(part string) bool {
		return strings.HasPrefix(part, ".") || part == "__macosx" || part == "thumbs.db" || part == "desktop.ini"
	})
}

func (r *reader) count() error {
	r.entries++
	if r.entries > maxEntries {
		return fmt.Errorf("the pack has more than the limit of %d files and folders", maxEntries)
	}
	return nil
}

func (r *reader) leaveOut(name, reason string) error {
	r.LeftOut = append(r.LeftOut, LeftOut{name, reason})
	return r.count()
}

// add takes a file that lies inside depth archives.
func (r *reader) add(e entry, depth int) error {
	format := formatOfName(e.path)
	switch {
	case isClutter(e.path):
		return r.count()
	case format == zipFormat:
		data, err := r.read(e, maxUnpackedSize)
		if err == nil {
			err = r.addZip(e.path, bytes.NewReader(data), int64(len(data)), depth)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", e.path, err)
		}
		return r.count()
	case format != "":
		return r.leaveOut(e.path, unreadableFormat(format))
	case strings.EqualFold(path.Ext(e.path), ".dll"):
		return r.leaveOut(e.path, "its types stay unknown until the shard references it")
	case !shard.IsSource(e.path):
		return r.leaveOut(e.path, notAScript)
	}
	data, err := r.read(e, shard.MaxSourceSize)
	if err != nil {
		return fmt.Errorf("%s: %w", e.path, err)
	}
	r.Scripts = append(r.Scripts, File{e.path, data})
	return r.count()
}

const notAScript = "it is not a C# file"

// read takes no more than the size that the entry declares.
func (r *reader) read(e entry, limit int64) ([]byte, error) {
	if e.size < 0 || e.size > limit {
		return nil, fmt.Errorf("larger than the limit of %d MB", limit>>20)
	}
	r.unpacked += e.size
	if r.unpacked > maxUnpackedSize {
		return nil, fmt.Errorf("the pack is larger than the limit of %d MB", maxUnpackedSize>>20)
	}
	content, err := e.open()
	if err != nil {
		return nil, err
	}
	defer content.Close()
	data, err := io.ReadAll(io.LimitReader(content, e.size+1)) // to the end, where an archive's checksum is tested
	if err != nil {
		return nil, fmt.Errorf("it is damaged (%w)", err)
	}
	if int64(len(data)) != e.size {
		return nil, errors.New("it changed while it was read")
	}
	return data, nil
}

func (r *reader) finish(names []string) (*Pack, error) {
	const mostNames = 3
	r.Name = strings.Join(names, ", ")
	if len(names) > mostNames {
		r.Name = fmt.Sprintf("%s and %d more", names[0], len(names)-1)
	}
	r.dropBuildOutput()
	if len(r.Scripts) == 0 {
		hint := ""
		if i := slices.IndexFunc(r.LeftOut, func(l LeftOut) bool { return formatOfName(l.Path) != "" }); i >= 0 {
			hint = fmt.Sprintf("; %s: %s", r.LeftOut[i].Path, r.LeftOut[i].Reason)
		}
		return nil, errs.BadRequestf("%s holds no C# (.cs) file%s", cmp.Or(r.Name, "the pack"), hint)
	}
	slices.SortStableFunc(r.Scripts, func(a, b File) int { return strings.Compare(a.Path, b.Path) })
	isRepeat := func(a, b File) bool { return a.Path == b.Path && bytes.Equal(a.Data, b.Data) }
	r.Scripts = slices.CompactFunc(r.Scripts, isRepeat)
	return &r.Pack, nil
}

// dropBuildOutput drops the bin and obj folders beside a project file, as the listing of a shard does.
func (r *reader) dropBuildOutput() {
	outputs := map[string]bool{}
	for _, other := range r.LeftOut {
		if name := strings.ToLower(other.Path); path.Ext(name) == ".csproj" {
			outputs[path.Join(path.Dir(name), "bin")] = true
			outputs[path.Join(path.Dir(name), "obj")] = true
		}
	}
	isOutput := func(name string) bool {
		for dir := strings.ToLower(name); dir != "."; dir = path.Dir(dir) {
			if outputs[dir] {
				return true
			}
		}
		return false
	}
	r.Scripts = slices.DeleteFunc(r.Scripts, func(f File) bool { return isOutput(f.Path) })
	r.LeftOut = slices.DeleteFunc(r.LeftOut, func(l LeftOut) bool { return isOutput(l.Path) })
}
