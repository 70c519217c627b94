package main

import "path/filepath"

// measureWiki is cold only if no earlier group has opened the workbench, which fills the same index.
func (b *bench) measureWiki() error {
	write := b.job("wiki", "-o", filepath.Join(b.scratch, "wiki"))
	if err := row("a first wiki", 1, write); err != nil {
		return err
	}
	if err := row("the wiki again, unchanged", b.runs, write); err != nil {
		return err
	}
	return b.withServer(func(s *server) error {
		if err := s.waitUntilIdle(); err != nil {
			return err
		}
		return row("the sources of gold, in the open workbench", b.runs, func() (sample, error) {
			return timed(func() error { return s.call("/api/sources/Gold", nil, nil) })
		})
	})
}
