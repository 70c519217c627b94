// Package shard finds the parts of a shard's source tree, and reads and watches its C# files. It never writes.
package shard

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// Shard says where a shard's parts are. Every folder is absolute.
type Shard struct {
	Root    string   // paths in output are relative to it
	Base    string   // the server's working folder, which holds Config and Data; usually Root
	Scripts string   // the scripts folder
	Core    string   // the folder that declares Server.Mobile, or empty
	Defines []string // the preprocessor symbols of the main project, sorted
	Runtime Runtime  // what the scripts are built for

	options         Options
	projects        []*Project
	main            *Project
	projectInputs   []string      // the files that were read or looked for, sorted
	compilesScripts bool          // the core may call a compiler
	scriptCompiler  *startUpBuild // nil unless it does
}

// Options are what the user adds to a shard's projects.
type Options struct {
	Defines  []string // more preprocessor symbols, for every project
	CodePage CodePage // for projects that set none
}

// Runtime is a family of target frameworks.
type Runtime uint8

// The runtimes.
const (
	UnknownRuntime Runtime = iota // no project says
	NetFramework                  // .NET Framework, or Mono
	NetCore                       // .NET Core, and .NET 5 and later
)

// ErrNoSources means that a folder holds no C# file.
var ErrNoSources = errors.New("no C# (.cs) files found; choose a shard's folder or its Scripts folder")

// maxLayoutDepth is how far below the root the scripts folder and the core may be.
const maxLayoutDepth = 2

// Find works out the parts of the shard at dir, which is a shard's root, its scripts folder or any other folder.
// The folder need not hold C# files.
func Find(dir string, options Options) (*Shard, error) {
	dir, err := Folder(dir)
	if err != nil {
		return nil, fmt.Errorf("shard %w", err)
	}
	s := locate(dir)
	s.options = options
	s.readProjects()
	return s, nil
}

// Folder returns the absolute path, without links, of a folder that exists.
func Folder(dir string) (string, error) {
	path, err := filepath.Abs(cleanPastedPath(dir))
	if err == nil {
		path, err = filepath.EvalSymlinks(path)
	}
	var info fs.FileInfo
	if err == nil {
		info, err = os.Stat(path)
	}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return "", fmt.Errorf("folder %s does not exist", dir)
	case err != nil:
		return "", fmt.Errorf("folder %s: %w", dir, withoutPath(err))
	case !info.IsDir():
		return "", fmt.Errorf("folder %s is a file, not a folder", dir)
	}
	return path, nil
}

