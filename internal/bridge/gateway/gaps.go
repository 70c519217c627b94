package gateway

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"time"

	"artificers-scrollwork/internal/bridge/journal"
	"artificers-scrollwork/internal/bridge/protocol"
)

// restoreMargin is how far numbering jumps past the highest number known to be lost. The shard's knowledge
// of that number can be as old as its last world save.
const restoreMargin = 1_000_000

func newGap(boot string, content any) protocol.Event {
	envelope := protocol.Envelope{Kind: protocol.KindGap, Boot: boot, Time: protocol.Timestamp(time.Now())}
	return protocol.NewEvent(envelope, content)
}

// Begin implements link.Sink.
func (h *hub) Begin(ctx context.Context, boot string, resume protocol.Resume) (int64, error) {
	if err := h.reportRestore(ctx, resume.Latest); err != nil {
		return 0, err
	}
	seq, err := h.LastSeq(ctx, boot)
	if err != nil {
		return 0, err
	}
	return seq, h.reportStop(ctx, boot, seq, resume)
}

// reportRestore stores a gap if numbers up to given were handed out that the database does not have.
// The gap is numbered above them all, so a reader meets it from wherever it resumes.
func (h *hub) reportRestore(ctx context.Context, given int64) error {
	if given <= h.Latest() {
		return nil
	}
	stored, err := h.AppendAbove(ctx, given+restoreMargin, newGap("", protocol.UncountedGap(protocol.GapRestored)))
	if err == nil {
		h.publish(stored...)
	}
	return err
}

// reportStop stores a gap unless a boot follows directly on one that was delivered up to its server.shutdown.
func (h *hub) reportStop(ctx context.Context, boot string, seq int64, resume protocol.Resume) error {
	last, stopped, err := h.LastBoot(ctx)
	if err != nil {
		return err
	}
	known, err := h.HasBoot(ctx, boot)
	if err != nil {
		return err
	}
	repeated := boot == last || known && resume.Ended
	followsOn := resume.Previous == last && (stopped || last == "")
	if repeated || followsOn {
		return nil
	}
	gap := newGap(cmp.Or(resume.Previous, last), protocol.UncountedGap(protocol.GapStop))
	return h.Store(ctx, boot, seq, []protocol.Event{gap})
}

// checkResume returns a gap if a reader's place is not in this database, which was therefore restored.
// The gap's n is where the reader goes on from.
func (g *Gateway) checkResume(ctx context.Context, in *Selection, latest int64) ([]protocol.Event, error) {
	lost := in.Since > latest
	if !lost && !in.SinceTime.IsZero() {
		events, err := g.journal.Events(ctx, journal.Range{After: in.Since - 1, Before: in.Since + 1, Limit: 1})
		if err != nil {
			return nil, err
		}
		var stored struct{ Time time.Time }
		lost = len(events) == 1 && json.Unmarshal(events[0].JSON, &stored) == nil && !stored.Time.Equal(in.SinceTime)
	}
	if !lost {
		return nil, nil
	}
	gap := newGap("", protocol.UncountedGap(protocol.GapRestored))
	return []protocol.Event{gap.Numbered(min(in.Since, latest))}, nil
}

// readForward returns a range's events, after a gap if retention has removed some of them.
// The gap's n is the last that was removed.
func (g *Gateway) readForward(ctx context.Context, span journal.Range) ([]protocol.Event, error) {
	events, err := g.journal.Events(ctx, span)
	if err != nil {
		return nil, err
	}
	pruned, _, err := g.journal.Bounds(ctx) // read second, since pruning may come between the two
	if err != nil {
		return nil, err
	}
	to := min(pruned, span.Before-1)
	if to <= span.After {
		return events, nil
	}
	gap := newGap("", protocol.Gap{Reason: protocol.GapRetention, From: span.After + 1, To: to, Count: to - span.After})
	events = slices.DeleteFunc(events, func(event protocol.Event) bool { return event.N <= to })
	return slices.Insert(events, 0, gap.Numbered(to)), nil
}
