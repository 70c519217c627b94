package culture

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Strings are ordered by their letters, ignoring case and accents; then by accents; then by case,
// lower first. Symbols come before digits and digits before letters. The Framework also
// ignores hyphens and apostrophes, and counts them only when all else is equal.
var (
	frameworkWeights = asciiWeights(" \t\n\v\f\r!\"#$%&()*,./:;?@[\\]^_`{|}~+<=>")
	modernWeights    = asciiWeights("\t\n\v\f\r _-,;:!?.'\"()[]{}@*/\\&#%`^+<=>|~$")
)

// asciiWeights gives each ASCII character its rank. An ignored character has the weight zero.
func asciiWeights(symbols string) (weights [utf8.RuneSelf]int32) {
	for i, c := range symbols {
		weights[c] = int32(i + 1)
	}
	for i, c := range "0123456789abcdefghijklmnopqrstuvwxyz" {
		weights[c] = int32(firstDigit + i)
		weights[unicode.ToUpper(c)] = weights[c]
	}
	return weights
}

const (
	firstSymbol = 100
	firstDigit  = firstSymbol + unicode.MaxRune
)

// Compare orders two strings by the culture's rules, and returns -1, 0 or 1.
func (c Culture) Compare(a, b string, ignoreCase bool) int {
	weights := &frameworkWeights
	if c.Modern {
		weights = &modernWeights
	}
	// Most pairs are told apart by an early ASCII letter, with no need for keys.
	for i := 0; i < len(a) && i < len(b) && a[i] < utf8.RuneSelf && b[i] < utf8.RuneSelf; i++ {
		x, y := weights[a[i]], weights[b[i]]
		if x == 0 || y == 0 {
			break
		}
		if x != y {
			return cmp.Compare(x, y)
		}
	}
	if a == b {
		return 0
	}
	x, y := sortKey(a, weights), sortKey(b, weights)
	if ignoreCase {
		x.cases, y.cases = nil, nil
	}
	return cmp.Or(slices.Compare(x.letters, y.letters), slices.Compare(x.accents, y.accents),
		slices.Compare(x.cases, y.cases), slices.Compare(x.ignored, y.ignored))
}

// IsOrderKnown reports whether Compare is sure of two strings. It is not when they first differ in a symbol
// outside ASCII, or in a letter that the runtimes do not rank by its code.
func IsOrderKnown(a, b string) bool {
	x, y := sortKey(a, &modernWeights).letters, sortKey(b, &modernWeights).letters
	for i := range min(len(x), len(y)) {
		if x[i] != y[i] {
			return isRanked(x[i]) && isRanked(y[i])
		}
	}
	return true
}

func isRanked(weight int32) bool {
	if weight < firstDigit {
		return weight < firstSymbol
	}
	r := weight - firstDigit
	isJamo := r >= 0x1100 && r <= 0x11FF
	return r < utf8.RuneSelf || r >= 'α' && r <= 'ω' || r >= 'а' && r <= 'я' || r >= 0x4E00 && r <= 0x9FA5 || isJamo
}

type key struct{ letters, accents, cases, ignored []int32 }

// expansions are the letters that sort as other letters, though Unicode does not decompose them.
var expansions = strings.NewReplacer("ß", "ss", "æ", "ae", "Æ", "AE", "œ", "oe", "Œ", "OE",
	"ø", "o\u0338", "Ø", "O\u0338", "ł", "l\u0338", "Ł", "L\u0338", "đ", "d\u0338", "Đ", "D\u0338")

// contractions are the letters that Unicode decomposes, though they have their own place in the order.
var contractions = strings.NewReplacer("и\u0306", "й", "И\u0306", "Й")

// decompose writes each letter as a base letter and its accents.
func decompose(text string) string {
	return contractions.Replace(norm.NFD.String(expansions.Replace(text)))
}

func sortKey(text string, weights *[utf8.RuneSelf]int32) (k key) {
	for _, r := range decompose(text) {
		var weight int32
		switch {
		case r < utf8.RuneSelf:
			weight = weights[r]
		case unicode.Is(unicode.Mn, r) && len(k.accents) > 0:
			// The acute accent comes before the grave, against the order of their codes.
			k.accents[len(k.accents)-1] += r ^ 1
			continue
		case unicode.IsLetter(r):
			weight = firstDigit + unicode.ToLower(r)
		default:
			weight = firstSymbol + r
		}
		if weight == 0 {
			if r != 0 && weights == &frameworkWeights {
				k.ignored = append(k.ignored, -int32(len(k.letters)), r)
			}
			continue
		}
		k.letters = append(k.letters, weight)
		k.accents = append(k.accents, 0)
		k.cases = append(k.cases, unicode.ToLower(r)^r)
	}
	return k
}
