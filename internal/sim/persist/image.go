package persist

import (
	"context"
	"slices"

	"artificers-scrollwork/internal/csharp/bcl"
	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/shard/dialect"
	"artificers-scrollwork/internal/sim/eval"
	"artificers-scrollwork/internal/sim/savefile"
)

// Image is some items and mobiles as a save has them. It refers to no heap, so any world can load it.
type Image struct {
	Tables   []*savefile.Table
	Failures []Failure          // of Serialize; those objects are left out
	Writes   map[int32][]Access // by serial, if they were followed
}

// Mark is a moment after which objects are made.
type Mark struct{ mobile, item int }

// MarkSerials returns the present moment.
func MarkSerials(t *interp.Thread, compiler *eval.Compiler) Mark {
	next := compiler.Call(t, dialect.NextSerials)
	return Mark{mobile: int(next.N >> 32), item: int(int32(next.N))}
}

// MadeSince lists the mobiles and then the items that were made since a moment, and are still in the world.
func MadeSince(t *interp.Thread, compiler *eval.Compiler, since Mark) (made []*interp.Object) {
	now := MarkSerials(t, compiler)
	for _, serials := range [][2]int{{since.mobile, now.mobile}, {since.item, now.item}} {
		for serial := serials[0]; serial < serials[1]; serial++ {
			if found := compiler.Call(t, dialect.FindEntity, interp.Int(serial)); eval.IsObject(found) {
				made = append(made, found.O)
			}
		}
	}
	return made
}

// Write has some items and mobiles serialize themselves. What they meet that is unknown stays in the thread's notes.
func Write(t *interp.Thread, compiler *eval.Compiler, objects []*interp.Object, follows bool) *Image {
	image := &Image{Writes: map[int32][]Access{}}
	for _, store := range []*dialect.Store{dialect.Mobiles, dialect.Items} {
		isOther := func(o *interp.Object) bool { return !dialect.Is(o.Type.Symbol, store.Class) }
		if own := slices.DeleteFunc(slices.Clone(objects), isOther); len(own) > 0 {
			w := writer{thread: t, compiler: compiler, image: image, follows: follows}
			w.writeTable(store, own)
		}
	}
	return image
}

// Read loads an image into the world, in the place of any objects with the same serials.
// What its objects meet that is unknown is added to the thread's notes.
func Read(ctx context.Context, t *interp.Thread, compiler *eval.Compiler, image *Image, follows bool) *Load {
	l := NewLoad(t, compiler, image.Tables)
	l.Follows = follows
	l.Run(ctx)
	restoreNotes(t, l.Notes, true)
	return l
}

// Find returns the item or mobile that was made for a serial, or nil. It is for a load of few objects.
func (l *Load) Find(serial int32) *interp.Object {
	for i, table := range l.Tables {
		if at := slices.IndexFunc(table.Entries, func(e savefile.Entry) bool { return e.Serial == serial }); at >= 0 {
			return l.Objects[i][at]
		}
	}
	return nil
}

// writer is the shard's own writer on a stream in memory.
type writer struct {
	thread   *interp.Thread
	compiler *eval.Compiler
	image    *Image
	follows  bool

	table          *savefile.Table
	stream, object value
}

func (w *writer) writeTable(store *dialect.Store, objects []*interp.Object) {
	t := w.thread
	w.table = &savefile.Table{Store: store, Name: store.Folder + ".bin", Classes: []string{}}
	w.stream = t.New(t.Known("System.IO.MemoryStream").Method(".ctor"))
	w.object = w.compiler.Call(t, dialect.NewWriter, w.stream)
	if !eval.IsObject(w.object) {
		return
	}
	for _, o := range objects {
		w.write(o)
	}
	w.table.Data = bcl.Bytes(t, t.Call(w.stream.O.Type.Method("ToArray"), w.stream))
	w.image.Tables = append(w.image.Tables, w.table)
}

func (w *writer) position() int {
	return w.compiler.Call(w.thread, dialect.FlushWriter, w.object, w.stream).Int()
}

func (w *writer) write(o *interp.Object) {
	t, table := w.thread, w.table
	base := t.Universe.Lookup(table.Store.Class)
	name, serial := interp.RuntimeFullName(o.Type.Symbol), int32(eval.GetAs(t, o, base, dialect.SerialProperty).N)
	start := w.position()
	var follower *follower
	if w.follows {
		follower = follow(t, w.object, func() int { return w.position() - start })
	}
	outcome := t.DoNested(objectBudget, func() {
		t.CallVirtual(t.Type(base).Method(dialect.Serialize, "*"), interp.Ref(o), w.object)
	})
	if w.follows {
		w.image.Writes[serial] = follower.stop()
	}
	end := w.position()
	if outcome.Exception != nil || outcome.IsStopped {
		f := describeOutcome(t, outcome, dialect.Serialize)
		f.Serial, f.Class, f.Store, f.Exact = serial, name, table.Store.Name, f.Exact && !t.IsInexact()
		w.image.Failures = append(w.image.Failures, f)
		return
	}
	if !slices.Contains(table.Classes, name) {
		table.Classes = append(table.Classes, name)
	}
	table.Entries = append(table.Entries, savefile.Entry{
		Class: int32(slices.Index(table.Classes, name)), Serial: serial,
		Position: int32(start), Length: int32(end - start),
	})
}
