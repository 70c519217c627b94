package play

// An explorer looks for faults by playing very many short lists of steps. To be quick it cuts two corners: a wait ticks
// only the timers that the last action started, and those only a few times; and compile errors are not looked for.
// So what it finds is only a lead, until Stage.Play has shown the same.

import (
	"context"
	"slices"
	"strings"
	"time"

	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/sim/eval"
	"artificers-scrollwork/internal/sim/persist"
	"artificers-scrollwork/internal/sim/wire"
)

var (
	exploreBudget = interp.Budget{Steps: 3_000_000, Bytes: 128 << 20, Time: 20 * time.Second}
	// exploredKillBudget passes over the few bosses whose loot would cost as much as all other creatures'.
	exploredKillBudget = interp.Budget{Steps: 400_000, Bytes: 32 << 20, Time: 20 * time.Second}
)

const (
	// How often an explorer's wait ticks a timer that never ends, and all timers together.
	exploredRepeats = 3
	exploredTicks   = 70
)

// Explorer plays on a stage for the time of one call of Stage.Explore.
type Explorer struct {
	ctx     context.Context //nolint:containedctx // an Explorer lives only as long as one call
	stage   *Stage
	ran     *interp.Coverage
	serials persist.Mark // from before the first step
}

// Outcome is what the last of some steps did.
type Outcome struct {
	Step
	// Doubt is nil if all the steps ran as on the server, up to any exception or endless recursion.
	Doubt *eval.Note
	// Recursion is set if the step was stopped in a recursion that never ends.
	Recursion *eval.Note
	// NextTick is how long it is until the first tick of a timer that the last action started. It is negative for none.
	NextTick time.Duration
	Screen   wire.Screen
}

// Explore lends the stage to work, and adds the code that it runs to a coverage.
func (s *Stage) Explore(ctx context.Context, ran *interp.Coverage, work func(*Explorer)) {
	s.goBack(0)
	first := s.checkpoints[0]
	s.explorer, s.hasChanges = &Explorer{ctx: ctx, stage: s, ran: ran}, false
	s.clock.dropUpTo(s.clock.lastOrder)
	s.checkpoints = []*checkpoint{s.checkpoint()}
	s.probe(ctx, func() { s.explorer.serials = persist.MarkSerials(s.thread, s.compiler) })
	work(s.explorer)
	s.explorer, s.history, s.checkpoints = nil, nil, []*checkpoint{first}
	s.restore(first)
}

// Opening returns the code that ran from the end of the boot until the first step.
func (s *Stage) Opening() []*symbols.Member {
	return slices.Concat(s.settled.Members, s.opening.ran.Members)
}

// View returns the types and bound bodies of the running program.
func (e *Explorer) View() *model.View { return e.stage.thread.View }

// HasTimerWheel reports whether a wait costs in proportion to its length, even while no timer is due.
func (e *Explorer) HasTimerWheel() bool { return e.stage.clock.hasWheel }

// Play plays some steps, of which there must be at least one. It fails if one of them cannot be played.
func (e *Explorer) Play(steps []string) (Outcome, error) {
	s := e.stage
	if err := s.reach(e.ctx, s.parse(steps)); err != nil {
		return Outcome{}, err
	}
	if len(s.history) < len(steps) {
		return Outcome{}, ErrNotReached
	}
	last := s.history[len(s.history)-1]
	outcome := Outcome{Step: last.step, NextTick: -1, Screen: s.me().client.Screen}
	if last.step.IsStopped && len(last.notes) == 1 && IsRecursion(last.notes[0]) {
		outcome.Recursion = &last.notes[0]
	}
	for i, each := range s.history {
		isExplained := outcome.Recursion != nil && i == len(s.history)-1
		if each.isInexact && !isExplained && outcome.Doubt == nil {
			outcome.Doubt = lastOf(each.notes)
		}
	}
	isStarted := func(each appointment) bool { return each.order > s.actedAt }
	if i := slices.IndexFunc(s.clock.schedule, isStarted); i >= 0 { // a step leaves the schedule sorted
		outcome.NextTick = time.Duration(s.clock.schedule[i].due-s.clock.now) * time.Millisecond
	}
	return outcome, nil
}

// Traits say what can be done with an object.
type Traits struct{ IsDeleted, IsMovable, IsWearable bool }

// Traits describes an object as it is after the steps that were last played.
func (e *Explorer) Traits(name string) (traits Traits) {
	s := e.stage
	o := s.names[name].O
	s.probe(e.ctx, func() {
		traits.IsDeleted = s.read(o, "Deleted").Bool()
		if !s.isMobile(o) {
			traits.IsMovable, traits.IsWearable = s.read(o, "Movable").Bool(), s.number(o, "Layer") != 0
		}
	})
	return traits
}

// IsRecursion reports whether a note says that a step was stopped because its calls went ever deeper.
func IsRecursion(note eval.Note) bool { return strings.HasPrefix(note.Message, interp.TooDeep) }

func lastOf(notes []eval.Note) *eval.Note {
	if len(notes) == 0 {
		return &eval.Note{Message: "something was not known"}
	}
	return &notes[len(notes)-1]
}

// parse reads only the lines that differ from those of the history.
func (s *Stage) parse(lines []string) []Action {
	actions := make([]Action, len(lines))
	for i, line := range lines {
		if i < len(s.history) && s.history[i].action.Line == line {
			actions[i] = s.history[i].action
		} else {
			actions[i] = Parse(line)
		}
	}
	return actions
}

// dropUpTo forgets the appointments that were made up to one.
func (c *clock) dropUpTo(order int64) {
	c.schedule = slices.DeleteFunc(c.schedule, func(each appointment) bool { return each.order <= order })
	slices.SortFunc(c.schedule, compareAppointments)
}

// beginExplored prepares for a step of an explorer's, and returns its budget.
func (s *Stage) beginExplored(action Action) interp.Budget {
	if action.Wait > 0 {
		s.clock.dropUpTo(s.actedAt)
	} else {
		s.actedAt = s.clock.lastOrder
	}
	if action.Verb == "kill" {
		return exploredKillBudget
	}
	return exploreBudget
}

// isWornOut reports whether an explorer has seen enough of a timer that has just ticked.
func (c *clock) isWornOut(a appointment, count int64) bool {
	return c.stage.explorer != nil && count == 0 && a.ticks >= exploredRepeats
}
