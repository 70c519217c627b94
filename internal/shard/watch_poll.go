package shard

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"
)

const (
	sweepPeriod = time.Second
	// People save the same few files again and again, so their folders are compared more often.
	recentPeriod  = 50 * time.Millisecond
	recentFolders = 4
)

// poller finds changes by comparing listings, and holds no descriptor in between. Its zero value is ready.
type poller struct {
	listings map[string]map[string]stamp
	recent   []string
	sweptAt  time.Time
}

// stamp is the metadata that is compared to detect a change to a folder's entry.
type stamp struct {
	isDir          bool
	size, modified int64
}

func listStamps(dir string) (map[string]stamp, error) {
	entries, err := os.ReadDir(dir)
	stamps := make(map[string]stamp, len(entries))
	for _, entry := range entries {
		if entry.IsDir() {
			stamps[entry.Name()] = stamp{isDir: true}
		} else if info, err := entry.Info(); err == nil {
			stamps[entry.Name()] = stamp{size: info.Size(), modified: info.ModTime().UnixNano()}
		}
	}
	return stamps, err
}

func (p *poller) add(dir string) error {
	stamps, err := listStamps(dir)
	if err != nil {
		return err
	}
	if p.listings == nil {
		p.listings = map[string]map[string]stamp{}
		p.sweptAt = time.Now()
	}
	p.listings[dir] = stamps
	return nil
}

func (p *poller) remove(dir string) {
	delete(p.listings, dir)
	p.recent = slices.DeleteFunc(p.recent, func(each string) bool { return each == dir })
}

// due returns a channel that fires when it is time to compare. It is nil while no folder is polled.
func (p *poller) due() <-chan time.Time {
	switch {
	case len(p.listings) == 0:
		return nil
	case len(p.recent) > 0:
		return time.After(recentPeriod)
	}
	return time.After(time.Until(p.sweptAt.Add(sweepPeriod)))
}

// compare returns what has changed in the folders that are due.
func (p *poller) compare() []event {
	folders := slices.Clone(p.recent)
	if time.Since(p.sweptAt) >= sweepPeriod {
		folders = slices.Sorted(maps.Keys(p.listings))
		defer func() { p.sweptAt = time.Now() }()
	}
	var events []event
	for _, dir := range folders {
		found := p.compareFolder(dir)
		if len(found) > 0 && !slices.Contains(p.recent, dir) {
			p.recent = append([]string{dir}, p.recent[:min(len(p.recent), recentFolders-1)]...)
		}
		events = append(events, found...)
	}
	return events
}

func (p *poller) compareFolder(dir string) (events []event) {
	before := p.listings[dir]
	now, err := listStamps(dir)
	if os.IsNotExist(err) {
		return []event{{path: dir, isGone: true}}
	}
	p.listings[dir] = now
	for name, is := range now {
		if was, existed := before[name]; was != is || !existed {
			events = append(events, event{path: filepath.Join(dir, name), isNew: !existed})
		}
	}
	for name := range before {
		if _, exists := now[name]; !exists {
			events = append(events, event{path: filepath.Join(dir, name), isGone: true})
		}
	}
	return events
}
