package trials

import (
	"artificers-scrollwork/internal/analysis/catalog"
	"artificers-scrollwork/internal/shard/index"
)

// Reach tells which runs the changes between two versions can alter, also where a declaration has changed.
func Reach(before, after *index.Snapshot) catalog.Changes { return reachOf(before, after) }
