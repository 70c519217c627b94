package workbench

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"artificers-scrollwork/internal/base/store"
	"artificers-scrollwork/internal/shard"
)

// Nothing is written into a shard, so it carries no id. It is identified by the path of its scripts, which is the
// same whether it is opened by its root, its parent or its Scripts folder. A shard that has moved is recognised by
// the fingerprint of its files.

const (
	userDataFile = "shard.db"
	indexFile    = "index.db"
	shardsKey    = "shards"
	// fingerprintAge is how long the command line keeps a fingerprint. The workbench renews it at every start.
	fingerprintAge = 24 * time.Hour
	// movedSimilarity is how much of a shard whose folder is gone must be elsewhere for it to count as moved.
	movedSimilarity = 0.5
	// unownedSimilarity is for data whose shard is not recorded. That shard may still exist, so nearly all must match.
	unownedSimilarity = 0.95
)

// knownShard says where the user's data about a shard is.
type knownShard struct {
	Scripts     string      `json:"scripts"`
	Folder      string      `json:"folder"` // below shards/ in the data folder
	Fingerprint fingerprint `json:"fingerprint"`
	Taken       time.Time   `json:"taken"`
}

func (w *Workbench) shardsDir() string { return filepath.Join(w.DataDir, "shards") }

// openUserData opens the database of the user's own data about a shard.
func (w *Workbench) openUserData(ctx context.Context, s *shard.Shard) (*store.DB, error) {
	var known []knownShard
	if err := store.Get(ctx, w.Settings, shardsKey, &known); err != nil {
		return nil, err
	}
	i := slices.IndexFunc(known, isAt(s))
	if i < 0 || !w.options.Live && time.Since(known[i].Taken) > fingerprintAge {
		listing, _ := s.List(ctx) // whoever needs the scripts is told why they cannot be listed
		folder, err := w.register(ctx, s, fingerprintOf(listing.Files))
		if err == nil {
			return w.openUserDataIn(ctx, folder)
		}
		if i < 0 { // a known shard still opens on a full disk
			return nil, err
		}
	}
	return w.openUserDataIn(ctx, known[i].Folder)
}

func (w *Workbench) openUserDataIn(ctx context.Context, folder string) (*store.DB, error) {
	return store.Open(ctx, filepath.Join(w.shardsDir(), folder, userDataFile), store.ShardData)
}

func isAt(s *shard.Shard) func(knownShard) bool {
	return func(each knownShard) bool { return store.PathKey(each.Scripts) == store.PathKey(s.Scripts) }
}

// renewFingerprint takes a shard's fingerprint from its up-to-date index, which saves listing the files again.
func (w *Workbench) renewFingerprint(ctx context.Context, s *shard.Shard, index *store.DB) error {
	files, err := indexedFiles(ctx, index)
	if err == nil {
		_, err = w.register(ctx, s, fingerprintOf(files))
	}
	return err
}

// register records a shard's place and fingerprint, and returns the folder of its data.
func (w *Workbench) register(ctx context.Context, s *shard.Shard, files fingerprint) (string, error) {
	now := knownShard{Scripts: s.Scripts, Fingerprint: files, Taken: time.Now()}
	err := w.Settings.Write(ctx, func(tx *sql.Tx) error {
		var known []knownShard
		err := store.Get(ctx, tx, shardsKey, &known)
		if err != nil {
			return err
		}
		i := slices.IndexFunc(known, isAt(s))
		if i < 0 {
			i = movedFrom(known, files)
		}
		if i >= 0 {
			now.Folder = known[i].Folder
			known = slices.Delete(known, i, i+1)
		} else if same := slices.IndexFunc(known, now.isNestedWith); same >= 0 {
			now.Folder = known[same].Folder
		} else {
			now.Folder, err = w.createUserData(ctx, s, known, files)
		}
		if err != nil {
			return err
		}
		return store.Set(ctx, tx, shardsKey, append(known, now))
	})
	return now.Folder, err
}

