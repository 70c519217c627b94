// Package indextest indexes a shard for a test.
package indextest

import (
	"path/filepath"
	"testing"

	"artificers-scrollwork/internal/base/store"
	"artificers-scrollwork/internal/shard"
	"artificers-scrollwork/internal/shard/index"
	"artificers-scrollwork/internal/shard/shardtest"
)

// Snapshot returns the scripts of a shard as they are now.
func Snapshot(t testing.TB, s *shard.Shard) *index.Snapshot {
	t.Helper()
	db, err := store.Open(t.Context(), filepath.Join(t.TempDir(), "index.db"), store.Index)
	shardtest.Must(t, err)
	t.Cleanup(func() { db.Close() })
	result, err := index.New(s, db).Update(t.Context(), index.Request{})
	shardtest.Must(t, err)
	return result.Snapshot
}
