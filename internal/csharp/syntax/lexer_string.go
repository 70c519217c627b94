package syntax

import (
	"strings"
	"unicode/utf8"

	"artificers-scrollwork/internal/csharp/diag"
)

const (
	unclosedString = "this string has no closing quote"
	unclosedHole   = "a '{' in this interpolated string is never closed"
	loneBrace      = "a '}' in an interpolated string must be doubled"
)

// codeOf returns the code of one of the problems that a string can have.
func (q quoting) codeOf(problem string) diag.Code {
	switch {
	case problem == unclosedHole:
		return errOpenHole
	case problem == loneBrace:
		return errUnescapedBrace
	case problem != unclosedString:
		return errLimit
	case q.verbatim || q.isRaw() || q.dollars > 0:
		return errOpenString
	}
	return errNewlineInLiteral
}

// quoting is how a string literal is delimited.
type quoting struct {
	dollars  int
	quotes   int // 1, or 3 and more for a raw string
	verbatim bool
}

func (q quoting) isRaw() bool { return q.quotes > 1 }

// readQuoting reads the opening delimiter of a string literal. size is 0 if s does not start with one.
func readQuoting(s string) (q quoting, size int) {
	for ; size < len(s) && (s[size] == '$' || s[size] == '@' && !q.verbatim); size++ {
		if s[size] == '$' {
			q.dollars++
		} else {
			q.verbatim = true
		}
	}
	q.quotes = runLength(s, size, '"')
	switch {
	case q.quotes == 0:
		return q, 0
	case q.quotes < 3 || q.verbatim:
		q.quotes = 1
	}
	return q, size + q.quotes
}

func runLength(s string, i int, c byte) int {
	end := i
	for end < len(s) && s[end] == c {
		end++
	}
	return end - i
}

var stringBytes = newByteSet("\"\\{}\r\n")

// stringLiteral reads a string of any form. A broken one becomes a single bad token that ends
// with its first line, so that the lines after it are still read as code.
func (l *lexer) stringLiteral(start int) int {
	q, size := readQuoting(l.text[start:])
	if size == 0 {
		return l.emitBad(errUnexpectedCharacter, start, start+max(q.dollars, 1), "expected a string after '$'")
	}
	kept, reported := len(l.tokens), len(l.diagnostics)
	end, problem := l.stringContent(q, start, start+size)
	if problem == "" && l.repairing && q.verbatim && l.ranIntoNextString(start, end) {
		end, problem = lineEnd(l.text, start), unclosedString
	}
	if problem != "" {
		l.tokens, l.diagnostics = l.tokens[:kept], l.diagnostics[:reported]
		if l.stringDepth > 0 {
			return l.emitBad(q.codeOf(problem), start, end, problem)
		}
		return l.emitBad(q.codeOf(problem), start, lineEnd(l.text, start), problem)
	}
	if q.dollars > 0 {
		return l.emit(tInterpEnd, end-q.quotes, end)
	}
	if l.byteAt(end)|0x20 == 'u' && l.byteAt(end+1) == '8' {
		end += 2
	}
	if len(l.diagnostics) > reported {
		return l.emit(tBad, start, end)
	}
	return l.emit(tString, start, end)
}

// ranIntoNextString guesses whether the quote that ended a verbatim string really opens another.
func (l *lexer) ranIntoNextString(start, end int) bool {
	next := l.byteAt(end)
	return lineEnd(l.text, start) < end && (nameBytes[next] || next == '{' || next == '<')
}

