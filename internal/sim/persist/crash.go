package persist

import (
	"fmt"
	"slices"

	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/shard/dialect"
)

// maxCrashes bounds what start-up can report: each of many accounts may fail.
const maxCrashes = 1000

// Crash is an exception of start-up.
type Crash struct {
	Failure
	Method   *symbols.Member // the start-up method, handler or timer; it may be nil
	SaveFile string          // that it was reading
	// IsOfSave is false if nothing shows that the save caused it.
	IsOfSave bool
}

// OnEnded keeps what a piece of start-up threw, and the notes of one that has to do with the save.
func (s *Startup) OnEnded(method *symbols.Member, outcome interp.Outcome, notes []interp.Note) {
	isWorldLoad := method != nil && method.Owner.FullName() == dialect.World && method.Name == dialect.WorldLoad.Name
	isOfSave := s.hasRead || isWorldLoad || s.phase == inHandlers
	crashes := s.caught
	if outcome.Exception != nil && !s.followsFromFailure(outcome.Exception) {
		// What was caught on the way says more than what was thrown in its place.
		crashes = append(crashes, s.crashOf(outcome.Exception))
		crashes[0].IsSilent = false
		crashes = crashes[:1]
		if isWorldLoad {
			s.loadCrash = crashes[0].Exception
		}
	}
	for _, crash := range crashes[:min(len(crashes), max(maxCrashes-len(s.Crashes), 0))] {
		crash.Method, crash.IsOfSave, crash.Exact = method, isOfSave, notes == nil
		crash.explain()
		if s.Load != nil {
			s.Load.mentionUnmade(&crash.Failure)
		}
		s.Crashes = append(s.Crashes, crash)
	}
	if isOfSave && len(s.Notes) < maxNotes {
		s.Notes = append(s.Notes, notes...)
	}
	s.reading, s.hasRead, s.caught = "", false, nil
	if isWorldLoad {
		s.phase = afterWorldLoad
	}
}

// followsFromFailure reports whether an exception came from the code of a class whose objects were only half read.
func (s *Startup) followsFromFailure(thrown *interp.Exception) bool {
	if s.Load == nil || s.hasRead {
		return false
	}
	return slices.ContainsFunc(s.Load.Failures, func(f Failure) bool {
		return slices.ContainsFunc(thrown.Stack, func(site interp.Site) bool {
			return f.class != nil && site.Func.Origin() == symbols.Scripts && f.class.DerivesFrom(site.Func.Owner)
		})
	})
}

// onCatch keeps an exception that a handler swallows, if it cut short the loading of something from a file.
func (s *Startup) onCatch(thrown *interp.Exception) {
	data, _ := s.Folder.Bytes(s.reading)
	if len(data) == 0 || len(s.caught) == maxCrashes {
		return
	}
	running := slices.DeleteFunc(s.thread.Calls(), func(site interp.Site) bool { return !site.IsSource() })
	left := thrown.Stack[:max(len(thrown.Stack)-len(running), 0)]
	if slices.ContainsFunc(left, func(site interp.Site) bool { return isLoader(site.Func) }) {
		crash := s.crashOf(thrown)
		crash.IsSilent = true
		s.caught = append(s.caught, crash)
	}
}

// isLoader reports whether a function of the scripts is given a reader, or makes an account.
func isLoader(f *interp.Func) bool {
	if f.Origin() != symbols.Scripts {
		return false
	}
	if lambda := f.Lambda(); lambda != nil {
		return len(lambda.Params) == 1 && dialect.IsReader(lambda.Params[0].Type)
	}
	for _, param := range f.Params() {
		if dialect.IsReader(param.Type) {
			return true
		}
	}
	return f.Kind == symbols.Constructor && dialect.Is(f.Owner, dialect.Account)
}

func (s *Startup) crashOf(thrown *interp.Exception) (crash Crash) {
	s.thread.Unnoted(func() { crash.Failure = describeOutcome(s.thread, interp.Outcome{Exception: thrown}, "") })
	crash.Store, crash.SaveFile = "file", s.reading
	if site := blamedSite(thrown.Stack); site.Func != nil {
		crash.Class = interp.RuntimeFullName(site.Func.Owner)
	}
	return crash
}

func (c *Crash) explain() {
	subject := "start-up"
	if c.Method != nil {
		subject = c.Method.Owner.Name + "." + c.Method.Name
	}
	c.Message, c.Fix = subject+c.Message, "check that no saved reference that this line uses can be null or deleted"
	if c.SaveFile != "" {
		c.Message = fmt.Sprintf("while reading %s, %s", c.SaveFile, c.Message)
		c.Fix = "check that the reads up to this line match what was written; " +
			"if they do, restore " + c.SaveFile + " from a backup"
	}
}
