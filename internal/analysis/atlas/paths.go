package atlas

import (
	"path"
	"strings"

	"artificers-scrollwork/internal/base/src"
)

// Paths in results are relative to the shard's root. Stored paths are relative to its base, so that the same stored
// atlas and decisions apply whichever folder the shard is opened from.

func (s Source) fromBase(name string) string { return strings.TrimPrefix(name, s.Base+"/") }

// fromRoot undoes fromBase, and leaves a path from the root as it is. The path may be followed by other text.
func (s Source) fromRoot(name string) string {
	if path.Clean(s.Base) == "." {
		return name
	}
	return s.Base + "/" + s.fromBase(name)
}

// renamed returns the hashes under other paths.
func (h Hashes) renamed(rename func(string) string) Hashes {
	out := make(Hashes, len(h))
	for name, sum := range h {
		out[rename(name)] = sum
	}
	return out
}

// renameAll renames paths, or the warnings that begin with them.
func renameAll(names []string, rename func(string) string) []string {
	out := make([]string, len(names))
	for i, name := range names {
		out[i] = rename(name)
	}
	return out
}

// locations returns the Location of every record: points, region spawns, regions, landmarks, then altars.
func (a *Atlas) locations() []*src.Location {
	var all []*src.Location
	for p := range a.spawns {
		all = append(all, &p.Location)
	}
	for i := range a.Regions {
		all = append(all, &a.Regions[i].Location)
	}
	for i := range a.Landmarks {
		all = append(all, &a.Landmarks[i].Location)
	}
	for i := range a.Altars {
		all = append(all, &a.Altars[i].Location)
	}
	return all
}

// renameFiles changes the path of every record. Use it only on an atlas that has not been shared yet.
func (a *Atlas) renameFiles(rename func(string) string) {
	for _, location := range a.locations() {
		location.File = rename(location.File)
	}
}

func (r *Report) renameFiles(rename func(string) string) {
	r.Warnings = renameAll(r.Warnings, rename)
	if held := r.Held; held != nil {
		r.Held = &Difference{
			Counts: held.Counts, AddedFiles: renameAll(held.AddedFiles, rename),
			ChangedFiles: renameAll(held.ChangedFiles, rename), RemovedFiles: renameAll(held.RemovedFiles, rename),
		}
	}
}
