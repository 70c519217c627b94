package client

import (
	"cmp"
	"errors"
	"fmt"
	"sync"

	"artificers-scrollwork/internal/client/uop"
)

const indexRecordSize = 12

// archive is a set of payloads by id, in either a MUL or a UOP container.
type archive interface {
	// has reports whether the index lists the id, without reading its payload.
	has(id int) bool
	// read returns ErrAbsent for an id that is not listed.
	read(id int) (payload, error)
	// readStart returns the first bytes of a listed payload, and fails if it is shorter.
	readStart(id, length int) ([]byte, error)
	// fileOf names the file in which an id's payload lies.
	fileOf(id int) string
	// stats describes the container from its index alone.
	stats() archiveStats
}

type payload struct {
	data    []byte
	extra   int32 // the third field of a MUL index record
	fromUOP bool
}

type archiveStats struct {
	file, format     string
	entries, outside int // listed entries, and those of them that lie past the end of the file
	damage           error
}

// archiveFiles says where one kind of asset lies in each form.
type archiveFiles struct {
	index, data string
	uop         string // empty if there is no UOP form
	entryName   func(id int) string
	verdataID   int32
	sizeHeader  int // the length of the width and height that a UOP entry has even without a picture
}

func (c *Client) lazyArchive(files archiveFiles) func() (archive, error) {
	return sync.OnceValues(func() (archive, error) {
		if files.uop == "" {
			return c.openMUL(files)
		}
		a, err := openPreferred(c, func() (archive, error) { return c.openPatchedUOP(files) },
			func() (archive, error) { return c.openMUL(files) })
		if errors.Is(err, ErrAbsent) {
			err = absent(fmt.Sprintf("%s (or %s with %s)", files.uop, files.data, files.index))
		}
		return a, err
	})
}

// openPreferred opens the preferred form of a file, or the other form if that one is absent or unreadable.
func openPreferred[T any](c *Client, openUOP, openMUL func() (T, error)) (T, error) {
	first, second := openMUL, openUOP
	if c.prefersUOP() {
		first, second = openUOP, openMUL
	}
	opened, firstErr := first()
	if firstErr == nil {
		return opened, nil
	}
	opened, err := second()
	if err != nil && !errors.Is(firstErr, ErrAbsent) {
		err = firstErr
	}
	return opened, err
}

// indexRecord locates a payload of a MUL file or of verdata.mul.
type indexRecord struct{ offset, length, extra int32 }

func parseIndexRecord(b []byte) indexRecord {
	return indexRecord{int32(le.Uint32(b)), int32(le.Uint32(b[4:])), int32(le.Uint32(b[8:]))}
}

func (r indexRecord) present() bool { return r.offset >= 0 && r.length > 0 }

func (r indexRecord) readFrom(f *file) ([]byte, error) {
	if err := uop.CheckLength(int64(r.length)); err != nil {
		return nil, err
	}
	return f.bytesAt(int64(r.offset), int64(r.length))
}

// mulArchive is an index and data pair, with the entries that verdata.mul replaces.
type mulArchive struct {
	index     []byte
	indexName string
	data      *file
	patches   map[int]indexRecord
	patchFile *file
}

func (c *Client) openMUL(files archiveFiles) (archive, error) {
	a, err := c.openPair(files)
	if err != nil {
		return nil, err
	}
	return a, nil
}

func (c *Client) openPair(files archiveFiles) (*mulArchive, error) {
	data, err := c.folder.open(files.data)
	if err != nil {
		return nil, err
	}
	index, indexFile, err := c.folder.readAll(files.index)
	if err != nil {
		return nil, err
	}
	a := &mulArchive{index: index, indexName: indexFile.name, data: data}
	a.patches, a.patchFile = c.patchesFor(files.verdataID)
	return a, nil
}

func (a *mulArchive) count() int { return len(a.index) / indexRecordSize }

func (a *mulArchive) locate(id int) (indexRecord, *file) {
	if patch, ok := a.patches[id]; ok {
		return patch, a.patchFile
	}
	if id < 0 || id >= a.count() {
		return indexRecord{}, a.data
	}
	return parseIndexRecord(a.index[id*indexRecordSize:]), a.data
}

