package persist

import (
	"context"
	"fmt"

	"artificers-scrollwork/internal/csharp/bcl"
	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/shard/dialect"
	"artificers-scrollwork/internal/sim/eval"
	"artificers-scrollwork/internal/sim/savefile"
)

// peekBytes is the most that a reader looks ahead, and then goes back.
const peekBytes = 8

// reader is the shard's own reader on a table's bytes. As on the server, it can go on into the next object's.
type reader struct {
	thread      *interp.Thread
	stream      bcl.ByteStream
	object      value
	deserialize *interp.Func

	end      int         // of the object that is being read
	lastRead interp.Site // the last that began within the object, or at its end
	isPast   bool        // that read went past the end
	// wasExact is whether nothing unknown had been met by then. What follows comes from another object's bytes.
	wasExact bool
}

// newReader returns nil, and leaves a note, if the core has no such reader.
func (l *Load) newReader(table *savefile.Table) *reader {
	t := l.thread
	r := &reader{thread: t}
	if base := t.Universe.Lookup(table.Store.Class); base != nil {
		r.deserialize = t.Type(base).Method(dialect.Deserialize, "*")
	}
	t.DoNested(l.budget, func() {
		r.stream = bcl.NewByteStream(t, table.Name, table.Data, r.onRead)
		r.object = l.compiler.Call(t, dialect.NewReader, r.stream.Stream)
	})
	if r.deserialize == nil || !eval.IsObject(r.object) {
		t.MarkInexact("asw does not know how this shard's core reads " + table.Name)
		r = nil
	}
	l.keepNotes()
	return r
}

func (r *reader) onRead(start, count int) {
	t := r.thread
	if r.object.O == nil {
		return
	}
	if start > r.end+peekBytes {
		// It has failed by now, and a count from the wrong bytes could cost a whole budget.
		t.Throw("System.IO.EndOfStreamException", "")
	}
	if start > r.end {
		return
	}
	r.isPast, r.wasExact = start+count > r.end, !t.IsInexact()
	for skip := range t.Depth() {
		site := t.Caller(skip)
		if site.IsSource() && !r.isOwn(site.Func.Owner) {
			r.lastRead = site
			return
		}
	}
}

func (r *reader) isOwn(class *symbols.Type) bool {
	own := r.object.O.Type.Symbol
	return class == own || class == r.deserialize.Params()[0].Type
}

func (r *reader) read(o *interp.Object, e savefile.Entry) {
	r.end, r.lastRead, r.isPast = e.End(), interp.Site{}, false
	r.stream.MoveTo(r.thread, int(e.Position))
	r.thread.CallVirtual(r.deserialize, interp.Ref(o), r.object)
}

func (l *Load) deserialize(ctx context.Context, table *savefile.Table, objects []*interp.Object) {
	if len(objects) == 0 {
		return
	}
	r := l.newReader(table)
	for i, o := range objects {
		if r == nil || ctx.Err() != nil {
			return
		}
		if l.OnObject != nil {
			l.OnObject(l.done)
		}
		l.done++
		if o != nil {
			l.readObject(r, table, table.Entries[i], o)
		}
	}
}

func (l *Load) readObject(r *reader, table *savefile.Table, e savefile.Entry, o *interp.Object) {
	class := o.Type.Symbol
	if l.stopped[o.Type] >= maxStopped {
		message := fmt.Sprintf("after %d in a row were stopped, no further %s was read", maxStopped, class.Name)
		l.thread.MarkInexactAt(l.lastStop[o.Type], message)
		l.keepNotes()
		l.halfRead = append(l.halfRead, o)
		return
	}
	if l.Follows {
		follower := follow(l.thread, r.object, func() int { return r.stream.Position() - int(e.Position) })
		defer func() { l.Reads[e.Serial] = follower.stop() }()
	}
	outcome := l.thread.DoNested(l.budget, func() { r.read(o, e) })
	left := e.End() - r.stream.Position()
	if left == 0 && outcome.Exception == nil && !outcome.IsStopped {
		delete(l.stopped, o.Type)
		l.keepNotes()
		return
	}
	f := Failure{Location: r.lastRead.Span().Location()}
	switch {
	case left < 0 || r.isPast && outcome.Exception != nil:
		f.Kind, f.Exact = TooManyBytes, r.wasExact
		f.Message = fmt.Sprintf("Deserialize reads past the %s that the object has", countBytes(int(e.Length)))
		if r.wasExact {
			l.thread.TakeNotes()
		}
		l.keepNotes()
	case outcome.Exception != nil || outcome.IsStopped:
		f = l.describe(outcome, dialect.Deserialize)
	default:
		f.Kind, f.Exact = TooFewBytes, l.keepNotes()
		f.Message = fmt.Sprintf("Deserialize leaves %d of the object's %s unread", left, countBytes(int(e.Length)))
	}
	if f.Kind == Stopped {
		l.stopped[o.Type]++
		l.lastStop[o.Type] = r.lastRead
	}
	f.class, l.halfRead = class, append(l.halfRead, o)
	if f.File == "" {
		f.Location = declarationOf(class)
	}
	l.fail(table, e, f)
}
