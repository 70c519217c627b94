package asset

import (
	"context"
	"errors"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"artificers-scrollwork/internal/base/exportdir"
	"artificers-scrollwork/internal/client"
)

const manifestName = "manifest.json"

var exportKind = exportdir.Kind{ManifestName: manifestName, Format: "asw-assets/1"}

// wasUnreadable reports whether the last export could not read one of the client's files either.
func (e exporter) wasUnreadable(file string) bool {
	isAboutFile := func(problem string) bool { return strings.HasPrefix(problem, file+" cannot be read") }
	return slices.ContainsFunc(e.out.Last.Problems, isAboutFile)
}

// recordDamage records the error of a damaged entry. It ignores nil and ErrAbsent.
func (e exporter) recordDamage(err error) {
	if err != nil && !errors.Is(err, client.ErrAbsent) {
		e.out.AddProblems(err.Error())
	}
}

// reuseClientFiles reuses the last export's files that came from the client (those in subfolders), and reports whether
// it could. That needs the same client files and options, and none of the exported files changed.
func (e exporter) reuseClientFiles(ctx context.Context, settings string) bool {
	last := e.out.Last
	if last.Version != e.Version || last.Settings != settings {
		return false
	}
	isDocument := func(name string) bool { return path.Dir(name) == "." }
	names := slices.DeleteFunc(slices.Collect(maps.Keys(last.Files)), isDocument)
	err := inParallel(ctx, len(names), e.Report, func(i int) error {
		if !e.out.IsAsWritten(names[i]) {
			return fs.ErrInvalid
		}
		return nil
	})
	if err != nil {
		return false
	}
	e.out.Keep(names...)
	e.out.AddProblems(last.Problems...)
	return true
}
