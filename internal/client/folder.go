package client

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"artificers-scrollwork/internal/client/uop"
)

// maxTableBytes bounds the files that are read whole: indexes, tile data, clilocs and fonts.
const maxTableBytes = 64 << 20

const lfsPointerStart = "version https://git-lfs"

var le = binary.LittleEndian

// folder finds data files without regard to letter case.
type folder struct {
	fsys           fs.FS
	files          map[string]*handle // by lower-case name
	caseDuplicates []string           // files that are ignored because another's name differs only in case

	opened onceMap[string, *file]
}

// file is an open data file. Reads share no cursor.
type file struct {
	io.ReaderAt
	name string
	size int64
}

func (f *file) bytesAt(offset, length int64) ([]byte, error) {
	return uop.ReadAt(f.ReaderAt, f.size, offset, length)
}

func (f *file) damaged(err error) error { return &DamageError{File: f.name, Err: err} }

// isDataFile leaves out the logs and settings that a running game rewrites.
func isDataFile(lowerName string) bool {
	switch path.Ext(lowerName) {
	case ".mul", ".idx", ".uop", ".def":
		return true
	}
	return lowerName == "mobtypes.txt" || strings.HasPrefix(lowerName, clilocPrefix)
}

func listFolder(fsys fs.FS) (*folder, error) {
	entries, err := fs.ReadDir(fsys, ".")
	if err != nil {
		return nil, err
	}
	f := &folder{fsys: fsys, files: map[string]*handle{}}
	for _, entry := range entries {
		key := strings.ToLower(entry.Name())
		if !isDataFile(key) {
			continue
		}
		info, err := fs.Stat(fsys, entry.Name()) // follows links, which entry.Info does not
		if err != nil || !info.Mode().IsRegular() {
			continue
		}
		// Entries come sorted, so of two spellings the one in lower case wins.
		if duplicate, ok := f.files[key]; ok {
			f.caseDuplicates = append(f.caseDuplicates, duplicate.info.Name())
		}
		f.files[key] = &handle{fsys: fsys, info: info}
	}
	return f, nil
}

func (f *folder) has(name string) bool { return f.files[strings.ToLower(name)] != nil }

func (f *folder) fingerprint() string {
	hash := sha256.New()
	for _, key := range slices.Sorted(maps.Keys(f.files)) {
		info := f.files[key].info
		hash.Write(fmt.Appendf(nil, "%s %d %d\n", key, info.Size(), info.ModTime().UnixNano()))
	}
	return hex.EncodeToString(hash.Sum(nil)[:12])
}

func (f *folder) open(name string) (*file, error) {
	source := f.files[strings.ToLower(name)]
	if source == nil {
		return nil, absent(name)
	}
	return f.opened.get(source.info.Name(), func(name string) (*file, error) {
		opened := &file{source, name, source.info.Size()}
		start, err := opened.bytesAt(0, min(opened.size, int64(len(lfsPointerStart))))
		if err != nil {
			return nil, opened.damaged(err)
		}
		if string(start) == lfsPointerStart {
			return nil, opened.damaged(errors.New("it is a Git LFS pointer, not the file itself; run git lfs pull"))
		}
		return opened, nil
	})
}

// readAll returns a file's bytes, and the file for naming it in errors.
func (f *folder) readAll(name string) ([]byte, *file, error) {
	opened, err := f.open(name)
	if err != nil {
		return nil, nil, err
	}
	if opened.size > maxTableBytes {
		tooLarge := fmt.Errorf("its %d bytes are over the limit of %d MB", opened.size, maxTableBytes>>20)
		return nil, nil, opened.damaged(tooLarge)
	}
	data, err := opened.bytesAt(0, opened.size)
	if err != nil {
		return nil, nil, opened.damaged(err)
	}
	return data, opened, nil
}

// loadTable reads a whole file and parses it.
func loadTable[T any](f *folder, name string, parse func([]byte) (T, error)) (table T, err error) {
	data, opened, err := f.readAll(name)
	if err != nil {
		return table, err
	}
	table, err = parse(data)
	if err != nil {
		return table, opened.damaged(err)
	}
	return table, nil
}

// actualName returns a name in the letter case that it has on disk, or unchanged if the file is absent.
func (f *folder) actualName(name string) string {
	if source := f.files[strings.ToLower(name)]; source != nil {
		return source.info.Name()
	}
	return name
}

// size returns the length of a file that is present.
func (f *folder) size(name string) int64 { return f.files[strings.ToLower(name)].info.Size() }
