package culture

import (
	"math"
	"strconv"
	"strings"
)

// number is a decimal number: 0.digits times ten to the power of point. Zero has no digits.
type number struct {
	negative bool
	digits   string
	point    int
	// Current .NET keeps the sign of a floating-point zero, and rounds halves to even.
	signsZero, roundsToEven bool
}

// plainNumber reads text such as "-12.50".
func plainNumber(text string) number {
	text, negative := strings.CutPrefix(text, "-")
	whole, fraction, _ := strings.Cut(text, ".")
	all := whole + fraction
	significant := strings.TrimLeft(all, "0")
	point := len(whole) - (len(all) - len(significant))
	return number{negative: negative, digits: strings.TrimRight(significant, "0"), point: point}.normalize()
}

// floatNumber takes a count of significant digits; zero asks for the fewest that read back.
func floatNumber(f float64, count, bits int) number {
	mantissa, exponent, _ := strings.Cut(strconv.FormatFloat(f, 'e', count-1, bits), "e")
	n := plainNumber(mantissa)
	shift, _ := strconv.Atoi(exponent)
	n.point += shift
	return n.normalize()
}

// mostDigits is enough to write any double exactly.
const mostDigits = 770

// binaryNumber is floatNumber for current .NET.
func binaryNumber(f float64, count, bits int) number {
	n := floatNumber(f, count, bits)
	n.negative = math.Signbit(f)
	n.signsZero, n.roundsToEven = true, true
	return n
}

// normalize gives zero its one form.
func (n number) normalize() number {
	if n.digits == "" {
		n.negative = n.negative && n.signsZero
		n.point = 0
	}
	return n
}

// round keeps a count of significant digits. Halves go away from zero, or else to the even digit.
func (n number) round(count int) number {
	if count >= len(n.digits) {
		return n
	}
	if count < 0 {
		n.digits = ""
		return n.normalize()
	}
	isEvenHalf := n.roundsToEven && n.digits[count:] == "5" && (count == 0 || n.digits[count-1]%2 == 0)
	if n.digits[count] < '5' || isEvenHalf {
		n.digits = strings.TrimRight(n.digits[:count], "0")
		return n.normalize()
	}
	kept := strings.TrimRight(n.digits[:count], "9")
	if kept == "" {
		n.digits = "1"
		n.point++
		return n
	}
	n.digits = kept[:len(kept)-1] + string(kept[len(kept)-1]+1)
	return n
}

func (n number) shift(places int) number {
	n.point += places
	return n.normalize()
}

// span returns the digits at some positions, with zeros where the number has none.
func (n number) span(from, to int) string {
	out := make([]byte, 0, max(0, to-from))
	for i := from; i < to; i++ {
		if i >= 0 && i < len(n.digits) {
			out = append(out, n.digits[i])
		} else {
			out = append(out, '0')
		}
	}
	return string(out)
}

func (n number) sign() string {
	if n.negative {
		return "-"
	}
	return ""
}

// fixed writes the number without its sign.
func (n number) fixed(decimals int, grouped bool) string {
	whole := n.span(min(0, n.point-1), n.point)
	for at := len(whole) - 3; grouped && at > 0; at -= 3 {
		whole = whole[:at] + "," + whole[at:]
	}
	if decimals <= 0 {
		return whole
	}
	return whole + "." + n.span(n.point, n.point+decimals)
}

func (n number) scientific(decimals int, letter byte, width int) string {
	exponent := 0
	if n.digits != "" {
		exponent = n.point - 1
	}
	return n.sign() + n.shift(-exponent).fixed(decimals, false) + exponentText(letter, exponent, width, true)
}

func exponentText(letter byte, exponent, width int, plus bool) string {
	switch {
	case exponent < 0:
		return string(letter) + "-" + padded(-exponent, width)
	case plus:
		return string(letter) + "+" + padded(exponent, width)
	}
	return string(letter) + padded(exponent, width)
}

func padded(value, width int) string { return zeroFill(strconv.Itoa(value), width) }

func zeroFill(digits string, width int) string {
	return strings.Repeat("0", max(0, width-len(digits))) + digits
}

// general writes the "G" format: fixed-point, unless there are more than limit whole digits
// or the number is below 0.0001.
func (n number) general(limit int, letter byte) string {
	if n.point > limit || n.point < -3 {
		return n.scientific(len(n.digits)-1, 'E'|letter&0x20, 2)
	}
	return n.sign() + n.fixed(len(n.digits)-n.point, false)
}

// specifier splits a standard format such as "N2". The letter is zero for a custom
// format, and the precision is -1 when there is none.
func specifier(format string) (letter byte, precision int) {
	if format == "" {
		return 'G', -1
	}
	if !isLetter(format[0]) || len(format) > 3 {
		return 0, -1
	}
	if len(format) == 1 {
		return format[0], -1
	}
	precision, err := strconv.Atoi(format[1:])
	if err != nil || !isDigit(format[1]) {
		return 0, -1
	}
	return format[0], precision
}

