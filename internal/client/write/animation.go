package write

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/client/uop"
)

// Action holds the frames of the five stored directions: facing the viewer, then turning through
// lower left, left and upper left to facing away. Each must fit within 512 pixels of its ground point.
// Colours beyond the format's 256 take the nearest of the most used ones.
type Action [client.StoredDirections][]client.Frame

// Body is a creature, a person or a piece of equipment.
type Body struct {
	// Name becomes the comment of its line in mobtypes.txt.
	Name string
	// Type defaults by id: a monster below 200, an animal below 400, else human.
	// A MUL body whose type differs from that default is moved to anim2.mul or anim4.mul by Bodyconv.def.
	Type client.BodyType
	// UOP puts it in AnimationFrame1.uop. Every direction of an action must then have equally many frames.
	UOP bool
	// Actions by number. The stand action is 1 for monsters, 2 for animals and 4 for people.
	Actions map[int]Action
	// Replacements gives actions of a UOP body the frames of other actions.
	Replacements map[int]int
}

// animationFiles collects the bodies' entries.
type animationFiles struct {
	records            map[int]map[int]Entry // by file, then by record
	frames, sequences  map[string][]byte
	mobTypes, bodyConv []byte
	moved              map[client.Group]int // how many bodies of each group Bodyconv.def moves
}

func (c *Content) addBodies(out files) error {
	a := animationFiles{records: map[int]map[int]Entry{1: {}, 2: {}, 4: {}}, frames: map[string][]byte{},
		sequences: map[string][]byte{}, moved: map[client.Group]int{}}
	for _, id := range slices.Sorted(maps.Keys(c.Bodies)) {
		if err := a.add(id, c.Bodies[id]); err != nil {
			return fmt.Errorf("body %d cannot be stored: %w", id, err)
		}
	}
	for file, name := range map[int]string{1: "anim", 2: "anim2", 4: "anim4"} {
		if len(a.records[file]) > 0 {
			out[name+".idx"], out[name+".mul"] = MUL(a.records[file], 0)
		}
	}
	containers := map[string]map[string][]byte{"AnimationFrame1.uop": a.frames, "AnimationSequence.uop": a.sequences}
	for name, payloads := range containers {
		if len(payloads) > 0 {
			out[name] = UOP(payloads, uop.Zlib)
		}
	}
	for name, text := range map[string][]byte{"mobtypes.txt": a.mobTypes, "Bodyconv.def": a.bodyConv} {
		if len(text) > 0 {
			out[name] = text
		}
	}
	return nil
}

func (a *animationFiles) add(id int, body Body) error {
	defaults := [...]client.BodyType{
		client.HighGroup: client.Monster, client.LowGroup: client.Animal, client.PeopleGroup: client.Human,
	}
	kind := cmp.Or(body.Type, defaults[client.DefaultGroup(1, id)])
	flags := 0
	if body.UOP {
		flags = client.BodyFlagUOP
	}
	a.mobTypes = fmt.Appendf(a.mobTypes, "%d\t%s\t%X\t# %s\r\n", id, kind, flags, body.Name)
	if body.UOP {
		return a.addUOP(id, body)
	}
	group := client.GroupOf(kind, 0)
	file, number := a.place(id, group)
	if client.DefaultGroup(file, number) != group {
		return errors.New("the files have no more room for bodies of its type")
	}
	for action, directions := range body.Actions {
		first := group.FirstRecord(number) + action*client.StoredDirections
		if action < 0 || first >= group.FirstRecord(number+1) {
			return fmt.Errorf("its type has no action %d", action)
		}
		for direction, frames := range directions {
			data, err := encodeMULFrames(frames)
			if err != nil {
				return err
			}
			if len(frames) > 0 {
				a.records[file][first+direction] = Entry{Data: data}
			}
		}
	}
	return nil
}

// place returns the file and number of a MUL body, and moves it if anim.mul keeps another group at its id.
func (a *animationFiles) place(id int, group client.Group) (file, number int) {
	if group == client.DefaultGroup(1, id) {
		return 1, id
	}
	number = int(group)*200 + a.moved[group]
	a.moved[group]++
	if group == client.PeopleGroup {
		a.bodyConv = fmt.Appendf(a.bodyConv, "%d\t-1\t-1\t%d\t-1\r\n", id, number)
		return 4, number
	}
	a.bodyConv = fmt.Appendf(a.bodyConv, "%d\t%d\t-1\t-1\t-1\r\n", id, number)
	return 2, number
}

