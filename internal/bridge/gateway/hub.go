package gateway

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"artificers-scrollwork/internal/bridge/journal"
	"artificers-scrollwork/internal/bridge/protocol"
)

const (
	recentEvents = 8192
	recentBytes  = 8 << 20

	// wakeInterval is the least time between two wakings of the readers. Under load each then sends several
	// events in one write, and system calls are nearly all that a feed costs.
	wakeInterval = 20 * time.Millisecond
)

// hub stores the shard's events and keeps the latest in memory. Readers pull from it at their own pace,
// so it holds nothing for any one of them and never waits.
type hub struct {
	*journal.Journal
	staff atomic.Pointer[[]int] // sorted serials

	mu       sync.Mutex
	recent   []feedEvent // its elements are never written again, so readers may hold slices of it
	bytes    int
	next     position // after the last of recent
	changed  chan struct{}
	lastWake time.Time
	wakeDue  bool
}

// feedEvent is an event with its public form, which is made once for all readers.
type feedEvent struct {
	protocol.Event
	public []byte // nil if only the staff scope may know of it
}

// position is a reader's place in the feed.
type position struct {
	n     int64 // the last stored event behind it
	index int64 // how many events, perishable ones too, the hub had been given
}

func newHub(ctx context.Context, events *journal.Journal) (*hub, error) {
	_, latest, err := events.Bounds(ctx)
	if err != nil {
		return nil, err
	}
	staff, err := events.Staff(ctx)
	if err != nil {
		return nil, err
	}
	h := &hub{Journal: events, next: position{n: latest}, changed: make(chan struct{})}
	h.staff.Store(&staff)
	return h, h.reportRestore(ctx, events.NotedLatest())
}

// Latest implements link.Sink.
func (h *hub) Latest() int64 { return h.position().n }

func (h *hub) withPublicForms(events []protocol.Event) []feedEvent {
	held := make([]feedEvent, len(events))
	public := h.viewOf(caller{})
	for i, event := range events {
		held[i] = feedEvent{event, public.event(event)}
	}
	return held
}

// Store implements link.Sink.
func (h *hub) Store(ctx context.Context, boot string, seq int64, events []protocol.Event) error {
	stored, err := h.Append(ctx, boot, seq, events)
	if err == nil {
		h.publish(stored...)
	}
	return err
}

// Pass implements link.Sink.
func (h *hub) Pass(event protocol.Event) { h.publish(event) }

func (h *hub) publish(events ...protocol.Event) {
	held := h.withPublicForms(events)
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, event := range held {
		h.recent = append(h.recent, event)
		h.bytes += len(event.JSON)
		h.next = position{n: max(h.next.n, event.N), index: h.next.index + 1}
	}
	for len(h.recent) > recentEvents || h.bytes > recentBytes {
		h.bytes -= len(h.recent[0].JSON)
		h.recent = h.recent[1:]
	}
	if !h.wakeDue {
		h.wakeDue = true
		time.AfterFunc(wakeInterval-time.Since(h.lastWake), h.wake)
	}
}

func (h *hub) wake() {
	h.mu.Lock()
	defer h.mu.Unlock()
	close(h.changed)
	h.changed = make(chan struct{})
	h.lastWake = time.Now()
	h.wakeDue = false
}

// position returns the end of the feed.
func (h *hub) position() position {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.next
}

// after returns the events from a position to the end of the feed, that end, and a channel that closes when
// there are more. inMemory is false if they are no longer all in memory.
func (h *hub) after(from position) (events []feedEvent, end position, more <-chan struct{}, inMemory bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	behind := h.next.index - from.index
	if behind > int64(len(h.recent)) {
		return nil, h.next, h.changed, false
	}
	return h.recent[int64(len(h.recent))-behind:], h.next, h.changed, true
}
