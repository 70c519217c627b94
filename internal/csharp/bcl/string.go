package bcl

import (
	"slices"
	"strings"
	"unicode"

	"artificers-scrollwork/internal/csharp/interp"
)

func addChar(all table) {
	for name, is := range map[string]func(rune) bool{
		"Digit": unicode.IsDigit, "Letter": unicode.IsLetter, "Upper": unicode.IsUpper, "Lower": unicode.IsLower,
		"WhiteSpace": unicode.IsSpace, "Number": unicode.IsNumber, "Punctuation": unicode.IsPunct,
		"Symbol": unicode.IsSymbol, "Control": unicode.IsControl,
		"Separator":     func(r rune) bool { return unicode.Is(unicode.Z, r) },
		"LetterOrDigit": func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) },
	} {
		all["System.Char.Is"+name] = func(_ *thread, a []value) value { return interp.Bool(is(rune(a[0].N))) }
	}
	all.add("System.Char", map[string]native{
		"ToString": func(t *thread, a []value) value { return t.NewString(charText(a[0])) },
		"ToUpper":  func(_ *thread, a []value) value { return interp.Int(unicode.ToUpper(rune(a[0].N))) },
		"ToLower":  func(_ *thread, a []value) value { return interp.Int(unicode.ToLower(rune(a[0].N))) },
	})
}

// invariantCase leaves the Turkish dotted and dotless i alone.
var invariantCase = unicode.SpecialCase{{Lo: 'İ', Hi: 'ı'}}

func charText(c value) string { return interp.EncodeUnits([]uint16{uint16(c.N)}) }

func addString(all table) {
	all.add("System.String", map[string]native{
		".ctor(Char,Int32)": func(t *thread, a []value) value {
			if a[2].N < 0 {
				throwRange(t, "count", "Count cannot be less than zero.")
			}
			t.Charge(a[2].N)
			return t.NewFreshString(strings.Repeat(charText(a[1]), a[2].Int()))
		},
		".ctor(Char[])": func(t *thread, a []value) value {
			return t.NewFreshString(interp.EncodeUnits(charsOf(t, a[1])))
		},
		".ctor(ReadOnlySpan`1)": func(t *thread, a []value) value {
			return t.Call(t.Callee().ParamType(0).Method("ToString"), a[1])
		},
		".ctor(Char[],Int32,Int32)": func(t *thread, a []value) value {
			return t.NewStringOfUnits(charRange(t, a[1], a[2], a[3]))
		},
		"get_Length": func(_ *thread, a []value) value { return interp.Int(a[0].O.Len()) },
		"get_Item": func(t *thread, a []value) value {
			return interp.Int(a[0].CharAt(inBounds(t, a[1], a[0].O.Len())))
		},
		"GetHashCode": func(t *thread, a []value) value {
			markHashInexact(t)
			return interp.Int(int32(interp.HashText(a[0].Text())))
		},
		"Intern": func(t *thread, a []value) value { return t.Intern(notNull(t, a[0], "str")) },
		"Copy": func(t *thread, a []value) value {
			return t.NewFreshString(notNull(t, a[0], "str").Text())
		},
		"ToUpperInvariant": mapString(func(text string) string { return strings.ToUpperSpecial(invariantCase, text) }),
		"ToLowerInvariant": mapString(func(text string) string { return strings.ToLowerSpecial(invariantCase, text) }),
		"IsNullOrEmpty":    func(_ *thread, a []value) value { return interp.Bool(a[0].Text() == "") },
		"IsNullOrWhiteSpace": func(_ *thread, a []value) value {
			return interp.Bool(strings.TrimSpace(a[0].Text()) == "")
		},
		"ToUpper": mapString(strings.ToUpper),
		"ToLower": mapString(strings.ToLower),
		"ToCharArray": func(t *thread, a []value) value {
			return arrayOf(t, t.Known("System.Char"), a[0].Units(), interp.Int[uint16])
		},
		"Concat": func(t *thread, a []value) value {
			return t.NewString(a[0].Text() + a[1].Text())
		},
		"Substring":                              substring,
		"Replace":                                replace,
		"Join":                                   join,
		"Trim":                                   trimmer(strings.TrimFunc),
		"TrimStart":                              trimmer(strings.TrimLeftFunc),
		"TrimEnd":                                trimmer(strings.TrimRightFunc),
		"Split(Char[],Int32,StringSplitOptions)": splitAtChars,
		"Split(String[],Int32,StringSplitOptions)": splitAtStrings,
	})
	all["System.Globalization.TextInfo.ToTitleCase"] = mapRequiredString("str", titleCase)
}

// charsOf reads a char array. Null reads as empty.
func charsOf(t *thread, array value) []uint16 {
	if array.IsNull() {
		return nil
	}
	return charRange(t, array, value{}, interp.Int(array.O.Len()))
}

