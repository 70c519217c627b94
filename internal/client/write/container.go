package write

import (
	"bytes"
	"hash/adler32"
	"maps"
	"slices"

	"github.com/klauspost/compress/zlib"

	"artificers-scrollwork/internal/client/mythic"
	"artificers-scrollwork/internal/client/uop"
)

// Entry is one payload of a container.
type Entry struct {
	Data  []byte
	Extra int // the third field of a MUL index record
}

// MUL returns an index of at least count records, and its data file.
func MUL(entries map[int]Entry, count int) (index, data []byte) {
	for id := range countFor(entries, count) {
		if entry, ok := entries[id]; ok {
			index = append32(index, len(data), len(entry.Data), entry.Extra)
			data = append(data, entry.Data...)
		} else {
			index = append32(index, -1, -1, -1)
		}
	}
	return index, data
}

// UOP returns a container with the payloads, which are keyed by name.
func UOP(payloads map[string][]byte, compression uop.Compression) []byte {
	const version, signature, capacity = 5, 0xFD23EC43, 1000
	out := le.AppendUint32(append32(nil, uop.Magic, version), signature)
	link := len(out) // where the next table's offset belongs
	out = append32(appendZeros(out, 8), capacity, len(payloads))
	deflater := zlib.NewWriter(nil)
	for names := range slices.Chunk(slices.Sorted(maps.Keys(payloads)), capacity) {
		le.PutUint64(out[link:], uint64(len(out)))
		out = append32(out, len(names))
		link = len(out)
		table := link + 8
		out = appendZeros(out, 8+len(names)*uop.EntrySize)
		for i, name := range names {
			plain, stored := pack(payloads[name], compression, deflater)
			record := le.AppendUint64(nil, uint64(len(out)))
			record = le.AppendUint64(append32(record, 0, len(stored), len(plain)), uop.Hash(name))
			record = append16(le.AppendUint32(record, adler32.Checksum(stored)), int(compression))
			copy(out[table+i*uop.EntrySize:], record)
			out = append(out, stored...)
		}
	}
	return out
}

// pack returns a payload as it is before and after zlib.
func pack(data []byte, compression uop.Compression, deflater *zlib.Writer) (plain, stored []byte) {
	if compression == uop.Stored {
		return data, data
	}
	if compression == uop.ZlibMythic {
		data = mythic.Encode(data)
	}
	var packed bytes.Buffer
	deflater.Reset(&packed)
	_, _ = deflater.Write(data) // a buffer does not fail
	_ = deflater.Close()
	return data, packed.Bytes()
}

func named(entries map[int]Entry, name func(id int) string) map[string][]byte {
	payloads := make(map[string][]byte, len(entries))
	for id, entry := range entries {
		payloads[name(id)] = entry.Data
	}
	return payloads
}
