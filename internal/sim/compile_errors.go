package sim

import (
	"slices"
	"strings"

	"artificers-scrollwork/internal/csharp/diagnose"
	"artificers-scrollwork/internal/csharp/symbols"
)

// maxCompileNotes bounds the compile errors that one report shows. The check lists them all.
const maxCompileNotes = 10

// withCompileErrors makes a report inexact if the run's class, or code that it executed, does not compile.
func (r *Run) withCompileErrors(report Report, ran []*symbols.Member) Report {
	if errors := r.checker.Errors(r.Code, r.Class, ran); len(errors) > 0 {
		report.Exact = false
		report.Notes = explainByErrors(report.Notes, errors)
	}
	return report
}

// explainByErrors puts compile errors first, and drops the notes that they explain. The interpreter cannot tell
// a member that does not exist from one that it lacks, and calls both "not available".
func explainByErrors(notes []Note, errors []diagnose.Error) []Note {
	var explained []Note
	for _, e := range errors[:min(len(errors), maxCompileNotes)] {
		explained = append(explained, Note{Location: e.Span.Location(), Message: e.Code.String() + ": " + e.Message})
	}
	for _, note := range notes {
		explains := func(e diagnose.Error) bool {
			at := e.Span.Location()
			namesIt := e.Name != "" && strings.Contains(note.Message, e.Name)
			isUnavailable := strings.HasSuffix(note.Message, "is not available")
			return note.File == at.File && (note.Line == at.Line || namesIt && isUnavailable)
		}
		if !slices.ContainsFunc(errors, explains) {
			explained = append(explained, note)
		}
	}
	return explained
}
