package gateway

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"

	"artificers-scrollwork/internal/base/store"
	"artificers-scrollwork/internal/bridge/protocol"
)

// SameFolder reports whether two absolute paths name one folder, also through a link or a mount.
func SameFolder(a, b string) bool {
	if store.PathKey(filepath.Clean(a)) == store.PathKey(filepath.Clean(b)) {
		return true
	}
	first, errFirst := os.Stat(a)
	second, errSecond := os.Stat(b)
	return errFirst == nil && errSecond == nil && os.SameFile(first, second)
}

// claim refuses a shard in any folder but the gateway's own. The first admission is stored, so that starting
// the gateway from a copy's folder does not hand it to the copy.
func (g *Gateway) claim(ctx context.Context, folder string) error {
	stored, err := g.journal.ShardFolder(ctx)
	if err != nil {
		return err
	}
	own := cmp.Or(stored, g.options.Folder)
	if !SameFolder(own, folder) {
		return &protocol.Refusal{Code: "other_shard", Message: fmt.Sprintf(
			"the gateway belongs to the shard in %s. Give a test copy its own Port, or Enabled=False, in Bridge.cfg. "+
				`To move the gateway on purpose, run: asw gateway move "%s"`, own, folder)}
	}
	if stored == "" {
		return g.journal.SetShardFolder(ctx, own)
	}
	return nil
}
