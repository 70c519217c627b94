package interp

import (
	"slices"

	"artificers-scrollwork/internal/csharp/symbols"
)

// Read describes a place in the code that reads a field or property.
type Read struct {
	Member *symbols.Member
	Type   *Type // of the value
	From   *Func
	Holder *Type // with Slot, the field that holds the value; nil when a getter computes it
	Slot   int
	IsOwn  bool  // the receiver is this
	Index  *Type // with At, the argument of an indexer that takes one
	At     Value

	isForWriting bool // a collection is fetched only to be changed, so what it holds does not matter
}

// Watcher hears of reads from watched objects, and of statics, and may replace their values.
type Watcher interface {
	// Read is given a nil object for a static.
	Read(t *Thread, o *Object, read *Read, v Value) Value
}

// Tracer follows a run. A call that throws ends silently: compare Thread.Depth to tell that it has.
type Tracer interface {
	// Enter is told of a call once it is the thread's Callee; Caller(1) is where it was made.
	Enter(t *Thread, f *Func, args []Value)
	// Branch is told of each if, loop test, written ?: and switch, by the span of its bound node. It returns
	// the way to go: 1 or 0 for a condition, or a section's index (-1 for none) for a switch.
	Branch(t *Thread, start, end int32, taken int) int
	// Return is told of each return statement, by its start, once its value is known; and with a start of -1,
	// of the end of each call. A body that is one return statement reports only its end.
	Return(t *Thread, start int32, v Value)
}

// Watch has the Watcher told of reads from an object, until the run is rolled back.
func (t *Thread) Watch(o *Object) {
	if o != unknownObject && !o.isWatched {
		t.Write(o)
		o.isWatched = true
	}
}

// IsInitializing reports whether a static initialiser is running.
func (t *Thread) IsInitializing() bool { return t.initializing != nil }

func (t *Thread) observe(o *Object, read *Read, v Value, pos int32) Value {
	if t.Watcher == nil {
		return v
	}
	t.at(pos)
	return t.Watcher.Read(t, o, read, v)
}

func (t *Thread) readStatic(read *Read, pos int32) Value {
	o := t.staticsOf(read.Holder, pos)
	if o.isWatched || t.WatchStatics || t.initializing != nil {
		return t.observeStatic(read, o, pos)
	}
	return o.Fields[read.Slot]
}

func (t *Thread) observeStatic(read *Read, o *Object, pos int32) Value {
	v := o.Fields[read.Slot]
	// An unknown value carries its own doubt, to wherever it matters.
	if o.isWatched && !read.isForWriting && v.O != unknownObject {
		if doubt, isDoubted := t.doubts.fields[read.Holder.staticField(read.Slot)]; isDoubted && read.From.Origin() >= doubt.readers {
			t.doubtAt(pos, read.Member.FullName()+" is in doubt, because of start-up code that did not run as on the server")
			t.record(doubt.cause)
		}
	}
	if t.WatchStatics && read.Holder.Symbol.Origin != symbols.Library {
		v = t.observe(nil, read, v, pos)
	}
	if t.initializing != nil && t.phase&Booting == 0 {
		t.dependOn(read.Holder, read, v)
	}
	return v
}

func (of *Type) staticField(slot int) *symbols.Member {
	for _, field := range of.Symbol.Fields() {
		if field.IsStatic() {
			if slot--; slot < 0 {
				return field
			}
		}
	}
	return nil
}

// staticDoubts are the statics that start-up may have left unlike the server's. They keep their
// values, which are the best guess, but a run that reads one is not exact.
type staticDoubts struct {
	fields  map[*symbols.Member]staticDoubt
	classes map[*symbols.Type]bool
}

type staticDoubt struct {
	cause   Note
	readers symbols.Origin
}

// DoubtStatic puts a static field in doubt for good, with the note that says why. It affects the code of
// one origin and of those after it.
func (t *Thread) DoubtStatic(field *symbols.Member, cause Note, readers symbols.Origin) {
	if t.doubts.fields == nil {
		t.doubts = staticDoubts{fields: map[*symbols.Member]staticDoubt{}, classes: map[*symbols.Type]bool{}}
	}
	if _, isKnown := t.doubts.fields[field]; isKnown {
		return
	}
	t.doubts.fields[field] = staticDoubt{cause, readers}
	if !t.doubts.classes[field.Owner] {
		t.doubts.classes[field.Owner] = true
		for _, o := range t.statics {
			if o != nil && o.Data.(staticsOwner).Symbol.Def == field.Owner {
				o.isWatched = true
			}
		}
	}
}

// DoubtClass puts all of a type's static fields in doubt.
func (t *Thread) DoubtClass(class *symbols.Type, cause Note) {
	for _, field := range class.Fields() {
		if field.IsStatic() {
			t.DoubtStatic(field, cause, symbols.Library)
		}
	}
}

// ChangedStatics lists the static fields that have been written since Begin, or whose object has.
func (t *Thread) ChangedStatics() []*symbols.Member {
	before := map[*Object][]Value{}
	for _, entry := range slices.Backward(t.log) {
		before[entry.object] = entry.fields
	}
	var changed []*symbols.Member
	for _, o := range t.statics {
		if o == nil {
			continue
		}
		old, isWritten := before[o]
		for slot, v := range o.Fields {
			if _, isObjectWritten := before[v.O]; isObjectWritten || isWritten && old[slot] != v {
				changed = append(changed, o.Data.(staticsOwner).staticField(slot))
			}
		}
	}
	return changed
}
