package msbuild

import (
	"os"
	"path/filepath"
	"strings"
)

// absolute resolves a path with either slash.
func absolute(dir, path string) string {
	path = filepath.FromSlash(strings.ReplaceAll(strings.TrimSpace(path), `\`, "/"))
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(dir, path)
}

// findInAnyCase finds an absolute path in any letter case, as Windows would. It returns "" when nothing is there.
func findInAnyCase(path string) string {
	const longest = 4096
	if _, err := os.Stat(path); err == nil {
		return path
	}
	if filepath.Dir(path) == path || len(path) > longest {
		return ""
	}
	dir := findInAnyCase(filepath.Dir(path))
	if dir == "" {
		return ""
	}
	entries, _ := os.ReadDir(dir) // what cannot be listed is not found
	for _, entry := range entries {
		if strings.EqualFold(entry.Name(), filepath.Base(path)) {
			return filepath.Join(dir, entry.Name())
		}
	}
	return ""
}

// locate is like findInAnyCase, and records the path as an input of the evaluation.
func (e *evaluator) locate(path string) string {
	if !e.mayLookAt(path) {
		return ""
	}
	return findInAnyCase(path)
}

// probe is like locate but case-sensitive, for MSBuild's conventional file names. Most are absent, so listing their
// folders would be wasted.
func (e *evaluator) probe(path string) string {
	if !e.mayLookAt(path) {
		return ""
	}
	if _, err := os.Stat(path); err != nil {
		return ""
	}
	return path
}

// mayLookAt records a path as an input. It refuses a path on another machine, because Windows would send that machine
// the user's credentials.
func (e *evaluator) mayLookAt(path string) bool {
	if volume := filepath.VolumeName(path); len(volume) > len("C:") && volume != filepath.VolumeName(e.dir) {
		return false
	}
	e.inputs[path] = true
	return true
}

func (e *evaluator) exists(dir string, path value) truth {
	if isToolsetFile(path.text) {
		return always
	}
	return truth{strings.TrimSpace(path.text) != "" && e.locate(absolute(dir, path.text)) != "", path.cause()}
}

// fileAbove finds the nearest file of a name in a folder or above it, or returns "".
func (e *evaluator) fileAbove(dir, name string) string {
	for {
		if found := e.probe(filepath.Join(dir, name)); found != "" || dir == filepath.Dir(dir) {
			return found
		}
		dir = filepath.Dir(dir)
	}
}

// matchingFiles lists the files that a path names. It reports false for one that is missing, and for a wildcard
// anywhere but in the last name.
func (e *evaluator) matchingFiles(path string) ([]string, bool) {
	dir := filepath.Dir(path)
	if !hasWildcard(path) {
		found := e.locate(path)
		if found == "" {
			return nil, false
		}
		return []string{found}, true
	}
	if hasWildcard(dir) {
		return nil, false
	}
	var files []string
	wanted, found := newPattern(path), e.locate(dir)
	entries, _ := os.ReadDir(found) // a wildcard may match nothing
	for _, entry := range entries {
		if file := filepath.Join(found, entry.Name()); !entry.IsDir() && wanted.matches(matchKey(file)) {
			files = append(files, file)
		}
	}
	return files, true
}
