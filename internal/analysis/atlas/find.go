package atlas

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"time"

	"artificers-scrollwork/internal/shard"
	"artificers-scrollwork/internal/shard/dialect"
)

// Source is a shard's folder.
type Source struct {
	// Root is the folder that paths in results start from.
	Root fs.FS
	// Base is the path in it of the folder that holds Data and Spawns; empty means the root.
	Base string
}

// SourceOf returns the source of a shard on disk.
func SourceOf(s *shard.Shard) Source { return Source{diskFS(s.Root), s.Rel(s.Base)} }

// revampedFolder holds the spawners of the rebuilt dungeons, which [CreateWorld loads after those of Spawns.
const revampedFolder = "revampedspawns"

// topFolder returns the folder of the base that holds a file, in lower case.
func (s Source) topFolder(name string) string {
	top, _, _ := strings.Cut(s.fromBase(name), "/")
	return strings.ToLower(top)
}

// loadOrder returns a key that sorts files as the server loads them. XmlLoad takes a folder's files and then its
// folders, in the order in which Windows lists them: by upper-case name.
func (s Source) loadOrder(name string) string {
	const first, last = "\x01", "\x02" // they sort before every character of a name
	dir, file := path.Split(strings.ToUpper(name))
	key := strings.ReplaceAll(dir, "/", last) + first + file
	if s.topFolder(name) == revampedFolder {
		return last + key
	}
	return first + key
}

type fileKind int

const (
	otherFile fileKind = iota
	spawnerFile
	premiumFile
	regionFile
	groupFile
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

// classify returns the kind of a file from its path relative to the base, ignoring case.
func classify(name string) fileKind {
	parts := strings.Split(strings.ToLower(name), "/")
	top, base := parts[0], parts[len(parts)-1]
	isXML := strings.EqualFold(path.Ext(name), ".xml")
	switch {
	case top == "spawns" || top == revampedFolder:
		if isXML {
			return spawnerFile
		}
		if path.Ext(base) == ".map" {
			return premiumFile
		}
	case base == "championspawns.xml":
		return altarFile
	case top != "data":
	case path.Ext(base) == ".map":
		return premiumFile
	case base == "regions.xml" || isXML && parts[1] == "regions":
		return regionFile
	case len(parts) == 2 && base == "spawndefinitions.xml":
		return groupFile
	case isXML && parts[1] == "locations":
		return locationFile
	}
	return otherFile
}

// findFiles lists the atlas files, in the order of loading, without reading them.
// With an error it still returns those that it found.
func (s Source) findFiles(revamped bool) ([]sourceFile, error) {
	enter := func(dir string) bool {
		dir = s.fromBase(dir)
		switch strings.ToLower(dir) {
		case "spawns", "data", "config":
			return true
		case revampedFolder:
			return revamped
		}
		return strings.Contains(dir, "/")
	}
	kindOf := func(name string) fileKind { return classify(s.fromBase(name)) }
	names, err := s.list(enter, func(name string) bool { return kindOf(name) != otherFile })
	slices.SortStableFunc(names, func(a, b string) int { return cmp.Compare(s.loadOrder(a), s.loadOrder(b)) })
	var files []sourceFile
	for _, name := range names {
		info, statErr := fs.Stat(s.Root, name)
		err = cmp.Or(err, statErr)
		if statErr == nil && info.Mode().IsRegular() {
			file := sourceFile{path: name, kind: kindOf(name), size: info.Size(), modified: info.ModTime()}
			files = append(files, file)
		}
	}
	return files, err
}

// Stamp returns the names, sizes and times of the atlas files as one string. It is cheap enough to poll, and changes
// when a file is saved, added or removed.
func (s Source) Stamp() string {
	files, err := s.findFiles(true)
	var stamp strings.Builder
	fmt.Fprintln(&stamp, err)
	for _, f := range files {
		fmt.Fprintln(&stamp, f.path, f.size, f.modified.UnixNano())
	}
	return stamp.String()
}

// scriptTests recognise each kind of script by its contents. Files whose names contain the hint are tried first, and
// the others only if none of those matches.
var scriptTests = map[fileKind]struct {
	hint    string
	matches func(script []byte, text string) bool
}{
	loaderScript: {"spawn", func(script []byte, text string) bool {
		return mentions(text, "Split") && mentions(text, `'|'`, `"|"`) &&
			mentions(text, "overridemap", "Premium", `.map"`, "Monsters", "SpawnGen") &&
			len(ParseFacetNumbers(script)) > 0
	}},
	definitionScript: {"map", func(script []byte, text string) bool {
		return mentions(text, dialect.RegisterMap) && len(ParseMapDefinitions(script)) > 0
	}},
	coreMapScript: {"map", func(_ []byte, text string) bool {
		return mentions(text, "static Map ") && mapProperty.MatchString(text)
	}},
}

func mentions(text string, anyOf ...string) bool {
	return slices.ContainsFunc(anyOf, func(s string) bool { return strings.Contains(text, s) })
}

// findScripts finds and reads the scripts of these kinds.
func (s Source) findScripts(kinds ...fileKind) []sourceFile {
	enter := func(dir string) bool {
		return !slices.Contains([]string{"bin", "obj", "saves", "backups", "logs"}, strings.ToLower(path.Base(dir)))
	}
	names, _ := s.list(enter, shard.IsSource) // the whole tree may have unreadable folders that do not matter
	var found []sourceFile
	for _, kind := range kinds {
		likely := filter(names, func(name *string) bool {
			return strings.Contains(strings.ToLower(path.Base(*name)), scriptTests[kind].hint)
		})
		scripts := matchScripts(s.Root, likely, kind)
		if len(scripts) == 0 && kind != coreMapScript {
			scripts = matchScripts(s.Root, names, kind)
		}
		found = append(found, scripts...)
	}
	return found
}

// matchScripts returns the scripts of a kind. It skips unreadable ones, which the index reports.
func matchScripts(root fs.FS, names []string, kind fileKind) []sourceFile {
	matches := make([]sourceFile, len(names))
	_ = inParallel(matches, func(i int) error {
		info, err := fs.Stat(root, names[i])
		if err != nil || !info.Mode().IsRegular() || info.Size() > shard.MaxSourceSize {
			return err
		}
		f := sourceFile{path: names[i], kind: kind, size: info.Size()}
		err = f.read(root)
		if err == nil && scriptTests[kind].matches(f.data, decode(f.data)) {
			matches[i] = f
		}
		return err
	})
	return slices.DeleteFunc(matches, func(f sourceFile) bool { return f.kind != kind })
}