// textBetween returns the text between two positions of a string.
func textBetween(s value, from, to int) string {
	if s.IsASCII() {
		return s.Text()[from:to]
	}
	return interp.EncodeUnits(s.Units()[from:to])
}

func substring(t *thread, a []value) value {
	start, count, length := a[1].Int(), a[2].Int(), a[0].O.Len()
	switch {
	case start < 0:
		throwRange(t, "startIndex", "StartIndex cannot be less than zero.")
	case start > length:
		throwRange(t, "startIndex", "startIndex cannot be larger than length of string.")
	case count < 0:
		throwRange(t, "length", "Length cannot be less than zero.")
	case count > length-start:
		throwRange(t, "length", "Index and length must refer to a location within the string.")
	}
	return t.NewString(textBetween(a[0], start, start+count))
}

func replace(t *thread, a []value) value {
	text, old, replacement := a[0].Text(), notNull(t, a[1], "oldValue").Text(), a[2].Text()
	if old == "" {
		throwNew(t, argumentException, "String cannot be of zero length.", "oldValue")
	}
	count := strings.Count(text, old)
	if count == 0 {
		return a[0]
	}
	t.Charge(int64(count) * int64(len(replacement)))
	return t.NewString(strings.ReplaceAll(text, old, replacement))
}

func join(t *thread, a []value) value {
	parts := t.ElementRange(checkedArray(t, a[1], a[2], a[3]), a[2].Int(), a[3].Int())
	texts := make([]string, len(parts))
	for i, part := range parts {
		if part.IsUnknown() {
			return part
		}
		texts[i] = part.Text()
		t.Charge(int64(len(texts[i]) + len(a[0].Text())))
	}
	return t.NewString(strings.Join(texts, a[0].Text()))
}

// isAnyOf returns a test for the characters of an array, or for white space if the array is empty.
func isAnyOf(t *thread, array value) func(rune) bool {
	chars := charsOf(t, array)
	if len(chars) == 0 {
		return unicode.IsSpace
	}
	return func(r rune) bool { return r <= 0xFFFF && slices.Contains(chars, uint16(r)) }
}

func trimmer(trim func(string, func(rune) bool) string) native {
	return func(t *thread, a []value) value {
		is := unicode.IsSpace
		if len(a) > 1 {
			is = isAnyOf(t, a[1])
		}
		if trimmed := trim(a[0].Text(), is); len(trimmed) < len(a[0].Text()) {
			return t.NewString(trimmed)
		}
		return a[0]
	}
}

// A separator finds the next place to split text. Its start is -1 if there is none.
type separator func(text string) (start, end int)

func separatorOfChars(is func(rune) bool) separator {
	return func(text string) (int, int) {
		for at, r := range text {
			if is(r) {
				return at, at + len(string(r))
			}
		}
		return -1, 0
	}
}

func splitAtChars(t *thread, a []value) value { return split(t, a, separatorOfChars(isAnyOf(t, a[1]))) }

func splitAtStrings(t *thread, a []value) value {
	if a[1].IsNull() || a[1].O.Len() == 0 {
		return split(t, a, separatorOfChars(unicode.IsSpace))
	}
	return split(t, a, func(text string) (int, int) {
		for at := range text {
			for _, word := range t.Elements(a[1].O) {
				if word.Text() != "" && strings.HasPrefix(text[at:], word.Text()) {
					return at, at + len(word.Text())
				}
			}
		}
		return -1, 0
	})
}

func split(t *thread, a []value, next separator) value {
	text, limit := a[0].Text(), a[2].Int()
	skipsEmpty, trims := a[3].N&1 != 0, a[3].N&2 != 0
	if limit < 0 {
		throwRange(t, "count", "Count cannot be less than zero.")
	}
	var parts []string
	for isLast := limit == 0; !isLast; {
		start, end := next(text)
		isEmpty := start == 0 || trims && start > 0 && strings.TrimSpace(text[:start]) == ""
		isLast = start < 0 || len(parts) == limit-1 && (!isEmpty || !skipsEmpty || limit == 1)
		if isLast {
			start, end = len(text), len(text)
		}
		part := text[:start]
		if trims {
			part = strings.TrimSpace(part)
		}
		if part != "" || !skipsEmpty {
			parts = append(parts, part)
		}
		text = text[end:]
	}
	return stringArray(t, parts)
}

// titleCase capitalises each word, but leaves one that is all capitals as an acronym.
func titleCase(text string) string {
	runes := []rune(text)
	for start := 0; start < len(runes); start++ {
		if !unicode.IsLetter(runes[start]) {
			continue
		}
		end := start
		for end < len(runes) && (runes[end] == '\'' || unicode.In(runes[end], unicode.L, unicode.N, unicode.M)) {
			end++
		}
		if word := runes[start:end]; slices.ContainsFunc(word, unicode.IsLower) {
			copy(word, []rune(strings.ToLower(string(word))))
			word[0] = unicode.ToUpper(word[0])
		}
		start = end
	}
	return string(runes)
}
