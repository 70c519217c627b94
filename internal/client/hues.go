package client

import "fmt"

const (
	huesPerGroup  = 8
	hueRecordSize = 88
	hueGroupSize  = 4 + huesPerGroup*hueRecordSize
)

// The parts of a hue value as scripts and packets carry it.
const (
	HueMask       = 0x3FFF
	PartialHueBit = 0x8000
)

// Hue is one record of hues.mul: the colours that replace a picture's 32 levels of red.
type Hue struct {
	Colors               [32]Color // as stored; bit 15 means nothing
	TableStart, TableEnd uint16
	Name                 string
}

// Hues is the table of hues.mul. A nil *Hues has no records.
type Hues struct {
	Records []Hue
}

// Hues returns the table of hues.mul.
func (c *Client) Hues() (*Hues, error) { return c.hues() }

// Len returns the number of records.
func (h *Hues) Len() int {
	if h == nil {
		return 0
	}
	return len(h.Records)
}

// Record returns a record by its index in the file, or nil.
func (h *Hues) Record(index int) *Hue {
	if index < 0 || index >= h.Len() {
		return nil
	}
	return &h.Records[index]
}

// Get returns the record for a hue value, whose flag bits are ignored: hue n is record n - 1.
// It returns nil for hue 0, which means "unchanged", and for a hue past the table.
func (h *Hues) Get(hue int) *Hue { return h.Record(hue&HueMask - 1) }

// Apply recolours a picture with a hue value. The hue is partial if asked for, or if it has PartialHueBit.
func (h *Hues) Apply(m *Image, hue int, partial bool) *Image {
	return m.Hued(h.Get(hue), partial || hue&PartialHueBit != 0)
}

func (c *Client) loadHues() (*Hues, error) {
	hues, err := loadTable(c.folder, "hues.mul", parseHues)
	if err != nil {
		return nil, err
	}
	c.eachPatch(patchHues, func(group int, data []byte) {
		if len(data) >= hueGroupSize && group < hues.Len()/huesPerGroup {
			parseHueGroup(hues.Records[group*huesPerGroup:], data)
		}
	})
	return hues, nil
}

func parseHues(data []byte) (*Hues, error) {
	groups := min(len(data)/hueGroupSize, (HueMask+1)/huesPerGroup)
	if groups == 0 {
		return nil, fmt.Errorf("its %d bytes are less than one group of hues", len(data))
	}
	hues := &Hues{Records: make([]Hue, groups*huesPerGroup)}
	for group := range groups {
		parseHueGroup(hues.Records[group*huesPerGroup:], data[group*hueGroupSize:])
	}
	return hues, nil
}

func parseHueGroup(hues []Hue, group []byte) {
	for i := range huesPerGroup {
		record := group[4+i*hueRecordSize:][:hueRecordSize]
		hue := Hue{TableStart: le.Uint16(record[64:]), TableEnd: le.Uint16(record[66:]), Name: fixedName(record[68:])}
		for level := range hue.Colors {
			hue.Colors[level] = Color(le.Uint16(record[2*level:]))
		}
		hues[i] = hue
	}
}
