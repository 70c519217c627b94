package interp

import (
	"slices"
)

// heap is the state that outlives a call, with the log that undoes a run. Every object is stamped with
// the epoch that made it; before the first write to one of another epoch, a shallow copy is logged.
type heap struct {
	epoch, lastEpoch uint32
	firstEpoch       uint32 // of the work since Begin
	lastID           uint32
	statics          []*Object // by Type.index; nil until initialised
	log              []undoEntry
	copies           []Value // holds the log's small copies
	patches          int
	initialized      []*Type
	initializing     *initResult
	initCache        map[*Type]*initResult
	taints           taints
}

type undoEntry struct {
	object    *Object
	fields    []Value
	epoch     uint32
	isWatched bool
	place     int32 // of the one element in fields, for a patch; else -1
}

const (
	// A write to an array longer than patchLength logs that element alone, since nearly every run adds
	// one entry to the world's tables. After maxPatches whole arrays are copied again, to bound the log.
	patchLength = 64
	maxPatches  = 4096
)

// SetElement changes one element of an array.
func (t *Thread) SetElement(array *Object, place int, v Value) {
	if array.epoch == t.epoch || len(array.Fields) <= patchLength || t.patches >= maxPatches {
		t.Write(array)[place] = v
		return
	}
	t.patches++
	t.log = append(t.log, undoEntry{object: array, fields: t.keep(array.Fields[place : place+1]), place: int32(place)})
	array.Fields[place] = v
}

func (t *Thread) keep(values []Value) []Value {
	if len(values) > 16*patchLength {
		return slices.Clone(values)
	}
	start := len(t.copies)
	t.copies = append(t.copies, values...)
	return t.copies[start:]
}

// Write returns an object's fields or an array's elements, ready to be changed.
func (t *Thread) Write(o *Object) []Value {
	if o.epoch != t.epoch {
		t.save(o)
	}
	if len(o.Fields) == 0 {
		return t.Elements(o)
	}
	return o.Fields
}

func (t *Thread) save(o *Object) {
	entry := undoEntry{object: o, fields: t.keep(o.Fields), epoch: o.epoch, isWatched: o.isWatched, place: -1}
	t.log = append(t.log, entry)
	t.allocated += valueBytes * int64(len(o.Fields))
	o.epoch = t.epoch
}

func (t *Thread) newEpoch() uint32 {
	t.lastEpoch++
	return t.lastEpoch
}

// Checkpoint is a state of the heap to go back to.
type Checkpoint struct {
	lastID              uint32
	logged, initialized int // the lengths of those lists
}

// Begin starts logging changes. A run is Begin, Do and Rollback; a step of booting ends with Commit.
func (t *Thread) Begin(isRun bool) Checkpoint {
	t.epoch, t.phase = t.newEpoch(), Booting
	t.firstEpoch = t.epoch
	if isRun {
		t.phase = 0
	}
	return Checkpoint{lastID: t.lastID}
}

// Rollback undoes everything since Begin.
func (t *Thread) Rollback(to Checkpoint) {
	t.undo(to)
	t.Commit()
}

func (t *Thread) undo(to Checkpoint) {
	for _, entry := range slices.Backward(t.log[to.logged:]) {
		o := entry.object
		if entry.place >= 0 {
			o.Fields[entry.place] = entry.fields[0]
			continue
		}
		if len(entry.fields) == len(o.Fields) {
			copy(o.Fields, entry.fields)
		} else {
			o.Fields = nil
		}
		o.epoch, o.isWatched = entry.epoch, entry.isWatched
	}
	for _, of := range t.initialized[to.initialized:] {
		t.statics[of.index] = nil
	}
	t.lastID = to.lastID
}

// Commit keeps everything since Begin.
func (t *Thread) Commit() {
	clear(t.log)
	clear(t.copies)
	t.copies, t.patches = t.copies[:0], 0
	t.log, t.initialized = t.log[:0], t.initialized[:0]
}
