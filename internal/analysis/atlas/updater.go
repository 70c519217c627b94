package atlas

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"artificers-scrollwork/internal/base/store"
)

var errNoFiles = errors.New("found no spawn, region or location file: " +
	"looked in Spawns, Data and Config for XML and .map files, and JSON ones are not read")

// Updater keeps a stored atlas up to date with a shard's files. A failure leaves the stored atlas as it is, and gives
// an Unavailable report. It is safe for concurrent use, and other processes may share the database.
type Updater struct {
	source Source
	db     *store.DB

	mu sync.Mutex
	// last is the report for the files and the database as they were at lastStamp.
	last      Report
	lastStamp string
	// ignoresScripts is set while the files are known to hold no Premium spawns, whose facets a script numbers.
	ignoresScripts bool
	// atlas caches the stored atlas with this version. It is loaded on first use.
	atlas   *Atlas
	version string
}

// NewUpdater returns an updater that stores its atlas in a database of the store.ShardData schema.
func NewUpdater(source Source, db *store.DB) *Updater { return &Updater{source: source, db: db} }

// Refresh derives the atlas again if the files' contents have changed, or
// regardless when forced. Not even a forced refresh removes a facet.
func (u *Updater) Refresh(ctx context.Context, forced bool) Report {
	if forced {
		return u.lockedRun(ctx, force)
	}
	return u.lockedRun(ctx, refresh)
}

// AfterScriptSave is Refresh, if the atlas depends on any script.
func (u *Updater) AfterScriptSave(ctx context.Context) {
	u.mu.Lock()
	defer u.mu.Unlock()
	if !u.ignoresScripts {
		u.run(ctx, refresh)
	}
}

// Approve parses the files again and applies them, if they lose no facet beyond those already reported.
func (u *Updater) Approve(ctx context.Context) Report { return u.lockedRun(ctx, approve) }

// Reject keeps the stored atlas until the files change again.
func (u *Updater) Reject(ctx context.Context) Report { return u.lockedRun(ctx, reject) }

// SetRevamped saves whether RevampedSpawns is read, and refreshes.
func (u *Updater) SetRevamped(ctx context.Context, on bool) (Report, error) {
	if err := store.Set(ctx, u.db, revampedSetting, on); err != nil {
		return Report{}, err
	}
	return u.Refresh(ctx, false), nil
}

// Status is Refresh for frequent callers: it reads no file while their sizes and times stay the same.
func (u *Updater) Status(ctx context.Context) Report {
	u.mu.Lock()
	defer u.mu.Unlock()
	return u.status(ctx)
}

// Current returns the stored atlas, brought up to date as by Status. It is empty when none has ever been stored.
func (u *Updater) Current(ctx context.Context) (*Atlas, Report, error) {
	u.mu.Lock()
	defer u.mu.Unlock()
	report := u.status(ctx)
	err := u.load(ctx, report.Version)
	if errors.Is(err, errDamaged) {
		report = u.run(ctx, force)
		err = u.load(ctx, report.Version)
		if err != nil {
			err = fmt.Errorf("%w; it cannot be derived again while its status is %s", err, report.Status)
		}
	}
	if err != nil {
		return nil, report, err
	}
	return u.atlas, report, nil
}

func (u *Updater) load(ctx context.Context, version string) error {
	if u.atlas != nil && u.version == version {
		return nil
	}
	a, loaded, err := loadAtlas(ctx, u.db)
	if err == nil {
		a.renameFiles(u.source.fromRoot)
		u.atlas, u.version = a, loaded
	}
	return err
}

func (u *Updater) status(ctx context.Context) Report {
	stored, err := storedStamp(ctx, u.db)
	if err == nil && u.source.Stamp()+stored == u.lastStamp {
		return u.last
	}
	return u.run(ctx, refresh)
}

func (u *Updater) lockedRun(ctx context.Context, asked action) Report {
	u.mu.Lock()
	defer u.mu.Unlock()
	return u.run(ctx, asked)
}

