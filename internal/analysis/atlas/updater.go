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

// Updater keeps a stored atlas true to a shard's files. A failure never harms
// the stored atlas: it comes back as an Unavailable report. Its methods are
// safe from any goroutine, and other processes may keep the same database.
type Updater struct {
	source Source
	db     *store.DB

	mu sync.Mutex
	// last is the report for the files and the database as they were at lastStamp.
	last      Report
	lastStamp string
	// atlas is the stored atlas of this version, once it has been needed.
	atlas   *Atlas
	version string
}

// NewUpdater returns a keeper that stores its atlas in a database of the store.ShardData schema.
func NewUpdater(source Source, db *store.DB) *Updater { return &Updater{source: source, db: db} }

// Refresh derives the atlas again if the files' contents have changed, or
// regardless when forced. Not even a forced refresh removes a facet.
func (k *Updater) Refresh(ctx context.Context, forced bool) Report {
	if forced {
		return k.lockedRun(ctx, force)
	}
	return k.lockedRun(ctx, refresh)
}

// Approve parses the files again and applies them, if they lose no facet beyond those already reported.
func (k *Updater) Approve(ctx context.Context) Report { return k.lockedRun(ctx, approve) }

// Reject keeps the stored atlas for as long as the files are exactly as they are.
func (k *Updater) Reject(ctx context.Context) Report { return k.lockedRun(ctx, reject) }

// SetRevamped saves whether RevampedSpawns is read, and refreshes.
func (k *Updater) SetRevamped(ctx context.Context, on bool) (Report, error) {
	if err := store.Set(ctx, k.db, revampedSetting, on); err != nil {
		return Report{}, err
	}
	return k.Refresh(ctx, false), nil
}

// Status is Refresh for frequent callers: it reads no file while their sizes and times stay the same.
func (k *Updater) Status(ctx context.Context) Report {
	k.mu.Lock()
	defer k.mu.Unlock()
	return k.status(ctx)
}

// Current returns the stored atlas, brought up to date as by Status. It is empty when none has ever been stored.
func (k *Updater) Current(ctx context.Context) (*Atlas, Report, error) {
	k.mu.Lock()
	defer k.mu.Unlock()
	report := k.status(ctx)
	err := k.load(ctx, report.Version)
	if errors.Is(err, errDamaged) {
		report = k.run(ctx, force)
		if err = k.load(ctx, report.Version); err != nil {
			err = fmt.Errorf("%w; it cannot be derived again while its status is %s", err, report.Status)
		}
	}
	if err != nil {
		return nil, report, err
	}
	return k.atlas, report, nil
}

func (k *Updater) load(ctx context.Context, version string) error {
	if k.atlas != nil && k.version == version {
		return nil
	}
	a, loaded, err := loadAtlas(ctx, k.db)
	if err == nil {
		a.renameFiles(k.source.fromRoot)
		k.atlas, k.version = a, loaded
	}
	return err
}

func (k *Updater) status(ctx context.Context) Report {
	if stored, err := storedStamp(ctx, k.db); err == nil && k.source.stamp()+stored == k.lastStamp {
		return k.last
	}
	return k.run(ctx, refresh)
}

func (k *Updater) lockedRun(ctx context.Context, asked action) Report {
	k.mu.Lock()
	defer k.mu.Unlock()
	return k.run(ctx, asked)
}

func (k *Updater) run(ctx context.Context, asked action) Report {
	// Stamped before reading, so that a save during the read is noticed next time.
	stamp := k.source.stamp()
	stored, _ := storedStamp(ctx, k.db) // a failure here fails the update too
	k.lastStamp = stamp + stored

	revamped := true
	var report Report
	err := store.Get(ctx, k.db, revampedSetting, &revamped)
	if err == nil {
		report, err = k.update(ctx, asked, revamped)
		report.renameFiles(k.source.fromRoot)
	}
	if err != nil {
		report = k.failure(ctx, err)
	}
	report.Revamped = revamped
	k.last = report
	return report
}

// failure reports err beside the atlas that goes on being served.
func (k *Updater) failure(ctx context.Context, err error) Report {
	if _, malformed := errors.AsType[*SyntaxError](err); !malformed {
		k.lastStamp = "" // the cause may pass with no file changing
	}
	s, loadErr := loadState(ctx, k.db, "")
	if loadErr != nil {
		s.stored = summary{Digest: k.last.Version, Counts: k.last.Counts}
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

func (k *Updater) update(ctx context.Context, asked action, revamped bool) (Report, error) {
	tree, err := k.source.Read(revamped)
	if err != nil {
		return Report{}, err
	}
	next := summary{Hashes: tree.Hashes().renamed(k.source.fromBase)}
	next.Digest = next.Hashes.digest()
	s, err := loadState(ctx, k.db, next.Digest)
	if err != nil {
		return Report{}, fmt.Errorf("read %s: %w", k.db.Path, err)
	}
	switch status, done := s.settled(next.Digest, asked); {
	case len(next.Hashes) == 0 && s.stored.Digest == "":
		return Report{}, errNoFiles
	case done:
		return s.report(status), nil
	case status == Unchanged || status == Rejected:
		// The files are back in a known state, so the open question about another has lapsed.
		return s.report(status), dropPending(ctx, k.db)
	}
	records, err := tree.Parse()
	if err != nil {
		return Report{}, err
	}
	if err := renameRejection(ctx, k.db, k.source.firstDigests(tree), next.Digest); err != nil {
		return Report{}, err
	}
	a, warnings := Build(records...)
	a.renameFiles(k.source.fromBase)
	next.Counts, next.Warnings = a.Counts(), renameAll(warnings, k.source.fromBase)
	return k.commit(ctx, a, next, asked)
}

// commit decides inside the transaction, since another process may have written during the parse.
func (k *Updater) commit(ctx context.Context, a *Atlas, next summary, asked action) (report Report, err error) {
	err = k.db.Write(ctx, func(tx *sql.Tx) error {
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
		s.stored.Hashes = s.stored.Hashes.renamed(k.source.fromBase) // reading version 1 stored them from the root
		s.held = &heldChange{next.Digest, status == Rejected, s.stored.Digest, next.Hashes, lost, difference(s.stored, next)}
		report = s.report(status)
		return saveHeld(ctx, tx, s.held)
	})
	if err == nil && report.Status == Applied {
		a.renameFiles(k.source.fromRoot)
		k.atlas, k.version = a, next.Digest
	}
	return report, err
}
