package workbench

import (
	"maps"
	"slices"
	"sync"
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

// The topics of a Change.
const (
	TopicSession = "session" // another shard or client was opened
	TopicScripts = "scripts" // a script or a Config file was saved
	TopicClient  = "client"  // the client's files changed
	TopicFacts   = "facts"   // the catalog changed
	TopicAtlas   = "atlas"   // the atlas or its status changed
	TopicEdits   = "edits"   // an edit was written or undone
)

func (Progress) isEvent() {}
func (Change) isEvent()   {}

// eventBus hands events to listeners, and remembers the work under way for those who subscribe later.
type eventBus struct {
	observe func(Event)

	mu        sync.Mutex
	listeners map[chan Event]bool
	running   map[int]Progress
	lastID    int
}

const listenerBacklog = 256

func newEventBus(observe func(Event)) *eventBus {
	return &eventBus{observe: observe, listeners: map[chan Event]bool{}, running: map[int]Progress{}}
}

func (b *eventBus) nextTaskID() int {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.lastID++
	return b.lastID
}

func (b *eventBus) publish(event Event) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if progress, ok := event.(Progress); ok {
		b.running[progress.ID] = progress
		if progress.Finished {
			delete(b.running, progress.ID)
		}
	}
	if b.observe != nil {
		b.observe(event)
	}
	for listener := range b.listeners {
		select {
		case listener <- event:
		default:
			delete(b.listeners, listener)
			close(listener)
		}
	}
}

// Subscribe returns the events from now on, until stop is called. A listener that falls behind has its channel closed.
func (w *Workbench) Subscribe() (events <-chan Event, stop func()) {
	listener := make(chan Event, listenerBacklog)
	w.events.mu.Lock()
	defer w.events.mu.Unlock()
	w.events.listeners[listener] = true
	return listener, func() {
		w.events.mu.Lock()
		defer w.events.mu.Unlock()
		delete(w.events.listeners, listener)
	}
}

// Tasks lists the work under way, oldest first.
func (w *Workbench) Tasks() []Progress {
	w.events.mu.Lock()
	defer w.events.mu.Unlock()
	tasks := slices.AppendSeq([]Progress{}, maps.Values(w.events.running))
	slices.SortFunc(tasks, func(a, b Progress) int { return a.ID - b.ID })
	return tasks
}
