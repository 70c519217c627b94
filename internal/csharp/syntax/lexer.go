package syntax

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"artificers-scrollwork/internal/csharp/diag"
)

// lexer turns text into a slice of tokens, so that the parser can look ahead freely.
type lexer struct {
	text        string
	pos         int
	tokens      []token
	diagnostics []Diagnostic
	version     version
	tooNew      []Diagnostic
	preprocessor

	pauseAtBrace bool // stop after each {, so that the parser may skip the block unread
	repairing    bool // the file is known to be broken, so use the heuristics of error recovery
	stringDepth  int  // of interpolated strings
	exhausted    [2]bool
}

// Indexes of lexer.exhausted, which records that a search reached the end of the text. Repeating such a search would
// take quadratic time.
const (
	noCommentEnd = iota
	noRawStringEnd
)

func (l *lexer) report(code diag.Code, start, end int, message string) {
	if len(l.diagnostics) < MaxDiagnostics {
		l.diagnostics = append(l.diagnostics, Diagnostic{code, int32(start), int32(end), message})
	}
}

func (l *lexer) emit(k kind, start, end int) int {
	l.tokens = append(l.tokens, token{start: int32(start), end: int32(end), kind: k})
	return end
}

func (l *lexer) emitBad(code diag.Code, start, end int, message string) int {
	l.report(code, start, end, message)
	return l.emit(tBad, start, end)
}

// byteAt returns text[i], or 0 past the end.
func (l *lexer) byteAt(i int) byte {
	if i < len(l.text) {
		return l.text[i]
	}
	return 0
}

type byteSet [256]bool

func newByteSet(members string) (set byteSet) {
	for i := range len(members) {
		set[members[i]] = true
	}
	return set
}

var (
	nameBytes        = newByteSet("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_")
	spaceBytes       = newByteSet(" \t\r\n\v\f\x1a")
	blockBytes       = newByteSet("{}\"'/#$@")
	singleByteTokens = [256]kind{
		'{': tLBrace, '}': tRBrace, '(': tLParen, ')': tRParen, '[': tLBracket, ']': tRBracket,
		';': tSemicolon, ',': tComma, '~': tTilde,
	}
)

func isDigit(c byte) bool   { return c-'0' < 10 }
func isNewline(c byte) bool { return c == '\n' || c == '\r' }

func lineEnd(text string, i int) int {
	for i < len(text) && !isNewline(text[i]) {
		i++
	}
	return i
}

// lex appends at least one token. The most common tokens are handled inline for speed, and the rest by lexOne.
func (l *lexer) lex() {
	text, i, tokens := l.text, l.pos, l.tokens
	for i < len(text) {
		c := text[i]
		if spaceBytes[c] {
			i++
			continue
		}
		if k := singleByteTokens[c]; k != tEOF {
			tokens = append(tokens, token{start: int32(i), end: int32(i + 1), kind: k})
			i++
			if k == tLBrace && l.pauseAtBrace {
				l.pos, l.tokens = i, tokens
				return
			}
			continue
		}
		if nameBytes[c] && c > '9' {
			end := i + 1
			for end < len(text) && nameBytes[text[end]] {
				end++
			}
			if end < len(text) && text[end] < utf8.RuneSelf && text[end] != '\\' {
				k, w := tIdent, wNone
				if c >= '_' {
					k, w = classify(text[i:end])
				}
				tokens = append(tokens, token{int32(i), int32(end), k, w})
				i = end
				continue
			}
		}
		l.tokens = tokens
		i = l.lexOne(i)
		tokens = l.tokens
	}
	l.tokens = tokens
	l.closeConditionals()
	l.pos = l.emit(tEOF, len(text), len(text))
}

// lexOne reads the token, comment, directive or space at i, and returns where it ends.
func (l *lexer) lexOne(i int) int {
	c, next := l.text[i], l.byteAt(i+1)
	switch {
	case c == '.' && !isDigit(next):
		if next == '.' {
			return l.emit(tDotDot, i, i+2)
		}
		return l.emit(tDot, i, i+1)
	case c == '.' || isDigit(c):
		return l.number(i)
	case c == '/' && next == '/':
		return lineEnd(l.text, i)
	case c == '/' && next == '*':
		return l.blockComment(i)
	case c == '"' || c == '$' || c == '@' && (next == '"' || next == '$'):
		return l.stringLiteral(i)
	case c == '\'':
		return l.charLiteral(i)
	case c == '#':
		return l.directive(i)
	case spaceBytes[c]:
		return i + 1
	case c == 0:
		end := len(l.text) - len(strings.TrimLeft(l.text[i:], "\x00\r\n"))
		if i > 0 && end == len(l.text) { // old editors left trailing NULs, and old compilers accept them
			return end
		}
		const message = "unexpected NUL character; if some of this file is UTF-16, save it as UTF-8"
		return l.emitBad(errUnexpectedCharacter, i, end, message)
	case singleByteTokens[c] != tEOF:
		return l.emit(singleByteTokens[c], i, i+1)
	case c == next && isConflictMarker(l.text, i):
		l.report(errConflictMarker, i, lineEnd(l.text, i), "a merge conflict marker is left in this file")
		return lineEnd(l.text, i)
	}
	for _, op := range operatorsByFirstByte[c] {
		if len(op.text) == 1 || op.text[1] == next && strings.HasPrefix(l.text[i:], op.text) {
			return l.emit(op.kind, i, i+len(op.text))
		}
	}
	return l.name(i)
}

