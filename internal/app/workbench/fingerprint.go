package workbench

import (
	"fmt"
	"hash/crc32"
	"path"
	"slices"

	"artificers-scrollwork/internal/shard"
)

// fingerprint is a sample of a shard's file names and sizes: the lowest of their hashes, sorted.
// Two such samples estimate how much two whole shards have in common (bottom-k MinHash).
type fingerprint []uint32

const fingerprintSize = 256

// fingerprintOf counts each name both with and without its size, so that an edited file still half matches.
func fingerprintOf(files []shard.File) fingerprint {
	var hashes fingerprint
	for _, file := range files {
		name := path.Base(file.Path)
		nameAndSize := fmt.Appendf(nil, "%s/%d", name, file.Size)
		hashes = append(hashes, crc32.ChecksumIEEE([]byte(name)), crc32.ChecksumIEEE(nameAndSize))
	}
	return lowest(hashes)
}

func lowest(hashes fingerprint) fingerprint {
	slices.Sort(hashes)
	hashes = slices.Compact(hashes)
	return hashes[:min(len(hashes), fingerprintSize)]
}

// similarity is from 0, for nothing in common, to 1.
func (f fingerprint) similarity(other fingerprint) float64 {
	union := lowest(slices.Concat(f, other))
	shared := 0
	for _, hash := range union {
		if slices.Contains(f, hash) && slices.Contains(other, hash) {
			shared++
		}
	}
	return float64(shared) / float64(max(len(union), 1))
}
