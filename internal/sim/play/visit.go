package play

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"artificers-scrollwork/internal/shard/dialect"
	"artificers-scrollwork/internal/sim/wire"
)

// longestPause is how long a visitor with nothing on the screen waits for something to arrive.
const longestPause = 5000

// visitVerbs are the steps of a visit. Those that are true need the player to stand in the world.
var visitVerbs = map[string]bool{
	"reply": false, "answer": false, "choose": false, "wait": false, "target": true, "give": true, "place": true,
}

// Visit is a short playthrough within a run, by a player who has been sent a gump. It keeps no checkpoints,
// since the run is rolled back as a whole.
type Visit struct{ stage *Stage }

// NewVisit takes over a run's player. Only the timers that have started since the host last gave any will tick.
func NewVisit(config Config, client *wire.Client) *Visit {
	s := newStage(config)
	s.names = map[string]value{}
	s.players = []player{{name: firstPlayer, mobile: client.Mobile, client: client}}
	s.step = &Step{}
	return &Visit{s}
}

// Play plays one action, and lets a moment pass. Call it inside Thread.Do.
func (v *Visit) Play(action Action) error {
	s := v.stage
	needsGround, isAllowed := visitVerbs[action.Verb]
	switch {
	case action.Err != nil:
		return action.Err
	case !isAllowed:
		verbs := strings.Join(slices.Sorted(maps.Keys(visitVerbs)), ", ")
		return fmt.Errorf("a preview takes only the steps %s; asw play takes them all", verbs)
	case needsGround:
		s.thread.Invoke(s.compiler.Eval(s.thread, dialect.EnterWorldCode), s.me().mobile)
	}
	if err := verbNamed(action.Verb).play(s, action); err != nil {
		return err
	}
	if s.clock.running.Member != nil {
		v.pause()
	}
	return nil
}

// pause lets the timers tick that are due in a moment, and later ones too while there is nothing to answer.
func (v *Visit) pause() {
	clock, c := v.stage.clock, v.stage.me().client
	clock.bookStarted(0)
	isDueIn := func(end int64) bool { return len(clock.schedule) > 0 && clock.schedule[0].due <= end }
	for end := clock.now + longestPause; isDueIn(clock.now+shortWait) || c.IsEmpty() && isDueIn(end); {
		clock.advance(shortWait)
		if !c.IsEmpty() || clock.now >= end {
			return
		}
	}
}
