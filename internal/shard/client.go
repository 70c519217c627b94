package shard

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// ConfiguredClient returns the client folder that the shard's Config/DataPath.cfg names, if it exists, or else "".
func (s *Shard) ConfiguredClient() string {
	text, _ := ReadText(resolve(s.Base, "Config/DataPath.cfg"))
	for _, line := range strings.FieldsFunc(text, func(r rune) bool { return r == '\r' || r == '\n' }) {
		key, value, _ := strings.Cut(line, "=")
		if value = strings.Trim(value, "\" \t"); value == "" || !strings.EqualFold(strings.Trim(key, "@ \t"), "CustomPath") {
			continue
		}
		if !filepath.IsAbs(value) {
			value = resolve(s.Base, value)
		}
		if isDir(value) {
			return value
		}
	}
	return ""
}

// InstalledClients lists the game clients found through the Windows registry and in the usual install folders.
func InstalledClients() []string {
	candidates := registeredClients()
	home, _ := os.UserHomeDir()
	for _, programs := range []string{
		os.Getenv("ProgramFiles(x86)"), os.Getenv("ProgramFiles"),
		filepath.Join(home, ".wine", "drive_c", "Program Files (x86)"), filepath.Join(home, "Games"), home,
	} {
		for _, name := range []string{
			"Electronic Arts/Ultima Online Classic", "EA Games/Ultima Online Mondain's Legacy", "Ultima Online Classic", "Ultima Online",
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
