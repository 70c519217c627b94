package packet

// Target gives the player a cursor.
type Target struct {
	ID           uint32
	AllowsGround bool
	Flags        int // 1 is harmful and 2 beneficial
	Multi        int // the house or boat that hangs from the cursor, or 0
}

// CancelTarget takes the cursor away.
type CancelTarget struct{}

// Sound plays a sound effect.
type Sound struct {
	ID int
	At Point
}

// Container opens a container, or with ShopGump a vendor's list.
type Container struct {
	Serial Serial
	GumpID int
}

// Contents lists what a container holds.
type Contents struct{ Items []Item }

// Item is something in a container.
type Item struct {
	Serial, Parent             Serial
	Graphic, Amount, X, Y, Hue int
}

// Paperdoll opens a mobile's paperdoll.
type Paperdoll struct {
	Serial Serial
	Title  string
}

// LiftRejected refuses to let the player pick something up.
type LiftRejected struct{ Reason int }

// MoveRejected refuses a step, and puts the player back.
type MoveRejected struct {
	Sequence int
	At       Point
}

const cancelFlag = 3

func readCursor(r *reader) Target {
	return Target{AllowsGround: r.u8() != 0, ID: r.u32(), Flags: r.u8()}
}

func readTarget(r *reader) Packet {
	cursor := readCursor(r)
	if cursor.Flags == cancelFlag {
		return CancelTarget{}
	}
	return cursor
}

func readMultiTarget(r *reader) Packet {
	cursor := readCursor(r)
	r.skip(11)
	cursor.Multi = r.u16()
	return cursor
}

func readSound(r *reader) Packet {
	r.skip(1) // whether it repeats
	sound := Sound{ID: r.i16()}
	r.skip(2) // the volume
	sound.At = Point{X: r.i16(), Y: r.i16(), Z: r.i16()}
	return sound
}

func readContainer(r *reader) Packet { return Container{Serial: r.u32(), GumpID: r.u16()} }

func readContents(r *reader) Packet {
	const sizeWithGrid = 20 // a server that predates client 6.0.1.7 sends a byte less for each item
	count := r.u16()
	hasGrid := len(r.data) >= count*sizeWithGrid
	return Contents{Items: readList(r, count, func() Item {
		item := Item{Serial: r.u32(), Graphic: r.u16() + r.u8(), Amount: r.u16(), X: r.i16(), Y: r.i16()}
		if hasGrid {
			r.skip(1)
		}
		item.Parent = r.u32()
		item.Hue = r.u16()
		return item
	})}
}

func readPaperdoll(r *reader) Packet { return Paperdoll{Serial: r.u32(), Title: r.ascii(60)} }

func readLiftRejected(r *reader) Packet { return LiftRejected{Reason: r.u8()} }

func readMoveRejected(r *reader) Packet {
	rejected := MoveRejected{Sequence: r.u8(), At: Point{X: r.i16(), Y: r.i16()}}
	r.skip(1) // the direction
	rejected.At.Z = r.i8()
	return rejected
}