func (u *Updater) run(ctx context.Context, asked action) Report {
	// Stamped before reading, so that a save during the read is noticed next time.
	stamp := u.source.Stamp()
	stored, _ := storedStamp(ctx, u.db) // a failure here fails the update too
	u.lastStamp = stamp + stored

	revamped := true
	var report Report
	err := store.Get(ctx, u.db, revampedSetting, &revamped)
	if err == nil {
		report, err = u.update(ctx, asked, revamped)
		report.renameFiles(u.source.fromRoot)
	}
	if err != nil {
		report = u.failure(ctx, err)
	}
	report.Revamped = revamped
	u.last = report
	return report
}

// failure returns an Unavailable report for err, with the counts of the atlas that is still served.
func (u *Updater) failure(ctx context.Context, err error) Report {
	if _, malformed := errors.AsType[*SyntaxError](err); !malformed {
		u.lastStamp = "" // the error may be temporary, so try again even if no file changes
	}
	s, loadErr := loadState(ctx, u.db, "")
	if loadErr != nil {
		s.stored = summary{Digest: u.last.Version, Counts: u.last.Counts}
	}
	s.stored.Warnings = strings.Split(err.Error(), "\n")
	report := s.report(Unavailable)
	report.NoFiles = errors.Is(err, errNoFiles)
	return report
}

func (s state) report(status Status) Report {
	r := Report{
		Status: status, RemovedFacets: []string{}, Warnings: orEmpty(slices.Clip(s.stored.Warnings)),
		Counts: s.stored.Counts, Version: s.stored.Digest,
	}
	if r.Counts.Facets == nil {
		r.Counts.Facets = map[string]int{}
	}
	if status == Pending || status == Rejected {
		r.RemovedFacets, r.Held = s.held.RemovedFacets, &s.held.Difference
	}
	return r
}

func (u *Updater) update(ctx context.Context, asked action, revamped bool) (Report, error) {
	tree, err := u.source.Read(revamped)
	u.ignoresScripts = err == nil && !tree.hasPremium()
	if err != nil {
		return Report{}, err
	}
	next := summary{Hashes: tree.Hashes().renamed(u.source.fromBase)}
	next.Digest = next.Hashes.digest()
	s, err := loadState(ctx, u.db, next.Digest)
	if err != nil {
		return Report{}, fmt.Errorf("read %s: %w", u.db.Path, err)
	}
	status, done := s.shortcut(next.Digest, asked)
	switch {
	case len(next.Hashes) == 0 && s.stored.Digest == "":
		return Report{}, errNoFiles
	case done:
		return s.report(status), nil
	case status == Unchanged || status == Rejected:
		// The files are back in a known state, so the pending change is obsolete.
		return s.report(status), dropPending(ctx, u.db)
	}
	records, err := tree.Parse()
	if err != nil {
		return Report{}, err
	}
	if err := renameRejection(ctx, u.db, u.source.version1Digests(tree), next.Digest); err != nil {
		return Report{}, err
	}
	a, warnings := Build(records...)
	a.renameFiles(u.source.fromBase)
	next.Counts = a.Counts()
	next.Warnings = renameAll(warnings, u.source.fromBase)
	return u.commit(ctx, a, next, asked)
}

// commit decides inside the transaction, since another process may have written during the parse.
func (u *Updater) commit(ctx context.Context, a *Atlas, next summary, asked action) (report Report, err error) {
	err = u.db.Write(ctx, func(tx *sql.Tx) error {
		s, err := loadState(ctx, tx, next.Digest)
		if err != nil {
			return err
		}
		if err := dropPending(ctx, tx); err != nil {
			return err
		}
		status, lost := s.decide(next, asked)
		if status == Applied {
			report = state{stored: next}.report(Applied)
			report.RemovedFacets = lost
			return saveAtlas(ctx, tx, next, a)
		}
		s.stored.Hashes = s.stored.Hashes.renamed(u.source.fromBase) // parser version 1 stored them from the root
		s.held = &heldChange{
			Digest: next.Digest, Rejected: status == Rejected, Base: s.stored.Digest,
			Hashes: next.Hashes, RemovedFacets: lost, Difference: difference(s.stored, next),
		}
		report = s.report(status)
		return saveHeld(ctx, tx, s.held)
	})
	if err == nil && report.Status == Applied {
		a.renameFiles(u.source.fromRoot)
		u.atlas, u.version = a, next.Digest
	}
	return report, err
}
