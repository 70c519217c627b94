package syntax

import (
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"artificers-scrollwork/internal/csharp/diag"
)

// hexValue returns the value of a hexadecimal digit, or 16 for any other byte.
func hexValue(c byte) uint64 {
	switch {
	case isDigit(c):
		return uint64(c - '0')
	case (c|0x20)-'a' < 6:
		return uint64((c|0x20)-'a') + 10
	}
	return 16
}

// unescape reads the escape sequence that s starts with. A bad one has size 1.
func unescape(s string) (r rune, size int, ok bool) {
	if len(s) < 2 {
		return 0, 1, false
	}
	if n := strings.IndexByte(`'"\0abefnrtv`, s[1]); n >= 0 {
		return rune("'\"\\\x00\a\b\x1b\f\n\r\t\v"[n]), 2, true
	}
	var fewest, most int
	switch s[1] {
	case 'x':
		fewest, most = 1, 4
	case 'u':
		fewest, most = 4, 4
	case 'U':
		fewest, most = 8, 8
	default:
		return 0, 1, false
	}
	var value uint64
	for size = 2; size < min(len(s), 2+most) && hexValue(s[size]) < 16; size++ {
		value = value<<4 | hexValue(s[size])
	}
	if size < 2+fewest || value > unicode.MaxRune {
		return 0, 1, false
	}
	return rune(value), size, true
}

// decodeEscapes replaces the escape sequences in s. A lone surrogate is encoded as WTF-8.
func decodeEscapes(s string) string {
	if !strings.Contains(s, `\`) {
		return s
	}
	out := make([]byte, 0, len(s))
	for s != "" {
		if s[0] != '\\' {
			out, s = append(out, s[0]), s[1:]
			continue
		}
		r, size, _ := unescape(s)
		s = s[size:]
		if utf16.IsSurrogate(r) && strings.HasPrefix(s, `\`) {
			low, size, _ := unescape(s)
			if pair := utf16.DecodeRune(r, low); pair != utf8.RuneError {
				r, s = pair, s[size:]
			}
		}
		if utf16.IsSurrogate(r) {
			out = append(out, 0xED, 0x80|byte(r>>6)&0x3F, 0x80|byte(r)&0x3F)
		} else {
			out = utf8.AppendRune(out, r)
		}
	}
	return string(out)
}

func decodeName(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Cf, r) {
			return -1
		}
		return r
	}, decodeEscapes(strings.TrimPrefix(s, "@")))
}

// decode returns the value of a run of text in a string that is not raw.
func (q quoting) decode(s string) string {
	if q.dollars > 0 {
		s = strings.ReplaceAll(strings.ReplaceAll(s, "{{", "{"), "}}", "}")
	}
	if q.verbatim {
		return strings.ReplaceAll(s, `""`, `"`)
	}
	return decodeEscapes(s)
}

// decodePieces replaces the text of each piece of one string by its value.
func (q quoting) decodePieces(pieces []Hole) {
	if !q.isRaw() {
		for i := range pieces {
			pieces[i].Text = q.decode(pieces[i].Text)
		}
		return
	}
	first, last := &pieces[0].Text, &pieces[len(pieces)-1].Text
	opening, closing := lineEnd(*first, 0), strings.LastIndexAny(*last, "\r\n")
	if opening == len(*first) || closing < 0 {
		return
	}
	indent := (*last)[closing+1:]
	*last = (*last)[:closing]
	if strings.HasSuffix(*last, "\r") {
		*last = (*last)[:closing-1]
	}
	for i := range pieces {
		pieces[i].Text = dedent(pieces[i].Text, indent)
	}
	*first = strings.TrimPrefix(strings.TrimPrefix((*first)[lineEnd(*first, 0):], "\r"), "\n")
}

// dedent removes indent, or as much of it as is present, from the start of each line but the first.
func dedent(s, indent string) string {
	var out strings.Builder
	for {
		end := min(lineEnd(s, 0)+1, len(s))
		out.WriteString(s[:end])
		s = s[end:]
		if s == "" {
			return out.String()
		}
		n := 0
		for n < len(s) && n < len(indent) && s[n] == indent[n] {
			n++
		}
		s = s[n:]
	}
}

func (lit *Literal) setString(s string) {
	lit.Kind = StringLiteral
	if s[len(s)-1] == '8' {
		lit.Kind, s = UTF8Literal, s[:len(s)-2]
	}
	q, size := readQuoting(s)
	piece := [1]Hole{{Text: s[size : len(s)-q.quotes]}}
	q.decodePieces(piece[:])
	lit.Text = piece[0].Text
}

