package sim

import (
	"maps"
	"slices"
	"strings"

	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/shard/dialect"
	"artificers-scrollwork/internal/sim/eval"
)

// Report is what every run has to say about itself. Its slices are never nil.
type Report struct {
	Inputs    []Input    `json:"inputs"`
	Exact     bool       `json:"exact"`
	Notes     []Note     `json:"notes"`
	Exception *Exception `json:"exception"`

	// Applied has the keys that took effect. Inputs lacks those that only the core read, or read by another name.
	Applied map[string]bool `json:"-"`
	// IsCoreUnusable is true when the one note says why no code can run on this shard.
	IsCoreUnusable bool `json:"-"`
}

func (r *Run) report() Report {
	notes, isInexact := r.thread.TakeNotes()
	if isInexact && r.exception != nil {
		if note, isUnusable := r.explainUnusableCore(notes); isUnusable {
			return Report{Inputs: r.inputs.Listed(), Notes: []Note{note}, IsCoreUnusable: true}
		}
	}
	report := Report{Inputs: r.inputs.Listed(), Exact: !isInexact, Notes: []Note{}, Exception: r.exception}
	report.Applied = r.inputs.Used()
	for _, note := range notes {
		if described := eval.NoteOf(note); !slices.Contains(report.Notes, described) {
			report.Notes = append(report.Notes, described)
		}
	}
	for _, key := range slices.Sorted(maps.Keys(r.options.Set)) {
		if !report.Applied[key] && !strings.HasPrefix(key, ForcedPrefix) && r.exception == nil && !r.isStopped {
			report.Notes = append(report.Notes, Note{Message: "the input " + key + " was set, but nothing read it"})
		}
	}
	report.Notes = append(report.Notes, r.codePageNotes()...)
	for i, note := range report.Notes {
		if note.File == "" {
			report.Notes[i].Location = r.Class.Parts[0].NameSpan().Location()
		}
	}
	return report
}

// explainUnusableCore explains an exception that is no fault of the script's: the core started so unlike the real
// one that it cannot even make a mobile. It reports false for a core that can.
func (r *Run) explainUnusableCore(earlier []interp.Note) (Note, bool) {
	probe, err := r.compiler.Compile(nil, dialect.NewMobileCode, nil)
	if err != nil {
		return Note{}, false
	}
	outcome := r.thread.Do(r.ctx, runBudget, func() { r.thread.Call(probe) })
	causes, _ := r.thread.TakeNotes()
	causes = slices.Concat(earlier, causes)
	if outcome.Exception == nil || len(causes) == 0 {
		return Note{}, false
	}
	note := eval.NoteOf(causes[len(causes)-1])
	note.Message = "asw cannot run code on this shard's core, so this is not what the server does. " +
		"Sources, search and call trees still work. Even new Mobile() fails here, because " + note.Message
	return note, true
}
