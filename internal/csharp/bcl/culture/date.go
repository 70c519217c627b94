package culture

import (
	"strings"
	"time"
)

// The lengths of time in ticks of 100 ns, and the last tick of the year 9999.
const (
	Millisecond = 10_000
	Second      = 1000 * Millisecond
	Minute      = 60 * Second
	Hour        = 60 * Minute
	Day         = 24 * Hour
	MaxTicks    = 3_155_378_975_999_999_999

	unixEpoch = 62_135_596_800 // in seconds from the year 1
)

// Time returns the moment of a count of ticks.
func Time(ticks int64) time.Time {
	return time.Unix(ticks/Second-unixEpoch, ticks%Second*100).UTC()
}

// Ticks counts the ticks from the year 1 to a moment.
func Ticks(t time.Time) int64 {
	return (t.Unix()+unixEpoch)*Second + int64(t.Nanosecond())/100
}

// DateTicks returns the ticks of a day's midnight, and whether there is such a day.
func DateTicks(year, month, day int) (int64, bool) {
	t := time.Date(year, time.Month(month), day, 0, 0, 0, 0, time.UTC)
	return Ticks(t), year >= 1 && year <= 9999 && t.Year() == year && int(t.Month()) == month && t.Day() == day
}

// Kind says what a date's ticks count. The first three are System.DateTimeKind.
type Kind uint8

// The kinds of date. The local time zone is UTC.
const (
	Unspecified Kind = iota
	UTC
	Local
	WithOffset
)

// Date is a DateTime or a DateTimeOffset.
type Date struct {
	Ticks, Offset int64
	Kind          Kind
}

// pattern returns what a one-letter date format stands for, or nothing.
func (c Culture) pattern(letter byte) string {
	pick := func(english, invariant string) string {
		if c.Invariant {
			return invariant
		}
		return english
	}
	switch letter {
	case 'd':
		return pick("M/d/yyyy", "MM/dd/yyyy")
	case 'D':
		return pick("dddd, MMMM d, yyyy", "dddd, dd MMMM yyyy")
	case 't':
		return pick("h:mm tt", "HH:mm")
	case 'T':
		return pick("h:mm:ss tt", "HH:mm:ss")
	case 'm', 'M':
		return pick("MMMM d", "MMMM dd")
	case 'y', 'Y':
		return pick("MMMM yyyy", "yyyy MMMM")
	case 'f':
		return c.pattern('D') + " " + c.pattern('t')
	case 'F', 'U':
		return c.pattern('D') + " " + c.pattern('T')
	case 'g':
		return c.pattern('d') + " " + c.pattern('t')
	case 'G':
		return c.pattern('d') + " " + c.pattern('T')
	case 'o', 'O':
		return "yyyy-MM-ddTHH:mm:ss.fffffffK"
	case 'r', 'R':
		return "ddd, dd MMM yyyy HH:mm:ss 'GMT'"
	case 's':
		return "yyyy-MM-ddTHH:mm:ss"
	case 'u':
		return "yyyy-MM-dd HH:mm:ssZ"
	}
	return ""
}

// Date formats a date.
func (c Culture) Date(d Date, format string) (string, *Error) {
	switch {
	case format == "" && d.Kind == WithOffset:
		format = c.pattern('G') + " zzz"
	case format == "":
		format = c.pattern('G')
	case len(format) == 1:
		if format == "u" || format == "r" || format == "R" {
			d.Ticks -= d.Offset
		}
		format = c.pattern(format[0])
		if format == "" {
			return "", ErrFormat
		}
	}
	t := Time(d.Ticks)
	return formatCustom(format, func(letter byte, count int) (string, bool) { return c.dateField(d, t, letter, count) })
}

// formatCustom writes a custom date or time span format. The function field writes a run of one letter,
// or returns false if the run is not valid.
func formatCustom(format string, field func(letter byte, count int) (string, bool)) (string, *Error) {
	var out []byte
	for at := 0; at < len(format); at++ {
		letter, count := format[at], repeats(format, at)
		if letter == '\'' || letter == '"' || letter == '\\' {
			text, last, ok := literal(format, at)
			if !ok {
				return "", ErrFormat
			}
			out = append(out, text...)
			at = last
			continue
		}
		if letter == '%' {
			continue
		}
		text, ok := field(letter, count)
		if !ok {
			return "", ErrFormat
		}
		if letter == 'F' && text == "" && at > 0 && format[at-1] == '.' {
			out = out[:len(out)-1]
		}
		out = append(out, text...)
		at += count - 1
	}
	return string(out), nil
}

func fraction(ticks int64, letter byte, count int) (string, bool) {
	digits := padded(int(ticks%Second), 7)[:min(count, 7)]
	if letter == 'F' {
		digits = strings.TrimRight(digits, "0")
	}
	return digits, count <= 7
}

func (c Culture) dateField(d Date, t time.Time, letter byte, count int) (string, bool) {
	numberOrName := func(value int, name string) string {
		switch {
		case count <= 2:
			return padded(value, count)
		case count == 3:
			return name[:3]
		}
		return name
	}
	switch letter {
	case 'd':
		return numberOrName(t.Day(), t.Weekday().String()), true
	case 'M':
		return numberOrName(int(t.Month()), t.Month().String()), true
	case 'y':
		if count <= 2 {
			return padded(t.Year()%100, count), true
		}
		return padded(t.Year(), count), true
	case 'h':
		return padded((t.Hour()+11)%12+1, min(count, 2)), true
	case 'H':
		return padded(t.Hour(), min(count, 2)), true
	case 'm':
		return padded(t.Minute(), min(count, 2)), true
	case 's':
		return padded(t.Second(), min(count, 2)), true
	case 'f', 'F':
		return fraction(d.Ticks, letter, count)
	case 't':
		return t.Format("PM")[:min(count, 2)], true
	case 'g':
		if c.Modern && !c.Invariant {
			return "AD", true
		}
		return "A.D.", true
	case 'z':
		return d.offset(count), true
	case 'K':
		return [...]string{"", "Z", d.offset(3), d.offset(3)}[d.Kind], true
	}
	return strings.Repeat(string([]byte{letter}), count), true
}

func (d Date) offset(count int) string {
	sign, minutes := "+", int(d.Offset/Minute)
	if minutes < 0 {
		sign, minutes = "-", -minutes
	}
	if count <= 2 {
		return sign + padded(minutes/60, count)
	}
	return sign + padded(minutes/60, 2) + ":" + padded(minutes%60, 2)
}
