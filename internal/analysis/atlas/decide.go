package atlas

import (
	"maps"
	"slices"
	"strings"
)

// Status is the outcome of a refresh.
type Status string

// The outcomes. Only Applied changes the stored atlas.
const (
	Applied     Status = "applied"
	Unchanged   Status = "unchanged"
	Pending     Status = "pending"     // the files would lose a facet, and the user has not answered
	Rejected    Status = "rejected"    // the user refused exactly these files
	Unavailable Status = "unavailable" // the files or the database could not be read or written
)

// Report says what a refresh did, and describes the atlas that is stored after it.
type Report struct {
	Status Status `json:"status" enum:"applied,unchanged,pending,rejected,unavailable"`
	// RemovedFacets are those that the files would lose, or that an approval has just removed.
	RemovedFacets []string `json:"removedFacets"`
	Warnings      []string `json:"warnings"`
	Counts        Counts   `json:"counts"`
	// Version changes whenever the stored atlas does. It is empty when there is none.
	Version  string `json:"version"`
	Revamped bool   `json:"revamped" doc:"Whether RevampedSpawns is read"`
	// Held is the change that is pending or was rejected.
	Held *Difference `json:"held,omitempty"`
	// NoFiles says that the atlas is unavailable only because the shard has no atlas file.
	NoFiles bool `json:"-"`
}

// Failed reports whether the shard's atlas files could not be read and no atlas was stored before. The atlas that is
// served is then empty, but that does not mean that nothing spawns.
func (r Report) Failed() bool { return r.Status == Unavailable && r.Version == "" && !r.NoFiles }

// Difference says how the files differ from those of the stored atlas.
type Difference struct {
	// Counts describes the atlas that the files would give.
	Counts       Counts   `json:"counts"`
	AddedFiles   []string `json:"addedFiles"`
	ChangedFiles []string `json:"changedFiles"`
	RemovedFiles []string `json:"removedFiles"`
}

// summary is what is known of an atlas without loading it. The zero value stands for none.
type summary struct {
	Digest   string   `json:"-"`
	Hashes   Hashes   `json:"hashes"`
	Counts   Counts   `json:"counts"`
	Warnings []string `json:"warnings"`
}

// heldChange is a state of the tree that was not applied because it loses facets.
type heldChange struct {
	Digest   string `json:"-"`
	Rejected bool   `json:"-"`
	// Base is the digest of the atlas that it was compared with.
	Base          string     `json:"base"`
	Hashes        Hashes     `json:"hashes"`
	RemovedFacets []string   `json:"removedFacets"`
	Difference    Difference `json:"difference"`
}

// state is what the database knows about one version of the files.
type state struct {
	stored  summary
	held    *heldChange // the decision on exactly these files
	pending *heldChange // the change that awaits the user's answer, for these files or others
}

// action is what the user asked for.
type action int

const (
	refresh action = iota
	force
	approve
	reject
)

// shortcut reports whether the hashes alone answer a request, with nothing to parse or write.
func (s state) shortcut(digest string, asked action) (Status, bool) {
	switch {
	case asked == force:
		return "", false
	case digest == s.stored.Digest:
		return Unchanged, s.pending == nil
	case s.held == nil || s.held.Base != s.stored.Digest || asked == approve:
		return "", false
	case s.held.Rejected:
		return Rejected, s.pending == nil
	}
	return Pending, asked == refresh
}

// decide says what becomes of a freshly parsed tree, and which facets it loses.
// An approval covers only losses that the user has been shown.
func (s state) decide(next summary, asked action) (Status, []string) {
	lost := lostFacets(s.stored.Counts, next.Counts)
	switch {
	case len(lost) == 0, asked == approve && (s.held.shows(lost) || s.pending.shows(lost)):
		return Applied, lost
	case asked == reject, s.held != nil && s.held.Rejected && asked != approve:
		return Rejected, lost
	}
	return Pending, lost
}

func (c *heldChange) shows(facets []string) bool {
	if c == nil {
		return false
	}
	isNew := func(facet string) bool { return !slices.Contains(c.RemovedFacets, facet) }
	return !slices.ContainsFunc(facets, isNew)
}

// lostFacets lists the facets that had spawn points and have none. A change of letter case loses nothing.
func lostFacets(before, after Counts) []string {
	kept := map[string]bool{}
	for facet := range after.Facets {
		kept[strings.ToLower(facet)] = true
	}
	isLost := func(facet *string) bool { return !kept[strings.ToLower(*facet)] }
	return filter(slices.Sorted(maps.Keys(before.Facets)), isLost)
}

func difference(before, after summary) Difference {
	old, current := slices.Sorted(maps.Keys(before.Hashes)), slices.Sorted(maps.Keys(after.Hashes))
	isChanged := func(f *string) bool { return before.Hashes[*f] != "" && before.Hashes[*f] != after.Hashes[*f] }
	return Difference{
		Counts:       after.Counts,
		AddedFiles:   filter(current, func(f *string) bool { return before.Hashes[*f] == "" }),
		ChangedFiles: filter(current, isChanged),
		RemovedFiles: filter(old, func(f *string) bool { return after.Hashes[*f] == "" }),
	}
}
