package culture

import (
	"math"
	"regexp"
	"strings"
	"sync"
)

// spanParts is a time span without its sign.
type spanParts struct {
	sign                          string
	days, hours, minutes, seconds int
	fraction                      int64
}

func splitSpan(ticks int64) spanParts {
	sign, size := "", uint64(ticks)
	if ticks < 0 {
		sign, size = "-", -size
	}
	return spanParts{
		sign:     sign,
		days:     int(size / Day),
		hours:    int(size / Hour % 24),
		minutes:  int(size / Minute % 60),
		seconds:  int(size / Second % 60),
		fraction: int64(size % Second),
	}
}

func (p spanParts) field(letter byte, count int) (string, bool) {
	switch letter {
	case 'd':
		return padded(p.days, count), count <= 8
	case 'h':
		return padded(p.hours, count), count <= 2
	case 'm':
		return padded(p.minutes, count), count <= 2
	case 's':
		return padded(p.seconds, count), count <= 2
	case 'f', 'F':
		return fraction(p.fraction, letter, count)
	}
	return "", false
}

func textIf(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}

// Span formats a time span.
func Span(ticks int64, format string) (string, *Error) {
	p := splitSpan(ticks)
	switch format {
	case "", "c", "t", "T":
		format = textIf(p.days > 0, `d\.`) + `hh\:mm\:ss` + textIf(p.fraction > 0, `\.fffffff`)
	case "g":
		format = textIf(p.days > 0, `d\:`) + `h\:mm\:ss` + textIf(p.fraction > 0, `\.FFFFFFF`)
	case "G":
		format = `d\:hh\:mm\:ss\.fffffff`
	default:
		if len(format) == 1 {
			return "", ErrFormat
		}
		// Unlike a date, a span keeps its point before an empty fraction.
		return formatCustom(strings.ReplaceAll(format, `\.F`, `\.%F`), p.field)
	}
	text, fault := formatCustom(format, p.field)
	return p.sign + text, fault
}

// Duration writes a time span as XML Schema does, such as PT1H30M.
func Duration(ticks int64) string {
	p := splitSpan(ticks)
	clock := textIf(p.hours > 0, "h'H'") + textIf(p.minutes > 0, "m'M'") +
		textIf(p.seconds > 0 || p.fraction > 0 || ticks == 0, `s\.FFFFFFF'S'`)
	text, _ := formatCustom("'P'"+textIf(p.days > 0, "d'D'")+textIf(clock != "", "'T'")+clock, p.field)
	return p.sign + text
}

var (
	spanPattern = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^(-)?(?:(\d+)|(?:(\d+)[.:])??(\d+):(\d+)(?::(\d+)(?:\.(\d+))?)?)$`)
	})
	durationPattern = sync.OnceValue(func() *regexp.Regexp {
		const (
			date  = `(?:(\d{1,4})Y)?(?:(\d{1,5})M)?(?:(\d{1,6})D)?`
			clock = `(?:T(?:(\d{1,7})H)?(?:(\d{1,9})M)?(?:(\d{1,10})(?:\.(\d+))?S)?)?`
		)
		return regexp.MustCompile(`^(-)?P` + date + clock + `$`)
	})
	errSpan      = formatError("String was not recognized as a valid TimeSpan.")
	errSpanRange = &Error{"System.OverflowException", "The TimeSpan could not be parsed because " +
		"at least one of the numeric components is out of range or contains too many digits."}
)

// ParseSpan reads a time span: days alone, or [d.]h:m[:s[.f]].
func ParseSpan(text string) (int64, *Error) {
	m := spanPattern().FindStringSubmatch(strings.TrimSpace(text))
	if m == nil {
		return 0, errSpan
	}
	days := parseDigits(m[2] + m[3])
	hours, minutes, seconds := parseDigits(m[4]), parseDigits(m[5]), parseDigits(m[6])
	// Three numbers whose first cannot be hours are days, hours and minutes.
	if hours > 23 && m[3] == "" && m[6] != "" && m[7] == "" {
		days, hours, minutes, seconds = hours, minutes, seconds, 0
	}
	if days > math.MaxInt64/Day || hours > 23 || minutes > 59 || seconds > 59 || len(m[7]) > 7 {
		return 0, errSpanRange
	}
	ticks := days*Day + hours*Hour + minutes*Minute + seconds*Second + fractionTicks(m[7])
	if ticks < 0 {
		return 0, errSpanRange
	}
	return signed(m[1], ticks), nil
}

// ParseDuration reads an XML Schema duration. A year is 365 days and a month 30.
func ParseDuration(text string) (int64, *Error) {
	text = strings.TrimSpace(text)
	m := durationPattern().FindStringSubmatch(text)
	if m == nil || strings.HasSuffix(text, "P") || strings.HasSuffix(text, "T") {
		return 0, formatError("The string '" + text + "' is not a valid TimeSpan value.")
	}
	days := (parseDigits(m[2])+parseDigits(m[3])/12)*365 + parseDigits(m[3])%12*30 + parseDigits(m[4])
	clock := parseDigits(m[5])*Hour + parseDigits(m[6])*Minute + parseDigits(m[7])*Second + fractionTicks(m[8])
	return signed(m[1], days*Day+clock), nil
}

func signed(sign string, ticks int64) int64 {
	if sign == "-" {
		return -ticks
	}
	return ticks
}
