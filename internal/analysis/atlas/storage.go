package atlas

import (
	"bytes"
	"context"
	"database/sql"
	"encoding/gob"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/klauspost/compress/s2"

	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/base/store"
)

// revampedSetting is the key of the user's choice to read RevampedSpawns. It is read unless the key says false.
const revampedSetting = "atlas.revamped"

var errDamaged = errors.New("the stored atlas is damaged")

// loadState reads what the database knows about the files with this digest.
// A row that cannot be decoded is treated as absent, so it will be written again.
func loadState(ctx context.Context, db store.Querier, digest string) (s state, err error) {
	type row struct {
		kind, digest string
		detail       []byte
	}
	// One statement, so that the rows are consistent with each other.
	rows, err := store.Query(ctx, db, func(r *row) []any { return []any{&r.kind, &r.digest, &r.detail} }, `
		SELECT 'stored', digest, summary FROM atlas UNION ALL
		SELECT iif(rejected, 'rejected', 'pending'), digest, change FROM atlas_decisions
		WHERE digest = ? OR NOT rejected`, digest)
	for _, r := range rows {
		if r.kind == "stored" {
			if stored := (summary{Digest: r.digest}); json.Unmarshal(r.detail, &stored) == nil {
				s.stored = stored
			}
			continue
		}
		change := &heldChange{Digest: r.digest, Rejected: r.kind == "rejected"}
		if json.Unmarshal(r.detail, change) != nil {
			change.Base = ""
		}
		if change.Digest == digest {
			s.held = change
		}
		if !change.Rejected {
			s.pending = change
		}
	}
	return s, err
}

// storedStamp changes whenever any process changes the atlas, a decision or the setting.
func storedStamp(ctx context.Context, db store.Querier) (stamp string, err error) {
	err = db.QueryRowContext(ctx, `SELECT concat_ws(' ',
		(SELECT digest FROM atlas),
		(SELECT group_concat(digest || rejected) FROM atlas_decisions),
		(SELECT value FROM settings WHERE key = ?))`, revampedSetting).Scan(&stamp)
	return stamp, err
}

func dropPending(ctx context.Context, db store.Querier) error {
	_, err := db.ExecContext(ctx, "DELETE FROM atlas_decisions WHERE NOT rejected")
	return err
}

// renameRejection moves a rejection that is stored under one of the old digests of a tree to its current one.
func renameRejection(ctx context.Context, db store.Querier, old [4]string, digest string) error {
	const update = "UPDATE OR IGNORE atlas_decisions SET digest = ? WHERE rejected AND digest IN (?, ?, ?, ?)"
	_, err := db.ExecContext(ctx, update, digest, old[0], old[1], old[2], old[3])
	return err
}

func saveHeld(ctx context.Context, tx *sql.Tx, change *heldChange) error {
	detail, err := json.Marshal(change)
	if err != nil {
		return err
	}
	_, err = tx.ExecContext(ctx, "INSERT OR REPLACE INTO atlas_decisions (digest, rejected, change) VALUES (?, ?, ?)",
		change.Digest, change.Rejected, string(detail))
	return err
}

// saveAtlas stores an atlas as one value: every question reads all of it, and rows would cost more than the parse.
func saveAtlas(ctx context.Context, tx *sql.Tx, about summary, a *Atlas) error {
	detail, err := json.Marshal(about)
	if err != nil {
		return err
	}
	var body bytes.Buffer
	packer := s2.NewWriter(&body) // its checksums tell loadAtlas of any damage
	if err := errors.Join(gob.NewEncoder(packer).Encode(a), packer.Close()); err != nil {
		return err
	}
	if _, err := tx.ExecContext(ctx, "DELETE FROM atlas_decisions WHERE digest = ?", about.Digest); err != nil {
		return err
	}
	_, err = tx.ExecContext(ctx, "INSERT OR REPLACE INTO atlas (id, digest, summary, body) VALUES (1, ?, ?, ?)",
		about.Digest, string(detail), body.Bytes())
	return err
}

// loadAtlas returns the stored atlas with its digest, or an empty one when none is stored.
func loadAtlas(ctx context.Context, db store.Querier) (a *Atlas, digest string, err error) {
	var body []byte
	a = &Atlas{}
	err = db.QueryRowContext(ctx, "SELECT digest, body FROM atlas").Scan(&digest, &body)
	switch {
	case errors.Is(err, sql.ErrNoRows):
	case err != nil:
		return nil, "", fmt.Errorf("read the atlas: %w", err)
	default:
		a, err = decodeAtlas(body)
		if err != nil {
			return nil, "", fmt.Errorf("%w: %w", errDamaged, err)
		}
	}
	a.restoreEmptyLists()
	return a, digest, nil
}

func decodeGob(body []byte, into any) error {
	return gob.NewDecoder(s2.NewReader(bytes.NewReader(body))).Decode(into)
}

func decodeAtlas(body []byte) (*Atlas, error) {
	a := &Atlas{}
	if err := decodeGob(body, a); err != nil {
		return nil, err
	}
	locations := a.locations()
	if len(locations) == 0 || locations[0].File != "" {
		return a, nil
	}

	// Gob matches fields by name, and version 1 called each record's Location "Origin". It had no region spawns.
	var old struct {
		Points    []version1Record[SpawnPoint]
		Regions   []version1Record[Region]
		Landmarks []version1Record[Landmark]
		Altars    []version1Record[Altar]
	}
	if err := decodeGob(body, &old); err != nil {
		return nil, err
	}
	origins := slices.Concat(originsOf(old.Points), originsOf(old.Regions),
		originsOf(old.Landmarks), originsOf(old.Altars))
	for i, origin := range origins {
		*locations[i] = origin
	}
	return a, nil
}

// version1Record is the location of a stored T. It is generic because gob needs a Go type for each stored type.
type version1Record[T any] struct{ Origin src.Location }

func originsOf[T any](records []version1Record[T]) (origins []src.Location) {
	for _, record := range records {
		origins = append(origins, record.Origin)
	}
	return origins
}

// restoreEmptyLists undoes gob's turning of empty lists into nil, which JSON would show as null.
func (a *Atlas) restoreEmptyLists() {
	a.Facets, a.Points, a.Regions = orEmpty(a.Facets), orEmpty(a.Points), orEmpty(a.Regions)
	a.Landmarks, a.Altars, a.RegionSpawns = orEmpty(a.Landmarks), orEmpty(a.Altars), orEmpty(a.RegionSpawns)
	for i := range a.Points {
		a.Points[i].Entries = orEmpty(a.Points[i].Entries)
	}
	for i := range a.Regions {
		a.Regions[i].Areas = orEmpty(a.Regions[i].Areas)
	}
}

func orEmpty[T any](list []T) []T {
	if list == nil {
		return []T{}
	}
	return list
}
