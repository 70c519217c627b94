package workbench

import (
	"context"
	"crypto/sha256"
	"fmt"
	"slices"

	"artificers-scrollwork/internal/base/store"
)

// Identity is the same for two workbenches that read the same shard and client in the same way, however each was told
// its folders. It opens no session.
func (w *Workbench) Identity(ctx context.Context) string {
	w.mu.Lock()
	defer w.mu.Unlock()
	folders := []string{w.options.Shard, w.options.Client} // if they cannot be opened
	if s := w.session; s != nil {
		folders = []string{s.Shard.Root, s.Shard.Scripts, s.Client.Dir}
	} else if found, err := w.chosenFolders(ctx); err == nil {
		folders = []string{found.shard.Root, found.shard.Scripts, found.client}
	}
	key := fmt.Sprint(slices.Sorted(slices.Values(w.options.Defines)), w.options.CodePage)
	for _, dir := range folders {
		key += "\n" + store.PathKey(dir)
	}
	sum := sha256.Sum256([]byte(key))
	return fmt.Sprintf("%x", sum[:8])
}
