// Package uop reads the UOP container: a chain of tables that map name hashes to payloads.
package uop

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"sync"

	"github.com/klauspost/compress/zlib"

	"artificers-scrollwork/internal/client/mythic"
)

// Sizes and marks of the format.
const (
	Magic           = 0x0050594D
	HeaderSize      = 28
	BlockHeaderSize = 12
	EntrySize       = 34
)

const (
	// MaxPayload is the largest entry that is read, stored or inflated.
	MaxPayload = 64 << 20
	// maxEntries bounds the tables. The largest real container has about 80,000 entries.
	maxEntries = 1 << 20
	// maxInflation is the most that deflate can expand its input by.
	maxInflation = 1032
)

// Compression says how a payload is stored.
type Compression uint16

// The compressions that clients use.
const (
	Stored     Compression = 0
	Zlib       Compression = 1
	ZlibMythic Compression = 3
)

// Entry locates one payload.
type Entry struct {
	Offset      int64
	StoredSize  uint32
	PlainSize   uint32
	Compression Compression
}

// Reader is an opened container. It is safe for concurrent use.
type Reader struct {
	// Entries holds every entry by the Hash of its name.
	Entries map[uint64]Entry
	// Damage says why the chain of tables ended early. The entries before that point are still usable.
	Damage error

	source io.ReaderAt
	size   int64
}

var le = binary.LittleEndian

// NewReader reads a container's tables and none of its payloads.
func NewReader(source io.ReaderAt, size int64) (*Reader, error) {
	r := &Reader{source: source, size: size}
	header, err := r.bytesAt(0, HeaderSize)
	if err != nil || le.Uint32(header) != Magic {
		return nil, errors.New("it does not start with a UOP header")
	}
	r.Entries = make(map[uint64]Entry, min(int64(le.Uint32(header[24:])), size/EntrySize, maxEntries))
	r.Damage = r.readTables(int64(le.Uint64(header[12:])))
	if r.Damage != nil && len(r.Entries) == 0 {
		return nil, r.Damage
	}
	return r, nil
}

func (r *Reader) readTables(offset int64) error {
	seen := map[int64]bool{}
	for budget := int64(maxEntries); offset != 0; {
		if seen[offset] {
			return fmt.Errorf("its chain of tables loops at offset %d", offset)
		}
		seen[offset] = true
		header, err := r.bytesAt(offset, BlockHeaderSize)
		if err != nil {
			return fmt.Errorf("a table cannot be read: %w", err)
		}
		count := int64(le.Uint32(header))
		budget -= count + 1
		if budget < 0 {
			return fmt.Errorf("its tables claim more than %d entries", maxEntries)
		}
		present := min(count, (r.size-offset-BlockHeaderSize)/EntrySize)
		table, err := r.bytesAt(offset+BlockHeaderSize, present*EntrySize)
		if err != nil {
			return fmt.Errorf("a table cannot be read: %w", err)
		}
		for ; len(table) > 0; table = table[EntrySize:] {
			r.addEntry(table)
		}
		if present < count {
			return fmt.Errorf("the file ends inside the table at offset %d", offset)
		}
		offset = int64(le.Uint64(header[4:]))
	}
	return nil
}

func (r *Reader) addEntry(record []byte) {
	if offset := int64(le.Uint64(record)); offset != 0 {
		r.Entries[le.Uint64(record[20:])] = Entry{
			Offset:      offset + int64(le.Uint32(record[8:])),
			StoredSize:  le.Uint32(record[12:]),
			PlainSize:   le.Uint32(record[16:]),
			Compression: Compression(le.Uint16(record[32:])),
		}
	}
}

// Find looks an entry up by its name.
func (r *Reader) Find(name string) (Entry, bool) {
	entry, ok := r.Entries[Hash(name)]
	return entry, ok
}

