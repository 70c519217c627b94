package culture

import "strings"

// A customSection is one section of a custom number format such as "#,##0.00".
type customSection struct {
	text                 string
	whole, decimals      int // the counts of digit places before and after the point
	leastWhole, leastDec int // how many of them show a zero
	scale                int // the power of ten that percent signs and trailing commas apply
	grouped, scientific  bool
}

// customNumber writes a custom format, which has up to three sections: for positive numbers, negative ones, and zero.
func customNumber(n number, format string) string {
	parts := sections(format)
	section := func(index int) int {
		if index < len(parts) && parts[index] != "" {
			return index
		}
		return 0
	}
	index := 0
	if n.negative {
		index = section(1)
	}
	s := readSection(parts[index])
	n = n.shift(s.scale)
	if s.scientific {
		n = n.round(s.whole + s.decimals)
	} else {
		n = n.round(n.point + s.decimals)
	}
	if n.digits == "" {
		index = section(2)
		s = readSection(parts[index])
	}
	text := s.write(n)
	if index == 0 && text != "" {
		return n.sign() + text
	}
	return text
}

func sections(format string) []string {
	var parts []string
	start := 0
	for at := 0; at < len(format); at++ {
		switch format[at] {
		case '\'', '"', '\\':
			_, at, _ = literal(format, at)
		case ';':
			parts = append(parts, format[start:at])
			start = at + 1
		}
	}
	return append(parts, format[start:])
}

// exponentAt measures an exponent such as "E+00". Its width is zero when the letter is only a letter.
func exponentAt(text string, at int) (width, last int) {
	zeros := at + 1
	if zeros < len(text) && (text[zeros] == '+' || text[zeros] == '-') {
		zeros++
	}
	if zeros >= len(text) || text[zeros] != '0' {
		return 0, at
	}
	width = repeats(text, zeros)
	return width, zeros + width - 1
}

func readSection(text string) customSection {
	s := customSection{text: text}
	seenPoint := false
	commas := 0 // since the last digit place: they group if another follows, and else divide by a thousand
	for at := 0; at < len(text); at++ {
		switch c := text[at]; {
		case c == '\'' || c == '"' || c == '\\':
			_, at, _ = literal(text, at)
		case c == '.':
			seenPoint = true
		case c == '%':
			s.scale += 2
		case strings.HasPrefix(text[at:], "‰"):
			s.scale += 3
		case c == ',' && s.whole > 0 && !seenPoint:
			commas++
		case c == 'E' || c == 'e':
			var width int
			width, at = exponentAt(text, at)
			s.scientific = s.scientific || width > 0
		case c != '0' && c != '#':
		case seenPoint:
			s.decimals++
			if c == '0' {
				s.leastDec = s.decimals
			}
		default:
			s.whole++
			s.grouped = s.grouped || commas > 0
			commas = 0
			if c == '0' || s.leastWhole > 0 {
				s.leastWhole++
			}
		}
	}
	s.scale -= 3 * commas
	return s
}

func (s customSection) write(n number) string {
	exponent := 0
	if s.scientific && n.digits != "" {
		exponent = n.point - s.whole
		n.point = s.whole
	}
	whole := zeroFill(n.span(0, n.point), s.leastWhole)
	fraction := n.span(n.point, max(len(n.digits), n.point+s.leastDec))
	places := s.whole
	seenPoint := false
	scientific := s.scientific

	var out strings.Builder
	// Whole digits fill their places from the right; the first place takes any extra digits.
	writeWhole := func(leave int) {
		for ; len(whole) > leave; whole = whole[1:] {
			out.WriteByte(whole[0])
			if s.grouped && len(whole) > 1 && len(whole)%3 == 1 {
				out.WriteByte(',')
			}
		}
	}
	for at := 0; at < len(s.text); at++ {
		switch c := s.text[at]; c {
		case '\'', '"', '\\':
			var text string
			text, at, _ = literal(s.text, at)
			out.WriteString(text)
		case ',':
		case '.':
			writeWhole(0)
			if !seenPoint && fraction != "" {
				out.WriteByte('.')
			}
			seenPoint = true
		case '0', '#':
			if !seenPoint {
				places--
				writeWhole(places)
			} else if fraction != "" {
				out.WriteByte(fraction[0])
				fraction = fraction[1:]
			}
		case 'E', 'e':
			width, last := exponentAt(s.text, at)
			if width > 0 && scientific {
				out.WriteString(exponentText(c, exponent, min(width, 10), s.text[at+1] == '+'))
				scientific = false
			} else {
				out.WriteString(s.text[at : last+1])
			}
			at = last
		default:
			out.WriteByte(c)
		}
	}
	return out.String()
}
