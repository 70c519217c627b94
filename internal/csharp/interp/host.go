package interp

import "strings"

// Stop ends the work in progress with a note. No script can catch it.
func (t *Thread) Stop(message string) { t.abort(message) }

// DoubtAt is Doubt for a place that is no longer running.
func (t *Thread) DoubtAt(site Site, message string) {
	t.isDoubtful = true
	t.variations++
	t.record(Note{Site: site, Message: message})
}

// Apart makes objects that the host keeps across runs. Writes to them are undone as to the boot's.
func (t *Thread) Apart(build func()) {
	epoch, lastID := t.epoch, t.lastID
	defer func() { t.epoch, t.lastID = epoch, lastID }()
	t.epoch = t.newEpoch()
	build()
}

// Program returns the program that the type belongs to.
func (of *Type) Program() *Program { return of.program }

// Text returns the line of source that the site is on.
func (s Site) Text() string {
	if !s.IsSource() {
		return ""
	}
	text := s.Func.part.Unit.Source.File().Text
	pos := min(max(0, int(s.Pos)), len(text))
	end := strings.IndexAny(text[pos:], "\r\n")
	if end < 0 {
		end = len(text) - pos
	}
	return text[strings.LastIndexAny(text[:pos], "\r\n")+1 : pos+end]
}

// Allocated returns the bytes that the work in progress has allocated.
func (t *Thread) Allocated() int64 { return t.allocated }

// Within is Do for a native: it runs part of the work in progress under a budget of its own.
func (t *Thread) Within(budget Budget, work func()) Outcome {
	outer, base, top, depth, initializing := t.meter, t.base, t.top, t.depth, t.initializing
	outcome := t.Do(outer.ctx, budget, work)
	t.meter, t.base, t.top, t.depth, t.initializing = outer, base, top, depth, initializing
	return outcome
}
