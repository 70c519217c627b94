package culture

import (
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"
)

var clockPattern = sync.OnceValue(func() *regexp.Regexp {
	const (
		clock = `(\d\d?)(?::(\d\d?)(?::(\d\d?)(?:\.(\d+))?)? *([ap]m)?| *([ap]m))`
		zone  = `(z|gmt|([+-])(\d\d?):?(\d\d)?)?`
	)
	return regexp.MustCompile(`(?:^|[ ,t])` + clock + ` *` + zone)
})

// ParseDate reads the usual ways of writing a date, a time, or both: 12/25/2026 3:04 PM,
// 2026-12-25T15:04:05Z, Friday, 25 December 2026. What is left out comes from today.
// The result's kind is WithOffset if the text names a zone.
func (c Culture) ParseDate(text string, today time.Time) (d Date, ok bool) {
	text = strings.ToLower(strings.TrimSpace(text))
	clock := clockPattern().FindStringSubmatch(text)
	if clock != nil {
		d, ok = readClock(clock)
		if !ok {
			return Date{}, false
		}
		text = strings.Replace(text, clock[0], " ", 1)
	}
	year, month, day := today.Date()
	if clock == nil || strings.TrimSpace(text) != "" {
		year, month, day = c.readDay(text, year)
	}
	midnight, ok := DateTicks(year, int(month), day)
	d.Ticks += midnight
	return d, ok
}

// parseDigits reads a run of digits. An empty one is zero.
func parseDigits(digits string) int64 {
	n, _ := strconv.ParseInt(digits, 10, 64)
	return n
}

// fractionTicks reads the digits after the point of a count of seconds.
func fractionTicks(digits string) int64 { return parseDigits((digits + "0000000")[:7]) }

func readClock(match []string) (d Date, ok bool) {
	hour, minute, second := parseDigits(match[1]), parseDigits(match[2]), parseDigits(match[3])
	half := match[5] + match[6] // "am", "pm" or neither
	if hour > 23 || minute > 59 || second > 59 || half == "am" && hour > 12 {
		return d, false
	}
	switch half {
	case "am":
		hour %= 12
	case "pm":
		hour = hour%12 + 12
	}
	d.Ticks = hour*Hour + minute*Minute + second*Second + fractionTicks(match[4])
	if match[7] != "" {
		d.Kind = WithOffset
		d.Offset = parseDigits(match[9])*Hour + parseDigits(match[10])*Minute
	}
	if match[8] == "-" {
		d.Offset = -d.Offset
	}
	return d, true
}

// readDay gives zeros for text that is no date.
func (c Culture) readDay(text string, thisYear int) (year int, month time.Month, day int) {
	var numbers []int
	for _, word := range strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" ,/-.", r) }) {
		n, err := strconv.Atoi(word)
		named, isMonth := calendarWord(word)
		switch {
		case err == nil && len(word) > 2 && year == 0:
			year = n
		case err == nil:
			numbers = append(numbers, n)
		case isMonth:
			month = named
		case named == 0:
			return 0, 0, 0
		}
	}
	if month == 0 && len(numbers) > 0 {
		month, numbers = time.Month(numbers[0]), numbers[1:]
	}
	switch {
	case len(numbers) == 0 && year != 0:
		return year, month, 1
	case len(numbers) == 1 && year != 0:
		return year, month, numbers[0]
	case len(numbers) == 1:
		return thisYear, month, numbers[0]
	case len(numbers) == 2 && year == 0:
		return c.fullYear(numbers[1]), month, numbers[0]
	}
	return 0, 0, 0
}

// fullYear places two digits in the hundred years from 1930, or from 1950.
func (c Culture) fullYear(digits int) int {
	if c.EndsCenturyIn2049 {
		return 1950 + (digits+50)%100
	}
	return 1930 + (digits+70)%100
}

// calendarWord knows the names of months, and gives -1 for the name of a weekday.
func calendarWord(word string) (month time.Month, isMonth bool) {
	is := func(name string) bool { return strings.EqualFold(word, name) || strings.EqualFold(word, name[:3]) }
	for month := time.January; month <= time.December; month++ {
		if is(month.String()) {
			return month, true
		}
		if is(time.Weekday(month % 7).String()) {
			return -1, false
		}
	}
	return 0, false
}
