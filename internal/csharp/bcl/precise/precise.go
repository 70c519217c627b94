// Package precise has the functions of System.Math, rounded to the nearest float64 as the C libraries
// under .NET and Mono nearly always round them. Those of package math can be several units off in the last
// place, and scripts cut results to integers: there, (int)Math.Pow(64, 1.5) would be 511.
//
// Exp, Sin and Cos sum their series in twice the precision. Their inverses take package math's answer and
// refine it with one step of Newton's method. Zeros, infinities and the ends of the range are left to package math.
package precise

import "math"

var (
	ln2  = wide{math.Ln2, 2.3190468138462996e-17}
	ln10 = wide{math.Ln10, -2.1707562233822494e-16}
	// quarterTurn is π/2 in three parts, since nearly all of it cancels in an angle such as Math.PI.
	quarterTurn = [...]float64{math.Pi / 2, 6.123233995736766e-17, -1.4973849048591698e-33}
)

// maxAngle is the largest angle that quarterTurn reduces well enough.
const maxAngle = 1e9

// isOrdinary reports whether the low half of a wide number of this size can neither overflow nor vanish.
func isOrdinary(x float64) bool { return math.Abs(x) > 1e-270 && math.Abs(x) < 1e270 }

// series sums xⁿ/n! for a small x, into four totals by n modulo 4.
func series(x wide) (totals [4]wide) {
	term := exactly(1)
	for n := 0; n < 2 || math.Abs(term.high) > 1e-33; n++ {
		totals[n%4] = totals[n%4].plus(term)
		term = term.times(x).over(exactly(float64(n + 1)))
	}
	return totals
}

func exp(x wide) wide {
	doublings := math.Round(x.high / math.Ln2)
	totals := series(x.minus(ln2.times(exactly(doublings))))
	return totals[0].plus(totals[1]).plus(totals[2]).plus(totals[3]).times(exactly(math.Ldexp(1, int(doublings))))
}

func log(x float64) wide {
	estimate := exactly(math.Log(x))
	return estimate.plus(exp(estimate.negated()).times(exactly(x)).minus(exactly(1)))
}

func sinCos(angle float64) (sin, cos wide) {
	quarters := math.Round(angle / quarterTurn[0])
	rest := exactly(angle)
	for _, part := range quarterTurn {
		rest = rest.minus(exactly(part).times(exactly(quarters)))
	}
	totals := series(rest)
	sin, cos = totals[1].minus(totals[3]), totals[0].minus(totals[2])
	for range int64(quarters) & 3 {
		sin, cos = cos, sin.negated()
	}
	return sin, cos
}

// Exp returns e to the power of x.
func Exp(x float64) float64 {
	if estimate := math.Exp(x); !isOrdinary(estimate) {
		return estimate
	}
	return exp(exactly(x)).high
}

// Pow returns x to the power of y.
func Pow(x, y float64) float64 {
	estimate := math.Pow(x, y)
	// A square is one product, and is what scripts ask for most.
	if y == 2 || y == 0 || !isOrdinary(estimate) || !isOrdinary(x) || !isOrdinary(y) {
		return estimate
	}
	return math.Copysign(exp(log(math.Abs(x)).times(exactly(y))).high, estimate)
}

func logarithm(estimate func(float64) float64, ofBase wide) func(float64) float64 {
	return func(x float64) float64 {
		if x < 0 || !isOrdinary(x) {
			return estimate(x)
		}
		return log(x).over(ofBase).high
	}
}

func ofAngle(estimate func(float64) float64, pick func(sin, cos wide) wide) func(float64) float64 {
	return func(angle float64) float64 {
		if !isOrdinary(angle) || math.Abs(angle) > maxAngle {
			return estimate(angle)
		}
		return pick(sinCos(angle)).high
	}
}

// The logarithms, and the functions of an angle.
var (
	Log   = logarithm(math.Log, exactly(1))
	Log2  = logarithm(math.Log2, ln2)
	Log10 = logarithm(math.Log10, ln10)
	Sin   = ofAngle(math.Sin, func(sin, _ wide) wide { return sin })
	Cos   = ofAngle(math.Cos, func(_, cos wide) wide { return cos })
	Tan   = ofAngle(math.Tan, wide.over)
)

// atan2 returns the angle of a point.
func atan2(y, x wide) float64 {
	estimate := math.Atan2(y.high, x.high)
	if !isOrdinary(y.high) || !isOrdinary(x.high) || !isOrdinary(estimate) {
		return estimate
	}
	sin, cos := sinCos(estimate)
	return estimate + y.times(cos).minus(x.times(sin)).high/(x.high*cos.high+y.high*sin.high)
}

// cosineOfSine returns √(1 - x²).
func cosineOfSine(x float64) wide {
	square := sum(1, -x).times(sum(1, x))
	estimate := exactly(math.Sqrt(square.high))
	if !isOrdinary(estimate.high) {
		return estimate
	}
	return sum(estimate.high, square.minus(estimate.times(estimate)).high/(2*estimate.high))
}

// Atan2 returns the angle of the point (x, y).
func Atan2(y, x float64) float64 { return atan2(exactly(y), exactly(x)) }

// Atan returns the angle whose tangent is x.
func Atan(x float64) float64 { return Atan2(x, 1) }

// Asin returns the angle whose sine is x.
func Asin(x float64) float64 { return atan2(exactly(x), cosineOfSine(x)) }

// Acos returns the angle whose cosine is x.
func Acos(x float64) float64 { return atan2(cosineOfSine(x), exactly(x)) }
