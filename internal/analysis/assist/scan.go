// Package assist helps with code that is being written: completion, signature help, descriptions of names, and the
// ids of the client's assets. Its functions take a checking compilation, so that they know the whole of .NET.
//
// Half-typed code is understood by cutting it off. The body that holds the cursor is read up to there, a marker takes
// the place of the word being typed, and the open brackets are closed. The binder is given that in place of the real
// body, and says what it knows at the marker. So whatever follows the cursor cannot mislead it.
package assist

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"artificers-scrollwork/internal/csharp/syntax"
)

// bracket is one that is still open.
type bracket struct {
	kind  byte // '(', '[' or '{'
	start int32
	item  int32  // where the latest of its comma-separated items starts
	in    *quote // set for the hole of an interpolated string
}

// quote is the kind of a string literal.
type quote struct{ isVerbatim, hasHoles bool }

// nesting is where a cursor stands among brackets, comments and literals.
type nesting struct {
	open                 []bracket
	inComment, inLiteral bool
}

// closers returns the text that closes the first count of the open brackets.
func (n nesting) closers(count int) string {
	var text []byte
	for i := count - 1; i >= 0; i-- {
		text = append(text, ")]}"[strings.IndexByte("([{", n.open[i].kind)])
		if n.open[i].in != nil {
			text = append(text, '"')
		}
	}
	return string(text)
}

type scanner struct {
	nesting
	text string // ends at the cursor
	at   int
}

// scan follows the brackets of a file from one offset to another. It accepts any text.
func scan(file *syntax.File, from, to int32) nesting {
	s := scanner{text: file.Text[:to], at: int(from)}
	for s.at < len(s.text) {
		c := s.text[s.at]
		s.at++
		switch c {
		case '(', '[', '{':
			s.open = append(s.open, bracket{kind: c, start: int32(s.at - 1), item: int32(s.at)})
		case ')', ']', '}':
			s.close(c)
		case ',':
			if len(s.open) > 0 {
				s.open[len(s.open)-1].item = int32(s.at)
			}
		case ';': // only a for statement has one in parentheses, so any others were left open by mistake
			s.dropUnclosed()
		case '/':
			s.comment()
		case '#':
			s.skipLine()
			for s.at < len(s.text) && file.IsInactive(int32(s.at)) {
				s.at++
			}
		case '\'':
			s.literal('\'', quote{})
		case '"':
			s.string()
		}
	}
	s.inComment = s.inComment || file.IsInactive(to)
	return s.nesting
}

func (s *scanner) close(closer byte) {
	opener := "([{"[strings.IndexByte(")]}", closer)]
	for i := len(s.open) - 1; i >= 0; i-- {
		if each := s.open[i]; each.kind == opener {
			s.open = s.open[:i]
			if each.in != nil {
				s.literal('"', *each.in)
			}
			return
		} else if each.kind == '{' {
			return
		}
	}
}

func (s *scanner) dropUnclosed() {
	for len(s.open) > 0 && s.open[len(s.open)-1].kind != '{' {
		last := s.open[len(s.open)-1]
		if strings.HasSuffix(strings.TrimRight(s.text[:last.start], blanks), "for") {
			return
		}
		s.open = s.open[:len(s.open)-1]
	}
}

func (s *scanner) skipLine() {
	length := strings.IndexAny(s.text[s.at:], "\r\n")
	if length < 0 {
		s.at, s.inComment = len(s.text), true
		return
	}
	s.at += length + 1
}

func (s *scanner) comment() {
	switch rest := s.text[s.at:]; {
	case strings.HasPrefix(rest, "/"):
		s.skipLine()
	case strings.HasPrefix(rest, "*"):
		s.at++
		s.inComment = !s.skipPast("*/")
	}
}

func (s *scanner) skipPast(end string) (isFound bool) {
	_, rest, isFound := strings.Cut(s.text[s.at:], end)
	s.at = len(s.text) - len(rest)
	return isFound
}

func (s *scanner) string() {
	before := s.text[:s.at-1]
	prefix := before[len(strings.TrimRight(before, "$@")):]
	kind := quote{isVerbatim: strings.Contains(prefix, "@"), hasHoles: strings.Contains(prefix, "$")}
	if !kind.isVerbatim && strings.HasPrefix(s.text[s.at:], `""`) {
		s.at += 2
		s.inLiteral = !s.skipPast(`"""`)
		return
	}
	s.literal('"', kind)
}

// literal reads to the end of a literal, or to its next hole.
func (s *scanner) literal(end byte, kind quote) {
	for s.at < len(s.text) {
		c := s.text[s.at]
		s.at++
		isDoubled := s.at < len(s.text) && s.text[s.at] == c
		switch {
		case c == '\\' && !kind.isVerbatim, isDoubled && (c == end && kind.isVerbatim || c == '{' && kind.hasHoles):
			s.at++
		case c == end, (c == '\n' || c == '\r') && !kind.isVerbatim:
			return
		case c == '{' && kind.hasHoles:
			s.open = append(s.open, bracket{kind: c, start: int32(s.at - 1), item: int32(s.at), in: &kind})
			return
		}
	}
	s.inLiteral = true
}

const blanks = " \t\r\n"

func isNameRune(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) }

// lastWord returns the name or number with which a text ends, or "".
func lastWord(text string) string { return text[len(strings.TrimRightFunc(text, isNameRune)):] }

func startsWithDigit(word string) bool {
	first, _ := utf8.DecodeRuneInString(word)
	return unicode.IsDigit(first)
}