// isNestedWith reports whether two records are of one shard, opened once by a folder further up.
// That happens to a shard without a core, where the whole opened folder counts as its scripts.
func (k knownShard) isNestedWith(other knownShard) bool {
	encloses := func(outer, inner string) bool {
		return shard.Contains(outer, inner) && !strings.EqualFold(filepath.Base(outer), "Scripts")
	}
	return (encloses(k.Scripts, other.Scripts) || encloses(other.Scripts, k.Scripts)) &&
		k.Fingerprint.similarity(other.Fingerprint) >= movedSimilarity
}

// movedFrom returns the known shard that is gone from its place and most like a fingerprint, or -1.
func movedFrom(known []knownShard, now fingerprint) int {
	found := -1
	best := movedSimilarity
	for i, each := range known {
		similarity := now.similarity(each.Fingerprint)
		if similarity < best {
			continue
		}
		if _, err := os.Stat(each.Scripts); errors.Is(err, fs.ErrNotExist) {
			found = i
			best = similarity
		}
	}
	return found
}

// createUserData picks the folder for a shard that is not known, and copies into it what is stored for it elsewhere.
func (w *Workbench) createUserData(
	ctx context.Context, s *shard.Shard, known []knownShard, now fingerprint,
) (string, error) {
	folder := filepath.Base(store.ShardDir(w.DataDir, s.Root))
	if slices.ContainsFunc(known, func(each knownShard) bool { return each.Folder == folder }) {
		folder += "-" + rand.Text()[:8] // the name belongs to a shard that has moved away from this path
	}
	sources := w.earlierUserData(ctx, s, known, now)
	db, err := w.openUserDataIn(ctx, folder)
	if err != nil {
		return "", err
	}
	defer db.Close()
	for _, source := range sources {
		if source == folder {
			continue
		}
		from, err := w.openUserDataIn(ctx, source)
		if err != nil {
			return "", err
		}
		if err := errors.Join(from.Close(), db.Merge(ctx, from.Path)); err != nil {
			return "", err
		}
	}
	return folder, nil
}

// earlierUserData lists the folders with data about a shard that is not known. Version 1 kept no list of shards:
// it had a folder for each root that was opened, named by a hash of the path.
func (w *Workbench) earlierUserData(ctx context.Context, s *shard.Shard, known []knownShard, now fingerprint) []string {
	owners := map[string]knownShard{}
	for _, each := range known {
		owners[each.Folder] = each
	}
	hasData := func(folder string) bool {
		_, err := os.Stat(filepath.Join(w.shardsDir(), folder, userDataFile))
		return err == nil
	}
	var found []string
	for root := s.Scripts; root != filepath.Dir(root); root = filepath.Dir(root) {
		folder := filepath.Base(store.ShardDir(w.DataDir, root))
		if !hasData(folder) {
			continue
		}
		// A shard that seemed to have moved may have been on a drive that was unplugged.
		owner, isOwned := owners[folder]
		if isOwned && now.similarity(owner.Fingerprint) < movedSimilarity {
			continue
		}
		other, err := shard.Find(root, shard.Options{})
		if err == nil && other.Scripts == s.Scripts {
			found = append(found, folder)
		}
	}
	if len(found) > 0 {
		return found
	}
	entries, _ := os.ReadDir(w.shardsDir())
	for _, entry := range entries {
		folder := entry.Name()
		_, isOwned := owners[folder]
		if !isOwned && hasData(folder) && now.similarity(w.indexedFingerprint(ctx, folder)) >= unownedSimilarity {
			found = append(found, folder)
		}
	}
	return found
}

// indexedFingerprint returns the fingerprint of the files in a folder's index, if it has one.
func (w *Workbench) indexedFingerprint(ctx context.Context, folder string) fingerprint {
	path := filepath.Join(w.shardsDir(), folder, indexFile)
	if _, err := os.Stat(path); err != nil {
		return nil
	}
	db, err := store.Open(ctx, path, store.Index)
	if err != nil {
		return nil
	}
	defer db.Close()
	files, _ := indexedFiles(ctx, db) // an unreadable index matches nothing
	return fingerprintOf(files)
}

func indexedFiles(ctx context.Context, index *store.DB) ([]shard.File, error) {
	columns := func(file *shard.File) []any { return []any{&file.Path, &file.Size} }
	return store.Query(ctx, index, columns, "SELECT path, size FROM files")
}
