package precise

import (
	"math"
	"math/big"
	"testing"
)

// Square roots, quotients and big floats are rounded correctly, so they say what a power must be.
func TestPowersAreRoundedCorrectly(t *testing.T) {
	for n := 1; n < 5000; n++ {
		x := float64(n) * 0.37
		wideX := new(big.Float).SetPrec(300).SetFloat64(x)
		threeHalves, _ := wideX.Mul(wideX, new(big.Float).Sqrt(wideX)).Float64()
		for y, want := range map[float64]float64{0.5: math.Sqrt(x), -1: 1 / x, 1: x, 1.5: threeHalves} {
			if got := Pow(x, y); got != want {
				t.Fatalf("Pow(%v, %v) is %v, want %v", x, y, got, want)
			}
		}
	}
}

func TestKnownValues(t *testing.T) {
	inf := math.Inf(1)
	for i, c := range [][2]float64{
		{Exp(1), math.E}, {Exp(0), 1}, {Exp(1000), inf}, {Exp(-inf), 0},
		{Log(2), math.Ln2}, {Log(10), math.Ln10}, {Log(1), 0}, {Log(0), -inf}, {Log(-1), math.NaN()},
		{Log10(1e15), 15}, {Log10(0.001), -3}, {Log2(1 << 29), 29},
		{Pow(-2, 3), -8}, {Pow(-2, 0.5), math.NaN()}, {Pow(1, inf), 1}, {Pow(-1, 1e200), 1},
		{Pow(0, -1), inf}, {Pow(10, 400), inf},
		{Sin(math.Pi), 1.2246467991473532e-16}, {Sin(-math.Pi / 2), -1}, {Sin(inf), math.NaN()},
		{Cos(math.Pi), -1}, {Cos(0), 1}, {Tan(math.Pi / 4), 0.9999999999999999},
		{Atan(1), math.Pi / 4}, {Atan(inf), math.Pi / 2}, {Atan2(-1, -1), -3 * math.Pi / 4}, {Atan2(0, -1), math.Pi},
		{Asin(0.5), math.Pi / 6}, {Asin(-1), -math.Pi / 2},
		{Acos(0.5), math.Pi / 3}, {Acos(1), 0}, {Acos(2), math.NaN()},
	} {
		if got, want := c[0], c[1]; got != want && (!math.IsNaN(got) || !math.IsNaN(want)) {
			t.Errorf("case %d is %v, want %v", i, got, want)
		}
	}
}