// CheckLength refuses a payload that is larger than MaxPayload.
func CheckLength(length int64) error {
	if length > MaxPayload {
		return fmt.Errorf("its length of %d bytes is over the limit of %d MB", length, MaxPayload>>20)
	}
	return nil
}

// Read returns an entry's payload, unpacked.
func (r *Reader) Read(entry Entry) ([]byte, error) {
	if err := CheckLength(int64(entry.StoredSize)); err != nil {
		return nil, err
	}
	data, err := r.bytesAt(entry.Offset, int64(entry.StoredSize))
	if err != nil {
		return nil, err
	}
	if entry.Compression != Stored && entry.Compression != Zlib && entry.Compression != ZlibMythic {
		return nil, fmt.Errorf("its compression method %d is unknown", entry.Compression)
	}
	if !entry.isPacked(data) {
		return data, nil
	}
	plain, err := inflate(data, entry.PlainSize)
	switch {
	case err != nil && entry.StoredSize == entry.PlainSize: // raw data that happens to start like a zlib stream
		return data, nil
	case err == nil && entry.Compression == ZlibMythic:
		return mythic.Decode(plain)
	}
	return plain, err
}

// IsPacked reports whether an entry's payload is compressed.
func (r *Reader) IsPacked(entry Entry) bool {
	if entry.Compression == Stored {
		return false
	}
	start, _ := r.bytesAt(entry.Offset, 2) // a payload that cannot be read fails later, with the cause
	return entry.isPacked(start)
}

// isPacked looks at the start of a payload. Some packers flag raw entries as compressed, which the game
// never notices in art and maps.
func (e Entry) isPacked(start []byte) bool {
	const deflateMethod, headerDivisor = 8, 31 // RFC 1950, section 2.2
	return e.Compression != Stored && len(start) >= 2 &&
		start[0]&0x8F == deflateMethod && binary.BigEndian.Uint16(start)%headerDivisor == 0
}

func (r *Reader) bytesAt(offset, length int64) ([]byte, error) {
	return ReadAt(r.source, r.size, offset, length)
}

// ReadAt reads length bytes of a source of the given size. It allocates only if they lie inside it.
func ReadAt(source io.ReaderAt, size, offset, length int64) ([]byte, error) {
	if offset < 0 || length < 0 || length > size-offset {
		return nil, fmt.Errorf("%d bytes at offset %d lie outside the file's %d bytes", length, offset, size)
	}
	data := make([]byte, length)
	if n, err := source.ReadAt(data, offset); n < len(data) {
		return nil, fmt.Errorf("reading %d bytes at offset %d: %w", length, offset, err)
	}
	return data, nil
}

// inflaters keeps zlib readers, whose window is larger than most entries.
var inflaters sync.Pool

func inflate(data []byte, size uint32) ([]byte, error) {
	if err := CheckLength(int64(size)); err != nil {
		return nil, err
	}
	if int64(size) > int64(len(data))*maxInflation {
		return nil, fmt.Errorf("its %d compressed bytes claim to hold %d", len(data), size)
	}
	var err error
	stream, reused := inflaters.Get().(io.ReadCloser)
	if reused {
		err = stream.(zlib.Resetter).Reset(bytes.NewReader(data), nil)
	} else {
		stream, err = zlib.NewReader(bytes.NewReader(data))
	}
	if err != nil {
		return nil, fmt.Errorf("it does not inflate: %w", err)
	}
	defer inflaters.Put(stream)
	plain := make([]byte, size)
	if _, err := io.ReadFull(stream, plain); err != nil {
		return nil, fmt.Errorf("it does not inflate: %w", err)
	}
	// Reading on to the end makes zlib test its checksum.
	_, err = io.ReadFull(stream, make([]byte, 1))
	switch {
	case err == nil:
		return nil, fmt.Errorf("it inflates to more than the %d bytes that it claims", size)
	case !errors.Is(err, io.EOF):
		return nil, fmt.Errorf("it does not inflate: %w", err)
	}
	return plain, nil
}
