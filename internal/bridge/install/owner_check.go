package install

import (
	"time"

	"artificers-scrollwork/internal/bridge/gateway"
)

// refusalWindow is how long a refused shard counts as still dialling, which it does every few seconds.
const refusalWindow = time.Minute

// checkOwner says whether the gateway belongs to the shard in folder, and whether another is trying to take it.
func checkOwner(status gateway.Status, folder string) Check {
	// A connected shard whose folder does not exist here runs in a container, and may well be this one.
	inContainer := status.Connected && !exists(status.Folder)
	switch {
	case !inContainer && !gateway.SameFolder(status.Folder, folder):
		const format = "the gateway belongs to the shard in %s, and refuses this one; " +
			`to move it on purpose, run: asw gateway move "%s"`
		return finding("owner", Error, format, status.Folder, folder)
	case status.Refused != nil && time.Since(status.Refused.Time) < refusalWindow:
		return finding("owner", Warning, "%s", status.Refused.Message)
	}
	return finding("owner", OK, "the gateway belongs to the shard in %s", status.Folder)
}
