package arith

import (
	"math"

	"artificers-scrollwork/internal/csharp/symbols"
)

// Fits reports whether an integer of one type is in the range of another.
func Fits(from, to symbols.Primitive, n int64) bool {
	if n < 0 && (from == symbols.ULong) != (to == symbols.ULong) {
		return false
	}
	return Wrap(to, n) == n
}

// Convert changes a number's type.
func Convert(from, to symbols.Primitive, n int64, checked bool) (int64, error) {
	switch {
	case from.IsFloating() && to.IsFloating():
		return round(to, Float(n)), nil
	case from.IsFloating():
		return truncate(to, math.Trunc(Float(n)), checked)
	case to.IsFloating() && from == symbols.ULong:
		return round(to, float64(uint64(n))), nil
	case to.IsFloating():
		return round(to, float64(n)), nil
	case checked && !Fits(from, to, n):
		return 0, ErrOverflow
	}
	return Wrap(to, n), nil
}

// truncate converts a whole float to an integer. Unchecked and out of range, it gives what x64's conversion instruction
// does: the lowest 32-bit or 64-bit integer, then wrapped to the type.
func truncate(to symbols.Primitive, f float64, checked bool) (int64, error) {
	n, from := int64(math.MinInt64), symbols.Long
	isInRange := f >= -(1<<63) && f < 1<<63
	if isInRange {
		n = int64(f)
	} else if to == symbols.ULong && f > 0 && f < 1<<64 {
		n, from = int64(uint64(f)), symbols.ULong
		isInRange = true
	}
	if checked && (!isInRange || !Fits(from, to, n)) {
		return 0, ErrOverflow
	}
	if to <= symbols.Int && n != int64(int32(n)) {
		n = math.MinInt32
	}
	return Wrap(to, n), nil
}

// Widens reports whether C# converts one numeric type to another implicitly.
func Widens(from, to symbols.Primitive) bool {
	switch {
	case !from.IsNumeric() || to <= from || to > symbols.Decimal:
		return false
	case from == symbols.Char:
		return to >= symbols.UShort
	case from.IsFloating():
		return to == symbols.Double
	}
	return from.IsUnsigned() || !to.IsUnsigned()
}

var sizes = [...]int{
	symbols.Void: 0,
	symbols.Bool: 1, symbols.SByte: 1, symbols.Byte: 1,
	symbols.Char: 2, symbols.Short: 2, symbols.UShort: 2,
	symbols.Int: 4, symbols.UInt: 4, symbols.Float: 4,
	symbols.Long: 8, symbols.ULong: 8, symbols.Double: 8,
	symbols.Decimal: 16,
}

// Size returns the size of a primitive in bytes, and 0 for any other type.
func Size(p symbols.Primitive) int { return sizes[p] }

// Limits returns the lowest and the highest value of an integral type.
func Limits(p symbols.Primitive) (low int64, high uint64) {
	high = math.MaxUint64 >> (64 - 8*Size(p))
	if p.IsUnsigned() {
		return 0, high
	}
	return -int64(high>>1) - 1, high >> 1
}
