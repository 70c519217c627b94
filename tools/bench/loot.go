package main

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"artificers-scrollwork/internal/analysis/loot"
)

const quarry = "Dragon"

// lootEvent is what the page hears while the kills run.
type lootEvent struct {
	Loot  loot.Loot
	Done  bool
	Error string
}

func (b *bench) measureLoot() error {
	if err := row("200 kills, from a new process", b.runs, b.job("loot", quarry)); err != nil {
		return err
	}
	return b.withServer(func(s *server) error {
		luck := 0 // another each time, since the workbench keeps its last results
		until := func(isReached func(lootEvent) bool) func() (sample, error) {
			return func() (sample, error) {
				luck++
				return s.timeLoot(luck, isReached)
			}
		}
		return cmp.Or(
			s.waitUntilIdle(),
			row("200 kills, to the first figures", b.runs, until(func(lootEvent) bool { return true })),
			row("to the last kill", b.runs, until(func(e lootEvent) bool { return e.Loot.Kills == loot.DefaultKills })),
			row("to the rare drops", b.runs, until(func(e lootEvent) bool { return e.Done })))
	})
}

func (s *server) timeLoot(luck int, isReached func(lootEvent) bool) (sample, error) {
	start := time.Now()
	stream, err := s.open(fmt.Sprintf("/api/loot?class=%s&luck=%d", quarry, luck), nil)
	if err != nil {
		return sample{}, err
	}
	defer stream.Close()
	lines := bufio.NewScanner(stream)
	lines.Buffer(nil, 1<<24)
	for lines.Scan() {
		var event lootEvent
		data, isData := strings.CutPrefix(lines.Text(), "data: ")
		switch {
		case !isData:
		case json.Unmarshal([]byte(data), &event) != nil || event.Error != "":
			return sample{}, fmt.Errorf("the kills failed: %s", data)
		case isReached(event):
			return sample{wall: time.Since(start)}, nil
		}
	}
	return sample{}, cmp.Or(lines.Err(), errors.New("the kills ended early"))
}
