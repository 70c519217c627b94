package culture

import (
	"math"
	"strconv"
	"strings"
)

// Styles is System.Globalization.NumberStyles.
type Styles int

// The styles, and the sets of them that the types read by default.
const (
	LeadingWhite Styles = 1 << iota
	TrailingWhite
	LeadingSign
	TrailingSign
	Parentheses
	DecimalPoint
	Thousands
	Exponent
	CurrencySymbol
	Hex

	IntegerStyles = LeadingWhite | TrailingWhite | LeadingSign
	DecimalStyles = IntegerStyles | TrailingSign | DecimalPoint | Thousands
	FloatStyles   = IntegerStyles | DecimalPoint | Thousands | Exponent
)

const white = " \t\n\v\f\r"

func (s Styles) trim(text string) string {
	text = strings.TrimRight(text, "\x00")
	if s&LeadingWhite != 0 {
		text = strings.TrimLeft(text, white)
	}
	if s&TrailingWhite != 0 {
		text = strings.TrimRight(text, white)
	}
	return text
}

// unwrap takes the sign and the currency symbol off a number.
func (s Styles) unwrap(text string) (rest string, negative bool) {
	if s&CurrencySymbol != 0 {
		text = strings.Replace(text, "$", "", 1)
	}
	last := len(text) - 1
	switch {
	case last < 0:
	case s&Parentheses != 0 && text[0] == '(' && text[last] == ')':
		return text[1:last], true
	case s&LeadingSign != 0 && (text[0] == '-' || text[0] == '+'):
		return text[1:], text[0] == '-'
	case s&TrailingSign != 0 && (text[last] == '-' || text[last] == '+'):
		return s.trim(text[:last]), text[last] == '-'
	}
	return text, false
}

// Scan reads a number, and returns it as sign, digits, point and exponent in a form that strconv accepts.
func (s Styles) Scan(text string) (string, *Error) {
	text, negative := s.unwrap(s.trim(text))
	out := make([]byte, 0, len(text)+1)
	if negative {
		out = append(out, '-')
	}
	digits, seenPoint := 0, false
	for at := range len(text) {
		switch c := text[at]; {
		case isDigit(c):
			digits++
			out = append(out, c)
		case c == '.' && s&DecimalPoint != 0 && !seenPoint:
			seenPoint = true
			out = append(out, c)
		case c == ',' && s&Thousands != 0 && digits > 0 && !seenPoint:
		case c|0x20 == 'e' && s&Exponent != 0 && digits > 0:
			exponent, err := strconv.Atoi(text[at+1:])
			if err != nil {
				return "", ErrFormat
			}
			return string(out) + "e" + strconv.Itoa(max(-9999, min(exponent, 9999))), nil
		default:
			return "", ErrFormat
		}
	}
	if digits == 0 {
		return "", ErrFormat
	}
	return string(out), nil
}

// ParseInteger reads an integer of a size in bits. An unsigned value comes back as its bits.
func ParseInteger(text string, styles Styles, bits int, unsigned bool) (int64, *Error) {
	if styles&Hex != 0 {
		return parseBits(styles.trim(text), 16, bits, unsigned)
	}
	plain, fault := styles.Scan(text)
	if fault != nil {
		return 0, fault
	}
	if strings.ContainsAny(plain, ".e") {
		mantissa, exponent, _ := strings.Cut(plain, "e")
		places, _ := strconv.Atoi(exponent)
		n := plainNumber(mantissa).shift(places)
		if len(n.digits) > n.point {
			return 0, ErrOverflow
		}
		plain = n.sign() + n.fixed(0, false)
	}
	if unsigned && plain[0] != '-' {
		return parseBits(plain, 10, bits, true)
	}
	value, err := strconv.ParseInt(plain, 10, bits)
	if err != nil || unsigned && value != 0 {
		return 0, ErrOverflow
	}
	return value, nil
}

// ParseInBase reads an integer as Convert.ToInt32(text, base) does.
func ParseInBase(text string, base, bits int, unsigned bool) (int64, *Error) {
	if base == 10 {
		return ParseInteger(text, LeadingSign, bits, unsigned)
	}
	if base == 16 && len(text) > 1 && text[0] == '0' && text[1]|0x20 == 'x' {
		text = text[2:]
	}
	return parseBits(text, base, bits, unsigned)
}

// parseBits reads digits that give the bits of a value, so that the top one may be its sign.
func parseBits(digits string, base, bits int, unsigned bool) (int64, *Error) {
	value, err := strconv.ParseUint(digits, base, bits)
	switch {
	case err != nil && value == 0:
		return 0, ErrFormat
	case err != nil:
		return 0, ErrOverflow
	case unsigned:
		return int64(value), nil
	}
	return int64(value) << (64 - bits) >> (64 - bits), nil
}

// ParseFloat reads a double, or a float when bits is 32.
func (c Culture) ParseFloat(text string, styles Styles, bits int) (float64, *Error) {
	plain, fault := styles.Scan(text)
	if fault != nil {
		switch strings.TrimSpace(text) {
		case "NaN":
			return math.NaN(), nil
		case "Infinity":
			return math.Inf(1), nil
		case "-Infinity":
			return math.Inf(-1), nil
		}
		return 0, fault
	}
	value, err := strconv.ParseFloat(plain, bits)
	if err != nil && !c.Modern { // current .NET reads it as infinity
		return 0, ErrOverflow
	}
	return value, nil
}
