package loot

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/sim"
)

const (
	// confidence is how many standard errors make a 95% interval.
	confidence = 1.96
	maxBins    = 24
	maxNotes   = 100
	// notesOfALine keeps one line from having a note for each class of item that passes it.
	notesOfALine = 2
)

// tally adds up kills.
type tally struct {
	notesAt        map[src.Location]int
	loot           Loot // without its gold, drops and rewards
	gold           amounts
	drops, rewards classes
	carved         classes
	unreached      []sim.Drop
}

// amounts counts the kills that gave each amount of something.
type amounts map[int]int

// classes has what was seen of each class of item.
type classes map[string]*seen

type seen struct {
	first   sim.Drop
	sampled amounts // empty for a rare drop
}

func newTally(request Request) *tally {
	return &tally{
		loot:    Loot{Class: request.Class, Luck: request.Luck, Exact: true, Notes: []sim.Note{}},
		notesAt: map[src.Location]int{},
		gold:    amounts{}, drops: classes{}, rewards: classes{}, carved: classes{},
	}
}

func (t *tally) add(done *outcome) {
	l := &t.loot
	l.File, l.Facet, l.Facets = done.file, done.facet, done.facets
	l.Exact = l.Exact && done.report.Exact
	for _, note := range done.report.Notes {
		if len(l.Notes) < maxNotes && t.notesAt[note.Location] < notesOfALine && !slices.Contains(l.Notes, note) {
			l.Notes = append(l.Notes, note)
			if note.File != "" {
				t.notesAt[note.Location]++
			}
		}
	}
	t.unreached = append(t.unreached, done.unreached...)
	for _, kill := range done.kills {
		t.carved.count(kill.Carved)
		if done.isSearch {
			t.addSteered(kill)
		} else {
			t.addSampled(kill)
		}
	}
}

func (t *tally) addSampled(kill sim.Kill) {
	l := &t.loot
	switch {
	case kill.Exception != nil || kill.IsStopped:
		l.Failed++
		l.Exact, l.Exception = false, cmp.Or(l.Exception, kill.Exception)
	case kill.HasSurvived:
		l.Survived++
	default:
		l.Kills++
		t.gold[goldOf(kill.Corpse)]++
		t.drops.count(kill.Corpse)
		t.rewards.count(kill.Rewards)
	}
}

// addSteered notes what a kill shows to be possible. A rare exception is worth knowing of, and spoils no figure.
func (t *tally) addSteered(kill sim.Kill) {
	t.loot.Exception = cmp.Or(t.loot.Exception, kill.Exception)
	t.drops.note(kill.Corpse)
	t.rewards.note(kill.Rewards)
}

func goldOf(drops []sim.Drop) (coins int) {
	for _, drop := range drops {
		if drop.IsGold {
			coins += drop.Amount
		}
	}
	return coins
}

func (c classes) note(drops []sim.Drop) {
	for _, drop := range drops {
		if c[drop.Class] == nil {
			c[drop.Class] = &seen{first: drop, sampled: amounts{}}
		}
	}
}

func (c classes) count(drops []sim.Drop) {
	c.note(drops)
	totals := map[string]int{}
	for _, drop := range drops {
		totals[drop.Class] += drop.Amount
	}
	for class, total := range totals {
		c[class].sampled[total]++
	}
}

