package sim

import (
	"context"
	"slices"
	"strings"

	"artificers-scrollwork/internal/csharp/diagnose"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/sim/inputs"
)

// maxCompileNotes bounds the compile errors that one report shows. The check lists them all.
const maxCompileNotes = 10

// saysLacking reports whether a note says that a member is lacking, whose name may be given. The interpreter cannot
// tell whether such a member exists.
func saysLacking(note Note, name string) bool {
	return strings.Contains(note.Message, name+" is not available") ||
		strings.Contains(note.Message, name+" was not found")
}

// withCompileErrors makes a report inexact if the run's class, or code that it executed, does not compile.
func (r *Run) withCompileErrors(report Report, ran []*symbols.Member) Report {
	if r.checker == nil || report.IsCoreUnusable { // its one note says more than an error on that line would
		return report
	}
	ran = slices.Concat(ran, membersLackingCode(r.View, report.Notes)) // a note may come from start-up
	if errors := r.checker.Errors(r.Code, r.Class, ran); len(errors) > 0 {
		report.Exact = false
		report.Notes = explainByErrors(report.Notes, errors)
	}
	return report
}

// StartupNotes boots the shard, and returns Startup.Notes with the compile errors that caused any of them.
func (rev Revision) StartupNotes(ctx context.Context) (notes []Note, err error) {
	err = rev.use(ctx, func(w *World) error {
		booted, err := w.instance(ctx, &inputs.BootInputs{})
		if err != nil {
			return err
		}
		notes = booted.startup.Notes
		if members := membersLackingCode(w.program.code.View, notes); members != nil {
			notes = explainByErrors(notes, w.checker.Errors(w.code, nil, members))
		}
		return nil
	})
	return notes, err
}

// membersLackingCode lists the members in which notes say that something is lacking.
func membersLackingCode(view *model.View, notes []Note) (members []*symbols.Member) {
	for _, note := range notes {
		if !saysLacking(note, "") {
			continue
		}
		for _, part := range view.PartsIn(note.File) {
			for _, m := range part.Type.Members() {
				if m.Part == part && part.Line(m.Decl().Start) <= note.Line && note.Line <= part.Line(m.Decl().End) {
					members = append(members, m)
				}
			}
		}
	}
	return members
}

// explainByErrors puts compile errors first, and drops the notes that they explain.
func explainByErrors(notes []Note, errors []diagnose.Error) []Note {
	var explained []Note
	for _, e := range errors[:min(len(errors), maxCompileNotes)] {
		code := e.Code.String()
		explained = append(explained, Note{Location: e.Span.Location(), Message: code + ": " + e.Message, Code: code})
	}
	for _, note := range notes {
		explains := func(e diagnose.Error) bool {
			at := e.Span.Location()
			namesIt := e.Name != "" && saysLacking(note, e.Name)
			return note.File == at.File && (note.Line == at.Line || namesIt)
		}
		if !slices.ContainsFunc(errors, explains) {
			explained = append(explained, note)
		}
	}
	return explained
}
