package sim

import (
	"fmt"
	"slices"

	"artificers-scrollwork/internal/csharp/interp"
)

// unusableCore explains an exception that is no fault of the script's: the core started so unlike the real one
// that it cannot even make a mobile. It reports false for a core that can.
func (r *Run) unusableCore(noted []interp.Note) (Note, bool) {
	probe, err := r.world.compile(nil, "new "+mobileClass+"()", nil)
	if err != nil {
		return Note{}, false
	}
	outcome := r.Do(r.ctx, runBudget, func() { r.Call(probe) })
	causes, _ := r.TakeNotes()
	causes = slices.Concat(noted, causes)
	if outcome.Exception == nil || len(causes) == 0 {
		return Note{}, false
	}
	note := noteOf(causes[len(causes)-1])
	note.Message = fmt.Sprintf("asw cannot run code on this shard's core, so this is not what the server does. "+
		"Sources, search and call trees still work. Even new Mobile() fails here, because %s", note.Message)
	return note, true
}
