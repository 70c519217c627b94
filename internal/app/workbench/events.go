package workbench

import (
	"maps"
	"slices"
	"sync"
	"time"

	"artificers-scrollwork/internal/base/errs"
)

// Event is a Progress or a Change.
type Event interface{ isEvent() }

// Progress is the state of a piece of long work.
type Progress struct {
	ID       int    `json:"id"`
	Label    string `json:"label"`
	Done     int    `json:"done"`
	Total    int    `json:"total" doc:"0 when it is not known"`
	Finished bool   `json:"finished"`
	Error    string `json:"error,omitempty"`
}

// Change says that earlier answers about a topic are out of date.
type Change struct {
	Topic string   `json:"topic" doc:"session (everything), scripts, or a feature's own name"`
	Files []string `json:"files,omitempty"`
}

// The topics of the workbench itself. A feature may publish its own.
const (
	TopicSession = "session"
	TopicScripts = "scripts"
)

func (Progress) isEvent() {}
func (Change) isEvent()   {}

// hub hands events to listeners, and remembers the work under way for those who come late.
type hub struct {
	observe func(Event)

	mu        sync.Mutex
	listeners map[chan Event]bool
	running   map[int]Progress
	lastID    int
}

const listenerBacklog = 256

func (h *hub) publish(event Event) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if progress, ok := event.(Progress); ok {
		h.running[progress.ID] = progress
		if progress.Finished {
			delete(h.running, progress.ID)
		}
	}
	if h.observe != nil {
		h.observe(event)
	}
	for listener := range h.listeners {
		select {
		case listener <- event:
		default:
			delete(h.listeners, listener)
			close(listener)
		}
	}
}

// Subscribe returns the events from now on, until stop is called. A listener that falls behind has its channel closed.
func (w *Workbench) Subscribe() (events <-chan Event, stop func()) {
	listener := make(chan Event, listenerBacklog)
	w.hub.mu.Lock()
	defer w.hub.mu.Unlock()
	w.hub.listeners[listener] = true
	return listener, func() {
		w.hub.mu.Lock()
		defer w.hub.mu.Unlock()
		delete(w.hub.listeners, listener)
	}
}

// Tasks lists the work under way, oldest first.
func (w *Workbench) Tasks() []Progress {
	w.hub.mu.Lock()
	defer w.hub.mu.Unlock()
	tasks := slices.AppendSeq([]Progress{}, maps.Values(w.hub.running))
	slices.SortFunc(tasks, func(a, b Progress) int { return a.ID - b.ID })
	return tasks
}

// Notify tells the page that its answers about a topic are out of date.
func (s *Session) Notify(topic string) { s.hub.publish(Change{Topic: topic}) }

const progressInterval = 50 * time.Millisecond

// Track runs work now, and shows its progress in the terminal and on the page.
// report may be called often and from any goroutine. Work that never calls it is not shown, unless it fails.
func (s *Session) Track(label string, work func(report func(done, total int)) error) error {
	s.hub.mu.Lock()
	s.hub.lastID++
	state := Progress{ID: s.hub.lastID, Label: label}
	s.hub.mu.Unlock()

	var mu sync.Mutex
	var shown time.Time
	err := errs.Recover(func() error {
		return work(func(done, total int) {
			mu.Lock()
			defer mu.Unlock()
			state.Done, state.Total = done, total
			if !state.Finished && time.Since(shown) >= progressInterval {
				shown = time.Now()
				s.hub.publish(state)
			}
		})
	})

	mu.Lock()
	defer mu.Unlock()
	state.Finished = true
	if err != nil && s.ctx.Err() == nil {
		state.Error = err.Error()
	}
	if !shown.IsZero() || state.Error != "" {
		s.hub.publish(state)
	}
	return err
}
