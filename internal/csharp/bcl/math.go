package bcl

import (
	"math"

	"artificers-scrollwork/internal/csharp/interp"
)

// roundings are the ways of System.MidpointRounding, in its order.
var roundings = [...]func(float64) float64{math.RoundToEven, math.Round, math.Trunc, math.Floor, math.Ceil}

func addMath(all table) {
	for name, f := range map[string]func(float64) float64{
		"Sqrt": math.Sqrt, "Cbrt": math.Cbrt, "Sin": math.Sin, "Cos": math.Cos, "Tan": math.Tan, "Asin": math.Asin, "Acos": math.Acos,
		"Atan": math.Atan, "Sinh": math.Sinh, "Cosh": math.Cosh, "Tanh": math.Tanh, "Exp": math.Exp, "Log": math.Log, "Log2": math.Log2,
		"Log10": log10, "Floor": math.Floor, "Ceiling": math.Ceil, "Truncate": math.Trunc, "Round": math.RoundToEven,
	} {
		all["System.Math."+name+"(Double)"] = func(_ *thread, a []value) value { return interp.Float(f(a[0].Float())) }
	}
	for name, f := range map[string]func(x, y float64) float64{"Pow": math.Pow, "Atan2": math.Atan2, "IEEERemainder": math.Remainder} {
		all["System.Math."+name] = func(_ *thread, a []value) value { return interp.Float(f(a[0].Float(), a[1].Float())) }
	}
	all["System.Math.Round"] = func(t *thread, a []value) value {
		if a[1].N < 0 || a[1].N > 15 {
			throwRange(t, "digits", "Rounding digits must be between 0 and 15, inclusive.")
		}
		if math.Abs(a[0].Float()) >= 1e16 {
			return a[0]
		}
		scale := math.Pow10(a[1].Int())
		return interp.Float(roundings[roundingMode(t, a[2])](a[0].Float()*scale) / scale)
	}
}

func roundingMode(t *thread, mode value) int {
	if mode.N < 0 || mode.Int() >= len(roundings) {
		t.Throw(argumentException, "The value is not valid for this usage of the type MidpointRounding.")
	}
	return mode.Int()
}

// log10 is exact for powers of ten, as C's is and Go's is not. Scripts count digits with it.
func log10(x float64) float64 {
	log := math.Log10(x)
	if whole := math.Round(log); math.Abs(whole) < 300 && math.Pow10(int(whole)) == x {
		return whole
	}
	return log
}