// result shares nothing with the tally that a later kill changes.
func (t *tally) result() *Loot {
	l := t.loot
	l.Notes, l.Trouble = slices.Clone(l.Notes), l.describeTrouble()
	gold := t.gold.summary()
	l.Gold = Gold{
		Mean: gold.mean, Min: gold.min, Max: gold.max, Deviation: gold.deviation, Margin: gold.margin,
		Spread: t.gold.bins(gold),
	}
	l.Drops, l.Rewards = t.drops.list(l.Kills), t.rewards.list(l.Kills)
	l.Carved, l.Unreached = []Yield{}, []Mention{}
	for _, class := range slices.Sorted(maps.Keys(t.carved)) {
		each := t.carved[class]
		got := each.sampled.summary()
		l.Carved = append(l.Carved, Yield{Class: class, MinAmount: got.min, MaxAmount: got.max, Look: each.first.Look})
	}
	for _, drop := range t.unreached {
		isListed := slices.ContainsFunc(l.Unreached, func(each Mention) bool { return each.Class == drop.Class })
		if !isListed && t.drops[drop.Class] == nil && t.rewards[drop.Class] == nil && l.Kills > 0 {
			l.Unreached = append(l.Unreached, Mention{Class: drop.Class, Location: drop.At})
		}
	}
	return &l
}

func (c classes) list(kills int) []Drop {
	drops := make([]Drop, 0, len(c))
	for class, each := range c {
		drop := Drop{Class: class, IsRare: len(each.sampled) == 0, Look: each.first.Look, Location: each.first.At}
		held := each.sampled.summary()
		if drop.IsRare {
			held = amounts{each.first.Amount: 1}.summary()
		} else {
			drop.Share = round(float64(held.count) / float64(kills))
		}
		drop.Margin = shareMargin(drop.Share, kills)
		drop.MeanAmount, drop.AmountMargin, drop.MinAmount, drop.MaxAmount = held.mean, held.margin, held.min, held.max
		drops = append(drops, drop)
	}
	slices.SortFunc(drops, func(a, b Drop) int {
		return cmp.Or(cmp.Compare(b.Share, a.Share), cmp.Compare(a.Class, b.Class))
	})
	return drops
}

// shareMargin reaches the far end of Wilson's interval, which stays sound for a share near 0 or 1.
func shareMargin(share float64, kills int) float64 {
	n, z2 := float64(kills), confidence*confidence
	if kills == 0 {
		return 1
	}
	centre := (share + z2/(2*n)) / (1 + z2/n)
	half := confidence * math.Sqrt(share*(1-share)/n+z2/(4*n*n)) / (1 + z2/n)
	return round(math.Abs(centre-share) + half)
}

type summary struct {
	count, min, max         int
	mean, deviation, margin float64
}

func (a amounts) summary() (s summary) {
	if len(a) == 0 {
		return s
	}
	sorted := slices.Sorted(maps.Keys(a)) // so that the sums round alike every time
	s.min, s.max = sorted[0], sorted[len(sorted)-1]
	var sum, squares float64
	for _, amount := range sorted {
		s.count += a[amount]
		sum += float64(amount) * float64(a[amount])
	}
	mean := sum / float64(s.count)
	for _, amount := range sorted {
		squares += (float64(amount) - mean) * (float64(amount) - mean) * float64(a[amount])
	}
	deviation := math.Sqrt(squares / float64(max(s.count-1, 1)))
	s.mean, s.deviation = round(mean), round(deviation)
	s.margin = round(confidence * deviation / math.Sqrt(float64(s.count)))
	return s
}

// bins groups the amounts into ranges of one round width.
func (a amounts) bins(of summary) []Bin {
	bins := []Bin{}
	width := roundWidth((of.max - of.min) / maxBins)
	start := of.min - (of.min%width+width)%width
	for low := start; low <= of.max && len(a) > 0; low += width {
		bins = append(bins, Bin{Min: low, Max: low + width - 1})
	}
	for amount, kills := range a {
		bins[(amount-start)/width].Kills += kills
	}
	return bins
}

// roundWidth returns the first of 1, 2, 5, 10, 20, 50 and so on that is above a number.
func roundWidth(above int) int {
	for scale := 1; ; scale *= 10 {
		for _, digit := range []int{1, 2, 5} {
			if digit*scale > above {
				return digit * scale
			}
		}
	}
}

// round keeps enough digits to tell one kill in MaxKills from none.
func round(x float64) float64 { return math.Round(x*1e6) / 1e6 }
