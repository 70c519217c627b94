package bcl

import (
	"math"
	"math/big"
	"strconv"

	"github.com/shopspring/decimal"

	"artificers-scrollwork/internal/csharp/bcl/culture"
	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
)

// A System.Decimal is held as its text. It has 96 bits of digits and up to 28 decimal places.
const (
	decimalBits  = 96
	decimalScale = 28
)

func decimalText(v value) string {
	if v.IsNull() {
		return "0"
	}
	return v.Text()
}

func decimalOf(v value) decimal.Decimal {
	d, _ := decimal.NewFromString(decimalText(v))
	return d
}

// fitDecimal drops decimal places until a number fits.
func fitDecimal(t *thread, d decimal.Decimal) (value, *culture.Error) {
	for places := min(max(0, -d.Exponent()), decimalScale); places >= 0; places-- {
		if rounded := d.RoundBank(places); rounded.Shift(places).BigInt().BitLen() <= decimalBits {
			return t.NewString(rounded.StringFixed(places)), nil
		}
	}
	return value{}, culture.ErrOverflow
}

func newDecimal(t *thread, d decimal.Decimal) value {
	v, fault := fitDecimal(t, d)
	checkNumber(t, symbols.Decimal, fault)
	return v
}

func parseDecimal(t *thread, text string, styles culture.Styles) (value, *culture.Error) {
	plain, fault := styles.Scan(text)
	if fault != nil {
		return value{}, fault
	}
	d, _ := decimal.NewFromString(plain)
	return fitDecimal(t, d)
}

// trimZeros drops a number's trailing zeros, but leaves at least keep decimal places.
func trimZeros(d decimal.Decimal, keep int32) decimal.Decimal {
	d, _ = decimal.NewFromString(d.String())
	return d.Round(max(keep, -d.Exponent()))
}

func addDecimal(all table) {
	operation := func(divides bool, f func(x, y decimal.Decimal) decimal.Decimal) native {
		return func(t *thread, a []value) value {
			if divides && decimalOf(a[1]).IsZero() {
				t.Throw("System.DivideByZeroException", "")
			}
			return newDecimal(t, f(decimalOf(a[0]), decimalOf(a[1])))
		}
	}
	all.add("System.Decimal", map[string]native{
		"Add":       operation(false, decimal.Decimal.Add),
		"Subtract":  operation(false, decimal.Decimal.Sub),
		"Multiply":  operation(false, decimal.Decimal.Mul),
		"Remainder": operation(true, decimal.Decimal.Mod),
		"Divide": operation(true, func(x, y decimal.Decimal) decimal.Decimal {
			return trimZeros(x.DivRound(y, 2*decimalScale), y.Exponent()-x.Exponent())
		}),
		"Compare": func(_ *thread, a []value) value { return interp.Int(decimalOf(a[0]).Cmp(decimalOf(a[1]))) },
		"Round":   roundDecimal,
		"Nearest": func(t *thread, a []value) value {
			if f := a[0].Float(); math.IsNaN(f) || math.IsInf(f, 0) {
				checkNumber(t, symbols.Decimal, culture.ErrOverflow)
			}
			d, _ := decimal.NewFromString(strconv.FormatFloat(a[0].Float(), 'e', a[1].Int()-1, 64))
			return newDecimal(t, trimZeros(d, 0))
		},
		"Compose":  composeDecimal,
		"GetBits":  decimalParts,
		"ToDouble": decimalToDouble,
	})
}

func roundDecimal(t *thread, a []value) value {
	d, places := decimalOf(a[0]), int32(a[1].N)
	if places < 0 || places > decimalScale {
		throwRange(t, "decimals", "Decimal can only round to between 0 and 28 digits of precision.")
	}
	if places >= -d.Exponent() {
		return a[0]
	}
	ways := [...]func(int32) decimal.Decimal{d.RoundBank, d.Round, d.RoundDown, d.RoundFloor, d.RoundCeil}
	return t.NewString(ways[roundingMode(t, a[2])](places).StringFixed(places))
}

func composeDecimal(t *thread, a []value) value {
	digits := new(big.Int)
	for _, part := range []value{a[2], a[1], a[0]} {
		digits.Lsh(digits, 32).Or(digits, big.NewInt(int64(uint32(part.N))))
	}
	if a[3].Bool() {
		digits.Neg(digits)
	}
	return newDecimal(t, decimal.NewFromBigInt(digits, -int32(a[4].N)))
}

// decimalToDouble divides as .NET does, which is not always to the nearest double.
func decimalToDouble(_ *thread, a []value) value {
	d := decimalOf(a[0])
	digits := d.Abs().Coefficient()
	low := new(big.Int).And(digits, new(big.Int).SetUint64(math.MaxUint64)).Uint64()
	whole := float64(low) + math.Ldexp(float64(digits.Rsh(digits, 64).Uint64()), 64)
	return interp.Float(float64(d.Sign()) * whole / math.Pow10(int(-d.Exponent())))
}

func decimalParts(t *thread, a []value) value {
	d := decimalOf(a[0])
	digits := d.Abs().Coefficient()
	parts := make([]int, 4)
	for i := range 3 {
		parts[i] = int(int32(new(big.Int).And(digits, big.NewInt(math.MaxUint32)).Int64()))
		digits.Rsh(digits, 32)
	}
	parts[3] = int(-d.Exponent()) << 16
	if d.IsNegative() {
		parts[3] += math.MinInt32
	}
	return intArray(t, parts)
}
