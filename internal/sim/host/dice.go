package host

import (
	"math/rand/v2"

	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/sim/eval"
)

// Dice make a run's random draws.
type Dice interface {
	// Draw returns a number from 0 to n - 1, and Fraction one in [0, 1).
	Draw(n int64) int64
	Fraction() float64
}

type seededDice struct{ source *rand.Rand }

// SeededDice returns dice whose draws depend only on the seed.
func SeededDice(seed uint64) Dice {
	return seededDice{rand.New(rand.NewPCG(seed, seed))} //nolint:gosec // repeatable on purpose
}

func (d seededDice) Draw(n int64) int64 { return d.source.Int64N(n) }
func (d seededDice) Fraction() float64  { return d.source.Float64() }

// maxFixedDraws is how many draws fixed dice make before they turn random, since some code draws until
// it gets a different number.
const maxFixedDraws = 4000

type fixedDice struct {
	fraction float64
	draws    int
	fallback Dice
}

// FixedDice returns dice that make every draw at one fraction of its range: 0 is lowest and 1 highest.
func FixedDice(fraction float64) Dice {
	return &fixedDice{fraction: min(fraction, 1-0x1p-53), fallback: SeededDice(1)}
}

func (d *fixedDice) Draw(n int64) int64 { return min(int64(d.Fraction()*float64(n)), n-1) }

func (d *fixedDice) Fraction() float64 {
	d.draws++
	if d.draws > maxFixedDraws {
		return d.fallback.Fraction()
	}
	return d.fraction
}

// The stubs draw through Thread.Host, which keeps a static initialiser that draws from being cached.

func (h *Host) randomInt(args []value) value {
	switch limit := args[0]; {
	case limit.IsUnknown():
		return limit
	case limit.N < 0:
		return interp.Int(-h.thread.Host().Draw(-limit.N))
	default:
		return interp.Int(h.thread.Host().Draw(limit.N))
	}
}

func (h *Host) randomBool([]value) value { return interp.Bool(h.thread.Host().Draw(2) == 1) }

func (h *Host) randomDouble([]value) value { return interp.Float(h.thread.Host().DrawFraction()) }

func (h *Host) randomBytes(args []value) value {
	if !eval.IsObject(args[0]) {
		h.thread.MarkInexact("random bytes were drawn into no array")
		return value{}
	}
	for i := range args[0].O.Len() {
		h.thread.SetElement(args[0].O, i, interp.Int(h.thread.Host().Draw(256)))
	}
	return value{}
}
