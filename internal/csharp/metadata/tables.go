package metadata

import (
	"iter"
	"math/bits"
)

// token names a row of a table. Rows count from 1, and row 0 is none.
type token struct {
	table table
	row   uint32
}

// tables gives the rows of an assembly's metadata, and the heaps that they point into (II.24.2.6).
type tables struct {
	texts, blobs cursor
	layouts      [tableCount + 1]layout
	work         int
}

type layout struct {
	count   uint32
	offsets []uint32 // of each column within a row, and then the row's size
	data    cursor
}

func readTables(root cursor) *tables {
	streams := readStreams(root)
	t := &tables{texts: streams["#Strings"], blobs: streams["#Blob"]}
	stream, isOrdinary := streams["#~"]
	if !isOrdinary {
		fail("its tables are missing, or are in the form that obfuscators and debuggers write")
	}
	stream.take(6)
	wideHeaps := stream.u8()
	stream.u8()
	present := stream.u64()
	stream.u64()
	if present>>tableCount != 0 {
		fail("it has a table of an unknown kind")
	}
	for id := range tableCount {
		if present&(1<<id) != 0 {
			t.layouts[id].count = stream.u32()
		}
	}
	const hasExtraData = 0x40
	if wideHeaps&hasExtraData != 0 {
		stream.u32()
	}
	for id, columns := range schema {
		l, size := &t.layouts[id], uint32(0)
		l.offsets = []uint32{0}
		for _, c := range columns {
			size += t.sizeOf(c, wideHeaps)
			l.offsets = append(l.offsets, size)
		}
		l.data = stream.take(uint64(l.count) * uint64(size))
	}
	return t
}

func (c column) tagBits() int { return bits.Len(uint(len(c.targets) - 1)) }

// sizeOf returns the bytes that a column takes. An offset or link takes four only when two would not do.
func (t *tables) sizeOf(c column, wideHeaps byte) uint32 {
	if c.size != 0 {
		return c.size
	}
	isWide := wideHeaps&c.heap != 0
	for _, target := range c.targets {
		isWide = isWide || t.layouts[target].count >= 1<<(16-c.tagBits())
	}
	if isWide {
		return 4
	}
	return 2
}

// charge counts work against the limit. Rows can share what they point to, so a small file can describe a vast one.
func (t *tables) charge(size int) {
	t.work += size + 1
	if t.work > maxWork {
		fail("its declarations are larger than the limit of %d MB", maxWork>>20)
	}
}

func (t *tables) number(at token, column int) uint32 {
	l := &t.layouts[at.table]
	if at.row == 0 || at.row > l.count || column >= len(l.offsets)-1 {
		fail("a link leads to no row")
	}
	t.charge(0)
	rowSize := l.offsets[len(l.offsets)-1]
	cell := l.data.from((at.row-1)*rowSize + l.offsets[column])
	if l.offsets[column+1]-l.offsets[column] == 2 {
		return cell.u16()
	}
	return cell.u32()
}

func (t *tables) text(at token, column int) string {
	text := t.texts.from(t.number(at, column)).terminated()
	t.charge(len(text))
	return text
}

func (t *tables) blob(at token, column int) *cursor {
	heap := t.blobs.from(t.number(at, column))
	blob := cursor(heap.take(uint64(heap.compressed())))
	t.charge(len(blob))
	return &blob
}

func (t *tables) link(at token, column int) token {
	return schema[at.table][column].decode(t.number(at, column))
}

func (c column) decode(link uint32) token {
	tag := int(link & (1<<c.tagBits() - 1))
	if tag >= len(c.targets) {
		fail("a link leads to no table")
	}
	return token{c.targets[tag], link >> c.tagBits()}
}

func (t *tables) rows(id table, first, end uint32) iter.Seq[token] {
	return func(yield func(token) bool) {
		for row := first; row < min(end, t.layouts[id].count+1); row++ {
			if !yield(token{id, row}) {
				return
			}
		}
	}
}

func (t *tables) all(id table) iter.Seq[token] { return t.rows(id, 1, t.layouts[id].count+1) }

// owned yields the run of rows that starts at a link, and ends where that of the owner's next row starts.
func (t *tables) owned(owner token, column int) iter.Seq[token] {
	first := t.link(owner, column)
	end := t.layouts[first.table].count + 1
	if owner.row < t.layouts[owner.table].count {
		end = t.number(token{owner.table, owner.row + 1}, column)
	}
	return t.rows(first.table, first.row, end)
}

// groupBy lists a table's rows by the row that one of their columns links to.
func (t *tables) groupBy(id table, column int) map[token][]token {
	groups := map[token][]token{}
	for row := range t.all(id) {
		owner := t.link(row, column)
		groups[owner] = append(groups[owner], row)
	}
	return groups
}
