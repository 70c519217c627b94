package precise

import "math"

// wide is a double-double number of about 106 bits: the nearest float64, plus the remainder.
type wide struct{ high, low float64 }

func exactly(x float64) wide { return wide{high: x} }

// sum adds two numbers, and keeps the error of the rounding (Knuth's two-sum).
func sum(a, b float64) wide {
	rounded := a + b
	fromB := rounded - a
	return wide{rounded, (a - (rounded - fromB)) + (b - fromB)}
}

func (a wide) plus(b wide) wide {
	high, low := sum(a.high, b.high), sum(a.low, b.low)
	high = sum(high.high, high.low+low.high)
	return sum(high.high, high.low+low.low)
}

func (a wide) negated() wide { return wide{-a.high, -a.low} }

func (a wide) minus(b wide) wide { return a.plus(b.negated()) }

func (a wide) times(b wide) wide {
	// The conversion keeps the compiler from fusing this product into the next sum.
	rounded := float64(a.high * b.high)
	return sum(rounded, math.FMA(a.high, b.high, -rounded)+(a.high*b.low+a.low*b.high))
}

func (a wide) over(b wide) wide {
	estimate := a.high / b.high
	return sum(estimate, a.minus(b.times(exactly(estimate))).high/b.high)
}
