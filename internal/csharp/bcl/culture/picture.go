package culture

import "strings"

// A picture is one section of a custom number format such as "#,##0.00".
type picture struct {
	text                 string
	whole, decimals      int // the counts of digit places before and after the point
	leastWhole, leastDec int // how many of them show a zero
	scale                int // the power of ten that percent signs and trailing commas apply
	grouped, scientific  bool
}

// custom formats with up to three sections: for positive numbers, negative ones, and zero.
func custom(n number, format string) string {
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
	p := readPicture(parts[index])
	n = n.shift(p.scale)
	if p.scientific {
		n = n.round(p.whole + p.decimals)
	} else {
		n = n.round(n.point + p.decimals)
	}
	if n.digits == "" {
		index = section(2)
		p = readPicture(parts[index])
	}
	text := p.write(n)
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

func readPicture(text string) picture {
	p := picture{text: text}
	pointed := false
	commas := 0 // since the last digit place: they group if another follows, and else divide by a thousand
	for at := 0; at < len(text); at++ {
		switch c := text[at]; {
		case c == '\'' || c == '"' || c == '\\':
			_, at, _ = literal(text, at)
		case c == '.':
			pointed = true
		case c == '%':
			p.scale += 2
		case strings.HasPrefix(text[at:], "‰"):
			p.scale += 3
		case c == ',' && p.whole > 0 && !pointed:
			commas++
		case c == 'E' || c == 'e':
			var width int
			width, at = exponentAt(text, at)
			p.scientific = p.scientific || width > 0
		case c != '0' && c != '#':
		case pointed:
			p.decimals++
			if c == '0' {
				p.leastDec = p.decimals
			}
		default:
			p.whole++
			p.grouped, commas = p.grouped || commas > 0, 0
			if c == '0' || p.leastWhole > 0 {
				p.leastWhole++
			}
		}
	}
	p.scale -= 3 * commas
	return p
}

func (p picture) write(n number) string {
	exponent := 0
	if p.scientific && n.digits != "" {
		exponent = n.point - p.whole
		n.point = p.whole
	}
	whole := zeroFill(n.span(0, n.point), p.leastWhole)
	fraction := n.span(n.point, max(len(n.digits), n.point+p.leastDec))
	places, pointed, scientific := p.whole, false, p.scientific

	var out strings.Builder
	// Whole digits fill their places from the right; the first place takes all that are over.
	writeWhole := func(leave int) {
		for ; len(whole) > leave; whole = whole[1:] {
			out.WriteByte(whole[0])
			if p.grouped && len(whole) > 1 && len(whole)%3 == 1 {
				out.WriteByte(',')
			}
		}
	}
	for at := 0; at < len(p.text); at++ {
		switch c := p.text[at]; c {
		case '\'', '"', '\\':
			var text string
			text, at, _ = literal(p.text, at)
			out.WriteString(text)
		case ',':
		case '.':
			writeWhole(0)
			if !pointed && fraction != "" {
				out.WriteByte('.')
			}
			pointed = true
		case '0', '#':
			if !pointed {
				places--
				writeWhole(places)
			} else if fraction != "" {
				out.WriteByte(fraction[0])
				fraction = fraction[1:]
			}
		case 'E', 'e':
			width, last := exponentAt(p.text, at)
			if width > 0 && scientific {
				out.WriteString(exponentText(c, exponent, min(width, 10), p.text[at+1] == '+'))
				scientific = false
			} else {
				out.WriteString(p.text[at : last+1])
			}
			at = last
		default:
			out.WriteByte(c)
		}
	}
	return out.String()
}
