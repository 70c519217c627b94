package cli

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// minHeadroom is how much garbage may always pile up between collections.
const minHeadroom = 96 << 20

// paceCollector lets the heap grow by minHeadroom or by half, whichever is more. Go's default of doubling
// collects a small heap dozens of times in one cold index, and lets an open workbench take twice what it needs.
func paceCollector() {
	if os.Getenv("GOGC") != "" {
		return
	}
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	const smallestHeap = 4 << 20 // the runtime's own
	debug.SetGCPercent(int(max(50, 100*minHeadroom/max(live[0].Value.Uint64(), smallestHeap))))
	runtime.AddCleanup(new(*byte), func(struct{}) { paceCollector() }, struct{}{}) // runs after the next collection
}
