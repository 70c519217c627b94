package client

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// MobType is a body's line in mobtypes.txt.
type MobType struct {
	Type  BodyType
	Flags uint32
}

// bodyTables holds the text files that say where each body's frames are. Each file is optional.
type bodyTables struct {
	types   map[int]MobType
	moves   map[int][]int // a body's numbers in anim2, anim3 and so on
	names   map[int]string
	skipped []string       // lines of mobtypes.txt that start with a digit and name no body and type
	worn    map[[2]int]int // by wearer's body and equipment animation: the animation whose paperdoll art stands in
}

// MobType returns what mobtypes.txt says of a body, whether or not the client has its frames.
func (c *Client) MobType(body int) (MobType, bool) {
	mob, ok := c.bodyTables().types[body]
	return mob, ok
}

// BodyName returns the comment beside a body in mobtypes.txt or Bodyconv.def. Clients have no other names for bodies.
func (c *Client) BodyName(body int) string { return c.bodyTables().names[body] }

// The first ids of paperdoll art, to which an item's animation id is added.
const (
	MalePaperdollArt   = 50000
	FemalePaperdollArt = 60000
)

// PaperdollArt returns the gump that shows equipment on a body's paperdoll, after Equipconv.def.
// If there is none for the wearer's sex, the other sex's is used.
func (c *Client) PaperdollArt(body, animation int, female bool) (gump int, ok bool) {
	if other, converted := c.bodyTables().worn[[2]int{body, animation}]; converted {
		animation = other
	}
	own, other := MalePaperdollArt+animation, FemalePaperdollArt+animation
	if female {
		own, other = other, own
	}
	if animation > 0 && c.HasArt(GumpArt, own) {
		return own, true
	}
	return other, animation > 0 && c.HasArt(GumpArt, other)
}

func (c *Client) loadBodyTables() *bodyTables {
	t := &bodyTables{types: map[int]MobType{}, moves: map[int][]int{}, names: map[int]string{}, worn: map[[2]int]int{}}
	for _, line := range c.def("bodyconv.def") {
		if slices.ContainsFunc(line.columns, func(number int) bool { return number >= 0 }) {
			t.moves[line.id] = line.columns
			t.name(line.id, line.comment)
		}
	}
	for _, line := range c.def("equipconv.def") {
		if len(line.columns) >= 3 {
			t.convertEquipment(line.id, line.columns[0], line.columns[1], line.columns[2])
		}
	}
	if data, err := c.ReadFile("mobtypes.txt"); err == nil {
		t.parseMobTypes(data)
	}
	return t
}

func (t *bodyTables) name(body int, comment string) {
	if comment != "" {
		isSeparator := func(r rune) bool { return r == '_' || unicode.IsSpace(r) || unicode.IsControl(r) }
		t.names[body] = strings.Join(strings.FieldsFunc(comment, isSeparator), " ")
	}
}

func (t *bodyTables) convertEquipment(body, from, to, gump int) {
	switch {
	case gump == -1:
		gump = to
	case gump == 0:
		gump = from
	case gump >= FemalePaperdollArt:
		gump -= FemalePaperdollArt
	case gump > MalePaperdollArt:
		gump -= MalePaperdollArt
	}
	t.worn[[2]int{body, from}] = gump
}

func (t *bodyTables) parseMobTypes(data []byte) {
	for line, comment := range dataLines(data) {
		fields := append(strings.Fields(strings.ToUpper(line)), "", "")
		id, err := strconv.Atoi(fields[0])
		kind := BodyType(fields[1])
		isKnownType := slices.Contains([]BodyType{Monster, SeaMonster, Animal, Human, Equipment}, kind)
		if err == nil && id < BodyCount && isKnownType {
			// A missing column means no flags.
			flags, _ := strconv.ParseUint(strings.TrimPrefix(fields[2], "0X"), 16, 32)
			t.types[id] = MobType{kind, uint32(flags)}
			t.name(id, comment)
		} else {
			t.skipped = append(t.skipped, line)
		}
	}
}
