package shard

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// ConfiguredClient returns the client folder that the shard's Config/DataPath.cfg names, or "". The error says why the
// server could not use it. A folder that exists but lacks the client's files is returned with the error.
func (s *Shard) ConfiguredClient() (string, error) {
	const file = "Config/DataPath.cfg"
	text, _ := ReadText(resolve(s.Base, file))
	named := customPath(text)
	if named == "" {
		return "", nil
	}
	dir := named
	if !filepath.IsAbs(dir) {
		dir = resolve(s.Base, dir)
	}
	switch {
	case !isDir(dir):
		return "", fmt.Errorf("CustomPath in %s is %s, and there is no such folder", file, named)
	case !IsClient(dir):
		return dir, fmt.Errorf("CustomPath in %s is %s, which has no tiledata.mul", file, named)
	}
	return dir, nil
}

// customPath reads the CustomPath setting as the server does: the last one wins, and a leading @ disables it.
func customPath(text string) (path string) {
	for line := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '\r' || r == '\n' }) {
		key, value, _ := strings.Cut(strings.TrimSpace(line), "=")
		if !strings.EqualFold(strings.TrimSpace(strings.TrimLeft(key, "@")), "CustomPath") {
			continue
		}
		path = strings.Trim(value, "\" \t")
		if strings.HasPrefix(key, "@") {
			path = ""
		}
	}
	return path
}

// InstalledClients lists the game clients found through the Windows registry and in the usual install folders.
func InstalledClients() []string {
	candidates := registeredClients(readRegistry)
	home, _ := os.UserHomeDir()
	for _, programs := range []string{
		os.Getenv("ProgramFiles(x86)"), os.Getenv("ProgramFiles"),
		filepath.Join(home, ".wine", "drive_c", "Program Files (x86)"), filepath.Join(home, "Games"), home,
	} {
		for _, name := range []string{
			"Electronic Arts/Ultima Online Classic", "EA Games/Ultima Online Mondain's Legacy",
			"Ultima Online Classic", "Ultima Online",
		} {
			if filepath.IsAbs(programs) {
				candidates = append(candidates, filepath.Join(programs, filepath.FromSlash(name)))
			}
		}
	}
	found := []string{}
	for _, dir := range candidates {
		if IsClient(dir) && !slices.Contains(found, dir) {
			found = append(found, dir)
		}
	}
	return found
}

// IsClient reports whether a folder holds the game client's files.
func IsClient(dir string) bool { return Child(dir, "tiledata.mul") != "" }

// IsRoot reports whether a folder has a scripts folder directly inside it.
func IsRoot(dir string) bool { return isDir(Child(dir, "Scripts")) }
