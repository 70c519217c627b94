package interp

import (
	"fmt"
	"slices"
	"strings"

	"artificers-scrollwork/internal/csharp/symbols"
)

// Stop ends the work in progress with a note. No script can catch it.
func (t *Thread) Stop(message string) { t.abort(message) }

// cycleFrames is how far back a recursion is searched for the methods that make it up.
const cycleFrames = 40

func (t *Thread) abortRecursion() {
	var names []string
	for skip := range cycleFrames {
		site := t.Caller(skip + cycleFrames)
		if site.IsSource() && len(names) < 8 && !slices.Contains(names, site.Func.Owner.Name+"."+site.Func.Name) {
			names = append(names, site.Func.Owner.Name+"."+site.Func.Name)
		}
	}
	slices.Reverse(names)
	t.abort(fmt.Sprintf("stopped at a depth of %d calls: is there a recursion that never ends, through %s?", t.depth, strings.Join(names, ", ")))
}

// doubtInterrupted doubts the statics of each class whose initialiser was cut short during the boot.
func (t *Thread) doubtInterrupted(outer *recipe) {
	for at := t.initializing; at != nil && at != outer && t.phase&Booting != 0; at = at.outer {
		t.DoubtClass(at.class.Symbol, t.firstNoteSince(maxNotes))
	}
}

// ScriptSite returns the innermost call in progress that the shard's scripts made, or else the outermost in any source.
func (t *Thread) ScriptSite() Site {
	var fallback Site
	for skip := range t.depth {
		site := t.Caller(skip)
		if site.IsSource() && site.Func.Origin() == symbols.Scripts {
			return site
		}
		if site.IsSource() {
			fallback = site
		}
	}
	return fallback
}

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
