package sim

import (
	"encoding/binary"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"artificers-scrollwork/internal/csharp/bcl"
	"artificers-scrollwork/internal/csharp/interp"
)

// A TileMatrix finds, opens and caches its own files. The host replaces the members that copy bytes through pointers.

const (
	blockSide       = 8
	landHeaderBytes = 4
	landCellBytes   = 3
	landBlockBytes  = landHeaderBytes + landCellBytes*blockSide*blockSide
	staticBytes     = 7
	indexBytes      = 12
)

var le = binary.LittleEndian

// useClient lists the client among a run's inputs.
func useClient(m *machine, args []value) value {
	m.client()
	return m.CallOriginal(args)
}

// matrix is a TileMatrix whose layout is understood.
type matrix struct {
	*machine
	object      *interp.Object
	blockHeight int
}

// matrixOf is not ok, and puts the run in doubt, if the object or one of the other values is not understood.
func (m *machine) matrixOf(object value, others []value) (found matrix, ok bool) {
	if !object.IsNull() && !object.IsUnknown() && !slices.ContainsFunc(others, value.IsUnknown) {
		if slot := m.recordOf(object.O.Type, "BlockHeight").slots[0]; slot >= 0 && object.O.Fields[slot].N > 0 {
			return matrix{m, object.O, object.O.Fields[slot].Int()}, true
		}
	}
	m.MarkInexact("a map block was read from a TileMatrix or a place that is not known")
	return matrix{}, false
}

var uopMapPath = regexp.MustCompile(`(?i)map(\d+)legacymul\.uop$`)

// open returns a map's file, with a UOP one laid out as the MUL file that it was cut from.
// One that cannot be read is empty, and puts the run in doubt.
func (t matrix) open(path string) *io.SectionReader {
	file, err := t.openDataFile(path)
	if match := uopMapPath.FindStringSubmatch(path); err == nil && match != nil {
		number, _ := strconv.Atoi(match[1])
		file, err = t.shownClient().UOPMapFile(number)
	}
	if err != nil {
		t.MarkInexact("a map's file could not be read: " + err.Error())
		return io.NewSectionReader(strings.NewReader(""), 0, 0)
	}
	return file
}

// opened returns the client's file that the matrix has open, by the start of its name.
func (t matrix) opened(prefix string) *io.SectionReader {
	var found string
	for _, field := range t.object.Fields {
		if path := bcl.StreamPath(field); strings.HasPrefix(strings.ToLower(path), clientDirectory+prefix) {
			found = path
		}
	}
	return t.open(found)
}

// resultOf returns the type of the blocks that one of the matrix's methods gives.
func (t matrix) resultOf(getter string) *interp.Type {
	return t.object.Type.Method(getter, "Int32", "Int32").ResultType()
}

// land reads a block. What lies past the end of the file is zeros, as on the server.
func (t matrix) land(file *io.SectionReader, number int) value {
	var data [landBlockBytes]byte
	copy(data[:], t.readDataFile(file, int64(number)*landBlockBytes, landBlockBytes))
	tile := t.recordOf(t.resultOf("GetLandBlock").Elem, "ID", "Z")
	tiles := make([]value, 0, blockSide*blockSide)
	for cell := range slices.Chunk(data[landHeaderBytes:], landCellBytes) {
		tiles = append(tiles, tile.make(le.Uint16(cell), uint16(cell[2])))
	}
	return t.ArrayOf(tile.class, tiles...)
}

// addsWholeTile matches the call by which a core keeps every field of a static.
var addsWholeTile = regexp.MustCompile(`\.Add\s*\(\s*\*?\w+\s*\)`)

// statics reads the block that a record of an index points to. Of each static it keeps what the replaced
// member would: most cores keep only the id and the height.
func (t matrix) statics(index, file *io.SectionReader, number int) value {
	var data []byte
	if entry := t.readDataFile(index, int64(number)*indexBytes, indexBytes); len(entry) >= 8 {
		if offset, length := int32(le.Uint32(entry)), int32(le.Uint32(entry[4:])); offset >= 0 && length > 0 {
			data = t.readDataFile(file, int64(offset), int64(length))
			if len(data) < int(length) {
				t.MarkInexact("a block of statics lies past the end of its file")
			}
		}
	}
	member := t.Callee().Member
	code := member.Part.Unit.Source.File().Text[member.Decl().Start:member.Decl().End]
	kept := []string{"ID", "", "", "Z", ""}
	if addsWholeTile.MatchString(code) {
		kept = []string{"ID", "X", "Y", "Z", "Hue"}
	} else if strings.Contains(code, "Hue") {
		kept[4] = "Hue"
	}
	column := t.resultOf("GetStaticBlock").Elem
	tile := t.recordOf(column.Elem.Elem, kept...)
	var cells [blockSide][blockSide][]value
	for b := range slices.Chunk(data[:len(data)-len(data)%staticBytes], staticBytes) {
		cell := &cells[b[2]%blockSide][b[3]%blockSide]
		*cell = append(*cell, tile.make(le.Uint16(b), uint16(b[2]), uint16(b[3]), uint16(b[4]), le.Uint16(b[5:])))
	}
	none := t.ArrayOf(tile.class)
	columns := make([]value, blockSide)
	for x := range cells {
		rows := slices.Repeat([]value{none}, blockSide)
		for y, cell := range cells[x] {
			if len(cell) > 0 {
				rows[y] = t.ArrayOf(tile.class, cell...)
			}
		}
		columns[x] = t.ArrayOf(column.Elem, rows...)
	}
	return t.ArrayOf(column, columns...)
}

func readLandBlock(m *machine, args []value) value {
	t, ok := m.matrixOf(args[0], args[1:])
	if !ok {
		return interp.Unknown
	}
	return t.land(t.opened("map"), args[1].Int()*t.blockHeight+args[2].Int())
}

func readStaticBlock(m *machine, args []value) value {
	t, ok := m.matrixOf(args[0], args[1:])
	if !ok {
		return interp.Unknown
	}
	return t.statics(t.opened("staidx"), t.opened("statics"), args[1].Int()*t.blockHeight+args[2].Int())
}

// patchLand applies mapdifN.mul. Its arguments are the patch, the matrix, and the paths of the blocks and of their numbers.
func patchLand(m *machine, args []value) value {
	t, ok := m.matrixOf(args[1], args[2:])
	if !ok {
		return interp.Unknown
	}
	blocks := t.open(args[2].Text())
	return t.patch("SetLandBlock", t.open(args[3].Text()), func(i int) value { return t.land(blocks, i) })
}

// patchStatics applies stadifN.mul. Its last argument is the path of that file's index.
func patchStatics(m *machine, args []value) value {
	t, ok := m.matrixOf(args[1], args[2:])
	if !ok {
		return interp.Unknown
	}
	blocks, index := t.open(args[2].Text()), t.open(args[4].Text())
	return t.patch("SetStaticBlock", t.open(args[3].Text()), func(i int) value { return t.statics(index, blocks, i) })
}

// patch sets each block that a file of block numbers lists, and returns how many there are.
func (t matrix) patch(setter string, numbers *io.SectionReader, block func(i int) value) value {
	set, count := t.object.Type.Method(setter, "Int32", "Int32", "*"), int(numbers.Size()/4)
	t.readApart(func() {
		list := t.readDataFile(numbers, 0, numbers.Size())
		for i := range count {
			number := int(int32(le.Uint32(list[4*i:])))
			t.Call(set, interp.Ref(t.object), interp.Int(number/t.blockHeight), interp.Int(number%t.blockHeight), block(i))
		}
	})
	return interp.Int(count)
}