// isConflictMarker reports whether one of the lines that git puts around a conflict starts at i.
func isConflictMarker(text string, i int) bool {
	const length = 7
	return strings.IndexByte("<=>|", text[i]) >= 0 && (i == 0 || isNewline(text[i-1])) &&
		strings.HasPrefix(text[i:], strings.Repeat(text[i:i+1], length))
}

// operatorsByFirstByte lists longer operators first.
var operatorsByFirstByte = func() (table [256][]keyword) {
	for length := 3; length > 0; length-- {
		for k := tColon; k <= tCoalesceAssign; k++ {
			if text := k.text(); len(text) == length {
				table[text[0]] = append(table[text[0]], keyword{text: text, kind: k})
			}
		}
	}
	return table
}()

func (l *lexer) blockComment(start int) int {
	if !l.exhausted[noCommentEnd] {
		if n := strings.Index(l.text[start+2:], "*/"); n >= 0 {
			return start + n + 4
		}
	}
	l.exhausted[noCommentEnd] = true
	l.report(errOpenComment, start, start+2, "this comment is never closed with */")
	return lineEnd(l.text, start)
}

func isSpaceRune(r rune) bool { return unicode.IsSpace(r) || r == 0xFEFF || unicode.Is(unicode.Zs, r) }

func isNameRune(r rune, first bool) bool {
	if r == '_' || unicode.IsLetter(r) || unicode.Is(unicode.Nl, r) {
		return true
	}
	return !first && unicode.In(r, unicode.Nd, unicode.Mn, unicode.Mc, unicode.Pc, unicode.Cf)
}

// nameRune reads one character of a name, which may be written as a Unicode escape.
func nameRune(s string) (r rune, size int) {
	if strings.HasPrefix(s, `\u`) || strings.HasPrefix(s, `\U`) {
		if r, size, ok := unescape(s); ok {
			return r, size
		}
	}
	return utf8.DecodeRuneInString(s)
}

// name reads any identifier or keyword, or else whatever stray character is there.
func (l *lexer) name(start int) int {
	first, escaped := start, l.text[start] == '@'
	if escaped {
		first++
	}
	end := first
	for end < len(l.text) {
		r, size := nameRune(l.text[end:])
		if !isNameRune(r, end == first) {
			break
		}
		escaped = escaped || l.text[end] == '\\' || unicode.Is(unicode.Cf, r)
		end += size
	}
	if end == first {
		r, size := utf8.DecodeRuneInString(l.text[start:])
		if isSpaceRune(r) {
			return start + size
		}
		if len(l.diagnostics) >= MaxDiagnostics {
			return l.emit(tBad, start, start+size)
		}
		return l.emitBad(errUnexpectedCharacter, start, start+size, fmt.Sprintf("unexpected character %q", r))
	}
	k, w := tIdent, wEscaped
	if !escaped {
		k, w = classify(l.text[start:end])
	}
	l.tokens = append(l.tokens, token{int32(start), int32(end), k, w})
	return end
}

func (l *lexer) digits(i int) int {
	for c := l.byteAt(i); isDigit(c) || c == '_'; c = l.byteAt(i) {
		i++
	}
	return i
}

// number finds a number's end and kind. The parser checks its value.
func (l *lexer) number(start int) int {
	if radix := l.byteAt(start+1) | 0x20; l.text[start] == '0' && (radix == 'x' || radix == 'b') {
		i := start + 2
		for hexValue(l.byteAt(i)) < 16 || l.byteAt(i) == '_' {
			i++
		}
		return l.integerSuffix(start, i)
	}
	k, i := tInteger, l.digits(start)
	if l.byteAt(i) == '.' && isDigit(l.byteAt(i+1)) {
		k, i = tReal, l.digits(i+1)
	}
	if l.byteAt(i)|0x20 == 'e' {
		exponent := i + 1
		if c := l.byteAt(exponent); c == '+' || c == '-' {
			exponent++
		}
		if isDigit(l.byteAt(exponent)) {
			k, i = tReal, l.digits(exponent)
		}
	}
	if c := l.byteAt(i) | 0x20; c == 'f' || c == 'd' || c == 'm' {
		return l.emit(tReal, start, i+1)
	}
	if k == tInteger {
		return l.integerSuffix(start, i)
	}
	return l.emit(k, start, i)
}

func (l *lexer) integerSuffix(start, i int) int {
	if c := l.byteAt(i) | 0x20; c == 'u' || c == 'l' {
		i++
		if d := l.byteAt(i) | 0x20; d != c && (d == 'u' || d == 'l') {
			i++
		}
	}
	return l.emit(tInteger, start, i)
}

// skipBlock skips the block whose { was the last token, and emits only its }.
func (l *lexer) skipBlock() {
	text, kept, depth := l.text, len(l.tokens), 1
	for i := l.pos; i < len(text); {
		c := text[i]
		switch {
		case !blockBytes[c]:
			i++
		case c == '{':
			depth++
			i++
		case c == '}':
			depth--
			if depth == 0 {
				l.pos = l.emit(tRBrace, i, i+1)
				return
			}
			i++
		default:
			i = l.lexOne(i)
			l.tokens = l.tokens[:kept]
		}
	}
	l.pos = len(text)
}
