package culture

import (
	"strings"
	"time"
)

// exactReader reads a date field by field.
type exactReader struct {
	culture Culture
	text    string
	fields  map[byte]int
	clock   Date // the fraction of a second and the zone
	isPM    bool
}

// ParseDateExact reads a date that is written in one format. What the format leaves out comes from today.
func (c Culture) ParseDateExact(text, format string, today time.Time) (d Date, ok bool) {
	if len(format) == 1 {
		format = c.pattern(format[0])
	}
	r := &exactReader{culture: c, text: text, fields: map[byte]int{}}
	for at := 0; at < len(format); at++ {
		switch letter, count := format[at], repeats(format, at); letter {
		case '%':
		case '\'', '"', '\\':
			var quoted string
			quoted, at, ok = literal(format, at)
			if !ok || !r.skip(quoted) {
				return d, false
			}
		default:
			if !r.field(letter, count) {
				return d, false
			}
			at += count - 1
		}
	}
	if format == "" || r.text != "" {
		return d, false
	}
	return r.date(today)
}

func (r *exactReader) skip(word string) bool {
	if len(r.text) < len(word) || !strings.EqualFold(r.text[:len(word)], word) {
		return false
	}
	r.text = r.text[len(word):]
	return true
}

func (r *exactReader) digits(least, most int) (digits string, ok bool) {
	n := 0
	for n < min(most, len(r.text)) && isDigit(r.text[n]) {
		n++
	}
	digits, r.text = r.text[:n], r.text[n:]
	return digits, n >= least
}

// name reads the name of a month or weekday, and returns its number from 1, or 0.
func (r *exactReader) name(count, names int, nameOf func(int) string) int {
	for i := 1; i <= names; i++ {
		if name := nameOf(i); count == 3 && r.skip(name[:3]) || count > 3 && r.skip(name) {
			return i
		}
	}
	return 0
}

func (r *exactReader) field(letter byte, count int) bool {
	switch {
	case letter == 'M' && count > 2:
		r.fields['M'] = r.name(count, 12, func(i int) string { return time.Month(i).String() })
		return r.fields['M'] > 0
	case letter == 'd' && count > 2:
		return r.name(count, 7, func(i int) string { return time.Weekday(i % 7).String() }) > 0
	case strings.IndexByte("yMdHhms", letter) >= 0:
		digits, ok := r.digits(count, max(2, count))
		r.fields[letter] = int(parseDigits(digits))
		if letter == 'y' && count <= 2 {
			r.fields['y'] = r.culture.fullYear(r.fields['y'])
		}
		return ok
	case letter == 'f' || letter == 'F':
		digits, ok := r.digits(count, count)
		r.clock.Ticks = fractionTicks(digits)
		return ok || letter == 'F'
	case letter == 't':
		r.isPM = r.skip("PM"[:min(count, 2)])
		return r.isPM || r.skip("AM"[:min(count, 2)])
	case letter == 'z' || letter == 'K' || letter == 'Z':
		return r.zone() || letter == 'K'
	}
	return r.skip(strings.Repeat(string([]byte{letter}), count))
}

func (r *exactReader) zone() bool {
	isWest := r.skip("-")
	if !isWest && !r.skip("+") {
		if r.skip("Z") {
			r.clock.Kind = WithOffset
		}
		return r.clock.Kind == WithOffset
	}
	hours, ok := r.digits(1, 2)
	r.skip(":")
	minutes, _ := r.digits(0, 2)
	r.clock.Kind = WithOffset
	r.clock.Offset = signed(textIf(isWest, "-"), parseDigits(hours)*Hour+parseDigits(minutes)*Minute)
	return ok
}

func (r *exactReader) date(today time.Time) (Date, bool) {
	or := func(letter byte, usual int) int {
		if n, isRead := r.fields[letter]; isRead {
			return n
		}
		return usual
	}
	year, month, day := today.Date()
	if or('y', -1)+or('M', -1)+or('d', -1) != -3 {
		month, day = 1, 1
	}
	midnight, ok := DateTicks(or('y', year), or('M', int(month)), or('d', day))
	hour := or('H', or('h', 0)%12)
	if r.isPM && hour < 12 {
		hour += 12
	}
	d := r.clock
	d.Ticks += midnight + int64(hour)*Hour + int64(or('m', 0))*Minute + int64(or('s', 0))*Second
	return d, ok && hour < 24 && or('h', 0) <= 12 && or('m', 0) < 60 && or('s', 0) < 60
}
