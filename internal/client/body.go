package client

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

const (
	// BodyCount is the number of ids that a body can have.
	BodyCount = 0x1000
	// StoredDirections is the number of directions in a file. The other three facings are mirror images.
	StoredDirections = 5
	// UOPActionCount is the number of actions that a body in a UOP file can have.
	UOPActionCount = 80
)

// BodyType is a body's kind, as mobtypes.txt spells it.
type BodyType string

// The types of body.
const (
	Monster    BodyType = "MONSTER"
	SeaMonster BodyType = "SEA_MONSTER"
	Animal     BodyType = "ANIMAL"
	Human      BodyType = "HUMAN"
	Equipment  BodyType = "EQUIPMENT"
)

// The flags of mobtypes.txt that say where a body's frames are, and which action it stands in.
const (
	BodyFlagIdleAt8        = 0x4
	BodyFlagExtendedAnimal = 0x20
	BodyFlagLowGroup       = 0x40
	BodyFlagPeopleGroup    = 0x400
	BodyFlagUOP            = 0x10000
)

// Group is one of the three layouts of a body's records in an animation index.
type Group uint8

// The groups.
const (
	HighGroup Group = iota
	LowGroup
	PeopleGroup
)

var groups = [...]struct {
	firstBody, firstRecord, stand int
	defaultType                   BodyType
	actions                       []string
}{
	HighGroup: {0, 0, 1, Monster, []string{
		"Walk", "Stand", "Die 1", "Die 2", "Attack 1", "Attack 2", "Attack 3", "Attack with bow",
		"Attack with crossbow", "Throw", "Get hit", "Pillage", "Stomp", "Cast 1", "Cast 2", "Block right",
		"Block left", "Fidget 1", "Fidget 2", "Fly", "Take off", "Get hit in the air",
	}},
	LowGroup: {200, 22000, 2, Animal, []string{
		"Walk", "Run", "Stand", "Eat", "Alert", "Attack 1", "Attack 2", "Get hit", "Die 1", "Fidget 1", "Fidget 2",
		"Lie down", "Die 2",
	}},
	PeopleGroup: {400, 35000, 4, Human, []string{
		"Walk", "Walk armed", "Run", "Run armed", "Stand", "Fidget 1", "Fidget 2", "Guard one-handed",
		"Guard two-handed", "Slash one-handed", "Pierce one-handed", "Bash one-handed", "Bash two-handed",
		"Slash two-handed", "Pierce two-handed", "Advance", "Cast at a target", "Cast on an area", "Shoot a bow",
		"Shoot a crossbow", "Get hit", "Die backward", "Die forward", "Ride slowly", "Ride fast", "Sit mounted",
		"Attack mounted", "Shoot a bow mounted", "Shoot a crossbow mounted", "Slap the mount", "Block", "Punch",
		"Bow", "Salute", "Eat",
	}},
}

// The actions in which some bodies stand, in place of their group's.
const (
	flaggedStand      = 8  // with BodyFlagIdleAt8
	uopStand          = 25 // a creature of a UOP file, at peace
	uopEquipmentStand = 37
)

// ghosts gives the living body that the game draws for each ghost. The elves' ghosts are not among them.
var ghosts = map[int]int{402: 400, 403: 401, 694: 667, 695: 666}

// FirstRecord returns the index record of action 0, stored direction 0, of the body with that number in its file.
func (g Group) FirstRecord(number int) int {
	return groups[g].firstRecord + (number-groups[g].firstBody)*len(groups[g].actions)*StoredDirections
}

// DefaultGroup returns the group of a number in anim.mul (file 1) or animN.mul, for a body that mobtypes.txt does not
// list.
func DefaultGroup(file, number int) Group {
	switch {
	case file == 3 && number < 300, file == 2 && number >= 200:
		return LowGroup
	case number >= 400:
		return PeopleGroup
	case file == 3, number < 200:
		return HighGroup
	}
	return LowGroup
}

