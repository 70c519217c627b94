package design

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"artificers-scrollwork/internal/base/src"
)

// How far from a number its neighbours show how to write it, in bytes. Padding lines up the rows of one table, and
// the case of hex is the author's habit.
const (
	paddingReach = 200
	caseReach    = 20_000
)

// formatLike writes a number in the base, case and padding of another. What that one does not show, as 0x25 shows no
// case, is taken from the numbers around it.
func formatLike(model src.Span, value int) string {
	prefix, base, old := splitNumber(strings.TrimLeft(model.Text(), "- \t"))
	digits := strconv.FormatInt(int64(max(value, -value)), base)
	if hasLetters(digits) && !isLowerCase(model, old) {
		digits = strings.ToUpper(digits)
	}
	if len(digits) < len(old) && (old[0] == '0' || isAmongPadded(model, base, len(old))) {
		digits = strings.Repeat("0", len(old)-len(digits)) + digits
	}
	if value < 0 {
		prefix = "-" + prefix
	}
	return prefix + digits
}

func splitNumber(number string) (prefix string, base int, digits string) {
	switch strings.ToLower(number[:min(2, len(number))]) {
	case "0x":
		return number[:2], 16, number[2:]
	case "0b":
		return number[:2], 2, number[2:]
	}
	return "", 10, number
}

func hasLetters(digits string) bool { return strings.ContainsAny(digits, "abcdefABCDEF") }

// isLowerCase goes by a number's own letters, then by most of its close neighbours, then by most of those further off.
func isLowerCase(model src.Span, digits string) bool {
	if hasLetters(digits) {
		return strings.ContainsAny(digits, "abcdef")
	}
	for _, reach := range []int{paddingReach, caseReach} {
		lead := 0
		for _, other := range digitsAround(model, 16, reach) {
			if strings.ContainsAny(other, "abcdef") {
				lead++
			} else if hasLetters(other) {
				lead--
			}
		}
		if lead != 0 {
			return lead > 0
		}
	}
	return false
}

// isAmongPadded reports whether some of a number's neighbours are padded to a width, and none but 0 is shorter.
func isAmongPadded(model src.Span, base, width int) bool {
	others := digitsAround(model, base, paddingReach)
	isPadded := func(digits string) bool { return len(digits) == width && digits[0] == '0' }
	isShort := func(digits string) bool { return len(digits) < width && digits != "0" }
	return slices.ContainsFunc(others, isPadded) && !slices.ContainsFunc(others, isShort)
}

// words also matches strings, comments and fractions whole, so that the digits in them are not taken for numbers.
var words = regexp.MustCompile(`"(?:\\.|[^"\\\n])*"|//.*|[\w.]+`)

// digitsAround lists the digits of the numbers of a base on the lines near a span.
func digitsAround(span src.Span, base, reach int) (found []string) {
	text := span.File.Text
	start := strings.LastIndexByte(text[:max(0, int(span.Start)-reach)], '\n') + 1
	end := min(len(text), int(span.End)+reach)
	rest, _, _ := strings.Cut(text[end:], "\n")
	for _, word := range words.FindAllString(text[start:end+len(rest)], -1) {
		_, own, digits := splitNumber(word)
		if _, err := strconv.ParseUint(digits, own, 64); err == nil && own == base {
			found = append(found, digits)
		}
	}
	return found
}
