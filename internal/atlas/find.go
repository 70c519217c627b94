package atlas

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"time"

	"artificers-scrollwork/internal/shard"
)

// maxFolderDepth is how far below the root files are looked for.
const maxFolderDepth = 16

// Source is a shard's folder.
type Source struct {
	// Root is the folder that paths in results start from.
	Root fs.FS
	// Base is the path in it of the folder that holds Data and Spawns; empty means the root.
	Base string
}

// SourceOf returns the source of a shard on disk.
func SourceOf(s *shard.Shard) Source { return Source{os.DirFS(s.Root), s.Rel(s.Base)} }

func (s Source) fromBase(name string) string { return strings.TrimPrefix(name, s.Base+"/") }

type fileKind int

const (
	otherFile fileKind = iota
	spawnerFile
	premiumFile
	regionFile
	locationFile
	altarFile
	loaderScript
	definitionScript
	coreMapScript
)

type sourceFile struct {
	path     string
	kind     fileKind
	size     int64
	modified time.Time
	data     []byte
	sum      [sha256.Size]byte
}

// classify says what a path from the server's folder holds, by its name alone and in any letter case.
func classify(name string) fileKind {
	parts := strings.Split(strings.ToLower(name), "/")
	top, base, isXML := parts[0], parts[len(parts)-1], strings.EqualFold(path.Ext(name), ".xml")
	switch {
	case top == "spawns" || top == "revampedspawns":
		if isXML {
			return spawnerFile
		}
	case base == "championspawns.xml":
		return altarFile
	case top != "data":
	case path.Ext(base) == ".map":
		return premiumFile
	case base == "regions.xml" || isXML && parts[1] == "regions":
		return regionFile
	case isXML && parts[1] == "locations":
		return locationFile
	}
	return otherFile
}

// findFiles lists the atlas files, in the order of their paths, without reading them.
func (s Source) findFiles(revamped bool) ([]sourceFile, error) {
	var files []sourceFile
	enter := func(dir string) bool {
		dir = s.fromBase(dir)
		switch strings.ToLower(dir) {
		case "spawns", "data", "config":
			return true
		case "revampedspawns":
			return revamped
		}
		return strings.Contains(dir, "/")
	}
	err := walk(s.Root, path.Clean(s.Base), enter, func(name string) error {
		kind := classify(s.fromBase(name))
		if kind == otherFile {
			return nil
		}
		info, err := fs.Stat(s.Root, name)
		if err == nil && info.Mode().IsRegular() {
			files = append(files, sourceFile{path: name, kind: kind, size: info.Size(), modified: info.ModTime()})
		}
		return err
	})
	return files, err
}

// stamp sums up the names, sizes and times of the atlas files. It is cheap
// enough to poll, and differs once one of them has been saved, added or removed.
func (s Source) stamp() string {
	files, err := s.findFiles(true)
	var stamp strings.Builder
	fmt.Fprintln(&stamp, err)
	for _, f := range files {
		fmt.Fprintln(&stamp, f.path, f.size, f.modified.UnixNano())
	}
	return stamp.String()
}

// walk visits the files under dir, following links and passing over hidden names.
// Unlike fs.WalkDir it enters linked folders, which is how shards often share their data.
func walk(root fs.FS, dir string, enter func(dir string) bool, visit func(name string) error) error {
	entries, err := fs.ReadDir(root, dir)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		name, isDir := path.Join(dir, entry.Name()), entry.IsDir()
		if entry.Type()&(fs.ModeSymlink|fs.ModeIrregular) != 0 {
			info, err := fs.Stat(root, name)
			if isDir = err == nil && info.IsDir(); isDir && isAtOrAbove(root, dir, info) {
				continue
			}
		}
		switch {
		case strings.HasPrefix(entry.Name(), "."):
		case !isDir:
			err = visit(name)
		case enter(name) && strings.Count(name, "/") < maxFolderDepth:
			err = walk(root, name, enter, visit)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// isAtOrAbove reports whether a link in dir, to this folder, would be a loop.
func isAtOrAbove(root fs.FS, dir string, target fs.FileInfo) bool {
	if info, err := fs.Stat(root, dir); err == nil && os.SameFile(info, target) {
		return true
	}
	return dir != "." && isAtOrAbove(root, path.Dir(dir), target)
}

// lenientFS lists an unreadable folder as empty. A search of the whole tree meets folders that are none of ours.
type lenientFS struct{ fs.FS }

func (l lenientFS) Stat(name string) (fs.FileInfo, error) { return fs.Stat(l.FS, name) }

func (l lenientFS) ReadDir(name string) ([]fs.DirEntry, error) {
	entries, _ := fs.ReadDir(l.FS, name)
	return entries, nil
}

// scriptTests say how each kind of script is recognised: by its contents, among
// the files whose names hold the hint, and among all if that finds none.
var scriptTests = map[fileKind]struct {
	hint    string
	matches func(script []byte, text string) bool
}{
	loaderScript: {"spawn", func(script []byte, text string) bool {
		return mentions(text, "Split") && mentions(text, `'|'`, `"|"`) &&
			mentions(text, "overridemap", "Premium", `.map"`, "Monsters", "SpawnGen") && len(ParseFacetNumbers(script)) > 0
	}},
	definitionScript: {"map", func(script []byte, text string) bool {
		return mentions(text, "RegisterMap") && len(ParseMapDefinitions(script)) > 0
	}},
	coreMapScript: {"map", func(_ []byte, text string) bool {
		return mentions(text, "static Map ") && mapProperty.MatchString(text)
	}},
}

func mentions(text string, anyOf ...string) bool {
	return slices.ContainsFunc(anyOf, func(s string) bool { return strings.Contains(text, s) })
}

// findScripts returns the scripts of these kinds, read.
func (s Source) findScripts(kinds ...fileKind) ([]sourceFile, error) {
	var names []string
	enter := func(dir string) bool {
		return !slices.Contains([]string{"bin", "obj", "saves", "backups", "logs"}, strings.ToLower(path.Base(dir)))
	}
	err := walk(lenientFS{s.Root}, path.Clean(s.Base), enter, func(name string) error {
		if strings.EqualFold(path.Ext(name), ".cs") {
			names = append(names, name)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	var found []sourceFile
	for _, kind := range kinds {
		likely := keep(names, func(name *string) bool {
			return strings.Contains(strings.ToLower(path.Base(*name)), scriptTests[kind].hint)
		})
		scripts := matchScripts(s.Root, likely, kind)
		if len(scripts) == 0 && kind != coreMapScript {
			scripts = matchScripts(s.Root, names, kind)
		}
		found = append(found, scripts...)
	}
	return found, nil
}

// matchScripts passes over a script that it cannot read: the index reports those.
func matchScripts(root fs.FS, names []string, kind fileKind) []sourceFile {
	matches := make([]sourceFile, len(names))
	_ = inParallel(len(names), func(i int) error {
		info, err := fs.Stat(root, names[i])
		if err != nil || !info.Mode().IsRegular() || info.Size() > maxFileBytes {
			return err
		}
		f := sourceFile{path: names[i], kind: kind, size: info.Size()}
		if err = f.read(root); err == nil && scriptTests[kind].matches(f.data, decode(f.data)) {
			matches[i] = f
		}
		return err
	})
	return slices.DeleteFunc(matches, func(f sourceFile) bool { return f.kind != kind })
}
