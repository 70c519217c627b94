package workbench

import (
	"encoding/json"
	"slices"
	"strings"

	"artificers-scrollwork/internal/analysis/catalog"
	"artificers-scrollwork/internal/analysis/trials"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/shard/dialect"
	"artificers-scrollwork/internal/sim"
)

// moveTo returns the jobs for some inputs, with all carried over to them that still holds.
// A save does not interrupt it, since everything that is not carried over must be redone.
func (u *catalogUpdater) moveTo(in inputs) ([]*catalogJob, error) {
	jobs, texts := u.jobs(in), catalog.Texts{DB: u.db, Name: "catalog"}
	environments := map[catalog.Job]string{}
	for _, job := range jobs {
		environments[job.id] = job.environmentDigest()
	}
	label, err := json.Marshal(environments)
	if err != nil {
		return nil, err
	}
	if len(u.previous) == 0 {
		if err := u.restore(texts, jobs); err != nil {
			return nil, err
		}
	}
	hasMoved := false
	for _, job := range jobs {
		previous := u.previous[job.id]
		err := u.tasks.track(job.label, func(progressFunc) error { return u.carryOver(in, previous, job) })
		if err != nil {
			return nil, err
		}
		hasMoved = hasMoved || previous == nil || previous.version() != job.version()
		u.previous[job.id] = job
	}
	if hasMoved {
		err = texts.Store(u.tasks.ctx, in.snapshot, string(label))
	}
	return jobs, err
}

// restore takes what an earlier process left as the previous version of each job whose environment is the same.
func (u *catalogUpdater) restore(texts catalog.Texts, jobs []*catalogJob) error {
	then, label, err := texts.Load(u.tasks.ctx, jobs[0].snapshot)
	var environments map[catalog.Job]string
	_ = json.Unmarshal([]byte(label), &environments) // without them, nothing is restored
	for _, job := range jobs {
		if then != nil && environments[job.id] == job.environmentDigest() {
			u.previous[job.id] = &catalogJob{id: job.id, snapshot: then, environment: job.environment}
		}
	}
	return err
}

// carryOver moves the results that a change cannot have altered from the previous job's version to this one's.
func (u *catalogUpdater) carryOver(in inputs, previous, job *catalogJob) error {
	if previous == nil {
		return nil
	}
	ctx := u.tasks.ctx
	canCarryOver := previous.environment == job.environment
	if !canCarryOver {
		u.runs.world.RecheckFiles()
	}
	if previous.snapshot == job.snapshot {
		return nil
	}
	changes := model.Diff(previous.snapshot.Runnable(), job.snapshot.Runnable())
	for _, change := range changes.Files {
		u.saved[change.Path()] = true
		if before := previous.snapshot.File(change.Path()); before != nil && before.IsMisread() {
			canCarryOver = false // the old text was never read, so the diff misses what changed
		}
	}
	reach, affectsAll := catalog.Changes(changes), func() (bool, error) { return job.affectsAll(changes) }
	isSound := len(previous.snapshot.HeldBack())+len(job.snapshot.HeldBack()) == 0
	if job.followsDeclarations && isSound && changesDeclarations(changes) && !mayEndStartup(changes) {
		reach = catalog.WithDeclarations{Changes: trials.Reach(previous.snapshot, job.snapshot)}
		affectsAll = func() (bool, error) {
			return u.mayAlterBoot(in, func(startup *sim.Startup) bool { return reach.Touch(startup.Keys()) })
		}
	}
	touched, err := catalog.Touched(ctx, u.db, job.id, reach)
	if err != nil {
		return err
	}
	for _, file := range touched {
		u.touched[file] = true
	}
	isAll, err := affectsAll()
	if err != nil || isAll || !canCarryOver {
		return err
	}
	return catalog.CarryOver(ctx, u.db, job.id, previous.version(), job.version(), touched)
}

// mayEndStartup reports whether a changed file may have had a start-up method. If it is gone, no new boot shows that.
func mayEndStartup(changes *model.Changes) bool {
	hasMethod := func(source *symbols.Source) bool {
		isIn := func(method string) bool { return strings.Contains(source.File().Text, method) }
		return source != nil && slices.ContainsFunc([]string{dialect.Configure, dialect.Initialize}, isIn)
	}
	return slices.ContainsFunc(changes.Files, func(change model.FileChange) bool { return hasMethod(change.Before) })
}