func (a *animationFiles) addUOP(id int, body Body) (err error) {
	for action, directions := range body.Actions {
		a.frames[uop.AnimationName(id, action)], err = encodeUOPAction(id, action, directions)
		if err != nil {
			return err
		}
	}
	sequence := append32(appendZeros(append32(nil, id), 48), len(body.Replacements))
	for _, action := range slices.Sorted(maps.Keys(body.Replacements)) {
		sequence = appendZeros(append32(sequence, action, 0, body.Replacements[action]), 60)
	}
	a.sequences[uop.SequenceName(id)] = sequence
	return nil
}

func encodeMULFrames(frames []client.Frame) ([]byte, error) {
	p := newPalette(frames)
	data := append32(p.encode(), len(frames))
	var pixels []byte
	for _, frame := range frames {
		data = append32(data, 4+4*len(frames)+len(pixels))
		var err error
		pixels, err = p.appendFrame(pixels, frame)
		if err != nil {
			return nil, err
		}
	}
	return append(data, pixels...), nil
}

func encodeUOPAction(id, action int, directions Action) ([]byte, error) {
	const headerSize, recordSize = 40, 16
	frames := slices.Concat(directions[:]...)
	if slices.ContainsFunc(directions[:], func(d []client.Frame) bool { return len(d) != len(directions[0]) }) {
		return nil, fmt.Errorf("the directions of action %d differ in length", action)
	}
	data := append32(appendZeros(append32([]byte("AMOU"), 1, 0, id), 16), len(frames), headerSize)
	p := newPalette(frames)
	var pixels []byte
	for i, frame := range frames {
		data = append32(appendZeros(append16(data, action, i+1), 8), (len(frames)-i)*recordSize+len(pixels))
		var err error
		pixels, err = p.appendFrame(append(pixels, p.encode()...), frame)
		if err != nil {
			return nil, err
		}
	}
	data = append(data, pixels...)
	le.PutUint32(data[8:], uint32(len(data)))
	return data, nil
}

// palette holds the most used colours of some frames, and the index that stands for each of their colours.
type palette struct {
	colors []client.Color
	index  map[client.Color]byte
}

func newPalette(frames []client.Frame) palette {
	uses := map[client.Color]int{}
	for _, frame := range frames {
		for _, p := range frame.Pix {
			if p != 0 {
				uses[p]++
			}
		}
	}
	mostUsedFirst := func(a, b client.Color) int { return cmp.Or(uses[b]-uses[a], int(a)-int(b)) }
	all := slices.SortedFunc(maps.Keys(uses), mostUsedFirst)
	p := palette{colors: all[:min(len(all), 256)], index: map[client.Color]byte{}}
	for i, colour := range all {
		if i >= len(p.colors) {
			byDistance := func(a, b client.Color) int { return distance(a, colour) - distance(b, colour) }
			nearest := slices.MinFunc(p.colors, byDistance)
			i = int(p.index[nearest])
		}
		p.index[colour] = byte(i)
	}
	return p
}

func distance(a, b client.Color) (sum int) {
	for shift := 0; shift < 15; shift += 5 {
		difference := int(a>>shift&31) - int(b>>shift&31)
		sum += difference * difference
	}
	return sum
}

func (p palette) encode() (b []byte) {
	for _, colour := range p.colors {
		b = append16(b, stored(colour))
	}
	return appendZeros(b, 2*(256-len(p.colors)))
}

func (p palette) appendFrame(b []byte, frame client.Frame) ([]byte, error) {
	const reach, endOfFrame = 512, 0x7FFF7FFF
	at := frame.Placement()
	if at.Min.X < -reach || at.Min.Y < -reach || at.Max.X > reach || at.Max.Y > reach {
		return nil, errors.New("a frame reaches more than 512 pixels from its ground point")
	}
	b = append16(b, frame.CenterX, frame.CenterY, frame.Width, frame.Height)
	for y := range frame.Height {
		for x, run := range opaqueRuns(frame.Row(y)) {
			b = append32(b, (at.Min.X+x)&0x3FF<<22|(at.Min.Y+y)&0x3FF<<12|len(run))
			for _, colour := range run {
				b = append(b, p.index[colour])
			}
		}
	}
	return append32(b, endOfFrame), nil
}