func (a *mulArchive) has(id int) bool {
	record, _ := a.locate(id)
	return record.present()
}

func (a *mulArchive) fileOf(id int) string {
	_, source := a.locate(id)
	return source.name
}

func (a *mulArchive) read(id int) (payload, error) {
	record, source := a.locate(id)
	if !record.present() {
		return payload{}, ErrAbsent
	}
	data, err := record.readFrom(source)
	return payload{data: data, extra: record.extra}, err
}

func (a *mulArchive) readStart(id, length int) ([]byte, error) {
	record, source := a.locate(id)
	if int(record.length) < length {
		return nil, errShortHeader
	}
	return source.bytesAt(int64(record.offset), int64(length))
}

func (a *mulArchive) stats() archiveStats {
	s := archiveStats{file: a.data.name, format: "MUL"}
	for id := range a.count() {
		if record, source := a.locate(id); record.present() {
			s.entries++
			if int64(record.offset)+int64(record.length) > source.size {
				s.outside++
			}
		}
	}
	if len(a.index)%indexRecordSize != 0 {
		s.damage = fmt.Errorf("%s ends inside a record", a.indexName)
	}
	return s
}

// uopArchive is a UOP container whose entries are named after their ids.
type uopArchive struct {
	reader     *uop.Reader
	file       *file
	entryName  func(id int) string
	sizeHeader int
}

func (c *Client) openUOP(files archiveFiles) (archive, error) {
	a, err := c.openContainer(files.uop, files.entryName)
	if err != nil {
		return nil, err
	}
	a.sizeHeader = files.sizeHeader
	return a, nil
}

func (c *Client) openContainer(name string, entryName func(int) string) (*uopArchive, error) {
	opened, err := c.folder.open(name)
	if err != nil {
		return nil, err
	}
	reader, err := uop.NewReader(opened, opened.size)
	if err != nil {
		return nil, opened.damaged(err)
	}
	return &uopArchive{reader: reader, file: opened, entryName: entryName}, nil
}

func (a *uopArchive) locate(id int) (uop.Entry, bool) {
	entry, ok := a.reader.Find(a.entryName(id))
	return entry, ok && entry.StoredSize > 0 && !a.isOnlyHeader(entry)
}

// isOnlyHeader detects the empty entries that packers write for absent gumps. It reads only very short entries.
func (a *uopArchive) isOnlyHeader(entry uop.Entry) bool {
	const longestPackedHeader = 48
	if a.sizeHeader == 0 || entry.StoredSize > longestPackedHeader {
		return false
	}
	data, err := a.reader.Read(entry)
	return err == nil && len(data) == a.sizeHeader
}

func (a *uopArchive) has(id int) bool {
	_, ok := a.locate(id)
	return ok
}

func (a *uopArchive) fileOf(int) string { return a.file.name }

func (a *uopArchive) read(id int) (payload, error) {
	entry, ok := a.locate(id)
	if !ok {
		return payload{}, ErrAbsent
	}
	data, err := a.reader.Read(entry)
	return payload{data: data, fromUOP: true}, err
}

func (a *uopArchive) readStart(id, length int) ([]byte, error) {
	entry, _ := a.locate(id)
	if entry.Compression == uop.Stored && int(entry.StoredSize) >= length {
		return a.file.bytesAt(entry.Offset, int64(length))
	}
	whole, err := a.read(id)
	if err != nil || len(whole.data) < length {
		return nil, cmp.Or(err, errShortHeader)
	}
	return whole.data[:length], nil
}

func (a *uopArchive) stats() archiveStats {
	s := archiveStats{file: a.file.name, format: "UOP", entries: len(a.reader.Entries), damage: a.reader.Damage}
	for _, entry := range a.reader.Entries {
		if entry.Offset < 0 || int64(entry.StoredSize) > a.file.size-entry.Offset {
			s.outside++
		}
	}
	return s
}

// decodeEntry reads and decodes one payload. name identifies the entry in errors.
func decodeEntry[T any](a archive, id int, name string, decode func(payload) (T, error)) (decoded T, err error) {
	p, err := a.read(id)
	if err == nil {
		decoded, err = decode(p)
	}
	if err != nil {
		return decoded, entryError(a.fileOf(id), name, err)
	}
	return decoded, nil
}