// GroupOf returns the group that a line of mobtypes.txt puts a body in.
func GroupOf(kind BodyType, flags uint32) Group {
	switch {
	case kind == SeaMonster:
		return HighGroup
	case kind == Human, kind == Equipment:
		return PeopleGroup
	case kind == Animal && flags&BodyFlagExtendedAnimal == 0:
		return LowGroup
	case flags&BodyFlagPeopleGroup != 0:
		return PeopleGroup
	case flags&BodyFlagLowGroup != 0:
		return LowGroup
	}
	return HighGroup
}

// Body says where a body's frames are and which actions it has.
type Body struct {
	ID      int
	Type    BodyType
	Flags   uint32 // from mobtypes.txt
	Group   Group
	ShownAs int    // the body whose frames are shown; differs from ID for a ghost, or if Body.def swaps it
	Hue     int    // the hue that Body.def gives it when it has none of its own
	File    string // where its first action is
	Number  int    // its number in that file; differs from ShownAs if Bodyconv.def moves it
	Actions []int  // in rising order; never empty

	pair *mulArchive // nil for a body in UOP files
}

// ActionName returns a plain name for an action, such as "Walk".
func (b *Body) ActionName(action int) string {
	names := groups[b.Group].actions
	switch {
	case b.Type == SeaMonster:
		names = groups[LowGroup].actions[:3] // the game gives the others no fixed meaning
	case action == flaggedStand && b.StandAction() == flaggedStand && b.Flags&BodyFlagIdleAt8 != 0:
		return "Idle"
	case b.pair == nil && b.Group != PeopleGroup:
		if name, ok := map[int]string{22: "Walk at peace", 24: "Run", uopStand: "Stand at peace"}[action]; ok {
			return name
		}
		names = groups[HighGroup].actions
	}
	if action < 0 || action >= len(names) {
		return fmt.Sprintf("Action %d", action)
	}
	return names[action]
}

// StandAction returns the action that shows the body at rest, or else its first.
func (b *Body) StandAction() int {
	for _, action := range b.standActions() {
		if slices.Contains(b.Actions, action) {
			return action
		}
	}
	return b.Actions[0]
}

// standActions lists the actions that the game would show a body standing in, the likeliest first.
func (b *Body) standActions() (actions []int) {
	isUOP := b.pair == nil
	honoursLowFlag := b.Type == Monster || b.Flags&BodyFlagExtendedAnimal != 0
	switch {
	case b.Type == SeaMonster:
		return []int{groups[LowGroup].stand}
	case b.Type == Equipment && isUOP:
		return []int{uopEquipmentStand, groups[PeopleGroup].stand}
	case b.Type == Human, b.Type == Equipment:
		return []int{groups[PeopleGroup].stand}
	case b.Group == PeopleGroup: // a creature in the people's group stands in action 0
		return []int{0}
	case b.Group == LowGroup && b.Flags&BodyFlagLowGroup != 0 && honoursLowFlag:
		return []int{groups[LowGroup].stand}
	case b.Group == HighGroup && b.Flags&BodyFlagIdleAt8 != 0:
		actions = []int{flaggedStand}
	}
	if isUOP {
		return append(actions, uopStand, groups[HighGroup].stand)
	}
	return append(actions, groups[b.Group].stand)
}

// Body finds a body through mobtypes.txt, Bodyconv.def and Body.def. It reads indexes only.
func (c *Client) Body(id int) (*Body, error) {
	if id < 0 || id >= BodyCount {
		return nil, absent(entryName("body", id))
	}
	return c.bodies.get(id, c.findBody)
}