func (lit *Literal) setInteger(s string) (problem diag.Code) {
	var unsigned, long bool
	for c := s[len(s)-1] | 0x20; c == 'u' || c == 'l'; c = s[len(s)-1] | 0x20 {
		unsigned = unsigned || c == 'u'
		long = long || c == 'l'
		s = s[:len(s)-1]
	}
	radix := uint64(10)
	if len(s) > 1 && s[1]|0x20 == 'x' {
		radix, s = 16, s[2:]
	} else if len(s) > 1 && s[1]|0x20 == 'b' {
		radix, s = 2, s[2:]
	}
	lit.Kind = IntLiteral
	if s == "" || s[len(s)-1] == '_' {
		return errBadNumber
	}
	for i := range len(s) {
		switch digit := hexValue(s[i]); {
		case s[i] == '_':
		case digit >= radix:
			return errBadNumber
		case lit.Int > math.MaxUint32 && lit.Int > (math.MaxUint64-digit)/radix:
			return errIntegerOverflow
		default:
			lit.Int = lit.Int*radix + digit
		}
	}
	switch {
	case !unsigned && !long && lit.Int <= math.MaxInt32:
	case !long && lit.Int <= math.MaxUint32:
		lit.Kind = UintLiteral
	case !unsigned && lit.Int <= math.MaxInt64:
		lit.Kind = LongLiteral
	default:
		lit.Kind = UlongLiteral
	}
	return 0
}

func (lit *Literal) setReal(s string) (problem diag.Code) {
	s = strings.ReplaceAll(s, "_", "")
	bits, last := 64, len(s)-1
	lit.Kind = DoubleLiteral
	switch s[last] | 0x20 {
	case 'm':
		lit.Kind, lit.Text = DecimalLiteral, s[:last]
		return 0
	case 'f':
		lit.Kind, bits = FloatLiteral, 32
		s = s[:last]
	case 'd':
		s = s[:last]
	}
	var err error
	lit.Float, err = strconv.ParseFloat(s, bits)
	if err != nil {
		return errRealOverflow
	}
	return 0
}

func (p *parser) literal() Expr {
	t, s := p.tokens[p.at], p.tokenText()
	lit := p.nodes.literals.add(Literal{ExprBase: ExprBase{Extent{t.start, t.end}}})
	var problem diag.Code
	switch t.kind {
	case tInteger:
		problem = lit.setInteger(s)
	case tReal:
		problem = lit.setReal(s)
	case tString:
		if !p.discarding() {
			lit.setString(s)
		}
	case tChar:
		r, _, _ := charValue(s[1:])
		lit.Kind, lit.Int = CharLiteral, uint64(r)
	case tTrue:
		lit.Kind, lit.Int = BoolLiteral, 1
	case tFalse:
		lit.Kind = BoolLiteral
	}
	if problem == errBadNumber {
		p.failHere(problem, "this number is incomplete, or has a digit that its base lacks")
	} else if problem != 0 {
		p.failHere(problem, "this number is too large")
	}
	if p.version != 0 && !p.discarding() {
		p.requireLiteral(s)
	}
	p.next()
	return lit
}

func (p *parser) interpolated() Expr {
	start := p.start()
	q, _ := readQuoting(p.tokenText())
	p.requireLiteral(p.tokenText())
	p.next()
	var holes []Hole
	for p.kind == tInterpText {
		hole := Hole{Text: p.tokenText()}
		p.next()
		if p.accept(tHoleStart) {
			p.holeValue(q, &hole)
		}
		holes = append(holes, hole)
	}
	p.accept(tInterpEnd)
	if !p.discarding() {
		q.decodePieces(holes)
	}
	p.require(featureInterpolation, p.extentFrom(start))
	return &Interpolated{p.exprFrom(start), holes}
}

func (p *parser) holeValue(q quoting, hole *Hole) {
	start := p.end()
	hole.Value = p.expr()
	if p.accept(tComma) {
		hole.Alignment = p.expr()
	}
	if p.kind == tHoleFormat {
		hole.Format = p.tokenText()
		if !q.isRaw() {
			hole.Format = q.decode(hole.Format)
		}
		p.next()
	}
	if p.kind != tHoleEnd {
		p.failExpected(errTokenExpected, "'}'")
	} else if !q.verbatim && !q.isRaw() && lineEnd(p.text[:p.start()], int(start)) < int(p.start()) {
		p.requireHere(featureNewlineInHole)
	}
	for depth := 1; depth > 0 && p.kind != tEOF; p.next() {
		switch p.kind {
		case tHoleStart:
			depth++
		case tHoleEnd:
			depth--
		}
	}
}