// cleanPastedPath repairs a path as people paste it: in quotes, with backslashes where the system wants slashes, or
// with a ~ that no shell has expanded. A path that exists is returned unchanged.
func cleanPastedPath(path string) string {
	if _, err := os.Lstat(path); err == nil {
		return path
	}
	path = strings.ReplaceAll(strings.Trim(path, "\" \t"), `\`, "/")
	if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(path+"/", "~/") {
		path = home + path[1:]
	}
	return filepath.FromSlash(path)
}

func locate(dir string) *Shard {
	if parent := filepath.Dir(dir); isScripts(filepath.Base(dir)) && !holdsScriptsAndCore(dir) {
		s := &Shard{Root: parent, Base: dir, Scripts: dir, Core: coreBeside(dir)}
		if s.Core != "" || holdsServerData(parent) {
			s.Base = parent
		}
		return s
	}
	below := foldersBelow(dir, maxLayoutDepth+1)
	for _, folder := range below {
		if !isScripts(filepath.Base(folder)) {
			continue
		}
		if core := coreBeside(folder); core != "" {
			return &Shard{Root: dir, Base: baseAbove(folder, dir), Scripts: folder, Core: core}
		}
	}
	s := &Shard{Root: dir, Base: dir, Scripts: dir}
	if scripts := Child(dir, "Scripts"); isDir(scripts) && !holdsSourceDirectly(dir) {
		s.Scripts = scripts
		return s
	}
	for _, folder := range below {
		if isNamedServer(folder) && declaresMobile(folder, isMobileFile) {
			s.Core = folder
			break
		}
	}
	if !holdsServerData(dir) {
		s.Base = cmp.Or(baseBelow(below), dir)
	}
	return s
}

// holdsScriptsAndCore reports whether a folder is a whole shard, whatever its own name.
func holdsScriptsAndCore(dir string) bool {
	scripts := Child(dir, "Scripts")
	return isDir(scripts) && coreBeside(scripts) != ""
}

// baseBelow finds the nearest folder that has both a scripts folder and a server's data, or returns "".
func baseBelow(folders []string) string {
	for _, folder := range folders {
		if parent := filepath.Dir(folder); isScripts(filepath.Base(folder)) && holdsServerData(parent) {
			return parent
		}
	}
	return ""
}

func isScripts(name string) bool { return strings.EqualFold(name, "Scripts") }

func isDir(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func holdsServerData(dir string) bool {
	exists := func(name string) bool { return isDir(Child(dir, name)) }
	return slices.ContainsFunc([]string{"Config", "Data", "Spawns"}, exists)
}

func holdsSourceDirectly(dir string) bool {
	entries, _ := os.ReadDir(dir)
	return slices.ContainsFunc(entries, func(entry fs.DirEntry) bool { return IsSource(entry.Name()) })
}

// baseAbove finds the server's working folder, between the scripts folder and the root.
func baseAbove(scripts, root string) string {
	for dir := filepath.Dir(scripts); dir != root && Contains(root, dir); dir = filepath.Dir(dir) {
		if holdsServerData(dir) {
			return dir
		}
	}
	if holdsServerData(root) {
		return root
	}
	return filepath.Dir(scripts)
}

// Child returns the path of the entry of dir with that name in any letter case, or "" when there is none.
func Child(dir, name string) string {
	entries, _ := os.ReadDir(dir)
	found := ""
	for _, entry := range entries {
		if entry.Name() == name || found == "" && strings.EqualFold(entry.Name(), name) {
			found = filepath.Join(dir, entry.Name())
		}
	}
	return found
}

// foldersBelow lists folders down to a depth, nearest first. It does not look inside a scripts folder,
// nor any deeper once a level has a scripts folder with a Server folder beside it.
func foldersBelow(dir string, depth int) []string {
	var all []string
	for level := []string{dir}; depth > 0; depth-- {
		var next []string
		for _, parent := range level {
			if parent == dir || !isScripts(filepath.Base(parent)) {
				next = append(next, subfolders(parent)...)
			}
		}
		all = append(all, next...)
		level = next
		if slices.ContainsFunc(next, isUsualScripts) {
			break
		}
	}
	return all
}

func isUsualScripts(folder string) bool {
	return isScripts(filepath.Base(folder)) && isDir(filepath.Join(filepath.Dir(folder), "Server"))
}

func subfolders(dir string) []string {
	entries, _ := os.ReadDir(dir)
	var folders []string
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		isFolder := entry.IsDir() || entry.Type()&fs.ModeSymlink != 0 && isDir(path)
		if isFolder && !isHidden(entry.Name()) && !IsOutput(entry.Name()) {
			folders = append(folders, path)
		}
	}
	return folders
}

// coreBeside finds the folder beside scripts that declares Server.Mobile, trying the likely places first.
func coreBeside(scripts string) string {
	siblings := slices.DeleteFunc(subfolders(filepath.Dir(scripts)), func(dir string) bool { return dir == scripts })
	if i := slices.IndexFunc(siblings, isNamedServer); i > 0 {
		siblings[0], siblings[i] = siblings[i], siblings[0]
	}
	for _, wanted := range []func(string) bool{isMobileFile, IsSource} {
		for _, sibling := range siblings {
			if declaresMobile(sibling, wanted) {
				return sibling
			}
		}
	}
	return ""
}

func isNamedServer(dir string) bool { return strings.EqualFold(filepath.Base(dir), "Server") }

func isMobileFile(name string) bool { return strings.EqualFold(name, "Mobile.cs") }

var (
	serverNamespace = regexp.MustCompile(`namespace\s+Server\s*[{;/#]`)
	mobileClass     = regexp.MustCompile(`class\s+Mobile\b`)
)

// maxCoreEntries bounds the search for a core, since a folder beside Scripts may be anything at all.
const maxCoreEntries = 2000

func declaresMobile(dir string, wanted func(name string) bool) bool {
	found, seen := false, 0
	_ = filepath.WalkDir(dir+string(filepath.Separator), func(path string, entry fs.DirEntry, err error) error {
		seen++
		if err != nil || entry.IsDir() && (isHidden(entry.Name()) || IsOutput(entry.Name())) {
			return fs.SkipDir
		}
		if wanted(entry.Name()) {
			text, _ := ReadText(path)
			found = serverNamespace.MatchString(text) && mobileClass.MatchString(text)
		}
		if found || seen > maxCoreEntries {
			return fs.SkipAll
		}
		return nil
	})
	return found
}

// Contains reports whether path is dir or lies below it.
func Contains(dir, path string) bool {
	rel, err := filepath.Rel(dir, path)
	return err == nil && filepath.IsLocal(rel)
}

// withoutPath strips the path from a file error, for a message that names the file already.
func withoutPath(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

// resolve follows a relative Windows path from dir, ignoring letter case. It returns "" when nothing is there.
func resolve(dir, path string) string {
	for _, name := range strings.FieldsFunc(path, func(r rune) bool { return r == '/' || r == '\\' }) {
		if name == "." || name == ".." {
			dir = filepath.Join(dir, name)
		} else {
			dir = Child(dir, name)
		}
		if dir == "" {
			break
		}
	}
	return dir
}

// onDisk corrects the letter case of an absolute path from a project file. It returns "" if nothing is there.
func (s *Shard) onDisk(path string) string { return resolve(s.Root, s.Rel(path)) }