func (c *Client) findBody(id int) (*Body, error) {
	b := &Body{ID: id, ShownAs: cmp.Or(ghosts[id], id)}
	file := c.followSwaps(b)
	mob, typed := c.bodyTables().types[b.ShownAs]
	b.Type, b.Flags = mob.Type, mob.Flags
	b.Group = GroupOf(mob.Type, mob.Flags)
	if !typed {
		b.Group = DefaultGroup(file, b.Number)
		b.Type = groups[b.Group].defaultType
	}
	var err error
	if b.Flags&BodyFlagUOP == 0 {
		err = c.listMULActions(b, file)
	}
	// Without a line in mobtypes.txt nothing says which form holds the body.
	if b.Flags&BodyFlagUOP != 0 || !typed && len(b.Actions) == 0 {
		b.pair = nil
		b.Number = b.ShownAs
		err = errors.Join(err, c.listUOPActions(b))
	}
	switch {
	case len(b.Actions) > 0:
		return b, nil
	case err != nil:
		return nil, fmt.Errorf("%s: %w", entryName("body", id), err)
	}
	return nil, absent(entryName("body", id))
}

// followSwaps applies Body.def until it reaches a body that is in UOP, moved or not swapped.
// It returns the number of the MUL file that holds that body.
func (c *Client) followSwaps(b *Body) (file int) {
	tables := c.bodyTables()
	for seen := map[int]bool{}; ; {
		seen[b.ShownAs] = true
		b.Number = b.ShownAs
		if tables.types[b.ShownAs].Flags&BodyFlagUOP != 0 {
			return 1
		}
		for column, number := range slices.Backward(tables.moves[b.ShownAs]) {
			if number >= 0 && c.folder.has(animationFiles(column+2).data) {
				b.Number = number
				return column + 2
			}
		}
		swap, ok := c.redirectsOf("body.def")[b.ShownAs]
		if !ok {
			return 1
		}
		next := swap.group[0]
		if len(swap.group) >= 3 {
			next = swap.group[2]
		}
		if seen[next] || next < 0 || next >= BodyCount {
			return 1
		}
		b.ShownAs, b.Hue = next, swap.hue()
	}
}

func animationFiles(file int) archiveFiles {
	if file == 1 {
		return archiveFiles{index: "anim.idx", data: "anim.mul", verdataID: patchAnim}
	}
	name := fmt.Sprintf("anim%d", file)
	return archiveFiles{index: name + ".idx", data: name + ".mul", verdataID: patchNone}
}

func (c *Client) animationPair(file int) (*mulArchive, error) {
	return c.animationPairs.get(file, func(file int) (*mulArchive, error) { return c.openPair(animationFiles(file)) })
}

func (b *Body) record(action, direction int) int {
	return b.Group.FirstRecord(b.Number) + action*StoredDirections + direction
}

// listMULActions fails only for a damaged file.
func (c *Client) listMULActions(b *Body, file int) error {
	pair, err := c.animationPair(file)
	if err != nil {
		return unlessAbsent(err)
	}
	b.pair, b.File = pair, pair.data.name
	if file == 1 && c.overlapsOtherBody(b) {
		return nil
	}
	count := len(groups[b.Group].actions)
	if b.Type == SeaMonster {
		count = len(groups[LowGroup].actions)
	}
	for action := range count {
		for direction := range StoredDirections {
			if pair.has(b.record(action, direction)) {
				b.Actions = append(b.Actions, action)
				break
			}
		}
	}
	return nil
}

// overlapsOtherBody reports whether a body's type points it at records of anim.mul that belong to another declared
// body. That happens in the publisher's own mobtypes.txt for a body without frames, and whenever the file that
// Bodyconv.def moves a body to is missing.
func (c *Client) overlapsOtherBody(b *Body) bool {
	if b.Group == DefaultGroup(1, b.Number) {
		return false
	}
	first, end := b.Group.FirstRecord(b.Number), b.Group.FirstRecord(b.Number+1)
	for id, other := range c.bodyTables().types {
		group := GroupOf(other.Type, other.Flags)
		if group == DefaultGroup(1, id) && group.FirstRecord(id) < end && first < group.FirstRecord(id+1) {
			return true
		}
	}
	return false
}

func unlessAbsent(err error) error {
	if errors.Is(err, ErrAbsent) {
		return nil
	}
	return err
}
