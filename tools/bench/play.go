package main

import (
	"bufio"
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"artificers-scrollwork/internal/sim"
)

const (
	replayedSteps = 30
	manySteps     = 1000
	manySaves     = 200
)

// benchScript is an item whose message names the save that wrote it.
const benchScript = `using Server;
public class BenchStone : Item {
	public BenchStone() : base(0xED4) { }
	public BenchStone(Serial serial) : base(serial) { }
	public override void OnDoubleClick(Mobile from) { from.SendMessage("save %d"); }
	public override void Serialize(GenericWriter writer) { base.Serialize(writer); }
	public override void Deserialize(GenericReader reader) { base.Deserialize(reader); }
}`

// benchRound is played over and over. It has items, a gump, a cursor, a creature and timers.
var benchRound = []string{
	"give stone = new BenchStone()", "use stone", "give book = new Runebook()", "use book", "reply 0",
	"give bandage = new Bandage()", "use bandage", "target me", "place pet = new Rabbit()", "look pet", "wait 2s",
	"kill pet", "do stone.Delete(); book.Delete(); bandage.Delete(); pet.Corpse.Delete();",
}

func benchSteps(count int) []string {
	return slices.Repeat(benchRound, count/len(benchRound)+1)[:count]
}

// play sends the steps as the page does, and fails unless all were played.
func (s *server) play(steps []string) (result sim.PlayResult, err error) {
	err = s.call("/api/play", map[string]any{"steps": steps}, &result)
	if line, message := result.FirstFailure(); err == nil && line > 0 {
		err = fmt.Errorf("step %d: %s", line, message)
	}
	return result, err
}

func (s *server) timePlay(steps []string) (sample, error) {
	return timed(func() error {
		_, err := s.play(steps)
		return err
	})
}

func (b *bench) measurePlay() error {
	script, scenario := filepath.Join(b.shard, "Scripts", "BenchStone.cs"), filepath.Join(b.scratch, "first.play")
	defer os.Remove(script)
	err := cmp.Or(
		os.WriteFile(script, fmt.Appendf(nil, benchScript, 0), 0o666),
		os.WriteFile(scenario, []byte(strings.Join(benchRound, "\n")), 0o666))
	if err != nil {
		return err
	}
	if err := row("a first playthrough, from a new process", b.runs, b.job("play", scenario)); err != nil {
		return err
	}
	return b.withServer(func(s *server) error {
		if _, err := s.play(benchRound); err != nil {
			return err
		}
		if err := s.waitUntilIdle(); err != nil {
			return err
		}
		waits := 0
		err := row("wait 1h", b.runs, func() (sample, error) {
			waits++
			return s.timePlay([]string{fmt.Sprint("# ", waits), "wait 1h"})
		})
		if err != nil {
			return err
		}
		return measureLongPlay(s, script)
	})
}

func measureLongPlay(s *server, script string) error {
	stream, err := s.open("/api/events", nil)
	if err != nil {
		return err
	}
	defer stream.Close()
	events := bufio.NewScanner(stream)
	steps, saves := 0, 0
	step := func() (sample, error) {
		steps++
		return s.timePlay(benchSteps(steps))
	}
	save := func() (sample, error) {
		saves++
		return timed(func() error {
			if err := saveAndWait(script, fmt.Sprintf(benchScript, saves), events); err != nil {
				return err
			}
			_, err := s.play(append(benchSteps(replayedSteps-2), fmt.Sprintf(`expect message "save %d"`, saves)))
			return err
		})
	}
	const rounds = 2
	for range rounds {
		medians, err := median(manySteps/rounds, step)
		if err != nil {
			return err
		}
		medians[0].memory = residentMemory(s.process)
		medians[0].print("a step", fmt.Sprintf("after %d steps and %d saves", steps, saves))
		medians, err = median(manySaves/rounds, save)
		if err != nil {
			return err
		}
		medians[0].memory = residentMemory(s.process)
		medians[0].print("a save, to 30 steps replayed", fmt.Sprintf("after %d steps and %d saves", steps, saves))
	}
	return nil
}
