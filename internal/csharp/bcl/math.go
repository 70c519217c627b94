package bcl

import (
	"math"

	"artificers-scrollwork/internal/csharp/bcl/precise"
	"artificers-scrollwork/internal/csharp/interp"
)

// roundings has the function for each value of System.MidpointRounding.
var roundings = [...]func(float64) float64{math.RoundToEven, math.Round, math.Trunc, math.Floor, math.Ceil}

func addMath(all table) {
	for name, f := range map[string]func(float64) float64{
		"Sin": precise.Sin, "Cos": precise.Cos, "Tan": precise.Tan,
		"Asin": precise.Asin, "Acos": precise.Acos, "Atan": precise.Atan,
		"Exp": precise.Exp, "Log": precise.Log, "Log2": precise.Log2, "Log10": precise.Log10,
		"Sqrt": math.Sqrt, "Floor": math.Floor, "Ceiling": math.Ceil, "Truncate": math.Trunc, "Round": math.RoundToEven,
	} {
		all["System.Math."+name+"(Double)"] = func(_ *thread, a []value) value { return interp.Float(f(a[0].Float())) }
	}
	for name, f := range map[string]func(float64) float64{
		"Cbrt": math.Cbrt, "Sinh": math.Sinh, "Cosh": math.Cosh, "Tanh": math.Tanh,
	} {
		all["System.Math."+name] = func(t *thread, a []value) value {
			result := f(a[0].Float())
			if result != math.Trunc(result) {
				t.MarkInexact("the last digit of Math." + name + " depends on the machine's C library")
			}
			return interp.Float(result)
		}
	}
	for name, f := range map[string]func(x, y float64) float64{
		"Pow": precise.Pow, "Atan2": precise.Atan2, "IEEERemainder": math.Remainder,
	} {
		all["System.Math."+name] = func(_ *thread, a []value) value {
			return interp.Float(f(a[0].Float(), a[1].Float()))
		}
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
