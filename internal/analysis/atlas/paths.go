package atlas

import (
	"path"
	"strings"
)

// Paths in results start from the shard's root. Stored ones start from its base, so that one stored atlas
// and its decisions serve a shard whichever folder it is opened by.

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

// renameFiles changes the path of every record. It is for an atlas that has not been handed out yet.
func (a *Atlas) renameFiles(rename func(string) string) {
	for p := range a.spawns {
		p.File = rename(p.File)
	}
	for i := range a.Regions {
		a.Regions[i].File = rename(a.Regions[i].File)
	}
	for i := range a.Landmarks {
		a.Landmarks[i].File = rename(a.Landmarks[i].File)
	}
	for i := range a.Altars {
		a.Altars[i].File = rename(a.Altars[i].File)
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
