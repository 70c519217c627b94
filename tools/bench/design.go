package main

import (
	"cmp"
	"fmt"

	"artificers-scrollwork/internal/analysis/design"
	"artificers-scrollwork/internal/analysis/preview"
)

// measureDrops moves a gump's first element to and fro, as Design mode does at the end of a drag.
// The answer holds the new picture, and comes after the edit has been tried, compiled and written.
func (b *bench) measureDrops(s *server) error {
	request, step := preview.Request{Class: b.gump, Stacks: true}, 1
	return row("a drop in Design mode, to the confirmed picture", 10*b.runs, func() (sample, error) {
		// The page has shown the gump, and the work that the last save began has ended, before a drag ends.
		if _, err := s.show(request); err != nil {
			return sample{}, err
		}
		if err := s.waitUntilIdle(); err != nil {
			return sample{}, err
		}
		step = -step
		puts := []design.Put{{Field: "x", Value: fmt.Sprint(step), IsRelative: true}}
		body := map[string]any{"gump": request, "change": design.Change{Op: design.OpPut, Puts: puts}, "scope": "least"}
		return timed(func() error {
			var answer struct{ Refused string }
			err := s.call("/api/gump/edit", body, &answer)
			if answer.Refused != "" {
				err = cmp.Or(err, fmt.Errorf("%s: %s", b.gump, answer.Refused))
			}
			return err
		})
	})
}
