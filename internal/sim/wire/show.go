package wire

import (
	"slices"

	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/shard/dialect"
	"artificers-scrollwork/internal/sim/eval"
)

// maxRunawayEntries is how much is shown of a gump that was stopped while it added entries without end.
const maxRunawayEntries = 1000

// Show sends a gump to the client through the shard's SendGump, running scripts through attempt. If an entry cannot
// be written, it sends those before it. Of a gump that was stopped, only the first entries are sent.
func (c *Client) Show(gump interp.Value, wasStopped bool, attempt func(work func()) bool) {
	w := c.wire
	send := func(entries int) bool {
		return attempt(func() {
			w.keepEntries(gump, entries)
			w.thread.Invoke(w.compiler.Eval(w.thread, dialect.SendGumpCode), c.Mobile, gump)
		})
	}
	entries := -1
	if wasStopped {
		entries = maxRunawayEntries
	}
	w.lastWriter = nil
	if send(entries) {
		if _, isSent := c.LastSent(gump); !isSent {
			w.thread.MarkInexact("the shard's SendGump sent no packet that could be read as this gump")
		}
	} else if begun := w.lastWriter; begun != nil && begun.gump == gump && len(begun.entries) > 0 {
		send(min(len(begun.entries)-1, maxRunawayEntries))
	}
}

// keepEntries removes all but the first entries of a gump. A negative count keeps them all.
func (w *Wire) keepEntries(gump value, count int) {
	if count < 0 {
		return
	}
	if excess := w.CountEntries(gump) - count; excess > 0 {
		list := w.coreMember(gump.O, dialect.GumpEntries)
		w.thread.Call(list.O.Type.Method("RemoveRange", "Int32", "Int32"), list, interp.Int(count), interp.Int(excess))
	}
}

// CountEntries returns how many entries a gump has so far.
func (w *Wire) CountEntries(gump interp.Value) int { return len(w.entriesOf(gump)) }

// LastSent finds, among the Events, the last one that sent a gump object.
func (c *Client) LastSent(gump interp.Value) (Event, bool) {
	for _, event := range slices.Backward(c.events) {
		if eval.IsObject(gump) && event.Object == gump {
			return event, true
		}
	}
	return Event{}, false
}
