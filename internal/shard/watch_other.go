//go:build !linux && !windows

package shard

// newNotifier returns nil, so every folder is polled. On macOS and the BSDs, kqueue needs a descriptor for each file,
// and a shard has more files than a process may open; FSEvents needs cgo.
func newNotifier(string, chan event) notifier { return nil }