// VariesOnModern reports whether current .NET gives a number format a meaning that depends on its version
// or on the machine: with no precision, N, F and P have two decimals on Windows and three on Linux.
func VariesOnModern(format string, isFloating, isInvariant bool) bool {
	if len(format) > 3 {
		return isLetter(format[0]) && strings.Trim(format[1:], "0123456789") == ""
	}
	switch letter, precision := specifier(format); letter | 0x20 {
	case 'n', 'f', 'p':
		return precision < 0 && !isInvariant
	case 'r', 'b':
		return !isFloating
	}
	return false
}

var errSpecifier = formatError("Format specifier was invalid.")

// Integer formats an integer of a size in bits. An unsigned value is passed by its bits.
func (c Culture) Integer(value int64, bits int, unsigned bool, format string) (string, *Error) {
	text := strconv.FormatInt(value, 10)
	if unsigned && value < 0 {
		text = strconv.FormatUint(uint64(value), 10)
	}
	letter, precision := specifier(format)
	switch {
	case letter|0x20 == 'g' && precision <= 0:
		return text, nil
	case letter|0x20 == 'd':
		if digits, negative := strings.CutPrefix(text, "-"); negative {
			return "-" + zeroFill(digits, precision), nil
		}
		return zeroFill(text, precision), nil
	case letter|0x20 == 'x':
		hex := zeroFill(strconv.FormatUint(uint64(value)&(math.MaxUint64>>(64-bits)), 16), precision)
		if letter == 'X' {
			hex = strings.ToUpper(hex)
		}
		return hex, nil
	}
	return c.number(plainNumber(text), format)
}

// Decimal formats a decimal that is given as plain text.
func (c Culture) Decimal(text, format string) (string, *Error) {
	if letter, precision := specifier(format); letter|0x20 == 'g' && precision <= 0 {
		return text, nil
	}
	return c.number(plainNumber(text), format)
}

// Float formats a double, or a float when bits is 32. The Framework first rounds to 15
// digits (7 for a float) and formats those, so 2.675 in "F2" is 2.68.
func (c Culture) Float(f float64, bits int, format string) (string, *Error) {
	if math.IsNaN(f) || math.IsInf(f, 0) {
		return c.notFinite(f), nil
	}
	usual, full := 15, 17
	if bits == 32 {
		usual, full = 7, 9
	}
	letter, precision := specifier(format)
	kind := letter | 0x20
	plain := kind == 'g' && precision <= 0
	switch {
	case c.Modern && (plain || kind == 'r'):
		return binaryNumber(f, 0, bits).general(full, letter), nil
	case c.Modern && letter != 0:
		return c.number(binaryNumber(f, mostDigits, 64), format)
	case c.Modern:
		// A custom format still starts from 15 digits, and rounds those as decimals.
		n := binaryNumber(f, usual, 64)
		n.roundsToEven = false
		return c.number(n, format)
	case plain:
		return floatNumber(f, usual, 64).general(usual, letter), nil
	case kind == 'r':
		if back, _ := strconv.ParseFloat(strconv.FormatFloat(f, 'e', usual-1, 64), bits); back != f {
			usual = full
		}
		return floatNumber(f, usual, 64).general(usual, 'G'), nil
	case kind == 'g' && precision > usual, kind == 'e' && precision >= usual:
		usual = full
	}
	return c.number(floatNumber(f, usual, 64), format)
}

func (c Culture) notFinite(f float64) string {
	word := "Infinity"
	if c.Modern && !c.Invariant {
		word = "∞"
	}
	switch {
	case math.IsNaN(f):
		return "NaN"
	case f < 0:
		return "-" + word
	}
	return word
}

func (c Culture) number(n number, format string) (string, *Error) {
	letter, precision := specifier(format)
	kind := letter | 0x20
	switch kind {
	case ' ':
		return customNumber(n, format), nil
	case 'g':
		return n.round(precision).general(precision, letter), nil
	case 'e':
		if precision < 0 {
			precision = 6
		}
		return n.round(precision+1).scientific(precision, letter, 3), nil
	case 'p':
		n = n.shift(2)
	}
	if precision < 0 {
		precision = 2
	}
	n = n.round(n.point + precision)
	text := n.fixed(precision, kind != 'f')
	switch kind {
	case 'f', 'n':
		return n.sign() + text, nil
	case 'p':
		if c.Modern && !c.Invariant {
			return n.sign() + text + "%", nil
		}
		return n.sign() + text + " %", nil
	case 'c':
		return c.currency(text, n.negative), nil
	}
	return "", errSpecifier
}

func (c Culture) currency(amount string, negative bool) string {
	symbol := "$"
	if c.Invariant {
		symbol = "¤"
	}
	switch {
	case !negative:
		return symbol + amount
	case c.Modern && !c.Invariant:
		return "-" + symbol + amount
	}
	return "(" + symbol + amount + ")"
}