// stringContent reads from i to the closing quotes, adding the tokens of an interpolated string.
func (l *lexer) stringContent(q quoting, start, i int) (end int, problem string) {
	text, textStart := l.text, i
	multiline := q.verbatim || q.isRaw() && isBlank(text[i:lineEnd(text, i)])
	if q.isRaw() && multiline && l.exhausted[noRawStringEnd] {
		return i, unclosedString
	}
	if q.dollars > 0 {
		l.emit(tInterpStart, start, i)
	}
	for i < len(text) {
		switch c := text[i]; {
		case !stringBytes[c]:
			i++
		case c == '"':
			switch {
			case q.verbatim && l.byteAt(i+1) == '"':
				i += 2
			case q.isRaw() && runLength(text, i, '"') < q.quotes:
				i += runLength(text, i, '"')
			default:
				if q.dollars > 0 {
					l.emit(tInterpText, textStart, i)
				}
				return i + q.quotes, ""
			}
		case isNewline(c) && !multiline:
			return i, unclosedString
		case c == '\\' && !q.verbatim && !q.isRaw():
			i = l.escape(i)
		case q.dollars > 0 && (c == '{' || c == '}'):
			run := runLength(text, i, c)
			if q.isRaw() && run < q.dollars || !q.isRaw() && run%2 == 0 {
				i += run
				continue
			}
			if c == '}' {
				return i, loneBrace
			}
			i += run
			l.emit(tInterpText, textStart, i-min(run, q.dollars))
			i, problem = l.hole(q, i)
			if problem != "" {
				return i, problem
			}
			textStart = i
		default:
			i++
		}
	}
	l.exhausted[noRawStringEnd] = l.exhausted[noRawStringEnd] || q.isRaw()
	return i, unclosedString
}

func isBlank(s string) bool { return strings.TrimLeft(s, " \t") == "" }

// hole reads the code between an interpolated string's braces.
func (l *lexer) hole(q quoting, i int) (end int, problem string) {
	if l.stringDepth >= maxStringDepth {
		return i, tooDeep(maxStringDepth)
	}
	l.stringDepth++
	defer func() { l.stringDepth-- }()
	l.emit(tHoleStart, i-1, i)
	for depth := 0; i < len(l.text); {
		switch c := l.text[i]; {
		case c == '(' || c == '[' || c == '{':
			depth++
		case depth > 0 && (c == ')' || c == ']' || c == '}'):
			depth--
		case c == '}':
			if runLength(l.text, i, '}') < q.dollars {
				return i, unclosedHole
			}
			return l.emit(tHoleEnd, i, i+q.dollars), ""
		case c == '#', depth == 0 && c == ';':
			return i, unclosedHole
		case depth == 0 && c == ':' && l.byteAt(i+1) != ':':
			n := strings.IndexAny(l.text[i:], "}\r\n")
			if n < 0 || l.text[i+n] != '}' {
				return i, unclosedHole
			}
			i = l.emit(tHoleFormat, i+1, i+n)
			continue
		}
		i = l.lexOne(i)
		if l.tokens[len(l.tokens)-1].kind == tBad {
			if last := l.diagnostics; len(last) > 0 && last[len(last)-1].Message == tooDeep(maxStringDepth) {
				return i, tooDeep(maxStringDepth)
			}
			break
		}
	}
	return i, unclosedHole
}

func (l *lexer) escape(i int) int {
	_, size, ok := unescape(l.text[i:])
	if !ok {
		l.report(errBadEscape, i, min(i+2, len(l.text)), `unknown escape sequence; write \\ for a backslash`)
	}
	return i + size
}

func (l *lexer) charLiteral(start int) int {
	if r, size, ok := charValue(l.text[start+1:]); ok && r <= 0xFFFF && l.byteAt(start+1+size) == '\'' {
		return l.emit(tChar, start, start+size+2)
	}
	end := start + 1
	for end < len(l.text) && !isNewline(l.text[end]) {
		end++
		if l.text[end-1] == '\'' {
			break
		}
	}
	code := errLongChar
	switch text := l.text[start:end]; {
	case text == "''":
		code = errEmptyChar
	case len(text) < 2 || text[len(text)-1] != '\'' || text == `'\'`:
		code = errNewlineInLiteral
	case text[1] == '\\':
		if _, _, isKnown := unescape(text[1:]); !isKnown {
			code = errBadEscape
		}
	}
	return l.emitBad(code, start, end, "expected exactly one character between single quotes")
}

func charValue(s string) (r rune, size int, ok bool) {
	if s == "" || s[0] == '\'' || isNewline(s[0]) {
		return 0, 0, false
	}
	if s[0] == '\\' {
		return unescape(s)
	}
	r, size = utf8.DecodeRuneInString(s)
	return r, size, true
}
