// Package autofix chooses the fixes that can be applied to a shard unasked. It tries them on overlays, and keeps only
// those that mend their errors and do no harm. It writes nothing.
package autofix

import (
	"fmt"
	"slices"

	"artificers-scrollwork/internal/analysis/check"
	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/shard/edit"
	"artificers-scrollwork/internal/shard/index"
)

// maxRounds bounds how often the errors that one round of fixes uncovers are fixed in turn.
const maxRounds = 10

// Plan is what the chosen fixes would do.
type Plan struct {
	Changes  []edit.FileChange
	Applied  []Outcome
	Declined []Outcome
}

// Outcome is a fix, at the first error that it is for.
type Outcome struct {
	src.Location
	Title  string
	Reason string // why it was declined
}

// candidate is a fix, with how many errors offer it.
type candidate struct {
	Outcome
	edits  []src.Edit
	errors int
}

// version is the shard with some fixes applied.
type version struct {
	scripts *index.Snapshot
	errors  []check.Finding
	changes []edit.FileChange // from the shard on disk
}

type planner struct {
	compile check.Compiler
	applied []Outcome
	best    version // start with the accepted edits

	// These are of one round.
	start    version // has the text that the round's edits are for
	accepted []src.Edit
	declined []Outcome
}

// Choose plans the unambiguous fixes of the errors in a scope.
func Choose(scripts *index.Snapshot, compile check.Compiler, scope check.Scope) (*Plan, error) {
	found, err := compile(scripts)
	if err != nil {
		return nil, err
	}
	p := &planner{compile: compile, best: version{scripts: scripts, errors: found}}
	var declined []Outcome
	// A file that does not parse hides other errors, so syntax is mended first.
	for _, wantsSyntax := range []bool{true, false} {
		err := p.repeat(func(f check.Finding) bool { return isSyntax(f) == wantsSyntax && scope.Has(f.Rule, f.File) })
		if err != nil {
			return nil, err
		}
		declined = append(declined, p.declined...)
	}
	return &Plan{p.best.changes, p.applied, declined}, nil
}

// repeat runs rounds until one accepts nothing. A declined fix is tried again, since other fixes may have helped it.
func (p *planner) repeat(isWanted func(check.Finding) bool) error {
	for range maxRounds {
		p.start, p.accepted, p.declined = p.best, nil, nil
		if err := p.try(candidates(p.start, isWanted)); err != nil || len(p.accepted) == 0 {
			return err
		}
	}
	return nil
}

func candidates(v version, isWanted func(check.Finding) bool) (all []candidate) {
	positions := map[string]int{}
	texts := Texts{Scripts: v.scripts}
	for _, f := range v.errors {
		fix := f.UnambiguousFix()
		if fix == nil || !isWanted(f) {
			continue
		}
		key := fmt.Sprint(fix.Edits)
		if position, ok := positions[key]; ok {
			all[position].errors++
		} else if edits, ok := texts.Edits(*fix); ok {
			positions[key] = len(all)
			all = append(all, candidate{Outcome{Location: f.Location, Title: fix.Title}, edits, 1})
		}
	}
	return all
}

// try accepts some fixes together if all is well, and else tries each half of them.
func (p *planner) try(fixes []candidate) error {
	if len(fixes) == 0 {
		return nil
	}
	edits := slices.Clone(p.accepted)
	for _, fix := range fixes {
		edits = append(edits, fix.edits...)
	}
	next, objection := p.withEdits(edits)
	if objection == nil {
		var err error
		next.errors, err = p.compile(next.scripts)
		if err != nil {
			return err
		}
		objection = judge(p.best, next, fixes)
	}
	switch {
	case objection == nil:
		p.accepted, p.best = edits, next
		for _, fix := range fixes {
			p.applied = append(p.applied, fix.Outcome)
		}
		return nil
	case len(fixes) == 1:
		p.declined = append(p.declined, Outcome{fixes[0].Location, fixes[0].Title, objection.Error()})
		return nil
	}
	half := len(fixes) / 2
	if err := p.try(fixes[:half]); err != nil {
		return err
	}
	return p.try(fixes[half:])
}

// withEdits returns the round's first version after some edits, not yet compiled. It fails if they cannot be written.
func (p *planner) withEdits(edits []src.Edit) (next version, err error) {
	changes, err := edit.Changes(edits)
	if err != nil {
		return next, err
	}
	next.changes = edit.Then(p.start.changes, changes)
	overlay := index.Overlay{Texts: map[string]string{}}
	for _, change := range next.changes {
		if p.best.scripts.File(change.File.Path).Text() == change.After {
			continue
		}
		if err := edit.Check(p.start.scripts.Shard, change); err != nil {
			return next, err
		}
		overlay.Texts[change.File.Path] = change.After
	}
	next.scripts, err = p.best.scripts.With(overlay)
	return next, err
}
